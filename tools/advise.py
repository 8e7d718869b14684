"""Print the best move and the points still to come for each position in a JSON file.

A position has "open" (box ids), "upper" (the upper total so far), "locked" and "free" (five dice
between them) and "throws_left" (0 to 2). In Classic, "scored_fifty" says whether FIVE ALIKE holds
50. Only the command is public.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from game.ai.coach import hints
from game.ai.coach.goals import Goal
from game.ai.solver import forecast
from game.ai.solver.solutions import SolutionError
from game.ai.solver.turn import faces
from game.rules import CLASSIC, HI_ROLLER, YATZY
from game.rules.dice import FACES, NO_DICE, SLOTS, THROWS
from game.rules.offered import RULE_SETS
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column, RuleSet
from game.rules.state import Position, Roll
from game.text import faults
from game.text.advice import in_words
from game.text.terms import CLASSIC_TERMS, HI_ROLLER_TERMS, YATZY_TERMS
from tools.solve.parser import Parser

FIELDS = ("open", "upper", "locked", "free", "throws_left")
TERMS = {HI_ROLLER.id: HI_ROLLER_TERMS, CLASSIC.id: CLASSIC_TERMS, YATZY.id: YATZY_TERMS}


def answer(position: Position, explain: bool) -> dict[str, object]:
    move, expected = forecast.turn(position.pad).best(position)
    best: str | list[int]
    if isinstance(move, Roll):
        best = list(faces(position.dice, move.keep))
    elif position.throws_left:
        best = sorted(position.dice)  # To score with throws left is to keep all five.
    else:
        best = move.cell.box
    fields: dict[str, object] = {"value": round(expected - position.pad.total, 4), "best": best}
    if explain:
        fields.update(_explanation(position))
    return fields


def _explanation(position: Position) -> dict[str, object]:
    advice = hints.advise(position)
    goals = [advice.why] if isinstance(advice.why, Goal) else []
    return {
        "goals": [
            {"box": goal.cell.box, "points": goal.points, "chance": round(goal.chance, 9)}
            for goal in goals
        ],
        "words": in_words(advice, position, TERMS[position.pad.rules.id]),
    }


def read_position(rules: RuleSet, entry: object) -> Position:
    """Raises ValueError, saying what is wrong."""
    if not isinstance(entry, dict):
        raise ValueError("must be an object")
    for field in FIELDS:
        if field not in entry:
            raise ValueError(f'"{field}" is missing')
    locked = _dice(entry["locked"], "locked")
    free = _dice(entry["free"], "free")
    if len(locked + free) != len(SLOTS):
        raise ValueError('"locked" and "free" must hold five dice between them')
    throws_left = _whole_number(entry["throws_left"], '"throws_left"', range(THROWS))
    pad = _pad(rules, entry["open"], entry["upper"])
    if rules.joker:
        pad = _with_fifty(pad, Cell(Column.FREE, rules.joker.box), entry.get("scored_fifty", False))
    locked_slots = frozenset(range(len(locked))) if rules.kept_dice_lock else NO_DICE
    return Position(pad, tuple(locked + free), locked_slots, throws_left)


def _with_fifty(pad: Pad, cell: Cell, is_scored: object) -> Pad:
    if not isinstance(is_scored, bool):
        raise ValueError('"scored_fifty" must be true or false')
    if is_scored and cell not in pad.written:
        raise ValueError(f'"scored_fifty" is true, but "{cell.box}" is open')
    return pad.write(cell, pad.rules.box[cell.box].prize) if is_scored else pad


def _pad(rules: RuleSet, boxes: object, upper: object) -> Pad:
    """A pad with these boxes open. Where its upper total was scored makes no difference."""
    if not isinstance(boxes, list) or not boxes:
        raise ValueError('"open" must be a list of at least one box')
    for box in boxes:
        if not isinstance(box, str) or box not in rules.box:
            raise ValueError(f"{json.dumps(box)} is not one of {', '.join(rules.box)}")
        if boxes.count(box) > 1:
            raise ValueError(f'"open" lists "{box}" twice')
    written = {cell: 0 for cell in rules.cells if cell.box not in boxes}
    at_most = sum(len(SLOTS) * rules.box[cell.box].face for cell in written)
    total = _whole_number(upper, 'with these boxes open, "upper"', range(at_most + 1))
    if total:
        written[next(iter(written))] = total
    return Pad(rules, written)


def _dice(value: object, field: str) -> list[int]:
    if not isinstance(value, list):
        raise ValueError(f'"{field}" must be a list of dice')
    return [_whole_number(die, f'each die in "{field}"', FACES) for die in value]


def _whole_number(value: object, name: str, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}")
    return value


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser("advise", __doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--mode", choices=TERMS, default=HI_ROLLER.id)
    parser.add_argument("--explain", action="store_true", help="add the hint's goals and words")
    flags = parser.parse_args(arguments)
    path = flags.file
    rules = RULE_SETS[flags.mode]
    try:
        entries = json.loads(path.read_bytes())
    except OSError as error:
        parser.error(f"cannot read {path}: {error.strerror}")
    except (ValueError, RecursionError) as error:
        parser.error(f"{path} is not JSON: {error}")
    if not isinstance(entries, list):
        parser.error(f"{path} must hold a list of positions")
    answers = []
    for number, entry in enumerate(entries, 1):
        try:
            answers.append(answer(read_position(rules, entry), flags.explain))
        except ValueError as error:
            parser.error(f"{path}, position {number}: {error}")
        except SolutionError as error:
            parser.error(faults.of_solution(error))
    sys.stdout.write("[" + ",\n ".join(map(json.dumps, answers)) + "]\n")


if __name__ == "__main__":
    main()
