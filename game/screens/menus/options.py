"""The options. Each takes effect, and is remembered, the moment it is pressed."""

from functools import partial
from typing import Any, NamedTuple

from game.stage.menu import Menu
from game.store.settings import FILTERS, MAX_VOLUME, SPEEDS
from game.text.language import later, tr
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.sounds import Effect
from game.ui.canvas import LEFT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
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
    """None for a volume."""


OFF_ON = Choice("off", later("OFF"), False), Choice("on", later("ON"), True)


def _named(values: tuple[str, ...], *labels: str) -> tuple[Choice, ...]:
    return tuple(Choice(value, label, value) for value, label in zip(values, labels, strict=True))


OPTIONS = (
    Option("music", later("MUSIC"), later("How loud the music plays.")),
    Option("effects", later("EFFECTS"), later("How loud the dice and buttons are.")),
    Option(
        "muted",
        later("SOUND"),
        later("M turns it off and on anywhere."),
        (Choice("off", later("ON"), False), Choice("on", later("OFF"), True)),
    ),
    Option(
        "speed",
        later("SPEED"),
        later("How fast dice, pencil and rivals move."),
        _named(SPEEDS, later("NORMAL"), later("FAST"), later("INSTANT")),
    ),
    Option(
        "reduced_motion",
        later("MOTION"),
        later("Reduced: no tumbling, wipes or confetti."),
        (Choice("off", later("FULL"), False), Choice("on", later("REDUCED"), True)),
    ),
    Option(
        "fullscreen",
        later("SCREEN"),
        later("A window, or the whole screen."),
        (Choice("off", later("WINDOW"), False), Choice("on", later("FULL"), True)),
    ),
    Option(
        "filter",
        later("FILTER"),
        later("Sharp pixels, smooth ones, or an old television."),
        _named(FILTERS, later("CRISP"), later("SMOOTH"), later("RETRO")),
    ),
    Option(
        "quick_play",
        later("QUICK PLAY"),
        later("Hi Roller: keep all five dice and go straight to the pad."),
        OFF_ON,
    ),
)


class OptionsScreen(Menu):
    title = later("OPTIONS")
    has_tabs = False

    def _rows(self) -> list[tuple[Option, Rect, Rect]]:
        """Each option with the places of its label and its buttons."""
        return [
            (option, *(row.cut_y(11) if self.is_portrait else row.inset(3).cut_x(94)))
            for option, row in zip(OPTIONS, self.body.grid(1, len(OPTIONS), gap=1), strict=True)
        ]

    def _value(self, option: Option) -> Any:
        is_mute = option.setting == "muted"
        return self.stage.muted if is_mute else getattr(self.profile.settings, option.setting)

    def _set(self, option: Option, value: Any) -> None:
        if option.setting == "muted":
            self.stage.set_muted(value)
        else:
            self.stage.change_settings(self.profile.settings._replace(**{option.setting: value}))
        # After the change, so that it is heard at the new volume.
        self.stage.audio.play(Effect.PRESS)

    def targets(self) -> list[Target]:
        targets = [self.back_button()]
        for option, _, box in self._rows():
            buttons = self._choices(option, box) if option.choices else self._steps(option, box)
            targets += [
                each._replace(id=f"{option.setting}:{each.id}", sound=None) for each in buttons
            ]
        return targets

    def _choices(self, option: Option, box: Rect) -> list[Target]:
        choices = option.choices
        return [
            choice(
                name,
                tr(label),
                part,
                partial(self._set, option, value),
                value == self._value(option),
            )
            for (name, label, value), part in zip(
                choices, box.grid(len(choices), gap=2), strict=True
            )
        ]

    def _steps(self, option: Option, box: Rect) -> list[Target]:
        volume = self._value(option)
        steps = (
            ("down", tr("Quieter"), "−", box.cut_x(28)[0], max(volume - 1, 0)),
            ("up", tr("Louder"), "+", box.cut_x(-28)[1], min(volume + 1, MAX_VOLUME)),
        )
        return [
            Target(name, spoken, part, partial(self._set, option, value), label=sign)
            for name, spoken, sign, part, value in steps
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        about = tr("Changes are saved at once.")
        for option, label, box in self._rows():
            canvas.text(tr(option.label), label, palette.INK, Font.BOLD, LEFT)
            if not option.choices:
                meter, figure = box.inset(33).cut_x(-16)
                furniture.meter(canvas, meter.centred(meter.w, 8), self._value(option) / MAX_VOLUME)
                canvas.text(str(self._value(option)), figure.moved(2), palette.INK)
            if (self.focus or "").startswith(f"{option.setting}:"):
                about = tr(option.about)
        self.draw_footnote(canvas, about)
