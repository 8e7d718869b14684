"""What a code says, whichever kind it is."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game.rules import notation
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.rules.state import Game, new_game, replay
from game.store.past_game import PastGame

MODES = "hi-roller", "yams", "classic"
"""A code has the place in this list, so a new mode goes at its end."""
MODE_PLACES = 8


class Run(NamedTuple):
    """One person's whole game."""

    name: str
    moves: str
    """In `notation`, without Undo."""
    hinted: bool = False


class Invitation(NamedTuple):
    rules: RuleSet
    seed: int
    first_dice: int
    runs: tuple[Run, ...] = ()
    """None in a table code, the sender's in a challenge, and in a reply the challenger's too."""

    def played(self, runs: Sequence[Run]) -> Game:
        """These runs taking turns at one table. Raises IllegalMoveError."""
        rounds = zip(*(notation.turns(self.rules, run.moves) for run in runs), strict=True)
        start = new_game(self.rules, self.seed, len(runs), True, self.first_dice)
        return replay(start, notation.read(self.rules, "".join(chain.from_iterable(rounds))))


class Garble(Enum):
    """What is wrong with a code."""

    EMPTY = auto()
    NOT_A_CODE = auto()
    CUT = auto()
    TOO_LONG = auto()
    SEVERAL = auto()
    MISTYPED = auto()
    NEWER = auto()
    ILLEGAL = auto()


class CodeError(ValueError):
    def __init__(self, garble: Garble) -> None:
        super().__init__(garble)
        self.garble = garble


def rules_at(place: int) -> RuleSet:
    if place >= len(MODES):
        raise CodeError(Garble.NEWER)
    return RULE_SETS[MODES[place]]


def run_of(past: PastGame, seat: int) -> Run:
    part, turns = past.parts[seat], notation.turns(past.rules, past.moves)
    return Run(part.seat.name, "".join(turns[seat :: len(past.parts)]), part.hinted)


def can_share(past: PastGame) -> bool:
    """Only an edited file has a seed below zero."""
    return past.rules.id in MODES and past.seed >= 0 and not past.given_up


def challenge(past: PastGame, seat: int) -> Invitation:
    return Invitation(past.rules, past.seed, past.dice_of(seat), (run_of(past, seat),))


def reply(past: PastGame, seat: int, challenger: int) -> Invitation:
    return challenge(past, seat)._replace(runs=(run_of(past, seat), run_of(past, challenger)))
