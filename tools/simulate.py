"""Measure a rival by playing solo games through the real rules.

The last line is JSON with the mean score and its standard error, which is null for one game.
For the Tour it has the rates of wins instead. Only the command is public.
"""

import json
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev

from game.ai.rivals import levels
from game.ai.solver.solutions import SolutionError
from game.rules.dice import MAX_SEED
from game.rules.level import Level
from game.rules.offered import RULE_SETS, STAKES, TOUR, with_named_columns
from game.rules.ruleset import RuleSet
from game.rules.state import Game, apply, new_game
from game.text import faults
from tools.solve.parser import Parser
from tools.tour import careless
from tools.tour.measure import Bot, measure


def play(rules: RuleSet, level: Level, seed: int) -> Game:
    game = new_game(rules, seed)
    random = Random(f"rival/{seed}")
    while not game.is_over:
        game = apply(game, levels.choose(level, game.position, random))
    return game


def scores(rules: RuleSet, level: Level, games: int, seed: int) -> list[int]:
    return [play(rules, level, each).pad.total for each in _seeds(games, seed)]


def _seeds(games: int, seed: int) -> list[int]:
    """They are drawn, not counted up, so that runs with nearby seeds share no games."""
    seeds = Random(f"games/{seed}")
    return [seeds.randint(0, MAX_SEED) for _ in range(games)]


def _bot(parser: Parser, level: Level) -> Bot:
    if level is Level.EASY:
        return careless.choose
    try:
        from tools.tour import good
    except ModuleNotFoundError:
        parser.error('the good bot needs NumPy: pip install -e ".[tools]"')
    return good.choose


def main(arguments: Sequence[str] | None = None) -> None:
    parser = Parser("simulate", __doc__)
    parser.add_argument("--mode", choices=[*RULE_SETS, TOUR])
    parser.add_argument("--stake", type=int, choices=STAKES, help="the stake of the Tour")
    parser.add_argument("--columns", help="the columns of Yam's, such as down,free,up,sec")
    parser.add_argument("--level", choices=[level.value for level in Level], default="hard")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    stake = vars(options).pop("stake")
    if options.mode == TOUR:
        if options.columns is not None or options.level == Level.MEDIUM.value:
            parser.error("the Tour has the levels easy and hard, and no --columns")
        figures = measure(
            _bot(parser, Level(options.level)), stake or 1, _seeds(options.games, options.seed)
        )
        print(json.dumps({**vars(options), "stake": stake or 1, **figures}))
        return
    if stake:
        parser.error("--stake goes only with --mode tour")
    options.mode = options.mode or ("hi-roller" if options.columns is None else "yams")
    rules = RULE_SETS[options.mode]
    try:
        rules = rules if options.columns is None else with_named_columns(rules, options.columns)
    except ValueError as error:
        parser.error(str(error))
    try:
        totals = scores(rules, Level(options.level), options.games, options.seed)
    except SolutionError as error:
        parser.error(faults.of_solution(error))
    stderr = round(stdev(totals) / len(totals) ** 0.5, 3) if len(totals) > 1 else None
    print(json.dumps({**vars(options), "mean": round(fmean(totals), 3), "stderr": stderr}))


if __name__ == "__main__":
    main()
