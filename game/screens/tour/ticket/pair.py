"""The player's ticket beside a friend's."""

from functools import cache
from typing import NamedTuple

from game.records.rivalry import rivalry
from game.records.seat import Seat
from game.rules.tour_results import LEGS, mark_of
from game.screens.player_edits import brief
from game.screens.tour.ticket import card, marks, printing
from game.screens.tour.ticket.contents import Ticket
from game.stage.button_rail import room_above
from game.stage.stage import Stage
from game.text import people, spoken
from game.text.language import tr
from game.text.tour.hosts import HOSTS
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import show


class Layout(NamedTuple):
    verdict: Rect
    ours: Rect
    theirs: Rect
    news: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    room = room_above(screen).inset(2, 1)
    room = room.centred(room.w, min(room.h, 300))
    verdict, rest = room.cut_y(card.RIBBON, gap=1)
    tickets, news = rest.cut_y(-13)
    ours, theirs = tickets.grid(1, 2, gap=1) if screen.is_tall else tickets.grid(2, gap=2)
    return Layout(verdict.centred(min(verdict.w, 220), verdict.h), ours, theirs, news)


def verdict(ours: Ticket, theirs: Ticket) -> str:
    """Nobody wins against practice, or against a run that was not played to its end."""
    lead, is_decided = ours.score - theirs.score, ours.counts and theirs.counts
    if lead == 0:
        return tr("THE SAME SCORE")
    if lead > 0 and is_decided:
        return tr("YOU WIN BY {points}!", points=lead)
    if lead > 0:
        return tr("YOU LEAD BY {points}", points=lead)
    if is_decided:
        return tr("{name} WINS BY {points}", name=theirs.holder, points=-lead)
    return tr("{name} LEADS BY {points}", name=theirs.holder, points=-lead)


def record_with(stage: Stage, player: Seat, friend: Seat) -> str:
    """Empty until a game between the two has counted."""
    records = stage.profile.read_records()
    player = records.players.seat(player)
    so_far = rivalry(records, player.id, friend.id)
    return people.record_between(so_far, brief(stage, player), brief(stage, friend))


def _notes(ticket: Ticket) -> list[str]:
    practice = tr("PRACTICE") if ticket.is_practice else ""
    return [note for note in (practice, ticket.state()) if note]


def in_words(ticket: Ticket) -> str:
    tables = (
        spoken.row(HOSTS[leg].name, marks.mark_in_words(mark_of(ticket.results, leg)))
        for leg in sorted({result.leg for result in ticket.results if result.leg < LEGS})
    )
    return spoken.sentences(spoken.row(ticket.holder, ticket.score, *_notes(ticket)), *tables)


def draw(canvas: Canvas, ours: Ticket, theirs: Ticket, record: str, news: str) -> None:
    at, lead = lay_out(canvas.box), ours.score - theirs.score
    is_decided = ours.counts and theirs.counts
    card.draw_ribbon(canvas, at.verdict, verdict(ours, theirs), is_glad=lead >= 0)
    their_notes = _notes(theirs)
    if record:
        their_notes.append(record)
    _draw_one(canvas, at.ours, ours, _notes(ours), is_theirs=False, has_won=is_decided and lead > 0)
    _draw_one(
        canvas, at.theirs, theirs, their_notes, is_theirs=True, has_won=is_decided and lead < 0
    )
    if news:
        strip = at.news.centred(min(canvas.lettering.width(news) + 10, at.news.w), 12)
        canvas.rect(strip, palette.INK)
        canvas.name(news, strip.inset(2), palette.GOLD, align=CENTRE)


def _draw_one(
    canvas: Canvas, box: Rect, ticket: Ticket, notes: list[str], is_theirs: bool, has_won: bool
) -> None:
    heading, rest = box.inset(3, 3).cut_y(14)
    face, rest = rest.cut_y(-50 if ticket.pad else -44)
    perforation, stub = rest.cut_y(10)
    printing.draw_paper(canvas, box, perforation)
    canvas.rect(face, palette.INK)
    words = printing.draw_heading(canvas, heading, palette.NAVY if is_theirs else palette.WINE)
    canvas.name(ticket.holder, words.inset(14), palette.GOLD, Font.BOLD, CENTRE)
    if has_won:
        canvas.icon(Sprite.CROWN, words.cut_x(14)[0].moved(y=-1))
    figure, row = face.trimmed(bottom=1).cut_y(-marks.SIZE - 1)
    show.numerals(canvas, ticket.score, figure, is_blue=is_theirs)
    for leg, place in enumerate(row.inset(2).grid(LEGS)):
        marks.draw_mark(canvas, place, mark_of(ticket.results, leg))
    printing.draw_perforation(canvas, perforation, notes)
    if not ticket.dice:
        printing.draw_items(canvas, stub, ticket)
    elif canvas.box.is_tall:
        items, pad = stub.cut_y(21)
        printing.draw_items(canvas, items, ticket)
        printing.draw_pad(canvas, pad, ticket.pad)
    else:
        charms, dice = stub.cut_y(19)
        printing.draw_items(canvas, charms, ticket._replace(dice=()))
        printing.draw_dice(canvas, dice.centred(100, dice.h).grid(len(ticket.dice)), ticket.dice)
