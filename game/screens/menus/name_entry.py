"""A name, typed on the keyboard or picked letter by letter."""

import unicodedata
from collections.abc import Callable
from functools import partial

from game.records.names import MAX_NAME
from game.stage import events
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text.language import tr, tr_later
from game.text.people import shown
from game.ui.art.atlas import LETTERS
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Font, Rect, Sprite, palette
from game.ui.input import Action, Input
from game.ui.spelling import plain_form, spelled
from game.ui.targets import Target, button, choice

KEYBOARDS = {
    "ABC": "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'.!",
    "abc": "abcdefghijklmnopqrstuvwxyz0123456789-'.!",
    "ÀÉÖ": "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØŒŠÙÚÛÜÝŸŽÞß&?+#*",
    "àéö": "àáâãäåæçèéêëìíîïðñòóôõöøœšùúûüýÿžþß&?+#*",
}


class NameEntryScreen(Menu):
    takes_text = True

    def __init__(
        self, stage: Stage, name: str, on_done: Callable[[str], None], is_own: bool
    ) -> None:
        super().__init__(stage)
        self.title = tr_later("YOUR NAME") if is_own else tr_later("WHAT NAME?")
        self.name = shown(name)
        self._old_name = name
        self._on_done = on_done
        self._keyboard = "ABC"
        self._is_untouched = True
        """While it is, the old name is highlighted, and the first letter replaces it."""

    def _parts(self) -> tuple[Rect, list[Rect], list[Rect]]:
        """The places of the wall with the name plate, the letters, and the two keys below them."""
        sheet = self.layout.sheet
        wall, rest = sheet.cut_y(sheet.h // 3 if self.is_portrait else 31)
        letters, wide_keys = rest.cut_y(-28 if self.is_portrait else -21)
        across, down = (8, 5) if self.is_portrait else (10, 4)
        keys = letters.inset(3, 1).grid(across, down, gap=2)
        return wall.trimmed(3, 3, 3, 2), keys, wide_keys.inset(3, 1).grid(2, gap=2)

    def first_choice(self) -> str | None:
        return "done" if self.name.strip() else "key-0"

    def targets(self) -> list[Target]:
        _, keys, (space_box, erase_box) = self._parts()
        done = self._finish if self.name.strip() else None
        targets = [
            button("done", tr("DONE"), self.layout.action, done, skin=Sprite.RED_BUTTON),
            self.back_button(),
        ]
        tabs = self.layout.tabs.grid(len(KEYBOARDS), gap=2)
        for index, (label, box) in enumerate(zip(KEYBOARDS, tabs, strict=True)):
            switch = partial(self._switch, label)
            targets.append(choice(f"keyboard-{index}", label, box, switch, label == self._keyboard))
        for index, (letter, box) in enumerate(zip(KEYBOARDS[self._keyboard], keys, strict=True)):
            key = button(f"key-{index}", letter, box, partial(self._type, letter))
            targets.append(key._replace(sound=None))
        space = button("space", tr("SPACE"), space_box, partial(self._type, " "))
        erase = button("erase", tr("← ERASE"), erase_box, self._erase, Action.DELETE)
        return [*targets, space._replace(sound=None), erase._replace(sound=Effect.BACK)]

    def handle(self, frame: Input) -> bool:
        for letter in filter(str.isprintable, frame.typed):
            self._type(letter)
            self.focus = None
        return False

    def _switch(self, keyboard: str) -> None:
        self._keyboard = keyboard

    def _type(self, letter: str) -> None:
        so_far = "" if self._is_untouched else self.name
        name = unicodedata.normalize("NFC", so_far + letter).lstrip()
        if plain_form(letter, LETTERS) is None or (name and not spelled(name, LETTERS)):
            self.refuse(tr("The game can only draw Latin letters, digits and a few signs."))
        elif len(name) > MAX_NAME:
            self.refuse(tr("A name has at most {most} letters.", most=MAX_NAME))
        else:
            self.name = name
            self._is_untouched = False
            self.stage.audio.play(Effect.SELECT)

    def _erase(self) -> None:
        self.name = self.name[:-1]
        self._is_untouched = False

    def _finish(self) -> None:
        self.stage.report(events.Closed())
        self._on_done(self._old_name if self._is_untouched else self.name.strip())

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        wall, _, _ = self._parts()
        canvas.tile(Sprite.WALLPAPER, wall)
        if self.is_portrait:
            chair, field = wall.centred(130, 62).cut_y(-20)
            canvas.icon(Sprite.CHAIR, chair.moved(y=2))
            canvas.icon(Sprite.SEATED_PERSON, chair.moved(y=3))
        else:
            field = wall.centred(130, 20)
            canvas.icon(Sprite.PERSON, field.moved(-28).cut_x(24)[0])
        canvas.panel(Sprite.PLAQUE, field, BRIGHT_PLAQUE)
        canvas.sprite(Sprite.PENCIL, field.right + 3, field.y + 2)
        line = field.inset(8)
        text = canvas.shortened(self.name, line.w - 6, Font.BOLD)
        words = line.centred(max(canvas.lettering.width(text, Font.BOLD), 0), 12)
        if self._is_untouched:
            canvas.panel(Sprite.HEADING, words.inset(-3), 1)
        canvas.text(text, words, palette.WHITE, Font.BOLD)
        if not self._is_untouched and len(self.name) < MAX_NAME:
            cursor = Rect(words.right + 1, words.y, 8, words.h)
            with canvas.spoken_as():
                canvas.text("_", cursor, palette.GOLD, Font.BOLD)
        if not self.is_portrait:
            self.draw_footnote(canvas, tr("Type or pick up to {most} letters.", most=MAX_NAME))
