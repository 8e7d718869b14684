"""A name, typed on the keyboard or picked letter by letter."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.screens.page import Page
from game.store.names import MAX_NAME
from game.ui import palette
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import Action, Input
from game.ui.sounds import Effect
from game.ui.targets import Target, button, choice

if TYPE_CHECKING:
    from game.screens.flow import Flow

KEYBOARDS = {
    "ABC": "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'.!",
    "abc": "abcdefghijklmnopqrstuvwxyz0123456789-'.!",
    "ÀÉÖ": "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØŒŠÙÚÛÜÝŸŽÞß&?+#*",
    "àéö": "àáâãäåæçèéêëìíîïðñòóôõöøœšùúûüýÿžþß&?+#*",
}


class NameEntryScreen(Page):
    title = "YOUR NAME"
    takes_text = True

    def __init__(self, flow: "Flow", name: str, on_done: Callable[[str], None]) -> None:
        super().__init__(flow)
        self.name = name
        self._on_done = on_done
        self._keyboard = "ABC"
        self._is_untouched = True
        """Until then the old name is highlighted, and the first letter replaces it."""

    def _parts(self) -> tuple[Rect, list[Rect], list[Rect]]:
        """The field, the letters, and the two keys below them."""
        field, rest = self.layout.sheet.cut_y(38 if self.is_portrait else 28)
        letters, wide_keys = rest.cut_y(-28 if self.is_portrait else -21)
        across, down = (5, 8) if self.is_portrait else (10, 4)
        keys = letters.inset(3, 1).grid(across, down, gap=2)
        return field.centred(130, 20), keys, wide_keys.inset(3, 1).grid(2, gap=2)

    def first_choice(self) -> Hashable:
        return "DONE" if self.name.strip() else ("key", 0)

    def targets(self) -> list[Target]:
        _, keys, (space, erase) = self._parts()
        tabs = self.layout.tabs.grid(len(KEYBOARDS), gap=2)
        done = self._finish if self.name.strip() else None
        return [
            button("DONE", self.layout.action, done, skin=Sprite.RED_BUTTON),
            self.back_button(),
            *(
                choice(label, box, partial(self._switch, label), label == self._keyboard)
                for label, box in zip(KEYBOARDS, tabs, strict=True)
            ),
            *(
                Target(("key", index), box, partial(self._type, letter), label=letter, sound=None)
                for index, (letter, box) in enumerate(
                    zip(KEYBOARDS[self._keyboard], keys, strict=True)
                )
            ),
            Target("SPACE", space, partial(self._type, " "), label="SPACE", sound=None),
            Target("ERASE", erase, self._erase, Action.DELETE, "← ERASE", sound=Effect.BACK),
        ]

    def handle(self, frame: Input) -> bool:
        for letter in filter(str.isprintable, frame.typed):
            self._type(letter)
            self.focus = None
        return False

    def _switch(self, keyboard: str) -> None:
        self._keyboard = keyboard

    def _type(self, letter: str) -> None:
        if self._is_untouched:
            self.name, self._is_untouched = "", False
        has_room = len(self.name) < MAX_NAME
        self.stage.audio.play(Effect.SELECT if has_room else Effect.REFUSE)
        if has_room:
            self.name = (self.name + letter).lstrip()

    def _erase(self) -> None:
        self.name, self._is_untouched = self.name[:-1], False

    def _finish(self) -> None:
        self.stage.close()
        self._on_done(self.name.strip())

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        field, _, _ = self._parts()
        canvas.panel(Sprite.PLAQUE, field, 1)
        line = field.inset(8)
        shown = canvas.shortened(self.name, line.w - 6, Font.BOLD)
        words = line.centred(max(canvas.lettering.width(shown, Font.BOLD), 0), 12)
        if self._is_untouched:
            canvas.panel(Sprite.HEADING, words.inset(-3), 1)
        canvas.text(shown, words, palette.WHITE, Font.BOLD)
        if not self._is_untouched and len(self.name) < MAX_NAME:
            canvas.text("_", Rect(words.right + 1, words.y, 8, words.h), palette.GOLD, Font.BOLD)
        if not self.is_portrait:
            self.draw_footnote(canvas, f"Type or pick up to {MAX_NAME} letters.")
