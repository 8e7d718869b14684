"""A run of the Tour, played and judged without a screen."""

import pytest

from game.match import tour_match
from game.match.overtaken import OvertakenError
from game.records.dated import Dated
from game.records.origin import Kind, Origin
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.tour.moves import Begin, Roll, Score
from tests.rules.tour import winner
from tests.store.saving import ANN, TODAY, OneDevice, start


def device(folder, number=1):
    profile = start(OneDevice(folder, number))
    profile.switch_to(ANN)
    return profile


def highest_stake(profile):
    return profile.read_records().runs.earned_by(profile.player.id).highest_stake


def begun(profile, seed=winner.SEED, kind=Kind.FRESH):
    return tour_match.begun(profile, kind, Setup(seed, edition=1))


def at_the_first_throw(match):
    match.play(Begin())
    return match


def ended(run_id, ending, stake=1, seed=1, clock=1, moves="a ", **standing):
    run = SavedRun(
        id=run_id,
        player=ANN,
        setup=Setup(seed, stake, edition=1),
        origin=Origin(began=clock),
        moves=moves,
        ending=ending,
        standing=Standing(**standing),
    )
    return Dated(run, TODAY, clock)


def test_picked_dice_are_saved_and_let_go_by_a_score(tmp_path):
    match = at_the_first_throw(begun(device(tmp_path)))
    for slot in 0, 1, 1:
        match.toggle(slot)
    assert device(tmp_path).runs.latest(match.saved).selected == match.kept == {0}
    match.play(Roll(match.kept))
    assert (match.kept, match.saved.selected) == ({0}, set())
    match.toggle(1)
    match.play(Score(0))
    assert match.saved.selected == set()


def test_a_copy_that_is_behind_knows_it_and_cannot_move(tmp_path):
    behind = at_the_first_throw(begun(device(tmp_path)))
    assert not behind.is_behind
    tour_match.TourMatch(device(tmp_path), behind.saved).play(Roll(frozenset()))
    assert behind.is_behind
    with pytest.raises(OvertakenError):
        behind.play(Score(0))


def test_a_run_that_goes_two_ways_on_two_devices_keeps_both_branches(tmp_path):
    here, there = device(tmp_path / "here"), device(tmp_path / "there", 2)
    one = at_the_first_throw(begun(here))
    there.runs.adopt(here.runs.dated())
    other = tour_match.TourMatch(there, one.saved)
    one.play(Roll(frozenset({0})))
    other.play(Roll(frozenset({1})))
    for _ in range(2):
        here.runs.adopt(there.runs.dated())
    branches = device(tmp_path / "here").runs.under_way()
    assert sorted(run.moves for run in branches) == [one.saved.moves, other.saved.moves]


def test_of_two_runs_on_one_seed_the_first_to_move_counts_even_if_it_is_given_up(tmp_path):
    profile = device(tmp_path)
    dealt_first, moved_first = begun(profile), begun(profile)
    assert not dealt_first.is_practice
    at_the_first_throw(moved_first)
    at_the_first_throw(dealt_first)
    moved_first.play(Score(0))
    moved_first.give_up()
    assert (dealt_first.is_practice, moved_first.is_practice) == (True, False)
    assert profile.runs.under_way() == [dealt_first.saved]
    assert not begun(profile, seed=winner.SEED + 1).is_practice


def test_a_run_that_was_merely_dealt_buries_no_other(tmp_path):
    profile = device(tmp_path)
    played = at_the_first_throw(begun(profile, 1))
    friends = begun(profile, 2, Kind.CHALLENGE)
    dealt = begun(profile, 3)
    waiting = profile.read_records().runs.waiting_for(ANN.id)
    assert [each.saved for each in waiting] == [friends.saved, played.saved, dealt.saved]


def test_a_win_waits_to_be_seen_and_stays_when_an_earlier_attempt_arrives(tmp_path):
    profile = device(tmp_path)
    match = at_the_first_throw(begun(profile))
    assert profile.settings.unseen_ending == ""
    while not match.run.is_over:
        match.play(winner.choose(match.run))
    assert profile.settings.unseen_ending == match.saved.id
    match.note_ending_seen()
    profile.runs.adopt([ended("earlier", Ending.LOST, seed=winner.SEED)])
    assert (profile.settings.unseen_ending, highest_stake(profile)) == ("", 2)


def test_a_win_on_dice_seen_before_opens_no_stake(tmp_path):
    profile = device(tmp_path)
    profile.runs.adopt([ended("earlier", Ending.LOST, seed=winner.SEED)])
    match = begun(profile)
    while not match.run.is_over:
        match.play(winner.choose(match.run))
    assert (match.is_practice, highest_stake(profile)) == (True, 1)


def test_a_run_under_way_becomes_practice_when_an_earlier_attempt_arrives(tmp_path):
    profile = device(tmp_path)
    match = at_the_first_throw(begun(profile))
    profile.runs.adopt([ended("earlier", Ending.LOST, seed=winner.SEED)])
    assert match.is_practice


@pytest.mark.parametrize("further", [{"legs_won": 4, "has_spare_life": False}, {"legs_won": 3}])
def test_of_two_lost_branches_the_one_that_got_further_counts(tmp_path, further):
    profile = device(tmp_path)
    better = ended("r", Ending.LOST, clock=2, moves="b ", **further)
    profile.runs.adopt([ended("r", Ending.LOST, legs_won=3, has_spare_life=False), better])
    assert profile.read_records().runs.counted_for(ANN.id) == [better]
