"""What the shop tells the player."""

from typing import NamedTuple

from game.rules.tour.die import Die
from game.rules.tour.edition import Item
from game.rules.tour.pad import Card
from game.rules.tour.run import Offer, Run
from game.rules.tour_results import LEGS
from game.text import spoken
from game.text.language import tr, tr_as, tr_count
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import words
from game.text.tour.hosts import leg_heading
from game.text.tour.words import Words


class PayLine(NamedTuple):
    reason: str
    chips: int


def pay_lines(run: Run) -> list[PayLine]:
    pay = run.shop.pay
    spare_rounds = tr_count("{count} spare round", "{count} spare rounds", pay.for_spare_rounds)
    lines = (
        PayLine(tr("Table won"), pay.for_winning),
        PayLine(spare_rounds, pay.for_spare_rounds),
        PayLine(tr("Interest"), pay.interest),
        PayLine(tr("Consolation"), pay.consolation),
    )
    return [line for line in lines if line.chips]


def pay_heading(run: Run) -> str:
    return tr("ONE MORE TRY") if run.attempt else tr("YOUR PAY")


def again() -> str:
    return tr("The same table comes again, with new throws.")


def pay_in_words(run: Run) -> str:
    lines = (spoken.row(reason, words.chips(chips)) for reason, chips in pay_lines(run))
    return spoken.sentences(pay_heading(run), *lines, again() if run.attempt else "")


def when(run: Run) -> str:
    number, last = run.leg + 1, LEGS if run.leg < LEGS else len(run.twists)
    if run.attempt:
        return tr("Again: {number}/{last}", number=number, last=last)
    return tr("Next: {number}/{last}", number=number, last=last)


def next_leg(run: Run) -> str:
    target = tr("Target {points}", points=run.target_at(run.leg))
    return spoken.sentences(leg_heading(run.leg), target, *words.of_twist(run, run.leg))


def free() -> str:
    return tr_as("price", "FREE")


def price(offer: Offer) -> str:
    return free() if offer.is_prize else words.chips(offer.price)


def short_name(item: Item) -> str:
    if isinstance(item, Card):
        return HI_ROLLER_TERMS.brief(item.box.id)
    return words.of_item(item).name


def of_offer(offer: Offer) -> Words:
    item = offer.item
    if isinstance(item, Card):
        return Words(HI_ROLLER_TERMS.box(item.box.id), words.of_card(item).line)
    return words.of_item(item)


def offer_in_words(run: Run, offer: Offer) -> str:
    name, line = words.of_item(offer.item)
    dearness = tr("TOO DEAR") if offer.price > run.chips else ""
    return spoken.sentences(spoken.row(name, price(offer), dearness), line)


def offers_by_name(run: Run) -> str:
    return spoken.row(*(words.of_item(offer.item).name for offer in run.shop.offers if offer))


def of_sold() -> Words:
    return Words(tr("SOLD"), tr("A reroll fills the shelves again."))


def of_own_die(run: Run, die: Die) -> Words:
    name, line = words.of_die(die)
    if die.breaks_at and run.cracks:
        return Words(tr("{die}, cracked", die=name), line)
    return Words(name, line)


def of_purse(run: Run) -> Words:
    interest = tr(
        "A win pays 1 more for every {chips} you hold, up to {most}.",
        chips=run.edition.chips_an_interest,
        most=run.cup.most_interest,
    )
    life = tr("You have a spare life.") if run.has_spare_life else tr("You have no spare life.")
    return Words(words.chips(run.chips), spoken.sentences(interest, life))


def of_reroll(run: Run) -> Words:
    line = tr("New offers. Each reroll in this visit costs a chip more.")
    if unclaimed_prize(run):
        line = spoken.sentences(line, tr("The prize stays."))
    return Words(tr("REROLL"), line)


def pad_in_words(run: Run) -> str:
    places = (place_in_words(HI_ROLLER_TERMS.box(box.id), level) for box, level in run.pad)
    return spoken.sentences(tr("YOUR PAD"), *places)


def place_in_words(box: str, level: int) -> str:
    return spoken.row(box, tr("Level {level}", level=level))


def too_dear(run: Run, chips: int) -> str:
    price, purse = words.chips(chips), words.chips(run.chips)
    return tr("That costs {price}. You have {chips}.", price=price, chips=purse)


def unclaimed_prize(run: Run) -> Item | None:
    return next((offer.item for offer in run.shop.offers if offer and offer.is_prize), None)
