"""The table teaches one thing at a throw, once, where it first matters."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.tour.die import PLAIN
from game.rules.tour.twist import NO_TWIST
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
    """The note that boxes open again is no tip: it comes whenever they are about to."""
    if _may_use_the_last_box(forecast):
        return Lesson("", Words("", tr("When no box is left, the used ones open again.")))
    if _belongs_to_the_twist(forecast):
        return None
    return next((each for each in _fitting(forecast) if profile.is_first_time(each.tip)), None)


def is_urgent(profile: Profile, forecast: Forecast) -> bool:
    """Whether the player has a first move to make, and has not been told how."""
    return FIRST_MOVE not in profile.settings.tips_seen and _may_keep_dice(forecast)


def _belongs_to_the_twist(forecast: Forecast) -> bool:
    """A tip takes the twist's place on the wall, so none comes at a round's first throw."""
    run = forecast.run
    return run.twist is not NO_TWIST and run.sitting.round.throws == 1


def _may_keep_dice(forecast: Forecast) -> bool:
    return forecast.run.throws_left > 0 and not forecast.has_a_win


def _may_use_the_last_box(forecast: Forecast) -> bool:
    """Whether a score could leave no box open for the next round."""
    run = forecast.run
    if run.sitting.rounds_left == 1 or forecast.has_a_win:
        return False
    first, *others = run.open_places
    if run.twist.also_uses and others == [run.twist.also_uses(first)]:
        return True
    return not others


def _shows_the_mult(forecast: Forecast) -> bool:
    """RUBBISH adds up five dice though only one counts, so it would belie the lesson."""
    run, best = forecast.run, forecast.previews[forecast.best]
    if not best.total:
        return False
    if run.edition.dice_make_mult:
        return best.hand.box.id != "rubbish"
    return bool(run.charms)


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
    if _shows_the_mult(forecast):
        name = f"{tr('points')} × {words.mult(run)}"
        yield Lesson(f"tour-mult-{run.edition.number}", Words(name, words.score_lesson(run)))
    for charm in run.pressable:
        line = tr("It is ready. Press it in your rack to see what it can do.")
        yield Lesson("tour-power", Words(words.of_charm(charm).name, line))
