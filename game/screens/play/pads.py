"""Every seat's pad, side by side, during a game and after it."""

from collections.abc import Sequence

from game.match.match import Match
from game.rules.ruleset import Cell, Column
from game.screens.play import messages
from game.screens.play.entries import PadView, draw_written
from game.stage import menu
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import CENTRE, LEFT, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import Action
from game.ui.targets import Target, button

ARROWS = {Column.DOWN: "↓", Column.FREE: "↕", Column.UP: "↑"}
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
        return [tr("PADS"), *describe_pads(self.match)]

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
    labels, rest = box.cut_x(LABEL)
    _draw_labels(canvas, match, labels)
    for seat, place in zip(seats, rest.grid(across), strict=False):
        _draw_pad(canvas, match, seat, place.trimmed(left=2))


def _rows(match: Match, box: Rect) -> dict[str, Rect]:
    rules = match.rules
    rows = ["name", *["columns"] * (len(rules.columns) > 1)]
    rows += [
        *(each.id for each in rules.upper),
        "bonus",
        *(each.id for each in rules.lower),
        *["extra"] * bool(rules.joker),
        "total",
    ]
    return dict(zip(rows, box.share_down([9] * len(rows)), strict=True))


def _draw_labels(canvas: Canvas, match: Match, box: Rect) -> None:
    rows, terms = _rows(match, box), match.mode.terms
    for each in match.rules.boxes:
        canvas.text(terms.brief(each.id), rows[each.id], palette.INK, align=LEFT)
    canvas.text(tr("BONUS"), rows["bonus"], palette.RED, align=LEFT)
    if "extra" in rows:
        canvas.text(tr("EXTRA"), rows["extra"], palette.RED, align=LEFT)
    canvas.text(tr("TOTAL"), rows["total"], palette.RED, Font.BOLD, LEFT)


def _draw_pad(canvas: Canvas, match: Match, seat: int, box: Rect) -> None:
    game, rows = match.game, _rows(match, box)
    pad, columns = game.pads[seat], game.rules.columns
    is_marked = seat in game.winners if game.is_over else seat == game.seat
    canvas.panel(Sprite.GOLD_CELL if is_marked else Sprite.PLAQUE, rows["name"].trimmed(top=-1))
    ink = palette.INK if is_marked else palette.WHITE
    canvas.name(shown(match.seats[seat].name), rows["name"].inset(2), ink, align=CENTRE)
    canvas.image.rect(box.x - 1, box.y, 1, box.h, palette.SLATE)
    view = PadView(pad, match.mode.terms, pad.total)
    for number, column in enumerate(columns):
        cells = {row: line.grid(len(columns))[number] for row, line in rows.items()}
        if "columns" in cells:
            canvas.text(ARROWS[column], cells["columns"], palette.BLUE)
        for each in game.rules.boxes:
            cell, place = Cell(column, each.id), cells[each.id]
            if cell in pad.written:
                draw_written(canvas, view, cell, place, CENTRE)
            else:
                canvas.text("·", place, palette.BLUE)
        bonus = pad.bonus(column)
        canvas.text("·" if bonus is None else str(bonus), cells["bonus"], palette.RED)
    if "extra" in rows:
        canvas.text(str(pad.extra or "·"), rows["extra"], palette.RED)
    furniture.rule(canvas, rows["total"].moved(y=1 - rows["total"].h))
    canvas.text(str(pad.total), rows["total"].moved(y=1), palette.RED, Font.BOLD)
