"""A score is points × mult, and then the twist. Its working lists each step, in order."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.dice import FACES, NO_DICE, Dice, Slots
from game.rules.tour.charm import Charm, Held
from game.rules.tour.die import STAR
from game.rules.tour.edition import Edition
from game.rules.tour.gift import NOTHING, Gift, together
from game.rules.tour.hand import Hand, Moment
from game.rules.tour.pad import Place, ways_to_make
from game.rules.tour.twist import Twist

Source = Box | int | Charm | Twist
"""A die is named by its slot."""


class Change(Enum):
    POINTS = auto()
    MULT = auto()
    FACTOR = auto()
    HALF = auto()
    CEILING = auto()


class Term(NamedTuple):
    """One step of a working, and how the sum stands after it."""

    source: Source
    change: Change
    amount: int
    points: int
    mult: int
    total: int


class Working(NamedTuple):
    hand: Hand
    terms: tuple[Term, ...] = ()
    """A zero has none."""
    chips_paid: tuple[tuple[Source, int], ...] = ()
    """Each die or charm that pays chips, and how many."""

    @property
    def total(self) -> int:
        return self.terms[-1].total if self.terms else 0


class Scorer(NamedTuple):
    """Scores the dice as they lie in any box."""

    edition: Edition
    moment: Moment
    charms: Sequence[Held]
    """Those that are awake, the oldest first."""
    twist: Twist

    def best(self, place: Place, is_reused: bool) -> Working:
        """Of all choices of dice and of a star's face, the one that scores most."""
        hands = list(self._hands(place, is_reused))
        if not hands:
            faces = _with_star_as(FACES[-1], self.moment.round.faces)
            return Working(Hand(place.box, is_reused, faces, NO_DICE, (), self.moment))
        of_dice = self._gifts_of_dice(place.level)
        best = max(hands, key=lambda hand: self._merit(hand, of_dice))
        return self._work_out(best, of_dice)

    def _hands(self, place: Place, is_reused: bool) -> Iterator[Hand]:
        """In the order that breaks the last ties: the higher star, then dice further left."""
        moment, thrown = self.moment, self.moment.round.faces
        ghosts = frozenset(slot for slot, die in enumerate(moment.dice) if die.always_counts)
        for star in reversed(FACES) if STAR in thrown else [STAR]:
            faces = _with_star_as(star, thrown)
            ways = {way | ghosts for way in ways_to_make(place.box, faces, moment.limits.wraps)}
            for counting in sorted(ways, key=_from_the_right):
                if len(counting) >= moment.limits.fewest_counting:
                    counting_faces = tuple(faces[slot] for slot in sorted(counting))
                    yield Hand(place.box, is_reused, faces, counting, counting_faces, moment)

    def _merit(self, hand: Hand, of_dice: Sequence[Gift]) -> tuple[int, bool, bool]:
        """On a tie, a fragile die is spared a crack, and then a die that pays gets to."""
        dice = [self.moment.dice[slot] for slot in hand.counting]
        spares_a_crack = any(die.breaks_at for die in dice)
        return self._total(hand, of_dice), spares_a_crack, any(die.gift.chips for die in dice)

    def _total(self, hand: Hand, of_dice: Sequence[Gift]) -> int:
        """What `_work_out` comes to. A star makes too many hands to list the steps of each."""
        gifts = together(self._gifts(hand, of_dice).values())
        mult = (self._first_mult + gifts.mult) * gifts.factor
        twisted = list(self._twisted(hand, gifts.points, mult))
        return twisted[-1].total if twisted else gifts.points * mult

    @property
    def _first_mult(self) -> int:
        return 0 if self.edition.dice_make_mult else 1

    def _work_out(self, hand: Hand, of_dice: Sequence[Gift]) -> Working:
        gifts = self._gifts(hand, of_dice).items()
        points, mult, terms = 0, self._first_mult, []
        for source, gift in gifts:
            if gift.points:
                points += gift.points
                terms.append(Term(source, Change.POINTS, gift.points, points, mult, points * mult))
            if gift.mult:
                mult += gift.mult
                terms.append(Term(source, Change.MULT, gift.mult, points, mult, points * mult))
        for source, gift in gifts:
            if gift.factor > 1:
                mult *= gift.factor
                terms.append(Term(source, Change.FACTOR, gift.factor, points, mult, points * mult))
        terms += self._twisted(hand, points, mult)
        chips_paid = tuple((source, gift.chips) for source, gift in gifts if gift.chips)
        return Working(hand, tuple(terms), chips_paid)

    def _gifts_of_dice(self, level: int) -> list[Gift]:
        """What each die would give if it counted in a place of this level."""
        levels = max(level - self.moment.limits.levels_lost, 1) - 1
        points = levels * self.edition.level_points
        mult = 1 if self.edition.dice_make_mult else 0
        bonuses = [die.gift for die in self.moment.dice]
        return [
            Gift(points + each.points, mult + each.mult, each.factor, each.chips)
            for each in bonuses
        ]

    def _gifts(self, hand: Hand, of_dice: Sequence[Gift]) -> dict[Source, Gift]:
        """From the box, from each die that counts, and from each charm."""
        box, slots = hand.box, sorted(hand.counting)
        gifts: dict[Source, Gift] = {box: Gift(box.prize or box.points(hand.faces))}
        for slot in slots:
            gifts[slot] = of_dice[slot]

        bonuses = [self.moment.dice[slot].gift for slot in slots]
        given = [
            held.charm.gives(hand, held.worth) if held.charm.gives else NOTHING
            for held in self.charms
        ]
        for (charm, _), gift in zip(self.charms, given, strict=True):
            gifts[charm] = charm.echoes(bonuses, given) if charm.echoes else gift
        return gifts

    def _twisted(self, hand: Hand, points: int, mult: int) -> Iterator[Term]:
        twist = self.twist
        taken = min(twist.takes_mult(hand), mult - 1) if twist.takes_mult else 0
        mult -= taken
        total = points * mult
        if taken:
            yield Term(twist, Change.MULT, -taken, points, mult, total)
        if twist.halves and twist.halves(hand, total):
            total = (total + 1) // 2
            yield Term(twist, Change.HALF, 2, points, mult, total)
        ceiling = twist.ceiling(self.moment.limits.target) if twist.ceiling else total
        if total > ceiling:
            yield Term(twist, Change.CEILING, ceiling, points, mult, ceiling)


def _with_star_as(face: int, faces: Dice) -> Dice:
    if STAR not in faces:
        return faces
    return tuple(face if each == STAR else each for each in faces)


def _from_the_right(slots: Slots) -> list[int]:
    return sorted(slots, reverse=True)
