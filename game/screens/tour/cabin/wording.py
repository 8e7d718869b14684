"""What the cabin says of its cups, charms, dice and runs."""

from typing import NamedTuple

from game.records.saved_run import Ending, SavedRun
from game.rules.tour.charm import Charm
from game.rules.tour.die import Die
from game.rules.tour.editions import NEWEST
from game.rules.tour_results import LEGS, Mark, mark_of, run_score
from game.screens.tour.cabin.collection import (
    Collection,
    ListedRun,
    Occasion,
    results_of,
    table_reached,
)
from game.screens.tour.ticket.marks import mark_in_words
from game.text import spoken
from game.text.figures import date_in_words
from game.text.language import tr, tr_as, tr_count
from game.text.tour import cups, words


class Caption(NamedTuple):
    name: str
    note: str
    line: str

    @property
    def spoken(self) -> str:
        return spoken.sentences(*(part for part in self if part))


def of_cabin(collection: Collection) -> Caption:
    if not collection.met:
        line = tr("Every cup you win, and every charm and die you meet, gets its place here.")
        return Caption(tr("YOUR CABIN"), "", line)
    tally = tr(
        "{charms} charms, {dice} dice",
        charms=_met_of(NEWEST.charms, collection),
        dice=_met_of(NEWEST.dice, collection),
    )
    line = tr("A crown marks what you have won with. Pick anything to read about it.")
    return Caption(tally, "", line)


def _met_of(items: tuple[Charm, ...] | tuple[Die, ...], collection: Collection) -> str:
    return f"{len(collection.met.intersection(item.id for item in items))}/{len(items)}"


def of_cup(cup: str, collection: Collection) -> Caption:
    name, line = cups.of_cup(cup)
    medal = collection.earned.medals.get(cup)
    note = tr("Won at stake {stake}", stake=medal) if medal else ""
    if cup in collection.earned.cups:
        return Caption(name, note or tr("No win yet"), line)
    return Caption(name, note or tr("Not yours yet"), cups.how_to_win(cup))


def of_item(item: Charm | Die, collection: Collection) -> Caption:
    if item.id not in collection.met:
        name = tr("An unknown charm") if isinstance(item, Charm) else tr("An unknown die")
        return Caption(name, "", tr("You have yet to meet it. Look out for it in the shops."))
    name, line = words.of_item(item)
    wins = collection.wins[item.id]
    note = tr_count("{count} win", "{count} wins", wins) if wins else tr("No win yet")
    return Caption(name, note, line)


def tag(run: ListedRun) -> str:
    """What kind of run it was, or for the usual kind its day."""
    match run.occasion:
        case Occasion.OWN:
            day, month, _ = date_in_words(run.day).split()
            return f"{day} {month}"
        case Occasion.DAILY:
            return tr_as("stub", "Daily")
        case Occasion.FRIENDS:
            return tr_as("stub", "Friend")
        case Occasion.PRACTICE:
            return tr_as("stub", "Practice")


def of_run(run: ListedRun) -> str:
    saved, results = run.saved, results_of(run.saved)
    parts = [_outcome(saved)]
    if results is not None:
        parts.append(tr("Score {score}", score=run_score(results).total))
    parts += [cups.of_cup(saved.setup.cup).name, cups.of_stake(saved.setup.stake).name]
    if run.occasion is not Occasion.OWN:
        parts.append(tag(run))
    parts.append(date_in_words(run.day))
    marks = (mark_of(results or (), leg) for leg in range(LEGS))
    parts += [mark_in_words(mark) for mark in marks if mark is not Mark.UNPLAYED]
    return spoken.row(*parts)


def _outcome(saved: SavedRun) -> str:
    table = table_reached(saved)
    match saved.ending:
        case Ending.NONE:
            return tr("Resume at table {number}", number=table)
        case Ending.WON if table > LEGS:
            return tr("A win, and on to table {number}", number=table)
        case Ending.WON:
            return tr("A WIN")
        case Ending.LOST:
            return tr("Lost at table {number}", number=table)
        case Ending.GIVEN_UP:
            return tr("Given up at table {number}", number=table)
