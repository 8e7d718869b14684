"""Sailing on from a won run's ticket."""

from game.match.tour_match import TourMatch
from game.records.saved_game import first_id
from game.rules.tour.moves import SailOn
from game.stage import events
from game.stage.stage import Stage


def may_sail_on(stage: Stage, match: TourMatch) -> bool:
    """Only the winner may, and only once, so that the farthest table is a first attempt."""
    profile, saved = stage.profile, match.saved
    if not match.run.can_sail_on or profile.players.seat(saved.player) != profile.player:
        return False
    return not any(
        first_id(run.id) == first_id(saved.id) and run.moves != saved.moves and run.follows(saved)
        for run, _, _ in profile.read_records().runs.all()
    )


def sail_on(stage: Stage, match: TourMatch) -> None:
    steps = match.play(SailOn())
    stage.celebrations.clear()
    stage.report(events.RunMoved(match, steps))
