"""The table teaches one thing at a throw, once, where it first matters."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.tour.die import PLAIN
from game.screens.tour.tabletop.forecast import Forecast
from game.store.profile import Profile
from game.text.language import tr
from game.text.tour import words
from game.text.tour.words import Words

FIRST_MOVE = "tour-keep"


class Lesson(NamedTuple):
    tip: str
    words: Words
    slot: int | None = None
    """The die that it is about."""


def next_lesson(profile: Profile, forecast: Forecast) -> Lesson | None:
    return next((each for each in _fitting(forecast) if profile.is_first_time(each.tip)), None)


def is_urgent(profile: Profile, forecast: Forecast) -> bool:
    """Whether the player has a first move to make, and has not been told how."""
    return FIRST_MOVE not in profile.settings.tips_seen and _may_keep_dice(forecast)


def _may_keep_dice(forecast: Forecast) -> bool:
    return forecast.run.throws_left > 0 and not forecast.has_a_win


def _fitting(forecast: Forecast) -> Iterator[Lesson]:
    run = forecast.run
    round = run.sitting.round
    if _may_keep_dice(forecast):
        line = tr("Pick dice to keep and ROLL, or pick a box.")
        yield Lesson(FIRST_MOVE, Words(tr("Reach the target"), line))
    for slot, die in enumerate(run.dice_in_play):
        if die is not PLAIN:
            yield Lesson(f"tour-die-{die.id}", words.of_die(die), slot)
    if run.throws_left and round.locked - run.sitting.limits.stuck:
        yield Lesson("tour-locks", Words("", tr("Kept dice stay locked for this round.")))
    if forecast.previews[forecast.best].total and (run.edition.dice_make_mult or run.charms):
        name = f"{tr('points')} × {words.mult(run)}"
        yield Lesson(f"tour-mult-{run.edition.number}", Words(name, words.score_lesson(run)))
    for charm in run.pressable:
        line = tr("It is ready. Press it in your rack to see what it can do.")
        yield Lesson("tour-power", Words(words.of_charm(charm).name, line))
