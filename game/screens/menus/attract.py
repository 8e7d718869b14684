"""The title left alone: it cycles through the high scores and the credits until it is touched."""

from game.records.top_ten import Entry
from game.screens.menus import marquee
from game.screens.menus.title_background import TitleBackground
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text.credits import CREDITS
from game.text.language import tr
from game.text.people import shown
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, palette
from game.ui.engine import FPS
from game.ui.input import Input
from game.ui.targets import Target

CARD_FRAMES = 6 * FPS
PLACES_SHOWN = 5


class AttractScreen(Screen):
    wipes = False
    is_mirrored = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._background = TitleBackground(stage)
        self._frames = 0

    def targets(self) -> list[Target]:
        return []

    def handle(self, frame: Input) -> bool:
        is_touched = frame.is_press or frame.moved
        if is_touched:
            self.back()
        return is_touched

    def update(self) -> bool:
        self._frames += 1
        if self._frames == CARD_FRAMES * (len(self._background.top_tens) + 1):
            self.back()
        return self._background.moves or self._frames % CARD_FRAMES == 0

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self._background.draw(canvas)
        card = _card(canvas.box)
        canvas.panel(Sprite.PLAQUE, card, BRIGHT_PLAQUE)
        heading, body = card.inset(10, 5).cut_y(14)
        top_tens = list(self._background.top_tens.items())
        number = self._frames // CARD_FRAMES
        if number < len(top_tens):
            title, entries = top_tens[number]
            canvas.text(tr("BEST AT {mode}", mode=title), heading, palette.GOLD, Font.BOLD)
            _draw_best(canvas, entries, body)
            return
        canvas.text(tr("CREDITS"), heading, palette.GOLD, Font.BOLD)
        for line, part in zip(CREDITS, body.grid(1, len(CREDITS)), strict=True):
            canvas.paragraph(tr(line), part.inset(-5), palette.WHITE, CENTRE)


def _card(screen: Rect) -> Rect:
    front = marquee.lay_out(screen)
    room = screen.trimmed(top=front.marquee.bottom)
    if screen.is_tall:
        return room.cut_y(front.horizon - room.y)[0].moved(y=1).centred(176, 110)
    return room.cut_y(front.scroller.y - room.y)[0].moved(y=1).centred(176, 93)


def _draw_best(canvas: Canvas, entries: list[Entry], box: Rect) -> None:
    if not entries:
        canvas.paragraph(
            tr("No scores yet.\nYours could be the first."), box, palette.WHITE, CENTRE
        )
    for place, (entry, row) in enumerate(zip(entries, box.grid(1, PLACES_SHOWN), strict=False), 1):
        canvas.text(str(place), row, palette.SILVER, align=LEFT)
        name, score = row.cut_x(14)[1].cut_x(-40)
        canvas.name(shown(entry.name), name, palette.WHITE)
        if entry.hinted:
            canvas.icon(Sprite.HINT_MARK, score.cut_x(12)[0])
        canvas.text(str(entry.score), row, palette.GOLD, Font.BOLD, RIGHT)
