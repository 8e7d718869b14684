from datetime import timedelta

import pytest

from game.match import work
from game.records.dated import Dated
from game.records.facts import Verdict
from game.records.origin import Kind, Origin, Ruling
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.tour_results import Result
from game.task import BATCH, finish
from tests.records.making import DUKE, FAY, past, records_of
from tests.store.saving import ANN, BOB, RUBY, TODAY

EASY = Seat("PIP", Level.EASY)


def won(*facts):
    return finish(work.trophies_of(records_of(*facts), ANN.id))


def with_uppers(rules, *uppers):
    """A game with these points in the first box of each column, and none elsewhere."""
    points = []
    for upper in uppers:
        points += [upper] + [0] * (len(rules.boxes) - 1)
    return past(1, {ANN: sum(uppers)}, rules, points=tuple(points))


def daily(clock, days_later, rules=HI_ROLLER, ruling=None):
    return past(
        clock,
        {ANN: 0},
        rules,
        origin=Origin(Kind.DAILY, TODAY + timedelta(days_later), ruling=ruling),
    )


@pytest.mark.parametrize(
    ("upper", "earned"),
    [
        (61, set()),
        (62, {"one-short"}),
        (63, {"whisker"}),
        (64, set()),
        (83, set()),
        (84, {"top-heavy"}),
    ],
)
def test_the_upper_total(upper, earned):
    assert set(won(with_uppers(CLASSIC, upper))) == earned


def test_any_column_may_earn_one_but_three_bonuses_need_all():
    assert set(won(with_uppers(YAMS, 0, 70, 84))) == {"top-heavy"}
    assert set(won(with_uppers(YAMS, 70, 70, 70))) == {"three-bonuses"}


@pytest.mark.parametrize(
    ("sixes", "earned"), [(24, {"no-zero"}), (30, {"no-zero", "sixes"}), (0, set())]
)
def test_the_boxes(sixes, earned):
    points = (1, 1, 1, 1, 1, sixes, 30, 1, 1, 1, 1, 1, 1)
    assert set(won(past(1, {ANN: sum(points)}, CLASSIC, points=points))) == earned


@pytest.mark.parametrize(("score", "earned"), [(105, set()), (106, {"joker"})])
def test_points_beyond_the_boxes_and_the_bonus_are_a_joker(score, earned):
    assert set(won(past(1, {ANN: score}, CLASSIC, points=(70,) + (0,) * 12))) == earned


@pytest.mark.parametrize(
    ("turns", "earned"), [(1, set()), (2, {"twice"}), (3, {"twice", "hat-trick"})]
)
def test_five_alike(turns, earned):
    assert set(won(past(1, {ANN: 0}, five_alike=turns))) == earned


@pytest.mark.parametrize(("rules", "least"), [(HI_ROLLER, 350), (YAMS, 700), (CLASSIC, 350)])
def test_a_high_score(rules, least):
    modes = {"hi-roller", "yams", "classic"}
    assert won(past(1, {ANN: least - 1}, rules)).keys() & modes == set()
    assert won(past(1, {ANN: least}, rules)).keys() & modes == {rules.id}


@pytest.mark.parametrize(
    ("given_away", "hinted", "earned"),
    [
        (10, False, set()),
        (9.9, False, {"sharp"}),
        (0.05, False, {"sharp"}),
        (0, False, {"sharp", "flawless"}),
        (0, True, set()),
    ],
)
def test_the_coachs_verdict(given_away, hinted, earned):
    game = past(1, {ANN: 0}, hinted=hinted)
    assert set(won(game, Verdict(game.key, 0, given_away))) == earned


@pytest.mark.parametrize(
    ("others", "details", "earned"),
    [
        ({BOB: 49, RUBY: 9}, {}, {"photo-finish"}),
        ({BOB: 51}, {}, set()),
        ({FAY: 50}, {}, {"dead-heat"}),
        ({FAY: 48}, {}, {"friend"}),
        ({FAY: 48}, {"hinted": True}, set()),
        ({FAY: 48}, {"origin": Origin(Kind.CHALLENGE, against_practice=True)}, set()),
        ({FAY: 48}, {"origin": Origin(Kind.REPLY), "five_alike": 2}, {"friend"}),
        ({BOB: 50}, {"origin": Origin(Kind.REAL_DICE)}, set()),
        ({EASY: 9, RUBY: 9, DUKE: 9}, {}, {"sweep"}),
        ({DUKE: 9, BOB: 8}, {"same_dice": True}, {"duke"}),
        ({DUKE: 60, RUBY: 9}, {"same_dice": True}, set()),
    ],
)
def test_a_contest(others, details, earned):
    assert set(won(past(1, {ANN: 50, **others}, points=(50, 0), **details))) == earned


@pytest.mark.parametrize(
    ("dukes", "hinted", "is_earned"), [(49, False, True), (50, False, False), (49, True, False)]
)
def test_duke_is_beaten_at_the_daily_game_by_his_score_in_the_verdict(dukes, hinted, is_earned):
    game = past(1, {ANN: 50}, hinted=hinted)
    assert ("duke" in won(game, Verdict(game.key, 0, 99, duke=dukes))) == is_earned


def test_a_trophy_belongs_to_the_first_game_that_earned_it():
    games = [past(clock, {ANN: 0}, five_alike=2) for clock in range(BATCH + 1)]
    assert won(*games) == {"twice": games[0]}


def test_three_daily_games_of_one_day():
    games = [daily(clock, 0, rules) for clock, rules in enumerate([HI_ROLLER, YAMS, CLASSIC])]
    assert (won(*games[:2]), won(*games)) == ({}, {"every-daily": games[2]})


@pytest.mark.parametrize("days", [(0, 1, 2, 3, 4, 5, 6), (1, 2, 3, 4, 5, 6, 0)])
def test_a_week_of_daily_games_in_any_order(days):
    games = [daily(clock, day) for clock, day in enumerate(days)]
    assert won(*games[:6], daily(6, days[6], ruling=Ruling.LATE)) == {}
    assert won(*games, daily(9, 7)) == {"week": games[6]}


PLAIN_WIN = Standing(legs_won=8, charms=("ladder", "boots", "peas"), has_spare_life=False)
RAISES = tuple(Result(leg, True, 100, 100, 0) for leg in range(8))


def run(stake=2, ending=Ending.WON, run_id="r", moves="a ", **standing):
    saved = SavedRun(run_id, ANN, Setup(1, stake), moves=moves, ending=ending)
    return Dated(saved._replace(standing=PLAIN_WIN._replace(**standing)), TODAY, 1)


@pytest.mark.parametrize(
    ("trophy", "feat", "near_miss"),
    [
        ("unscathed", run(has_spare_life=True), run()),
        ("high-stakes", run(stake=3), run(stake=2)),
        ("high-stakes", run(stake=5), run(stake=1)),
        ("all-raised", run(results=RAISES), run(results=RAISES[1:])),
        (
            "all-raised",
            run(results=RAISES),
            run(results=(RAISES[0]._replace(total=9), *RAISES[1:])),
        ),
        ("special-dice", run(dice=tuple("abcde")), run(dice=tuple("abcd"))),
        ("few-charms", run(charms=("ladder", "boots")), run()),
        ("far-table", run(legs_won=11), run(legs_won=10)),
    ],
)
def test_each_trophy_of_the_tour_is_for_its_feat(trophy, feat, near_miss):
    assert set(won(feat)) == {"tour", trophy}
    assert set(won(near_miss)) == {"tour"}


def test_a_lost_run_earns_nothing():
    assert won(run(ending=Ending.LOST, legs_won=7, charms=())) == {}


def test_a_way_that_went_further_on_another_device_takes_no_trophy_back():
    further = run(moves="b ", legs_won=11)
    assert set(won(run(charms=()), further)) == {"tour", "few-charms", "far-table"}


def bests(*facts):
    return finish(work.bests_of(records_of(*facts), ANN.id))


def test_the_longest_streak_and_the_fullest_day_say_how_near_their_trophies_are():
    games = [daily(clock, day) for clock, day in enumerate((0, 1, 2, 4, 5))]
    found = bests(*games, daily(9, 5, YAMS))
    assert (found["week"], found["every-daily"]) == (3, 2)


def test_a_lost_run_comes_near_only_to_a_win():
    found = bests(run(ending=Ending.LOST, legs_won=5))
    assert {trophy: best for trophy, best in found.items() if best} == {"tour": 5}
    assert bests(run(legs_won=9))["far-table"] == 10


def test_only_a_pad_of_three_columns_comes_near_to_three_bonuses():
    assert bests(with_uppers(YAMS, 63, 63, 0))["three-bonuses"] == 2
    assert bests(with_uppers(CLASSIC, 63))["three-bonuses"] == 0
