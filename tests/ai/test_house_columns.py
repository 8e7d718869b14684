from statistics import fmean, stdev

import pytest

from game.ai.coach import analysis
from game.ai.solver import forecast
from game.rules import YAMS
from game.rules.level import Level
from game.rules.offered import house_rule_sets, key_of, with_named_columns
from tools import simulate

ALONE = {"down": 114.3743, "free": 218.6996, "up": 118.4465, "sec": 103.4322, "call": 175.5831}


@pytest.mark.parametrize(("column", "value"), ALONE.items())
def test_par_of_a_column_alone_is_its_exact_value(column, value):
    assert forecast.par(with_named_columns(YAMS, column)) == pytest.approx(value, abs=1 / 16)


@pytest.mark.slow
@pytest.mark.parametrize("column", ["free", "sec", "call"])
def test_duke_reaches_the_exact_value_of_a_column_alone(column):
    scores = simulate.scores(with_named_columns(YAMS, column), Level.HARD, 300, 1)
    assert abs(fmean(scores) - ALONE[column]) < 3 * stdev(scores) / 300**0.5


@pytest.mark.sampled
@pytest.mark.parametrize("rules", house_rule_sets(YAMS), ids=key_of)
def test_every_rival_plays_every_set_and_the_review_balances(rules):
    easy, *_ = [simulate.play(rules, level, 1) for level in Level]
    review = analysis.review(easy, 0)
    assert review.par + review.luck - review.given_away == easy.pad.total
    assert all(step.cost >= 0 for step in review.steps)
