from game.rules import CLASSIC, HI_ROLLER
from game.rules.dice import NO_DICE
from game.rules.pad import Pad
from game.rules.state import Position, Roll, Score
from game.text import praise
from game.text.terms import CLASSIC_TERMS, HI_ROLLER_TERMS


def cells(rules):
    return {cell.box: cell for cell in rules.cells}


def test_duke_names_the_box_that_he_would_save():
    box, position = cells(CLASSIC), Position(Pad(CLASSIC), (1, 1, 2, 4, 6), NO_DICE, 0)
    reason = praise.reason(position, Score(box["chance"]), Score(box["one"]), CLASSIC_TERMS)
    assert reason == "I would save CHANCE for a later round."


def test_duke_says_why_one_pair_beats_another_for_the_same_box():
    pad = Pad(HI_ROLLER)
    for name, cell in cells(HI_ROLLER).items():
        if name not in ("roller", "three"):
            pad = pad.score(cell, (1, 2, 2, 4, 6))
    position = Position(pad, (6, 6, 2, 2, 1), NO_DICE, 2)
    reason = praise.reason(
        position, Roll(frozenset({0, 1})), Roll(frozenset({2, 3})), HI_ROLLER_TERMS
    )
    assert reason == "Both go for ROLLER, but mine leave more to fall back on."
