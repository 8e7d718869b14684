"""Weighs the places of the pad and the player's dice, to put a card or a die on one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from game.rules.boxes import Box
from game.rules.dice import THROWS
from game.rules.tour import shop
from game.rules.tour.die import PLAIN, STAR, Die
from game.rules.tour.hand import Moment
from game.rules.tour.pad import DICE_NEEDED, Card, Place, places_with
from game.rules.tour.round import Limits, Round
from game.rules.tour.run import Run
from game.rules.tour.scoring import Scorer, Working
from game.rules.tour.twist import NO_TWIST
from game.screens.tour.items import DICE_IN_AN_UPPER_EXAMPLE, throw_for


def sample_working(run: Run, place: Place) -> Working:
    """What the box's example scores there at a last throw, with the player's dice and charms."""
    moment = Moment(
        round=Round(throws=THROWS, faces=throw_for(place.box)),
        limits=Limits(),
        dice=_dice_for_the_example(place.box, run.dice),
        throws_left=0,
        chips=run.chips,
        last_score=0,
        faces_counted=frozenset(),
    )
    return Scorer(run.edition, moment, run.charms, NO_TWIST).best(place, is_reused=False)


@lru_cache(64)
def _dice_for_the_example(box: Box, dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """The dearest dice take the faces that count. A die that can show none stands in as plain."""
    faces = throw_for(box)
    counting = DICE_IN_AN_UPPER_EXAMPLE if box.face else DICE_NEEDED[box.id]

    def merit(order: tuple[Die, ...]) -> tuple[int, int]:
        misfits = list(map(_can_show, order, faces)).count(False)
        return -misfits, sum(die.price for die in order[:counting] if not die.always_counts)

    best = max(dict.fromkeys(permutations(dice)), key=merit)
    return tuple(
        die if _can_show(die, face) else PLAIN for die, face in zip(best, faces, strict=True)
    )


def _can_show(die: Die, face: int) -> bool:
    return face in die.sides or STAR in die.sides


def sensible_destination(run: Run, item: Card | Die) -> int:
    """A card's own box at its highest, or else the weakest place. For a die, the cheapest one."""
    allowed = shop.destinations(run, item)
    if isinstance(item, Die):
        return min(reversed(allowed), key=lambda slot: run.dice[slot].price)
    if holding := places_with(run.pad, item.box):
        return max(holding, key=lambda place: run.pad[place].level)
    return weakest_place(run, allowed)


def weakest_place(run: Run, places: Sequence[int]) -> int:
    """The one whose example scores least."""
    if len(places) == 1:
        return places[0]
    return min(places, key=lambda place: sample_working(run, run.pad[place]).total)
