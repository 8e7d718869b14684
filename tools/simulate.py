"""Measure a rival by playing solo games through the real rules.

The last line is JSON with the mean score and its standard error, which is null for one game.
For the Tour it has the rates of wins instead. Only the command is public.
"""

import json
from argparse import Namespace
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev

from game.ai.rivals import levels
from game.ai.solver.solutions import SolutionError
from game.rules.dice import MAX_SEED
from game.rules.level import Level
from game.rules.offered import HOUSE_CUP, RULE_SETS, TOUR, with_named_columns
from game.rules.ruleset import RuleSet
from game.rules.state import Game, apply, new_game
from game.rules.tour.editions import NEWEST
from game.text import faults
from tools.solve.parser import Parser
from tools.tour import careless, idle
from tools.tour.measure import Bot, measure

IDLE = "idle"


def play(rules: RuleSet, level: Level, seed: int) -> Game:
    game = new_game(rules, seed)
    random = Random(f"rival/{seed}")
    while not game.is_over:
        game = apply(game, levels.choose(level, game.position, random))
    return game


def scores(rules: RuleSet, level: Level, games: int, seed: int) -> list[int]:
    return [play(rules, level, each).pad.total for each in _seeds(games, seed)]


def _seeds(games: int, seed: int) -> list[int]:
    """Drawn, not counted up, so that simulations with nearby seeds share no games."""
    seeds = Random(f"games/{seed}")
    return [seeds.randint(0, MAX_SEED) for _ in range(games)]


def _bot(parser: Parser, level: str) -> Bot:
    if level == IDLE:
        return idle.choose
    if level == Level.EASY.value:
        return careless.choose
    try:
        from tools.tour import good
    except ModuleNotFoundError:
        parser.error('the good bot needs NumPy: pip install -e ".[tools]"')
    return good.choose


def _tour_report(parser: Parser, options: Namespace) -> dict[str, object]:
    if options.columns is not None or options.level == Level.MEDIUM.value:
        parser.error("the Tour has the levels idle, easy and hard, and no --columns")
    stake, cup = options.stake or 1, options.cup or HOUSE_CUP
    seeds = _seeds(options.games, options.seed)
    figures = measure(_bot(parser, options.level), stake, seeds, cup=NEWEST.cup(cup))
    return {**_settings(options, TOUR), "stake": stake, "cup": cup, **figures}


def _rival_report(parser: Parser, options: Namespace) -> dict[str, object]:
    if options.stake or options.cup or options.level == IDLE:
        parser.error("--stake, --cup and --level idle go only with --mode tour")
    rules = _rules(parser, options)
    try:
        totals = scores(rules, Level(options.level), options.games, options.seed)
    except SolutionError as error:
        parser.error(faults.of_solution(error))
    stderr = round(stdev(totals) / len(totals) ** 0.5, 3) if len(totals) > 1 else None
    return {**_settings(options, rules.id), "mean": round(fmean(totals), 3), "stderr": stderr}


def _rules(parser: Parser, options: Namespace) -> RuleSet:
    if options.columns is None:
        return RULE_SETS[options.mode or "hi-roller"]
    try:
        return with_named_columns(RULE_SETS[options.mode or "yams"], options.columns)
    except ValueError as error:
        parser.error(str(error))


def _settings(options: Namespace, mode: str) -> dict[str, object]:
    return {
        "mode": mode,
        "columns": options.columns,
        "level": options.level,
        "games": options.games,
        "seed": options.seed,
    }


def main(arguments: Sequence[str] | None = None) -> None:
    stakes = range(1, len(NEWEST.stakes) + 1)
    parser = Parser("simulate", __doc__)
    parser.add_argument("--mode", choices=[*RULE_SETS, TOUR])
    parser.add_argument("--stake", type=int, choices=stakes, help="the stake of the Tour")
    parser.add_argument("--cup", choices=[cup.id for cup in NEWEST.cups], help="its cup")
    parser.add_argument("--columns", help="the columns of Yam's, such as down,free,up,sec")
    parser.add_argument("--level", choices=[IDLE, *(each.value for each in Level)], default="hard")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.mode == TOUR:
        print(json.dumps(_tour_report(parser, options)))
    else:
        print(json.dumps(_rival_report(parser, options)))


if __name__ == "__main__":
    main()
