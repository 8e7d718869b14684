"""The ticket of a run from the records, from which it can be shared or tried again."""

from datetime import date
from functools import partial

from game.match.tour_match import TourMatch
from game.records.origin import Kind, Origin
from game.records.run_duels import own_run_from_a_code
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun
from game.rules.tour.charm import Held
from game.rules.tour.editions import EDITIONS
from game.screens.sharing import Sharing
from game.screens.tour import run_sharing
from game.screens.tour.ticket import cards
from game.screens.tour.ticket.contents import Ticket, ticket_from_a_code, ticket_of
from game.screens.tour.ticket.sailing import may_sail_on, sail_on
from game.screens.tour.ticket.view import TicketView
from game.stage import events
from game.stage.button_rail import RailButton
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text.language import tr, tr_as
from game.ui.drawing import Canvas
from game.ui.targets import Target


class PastTicketScreen(Screen):
    def __init__(self, stage: Stage, sharing: Sharing, saved: SavedRun) -> None:
        super().__init__(stage)
        self._sharing, self._saved = sharing, saved
        self.refresh()

    def refresh(self) -> None:
        saved, match = self._saved, self._replayed()
        self._sailing = match if match and may_sail_on(self.stage, match) else None
        if match:
            ticket = ticket_of(saved, match.run, match.is_practice, self._day())
            rack = list(match.run.charms)
        else:
            ticket = self._ticket_without_moves()
            rack = [Held(EDITIONS[saved.setup.edition].charm(each)) for each in ticket.charms]
        news = [cards.of_the_outcome(ticket, self._sailing is not None)]
        if ticket.is_practice:
            news.append(cards.of_practice(ticket))
        if match and match.run.best_score:
            news.append(cards.of_the_best_round(match.run))
        self._view = TicketView(self.stage, saved, ticket, rack, news)

    def _replayed(self) -> TourMatch | None:
        """None if only a reply has told of the run, or an edit of its file has spoilt it."""
        if own_run_from_a_code(self.profile.read_records(), self._saved):
            return None
        try:
            return TourMatch(self.profile, self._saved)
        except ValueError:
            return None

    def _ticket_without_moves(self) -> Ticket:
        saved, records = self._saved, self.profile.read_records()
        if told := own_run_from_a_code(records, saved):
            return ticket_from_a_code(told, saved.setup)._replace(holder=saved.player.name)
        counted = {first_id(run.id) for run, _, _ in records.runs.counted_for(saved.player.id)}
        known = {charm.id for charm in EDITIONS[saved.setup.edition].charms}
        return Ticket(
            holder=saved.player.name,
            setup=saved.setup,
            ending=saved.ending,
            is_practice=first_id(saved.id) not in counted,
            results=saved.standing.results,
            charms=tuple(dict.fromkeys(each for each in saved.standing.charms if each in known)),
            dice=(),
            pad=(),
            day=self._day(),
        )

    def _day(self) -> date:
        runs = self.profile.read_records().runs.all()
        days = (day for run, day, _ in runs if run.id == self._saved.id)
        return next(days, self.profile.today())

    def update(self) -> bool:
        return self._view.update()

    def targets(self) -> list[Target]:
        saved = self._saved
        play = self.reporting(events.TourAsked(saved.setup, origin=Origin(Kind.CHOSEN_SEED)))
        label = tr_as("button", "PRACTICE") if saved.has_ended else tr("CONTINUE")
        if self._view.theirs:
            send, words = run_sharing.reply, tr("REPLY")
        else:
            send, words = run_sharing.share, tr("SHARE")
        big: RailButton = "share", words, partial(send, self.stage, self._sharing, saved)
        small: list[RailButton] = [("again", label, play)]
        if self._sailing:
            small.append(("sail-on", tr("SAIL ON"), partial(sail_on, self.stage, self._sailing)))
        return [
            *self._view.rail(big, ("back", tr("BACK"), self.back), small),
            *self._view.targets(),
        ]

    def describe(self, drawn: list[str]) -> list[str]:
        return self._view.describe()

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self._view.draw(canvas, lit)
