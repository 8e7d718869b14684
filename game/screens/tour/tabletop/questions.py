"""A table of the Tour asks only before a real loss. A hopeless one has nothing left to lose."""

from collections.abc import Sequence

from game.rules.tour.run import Run
from game.screens.tour.tabletop import wording
from game.screens.tour.tabletop.forecast import Forecast
from game.stage.question import Answer, Question
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.tour import words

TRIFLE = 0.02
"""A score below this share of the target is no real loss."""


def before_roll(forecast: Forecast, answers: Sequence[Answer] = ()) -> Question | None:
    if not forecast.has_a_win:
        return None
    return Question(tr("ROLL ANYWAY?"), _the_win(forecast), answers, tr("BACK"), is_final=True)


def after_a_refused_pick(run: Run, answers: Sequence[Answer]) -> Question:
    """ROLL would throw the die that the player has just tried to keep."""
    why = wording.why_no_more_kept(run)
    return Question(tr("ROLL ANYWAY?"), why, answers, tr("BACK"), is_final=True)


def before_score(forecast: Forecast, place: int, answers: Sequence[Answer] = ()) -> Question | None:
    if forecast.wins(place):
        return None
    if forecast.run.sitting.rounds_left == 1:
        return _before_losing(forecast, place, answers)
    if forecast.has_a_win:
        return Question(tr("SCORE LESS?"), _the_win(forecast), answers, tr("BACK"), is_final=True)
    if forecast.previews[place].total or forecast.growers(place):
        return None
    return _before_a_zero(forecast, place, answers)


def _before_losing(forecast: Forecast, place: int, answers: Sequence[Answer]) -> Question | None:
    run = forecast.run
    if forecast.has_a_win:
        way_out = _the_win(forecast)
    elif run.throws_left:
        way_out = tr("You can still throw.")
    elif run.pressable:
        way_out = tr("You can still use {charm}.", charm=words.of_charm(run.pressable[0]).name)
    else:
        return None
    short = run.sitting.limits.target - run.sitting.total - forecast.previews[place].total
    detail = spoken.sentences(
        tr_count("{count} point short", "{count} points short", short), way_out
    )
    return Question(tr("LOSE THE TABLE?"), detail, answers, tr("BACK"), warns=True, is_final=True)


def _before_a_zero(forecast: Forecast, place: int, answers: Sequence[Answer]) -> Question | None:
    run, best = forecast.run, forecast.previews[forecast.best]
    if best.total >= TRIFLE * run.sitting.limits.target:
        better = tr(
            "{box} pays {points}.", box=wording.box_name(run, forecast.best), points=best.total
        )
    elif run.throws_left:
        better = tr("You can still throw.")
    else:
        better = ""
    stamp = tr("That spends the stamp.") if place in run.sitting.used else ""
    if not (better or stamp):
        return None
    zero = tr("Take 0 in {box}", box=wording.box_name(run, place))
    detail = spoken.sentences(zero, stamp, better)
    return Question(tr("A ZERO?"), detail, answers, tr("BACK"), warns=True)


def _the_win(forecast: Forecast) -> str:
    return tr("{box} wins the table now.", box=wording.box_name(forecast.run, forecast.best))
