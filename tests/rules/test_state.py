import pytest

from game.rules import CLASSIC, HI_ROLLER, YAMS, YATZY
from game.rules.dice import ALL_DICE, MAX_SEED, as_seed, throw
from game.rules.ruleset import Cell, Column
from game.rules.state import IllegalMoveError, Roll, Score, Undo, apply, history, new_game, replay
from tests.marks import every_game
from tests.playing import finished_game, random_states


def play(game, *moves):
    for move in moves:
        game = apply(game, move)
    return game


def keep(*slots):
    return Roll(frozenset(slots))


def score(box, column=Column.FREE):
    return Score(Cell(column, box))


def test_a_seed_throws_the_same_dice_on_every_python():
    assert [throw(1, 0, 1, 1), throw(1992, 3, 36, 3)] == [(6, 4, 4, 6, 6), (3, 3, 2, 4, 1)]


def test_kept_dice_stay_and_the_others_are_thrown():
    first = play(new_game(HI_ROLLER, 1), Roll())
    second = play(first, keep(0, 3))
    fresh = throw(1, 0, 1, 2)
    assert second.dice == (first.dice[0], fresh[1], fresh[2], first.dice[3], fresh[4])


def test_hi_roller_locks_kept_dice_for_the_round():
    with pytest.raises(IllegalMoveError, match="LOCKED_DIE_THROWN"):
        play(new_game(HI_ROLLER, 1), Roll(), keep(0), keep(1))


@pytest.mark.parametrize("rules", [YAMS, CLASSIC, YATZY])
def test_the_other_games_let_a_kept_die_be_thrown_again(rules):
    assert play(new_game(rules, 1), Roll(), keep(0), keep()).dice == throw(1, 0, 1, 3)


@pytest.mark.parametrize("rules", [YAMS, CLASSIC, YATZY])
def test_the_other_games_may_score_the_first_throw_and_undo_it(rules):
    game = play(new_game(rules, 1), Roll(), score("six"))
    assert (game.pad.total, play(game, Undo()).pad.total) == (18, 0)


def test_each_seat_has_its_own_dice_unless_told_otherwise():
    assert play(new_game(YAMS, 1, seats=2), Roll(), score("one"), Roll()).dice == throw(1, 1, 1, 1)


def test_hi_roller_needs_both_rolls_even_with_five_dice_kept():
    game = play(new_game(HI_ROLLER, 1), Roll(), Roll(ALL_DICE))
    with pytest.raises(IllegalMoveError, match="SCORED_TOO_EARLY"):
        play(game, score("rubbish"))
    assert play(game, Roll(ALL_DICE), score("rubbish")).pad.total == sum(game.dice)


def test_hi_roller_has_no_undo():
    with pytest.raises(IllegalMoveError, match="NOTHING_TO_UNDO"):
        play(new_game(HI_ROLLER, 1), Roll(), Roll(), Roll(), score("one"), Undo())


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([keep(0)], "KEPT_BEFORE_THROWING"),
        ([score("one")], "SCORED_TOO_EARLY"),
        ([Roll()] * 4, "NO_THROWS_LEFT"),
        ([Roll(), keep(5)], "NO_SUCH_DIE"),
        ([Roll(), score("two", Column.DOWN)], "CELL_NOT_OPEN"),
        ([Roll(), score("one", Column.UP)], "CELL_NOT_OPEN"),
        ([Roll(), score("one"), Roll(), score("one")], "CELL_NOT_OPEN"),
        ([Roll(), score("one"), Roll(), Undo()], "NOTHING_TO_UNDO"),
        ([Roll(), score("one"), Undo(), Roll()], "NO_THROWS_LEFT"),
        ([Roll(), score("one"), Undo(), Undo()], "NOTHING_TO_UNDO"),
    ],
)
def test_an_illegal_move_says_why(moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        play(new_game(YAMS, 1), *moves)


def test_undo_moves_a_score_to_another_cell():
    game = play(new_game(YAMS, 1), Roll(), score("one"), Undo(), score("plus"))
    assert game.pad.written == {Cell(Column.FREE, "plus"): sum(throw(1, 0, 1, 1))}


def test_undo_restores_a_voided_pair():
    game = play(new_game(YAMS, 1), Roll(), score("minus"), Roll())
    voided = play(game._replace(dice=(1, 1, 1, 1, 1)), score("plus"))
    assert voided.pad.is_void(Cell(Column.FREE, "minus"))
    assert play(voided, Undo()).pad == game.pad


def test_undo_gives_the_turn_back_to_the_seat_that_scored():
    game = play(new_game(YAMS, 1, seats=2), Roll(), score("one"))
    assert (game.seat, play(game, Undo()).seat) == (1, 0)


@pytest.mark.parametrize("same_dice", [True, False])
def test_same_dice_gives_every_seat_the_same_throw(same_dice):
    first = play(new_game(YAMS, 1, 2, same_dice), Roll())
    assert (play(first, score("one"), Roll()).dice == first.dice) == same_dice


@pytest.mark.parametrize(("same_dice", "row"), [(True, 2), (False, 3)])
def test_seats_throw_the_rows_of_dice_from_the_first_seats_on(same_dice, row):
    game = play(new_game(YAMS, 1, 2, same_dice, first_dice_row=2), Roll())
    assert game.dice == throw(1, 2, 1, 1)
    assert play(game, score("one"), Roll()).dice == throw(1, row, 1, 1)


def test_there_is_a_score_to_beat_only_in_the_last_turn_of_all():
    *earlier, last = (game for game in random_states(HI_ROLLER, 1, seats=3) if game.can_score)
    first, second, _ = (pad.total for pad in last.pads)
    assert first != second and last.to_beat == max(first, second)
    assert {game.to_beat for game in earlier} == {None}
    assert new_game(HI_ROLLER, 1).to_beat is None


def test_a_tie_shares_the_win():
    pad = finished_game(YAMS, 1).pad
    assert new_game(YAMS, 1, 3)._replace(pads=(pad, new_game(YAMS, 1).pad, pad)).winners == [0, 2]


@every_game
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sampled
def test_random_games_end_with_every_cell_written_and_replay_alike(rules, seed):
    states = list(random_states(rules, seed, seats=1 + seed % 4))
    assert all(set(pad.written) == set(rules.cells) for pad in states[-1].pads)
    steps = zip(history(states[-1]), states[1:], strict=True)
    assert all(after._replace(moves=state.moves) == state for (*_, after), state in steps)
    assert replay(states[0], states[-1].moves) == states[-1]
    with pytest.raises(IllegalMoveError, match="GAME_OVER"):
        apply(states[-1], Roll())


def test_the_last_score_cannot_be_undone():
    game = finished_game(YAMS, 1)
    assert game.just_scored and not game.can_undo and not game.can_roll
    with pytest.raises(IllegalMoveError, match="GAME_OVER"):
        apply(game, Undo())


@every_game
def test_the_round_moves_on_once_every_seat_has_scored_and_stops_at_the_last(rules):
    rounds = {game.turns_played: game.round for game in random_states(rules, 1, seats=2)}
    assert [rounds[turns] for turns in range(4)] == [1, 1, 2, 2]
    assert rounds[2 * len(rules.cells)] == len(rules.cells)


def test_six_may_play():
    assert len(new_game(YAMS, 1, seats=6).pads) == 6


@pytest.mark.parametrize("seats", [0, 7])
def test_a_game_has_one_to_six_seats(seats):
    with pytest.raises(ValueError, match="1 to 6 seats"):
        new_game(YAMS, 1, seats)


def test_any_number_is_a_seed_and_those_in_range_stay_as_they_are():
    assert MAX_SEED == 0x7FFF_FFFF_FFFF_FFFF  # Saved games hold any seed up to here.
    assert [as_seed(each) for each in (0, MAX_SEED, MAX_SEED + 1, -1)] == [0, MAX_SEED, 0, MAX_SEED]


def test_a_replay_says_which_move_broke_the_rules():
    with pytest.raises(IllegalMoveError) as error:
        replay(new_game(HI_ROLLER, 1), [Roll()] * 4)
    assert error.value.number == 4
