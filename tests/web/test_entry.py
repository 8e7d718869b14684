"""The page's address and shape, on the desktop engine: it can resize, which the test one cannot."""

import sys
from types import SimpleNamespace

import pytest
import pyxel

from game import web
from game.app import POLL_EVERY, Launch
from game.rules import HI_ROLLER, YAMS
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.ui.geometry import LANDSCAPE, PORTRAIT
from game.ui.input import Device
from game.ui.system import fullscreen, window
from tools.player import Player


@pytest.fixture
def phone(monkeypatch):
    js = SimpleNamespace(innerWidth=390, innerHeight=664)
    js.matchMedia = lambda query: SimpleNamespace(matches=True)
    monkeypatch.setitem(sys.modules, "js", js)
    monkeypatch.setattr(window, "IN_BROWSER", True)
    return js


@pytest.mark.parametrize(
    ("query", "mode", "seed"),
    [
        ("", None, None),
        ("?mode=yams&seed=7", YAMS, 7),
        ("?v=123&seed=-1", None, 2**63 - 1),
        ("?mode=hi%2Droller&seed=%2B7", HI_ROLLER, 7),
        ("?mode=poker&seed=lucky", None, None),
    ],
)
def test_the_address_takes_the_place_of_flags(phone, query, mode, seed):
    assert web.launch_for(query) == Launch(mode, seed, box=PORTRAIT)


def test_turning_the_phone_changes_the_layout_and_keeps_the_game(phone, tmp_path):
    player = Player(Profile(Disk(tmp_path)), web.launch_for("?mode=yams"), Device.TOUCH)
    player.press("roll", "die-2")
    before = player.match.saved
    phone.innerWidth, phone.innerHeight = 664, 390
    player.wait(POLL_EVERY)
    assert (pyxel.width, pyxel.height, player.stage.box) == (320, 200, LANDSCAPE)
    assert player.match.saved == before
    player.press("die-3")
    assert player.match.kept == {1, 2}


@pytest.mark.parametrize(("height", "screen"), [(664, 360), (780, 400), (1000, 440)])
def test_the_upright_screen_grows_to_fill_a_tall_phone(phone, height, screen):
    phone.innerHeight = height
    assert web.launch_for("").box == PORTRAIT._replace(h=screen)


def test_the_screen_option_is_hidden_where_there_is_no_full_screen(phone, monkeypatch, start, read):
    phone.document = SimpleNamespace()
    monkeypatch.setattr(fullscreen, "IN_BROWSER", True)
    player = start()
    player.press("options", "picture")
    assert "FILTER" in read(player) and "SCREEN" not in read(player)
