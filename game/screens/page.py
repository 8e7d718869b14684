"""The frame of the screens away from the table: a title, a sheet of paper and a row of buttons."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.screens.screen import Screen
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect, Shape
from game.ui.input import Action
from game.ui.sounds import Effect
from game.ui.targets import Target, choice

if TYPE_CHECKING:
    from game.screens.flow import Flow


class Layout(NamedTuple):
    felt: tuple[int, int]
    title: Rect
    tabs: Rect
    paper: Rect
    sheet: Rect
    """The part of the paper that is written on."""
    back: Rect
    caption: Rect
    """Between BACK and `action`."""
    action: Rect


LAYOUTS = {
    Shape.LANDSCAPE: Layout(
        felt=(24, 174),
        title=Rect(7, 1, 165, 22),
        tabs=Rect(174, 2, 142, 20),
        paper=Rect(5, 26, 309, 145),
        sheet=Rect(11, 30, 297, 136),
        back=Rect(4, 177, 60, 21),
        caption=Rect(68, 176, 164, 23),
        action=Rect(236, 177, 80, 21),
    ),
    Shape.PORTRAIT: Layout(
        felt=(50, 330),
        title=Rect(4, 2, 192, 22),
        tabs=Rect(4, 25, 192, 22),
        paper=Rect(2, 53, 195, 273),
        sheet=Rect(7, 58, 185, 262),
        back=Rect(3, 333, 44, 25),
        caption=Rect(50, 333, 74, 25),
        action=Rect(127, 333, 70, 25),
    ),
}


class Page(Screen):
    title = ""
    has_tabs = True

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.shape]

    @property
    def is_portrait(self) -> bool:
        return self.stage.shape is Shape.PORTRAIT

    @property
    def body(self) -> Rect:
        """The sheet, less the room that a footnote takes from it."""
        return self.layout.sheet.cut_y(-22)[0] if self.is_portrait else self.layout.sheet

    def back_button(self) -> Target:
        return Target("BACK", self.layout.back, self.back, Action.BACK, "BACK", sound=Effect.BACK)

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        canvas.backdrop(_paint_page)
        align = CENTRE if self.is_portrait else LEFT
        title = self.layout.title
        if self.is_portrait and not self.has_tabs:
            title = title.moved(y=title.h // 2)
        canvas.text(self.title, title, palette.GOLD, Font.LARGE, align, palette.INK)

    def draw_footnote(self, canvas: Canvas, text: str) -> None:
        """Two lines between the buttons, or at the foot of the paper where that is too narrow."""
        if self.is_portrait:
            canvas.paragraph(text, self.layout.sheet.cut_y(-21)[1], palette.BLUE, CENTRE)
        else:
            canvas.panel(Sprite.PLAQUE, self.layout.caption)
            canvas.paragraph(text, self.layout.caption.inset(3, 2), palette.SILVER, CENTRE)

    def draw_nothing_yet(self, canvas: Canvas, picture: Sprite, text: str) -> None:
        above, below = self.layout.sheet.centred(170, 70).cut_y(40)
        canvas.icon(picture, above)
        canvas.paragraph(f"{text}\nFinish a game to start this page.", below, palette.INK, CENTRE)


class ModePage(Page):
    """A page with a tab for each mode."""

    def __init__(self, flow: "Flow", rules: RuleSet) -> None:
        super().__init__(flow)
        self.show(rules)

    def show(self, rules: RuleSet) -> None:
        self.rules = rules

    def tabs(self) -> list[Target]:
        boxes = self.layout.tabs.grid(len(RULE_SETS), gap=2)
        return [
            choice(rules.name.upper(), box, partial(self.show, rules), rules is self.rules)
            for rules, box in zip(RULE_SETS.values(), boxes, strict=True)
        ]


def _paint_page(canvas: Canvas) -> None:
    at = LAYOUTS[canvas.shape]
    furniture.felt_between_rails(canvas, *at.felt)
    furniture.paper(canvas, at.paper)
