"""The kinds of box that pads are made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.dice import FACES, Dice

Pattern = Callable[[Dice], bool]


class Box(NamedTuple):
    id: str
    points: Callable[[Dice], int]
    face: int = 0
    """The face that an upper box counts, or 0 for a lower box."""
    prize: int = 0
    """What a combination pays when it is made, or 0 if the points depend on the dice."""

    def joker_points(self, dice: Dice) -> int:
        """A joker makes any combination."""
        return self.prize or self.points(dice)


def upper_boxes() -> tuple[Box, ...]:
    def counting(face: int) -> Callable[[Dice], int]:
        return lambda dice: face * dice.count(face)

    ids = ("one", "two", "three", "four", "five", "six")
    return tuple(
        Box(box_id, counting(face), face=face) for box_id, face in zip(ids, FACES, strict=True)
    )


def combination(box_id: str, pattern: Pattern, prize: int) -> Box:
    return Box(box_id, lambda dice: prize if pattern(dice) else 0, prize=prize)


def summed(box_id: str, pattern: Pattern) -> Box:
    return Box(box_id, lambda dice: sum(dice) if pattern(dice) else 0)


def highest_groups(box_id: str, groups: int, size: int) -> Box:
    """A box that adds up only the dice of its groups, each of which needs a face of its own."""

    def points(dice: Dice) -> int:
        faces = [face for face in reversed(FACES) if dice.count(face) >= size][:groups]
        return size * sum(faces) if len(faces) == groups else 0

    return Box(box_id, points)


def exactly(*faces: int) -> Pattern:
    return lambda dice: tuple(sorted(dice)) == faces


def alike(count: int) -> Pattern:
    return lambda dice: any(dice.count(face) >= count for face in dice)


def in_a_row(length: int) -> Pattern:
    return lambda dice: any(all(low + step in dice for step in range(length)) for low in dice)


def two_pair(dice: Dice) -> bool:
    """One face may supply both pairs."""
    return sum(dice.count(face) // 2 for face in FACES) == 2


def three_and_two(dice: Dice) -> bool:
    return sorted(dice.count(face) for face in set(dice)) == [2, 3]


def five_alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def full_house(dice: Dice) -> bool:
    """One face may supply both the pair and the triple."""
    return three_and_two(dice) or five_alike(dice)
