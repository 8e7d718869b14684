"""What the shop offers, and what buying and selling do."""

from game.rules.dice import SLOTS
from game.rules.tour import chance
from game.rules.tour.charm import Charm, Held
from game.rules.tour.die import Die
from game.rules.tour.edition import Item, OfferKind
from game.rules.tour.pad import Card, places_with
from game.rules.tour.run import Offer, Pay, Phase, Run, Shop
from game.rules.tour_results import LEGS, host_of


def opened(run: Run, pay: Pay, prize: Item | None) -> Run:
    offers = (Offer(prize, 0, is_prize=True),) if prize else ()
    shop = Shop(offers, pay=pay)
    return _stocked(run._replace(phase=Phase.SHOP, chips=run.chips + sum(pay), shop=shop))


def rerolled(run: Run) -> Run:
    shop = run.shop._replace(rerolls=run.shop.rerolls + 1)
    return _stocked(run._replace(chips=run.chips - run.reroll_price, shop=shop))


def prize(run: Run) -> Item | None:
    """What a raise at the coming leg would win. The last host gives nothing."""
    if not run.can_raise or host_of(run.leg) == LEGS - 1:
        return None
    for item in chance.prize_order(run.luck, run.edition.items, run.leg):
        if _may_be_offered(run, item) and (not isinstance(item, Card) or _is_on_the_pad(run, item)):
            return item
    return None


def destinations(run: Run, item: Item) -> list[int]:
    """Where it could go: the next place in the rack, the slot of a die, or a place on the pad."""
    match item:
        case Charm():
            return [len(run.charms)] if run.has_room else []
        case Die():
            return list(SLOTS)
        case Card(box):
            holding = places_with(run.pad, box)
            if len(holding) >= run.edition.most_of_one_box:
                return holding
            return list(range(len(run.pad)))


def can_buy(run: Run, offer: Offer | None) -> bool:
    return offer is not None and offer.price <= run.chips and bool(destinations(run, offer.item))


def bought(run: Run, number: int, destination: int) -> Run:
    offers = list(run.shop.offers)
    offer = offers[number]
    assert offer
    offers[number] = None
    run = run._replace(chips=run.chips - offer.price, shop=run.shop._replace(offers=tuple(offers)))
    return with_item(run, offer.item, destination)


def with_item(run: Run, item: Item, destination: int) -> Run:
    match item:
        case Charm():
            return run._replace(charms=(*run.charms, Held(item)))
        case Die():
            return with_die(run, destination, item)
        case Card():
            pad = list(run.pad)
            pad[destination] = item.put_on(pad[destination])
            return run._replace(pad=tuple(pad))


def with_die(run: Run, slot: int, die: Die) -> Run:
    """The cracks go with the die that had them."""
    dice = list(run.dice)
    cracks = 0 if dice[slot].breaks_at else run.cracks
    dice[slot] = die
    return run._replace(dice=tuple(dice), cracks=cracks)


def sold(run: Run, held: Held) -> Run:
    charms = tuple(each for each in run.charms if each is not held)
    return run._replace(chips=run.chips + run.sale_price(held), charms=charms)


def _stocked(run: Run) -> Run:
    """Renews all but the prize, and repeats no charm or die that is on show."""
    on_show = [offer for offer in run.shop.offers if offer]
    passed_over = {offer.item for offer in on_show if not isinstance(offer.item, Card)}
    order = chance.shop_order(run.luck, run.edition.items, run.leg, run.attempt, run.shop.rerolls)
    allowed = [item for item in order if item not in passed_over and _may_be_offered(run, item)]
    offers = []
    for kind in run.stake_rules.shelf:
        item = next(each for each in allowed if _is_of_kind(run, each, kind))
        allowed.remove(item)
        surcharge = run.stake_rules.charm_surcharge if kind is OfferKind.CHARM else 0
        offers.append(Offer(item, item.price + surcharge))
    offers += [offer for offer in on_show if offer.is_prize]
    return run._replace(shop=run.shop._replace(offers=tuple(offers)))


def _may_be_offered(run: Run, item: Item) -> bool:
    if isinstance(item, Charm):
        return run.held(item) is None and (item.suits is None or item.suits(run.pad))
    return item not in run.dice


def _is_of_kind(run: Run, item: Item, kind: OfferKind) -> bool:
    match item:
        case Charm():
            return kind is OfferKind.CHARM
        case Die():
            return kind is OfferKind.DIE
        case Card():
            return kind is OfferKind.CARD or (
                kind is OfferKind.CARD_ON_THE_PAD and _is_on_the_pad(run, item)
            )


def _is_on_the_pad(run: Run, card: Card) -> bool:
    return bool(places_with(run.pad, card.box))
