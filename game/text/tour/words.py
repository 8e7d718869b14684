"""Finds the words of an item or a twist by its record, whichever edition that belongs to."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.tour.charm import Charm, Held
from game.rules.tour.die import PLAIN, Die
from game.rules.tour.edition import Item
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.pad import Card
from game.rules.tour.run import Run
from game.rules.tour.second_edition import SECOND_EDITION
from game.rules.tour_results import host_of
from game.text.language import tr, tr_count
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import first_edition, second_edition
from game.text.tour.hosts import HOSTS


class Words(NamedTuple):
    name: str
    line: str


class EditionWords(NamedTuple):
    charms: Mapping[str, tuple[str, str]]
    twists: Mapping[str, tuple[str, str]]
    remarks: Mapping[str, str]
    mult: str
    score_lesson: str
    shop_lesson: str


EDITION_WORDS = {
    FIRST_EDITION: EditionWords(
        charms=first_edition.CHARMS,
        twists=first_edition.TWISTS,
        remarks={},
        mult=first_edition.MULT,
        score_lesson=first_edition.SCORE_LESSON,
        shop_lesson=first_edition.SHOP_LESSON,
    ),
    SECOND_EDITION: EditionWords(
        charms=second_edition.CHARMS,
        twists=second_edition.TWISTS,
        remarks=second_edition.REMARKS,
        mult=second_edition.MULT,
        score_lesson=second_edition.SCORE_LESSON,
        shop_lesson=second_edition.SHOP_LESSON,
    ),
}
_OF_CHARMS = {
    charm: words.charms[charm.id]
    for edition, words in EDITION_WORDS.items()
    for charm in edition.charms
}


def of_charm(charm: Charm) -> Words:
    return of_held(Held(charm))


def of_held(held: Held) -> Words:
    """A growing charm tells its present worth."""
    charm = held.charm
    name, line = _OF_CHARMS[charm]
    return Words(tr(name), tr(line, worth=held.worth, growth=charm.growth, **charm.figures))


def of_die(die: Die) -> Words:
    if die is PLAIN:
        return Words(tr("Plain Die"), tr("Throws 1 to 6, and gives no bonus."))
    name, line = second_edition.DICE[die.id]
    return Words(tr(name), tr(line, **die.gift._asdict(), cracks=die.breaks_at))


def of_card(card: Card) -> Words:
    box = HI_ROLLER_TERMS.box(card.box.id)
    line = tr("One of your boxes becomes {box}, with extra points.", box=box)
    return Words(tr("{box} card", box=box), line)


def of_item(item: Item) -> Words:
    match item:
        case Charm():
            return of_charm(item)
        case Die():
            return of_die(item)
        case Card():
            return of_card(item)


def of_twist(run: Run, leg: int) -> Words:
    name, line = EDITION_WORDS[run.edition].twists[run.twists[leg].id]
    return Words(tr(name), tr(line))


def opening_remark(run: Run) -> str:
    """What the host says as a sitting begins."""
    host = HOSTS[host_of(run.leg)]
    if run.sitting.is_raised:
        return tr(host.on_a_raise)
    if run.leg == 0 and run.attempt == 0:
        return tr(host.greeting)
    return tr(EDITION_WORDS[run.edition].remarks.get(run.twist.id, host.greeting))


def mult(run: Run) -> str:
    return tr(EDITION_WORDS[run.edition].mult)


def score_lesson(run: Run) -> str:
    return tr(EDITION_WORDS[run.edition].score_lesson)


def shop_lesson(run: Run) -> str:
    return tr(EDITION_WORDS[run.edition].shop_lesson)


def chips(count: int) -> str:
    return tr_count("{count} chip", "{count} chips", count)
