"""Each mode is one record, kept here by the id of its rules."""

from game.match.match import Match
from game.match.mode import Mode
from game.rules import CLASSIC, HI_ROLLER, YAMS, YATZY
from game.screens.play.classic.table import ClassicScreen
from game.screens.play.hi_roller.rolling import RollingScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.screens.play.table import TableScreen
from game.screens.play.yams.table import YamsScreen
from game.store.settings import Settings
from game.text.language import tr_later
from game.text.terms import CLASSIC_TERMS, HI_ROLLER_TERMS, YAMS_TERMS, YATZY_TERMS
from game.text.topics import CLASSIC_TOPICS, HI_ROLLER_TOPICS, YAMS_TOPICS, YATZY_TOPICS
from game.ui.art.sounds import Tune


def rolling_then_scoring(match: Match, settings: Settings) -> type[TableScreen]:
    needs_the_pad = match.game.can_score and not (settings.quick_play or match.is_rivals_turn)
    return ScoringScreen if needs_the_pad or match.game.is_over else RollingScreen


def one_screen(match: Match, settings: Settings) -> type[TableScreen]:
    return YamsScreen if match.rules.may_choose_columns else ClassicScreen


MODES = {
    mode.rules.id: mode
    for mode in (
        Mode(
            HI_ROLLER,
            HI_ROLLER_TERMS,
            rolling_then_scoring,
            HI_ROLLER_TOPICS,
            Tune.HI_ROLLER,
            picture=0,
            summary=tr_later("The 1992 game, where kept dice lock."),
        ),
        Mode(
            YAMS,
            YAMS_TERMS,
            one_screen,
            YAMS_TOPICS,
            Tune.YAMS,
            picture=1,
            summary=tr_later("The French game, in columns."),
        ),
        Mode(
            CLASSIC,
            CLASSIC_TERMS,
            one_screen,
            CLASSIC_TOPICS,
            Tune.CLASSIC,
            picture=2,
            summary=tr_later("The thirteen boxes that most people know."),
        ),
        Mode(
            YATZY,
            YATZY_TERMS,
            one_screen,
            YATZY_TOPICS,
            Tune.YATZY,
            picture=3,
            summary=tr_later("The Scandinavian game, with pairs."),
        ),
    )
}
