"""The words of the cups and the stakes."""

from game.rules.offered import HOSTS_CUPS
from game.text.language import tr, tr_later
from game.text.tour.hosts import HOSTS
from game.text.tour.words import Words

CUPS = {
    "house": (tr_later("House Cup"), tr_later("Plain dice, and a new pad every run.")),
    "pip": (tr_later("Pip's Egg Cup"), tr_later("You start with a wild die, and small boxes.")),
    "olive": (tr_later("Olive's Teacup"), tr_later("Four throws a round, but only four rounds.")),
    "bruno": (
        tr_later("Bruno's Bucket"),
        tr_later("Score four alike in a box from ONE to SIX, and it gains a level."),
    ),
    "ruby": (
        tr_later("Ruby's Goblet"),
        tr_later("Kept dice never lock, but every table is raised."),
    ),
    "mags": (tr_later("Mags's Nest"), tr_later("Room for six charms, but only five boxes.")),
    "gus": (
        tr_later("Gus's Money Pot"),
        tr_later("Charms sell at list price. Interest up to 5, no pay for spare rounds."),
    ),
    "vera": (
        tr_later("Vera's Glass"),
        tr_later("Five special dice, but room for only three charms."),
    ),
    "duke": (
        tr_later("Duke's Top Hat"),
        tr_later("Only four hard boxes. They open again when all are used."),
    ),
}
STAKES = {
    1: tr_later("The usual targets and prices."),
    2: tr_later("Higher targets."),
    3: tr_later("Higher targets, and charms cost 1 more."),
    4: tr_later("The highest targets, and charms cost 1 more."),
    5: tr_later("The highest targets, and only two charms on offer, at 1 more."),
}


def of_cup(cup_id: str) -> Words:
    name, line = CUPS[cup_id]
    return Words(tr(name), tr(line))


def how_to_win(cup_id: str) -> str:
    leg = HOSTS_CUPS.index(cup_id)
    return tr(
        "{host} holds it. Win a RAISE at table {number} and finish the run. One cup a run.",
        host=HOSTS[leg].name,
        number=leg + 1,
    )


def of_stake(stake: int) -> Words:
    return Words(tr("STAKE {stake}", stake=stake), tr(STAKES[stake]))
