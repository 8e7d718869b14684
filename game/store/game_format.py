"""This module holds a game as its seed and its moves. Loading plays them again, so only a legal
game can load."""

from game.records.dated import DatedGame
from game.records.origin import Kind, Origin, Ruling
from game.records.past_game import PastGame, UnfinishedError
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import notation
from game.rules.dice import FACES, MAX_SEED, NO_DICE, SLOTS
from game.rules.level import Level
from game.rules.offered import find_rules, key_of
from game.rules.state import MAX_SEATS, Game, IllegalMoveError, Move, new_game, replay
from game.store.files.fields import Fields, day, flag, one_of, rows, text, whole, wholes
from game.store.files.file import Format
from game.store.files.problems import Cause, DamageError, Faults, NewerReleaseError

MAX_MOVES = 20_000
"""Undo lets a game run to any length, and a replay must not hold up the start for long."""


def dump_seat(seat: Seat) -> Fields:
    fields = {"name": seat.name, "rival": seat.rival and seat.rival.value}
    return fields | {
        key: getattr(seat, key) for key in ("recording", "player") if getattr(seat, key)
    }


def parse_seats(fields: Fields, key: str) -> tuple[Seat, ...]:
    faults: Faults = []
    seats = rows(fields, key, _parse_seat, faults)
    if faults:
        raise faults[0]
    if not 1 <= len(seats) <= MAX_SEATS:
        raise DamageError(Cause.SEAT_COUNT, most=MAX_SEATS)
    return tuple(seats)


def _parse_seat(row: Fields) -> Seat:
    if row.get("rival") is not None:
        return Seat(text(row, "name"), Level(one_of(row, "rival", [each.value for each in Level])))
    row = {"recording": "", "player": "", **row}
    return Seat(text(row, "name"), None, text(row, "recording"), text(row, "player"))


def dump_origin(origin: Origin) -> Fields:
    """Returns only what differs from a fresh game's origin, and not when it began."""
    fields = {
        "origin": origin.kind is not Kind.FRESH and origin.kind.value,
        "daily": origin.daily and origin.daily.isoformat(),
        "began_on": origin.began_on and origin.began_on.isoformat(),
        "against_practice": origin.against_practice,
        "rematch_with": origin.rematch_with and [dump_seat(origin.rematch_with)],
        "ruling": origin.ruling and origin.ruling.value,
    }
    return {key: value for key, value in fields.items() if value}


def parse_origin(fields: Fields, began: int) -> Origin:
    kind, ruling = fields.get("origin", Kind.FRESH.value), fields.get("ruling")
    if kind not in [each.value for each in Kind]:
        raise NewerReleaseError
    return Origin(
        Kind(kind),
        day(fields, "daily") if fields.get("daily") else None,
        began,
        day(fields, "began_on") if fields.get("began_on") else None,
        flag(fields, "against_practice"),
        parse_seats(fields, "rematch_with")[0] if fields.get("rematch_with") else None,
        Ruling(one_of(fields, "ruling", [each.value for each in Ruling])) if ruling else None,
    )


def _origin_before_version_3(fields: Fields) -> Origin:
    """Those versions had a flag for each thing that a game might not count for."""
    daily = None if fields.get("daily") is None else day(fields, "daily")
    kind = Kind.CHALLENGE if flag(fields, "shared") else Kind.DAILY if daily else Kind.FRESH
    began_on = daily and (day(fields, "date") if flag(fields, "late") else daily)
    origin = Origin(kind, daily, whole(fields, "clock"), began_on)
    if flag(fields, "reply"):
        return origin._replace(kind=Kind.REPLY)
    return origin._replace(ruling=Ruling.PRACTICE if flag(fields, "practice") else None)


def reopened(past: PastGame) -> SavedGame:
    """Raises DamageError if an edit of its file has spoilt the game."""
    try:
        _check_recordings(past.start, past.seats)
        return past.reopened()
    except IllegalMoveError as error:
        raise _illegal(error) from error
    except UnfinishedError as error:
        raise DamageError(Cause.NOT_A_GAME) from error


def _illegal(error: IllegalMoveError) -> DamageError:
    return DamageError(Cause.ILLEGAL_MOVE, number=error.number, fault=error.rule)


def _check_recordings(start: Game, seats: tuple[Seat, ...]) -> None:
    for number, seat in enumerate(seats):
        if seat.recording:
            alone = new_game(start.rules, start.seed, first_dice_row=start.dice_row_of(number))
            is_readable = notation.is_readable(start.rules, seat.recording)
            moves = notation.read(start.rules, seat.recording) if is_readable else []
            if not replay(alone, moves).is_over:
                raise DamageError(Cause.NOT_A_GAME)


def _parse_moves(words: list[str]) -> list[Move]:
    if len(words) > MAX_MOVES:
        raise DamageError(Cause.TOO_MANY_MOVES)
    moves: list[Move] = []
    try:
        for word in words:
            moves.append(notation.read_word(word))
    except ValueError as error:
        raise DamageError(Cause.NOT_A_MOVE, number=len(moves) + 1) from error
    return moves


def parse(fields: Fields, faults: Faults) -> DatedGame:
    if not (rules := find_rules(text(fields, "mode").strip().lower())):
        raise NewerReleaseError
    if "began" in fields:
        origin = parse_origin(fields, whole(fields, "began"))
    else:
        origin = _origin_before_version_3(fields)
    seats = parse_seats(fields, "seats")
    start = new_game(
        rules,
        whole(fields, "seed", MAX_SEED, least=-MAX_SEED),
        len(seats),
        flag(fields, "same_dice"),
        whole({"first_dice": 0, **fields}, "first_dice", MAX_SEATS - 1),
    )._replace(has_real_dice=origin.kind is Kind.REAL_DICE)
    try:
        _check_recordings(start, seats)
        game = replay(start, _parse_moves(text(fields, "moves").split()))
    except IllegalMoveError as error:
        raise _illegal(error) from error
    selected = frozenset(wholes(fields, "selected", SLOTS[-1]))
    hinted = frozenset(wholes(fields, "hinted", len(seats) - 1))
    saved = SavedGame(
        *(text(fields, "id"), game, seats, selected if game.has_thrown else NO_DICE, hinted),
        *(origin, flag(fields, "given_up")),
        next((each for each in game.pad.calls if each.id == fields.get("calling")), None),
        tuple(filter(None, wholes({"entered": [], **fields}, "entered", FACES[-1])))[: len(SLOTS)],
    )
    return DatedGame(saved, day(fields, "date"), whole(fields, "clock"))


def dump(dated: DatedGame | None) -> Fields:
    assert dated, "no game, no file"
    saved, game = dated.saved, dated.saved.game
    return {
        "id": saved.id,
        "date": dated.day.isoformat(),
        "clock": dated.clock,
        "mode": key_of(game.rules),
        "seed": str(game.seed),  # Many JSON tools would round a number this long.
        "same_dice": game.same_dice,
        "first_dice": game.first_dice_row,
        "seats": list(map(dump_seat, saved.seats)),
        "began": saved.origin.began,
        **dump_origin(saved.origin),
        "given_up": saved.given_up,
        "hinted": sorted(saved.hinted),
        "selected": sorted(saved.selected),
        **({"calling": saved.calling.id} if saved.calling else {}),
        **({"entered": list(saved.entered)} if saved.entered else {}),
        "moves": " ".join(map(notation.word, game.moves)),
    }


FORMAT: Format[DatedGame | None] = Format(4, None, parse, dump, rotates=True)
