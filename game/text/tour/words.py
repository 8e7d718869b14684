"""Finds the words of a charm or a twist by its record, whichever edition that belongs to."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.tour.charm import Charm, Held
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.run import Run
from game.rules.tour.twist import Twist
from game.text.language import tr, tr_count
from game.text.tour import first_edition


class Words(NamedTuple):
    name: str
    line: str


class EditionWords(NamedTuple):
    charms: Mapping[str, tuple[str, str]]
    twists: Mapping[str, tuple[str, str]]
    score_lesson: str
    shop_lesson: str
    """Both lessons use the edition's own word for the mult."""


EDITION_WORDS = {
    FIRST_EDITION: EditionWords(
        charms=first_edition.CHARMS,
        twists=first_edition.TWISTS,
        score_lesson=first_edition.SCORE_LESSON,
        shop_lesson=first_edition.SHOP_LESSON,
    ),
}
_OF_CHARMS = {
    charm: words.charms[charm.id]
    for edition, words in EDITION_WORDS.items()
    for charm in edition.charms
}
_OF_TWISTS = {
    twist: words.twists[twist.id]
    for edition, words in EDITION_WORDS.items()
    for twist in edition.twists
}


def of_charm(charm: Charm) -> Words:
    return of_held(Held(charm))


def of_held(held: Held) -> Words:
    """A growing charm tells its present worth."""
    charm = held.charm
    name, line = _OF_CHARMS[charm]
    return Words(tr(name), tr(line, worth=held.worth, growth=charm.growth, **charm.figures))


def of_twist(twist: Twist) -> Words:
    name, line = _OF_TWISTS[twist]
    return Words(tr(name), tr(line))


def score_lesson(run: Run) -> str:
    return tr(EDITION_WORDS[run.edition].score_lesson)


def shop_lesson(run: Run) -> str:
    return tr(EDITION_WORDS[run.edition].shop_lesson)


def chips(count: int) -> str:
    return tr_count("{count} chip", "{count} chips", count)
