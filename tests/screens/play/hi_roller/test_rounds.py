from itertools import count

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER
from game.rules.dice import ALL_DICE, throw
from game.rules.ruleset import Cell, Column
from game.screens.play.hi_roller.rolling import RollingScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.text.terms import HI_ROLLER_TERMS
from game.ui.art.sounds import Effect
from game.ui.input import Action
from tests.playing import finished_game

EVERY_DIE = [f"die-{number}" for number in range(1, 6)]


def test_a_round_opens_with_the_dice_already_rolling(start):
    player = start(HI_ROLLER, speed="normal")
    assert player.table.dice.view.is_tumbling
    player.wait(55)
    assert not player.stack.is_busy
    assert (player.game.dice, player.game.throws_left) == (throw(1, 0, 1, 1), 2)


def test_a_second_click_in_the_same_place_deselects_a_die(start):
    player = start(HI_ROLLER)
    spot = player.target("die-2").box.centre
    player.click(spot)
    assert player.match.kept == {1}
    player.click(spot)
    assert player.match.kept == set()


def test_roll_locks_the_selected_dice(start):
    player = start(HI_ROLLER)
    first = player.game.dice
    player.press("die-1", "die-4", "roll", "die-1")
    assert player.match.kept == player.game.locked == {0, 3}
    assert (player.game.dice[0], player.game.dice[3]) == (first[0], first[3])


@pytest.mark.parametrize(("quick_play", "screen"), [(False, RollingScreen), (True, ScoringScreen)])
def test_both_rolls_are_compulsory_without_quick_play(start, quick_play, screen):
    player = start(HI_ROLLER, quick_play=quick_play)
    player.press(*EVERY_DIE, "roll")
    assert player.game.kept == ALL_DICE
    assert type(player.screen) is screen


def test_the_dice_lie_in_the_lower_left_of_the_scoring_screen(start, shape):
    player = start(HI_ROLLER, shape=shape)
    player.press("roll", "roll")
    first = player.screen.layout.dice.slots[0]
    lowest_box = max(each.box.y for each in player.screen.targets() if ":" in each.id)
    assert first.x < 6 and first.bottom > lowest_box


def test_the_alert_says_the_points_and_retry_writes_nothing(start, read, shape):
    player = start(HI_ROLLER, shape=shape)
    player.press("roll", "roll", "free:rubbish")
    points = sum(player.game.dice)
    assert f"{points} POINTS RUBBISH SCORES" in read(player)
    player.press("back")
    assert not player.game.pad.written
    player.press("free:rubbish", "score")
    assert player.game.pad.written == {Cell(Column.FREE, "rubbish"): points}
    assert type(player.screen) is RollingScreen
    assert (player.game.round, player.game.throws_left) == (2, 2)


def test_a_zero_gets_a_warning_and_a_groan(start, heard):
    player = start(HI_ROLLER)
    player.press("roll", "roll", "free:roller")
    assert player.screen.warns
    player.press("score")
    assert Effect.GROAN in heard


def test_every_open_box_previews_its_score(start, read):
    player = start(HI_ROLLER)
    player.press("roll", "roll")
    text = read(player)
    for box in HI_ROLLER.boxes:
        points = box.points(player.game.dice)
        offer = f"+{points}" if points else "0"
        assert f"{HI_ROLLER_TERMS.box(box.id)} {offer}" in text
    assert "HI ROLLER PLAYER ROUND 1/15" in text


def test_the_best_score_stands_beside_the_pad_of_the_next_game(start, read):
    player = start(HI_ROLLER, name="ANN")
    player.press("scores")
    assert "THROWS LEFT 2" in read(player) and "TO BEAT" not in read(player)
    game = finished_game(HI_ROLLER, 1)
    player.stage.profile.games.save(SavedGame("best", game, (Seat("BOB"),)))
    player.stage.profile.high_scores.top_ten(HI_ROLLER)
    player.key(pyxel.KEY_RETURN)
    player.press("roll", "roll")
    assert f"TO BEAT {game.pads[0].total} BOB" in read(player)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_scores_shows_the_pad_for_five_seconds_with_a_countdown(start, read, speed):
    player = start(HI_ROLLER, speed=speed)
    player.settle()
    player.begin_press("scores")
    player.wait(298)
    assert player.state == "Glance"
    assert "Back to the dice in 1" in read(player)
    player.wait(1)
    assert player.state == "Rolling"


def test_a_press_ends_scores_early_and_does_nothing_else(start):
    player = start(HI_ROLLER)
    player.press("scores")
    player.key(pyxel.KEY_SPACE)
    assert (type(player.screen), player.game.throws_left) == (RollingScreen, 2)


def test_restart_asks_and_then_gives_a_fresh_pad(start):
    player = start(HI_ROLLER)
    player.play_turn()
    player.press("restart")
    assert player.focus == "back"
    player.press("back")
    assert player.game.round == 2
    player.press("restart", "restart")
    assert (player.game.round, player.game.seed) == (1, 2)


def test_quit_offers_the_title_or_leaving(start, exits):
    player = start(HI_ROLLER)
    player.act(Action.BACK)
    assert player.state == "Alert"
    player.press("exit")
    assert exits == ["quit"]
    player.press("quit", "title")
    assert player.state == "Title"


def test_help_opens_mid_game_and_leaves_it_as_it_was(start, read):
    player = start(HI_ROLLER)
    player.press("die-3", "help")
    assert "A ROUND" in read(player)
    player.press("back")
    assert (type(player.screen), player.match.kept) == (RollingScreen, {2})


@pytest.mark.parametrize(
    ("made", "words", "effect"),
    [("roller", "ROLLER!", Effect.FIVE_ALIKE), ("full_house", "FULL HOUSE!", Effect.COMBINATION)],
)
def test_a_combination_is_called_out(start, heard, proofreader, made, words, effect):
    seed = next(seed for seed in count() if HI_ROLLER.points(made, throw(seed, 0, 1, 1)))
    start(HI_ROLLER, seed=seed, speed="normal").wait(70)
    assert words in proofreader
    assert heard[-1] == effect
