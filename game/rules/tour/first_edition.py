"""The first edition, of release 1.2.0. Saved runs depend on every figure, and on the order.

Its charms look at all five dice, and each sitting deals a new pad.
"""

from game.rules.dice import NO_DICE
from game.rules.tour import chance
from game.rules.tour.charm import (
    Charm,
    Power,
    add_a_pip,
    always,
    factor_if,
    mult_for_each,
    mult_if,
    points_for_each,
    points_if,
    turn_over,
)
from game.rules.tour.edition import Cup, Edition, OfferKind, Stake
from game.rules.tour.gift import Gift
from game.rules.tour.hand import Hand, most_alike, pairs, showing
from game.rules.tour.pad import longest_row
from game.rules.tour.round import Round
from game.rules.tour.twist import NO_TWIST, Twist
from game.rules.tour_results import LEGS

RICH, BULLSEYE = 8, 21


def _in_an_upper_box(hand: Hand) -> int:
    return len(hand.counting) if hand.is_upper else 0


def _scores_an_upper_box(hand: Hand) -> bool:
    return hand.is_upper and not hand.is_zero


def _unused_throws(hand: Hand) -> int:
    """The Hairpin's throw is never among them."""
    return max(hand.moment.limits.throws - hand.round.throws, 0)


def _tip(hand: Hand, worth: int) -> Gift:
    return Gift(points=worth * _unused_throws(hand), chips=_unused_throws(hand))


def _pick_the_locks(round: Round, slot: int) -> Round:
    return round._replace(locked=NO_DICE, extra_throws=round.extra_throws + 1)


CHARMS = (
    Charm(
        "ladder",
        price=4,
        worth=5,
        gives=mult_if(lambda hand: longest_row(hand.faces, hand.moment.limits.wraps) >= 3),
        example=(2, 3, 4, 6, 6),
    ),
    Charm(
        "carousel",
        price=5,
        worth=30,
        gives=points_if(lambda hand: hand.is_straight),
        amends=lambda limits: limits._replace(wraps=True),
        example=(4, 5, 6, 1, 2),
    ),
    Charm(
        "rainbow",
        price=7,
        worth=3,
        gives=factor_if(lambda hand: most_alike(hand.faces) == 1),
        example=(1, 2, 3, 5, 6),
    ),
    Charm(
        "boots",
        price=6,
        worth=1,
        gives=mult_if(always),
        growth=1,
        grows=lambda hand: hand.is_straight and not hand.is_zero,
        example=(1, 2, 3, 4, 6),
    ),
    Charm(
        "peas",
        price=5,
        worth=3,
        gives=mult_for_each(lambda hand: pairs(hand.faces)),
        example=(2, 2, 5, 5, 6),
    ),
    Charm(
        "shamrock",
        price=7,
        worth=2,
        gives=factor_if(lambda hand: most_alike(hand.faces) >= 3),
        example=(4, 4, 4, 1, 6),
    ),
    Charm(
        "beehive",
        price=5,
        worth=10,
        gives=points_if(always),
        growth=10,
        grows=lambda hand: most_alike(hand.faces) >= 4 and not hand.is_zero,
        example=(5, 5, 5, 5, 2),
    ),
    Charm(
        "odd_sock",
        price=7,
        worth=3,
        gives=factor_if(lambda hand: all(face % 2 == 1 for face in hand.faces)),
        example=(1, 1, 3, 5, 5),
    ),
    Charm("top_hat", price=5, worth=3, gives=mult_for_each(_in_an_upper_box)),
    Charm("magnifier", price=5, worth=12, gives=points_for_each(_in_an_upper_box)),
    Charm(
        "sunflower", price=5, worth=4, gives=points_if(always), growth=4, grows=_scores_an_upper_box
    ),
    Charm(
        "boomerang",
        price=5,
        worth=2,
        gives=mult_if(lambda hand: hand.is_upper),
        keeps_open=_scores_an_upper_box,
    ),
    Charm("early_bird", price=5, worth=4, gives=mult_for_each(_unused_throws)),
    Charm("tip_jar", price=5, worth=10, gives=_tip),
    Charm(
        "gold_tooth",
        price=7,
        worth=2,
        gives=factor_if(lambda hand: hand.moment.chips >= RICH),
        figures={"chips": RICH},
    ),
    Charm(
        "plane",
        price=7,
        worth=1,
        gives=mult_if(always),
        growth=1,
        grows=lambda hand: hand.round.rolls == 0 and not hand.is_zero,
    ),
    Charm(
        "ladybird",
        price=5,
        worth=8,
        gives=points_for_each(lambda hand: showing(hand.faces, 1, 2)),
        example=(1, 1, 2, 2, 4),
    ),
    Charm(
        "crown",
        price=4,
        worth=3,
        gives=mult_for_each(lambda hand: showing(hand.faces, 6)),
        example=(6, 6, 6, 2, 3),
    ),
    Charm(
        "bullseye",
        price=7,
        worth=4,
        gives=factor_if(lambda hand: sum(hand.faces) == BULLSEYE),
        figures={"sum": BULLSEYE},
        example=(2, 3, 4, 6, 6),
    ),
    Charm(
        "cactus", price=4, worth=2, gives=mult_if(always), growth=2, grows=lambda hand: hand.is_zero
    ),
    Charm("spatula", price=7, power=Power(turn_over)),
    Charm("elbow", price=8, power=Power(add_a_pip)),
    Charm("hairpin", price=3, power=Power(_pick_the_locks, picks_a_die=False)),
    Charm(
        "stamp",
        price=6,
        worth=2,
        gives=factor_if(lambda hand: hand.is_reused),
        amends=lambda limits: limits._replace(reuses=1),
    ),
)

TWISTS = (
    Twist("early_night", amends=lambda limits: limits._replace(rounds=4)),
    Twist("rush_hour", amends=lambda limits: limits._replace(rounds=6, throws=2)),
    Twist("toffee", amends=lambda limits: limits._replace(stuck=frozenset({0}))),
    Twist("small_paws", amends=lambda limits: limits._replace(most_kept=3)),
    Twist("toll", toll=lambda throw: 1 if throw == 3 else 0, gives_credit=True),
    Twist("sour_sixes", halves=lambda hand, total: 6 in hand.faces),
    Twist("sour_ones", halves=lambda hand, total: 1 in hand.faces),
    Twist("fair_shares", halves=lambda hand, total: sum(hand.faces) % 2 == 1),
    Twist("low_ceiling", ceiling=lambda target: (target + 1) // 2),
)
LAST_TWISTS = (
    Twist("lullaby", silences=lambda charms, round_number: 0 if round_number < 3 else None),
    Twist("no_thirds", amends=lambda limits: limits._replace(throws=2)),
    Twist("closing_time", amends=lambda limits: limits._replace(rounds=3)),
)


def _route(luck: chance.Luck) -> tuple[Twist, ...]:
    random = luck.of("twists")
    middle = chance.shuffled(random, TWISTS)[: LEGS - 2]
    return (NO_TWIST, *middle, chance.pick(random, LAST_TWISTS))


SHELF = OfferKind.CHARM, OfferKind.CHARM, OfferKind.CHARM

FIRST_EDITION = Edition(
    number=1,
    stream="tour",
    charms=CHARMS,
    twists=(NO_TWIST, *TWISTS, *LAST_TWISTS),
    route=_route,
    stakes=(
        Stake((45, 80, 160, 350, 650, 1100, 1700, 2500), SHELF),
        Stake((50, 100, 240, 550, 1100, 1800, 2800, 4000), SHELF),
        Stake((60, 120, 300, 700, 1500, 2800, 4500, 7000), SHELF),
    ),
    cups=(Cup("house", chips=3, pad=lambda luck: ()),),
    win_chips=3,
    deals_pad=chance.dealt_pad,
)
