"""The ladder shows a score among the three rivals' averages, and the next rung."""

from bisect import bisect_right
from collections.abc import Mapping

from game.rules.level import Level
from game.screens import characters
from game.text.language import tr
from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.drawing import Canvas, Rect, Sprite, palette
from game.ui.motion import between

RUNG = 25
"""Far below Pip, the next rung is the next multiple of this."""


def next_rung(score: int, averages: Mapping[Level, int]) -> str:
    level = next((level for level, points in averages.items() if points > score), None)
    if level is None:
        return tr("Above Duke's average!")
    gap = averages[level] - score
    if level is Level.EASY and gap > 2 * RUNG:
        return tr(
            "Next goal: {goal} points, {gap} to go",
            goal=score // RUNG * RUNG + RUNG,
            gap=RUNG - score % RUNG,
        )
    return tr("Next: {name}'s average, {gap} to go", name=characters.RIVALS[level].name, gap=gap)


def draw_ladder(canvas: Canvas, box: Rect, score: int, averages: Mapping[Level, int]) -> None:
    track, labels = box.cut_y(-10)
    rival_xs = [box.x + box.w * percent // 100 for percent in (29, 56, 84)]
    own_x = _x_of_score(score, averages, [box.x - 10, *rival_xs, box.right + 10])
    y = track.centre[1]
    rail = Rect(box.x, y - 4, box.w, 9)
    canvas.panel(Sprite.METER, rail)
    canvas.rect(rail.inset(1, 1), palette.INK)
    canvas.rect(rail._replace(w=own_x - rail.x).inset(1, 1), palette.RED)
    for x in range(rail.x + 1, rail.right - 6, 8):
        canvas.sprite(Sprite.BULB, x, y - 4, BULB_ON if x < own_x else BULB_OFF)
    for x, (level, points) in zip(rival_xs, averages.items(), strict=True):
        rival = characters.RIVALS[level]
        is_passed = score >= points
        canvas.icon(rival.face, Rect(x, y, 0, 0), characters.SORE if is_passed else characters.CALM)
        tick = "✓ " if is_passed else ""
        with canvas.spoken_as(tr("{name} averages {points}.", name=rival.name, points=points)):
            words = f"{tick}{rival.name} {points}"
            canvas.text(words, labels._replace(x=x - 34, w=68), palette.WHITE)
    if averages[Level.EASY] - score > 2 * RUNG:
        canvas.icon(Sprite.ROUND_MARK, Rect(own_x + 18, y, 0, 0))
    canvas.icon(Sprite.PERSON, Rect(own_x, y, 0, 0))


def _x_of_score(score: int, averages: Mapping[Level, int], xs: list[int]) -> int:
    """`xs` are the ladder's two ends with the rivals between. A score keeps clear of them all."""
    scores = [averages[Level.EASY] // 2, *averages.values(), round(1.3 * averages[Level.HARD])]
    above = min(bisect_right(scores, score, lo=1), len(scores) - 1)
    below = above - 1
    share = max(score - scores[below], 0) / max(scores[above] - scores[below], 1)
    return between(xs[below] + 20, xs[above] - 20, min(share, 1))
