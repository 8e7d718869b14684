"""This module says what a table shows at one moment, which lags behind the game while a score is
being written."""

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
    """This seat's pad is on show."""
    totals: list[int]
    written: WrittenScore | None
    pad: PadView


def view_of(match: Match, lit: str | None = None, before_writing: Game | None = None) -> TableView:
    game, written = match.game, next(reversed(latest_scores.latest(match.saved)), None)
    # The pad of the person who played last stays in view while rivals play.
    first = game.last_seat if before_writing or game.is_over else game.seat
    from_there = ((first - step) % len(game.pads) for step in range(len(game.pads)))
    seat = next((each for each in from_there if each in match.people), first)
    dice = game.dice if seat == game.seat and game.has_thrown else ()
    newest = written.cell if written and written.seat == seat and not game.has_thrown else None
    pad = PadView(game.pads[seat], match.mode.terms, game.pads[seat].total, dice, lit, None, newest)
    totals = [each.total for each in game.pads]
    return TableView(match, before_writing or game, seat, totals, written, pad)
