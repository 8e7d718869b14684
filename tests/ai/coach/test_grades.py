from statistics import fmean

import pytest

from game.ai.coach import analysis, grades
from game.rules import HI_ROLLER
from game.rules.level import Level
from tests.marks import every_game
from tools import simulate


@every_game
@pytest.mark.slow
def test_pip_earns_about_two_stars_ruby_three_or_four_and_duke_five(rules):
    def stars(level):
        played = (simulate.play(rules, level, seed) for seed in range(40))
        reviews = (analysis.review(game, 0) for game in played)
        return fmean(grades.stars(rules, each.given_away) for each in reviews)

    easy, medium, hard = map(stars, Level)
    assert 1.6 <= easy <= 2.4 and round(medium) in (3, 4) and hard == 5


@every_game
@pytest.mark.slow
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_the_ladder_holds_the_averages_that_the_rivals_reach(rules, level):
    mean = fmean(simulate.play(rules, level, seed).pad.total for seed in range(300))
    assert mean == pytest.approx(grades.averages(rules)[level], rel=0.04)


def test_going_for_the_only_box_left_is_never_the_best_choice():
    review = analysis.review(simulate.play(HI_ROLLER, Level.HARD, 1), 0)
    last = review.steps[-1]._replace(beginners_cost=100)
    assert grades.best_choice(review._replace(steps=(*review.steps[:-1], last))).round < 15
