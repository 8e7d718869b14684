"""The ladder shows a score among the three rivals' averages, and the next rung."""

from bisect import bisect_right
from collections.abc import Mapping

from game.rules.level import Level
from game.screens import characters
from game.text.language import tr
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
            "{gap} more to reach {goal}", goal=score // RUNG * RUNG + RUNG, gap=RUNG - score % RUNG
        )
    return tr("Next: {name}'s average, {gap} to go", name=characters.RIVALS[level].name, gap=gap)


def draw_ladder(canvas: Canvas, box: Rect, score: int, averages: Mapping[Level, int]) -> None:
    track, labels = box.cut_y(-10)
    xs = [box.x + box.w * share // 100 for share in (29, 56, 84)]
    marks, stops = (
        [averages[Level.EASY] // 2, *averages.values(), round(1.3 * averages[Level.HARD])],
        [box.x - 10, *xs, box.right + 10],
    )
    part = min(bisect_right(marks, score, lo=1), len(marks) - 1)
    way = min(max(score - marks[part - 1], 0) / max(marks[part] - marks[part - 1], 1), 1)
    own, y = between(stops[part - 1] + 20, stops[part] - 20, way), track.centre[1]
    canvas.panel(Sprite.METER, rail := Rect(box.x, y - 4, box.w, 9))
    canvas.rect(rail.inset(1, 1), palette.INK)
    canvas.rect(rail._replace(w=own - rail.x).inset(1, 1), palette.RED)
    for x in range(rail.x + 1, rail.right - 6, 8):
        canvas.sprite(Sprite.BULB, x, y - 4, int(x < own))
    for x, (level, points) in zip(xs, averages.items(), strict=True):
        rival, is_passed = characters.RIVALS[level], score >= points
        canvas.icon(rival.face, Rect(x, y, 0, 0), characters.SORE if is_passed else characters.CALM)
        with canvas.spoken_as(tr("{name} averages {points}.", name=rival.name, points=points)):
            words = f"{'✓ ' * is_passed}{rival.name} {points}"
            canvas.text(words, labels._replace(x=x - 34, w=68), palette.WHITE)
    if averages[Level.EASY] - score > 2 * RUNG:
        canvas.icon(Sprite.ROUND_MARK, Rect(own + 18, y, 0, 0))
    canvas.icon(Sprite.PERSON, Rect(own, y, 0, 0))
