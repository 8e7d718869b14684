from itertools import combinations

import pytest
import pyxel

from game.ui.art import palette
from game.ui.art.atlas import BANK_SIZE, LETTERS, Sprite
from game.ui.art.recognition import is_blank
from game.ui.art.resources import Resources
from game.ui.engine import pixels
from game.ui.font import Font, Lettering
from game.ui.geometry import Rect
from tools.player import start_engine


@pytest.fixture(scope="module")
def banks():
    start_engine()
    resources = Resources()
    resources.load_extra()
    return resources.banks


def test_regions_lie_within_their_bank_and_never_overlap():
    assert all(max(Rect(*s.region).right, Rect(*s.region).bottom) <= BANK_SIZE for s in Sprite)
    for one, other in combinations(Sprite, 2):
        a, b = Rect(*one.region), Rect(*other.region)
        apart = a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
        assert one.bank != other.bank or apart, (one, other)


def test_no_frame_is_empty(banks):
    sheets = [pixels(bank) for bank in banks]
    letters = {font.sprite: range(1, len(font.letters)) for font in Font}
    blank = [
        (sprite.name, frame)
        for sprite in Sprite
        for frame in letters.get(sprite, range(sprite.frames))
        if is_blank(sheets[sprite.bank], sprite, frame)
    ]
    assert blank == []


def test_the_font_has_the_letters_of_western_europe():
    assert set("àâæçéèêëîïôœùûüÿáíóúñ¿¡ãõäößåøðþìò") <= set(LETTERS)


def test_a_missing_letter_loses_its_accent_or_becomes_a_question_mark(banks):
    def drawn(text):
        image = pyxel.Image(40, 16)
        Lettering(banks).set(image, 0, text, Font.PLAIN, palette.WHITE, palette.WHITE)
        return pixels(image)

    assert drawn("Čő李") == drawn("Co?") != drawn("Coa")
