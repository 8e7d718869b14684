"""Who sits in a seat: a player of this profile, a rival, or a friend's recorded game."""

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
    """The moves of a friend who has played these dice before, in `notation`."""
    player: str = ""
    """The player's id, unless that is the one which follows from the name."""

    @property
    def id(self) -> str:
        if self.rival:
            return self.rival.value
        return self.player or id_from_name(self.name)

    @property
    def is_person(self) -> bool:
        """Whether someone here plays this seat."""
        return not (self.rival or self.recording)


def seat_of(player: str, name: str, recording: str = "") -> Seat:
    if player == id_from_name(name):
        return Seat(name, recording=recording)
    return Seat(name, recording=recording, player=player)


@lru_cache(256)
def id_from_name(name: str) -> str:
    """1.0.0 and 1.1.0 knew players by name. Every device makes the same id of such a name."""
    return f"{FROM_A_NAME}{zlib.crc32(ascii(folded(name)).encode()):08x}"


def chips_of(seats: Sequence[Seat], chairs: Sequence[Seat]) -> list[int]:
    """Numbers the people as they sat when the company was chosen, so that each keeps a chip when
    the order of play changes."""
    ids = [seat.id for seat in (*chairs, *seats)]
    order = sorted(seats, key=lambda seat: (seat.rival is not None, ids.index(seat.id)))
    return [order.index(seat) for seat in seats]
