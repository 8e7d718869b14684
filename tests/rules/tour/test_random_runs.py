"""What must hold in any run of the second edition, with every cup and stake."""

from random import Random

import pytest

from game.rules.tour import hope, moves, notation, shop, steps
from game.rules.tour.die import PLAIN
from game.rules.tour.moves import Concede, Roll, SailOn, Score
from game.rules.tour.pad import places_with
from game.rules.tour.run import Phase, new_run
from game.rules.tour.scoring import Change
from game.rules.tour.second_edition import SECOND_EDITION
from tools.tour import careless

CUPS = pytest.mark.parametrize("cup", SECOND_EDITION.cups, ids=lambda cup: cup.id)


def well_off(run, random):
    """A head start, or random moves would seldom meet a later host or a full rack."""
    run = run._replace(chips=random.choice([0, 5, 40]), leg=random.randrange(8))
    run = run._replace(pad=tuple(e._replace(level=random.randint(1, 9)) for e in run.pad))
    for item in random.sample(SECOND_EDITION.items, 12):
        if item not in run.dice and shop.destinations(run, item):
            run = shop.with_item(run, item, random.choice(shop.destinations(run, item)))
    return run


def random_moves(run, random):
    while legal := moves.legal_moves(run):
        if run.is_over or random.random() < 0.2:
            move = random.choice([each for each in legal if each != Concede()])
        else:
            move = careless.choose(run)
        played = moves.play(run, move)
        yield run, move, played
        run = played[-1].run
    assert run.is_over and not moves.is_legal(run, SailOn())


def sum_of(terms):
    points, mult, total = 0, 0, 0
    for term in terms:
        if term.change is Change.POINTS:
            points += term.amount
        if term.change is Change.MULT:
            mult += term.amount
        if term.change is Change.FACTOR:
            mult *= term.amount
        if term.change is Change.HALF:
            total = -(-total // 2)
        elif term.change is Change.CEILING:
            total = min(total, term.amount)
        else:
            total = points * mult
        assert (term.points, term.mult, term.total) == (points, mult, total)
    return total


@CUPS
@pytest.mark.sampled
def test_random_runs_keep_the_rules(cup):
    for stake in range(1, 6):
        random = Random(f"{cup.id}/{stake}")
        fresh = new_run(SECOND_EDITION, random.getrandbits(40), stake, cup)
        for start in (fresh, well_off(fresh, random), well_off(fresh, random)):
            words = []
            for before, move, played in random_moves(start, random):
                run = played[-1].run
                words.append(notation.word(before, move))
                assert all(step.run.chips >= 0 for step in played)
                assert len({held.charm for held in run.charms}) == len(run.charms) <= cup.rack
                special = [die for die in run.dice if die is not PLAIN]
                assert len(set(special)) == len(special)
                assert all(len(places_with(run.pad, place.box)) <= 2 for place in run.pad)
                if isinstance(move, Score):
                    working = played[0].event.working
                    scored = played[0].run.sitting.total - before.sitting.total
                    assert before.preview(move.place).total == scored == sum_of(working.terms)
            assert notation.replay(start, " ".join(words)) == run


@CUPS
@pytest.mark.sampled
def test_no_purchase_and_no_keep_changes_the_dice(cup):
    seen, met_again = {}, 0
    for whims in range(4):
        random = Random(whims)
        for _, move, played in random_moves(new_run(SECOND_EDITION, 7, 1, cup), random):
            for event, run in played:
                for slot in event.slots if isinstance(event, steps.Thrown) else ():
                    round, die = run.sitting.round, run.dice_in_play[slot]
                    sides = {side for side in range(6) if die.sides[side] == round.faces[slot]}
                    key = run.leg, run.attempt, round.number, round.throws, slot
                    met_again += key in seen
                    seen[key] = seen.get(key, sides) & sides
                    assert seen[key]
            if isinstance(move, Roll):
                assert played[-1].event.slots.isdisjoint(move.keep)
    assert met_again > 30


@CUPS
@pytest.mark.sampled
def test_a_sitting_that_is_won_was_never_called_hopeless(cup):
    """Each sitting is given its own final total as its target, so that it was only just won."""
    random, checked = Random(cup.id), 0
    for _ in range(6):
        start, positions = (
            well_off(new_run(SECOND_EDITION, random.getrandbits(40), 1, cup), random),
            [],
        )
        for before, move, played in random_moves(start, random):
            if before.phase is Phase.SITTING and not before.twist.ceiling:
                positions.append(before)
            if isinstance(move, Score) and played[-1].run.phase is not Phase.SITTING:
                for run in positions[-5:] if played[0].event.working.total else ():
                    limits = run.sitting.limits._replace(target=played[0].run.sitting.total)
                    assert not hope.is_hopeless(
                        run._replace(sitting=run.sitting._replace(limits=limits))
                    )
                    checked += 1
                positions = []
    assert checked > 10
