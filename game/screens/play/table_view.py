"""What a table shows at one moment, which lags behind the game while a score is being written."""

from typing import NamedTuple

from game.match import latest_scores
from game.match.latest_scores import WrittenScore
from game.match.match import Match
from game.rules.state import Game
from game.screens.play.pad.view import PadView


class TableView(NamedTuple):
    match: Match
    game: Game
    """The turn is not seen to pass until its score is written."""
    seat: int
    """The seat whose pad is on show."""
    totals: list[int]
    written: WrittenScore | None
    pad: PadView


def view_of(match: Match, lit: str | None = None, before_writing: Game | None = None) -> TableView:
    game = match.game
    scores = latest_scores.latest(match.saved)
    written = scores[-1] if scores else None
    active_seat = game.last_seat if before_writing or game.is_over else game.seat
    seat = _seat_on_show(match, active_seat)
    pad = PadView(
        pad=game.pads[seat],
        terms=match.mode.terms,
        total=game.pads[seat].total,
        dice=game.dice if seat == game.seat and game.has_thrown else (),
        lit=lit,
        newest=written.cell if written and written.seat == seat and not game.has_thrown else None,
    )
    return TableView(
        match=match,
        game=before_writing or game,
        seat=seat,
        totals=[each.total for each in game.pads],
        written=written,
        pad=pad,
    )


def _seat_on_show(match: Match, active_seat: int) -> int:
    """The pad of the person who played last stays in view while rivals play."""
    seats = len(match.seats)
    for steps_back in range(seats):
        seat = (active_seat - steps_back) % seats
        if seat in match.people:
            return seat
    return active_seat
