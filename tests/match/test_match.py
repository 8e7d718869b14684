"""A game with its seats, played and judged without a screen."""

from datetime import timedelta

import pytest

from game.match import latest_scores, lessons, new_games, work
from game.match.match import Match
from game.match.mode import with_rules
from game.match.outcome import Outcome
from game.match.overtaken import OvertakenError
from game.modes import MODES
from game.records import edits
from game.records.daily_dice import daily_seed
from game.records.facts import Verdict
from game.records.origin import Kind, Origin
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS, notation
from game.rules.dice import ALL_DICE
from game.rules.level import Level
from game.rules.offered import with_columns
from game.rules.ruleset import Column
from game.rules.state import Roll, Score, SetDice, Undo, apply, new_game, replay
from game.task import finish
from tests.records.making import past, records_of
from tests.store.saving import ANN, BOB, RUBY, TODAY, after, finished, latest, start

PIP = Seat("PIP", Level.EASY)


@pytest.fixture
def profile(tmp_path):
    profile = start(tmp_path)
    profile.switch_to(ANN)
    return profile


def match_of(profile, saved):
    return Match(
        with_rules(MODES[saved.game.rules.id], saved.game.rules), profile.games.save(saved), profile
    )


def dealt(profile, *seats, rules=CLASSIC, kind=Kind.FRESH):
    game = new_game(rules, 1, len(seats))._replace(has_real_dice=kind is Kind.REAL_DICE)
    return match_of(profile, new_games.begun(profile, kind, game, seats))


def play_a_turn(match):
    match.play(Roll())
    match.play(Score(match.game.pad.open_cells[0]))


def sheet(game_id, chances):
    """A finished game with real dice. Each seat scores only its face, five times, in Chance."""
    game = new_game(CLASSIC, len(game_id), len(chances))._replace(has_real_dice=True)
    for cell in reversed(CLASSIC.cells):
        for face in chances.values():
            dice = (face,) * 5 if cell.box == "chance" else (1, 2, 3, 4, 6)
            game = apply(apply(game, SetDice(dice)), Score(cell))
    return SavedGame(game_id, game, tuple(chances), origin=Origin(Kind.REAL_DICE))


def outcome_of(profile, saved):
    return Outcome(profile, match_of(profile, saved))


def reviewed(outcome):
    while not outcome.review.is_done:
        outcome.review.advance()
    return outcome


def test_each_change_is_saved(profile, tmp_path):
    match = dealt(profile, ANN, rules=HI_ROLLER)
    match.play(Roll())
    for slot in 0, 1, 2, 2:
        match.toggle(slot)
    match.note_hint()
    assert (latest(start(tmp_path)).selected, latest(start(tmp_path)).hinted) == ({0, 1}, {0})
    match.play(Roll(match.kept))
    match.toggle(4)
    assert match.kept == {0, 1, 4}
    match.play(Score(HI_ROLLER.cells[0]))
    assert match.game.moves[-2:] == (Roll(ALL_DICE), Score(HI_ROLLER.cells[0]))
    assert not match.kept and latest(start(tmp_path)) == match.saved


def test_a_move_is_refused_when_another_copy_has_played_on(profile, tmp_path):
    match = match_of(profile, after(1))
    start(tmp_path).games.save(after(9))
    with pytest.raises(OvertakenError):
        match.toggle(0)


def test_real_dice_are_entered_and_come_back_when_their_turn_is_taken_back(profile):
    match = dealt(profile, ANN, kind=Kind.REAL_DICE)
    match.play(SetDice((2, 2, 2, 3, 3)))
    match.play(Score(CLASSIC.cells[1]))
    match.enter((1, 2, 3, 4, 6))
    match.play(SetDice(match.saved.entered))
    assert match.saved.entered == (1, 2, 3, 4, 6)
    match.play(Score(CLASSIC.cells[0]))
    assert match.saved.entered == ()
    match.take_back()
    assert (match.saved.entered, len(match.game.entries)) == ((1, 2, 3, 4, 6), 1)


def test_rivals_play_on_to_the_next_person_and_their_scores_are_told_together(profile):
    match = dealt(profile, ANN, PIP, PIP._replace(name="PIP 2"), rules=YAMS)
    assert not (match.is_rivals_turn or match.is_solo or match.can_undo)
    play_a_turn(match)
    assert match.is_rivals_turn and match.can_undo
    assert [each.seat for each in latest_scores.latest(match.saved)] == [0]
    match.skip_rivals()
    assert (match.game.turns_played, match.can_undo) == (3, False)
    assert [each.seat for each in latest_scores.latest(match.saved)] == [1, 2]
    play_a_turn(match)
    assert [each.seat for each in latest_scores.latest(match.saved)] == [0]
    match.play(Undo())
    assert latest_scores.latest(match.saved) == []


def test_rivals_alone_play_one_turn_at_a_time(profile):
    match = dealt(profile, PIP, PIP._replace(name="PIP 2"))
    match.skip_rivals()
    match.skip_rivals()
    assert (match.game.turns_played, match.is_practice) == (2, False)
    assert [each.seat for each in latest_scores.latest(match.saved)] == [1]


def test_a_friends_recording_plays_as_they_did(profile):
    theirs = finished(rules=CLASSIC, seed=1)
    match = dealt(profile, Seat("FAY", recording=theirs.spelled_moves))
    while match.is_rivals_turn:
        match.skip_rivals()
    assert match.game.pads == theirs.game.pads


def test_a_score_tells_its_bonus_and_its_extra(profile):
    match = dealt(profile, ANN, kind=Kind.REAL_DICE)
    told = []
    for face, box in (6, "five_alike"), (6, "six"), (5, "five"), (4, "four"), (3, "three"):
        match.play(SetDice((face,) * 5))
        match.play(Score(next(cell for cell in CLASSIC.cells if cell.box == box)))
        [score] = latest_scores.latest(match.saved)
        told.append((score.points, score.extra, score.bonus))
    assert told == [(50, 0, 0), (30, 100, 0), (25, 100, 0), (20, 100, 35), (15, 100, 0)]


def test_a_game_is_practice_only_if_it_is_so_for_all_its_people(profile):
    assert not dealt(profile, ANN).is_practice
    assert dealt(profile, ANN).is_practice
    assert not dealt(profile, ANN, BOB).is_practice


def test_the_daily_game_resumes_the_players_own_attempt_before_any_practice(profile):
    def on_the_daily_dice(kind, player):
        game = new_game(YAMS, daily_seed(YAMS, TODAY))
        return match_of(profile, new_games.begun(profile, kind, game, (player,)))

    bobs = on_the_daily_dice(Kind.CHALLENGE, BOB)
    own = match_of(profile, new_games.daily_game(profile, YAMS, TODAY))
    practice = on_the_daily_dice(Kind.CHOSEN_SEED, ANN)
    assert (bobs.is_daily, own.is_daily, practice.is_daily) == (True, True, False)
    assert (own.seats, own.saved.origin.began_on) == ((ANN,), TODAY)
    assert new_games.daily_game(profile, YAMS, TODAY) == own.saved
    assert new_games.daily_game(profile, CLASSIC, TODAY).game.rules is CLASSIC


def test_a_chosen_seed_counts_up_and_passes_over_one_that_was_resumed():
    seeds = new_games.Seeds(5)
    seeds.pass_over(9)
    assert (seeds.take(), seeds.take()) == (5, 6)
    seeds.pass_over(7)
    assert (seeds.take(), seeds.kind) == (8, Kind.CHOSEN_SEED)
    fresh = new_games.Seeds(None)
    fresh.pass_over(6)
    assert len({fresh.take() for _ in range(5)}) > 1 and fresh.kind is Kind.FRESH


def test_a_guest_takes_the_place_of_a_removed_player_or_of_a_double(profile):
    profile.facts.change(edits.remove(BOB))
    seats = new_games.distinct(profile, (BOB, ANN, PIP, ANN, PIP))
    assert [seat.name for seat in seats] == ["P2", "ANN", "PIP", "P4", "PIP"]
    profile.facts.change(edits.add_player(seats[0]))
    assert new_games.guest(profile, 1, []) == seats[0]
    assert new_games.guest(profile, 1, list(seats)).name == "P3"


def test_the_second_player_starts_the_next_game_but_on_the_same_dice_rivals_go_last():
    assert new_games.rotated((ANN, PIP, BOB), same_dice=False) == (PIP, BOB, ANN)
    assert new_games.rotated((ANN, PIP, BOB), same_dice=True) == (BOB, ANN, PIP)


def test_tied_winners_both_rank_first(profile):
    outcome = outcome_of(profile, sheet("g", {Seat("CY"): 2, ANN: 6, BOB: 6}))
    assert list(outcome.ranks().items()) == [(1, 1), (2, 1), (0, 3)]


def test_the_record_between_two_players_is_as_it_stood_after_the_game(profile):
    outcomes = [
        outcome_of(profile, sheet(game_id, {ANN: 3, BOB: bobs}))
        for game_id, bobs in [("a", 2), ("bb", 3), ("ccc", 4), ("dddd", 2)]
    ]
    third = outcomes[2]
    assert (third.rivalry(0), third.rivalry(1)) == (None, (1, 1, 1))
    assert (third.duel_winners(1), third.evening()) == ([0, None, 1], (3, [2, 2]))
    assert (outcomes[0].earlier_average(), third.earlier_average()) == (
        None,
        third.past.results[0].score,
    )


def test_a_game_with_real_dice_has_a_race_but_no_review(profile):
    outcome = outcome_of(profile, sheet("g", {ANN: 2, BOB: 6}))
    assert not outcome.has_stars
    reviewed(outcome)
    assert [totals[:2] for totals in outcome.race] == [[0, 10], [0, 30]]
    assert [totals[-1] for totals in outcome.race] == [pad.total for pad in outcome.match.game.pads]
    assert (outcome.reviews, outcome.stars(0), outcome.places(), outcome.streak()) == ({}, 0, {}, 0)


def test_a_daily_game_is_ranked_reviewed_and_played_by_duke(profile):
    outcome = outcome_of(profile, finished(daily=TODAY))
    assert (outcome.places(), outcome.streak(), outcome.has_stars) == ({0: 1}, 1, True)
    review = reviewed(outcome).reviews[0]
    verdict = outcome.person_game(0).verdict
    assert (outcome.stars(0), outcome.has_stars, outcome.race) == (1, True, [])
    assert verdict.given_away == round(review.given_away, 2) and verdict.duke > 100
    step = review.lessons[-1]
    lesson = outcome.puzzle(0, step).lesson
    assert (lesson.cost, lesson.position()) == (round(step.cost, 1), step.position)


def test_a_trophy_is_announced_and_kept_by_the_game_that_earned_it(profile):
    alone = finished().game
    turns = notation.turns(HI_ROLLER, notation.spell(HI_ROLLER, alone.moves))
    moves = notation.read(HI_ROLLER, "".join(turn + turn for turn in turns))
    tie = SavedGame("tie", replay(new_game(HI_ROLLER, alone.seed, 2, True), moves), (ANN, PIP))
    outcome = reviewed(outcome_of(profile, tie))
    assert outcome.trophies == [(0, "dead-heat")]
    assert outcome.person_game(0).trophies == ("dead-heat",)
    assert reviewed(outcome_of(profile, finished("h"))).trophies == []


def test_a_result_follows_its_game_to_another_player(profile):
    profile.games.save(finished("a", seed=1))
    outcome = outcome_of(profile, finished("b", seed=1))
    assert outcome.match.is_practice
    profile.facts.change([*edits.add_player(BOB), *edits.give_game(outcome.past, 0, BOB)])
    outcome.refresh()
    assert (outcome.match.seats, outcome.match.is_practice) == ((BOB,), False)


def test_only_finished_games_with_the_games_own_dice_are_reviewed_later(profile):
    for saved in finished("a"), after(9, "b", given_up=True), sheet("c", {ANN: 2}):
        profile.games.save(saved)
    finish(work.catch_up(profile))
    verdicts = [each.verdict for each in profile.read_records().played_by(ANN.id)]
    assert verdicts[0].lessons and (verdicts[0].duke, verdicts[1:]) == (None, [None, None])


def test_the_drill_serves_the_costliest_lessons_that_have_a_position():
    game = past(1, {ANN: 9})._replace(start=finished().game.start, moves=finished().spelled_moves)
    verdict = Verdict(game.key, 0, 20, ((0, 9), (1, 3), (2, 5), (3, 4), (999, 8)))
    records = records_of(game, verdict)
    puzzles = finish(lessons.puzzles(records, HI_ROLLER, ANN.id, 2))
    assert [each.position for each in puzzles] == [after(2).game.position, after(3).game.position]
    assert puzzles[0].lesson.put_right().lessons == ((0, 9), (1, 3), (3, 4), (999, 8))
    assert finish(lessons.puzzles(records, YAMS, ANN.id, 2)) == []


def test_kept_dice_stay_picked_and_a_call_lasts_until_its_throw(profile):
    match = dealt(profile, ANN, rules=with_columns(YAMS, (Column.FREE, Column.CALL)))
    match.play(Roll())
    call = match.game.pad.calls[0]
    match.pick_call(call)
    assert latest(profile).calling == call
    match.play(Roll(frozenset({1}), call))
    assert (match.saved.calling, match.saved.selected) == (None, {1})


def test_a_result_takes_the_sheet_that_was_corrected_elsewhere(profile):
    first = sheet("g", {ANN: 2})
    match = match_of(profile, first)
    corrected = apply(first.game, notation.read_word("fix0>66666>free:chance"))
    outcome = outcome_of(profile, first._replace(game=corrected))
    match.take_the_standing_sheet()
    assert match.game == corrected and outcome.past.results[0].score == corrected.pad.total


def test_rivals_alone_have_no_average_and_no_record(profile):
    outcome = outcome_of(profile, finished(seats=(PIP, RUBY)))
    assert (outcome.earlier_average(), outcome.rivalry(1)) == (None, None)


def test_a_late_daily_game_shows_no_streak(profile):
    yesterday = TODAY - timedelta(1)
    profile.facts.add([past(1, {ANN: 9}, day=yesterday, origin=Origin(daily=yesterday))])
    assert outcome_of(profile, finished(daily=yesterday)).streak() == 0


def test_each_person_gets_their_own_verdict_and_a_reply_brings_no_lessons(profile):
    outcome = reviewed(outcome_of(profile, finished(seats=(ANN, BOB), origin=Origin(Kind.REPLY))))
    for seat in 0, 1:
        given_away = round(outcome.reviews[seat].given_away, 2)
        assert outcome.person_game(seat).verdict == Verdict(outcome.past.key, seat, given_away)
