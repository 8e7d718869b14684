import re
from datetime import date
from string import Formatter

import pytest

from game.text import language
from game.text.figures import date_in_words, weekdays
from game.ui.art.atlas import LETTERS
from game.ui.spelling import spelled
from tools import catalogs
from tools.catalogs import forms

pytestmark = pytest.mark.parametrize("lang", language.LANGUAGES[1:])


def messages(catalog):
    return {(each.context, each.id): each for each in catalog if each.id}


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.sampled
def test_it_has_every_message_of_the_code_and_no_other(lang):
    assert messages(catalogs.read(lang)).keys() == messages(catalogs.in_the_code()).keys()


def test_every_message_is_translated_with_the_same_blanks(lang):
    for message in messages(catalogs.read(lang)).values():
        assert not message.fuzzy
        for words in forms(message.string):
            assert words and blanks(words) == blanks(forms(message.id)[-1]), message.id


def test_the_font_can_draw_every_message(lang):
    for message in messages(catalogs.read(lang)).values():
        for words in forms(message.string):
            assert spelled(words, LETTERS) == re.sub(r"\s", " ", words)


def test_the_compiled_file_says_what_its_source_says(lang):
    """If not, run python -m tools.catalogs."""
    assert (language.CATALOGS / f"{lang}.mo").read_bytes() == catalogs.compiled(catalogs.read(lang))


def test_there_are_twelve_months_and_seven_days(lang):
    language.use(lang)
    assert len({date_in_words(date(2026, month, 1)) for month in range(1, 13)}) == 12
    assert len(set(weekdays())) == 7
