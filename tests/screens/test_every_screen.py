"""A tour of every screen, with the widest names and fullest pages, that checks each on the way."""

import re
from itertools import combinations
from pathlib import Path

import pytest
import pyxel

from game.rules import HI_ROLLER, YAMS
from game.rules.seat import Level, Seat
from game.screens.help_pages import PAGES
from game.screens.options import OPTIONS
from game.screens.states import EXITS, state_of
from game.screens.title import CARD_FRAMES, IDLE_FRAMES, AttractScreen, TitleScreen
from game.store.saved_game import SavedGame, new_id
from game.ui.geometry import Shape
from tests.playing import finished_game

WIDEST = "W" * 10
SEATS = Seat(WIDEST), Seat("DUKE", Level.HARD), Seat("M" * 10), Seat("PIP", Level.EASY)
PHONE_SCALE = min(390 / 200, 664 / 360)
STATES = set(EXITS).union(*EXITS.values())


def tour(player):
    def visit(*targets):
        for target in targets:
            player.press(target)
            yield

    for rules in (HI_ROLLER, YAMS):
        for seed in range(10):
            saved = SavedGame(new_id(), finished_game(rules, seed), (Seat(WIDEST),), hinted={0})
            player.stage.profile.save_game(saved)
    yield
    yield from visit("OPTIONS", *((each.label, "+") for each in OPTIONS[:2]), "BACK", "HELP")
    for rules, pages in PAGES.items():
        yield from visit(rules.name.upper(), *["NEXT"] * len(pages))
    yield from visit("BACK", "STATS", "YAM'S", "BACK", "DAILY", "BACK", "EXIT", "STAY")
    yield from visit("SCORES", "YAM'S", "RESET", "KEEP", "BACK")
    yield from visit("RIVALS", ("name", 0), "ÀÉÖ", "BACK", "PLAY", "HINT", "die 1", "SCORES")
    player.key(pyxel.KEY_RETURN)
    yield from visit("RESTART", "PLAY ON", "ROLL", "ROLL", "HINT", "seat 2", "seat 1")
    yield from visit(player.screen.first_choice(), "SCORE", "QUIT", "TITLE", "HI ROLLER", "RESUME")
    player.play_game()
    yield from visit("PAD", "RESULT", "REVIEW")
    player.wait(60)
    yield from visit("NEXT ▶", "BACK", "TITLE", "YAM'S", "ROLL", "HINT", "QUIT", "TITLE")
    yield from visit("RIVALS", "YAM'S", "PLAY", "ROLL", "HINT", "seat 4", "QUIT", "TITLE")
    player.wait(IDLE_FRAMES + 1)
    yield


def test_every_target_can_be_reached_and_hit(start, shape):
    player, seen = start(shape=shape, name=WIDEST, seats=SEATS), set()
    for _ in tour(player):
        seen.add(state_of(player.screen))
        targets = player.screen.targets()
        where = state_of(player.screen)
        assert set(player.routes()) >= {each.id for each in targets if each.press}, where
        assert len({each.id for each in targets}) == len(targets)
        for one, other in combinations(targets, 2):
            a, b = one.box, other.box
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
        for target in targets:
            box = target.box
            assert shape.box.holds(box[:2]) and shape.box.holds((box.right - 1, box.bottom - 1))
            if shape is Shape.PORTRAIT:
                is_main = target.id == "ROLL" or str(target.id).startswith("die")
                assert min(box.w, box.h) * PHONE_SCALE >= (44 if is_main else 24), (
                    where,
                    target.id,
                )
    assert seen == STATES


def test_the_architecture_page_names_every_state():
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
    drawn = {name for pair in re.findall(r"(\w+) --> (\w+)", page) for name in pair}
    assert drawn >= STATES


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_left_idle_the_title_shows_scores_and_credits(start, proofreader, shape, reduced_motion):
    player = start(shape=shape, reduced_motion=reduced_motion)
    player.wait(IDLE_FRAMES + 2 * CARD_FRAMES + 10)
    assert type(player.screen) is AttractScreen
    assert {"BEST AT HI ROLLER", "BEST AT YAM'S", "CREDITS"} <= set(proofreader)
    player.key(pyxel.KEY_RETURN)
    assert type(player.screen) is TitleScreen
