"""Tips guide a first game. Each is shown for one move, once, and is in no press's way."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.match.match import Match
from game.stage.stage import Stage
from game.ui.drawing import Canvas, Rect, Sprite, palette


class Tip(NamedTuple):
    id: str
    words: str
    dice: Sequence[Rect] = ()
    """Each has an arrow above it."""
    framed: Sequence[Rect] = ()
    """Above anything but a die, an arrow would cover words or leave the screen."""


class Tips:
    def __init__(self, stage: Stage, match: Match) -> None:
        self._stage = stage
        self._match = match
        self._is_first_game = not stage.profile.high_scores.at_a_glance(match.rules)
        self._on_show: tuple[str, int] | None = None
        """The id of the last tip, and how many moves had been played when it was taken."""

    def offer(self, tips: Iterable[Tip]) -> bool:
        """Takes the first tip that is new, and returns whether there was one."""
        moves = len(self._match.game.moves)
        if not self._is_first_game or (self._on_show and self._on_show[1] == moves):
            return False
        for tip in tips:
            if self._stage.profile.is_first_time(tip.id):
                self._on_show = tip.id, moves
                return True
        return False

    def on_show(self, tips: Iterable[Tip]) -> Tip | None:
        if self._on_show is None or self._on_show[1] != len(self._match.game.moves):
            return None
        return next((tip for tip in tips if tip.id == self._on_show[0]), None)


def draw_marks(canvas: Canvas, tip: Tip) -> None:
    for die in tip.dice:
        canvas.sprite(Sprite.TIP_ARROW, die.centre[0] - 5, die.y - 8)
    for box in tip.framed:
        canvas.outline(box.inset(-2, -2), palette.RED)
        canvas.outline(box.inset(-1, -1), palette.GOLD)
