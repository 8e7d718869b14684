"""What is printed on a ticket."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.records.daily_dice import daily_number
from game.records.friends_run import FriendsRun
from game.records.saved_run import Ending, SavedRun, Setup
from game.rules.tour.editions import EDITIONS
from game.rules.tour.run import Run
from game.rules.tour_results import (
    FOR_A_LEG,
    FOR_A_RAISE,
    FOR_THE_SPARE_LIFE,
    LEGS,
    Result,
    run_score,
)
from game.text import figures
from game.text.language import tr, tr_count
from game.text.tour import cups


class Emblem(Enum):
    TABLES = auto()
    RAISES = auto()
    ROUNDS = auto()
    LIFE_KEPT = auto()
    LIFE_SPENT = auto()
    LOSS = auto()


class Line(NamedTuple):
    """One line of the sum that makes a run's score."""

    emblem: Emblem
    words: str
    points: int | None
    """None if the line only tells how the run went."""


class Ticket(NamedTuple):
    holder: str
    setup: Setup
    ending: Ending
    is_practice: bool
    results: tuple[Result, ...]
    charms: tuple[str, ...]
    dice: tuple[str, ...]
    """The ids of all five, or none in an edition without special dice."""
    pad: tuple[tuple[str, int], ...]
    """Each box's id and level, or none in an edition in which the player owns no pad."""
    day: date | None = None
    daily: date | None = None

    @property
    def score(self) -> int:
        return run_score(self.results).total

    @property
    def is_won(self) -> bool:
        return run_score(self.results).legs == LEGS

    @property
    def has_sailed_on(self) -> bool:
        return any(result.leg >= LEGS for result in self.results)

    @property
    def counts(self) -> bool:
        return (self.is_won or self.ending is Ending.LOST) and not self.is_practice

    def heading(self) -> str:
        if self.is_won:
            return tr("THE BOAT IS YOURS!")
        return self.state() or tr("A FINE VOYAGE")

    def state(self) -> str:
        """Empty for a run that was played to its end."""
        if self.ending is Ending.NONE:
            return tr("UNDER WAY")
        return tr("GIVEN UP") if self.ending is Ending.GIVEN_UP else ""

    def small_print(self) -> list[str]:
        """What matters most comes first, since there may be no room for the rest."""
        notes = []
        if self.is_practice:
            notes.append(tr("PRACTICE"))
        if self.daily:
            notes.append(tr("Daily run {number}", number=daily_number(self.daily)))
        if self.has_sailed_on:
            notes.append(tr("Reached table {number}", number=self.results[-1].leg + 1))
        if len(EDITIONS[self.setup.edition].cups) > 1:
            notes.append(cups.of_cup(self.setup.cup).name)
        else:
            notes.append(tr("First edition"))
        if self.day:
            notes.append(figures.date_in_words(self.day))
        return notes

    def lines(self) -> list[Line]:
        score = run_score(self.results)
        tables = tr_count("{count} table", "{count} tables", score.legs)
        lines = [Line(Emblem.TABLES, tables, FOR_A_LEG * score.legs)]
        if EDITIONS[self.setup.edition].raises:
            raises = tr_count("{count} raise", "{count} raises", score.raises)
            lines.append(Line(Emblem.RAISES, raises, FOR_A_RAISE * score.raises))
        rounds = tr_count("{count} round saved", "{count} rounds saved", score.spare_rounds)
        lines.append(Line(Emblem.ROUNDS, rounds, score.spare_rounds))
        if score.kept_the_spare_life:
            lines.append(Line(Emblem.LIFE_KEPT, tr("life kept"), FOR_THE_SPARE_LIFE))
        elif self.is_won:
            lines.append(Line(Emblem.LIFE_SPENT, tr("life spent"), None))
        elif self.ending is Ending.LOST and self.results:
            last = self.results[-1]
            near = tr("{total} of {target}", total=last.total, target=last.target)
            lines.append(Line(Emblem.LOSS, near, None))
        return lines


def ticket_of(saved: SavedRun, run: Run, is_practice: bool, day: date) -> Ticket:
    edition = run.edition
    return Ticket(
        holder=saved.player.name,
        setup=saved.setup,
        ending=saved.ending,
        is_practice=is_practice,
        results=run.results,
        charms=tuple(held.charm.id for held in run.charms),
        dice=tuple(die.id for die in run.dice) if edition.dice else (),
        pad=() if edition.deals_pad else tuple((place.box.id, place.level) for place in run.pad),
        day=day,
        daily=saved.origin.daily,
    )


def ticket_from_a_code(told: FriendsRun, setup: Setup) -> Ticket:
    return Ticket(
        holder=told.sender.name,
        setup=setup,
        ending=told.ending,
        is_practice=told.is_practice,
        results=told.results,
        charms=told.charms,
        dice=told.dice,
        pad=told.pad,
    )
