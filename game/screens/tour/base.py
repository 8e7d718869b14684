"""What the screens of a run have in common: leaving it, sharing it and catching up with it."""

from collections.abc import Sequence

from game.match.tour_match import TourMatch
from game.rules.tour.run import Phase, Run
from game.rules.tour.steps import Step
from game.rules.tour_results import host_of
from game.stage import events
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import words
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import Rect
from game.ui.input import Action, Input
from game.ui.targets import Target, button

LAST_TABLES = {Tune.LOWER_DECK: 3, Tune.MIDDLE_DECK: 5, Tune.UPPER_DECK: 7, Tune.LAST_LEG: 8}
"""The last table at which each tune plays."""


def tune_of(leg: int) -> Tune:
    return next(tune for tune, last in LAST_TABLES.items() if host_of(leg) < last)


def purse_in_words(run: Run) -> str:
    life = tr("You have a spare life.") if run.has_spare_life else tr("You have no spare life.")
    return spoken.sentences(words.chips(run.chips), life)


class RunScreen(Screen):
    plays_a_game = True

    def __init__(self, stage: Stage, match: TourMatch) -> None:
        super().__init__(stage)
        self.tour = match

    def go_on(self, steps: Sequence[Step]) -> None:
        """Leaves for the screen to which these steps have led."""
        self.stage.celebrations.clear()
        self.stage.report(events.RunMoved(self.tour, steps))

    def show_help(self) -> None:
        run = self.tour.run
        self.stage.report(events.TourHelpAsked(run.edition.number, run.phase is Phase.SHOP))

    def handle(self, frame: Input) -> bool:
        if Action.HELP in frame.actions:
            self.show_help()
        return Action.HELP in frame.actions

    def back(self) -> None:
        self.stage.report(events.TitleAsked())

    def refresh(self) -> None:
        if not self.tour.is_behind:
            return
        self.stage.notices.tell(tr("This game went on in another window. Here it is now."))
        if self.tour.latest.has_ended:
            self.stage.report(events.TitleAsked())
        else:
            self.stage.report(events.TourAsked(self.tour.saved.setup))


class RunOverlay(RunScreen):
    """Opens over another screen of the run, and plays no move."""

    plays_a_game = False

    def __init__(self, stage: Stage, match: TourMatch) -> None:
        super().__init__(stage, match)
        self.chosen: str | None = None
        """The id of the target that was pressed last."""

    def choose(self, target: str) -> None:
        self.chosen = target

    def back(self) -> None:
        self.stage.report(events.Closed())

    def back_button(self, box: Rect) -> Target:
        return button("back", tr("BACK"), box, self.back, Action.BACK)._replace(sound=Effect.BACK)
