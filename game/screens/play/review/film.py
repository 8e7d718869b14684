"""The film strip has a frame for each round, with its mark. The moments have wider frames."""

from collections.abc import Callable, Collection, Sequence

from game.ai.coach import grades
from game.ai.coach.analysis import Review, Step
from game.ai.coach.grades import Mark
from game.rules.dice import Dice
from game.rules.state import Roll
from game.text.language import tr, tr_as, tr_later
from game.ui.drawing import LEFT, Canvas, Font, Rect, Sprite, palette

WIDE_MOMENT = 57
NARROW_MOMENT = 44
"""A phone's film has room for a moment's mark, round and dice, but not for its word."""
MARK_COLOURS = palette.GOLD, palette.WHITE, palette.SLATE
"""The colour of each `Mark`, in its order, for a frame too narrow for its icon."""
MARK_MEANINGS = {
    Mark.BEST: tr_later("Duke's move"),
    Mark.CLOSE: tr_later("Close to it"),
    Mark.LESSON: tr_later("One to learn"),
}


def frames(film: Rect, rounds: int, wide_rounds: Collection[int], is_tall: bool) -> dict[int, Rect]:
    """The frame of each round, by its number."""
    moment_w = NARROW_MOMENT if is_tall else WIDE_MOMENT
    round_w = (film.w - moment_w * len(wide_rounds)) // (rounds - len(wide_rounds))
    numbers = range(1, rounds + 1)
    widths = [moment_w if number in wide_rounds else round_w for number in numbers]
    return dict(zip(numbers, film.share(widths), strict=True))


def draw_key(canvas: Canvas, box: Rect) -> None:
    """Says what each mark means."""
    meanings = {mark: tr(words) for mark, words in MARK_MEANINGS.items()}
    icon_w = Sprite.ROUND_MARK.w + 4
    words_w = max(canvas.lettering.width(words) for words in meanings.values())
    key = box.centred(icon_w + 4 + words_w, min(box.h, 12 * len(meanings)))
    canvas.rect(key.cut_x(icon_w)[0], palette.NAVY)
    for mark, row in zip(Mark, key.grid(1, len(Mark)), strict=True):
        icon, words = row.cut_x(icon_w, gap=4)
        canvas.icon(Sprite.ROUND_MARK, icon, mark)
        canvas.text(meanings[mark], words, palette.INK, align=LEFT)


def draw_film(
    canvas: Canvas,
    box: Rect,
    review: Review,
    moments: Sequence[Step],
    on_show: Step,
    order_of: Callable[[Dice], Sequence[int]],
) -> None:
    canvas.rect(box, palette.INK)
    for edge in box.cut_y(4)[0], box.cut_y(-4)[1]:
        canvas.tile(Sprite.FILM, edge)
    marks = grades.marks(review)
    # Of several steps in one round, the one on show has the frame, or else the first moment.
    step_of_round = {step.round: step for step in reversed(moments)}
    step_of_round[on_show.round] = on_show
    places = frames(box.inset(0, 5), len(marks), step_of_round, canvas.box.is_tall)
    round_w = min(frame.w for frame in places.values())
    has_numbers = round_w > canvas.lettering.width(str(len(marks)))
    has_icons = round_w >= Sprite.ROUND_MARK.w - 2
    for (number, frame), mark in zip(places.items(), marks, strict=True):
        if frame.w > 2:
            frame = frame.trimmed(right=1)
        if step := step_of_round.get(number):
            dice = _dukes_dice(step, order_of(step.position.dice))
            _draw_moment(canvas, frame, step, dice, number == on_show.round, review.is_hinted)
        else:
            _draw_round(canvas, frame, number, mark, has_numbers, has_icons)


def _dukes_dice(step: Step, order: Sequence[int]) -> list[int]:
    """The dice that Duke keeps, or all five if he scores them or keeps none."""
    move = step.better if step.is_mistake else step.played
    if isinstance(move, Roll) and move.keep:
        order = [slot for slot in order if slot in move.keep]
    return [step.position.dice[slot] for slot in order]


def _draw_moment(
    canvas: Canvas, frame: Rect, step: Step, dice: Sequence[int], is_on_show: bool, is_hinted: bool
) -> None:
    canvas.rect(frame, palette.GOLD if is_on_show else palette.DEEP_FELT)
    if is_on_show:
        x, y = frame.centre[0], frame.bottom
        canvas.triangle((x - 5, y), (x + 5, y), (x, y + 5), palette.GOLD)
    ink = palette.INK if is_on_show else palette.WHITE
    above, below = frame.trimmed(bottom=1).cut_y(-Sprite.TINY_DIE.h)
    icon, title = above.cut_x(16)
    is_marked = step.is_mistake or not is_hinted
    if is_marked:
        canvas.icon(Sprite.HINT_MARK if step.is_mistake else Sprite.CROWN, icon)
    if canvas.box.is_tall or not is_marked:
        canvas.text(str(step.round), title if is_marked else above, ink, Font.BOLD)
    else:
        word = tr("TIP") if step.is_mistake else tr_as("choice", "BEST")
        canvas.text(word, title, ink, canvas.largest(word, title.w, Font.BOLD))
        number, below = below.trimmed(left=1).cut_x(13)
        canvas.text(str(step.round), number, ink)
    _draw_dice(canvas, below, dice)


def _draw_dice(canvas: Canvas, box: Rect, dice: Sequence[int]) -> None:
    """Five dice have to share their outlines."""
    die = Sprite.TINY_DIE
    pitch = die.w + 1 if len(dice) < 5 else die.w - 1
    row = box.centred(pitch * (len(dice) - 1) + die.w, box.h)
    for place, face in enumerate(dice):
        canvas.sprite(die, row.x + pitch * place, row.y, face - 1)


def _draw_round(
    canvas: Canvas, frame: Rect, number: int, mark: Mark, has_number: bool, has_icon: bool
) -> None:
    canvas.rect(frame, palette.NAVY)
    if has_number:
        above, below = frame.grid(1, 2)
        canvas.text(str(number), above.moved(y=1), palette.SILVER)
        canvas.icon(Sprite.ROUND_MARK, below, mark)
    elif has_icon:
        canvas.icon(Sprite.ROUND_MARK, frame, mark)
    else:
        canvas.rect(frame.centred(frame.w, 3), MARK_COLOURS[mark])
