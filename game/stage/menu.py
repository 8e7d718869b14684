"""The frame of the screens away from the table: a title, a sheet of paper and a row of buttons."""

from functools import cache
from typing import NamedTuple

from game.stage.screen import Screen
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, LEFT, Canvas, Rect, Sprite, furniture, palette
from game.ui.input import Action
from game.ui.targets import Target, button


class MenuLayout(NamedTuple):
    felt: Rect
    title: Rect
    tabs: Rect
    paper: Rect
    sheet: Rect
    """The part of the paper that is written on."""
    back: Rect
    caption: Rect
    """The caption lies between BACK and `action`."""
    action: Rect


@cache
def lay_out(screen: Rect) -> MenuLayout:
    if screen.is_tall:
        top, rest = screen.cut_y(50)
        felt, rail = rest.cut_y(-30)
        title, tabs = top.trimmed(4, 2, 4, 3).grid(1, 2, gap=1)
        paper = felt.trimmed(2, 3, 3, 4)
        sheet = paper.trimmed(5, 5, 5, 6)
        back, rest = rail.trimmed(3, 3, 3, 2).cut_x(44, gap=3)
        caption, action = rest.cut_x(-70, gap=3)
    else:
        top, rest = screen.cut_y(24)
        felt, rail = rest.cut_y(-26)
        title, tabs = top.trimmed(7, 2, 4, 2).cut_x(-174, gap=2)
        paper = felt.trimmed(5, 2, 6, 3)
        sheet = paper.trimmed(6, 4, 6, 5)
        back, rest = rail.trimmed(4, 3, 4, 2).cut_x(60, gap=4)
        caption, action = rest.cut_x(-80, gap=4)
        caption = caption.inset(0, -1)
    return MenuLayout(
        felt=felt,
        title=title,
        tabs=tabs,
        paper=paper,
        sheet=sheet,
        back=back,
        caption=caption,
        action=action,
    )


class Menu(Screen):
    title = ""

    @property
    def layout(self) -> MenuLayout:
        return lay_out(self.stage.box)

    @property
    def is_portrait(self) -> bool:
        return self.stage.box.is_tall

    @property
    def body(self) -> Rect:
        """The sheet, less the room that a footnote takes from it."""
        return self.layout.sheet.trimmed(bottom=22) if self.is_portrait else self.layout.sheet

    @property
    def middle_button_box(self) -> Rect:
        """The place for a third button, which is that of the caption."""
        return self.layout.back._replace(x=self.layout.caption.x, w=self.layout.caption.w)

    def back_button(self) -> Target:
        back = button("back", tr("BACK"), self.layout.back, self.back, Action.BACK)
        return back._replace(sound=Effect.BACK)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        canvas.backdrop(_paint_frame)
        words, box = tr(self.title), self.layout.title
        font = canvas.largest(words, box.w)
        align = CENTRE if self.is_portrait else LEFT
        canvas.text(words, box, palette.GOLD, font, align, palette.INK)

    def draw_footnote(self, canvas: Canvas, text: str) -> None:
        """Draws two lines between the buttons, or on the paper's foot where that is too narrow."""
        if self.is_portrait:
            canvas.paragraph(text, self.layout.sheet.cut_y(-21)[1], palette.BLUE, CENTRE)
        else:
            canvas.panel(Sprite.PLAQUE, self.layout.caption)
            canvas.paragraph(text, self.layout.caption.inset(3, 2), palette.SILVER, CENTRE)


def _paint_frame(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    furniture.felt_between_rails(canvas, at.felt)
    furniture.paper(canvas, at.paper)
