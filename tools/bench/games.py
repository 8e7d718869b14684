"""What is measured within whole games: advice and saving."""

from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from game.ai.coach import hints
from game.ai.rivals import levels
from game.ai.solver import forecast
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.rules.seat import Level, Seat
from game.rules.state import Game, Roll, apply, new_game
from game.store.disk import Disk
from game.store.profile import Profile
from game.store.saved_game import SavedGame, new_id


def p99(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[-1]


def advice_times(games: int) -> list[float]:
    """With the table loaded, but nothing thought out beforehand."""
    times = []
    for rules in RULE_SETS.values():
        list(forecast.warm_up(rules))
        for seed in range(100, 100 + games):
            game = new_game(rules, seed)
            while not game.is_over:
                if not game.has_thrown:
                    game = apply(game, Roll())
                began = perf_counter()
                move = hints.advise(game.position).move
                times.append(perf_counter() - began)
                game = apply(game, move)
    return times


def _states(rules: RuleSet, seed: int) -> list[Game]:
    states = [new_game(rules, seed)]
    while not (game := states[-1]).is_over:
        states.append(apply(game, levels.choose(Level.EASY, game.position, Random(seed))))
    return states


def saving_time(folder: Path) -> float:
    """All the saves of a game of each mode, the ones that enter the scores included."""
    profile, total = Profile(Disk(folder)), 0.0
    for rules in RULE_SETS.values():
        game_id, states = new_id(), _states(rules, 0)
        began = perf_counter()
        for game in states:
            profile.save_game(SavedGame(game_id, game, (Seat("ANN"),)))
        total += perf_counter() - began
    return total


def fill_with_history(folder: Path, games: int) -> None:
    """Enters finished games as the game does. One in ten is a daily game."""
    profile = Profile(Disk(folder))
    finished = [_states(rules, seed)[-1] for seed in range(20) for rules in RULE_SETS.values()]
    for number in range(games):
        day = date(2020, 1, 1) + timedelta(number // 20) if number % 20 < 2 else None
        game = finished[number % len(finished)]
        profile.save_game(SavedGame(new_id(), game, (Seat("ANN"),), daily=day))
