"""The pad beside the dice, Quick play, and sorted dice."""

import json
import re
from itertools import combinations, count

import pytest
import pyxel

from game.rules import HI_ROLLER
from game.rules.dice import SLOTS, throw
from game.rules.ruleset import Cell, Column
from game.text.terms import HI_ROLLER_TERMS
from game.ui.art.atlas import Sprite
from game.ui.geometry import PORTRAIT
from game.ui.targets import DIE_IDS
from tests.marks import every_game
from tools.player import Player


def seed_for(box):
    return next(seed for seed in count() if HI_ROLLER.points(box, throw(seed, 0, 1, 1)))


def test_the_slips_show_every_box_and_the_way_to_the_bonus(start, read, shape):
    player = start(HI_ROLLER, shape=shape, seed=43)
    player.press("die-1", "die-2", "die-3", "die-4", "roll", "roll")
    player.press("free:five", "score")
    text = read(player)
    dice = player.game.dice
    for box in HI_ROLLER.lower:
        points = box.points(dice)
        offer = f"+{points}" if points and shape.is_tall else str(points)  # A slip is too narrow.
        assert f"{HI_ROLLER_TERMS.brief(box.id)} {offer}" in text
    assert f"{player.game.pad.total}/64" in text


def test_an_option_hides_the_slips(start, read, shape):
    player = start(HI_ROLLER, shape=shape)
    player.press("options", "boxes:off", "back")
    assert "RUBBISH" not in read(player)


@pytest.mark.parametrize(
    ("slips", "quick_play", "chosen"),
    [(False, False, "off"), (True, False, "on"), (True, True, "quick"), (False, True, "quick")],
)
def test_the_two_saved_flags_are_one_option(start, slips, quick_play, chosen):
    player = start(slips=slips, quick_play=quick_play)
    player.press("options")
    choices = [each for each in player.screen.targets() if each.id.startswith("boxes:")]
    assert [each.id for each in choices if each.is_on] == [f"boxes:{chosen}"]


def test_a_phone_has_large_dice_and_tiles_that_do_not_touch(start, shown):
    player = start(HI_ROLLER, shape=PORTRAIT, quick_play=True)
    player.press("die-1", "roll")
    assert {Sprite.LARGE_DIE, Sprite.LARGE_GREY_DIE} <= {each[0] for each in shown}
    tiles = [player.target(cell.id).box for cell in HI_ROLLER.cells]
    assert min(tile.h for tile in tiles) >= 23
    assert not any(one.inset(-1, -1).overlaps(other) for one, other in combinations(tiles, 2))


def test_without_quick_play_the_slips_cannot_be_pressed(start):
    player = start(HI_ROLLER)
    player.click(player.table.pad_layout().figure(Cell(Column.FREE, "rubbish")).centre)
    assert (player.state, len(player.game.moves)) == ("Rolling", 1)


@pytest.mark.sampled
def test_a_first_throw_roller_is_one_press_and_legal_1992_moves(start, tmp_path, shape, device):
    player = start(HI_ROLLER, seed=seed_for("roller"), quick_play=True, shape=shape, device=device)
    player.press("free:roller")
    assert (player.state, player.game.round, player.game.pad.total) == ("Rolling", 2, 50)
    moves = json.loads(next(tmp_path.glob("playing-*.json")).read_bytes())["moves"]
    assert moves == "roll roll01234 roll01234 free:roller roll"


def test_only_a_zero_raises_the_alert_and_retry_spends_no_throw(start):
    player = start(HI_ROLLER, quick_play=True)
    player.press("free:roller")
    assert player.state == "Confirm"
    player.press("back")
    assert player.game.throws_left == 2
    player.press("free:roller", "score")
    assert player.game.round == 2


@pytest.mark.slow
def test_following_the_coach_takes_at_most_90_presses_a_game(start, monkeypatch):
    presses = []
    games = 6
    begin_press = Player.begin_press

    def counted_press(player, target):
        presses.append(target)
        begin_press(player, target)

    monkeypatch.setattr(Player, "begin_press", counted_press)
    for seed in range(games):
        player = start(HI_ROLLER, seed=seed, quick_play=True)
        while not player.game.is_over:
            player.follow_the_coach()
        assert player.state == "Results"
    assert len([each for each in presses if each != "hint"]) / games <= 90


def test_turning_quick_play_off_after_the_last_throw_opens_the_pad(start):
    player = start(HI_ROLLER, quick_play=True)
    player.press("roll", "roll", "options", "boxes:on", "back")
    assert player.state == "Scoring"


@every_game
def test_sorted_dice_lie_from_low_to_high_and_the_keys_follow_them(start, rules, shape):
    player = start(rules, shape=shape, sort_dice=True, seed=5)
    if rules.may_score_early:
        player.press("roll")
    first = player.game.dice
    assert list(first) != sorted(first)
    player.pause()
    player.key(pyxel.KEY_5)
    assert [first[slot] for slot in player.match.kept] == [max(first)]
    player.press("roll")
    dice = sorted((player.target(DIE_IDS[place]) for place in SLOTS), key=lambda die: die.box.x)
    assert [int(re.search(r"\d", die.spoken)[0]) for die in dice] == sorted(player.game.dice)
