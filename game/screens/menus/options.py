"""The options. Each takes effect, and is remembered, the moment it is pressed."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from game.screens import moving_house
from game.stage.events import Event
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.store.settings import FILTERS, MAX_VOLUME, SPEEDS
from game.text import language, spoken
from game.text.language import LANGUAGES, later, tr
from game.ui.art import palette
from game.ui.art.sounds import Effect
from game.ui.canvas import LEFT, Canvas
from game.ui.engine import can_ask_about_window
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.system import fullscreen
from game.ui.targets import Target, choice


class Choice(NamedTuple):
    id: str
    label: str
    value: object


class Option(NamedTuple):
    """Its words are marked with `later`."""

    setting: str
    label: str
    about: str
    choices: tuple[Choice, ...] = ()
    """A volume has none."""


class Tab(NamedTuple):
    label: str
    options: tuple[Option, ...]


def _named(values: tuple[str, ...], *labels: str) -> tuple[Choice, ...]:
    return tuple(Choice(value, label, value) for value, label in zip(values, labels, strict=True))


def _either(off: str, on: str) -> tuple[Choice, ...]:
    return Choice("off", off, False), Choice("on", on, True)


OFF_ON = _either(later("OFF"), later("ON"))
TABS = {
    "game": Tab(
        later("GAME"),
        (
            Option(
                "language",
                later("LANGUAGE"),
                later("Until you choose, the system's."),
                tuple(Choice(code, "", code) for code in LANGUAGES),
            ),
            Option(
                "speed",
                later("SPEED"),
                later("How fast dice, pencil and rivals move."),
                _named(SPEEDS, later("NORMAL"), later("FAST"), later("INSTANT")),
            ),
            Option("slips", later("SLIPS"), later("Hi Roller: the pad beside the dice."), OFF_ON),
            Option(
                "quick_play",
                later("QUICK PLAY"),
                later("Hi Roller: press a box on the slips to score it at any throw."),
                OFF_ON,
            ),
            Option(
                "sort_dice", later("SORT DICE"), later("The dice lie from low to high."), OFF_ON
            ),
        ),
    ),
    "sound": Tab(
        later("SOUND"),
        (
            Option("music", later("MUSIC"), later("How loud the music plays.")),
            Option("effects", later("EFFECTS"), later("How loud the dice and buttons are.")),
            Option(
                "muted",
                later("SOUND"),
                later("M turns it off and on anywhere."),
                _either(later("ON"), later("OFF")),
            ),
            Option(
                "quiet_when_away",
                later("WHEN AWAY"),
                later("While another window has the focus."),
                _either(later("SOUND"), later("SILENCE")),
            ),
        ),
    ),
    "picture": Tab(
        later("VIEW"),
        (
            Option(
                "look",
                later("LOOK"),
                later("Skins, felts and dice."),
                _named(("choose",), later("CHOOSE")),
            ),
            Option(
                "reduced_motion",
                later("MOTION"),
                later("Reduced: no tumbling, wipes or confetti."),
                _either(later("NORMAL"), later("REDUCED")),
            ),
            Option(
                "filter",
                later("FILTER"),
                later("Sharp pixels, smooth ones, or an old television."),
                _named(FILTERS, later("CRISP"), later("SMOOTH"), later("RETRO")),
            ),
            Option(
                "fullscreen",
                later("SCREEN"),
                later("A window, or the whole screen."),
                _either(later("WINDOW"), later("FULL SCREEN")),
            ),
        ),
    ),
    "data": Tab(
        later("DATA"),
        (
            Option(
                "players",
                later("PLAYERS"),
                later("Each has their own statistics and daily game."),
                _named(("choose",), later("CHOOSE")),
            ),
            Option(
                "profile",
                later("ALL GAMES"),
                later("One file, for another device. Importing deletes nothing."),
                _named(("export", "import"), later("EXPORT"), later("IMPORT")),
            ),
        ),
    ),
}
ROWS, BEVELS = 5, 4


class OptionsScreen(Menu):
    title = later("OPTIONS")

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._show("game")

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._last_set = ""

    def _rows(self) -> list[tuple[Option, Rect, Rect]]:
        """Each option with the places of its label and its buttons."""
        works = {"fullscreen": fullscreen.is_possible(), "quiet_when_away": can_ask_about_window()}
        options = [each for each in TABS[self._tab].options if works.get(each.setting, True)]
        rows = []
        for option, row in zip(options, self.body.grid(1, ROWS), strict=False):
            if self.is_portrait:
                rows.append((option, *row.cut_y(42)[0].cut_y(15)))
            else:
                rows.append((option, *row.inset(3, 2).cut_x(94)))
        return rows

    def _value(self, setting: str) -> Any:
        """As it is now, which a flag or a key may have made other than what is saved."""
        stage = self.stage
        now = {
            "muted": stage.muted,
            "fullscreen": stage.is_fullscreen,
            "language": language.in_use(),
            "slips": self.profile.settings.shows_slips,
        }
        return now.get(setting, getattr(self.profile.settings, setting, None))

    def _set(self, setting: str, value: Any) -> None:
        stage, self._last_set = self.stage, setting
        match setting:
            case "muted":
                stage.set_muted(value)
            case "fullscreen":
                stage.set_fullscreen(value)
            case "language":
                stage.use_language(value)
            case "slips" if not value:
                stage.change_settings(self.profile.settings._replace(slips=False, quick_play=False))
            case "players":
                stage.report(Event.PLAYERS, next(iter(stage.modes.values())))
            case "look":
                stage.report(Event.LOOKS, next(iter(stage.modes.values())))
            case "profile" if value == "export":
                moving_house.export(stage)
            case "profile":
                moving_house.ask_for_a_file(stage)
            case _:
                stage.change_settings(self.profile.settings._replace(**{setting: value}))
        stage.audio.play(Effect.PRESS)  # After the change, so that it is at the new volume.

    def targets(self) -> list[Target]:
        targets = [self.back_button()]
        labels = [tr(tab.label) for tab in TABS.values()]
        boxes = self.stage.canvas.row(self.layout.tabs, labels, gap=2)
        for name, label, box in zip(TABS, labels, boxes, strict=True):
            targets.append(choice(name, label, box, partial(self._show, name), name == self._tab))
        for option, _, box in self._rows():
            buttons = self._choices(option, box) if option.choices else self._steps(option, box)
            targets += [
                each._replace(
                    id=f"{option.setting}:{each.id}",
                    sound=None,
                    costly=option.setting in ("fullscreen", "profile"),
                    spoken=f"{tr(option.label)}, {each.spoken}",
                )
                for each in buttons
            ]
        return targets

    def _choices(self, option: Option, box: Rect) -> Iterator[Target]:
        now, measure = self._value(option.setting), self.stage.canvas.lettering.width
        names = list(map(_name, option.choices))
        parts, labels = box.grid(len(names), gap=2), names
        if any(measure(name) + BEVELS > parts[0].w for name in names):
            parts = box.share([measure(name) + BEVELS for name in names], gap=1)
            if parts[0].w < measure(names[0]) + BEVELS:  # So many languages go by their codes.
                parts, labels = (
                    box.grid(len(names), gap=1),
                    [each.id.upper() for each in option.choices],
                )
        for (name, _, value), words, label, part in zip(
            option.choices, names, labels, parts, strict=True
        ):
            press = partial(self._set, option.setting, value)
            yield choice(name, label, part, press, value == now)._replace(spoken=words)

    def _steps(self, option: Option, box: Rect) -> Iterator[Target]:
        volume, set_to = self._value(option.setting), partial(self._set, option.setting)
        down, up = partial(set_to, max(volume - 1, 0)), partial(set_to, min(volume + 1, MAX_VOLUME))
        yield Target("down", tr("Quieter"), box.cut_x(28)[0], down, label="−")
        yield Target("up", tr("Louder"), box.cut_x(-28)[1], up, label="+")

    def _spoken(self, option: Option) -> str:
        now = self._value(option.setting)
        chosen = [_name(each) for each in option.choices if each.value == now]
        return spoken.row(tr(option.label), *(chosen if option.choices else [now]))

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        about = tr("Changes are saved at once.")
        in_hand = lit.partition(":")[0] if lit and ":" in lit else self._last_set
        for option, label, box in self._rows():
            with canvas.spoken_as(self._spoken(option)):
                canvas.text(tr(option.label), label, palette.INK, Font.BOLD, LEFT)
                if not option.choices:
                    _draw_volume(canvas, self._value(option.setting), box)
            if option.setting == in_hand:
                about = tr(option.about)
        self.draw_footnote(canvas, about)


def _name(choice: Choice) -> str:
    return tr(choice.label) if choice.label else language.own_name(choice.id)


def _draw_volume(canvas: Canvas, volume: int, box: Rect) -> None:
    meter, figure = box.inset(33).cut_x(-16)
    furniture.meter(canvas, meter.centred(meter.w, 8), volume / MAX_VOLUME)
    canvas.text(str(volume), figure.moved(2), palette.INK)
