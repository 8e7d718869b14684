"""What all records share: one row of tabs above a room, and a rail below it."""

from collections.abc import Callable

from game.match.mode import Mode
from game.screens.menus.loading import ModeMenu
from game.stage import events
from game.stage.button_rail import mode_button
from game.stage.events import Event
from game.stage.menu import Menu, lay_out
from game.text.language import tr, tr_later
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Target, button, choice

SECTIONS: dict[str, tuple[str, Callable[[Mode], Event]]] = {
    "top-ten": (tr_later("TOP TEN"), events.TopTenAsked),
    "progress": (tr_later("PROGRESS"), events.ProgressAsked),
    "trophies": (tr_later("TROPHIES"), events.TrophiesAsked),
    "games": (tr_later("GAMES"), events.GamesAsked),
    "tour": (tr_later("TOUR"), events.TourRecordsAsked),
}
"""In the order of the frames of TAB_ICON."""


class SectionScreen(ModeMenu):
    """A tab of the records, whose room stands empty until the past games are read."""

    section: str
    """Its key in `SECTIONS`."""

    def draw_room(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr(self.title), *drawn]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_room(canvas)
        if self.is_loaded:
            self.draw_loaded(canvas, lit)
        else:
            draw_waiting(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        draw_tabs(canvas, self.section)


def split(screen: Rect) -> tuple[Rect, Rect]:
    """The places of the tabs, and of all that is below them."""
    return screen.cut_y(27 if screen.is_tall else 19)


def room(screen: Rect) -> Rect:
    """What lies between the tabs and the rail."""
    return split(screen)[1].trimmed(top=1, bottom=screen.bottom - lay_out(screen).felt.bottom + 1)


def _labels(screen: Rect) -> list[str]:
    """Five words in capitals are wider than a phone."""
    labels = [tr(label) for label, _ in SECTIONS.values()]
    return [label.capitalize() for label in labels] if screen.is_tall else labels


def _boxes(canvas: Canvas) -> list[Rect]:
    widths = [canvas.lettering.width(label) for label in _labels(canvas.box)]
    return split(canvas.box)[0].trimmed(1, 1, 1).share(widths, gap=1)


def tabs(menu: Menu, chosen: str, mode: Mode) -> list[Target]:
    """The buttons are blank, for `draw_tabs` to put an icon and a word on each."""
    boxes = _boxes(menu.stage.canvas)
    return [
        choice(name, tr(label), box, menu.reporting(event(mode)), name == chosen)._replace(label="")
        for (name, (label, event)), box in zip(SECTIONS.items(), boxes, strict=True)
    ]


def draw_tabs(canvas: Canvas, chosen: str) -> None:
    places = zip(SECTIONS, _labels(canvas.box), _boxes(canvas), strict=True)
    for frame, (name, label, box) in enumerate(places):
        face = box.trimmed(2, 2, 2, 3)
        font = Font.PLAIN
        if canvas.box.is_tall:
            icon, words = face.cut_y(10)
        else:
            if name == chosen:
                font = canvas.largest(label, face.w - 13, Font.BOLD)
            width = canvas.lettering.width(label, font) + 12
            icon, words = face.centred(width, face.h).cut_x(9, gap=3)
        skin = Sprite.GOLD_BUTTON if name == chosen else Sprite.BLUE_BUTTON
        # The icon takes the ink of the word, which a skin may have changed.
        inks = canvas.swatches.inks(skin, canvas.image.pget(*icon.centre), None)
        canvas.image.pal(palette.WHITE, inks.ink)
        canvas.icon(Sprite.TAB_ICON, icon, frame)
        canvas.image.pal()
        with canvas.spoken_as():
            canvas.text(label, words, skin, font)
        if name == chosen:
            _draw_pointer(canvas, box)


def _draw_pointer(canvas: Canvas, tab: Rect) -> None:
    x, _ = tab.centre
    y = tab.bottom - 1
    canvas.triangle((x - 6, y), (x + 6, y), (x, y + 6), palette.INK)
    canvas.triangle((x - 5, y - 1), (x + 5, y - 1), (x, y + 4), palette.AMBER)


def mode_switch(menu: Menu, mode: Mode, show: Callable[[Mode], None]) -> Target:
    name, label, press = mode_button(menu.stage.modes_with_records(), mode, show)
    return button(name, label, menu.middle_button_box, press, skin=Sprite.GOLD_BUTTON)


def paint_rails(canvas: Canvas) -> None:
    furniture.rail(canvas, split(canvas.box)[0])
    furniture.rail(canvas, canvas.box.cut_y(lay_out(canvas.box).felt.bottom)[1])


def draw_waiting(canvas: Canvas) -> None:
    box = room(canvas.box).centred(170, 30)
    canvas.panel(Sprite.PLAQUE, box)
    canvas.paragraph(tr("Going through your games…"), box.inset(4), palette.WHITE, CENTRE)


def draw_nothing_yet(canvas: Canvas, box: Rect, picture: Sprite, text: str) -> None:
    above, below = box.centred(170, 80).cut_y(42)
    canvas.icon(picture, above)
    canvas.panel(Sprite.PLAQUE, below)
    advice = tr("Finish a game to start this page.")
    canvas.paragraph(f"{text}\n{advice}", below.inset(4), palette.WHITE, CENTRE)
