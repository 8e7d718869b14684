"""Dice and cells in words, for whoever cannot see them."""

from game.rules.dice import Slots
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
