from random import Random

import pytest

from game.ai.coach import hints
from game.ai.coach.analysis import review
from game.ai.rivals import levels
from game.ai.solver import solutions
from game.rules import HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.state import Roll, Score, Undo, apply, new_game, replay
from tests.marks import every_game
from tests.playing import finished_game


def reviewed(game):
    return review(game, seat=0)


def played_out(game, *seats):
    random = Random(0)
    while not game.is_over:
        game = apply(game, levels.choose(seats[game.seat], game.position, random))
    return game


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_par_plus_luck_less_points_given_away_is_the_score(rules, seed):
    game = finished_game(rules, seed, seats=2)
    assert any(isinstance(move, Undo) for move in game.moves) == rules.may_undo
    for seat, pad in enumerate(game.pads):
        par, luck, given_away, score, exact, *_ = review(game, seat)
        assert par + luck - given_away == score == pad.total
        assert par == pytest.approx(solutions.par(rules))
        assert exact is (rules is not YAMS)


@every_game
def test_each_seat_answers_only_for_its_own_moves(rules):
    game = played_out(new_game(rules, 5, seats=2), Level.EASY, Level.HARD)
    easy, hard = review(game, 0), review(game, 1)
    assert (hard.given_away, hard.mistakes) == (pytest.approx(0, abs=1e-3), [])
    costs = [mistake.cost for mistake in easy.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert easy.given_away > sum(costs)


def test_a_blunder_is_shown_with_its_dice_its_cost_and_the_better_move():
    perfect = played_out(new_game(HI_ROLLER, 7), Level.HARD)
    number = [n for n, move in enumerate(perfect.moves) if isinstance(move, Score)][3]
    game, better = replay(perfect.start, perfect.moves[:number]), perfect.moves[number]
    blunder = Score(next(cell for cell in reversed(game.pad.open_cells) if cell != better.cell))
    result = reviewed(played_out(apply(game, blunder), Level.HARD))
    (mistake,) = result.mistakes
    assert (mistake.round, mistake.position) == (4, game.position)
    assert (mistake.played, mistake.better) == (blunder, better)
    assert mistake.cost == pytest.approx(result.given_away, abs=1e-3)


def test_an_undone_score_is_forgiven_but_the_throws_it_passed_up_are_not():
    game = apply(new_game(YAMS, 3), Roll())
    assert isinstance(hints.advise(game.position).move, Roll)
    first, second = map(Score, game.pad.open_cells[:2])
    corrected = apply(apply(apply(game, first), Undo()), second)
    direct = reviewed(played_out(apply(game, second), Level.HARD))
    assert reviewed(played_out(corrected, Level.HARD))._replace(steps=direct.steps) == direct
    assert isinstance(direct.mistakes[0].better, Roll)


def test_an_unfinished_game_has_no_review():
    with pytest.raises(ValueError, match="full pad"):
        reviewed(new_game(HI_ROLLER, 1))
