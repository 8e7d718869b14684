from collections.abc import Sequence

from game.rules.dice import ALL_DICE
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
from game.rules.tour.die import PLAIN
from game.rules.tour.gift import NOTHING, Gift, together
from game.rules.tour.hand import Hand, most_alike, pairs, showing
from game.rules.tour.pad import Pad, is_straight
from game.rules.tour.round import MOST_ROUNDS, Limits

TOOTH_CHIPS, TOOTH_MOST = 2, 8
BELL_ROUND = 4
BULLSEYES = {"low": 10, "middle": 15, "high": 20}


def _has_a_straight(pad: Pad) -> bool:
    return any(is_straight(place.box) for place in pad)


def _three_alike_count(hand: Hand) -> bool:
    return most_alike(hand.counting_faces) >= 3


def _three_alike_in_an_upper_box(hand: Hand) -> bool:
    return hand.is_upper and _three_alike_count(hand)


def _faces_counted(hand: Hand) -> int:
    return len(hand.moment.faces_counted.union(hand.counting_faces))


def _is_the_last_throw(hand: Hand) -> bool:
    return hand.moment.throws_left == 0


def _all_thrown_count_at_the_last_throw(hand: Hand) -> bool:
    return _is_the_last_throw(hand) and hand.counting | hand.round.kept == ALL_DICE


def _special_dice_counting(hand: Hand) -> int:
    return sum(1 for slot in hand.counting if hand.moment.dice[slot] is not PLAIN)


def _tip(hand: Hand, worth: int) -> Gift:
    return Gift(points=worth, chips=1) if hand.round.rolls == 1 else NOTHING


def _for_chips_held(hand: Hand, worth: int) -> Gift:
    return Gift(mult=min(worth * (hand.moment.chips // TOOTH_CHIPS), TOOTH_MOST))


def _the_dice_again(of_dice: Sequence[Gift], of_charms: Sequence[Gift]) -> Gift:
    return together(of_dice)


def _the_oldest_charm_again(of_dice: Sequence[Gift], of_charms: Sequence[Gift]) -> Gift:
    without_chips = (gift._replace(chips=0) for gift in of_charms)
    return next((gift for gift in without_chips if gift != NOTHING), NOTHING)


CHARMS = (
    Charm(
        "ladder",
        price=4,
        worth=6,
        gives=mult_if(lambda hand: hand.is_straight),
        suits=_has_a_straight,
        example=(2, 3, 4, 5),
    ),
    Charm(
        "carousel",
        price=4,
        worth=15,
        gives=points_if(lambda hand: hand.is_straight),
        amends=lambda limits: limits._replace(wraps=True),
        suits=_has_a_straight,
        example=(5, 6, 1, 2),
    ),
    Charm("rainbow", price=7, worth=1, gives=mult_for_each(_faces_counted)),
    Charm(
        "boots",
        price=6,
        worth=1,
        gives=mult_if(always),
        growth=1,
        grows=lambda hand: hand.is_straight and not hand.is_zero,
        suits=_has_a_straight,
        example=(1, 2, 3, 4),
    ),
    Charm(
        "peas",
        price=5,
        worth=3,
        gives=mult_for_each(lambda hand: pairs(hand.counting_faces)),
        example=(2, 2, 5, 5),
    ),
    Charm("shamrock", price=7, worth=2, gives=factor_if(_three_alike_count), example=(4, 4, 4)),
    Charm(
        "beehive",
        price=5,
        worth=6,
        gives=points_if(always),
        growth=3,
        grows=_three_alike_count,
        example=(5, 5, 5),
    ),
    Charm("odd_sock", price=8, worth=2, gives=factor_if(lambda hand: len(hand.counting) == 4)),
    Charm(
        "top_hat",
        price=4,
        worth=4,
        gives=mult_for_each(lambda hand: len(hand.counting) if hand.is_upper else 0),
    ),
    Charm(
        "magnifier", price=5, worth=1, gives=points_for_each(lambda hand: sum(hand.counting_faces))
    ),
    Charm(
        "sunflower",
        price=4,
        worth=8,
        gives=points_if(always),
        growth=5,
        grows=lambda hand: hand.is_upper and len(hand.counting) >= 3,
    ),
    Charm(
        "boomerang",
        price=4,
        worth=8,
        gives=mult_if(_three_alike_in_an_upper_box),
        keeps_open=_three_alike_in_an_upper_box,
    ),
    Charm(
        "early_bird",
        price=5,
        worth=2,
        gives=mult_for_each(lambda hand: len(hand.counting) if hand.round.rolls == 1 else 0),
    ),
    Charm("tip_jar", price=4, worth=15, gives=_tip),
    Charm(
        "gold_tooth",
        price=5,
        worth=1,
        gives=_for_chips_held,
        figures={"chips": TOOTH_CHIPS, "most": TOOTH_MOST},
    ),
    Charm(
        "plane",
        price=5,
        worth=3,
        gives=mult_if(lambda hand: hand.round.rolls > 0),
        growth=1,
        grows=lambda hand: hand.round.rolls == 0 and not hand.is_zero,
    ),
    Charm(
        "ladybird",
        price=5,
        worth=8,
        gives=points_for_each(lambda hand: showing(hand.counting_faces, 1, 2, 3)),
    ),
    Charm(
        "crown", price=4, worth=3, gives=mult_for_each(lambda hand: showing(hand.counting_faces, 6))
    ),
    Charm(
        "bullseye",
        price=6,
        worth=2,
        gives=factor_if(lambda hand: sum(hand.counting_faces) in BULLSEYES.values()),
        figures=BULLSEYES,
        example=(5, 5, 5),
    ),
    Charm(
        "cactus",
        price=4,
        worth=2,
        gives=mult_if(always),
        growth=1,
        grows=lambda hand: hand.is_zero and hand.round.rolls > 0,
    ),
    Charm("spatula", price=5, power=Power(turn_over, from_throw=2)),
    Charm("elbow", price=5, power=Power(add_a_pip, from_throw=2)),
    Charm("hairpin", price=3, amends=lambda limits: limits._replace(throws=limits.throws + 1)),
    Charm(
        "stamp",
        price=7,
        worth=2,
        gives=factor_if(lambda hand: hand.is_reused),
        amends=lambda limits: limits._replace(reuses=1),
    ),
    Charm(
        "padlock",
        price=7,
        worth=2,
        gives=mult_for_each(lambda hand: len(hand.counting & hand.round.kept)),
    ),
    Charm("horseshoe", price=7, worth=2, gives=factor_if(_all_thrown_count_at_the_last_throw)),
    Charm(
        "snowball",
        price=5,
        worth=6,
        gives=points_if(always),
        growth=2,
        grows=lambda hand: _is_the_last_throw(hand) and not hand.is_zero,
    ),
    Charm(
        "cannon", price=4, worth=6, gives=mult_for_each(lambda hand: hand.round.rolls_of_all_five)
    ),
    Charm("parrot", price=4, echoes=_the_dice_again),
    Charm("mirror", price=8, echoes=_the_oldest_charm_again),
    Charm("lantern", price=4, worth=2, gives=mult_for_each(_special_dice_counting)),
    Charm("scales", price=6, worth=2, gives=factor_if(lambda hand: hand.counting == ALL_DICE)),
    Charm(
        "bell",
        price=7,
        worth=2,
        gives=factor_if(lambda hand: hand.round.number + 1 >= BELL_ROUND),
        figures={"round": BELL_ROUND},
    ),
    Charm("telescope", price=4, worth=2, adds_levels=lambda hand, worth: worth if hand.wins else 0),
    Charm("hourglass", price=3, amends=Limits.with_another_round, figures={"most": MOST_ROUNDS}),
    Charm(
        "piggy",
        price=3,
        growth=3,
        grows=lambda hand: hand.wins,
        sale_bonus=lambda worth: worth,
    ),
)
