"""Where everything lies in the shop."""

from functools import cache
from typing import NamedTuple

from game.rules.tour.edition import OfferKind
from game.rules.tour.run import Run
from game.ui.drawing import Rect
from game.ui.geometry import PORTRAIT

NAME_HEIGHT = 12
SHELF_HEIGHT = 66
HIGH_SHELF = 94
CROWDED_SHELF = 43, 48, 43, 66
"""The widths that the names of a card, a die, a card and a prize need."""


class Stock(NamedTuple):
    """What the layout needs to know of a run."""

    shelf: tuple[OfferKind, ...]
    has_prize: bool
    has_kit: bool
    """Whether the player owns dice and a pad."""


class Layout(NamedTuple):
    stall: Rect
    shelves: list[Rect]
    offers: list[Rect]
    """In the order of the shop's offers. Each has its name at its foot."""
    next_leg: Rect
    card: Rect
    deal: Rect
    reroll: Rect
    dice: Rect
    pad: Rect
    rail: Rect
    rack: Rect
    purse: Rect
    back: Rect
    leave: Rect


class Rail(NamedTuple):
    rack: Rect
    purse: Rect
    back: Rect
    action: Rect


def stock_of(run: Run) -> Stock:
    shelf = run.stake_rules.shelf
    has_kit = run.edition.deals_pad is None
    return Stock(shelf, has_prize=len(run.shop.offers) > len(shelf), has_kit=has_kit)


def _spare(screen: Rect) -> int:
    """One share of the height that a tall phone adds."""
    return (screen.h - PORTRAIT.h) // 10


def rail_height(screen: Rect) -> int:
    return 61 + _spare(screen) if screen.is_tall else 30


def lay_out_rail(screen: Rect) -> Rail:
    rail = screen.cut_y(-rail_height(screen))[1]
    if screen.is_tall:
        rack, foot = rail.trimmed(1, 3, 1, 1).cut_y(27, gap=2)
        back, rest = foot.cut_x(28, gap=1)
        purse, action = rest.cut_x(52, gap=1)
    else:
        back, rest = rail.trimmed(1, 3, 1, 1).cut_x(22, gap=3)
        rest, action = rest.cut_x(-98, gap=2)
        rack, purse = rest.cut_x(-52, gap=3)
    return Rail(rack=rack, purse=purse, back=back, action=action)


@cache
def lay_out(screen: Rect, stock: Stock) -> Layout:
    above, rail = screen.cut_y(-rail_height(screen))
    if screen.is_tall:
        spare = _spare(screen)
        above, kit = above.cut_y(-27 - spare // 2 if stock.has_kit else above.h)
        rail = rail.trimmed(top=-kit.h)
        dice, pad = kit.trimmed(1, 3, 1, -1).cut_x(140, gap=2)
        above, next_leg = above.cut_y(-59 - spare)
        next_leg = next_leg.trimmed(top=spare // 4, bottom=1)
        stall, counter = above.cut_y(-77 - 3 * spare)
        card, buttons = counter.trimmed(1, 1, 1, 1).cut_y(-29 - spare, gap=1 + spare // 4)
        reroll, deal = buttons.cut_x(80, gap=2)
    else:
        left, right = above.trimmed(bottom=1).cut_x(204, gap=2)
        stall, kit = left.cut_y(-27)
        dice, rest = kit.trimmed(0, 1, 0, 0).cut_x(104, gap=1)
        pad, reroll = rest.cut_x(42, gap=1)
        if not stock.has_kit:
            reroll = kit.trimmed(top=1).centred(96, reroll.h)
        next_leg, rest = right.cut_y(87, gap=1)
        card, deal = rest.cut_y(-26, gap=1)
    shelves = _shelves(stall, stock)
    on_the_rail = lay_out_rail(screen)
    return Layout(
        stall=stall,
        shelves=shelves,
        offers=_offers(shelves, stock),
        next_leg=next_leg,
        card=card,
        deal=deal,
        reroll=reroll,
        dice=dice,
        pad=pad,
        rail=rail,
        rack=on_the_rail.rack,
        purse=on_the_rail.purse,
        back=on_the_rail.back,
        leave=on_the_rail.action,
    )


def _shelves(stall: Rect, stock: Stock) -> list[Rect]:
    """Charms alone have one high shelf."""
    if set(stock.shelf) == {OfferKind.CHARM}:
        return [stall.cut_y(-HIGH_SHELF)[1]]
    air = min((stall.h - 2 * SHELF_HEIGHT) // 4, 12)
    above, lower = stall.cut_y(-(SHELF_HEIGHT - 2 + air))
    return [above.cut_y(-(SHELF_HEIGHT + air))[1], lower]


def _offers(shelves: list[Rect], stock: Stock) -> list[Rect]:
    charms = shelves[0].grid(stock.shelf.count(OfferKind.CHARM))
    if len(shelves) == 1:
        return charms
    cells = shelves[1].share(CROWDED_SHELF) if stock.has_prize else shelves[1].grid(3)
    first_card, die, *others = cells
    return [*charms, die, first_card, *others]
