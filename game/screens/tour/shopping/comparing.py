"""Weighs the places of the pad and the player's dice, to put a card or a die on one."""

from game.rules.tour import shop
from game.rules.tour.die import PLAIN_DICE, Die
from game.rules.tour.edition import Edition
from game.rules.tour.hand import Moment
from game.rules.tour.pad import Card, Place, places_with
from game.rules.tour.round import Limits, Round
from game.rules.tour.run import Run
from game.rules.tour.scoring import Scorer, Working
from game.rules.tour.twist import NO_TWIST
from game.screens.tour.items import throw_for


def plain_working(edition: Edition, place: Place) -> Working:
    """What the box's example scores there, with plain dice, no charm and no twist."""
    moment = Moment(
        round=Round(throws=1, faces=throw_for(place.box)),
        limits=Limits(),
        dice=PLAIN_DICE,
        throws_left=0,
        chips=0,
        last_score=0,
        faces_counted=frozenset(),
    )
    return Scorer(edition, moment, (), NO_TWIST).best(place, is_reused=False)


def sensible_destination(run: Run, item: Card | Die) -> int:
    """A card's own box at its highest, or else the weakest place. For a die, the cheapest one."""
    allowed = shop.destinations(run, item)
    if isinstance(item, Die):
        return min(reversed(allowed), key=lambda slot: run.dice[slot].price)
    if holding := places_with(run.pad, item.box):
        return max(holding, key=lambda place: run.pad[place].level)
    return min(allowed, key=lambda place: plain_working(run.edition, run.pad[place]).total)
