"""The calendar, evenings, rivalries, statistics and the top ten."""

from datetime import timedelta

import pytest

from game.match import work
from game.records import daily, edits, statistics
from game.records.daily import DailyResult
from game.records.daily_dice import FIRST_DAY, daily_number, daily_seed, day_of
from game.records.evening import evening
from game.records.facts import About, Note, Verdict
from game.records.old_totals import OldAttempt, OldTotals, Result, without_repeats
from game.records.origin import Kind, Origin, Ruling
from game.records.rivalry import rivalry
from game.records.seat import Seat
from game.records.top_ten import Listing, row_ids, top_ten
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.offered import RULE_SETS, with_columns
from game.rules.ruleset import Column
from game.task import BATCH, finish
from tests.records.making import change, past, records_of
from tests.store.saving import ANN, BOB, RUBY, TODAY

HOURS_3 = 3 * 60 * 60 * 1000


def ago(days):
    return TODAY - timedelta(days)


def listed(records):
    return [(entry.name, entry.score) for entry in top_ten(records, HI_ROLLER)]


@pytest.mark.parametrize(
    ("played", "length"), [((), 0), ((0, 1, 3), 2), ((1, 2, 3), 3), ((2, 3), 0)]
)
def test_today_breaks_no_streak_until_it_is_over(played, length):
    assert daily.streak({ago(days) for days in played}, TODAY) == length


def test_the_daily_games_are_numbered_from_1():
    assert (daily_number(FIRST_DAY), daily_number(TODAY)) == (1, 73)


@pytest.mark.parametrize(("back", "is_known"), [(-3, False), (-2, True), (365, True), (366, False)])
def test_daily_dice_are_known_from_two_days_ahead_to_a_year_back(back, is_known):
    assert day_of(YAMS, daily_seed(YAMS, ago(back)), TODAY) == (ago(back) if is_known else None)


def test_the_calendar_tells_games_that_were_in_time_late_or_given_up():
    in_time = past(1, {ANN: 50}, origin=Origin(daily=TODAY))
    late = past(2, {ANN: 60}, origin=Origin(daily=ago(1)), hinted=True)
    given_up = past(3, {ANN: 5}, origin=Origin(daily=ago(2)), given_up=True)
    other_mode = past(4, {ANN: 9}, YAMS, day=ago(3), origin=Origin(daily=ago(3)))
    old = OldTotals(
        "ANN", "hi-roller", attempts=(OldAttempt(ago(4), "a", 70), OldAttempt(ago(5), "b", None))
    )
    again = past(5, {ANN: 99}, seed=daily_seed(HI_ROLLER, ago(5)), origin=Origin(daily=ago(5)))
    records = records_of(in_time, late, given_up, other_mode, again, old)
    assert daily.calendar(records, ANN.id, HI_ROLLER) == {
        TODAY: DailyResult(50, hinted=False, late=False, game=in_time),
        ago(1): DailyResult(60, hinted=True, late=True, game=late),
        ago(2): DailyResult(None, hinted=False, late=False, game=given_up),
        ago(4): DailyResult(70, hinted=False, late=False),
        ago(5): DailyResult(None, hinted=False, late=False),
    }
    assert daily.streak_days(records, ANN.id) == {TODAY, ago(3), ago(4)}


def test_an_evening_is_the_companys_finished_games_since_its_last_long_break():
    last = past(2 * HOURS_3 + 1, {ANN: 9, RUBY: 1})
    records = records_of(
        past(0, {ANN: 1, RUBY: 9}),
        past(HOURS_3 + 1, {RUBY: 5, ANN: 5}),
        past(HOURS_3 + 2, {ANN: 1, BOB: 9}),
        past(HOURS_3 + 3, {ANN: 1, RUBY: 9}, given_up=True),
        last,
        past(last.clock + 1, {ANN: 1, RUBY: 9}),
    )
    assert evening(records, last) == (2, [2, 1])


def test_a_rivalry_counts_the_better_score_of_a_rival_who_sits_twice():
    twin = RUBY._replace(name="RUBY 2")
    records = records_of(
        past(1, {ANN: 5, RUBY: 1, twin: 6}),
        past(2, {ANN: 5, RUBY: 4}),
        past(3, {ANN: 5, RUBY: 5}),
        past(4, {ANN: 9, BOB: 1}),
    )
    assert rivalry(records, ANN.id, RUBY.id) == (1, 1, 1)
    assert rivalry(records, ANN.id, ANN.id).games == 0


def test_statistics_start_from_the_totals_of_1_0_0_and_keep_real_dice_apart():
    old = OldTotals("ANN", "classic", 2, 100, 70, (1,) * 6, (Result("g1-0-70", 70),))
    in_totals = past(1, {ANN: 70}, CLASSIC)
    new = past(
        2,
        {ANN: 110},
        CLASSIC,
        points=(63, 12) + (0,) * 11,
        faces=(1, 2, 3, 4, 5, 6),
        five_alike=1,
        hinted=True,
    )
    real = past(3, {ANN: 9}, CLASSIC, origin=Origin(Kind.REAL_DICE))
    real = real._replace(start=real.start._replace(has_real_dice=True))
    practice = past(4, {ANN: 300}, CLASSIC, seed=2)
    records = records_of(
        old, in_totals, new, Verdict(new.key, 0, 5), real, practice, past(5, {ANN: 1})
    )
    found = statistics.statistics(records, ANN.id, CLASSIC)
    assert found == statistics.Statistics(
        games=3,
        total=210,
        best=110,
        faces=(2, 3, 4, 5, 6, 7),
        recent=(Result("g1-0-70", 70), Result("g2-0-110", 110)),
        kept=1,
        bonuses=1,
        five_alike=1,
        boxes=new.results[0].points,
    )
    assert (found.average, statistics.Statistics().average) == (70, 0)
    with_real_dice = statistics.statistics(records, ANN.id, CLASSIC, real_dice=True)
    assert (with_real_dice.games, with_real_dice.average) == (1, 9)
    averages = [statistics.average_before(records, ANN.id, game) for game in (new, real, practice)]
    assert averages == [50, None, 70]


def test_statistics_in_batches_are_those_of_all_games():
    games = [
        past(clock, {ANN: clock}, CLASSIC, points=(63,) + (0,) * 12, five_alike=1)
        for clock in range(BATCH + 5)
    ]
    records = records_of(*games)
    found = finish(work.statistics_of(records, ANN.id, CLASSIC))
    assert found == statistics.statistics(records, ANN.id, CLASSIC)
    assert (found.bonuses, len(found.recent)) == (len(games), 30)


def test_skill_is_the_average_of_the_last_five_reviewed_games():
    recent = [Result("", 0, given_away) for given_away in (50, None, 0, 10, 0, 0, 0)]
    assert statistics.skills(recent, par=100) == [50, 75, 80, 85, 88, 98]


def test_totals_that_share_their_first_games_count_each_once():
    a, b, c, d, e = (Result(name, 10) for name in "abcde")
    longer = OldTotals("ANN", "yams", 4, 40, 10, recent=(a, b, c, d))
    forked = OldTotals("ANN", "yams", 3, 30, 10, recent=(a, b, e))
    assert without_repeats([forked, longer]) == [
        longer,
        OldTotals("ANN", "yams", 1, 10, 10, recent=(e,)),
    ]


def test_totals_that_were_only_renamed_count_once_under_the_last_name():
    totals = OldTotals("ANN", "yams", 2, 40, 30)
    renamed = totals._replace(name="BOB", revision=1)
    assert without_repeats([totals, renamed]) == [renamed]


def test_a_listed_row_can_be_given_away_and_goes_with_its_player():
    listing = Listing("hi-roller", 5, ANN.id, "ANN", 80, "2026-03-14", False)
    records = records_of(past(1, {ANN: 50}), Note(About.LISTED, "typed", 1, list(listing)))
    change(records, edits.give_row(records, top_ten(records, HI_ROLLER)[0], BOB))
    assert listed(records) == [("BOB", 80), ("ANN", 50)]
    change(records, edits.remove(BOB))
    assert (listed(records), top_ten(records, YAMS)) == ([("ANN", 50)], [])


def test_a_reset_of_1_2_0_covers_the_rows_up_to_its_time_unless_they_are_put_back_later():
    listing = Listing("hi-roller", 2, BOB.id, "BOB", 80, "2026-03-14", False)
    records = records_of(
        past(2, {ANN: 50}), past(3, {ANN: 40}), Note(About.LISTED, "typed", 1, list(listing))
    )
    change(records, edits.delete_row("typed", is_deleted=False))
    change(records, [(About.RESET, "hi-roller", 2)])
    assert listed(records) == [("ANN", 40)]
    assert edits.settle_resets_ahead(records, now=2) == []
    change(records, edits.delete_row("typed", is_deleted=False))
    assert listed(records) == [("BOB", 80), ("ANN", 40)]
    change(records, edits.settle_resets_ahead(records, now=1))
    records.add(past(1, {ANN: 30}))
    assert listed(records) == [("BOB", 80), ("ANN", 40), ("ANN", 30)]


def test_of_the_games_of_1_1_0_only_those_that_it_listed_are_ranked():
    old = Origin(ruling=Ruling.COUNTED)
    listing = Listing("hi-roller", 1, ANN.id, "ANN", 10, "2026-03-14", False)
    records = records_of(
        past(1, {ANN: 10}, origin=old),
        past(2, {ANN: 20}),
        past(3, {ANN: 30}, origin=old),
        past(4, {ANN: 40}, origin=old),
    )
    change(records, [(About.ONLY_LISTED, "hi-roller", 3), (About.LISTED, "g1-0-10", list(listing))])
    assert [score for _, score in listed(records)] == [40, 20, 10]


def test_a_listed_game_that_turns_out_to_be_practice_is_ranked_only_if_it_is_put_back():
    listing = Listing("hi-roller", 2, ANN.id, "ANN", 90, "2026-03-14", False)
    records = records_of(
        past(1, {ANN: 10}),
        past(2, {ANN: 90}, seed=1),
        Note(About.LISTED, "g2-0-90", 1, list(listing)),
    )
    assert listed(records) == [("ANN", 10)]
    change(records, edits.delete_row("g2-0-90", is_deleted=False))
    assert listed(records) == [("ANN", 90), ("ANN", 10)]


def test_house_columns_have_a_top_ten_once_a_game_with_them_is_finished():
    house = with_columns(YAMS, (Column.FREE, Column.UP))
    records = records_of(past(1, {ANN: 9}, YAMS), past(2, {ANN: 9}, house, given_up=True))
    assert (records.house_rule_sets, records.ranked_rule_sets()) == (
        set(),
        list(RULE_SETS.values()),
    )
    records.add(past(3, {ANN: 9}, house))
    assert (records.house_rule_sets, records.ranked_rule_sets()) == (
        {house},
        [*RULE_SETS.values(), house],
    )


def test_the_top_ten_has_the_ten_best_of_many_games():
    records = records_of(*(past(clock, {ANN: clock}) for clock in range(25)))
    assert [score for _, score in listed(records)] == list(range(24, 14, -1))


def test_a_listed_row_is_in_its_own_modes_list_and_goes_at_its_reset():
    house = with_columns(YAMS, (Column.FREE, Column.UP))
    listing = Listing("yams:free,up", 5, ANN.id, "ANN", 80, "2026-03-14", False)
    records = records_of(Note(About.LISTED, "typed", 1, list(listing)))
    assert (records.ranked_rule_sets()[-1], len(top_ten(records, house))) == (house, 1)
    assert listed(records) == []
    change(records, edits.delete_rows(row_ids(records, house)))
    assert top_ten(records, house) == []


def test_a_row_of_a_shared_game_is_given_away_alone():
    records = records_of(past(1, {ANN: 10, BOB: 20}))
    change(records, edits.give_row(records, top_ten(records, HI_ROLLER)[0], Seat("CY")))
    assert [records.finished_games(each.id) for each in (ANN, BOB, Seat("CY"))] == [1, 0, 1]


def test_a_game_that_was_given_up_is_not_finished():
    assert records_of(past(1, {ANN: 5}, given_up=True)).finished_games(ANN.id) == 0


def test_the_totals_of_1_0_0_are_their_owners_alone():
    records = records_of(OldTotals("ANN", "yams", 2, 100, 70, recent=(Result("abc-0-70", 70),)))
    assert (records.players.here(), records.ids_in_old_totals()) == ([ANN], {"abc"})
    bobs = statistics.statistics(records, BOB.id, YAMS)
    assert (bobs.games, bobs.total, bobs.best) == (0, 0, 0)


def test_an_evening_lasts_while_each_break_is_short_and_is_no_namesakes():
    games = [
        past(number * HOURS_3, {ANN: 9, RUBY: 1, RUBY._replace(name="RUBY 2"): 9})
        for number in range(3)
    ]
    records = records_of(
        *games,
        past(1, {Seat("ANN", player="0000000a"): 9, RUBY: 1, RUBY._replace(name="RUBY 2"): 9}),
    )
    assert evening(records, games[-1]) == (3, [3, 0, 3])
