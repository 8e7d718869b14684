"""The cup, the scatter, big scores and first-game tips."""

from itertools import pairwise

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.dice import SLOTS
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.engine import FPS
from game.ui.felt import cup
from game.ui.targets import DIE_IDS
from tests.marks import every_game
from tests.playing import finished_game


def dice_boxes(player):
    return [player.target(DIE_IDS[place]).box for place in SLOTS]


@pytest.mark.sampled
def test_dice_scatter_anew_at_each_throw_in_order_and_apart(start, shape):
    player = start(HI_ROLLER, shape=shape)
    seen = set()
    for _ in range(10):
        boxes = dice_boxes(player)
        assert all(left.right < right.x for left, right in pairwise(boxes))
        assert dice_boxes(start(HI_ROLLER, shape=shape)) == boxes
        seen.add(tuple(boxes))
        player.play_turn()
    assert len(seen) == 10


@every_game
@pytest.mark.sampled
def test_dice_come_out_of_the_cup_and_settle_in_turn_within_a_second(
    start, shown, monkeypatch, rules, shape
):
    player = start(rules, shape=shape, speed="normal")
    flying = []
    player.settle()

    def note_flight(_, sprite, box, frame, scale):
        if sprite is not Sprite.SHADOW:
            flying.append(box)

    monkeypatch.setattr(Canvas, "scaled", note_flight)
    player.begin_press("roll")
    at_rest = []
    while player.stack.is_busy:
        shown.clear()
        player.wait(1)
        at_rest.append(sum(sprite in (Sprite.DIE, Sprite.LARGE_DIE) for sprite, *_ in shown))
    assert flying[0].centre == cup.mouth(player.screen.layout.dice)
    assert len(at_rest) < FPS and at_rest == sorted(at_rest) and set(at_rest) == {0, 1, 2, 3, 4, 5}


@pytest.mark.slow
def test_the_bigger_the_score_the_bigger_the_moment(start, shown):
    def coins_for(box):
        player = start(HI_ROLLER, seed=881, speed="normal", quick_play=True)
        player.press("restart", "back")
        player.wait(200)
        shown.clear()
        player.press(f"free:{box}")
        player.press("restart", "restart")
        return sum(sprite is Sprite.COIN for sprite, *_ in shown)

    assert 0 == coins_for("one_pair") < coins_for("triple") < coins_for("roller")


@pytest.mark.sampled
def test_a_tip_is_shown_once_and_blocks_no_press(start, read, shape):
    player = start(HI_ROLLER, shape=shape, tips_seen=())
    player.press("die-1", "roll")
    player.wait(80)
    assert "These are locked now" in read(player)
    player.key(pyxel.KEY_2)
    assert player.match.kept == {0, 1}
    player.play_turn()
    player.press("die-1", "roll")
    player.wait(80)
    assert "These are locked now" not in read(player)


def test_yams_has_tips_of_its_own(start, read, shown, shape):
    player = start(YAMS, shape=shape, tips_seen=())
    for presses, tip in (
        (["roll"], "fill in order"),
        (["die-1", "roll"], "frees them"),
        (["free:plus"], "UNDO lifts"),
        (["roll", "down:one", "roll"], "No penalty"),
    ):
        player.press(*presses)
        player.wait(80)
        shown.clear()
        assert tip in read(player)
        message = player.screen.layout.message
        arrows = [(x, y) for sprite, x, y in shown if sprite is Sprite.TIP_ARROW]
        assert not any(message.inset(0, 3).trimmed(bottom=8).holds(each) for each in arrows)


def test_someone_who_has_finished_a_game_gets_no_tips(start, read):
    start().stage.profile.games.save(SavedGame("old", finished_game(YAMS, 1), (Seat("ANN"),)))
    player = start(YAMS, tips_seen=())
    player.press("roll")
    player.wait(80)
    assert "fill in order" not in read(player)
