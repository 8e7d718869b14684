import json
from itertools import combinations
from random import Random

import pytest

from game.rules.dice import SLOTS
from game.rules.tour import notation
from game.rules.tour.charms import CHARMS
from game.rules.tour.moves import (
    Begin,
    Buy,
    Leave,
    Press,
    Reroll,
    Roll,
    Score,
    Sell,
    apply,
    is_legal,
)
from game.rules.tour.run import Phase, new_run
from game.rules.tour.twists import LAST_TWISTS, NO_TWIST, TWISTS
from game.text.tour import CHARM_WORDS, TWIST_WORDS
from tools import simulate
from tools.tour import good


def legal_moves(run):
    rolls = [Roll(frozenset(keep)) for size in range(6) for keep in combinations(SLOTS, size)]
    deals = [kind(each) for kind in (Buy, Sell) for each in CHARMS]
    presses = [Press(each.charm, slot) for each in run.charms for slot in SLOTS]
    every = [Begin(), Leave(), Reroll(), *rolls, *map(Score, run.table.boxes), *presses, *deals]
    return [move for move in every if is_legal(run, move)]


def random_run(seed, whims):
    """Good moves between the random ones take a run far enough to meet charms and twists."""
    run, random = new_run(seed, 1), Random(whims)
    while not run.is_over:
        move = random.choice(legal_moves(run)) if random.random() < 0.25 else good.choose(run)
        before, run = run, apply(run, move)
        yield before, move, run


@pytest.mark.parametrize("seed", range(12))
def test_random_runs_keep_the_rules(seed):
    thrown, boxes = {}, {}
    for whims in (seed, seed + 100):
        words = []
        for before, move, run in random_run(seed, whims):
            words.append(notation.word(move))
            assert (
                run.chips >= 0 and len({each.charm for each in run.charms}) == len(run.charms) <= 5
            )
            assert bool(legal_moves(run)) != run.is_over
            if isinstance(move, Score):
                assert run.table.total - before.table.total == before.preview(move.box).total
            if run.phase is Phase.TABLE and not isinstance(move, Press):
                table, at = run.table, (run.number, run.attempt)
                assert boxes.setdefault(at, table.boxes) == table.boxes
                for slot in set(SLOTS) - (move.keep if isinstance(move, Roll) else set()):
                    key = *at, table.round, table.throws, slot
                    assert thrown.setdefault(key, table.dice[slot]) == table.dice[slot]
        assert notation.replay(seed, 1, " ".join(words)) == run


def test_the_first_loss_takes_the_spare_life_and_the_second_ends_the_run():
    run, phases = new_run(1, 3), []
    while not run.is_over:
        if run.phase is Phase.MAP:
            phases.append((run.attempt, run.has_spare_life, run.chips))
            run = apply(run, Begin())
        run = apply(run, Score(min(run.open_boxes, key=lambda box: run.preview(box).total)))
    assert (phases, run.phase) == ([(0, True, 3), (1, False, 3)], Phase.LOST)


def test_a_run_has_six_different_twists_and_then_one_of_dukes():
    first, *middle, last = new_run(5, 1).twists
    assert first is NO_TWIST and len({*middle} & {*TWISTS}) == 6 and last in LAST_TWISTS


def test_every_charm_and_twist_has_its_words():
    assert list(CHARM_WORDS) == [each.id for each in CHARMS]
    assert list(TWIST_WORDS) == [each.id for each in (NO_TWIST, *TWISTS, *LAST_TWISTS)]


def simulated(capsys, level, stake, games):
    simulate.main(
        ["--mode", "tour", "--level", level, "--stake", str(stake), "--games", str(games)]
    )
    return json.loads(capsys.readouterr().out)


def test_the_simulation_accounts_for_every_run(capsys):
    figures = simulated(capsys, "easy", 1, 50)
    assert sum(figures["losses_by_table"]) + round(50 * figures["win_rate"]) == 50
    assert list(figures["charms"]) == list(CHARM_WORDS)


@pytest.mark.slow
def test_the_careless_bot_wins_as_often_as_in_the_model(capsys):
    figures = simulated(capsys, "easy", 1, 5000)
    assert 0.95 <= figures["first_table_rate"] <= 0.975 and 0.07 <= figures["win_rate"] <= 0.1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stake", "least", "most"), [(1, 0.85, 1), (2, 0.5, 0.72), (3, 0.07, 0.22)]
)
def test_the_good_bot_wins_less_at_each_stake(capsys, stake, least, most):
    assert least <= simulated(capsys, "hard", stake, 200)["win_rate"] <= most
