"""The ticket that invites a player to a friend's run. It shows neither their marks nor build."""

from typing import NamedTuple

from game.records.saved_run import Setup
from game.rules.tour_results import LEGS
from game.screens.tour import parts
from game.screens.tour.ticket import printing
from game.screens.tour.ticket.layout import lay_out
from game.text.language import tr
from game.text.tour.hosts import HOSTS
from game.ui.drawing import CENTRE, LEFT, LINE, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import show

TALLY_HEIGHT, DECK_HEIGHT = 51, 26


class InvitationTicket(NamedTuple):
    heading: str
    setup: Setup
    score: int | None
    """None if the code tells of no table."""
    news: str
    record: str
    """Between the two friends. Empty until a game has counted."""
    terms: list[str]
    """How the run would differ from one that the player began themselves."""

    @property
    def goal(self) -> str:
        if self.score is None:
            return ""
        return tr("{score} TO BEAT", score=self.score)


def draw(canvas: Canvas, ticket: InvitationTicket) -> None:
    """The terms take the room that they need from the hosts."""
    at = lay_out(canvas.box)
    terms = " ".join(ticket.terms)
    terms_height = (LINE - 1) * len(canvas.wrapped(terms, at.stub.w - 4))
    body = at.ticket.inset(3, 3).trimmed(top=at.heading.h)
    rest, stub = body.cut_y(-max(terms_height + 3, 28))
    face, perforation = rest.cut_y(-at.perforation.h)

    printing.draw_paper(canvas, at.ticket, perforation)
    canvas.rect(face, palette.INK)
    _draw_heading(canvas, at.heading, ticket)
    tally, deck = face.inset(1, 1).cut_y(TALLY_HEIGHT)
    _draw_tally(canvas, tally, at.score.w, ticket)
    if deck.h >= DECK_HEIGHT:
        _draw_hosts(canvas, deck)
    printing.draw_perforation(canvas, perforation, [ticket.record] if ticket.record else [])
    canvas.paragraph(terms, stub.centred(stub.w - 4, terms_height + 2), palette.INK, CENTRE)


def _draw_heading(canvas: Canvas, box: Rect, ticket: InvitationTicket) -> None:
    words = printing.draw_heading(canvas, box, palette.WINE).trimmed(right=Sprite.STAKE_MEDAL.w)
    font = canvas.largest(ticket.heading, words.w, Font.BOLD)
    canvas.text(ticket.heading, words, palette.GOLD, font, LEFT)
    medal = box.cut_x(-Sprite.STAKE_MEDAL.w - 4)[1].moved(y=-3)
    canvas.icon(Sprite.STAKE_MEDAL, medal, ticket.setup.stake - 1)


def _draw_tally(canvas: Canvas, box: Rect, score_width: int, ticket: InvitationTicket) -> None:
    if ticket.score is None:
        words = box.inset(8)
        height = LINE * len(canvas.wrapped(ticket.news, words.w))
        canvas.paragraph(ticket.news, words.centred(words.w, height), palette.PAPER, CENTRE)
        return
    figure, words = box.cut_x(score_width, gap=2)
    show.numerals(canvas, ticket.score, figure)
    height = LINE * (len(canvas.wrapped(ticket.news, words.w)) + 1)
    goal, news = words.centred(words.w, height).cut_y(LINE)
    canvas.text(ticket.goal, goal, palette.GOLD, canvas.largest(ticket.goal, goal.w, Font.BOLD))
    canvas.paragraph(ticket.news, news, palette.PAPER, CENTRE)


def _draw_hosts(canvas: Canvas, deck: Rect) -> None:
    places = deck.grid(4, 2) if deck.h >= 2 * DECK_HEIGHT + 8 else deck.grid(LEGS)
    for host, place in zip(HOSTS, places, strict=True):
        window = place.centred(place.w, min(place.h - 1, 40))
        canvas.rect(window.inset(1), palette.AMBER)
        canvas.rect(window.inset(0, 1), palette.AMBER)
        canvas.rect(window.inset(1, 1), palette.BLUE)
        canvas.image.clip(*window.inset(1, 1))
        canvas.icon(host.face, window, parts.CALM)
        canvas.image.clip()
