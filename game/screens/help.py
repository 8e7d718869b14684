"""Illustrated help for both modes, a page at a time."""

from collections.abc import Hashable
from functools import partial

from game.rules.ruleset import RuleSet
from game.screens.help_pages import PAGES, Control, Example, Note
from game.screens.page import ModePage
from game.ui import dice_view, furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target


class HelpScreen(ModePage):
    title = "HOW TO PLAY"

    def show(self, rules: RuleSet) -> None:
        super().show(rules)
        self.page = 0

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % len(PAGES[self.rules])

    def targets(self) -> list[Target]:
        earlier, later = self.layout.action.grid(2, gap=3)
        return [
            Target("NEXT", later, partial(self._turn, 1), label="▶", skin=Sprite.RED_BUTTON),
            Target("PREVIOUS", earlier, partial(self._turn, -1), label="◀"),
            self.back_button(),
            *self.tabs(),
        ]

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        pages = PAGES[self.rules]
        page = pages[self.page]
        heading, body = self.layout.sheet.inset(2).cut_y(13)
        canvas.text(page.heading, heading, palette.RED, Font.BOLD, LEFT)
        canvas.text(f"{self.page + 1}/{len(pages)}", heading, palette.BLUE, align=RIGHT)
        dots = self.layout.caption.centred(11 * len(pages), 14)
        canvas.panel(Sprite.PLAQUE, dots.inset(-3))
        for index, box in enumerate(dots.grid(len(pages))):
            canvas.icon(Sprite.BULB, box, int(index == self.page))
        for row, box in zip(page.rows, body.grid(1, len(page.rows)), strict=True):
            furniture.rule(canvas, box.row(-1))
            if isinstance(row, Note):
                _draw_note(canvas, row, box)
            elif isinstance(row, Example):
                self._draw_example(canvas, row, box.cut_y(-1)[0])
            elif isinstance(row, Control):
                _draw_control(canvas, row, box.cut_y(-1)[0])

    def _draw_example(self, canvas: Canvas, example: Example, box: Rect) -> None:
        if self.is_portrait:
            above, below = box.centred(box.w, 22).grid(1, 2)
            (name, points), (needs, faces) = above.cut_x(-30), below.cut_x(-49)
        else:
            name, rest = box.cut_x(92)
            needs, rest = rest.cut_x(-76)
            faces, points = rest.cut_x(54)
        worth = self.rules.points(example.box, example.dice)
        canvas.text(self.rules.box[example.box].name, name, palette.INK, align=LEFT)
        canvas.text(example.needs, needs, palette.BLUE, align=LEFT)
        dice_view.draw_row(canvas, Sprite.TINY_DIE, faces.x, faces.centre[1] - 4, example.dice)
        canvas.text(str(worth), points, palette.RED, Font.BOLD, RIGHT)


def _draw_note(canvas: Canvas, note: Note, box: Rect) -> None:
    picture, words = box.cut_x(52)
    picture = picture.cut_x(46)[0]
    cells = picture.centred(38, 12 * len(note.picture)).grid(1, len(note.picture))
    for part, cell in zip(note.picture, cells, strict=True):
        if isinstance(part, str):
            canvas.panel(Sprite.WHITE_CELL, cell._replace(h=cell.h + 1))
            canvas.text(part, cell.moved(y=1), palette.FELT)
        else:
            sprite, frame, x, y = part
            # Props bring the shadow that they cast on felt.
            canvas.image.pal(palette.DEEP_FELT, palette.SILVER)
            canvas.icon(sprite, picture.moved(x, y), frame)
            canvas.image.pal()
    canvas.paragraph(note.text, words, palette.INK)


def _draw_control(canvas: Canvas, control: Control, box: Rect) -> None:
    does, key, gamepad = box.grid(3)
    canvas.text(control.does, does, palette.INK, align=LEFT)
    canvas.panel(Sprite.KEYCAP, key.centred(48, min(box.h + 1, 16)))
    canvas.text(control.key, key, palette.INK)
    canvas.text(control.gamepad, gamepad, palette.BLUE, Font.BOLD)
