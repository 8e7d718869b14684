"""Past games made of figures alone, and records to keep them in."""

from game.records.facts import Note
from game.records.origin import Origin
from game.records.past_game import PastGame, SeatResult
from game.records.records import Records
from game.records.seat import Seat
from game.rules import HI_ROLLER
from game.rules.level import Level
from game.rules.state import new_game
from tests.store.saving import TODAY

FAY = Seat("FAY", recording="0", player="0000fa11")
DUKE = Seat("DUKE", Level.HARD)


def past(
    clock,
    scores,
    rules=HI_ROLLER,
    seed=None,
    same_dice=False,
    day=TODAY,
    given_up=False,
    origin=None,
    **result,
):
    """`scores` is by seat, and `result` describes the first. The id and dice follow the clock."""
    results = [
        SeatResult(seat, score, points=(0,) * len(rules.cells)) for seat, score in scores.items()
    ]
    results[0] = results[0]._replace(**result)
    return PastGame(
        id=f"g{clock}",
        day=day,
        clock=clock,
        start=new_game(rules, clock if seed is None else seed, len(scores), same_dice),
        results=tuple(results),
        moves="",
        origin=origin or Origin(began=clock),
        given_up=given_up,
    )


def records_of(*facts):
    records = Records()
    for each in facts:
        records.add(each)
    return records


def change(records, changes):
    clock = records.notes.latest_clock + 1
    for about, subject, value in changes:
        records.add(Note(about, subject, clock, value))
