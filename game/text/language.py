"""The language in use. The code speaks English, and a catalog holds each other language."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

CATALOGS = Path(__file__).with_name("catalogs")
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(file.stem for file in CATALOGS.glob("*.mo")))

_in_use = ENGLISH


def use(language: str) -> None:
    global _in_use
    _in_use = language


def in_use() -> str:
    return _in_use


def first_known(wishes: Iterable[str]) -> str:
    """Takes tags in any system's spelling: fr, fr-CA, fr_BE.UTF-8."""
    codes = (wish.lower().replace("_", "-").replace(".", "-").partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def own_name(language: str) -> str:
    # Translators: the name of your language, in your language.
    return _catalog(language).gettext(tr_later("ENGLISH"))


def tr(sentence: str, /, **blanks: object) -> str:
    return _catalog(_in_use).gettext(sentence).format(**blanks)


def tr_as(sense: str, sentence: str, /, **blanks: object) -> str:
    """Translates an English word that has several senses."""
    return _catalog(_in_use).pgettext(sense, sentence).format(**blanks)


def tr_count(one: str, several: str, count: int, /, **blanks: object) -> str:
    """Fills the blank {count} too."""
    return _catalog(_in_use).ngettext(one, several, count).format(count=count, **blanks)


def tr_later(sentence: str) -> str:
    """Marks a constant for the catalogs. It goes through `tr` when it is shown."""
    return sentence


@cache
def _catalog(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (CATALOGS / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)
