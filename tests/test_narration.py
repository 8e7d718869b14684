"""What a screen reader is told, and what its presses do."""

import json
import re
from types import SimpleNamespace

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.state import Roll, Score, apply, new_game
from game.screens.menus.title import IDLE_FRAMES
from game.store.saves import new_id
from game.ui.engine import FPS
from game.ui.input import Device
from tests.marks import every_game
from tests.playing import finished_game, random_states
from tests.screens.test_every_screen import SEATS, WIDEST, visit_every_screen

ANN = Seat("ANN")
BOB = Seat("BOB")


def tab_to(player, target):
    player.stage.devices._page._note_focus(SimpleNamespace(detail=target))
    player.wait(1)


def click_by_reader(player, target):
    player.stage.devices._page._note_press(SimpleNamespace(detail=target))
    player.wait(1)


def resumed(start, game, *seats):
    start().stage.profile.games.save(SavedGame(new_id(), game, seats or (ANN,)))
    return start(game.rules, seed=game.seed)


def equal_sums():
    """A game of Yam's whose first two throws add up to 19."""
    for seed in range(10_000):
        first = apply(new_game(YAMS, seed), Roll())
        second = apply(apply(first, Score(YAMS.cells[19])), Roll())
        if sum(first.dice) == sum(second.dice) == 19:
            return first
    raise AssertionError


def test_a_minus_or_plus_is_told_with_its_warning(start, page):
    player = resumed(start, equal_sums())
    waits = "It counts once both are filled, if MINUS is below PLUS."
    assert page.buttons["free:plus"] == f"19 in PLUS (Free). {waits}"
    player.press("free:plus", "roll")
    assert page.has_heard(f"19 in PLUS (Free). {waits}") and waits in " ".join(page.lines)
    void = "0 in MINUS (Free). MINUS is not below PLUS, so both are void."
    assert page.buttons["free:minus"] == void
    assert page.has_heard("MINUS (Free) would void its pair.")
    player.press("free:minus")
    assert page.has_heard(void)


def test_the_warning_of_a_zero_is_told(start, page):
    start(HI_ROLLER).press("roll", "roll", "free:roller")
    assert page.heard[-2:] == ["ROLLER SCORES 0 POINTS", "Careful!"]


def test_whose_turn_it_is_and_the_throws_left_are_told(start, page):
    player = resumed(start, new_game(YAMS, 1, 2), ANN, BOB)
    assert page.has_heard("It is ANN's turn.")
    player.press("roll", "free:one")
    assert page.heard[-1] == "It is BOB's turn."
    assert page.lines[1:3] == ["It is BOB's turn.", "3 throws left."]
    player.press("undo")
    assert page.heard[-2:] == ["ANN: The score is lifted. 0 throws left.", "It is ANN's turn."]


def test_the_bonus_and_the_totals_of_columns_are_told(start, page):
    *_, before, last = random_states(YAMS, 1)
    player = resumed(start, before)
    player.press(last.just_scored.id, "pad")
    column = last.just_scored.column
    assert page.has_heard(f"is full, with {last.pad.column_total(column)}.")
    for each, line in zip(YAMS.columns, page.lines[2:], strict=True):
        assert f"The bonus is missed. {each.value.title()} is full, with " in line
        assert f"with {last.pad.column_total(each)}." in line


@every_game
def test_the_last_score_is_told_at_instant_speed(start, page, rules):
    *_, before, last = random_states(rules, 1)
    player = resumed(start, before)
    page.heard.clear()
    player.press(last.just_scored.id)
    if rules is HI_ROLLER:
        player.press("score")
    assert page.has_heard(f"Total {last.pad.total}.")
    assert page.has_heard(f"You scored {last.pad.total}.")


def test_a_volume_is_told_even_if_it_equals_the_other(start, page):
    start(music=6, effects=7).press("options", "sound", "music:up")
    assert "MUSIC, 7" in page.heard


def test_a_locked_look_says_so(start, page):
    start().press("options", "picture", "look:choose")
    assert page.buttons["ruby"].startswith("Ruby dice. Locked. To unlock: End two turns")


def test_each_row_of_the_top_ten_is_one_sentence(start, page):
    player = start()
    game = finished_game(HI_ROLLER, 1)
    player.stage.profile.games.save(SavedGame(new_id(), game, (Seat("Sam"),), hinted={0}))
    player.press("records", "top-ten")
    assert page.lines[1] == f"No. 1, Sam, {game.pad.total}, 2026-03-14, with hints"
    assert len(page.lines) == 3


@pytest.mark.slow
def test_no_screen_is_read_as_loose_figures(start, page):
    player = start(name=WIDEST, seats=SEATS)
    for _ in visit_every_screen(player):
        player.wait(1)
        loose = [line for line in page.lines if not re.search(r"[^\W\d]", line)]
        assert not loose, (player.state, loose)


def test_the_idle_show_gives_way_to_tab_and_to_a_screen_readers_click(start, page):
    for reach, key in (tab_to, pyxel.KEY_RETURN), (click_by_reader, pyxel.KEY_F9):
        player = start()
        player.wait(IDLE_FRAMES + 2)
        assert player.state == "Attract"
        reach(player, "yams")
        player.key(key)
        assert player.state == "Yams"


def test_a_click_on_a_button_that_has_gone_presses_no_other(start, page):
    player = start(HI_ROLLER)
    click_by_reader(player, "score")
    assert player.game.throws_left == 2


@pytest.mark.parametrize("picks_another", [False, True])
def test_space_picks_the_die_that_a_screen_reader_is_on(start, page, picks_another):
    player = start(HI_ROLLER, device=Device.KEYBOARD)
    tab_to(player, "die-3")
    player.key(pyxel.KEY_SPACE)
    assert (player.match.kept, player.game.throws_left) == ({2}, 2)
    if picks_another:
        player.key(pyxel.KEY_1)
    else:
        tab_to(player, "roll")
    player.key(pyxel.KEY_SPACE)
    assert player.game.locked == ({0, 2} if picks_another else {2})


@pytest.mark.slow
def test_undo_and_skip_are_offered_while_a_rival_plays(start, page):
    views = []
    mirror = page.mirror

    def record(view):
        views.append(json.loads(view))
        mirror(view)

    page.mirror = record

    def enabled():
        return [target for target, _, is_enabled, _ in views[-1][1] if is_enabled]

    player = start(name="ANN", seats=(ANN, Seat("PIP", Level.EASY)), speed="normal")
    player.press("more-games", "yams", "play", "roll")

    def score():
        player.pause()
        click_by_reader(player, "free:one")
        player.wait(5 * FPS)
        assert page.buttons["roll"] == "SKIP" and "undo" in enabled()

    score()
    click_by_reader(player, "undo")
    assert not player.game.turns_played and page.buttons["roll"] == "ROLL"
    score()
    while not player.game.has_thrown:
        player.wait(1)
    assert page.buttons["roll"] == "SKIP" and "undo" not in enabled()
    click_by_reader(player, "roll")
    assert player.game.turns_played == 2
