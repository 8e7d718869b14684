"""Real dice were thrown once, however often their sheet is finished or corrected."""

import shutil

from game.records.origin import Kind, Origin
from game.records.saved_game import SavedGame
from game.rules import CLASSIC, notation
from game.rules.state import new_game, replay
from game.store.codes.invitation import can_share
from tests.store.saving import ANN, BOB, OneDevice, finished, start

START = new_game(CLASSIC, 7, 2)._replace(has_real_dice=True)
TURNS = [f"dice{dice} {cell.id}" for cell in CLASSIC.cells for dice in ("11234", "22234")]


def sheet(*words):
    moves = [notation.read_word(word) for word in " ".join(words).split()]
    return SavedGame("real", replay(START, moves), (ANN, BOB), origin=Origin(Kind.REAL_DICE))


def totals(profile):
    return [[result.score for result in past.results] for past in profile.read_records().games()]


def scores(saved):
    return [pad.total for pad in saved.game.pads]


def test_a_sheet_that_is_finished_on_two_devices_is_one_game(tmp_path):
    here, there = (start(OneDevice(tmp_path / str(number), number)) for number in (1, 2))
    first = sheet(*TURNS)
    here.games.save(first)
    there.games.save(sheet(*TURNS[:-1], TURNS[-1].replace("22234", "66666")))
    shutil.copytree(tmp_path / "2", tmp_path / "1", dirs_exist_ok=True)
    profile = start(OneDevice(tmp_path / "1"))
    assert totals(profile) == [scores(first)]
    assert profile.read_records().finished_games(ANN.id) == 1


def test_a_game_with_real_dice_has_no_dice_to_share(tmp_path):
    profile = start(tmp_path)
    profile.games.save(sheet(*TURNS))
    profile.games.save(finished(rules=CLASSIC))
    assert [can_share(past) for past in profile.read_records().games()] == [False, True]


def test_a_correction_takes_the_games_place(tmp_path):
    first = sheet(*TURNS)
    start(tmp_path).games.save(first)
    corrected = sheet(*TURNS, f"fix0>11111>{CLASSIC.cells[0].id}")
    assert start(tmp_path).games.save(corrected) == corrected
    assert totals(start(tmp_path)) == [scores(corrected)] != [scores(first)]


def test_a_correction_of_an_outdated_sheet_is_refused(tmp_path):
    one, other = start(tmp_path), start(tmp_path)
    one.games.save(sheet(*TURNS))
    corrected = sheet(*TURNS, f"fix0>11111>{CLASSIC.cells[0].id}")
    one.games.save(corrected)
    outdated = sheet(*TURNS, f"fix1>11114>{CLASSIC.cells[0].id}")
    assert other.games.save(outdated).game == corrected.game
    assert totals(start(tmp_path)) == [scores(corrected)]
