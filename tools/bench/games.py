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
from game.store import past_game
from game.store.files.disk import Disk
from game.store.past_game import Verdict
from game.store.profile import Profile
from game.store.saved_game import Save, SavedGame, new_id
from game.store.settings import Settings

FIRST_DAY = date(2020, 1, 1)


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
    profile.recover()
    profile.past.read_more()  # As the first idle frame does.
    for rules in RULE_SETS.values():
        game_id, states = new_id(), _states(rules, 0)
        began = perf_counter()
        for game in states:
            profile.save_game(SavedGame(game_id, game, (Seat("ANN"),)))
        total += perf_counter() - began
    return total


def fill_with_history(folder: Path, games: int) -> None:
    """Solo games of each mode in turn, reviewed. One in ten is a daily game."""
    ends = [_states(rules, seed)[-1] for seed in range(20) for rules in RULE_SETS.values()]
    kept, verdict = [], Verdict(24.25, ((12, 7.5), (31, 4.5), (40, 3.5)))
    for game in ends:
        past = past_game.of(Save(SavedGame("", game, (Seat(Settings().name),)), FIRST_DAY, 0))
        kept.append(past.with_part(0, past.parts[0]._replace(verdict=verdict)))
    profile, random = Profile(Disk(folder)), Random(0)
    profile.past.add(
        kept[number % len(kept)]._replace(
            id=new_id(),
            clock=random.randrange(1000) + 1000 * (number + 1_600_000_000),
            daily=FIRST_DAY + timedelta(number // 20) if number % 20 < 2 else None,
        )
        for number in range(games)
    )
    profile.flush()


def characters_in_a_browser(folder: Path) -> int:
    """It keeps no second copy of past games."""
    files = (file for file in folder.iterdir() if not file.match("past-*.bak"))
    return sum(len(file.name) + len(file.read_text(encoding="utf-8")) for file in files)
