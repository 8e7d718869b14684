import shutil
from collections import Counter
from datetime import date, timedelta

import pytest

from game.match.tour_match import SAILING_ON
from game.records import daily, trophies
from game.records.counts import PAST_MIDNIGHT
from game.records.daily_run import daily_origin, daily_setup, day_of_setup
from game.records.dated import Dated
from game.records.records import Records
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.offered import TOUR_CHOICES
from game.rules.tour_results import Result
from game.store.codes.table_code import SHORT_SEEDS
from game.text.daily_run import daily_run_in_text
from tests.store.saving import ANN, OneDevice, start

DAY = date(2026, 3, 14)
NEXT_DAY = DAY + timedelta(1)


def won(leg, is_raised=False):
    return Result(leg, is_raised, total=100, target=100, spare_rounds=1)


def lost(leg):
    return Result(leg, is_raised=False, total=99, target=100, spare_rounds=0)


def try_at(day, ending=Ending.LOST, results=(), began=1):
    return SavedRun(
        id=f"r{day:%m%d}{began}",
        player=ANN,
        setup=daily_setup(day),
        origin=daily_origin(day, day)._replace(began=began),
        moves="begin ",
        ending=ending,
        standing=Standing(sum(1 for each in results if each.is_won), results=tuple(results)),
    )


def records_of(*facts):
    records = Records()
    for fact in facts:
        records.add(fact)
    return records


def test_a_days_setup_never_changes():
    assert daily_setup(date(2026, 1, 1)) == Setup(655728569020, 1, 2, "house")
    assert daily_setup(date(2027, 6, 30)) == Setup(1015584337716, 2, 2, "mags")
    assert daily_setup(date(2040, 2, 29)) == Setup(736115143796, 1, 2, "gus")


def test_any_18_days_have_each_cup_once_at_each_of_the_two_lowest_stakes():
    setups = [daily_setup(DAY + timedelta(ahead)) for ahead in range(5, 23)]
    expected = Counter((cup, stake) for cup in TOUR_CHOICES[2].cups for stake in (1, 2))
    assert Counter((each.cup, each.stake) for each in setups) == expected
    assert all(each.seed < SHORT_SEEDS for each in setups)


def test_only_the_whole_setup_is_a_days():
    assert day_of_setup(daily_setup(DAY), NEXT_DAY) == DAY
    assert day_of_setup(daily_setup(DAY)._replace(stake=5), DAY) is None
    assert day_of_setup(daily_setup(DAY + timedelta(3)), DAY) is None


@pytest.mark.parametrize(
    ("ending", "day", "clock", "streak_days"),
    [
        (Ending.LOST, DAY, 2 * PAST_MIDNIGHT, {DAY}),
        (Ending.WON, NEXT_DAY, PAST_MIDNIGHT, {DAY}),
        (Ending.WON, NEXT_DAY, 2 * PAST_MIDNIGHT, set()),
        (Ending.GIVEN_UP, DAY, 2, set()),
    ],
)
def test_a_run_keeps_the_streak_if_it_is_finished_in_time(ending, day, clock, streak_days):
    records = records_of(Dated(try_at(DAY, ending), day, clock))
    assert daily.streak_days(records, ANN.id) == streak_days


def test_two_devices_agree_that_the_try_begun_first_is_the_days(tmp_path):
    first, second = try_at(DAY, Ending.GIVEN_UP, began=1), try_at(DAY, began=2)
    start(OneDevice(tmp_path / "one", 1)).facts.add([Dated(first, DAY, 9)])
    start(OneDevice(tmp_path / "other", 2)).facts.add([Dated(second, DAY, 3)])
    shutil.copytree(tmp_path / "other", tmp_path / "one", dirs_exist_ok=True)
    for number in (1, 2):
        records = start(OneDevice(tmp_path / "one", number)).read_records()
        assert len(records.runs.all()) == 2
        assert daily.run_calendar(records, ANN.id) == {DAY: daily.DailyRun(first, False)}


def test_the_shared_text_has_the_number_the_score_the_marks_and_the_streak():
    results = [won(0), won(1, is_raised=True), lost(2), won(2), lost(3)]
    run = try_at(NEXT_DAY, results=results)
    records = records_of(Dated(try_at(DAY), DAY, 2), Dated(run, NEXT_DAY, 3))
    assert daily_run_in_text(records, run).splitlines() == [
        "Hi Roller · Daily run No. 74",
        "Score 38",
        "✅⭐💔❌⚪⚪⚪⚪",
        "🔥 2 days in a row",
    ]


def test_the_shared_text_owns_up_to_a_late_run_and_to_practice():
    late = try_at(DAY, Ending.WON, [*map(won, range(10)), lost(10)])
    again = try_at(DAY, Ending.GIVEN_UP, [won(0)], began=2)
    later = DAY + timedelta(2)
    records = records_of(Dated(late, later, 3), Dated(again, later, 4))
    assert daily_run_in_text(records, late).splitlines()[1:] == [
        "Score 98 👑",
        "✅✅✅✅✅✅✅✅",
        "⛵ Sailed on to table 11",
        "Played late",
    ]
    assert daily_run_in_text(records, again).endswith(
        "Score 11 · Given up\n✅⚪⚪⚪⚪⚪⚪⚪\nPractice"
    )


def test_sailing_on_for_days_does_not_make_a_win_late():
    win = try_at(DAY, Ending.WON)
    sailed = win._replace(id=win.id + SAILING_ON, moves="begin sail ")
    facts = [Dated(win, DAY, 2), Dated(sailed, DAY + timedelta(3), 3)]
    for records in (records_of(*facts), records_of(*reversed(facts))):
        assert daily.streak_days(records, ANN.id) == {DAY}
        assert daily.streak_days(records_of(*records.facts()), ANN.id) == {DAY}
        assert records.runs.all() == facts[1:]


def test_a_week_of_daily_runs_earns_its_trophy():
    days = [DAY + timedelta(ahead) for ahead in range(7)]
    runs = [Dated(try_at(day), day, day.day) for day in days]
    in_time = daily.streak_runs(records_of(*runs), ANN.id)
    assert trophies.for_dailies([], in_time) == {"week": runs[-1]}
