"""The good bot's estimates of what boxes and charms are worth. It scores every hand at once, by
passing arrays to the real rules: a row for each hand, and a column for each box."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, cast

import numpy as np

from game.ai.solver import odds
from game.rules import HI_ROLLER
from game.rules.boxes import Box
from game.rules.dice import SLOTS
from game.rules.tour.chance import BOX_GROUPS
from game.rules.tour.charms import RICH, Charm, Held
from game.rules.tour.hand import Hand, hand_of
from game.rules.tour.run import Run, Table, new_run
from game.rules.tour.scoring import score
from tools.solve.turn_values import Floats, Ints, before_throw, best_keep

ANY_BOX_SHARE = 0.15


@lru_cache(64)
def _hands(boxes: tuple[Box, ...], wraps: bool) -> Hand:
    fields = np.stack([_fields(box, wraps) for box in boxes], axis=-1)
    return Hand(*fields)


@cache
def _fields(box: Box, wraps: bool) -> Ints:
    return np.array([hand_of(dice, box, wraps) for dice in odds.hands()]).T


def every_hand(run: Run, boxes: tuple[Box, ...], throws: int, is_used: Any = False) -> Hand:
    then = run._replace(table=run.table._replace(throws=throws))
    return then.at_this_throw(_hands(boxes, run.wraps), is_used)


def totals(run: Run, hands: Hand) -> Floats:
    return cast(Floats, score(hands, run.awake, run.twist, run.target).total)


@cache
def _changed_hands(charm: Charm) -> Ints:
    """Returns, for each die and hand, the hand after that die is changed."""
    change = charm.change
    assert change
    return np.array(
        [
            [odds.number((*dice[:at], change(dice[at]), *dice[at + 1 :])) for dice in odds.hands()]
            for at in SLOTS
        ]
    )


def with_changes(values: Floats, charms: Sequence[Charm]) -> Floats:
    """Returns what each hand is worth to someone who may still press these charms."""
    for charm in reversed(charms):
        if charm.change:
            values = np.maximum(values, values[_changed_hands(charm)].max(axis=0))
    return values


def box_worths(run: Run, boxes: tuple[Box, ...]) -> list[float]:
    """Returns the mean score of a round spent on each box, and last on any. It ignores locks."""
    charms, later = [each.charm for each in run.awake], np.zeros(1)
    for throws in range(run.twist.throws + any(each.unlocks for each in charms), 0, -1):
        now = totals(run, every_hand(run, boxes, throws))
        now = with_changes(np.column_stack([now, now.max(axis=1)]), charms)
        keeps = before_throw(np.maximum(now, later))
        later = best_keep(keeps)
    return list(keeps[-1])


def outlook(
    run: Run, worths: Sequence[float], open_places: Sequence[int], rounds: int, may_reuse: bool
) -> float:
    """Adds up the best open boxes, one for each round. A reused box stands in for the last."""
    reuse = [
        each.worth * max(worths) for each in run.awake if each.charm.reuses_a_box and may_reuse
    ]
    repeats = rounds if any(each.charm.keeps_upper_open for each in run.awake) else 1
    each_time = (
        worths[place]
        for place in open_places
        for _ in range(repeats if BOX_GROUPS[place][0].face else 1)
    )
    return sum([*reuse, *sorted(each_time, reverse=True)][:rounds])


@lru_cache(4096)
def strength(charms: tuple[Held, ...], is_rich: bool) -> float:
    """Returns roughly what these charms score at a table without a twist."""
    run = new_run(0, 1)._replace(charms=charms, chips=RICH * is_rich, table=Table())
    *worths, any_box = box_worths(run, HI_ROLLER.boxes)
    by_box = dict(zip(HI_ROLLER.boxes, worths, strict=True))
    by_group = [sum(by_box[box] for box in group) / len(group) for group in BOX_GROUPS]
    best_boxes = outlook(run, by_group, range(len(BOX_GROUPS)), run.twist.rounds, may_reuse=True)
    return best_boxes + ANY_BOX_SHARE * run.twist.rounds * any_box
