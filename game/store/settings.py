"""The player's options, and the company that was last chosen."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from game.records.names import UNNAMED
from game.records.seat import Seat, id_from_name
from game.rules.dice import SLOTS, Dice
from game.rules.level import Level
from game.store.files.fields import Fields, flag, listed, one_of, text, whole
from game.store.files.problems import DamageError, Faults
from game.store.game_format import dump_seat, parse_seats

SPEEDS = ("normal", "fast", "instant")
FILTERS = ("crisp", "smooth", "retro")
MAX_VOLUME = 10


class Boxes(StrEnum):
    """Whether Hi Roller's boxes lie beside the dice, and whether a press there scores."""

    OFF = "off"
    ON = "on"
    QUICK_PLAY = "quick"


BOXES_KEYS = "slips", "quick_play"
"""The option is saved as these two flags, which every release reads."""


class Settings(NamedTuple):
    name: str = UNNAMED
    """The current player's name when they were chosen. It serves until the records give another."""
    music: int = 7
    effects: int = 7
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    fullscreen: bool = False
    filter: str = "crisp"
    quick_play: bool = False
    seats: tuple[Seat, ...] = (Seat(UNNAMED), Seat("RUBY", Level.MEDIUM))
    same_dice: bool = False
    language: str = ""
    """An empty language follows the system."""
    slips: bool = True
    sort_dice: bool = False
    last_mode: str = ""
    tips_seen: tuple[str, ...] = ()
    skin: str = ""
    felt: str = ""
    dice: str = ""
    """Like `skin` and `felt`, empty for the built-in look."""
    quiet_when_away: bool = False
    player: str = ""
    to_confirm: tuple[str, ...] = ()
    """The ids of players whom an import has brought, and who may be someone here."""
    table_mode: str = ""
    columns: tuple[str, ...] = ()
    real_dice: bool = False
    """With `table_mode`, `columns`, `seats` and `same_dice`, the company's last choices."""
    unseen_ending: str = ""
    """The id of a run of the Tour that has ended, until its ending has been shown."""

    def order_of(self, dice: Dice) -> tuple[int, ...]:
        """The slots as the player sees them, from left to right."""
        if self.sort_dice:
            return tuple(sorted(SLOTS, key=lambda slot: dice[slot]))
        return tuple(SLOTS)

    @property
    def shows_slips(self) -> bool:
        """Quick play is played on the slips, so it always shows them."""
        return self.slips or self.quick_play

    @property
    def boxes(self) -> Boxes:
        if self.quick_play:
            return Boxes.QUICK_PLAY
        return Boxes.ON if self.slips else Boxes.OFF

    def with_boxes(self, boxes: Boxes) -> "Settings":
        return self._replace(slips=boxes is not Boxes.OFF, quick_play=boxes is Boxes.QUICK_PLAY)


def _texts(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(map(str, listed(fields, key)))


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
    "tips_seen": _texts,
    "player": text,
    "to_confirm": _texts,
    "table_mode": text,
    "columns": _texts,
    "real_dice": flag,
    "unseen_ending": text,
}


def parse(fields: Fields, faults: Faults) -> Settings:
    """An option that is missing or bad takes its default."""
    return Settings(**options_in(fields, faults))


def options_in(fields: Fields, faults: Faults) -> dict[str, Any]:
    options = {}
    for key, read in _READERS.items():
        if key in fields:
            try:
                options[key] = read(fields, key)
            except DamageError as error:
                faults.append(error)
    if "player" not in options and "name" in options:  # Before 1.2.0, a player was a name.
        options["player"] = id_from_name(options["name"])
    return options


def dump(settings: Settings) -> Fields:
    return {**settings._asdict(), "seats": list(map(dump_seat, settings.seats))}
