"""What a mouse learns by hovering, a finger learns too."""

import pytest
import pyxel

from game.rules import YAMS
from game.rules.offered import with_named_columns
from game.screens.menus.title import ABOUT, LINE_FRAMES
from game.screens.tour.shop import offer_id
from game.text import language
from game.ui.geometry import PORTRAIT
from game.ui.input import Device
from tests.screens.test_every_screen import SEATS, WIDEST, visit_every_screen
from tests.screens.tour.playing import in_the_shop, saved_run
from tests.screens.tour.test_ticket import ended

CARD_ON_THE_PAD = 4
WAYS = {
    "Title": [()],
    "NewGame": [("more-games", "yams")],
    "Options": [("options", tab) for tab in ("game", "sound", "picture", "data")],
    "Looks": [("options", "picture", "look:choose")],
    "Showroom": [
        ("options", "picture", "look:choose", "showroom", tab) for tab in ("sprites", "sounds")
    ],
    "Trophies": [("records", "trophies")],
    "Yams": [("more-games", "yams", "play", "roll")],
    "RealDice": [("more-games", "yams", "real-dice", "play")],
    "Shelf": [("tour",)],
    "Map": [("tour", "sail", "prize")],
    "Build": [("tour", "sail", "build")],
    "Route": [("tour", "sail", "play", "menu", "route")],
    "TourRecords": [("tour", "sail", "more", "records")],
    "TourTable": [("tour", "sail", "play")],
    "Shop": [("tour",)],
    "Ending": [("tour",)],
    "PastTicket": [("records", "tour", "run-1")],
    "Placing": [("tour", offer_id(CARD_ON_THE_PAD), "deal")],
}
"""The way to each screen that has words for a lit target."""


def words_with(player, lit):
    canvas = player.stage.canvas
    canvas.transcript.clear()
    focus, player.screen.focus = player.screen.focus, lit
    player.screen.draw(canvas, lit)
    player.screen.focus = focus
    return {line for line in canvas.transcript if any(map(str.isalnum, line))}


def words_that_need_light(player):
    unlit = words_with(player, None)
    lit = {each.id: words_with(player, each.id) for each in player.screen.targets() if each.press}
    return {target: words - unlit for target, words in lit.items() if words - unlit}


def words_on_show(player):
    player.stack.draw()
    return set(player.stack.drawn.words)


@pytest.mark.slow
def test_every_screen_with_words_for_a_lit_target_has_a_way_listed(start):
    player, found = start(seed=100, shape=PORTRAIT, name=WIDEST, seats=SEATS), set()
    for _ in visit_every_screen(player):
        if player.state not in found and words_that_need_light(player):
            found.add(player.state)
    assert found == set(WAYS)


def words_under_a_finger(player, target):
    """Lands on the target, and slides off before lifting, so that nothing is spent."""
    player.pause()
    pyxel.set_mouse_pos(*player.target(target).box.centre)
    player.hold(pyxel.MOUSE_BUTTON_LEFT, True)
    words = words_on_show(player)
    player.move((0, 0))
    player.hold(pyxel.MOUSE_BUTTON_LEFT, False)
    return words


@pytest.mark.parametrize(
    ("screen", "way"),
    [(screen, way) for screen in WAYS if screen != "Title" for way in WAYS[screen]],
)
@pytest.mark.sampled
def test_a_finger_gets_the_words_of_every_lit_target(start, screen, way):
    if screen in ("Shop", "Placing"):
        saved_run(start().stage.profile, lambda run: in_the_shop(run) and run.charms)
    if screen in ("Ending", "PastTicket"):
        ended(start().stage.profile)
    player = start(device=Device.TOUCH, shape=PORTRAIT, seed=100)
    player.press(*way)
    player.finish_tasks()
    targets = [each for each in words_that_need_light(player) if not each.startswith("language:")]
    assert player.state == screen and targets
    for target in targets:
        if target not in {each.id for each in player.screen.targets()}:
            continue  # A chair's name goes with its person.
        wanted = words_with(player, target) - words_with(player, None)
        seen = words_under_a_finger(player, target)
        if player.state != screen or target.isupper():  # It has opened a screen, or a sprite.
            player.press("back")
            seen |= words_on_show(player)
        if target.startswith("next-"):  # The line is about whoever has just sat down.
            wanted = words_with(player, target)
        assert player.stage.devices.in_use is Device.TOUCH
        assert wanted <= seen, target


@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_the_title_describes_each_button_to_a_finger_in_turn(start, proofreader, lang):
    player = start(device=Device.TOUCH, shape=PORTRAIT, reduced_motion=True, lang=lang)
    for _ in range(len(ABOUT) + 2):
        player.click((100, 1))
        player.wait(LINE_FRAMES)
        pyxel.set_mouse_pos(0, 0)
        player.click((10, 1))
    assert set(map(language.tr, ABOUT.values())) <= set(proofreader)


def test_more_games_tells_a_finger_the_rules(start, read, shape):
    player = start(device=Device.TOUCH, shape=shape)
    player.press("more-games", "yams", "sec")
    assert "One throw takes only the first throw of a turn." in read(player)
    player.press("call")
    assert "you name the box after the first throw" in read(player)
    player.press("real-dice")
    assert "You throw, and the game keeps the score." in read(player)


def test_a_tap_on_an_options_name_explains_it_and_changes_nothing(start, read, shape):
    player = start(device=Device.TOUCH, shape=shape)
    player.press("options")
    player.pause()
    before, [_, (_, label, _), *_] = player.stage.profile.settings, player.screen._rows()
    player.click(label.centre)
    assert "How fast dice, pencil and rivals move." in read(player)
    assert player.stage.profile.settings == before


def test_a_tap_on_a_columns_heading_tells_its_rule(start, read, shape):
    player = start(with_named_columns(YAMS, "free,sec"), device=Device.TOUCH, shape=shape)
    headings = (
        box for cell, box in player.screen.pad_layout().sums.items() if cell.id == "sec:heading"
    )
    player.click(next(headings).centre)
    assert "One throw takes only the first throw of a turn." in read(player)


def test_a_call_is_told_at_once_though_the_throw_was_cheered(start, read):
    player = start(with_named_columns(YAMS, "free,call"), device=Device.TOUCH, shape=PORTRAIT)
    player.press("roll")
    assert player.stage.celebrations.covers(player.screen.layout.message)
    player.press("call:four")
    assert "You call FOURS." in read(player)
