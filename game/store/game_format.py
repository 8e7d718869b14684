"""A game as its seed and its moves. Loading plays them again, so only a legal game can load."""

from game.records.dated import DatedGame
from game.records.origin import Kind, Origin, Ruling
from game.records.past_game import PastGame, UnfinishedError
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import notation
from game.rules.dice import FACES, MAX_SEED, NO_DICE, SLOTS, Dice
from game.rules.level import Level
from game.rules.offered import find_rules, key_of
from game.rules.state import MAX_SEATS, Game, IllegalMoveError, Move, new_game, replay
from game.store.files.fields import Fields, day, flag, one_of, rows, text, whole, wholes
from game.store.files.file import Format
from game.store.files.problems import Cause, DamageError, Faults, NewerReleaseError

MAX_MOVES = 20_000
"""Undo lets a game run to any length, and a replay must not hold up the start for long."""


def dump_seat(seat: Seat) -> Fields:
    fields: Fields = {"name": seat.name, "rival": seat.rival.value if seat.rival else None}
    if seat.recording:
        fields["recording"] = seat.recording
    if seat.player:
        fields["player"] = seat.player
    return fields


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
    return Seat(text(row, "name"), recording=text(row, "recording"), player=text(row, "player"))


def dump_origin(origin: Origin) -> Fields:
    """Only what differs from a fresh game's origin, and not when it began."""
    fields: Fields = {}
    if origin.kind is not Kind.FRESH:
        fields["origin"] = origin.kind.value
    if origin.daily:
        fields["daily"] = origin.daily.isoformat()
    if origin.began_on:
        fields["began_on"] = origin.began_on.isoformat()
    if origin.against_practice:
        fields["against_practice"] = True
    if origin.rematch_with:
        fields["rematch_with"] = [dump_seat(origin.rematch_with)]
    if origin.ruling:
        fields["ruling"] = origin.ruling.value
    return fields


def parse_origin(fields: Fields, began: int) -> Origin:
    kind = fields.get("origin", Kind.FRESH.value)
    if kind not in [each.value for each in Kind]:
        raise NewerReleaseError
    return Origin(
        kind=Kind(kind),
        daily=day(fields, "daily") if fields.get("daily") else None,
        began=began,
        began_on=day(fields, "began_on") if fields.get("began_on") else None,
        against_practice=flag(fields, "against_practice"),
        rematch_with=parse_seats(fields, "rematch_with")[0] if fields.get("rematch_with") else None,
        ruling=_parse_ruling(fields),
    )


def _parse_ruling(fields: Fields) -> Ruling | None:
    if not fields.get("ruling"):
        return None
    return Ruling(one_of(fields, "ruling", [each.value for each in Ruling]))


def _origin_before_version_3(fields: Fields) -> Origin:
    """1.0.0 and 1.1.0 had a flag for each thing that a game might not count for."""
    daily = None if fields.get("daily") is None else day(fields, "daily")
    kind = Kind.DAILY if daily else Kind.FRESH
    if flag(fields, "shared"):
        kind = Kind.CHALLENGE
    began_on = day(fields, "date") if daily and flag(fields, "late") else daily
    origin = Origin(kind, daily, began=whole(fields, "clock"), began_on=began_on)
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
    rules = find_rules(text(fields, "mode").strip().lower())
    if rules is None:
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
        id=text(fields, "id"),
        game=game,
        seats=seats,
        selected=selected if game.has_thrown else NO_DICE,
        hinted=hinted,
        origin=origin,
        given_up=flag(fields, "given_up"),
        calling=next((each for each in game.pad.calls if each.id == fields.get("calling")), None),
        entered=_parse_entered(fields),
    )
    return DatedGame(saved, day(fields, "date"), whole(fields, "clock"))


def _parse_entered(fields: Fields) -> Dice:
    if "entered" not in fields:
        return ()
    faces = [face for face in wholes(fields, "entered", FACES[-1]) if face in FACES]
    return tuple(faces[: len(SLOTS)])


def dump(dated: DatedGame | None) -> Fields:
    assert dated, "no game, no file"
    saved, game = dated.saved, dated.saved.game
    fields: Fields = {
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
    }
    if saved.calling:
        fields["calling"] = saved.calling.id
    if saved.entered:
        fields["entered"] = list(saved.entered)
    fields["moves"] = " ".join(map(notation.word, game.moves))
    return fields


FORMAT: Format[DatedGame | None] = Format(4, None, parse, dump, rotates=True)
