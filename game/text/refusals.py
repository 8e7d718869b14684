"""Why a press at a table did nothing."""

from game.rules.dice import Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.text import spoken
from game.text.language import tr
from game.text.terms import COLUMN_RULES, Terms


def of_cell(pad: Pad, cell: Cell, dice: Dice, terms: Terms) -> str:
    """The rule that keeps these dice out of the cell, or "" if there is none."""
    allowed = pad.cells_for(dice)
    if cell in allowed:
        return ""
    if cell in pad.written:
        return tr("That box is filled. Pick an empty one.")
    if pad.called:
        return tr("You called {box}, and must end there.", box=terms.box(pad.called.box))
    if cell in pad.open_cells:
        first = pad.rules.box[allowed[0].box]
        if first.face:
            return tr("This joker must go in {box}.", box=terms.box(first.id))
        return tr("This joker must go in a lower box.")
    if cell.column is Column.CALL:
        return tr("You threw again without a call, so Call is closed for this turn.")
    rule = tr(COLUMN_RULES[cell.column])
    if cell.column is Column.ONE_THROW:
        return rule
    [due] = (each for each in pad.open_cells if each.column is cell.column)
    return spoken.sentences(rule, tr("Next: {box}.", box=terms.box(due.box)))


def of_throw(pad: Pad, throws_left: int) -> str:
    """Why no more dice can be thrown as things stand, or "" if they can."""
    if not throws_left:
        return tr("No throws are left. Pick a box.")
    if not pad.allowed_calls:
        return tr("Only this throw counts. Pick a box.")
    if None not in pad.allowed_calls:
        return tr("Score now, or call: press a box in the last column, then ROLL.")
    return ""


def of_locked_die() -> str:
    return tr("That die is locked until the next round.")
