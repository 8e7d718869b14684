import pyxel

from game.rules import YAMS
from game.ui.input import Device


def test_left_and_right_turn_the_pages_and_down_leads_back(start, read, shape):
    player = start(YAMS, device=Device.KEYBOARD, shape=shape)
    player.press("help")
    for key, heading in (
        (pyxel.KEY_RIGHT, "THE COLUMNS 2/"),
        (pyxel.KEY_RETURN, "THE BOXES 3/"),
        (pyxel.KEY_RIGHT, "HOUSE COLUMNS 4/"),
        (pyxel.KEY_LEFT, "THE BOXES 3/"),
    ):
        player.pause()
        player.key(key)
        assert heading in read(player) and "cell" not in read(player)
    player.key(pyxel.KEY_RIGHT)
    player.key(pyxel.KEY_DOWN)
    player.key(pyxel.KEY_RETURN)
    assert player.state == "Yams"
