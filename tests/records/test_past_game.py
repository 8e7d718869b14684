from collections import Counter
from itertools import count

import pytest

from game.records.dated import DatedGame
from game.records.past_game import UnfinishedError, ended
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import YAMS
from game.rules.dice import ALL_DICE, FACES, throw
from game.rules.state import Roll, Score, Undo, history, new_game, replay
from tests.playing import random_states
from tests.store.saving import TODAY


@pytest.mark.parametrize("same_dice", [False, True])
def test_each_seat_is_counted_the_faces_that_it_threw_whatever_was_undone(same_dice):
    *_, game = random_states(YAMS, 5, seats=3, same_dice=same_dice)
    assert Undo() in game.moves
    thrown = Counter(
        (before.seat, after.dice[slot])
        for before, move, after in history(game)
        if isinstance(move, Roll)
        for slot in ALL_DICE - move.keep
    )
    past = ended(DatedGame(SavedGame("", game, tuple(map(Seat, "ABC"))), TODAY, 0))
    for seat, result in enumerate(past.results):
        assert result.faces == tuple(thrown[seat, face] for face in FACES)


def test_a_game_that_was_given_up_reopens_at_its_next_throw():
    game = replay(new_game(YAMS, 1), [Roll(), Score(YAMS.cells[0])])
    past = ended(DatedGame(SavedGame("g", game, (Seat("A"),)).as_given_up(), TODAY, 0))
    assert past.reopened().game.moves == (*game.moves, Roll())
    with pytest.raises(UnfinishedError):
        past._replace(given_up=False).reopened()


def test_a_turn_that_ends_with_five_alike_is_counted():
    seed = next(seed for seed in count() if len(set(throw(seed, 0, 1, 1))) == 1)
    game = replay(new_game(YAMS, seed), [Roll(), Score(YAMS.cells[0])])
    assert ended(DatedGame(SavedGame("g", game, (Seat("A"),)), TODAY, 0)).results[0].five_alike == 1
