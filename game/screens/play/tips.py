"""Pointers for a first game. Each is shown for one move, once, and is in no press's way."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.match.match import Match
from game.stage.stage import Stage
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.geometry import Rect


class Tip(NamedTuple):
    id: str
    words: str
    """Marked with `later`."""
    at: Sequence[Rect]


class Tips:
    def __init__(self, stage: Stage, match: Match) -> None:
        self._stage = stage
        self._match = match
        self._is_first_game = not stage.profile.high_scores.at_a_glance(match.rules)
        self._on_show: tuple[str, int] | None = None

    def offer(self, tips: Iterable[Tip]) -> bool:
        """Of those that suit the position, takes the first new one. Says whether it did."""
        settings, moves = self._stage.profile.settings, len(self._match.game.moves)
        if not self._is_first_game or (self._on_show and self._on_show[1] == moves):
            return False
        for tip in tips:
            if tip.id not in settings.tips_seen:
                self._on_show = tip.id, moves
                self._stage.change_settings(
                    settings._replace(tips_seen=(*settings.tips_seen, tip.id))
                )
                return True
        return False

    def on_show(self, tips: Iterable[Tip]) -> Tip | None:
        moves = len(self._match.game.moves)
        return next((tip for tip in tips if (tip.id, moves) == self._on_show), None)


def draw_arrows(canvas: Canvas, tip: Tip) -> None:
    for box in tip.at:
        canvas.sprite(Sprite.TIP_ARROW, box.centre[0] - 5, box.y - 8)
