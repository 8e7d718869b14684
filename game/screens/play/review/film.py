"""The film strip has a frame for each round, with its mark. The moments have wider frames."""

from collections.abc import Sequence

from game.ai.coach import grades
from game.ai.coach.analysis import Review, Step
from game.text.language import tr, tr_as
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette

WIDE = 40


def draw_film(
    canvas: Canvas, box: Rect, review: Review, moments: Sequence[Step], on_show: Step
) -> None:
    canvas.rect(box, palette.INK)
    for edge in box.cut_y(4)[0], box.cut_y(-4)[1]:
        canvas.tile(Sprite.FILM, edge)
    marks = grades.marks(review)
    wide = {step.round: step for step in (*reversed(moments), on_show)}
    needs = [WIDE * (number in wide) for number in range(1, len(marks) + 1)]
    for number, (mark, frame) in enumerate(
        zip(marks, box.inset(1, 5).share(needs, gap=1), strict=True), 1
    ):
        is_on_show = number == on_show.round
        canvas.rect(
            frame,
            palette.GOLD if is_on_show else palette.DEEP_FELT if number in wide else palette.NAVY,
        )
        if is_on_show:
            x, y = frame.centre[0], frame.bottom
            canvas.triangle((x - 5, y), (x + 5, y), (x, y + 5), palette.GOLD)
        above, below = frame.grid(1, 2)
        ink = palette.INK if is_on_show else palette.WHITE
        if step := wide.get(number):
            canvas.text(str(number), above.trimmed(left=14), ink, Font.BOLD)
            canvas.icon(Sprite.HINT_MARK if step.is_mistake else Sprite.CROWN, above.cut_x(18)[0])
            canvas.name(
                tr("TIP") if step.is_mistake else tr_as("choice", "BEST"), below, ink, align=CENTRE
            )
        elif frame.w > canvas.lettering.width(str(len(marks))):
            canvas.text(str(number), above.moved(y=1), palette.SILVER)
            canvas.icon(Sprite.ROUND_MARK, below, mark)
        elif frame.w >= Sprite.ROUND_MARK.w - 2:
            canvas.icon(Sprite.ROUND_MARK, frame, mark)
        else:
            canvas.rect(
                frame.centred(frame.w, 3), (palette.GOLD, palette.WHITE, palette.SLATE)[mark]
            )
