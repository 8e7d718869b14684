"""Things to do both here and under Pyodide, with answers that fit in JSON."""

from itertools import islice
from random import Random

from game.ai.coach import hints
from game.ai.rivals import levels
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.dice import MAX_SEED
from game.rules.level import Level
from game.text import faults
from tests.playing import finished_game, random_states

SEATS = (Seat("Zoë"),)


def whole_games():
    return [
        [(game.dice, game.pads[0].total) for game in random_states(rules, seed)]
        for rules in (HI_ROLLER, YAMS)
        for seed in (0, 7, MAX_SEED)
    ]


def choices():
    games = [game for rules in (HI_ROLLER, YAMS) for game in islice(random_states(rules, 7), 9)]
    positions = [game.position for game in games if game.has_thrown]
    return [
        [
            round(hints.advise(position).expected, 6),
            *(_spell(levels.choose(level, position, Random(1))) for level in Level),
        ]
        for position in positions
    ]


def _spell(move):
    return sorted(move.keep) if hasattr(move, "keep") else str(move.cell)


def finish(profile, game_id):
    profile.games.save(SavedGame(game_id, finished_game(HI_ROLLER, len(game_id)), SEATS))


def play_a_little(profile):
    profile.change_settings(profile.settings._replace(name="Zoë"))
    finish(profile, "first")
    for game in islice(random_states(YAMS, 1), 6):
        profile.games.save(SavedGame("unfinished", game, SEATS))


def recall(profile):
    profile.open()
    saved = next(iter(profile.games.under_way()), None)
    return {
        "name": profile.player.name,
        "moves": saved and len(saved.game.moves),
        "scores": sorted(
            entry.id.rpartition("-")[0] for entry in profile.high_scores.top_ten(HI_ROLLER)
        ),
        "notices": [faults.of_saved_file(problem) for problem in profile.problems],
    }
