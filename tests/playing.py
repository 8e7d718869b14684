"""Games played straight through the rules, for tests that need one."""

from random import Random

from game.rules.dice import SLOTS
from game.rules.state import Roll, Score, Undo, apply, new_game


def random_move(game, random):
    moves = []
    if game.can_roll:
        keep = {slot for slot in SLOTS if game.has_thrown and random.random() < 0.4}
        ways = game.pad.allowed_calls if game.has_thrown else [None]
        moves.append(Roll(game.locked | keep, random.choice(ways) if len(ways) > 1 else ways[0]))
    if game.can_score:
        moves.append(Score(random.choice(game.pad.cells_for(game.dice))))
    if game.can_undo and random.random() < 0.3:
        moves.append(Undo())
    return random.choice(moves)


def random_states(rules, seed, seats=1, same_dice=False):
    """Every state of one random legal game, the empty pad first."""
    random = Random(seed)
    game = new_game(rules, seed, seats, same_dice)
    yield game
    while not game.is_over:
        game = apply(game, random_move(game, random))
        yield game


def finished_game(rules, seed, seats=1):
    *_, last = random_states(rules, seed, seats)
    return last
