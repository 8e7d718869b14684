"""A round of throws, and the limits within which it is played."""

from typing import NamedTuple

from game.rules.dice import NO_DICE, THROWS, Dice, Slots

MOST_ROUNDS = 6


class Limits(NamedTuple):
    """The rules of a sitting that a cup, a charm or a twist can amend, in that order."""

    target: int = 0
    rounds: int = 5
    throws: int = THROWS
    most_kept: int = 4
    kept_dice_lock: bool = True
    stuck: Slots = NO_DICE
    """The dice that lock as the first throw lands."""
    wraps: bool = False
    """Whether 1 follows 6."""
    reuses: int = 0
    """How often a used box may be scored again."""
    dice_are_plain: bool = False
    levels_lost: int = 0
    fewest_counting: int = 1
    """With fewer dice that count, a score is a zero."""

    def with_another_round(self) -> "Limits":
        return self._replace(rounds=min(self.rounds + 1, MOST_ROUNDS))


def unchanged(limits: Limits) -> Limits:
    return limits


class Round(NamedTuple):
    number: int = 0
    """Counted from 0."""
    throws: int = 0
    faces: Dice = ()
    kept: Slots = NO_DICE
    """The dice that sat out the latest throw."""
    locked: Slots = NO_DICE
    extra_throws: int = 0
    rolls_of_all_five: int = 0
    pressed: frozenset[str] = frozenset()
    """The ids of the charms whose power is spent for this round."""

    @property
    def rolls(self) -> int:
        """The first throw takes no press of ROLL."""
        return self.throws - 1

    def with_face(self, slot: int, face: int) -> "Round":
        return self._replace(faces=(*self.faces[:slot], face, *self.faces[slot + 1 :]))
