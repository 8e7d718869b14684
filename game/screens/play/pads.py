"""Every seat's pad, side by side, during a game and after it."""

from collections.abc import Sequence
from math import ceil

from game.match.match import Match
from game.screens.play import messages
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadView, draw_pad
from game.stage import menu
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Rect, Sprite, furniture, palette
from game.ui.input import Action
from game.ui.targets import Target, button

LABEL_WIDTH = 52
MIN_COLUMN_WIDTH = 17
MIN_SEAT_WIDTH = 32


class PadsScreen(Screen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match
        self._page = 0

    def _pages(self) -> list[list[range]]:
        """The seats of each paper on each page. A phone has two papers to a page."""
        game = self.match.game
        screen = self.stage.box
        seats = range(len(game.pads))
        seat_width = max(MIN_COLUMN_WIDTH * len(game.rules.columns), MIN_SEAT_WIDTH)
        most_across = (screen.w - 12 - LABEL_WIDTH) // seat_width
        paper_count = ceil(len(seats) / most_across)
        across = ceil(len(seats) / paper_count)
        papers = [seats[first : first + across] for first in seats[::across]]
        down = 2 if screen.is_tall else 1
        return [papers[first : first + down] for first in range(0, len(papers), down)]

    def _turn_page(self) -> None:
        self._page += 1

    def targets(self) -> list[Target]:
        frame = menu.lay_out(self.stage.box)
        back = button("back", tr("BACK"), frame.back, self.back, Action.BACK)
        targets = [back._replace(sound=Effect.BACK)]
        if len(self._pages()) > 1:
            box = frame.action.cut_x(-30)[1]
            targets.append(Target("next", tr("Next"), box, self._turn_page, label="▶"))
        return targets

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("SCORE SHEETS"), *describe_pads(self.match)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        game = self.match.game
        frame = menu.lay_out(canvas.box)
        felt = canvas.box.cut_y(frame.felt.bottom)[0]
        furniture.felt_between_rails(canvas, felt)
        pages = self._pages()
        groups = pages[self._page % len(pages)]
        papers = felt.trimmed(2, 1, 3, 2).grid(1, len(pages[0]), gap=2)
        for group, paper in zip(groups, papers, strict=False):
            furniture.paper(canvas, paper)
            draw_pads(canvas, self.match, group, paper.trimmed(4, 2, 4, 5), len(groups[0]))
        caption = frame.caption.trimmed(right=frame.caption.right - frame.action.right)
        if len(pages) > 1:
            caption = caption.trimmed(right=33)
        name = messages.name(canvas, self.match, game.seat)
        words = tr("The game is over.") if game.is_over else spoken.whose_turn(name)
        messages.draw_plaque(canvas, caption, words)


def describe_pads(match: Match) -> list[str]:
    seats = zip(match.seats, match.game.pads, strict=True)
    return [
        line for seat, pad in seats for line in spoken.pad(shown(seat.name), pad, match.mode.terms)
    ]


def draw_pads(canvas: Canvas, match: Match, seats: Sequence[int], box: Rect, across: int) -> None:
    game = match.game
    with_extra = any(pad.extra for pad in game.pads)
    for seat, place in zip(seats, box.trimmed(left=LABEL_WIDTH).grid(across), strict=False):
        name, rest = place.trimmed(left=2).cut_y(10)
        is_marked = seat in game.winners if game.is_over else seat == game.seat
        canvas.panel(Sprite.GOLD_CELL if is_marked else Sprite.PLAQUE, name.trimmed(top=-1))
        ink = palette.INK if is_marked else palette.WHITE
        canvas.name(shown(match.seats[seat].name), name.inset(2), ink, align=CENTRE)
        canvas.rect(Rect(name.x - 1, box.y, 1, box.h), palette.SLATE)
        label_w = LABEL_WIDTH + 2 if seat == seats[0] else 0
        pad = game.pads[seat]
        at = layouts.bare(game.rules, rest.trimmed(left=-label_w), label_w, with_extra)
        draw_pad(canvas, at, PadView(pad, match.mode.terms, pad.total))
