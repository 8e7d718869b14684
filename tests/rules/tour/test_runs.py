from random import Random

import pytest

from game.rules.dice import NO_DICE, SLOTS
from game.rules.tour import notation, steps
from game.rules.tour.charm import Held
from game.rules.tour.editions import EDITIONS
from game.rules.tour.first_edition import FIRST_EDITION, LAST_TWISTS, TWISTS
from game.rules.tour.moves import Begin, Concede, Press, Roll, Score, apply, legal_moves, play
from game.rules.tour.run import Phase, new_run
from game.rules.tour.scoring import Change
from game.rules.tour.twist import NO_TWIST
from game.text.tour.words import EDITION_WORDS, of_charm, of_held
from tests.rules.tour.recorded import recordings, state_of
from tools.tour import careless


def random_run(seed, whims):
    """Sensible moves between the random ones take a run far enough to meet charms and twists."""
    run, random = new_run(FIRST_EDITION, seed), Random(whims)
    while not run.is_over:
        if random.random() < 0.25:
            move = random.choice([each for each in legal_moves(run) if each != Concede()])
        else:
            move = careless.choose(run)
        before, run = run, apply(run, move)
        yield before, move, run


@pytest.mark.parametrize("seed", range(12))
def test_random_runs_keep_the_rules(seed):
    thrown, pads = {}, {}
    for whims in (seed, seed + 100):
        words = []
        for before, move, run in random_run(seed, whims):
            words.append(notation.word(before, move))
            assert run.chips >= 0
            assert len({each.charm for each in run.charms}) == len(run.charms) <= 5
            assert bool(legal_moves(run)) != run.is_over
            if isinstance(move, Score):
                assert run.sitting.total - before.sitting.total == before.preview(move.place).total
            if run.phase is Phase.SITTING and not isinstance(move, Press):
                round = run.sitting.round
                assert pads.setdefault((run.leg, run.attempt), run.pad) == run.pad
                for slot in set(SLOTS) - (move.keep if isinstance(move, Roll) else NO_DICE):
                    key = run.leg, run.attempt, round.number, round.throws, slot
                    assert thrown.setdefault(key, round.faces[slot]) == round.faces[slot]
        assert notation.replay(new_run(FIRST_EDITION, seed), " ".join(words)) == run


def added_up(terms):
    """The total from the terms' amounts alone. Each term must show the sum so far."""
    points, mult, total = 0, 1, 0
    for term in terms:
        match term.change:
            case Change.POINTS:
                points += term.amount
                total = points * mult
            case Change.MULT:
                mult += term.amount
                total = points * mult
            case Change.FACTOR:
                mult *= term.amount
                total = points * mult
            case Change.HALF:
                total = (total + 1) // 2
            case Change.CEILING:
                total = term.amount
        assert (term.points, term.mult, term.total) == (points, mult, total)
    return total


def check_step(before, event, run):
    match event:
        case steps.Scored(place, working):
            assert added_up(working.terms) == run.sitting.total - before.sitting.total
            assert run.sitting.scores[-1] == (place, working.total)
        case steps.TollPaid(chips):
            assert run == before._replace(chips=before.chips - chips)
        case steps.Tipped(_, chips):
            assert run == before._replace(chips=before.chips + chips)
        case steps.Grown(charm):
            assert run.held(charm).worth == before.held(charm).worth + charm.growth
        case steps.Pressed(charm):
            assert charm in before.pressable and charm not in run.pressable
        case steps.Thrown(slots):
            for slot in set(SLOTS) - slots:
                assert run.sitting.round.faces[slot] == before.sitting.round.faces[slot]
        case steps.SittingEnded(is_won):
            assert is_won == (run.sitting.total >= run.target_at(run.leg))
        case steps.MovedOn():
            assert run.phase is not Phase.SITTING


def test_each_step_tells_what_became_of_the_run_and_the_last_is_the_run():
    events, changes = set(), set()
    for recording in recordings()[::4]:
        run = new_run(FIRST_EDITION, recording.seed, recording.stake)
        for word, state in zip(recording.words, recording.states, strict=True):
            for event, after in play(run, notation.read_word(run, word)):
                check_step(run, event, after)
                events.add(type(event))
                if isinstance(event, steps.Scored):
                    changes |= {term.change for term in event.working.terms}
                run = after
            assert state_of(run) == state
    assert len(events) == 8 and changes == set(Change)


def test_the_first_loss_takes_the_spare_life_and_the_second_ends_the_run():
    run, phases = new_run(FIRST_EDITION, 1, stake=3), []
    while not run.is_over:
        if run.phase is Phase.MAP:
            phases.append((run.attempt, run.has_spare_life, run.chips))
            run = apply(run, Begin())
        run = apply(run, Score(min(run.open_places, key=lambda place: run.preview(place).total)))
    assert (phases, run.phase) == ([(0, True, 3), (1, False, 3)], Phase.LOST)


def test_a_run_has_six_different_twists_and_then_one_of_dukes():
    first, *middle, last = new_run(FIRST_EDITION, 5).twists
    assert first is NO_TWIST and len({*middle} & {*TWISTS}) == 6 and last in LAST_TWISTS


@pytest.mark.parametrize("number", EDITIONS)
def test_every_charm_and_twist_has_its_words(number):
    edition = EDITIONS[number]
    assert list(EDITION_WORDS[edition].charms) == [each.id for each in edition.charms]
    assert list(EDITION_WORDS[edition].twists) == [each.id for each in edition.twists]


def test_a_charms_line_takes_its_figures_from_its_record():
    beehive, bullseye = FIRST_EDITION.charm("beehive"), FIRST_EDITION.charm("bullseye")
    assert of_held(Held(beehive, grown=20)).line.startswith("+30 points. Grows by 10 each")
    assert of_charm(bullseye).line == "Dice that add up to exactly 21: stars ×4."
