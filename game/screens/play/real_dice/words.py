"""What the table for real dice says about a turn, a change and a press that it refuses."""

from collections.abc import Mapping

from game.match.match import Match
from game.rules.correction import Correction
from game.rules.dice import SLOTS, Dice
from game.rules.entries import Entry
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.screens.play import messages
from game.text import refusals, spoken
from game.text.language import tr
from game.text.terms import Terms
from game.ui.drawing import Canvas


def score(pad: Pad, cell: Cell, terms: Terms) -> str:
    """The figure as it stands on the sheet, even if its pair is void."""
    return tr("{points} in {box}", points=pad.written[cell], box=terms.cell(pad.rules, cell))


def of_seat(canvas: Canvas, match: Match, seat: int, sentence: str) -> str:
    if match.is_solo:
        return sentence
    return tr("{name}: {sentence}", name=messages.name(canvas, match, seat), sentence=sentence)


def turn(canvas: Canvas, match: Match, number: int) -> str:
    game = match.game
    seat = number % len(game.pads)
    written = score(game.pads[seat], game.entries[number].cell, match.mode.terms)
    return of_seat(canvas, match, seat, f"{written}.")


def change(correction: Correction, new: Entry, terms: Terms) -> str:
    before = correction.game.pads[correction.seat]
    after = correction.pad_after(new)
    old_score = score(before, correction.old.cell, terms)
    if new.cell != correction.old.cell:
        return tr("{old} is now {new}.", old=old_score, new=score(after, new.cell, terms))
    if after.written[new.cell] != before.written[new.cell]:
        return tr("{old} is now {new}.", old=old_score, new=after.written[new.cell])
    return tr("Another throw, but still {score}.", score=old_score)


def total_change(correction: Correction, new: Entry) -> str:
    before = correction.game.pads[correction.seat].total
    after = correction.pad_after(new).total
    if before == after:
        return tr("Total {total}.", total=after)
    return tr("Total {total}, not {before}.", total=after, before=before)


def why_barred(pad: Pad, cell: Cell, faces: Dice, terms: Terms) -> str:
    """For an empty box that cannot take what has been entered."""
    if cell not in pad.open_cells:
        return refusals.of_cell(pad, cell, (), terms)
    if len(faces) < len(SLOTS):
        return tr("Enter all five dice, or take them out to pick points.")
    first = pad.rules.box[pad.cells_for(faces)[0].box]
    if first.face == faces[0]:
        return tr("These five alike are a joker, which must go in {box}.", box=terms.box(first.id))
    return tr("These five alike are a joker, which must go in a lower box.")


def filled(pad: Pad, cell: Cell, terms: Terms) -> str:
    box = terms.cell(pad.rules, cell)
    return tr("{box} already holds {points}. Pick an open box.", box=box, points=pad.written[cell])


def another_turn(pad: Pad, cell: Cell, terms: Terms) -> str:
    """For a filled box that is pressed while another is being corrected."""
    return tr("{score} is another turn. SAVE or CANCEL first.", score=score(pad, cell, terms))


def sixth_face() -> str:
    return tr("That would be a sixth die. Press a die to take it out.")


def cell(pad: Pad, which: Cell, offers: Mapping[Cell, Pad | None], terms: Terms) -> str:
    """Names a cell for a screen reader, and over a finger."""
    box = terms.cell(pad.rules, which)
    if which in pad.written:
        return tr("{box}: filled", box=box)
    if which not in offers:
        return tr("{box}: closed", box=box)
    after = offers[which]
    return spoken.score(after, which, terms) if after else tr("Points in {box}", box=box)
