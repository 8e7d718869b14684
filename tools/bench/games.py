"""What is measured within whole games: advice and saving."""

from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from game.ai.coach import hints
from game.ai.rivals import levels
from game.ai.solver import solutions
from game.app import Launch
from game.match import work
from game.records import past_game
from game.records.dated import DatedGame
from game.records.facts import Fact, Verdict
from game.records.origin import Kind, Origin
from game.records.saved_game import SavedGame
from game.rules.level import Level
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.rules.state import Game, Roll, apply, new_game
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.saves import new_id
from game.task import finish
from game.ui.engine import FPS
from tools.bench.frames import COMPANY
from tools.player import Player

FIRST_DAY = date(2020, 1, 1)


def p99_ms(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[-1]


def advice_times(games: int) -> list[float]:
    """Times advice with the solution loaded, but nothing worked out beforehand."""
    times = []
    for rules in RULE_SETS.values():
        finish(work.prepare_coach(rules))
        solutions.load(rules)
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
    game = new_game(rules, seed)
    states = [game]
    while not game.is_over:
        game = apply(game, levels.choose(Level.EASY, game.position, Random(seed)))
        states.append(game)
    return states


def saving_time(folder: Path, repeat: int) -> float:
    """The seconds that all the saves of a game of each mode take, with entering the scores."""
    profile, total, random = Profile(Disk(folder)), 0.0, Random(repeat)
    profile.open()
    profile.facts.read_all()  # As the idle frames do.
    profile.refresh()
    for rules in RULE_SETS.values():
        game_id, states = new_id(), _states(rules, random.getrandbits(40))
        origin, began = Origin(began=profile.games.next_clock()), perf_counter()
        for game in states:
            profile.games.save(SavedGame(game_id, game, (profile.player,), origin=origin))
        profile.high_scores.refresh()
        total += perf_counter() - began
    return total


def fill_with_history(folder: Path, games: int) -> None:
    """Adds reviewed solo games of each mode in turn. One in ten is a daily game."""
    ends = [_states(rules, seed)[-1] for seed in range(20) for rules in RULE_SETS.values()]
    profile, random = Profile(Disk(folder)), Random(0)
    profile.open()
    seats, lessons = (profile.player,), ((12, 7.5), (31, 4.5), (40, 3.5))
    kept = [past_game.ended(DatedGame(SavedGame("", end, seats), FIRST_DAY, 0)) for end in ends]
    facts: list[Fact] = []
    for number in range(games):
        clock = random.randrange(1000) + 1000 * (number + 1_600_000_000)
        past = kept[number % len(kept)]
        origin, day = Origin(began=clock - 300_000), FIRST_DAY + timedelta(number // 20)
        if number % 20 < 2:
            origin = origin._replace(kind=Kind.DAILY, daily=day, began_on=day)
        # Only the newest games are ever replayed, and the others need dice of their own to count.
        is_recent = number >= games - len(kept)
        start = past.start if is_recent else past.start._replace(seed=random.getrandbits(40))
        past = past._replace(id=new_id(), day=day, clock=clock, start=start, origin=origin)
        facts += past, Verdict(past.key, 0, 24.25, lessons)
    profile.facts.add(facts)
    profile.refresh()


def characters_in_a_browser(folder: Path) -> int:
    """A browser keeps no second copy of past games."""
    files = (file for file in folder.iterdir() if not file.match("games-*.bak"))
    return sum(len(file.name) + len(file.read_text(encoding="utf-8")) for file in files)


def rivals_round_seconds(folder: Path, rules: RuleSet) -> list[float]:
    """Counts the frames from each of a person's scores to their next throw, beside three rivals."""
    profile = Profile(Disk(folder))
    profile.change_settings(profile.settings._replace(seats=COMPANY, last_mode=rules.id))
    player = Player(profile, Launch(seed=3))
    frames, rounds = 0, []
    player.press("more-games", "play")

    def count() -> None:
        nonlocal frames
        player.app.update()
        is_waiting = player.game.turns_played and (
            player.game.seat != 0 or player.table.writer.is_writing
        )
        if is_waiting and not player.game.is_over:
            frames += 1
        elif frames:
            rounds.append(frames / FPS)
            frames = 0

    player.play_frame = count
    player.play_game()
    return rounds
