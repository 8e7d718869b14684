"""The moves of a run, and `play`, the one way to the next run."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from game.rules.dice import ALL_DICE, SLOTS, Slots
from game.rules.tour import shop, sitting
from game.rules.tour.charm import Charm
from game.rules.tour.die import STAR
from game.rules.tour.run import Phase, Run
from game.rules.tour.steps import MovedOn, Step


@dataclass(frozen=True)
class Begin:
    is_raised: bool = False


@dataclass(frozen=True)
class Roll:
    keep: Slots


@dataclass(frozen=True)
class Score:
    place: int


@dataclass(frozen=True)
class Press:
    charm: Charm
    slot: int = 0
    """The die to change, if the charm changes one."""


@dataclass(frozen=True)
class Concede:
    """Loses the sitting without playing its other rounds."""


@dataclass(frozen=True)
class Buy:
    offer: int
    destination: int
    """One of `shop.destinations`."""


@dataclass(frozen=True)
class Sell:
    charm: Charm


@dataclass(frozen=True)
class Reroll:
    pass


@dataclass(frozen=True)
class Leave:
    """Leaves the shop."""


@dataclass(frozen=True)
class SailOn:
    """Goes on past a win, to the legs that the edition has beyond it."""


Move = Begin | Roll | Score | Press | Concede | Buy | Sell | Reroll | Leave | SailOn


def is_legal(run: Run, move: Move) -> bool:
    round, limits = run.sitting.round, run.sitting.limits
    match run.phase, move:
        case Phase.MAP, Begin(is_raised):
            return run.can_raise if is_raised else not run.cup.always_raises
        case Phase.SITTING, Roll(keep):
            may_keep = round.locked <= keep <= ALL_DICE and len(keep) <= limits.most_kept
            return may_keep and run.throws_left > 0
        case Phase.SITTING, Score(place):
            return place in run.places_to_score
        case Phase.SITTING, Press(charm, slot):
            return charm in run.pressable and slot in SLOTS and round.faces[slot] != STAR
        case Phase.SHOP, Buy(number, destination) if number in range(len(run.shop.offers)):
            offer = run.shop.offers[number]
            if offer is None or offer.price > run.chips:
                return False
            return destination in shop.destinations(run, offer.item)
        case Phase.SHOP, Sell(charm):
            return run.held(charm) is not None
        case Phase.SHOP, Reroll():
            return run.chips >= run.reroll_price
        case (Phase.SITTING, Concede()) | (Phase.SHOP, Leave()):
            return True
        case Phase.WON, SailOn():
            return run.can_sail_on
    return False


def legal_moves(run: Run) -> list[Move]:
    return [move for move in _conceivable_moves(run) if is_legal(run, move)]


def _conceivable_moves(run: Run) -> Iterator[Move]:
    yield from (Begin(), Begin(is_raised=True), Concede(), Reroll(), Leave(), SailOn())
    for size in SLOTS:
        yield from (Roll(frozenset(keep)) for keep in combinations(SLOTS, size))
    yield from map(Score, range(len(run.pad)))
    for charm, _ in run.charms:
        yield Sell(charm)
        if charm.power and charm.power.picks_a_die:
            yield from (Press(charm, slot) for slot in SLOTS)
        elif charm.power:
            yield Press(charm)
    for number, offer in enumerate(run.shop.offers):
        if offer:
            yield from (Buy(number, each) for each in shop.destinations(run, offer.item))


def play(run: Run, move: Move) -> list[Step]:
    """All that the move brings about, in order. Raises ValueError if the rules forbid it."""
    if not is_legal(run, move):
        raise ValueError(f"{move} is against the rules")
    match move:
        case Begin(is_raised):
            return list(sitting.begin(run, is_raised))
        case Roll(keep):
            return list(sitting.throw(run, keep))
        case Score(place):
            return list(sitting.score(run, place))
        case Press(charm, slot):
            return list(sitting.press(run, charm, slot))
        case Concede():
            return list(sitting.end(run))
        case Buy(number, destination):
            after = shop.bought(run, number, destination)
        case Sell(charm):
            held = run.held(charm)
            assert held
            after = shop.sold(run, held)
        case Reroll():
            after = shop.rerolled(run)
        case Leave():
            after = run._replace(phase=Phase.MAP)
        case SailOn():
            after = sitting.to_the_next_leg(run)
    return [Step(MovedOn(), after)]


def apply(run: Run, move: Move) -> Run:
    return play(run, move)[-1].run
