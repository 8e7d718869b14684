"""A notice ends with its cause and stays on its screen, as does confetti."""

import pyxel

from game.app import CATCH_UP_EVERY
from game.rules import YAMS
from game.ui.art.atlas import Sprite
from game.ui.geometry import PORTRAIT
from game.ui.input import Device

TOO_MANY = "A table has 1 to 4 columns."


def with_a_column_too_many(start, read, **how):
    player = start(**how)
    player.press("more-games", "yams", "sec", "call")
    assert TOO_MANY in read(player)
    return player


def test_a_refusal_ends_with_the_next_press(start, read, device):
    player = with_a_column_too_many(start, read, device=device, shape=PORTRAIT)
    player.press("up")
    assert TOO_MANY not in read(player)


def test_a_refusal_ends_with_the_next_letter(start, read):
    player = start(name="ANN")
    player.press("more-games", "rename-1", "rename")
    player.type("ж")
    assert "Latin letters" in read(player)
    player.type("a")
    assert "Latin letters" not in read(player)


def test_an_answer_does_not_follow_a_key_to_the_next_screen(start, read):
    player = start()
    player.key(pyxel.KEY_M)
    assert "Sound off" in read(player)
    player.key(pyxel.KEY_ESCAPE)
    assert player.state == "Alert" and "Sound off" not in read(player)


def test_news_is_read_on_the_screen_that_its_press_opens_and_on_no_later_one(start, read):
    first = start(YAMS)
    first.press("roll", "quit", "title")
    first.pause()
    first.wait(CATCH_UP_EVERY - first.stage.clock % CATCH_UP_EVERY)  # So the title is behind.
    start(YAMS).press("roll")
    first.click(first.target("continue").box.centre)
    assert first.state == "Yams" and "another window" in read(first)
    first.press("die-1")
    assert "another window" in read(first)
    first.press("help")
    assert "another window" not in read(first)


def test_a_saved_files_fault_follows_the_player_until_it_is_read(start, read, tmp_path):
    (tmp_path / "highscores.json").write_text("{")
    player = start(device=Device.KEYBOARD)
    player.press("records", "top-ten", "back", "help")
    assert "highscores.json" in read(player)


def test_confetti_stays_on_its_screen(start, read, shown):
    def has_confetti():
        player.wait(20)
        shown.clear()
        read(player)
        return any(sprite is Sprite.CONFETTI for sprite, _, _ in shown)

    player = start(device=Device.TOUCH)
    for way_on in ("records", "trophies", "back", "exit", "back", "yams", "quit"):
        player.stage.celebrations.confetti(player.stage.box)
        assert has_confetti()
        player.press(way_on)
        assert not has_confetti(), way_on
