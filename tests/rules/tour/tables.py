"""Positions of the second edition, set by hand."""

from game.rules.tour import moves
from game.rules.tour.charm import Held
from game.rules.tour.die import PLAIN, STAR
from game.rules.tour.pad import pad_of
from game.rules.tour.run import new_run
from game.rules.tour.second_edition import SECOND_EDITION

DICE = {die.id: die for die in SECOND_EDITION.dice}
TWISTS = {twist.id: twist for twist in SECOND_EDITION.twists}


def held(text):
    """`beehive@12` is a Beehive that has grown to 12."""
    name, _, worth = text.partition("@")
    charm = SECOND_EDITION.charm(name)
    return Held(charm, int(worth) - charm.worth if worth else 0)


def on_the_map(kit="", twist="none", cup="house", seed=1, stake=1, **changes):
    """The kit names charms, and dice such as `fire:3`, which count from 1."""
    run = new_run(SECOND_EDITION, seed, stake, SECOND_EDITION.cup(cup))
    dice = list(run.dice)
    for name, _, number in (each.partition(":") for each in kit.split() if ":" in each):
        dice[int(number) - 1] = DICE.get(name, PLAIN)
    charms = tuple(held(each) for each in kit.split() if ":" not in each)
    return run._replace(twists=(TWISTS[twist],) * 16, dice=tuple(dice), charms=charms, **changes)


def seated(faces, throws=1, kept="", boxes="rubbish", level=1, target=2700, rounds=None, **how):
    """`kept` counts from 1, and `*` is a star."""
    run = on_the_map(pad=pad_of(*boxes.split(), level=level), **how)
    run = moves.apply(run, moves.Begin(run.cup.always_raises))
    slots = frozenset(int(number) - 1 for number in kept)
    round = run.sitting.round._replace(
        faces=tuple(STAR if face == "*" else int(face) for face in faces),
        throws=throws,
        kept=slots,
        locked=slots,
    )
    limits = run.sitting.limits._replace(target=target, rounds=rounds or run.sitting.limits.rounds)
    return run._replace(sitting=run.sitting._replace(round=round, limits=limits))
