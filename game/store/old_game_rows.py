"""Reads the past games of 1.1.0, in which a player was a name and flags said what counts."""

from contextlib import suppress
from datetime import date
from typing import Any

from game.records.facts import Fact
from game.records.origin import Kind, Origin, Ruling
from game.records.past_game import PastGame
from game.rules.offered import RULE_SETS
from game.rules.state import new_game
from game.store import fact_rows
from game.store.files.problems import Cause, DamageError

SAME_DICE, PRACTICE, LATE, GIVEN_UP, REPLY = "splgr"
RESULT_FIELDS = 5
"""A person's result has this many, and then the verdict."""


def parse(row: list[Any]) -> list[Fact]:
    """The game, and the verdict on each person who has one."""
    with suppress(ValueError, KeyError, TypeError):
        game_id, day, clock, mode, seed, first_dice_row, daily, marks, edits, parts, moves = row
        rules = RULE_SETS[mode]
        results = tuple(fact_rows.parse_result(rules, "", *part[:RESULT_FIELDS]) for part in parts)
        start = new_game(rules, int(seed), len(parts), SAME_DICE in marks, first_dice_row)
        has_friend = any(result.seat.recording for result in results)
        origin = _origin(marks, None if daily is None else date.fromisoformat(daily), has_friend)
        past = PastGame(
            id=game_id,
            day=date.fromisoformat(day),
            clock=clock,
            start=start,
            results=results,
            moves=moves,
            origin=origin._replace(began=clock),
            given_up=GIVEN_UP in marks,
            revision=edits,
        )
        facts: list[Fact] = [fact_rows.checked_game(past)]
        for seat, part in enumerate(parts):
            if verdict := part[RESULT_FIELDS:]:
                facts.append(fact_rows.parse_verdict(past.key, seat, *verdict))
        return facts
    raise DamageError(Cause.NOT_A_GAME)


def _origin(marks: str, daily: date | None, has_friend: bool) -> Origin:
    if REPLY in marks:
        return Origin(Kind.REPLY, ruling=Ruling.COUNTED)
    kind = Kind.DAILY if daily else Kind.FRESH
    if has_friend:
        kind = Kind.CHALLENGE
    if PRACTICE in marks:
        return Origin(kind, daily, ruling=Ruling.PRACTICE)
    return Origin(kind, daily, ruling=Ruling.LATE if LATE in marks else Ruling.COUNTED)
