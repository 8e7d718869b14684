"""The Tour's dice and props, as pixels."""

from collections import Counter
from itertools import product
from unittest.mock import Mock

import pytest

from game.rules.dice import ALL_DICE, FACES, NO_DICE
from game.ui.art import palette
from game.ui.art.resources import Appearance, Resources
from game.ui.art.skins import SHIPPED
from game.ui.canvas import Canvas
from game.ui.engine import pixels
from game.ui.felt import tour_props
from game.ui.felt.dice_view import DiceView, Hop, Throw
from game.ui.felt.scatter import DiceLayout, slots_in
from game.ui.felt.tour_dice import PLAIN, SPECIAL, STAR, DieLook, Tilt, draw_die, draw_token
from game.ui.geometry import Rect
from tools.player import start_engine

SMALL = Rect(0, 0, 64, 64)
TABLE = Rect(0, 0, 320, 200)
LAYOUT = DiceLayout(slots_in(Rect(50, 150, 250, 32)), Rect(50, 40, 250, 90))
LOOKS = tuple(map(DieLook, ("high", "wild", "odd", "fire", PLAIN)))
FIVE = 6, STAR, 3, 2, 5


def canvas_of(box, **appearance):
    start_engine()
    resources = Resources()
    resources.load_extra()
    resources.use(Appearance(**appearance))
    return Canvas(resources.banks, box)


def drawn(canvas, draw, *details):
    canvas.image.cls(palette.FELT)
    draw(canvas, *details)
    return pixels(canvas.image)


def colours_in(canvas, box):
    spots = product(range(box.x, box.right), range(box.y, box.bottom))
    return Counter(canvas.image.pget(*spot) for spot in spots)


@pytest.mark.parametrize(
    "appearance",
    [{}, {"skin": SHIPPED / "1992.pyxres"}, {"dice": "ruby"}],
    ids=["", "1992", "ruby"],
)
def test_every_die_face_and_tilt_looks_different_and_keeps_its_colour(appearance):
    canvas = canvas_of(SMALL, **appearance)
    dice = list(product(map(DieLook, (PLAIN, *SPECIAL)), (STAR, *FACES), Tilt))
    assert len({drawn(canvas, draw_die, SMALL, *die) for die in dice}) == len(dice)
    drawn(canvas, draw_die, SMALL, DieLook("high"), 6)
    (body, _), (pips, _) = colours_in(canvas, SMALL.centred(22, 22)).most_common(2)
    assert (body, pips) == (palette.BLUE, palette.WHITE)


def test_cracks_and_the_face_that_a_star_stands_for_show():
    canvas = canvas_of(SMALL)
    looks = [DieLook("glass", cracks) for cracks in range(3)]
    looks += [DieLook("wild", stands_for=face) for face in (None, *FACES)]
    assert len({drawn(canvas, draw_die, SMALL, look, STAR) for look in looks}) == len(looks)


def test_locked_dice_keep_their_colours_and_those_that_count_have_a_halo():
    canvas, view = canvas_of(TABLE), DiceView(Mock())
    view.place(Throw(FIVE), ALL_DICE, ALL_DICE)
    view.looks, view.counting = LOOKS, frozenset({0})
    drawn(canvas, view.draw, LAYOUT)
    boxes = [view.box(LAYOUT, slot) for slot in range(5)]
    bodies = [colours_in(canvas, box).most_common(1)[0][0] for box in boxes]
    assert bodies == [palette.BLUE, palette.NAVY, palette.WINE, palette.RED, palette.WHITE]
    beside = [canvas.image.pget(box.x - 1, box.y + 10) for box in boxes]
    assert beside == [palette.GOLD, palette.FELT, palette.FELT, palette.FELT, palette.FELT]


def test_a_die_hops_above_its_shadow():
    canvas, view = canvas_of(TABLE), DiceView(Mock())
    view.place(Throw(FIVE), ALL_DICE, ALL_DICE)
    view.looks, view.hop = LOOKS, Hop(slot=0, height=40)
    drawn(canvas, view.draw, LAYOUT)
    box = view.box(LAYOUT, 0)
    assert set(colours_in(canvas, box)) == {palette.FELT, palette.DEEP_FELT}
    assert colours_in(canvas, box.moved(y=-40)).most_common(1)[0][0] == palette.BLUE


def test_a_special_die_tumbles_in_its_colours_from_a_hosts_cup():
    canvas, view = canvas_of(TABLE), DiceView(Mock())
    view.place(Throw(FIVE), NO_DICE, NO_DICE)
    view.looks, view.cup = (DieLook("wild"),) * 5, "gus"
    frames = [drawn(canvas, view.draw, LAYOUT) for _ in view.throw(Throw(FIVE, ALL_DICE))]
    assert frames[25].count(palette.NAVY) > 1000
    assert max(frame.count(palette.WHITE) for frame in frames) < 100


@pytest.mark.parametrize(
    ("draw", "names"),
    [
        (tour_props.draw_charm, tour_props.CHARMS),
        (tour_props.draw_tour_cup, tour_props.CUPS),
        (draw_token, (PLAIN, *SPECIAL)),
    ],
)
def test_each_prop_has_its_own_picture(draw, names):
    canvas = canvas_of(SMALL)
    assert len({drawn(canvas, draw, SMALL, name) for name in names}) == len(names)


@pytest.mark.parametrize(("level", "width"), [(1, 5), (4, 23), (5, 11), (7, 23)])
def test_five_levels_make_a_bar(level, width):
    row = drawn(canvas_of(SMALL), tour_props.draw_levels, 0, 0, level)[2 * SMALL.w : 3 * SMALL.w]
    assert row.rindex(palette.GOLD) + 1 == tour_props.levels_width(level) == width


@pytest.mark.parametrize("width", [30, 131])
def test_flames_grow_with_their_strength(width):
    canvas, box = canvas_of(TABLE), Rect(20, 100, width, 20)
    fires = [drawn(canvas, tour_props.draw_flames, box, strength, 9) for strength in range(4)]
    reds = [fire.count(palette.RED) for fire in fires]
    assert 0 == reds[0] < reds[1] < reds[2] < reds[3]
