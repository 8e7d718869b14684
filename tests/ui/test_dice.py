from itertools import combinations

import pytest

from game.screens.play.hi_roller import rolling
from game.screens.play.yams import yams_table
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.resources import Resources
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.dice_view import DiceView
from game.ui.engine import FPS, pixels
from game.ui.geometry import LANDSCAPE, PORTRAIT
from tools.player import start_engine

SIXES = (6,) * 5


@pytest.mark.parametrize("screen", [rolling, yams_table])
@pytest.mark.parametrize("shape", (LANDSCAPE, PORTRAIT))
def test_dice_move_then_settle_in_turn_apart_and_within_a_second(screen, shape, monkeypatch):
    start_engine()
    canvas, layout, dice = (
        Canvas(Resources().banks, shape),
        screen.LAYOUTS[shape].dice,
        DiceView(Audio()),
    )
    draw, drawn = canvas.sprite, []
    monkeypatch.setattr(canvas, "sprite", lambda *what: (drawn.append(what), draw(*what)))
    dice.place(SIXES, frozenset(), frozenset())
    at_rest, pictures = [], set()
    for _ in dice.throw(SIXES, frozenset()):
        drawn.clear()
        canvas.image.cls(palette.FELT)
        dice.draw(canvas, layout)
        pictures.add(pixels(canvas.image))
        middles = [x + sprite.w // 2 for sprite, x, *_ in drawn if sprite is not Sprite.SHADOW]
        assert all(abs(a - b) >= 38 for a, b in combinations(middles, 2))
        at_rest.append(sum(sprite is Sprite.DIE for sprite, *_ in drawn))
    assert len(at_rest) < FPS and len(pictures) > len(at_rest) // 2
    assert at_rest == sorted(at_rest) and set(at_rest) == {0, 1, 2, 3, 4, 5}
