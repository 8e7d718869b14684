"""The 1992 alert: what the dice would score in a box, with SCORE or RETRY."""

from game.match.match import Match
from game.rules.ruleset import Cell
from game.screens.alert import AlertScreen
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text.language import tr, tr_as, tr_count
from game.ui.art.sounds import Effect
from game.ui.drawing import Rect
from game.ui.targets import Press

CLEARANCE = 4


class ConfirmScreen(AlertScreen):
    height = 84

    def __init__(self, stage: Stage, match: Match, cell: Cell, origin: Rect, score: Press) -> None:
        points = match.game.pad.points(cell, match.game.dice)
        question = Question(
            tr_count("{count} POINT", "{count} POINTS", points),
            tr("{box} SCORES", box=match.mode.terms.box(cell.box)),
            [Answer("score", tr_as("button", "SCORE"), score)],
            tr("RETRY"),
            warns=not points,
        )
        super().__init__(stage, question, origin)
        stage.audio.play(Effect.ALERT)

    @property
    def box(self) -> Rect:
        """A phone has room for it above or below the chosen box."""
        centred = super().box
        chosen = self._origin.inset(0, -CLEARANCE)
        if not (self.stage.box.is_tall and centred.overlaps(chosen)):
            return centred
        if chosen.centre[1] <= centred.centre[1]:
            moved = centred._replace(y=chosen.bottom)
        else:
            moved = centred._replace(y=chosen.y - centred.h)
        is_on_screen = moved.y >= 0 and moved.bottom <= self.stage.box.bottom
        return moved if is_on_screen else centred

    def describe(self, drawn: list[str]) -> list[str]:
        return super().describe([f"{self.question.detail} {self.question.headline}"])

    def arrange(self, words: Rect) -> tuple[Rect, Rect]:
        detail, headline = words.cut_y(14)
        return headline, detail
