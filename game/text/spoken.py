"""Dice and cells in words, for whoever cannot see them."""

from collections.abc import Iterable

from game.rules.dice import Dice, Slots
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Game
from game.text.language import tr, tr_count
from game.text.terms import COLUMNS, Terms


def die(game: Game, slot: int, kept: Slots) -> str:
    if not (game.has_thrown or game.is_over):
        return tr("A die, not yet thrown")
    return face(game.dice[slot], slot in kept, slot in game.locked)


def face(pips: int, is_kept: bool, is_locked: bool) -> str:
    if is_locked:
        return tr("A {face}, locked", face=pips)
    return tr("A {face}, kept", face=pips) if is_kept else tr("A {face}", face=pips)


def cell(pad: Pad, cell: Cell, dice: Dice, terms: Terms) -> str:
    """What these dice would score in an open cell."""
    return score(pad.score(cell, dice), cell, terms)


def score(pad: Pad, cell: Cell, terms: Terms) -> str:
    points = 0 if pad.is_void(cell) else pad.written[cell]
    return tr("{points} in {box}", points=points, box=terms.cell(pad.rules, cell))


def warning(pad: Pad, cell: Cell, terms: Terms) -> str:
    """Why a written score does not count, or "" if it does."""
    if not (pad.is_void(cell) or pad.is_waiting(cell)):
        return ""
    low, high = map(terms.box, pad.rules.rising_pair or ())
    if not pad.written[cell] or pad.written.get(pad.rules.partner(cell) or cell) == 0:
        return tr("A 0 in {low} or {high} voids both.", low=low, high=high)
    if pad.is_void(cell):
        return tr("{low} is not below {high}, so both are void.", low=low, high=high)
    return tr("It counts once both are filled, if {low} is below {high}.", low=low, high=high)


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty, so that a screen reader pauses after each."""
    return " ".join(part if part[-1] in ".!?:" else f"{part}." for part in parts if part)


def row(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part != "")


def dice(faces: Iterable[int]) -> str:
    return ", ".join(map(str, faces))


def pad(name: str, of: Pad, terms: Terms) -> list[str]:
    rules = of.rules
    lines = [tr("{name}, total {total}.", name=name, total=of.total)]
    for each in rules.columns:
        written = [cell for cell in rules.cells_of[each] if cell in of.written]
        scores = (sentences(score(of, at, terms), warning(of, at, terms)) for at in written)
        lines.append(sentences(column(of, each), *scores))
    if of.extra:
        lines.append(tr("Extra: {points}.", points=of.extra))
    if of.open_cells:
        boxes = row(*(terms.cell(rules, each) for each in of.open_cells))
        lines.append(tr("Open: {boxes}.", boxes=boxes))
    return lines


def column(pad: Pad, which: Column) -> str:
    """The way to the bonus, or how that has ended, and the total of a full column."""
    rules, bonus = pad.rules, pad.bonus(which)
    upper = tr("Upper boxes: {upper} of {goal}.", upper=pad.upper_total(which), goal=rules.bonus_at)
    if bonus is None:
        state = tr("The bonus of {points} is open.", points=rules.bonus)
    elif bonus:
        state = tr("The bonus of {points} is won.", points=bonus)
    else:
        state = missed_bonus()
    if len(rules.columns) == 1:
        return sentences(upper, state)
    total = "" if pad.empty_cells(which) else column_total(pad, which)
    return sentences(f"{tr(COLUMNS[which])}:", upper, state, total)


def windfall(bonus: int, extra: int) -> str:
    """Calls out what a score has earned beside its points, by the name of its row on the pad."""
    parts = []
    if bonus:
        parts.append(tr("BONUS +{points}!", points=bonus))
    if extra:
        parts.append(tr("EXTRA +{points}!", points=extra))
    return " ".join(parts)


def missed_bonus() -> str:
    return tr("The bonus is missed.")


def column_total(pad: Pad, which: Column) -> str:
    points = pad.column_total(which)
    return tr("{column} is full, with {points}.", column=tr(COLUMNS[which]), points=points)


def throws_left(game: Game) -> str:
    return tr_count("{count} throw left.", "{count} throws left.", game.throws_left)


def whose_turn(name: str) -> str:
    return tr("It is {name}'s turn.", name=name)
