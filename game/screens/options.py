"""The options. Each takes effect, and is remembered, the moment it is pressed."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from game.screens.page import Page
from game.store.settings import FILTERS, MAX_VOLUME, SPEEDS
from game.ui import furniture, palette
from game.ui.canvas import LEFT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.sounds import Effect
from game.ui.targets import Target, choice


class Option(NamedTuple):
    setting: str
    label: str
    about: str
    choices: dict[str, Any] | None = None
    """None for a volume."""


def _named(values: tuple[str, ...]) -> dict[str, Any]:
    return {value.upper(): value for value in values}


OPTIONS = (
    Option("music", "MUSIC", "How loud the music plays."),
    Option("effects", "EFFECTS", "How loud the dice and buttons are."),
    Option("muted", "SOUND", "M turns it off and on anywhere.", {"ON": False, "OFF": True}),
    Option("speed", "SPEED", "How fast dice, pencil and rivals move.", _named(SPEEDS)),
    Option(
        "reduced_motion",
        "MOTION",
        "Reduced: no tumbling, wipes or confetti.",
        {"FULL": False, "REDUCED": True},
    ),
    Option(
        "fullscreen", "SCREEN", "A window, or the whole screen.", {"WINDOW": False, "FULL": True}
    ),
    Option("filter", "FILTER", "Sharp pixels, smooth ones, or an old television.", _named(FILTERS)),
    Option(
        "quick_play",
        "QUICK PLAY",
        "Hi Roller: keep all five dice and go straight to the pad.",
        {"OFF": False, "ON": True},
    ),
)


class OptionsScreen(Page):
    title = "OPTIONS"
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
            targets += [each._replace(id=(option.label, each.id), sound=None) for each in buttons]
        return targets

    def _choices(self, option: Option, box: Rect) -> list[Target]:
        choices = option.choices or {}
        return [
            choice(label, part, partial(self._set, option, value), value == self._value(option))
            for (label, value), part in zip(
                choices.items(), box.grid(len(choices), gap=2), strict=True
            )
        ]

    def _steps(self, option: Option, box: Rect) -> list[Target]:
        volume = self._value(option)
        steps = (
            ("−", box.cut_x(28)[0], max(volume - 1, 0)),
            ("+", box.cut_x(-28)[1], min(volume + 1, MAX_VOLUME)),
        )
        return [
            Target(sign, part, partial(self._set, option, value), label=sign)
            for sign, part, value in steps
        ]

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        about = "Changes are saved at once."
        for option, label, box in self._rows():
            canvas.text(option.label, label, palette.INK, Font.BOLD, LEFT)
            if not option.choices:
                meter, figure = box.inset(33).cut_x(-16)
                furniture.meter(canvas, meter.centred(meter.w, 8), self._value(option) / MAX_VOLUME)
                canvas.text(str(self._value(option)), figure.moved(2), palette.INK)
            if isinstance(self.focus, tuple) and self.focus[0] == option.label:
                about = option.about
        self.draw_footnote(canvas, about)
