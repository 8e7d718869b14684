"""Each device keeps its options in its own file, and reads the shared ones in the others' files.

No file has two writers, so a new device that starts before a sync has finished overwrites nothing.
`settings.json` is where the options were kept up to 1.2.0, and where a person may still type one.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from game.store import file_names, settings
from game.store.file_names import SERIES, FileKind
from game.store.files.fields import Fields, whole
from game.store.files.file import File, Format
from game.store.files.folder import Folder
from game.store.files.problems import Cause, DamageError, Faults
from game.store.settings import BOXES_KEYS, Settings

SHARED = "language", "speed", "quick_play", "slips", "sort_dice"
"""The tips seen are shared too. Who is playing, the sound and the screen belong to the device."""
MARKS = "quick_play", "reduced_motion", "same_dice", "tips_seen"
"""Keys that no other program's `settings.json` is likely to have."""

Options = dict[str, Any]


class DeviceSettings(NamedTuple):
    settings: Settings
    taken: Options
    """Each option as this device last saw it in `settings.json`."""
    chosen_at: dict[str, int]
    """The clock at which each shared option was last chosen, on whichever device."""
    clock: int = 0

    def with_options(self, options: Options, clock: int) -> "DeviceSettings":
        chosen_at = dict(self.chosen_at)
        for key in options.keys() & SHARED:
            chosen_at[key] = max(clock, chosen_at.get(key, -1) + 1)
        return self._replace(settings=self.settings._replace(**options), chosen_at=chosen_at)

    def with_tips(self, tips: tuple[str, ...]) -> "DeviceSettings":
        together = tuple(dict.fromkeys([*self.settings.tips_seen, *tips]))
        return self._replace(settings=self.settings._replace(tips_seen=together))

    def after_reading(self, other: "DeviceSettings") -> "DeviceSettings":
        options, chosen_at = {}, dict(self.chosen_at)
        for key, clock in other.chosen_at.items():
            if clock > chosen_at.get(key, -1):
                options[key] = getattr(other.settings, key)
                chosen_at[key] = clock
        merged = self._replace(settings=self.settings._replace(**options), chosen_at=chosen_at)
        return merged.with_tips(other.settings.tips_seen)


def _parse_common(fields: Fields, faults: Faults) -> Options:
    if not fields.keys() <= {"version", *Settings._fields} and fields.keys().isdisjoint(MARKS):
        raise DamageError(Cause.NO_OPTIONS)
    return settings.options_in(fields, faults)


def _dump_options(options: Options) -> Fields:
    fields = settings.dump(Settings(**options))
    return {key: value for key, value in fields.items() if key in options}


def _parse_own(fields: Fields, faults: Faults) -> DeviceSettings:
    taken, chosen_at = fields.get("taken"), fields.get("chosen_at")
    if not isinstance(chosen_at, dict):
        chosen_at = {}
    return DeviceSettings(
        settings=settings.parse(fields, faults),
        taken=settings.options_in(taken, []) if isinstance(taken, dict) else {},
        chosen_at={key: whole(chosen_at, key) for key in SHARED if key in chosen_at},
        clock=whole({"clock": 0, **fields}, "clock"),
    )


def _dump_own(own: DeviceSettings | None) -> Fields:
    assert own, "no options, no file"
    return settings.dump(own.settings) | {
        "taken": _dump_options(own.taken),
        "chosen_at": own.chosen_at,
        "clock": own.clock,
    }


COMMON_FORMAT: Format[Options] = Format(3, {}, _parse_common, _dump_options, marks=MARKS)
OWN_FORMAT: Format[DeviceSettings | None] = Format(1, None, _parse_own, _dump_own)


class SettingsFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._device = folder, folder.backend.device
        self._common = folder.file(file_names.SETTINGS, COMMON_FORMAT)
        self._own = folder.file(file_names.of_device(FileKind.SETTINGS, self._device), OWN_FORMAT)
        self._others: dict[str, File[DeviceSettings | None]] = {}
        self._writers: set[str] = set()
        """The devices that have games or notes in the folder."""
        self._latest: DeviceSettings | None = None

    @property
    def value(self) -> Settings:
        return self._latest.settings if self._latest else self.refresh()

    def refresh(self) -> Settings:
        others = self._read_others()
        common = self._common.read()
        stored = self._own.read()
        own = stored or self._latest or self._first(others, common)
        self._latest = own

        def caught_up(own: DeviceSettings) -> DeviceSettings:
            for other in others:
                own = own.after_reading(other)
            return self._with_typed_options(own, common)

        is_unsaved = stored is None and own.settings != Settings()
        if is_unsaved or caught_up(own) != own:
            self._change_own(caught_up)
        return self._latest.settings

    def change(self, new: Settings) -> None:
        """Only what differs is written, so that another copy's changes stand."""
        old, clock = self.value._asdict(), _now()
        changes = {key: value for key, value in new._asdict().items() if value != old[key]}
        if changes.keys() & BOXES_KEYS:  # They travel together, so the later choice wins whole.
            changes |= {key: getattr(new, key) for key in BOXES_KEYS}
        if changes:
            self._change_own(lambda stored: stored.with_options(changes, clock))

    def _change_own(self, change: Callable[[DeviceSettings], DeviceSettings]) -> None:
        latest, clock = self._latest, _now()
        assert latest
        self._own.change(lambda stored: change(stored or latest)._replace(clock=clock))
        self._folder.flush()
        self._latest = self._own.value

    def _read_others(self) -> list[DeviceSettings]:
        for name in self._folder.names():
            found = file_names.identify(name)
            if found is None:
                continue
            if found.kind in SERIES:
                self._writers.add(found.device)
            is_another = found.kind is FileKind.SETTINGS and found.device != self._device
            if is_another and name not in self._others:
                self._others[name] = self._folder.others_file(name, OWN_FORMAT, tells_damage=False)
        stored = [file.read() for file in self._others.values()]
        return [each for each in stored if each]

    def _first(self, others: list[DeviceSettings], common: Options) -> DeviceSettings:
        """A folder that was moved, or a computer that was renamed, is a new device too."""
        if others and self._device not in self._writers:
            return max(others, key=lambda each: each.clock)
        return DeviceSettings(Settings(**common), taken=common, chosen_at={})

    def _with_typed_options(self, own: DeviceSettings, common: Options) -> DeviceSettings:
        changed = {key: value for key, value in common.items() if own.taken.get(key) != value}
        tips = changed.pop("tips_seen", ())
        if self._others or self._writers - {self._device}:
            # Another device may still run 1.2.0, which writes every option there.
            changed = {key: value for key, value in changed.items() if key in SHARED}
        caught_up = own.with_options(changed, _now()).with_tips(tips)
        return caught_up._replace(taken=own.taken | common)


def _now() -> int:
    return time.time_ns() // 1_000_000
