"""Plays runs of the Tour up to where a test starts."""

from game.match import tour_match
from game.records.origin import Kind
from game.records.saved_run import Setup
from game.rules.tour.run import Phase
from game.stage import events
from tests.rules.tour import winner
from tests.rules.tour.tables import DICE
from tools.tour.presses import make, run_of

LESSONS = "tour-keep", "tour-locks", "tour-mult-1", "tour-mult-2", "tour-power"
LEARNT = *LESSONS, *(f"tour-die-{die}" for die in DICE)


def show(player, run, steps=()):
    match = tour_match.begun(player.stage.profile, Kind.FRESH, Setup(run.seed))
    match.run = run
    player.stage.report(events.RunMoved(match, steps))
    player.settle()


def in_round(run, number, score=0):
    """The earlier rounds were scored in the last place, which is open all the same."""
    sitting = run.sitting._replace(
        scores=((len(run.pad) - 1, score),) * (number - 1),
        total=score * (number - 1),
        round=run.sitting.round._replace(number=number - 1),
    )
    return run._replace(sitting=sitting)


def play_until(player, is_there, bot=winner):
    while not is_there(run_of(player)):
        make(player, bot.choose(run_of(player)))
    return run_of(player)


def saved_run(profile, is_there, seed=winner.SEED, bot=winner, **setup):
    """Plays without the screens."""
    match = tour_match.begun(profile, Kind.FRESH, Setup(seed, **setup))
    play_on(match, is_there, bot)
    return match


def play_on(match, is_there, bot=winner):
    while not is_there(match.run):
        match.play(bot.choose(match.run))


def runs_in(profile):
    return [each.saved for each in profile.read_records().runs.all()]


def on_the_map_of(leg):
    return lambda run: run.phase is Phase.MAP and run.leg == leg


def at_the_table(run):
    return run.phase is Phase.SITTING


def in_the_shop(run):
    return run.phase is Phase.SHOP


def at_the_end(run):
    return run.is_over


def best_place(run):
    return max(run.places_to_score, key=lambda place: run.preview(place).total)


def worst_place(run):
    return min(run.places_to_score, key=lambda place: run.preview(place).total)


def every_card(player, read):
    """All that the cards beside a ticket say."""
    seen = [read(player)]
    while True:
        player.press("card")
        if read(player) == seen[0]:
            return " ".join(seen)
        seen.append(read(player))
