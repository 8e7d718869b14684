"""This module says who sits at the table: a player of this profile, a rival, or a friend's
recorded game."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.records.names import folded
from game.rules.level import Level

FROM_A_NAME = "n"
"""An id that starts so was made from a name. Any other is eight random hexadecimal digits."""


class Seat(NamedTuple):
    name: str
    """In a saved game this is the name of that time. `Players.seat` gives the present one."""
    rival: Level | None = None
    recording: str = ""
    """These are the moves of a friend who has played these dice before, in `notation`."""
    player: str = ""
    """This is the player's id, unless that is the one which follows from the name."""

    @property
    def id(self) -> str:
        return self.rival.value if self.rival else self.player or id_from_name(self.name)

    @property
    def is_person(self) -> bool:
        """Says whether someone here plays this seat."""
        return not (self.rival or self.recording)


def seat_of(player: str, name: str, recording: str = "") -> Seat:
    return Seat(name, None, recording, "" if player == id_from_name(name) else player)


@lru_cache(256)
def id_from_name(name: str) -> str:
    """Earlier releases knew players by name. Every device makes the same id of such a name."""
    return f"{FROM_A_NAME}{zlib.crc32(ascii(folded(name)).encode()):08x}"


def chips_of(seats: Sequence[Seat], chairs: Sequence[Seat]) -> list[int]:
    """Numbers the people as they sat when the table was set, so that each keeps a chip when the
    order of play changes."""
    ids = [seat.id for seat in (*chairs, *seats)]
    order = sorted(seats, key=lambda seat: (seat.rival is not None, ids.index(seat.id)))
    return [order.index(seat) for seat in seats]
