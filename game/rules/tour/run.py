"""A run is an immutable value. This module says what can be read from it."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.boxes import Box
from game.rules.dice import NO_DICE, Dice, Slots
from game.rules.tour import chance
from game.rules.tour.charms import Charm, Held
from game.rules.tour.hand import Hand, hand_of
from game.rules.tour.scoring import Scored, score
from game.rules.tour.twists import Twist

TARGETS = {
    1: (45, 80, 160, 350, 650, 1100, 1700, 2500),
    2: (50, 100, 240, 550, 1100, 1800, 2800, 4000),
    3: (60, 120, 300, 700, 1500, 2800, 4500, 7000),
}
"""These are the targets of the tables, by stake."""
FIRST_CHIPS, PLACES, OFFERS, FIRST_REROLL = 3, 5, 3, 2


class Phase(Enum):
    MAP = auto()
    TABLE = auto()
    SHOP = auto()
    WON = auto()
    LOST = auto()


class Table(NamedTuple):
    """After its end, a table stays as it was until the next begins."""

    boxes: tuple[Box, ...] = ()
    used: tuple[tuple[Box, int], ...] = ()
    """These boxes are used up, each with its score."""
    total: int = 0
    round: int = 0
    """This counts the rounds that have been scored."""
    throws: int = 0
    dice: Dice = ()
    locked: Slots = NO_DICE
    pressed: frozenset[Charm] = frozenset()
    """These charms have been pressed in this round."""
    has_reused: bool = False


class Pay(NamedTuple):
    for_winning: int = 0
    for_rounds_left: int = 0
    for_savings: int = 0


class Shop(NamedTuple):
    offers: tuple[Charm | None, ...] = ()
    rerolls: int = 0
    pay: Pay = Pay()

    @property
    def reroll_price(self) -> int:
        return FIRST_REROLL + self.rerolls


class Run(NamedTuple):
    seed: int
    stake: int
    twists: tuple[Twist, ...]
    phase: Phase = Phase.MAP
    tables_won: int = 0
    attempt: int = 0
    has_spare_life: bool = True
    chips: int = FIRST_CHIPS
    charms: tuple[Held, ...] = ()
    """The oldest comes first."""
    best_score: int = 0
    table: Table = Table()
    shop: Shop = Shop()

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def number(self) -> int:
        """Returns the table that is in play or comes next, counted from 0."""
        return min(self.tables_won, chance.TABLES - 1)

    @property
    def twist(self) -> Twist:
        return self.twists[self.number]

    @property
    def target(self) -> int:
        return TARGETS[self.stake][self.number]

    @property
    def awake(self) -> tuple[Held, ...]:
        sleeps = self.phase is Phase.TABLE and self.table.round < self.twist.sleeping_rounds
        return self.charms[sleeps:]

    @property
    def throws_left(self) -> int:
        extra = sum(charm.unlocks for charm in self.table.pressed)
        return self.twist.throws + extra - self.table.throws

    @property
    def pressable(self) -> list[Charm]:
        charms = (each.charm for each in self.awake)
        return [
            each
            for each in charms
            if (each.change or each.unlocks) and each not in self.table.pressed
        ]

    @property
    def best_box(self) -> Box:
        return max(self.boxes_to_score, key=lambda box: self.preview(box).total)

    def wins_with(self, box: Box) -> bool:
        return self.table.total + self.preview(box).total >= self.target

    @property
    def may_reuse(self) -> bool:
        return not self.table.has_reused and any(each.charm.reuses_a_box for each in self.awake)

    @property
    def open_boxes(self) -> list[Box]:
        used = dict(self.table.used)
        return [box for box in self.table.boxes if box not in used]

    @property
    def boxes_to_score(self) -> list[Box]:
        return list(self.table.boxes) if self.may_reuse else self.open_boxes

    @property
    def wraps(self) -> bool:
        return any(each.charm.wraps for each in self.awake)

    def at_this_throw(self, hand: Hand, is_used: bool) -> Hand:
        throws, unused = self.table.throws, max(self.twist.throws - self.table.throws, 0)
        return hand._replace(throws=throws, unused_throws=unused, chips=self.chips, is_used=is_used)

    def preview(self, box: Box) -> Scored:
        """Returns what the dice would score in this box, step by step."""
        hand = hand_of(tuple(sorted(self.table.dice)), box, self.wraps)
        hand = self.at_this_throw(hand, box not in self.open_boxes)
        return score(hand, self.awake, self.twist, self.target)

    def can_buy(self, charm: Charm) -> bool:
        return len(self.charms) < PLACES and charm.price <= self.chips


def new_run(seed: int, stake: int) -> Run:
    return Run(seed, stake, chance.twists(seed))
