"""Who sits at the table, as settings and saved games both write it."""

from game.rules.seat import Level, Seat
from game.rules.state import MAX_SEATS
from game.store.files.fields import Fields, one_of, rows, text
from game.store.files.troubles import Cause, DamageError, Faults


def dump_seats(seats: tuple[Seat, ...]) -> list[Fields]:
    return [
        {"name": name, "rival": rival.value if rival else None}
        | ({"recording": recording} if recording else {})
        for name, rival, recording in seats
    ]


def parse_seats(fields: Fields, key: str) -> tuple[Seat, ...]:
    faults: Faults = []
    seats = rows(fields, key, _parse_seat, faults)
    if faults:
        raise faults[0]
    if not 1 <= len(seats) <= MAX_SEATS:
        raise DamageError(Cause.SEAT_COUNT, most=MAX_SEATS)
    return tuple(seats)


def _parse_seat(row: Fields) -> Seat:
    if row.get("rival") is None:
        return Seat(text(row, "name"), None, text(row, "recording") if "recording" in row else "")
    return Seat(text(row, "name"), Level(one_of(row, "rival", [level.value for level in Level])))
