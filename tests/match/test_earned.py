"""What runs earn, and that nothing takes it back."""

import shutil

import pytest

from game.match import tour_match
from game.match.overtaken import OvertakenError
from game.match.tour_match import TourMatch
from game.records.dated import Dated
from game.records.origin import Kind, Origin
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.tour.moves import Begin, Concede, Leave, SailOn
from game.rules.tour_results import Mark, Result, mark_of, run_score
from tests.rules.tour import winner
from tests.store.saving import ANN, TODAY, OneDevice, start


def result(table, is_raised=False, is_won=True, spare_rounds=0):
    return Result(table - 1, is_raised, 100 if is_won else 99, 100, spare_rounds)


def add_run(profile, number, ending=Ending.WON, raises=(), kind=Kind.FRESH, **setup):
    standing = Standing(results=tuple(result(table, is_raised=True) for table in raises))
    origin, setup = Origin(kind, began=number), Setup(**{"seed": number, **setup})
    saved = SavedRun(f"r{number}", ANN, setup, origin, "begin ", ending, standing)
    profile.facts.add([Dated(saved, TODAY, number)])


def earned(folder, player=ANN):
    return start(folder).read_records().runs.earned_by(player.id)


def won_run(profile):
    match = tour_match.begun(profile, Kind.FRESH, Setup(winner.SEED))
    while not match.run.is_over:
        match.play(winner.choose(match.run))
    return match


def test_the_score_adds_tables_raises_spare_rounds_and_the_spare_life():
    results = [result(table, table in (2, 4), spare_rounds=table % 3) for table in range(1, 10)]
    assert run_score(results).total == 80 + 10 + 9 + 10
    assert run_score([result(6, True, is_won=False), *results]).total == 80 + 10 + 9
    assert run_score(results[:7]).total == 70 + 10 + 7


def test_each_table_has_its_mark():
    results = [result(1), result(2, True), result(3, is_won=False), result(3, True)]
    results.append(result(4, is_won=False))
    assert [mark_of(results, leg) for leg in range(5)] == [
        Mark.WON,
        Mark.RAISE_WON,
        Mark.WON_AT_THE_SECOND_TRY,
        Mark.LOST,
        Mark.UNPLAYED,
    ]


def test_a_run_that_is_played_out_wins_the_first_cup_that_the_player_lacks(tmp_path):
    profile = start(tmp_path)
    add_run(profile, 1, Ending.GIVEN_UP, raises=[1])
    add_run(profile, 2, Ending.LOST, raises=[2, 3])
    add_run(profile, 3, raises=[2, 4, 5], cup="olive")
    add_run(profile, 4, raises=[8], seed=3)
    assert earned(tmp_path) == (2, {"house": "", "olive": "r2", "ruby": "r3"}, {"olive": 1})


@pytest.mark.parametrize(
    ("kind", "edition", "opened"),
    [(Kind.FRESH, 2, 4), (Kind.CHALLENGE, 2, 2), (Kind.DAILY, 2, 2), (Kind.CHALLENGE, 1, 4)],
)
def test_a_lent_stake_opens_only_what_the_players_own_would_have(tmp_path, kind, edition, opened):
    add_run(start(tmp_path), 1, kind=kind, stake=3, edition=edition)
    assert earned(tmp_path).highest_stake == opened


def test_a_cup_stays_when_an_earlier_run_on_its_seed_arrives(tmp_path):
    profile = start(tmp_path)
    profile.switch_to(ANN)
    assert won_run(profile).cup_won == "olive"
    add_run(profile, 1, Ending.LOST, seed=winner.SEED)
    assert set(earned(tmp_path).cups) == {"house", "olive"} and earned(tmp_path).highest_stake == 2


@pytest.mark.parametrize("gives_up", [False, True])
def test_the_win_stays_banked_whatever_comes_of_sailing_on(tmp_path, gives_up):
    profile = start(OneDevice(tmp_path))
    match = won_run(profile)
    at_the_win, player = match.saved, profile.player
    match.play(SailOn())
    [sailing] = start(OneDevice(tmp_path)).runs.under_way()
    assert sailing == match.saved and earned(tmp_path, player).highest_stake == 2
    while not match.saved.has_ended:
        for move in (Leave(), Begin(), Concede()):
            match.play(move)
        if gives_up and not match.saved.has_ended:
            match.give_up()
    [(ended, _, _)] = start(OneDevice(tmp_path)).read_records().runs.all()
    assert ended.ending is Ending.WON and ended.standing[2:5] == at_the_win.standing[2:5]
    assert run_score(ended.standing.results) == run_score(at_the_win.standing.results)
    with pytest.raises(OvertakenError):
        TourMatch(profile, at_the_win).play(SailOn())


def test_a_run_keeps_its_results_and_what_it_met_on_another_device(tmp_path):
    match = won_run(start(tmp_path / "here"))
    shutil.copytree(tmp_path / "here", tmp_path / "there")
    [(saved, _, _)] = start(tmp_path / "there").read_records().runs.all()
    assert saved == match.saved and saved.standing.results == match.run.results
    assert {"rainbow", "ghost", *saved.standing.dice} < saved.standing.met
    assert not saved.standing.met & {"plain", "four"}
