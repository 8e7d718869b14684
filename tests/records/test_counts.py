"""What a game counts for, given the other games of the profile."""

from datetime import timedelta

import pytest

from game.match import work
from game.records import edits
from game.records.counts import PAST_MIDNIGHT, Counts
from game.records.dated import DatedGame
from game.records.facts import Note
from game.records.origin import Kind, Origin, Ruling
from game.records.past_game import ended
from game.records.rivalry import rivalry
from game.task import finish
from tests.records.making import FAY, records_of
from tests.store.saving import ANN, BOB, RUBY, TODAY, after, finished

ORDINARY = Counts(top_ten=True, statistics=True, trophies=True, rivalry=True)
DAILY = ORDINARY._replace(daily=True, streak=True)


def game(name, began, *seats, day=TODAY, took=1, given_up=False, **origin):
    kind = origin.pop("kind", Kind.DAILY if "daily" in origin else Kind.FRESH)
    saved = finished(name, seed=1, seats=seats or (ANN,), given_up=given_up)
    saved = saved._replace(origin=Origin(kind, began=began, **origin))
    return ended(DatedGame(saved, day, began + took))


def counts(*games):
    """What each person's game counts for, after checking that the order is no matter."""
    found = [
        [own.counts for each in games for own in records.person_games(each)]
        for records in (records_of(*games), records_of(*reversed(games)))
    ]
    assert found[0] == found[1]
    return found[0]


def test_of_two_attempts_the_one_begun_first_counts_though_it_ends_last():
    first, second = game("a", 1, took=99, daily=TODAY), game("b", 2, daily=TODAY)
    assert counts(first, second) == [DAILY, Counts()]


def test_an_attempt_that_is_under_way_or_given_up_uses_the_dice_too():
    second = game("b", 2, daily=TODAY)
    assert counts(game("a", 1, daily=TODAY, given_up=True), second) == [
        Counts(daily=True),
        Counts(),
    ]
    records = records_of(second)
    records.follow_games_under_way([DatedGame(after(3, "a", seed=1), TODAY, 1)])
    assert records.person_games(second)[0].counts.is_practice


def test_each_person_is_judged_alone_but_a_contest_needs_all_to_be_new_to_the_dice():
    _, ann, bob = counts(game("a", 1), game("b", 2, ANN, BOB))
    assert (ann, bob) == (Counts(), ORDINARY._replace(rivalry=False))


def test_anyone_may_have_watched_a_company_of_rivals():
    assert counts(game("a", 1, RUBY), game("b", 2)) == [Counts()]


@pytest.mark.parametrize(
    ("begun", "ended_on", "took", "keeps_the_streak"),
    [
        (-1, -1, 1, True),
        (0, 1, PAST_MIDNIGHT, True),
        (0, 1, PAST_MIDNIGHT + 1, False),
        (0, 3, 1, False),
        (1, 1, 1, False),
    ],
)
def test_a_daily_keeps_the_streak_only_if_it_ends_in_time(begun, ended_on, took, keeps_the_streak):
    days = {"began_on": TODAY + timedelta(begun), "day": TODAY + timedelta(ended_on)}
    assert counts(game("a", 1, took=took, daily=TODAY, **days)) == [
        DAILY._replace(streak=keeps_the_streak)
    ]


def test_what_an_earlier_release_decided_stands():
    games = [game(str(at), at, daily=TODAY, ruling=each) for at, each in enumerate(Ruling)]
    assert counts(*games) == [DAILY, DAILY._replace(streak=False), Counts()]


def test_a_reply_counts_between_the_two_once_and_for_nothing_else():
    replies = [game(name, 2, ANN, FAY, kind=Kind.REPLY) for name in "bc"]
    assert counts(game("a", 1), *replies) == [ORDINARY, Counts(rivalry=True), Counts()]
    assert rivalry(records_of(*replies), ANN.id, FAY.id).games == 1


@pytest.mark.parametrize("kind", [Kind.REPLY, Kind.CHALLENGE])
def test_a_friends_practice_counts_in_no_rivalry(kind):
    duel = game("a", 1, ANN, FAY, kind=kind, against_practice=True)
    assert rivalry(records_of(duel), ANN.id, FAY.id).games == 0
    assert counts(duel)[0].top_ten == (kind is Kind.CHALLENGE)


def test_real_dice_count_only_in_statistics_and_between_the_players():
    assert counts(game("a", 1, kind=Kind.REAL_DICE)) == [Counts(statistics=True, rivalry=True)]


def test_a_trophy_stays_when_a_merge_shows_that_its_game_was_practice():
    second = game("b", 2)
    records = records_of(second)
    [(about, subject, value)] = edits.keep_trophies(second, 0, ["twice"])
    records.add(Note(about, subject, 3, value))
    records.add(game("a", 1))
    assert records.person_games(second)[0].counts.is_practice
    assert finish(work.trophies_of(records, ANN.id))["twice"] == second


@pytest.mark.parametrize(("minutes", "keeps_the_streak"), [(180, True), (181, False)])
def test_a_daily_game_has_three_hours_to_end_after_midnight(minutes, keeps_the_streak):
    late = game(
        "a", 1, took=minutes * 60_000, daily=TODAY, began_on=TODAY, day=TODAY + timedelta(1)
    )
    assert counts(late) == [DAILY._replace(streak=keeps_the_streak)]


def test_only_the_first_row_of_the_daily_dice_is_the_daily_game():
    assert counts(game("a", 1, ANN, BOB, daily=TODAY)) == [DAILY, ORDINARY]


def test_another_row_of_a_seed_is_new_dice():
    assert counts(game("a", 1), game("b", 2, RUBY, ANN)) == [ORDINARY, ORDINARY]


def test_a_game_under_way_on_another_seed_makes_nothing_practice():
    later = game("b", 2)
    records = records_of()
    records.follow_games_under_way([DatedGame(after(3, "a", seed=2), TODAY, 1)])
    records.add(later)
    assert records.person_games(later)[0].counts == ORDINARY


@pytest.mark.parametrize(
    ("friend", "details"),
    [
        (FAY._replace(player="0000000e"), {}),
        (FAY, {"given_up": True}),
        (FAY, {"against_practice": True}),
    ],
)
def test_a_reply_counts_unless_the_same_two_have_finished_a_fair_duel(friend, details):
    earlier = game("a", 1, ANN, friend, kind=Kind.CHALLENGE, **details)
    assert counts(earlier, game("b", 2, ANN, FAY, kind=Kind.REPLY))[1] == Counts(rivalry=True)


def test_every_reply_that_1_1_0_counted_stays_so():
    replies = [game(name, 2, ANN, FAY, kind=Kind.REPLY, ruling=Ruling.COUNTED) for name in "ab"]
    assert counts(*replies) == [Counts(rivalry=True)] * 2
