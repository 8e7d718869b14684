"""Every screen, and every way from one to another. Screens only report events."""

from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from typing import Any

from game.stage.events import Event
from game.stage.stack import Stack

SCREENS = "game.screens."


class State(Enum):
    """Each names its class in game/screens, which is loaded only after the first frame."""

    TITLE = "menus.title:TitleScreen"
    ATTRACT = "menus.attract:AttractScreen"
    SEATING = "menus.seating:SeatingScreen"
    DAILY = "menus.daily:DailyScreen"
    HIGH_SCORES = "menus.records.high_scores:HighScoresScreen"
    GAME_LIST = "menus.records.game_list:GameListScreen"
    STATISTICS = "menus.records.statistics:StatisticsScreen"
    SHELF = "menus.records.shelf:ShelfScreen"
    CODE_ENTRY = "menus.code_entry:CodeEntryScreen"
    SENDING = "menus.sending:SendingScreen"
    PLAYERS = "menus.players:PlayersScreen"
    HELP = "menus.help:HelpScreen"
    OPTIONS = "menus.options:OptionsScreen"
    LOOKS = "menus.looks:LooksScreen"
    SHOWROOM = "menus.showroom:ShowroomScreen"
    NAME_ENTRY = "menus.name_entry:NameEntryScreen"
    ALERT = "alert:AlertScreen"
    CHOICES = "choices:ChoicesScreen"
    PICKER = "menus.player_picker:PlayerPickerScreen"
    PROGRESS = "progress:ProgressScreen"
    ROLLING = "play.hi_roller.rolling:RollingScreen"
    GLANCE = "play.hi_roller.glance:GlanceScreen"
    SCORING = "play.hi_roller.scoring:ScoringScreen"
    CONFIRM = "play.hi_roller.confirm:ConfirmScreen"
    YAMS = "play.yams.yams_table:YamsScreen"
    CLASSIC = "play.classic.classic_table:ClassicScreen"
    RESULTS = "play.result.results:ResultsScreen"
    REVIEW = "play.review.summary:ReviewScreen"
    MOVES = "play.review.steps:MovesScreen"
    DRILL = "play.review.drill:DrillScreen"
    PADS = "play.pads:PadsScreen"

    TABLE = "whichever table the game calls for"
    BELOW = "the screen that this one was opened over"


TABLES = {State.ROLLING, State.SCORING, State.YAMS, State.CLASSIC}
"""These and the title replace every screen. The others open on top."""
RECORDS = {State.HIGH_SCORES, State.GAME_LIST, State.STATISTICS, State.SHELF}
"""These are tabs, and take each other's place."""

_CLOSES = {Event.BACK: State.BELOW}
_DEALS = {Event.PLAY: State.TABLE, Event.QUESTION: State.ALERT}
_AMONG_RECORDS = {
    Event.SCORES: State.HIGH_SCORES,
    Event.PAST_GAMES: State.GAME_LIST,
    Event.STATISTICS: State.STATISTICS,
    Event.TROPHIES: State.SHELF,
    **_CLOSES,
}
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
        Event.SCORES: State.HIGH_SCORES,
        Event.GAME_OVER: State.RESULTS,
        **_AT_ANY_TABLE,
    },
    State.CONFIRM: {Event.ANSWER: State.BELOW, **_CLOSES},  # SCORE, or RETRY
    # Yam's and Classic stay on one screen until the end.
    State.YAMS: {
        Event.SCORES: State.HIGH_SCORES,
        Event.GAME_OVER: State.RESULTS,
        **_AT_ANY_TABLE,
    },
    State.CLASSIC: {
        Event.SCORES: State.HIGH_SCORES,
        Event.GAME_OVER: State.RESULTS,
        **_AT_ANY_TABLE,
    },
    # After a game
    State.RESULTS: {
        Event.REVIEW: State.REVIEW,
        Event.CHALLENGE: State.SENDING,
        Event.PADS: State.PADS,
        Event.SCORES: State.HIGH_SCORES,
        Event.NAME: State.NAME_ENTRY,
        Event.TITLE: State.TITLE,
        **_DEALS,
        **_CLOSES,
    },
    State.REVIEW: {Event.MOVES: State.MOVES, Event.DRILL: State.DRILL, **_CLOSES},
    State.MOVES: _CLOSES,
    State.DRILL: _CLOSES,
    State.PADS: _CLOSES,
    State.SENDING: {Event.NAME: State.NAME_ENTRY, **_CLOSES},
    # Away from the table
    State.TITLE: {
        Event.RIVALS: State.SEATING,
        Event.DAILY: State.DAILY,
        Event.SCORES: State.HIGH_SCORES,
        Event.PAST_GAMES: State.GAME_LIST,
        Event.PLAYERS: State.PLAYERS,
        Event.HELP: State.HELP,
        Event.OPTIONS: State.OPTIONS,
        Event.IDLE: State.ATTRACT,
        Event.SHOWROOM: State.SHOWROOM,  # Beside the editor
        Event.RESULT: State.RESULTS,  # A reply
        **_DEALS,
    },
    State.SEATING: {
        Event.NAME: State.NAME_ENTRY,
        Event.CODE: State.CODE_ENTRY,
        **_DEALS,
        **_CLOSES,
    },
    State.CODE_ENTRY: _CLOSES,
    State.DAILY: {Event.RESULT: State.RESULTS, **_DEALS, **_CLOSES},
    State.HIGH_SCORES: {
        Event.NAME: State.NAME_ENTRY,
        Event.QUESTION: State.ALERT,
        **_AMONG_RECORDS,
    },
    State.GAME_LIST: {Event.RESULT: State.RESULTS, **_DEALS, **_AMONG_RECORDS},
    State.STATISTICS: {Event.DRILL: State.DRILL, **_AMONG_RECORDS},
    State.SHELF: _AMONG_RECORDS,
    State.PLAYERS: {Event.NAME: State.NAME_ENTRY, Event.QUESTION: State.ALERT, **_CLOSES},
    State.HELP: _CLOSES,
    State.OPTIONS: {Event.PLAYERS: State.PLAYERS, Event.LOOKS: State.LOOKS, **_CLOSES},
    State.LOOKS: {Event.SHOWROOM: State.SHOWROOM, **_CLOSES},
    State.SHOWROOM: _CLOSES,
    State.ATTRACT: _CLOSES,
    State.NAME_ENTRY: {Event.ANSWER: State.BELOW, **_CLOSES},
    State.ALERT: {Event.ANSWER: State.BELOW, **_CLOSES},
    State.CHOICES: {Event.ANSWER: State.BELOW, **_CLOSES},
    State.PICKER: {Event.ANSWER: State.BELOW, **_CLOSES},
    State.PROGRESS: _CLOSES,
}
ANYWHERE = {
    Event.WORK: State.PROGRESS,
    Event.QUESTION: State.ALERT,
    Event.CHOICES: State.CHOICES,
    Event.PICK: State.PICKER,
    Event.NAME: State.NAME_ENTRY,
}
"""These open over any screen."""


class Flow:
    """Starts at the title."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        stack.stage.report = self.report
        self._show(State.TITLE)

    @property
    def state(self) -> State:
        return _state_of(type(self._stack.top))

    def report(self, event: Event, *details: Any) -> None:
        """The details are the next screen's arguments. A table's one argument is its match."""
        state = (ANYWHERE | TRANSITIONS[self.state])[event]
        if state is State.BELOW:
            self._stack.close()
        elif state is State.TABLE:
            [match] = details
            settings = self._stack.stage.profile.settings
            self._show(_state_of(match.mode.table(match.game, settings)), match)
        else:
            self._show(state, *details)

    def go_home(self) -> None:
        """A friend's code can come at any time, and is opened from the title."""
        self._show(State.TITLE)

    def _show(self, state: State, *details: Any) -> None:
        module, name = state.value.split(":")
        screen = getattr(import_module(SCREENS + module), name)(self._stack.stage, *details)
        if state in TABLES or state is State.TITLE:
            self._stack.replace(screen)
        elif {state, self.state} <= RECORDS:
            self._stack.swap(screen)
        else:
            self._stack.open(screen)


def load_ahead() -> Iterator[None]:
    """One screen at a time, so that none has to be loaded in the frame that opens it."""
    for state in TRANSITIONS:
        import_module(SCREENS + state.value.partition(":")[0])
        yield


def _state_of(screen: type) -> State:
    return State(f"{screen.__module__.removeprefix(SCREENS)}:{screen.__name__}")
