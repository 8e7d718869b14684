"""The good bot plans each round exactly, and shops for the best score to expect."""

from functools import cache, lru_cache
from itertools import combinations
from math import log, sqrt
from typing import cast

import numpy as np

from game.ai.solver import odds
from game.ai.solver.turn import faces
from game.rules.dice import SLOTS
from game.rules.tour.chance import TABLES
from game.rules.tour.charms import CHARM, RICH
from game.rules.tour.moves import (
    Begin,
    Buy,
    Leave,
    Move,
    Press,
    Reroll,
    Roll,
    Score,
    Sell,
    apply,
    is_legal,
)
from game.rules.tour.run import Phase, Run, Table
from game.rules.tour.scoring import growth, stays_open, tips
from tools.solve.turn_values import Floats, Ints, before_throw, best_keep
from tools.tour.worth import box_worths, every_hand, outlook, strength, totals, with_changes

CHIP_APPEAL, GROWTH_APPEAL, FLEXIBILITY, SPREAD = 0.015, 0.012, 1.25, 0.6
CHIP_WORTH, TIPS_A_TABLE, RESERVE, MOST_REROLLS = 0.02, 3, 5, 3
GROWTH_A_TABLE = {"boots": 0.9, "beehive": 0.6, "sunflower": 1.2, "plane": 0.9, "cactus": 0.6}
TIE = 1e-6


def choose(run: Run) -> Move:
    if run.phase is Phase.MAP:
        return Begin()
    return _shop(run) if run.phase is Phase.SHOP else _play(run)


def _play(run: Run) -> Move:
    table = run.table
    # The plan is that of the round's start, before any toll is paid.
    has_paid = 0 < run.twist.paid_throw <= table.throws
    start = table._replace(throws=0, dice=(), locked=frozenset(), pressed=frozenset())
    scores, keeps = _plan(run._replace(table=start, chips=run.chips + has_paid))
    by_box, hand = scores[table.throws], odds.number(table.dice)
    changers = [each for each in run.pressable if each.change]
    now = with_changes(by_box.max(axis=1), changers)[hand]
    unlock = [Press(each) for each in run.pressable if each.unlocks and not run.throws_left]
    free = apply(run, unlock[0]) if unlock else run
    rolls = (Roll(frozenset(keep)) for size in SLOTS for keep in combinations(SLOTS, size))
    values = {
        roll: keeps[table.throws][odds.number(faces(table.dice, roll.keep))]
        for roll in rolls
        if is_legal(free, roll) and not any(each.change for each in table.pressed)
    }
    if values and max(values.values()) > now + TIE:
        return unlock[0] if unlock else max(values, key=values.__getitem__)
    for number, charm in enumerate(changers):
        rest = with_changes(by_box.max(axis=1), changers[number + 1 :])
        for press in (Press(charm, slot) for slot in SLOTS if rest[hand] < now):
            if rest[odds.number(apply(run, press).table.dice)] == now:
                return press
    return Score(table.boxes[int(by_box[hand].argmax())])


@lru_cache(2)
def _plan(run: Run) -> tuple[dict[int, Floats], dict[int, Floats]]:
    """Returns, by the throws made, the value of each hand in each box, and that of each keep."""
    *worths, _ = box_worths(run._replace(table=Table()), run.table.boxes)
    usual = run.twist.throws
    last = usual + any(each.unlocks for each in run.pressable)
    scores = {throws: _score_values(run, worths, throws) for throws in range(1, last + 1)}
    too_many = np.array([len(keep) > run.twist.most_kept for keep in odds.keeps()])
    keeps: dict[int, Floats] = {}
    for throws in range(last - 1, 0, -1):
        stop = with_changes(scores[throws + 1].max(axis=1), run.pressable)
        if throws + 1 < usual:
            values = _with_locks(stop, keeps[throws + 1])
        else:
            unlocked = best_keep(keeps[last - 1][:, None])[:, 0] if throws + 1 < last else stop
            values = before_throw(np.maximum(stop, unlocked)[:, None])[:, 0]
        keeps[throws] = np.where(too_many, -1, values)
    return scores, keeps


def _score_values(run: Run, worths: list[float], throws: int) -> Floats:
    """Returns a rough chance of reaching the target, with a little extra for chips and growth."""
    toll = 0 < run.twist.paid_throw <= throws and run.chips > 0
    run, boxes = run._replace(chips=run.chips - toll), run.table.boxes
    rounds, tables = run.twist.rounds - run.table.round - 1, TABLES - 1 - run.number
    places = [place for place, box in enumerate(boxes) if box in run.open_boxes]
    is_used = np.array([box not in run.open_boxes for box in boxes])
    hands = every_hand(run, boxes, throws, is_used)
    used_up, left_open = (
        [
            outlook(
                run,
                worths,
                [each for each in places if stays or each != place],
                rounds,
                run.may_reuse and place in places,
            )
            for place in range(len(boxes))
        ]
        for stays in (False, True)
    )
    need = run.target - run.table.total - totals(run, hands)
    to_come = FLEXIBILITY * np.where(stays_open(hands, run.awake), left_open, used_up)
    margin = 1 - need / np.maximum(to_come, 1)
    z = margin * sqrt(rounds) / SPREAD
    chance = np.where(need <= 0, 1, (0.5 + 0.5 * z / np.sqrt(1 + z * z)) * (rounds > 0))
    spare = np.where(need <= 0, rounds, np.maximum(rounds * margin - 0.5, 0))
    chips = CHIP_APPEAL * (tables > 0) * (spare + tips(hands, run.awake) - toll)
    grown = GROWTH_APPEAL * tables * sum(growth(hands, each.charm) for each in run.awake)
    return np.where(is_used & (not run.may_reuse), -1, chance * (1 + chips + grown))


def _with_locks(stop: Floats, again: Floats) -> Floats:
    """Returns the value of each keep, when the next keep has to contain it."""
    chances, hands, keep_starts, offers, offer_starts = _lock_tables()
    best = np.maximum(stop[hands], np.maximum.reduceat(again[offers], offer_starts))
    return cast(Floats, np.add.reduceat(chances * best, keep_starts))


@cache
def _lock_tables() -> tuple[Floats, Ints, Ints, Ints, Ints]:
    outcomes = [odds.outcomes(keep) for keep in odds.keeps()]
    offers = [offer for keep in odds.keeps() for offer in odds.choices(keep)]
    chances, hands = zip(*(each for of_keep in outcomes for each in of_keep), strict=True)
    keep_starts = np.cumsum([0, *map(len, outcomes[:-1])])
    offer_starts = np.cumsum([0, *map(len, offers[:-1])])
    return np.array(chances), np.array(hands), keep_starts, np.concatenate(offers), offer_starts


def _shop(run: Run) -> Move:
    plans: dict[tuple[Move, ...], float] = {(): _standing(run)}
    for buy in (Buy(each) for each in run.shop.offers if each):
        if is_legal(run, buy):
            plans[buy,] = _standing(apply(run, buy))
            continue
        for sell in (Sell(each.charm) for each in run.charms):
            if is_legal(sold := apply(run, sell), buy):
                plans[sell, buy] = _standing(apply(sold, buy))
    if best := max(plans, key=plans.__getitem__):
        return best[0]
    is_last, wants_riches = (
        run.number == TABLES - 1,
        any(each.charm is CHARM["gold_tooth"] for each in run.charms),
    )
    reserve = RICH + 2 if wants_riches else 2 if is_last else RESERVE
    can_spare = run.chips - run.shop.reroll_price >= reserve
    return Reroll() if can_spare and (is_last or run.shop.rerolls < MOST_REROLLS) else Leave()


def _standing(run: Run) -> float:
    tables = TABLES - run.number
    charms = (
        each._replace(grown=each.grown + int(GROWTH_A_TABLE.get(each.charm.id, 0) * tables / 2))
        for each in sorted(run.charms, key=lambda each: each.charm.id)
    )
    to_come = TIPS_A_TABLE * (tables - 1) * any(each.charm.tips for each in run.charms)
    return log(strength(tuple(charms), run.chips >= RICH)) + CHIP_WORTH * (run.chips + to_come) * (
        tables > 1
    )
