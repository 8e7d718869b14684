"""A run is an immutable value. `moves.py` makes the next one."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.tour.chance import Luck
from game.rules.tour.charm import Charm, Held
from game.rules.tour.die import PLAIN_DICE, Die
from game.rules.tour.edition import Cup, Edition, Item, Stake
from game.rules.tour.hand import Moment
from game.rules.tour.pad import Pad
from game.rules.tour.round import MOST_ROUNDS, Limits, Round
from game.rules.tour.scoring import Scorer, Working
from game.rules.tour.twist import Twist
from game.rules.tour_results import Result


class Phase(Enum):
    MAP = auto()
    SITTING = auto()
    SHOP = auto()
    WON = auto()
    LOST = auto()


class Sitting(NamedTuple):
    """One attempt at a leg. After its end, it stays as it was until the next begins."""

    limits: Limits = Limits()
    round: Round = Round()
    is_raised: bool = False
    prize: Item | None = None
    total: int = 0
    scores: tuple[tuple[int, int], ...] = ()
    """The place and the score of each round so far."""
    used: frozenset[int] = frozenset()
    closed: frozenset[int] = frozenset()
    reused: int = 0
    faces_counted: frozenset[int] = frozenset()

    @property
    def last_score(self) -> int:
        if not self.scores:
            return 0
        _, score = self.scores[-1]
        return score

    @property
    def rounds_left(self) -> int:
        """The one in play is among them, until it is scored."""
        return self.limits.rounds - len(self.scores)

    @property
    def is_won(self) -> bool:
        return self.total >= self.limits.target


class Pay(NamedTuple):
    for_winning: int = 0
    for_spare_rounds: int = 0
    interest: int = 0
    consolation: int = 0


class Offer(NamedTuple):
    item: Item
    price: int
    is_prize: bool = False


class Shop(NamedTuple):
    offers: tuple[Offer | None, ...] = ()
    """None stands where something has been bought. A prize comes last."""
    rerolls: int = 0
    pay: Pay = Pay()


class Run(NamedTuple):
    edition: Edition
    seed: int
    stake: int
    cup: Cup
    twists: tuple[Twist, ...]
    chips: int
    pad: Pad
    dice: tuple[Die, ...]
    cracks: int = 0
    charms: tuple[Held, ...] = ()
    """The oldest comes first."""
    phase: Phase = Phase.MAP
    leg: int = 0
    """The one that is in play or comes next, or else the last that was played. From 0."""
    attempt: int = 0
    has_spare_life: bool = True
    results: tuple[Result, ...] = ()
    best_score: int = 0
    sitting: Sitting = Sitting()
    shop: Shop = Shop()

    # The route

    @property
    def luck(self) -> Luck:
        return Luck(self.edition.stream, self.seed)

    @property
    def stake_rules(self) -> Stake:
        return self.edition.stakes[self.stake - 1]

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def legs_won(self) -> int:
        return sum(1 for result in self.results if result.is_won)

    @property
    def twist(self) -> Twist:
        return self.twists[self.leg]

    @property
    def can_raise(self) -> bool:
        return bool(self.edition.raises)

    @property
    def can_sail_on(self) -> bool:
        return self.phase is Phase.WON and self.leg + 1 < len(self.twists)

    def target_at(self, leg: int, is_raised: bool = False) -> int:
        """As the leg begins, with its twist's change to it."""
        return self.limits_at(leg, 0, is_raised).target

    def limits_at(self, leg: int, round_number: int, is_raised: bool) -> Limits:
        """A charm that only sleeps through the first rounds still adds to their number."""
        in_the_end = self._amended(leg, MOST_ROUNDS, is_raised)
        return self._amended(leg, round_number, is_raised)._replace(rounds=in_the_end.rounds)

    def _amended(self, leg: int, round_number: int, is_raised: bool) -> Limits:
        target = self.stake_rules.targets[leg]
        if is_raised:
            target += self.edition.raises[leg]
        limits = self.cup.amends(Limits(target))
        for held in self._awake_at(leg, round_number):
            limits = held.charm.amends(limits)
        return self.twists[leg].amends(limits)

    # The rack

    @property
    def awake(self) -> tuple[Held, ...]:
        if self.phase is not Phase.SITTING:
            return self.charms
        return self._awake_at(self.leg, self.sitting.round.number)

    def _awake_at(self, leg: int, round_number: int) -> tuple[Held, ...]:
        silences = self.twists[leg].silences
        if silences is None:
            return self.charms
        silent = silences(len(self.charms), round_number)
        return tuple(held for place, held in enumerate(self.charms) if place != silent)

    def held(self, charm: Charm) -> Held | None:
        return next((each for each in self.charms if each.charm is charm), None)

    @property
    def has_room(self) -> bool:
        return len(self.charms) < self.cup.rack

    @property
    def pressable(self) -> list[Charm]:
        round = self.sitting.round
        return [
            charm
            for charm, _ in self.awake
            if charm.power
            and round.throws >= charm.power.from_throw
            and charm.id not in round.pressed
        ]

    # A sitting

    @property
    def dice_in_play(self) -> tuple[Die, ...]:
        return PLAIN_DICE if self.sitting.limits.dice_are_plain else self.dice

    @property
    def toll(self) -> int:
        """What the next throw costs."""
        return self.twist.toll(self.sitting.round.throws + 1) if self.twist.toll else 0

    @property
    def throws_left(self) -> int:
        if self.toll > self.chips and not self.twist.gives_credit:
            return 0
        round = self.sitting.round
        return self.sitting.limits.throws + round.extra_throws - round.throws

    @property
    def open_places(self) -> list[int]:
        taken = self.sitting.used | self.sitting.closed
        return [place for place in range(len(self.pad)) if place not in taken]

    @property
    def may_reuse(self) -> bool:
        return self.sitting.reused < self.sitting.limits.reuses

    @property
    def places_to_score(self) -> list[int]:
        if self.may_reuse:
            return sorted({*self.open_places, *self.sitting.used} - self.sitting.closed)
        return self.open_places

    @property
    def scorer(self) -> Scorer:
        sitting = self.sitting
        moment = Moment(
            round=sitting.round,
            limits=sitting.limits,
            dice=self.dice_in_play,
            throws_left=self.throws_left,
            chips=self.chips,
            last_score=sitting.last_score,
            faces_counted=sitting.faces_counted,
        )
        return Scorer(self.edition, moment, self.awake, self.twist)

    def preview(self, place: int) -> Working:
        """What the dice would score in this place."""
        return self.scorer.best(self.pad[place], place in self.sitting.used)

    def previews(self) -> dict[int, Working]:
        """The same for every place that can be scored, in the pad's order."""
        scorer, used = self.scorer, self.sitting.used
        return {each: scorer.best(self.pad[each], each in used) for each in self.places_to_score}

    def wins_with(self, score: int) -> bool:
        return self.sitting.total + score >= self.sitting.limits.target

    # The shop

    def sale_price(self, held: Held) -> int:
        charm = held.charm
        refund = charm.price if self.cup.refunds_in_full else charm.price // 2
        return refund + charm.sale_bonus(held.worth) if charm.sale_bonus else refund

    @property
    def reroll_price(self) -> int:
        return self.edition.first_reroll + self.shop.rerolls


def new_run(edition: Edition, seed: int, stake: int = 1, cup: Cup | None = None) -> Run:
    cup = cup or edition.cups[0]
    luck = Luck(edition.stream, seed)
    return Run(
        edition=edition,
        seed=seed,
        stake=stake,
        cup=cup,
        twists=edition.route(luck),
        chips=cup.chips,
        pad=cup.pad(luck),
        dice=cup.dice,
    )
