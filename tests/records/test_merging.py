"""Facts give the same records in whatever order they arrive."""

from itertools import permutations

import pytest

from game.records import edits
from game.records.dated import Dated
from game.records.facts import About, Note, UnknownFact, Verdict
from game.records.old_totals import OldTotals
from game.records.origin import Kind, Origin, Ruling
from game.records.saved_run import Ending, SavedRun, Setup
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from tests.records.making import change, past, records_of
from tests.store.saving import ANN, BOB, RUBY, TODAY, after


def in_every_order(*facts):
    return [records_of(*order) for order in permutations(facts)]


def run(moves, ending=Ending.LOST, clock=5):
    return Dated(SavedRun("r", ANN, Setup(1), moves=moves, ending=ending), TODAY, clock)


def test_of_two_notes_with_one_clock_the_same_one_wins():
    notes = [Note(About.NAME, ANN.id, 5, name) for name in ("Amy", "Zoë")]
    assert {records.players.seat(ANN).name for records in in_every_order(*notes)} == {"Zoë"}


def test_the_later_note_wins():
    notes = Note(About.NAME, ANN.id, 6, "Amy"), Note(About.NAME, ANN.id, 5, "Zoë")
    assert {records.players.seat(ANN).name for records in in_every_order(*notes)} == {"Amy"}


@pytest.mark.parametrize(("put_back_at", "is_deleted"), [(4, True), (5, True), (6, False)])
def test_a_row_is_back_only_if_it_was_put_back_after_its_reset(put_back_at, is_deleted):
    notes = Note(About.CLEARED, "x", 5, ["row"]), Note(About.DELETED, "row", put_back_at, False)
    for records in in_every_order(*notes):
        assert records.notes.is_deleted("row") == is_deleted


def test_two_verdicts_keep_dukes_score_and_only_the_lessons_that_both_still_have():
    game = past(1, {ANN: 100})
    one = Verdict(game.key, 0, 9.5, ((1, 3), (5, 4)))
    other = Verdict(game.key, 0, 9, ((5, 4), (7, 2)), duke=250)
    for records in in_every_order(game, one, other):
        assert records.person_games(game)[0].verdict == Verdict(game.key, 0, 9, ((5, 4),), 250)


@pytest.mark.parametrize(
    "kept",
    [
        {"clock": 1},
        {"clock": 9, "revision": 1},
        {"clock": 9, "origin": Origin(ruling=Ruling.COUNTED)},
    ],
)
def test_of_two_copies_of_a_game_every_device_keeps_the_same(kept):
    copy = past(5, {ANN: 100})
    for records in in_every_order(copy, copy._replace(**kept)):
        assert records.games() == [copy._replace(**kept)]
        assert [each.game for each in records.by_score(HI_ROLLER)] == records.games()


def test_a_run_that_ended_two_ways_keeps_both():
    ways = run("a b ", clock=5), run("a c ", Ending.WON, clock=6)
    for records in in_every_order(*ways):
        assert records.runs.all() == list(ways)


def test_a_run_is_replaced_by_one_that_went_further_or_by_an_earlier_copy():
    further = run("a b ", clock=6)
    for records in in_every_order(run("a ", Ending.GIVEN_UP), further, run("a b ", clock=7)):
        assert records.runs.all() == [further]


@pytest.mark.parametrize(
    "fact",
    [
        past(1, {ANN: 9}),
        run("a "),
        Verdict("g", 0, 1),
        Note(About.NAME, "x", 1, "X"),
        OldTotals("ANN", "yams"),
        UnknownFact("[]"),
    ],
)
def test_a_fact_is_new_only_once(fact):
    records = records_of()
    assert (records.add(fact), records.changes) == (True, 1)
    assert (records.add(fact), records.changes) == (False, 1)
    assert records.facts() == [fact]


@pytest.mark.parametrize("fact", [past(7, {ANN: 9}), run("a ", clock=7)])
def test_a_game_or_run_brings_its_player_and_its_clock(fact):
    records = records_of(fact)
    assert (records.players.here(), records.latest_clock) == ([ANN], 7)


def test_what_is_under_way_is_no_fact_but_brings_its_player():
    records = records_of()
    waiting = run("a ", Ending.NONE)
    assert not records.add(waiting)
    for _ in range(2):
        records.follow_runs_under_way([waiting])
        records.follow_games_under_way([Dated(after(1, seats=(BOB,)), TODAY, 1)])
        assert (records.players.here(), records.changes) == ([ANN, BOB], 2)
    assert records.runs.waiting_for(ANN.id) == [waiting] and records.runs.waiting_for(BOB.id) == []


def test_a_join_makes_the_later_game_on_the_same_dice_practice_until_it_is_undone():
    cy = Seat("CY")
    later = past(2, {BOB: 60}, seed=1)
    records = records_of(past(1, {ANN: 50}), later, past(3, {cy: 70}))
    assert records.have_seen_the_same_dice(ANN.id, BOB.id)
    assert not records.have_seen_the_same_dice(ANN.id, cy.id)
    change(records, edits.join(BOB, ANN))
    assert [each.counts.is_practice for each in records.played_by(BOB.id)] == [False, True]
    change(records, edits.undo(edits.last_undoable(records)))
    assert [each.counts.is_practice for each in records.played_by(BOB.id)] == [False]
    assert edits.last_undoable(records) is None


def test_a_game_that_is_given_to_another_player_is_theirs():
    game = past(1, {RUBY: 9, ANN: 50})
    [(about, subject, value)] = edits.give_game(game, 1, BOB)
    for records in in_every_order(game, Note(about, subject, 2, value)):
        assert (records.finished_games(ANN.id), records.finished_games(BOB.id)) == (0, 1)


def test_a_removed_player_hides_only_the_games_with_no_other_person():
    games = [past(1, {ANN: 1, RUBY: 2}), past(2, {ANN: 1, BOB: 2}), past(3, {RUBY: 1})]
    records = records_of(*games)
    change(records, edits.remove(ANN))
    assert (records.games(), records.players.here()) == (games[1:], [BOB])


def test_the_games_on_a_seed_are_those_of_its_rules_and_the_oldest_comes_first():
    games = [past(1, {ANN: 1}, seed=5), past(2, {BOB: 1}, seed=5)]
    for records in in_every_order(*games, past(3, {ANN: 1}, YAMS, seed=5)):
        assert records.games_on(HI_ROLLER, 5) == games


def test_a_finished_sheet_of_real_dice_stands_before_one_that_was_given_up():
    full = past(2, {ANN: 9}, origin=Origin(Kind.REAL_DICE))
    full = full._replace(start=full.start._replace(has_real_dice=True))
    for records in in_every_order(full, full._replace(clock=1, moves="0", given_up=True)):
        assert records.games() == [full]


def test_a_players_runs_are_their_own_in_which_a_move_was_made():
    records = records_of(run("a "))
    records.follow_runs_under_way([run("", Ending.NONE)])
    assert (records.runs.played_by(ANN.id), records.runs.played_by(BOB.id)) == ([run("a ")], [])


def test_a_join_is_warned_of_for_one_shared_seed_among_many_even_under_way():
    records = records_of(past(1, {ANN: 50}), past(2, {BOB: 50}))
    records.follow_games_under_way([Dated(after(1, seed=2), TODAY, 3)])
    assert records.have_seen_the_same_dice(ANN.id, BOB.id)
