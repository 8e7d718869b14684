"""The turn with which a game's winner took the lead for good."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.dice import Dice
from game.rules.ruleset import Cell
from game.rules.state import Game, Score, history
from game.task import Work

Race = Sequence[Sequence[int]]
"""Each seat's total, at the start and after each round."""


class DecidingTurn(NamedTuple):
    seat: int
    round: int
    cell: Cell
    gain: int
    """What the turn added to the total, with any bonus."""
    dice: Dice
    """Empty if only the points of real dice were told."""


def turning_round(race: Race) -> int | None:
    """The round from which the winner was never caught. A tie has none."""
    winner = max(range(len(race)), key=lambda seat: race[seat][-1])
    others = [totals for seat, totals in enumerate(race) if seat != winner]
    last_caught = max(
        number
        for number, total in enumerate(race[winner])
        if any(other[number] >= total for other in others)
    )
    return last_caught + 1 if last_caught + 1 < len(race[winner]) else None


def deciding_turn(game: Game, race: Race) -> Work[DecidingTurn | None]:
    number = turning_round(race)
    if number is None:
        return None
    [seat] = game.winners
    cell = list(game.pads[seat].written)[number - 1]
    dice: Dice = ()
    if game.has_real_dice:
        dice = game.entries[(number - 1) * len(game.pads) + seat].dice
    else:
        for before, move, _ in history(game):
            if isinstance(move, Score) and before.seat == seat:
                yield None
                if move.cell == cell:  # A score that was undone gives way to the later one.
                    dice = before.dice
    gain = race[seat][number] - race[seat][number - 1]
    return DecidingTurn(seat, number, cell, gain, dice)
