"""Whether a sitting can still be won.

Each hand is scored as if all else fell right: every charm awake and grown, every special die
counting, the twist idle. So a sitting that is called hopeless is so, though some others are too.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from game.rules.dice import ALL_DICE, FACES, SLOTS, Dice, Slots
from game.rules.tour.die import PLAIN, STAR
from game.rules.tour.gift import NOTHING, Gift, together
from game.rules.tour.hand import Hand, Moment
from game.rules.tour.pad import ways_to_make
from game.rules.tour.round import Round
from game.rules.tour.run import Run

HANDS = tuple(combinations_with_replacement(reversed(FACES), len(SLOTS)))
RICHES = 1000


def is_hopeless(run: Run) -> bool:
    return not any(hopes(run))


def hopes(run: Run) -> Iterator[bool]:
    """For one hand after another, whether it might win. A screen can take a few in each frame."""
    rounds = run.sitting.rounds_left
    if rounds == 1 and not run.throws_left and not run.pressable:
        yield from (run.wins_with(each.total) for each in run.previews().values())
        return
    moments = _best_moments(run)
    places = run.places_to_score if rounds == 1 else range(len(run.pad))
    for faces in _reachable_hands(run):
        for place in places:
            for counting in _choices(run, place, faces, moments[0].limits.wraps):
                yield run.wins_with(rounds * _most(run, place, faces, counting, moments))


def _reachable_hands(run: Run) -> Sequence[Dice]:
    round, powers = run.sitting.round, [charm.power for charm, _ in run.awake if charm.power]
    if run.sitting.rounds_left > 1 or not all(power.picks_a_die for power in powers):
        return HANDS
    changes = sum(1 for charm, _ in run.awake if charm.power and charm.id not in round.pressed)
    fixed = Counter(round.faces[slot] for slot in (round.locked if run.throws_left else ALL_DICE))
    del fixed[STAR]
    return [faces for faces in HANDS if (fixed - Counter(faces)).total() <= changes]


def _choices(run: Run, place: int, faces: Dice, wraps: bool) -> list[Slots]:
    """The dice that may count, one choice for each set of faces."""
    ways = list(ways_to_make(run.pad[place].box, faces, wraps))
    if any(die.always_counts for die in run.dice_in_play):
        ways += [way | {slot} for way in ways for slot in SLOTS]
    return list({tuple(faces[slot] for slot in sorted(way)): way for way in ways}.values())


def _best_moments(run: Run) -> list[Moment]:
    """Some charms want the first throw, some the second and some the last."""
    last_round = run.sitting.limits.rounds - 1
    limits = run.limits_at(run.leg, last_round, run.sitting.is_raised)
    is_last_round = run.sitting.rounds_left == 1
    moments = []
    for throws in range(run.sitting.round.throws if is_last_round else 1, limits.throws + 2):
        round = Round(last_round, throws, kept=ALL_DICE, rolls_of_all_five=throws - 1)
        chips = run.chips if is_last_round else RICHES
        moments.append(Moment(round, limits, (), 0, chips, 0, frozenset(FACES)))
    return moments


def _most(run: Run, place: int, faces: Dice, counting: Slots, moments: list[Moment]) -> int:
    """More than these dice could score in this place, in any round that is left."""
    box, level = run.pad[place]
    if run.cup.adds_levels:
        level += run.sitting.rounds_left - 1
    for_levels = (level - 1) * run.edition.level_points * len(counting)
    points = (box.prize or box.points(faces)) + for_levels
    mult = len(counting) if run.edition.dice_make_mult else 1
    gifts = _most_gifts(run, _best_hands(run, place, faces, counting, moments))
    total = (points + gifts.points) * (mult + gifts.mult) * gifts.factor
    if run.twist.ceiling:
        return min(total, run.twist.ceiling(run.sitting.limits.target))
    return total


def _best_hands(
    run: Run, place: int, faces: Dice, counting: Slots, moments: list[Moment]
) -> list[Hand]:
    """The hand at each moment, with the special dice among those that count."""
    special = [die for die in run.dice_in_play if die is not PLAIN]
    by_slot = dict(zip(sorted(counting), special, strict=False))
    dice = tuple(by_slot.get(slot, PLAIN) for slot in SLOTS)
    may_be_used = run.sitting.rounds_left > 1 or place in run.sitting.used
    is_reused = may_be_used and run.sitting.reused < moments[0].limits.reuses
    box, counting_faces = run.pad[place].box, tuple(faces[slot] for slot in counting)
    return [
        Hand(box, is_reused, faces, counting, counting_faces, moment._replace(dice=dice))
        for moment in moments
    ]


def _most_gifts(run: Run, hands: list[Hand]) -> Gift:
    of_dice = [die.gift for die in run.dice_in_play]
    of_charms = []
    for held in run.charms:
        worth = held.worth + (run.sitting.rounds_left - 1) * held.charm.growth
        if held.charm.gives:
            of_charms.append(_best_of([held.charm.gives(hand, worth) for hand in hands]))
    echoes = []
    for charm, _ in run.charms:
        if charm.echoes:
            echoes.append(_best_of([charm.echoes(of_dice, [e]) for e in [NOTHING, *of_charms]]))
    return together([*of_dice, *of_charms, *echoes])


def _best_of(gifts: list[Gift]) -> Gift:
    return Gift(*(max(amounts) for amounts in zip(*gifts, strict=True)))
