"""Dice and cells in words, for whoever cannot see them."""

from collections.abc import Iterable

from game.rules.dice import Slots
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.rules.state import Game
from game.text.language import tr
from game.text.terms import Terms


def die(game: Game, slot: int, kept: Slots) -> str:
    if not game.has_thrown:
        return tr("A die, not yet thrown")
    return face(game.dice[slot], slot in kept, slot in game.locked)


def face(pips: int, is_kept: bool, is_locked: bool) -> str:
    if is_locked:
        return tr("A {face}, locked", face=pips)
    return tr("A {face}, kept", face=pips) if is_kept else tr("A {face}", face=pips)


def cell(game: Game, cell: Cell, terms: Terms) -> str:
    points = game.pad.points(cell, game.dice)
    return tr("{points} in {box}", points=points, box=terms.cell(game.rules, cell))


def dice(faces: Iterable[int]) -> str:
    return ", ".join(map(str, faces))


def pad(name: str, of: Pad, terms: Terms) -> list[str]:
    rules = of.rules
    scores = [
        tr(
            "{points} in {box}",
            points=0 if of.is_void(each) else of.written[each],
            box=terms.cell(rules, each),
        )
        for each in rules.cells
        if each in of.written
    ]
    uppers = ", ".join(str(of.upper_total(column)) for column in rules.columns)
    lines = [
        tr(
            "{name}, total {total}. Upper boxes: {upper} of {goal}.",
            name=name,
            total=of.total,
            upper=uppers,
            goal=rules.bonus_at,
        ),
        ", ".join(scores),
    ]
    if of.open_cells:
        lines.append(
            tr("Open: {boxes}.", boxes=", ".join(terms.cell(rules, each) for each in of.open_cells))
        )
    return lines
