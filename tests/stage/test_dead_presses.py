"""A press that looks as if it should act either does, or says what to do."""

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.store.saved_games import new_id
from game.text import language
from tests.marks import every_game
from tests.playing import finished_game


def click_on(player, cell_id):
    player.pause()
    [box] = [box for cell, box in player.screen.pad_layout().cells.items() if cell.id == cell_id]
    player.click(box.centre)


def test_a_click_on_a_slip_says_when_boxes_are_picked(start, read, shape):
    player = start(HI_ROLLER, shape=shape)
    click_on(player, "free:rubbish")
    assert "after the last throw" in read(player) and not player.game.turns_played
    player.press("die-1")
    assert "after the last throw" not in read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.parametrize("rules", [YAMS, CLASSIC])
def test_a_click_on_a_cell_that_takes_nothing_says_why(start, read, shape, rules, lang):
    player = start(rules, shape=shape, lang=lang)

    def says(words):
        return language.tr(words).split()[:3] == player.screen.messages.refusal.split()[:3] and (
            player.screen.messages.refusal.split()[0] in read(player)
        )

    click_on(player, "free:one")
    assert says("ROLL first, then pick a box.")
    player.press("roll", "free:one", "roll")
    click_on(player, "free:one")
    assert says("That box is filled. Pick an empty one.")
    if rules is YAMS:
        click_on(player, "down:six")
        assert says("That box is closed. Pick a white one.")


def test_undo_in_hi_roller_says_that_there_is_none(start, read):
    player = start(HI_ROLLER)
    player.key(pyxel.KEY_U)
    assert "This game has no undo." in read(player)


@every_game
@pytest.mark.parametrize("key", [pyxel.KEY_S, pyxel.GAMEPAD1_BUTTON_BACK])
@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.sampled
def test_s_shows_scores_at_every_table(start, rules, shape, key, seats):
    player = start(shape=shape, seats=(Seat("ANN"), Seat("BOB"))[:seats])
    player.press("more-games", rules.id, "play", "roll", "roll")
    player.key(key)
    assert player.state in ("HighScores", "Pads")
    player.press("back")
    assert player.screen is player.table


def test_quick_play_brings_the_slips_and_goes_with_them(start):
    player = start(HI_ROLLER, slips=False)
    player.press("options", "quick_play:on")
    assert player.target("slips:on").is_on
    player.press("back", "free:rubbish", "options", "slips:off")
    assert player.game.turns_played == 1 and player.target("quick_play:off").is_on


def test_quick_play_continues_on_the_slips(start):
    player = start(HI_ROLLER, quick_play=True)
    player.press("roll", "roll", "quit", "title", "continue")
    assert player.state == "Rolling"
    player.press("free:rubbish")
    assert player.game.turns_played == 1


@pytest.mark.parametrize(
    "tabs", [("yams", "hi-roller"), ("games", "top-ten"), ("back", "records", "top-ten")]
)
def test_a_deleted_score_can_be_put_back_after_a_look_elsewhere(start, tabs):
    player = start()
    profile = player.stage.profile
    profile.games.save(SavedGame(new_id(), finished_game(HI_ROLLER, 1), (Seat("ANN"),)))
    [entry] = profile.high_scores.top_ten(HI_ROLLER)
    player.press("records", "top-ten", f"row-{entry.id}", "delete", "delete", *tabs, "undo")
    assert profile.high_scores.top_ten(HI_ROLLER) == [entry]
