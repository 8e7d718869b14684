"""Moves spelled as text. Saved files and codes depend on every detail of the spelling.

A game under way spells each move as a word. Where room is short, the commonest moves are one letter
each, and any other is its word in square brackets.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from game.rules.dice import SLOTS, Slots
from game.rules.entries import Entry, Points, Told
from game.rules.ruleset import Cell, Column, RuleSet
from game.rules.state import Correct, Move, Roll, Score, SetDice, SetPoints, Undo

LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+"
ROLLS = 2 ** len(SLOTS)
_TOKEN = re.compile(r"\[[^][]*\]|.", re.DOTALL)


@lru_cache(256, typed=True)
def word(move: Move) -> str:
    match move:
        case Roll(keep, call):
            roll = "roll" + "".join(map(str, sorted(keep)))
            return f"{roll}>{call.id}" if call else roll
        case Score(cell):
            return cell.id
        case Undo():
            return "undo"
        case SetDice(dice):
            return "dice" + _spell_told(dice)
        case SetPoints(points):
            return _spell_told(points)
        case Correct(turn, (told, cell)):
            return f"fix{turn}>{_spell_told(told)}>{cell.id}"


def _spell_told(told: Told) -> str:
    if isinstance(told, Points):
        return f"joker{told.value}" if told.is_joker else f"points{told.value}"
    return "".join(map(str, told))


def _read_told(text: str) -> Told:
    return tuple(map(int, text)) if text.isdigit() else _read_points(text)


def _read_points(text: str) -> Points:
    if text.startswith("joker"):
        return Points(int(text.removeprefix("joker")), is_joker=True)
    return Points(int(text.removeprefix("points")))


def read_word(text: str) -> Move:
    """Raises ValueError for a word that is no move."""
    if text == "undo":
        return Undo()
    if text.startswith("roll"):
        keep, _, call = text.removeprefix("roll").partition(">")
        return Roll(frozenset(map(int, keep)), _read_cell(call) if call else None)
    if text.startswith("dice"):
        return SetDice(tuple(map(int, text.removeprefix("dice"))))
    if text.startswith("fix"):
        turn, told, cell = text.removeprefix("fix").split(">")
        return Correct(int(turn), Entry(_read_told(told), _read_cell(cell)))
    if text.startswith(("points", "joker")):
        return SetPoints(_read_points(text))
    return Score(_read_cell(text))


def _read_cell(text: str) -> Cell:
    column, box = text.split(":")
    return Cell(Column(column), box)


@cache
def _moves_by_letter(rules: RuleSet) -> dict[str, Move]:
    moves: list[Move] = [Roll(_slots_in(mask)) for mask in range(ROLLS)]
    moves += [Score(cell) for cell in rules.cells]
    moves.append(Undo())
    return dict(zip(LETTERS, moves, strict=False))


def _slots_in(mask: int) -> Slots:
    return frozenset(slot for slot in SLOTS if mask & (1 << slot))


@cache
def _letters_by_word(rules: RuleSet) -> dict[str, str]:
    return {word(move): letter for letter, move in _moves_by_letter(rules).items()}


def token(rules: RuleSet, move: Move) -> str:
    spelling = word(move)
    return _letters_by_word(rules).get(spelling, f"[{spelling}]")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def read_token(rules: RuleSet, text: str) -> Move:
    """Raises ValueError for a token that is no move."""
    letters = _moves_by_letter(rules)
    return letters[text] if text in letters else read_word(text[1:-1])


def spell(rules: RuleSet, moves: Sequence[Move]) -> str:
    """The first throw of a turn goes without saying."""
    spelled = []
    is_new_turn = True
    for move in moves:
        if not (is_new_turn and isinstance(move, Roll)):
            spelled.append(token(rules, move))
        is_new_turn = isinstance(move, Score)
    return "".join(spelled)


def read(rules: RuleSet, text: str) -> list[Move]:
    """Raises ValueError for text that is no list of moves."""
    moves: list[Move] = []
    for each in tokens(text):
        move = read_token(rules, each)
        is_new_turn = not moves or isinstance(moves[-1], Score)
        if is_new_turn and isinstance(move, Roll | Score):
            moves.append(Roll())
        moves.append(move)
    return moves


def is_readable(rules: RuleSet, text: str) -> bool:
    if set(text) <= _moves_by_letter(rules).keys():  # The usual case, and far quicker.
        return True
    try:
        read(rules, text)
    except ValueError:
        return False
    return True


def turns(rules: RuleSet, text: str) -> list[str]:
    """Each turn as it stood in the end: a score that Undo lifted is left out."""
    done: list[list[str]] = []
    turn: list[str] = []
    for each in tokens(text):
        match read_token(rules, each):
            case Score():
                done.append([*turn, each])
                turn = []
            case Undo():
                turn = done.pop()[:-1] if done else []
            case _:
                turn.append(each)
    return list(map("".join, done))
