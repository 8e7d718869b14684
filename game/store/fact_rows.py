"""Each fact as a row of JSON, short enough that ten thousand games fit in a browser."""

import json
from contextlib import suppress
from datetime import date
from typing import Any

from game.records.dated import Dated
from game.records.facts import About, Fact, Note, UnknownFact, Verdict
from game.records.friends_run import RunDuel
from game.records.old_totals import OldAttempt, OldTotals, Result
from game.records.origin import Kind, Origin
from game.records.past_game import PastGame, SeatResult
from game.records.seat import Seat
from game.records.top_ten import Listing
from game.rules import notation
from game.rules.dice import FACES, MAX_SEED
from game.rules.level import Level
from game.rules.offered import RULE_SETS, find_rules, key_of
from game.rules.ruleset import RuleSet
from game.rules.state import MAX_SEATS, new_game
from game.store import duel_rows, run_rows
from game.store.files.fields import (
    MAX_SCORE,
    Fields,
    day,
    one_of,
    points,
    rows,
    text,
    whole,
    wholes,
)
from game.store.files.problems import Cause, DamageError, Faults, NewerReleaseError
from game.store.game_format import MAX_MOVES, dump_origin, parse_origin

SMALL = 64
"""If every cell holds less than this, each is one letter."""
_TO_LETTERS = bytes.maketrans(bytes(range(SMALL)), notation.LETTERS[:SMALL].encode())
_TO_POINTS = bytes.maketrans(notation.LETTERS[:SMALL].encode(), bytes(range(SMALL)))
_LEVELS: dict[str | None, Level | None] = {None: None} | {level.value: level for level in Level}
_OF_THE_ORIGIN = {"origin", "daily", "began_on", "against_practice", "rematch_with", "ruling"}
_DETAILS = {"first_dice", "same_dice", "given_up", "revision", *_OF_THE_ORIGIN}
_NOTHING = type(None)
_NOTE_VALUES: dict[str, tuple[type, ...]] = {
    About.NAME: (str,),
    About.SAME_AS: (str, _NOTHING),
    About.OWNER: (str,),
    About.TROPHIES: (list,),
    About.LISTED: (list,),
    About.REPLACES: (str,),
    About.CUP_SHOWN: (str,),
    About.SEEN: (list,),
    About.CLEARED: (list,),
    About.RESET: (int,),
    About.ONLY_LISTED: (int,),
}


def dump(fact: Fact) -> list[Any]:
    match fact:
        case PastGame():
            return ["game", *_dump_game(fact)]
        case Verdict(game, seat, given_away, lessons, duke):
            return ["verdict", game, seat, given_away, list(map(list, lessons)), duke]
        case Dated():
            return ["run", run_rows.dump(fact)]
        case RunDuel():
            return ["duel", duel_rows.dump(fact)]
        case Note():
            return ["note", *fact]
        case OldTotals():
            return ["totals", _dump_totals(fact)]
        case UnknownFact():
            return list(json.loads(fact.json))


def parse(row: list[Any]) -> Fact:
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        try:
            match row:
                case ["game", *game]:
                    return _parse_game(*game)
                case ["verdict", str(game), int(seat), *verdict]:
                    return parse_verdict(game, seat, *verdict)
                case ["note", str(about), str(subject), int(clock), value]:
                    return _checked(Note(about, subject, clock, value))
                case ["run", dict(run)]:
                    return run_rows.parse(run)
                case ["duel", dict(duel)]:
                    return duel_rows.parse(duel)
                case ["totals", dict(totals)]:
                    return parse_totals(totals)
                case [str(kind), *_] if kind not in ("verdict", "note", "run", "duel", "totals"):
                    raise NewerReleaseError
        except NewerReleaseError:
            return UnknownFact(json.dumps(row))
    raise DamageError(Cause.NOT_A_RECORD)


def _dump_game(past: PastGame) -> list[Any]:
    start, took = past.start, past.clock - past.origin.began
    marks = {
        "first_dice": start.first_dice_row,
        "same_dice": start.same_dice,
        "given_up": past.given_up,
        "revision": past.revision,
    }
    details = {key: value for key, value in marks.items() if value} | dump_origin(past.origin)
    row: list[Any] = [
        past.id,
        past.day.isoformat(),
        past.clock,
        took,
        key_of(past.rules),
        str(start.seed),
        [_dump_result(result) for result in past.results],
        past.moves,
    ]
    if details:
        row.append(details)
    return row


def _parse_game(
    game_id: str,
    when: str,
    clock: int,
    took: int,
    rules_key: str,
    seed: str,
    results: list[Any],
    moves: str,
    details: Fields | None = None,
) -> PastGame:
    details = details or {}
    rules = find_rules(rules_key)
    if rules is None or not details.keys() <= _DETAILS:
        raise NewerReleaseError
    origin = parse_origin(details, clock - took) if details else Origin(began=clock - took)
    same_dice = bool(details.get("same_dice"))
    first_dice_row = details.get("first_dice", 0)
    start = new_game(rules, int(seed), len(results), same_dice, first_dice_row)
    if origin.kind is Kind.REAL_DICE:
        start = start._replace(has_real_dice=True)
    past = PastGame(
        id=game_id,
        day=date.fromisoformat(when),
        clock=clock,
        start=start,
        results=tuple(parse_result(rules, *result) for result in results),
        moves=moves,
        origin=origin,
        given_up=bool(details.get("given_up")),
        revision=details.get("revision", 0),
    )
    return checked_game(past)


def checked_game(past: PastGame) -> PastGame:
    """Raises ValueError unless each part is of its type and within its range."""
    counts = [past.clock, past.revision, abs(past.start.seed), abs(past.origin.began)]
    if not (
        isinstance(past.id, str)
        and _are_within(counts, MAX_SEED)
        and _are_within([past.start.first_dice_row], MAX_SEATS - 1)
        and _is_spelled(past.rules, past.moves)
    ):
        raise ValueError
    return past


def _dump_result(result: SeatResult) -> list[Any]:
    name, rival, recording, player = result.seat
    row: list[Any] = [player, name, result.score, 1 if result.hinted else 0]
    if not result.seat.is_person:
        return [*row, rival.value if rival else None, recording]
    return [*row, _dump_points(result.points), [*result.faces, result.five_alike]]


def _dump_points(cells: tuple[int, ...]) -> str | list[int]:
    if max(cells) < SMALL:
        return bytes(cells).translate(_TO_LETTERS).decode()
    return list(cells)


def parse_result(rules: RuleSet, *row: Any) -> SeatResult:
    match row:
        case [str(player), str(name), score, 0 | 1 as hinted, rival, str(recording)]:
            if not ((rival or recording) and _is_spelled(rules, recording)):
                raise ValueError
            result = SeatResult(Seat(name, _LEVELS[rival], recording, player), score, bool(hinted))
        case [str(player), str(name), score, 0 | 1 as hinted, cells, [*faces, five_alike]]:
            if len(cells) != len(rules.cells) or len(faces) != len(FACES):
                raise ValueError
            result = SeatResult(
                seat=Seat(name, player=player),
                score=score,
                hinted=bool(hinted),
                points=_parse_points(cells),
                faces=tuple(faces),
                five_alike=five_alike,
            )
        case _:
            raise ValueError
    if not _are_within([result.score, *result.faces, result.five_alike], MAX_SCORE):
        raise ValueError
    return result


def _parse_points(cells: str | list[Any]) -> tuple[int, ...]:
    if isinstance(cells, str):
        return tuple(cells.encode("ascii").translate(_TO_POINTS))
    if not _are_within(cells, MAX_SCORE):
        raise ValueError
    return tuple(cells)


def parse_verdict(
    game: str, seat: int, given_away: float, lessons: list[Any], duke: int | None = None
) -> Verdict:
    verdict = Verdict(game, seat, given_away, tuple((move, cost) for move, cost in lessons), duke)
    costs = [given_away, *(cost for _, cost in lessons)]
    is_sane = all(abs(cost) <= MAX_SCORE for cost in costs)
    if not (is_sane and _are_within([duke or 0, *(move for move, _ in lessons)], MAX_SCORE)):
        raise ValueError
    return verdict


def _checked(note: Note) -> Note:
    if not (_has_a_sound_value(note) and _are_within([note.clock], MAX_SEED)):
        raise ValueError
    return note


def _has_a_sound_value(note: Note) -> bool:
    """A note about something that this release has never heard of is kept, and does nothing."""
    if note.about in _NOTE_VALUES and type(note.value) not in _NOTE_VALUES[note.about]:
        return False
    match note.about:
        case About.LISTED:
            return [type(each) for each in note.value] == list(Listing.__annotations__.values())
        case About.TROPHIES | About.CLEARED:
            return _are_texts(note.value)
        case About.SEEN:
            checksum, typed, stamps = note.value
            return _are_texts([checksum, *typed]) and _are_within(list(stamps.values()), MAX_SEED)
    return True


def parse_totals(row: Fields) -> OldTotals:
    """Reads a row of `carried.json`. The files of 1.0.0 hold parts of such a row."""
    faults: Faults = []
    games, faces = whole(row, "games"), wholes(row, "faces")
    if len(faces) != len(FACES):
        raise DamageError(Cause.NOT_SIX_COUNTS)
    totals = OldTotals(
        name=text(row, "name"),
        mode=one_of(row, "mode", RULE_SETS),
        games=games,
        total=whole(row, "total", games * MAX_SCORE),
        best=whole(row, "best", MAX_SCORE),
        faces=tuple(faces),
        recent=tuple(rows(row, "recent", _parse_old_result, faults)),
        attempts=tuple(rows(row, "attempts", _parse_old_attempt, faults)),
        revision=whole(row, "edits"),
    )
    if faults:
        raise faults[0]
    return totals


def _parse_old_result(row: Fields) -> Result:
    given_away = None if row.get("given_away") is None else points(row, "given_away")
    return Result(text(row, "id"), whole(row, "score", MAX_SCORE), given_away)


def _parse_old_attempt(row: Fields) -> OldAttempt:
    score = None if row.get("score") is None else whole(row, "score", MAX_SCORE)
    return OldAttempt(day(row, "date"), text(row, "id"), score)


def _dump_totals(totals: OldTotals) -> Fields:
    return {
        "name": totals.name,
        "mode": totals.mode,
        "games": totals.games,
        "total": totals.total,
        "best": totals.best,
        "faces": list(totals.faces),
        "recent": [result._asdict() for result in totals.recent],
        "attempts": [
            {"date": when.isoformat(), "id": game_id, "score": score}
            for when, game_id, score in totals.attempts
        ],
        "edits": totals.revision,
    }


def _are_texts(values: list[Any]) -> bool:
    return all(isinstance(value, str) for value in values)


def _are_within(numbers: list[Any], most: int) -> bool:
    return all(type(number) is int and 0 <= number <= most for number in numbers)


def _is_spelled(rules: RuleSet, moves: object) -> bool:
    return isinstance(moves, str) and len(moves) <= MAX_MOVES and notation.is_readable(rules, moves)
