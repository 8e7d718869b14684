from collections import Counter

import pytest

from game.records.dated import DatedGame
from game.records.past_game import ended
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import YAMS
from game.rules.dice import ALL_DICE, FACES
from game.rules.state import Roll, Undo, history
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
