"""Each mode is one record, kept here by the id of its rules."""

from game.match.match import Match
from game.match.mode import Mode
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.screens.play.classic.table import ClassicScreen
from game.screens.play.hi_roller.rolling import RollingScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.screens.play.table import TableScreen
from game.screens.play.yams.table import YamsScreen
from game.store.settings import Settings
from game.text.terms import CLASSIC_TERMS, HI_ROLLER_TERMS, YAMS_TERMS
from game.text.topics import CLASSIC_TOPICS, HI_ROLLER_TOPICS, YAMS_TOPICS
from game.ui.art.sounds import Tune


def rolling_then_scoring(match: Match, settings: Settings) -> type[TableScreen]:
    needs_the_pad = match.game.can_score and not (settings.quick_play or match.is_rivals_turn)
    return ScoringScreen if needs_the_pad or match.game.is_over else RollingScreen


def one_screen(match: Match, settings: Settings) -> type[TableScreen]:
    return YamsScreen if len(match.rules.columns) > 1 else ClassicScreen


MODES = {
    mode.rules.id: mode
    for mode in (
        Mode(HI_ROLLER, HI_ROLLER_TERMS, rolling_then_scoring, HI_ROLLER_TOPICS, Tune.HI_ROLLER),
        Mode(YAMS, YAMS_TERMS, one_screen, YAMS_TOPICS, Tune.YAMS),
        Mode(CLASSIC, CLASSIC_TERMS, one_screen, CLASSIC_TOPICS, Tune.CLASSIC),
    )
}
