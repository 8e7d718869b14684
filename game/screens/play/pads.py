"""This screen shows every seat's pad, side by side, during a game and after it."""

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

LABEL, COLUMN, NAME = 52, 17, 32
"""These are the least widths of the labels, of a column of figures, and of a seat."""


class PadsScreen(Screen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match, self._page = match, 0

    def _pages(self) -> list[list[range]]:
        """Returns the seats of each paper on each page. A phone has two papers to a page."""
        game, screen = self.match.game, self.stage.box
        seats = range(len(game.pads))
        most = (screen.w - 12 - LABEL) // max(COLUMN * len(game.rules.columns), NAME)
        across = ceil(len(seats) / ceil(len(seats) / most))
        papers, down = [seats[at : at + across] for at in seats[::across]], 1 + screen.is_tall
        return [papers[at : at + down] for at in range(0, len(papers), down)]

    def _turn(self) -> None:
        self._page += 1

    def targets(self) -> list[Target]:
        back = button("back", tr("BACK"), menu.lay_out(self.stage.box).back, self.back, Action.BACK)
        turn = Target(
            "next",
            tr("Next"),
            menu.lay_out(self.stage.box).action.cut_x(-30)[1],
            self._turn,
            label="▶",
        )
        return [back._replace(sound=Effect.BACK), *[turn] * (len(self._pages()) > 1)]

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("SCORE SHEETS"), *describe_pads(self.match)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        game, frame = self.match.game, menu.lay_out(canvas.box)
        felt = canvas.box.cut_y(frame.felt.bottom)[0]
        furniture.felt_between_rails(canvas, felt)
        pages = self._pages()
        groups = pages[self._page % len(pages)]
        for group, paper in zip(
            groups, felt.trimmed(2, 1, 3, 2).grid(1, len(pages[0]), gap=2), strict=False
        ):
            furniture.paper(canvas, paper)
            draw_pads(canvas, self.match, group, paper.trimmed(4, 2, 4, 5), len(groups[0]))
        caption = frame.caption.trimmed(
            right=frame.caption.right - frame.action.right + 33 * (len(pages) > 1)
        )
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
    for seat, place in zip(seats, box.trimmed(left=LABEL).grid(across), strict=False):
        name, rest = place.trimmed(left=2).cut_y(10)
        is_marked = seat in game.winners if game.is_over else seat == game.seat
        canvas.panel(Sprite.GOLD_CELL if is_marked else Sprite.PLAQUE, name.trimmed(top=-1))
        ink = palette.INK if is_marked else palette.WHITE
        canvas.name(shown(match.seats[seat].name), name.inset(2), ink, align=CENTRE)
        canvas.rect(Rect(name.x - 1, box.y, 1, box.h), palette.SLATE)
        label_w, pad = (LABEL + 2) * (seat == seats[0]), game.pads[seat]
        at = layouts.bare(game.rules, rest.trimmed(left=-label_w), label_w)
        draw_pad(canvas, at, PadView(pad, match.mode.terms, pad.total))
