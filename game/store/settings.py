"""The player's options, and the table as it was last set."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.rules.seat import Level, Seat
from game.store.files.fields import Fields, flag, listed, one_of, text, whole
from game.store.files.file import Format
from game.store.files.troubles import DamageError, Faults
from game.store.seats import dump_seats, parse_seats

SPEEDS = ("normal", "fast", "instant")
FILTERS = ("crisp", "smooth", "retro")
MAX_VOLUME = 10


class Settings(NamedTuple):
    name: str = "PLAYER"
    music: int = 7
    effects: int = 7
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    fullscreen: bool = False
    filter: str = "crisp"
    quick_play: bool = False
    seats: tuple[Seat, ...] = (Seat("PLAYER"), Seat("RUBY", Level.MEDIUM))
    same_dice: bool = False
    language: str = ""
    """Empty to follow the system."""
    slips: bool = True
    sort_dice: bool = False
    last_mode: str = ""
    tips_seen: tuple[str, ...] = ()
    skin: str = ""
    felt: str = ""
    dice: str = ""
    """These three are empty for the built-in look."""
    quiet_when_away: bool = False

    @property
    def shows_slips(self) -> bool:
        """Quick play is played on the slips, so it always shows them."""
        return self.slips or self.quick_play


_READERS: dict[str, Callable[[Fields, str], Any]] = {
    "name": lambda fields, key: text(fields, key).strip(),
    "music": partial(whole, most=MAX_VOLUME),
    "effects": partial(whole, most=MAX_VOLUME),
    "muted": flag,
    "speed": partial(one_of, choices=SPEEDS),
    "reduced_motion": flag,
    "fullscreen": flag,
    "filter": partial(one_of, choices=FILTERS),
    "quick_play": flag,
    "seats": parse_seats,
    "same_dice": flag,
    "language": text,
    "slips": flag,
    "sort_dice": flag,
    "last_mode": text,
    "skin": text,
    "felt": text,
    "dice": text,
    "quiet_when_away": flag,
    "tips_seen": lambda fields, key: tuple(map(str, listed(fields, key))),
}


def parse(fields: Fields, faults: Faults) -> Settings:
    """An option that is missing or bad takes its default."""
    options = {}
    for key, read in _READERS.items():
        if key in fields:
            try:
                options[key] = read(fields, key)
            except DamageError as error:
                faults.append(error)
    return Settings(**options)


def dump(settings: Settings) -> Fields:
    return {**settings._asdict(), "seats": dump_seats(settings.seats)}


FORMAT = Format(2, Settings(), parse, dump)
