"""Two people, each with a data folder of their own, and codes between them."""

import json
import re
from pathlib import Path

import pytest
import pyxel

from game.app import Launch
from game.flow import State
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.dice import throw
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.sharing import codes, table_code
from game.store.sharing.invitation import Invitation
from game.text import language
from game.ui.geometry import LANDSCAPE, PORTRAIT
from game.ui.input import Device
from tests.conftest import TIPS, TODAY
from tools.player import Player


@pytest.fixture
def at_home(tmp_path, proofreader):
    def at_home(
        name, code=None, mode=None, shape=LANDSCAPE, device=Device.MOUSE, lang="", seed=None
    ):
        profile = Profile(Disk(tmp_path / name), today=lambda: TODAY)
        profile.change_settings(
            profile.settings._replace(name=name, speed="instant", tips_seen=TIPS)
        )
        launch = Launch(mode, seed, box=shape, language=lang, outbox=tmp_path / name / "out")
        player = Player(profile, launch._replace(invitation=code and codes.read(code)), device)
        player.skims = True
        return player

    return at_home


def send(player):
    """There is no clipboard without a window, so the code goes in a file."""
    player.press("challenge", "send")
    notice = player.stage.notices.waiting[0]
    return Path(re.search(r"/.*\.txt", notice)[0]).read_text(encoding="utf-8")


def challenge(at_home, rules=HI_ROLLER):
    ann = at_home("ANN", mode=rules, seed=5)
    ann.press(*["roll"] * rules.may_score_early, "hint")
    ann.play_game()
    return ann.game.pad.total, send(ann)


def duel(player):
    player.press("play")
    player.settle()
    if not player.game.has_thrown:
        player.press("roll")
    for _ in range(24):
        player.follow_the_coach()
    player.play_game()
    reviewed(player)


def reviewed(player):
    player.settle()
    while not player.screen._outcome.is_reviewed:
        player.app.update()


def result(read, player):
    return re.search(r"\w+ WINS!.*skill \S+ luck \S+", read(player))[0]


@pytest.mark.parametrize(
    ("rules", "shape"), [(HI_ROLLER, PORTRAIT), (YAMS, LANDSCAPE), (CLASSIC, LANDSCAPE)]
)
def test_a_round_trip_shows_both_the_same_result(at_home, read, rules, shape):
    score, code = challenge(at_home, rules)
    bob = at_home("BOB", code, shape=shape)
    assert "against ANN" in read(bob)
    duel(bob)
    own, theirs = (pad.total for pad in bob.game.pads)
    assert theirs == score and "Hints: BOB, ANN" in read(bob)
    assert [(each.name, each.score) for each in bob.stage.profile.top_ten(rules)] == [("BOB", own)]
    headline, skill = re.fullmatch(r"(\w+ WINS!).* (\w+: skill.*)", result(read, bob)).groups()
    reply = send(bob)
    for _ in range(2):
        ann = at_home("ANN", reply, shape=shape)
        reviewed(ann)
        assert headline in read(ann) and skill in read(ann) and f"{own}" in read(ann)
        assert ("You lead 1-0" if theirs > own else "You trail 0-1") in read(ann)
    profile = ann.stage.profile
    assert len(profile.top_ten(rules)) == profile.statistics(rules, "ANN").games == 1
    assert "REMATCH" in read(ann)
    ann.press("again")
    assert ann.match.is_solo and ann.game.rules is rules and ann.game.seed != 5


def test_a_friends_turn_is_shown_only_after_ones_own_and_across_a_restart(at_home, read):
    _, code = challenge(at_home)
    bob = at_home("BOB", code)
    bob.press("play", "seat-2")
    assert "TOTAL BOB" in read(bob) and [len(pad.written) for pad in bob.game.pads] == [0, 0]
    bob.press("back")
    bob.play_turn()
    bob = at_home("BOB", code)
    assert bob.state is State.ROLLING and [len(pad.written) for pad in bob.game.pads] == [1, 1]


@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_a_stranger_sees_a_reply_and_gains_no_player(at_home, read, lang, shape):
    reply = json.loads((Path(__file__).parents[1] / "data" / "codes.json").read_bytes())[3]
    cat = at_home("CAT", reply["code"], lang=lang, shape=shape)
    reviewed(cat)
    assert all(name in read(cat) and str(score) in read(cat) for name, _, score in reply["runs"])
    assert cat.stage.profile.players() == ["CAT"]


@pytest.mark.parametrize("how", ["own challenge", "table code", "restart", "seed"])
@pytest.mark.sampled
def test_dice_that_were_seen_before_never_enter_the_top_ten(at_home, read, how):
    _, code = challenge(at_home)
    table = table_code.write(codes.read(code))
    if how == "seed":
        player = at_home("ANN", mode=HI_ROLLER, seed=5)
    elif how == "restart":
        player = at_home("BOB", code)
        player.press("play", "restart", "restart")
    else:
        player = at_home("ANN", code if how == "own challenge" else table)
        assert "practice only" in read(player)
        player.press("play")
    before = player.stage.profile.top_ten(HI_ROLLER)
    player.play_game()
    assert "Not recorded" in read(player) and player.stage.profile.top_ten(HI_ROLLER) == before


@pytest.mark.sampled
def test_a_table_code_is_entered_on_any_device(at_home, read, device, shape):
    code = table_code.write(Invitation(YAMS, 123456789, 1)).replace("-", "")
    bob = at_home("BOB", device=device, shape=shape)
    bob.press("rivals", "code", *(f"key-{symbol}" for symbol in code[:-1]), "done")
    assert "cut short" in read(bob) and bob.state is State.CODE_ENTRY
    bob.stage.notices.waiting.clear()
    bob.press(f"key-{code[-1]}", "done", "play", "roll")
    assert bob.game.dice == throw(123456789, 1, 1, 1) and not bob.match.saved.practice


def test_a_dropped_code_opens_and_a_bad_one_disturbs_no_game(at_home, read, tmp_path):
    _, code = challenge(at_home)
    bob = at_home("BOB", mode=YAMS, seed=9)
    bob.press("roll", "die-1")
    for text, words, state in (code[:-9], "cut short", State.YAMS), (code, "ANN", State.ALERT):
        (tmp_path / "code.txt").write_text(text, encoding="utf-16")
        pyxel.set_dropped_files([str(tmp_path / "code.txt")])
        bob.key(pyxel.KEY_F9)
        bob.settle()
        assert words in read(bob) and bob.state is state
    assert bob.stage.profile.under_way()[0].selected == {0}


def test_a_challenge_on_todays_dice_is_the_daily_game(at_home, read):
    ann = at_home("ANN")
    ann.press("daily", "play")
    ann.play_game()
    bob = at_home("BOB", send(ann))
    assert "daily game too" in read(bob)
    bob.press("play")
    bob.play_game()
    assert bob.stage.profile.daily_days("BOB") == {TODAY}
