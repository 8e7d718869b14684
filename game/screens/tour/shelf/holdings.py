"""What the shelf holds for the current player. All of it follows from their runs."""

from typing import NamedTuple

from game.records.daily_run import daily_setup
from game.records.earned import Earned, earned
from game.records.origin import Kind
from game.records.saved_game import first_id
from game.records.saved_run import SavedRun, Setup
from game.rules.offered import HOUSE_CUP, NEWEST_EDITION
from game.rules.tour_results import run_score
from game.store.profile import Profile


class Choice(NamedTuple):
    cup: str = HOUSE_CUP
    stake: int = 1


class Holdings(NamedTuple):
    earned: Earned
    has_sailed: bool
    last_choice: Choice
    new_cups: set[str]
    new_stakes: range
    """Like `new_cups`, earned since the player last set sail from the shelf."""
    best_scores: dict[Choice, int]
    ended_daily: SavedRun | None
    """The attempt at today's run that counts, once it has ended."""


def holdings_of(profile: Profile) -> Holdings:
    runs, player = profile.read_records().runs, profile.player.id
    now, counted = runs.earned_by(player), runs.counted_for(player)
    last = _last_chosen_run(profile, now)
    set_sail_at = last.origin.began if last else 0
    earlier = [each for each in counted if each.clock < set_sail_at]
    since = {first_id(each.saved.id) for each in counted if each.clock >= set_sail_at}

    best_scores: dict[Choice, int] = {}
    ended = [run for run, _, _ in counted if run.has_ended and run.setup.edition == NEWEST_EDITION]
    for run in ended:
        choice, score = _choice_in(run), run_score(run.standing.results).total
        best_scores[choice] = max(score, best_scores.get(choice, 0))
    daily = daily_setup(profile.today())
    return Holdings(
        earned=now,
        has_sailed=bool(counted),
        last_choice=_choice_in(last) if last else Choice(),
        new_cups={cup for cup, run_id in now.cups.items() if run_id in since},
        new_stakes=range(earned(earlier, {}).highest_stake + 1, now.highest_stake + 1),
        best_scores=best_scores,
        ended_daily=next((run for run in ended if run.setup == daily), None),
    )


def _choice_in(run: SavedRun) -> Choice:
    return Choice(run.setup.cup, run.setup.stake)


def _last_chosen_run(profile: Profile, now: Earned) -> SavedRun | None:
    """A friend's run, the daily run and a run tried again all came with their cup and stake."""
    runs = [each.saved for each in profile.read_records().runs.all()]
    seen: set[Setup] = set()
    last = None
    for run in sorted(runs, key=lambda run: run.origin.began):
        if profile.players.seat(run.player) != profile.player or run.setup in seen:
            continue
        seen.add(run.setup)
        is_open = run.setup.cup in now.cups and run.setup.stake <= now.highest_stake
        if is_open and run.origin.kind in (Kind.FRESH, Kind.CHOSEN_SEED):
            last = run
    return last
