"""This module holds the moves of a run, and `apply`, the one way to the next run."""

from dataclasses import dataclass

from game.rules.boxes import Box
from game.rules.dice import ALL_DICE, NO_DICE, SLOTS, Slots
from game.rules.tour import chance
from game.rules.tour.charms import Charm, Held
from game.rules.tour.run import OFFERS, Pay, Phase, Run, Shop, Table
from game.rules.tour.scoring import growth, stays_open, tips

WIN_CHIPS, SAVINGS_A_CHIP, MOST_FOR_SAVINGS = 3, 5, 2


@dataclass(frozen=True)
class Begin:
    """This begins the next table."""


@dataclass(frozen=True)
class Roll:
    keep: Slots


@dataclass(frozen=True)
class Score:
    box: Box


@dataclass(frozen=True)
class Press:
    charm: Charm
    slot: int = 0
    """This is the die to change, if the charm changes one."""


@dataclass(frozen=True)
class Buy:
    charm: Charm


@dataclass(frozen=True)
class Sell:
    charm: Charm


@dataclass(frozen=True)
class Reroll:
    """This brings three other charms into the shop."""


@dataclass(frozen=True)
class Leave:
    """This leaves the shop."""


Move = Begin | Roll | Score | Press | Buy | Sell | Reroll | Leave


def is_legal(run: Run, move: Move) -> bool:
    match run.phase, move:
        case (Phase.MAP, Begin()) | (Phase.SHOP, Leave()):
            return True
        case Phase.TABLE, Roll(keep):
            may_keep = run.table.locked <= keep <= ALL_DICE and len(keep) <= run.twist.most_kept
            return may_keep and run.throws_left > 0
        case Phase.TABLE, Score(box):
            return box in run.boxes_to_score
        case Phase.TABLE, Press(charm, slot):
            return charm in run.pressable and slot in SLOTS
        case Phase.SHOP, Buy(charm):
            return charm in run.shop.offers and run.can_buy(charm)
        case Phase.SHOP, Sell(charm):
            return any(each.charm is charm for each in run.charms)
        case Phase.SHOP, Reroll():
            return run.chips >= run.shop.reroll_price
    return False


def apply(run: Run, move: Move) -> Run:
    """Returns the run after this move. Raises ValueError if the rules forbid it."""
    if not is_legal(run, move):
        raise ValueError(f"{move} is against the rules")
    match move:
        case Begin():
            table = Table(chance.boxes(run.seed, run.number, run.attempt))
            return _throw(run._replace(phase=Phase.TABLE, table=table), NO_DICE)
        case Roll(keep):
            return _throw(run, keep)
        case Score(box):
            return _go_on(scored(run, box))
        case Press(charm, slot):
            return _press(run, charm, slot)
        case Buy(charm):
            offers = tuple(None if each is charm else each for each in run.shop.offers)
            charms, shop = (*run.charms, Held(charm)), run.shop._replace(offers=offers)
            return run._replace(chips=run.chips - charm.price, charms=charms, shop=shop)
        case Sell(charm):
            charms = tuple(each for each in run.charms if each.charm is not charm)
            return run._replace(chips=run.chips + charm.sells_for, charms=charms)
        case Reroll():
            shop = run.shop._replace(rerolls=run.shop.rerolls + 1)
            return _stock(run._replace(chips=run.chips - run.shop.reroll_price, shop=shop))
        case Leave():
            return run._replace(phase=Phase.MAP)


def _throw(run: Run, keep: Slots) -> Run:
    table, throws = run.table, run.table.throws + 1
    thrown = chance.faces(run.seed, run.number, run.attempt, table.round, throws)
    dice = tuple(table.dice[slot] if slot in keep else thrown[slot] for slot in SLOTS)
    locked = run.twist.sticks if throws == 1 else keep
    chips = max(run.chips - (throws == run.twist.paid_throw), 0)
    return run._replace(chips=chips, table=table._replace(throws=throws, dice=dice, locked=locked))


def _press(run: Run, charm: Charm, slot: int) -> Run:
    table = run.table._replace(pressed=run.table.pressed | {charm})
    if charm.change:
        dice = (*table.dice[:slot], charm.change(table.dice[slot]), *table.dice[slot + 1 :])
        return run._replace(table=table._replace(dice=dice))
    return run._replace(table=table._replace(locked=NO_DICE))


def scored(run: Run, box: Box) -> Run:
    """Returns the run with this score written, before the next round or the table's end."""
    table, awake, (hand, _, _, total) = run.table, run.awake, run.preview(box)
    charms = tuple(
        each._replace(grown=each.grown + growth(hand, each.charm)) if each in awake else each
        for each in run.charms
    )
    table = table._replace(
        used=table.used if stays_open(hand, awake) else (*table.used, (box, total)),
        total=table.total + total,
        round=table.round + 1,
        has_reused=table.has_reused or hand.is_used,
    )
    chips, best = run.chips + tips(hand, awake), max(run.best_score, total)
    return run._replace(table=table, charms=charms, chips=chips, best_score=best)


def _go_on(run: Run) -> Run:
    table, rounds_left = run.table, run.twist.rounds - run.table.round
    if table.total >= run.target:
        run = run._replace(tables_won=run.tables_won + 1, attempt=0)
        if run.tables_won == chance.TABLES:
            return run._replace(phase=Phase.WON)
        pay = Pay(WIN_CHIPS, rounds_left, min(run.chips // SAVINGS_A_CHIP, MOST_FOR_SAVINGS))
        return _stock(
            run._replace(phase=Phase.SHOP, chips=run.chips + sum(pay), shop=Shop(pay=pay))
        )
    if rounds_left:
        return _throw(run._replace(table=table._replace(throws=0, pressed=frozenset())), NO_DICE)
    if run.has_spare_life:
        return run._replace(phase=Phase.MAP, attempt=1, has_spare_life=False)
    return run._replace(phase=Phase.LOST)


def _stock(run: Run) -> Run:
    taken = [*run.shop.offers, *(each.charm for each in run.charms)]
    shelf = chance.shelf(run.seed, run.number, run.shop.rerolls)
    offers = tuple(charm for charm in shelf if charm not in taken)[:OFFERS]
    return run._replace(shop=run.shop._replace(offers=offers))
