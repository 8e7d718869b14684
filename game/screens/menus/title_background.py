"""What the title and its idle show have in common: the moving marquee and its scroller."""

from game.screens.menus import marquee
from game.stage.stage import Stage
from game.text.credits import CREDITS
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import Canvas


class TitleBackground:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.top_tens = {
            mode.title: stage.profile.high_scores.at_a_glance(mode.rules)
            for mode in stage.modes.values()
        }
        records = [
            tr(
                "BEST AT {mode}: {name} {score}",
                mode=title,
                name=shown(entries[0].name)[:12],
                score=entries[0].score,
            )
            for title, entries in self.top_tens.items()
            if entries
        ]
        motto = tr("FIVE DICE. THREE THROWS. FIFTEEN BOXES.")
        parts = [motto, *records, *(tr(line).upper() for line in CREDITS)]
        self.news = "".join(f"{part}    ·    " for part in parts)

    @property
    def beat(self) -> int:
        return 0 if self._stage.profile.settings.reduced_motion else self._stage.clock // 2

    @property
    def moves(self) -> bool:
        """Whether it looks different in the coming frame."""
        return not self._stage.profile.settings.reduced_motion and self._stage.clock % 2 == 1

    def draw(self, canvas: Canvas) -> None:
        marquee.draw_front(canvas, self.beat)
        marquee.draw_moving(canvas, self.beat, self.news)
