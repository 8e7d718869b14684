"""The film strip has a frame for each round, with its mark. The moments have wider frames."""

from collections.abc import Sequence

from game.ai.coach import grades
from game.ai.coach.analysis import Review, Step
from game.ai.coach.grades import Mark
from game.text.language import tr, tr_as
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette

MOMENT_WIDTH = 40
MARK_COLOURS = palette.GOLD, palette.WHITE, palette.SLATE
"""The colour of each `Mark`, in its order, for a frame too narrow for its icon."""


def draw_film(
    canvas: Canvas, box: Rect, review: Review, moments: Sequence[Step], on_show: Step
) -> None:
    canvas.rect(box, palette.INK)
    for edge in box.cut_y(4)[0], box.cut_y(-4)[1]:
        canvas.tile(Sprite.FILM, edge)
    marks = grades.marks(review)
    # Of several steps in one round, the one on show has the frame, or else the first moment.
    step_of_round = {step.round: step for step in reversed(moments)}
    step_of_round[on_show.round] = on_show
    rounds = range(1, len(marks) + 1)
    widths = [MOMENT_WIDTH if number in step_of_round else 0 for number in rounds]
    frames = box.inset(1, 5).share(widths, gap=1)
    number_width = canvas.lettering.width(str(len(marks)))
    for number, mark, frame in zip(rounds, marks, frames, strict=True):
        if step := step_of_round.get(number):
            _draw_moment(canvas, frame, step, number == on_show.round, review.is_hinted)
        else:
            _draw_round(canvas, frame, number, mark, has_number=frame.w > number_width)


def _draw_moment(
    canvas: Canvas, frame: Rect, step: Step, is_on_show: bool, is_hinted: bool
) -> None:
    canvas.rect(frame, palette.GOLD if is_on_show else palette.DEEP_FELT)
    if is_on_show:
        x, y = frame.centre[0], frame.bottom
        canvas.triangle((x - 5, y), (x + 5, y), (x, y + 5), palette.GOLD)
    above, below = frame.grid(1, 2)
    ink = palette.INK if is_on_show else palette.WHITE
    if is_hinted and not step.is_mistake:
        canvas.text(str(step.round), frame, ink, Font.BOLD)
        return
    canvas.text(str(step.round), above.trimmed(left=14), ink, Font.BOLD)
    canvas.icon(Sprite.HINT_MARK if step.is_mistake else Sprite.CROWN, above.cut_x(18)[0])
    word = tr("TIP") if step.is_mistake else tr_as("choice", "BEST")
    canvas.name(word, below, ink, align=CENTRE)


def _draw_round(canvas: Canvas, frame: Rect, number: int, mark: Mark, has_number: bool) -> None:
    canvas.rect(frame, palette.NAVY)
    if has_number:
        above, below = frame.grid(1, 2)
        canvas.text(str(number), above.moved(y=1), palette.SILVER)
        canvas.icon(Sprite.ROUND_MARK, below, mark)
    elif frame.w >= Sprite.ROUND_MARK.w - 2:
        canvas.icon(Sprite.ROUND_MARK, frame, mark)
    else:
        canvas.rect(frame.centred(frame.w, 3), MARK_COLOURS[mark])
