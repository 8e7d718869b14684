"""How the sittings of a run ended, and the run's score. The records need no other Tour rules."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

LEGS = 8
"""Winning this many wins the run. An edition may have more, for those who sail on."""
FOR_A_LEG, FOR_A_RAISE, FOR_THE_SPARE_LIFE = 10, 5, 10


class Result(NamedTuple):
    """How a sitting ended."""

    leg: int
    is_raised: bool
    total: int
    target: int
    spare_rounds: int

    @property
    def is_won(self) -> bool:
        return self.total >= self.target


class Mark(Enum):
    """A leg at a glance, on a ticket or in a shared text."""

    UNPLAYED = auto()
    WON = auto()
    RAISE_WON = auto()
    WON_AT_THE_SECOND_TRY = auto()
    LOST = auto()


class RunScore(NamedTuple):
    legs: int
    raises: int
    spare_rounds: int
    kept_the_spare_life: bool
    """Whether Duke was beaten with it unspent."""

    @property
    def total(self) -> int:
        for_the_life = FOR_THE_SPARE_LIFE if self.kept_the_spare_life else 0
        return FOR_A_LEG * self.legs + FOR_A_RAISE * self.raises + self.spare_rounds + for_the_life


def run_score(results: Sequence[Result]) -> RunScore:
    """Sailing on adds nothing to it."""
    played = [result for result in results if result.leg < LEGS]
    won = [result for result in played if result.is_won]
    return RunScore(
        legs=len(won),
        raises=sum(1 for result in won if result.is_raised),
        spare_rounds=sum(result.spare_rounds for result in won),
        kept_the_spare_life=len(won) == len(played) == LEGS,
    )


def mark_of(results: Sequence[Result], leg: int) -> Mark:
    sittings = [result for result in results if result.leg == leg]
    if not sittings:
        return Mark.UNPLAYED
    if not sittings[-1].is_won:
        return Mark.LOST
    if len(sittings) > 1:
        return Mark.WON_AT_THE_SECOND_TRY
    return Mark.RAISE_WON if sittings[-1].is_raised else Mark.WON


def host_of(leg: int) -> int:
    """Those who sail on meet the same hosts again."""
    return leg % LEGS
