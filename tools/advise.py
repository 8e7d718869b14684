"""Print the best move and the points still to come for each Hi Roller position in a JSON file.

A position has "open" (box ids), "upper" (the upper total so far), "locked" and "free" (five dice
between them) and "throws_left" (0 to 2). Only the command is public.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from game.ai.solver import forecast
from game.ai.solver.solutions import SolutionError
from game.ai.solver.turn import faces
from game.rules import HI_ROLLER
from game.rules.dice import FACES, SLOTS, THROWS
from game.rules.pad import Pad
from game.rules.state import Position, Score
from game.text import faults
from tools.solve.parser import Parser

FIELDS = ("open", "upper", "locked", "free", "throws_left")


def answer(position: Position) -> dict[str, object]:
    move, expected = forecast.turn(position.pad).best(position)
    best = move.cell.box if isinstance(move, Score) else list(faces(position.dice, move.keep))
    return {"value": round(expected - position.pad.total, 4), "best": best}


def read_position(entry: object) -> Position:
    """Raises ValueError, saying what is wrong."""
    if not isinstance(entry, dict):
        raise ValueError("must be an object")
    for field in FIELDS:
        if field not in entry:
            raise ValueError(f'"{field}" is missing')
    locked, free = _dice(entry["locked"], "locked"), _dice(entry["free"], "free")
    if len(locked + free) != len(SLOTS):
        raise ValueError('"locked" and "free" must hold five dice between them')
    throws_left = _whole_number(entry["throws_left"], '"throws_left"', range(THROWS))
    pad = _pad(entry["open"], entry["upper"])
    return Position(pad, (*locked, *free), frozenset(range(len(locked))), throws_left)


def _pad(boxes: object, upper: object) -> Pad:
    """A pad with these boxes open. Where its upper total was scored makes no difference."""
    if not isinstance(boxes, list) or not boxes:
        raise ValueError('"open" must be a list of at least one box')
    for box in boxes:
        if not isinstance(box, str) or box not in HI_ROLLER.box:
            raise ValueError(f"{json.dumps(box)} is not one of {', '.join(HI_ROLLER.box)}")
        if boxes.count(box) > 1:
            raise ValueError(f'"open" lists "{box}" twice')
    written = {cell: 0 for cell in HI_ROLLER.cells if cell.box not in boxes}
    at_most = sum(len(SLOTS) * HI_ROLLER.box[cell.box].face for cell in written)
    total = _whole_number(upper, 'with these boxes open, "upper"', range(at_most + 1))
    if total:
        written[next(iter(written))] = total
    return Pad(HI_ROLLER, written)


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
    path = parser.parse_args(arguments).file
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
            answers.append(answer(read_position(entry)))
        except ValueError as error:
            parser.error(f"{path}, position {number}: {error}")
        except SolutionError as error:
            parser.error(faults.of_solution(error))
    sys.stdout.write("[" + ",\n ".join(map(json.dumps, answers)) + "]\n")


if __name__ == "__main__":
    main()
