"""This screen shows every seat's pad, side by side, during a game and after it."""

from collections.abc import Sequence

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

MOST_COLUMNS_UPRIGHT = 6
LABEL = 52


class PadsScreen(Screen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match

    def targets(self) -> list[Target]:
        back = button("back", tr("BACK"), menu.lay_out(self.stage.box).back, self.back, Action.BACK)
        return [back._replace(sound=Effect.BACK)]

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("SCORE SHEETS"), *describe_pads(self.match)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        game, frame = self.match.game, menu.lay_out(canvas.box)
        felt = canvas.box.cut_y(frame.felt.bottom)[0]
        furniture.felt_between_rails(canvas, felt)
        seats = range(len(game.pads))
        is_crowded = (
            canvas.box.is_tall and len(seats) * len(game.rules.columns) > MOST_COLUMNS_UPRIGHT
        )
        groups = [seats[:2], seats[2:]] if is_crowded else [seats]
        for group, paper in zip(
            groups, felt.trimmed(2, 1, 3, 2).grid(1, len(groups), gap=2), strict=True
        ):
            furniture.paper(canvas, paper)
            draw_pads(canvas, self.match, group, paper.trimmed(4, 2, 4, 5), len(groups[0]))
        caption = frame.caption.trimmed(right=frame.caption.right - frame.action.right)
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
