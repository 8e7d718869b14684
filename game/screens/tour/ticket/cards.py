"""The cards that tell how a run went, and those that explain the parts of its ticket."""

from functools import partial

from game.records.saved_run import Ending
from game.rules.tour.charm import Held
from game.rules.tour.die import PLAIN
from game.rules.tour.editions import EDITIONS
from game.rules.tour.run import Run
from game.rules.tour_results import LEGS, Mark, host_of, mark_of
from game.screens.tour import parts
from game.screens.tour.ticket import pictures
from game.screens.tour.ticket.card import Card
from game.screens.tour.ticket.contents import Ticket
from game.screens.tour.ticket.marks import mark_in_words
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.tour import cups, words
from game.text.tour.hosts import HOSTS, leg_heading

CLOSE = 0.8
"""The share of a target from which a loss was a close one."""


def of_the_outcome(ticket: Ticket, can_sail_on: bool) -> Card:
    if ticket.has_sailed_on:
        return _of_sailing_on(ticket)
    if ticket.is_won:
        if can_sail_on:
            line = tr("Your win is safe. Sail on, and see how far this build goes.")
        else:
            line = tr("Duke bows, and Gus lets you take the wheel!")
        duke = partial(pictures.host, LEGS - 1, parts.BEATEN)
        return Card(tr("BRAVO!"), tr("Duke is beaten"), line, duke, is_glad=True)
    if ticket.ending is Ending.LOST and ticket.results:
        return _of_a_loss(ticket)
    name = cups.of_stake(ticket.setup.stake).name
    return Card(ticket.heading(), name, "", partial(pictures.cup, ticket.setup.cup))


def _of_a_loss(ticket: Ticket) -> Card:
    last = ticket.results[-1]
    return Card(
        ribbon=tr("SO CLOSE!") if last.total >= CLOSE * last.target else tr("NEXT TIME!"),
        name=tr_count("{count} point short", "{count} points short", last.target - last.total),
        line=tr("The boat sails again whenever you like."),
        picture=partial(pictures.near_miss, last),
    )


def _of_sailing_on(ticket: Ticket) -> Card:
    last = ticket.results[-1]
    standing = tr("{total} of {target}.", total=last.total, target=last.target)
    return Card(
        ribbon=tr("SAILED ON"),
        name=leg_heading(last.leg),
        line=spoken.sentences(standing, tr("Your win stands.")),
        picture=partial(pictures.sailing_on, ticket.results),
        is_glad=True,
    )


def of_practice(ticket: Ticket) -> Card:
    line = tr("Only your first run on these dice counts.")
    return Card(tr("PRACTICE"), "", line, partial(pictures.cup, ticket.setup.cup))


def of_the_best_round(run: Run) -> Card:
    line = tr("Your highest score in one box.")
    return Card(tr("BEST ROUND"), "", line, partial(pictures.figure, run.best_score))


def of_the_score(ticket: Ticket) -> Card:
    if EDITIONS[ticket.setup.edition].raises:
        line = tr("10 a table, 5 a raise, 1 a spare round, and 10 for a win with your spare life.")
    else:
        line = tr("10 a table, 1 a spare round, and 10 for a win with your spare life.")
    return Card(tr("RUN SCORE"), "", line, partial(pictures.score, ticket.score))


def of_a_table(ticket: Ticket, leg: int) -> Card:
    mark = mark_of(ticket.results, leg)
    standings = [
        tr("{total} of {target}.", total=result.total, target=result.target)
        for result in ticket.results
        if result.leg == leg
    ]
    mood = parts.CALM if mark in (Mark.UNPLAYED, Mark.LOST) else parts.BEATEN
    return Card(
        ribbon=f"{leg + 1} · {HOSTS[host_of(leg)].name}",
        name=mark_in_words(mark),
        line=" ".join(standings),
        picture=partial(pictures.host, leg, mood),
    )


def of_a_charm(held: Held) -> Card:
    name, line = words.of_held(held)
    return Card(tr("CHARM"), name, line, partial(pictures.charm, held.charm.id))


def of_a_die(ticket: Ticket, die_id: str) -> Card:
    dice = EDITIONS[ticket.setup.edition].dice
    name, line = words.of_die(next((die for die in dice if die.id == die_id), PLAIN))
    return Card(tr("DIE"), name, line, partial(pictures.die, die_id))
