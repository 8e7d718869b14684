"""This module holds what the screens of a run share: opening it, leaving it and sharing it."""

from contextlib import suppress

from game.match import tour_match
from game.match.tour_match import TourMatch
from game.records.saved_run import Ending
from game.rules import HI_ROLLER
from game.rules.tour.run import Run
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.store.codes import table_code
from game.text import spoken, tour
from game.text.language import tr
from game.text.topics import TOUR_TOPIC
from game.ui.input import Action, Input


def opened(stage: Stage, seed: int | None, stake: int | None) -> TourMatch:
    """Returns the run whose ending the player has missed, the one under way, or a new one."""
    profile = stage.profile
    profile.facts.refresh()
    for run in reversed(profile.read_records().runs_of(profile.player.id)):
        is_over = run.ending in (Ending.WON, Ending.LOST)
        if is_over and run.id == profile.settings.unseen_ending and run.matches(seed, stake):
            with suppress(ValueError):
                return TourMatch(profile, run)
    while saved := profile.read_records().run_under_way(profile.player.id, seed, stake):
        try:
            return TourMatch(profile, saved)
        except ValueError:
            stage.notices.tell(tr("A saved run has a move that breaks the rules. It is set aside."))
            profile.facts.save_run(saved._replace(ending=Ending.GIVEN_UP))
    return new_match(stage, seed, stake)


def new_match(stage: Stage, seed: int | None = None, stake: int | None = None) -> TourMatch:
    seed = stage.seeds.take() if seed is None else seed
    return TourMatch(stage.profile, tour_match.fresh(stage.profile, seed, stake))


def share(sharing: Sharing, run: Run) -> None:
    code, address = table_code.write_tour(run.seed, run.stake), sharing.texts.address()
    words = spoken.sentences(
        tr("Hi Roller, the Tour at stake {stake}.", stake=run.stake),
        tr("Tables won: {won} of 8.", won=run.tables_won) * bool(run.tables_won),
        tr("Your turn, with the same dice:"),
    )
    text = f"{words} {address}#{code}" if address else f"{words} {code}"
    sharing.send_text(
        text, "hi-roller-tour.txt", tr("The code {code} is on the clipboard.", code=code)
    )


def purse_in_words(run: Run) -> str:
    life = tr("You have a spare life.") if run.has_spare_life else tr("You have no spare life.")
    return spoken.sentences(tour.chips(run.chips), life)


class RunScreen(Screen):
    plays_a_game = True

    def __init__(self, stage: Stage, match: TourMatch) -> None:
        super().__init__(stage)
        self.tour = match

    def go_on(self) -> None:
        self.stage.celebrations.clear()
        self.stage.report(events.RunMoved(self.tour))

    def show_help(self) -> None:
        self.stage.report(events.HelpAsked(self.stage.mode_of(HI_ROLLER), TOUR_TOPIC))

    def handle(self, frame: Input) -> bool:
        if Action.HELP in frame.actions:
            self.show_help()
        return Action.HELP in frame.actions

    def back(self) -> None:
        self.stage.report(events.TitleAsked())

    def refresh(self) -> None:
        if self.tour.is_behind:
            self.stage.notices.tell(tr("This game went on in another window. Here it is now."))
            is_open = self.tour.latest.ending is Ending.NONE
            self.stage.report(
                events.TourAsked(self.tour.run.seed) if is_open else events.TitleAsked()
            )
