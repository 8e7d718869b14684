"""Dice and cells in words, for whoever cannot see them."""

from game.rules.dice import Slots
from game.rules.ruleset import Cell
from game.rules.state import Game
from game.text.language import tr
from game.text.terms import Terms


def die(game: Game, slot: int, kept: Slots) -> str:
    if not game.has_thrown:
        return tr("A die, not yet thrown")
    face = game.dice[slot]
    if slot in game.locked:
        return tr("A {face}, locked", face=face)
    return tr("A {face}, kept", face=face) if slot in kept else tr("A {face}", face=face)


def cell(game: Game, cell: Cell, terms: Terms) -> str:
    points = game.rules.points(cell.box, game.dice)
    return tr("{points} in {box}", points=points, box=terms.cell(game.rules, cell))
