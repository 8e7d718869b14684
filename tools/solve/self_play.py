"""Learns the weights of `game.ai.solver.correction` from games that the coach plays against itself.

The games only supply pads that are worth being right about. The weights are then fitted from the
last turn back to the first: a pad should be worth what its next turn is worth, averaged over
every throw, by the weights already fitted for the turn after. So no luck gets into the fit.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

import numpy as np

from game.ai.solver import blocks, correction, forecast
from game.ai.solver.columns import ColumnState, column_state
from game.ai.solver.solutions import Solution, solved_as
from game.ai.solver.turn import Turn
from game.rules.offered import RULE_SETS, house_rule_sets
from game.rules.pad import Pad
from game.rules.ruleset import RuleSet
from game.rules.state import Roll, Score, apply, new_game
from tools.solve.turn_values import Floats, turn_value, with_two_throws

LESSONS = (1000, 3000)
"""How many games to add before each fit."""
HOUSE_LESSONS = (250, 750)
"""House columns take fewer, since a turn with calls is ten times the work."""
WHIM = 0.06
"""How often a turn ends in any cell at all. The coach must also know what bad pads are worth."""
STIFFNESS = 3.0
"""How hard a weight is held near that of the turn after, unless the pads give reason to move it."""

Weights = list[list[float]]


def learn(
    rules: RuleSet, solution: Solution, report: Callable[[str], None]
) -> tuple[Weights, float]:
    """The weights, and the score that they expect from an empty pad."""
    random = Random(rules.id)
    rule_sets = _rule_sets_to_play(rules)
    lessons = HOUSE_LESSONS if rules.has_house_columns else LESSONS
    fits = max(len(each.cells) for each in rule_sets)
    if rules.has_house_columns:
        fits += 1  # The par of a set of house columns is read from the weights for its empty pad.
    weights: Weights = [[] for _ in range(fits)]
    pads_by_turns_left: dict[int, list[Pad]] = defaultdict(list)
    in_turn = cycle(rule_sets)
    for lesson, games in enumerate(lessons, 1):
        name = f"lesson {lesson} of {len(lessons)}"
        for game in range(1, games + 1):
            played = next(in_turn)
            turns = len(played.cells)
            for pad in _play(played, solution, weights[:turns], random):
                pads_by_turns_left[turns - len(pad.written)].append(pad)
            report(f"{name}, game {game} of {games}")
        for left in range(1, fits):
            weights[left] = _fit(solution, pads_by_turns_left[left], weights[left - 1])
            report(f"{name}, fit {left} of {fits - 1}")
    last = rule_sets[-1]
    [par] = _expected(solution, [Pad(last)], weights[len(last.cells) - 1])
    return weights, float(par)


def _rule_sets_to_play(rules: RuleSet) -> list[RuleSet]:
    """For house columns the games go through every set, and the larger sets more often."""
    if not rules.has_house_columns:
        return [rules]
    offered = house_rule_sets(RULE_SETS[rules.id])
    return [each for each in offered for _ in range((len(each.columns) - 1) ** 2)]


def _play(rules: RuleSet, solution: Solution, weights: Weights, random: Random) -> Iterator[Pad]:
    """The pad before each turn of one game."""
    game = new_game(rules, random.getrandbits(62))
    for after in reversed(weights):
        pad = game.pad
        yield pad
        turn = Turn(pad, forecast.final_score(pad, solution, after))
        move: Roll | Score = Roll()
        while isinstance(move, Roll):
            game = apply(game, move)
            if game.pad.is_past_first_throw:
                turn = turn.after(move.call)
            move, _ = turn.best(game.position)
        if random.random() < WHIM:
            move = Score(random.choice(game.pad.open_cells))
        game = apply(game, move)


def _expected(solution: Solution, pads: list[Pad], after: list[float]) -> Floats:
    turns = [Turn(pad, forecast.final_score(pad, solution, after)) for pad in pads]
    first_throws = np.array([turn.endings for turn in turns]).T
    for call in {call for pad in pads for call in pad.allowed_calls}:
        these = [number for number, pad in enumerate(pads) if call in pad.allowed_calls]
        endings = np.array([turns[number].after(call).endings for number in these]).T
        thrown_again = with_two_throws(pads[0].rules, endings)
        first_throws[:, these] = np.maximum(first_throws[:, these], thrown_again)
    return turn_value(first_throws)


def _fit(solution: Solution, pads: list[Pad], after: list[float]) -> list[float]:
    """Fits by least squares the part of each pad's worth that its columns alone do not explain."""
    described = [_describe(solution, pad) for pad in pads]
    traits = np.array([each for each, _ in described])
    unexplained = _expected(solution, pads, after) - [alone for _, alone in described]
    start = np.array(after or np.zeros(traits.shape[1]))
    change = np.linalg.solve(
        traits.T @ traits + STIFFNESS * np.eye(len(start)),
        traits.T @ (unexplained - traits @ start),
    )
    # Rounding now, and not only in the file, stops the last bits from steering the next games.
    return [round(weight * blocks.WEIGHT_STEPS) / blocks.WEIGHT_STEPS for weight in start + change]


def _describe(solution: Solution, pad: Pad) -> tuple[list[float], float]:
    """A pad's traits, and its final score if each column were played alone."""
    traits: list[float] = []
    score = float(pad.total)
    for column in solved_as(pad.rules).columns:
        if column in pad.rules.columns:
            state = column_state(pad, column)
        else:
            state = ColumnState(empty=0, need=0)
        alone = blocks.alone(pad.rules, solution, column, state)
        traits += correction.traits(pad.rules, state, alone)
        score += alone
    return traits, score
