"""What a mode calls the parts of its pad."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.ruleset import Cell, Column, RuleSet
from game.text.language import later, tr

COLUMNS = {Column.DOWN: later("Down"), Column.FREE: later("Free"), Column.UP: later("Up")}


class Terms(NamedTuple):
    """Each is marked with `later`."""

    boxes: Mapping[str, str]
    """By id."""
    round_label: str
    round_number: str
    """With the blank {number}."""
    short: Mapping[str, str]
    """By id, for the boxes whose names are too long for a slip."""

    def box(self, box: str) -> str:
        return tr(self.boxes[box])

    def brief(self, box: str) -> str:
        return tr(self.short.get(box, self.boxes[box]))

    def cell(self, rules: RuleSet, cell: Cell) -> str:
        if len(rules.columns) == 1:
            return self.box(cell.box)
        return tr("{box} ({column})", box=self.box(cell.box), column=tr(COLUMNS[cell.column]))


HI_ROLLER_TERMS = Terms(
    {
        "one": later("ONE"),
        "two": later("TWO"),
        "three": later("THREE"),
        "four": later("FOUR"),
        "five": later("FIVE"),
        "six": later("SIX"),
        "one_pair": later("ONE PAIR"),
        "triple": later("TRIPLE"),
        "quad": later("QUAD"),
        "two_pair": later("TWO PAIR"),
        "full_house": later("FULL HOUSE"),
        "short_straight": later("SHORT STRAIGHT"),
        "long_straight": later("LONG STRAIGHT"),
        "roller": later("ROLLER"),
        "rubbish": later("RUBBISH"),
    },
    later("ROUND"),
    later("Round {number}"),
    # Translators: short forms, of seven letters at most.
    {
        "one_pair": later("PAIR"),
        "two_pair": later("2 PAIR"),
        "full_house": later("FULL"),
        "short_straight": later("SHORT"),
        "long_straight": later("LONG"),
    },
)
YAMS_TERMS = Terms(
    {
        "one": later("ONES"),
        "two": later("TWOS"),
        "three": later("THREES"),
        "four": later("FOURS"),
        "five": later("FIVES"),
        "six": later("SIXES"),
        "minus": later("MINUS"),
        "plus": later("PLUS"),
        "full": later("FULL"),
        "straight": later("STRAIGHT"),
        "square": later("SQUARE"),
        "yams": later("YAM'S"),
    },
    later("TURN"),
    later("Turn {number}"),
    {},
)

CLASSIC_TERMS = Terms(
    {
        **{box: YAMS_TERMS.boxes[box] for box in ("one", "two", "three", "four", "five", "six")},
        "three_alike": later("THREE ALIKE"),
        "four_alike": later("FOUR ALIKE"),
        "full_house": later("FULL HOUSE"),
        "short_straight": later("SHORT STRAIGHT"),
        "long_straight": later("LONG STRAIGHT"),
        "five_alike": later("FIVE ALIKE"),
        "chance": later("CHANCE"),
    },
    later("ROUND"),
    later("Round {number}"),
    # Translators: short forms, of seven letters at most.
    {
        "three_alike": later("3 ALIKE"),
        "four_alike": later("4 ALIKE"),
        "full_house": later("FULL"),
        "short_straight": later("SHORT"),
        "long_straight": later("LONG"),
        "five_alike": later("5 ALIKE"),
    },
)

TINT_NAMES = {
    "blue": later("Blue felt"),
    "plum": later("Plum felt"),
    "slate": later("Slate felt"),
    "ruby": later("Ruby dice"),
    "sapphire": later("Sapphire dice"),
    "gold": later("Gold dice"),
}
