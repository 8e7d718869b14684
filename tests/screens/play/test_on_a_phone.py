"""What a finger meets at the tables, on the shortest and the tallest phone."""

import pytest

from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.level import Level
from game.ui.art.atlas import Sprite
from game.ui.geometry import PORTRAIT
from game.ui.input import Device
from game.ui.targets import DIE_IDS

every_phone = pytest.mark.parametrize("phone", [PORTRAIT, PORTRAIT._replace(h=440)])


@every_phone
def test_a_finger_that_just_misses_gets_the_nearest_die(start, phone):
    player = start(HI_ROLLER, shape=phone, device=Device.TOUCH)
    player.press("scores")
    player.click((0, 0))
    player.pause()
    middle = player.screen.layout.dice.field.centre[1]
    for count, die in enumerate(DIE_IDS):
        box = player.target(die).box
        inwards = 1 if box.centre[1] < middle else -1
        player.click((box.centre[0], box.centre[1] + inwards * (box.h // 2 + 6)))
        assert player.match.kept == set(range(count + 1))
        player.settle()


@every_phone
def test_a_tile_that_cannot_be_scored_yet_says_what_to_do(start, read, phone):
    player = start(HI_ROLLER, shape=phone, device=Device.TOUCH)
    player.click(player.screen.pad_layout().cells[HI_ROLLER.cells[-1]].centre)
    assert "Press ROLL. You pick a box after the last throw." in read(player)
    assert not player.match.kept


@every_phone
def test_the_alert_leaves_the_chosen_box_in_view(start, phone):
    player = start(HI_ROLLER, shape=phone, device=Device.TOUCH)
    player.press("roll", "roll")
    for cell, box in player.screen.pad_layout().cells.items():
        player.press(cell.id)
        assert not player.screen.box.overlaps(box)
        player.press("back")


def test_the_first_tip_about_boxes_advises_none(start, read, shown):
    player = start(HI_ROLLER, shape=PORTRAIT, tips_seen=())
    player.press("roll", "roll")
    player.wait(80)
    assert "Each takes one score" in read(player)
    assert Sprite.TIP_ARROW not in {sprite for sprite, *_ in shown}


@every_phone
@pytest.mark.parametrize("lang", ["en", "de", "es"])
def test_the_icons_above_yams_stand_apart(start, phone, lang):
    player = start(YAMS, shape=phone, lang=lang)
    options, leave = player.target("options").box, player.target("quit").box
    assert min(options.w, leave.w, player.target("help").box.w) >= 19
    assert leave.x - options.right >= 2 and phone.right - leave.right >= 2


def test_a_rival_is_said_to_sit_out_with_real_dice(start, read, shown):
    seats = Seat("ANN"), Seat("RUBY", Level.MEDIUM)
    player = start(shape=PORTRAIT, device=Device.TOUCH, seats=seats, real_dice=True)
    player.press("more-games", "classic")
    shown.clear()
    assert "RUBY sits out: rivals cannot throw real dice." in read(player)
    assert [sprite for sprite, *_ in shown].count(Sprite.PENCIL) == 1


def test_pads_side_by_side_have_no_empty_row_for_extras(start, read):
    player = start(shape=PORTRAIT, seats=(Seat("ANN"), Seat("BOB")), table_mode=CLASSIC.id)
    player.press("more-games", "play", "seat-1")
    assert player.state == "Pads" and player.match.rules is CLASSIC
    assert "EXTRA" not in read(player)
