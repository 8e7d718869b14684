"""The options. Each takes effect, and is remembered, the moment it is pressed."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from game.screens import player_edits
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.store.settings import FILTERS, MAX_VOLUME, SPEEDS, Boxes
from game.text import language, spoken
from game.text.language import LANGUAGES, tr, tr_later
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, Canvas, Font, Rect, furniture, palette
from game.ui.engine import can_ask_about_window
from game.ui.input import Device, Input
from game.ui.system import fullscreen
from game.ui.targets import Target, choice


class Choice(NamedTuple):
    id: str
    label: str
    value: object
    about: str = ""
    """Explains the choice in place of what its option says."""


class Option(NamedTuple):
    setting: str
    label: str
    about: str
    choices: tuple[Choice, ...] = ()


class Tab(NamedTuple):
    label: str
    options: tuple[Option, ...]


def _named(values: tuple[str, ...], *labels: str) -> tuple[Choice, ...]:
    return tuple(Choice(value, label, value) for value, label in zip(values, labels, strict=True))


def _either(off: str, on: str) -> tuple[Choice, ...]:
    return Choice("off", off, False), Choice("on", on, True)


OFF_ON = _either(tr_later("OFF"), tr_later("ON"))
TABS = {
    "game": Tab(
        tr_later("GAME"),
        (
            Option(
                "language",
                tr_later("LANGUAGE"),
                tr_later("Until you choose, the system's."),
                tuple(Choice(code, "", code) for code in LANGUAGES),
            ),
            Option(
                "speed",
                tr_later("SPEED"),
                tr_later("How fast dice, pencil and rivals move."),
                _named(SPEEDS, tr_later("NORMAL"), tr_later("FAST"), tr_later("INSTANT")),
            ),
            Option(
                "boxes",
                tr_later("BOXES"),
                tr_later("Hi Roller: show the boxes beside the dice."),
                (
                    Choice("off", tr_later("OFF"), Boxes.OFF),
                    Choice("on", tr_later("ON"), Boxes.ON),
                    Choice(
                        "quick",
                        tr_later("QUICK PLAY"),
                        Boxes.QUICK_PLAY,
                        tr_later("Hi Roller: press a box to score it at any throw."),
                    ),
                ),
            ),
            Option(
                "sort_dice",
                tr_later("SORT DICE"),
                tr_later("The dice lie from low to high."),
                OFF_ON,
            ),
        ),
    ),
    "sound": Tab(
        tr_later("SOUND"),
        (
            Option("music", tr_later("MUSIC"), tr_later("How loud the music plays.")),
            Option("effects", tr_later("EFFECTS"), tr_later("How loud the dice and buttons are.")),
            Option(
                "muted",
                tr_later("SOUND"),
                tr_later("M turns it off and on anywhere."),
                _either(tr_later("ON"), tr_later("OFF")),
            ),
            Option(
                "quiet_when_away",
                tr_later("WHEN AWAY"),
                tr_later("While another window has the focus."),
                _either(tr_later("SOUND"), tr_later("SILENCE")),
            ),
        ),
    ),
    "picture": Tab(
        tr_later("VIEW"),
        (
            Option(
                "look",
                tr_later("LOOK"),
                tr_later("Skins, felts and dice."),
                _named(("choose",), tr_later("CHOOSE")),
            ),
            Option(
                "reduced_motion",
                tr_later("MOTION"),
                tr_later("Reduced: no tumbling, wipes or confetti."),
                _either(tr_later("NORMAL"), tr_later("REDUCED")),
            ),
            Option(
                "filter",
                tr_later("FILTER"),
                tr_later("Sharp pixels, smooth ones, or an old television."),
                _named(FILTERS, tr_later("CRISP"), tr_later("SMOOTH"), tr_later("RETRO")),
            ),
            Option(
                "fullscreen",
                tr_later("SCREEN"),
                tr_later("A window, or the whole screen."),
                _either(tr_later("WINDOW"), tr_later("FULL SCREEN")),
            ),
        ),
    ),
    "data": Tab(
        tr_later("DATA"),
        (
            Option(
                "players",
                tr_later("PLAYERS"),
                tr_later("Each has their own statistics and daily game."),
                _named(("choose",), tr_later("CHOOSE")),
            ),
            Option(
                "profile",
                tr_later("ALL GAMES"),
                tr_later("One file, for another device. Importing deletes nothing."),
                _named(("export", "import"), tr_later("EXPORT"), tr_later("IMPORT")),
            ),
        ),
    ),
}
ROWS, BEVELS = 5, 4


class OptionsScreen(Menu):
    title = tr_later("OPTIONS")

    def __init__(self, stage: Stage, sharing: Sharing) -> None:
        super().__init__(stage)
        self._sharing = sharing
        self._show("game")

    def update(self) -> bool:
        player_edits.ask_who_was_imported(self.stage)
        return False

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._last_pressed = ""

    def _rows(self) -> list[tuple[Option, Rect, Rect]]:
        """Each option with the places of its label and its buttons."""
        works = {"fullscreen": fullscreen.is_possible(), "quiet_when_away": can_ask_about_window()}
        options = [each for each in TABS[self._tab].options if works.get(each.setting, True)]
        rows = []
        for option, row in zip(options, self.body.grid(1, ROWS), strict=False):
            if self.is_portrait:
                label, buttons = row.cut_y(42)[0].cut_y(15)
            else:
                label, buttons = row.inset(3, 2).cut_x(94)
            rows.append((option, label, buttons))
        return rows

    def _value(self, setting: str) -> Any:
        """An option's present value, which a flag or a key may have made other than saved."""
        stage = self.stage
        now = {
            "muted": stage.options.muted,
            "fullscreen": stage.options.is_fullscreen,
            "language": language.in_use(),
        }
        return now.get(setting, getattr(self.profile.settings, setting, None))

    def _set(self, setting: str, value: Any) -> None:
        stage = self.stage
        self._last_pressed = setting
        match setting:
            case "muted":
                stage.options.set_muted(value)
            case "boxes":
                stage.profile.change_settings(self.profile.settings.with_boxes(value))
            case "players":
                stage.report(events.PlayersAsked())
            case "look":
                stage.report(events.LooksAsked())
            case "profile" if value == "export":
                self._sharing.export()
            case "profile":
                self._sharing.ask_for_a_file()
            case _:
                stage.profile.change_settings(self.profile.settings._replace(**{setting: value}))
        if setting == "fullscreen":
            fullscreen.turn(value)
            stage.options.follow_window()
        elif setting == "language":  # A flag may have chosen another than the one that is saved.
            language.use(value)
        stage.options.apply()
        stage.audio.play(Effect.PRESS)  # After the change, so that it is at the new volume.

    def handle(self, frame: Input) -> bool:
        """A press on an option's name explains the option, and changes nothing."""
        for option, label, _ in self._rows():
            if frame.clicked and label.holds(frame.pointer):
                self._last_pressed = option.setting
                self.stage.audio.play(Effect.SELECT)
                return True
        return False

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
        now = self._value(option.setting)
        boxes, labels = self._fitted(option.choices, box)
        for each, label, place in zip(option.choices, labels, boxes, strict=True):
            press = partial(self._set, option.setting, each.value)
            target = choice(each.id, label, place, press, each.value == now)
            yield target._replace(spoken=_name(each))

    def _fitted(self, choices: tuple[Choice, ...], box: Rect) -> tuple[list[Rect], list[str]]:
        """The choices' places and labels. Languages go by their codes if their names do not fit."""
        names = [_name(each) for each in choices]
        needs = [self.stage.canvas.lettering.width(name) + BEVELS for name in names]
        equal = box.grid(len(choices), gap=2)
        if max(needs) <= equal[0].w:
            return equal, names
        by_need = box.share(needs, gap=1)
        if by_need[0].w >= needs[0] + 2:
            return by_need, names
        return equal, [each.id.upper() for each in choices]

    def _steps(self, option: Option, box: Rect) -> Iterator[Target]:
        volume = self._value(option.setting)
        down = partial(self._set, option.setting, max(volume - 1, 0))
        up = partial(self._set, option.setting, min(volume + 1, MAX_VOLUME))
        yield Target("down", tr("Quieter"), box.cut_x(28)[0], down, label="−")
        yield Target("up", tr("Louder"), box.cut_x(-28)[1], up, label="+")

    def _spoken(self, option: Option) -> str:
        now = self._value(option.setting)
        if not option.choices:
            return spoken.row(tr(option.label), now)
        chosen = [_name(each) for each in option.choices if each.value == now]
        return spoken.row(tr(option.label), *chosen)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        about = tr("Changes are saved at once.")
        if self.stage.devices.in_use is Device.TOUCH:
            about = spoken.sentences(about, tr("Press a name to see what it does."))
        in_hand = lit.partition(":")[0] if lit and ":" in lit else self._last_pressed
        for option, label, box in self._rows():
            with canvas.spoken_as(self._spoken(option)):
                canvas.text(tr(option.label), label, palette.INK, Font.BOLD, LEFT)
                if not option.choices:
                    _draw_volume(canvas, self._value(option.setting), box)
            if option.setting == in_hand:
                about = self._about(option, lit)
        self.draw_footnote(canvas, about)

    def _about(self, option: Option, lit: str | None) -> str:
        """Explains the choice that is lit, or else the one in force."""
        now = self._value(option.setting)
        in_hand = [each for each in option.choices if lit == f"{option.setting}:{each.id}"]
        in_hand += [each for each in option.choices if each.value == now]
        if in_hand and in_hand[0].about:
            return tr(in_hand[0].about)
        return tr(option.about)


def _name(choice: Choice) -> str:
    return tr(choice.label) if choice.label else language.own_name(choice.id)


def _draw_volume(canvas: Canvas, volume: int, box: Rect) -> None:
    meter, figure = box.inset(33).cut_x(-16)
    furniture.meter(canvas, meter.centred(meter.w, 8), volume / MAX_VOLUME)
    canvas.text(str(volume), figure.moved(2), palette.INK)
