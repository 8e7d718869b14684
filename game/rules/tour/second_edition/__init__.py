"""The second edition, of release 1.3.0. Saved runs depend on every figure, and on the order.

The dice that count make the score, and the player owns a pad, five dice and a rack of charms.
"""

from game.rules import HI_ROLLER
from game.rules.tour import chance
from game.rules.tour.edition import Edition, OfferKind, Stake
from game.rules.tour.pad import Card
from game.rules.tour.second_edition.charms import CHARMS
from game.rules.tour.second_edition.cups import CUPS
from game.rules.tour.second_edition.dice import DICE
from game.rules.tour.second_edition.twists import TWISTS_BY_HOST
from game.rules.tour.twist import Twist

SAILING_ON = 16_000, 28_000, 50_000, 90_000, 160_000, 300_000, 550_000, 1_000_000
LOW_TARGETS = 140, 300, 560, 1000, 1600, 2900, 4600, 6500, *SAILING_ON
MIDDLE_TARGETS = 160, 380, 780, 1400, 2400, 4200, 6600, 9500, *SAILING_ON
HIGH_TARGETS = 180, 460, 980, 1800, 3200, 5600, 9000, 13_500, *SAILING_ON
RAISES = 140, 360, 700, 1200, 2000, 3300, 5400, 7500, *SAILING_ON

SHELF = (
    OfferKind.CHARM,
    OfferKind.CHARM,
    OfferKind.CHARM,
    OfferKind.DIE,
    OfferKind.CARD_ON_THE_PAD,
    OfferKind.CARD,
)
DEAR_CARDS = "two_pair", "triple", "full_house", "quad", "short_straight", "long_straight"


def _route(luck: chance.Luck) -> tuple[Twist, ...]:
    """Those who sail on meet each host again, with a twist drawn anew."""
    random = luck.of("twists")
    return tuple(chance.pick(random, twists) for twists in [*TWISTS_BY_HOST, *TWISTS_BY_HOST])


SECOND_EDITION = Edition(
    number=2,
    stream="second tour",
    charms=CHARMS,
    dice=DICE,
    cards=tuple(Card(box, price=3 if box.id in DEAR_CARDS else 2) for box in HI_ROLLER.boxes),
    twists=tuple(twist for twists in TWISTS_BY_HOST for twist in twists),
    route=_route,
    stakes=(
        Stake(LOW_TARGETS, SHELF),
        Stake(MIDDLE_TARGETS, SHELF),
        Stake(MIDDLE_TARGETS, SHELF, charm_surcharge=1),
        Stake(HIGH_TARGETS, SHELF, charm_surcharge=1),
        Stake(HIGH_TARGETS, SHELF[1:], charm_surcharge=1),
    ),
    raises=RAISES,
    cups=CUPS,
    win_chips=5,
    consolation=lambda leg_number: 2 + leg_number,
    dice_make_mult=True,
    level_points=5,
)
