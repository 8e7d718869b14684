"""Names in any script, of any length."""

import re
import unicodedata

import pytest

from game.records.seat import Seat
from game.ui.art.atlas import LETTERS
from game.ui.spelling import spelled
from tests.marks import every_game


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Łukasz", "Lukasz"),
        ("Zoe\u0308", "Zoë"),
        ("Đặng Ğħıŋ", "Dang Ghin"),
        ("O’Neil", "O'Neil"),
        ("a\nb", "a b"),
        ("李", "?"),
    ],
)
def test_a_name_is_drawn_in_its_plainest_form(name, drawn):
    assert spelled(name, LETTERS) == drawn


def test_every_latin_letter_has_a_plain_form():
    latin = [
        letter
        for letter in map(chr, range(0xC0, 0x2000))
        if unicodedata.name(letter, "").startswith("LATIN")
    ]
    assert len(latin) > 500 and "?" not in spelled("".join(latin), LETTERS)


@pytest.mark.parametrize(("chair", "heading"), [(1, "YOUR NAME"), (2, "WHAT NAME?")])
def test_only_the_players_own_name_is_called_theirs(start, read, chair, heading):
    player = start(name="ANN", seats=(Seat("ANN"), Seat("BOB")))
    player.press("more-games", f"rename-{chair}")
    if player.state != "NameEntry":
        player.press("rename")
    assert heading in read(player)


def test_entry_composes_accents_keeps_latin_and_says_why_it_refuses_the_rest(start, read, shape):
    player = start(shape=shape)
    player.press("more-games", "rename-1")
    player.type("Łe\u0308李")
    assert "only draw Latin letters" in read(player)
    player.press("done", "play")
    assert player.match.seats[0].name == "Łë"


def test_a_name_from_a_file_is_kept_whole_by_an_entry_that_types_nothing(start, shape):
    name = "Anne\nMarie-Christine de la Tour"
    player = start(shape=shape, name=name)
    player.press("more-games", "rename-1", "rename", "done", "play", "seat-1")
    assert player.match.seats[0].name == name


@every_game
@pytest.mark.sampled
def test_names_that_differ_only_at_the_end_can_be_told_apart(
    start, proofreader, read, rules, shape
):
    seats = tuple(Seat("W" * 9 + last) for last in "ABCD")
    player = start(shape=shape, seats=seats, name=seats[0].name)
    player.press("more-games", rules.id, "play")
    for presses in ([], ["roll", "roll"], ["seat-1"]):
        player.press(*presses)
        read(player)
        endings = {line[-1] for line in proofreader if re.fullmatch(r"W+…?W*[A-D]", line)}
        assert endings == set("ABCD")
