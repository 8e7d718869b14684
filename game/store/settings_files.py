"""Where the options are kept: all of them in the device's own file, and a few in a shared one.

A device takes over whatever changes in `settings.json`, and writes there only the shared options
that it changes. So a new device, which may write that file before the real one has arrived, takes
nothing from the others.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from game.store import file_names, settings
from game.store.file_names import FileKind
from game.store.files.fields import Fields, whole
from game.store.files.file import Format
from game.store.files.folder import Folder
from game.store.files.problems import Cause, DamageError, Faults
from game.store.settings import Settings

SHARED = "language", "speed", "quick_play", "slips", "sort_dice", "tips_seen"
"""Any other option belongs to the device: who is playing, the sound and the screen."""

Options = dict[str, Any]


class DeviceSettings(NamedTuple):
    settings: Settings
    taken: Options
    """Each option as this device last saw it in `settings.json`."""
    clock: int = 0

    def after_reading(self, shared: Options) -> "DeviceSettings":
        news = {key: value for key, value in shared.items() if self.taken.get(key) != value}
        tips = tuple(dict.fromkeys([*self.settings.tips_seen, *news.get("tips_seen", ())]))
        adopted = self.settings._replace(**news)._replace(tips_seen=tips)
        return self._replace(settings=adopted, taken=self.taken | shared)


def _parse_shared(fields: Fields, faults: Faults) -> Options:
    keys = fields.keys() - {"version"}
    if keys and keys.isdisjoint(Settings._fields):
        raise DamageError(Cause.NO_OPTIONS)
    return settings.options_in(fields, faults)


def _dump_shared(options: Options) -> Fields:
    fields = settings.dump(Settings(**options))
    return {key: value for key, value in fields.items() if key in options}


def _parse_own(fields: Fields, faults: Faults) -> DeviceSettings:
    taken = fields.get("taken")
    return DeviceSettings(
        settings.parse(fields, faults),
        settings.options_in(taken, []) if isinstance(taken, dict) else {},
        whole({"clock": 0, **fields}, "clock"),
    )


def _dump_own(own: DeviceSettings | None) -> Fields:
    assert own, "no options, no file"
    return {**settings.dump(own.settings), "taken": _dump_shared(own.taken), "clock": own.clock}


SHARED_FORMAT: Format[Options] = Format(3, {}, _parse_shared, _dump_shared, has_common_name=True)
OWN_FORMAT: Format[DeviceSettings | None] = Format(1, None, _parse_own, _dump_own)


class SettingsFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._shared = folder.file(file_names.SETTINGS, SHARED_FORMAT)
        own_name = file_names.of_device(FileKind.SETTINGS, folder.backend.device)
        self._own = folder.file(own_name, OWN_FORMAT)
        self._latest: DeviceSettings | None = None

    @property
    def value(self) -> Settings:
        return self._latest.settings if self._latest else self.refresh()

    def refresh(self) -> Settings:
        shared, stored = self._shared.read(), self._own.read()
        self._latest = own = stored or self._latest or self._inherited()
        is_unsaved = stored is None and own.settings != Settings()
        if is_unsaved or own.after_reading(shared) != own:
            self._change_own(lambda stored: stored.after_reading(shared))
        return self._latest.settings

    def change(self, new: Settings) -> None:
        """Only what differs is written, so that another copy's changes stand."""
        old = self.value._asdict()
        changes = {key: value for key, value in new._asdict().items() if value != old[key]}
        shared = {key: value for key, value in changes.items() if key in SHARED}
        if shared:
            self._shared.change(lambda stored: stored | shared)
        if changes:
            self._change_own(
                lambda stored: DeviceSettings(
                    stored.settings._replace(**changes), stored.taken | shared
                )
            )

    def _change_own(self, change: Callable[[DeviceSettings], DeviceSettings]) -> None:
        latest, clock = self._latest, time.time_ns() // 1_000_000
        assert latest
        self._own.change(lambda stored: change(stored or latest)._replace(clock=clock))
        self._folder.flush()
        self._latest = self._own.value

    def _inherited(self) -> DeviceSettings:
        """A folder that was moved, or a computer that was renamed, is a new device too."""
        others = []
        for name in self._folder.names():
            found = file_names.identify(name)
            if found and found.kind is FileKind.SETTINGS:
                others.append(self._folder.others_file(name, OWN_FORMAT, False).read())
        stock = DeviceSettings(Settings(), {})
        return max(filter(None, others), key=lambda each: each.clock, default=stock)
