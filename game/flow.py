"""Where each event leads. Screens only report events, and name neither each other nor the flow."""

from game.match.match import Match
from game.match.mode import TableKind
from game.other_screens import OtherScreens
from game.screens.menus.title import TitleScreen
from game.screens.play.classic.table import ClassicScreen
from game.screens.play.hi_roller.confirm import ConfirmScreen
from game.screens.play.hi_roller.glance import GlanceScreen
from game.screens.play.hi_roller.rolling import RollingScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.screens.play.real_dice.correcting import CorrectingScreen
from game.screens.play.real_dice.points import PointsScreen
from game.screens.play.real_dice.table import RealDiceScreen
from game.screens.play.result.results import ResultsScreen
from game.screens.play.table import TableScreen
from game.screens.play.yams.table import YamsScreen
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.events import Event
from game.stage.stack import Stack
from game.store.settings import Settings
from game.ui.art.skins import Skins


class Flow:
    def __init__(self, stack: Stack, sharing: Sharing, skins: Skins) -> None:
        self._stack = stack
        self._sharing = sharing
        self._others = OtherScreens(stack.stage, sharing, skins)

    def report(self, event: Event) -> None:
        """The 1992 flow is all here: title, rolling, scoring, the alert, and the result."""
        stack = self._stack
        stage = self._stack.stage
        match event:
            case events.TitleAsked():
                stack.replace(TitleScreen(stage, self._sharing))
            case events.TableAsked(match):
                table = _table_for(match, stage.profile.settings)
                stack.replace(table(stage, match))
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
            case events.PointsAsked():
                stack.open(PointsScreen(stage, event))
            case events.CorrectionAsked(match, turn, on_saved):
                stack.open(CorrectingScreen(stage, match, turn, on_saved))
            case events.TourAsked() | events.NewRunAsked() | events.RunMoved():
                stack.replace(self._others.tour_screen(event))
            case _:
                stack.open(self._others.screen_for(event))


def _table_for(match: Match, settings: Settings) -> type[TableScreen]:
    game = match.game
    if game.has_real_dice:
        return RealDiceScreen
    if match.mode.table is TableKind.ONE_SCREEN:
        return YamsScreen if match.rules.may_choose_columns else ClassicScreen
    needs_the_pad = game.can_score and not (settings.quick_play or match.is_rivals_turn)
    return ScoringScreen if needs_the_pad or game.is_over else RollingScreen
