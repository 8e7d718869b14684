from game.rules.tour import chance
from game.rules.tour.die import PLAIN
from game.rules.tour.edition import Cup
from game.rules.tour.hand import Hand, most_alike
from game.rules.tour.pad import pad_of
from game.rules.tour.second_edition.dice import EVEN, HIGH, LOW, MIDDLE, ODD, WILD

SHORT, LONG, FULL = "short_straight", "long_straight", "full_house"


def _a_level_for_four_alike(hand: Hand) -> int:
    return 1 if hand.is_upper and most_alike(hand.counting_faces) >= 4 else 0


CUPS = (
    Cup("house", chips=3, pad=chance.dealt_pad),
    Cup(
        "pip",
        chips=3,
        pad=lambda luck: pad_of("one", "two", "three", "four", "one_pair", "triple", FULL),
        dice=(PLAIN, PLAIN, PLAIN, PLAIN, WILD),
    ),
    Cup(
        "olive",
        chips=4,
        pad=lambda luck: pad_of("four", "six", "triple", FULL, "quad", SHORT, LONG),
        amends=lambda limits: limits._replace(rounds=4, throws=4),
    ),
    Cup(
        "bruno",
        chips=3,
        pad=lambda luck: pad_of("two", "three", "four", "five", "six", "triple", "quad"),
        adds_levels=_a_level_for_four_alike,
    ),
    Cup(
        "ruby",
        chips=6,
        pad=lambda luck: pad_of("five", "two_pair", "triple", FULL, "quad", SHORT, LONG),
        amends=lambda limits: limits._replace(kept_dice_lock=False),
        always_raises=True,
    ),
    Cup(
        "mags",
        chips=3,
        pad=lambda luck: pad_of("six", "two_pair", "triple", "quad", SHORT),
        rack=6,
    ),
    Cup(
        "gus",
        chips=6,
        pad=lambda luck: pad_of("four", "five", "two_pair", FULL, "quad", SHORT, "rubbish"),
        pays_spare_rounds=False,
        most_interest=5,
        refunds_in_full=True,
    ),
    Cup(
        "vera",
        chips=0,
        pad=lambda luck: pad_of("one", "six", "triple", FULL, "quad", "roller", LONG),
        dice=(LOW, ODD, MIDDLE, EVEN, HIGH),
        rack=3,
    ),
    Cup("duke", chips=2, pad=lambda luck: pad_of(FULL, "quad", LONG, "roller", level=2)),
)
