"""Moves as letters, one each, for where room is short. Saved files and codes depend on this."""

from collections.abc import Sequence
from functools import cache

from game.rules.dice import SLOTS
from game.rules.ruleset import RuleSet
from game.rules.state import Move, Roll, Score, Undo

LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+"
ROLLS = 2 ** len(SLOTS)


@cache
def moves_by_letter(rules: RuleSet) -> dict[str, Move]:
    rolls = (Roll(frozenset(s for s in SLOTS if mask >> s & 1)) for mask in range(ROLLS))
    moves: list[Move] = [*rolls, *map(Score, rules.cells), Undo()]
    return dict(zip(LETTERS, moves, strict=False))


@cache
def letters_by_move(rules: RuleSet) -> dict[Move, str]:
    return {move: letter for letter, move in moves_by_letter(rules).items()}


def spell(rules: RuleSet, moves: Sequence[Move]) -> str:
    """The first throw of a turn goes without saying."""
    return "".join(
        letters_by_move(rules)[move]
        for last, move in zip((None, *moves), moves, strict=False)
        if not (isinstance(move, Roll) and isinstance(last, Score | None))
    )


def read(rules: RuleSet, letters: str) -> list[Move]:
    """Raises KeyError for a letter that is no move."""
    moves: list[Move] = []
    for move in map(moves_by_letter(rules).__getitem__, letters):
        if not isinstance(move, Undo) and (not moves or isinstance(moves[-1], Score)):
            moves.append(Roll())
        moves.append(move)
    return moves


def turns(rules: RuleSet, letters: str) -> list[str]:
    """Each turn as it stood in the end: a score that Undo lifted is left out."""
    done: list[str] = []
    turn = ""
    for letter in letters:
        match moves_by_letter(rules)[letter]:
            case Roll():
                turn += letter
            case Score():
                done.append(turn + letter)
                turn = ""
            case Undo():
                turn = done.pop()[:-1] if done else ""
    return done
