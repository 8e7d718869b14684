"""Two people, each with a data folder of their own, and codes between them."""

import json
import re
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
import pyxel

from game.app import Launch
from game.records.rivalry import Rivalry, rivalry
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.dice import throw
from game.rules.offered import with_columns
from game.rules.ruleset import Column
from game.store import import_export
from game.store.codes import challenge_code, codes, table_code
from game.store.codes.invitation import Invitation
from game.store.files.disk import Disk
from game.store.profile import Profile, new_player
from game.task import finish
from game.text import language
from game.ui.geometry import LANDSCAPE, PORTRAIT
from game.ui.input import Device
from tests.conftest import TIPS, TODAY
from tests.store.saving import calendar_of, statistics_of, streak_days_of
from tests.store.test_version_2 import HISTORY, SECOND_RELEASE
from tools.player import Player


@pytest.fixture
def at_home(tmp_path, proofreader):
    def at_home(
        name,
        code=None,
        mode=None,
        shape=LANDSCAPE,
        device=Device.MOUSE,
        lang="",
        seed=None,
        today=TODAY,
    ):
        profile = Profile(Disk(tmp_path / name), today=lambda: today)
        profile.change_settings(profile.settings._replace(speed="instant", tips_seen=TIPS))
        if not profile.settings.player:
            profile.switch_to(new_player(name.split()[0]))
        launch = Launch(mode, seed, box=shape, language=lang, outbox=tmp_path / name / "out")
        player = Player(profile, launch._replace(invitation=code and codes.read(code)), device)
        player.skims = True
        return player

    return at_home


def send(player):
    """There is no clipboard without a window, so the code goes in a file."""
    if player.focus == "share":
        player.press("share")
    player.press("challenge", "send")
    notice = player.stage.notices.waiting[0]
    return Path(re.search(r"/.*\.txt", notice)[0]).read_text(encoding="utf-8")


def challenge(at_home, rules=HI_ROLLER):
    ann = at_home("ANN", mode=rules, seed=5)
    if rules.may_score_early:
        ann.press("roll")
    ann.press("hint")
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
    while not player.screen._outcome.review.is_done:
        player.app.update()


@pytest.mark.parametrize(
    ("rules", "shape"), [(HI_ROLLER, PORTRAIT), (YAMS, LANDSCAPE), (CLASSIC, LANDSCAPE)]
)
@pytest.mark.sampled
def test_a_round_trip_shows_both_the_same_result(at_home, read, rules, shape):
    score, code = challenge(at_home, rules)
    bob = at_home("BOB", code, shape=shape)
    assert "against ANN" in read(bob)
    duel(bob)
    own, theirs = (pad.total for pad in bob.game.pads)
    assert theirs == score
    assert [(each.name, each.score) for each in bob.stage.profile.high_scores.top_ten(rules)] == [
        ("BOB", own)
    ]
    headline, remark = re.search(r"(\w+ WINS!).* (\w+ (?:played|chose).*\.)", read(bob)).groups()
    reply = send(bob)
    for _ in range(2):
        ann = at_home("ANN", reply, shape=shape)
        reviewed(ann)
        assert headline in read(ann) and remark in read(ann) and f"{own}" in read(ann)
        assert f"{'ANN' if theirs > own else 'BOB'} leads 1-0" in read(ann)
    profile = ann.stage.profile
    assert (
        len(profile.high_scores.top_ten(rules)) == statistics_of(profile, rules, "ANN").games == 1
    )
    assert "REMATCH" in read(ann)
    ann.press("again")
    assert ann.match.is_solo and ann.game.rules is rules and ann.game.seed != 5
    assert "send this game to BOB" in read(ann)


def test_a_friends_turn_is_shown_only_after_ones_own_and_across_a_restart(at_home, read):
    _, code = challenge(at_home)
    bob = at_home("BOB", code)
    bob.press("play", "seat-2")
    assert bob.state == "Pads" and [len(pad.written) for pad in bob.game.pads] == [0, 0]
    bob.press("back")
    bob.play_turn()
    bob = at_home("BOB", code)
    assert bob.state == "Rolling" and [len(pad.written) for pad in bob.game.pads] == [1, 1]


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_stranger_sees_a_reply_and_gains_no_player(at_home, read, lang, shape):
    reply = json.loads((Path(__file__).parents[1] / "data" / "codes.json").read_bytes())[3]
    cat = at_home("CAT", reply["code"], lang=lang, shape=shape)
    reviewed(cat)
    assert all(name in read(cat) and str(score) in read(cat) for name, _, score in reply["games"])
    assert [each.name for each in cat.stage.profile.players.here()] == ["CAT"]
    assert cat.stage.profile.read_records().games() == []


@pytest.mark.parametrize("how", ["own challenge", "table code", "restart", "seed"])
@pytest.mark.sampled
@pytest.mark.slow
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
    before = player.stage.profile.high_scores.top_ten(HI_ROLLER)
    player.play_game()
    assert (
        re.search("PRACTICE|Not recorded", read(player))
        and player.stage.profile.high_scores.top_ten(HI_ROLLER) == before
    )


@pytest.mark.sampled
def test_a_table_code_is_entered_on_any_device(at_home, read, device, shape):
    code = table_code.write(Invitation(YAMS, 123456789, 1)).replace("-", "")
    bob = at_home("BOB", device=device, shape=shape)
    bob.press("more-games", "code", *(f"key-{symbol}" for symbol in code[:-1]), "done")
    assert "cut short" in read(bob) and bob.state == "CodeEntry"
    bob.stage.notices.waiting.clear()
    bob.press(f"key-{code[-1]}", "done", "play", "roll")
    assert bob.game.dice == throw(123456789, 1, 1, 1) and not bob.match.is_practice


@pytest.mark.parametrize("seed", [2**40 - 1, 2**63 - 1])
@pytest.mark.sampled
def test_the_longest_table_codes_fit_their_plaques(at_home, read, shape, seed):
    ann = at_home("ANN", mode=with_columns(YAMS, [Column.FREE]), seed=seed, shape=shape)
    ann.play_game()
    if ann.focus == "share":
        ann.press("share")
    ann.press("challenge", "table-code")
    code = ann.screen.table_code
    assert code in read(ann)
    bob = at_home("BOB", shape=shape)
    bob.press("more-games", "code")
    bob.type(code)
    assert code in read(bob)


def test_a_dropped_code_opens_and_a_bad_one_disturbs_no_game(at_home, read, tmp_path):
    _, code = challenge(at_home)
    bob = at_home("BOB", mode=YAMS, seed=9)
    bob.press("roll", "die-1")
    for text, words, state in (code[:-9], "cut short", "Yams"), (code, "ANN", "Alert"):
        (tmp_path / "code.txt").write_text(text, encoding="utf-16")
        pyxel.set_dropped_files([str(tmp_path / "code.txt")])
        bob.key(pyxel.KEY_F9)
        bob.settle()
        assert words in read(bob) and bob.state == state
    assert bob.stage.profile.games.under_way()[0].selected == {0}


@pytest.mark.slow
def test_a_challenge_on_todays_dice_is_the_daily_game(at_home, read):
    ann = at_home("ANN")
    ann.press("daily", "play")
    ann.play_game()
    bob = at_home("BOB", send(ann))
    assert "daily game too" in read(bob)
    bob.press("play")
    bob.play_game()
    assert streak_days_of(bob.stage.profile, "BOB") == {TODAY}


def daily_code(at_home, day):
    ann = at_home("ANN", today=day)
    ann.press("daily", "play")
    ann.play_game()
    return send(ann)


def play_the_daily(at_home, name, day):
    player = at_home(name, today=day)
    player.press("daily", "play")
    player.play_game()


@pytest.mark.parametrize(
    ("ahead", "words", "streak"),
    [(1, "15 MAR 2026 too, played early", {0, 1}), (-1, "too late for the streak", {0})],
)
@pytest.mark.sampled
@pytest.mark.slow
def test_a_friends_daily_of_another_day_says_what_it_is(at_home, read, ahead, words, streak, shape):
    day = TODAY + timedelta(ahead)
    bob = at_home("BOB", daily_code(at_home, day), shape=shape)
    assert words in read(bob)
    bob.press("play")
    bob.play_game()
    play_the_daily(at_home, "BOB", TODAY)
    profile = at_home("BOB").stage.profile
    assert streak_days_of(profile, "BOB") == {TODAY + timedelta(each) for each in streak}
    assert calendar_of(profile, HI_ROLLER, "BOB").keys() == {TODAY, day}


@pytest.mark.slow
def test_a_look_at_two_strangers_reply_costs_no_daily(at_home):
    bob = at_home("BOB", daily_code(at_home, TODAY))
    bob.press("play")
    bob.play_game()
    assert at_home("CAT", send(bob)).state == "Results"
    play_the_daily(at_home, "CAT", TODAY)
    assert streak_days_of(at_home("CAT").stage.profile, "CAT") == {TODAY}


def test_practice_on_todays_dice_does_not_hide_the_real_attempt(at_home, read):
    code, bob = daily_code(at_home, TODAY), at_home("BOB")
    bob.press("daily", "play", "die-1")
    real = bob.match.saved
    bob = at_home("BOB", code)
    assert "practice only" in read(bob)
    bob.press("play", "quit", "title", "daily")
    assert "waiting for you to finish" in read(bob)
    bob.press("play")
    assert bob.match.saved == real and bob.match.is_daily


def records_between(one, other):
    """The record as each of the two sees it."""
    profiles = [player.stage.profile for player in (one, other)]
    pairs = zip(profiles, reversed(profiles), strict=True)
    return [rivalry(own.read_records(), own.player.id, their.player.id) for own, their in pairs]


@pytest.mark.sampled
@pytest.mark.parametrize("practises", ["ANN", "BOB"])
@pytest.mark.slow
def test_practice_counts_between_friends_on_neither_side(at_home, read, practises):
    if practises == "ANN":
        at_home("ANN", mode=HI_ROLLER, seed=5).press("restart", "restart")
    _, code = challenge(at_home)
    bob = at_home("BOB", code)
    assert ("Their game was practice" in read(bob)) == (practises == "ANN")
    bob.press("play")
    if practises == "BOB":
        bob.press("restart", "restart")
    bob.play_game()
    assert records_between(at_home("ANN", send(bob)), bob) == [Rivalry(), Rivalry()]


@pytest.mark.slow
def test_a_namesake_is_a_friend_and_a_tie_is_shown(at_home, read):
    ann = at_home("ANN", mode=HI_ROLLER, seed=5)
    ann.play_game()
    other = at_home("ANN 2", send(ann))
    assert "practice" not in read(other)
    other.press("play")
    other.play_game()
    reviewed(other)
    assert "1 tie" in read(other) and "Level" not in read(other)
    assert records_between(at_home("ANN", send(other)), other) == [Rivalry(ties=1)] * 2


@pytest.mark.slow
def test_ones_own_challenge_from_another_device_is_practice(at_home, read):
    ann = at_home("ANN", mode=HI_ROLLER, seed=99)
    ann.play_game()
    laptop, exported = at_home("ANN laptop"), finish(import_export.export(ann.stage.profile))
    finish(import_export.import_profile(laptop.stage.profile, exported))
    laptop.press("join")
    _, code = challenge(at_home)
    assert "practice only" in read(at_home("ANN laptop", code))


def test_ones_own_code_from_an_old_release_is_practice_and_no_duel(at_home, read, tmp_path):
    shutil.copytree(SECOND_RELEASE / "profile", tmp_path / "Zoë")
    lines = (line.split("\t") for line in HISTORY.splitlines())
    code = next(code for _, _, name, _, code in lines if name == "Zoë")
    zoe = at_home("Zoë", code)
    assert code.startswith("H1") and zoe.state == "Alert" and "practice only" in read(zoe)


def test_a_sender_without_a_name_is_asked_for_one(at_home, read):
    sender = at_home("PLAYER", mode=HI_ROLLER, seed=5)
    sender.play_game()
    sender.press("challenge")
    sender.type("Zoe")
    sender.press("done", "back")
    assert "against Zoe" in read(at_home("BOB", send(sender)))


@pytest.mark.slow
def test_a_friend_keeps_their_record_through_a_rename_and_a_new_kind_of_code(at_home, read):
    ann = at_home("ANN", mode=HI_ROLLER, seed=5, device=Device.KEYBOARD)
    for number, presses in enumerate([(), (), ("rename-1", "rename", "key-25", "done")]):
        ann.play_game()
        ann.press(*presses)
        sent = codes.read(send(ann))
        if not number:  # As in an H1 code
            sent = sent._replace(games=(sent.games[0]._replace(sender=""),))
        bob = at_home("BOB", challenge_code.write(sent))
        assert f"{number} tie" in read(bob) or not number
        bob.press("play")
        bob.play_game()
        ann.press("back", "again")
    assert [each.name for each in bob.stage.profile.players.friends()] == ["Z"]


@pytest.mark.slow
def test_a_rematch_is_sent_to_the_same_friend(at_home, read):
    bob = at_home("BOB", challenge(at_home)[1])
    bob.press("play")
    bob.play_game()
    bob.press("again")
    bob = at_home("BOB")
    assert "REMATCH" in read(bob)
    bob.press("continue")
    bob.play_game()
    bob.press(bob.focus)
    assert "Send it to ANN" in read(bob)


@pytest.mark.parametrize(
    ("name", "words"), [("ann.md", "A CHALLENGE"), ("photos.zip", "only its own")]
)
@pytest.mark.sampled
def test_a_dropped_file_is_known_by_what_it_holds(at_home, read, tmp_path, name, words):
    _, code = challenge(at_home)
    file, bob = tmp_path / name, at_home("BOB")
    file.write_bytes(f"[Play]({code})".encode() if name == "ann.md" else b"PK\x03\x04" + bytes(99))
    pyxel.set_dropped_files([str(file)])
    bob.key(pyxel.KEY_F9)
    bob.settle()
    assert words in read(bob)


@pytest.mark.slow
def test_a_duel_shows_who_had_hints_and_how_well_each_chose(at_home, page):
    _, code = challenge(at_home)
    bob = at_home("BOB", code)
    bob.press("play")
    while not bob.game.is_over:
        bob.follow_the_coach()
    reviewed(bob)
    bob.wait(2)
    own, theirs = (pad.total for pad in bob.game.pads)
    assert f"BOB, {own}, with hints, 5 stars of 5 for your choices." in page.lines
    assert any(re.match(rf"ANN, {theirs}, with hints, [12] star", line) for line in page.lines)


@pytest.mark.slow
def test_dice_that_one_has_finished_show_both_games_at_once(at_home, read):
    theirs, code = challenge(at_home)
    bob = at_home("BOB", mode=HI_ROLLER, seed=5)
    while not bob.game.is_over:
        bob.follow_the_coach()
    own = bob.game.pad.total
    bob = at_home("BOB", code)
    reviewed(bob)
    assert bob.state == "Results" and own > theirs
    assert all(
        words in read(bob) for words in ("BOB WINS!", str(own), str(theirs), "BOB leads 1-0")
    )


@pytest.mark.parametrize("who_practises", ["ANN", "BOB"])
@pytest.mark.sampled
def test_practice_counts_in_no_rivalry(at_home, read, who_practises):
    at_home(who_practises, mode=HI_ROLLER, seed=5).press("die-1", "restart", "restart")
    bob = at_home("BOB", challenge(at_home)[1])
    bob.press("play")
    bob.play_game()
    for player in (bob, at_home("ANN", send(bob))):
        reviewed(player)
        assert "tie" not in read(player) and "leads" not in read(player)
