"""A ticket on show, with its cards and perhaps a friend's ticket. Two screens hold one."""

from collections.abc import Sequence
from functools import partial

from game.records.run_duels import friends_run_beside
from game.records.saved_run import SavedRun
from game.rules.tour.charm import Held
from game.screens.tour import parts
from game.screens.tour.map.boat import paint_night
from game.screens.tour.ticket import card, cards, pair, printing
from game.screens.tour.ticket.card import Card
from game.screens.tour.ticket.contents import Ticket, ticket_from_a_code
from game.screens.tour.ticket.layout import item_places, lay_out
from game.screens.tour.ticket.printing import Count
from game.stage.button_rail import RailButton, paint_rail, rail_buttons
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import cups
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Point, Rect, furniture
from game.ui.engine import FPS
from game.ui.targets import Press, Target

CARD_FRAMES = 4 * FPS
BEAT_FRAMES = 8


class TicketView:
    def __init__(
        self, stage: Stage, saved: SavedRun, ticket: Ticket, rack: Sequence[Held], news: list[Card]
    ) -> None:
        self._stage, self.ticket, self._news = stage, ticket, news
        theirs = friends_run_beside(stage.profile.read_records(), saved)
        self.theirs = ticket_from_a_code(theirs, saved.setup) if theirs else None
        self._record = pair.record_with(stage, saved.player, theirs.sender) if theirs else ""
        self.shows_both = self.theirs is not None
        self.count = Count.whole(ticket)
        self.shows_a_card = True
        self._page = 0
        self._turns_at: int | None = stage.clock + CARD_FRAMES
        """When the next card comes by itself. None once the player has turned one."""
        self._chosen: str | None = None
        """The part of the ticket that was pressed last."""
        self._parts = {"score": cards.of_the_score(ticket)}
        for leg in range(len(lay_out(stage.box).hosts)):
            self._parts[f"table-{leg + 1}"] = cards.of_a_table(ticket, leg)
        for held in rack:
            self._parts[parts.charm_id(held.charm)] = cards.of_a_charm(held)
        for number, die in enumerate(ticket.dice, 1):
            self._parts[f"token-{number}"] = cards.of_a_die(ticket, die)

    @property
    def beat(self) -> int:
        return self._stage.clock // BEAT_FRAMES if self._stage.options.is_animated else 0

    def update(self) -> bool:
        """Returns whether the view now looks different."""
        now = self._stage.clock
        is_unseen = self.shows_both or not self.shows_a_card
        if self._turns_at is not None and is_unseen:
            self._turns_at = now + CARD_FRAMES
        if is_unseen:
            return False
        if self._turns_at is not None and now >= self._turns_at:
            self._page = (self._page + 1) % len(self._news)
            self._turns_at = now + CARD_FRAMES
            return True
        sparkles = self._news[self._page].is_glad and self._stage.options.is_animated
        return sparkles and (now + 1) % BEAT_FRAMES == 0

    def _turn(self) -> None:
        if self._chosen is None:
            self._page = (self._page + 1) % len(self._news)
        self._chosen = self._turns_at = None

    def _choose(self, part: str) -> None:
        self._chosen = None if part == self._chosen else part

    def _switch(self) -> None:
        self.shows_both = not self.shows_both

    def rail(self, big: RailButton, back: RailButton, small: Sequence[RailButton]) -> list[Target]:
        """The way back is only an arrow, to leave room for the rest."""
        name, where_to, leave = back
        row: list[RailButton] = [(name, "◀", leave), *small]
        if self.theirs:
            label = tr("TICKET") if self.shows_both else tr("BOTH")
            row.insert(1, ("switch", label, self._switch))
        red, arrow, *others = rail_buttons(self._stage.canvas, big, row)
        others = [each if each.id == "switch" else each.as_costly() for each in others]
        return [red, arrow._replace(spoken=where_to, costly=True), *others]

    def targets(self) -> list[Target]:
        if self.shows_both:
            return []
        at, ticket = lay_out(self._stage.box), self.ticket
        row = printing.items_row(at, ticket)
        charms, dice = item_places(row, len(ticket.charms), len(ticket.dice))
        sum_of_the_score = at.score._replace(w=at.lines.right - at.score.x)
        places = [sum_of_the_score, *at.hosts, *charms, *dice]
        targets = [
            _quiet(name, part.in_words, place, partial(self._choose, name))
            for (name, part), place in zip(self._parts.items(), places, strict=True)
        ]
        return [*targets, _quiet("card", self._news[self._page].in_words, at.card, self._turn)]

    def describe(self) -> list[str]:
        ticket = self.ticket
        sums = [
            line.words if line.points is None else spoken.row(line.words, line.points)
            for line in ticket.lines()
        ]
        levels = [spoken.row(HI_ROLLER_TERMS.box(box), level) for box, level in ticket.pad]
        lines = [
            ticket.heading(),
            spoken.sentences(cups.of_stake(ticket.setup.stake).name, *ticket.small_print()),
            spoken.sentences(spoken.row(tr("RUN SCORE"), ticket.score), *sums),
        ]
        if self.theirs:
            verdict = pair.verdict(ticket, self.theirs)
            lines += [verdict, pair.in_words(ticket), pair.in_words(self.theirs)]
        if self._record:
            lines.append(self._record)
        lines += [each.in_words for each in self._news]
        if levels:
            lines.append(spoken.sentences(tr("Levels"), *levels))
        return lines

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        if self.theirs and self.shows_both:
            canvas.backdrop(_paint_room, self.ticket.is_won, canvas.box.centre)
            first = self._news[0]
            news = f"{first.ribbon} {first.name or first.line}" if first.is_glad else ""
            pair.draw(canvas, self.ticket, self.theirs, self._record, news)
            return
        box = lay_out(canvas.box).card
        light = box.moved(y=-20).centre if box.is_tall else box.cut_x(80)[0].centre
        canvas.backdrop(_paint_room, self._news[0].is_glad, light)
        printing.draw(canvas, self.ticket, self.count)
        if not self.shows_a_card:
            return
        part = self._parts.get(lit or "") or self._parts.get(self._chosen or "")
        shown = part or self._news[self._page]
        card.draw(canvas, box, shown, self.beat)
        if part is None and len(self._news) > 1:
            card.draw_pages(canvas, box, shown, self._page, len(self._news))


def _quiet(name: str, words: str, box: Rect, press: Press) -> Target:
    return Target(name, words, box, press, sound=Effect.SELECT)


def _paint_room(canvas: Canvas, is_glad: bool, light: Point) -> None:
    if is_glad:
        furniture.sunburst(canvas, light)
    else:
        paint_night(canvas, canvas.box.trimmed(top=light[1] + 24))
    paint_rail(canvas)
