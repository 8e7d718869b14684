"""A screen reports an event, with the data that the next screen needs. The flow does the rest."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.match.mode import Mode
from game.records.friends_run import RunDuel
from game.records.origin import Origin
from game.records.saved_run import SavedRun, Setup
from game.records.seat import Seat
from game.rules.entries import Points
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.stage.question import Answer, Question
from game.task import Task
from game.ui.drawing import Rect
from game.ui.targets import Press

if TYPE_CHECKING:
    from game.match.lessons import Puzzle
    from game.match.match import Match
    from game.match.outcome import Occasion, Outcome
    from game.match.tour_match import TourMatch
    from game.rules.tour.steps import Step


# The 1992 flow


class TableAsked(NamedTuple):
    match: "Match"


class LastThrowMade(NamedTuple):
    match: "Match"


class BoxChosen(NamedTuple):
    match: "Match"
    cell: Cell
    origin: Rect
    score: Press


class Closed(NamedTuple):
    pass


class GlanceAsked(NamedTuple):
    match: "Match"


class GameEnded(NamedTuple):
    outcome: "Outcome"
    occasion: "Occasion"


class TitleAsked(NamedTuple):
    pass


# Real dice


class PointsAsked(NamedTuple):
    match: "Match"
    seat: int
    cell: Cell
    offers: Mapping[Points, Pad]
    """The points that the cell can take, each with the pad that they would give."""
    origin: Rect
    pick: Callable[[Points], None]


class CorrectionAsked(NamedTuple):
    match: "Match"
    turn: int | None
    """None lets the player pick one."""
    on_saved: Callable[[str], None]
    """Gets the line that says what has changed."""


# Dialogs


class QuestionAsked(NamedTuple):
    question: Question


class ChoicesOffered(NamedTuple):
    headline: str
    answers: Sequence[Answer]


class NameAsked(NamedTuple):
    name: str
    on_done: Callable[[str], None]
    is_own: bool
    """Whether it is the name of the device's current player."""


class PlayerAsked(NamedTuple):
    title: str
    players: Sequence[Seat]
    pick: Callable[[Seat], None]
    add: Press | None = None


class TaskStarted(NamedTuple):
    heading: str
    task: Task


# Menus


class TourAsked(NamedTuple):
    """Resumes the player's run, or else begins one: at the shelf, unless the setup is given."""

    setup: Setup | None = None
    """The setup of a friend's run, the daily run or a run to try again."""
    seed: int | None = None
    """With a chosen seed, only a run on that seed is resumed."""
    origin: Origin | None = None
    """What a new run with that setup is begun with. None is a friend's code."""


class NewRunAsked(NamedTuple):
    """Leads to the player's waiting run, or else to the shelf."""


class RunMoved(NamedTuple):
    """Asks for the screen that a run calls for, as it stands."""

    match: "TourMatch"
    steps: Sequence["Step"] = ()
    """The steps of the move that has just led there, which are still to be shown."""


class RouteAsked(NamedTuple):
    match: "TourMatch"


class BuildAsked(NamedTuple):
    match: "TourMatch"


class PlacingAsked(NamedTuple):
    """A card or a die on offer needs a place before it is bought."""

    match: "TourMatch"
    offer: int
    on_placed: Callable[[], None]


class RunInvitationAsked(NamedTuple):
    setup: Setup
    duel: RunDuel | None
    """None for a code that holds the luck alone."""


class TicketAsked(NamedTuple):
    saved: SavedRun


class TourRecordsAsked(NamedTuple):
    mode: Mode | None = None
    """The mode that the other tabs of the records show. Without one, the cabin has no tabs."""


class NewGameAsked(NamedTuple):
    pass


class DailyAsked(NamedTuple):
    mode: Mode


class RecordsAsked(NamedTuple):
    mode: Mode


class TopTenAsked(NamedTuple):
    mode: Mode
    newest: Collection[str] = ()


class GamesAsked(NamedTuple):
    mode: Mode


class ProgressAsked(NamedTuple):
    mode: Mode


class TrophiesAsked(NamedTuple):
    mode: Mode


class HelpAsked(NamedTuple):
    mode: Mode
    has_real_dice: bool = False


class TourHelpAsked(NamedTuple):
    edition: int
    is_in_the_shop: bool = False


class CodeEntryAsked(NamedTuple):
    pass


class PlayersAsked(NamedTuple):
    pass


class OptionsAsked(NamedTuple):
    pass


class LooksAsked(NamedTuple):
    pass


class ShowroomAsked(NamedTuple):
    pass


class TitleLeftIdle(NamedTuple):
    pass


# About one game


class PadsAsked(NamedTuple):
    match: "Match"


class SendingAsked(NamedTuple):
    outcome: "Outcome"


class ReviewAsked(NamedTuple):
    outcome: "Outcome"


class DrillAsked(NamedTuple):
    mode: Mode
    player: str
    first: "Puzzle | None" = None


OtherEvent = (
    QuestionAsked
    | ChoicesOffered
    | NameAsked
    | PlayerAsked
    | TaskStarted
    | NewGameAsked
    | RouteAsked
    | BuildAsked
    | PlacingAsked
    | RunInvitationAsked
    | TicketAsked
    | TourRecordsAsked
    | DailyAsked
    | TopTenAsked
    | GamesAsked
    | ProgressAsked
    | TrophiesAsked
    | HelpAsked
    | TourHelpAsked
    | CodeEntryAsked
    | PlayersAsked
    | OptionsAsked
    | LooksAsked
    | ShowroomAsked
    | TitleLeftIdle
    | PadsAsked
    | SendingAsked
    | ReviewAsked
    | RecordsAsked
    | DrillAsked
)
Event = (
    TableAsked
    | TourAsked
    | NewRunAsked
    | RunMoved
    | LastThrowMade
    | BoxChosen
    | Closed
    | GlanceAsked
    | GameEnded
    | PointsAsked
    | CorrectionAsked
    | TitleAsked
    | OtherEvent
)
