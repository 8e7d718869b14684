"""The good bot's moves in a sitting.

Every ROLL is first judged roughly, by faces alone. The best few are judged again by the rules'
own score for each outcome, which knows the special dice and those that were kept.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.rules.dice import SLOTS, Dice, Slots
from game.rules.tour.moves import Move, Press, Roll, Score, apply, legal_moves
from game.rules.tour.run import Run
from tools.tour import odds
from tools.tour.appeal import Appeal
from tools.tour.kit import USUALLY_KEPT
from tools.tour.odds import Floats, Ints

SHORTLIST = 3
TIE = 1e-9


class Choice(NamedTuple):
    move: Move
    value: float


class Rough(NamedTuple):
    """The appeal of each hand, stars included, after one of the throws to come."""

    as_thrown: Floats
    with_powers: Floats


class Landings(NamedTuple):
    """The ways in which one ROLL can land."""

    faces: list[Dice]
    hands: Ints
    """The number of each one's hand."""
    by_sides: Ints


def choose(run: Run) -> Move:
    appeal = Appeal(run)
    best = _best_stop(run, appeal)
    for choice in _ways_to_go_on(run, appeal):
        if choice.value > best.value + TIE:
            best = choice
    return best.move


def _best_stop(run: Run, appeal: Appeal) -> Choice:
    """The best score, or the first press on the way to it."""
    values = appeal.of_places(run, [run.sitting.round.faces])[:, 0]
    best = Choice(Score(run.places_to_score[values.argmax()]), values.max())
    for press in _presses(run, picks_a_die=True):
        value = _best_stop(apply(run, press), appeal).value
        if value > best.value + TIE:
            best = Choice(press, value)
    return best


def _ways_to_go_on(run: Run, appeal: Appeal) -> Iterator[Choice]:
    """A charm that gives a throw is kept until no other throw is left."""
    if run.throws_left > 0:
        yield from _best_rolls(run, appeal)
        return
    for press in _presses(run, picks_a_die=False):
        pressed = apply(run, press)
        if pressed.throws_left > 0:
            yield Choice(press, max(each.value for each in _best_rolls(pressed, appeal)))


def _presses(run: Run, picks_a_die: bool) -> list[Press]:
    if not run.pressable:
        return []
    presses = [move for move in legal_moves(run) if isinstance(move, Press)]
    return [
        each for each in presses if each.charm.power and each.charm.power.picks_a_die == picks_a_die
    ]


def _best_rolls(run: Run, appeal: Appeal) -> Iterator[Choice]:
    keeps = _different_keeps(run)
    roughs = [_rough(later, appeal) for later in _later_throws(run, keeps[0])]
    landings = {keep: _landings(run, keep) for keep in keeps}

    def rough_value(keep: Slots) -> float:
        _, hands, by_sides = landings[keep]
        return odds.mean_of_best_play([each.with_powers[hands][by_sides] for each in roughs])

    for keep in sorted(keeps, key=rough_value, reverse=True)[:SHORTLIST]:
        faces, hands, by_sides = landings[keep]
        stops = []
        for later, rough in zip(_later_throws(run, keep), roughs, strict=True):
            as_thrown = appeal.of_places(later, faces).max(axis=0)
            gain_of_powers = rough.with_powers[hands] - rough.as_thrown[hands]
            stops.append((as_thrown + gain_of_powers)[by_sides])
        yield Choice(Roll(keep), odds.mean_of_best_play(stops))


def _different_keeps(run: Run) -> list[Slots]:
    """One of each set of keeps that hold the same faces on the same dice."""
    faces, dice = run.sitting.round.faces, run.dice_in_play
    keeps: dict[tuple[tuple[int, str], ...], Slots] = {}
    for move in legal_moves(run):
        if isinstance(move, Roll):
            held = sorted((faces[slot], dice[slot].id) for slot in move.keep)
            keeps.setdefault(tuple(held), move.keep)
    return list(keeps.values())


def _later_throws(run: Run, keep: Slots) -> Iterator[Run]:
    """The run after this ROLL and after each that could follow. Its faces are never looked at."""
    while run.throws_left > 0:
        run = apply(run, Roll(keep))
        yield run
        usual = min(USUALLY_KEPT, run.sitting.limits.most_kept)
        thrown = [slot for slot in SLOTS if slot not in keep]
        keep = keep.union(thrown[: max(usual - len(keep), 0)])


def _rough(run: Run, appeal: Appeal) -> Rough:
    values = appeal.roughly(run.sitting.round.throws)
    powers = [charm.power for charm in run.pressable if charm.power and charm.power.picks_a_die]
    return Rough(odds.with_stars(values), odds.with_stars(odds.with_powers(values, powers)))


def _landings(run: Run, keep: Slots) -> Landings:
    thrown = [slot for slot in SLOTS if slot not in keep]
    examples, by_sides = odds.outcomes(tuple(run.dice_in_play[slot] for slot in thrown))
    landings = []
    for example in examples:
        faces = list(run.sitting.round.faces)
        for slot, face in zip(thrown, example, strict=True):
            faces[slot] = face
        landings.append(tuple(faces))
    return Landings(landings, np.array([odds.number_of(each) for each in landings]), by_sides)
