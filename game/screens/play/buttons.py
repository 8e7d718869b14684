"""The targets that every table has beside its dice: cells, seats and the ways out."""

from collections.abc import Callable, Sequence
from functools import partial

import pyxel

from game.match.match import Match
from game.rules.ruleset import Cell
from game.screens import starting
from game.screens.play.pad.view import PadLayout
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import Rect, Sprite
from game.ui.engine import IN_BROWSER
from game.ui.input import Action
from game.ui.targets import Target, button


class TableButtons:
    def __init__(self, stage: Stage, match: Match) -> None:
        self._stage = stage
        self._match = match

    def cells(
        self, at: PadLayout, press: Callable[[Cell], None], costly: Callable[[Cell], bool]
    ) -> list[Target]:
        game = self._match.game
        terms = self._match.mode.terms
        return [
            Target(
                id=cell.id,
                spoken=spoken.cell(game.pad, cell, game.dice, terms),
                box=at.cells[cell],
                press=partial(press, cell),
                sound=None,
                ringed=False,
                costly=costly(cell),
                warning=spoken.warning(game.pad.score(cell, game.dice), cell, terms),
            )
            for cell in game.pad.cells_for(game.dice)
        ]

    def seats(self, boxes: Sequence[Rect]) -> list[Target]:
        match = self._match
        if match.is_solo:
            return []
        press = partial(self._stage.report, events.PadsAsked(match))
        seats = zip(match.seats, match.game.pads, boxes, strict=True)
        return [
            Target(f"seat-{number}", spoken.row(shown(seat.name), pad.total), box, press)
            for number, (seat, pad, box) in enumerate(seats, 1)
        ]

    def restart(self, box: Rect) -> Target:
        press = partial(starting.ask_to_restart, self._stage, self._match)
        return button("restart", tr("RESTART"), box, press)

    def help(self, box: Rect, label: str | Sprite = Sprite.HELP_ICON) -> Target:
        asked = events.HelpAsked(self._match.mode, self._match.game.has_real_dice)
        press = partial(self._stage.report, asked)
        return Target("help", tr("HELP"), box, press, key=Action.HELP, label=label)

    def options(self, box: Rect) -> Target:
        press = partial(self._stage.report, events.OptionsAsked())
        return Target("options", tr("OPTIONS"), box, press, label=Sprite.OPTIONS_ICON)

    def quit(self, box: Rect, label: str | Sprite) -> Target:
        return Target("quit", tr("QUIT"), box, self.ask_to_quit, key=Action.BACK, label=label)

    def ask_to_quit(self) -> None:
        to_title = partial(self._stage.report, events.TitleAsked())
        if IN_BROWSER or self._match.game.is_over:
            to_title()
            return
        answers = [Answer("title", tr("TITLE"), to_title), Answer("exit", tr("EXIT"), pyxel.quit)]
        detail = tr("Your game is saved. Go to the title, or exit?")
        self._stage.ask(Question(tr("QUIT?"), detail, answers, tr("STAY")))
