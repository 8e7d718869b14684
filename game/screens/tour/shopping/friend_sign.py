"""The sign on the shop's awning that tells how a friend did at the table just played."""

from typing import NamedTuple

from game.records.friends_run import FriendsRun
from game.rules.tour.run import Run
from game.rules.tour_results import LEGS, Mark, Result, mark_of, run_score
from game.screens.tour.shopping.layout import Layout
from game.screens.tour.ticket import marks
from game.text import people, spoken
from game.text.language import tr
from game.text.tour.words import Words
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, palette

HEIGHT, LEAD_WIDTH = 14, 54
BELOW_THE_SHOPS_OWN_SIGN = 28


class News(NamedTuple):
    name: str
    leg: int
    mark: Mark
    result: Result | None
    """Of the friend's last sitting there."""
    their_score: int
    own_score: int
    """Both are taken at the tables that the player has won."""


def news_of(friend: FriendsRun | None, run: Run) -> News | None:
    """A code says nothing of sailing on."""
    if friend is None or not run.results or run.results[-1].leg >= LEGS:
        return None
    leg = run.results[-1].leg
    there = [result for result in friend.results if result.leg == leg]
    return News(
        name=people.shown(friend.sender.name),
        leg=leg,
        mark=mark_of(friend.results, leg),
        result=there[-1] if there else None,
        their_score=run_score([each for each in friend.results if each.leg < run.legs_won]).total,
        own_score=run_score(run.results).total,
    )


def place(at: Layout) -> Rect:
    sign = at.stall.cut_y(HEIGHT)[0].inset(8, 0)
    return sign.moved(y=BELOW_THE_SHOPS_OWN_SIGN) if len(at.shelves) == 1 else sign


def words(news: News) -> Words:
    table = tr("Table {number}: {how}.", number=news.leg + 1, how=marks.mark_in_words(news.mark))
    scores = tr("So far {theirs}, to your {yours}.", theirs=news.their_score, yours=news.own_score)
    return Words(news.name, spoken.sentences(table, scores))


def in_words(news: News) -> str:
    figures = ""
    if news.result:
        figures = tr("{total} of {target}", total=news.result.total, target=news.result.target)
    return spoken.sentences(spoken.row(news.name, figures), words(news).line)


def draw(canvas: Canvas, box: Rect, news: News) -> None:
    canvas.rect(box.inset(-1, -1), palette.INK)
    canvas.rect(box, palette.NAVY)
    canvas.outline(box, palette.GOLD)
    rest, lead = box.inset(1, 0).cut_x(-LEAD_WIDTH)
    _draw_lead(canvas, lead.inset(0, 1), news.own_score - news.their_score)
    mark, rest = rest.cut_x(marks.SIZE + 2, gap=1)
    marks.draw_mark(canvas, mark, news.mark)
    total = str(news.result.total) if news.result else ""
    room = rest.w - canvas.lettering.width(total, Font.BOLD) - 6
    name = canvas.shortened(news.name, room, Font.BOLD)
    written = canvas.text(name, rest, palette.WHITE, Font.BOLD, LEFT)
    rest = rest.trimmed(left=written.w + 4)
    written = canvas.text(total, rest, palette.GOLD, Font.BOLD, LEFT)
    rest = rest.trimmed(left=written.w + 1)
    target = f"/{news.result.target}" if news.result else ""
    if canvas.lettering.width(target) < rest.w:
        canvas.text(target, rest, palette.SILVER, align=LEFT)


def _draw_lead(canvas: Canvas, box: Rect, lead: int) -> None:
    signed = f"{lead:+}"
    if lead == 0:
        text, ground, ink = tr("Even"), palette.SILVER, palette.INK
    elif lead > 0:
        text, ground, ink = tr("You {lead}", lead=signed), palette.GOLD, palette.INK
    else:
        text, ground, ink = tr("You {lead}", lead=signed), palette.WINE, palette.WHITE
    canvas.rect(box, ground)
    canvas.text(text, box, ink, canvas.largest(text, box.w - 2, Font.BOLD), CENTRE)
