"""This module says where each event leads. Screens only report events, and name neither each
other nor the flow."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.screens.menus.title import TitleScreen
from game.screens.play.hi_roller.confirm import ConfirmScreen
from game.screens.play.hi_roller.glance import GlanceScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.screens.play.result.results import ResultsScreen
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.events import Event
from game.stage.stack import Stack
from game.ui.art.skins import Skins

if TYPE_CHECKING:
    from game.other_screens import OtherScreens


class Flow:
    def __init__(self, stack: Stack, sharing: Sharing, skins: Skins) -> None:
        self._stack, self._sharing, self._skins = stack, sharing, skins
        stack.stage.report = self.report
        self.report(events.TitleAsked())

    def report(self, event: Event) -> None:
        """The 1992 flow is all here: title, rolling, scoring, the alert, and the result."""
        stack, stage = self._stack, self._stack.stage
        match event:
            case events.TitleAsked():
                stack.replace(TitleScreen(stage, self._sharing))
            case events.TableAsked(match) if match.game.has_real_dice:
                stack.replace(self.other_screens.real_dice_table(match))
            case events.TableAsked(match):
                # In Hi Roller, a new game and each new round begin on the rolling screen.
                stack.replace(match.mode.table(match, stage.profile.settings)(stage, match))
            case events.GlanceAsked(match):
                stack.open(GlanceScreen(stage, match))
            case events.LastThrowMade(match):
                stack.replace(ScoringScreen(stage, match))
            case events.BoxChosen(match, cell, origin, score):
                stack.open(ConfirmScreen(stage, match, cell, origin, score))
            case events.Closed():
                stack.close()
            case events.GameEnded(outcome, occasion):
                stack.open(ResultsScreen(stage, self._sharing, outcome, occasion))
            case events.TourAsked() | events.RunMoved():
                stack.replace(self.other_screens.tour_screen(event))
            case _:
                stack.open(self.other_screens.screen_for(event))

    @cached_property
    def other_screens(self) -> "OtherScreens":
        """These are loaded after the first frame, so that the title shows sooner."""
        from game.other_screens import OtherScreens

        return OtherScreens(self._stack.stage, self._sharing, self._skins)
