from game.rules.tour.hand import showing
from game.rules.tour.pad import Pad
from game.rules.tour.round import Limits
from game.rules.tour.twist import NO_TWIST, Twist

BOXES_BY_RANK = (
    "rubbish",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "one_pair",
    "two_pair",
    "triple",
    "full_house",
    "short_straight",
    "quad",
    "long_straight",
    "roller",
)


def _highest_place(pad: Pad) -> int:
    """By level, then by the box's rank, and then the first."""
    return max(range(len(pad)), key=lambda at: (pad[at].level, BOXES_BY_RANK.index(pad[at].box.id)))


def _rush(limits: Limits) -> Limits:
    return limits.with_another_round()._replace(throws=limits.throws - 1)


def _close_early(limits: Limits) -> Limits:
    return limits._replace(rounds=3, target=limits.target - limits.target // 5)


PIP = (NO_TWIST,)
OLIVE = (
    Twist("early_night", amends=lambda limits: limits._replace(rounds=limits.rounds - 1)),
    Twist("toffee", amends=lambda limits: limits._replace(stuck=frozenset({0}))),
    Twist("no_hurry", takes_mult=lambda hand: 2 * hand.moment.throws_left),
)
BRUNO = (
    Twist("small_paws", amends=lambda limits: limits._replace(most_kept=3)),
    Twist("rush_hour", amends=_rush),
    Twist("hands_off", closes=_highest_place),
)
RUBY = (
    Twist("fair_shares", takes_mult=lambda hand: showing(hand.counting_faces, 1, 3, 5)),
    Twist("sour_ones", halves=lambda hand, total: 1 in hand.faces),
    Twist("two_for_one", also_uses=lambda place: place + 1),
)
MAGS = (
    Twist("sour_sixes", halves=lambda hand, total: 6 in hand.faces),
    Twist("borrowed", silences=lambda charms, round_number: charms - 1),
    Twist("tarnish", amends=lambda limits: limits._replace(dice_are_plain=True)),
)
GUS = (
    Twist("toll", toll=lambda throw: 1 if throw >= 3 else 0),
    Twist("low_ceiling", ceiling=lambda target: (target + 2) // 3),
    Twist("rent", amends=lambda limits: limits._replace(levels_lost=1)),
)
VERA = (
    Twist("encore", halves=lambda hand, total: total <= hand.moment.last_score),
    Twist("full_cast", amends=lambda limits: limits._replace(fewest_counting=4)),
    Twist("yawn", adds_to_target=lambda target, rounds: target // 5 if rounds == 3 else 0),
)
DUKE = (
    Twist("lullaby", silences=lambda charms, round_number: 0 if round_number < 3 else None),
    Twist("no_thirds", amends=lambda limits: limits._replace(throws=2)),
    Twist("closing_time", amends=_close_early),
)

TWISTS_BY_HOST = PIP, OLIVE, BRUNO, RUBY, MAGS, GUS, VERA, DUKE
