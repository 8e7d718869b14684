from collections import Counter
from itertools import product

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS, YATZY
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Roll, apply, new_game
from game.screens.play.hi_roller.sheet import sheet_of
from game.screens.play.pad.offers import Worth, dice_that_make, offer_of
from game.screens.play.pad.view import PACE, PadView, draw_pad
from game.text import language
from game.ui.art import palette
from game.ui.art.colours import READABLE, contrast
from game.ui.engine import pixels
from game.ui.input import Device


@pytest.mark.parametrize(
    ("box", "dice", "faces", "worth"),
    [
        (HI_ROLLER.box["four"], (4, 6, 4, 1, 4), [4, 4, 4], Worth.GOOD),
        (HI_ROLLER.box["six"], (4, 6, 4, 1, 4), [6], Worth.SMALL),
        (HI_ROLLER.box["two"], (4, 6, 4, 1, 4), [], Worth.ZERO),
        (HI_ROLLER.box["rubbish"], (1, 1, 2, 3, 4), [1, 1, 2, 3, 4], Worth.SMALL),
        (YAMS.box["square"], (5, 5, 2, 5, 5), [5, 5, 5, 5], Worth.GOOD),
        (YAMS.box["yams"], (3, 3, 3, 3, 3), [3, 3, 3, 3, 3], Worth.GOOD),
        (YATZY.lower[0], (2, 6, 2, 6, 1), [6, 6], Worth.GOOD),
        (CLASSIC.lower[3], (3, 1, 2, 6, 4), [1, 2, 3, 4], Worth.GOOD),
    ],
)
def test_an_offer_has_its_dice_and_its_worth(box, dice, faces, worth):
    points = box.points(dice)
    assert sorted(dice[slot] for slot in dice_that_make(box, dice, points)) == faces
    assert offer_of(box, points, is_void=False).worth is worth


def colours_in(box):
    places = product(range(box.x, box.right), range(box.y, box.bottom))
    return Counter(pyxel.screen.pget(x, y) for x, y in places)


def test_the_lit_box_lifts_its_dice_and_is_then_only_pencilled(start, read, shape):
    game = new_game(HI_ROLLER, 1)
    for _ in range(3):
        game = apply(game, Roll())
    start().stage.profile.games.save(SavedGame("thrown", game, (Seat("ANN"),)))
    player = start(HI_ROLLER, shape=shape)
    face = game.dice[0]
    cell = HI_ROLLER.cells[face - 1]
    points = face * game.dice.count(face)
    player.move(player.target(cell.id).box.centre)
    assert f"+{points}" in read(player).split()
    row = player.screen.layout.dice.slots
    haloed = [pyxel.screen.pget(box.centre[0], box.y - 4) == palette.GOLD for box in row]
    assert haloed == [each == face for each in game.dice]
    player.press(cell.id, "score", "scores")
    place = sheet_of(player.stage.canvas, HI_ROLLER).pad.open_box(cell)
    assert set(colours_in(place)) == {palette.PAPER, palette.NAVY}


def test_a_finger_learns_the_sum_from_the_meter(start, read, shape):
    player = start(YAMS, device=Device.TOUCH, shape=shape)
    player.press("roll")
    points = 5 * player.game.dice.count(5)
    player.press("free:five")
    player.pause()
    player.click(player.screen.layout.pad.sums[Cell(Column.FREE, PACE)].centre)
    assert f"The top boxes hold {points}. 60 wins a bonus of 30." in read(player)


def test_the_red_figure_is_explained(start, read):
    player = start(YAMS)
    player.press("roll", "free:minus", "roll")
    assert f"{sum(player.game.dice)} ! voids both: PLUS must beat MINUS." in read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_lit_row_has_room_for_its_name_its_dice_and_the_hint(start, proofreader, lang, shape):
    player = start(HI_ROLLER, lang=lang, shape=shape)
    canvas, terms = player.stage.canvas, player.match.mode.terms
    for dice, cell in product(((6, 6, 6, 6, 6), (2, 3, 4, 5, 6)), HI_ROLLER.cells):
        view = PadView(Pad(HI_ROLLER), terms, 0, dice, lit=cell.id, advised=cell)
        proofreader.clear()
        canvas.image.cls(palette.PAPER)
        draw_pad(canvas, sheet_of(canvas, HI_ROLLER).pad, view)
        if not HI_ROLLER.box[cell.box].face:
            assert {terms.box(cell.box), terms.brief(cell.box)} & set(proofreader)


def enter_real_dice(start, faces, **how):
    player = start(name="ANN", seats=(Seat("ANN"),), **how)
    player.press("more-games", HI_ROLLER.id, "real-dice", "play")
    player.press(*(f"face-{face}" for face in faces))
    return player


def test_real_dice_that_make_the_lit_box_have_a_halo(start, shape):
    player = enter_real_dice(start, (4, 2, 4, 6, 4), shape=shape)
    player.move(player.target("free:four").box.centre)
    haloed = [palette.GOLD in colours_in(box) for box in player.screen.layout.dice]
    assert haloed == [True, False, True, False, True]


def test_a_good_tile_is_green_and_a_filled_one_is_bare_paper(start):
    player = enter_real_dice(start, (4, 2, 4, 6, 4), device=Device.TOUCH)
    tile = player.target("free:four").box.inset(2, 2)
    assert colours_in(tile).most_common(1)[0][0] == palette.FELT
    player.press("free:four")
    assert colours_in(tile).most_common(1)[0][0] == palette.PAPER


def test_pips_and_good_offers_can_be_read_in_the_1992_skin(start, read):
    player = enter_real_dice(start, (4, 2, 4, 6, 4), device=Device.TOUCH, skin="1992")
    assert "+12" in read(player).split()
    key = player.target("face-5").box.inset(5, 5)
    ground, pips = (pyxel.colors[colour] for colour, _ in colours_in(key).most_common(2))
    assert contrast(ground, pips) >= READABLE


@pytest.mark.sampled
def test_the_sheet_bears_its_players_name(start, read, shape):
    player = start(HI_ROLLER, name="Zoë", shape=shape)
    player.press("scores")
    assert "HI ROLLER Zoë" in read(player)


def test_a_pad_that_is_repeated_from_memory_is_the_pad_as_drawn(start, shape):
    player = start(YAMS, shape=shape, speed="normal")
    player.press("roll")
    player.begin_press("free:plus")
    stack, canvas = player.app.stack, player.stage.canvas
    while player.screen.is_busy:
        player.wait(1)
        stack.draw()
        repeated = pixels(canvas.image), stack.drawn.words
        canvas._last_drawing = None
        stack.draw()
        assert (pixels(canvas.image), stack.drawn.words) == repeated
