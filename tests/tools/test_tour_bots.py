import json
from dataclasses import replace

import pytest

from game.rules.tour.charm import Held
from game.rules.tour.editions import NEWEST
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import Begin, Buy, Leave, Press, Roll, Score, apply
from game.rules.tour.pad import pad_of
from game.rules.tour.run import Offer, Phase, Shop, new_run
from tools import simulate
from tools.tour import careless, good
from tools.tour.measure import measure


def last_round(faces, throws, charms=()):
    """Only a long straight can still win."""
    run = apply(new_run(FIRST_EDITION, 1), Begin())
    sitting = run.sitting._replace(
        limits=run.sitting.limits._replace(target=20, rounds=1),
        round=run.sitting.round._replace(faces=faces, throws=throws),
    )
    held = tuple(Held(FIRST_EDITION.charm(each)) for each in charms)
    return run._replace(sitting=sitting, pad=pad_of("one", "long_straight"), charms=held)


def in_the_shop(charm):
    shop = Shop((Offer(charm, charm.price),))
    return new_run(FIRST_EDITION, 1)._replace(phase=Phase.SHOP, leg=1, chips=charm.price, shop=shop)


def test_the_good_bot_throws_for_the_only_box_that_wins():
    assert good.choose(last_round((2, 3, 4, 5, 5), throws=1)) == Roll(frozenset({0, 1, 2, 3}))


def test_the_good_bot_takes_a_win():
    assert good.choose(last_round((2, 3, 4, 5, 6), throws=1)) == Score(1)


def test_the_good_bot_changes_the_die_that_wins():
    run = last_round((2, 3, 4, 2, 6), throws=3, charms=["spatula"])
    run = apply(run, good.choose(run))
    assert sorted(run.sitting.round.faces) == [2, 3, 4, 5, 6]


def test_the_good_bot_presses_for_another_throw_when_it_has_none():
    run = last_round((2, 3, 4, 5, 5), throws=3, charms=["hairpin"])
    assert good.choose(run) == Press(FIRST_EDITION.charm("hairpin"))


def test_the_good_bot_judges_an_unknown_charm_by_what_it_gives():
    useful = replace(FIRST_EDITION.charm("crown"), id="unknown")
    assert good.choose(in_the_shop(useful)) == Buy(0, 0)
    assert good.choose(in_the_shop(replace(useful, worth=0))) == Leave()


def test_the_good_bots_moves_do_not_depend_on_the_seed():
    run = new_run(FIRST_EDITION, 7)
    while run.leg == 0:
        move = good.choose(run)
        assert good.choose(run._replace(seed=8)) == move
        run = apply(run, move)


def test_a_measured_bot_is_never_shown_the_seed():
    seen = set()

    def bot(run):
        seen.add(run.seed)
        return careless.choose(run)

    measure(bot, 1, [5, 6], FIRST_EDITION)
    assert seen == {0}


@pytest.mark.slow
def test_the_simulation_accounts_for_every_run(capsys):
    simulate.main(["--mode", "tour", "--level", "easy", "--stake", "1", "--games", "50"])
    figures = json.loads(capsys.readouterr().out)
    assert sum(figures["losses_by_table"]) + round(50 * figures["win_rate"]) == 50
    assert list(figures["charms"]) == [charm.id for charm in NEWEST.charms]


def simulated(capsys, level, games, *flags):
    simulate.main(["--mode", "tour", "--level", level, "--games", str(games), *flags])
    return json.loads(capsys.readouterr().out)


def test_the_idle_bot_never_rolls_and_rubys_cup_always_raises(capsys):
    figures = simulated(capsys, "idle", 5, "--cup", "ruby", "--stake", "5")
    assert (figures["cup"], figures["stake"]) == ("ruby", 5)
    assert (figures["rolls_a_round"], figures["raise_rate"]) == (0, 1)


@pytest.mark.slow
def test_a_run_cannot_be_won_without_rolling(capsys):
    assert simulated(capsys, "idle", 2000)["win_rate"] <= 0.01


@pytest.mark.slow
def test_the_careless_bot_wins_as_often_as_in_the_model(capsys):
    figures = simulated(capsys, "easy", 3000)
    assert 0.965 <= figures["first_table_rate"] <= 0.983
    assert 0.05 <= figures["win_rate"] <= 0.08


@pytest.mark.slow
def test_the_good_bot_wins_by_throwing(capsys):
    figures = simulated(capsys, "hard", 100)
    assert figures["win_rate"] >= 0.75
    assert figures["rolls_a_round"] >= 1.2 and figures["first_round_rate"] <= 0.15
