"""Who sits at the table, as settings and saved games both write it."""

from game.rules.seat import Level, Seat
from game.rules.state import MAX_SEATS
from game.store.fields import DamageError, Fields, choice, rows, text


def dump_seats(seats: tuple[Seat, ...]) -> list[Fields]:
    return [{"name": name, "rival": rival.value if rival else None} for name, rival in seats]


def parse_seats(fields: Fields, key: str) -> tuple[Seat, ...]:
    faults: list[str] = []
    seats = rows(fields, key, _parse_seat, faults)
    if faults:
        raise DamageError(faults[0])
    if not 1 <= len(seats) <= MAX_SEATS:
        raise DamageError(f"a table has 1 to {MAX_SEATS} seats")
    return tuple(seats)


def _parse_seat(row: Fields) -> Seat:
    if row.get("rival") is None:
        return Seat(text(row, "name"))
    return Seat(text(row, "name"), Level(choice(row, "rival", [level.value for level in Level])))
