"""Decides which run the Tour opens on."""

from contextlib import suppress
from copy import copy

from game.match import tour_match
from game.match.tour_match import TourMatch
from game.records.daily_run import with_its_day
from game.records.origin import Kind, Origin
from game.records.saved_run import Ending, SavedRun, Setup
from game.screens.menus.loading import LoadingMenu
from game.stage import events
from game.stage.stage import Stage
from game.text.language import tr, tr_later
from game.ui.drawing import Canvas
from game.ui.targets import Target


def opened(stage: Stage, asked: events.TourAsked) -> TourMatch | None:
    """The run whose ending was missed, the one under way, or a new one with the setup asked for."""
    profile = stage.profile
    profile.facts.refresh()
    profile.runs.refresh()
    for saved, _, _ in profile.read_records().runs.endings_of(profile.settings.unseen_ending):
        is_own = profile.players.seat(saved.player) == profile.player
        if is_own and saved.ending is not Ending.GIVEN_UP and _is_meant(asked, saved.setup):
            with suppress(ValueError):
                return _resumed(stage, saved)
    if waiting := waiting_run(stage, asked):
        return waiting
    if asked.setup:
        stage.seeds.pass_over(asked.setup.seed)
        origin = with_its_day(asked.origin or Origin(Kind.CHALLENGE), asked.setup, profile.today())
        return tour_match.begun_from(profile, origin, asked.setup)
    return None


def coming_seed(stage: Stage) -> int:
    """A chosen seed is not used up until a run is begun on it."""
    return copy(stage.seeds).take()


def own_run(stage: Stage, setup: Setup) -> TourMatch:
    stage.seeds.pass_over(setup.seed)
    return tour_match.begun(stage.profile, stage.seeds.kind, setup)


def waiting_run(stage: Stage, asked: events.TourAsked) -> TourMatch | None:
    profile = stage.profile
    for saved, _, _ in profile.read_records().runs.waiting_for(profile.player.id):
        waits_in_daily = saved.origin.daily and asked.setup is None and asked.seed is None
        if waits_in_daily or not _is_meant(asked, saved.setup):
            continue
        try:
            match = _resumed(stage, saved)
        except ValueError:
            stage.notices.tell(tr("A saved run has a move that breaks the rules. It is set aside."))
            profile.runs.give_up(saved)
        else:
            profile.runs.save(saved)  # It is now the one played last, which a reload opens.
            return match
    return None


def _resumed(stage: Stage, saved: SavedRun) -> TourMatch:
    stage.seeds.pass_over(saved.setup.seed)
    return TourMatch(stage.profile, saved)


def _is_meant(asked: events.TourAsked, setup: Setup) -> bool:
    return asked.setup in (None, setup) and asked.seed in (None, setup.seed)


class TourLoadingScreen(LoadingMenu):
    """Stands in for a run until the past games are read, since the runs are among them."""

    title = tr_later("THE TOUR")

    def __init__(self, stage: Stage, asked: events.TourAsked) -> None:
        self._asked = asked
        super().__init__(stage)

    def load(self) -> None:
        """The run's own screen works out what it shows."""

    def update(self) -> bool:
        if self.is_loaded:
            self.stage.report(self._asked)
        return super().update()

    def back(self) -> None:
        self.stage.report(events.TitleAsked())

    def targets(self) -> list[Target]:
        return [self.back_button()]

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        """The next frame has the run's own screen."""
