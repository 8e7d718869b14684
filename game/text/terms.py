"""What a mode calls the parts of its pad."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.ruleset import Cell, Column, RuleSet
from game.text.language import tr, tr_later

COLUMNS = {
    Column.DOWN: tr_later("Down"),
    Column.FREE: tr_later("Free"),
    Column.UP: tr_later("Up"),
    Column.ONE_THROW: tr_later("One throw"),
    Column.CALL: tr_later("Call"),
}
COLUMN_MARKS = dict(zip(Column, "↓↕↑1!", strict=True))
COLUMN_RULES = {
    Column.DOWN: tr_later("Down is filled from top to bottom."),
    Column.FREE: tr_later("Free is filled in any order."),
    Column.UP: tr_later("Up is filled from bottom to top."),
    Column.ONE_THROW: tr_later("One throw takes only the first throw of a turn."),
    Column.CALL: tr_later("In Call, you name the box after the first throw, and must end there."),
}


class Terms(NamedTuple):
    boxes: Mapping[str, str]
    round_label: str
    round_number: str
    """A text with the blank {number}."""
    short: Mapping[str, str]
    """Short names for the boxes whose names are too long for a slip."""

    def box(self, box: str) -> str:
        return tr(self.boxes[box])

    def brief(self, box: str) -> str:
        return tr(self.short.get(box, self.boxes[box]))

    def cell(self, rules: RuleSet, cell: Cell) -> str:
        if len(rules.columns) == 1:
            return self.box(cell.box)
        return tr("{box} ({column})", box=self.box(cell.box), column=tr(COLUMNS[cell.column]))


HI_ROLLER_TERMS = Terms(
    boxes={
        "one": tr_later("ONE"),
        "two": tr_later("TWO"),
        "three": tr_later("THREE"),
        "four": tr_later("FOUR"),
        "five": tr_later("FIVE"),
        "six": tr_later("SIX"),
        "one_pair": tr_later("ONE PAIR"),
        "triple": tr_later("TRIPLE"),
        "quad": tr_later("QUAD"),
        "two_pair": tr_later("TWO PAIR"),
        "full_house": tr_later("FULL HOUSE"),
        "short_straight": tr_later("SHORT STRAIGHT"),
        "long_straight": tr_later("LONG STRAIGHT"),
        "roller": tr_later("ROLLER"),
        "rubbish": tr_later("RUBBISH"),
    },
    round_label=tr_later("ROUND"),
    round_number=tr_later("Round {number}"),
    # Translators: short forms, of seven letters at most.
    short={
        "one_pair": tr_later("PAIR"),
        "two_pair": tr_later("2 PAIR"),
        "full_house": tr_later("FULL"),
        "short_straight": tr_later("SHORT"),
        "long_straight": tr_later("LONG"),
    },
)
YAMS_TERMS = Terms(
    boxes={
        "one": tr_later("ONES"),
        "two": tr_later("TWOS"),
        "three": tr_later("THREES"),
        "four": tr_later("FOURS"),
        "five": tr_later("FIVES"),
        "six": tr_later("SIXES"),
        "minus": tr_later("MINUS"),
        "plus": tr_later("PLUS"),
        "full": tr_later("FULL"),
        "straight": tr_later("STRAIGHT"),
        "square": tr_later("SQUARE"),
        "yams": tr_later("YAM'S"),
    },
    round_label=tr_later("TURN"),
    round_number=tr_later("Turn {number}"),
    short={},
)

CLASSIC_TERMS = Terms(
    boxes={
        **{box: YAMS_TERMS.boxes[box] for box in ("one", "two", "three", "four", "five", "six")},
        "three_alike": tr_later("THREE ALIKE"),
        "four_alike": tr_later("FOUR ALIKE"),
        "full_house": tr_later("FULL HOUSE"),
        "short_straight": tr_later("SHORT STRAIGHT"),
        "long_straight": tr_later("LONG STRAIGHT"),
        "five_alike": tr_later("FIVE ALIKE"),
        "chance": tr_later("CHANCE"),
    },
    round_label=tr_later("ROUND"),
    round_number=tr_later("Round {number}"),
    # Translators: short forms, of seven letters at most.
    short={
        "three_alike": tr_later("3 ALIKE"),
        "four_alike": tr_later("4 ALIKE"),
        "full_house": tr_later("FULL"),
        "short_straight": tr_later("SHORT"),
        "long_straight": tr_later("LONG"),
        "five_alike": tr_later("5 ALIKE"),
    },
)
YATZY_TERMS = CLASSIC_TERMS._replace(
    boxes={
        **CLASSIC_TERMS.boxes,
        **{box: HI_ROLLER_TERMS.boxes[box] for box in ("one_pair", "two_pair")},
        "short_straight": tr_later("SMALL STRAIGHT"),
        "long_straight": tr_later("LARGE STRAIGHT"),
        "five_alike": tr_later("YATZY"),
    },
    short={
        **HI_ROLLER_TERMS.short,
        **CLASSIC_TERMS.short,
        "short_straight": tr_later("SMALL"),
        "long_straight": tr_later("LARGE"),
        "five_alike": tr_later("YATZY"),
    },
)

TINT_NAMES = {
    "blue": tr_later("Blue felt"),
    "plum": tr_later("Plum felt"),
    "slate": tr_later("Slate felt"),
    "ruby": tr_later("Ruby dice"),
    "sapphire": tr_later("Sapphire dice"),
    "gold": tr_later("Gold dice"),
}
