"""Every screen, and every way from one to another. Screens only report events."""

from enum import Enum
from typing import Any

from game.screens.alert import AlertScreen
from game.screens.menus.attract import AttractScreen
from game.screens.menus.daily import DailyScreen
from game.screens.menus.help import HelpScreen
from game.screens.menus.high_scores import HighScoresScreen
from game.screens.menus.name_entry import NameEntryScreen
from game.screens.menus.options import OptionsScreen
from game.screens.menus.seating import SeatingScreen
from game.screens.menus.statistics import StatisticsScreen
from game.screens.menus.title import TitleScreen
from game.screens.play.hi_roller.confirm import ConfirmScreen
from game.screens.play.hi_roller.glance import GlanceScreen
from game.screens.play.hi_roller.rolling import RollingScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.screens.play.pads import PadsScreen
from game.screens.play.results import ResultsScreen
from game.screens.play.review import ReviewScreen
from game.screens.play.yams.yams_table import YamsScreen
from game.stage.events import Event
from game.stage.stack import Stack


class State(Enum):
    TITLE = TitleScreen
    ATTRACT = AttractScreen
    SEATING = SeatingScreen
    DAILY = DailyScreen
    HIGH_SCORES = HighScoresScreen
    STATISTICS = StatisticsScreen
    HELP = HelpScreen
    OPTIONS = OptionsScreen
    NAME_ENTRY = NameEntryScreen
    ALERT = AlertScreen
    ROLLING = RollingScreen
    GLANCE = GlanceScreen
    SCORING = ScoringScreen
    CONFIRM = ConfirmScreen
    YAMS = YamsScreen
    RESULTS = ResultsScreen
    REVIEW = ReviewScreen
    PADS = PadsScreen

    TABLE = "whichever table the game calls for"
    BELOW = "the screen that this one was opened over"


TABLES = {State.ROLLING, State.SCORING, State.YAMS}
"""These and the title replace every screen. The others open on top."""

_CLOSES = {Event.BACK: State.BELOW}
_DEALS = {Event.PLAY: State.TABLE, Event.QUESTION: State.ALERT}
_AT_ANY_TABLE = {
    **_DEALS,
    Event.TURN_OVER: State.TABLE,  # After a skip, or a last score by Quick play
    Event.PADS: State.PADS,
    Event.TITLE: State.TITLE,
    Event.HELP: State.HELP,
    Event.OPTIONS: State.OPTIONS,
}

TRANSITIONS = {
    # The 1992 flow. PLAY on the title leads to ROLLING.
    State.ROLLING: {
        Event.LAST_THROW: State.SCORING,
        Event.SCORES: State.GLANCE,
        Event.BOX_CHOSEN: State.CONFIRM,  # A zero, by Quick play
        **_AT_ANY_TABLE,
    },
    State.GLANCE: _CLOSES,
    State.SCORING: {
        Event.BOX_CHOSEN: State.CONFIRM,
        Event.NEXT_TURN: State.ROLLING,
        Event.GAME_OVER: State.RESULTS,
        **_AT_ANY_TABLE,
    },
    State.CONFIRM: {Event.ANSWER: State.BELOW, **_CLOSES},  # SCORE, or RETRY
    # Yam's stays on one screen until the end.
    State.YAMS: {
        Event.SCORES: State.HIGH_SCORES,
        Event.GAME_OVER: State.RESULTS,
        **_AT_ANY_TABLE,
    },
    # After a game
    State.RESULTS: {
        Event.REVIEW: State.REVIEW,
        Event.PADS: State.PADS,
        Event.SCORES: State.HIGH_SCORES,
        Event.NAME: State.NAME_ENTRY,
        Event.TITLE: State.TITLE,
        **_DEALS,
        **_CLOSES,
    },
    State.REVIEW: _CLOSES,
    State.PADS: _CLOSES,
    # Away from the table
    State.TITLE: {
        Event.RIVALS: State.SEATING,
        Event.DAILY: State.DAILY,
        Event.SCORES: State.HIGH_SCORES,
        Event.STATISTICS: State.STATISTICS,
        Event.HELP: State.HELP,
        Event.OPTIONS: State.OPTIONS,
        Event.IDLE: State.ATTRACT,
        **_DEALS,
    },
    State.SEATING: {Event.NAME: State.NAME_ENTRY, **_DEALS, **_CLOSES},
    State.DAILY: {**_DEALS, **_CLOSES},
    State.HIGH_SCORES: {Event.NAME: State.NAME_ENTRY, Event.QUESTION: State.ALERT, **_CLOSES},
    State.STATISTICS: _CLOSES,
    State.HELP: _CLOSES,
    State.OPTIONS: _CLOSES,
    State.ATTRACT: _CLOSES,
    State.NAME_ENTRY: {Event.ANSWER: State.BELOW, **_CLOSES},
    State.ALERT: {Event.ANSWER: State.BELOW, **_CLOSES},
}


class Flow:
    """Starts at the title."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        stack.stage.report = self.report
        stack.replace(TitleScreen(stack.stage))

    @property
    def state(self) -> State:
        return State(type(self._stack.top))

    def report(self, event: Event, *details: Any) -> None:
        """The details are the next screen's arguments. A table's one argument is its match."""
        state = TRANSITIONS[self.state][event]
        if state is State.BELOW:
            self._stack.close()
            return
        if state is State.TABLE:
            [match] = details
            state = State(match.mode.table(match.game))
        screen_class: Any = state.value
        screen = screen_class(self._stack.stage, *details)
        if state in TABLES or state is State.TITLE:
            self._stack.replace(screen)
        else:
            self._stack.open(screen)
