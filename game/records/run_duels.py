"""Which friend's run stands beside a player's, and what the two count for."""

from typing import NamedTuple

from game.records.edits import Change
from game.records.facts import About
from game.records.friends_run import FriendsRun, RunDuel
from game.records.origin import Kind
from game.records.records import Records
from game.records.saved_run import Ending, SavedRun, Setup
from game.rules.tour_results import run_score


class Lead(NamedTuple):
    clock: int
    points: int


def friends_run_beside(records: Records, saved: SavedRun) -> FriendsRun | None:
    """The one whose code was opened last, under its sender's present name."""
    duel = duel_shown(records, saved)
    if duel is None:
        return None
    return duel.theirs._replace(sender=records.players.seat(duel.theirs.sender))


def own_run_from_a_code(records: Records, saved: SavedRun) -> FriendsRun | None:
    """All that is known of a run that only a reply has told of, and which so has no moves."""
    duel = duel_shown(records, saved) if saved.origin.kind is Kind.REPLY else None
    return duel.ours if duel else None


def show_beside(duel: RunDuel) -> list[Change]:
    return [(About.DUEL_SHOWN, duel.key, True)]


def duel_shown(records: Records, saved: SavedRun) -> RunDuel | None:
    main_id, shown = records.players.main_id, records.notes.about(About.DUEL_SHOWN)
    duels = [
        duel
        for duel in records.run_duels()
        if duel.setup == saved.setup
        and main_id(duel.player.id) == main_id(saved.player.id)
        and not records.players.is_removed(duel.theirs.sender.id)
    ]
    if not duels:
        return None
    latest = max(duels, key=lambda duel: shown[duel.key].clock if duel.key in shown else 0)
    if latest.theirs.ending is not Ending.NONE:
        return latest
    further = [duel for duel in duels if _goes_on_from(records, duel.theirs, latest.theirs)]
    return max(further, key=lambda duel: (len(duel.theirs.results), duel.clock))


def _goes_on_from(records: Records, later: FriendsRun, earlier: FriendsRun) -> bool:
    main_id = records.players.main_id
    is_same_sender = main_id(later.sender.id) == main_id(earlier.sender.id)
    return is_same_sender and later.results[: len(earlier.results)] == earlier.results


def run_leads(records: Records, player: str, opponent: str) -> list[Lead]:
    """The player's lead on each set of dice, once. Takes main ids, and both may play here."""
    main_id = records.players.main_id
    by_dice: dict[tuple[int, int], Lead] = {}
    with_both_runs_first = sorted(records.run_duels(), key=lambda duel: duel.ours is None)
    for duel in with_both_runs_first:
        pair = main_id(duel.player.id), main_id(duel.theirs.sender.id)
        if set(pair) != {player, opponent} or duel.setup.dice in by_dice:
            continue
        if lead := _lead_in(records, duel):
            points = lead.points if pair[0] == player else -lead.points
            by_dice[duel.setup.dice] = Lead(lead.clock, points)
    return list(by_dice.values())


def _lead_in(records: Records, duel: RunDuel) -> Lead | None:
    """What a code has said of both runs stands, so that both sides have the same figures."""
    ours, theirs = duel.ours, duel.theirs
    if not theirs.counts:
        return None
    if ours and (ours.is_practice or ours.ending is not Ending.NONE):
        return Lead(duel.clock, ours.score - theirs.score) if ours.counts else None
    for saved, _, clock in records.runs.counted_for(duel.player.id):
        if _is_played_out(saved, duel.setup):
            score = run_score(saved.standing.results).total
            return Lead(max(clock, duel.clock), score - theirs.score)
    return None


def _is_played_out(saved: SavedRun, setup: Setup) -> bool:
    return saved.setup == setup and saved.ending in (Ending.WON, Ending.LOST)
