"""What a run's code means here, and what a player's own code says."""

from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from game.match import duels
from game.match.tour_match import TourMatch
from game.records import run_duels
from game.records.friends_run import FriendsRun, RunDuel
from game.records.origin import Kind, Origin
from game.records.records import Records
from game.records.saved_game import first_id
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.records.seat import Seat, seat_of
from game.rules.tour.die import PLAIN
from game.rules.tour.moves import SailOn
from game.rules.tour.notation import PLAIN_WORDS
from game.store.codes.invitation import SentRun
from game.store.profile import Profile


class Received(NamedTuple):
    duel: RunDuel | None
    """None for the player's own code."""
    saved: SavedRun | None
    """The player's run with that setup, if there is one."""


def received(profile: Profile, setup: Setup, runs: tuple[SentRun, ...]) -> Received:
    """Nothing is saved. A reply between two strangers is a challenge from its sender."""
    records = profile.read_records()
    sides = [sent.run._replace(sender=duels.sender_of(records.players, sent)) for sent in runs]
    ours = _own_side(profile, sides)
    player = ours.sender if ours else profile.player
    main_id = records.players.main_id
    others = [side for side in sides if main_id(side.sender.id) != main_id(player.id)]
    saved = _run_on(records, player, setup, ours)
    if not others:
        return Received(None, saved)
    if saved and saved.has_ended and not ours:
        with suppress(ValueError):
            ours = summary_of(profile, saved)
    duel = RunDuel(setup, player, others[0], ours, profile.today(), profile.facts.now())
    if ours and not saved:
        saved = _stand_in(duel, ours)
    return Received(duel, saved)


def keep(profile: Profile, duel: RunDuel) -> None:
    duels.recognise(profile, duel.theirs.sender)
    profile.facts.add([duel])
    profile.facts.change(run_duels.show_beside(duel))


def keep_reply(profile: Profile, saved: SavedRun) -> None:
    """The friend will count the score in a reply, so it stands here too.

    Otherwise another way of the same run, played further on another device, would take its place.
    """
    duel = run_duels.duel_shown(profile.read_records(), saved)
    if duel is None or (duel.ours and duel.ours.counts):
        return
    ours = summary_of(profile, saved)
    if ours.counts and duel.theirs.counts:
        profile.facts.add([duel._replace(ours=ours, clock=profile.facts.now())])


def _own_side(profile: Profile, sides: list[FriendsRun]) -> FriendsRun | None:
    """A reply may also be meant for another player of this profile."""
    players = profile.players
    for side in sides:
        if players.main_id(side.sender.id) == profile.player.id:
            return side
    for side in sides[1:]:
        if players.get(side.sender.id) in players.here():
            return side
    return None


def _run_on(
    records: Records, player: Seat, setup: Setup, told_of: FriendsRun | None
) -> SavedRun | None:
    """The run that a code tells of, or else the one that counts, or else the latest."""
    counted = records.runs.counted_for(player.id)
    candidates = [*counted, *reversed(records.runs.played_by(player.id))]
    if told_of and told_of.is_practice:
        counted_ids = {first_id(each.saved.id) for each in counted}
        candidates.sort(key=lambda each: first_id(each.saved.id) in counted_ids)
    for saved, _, _ in [*candidates, *records.runs.waiting_for(player.id)]:
        if saved.setup == setup and (told_of is None or _is_told_of(saved, told_of)):
            return saved
    return None


def _is_told_of(saved: SavedRun, told_of: FriendsRun) -> bool:
    """A run from 1.2.0 has no results saved, and goes by its number of wins."""
    if saved.standing.results:
        return saved.standing.results[: len(told_of.results)] == told_of.results
    if told_of.ending is Ending.NONE:
        return saved.standing.legs_won >= _legs_won(told_of)
    return saved.has_ended and saved.standing.legs_won == _legs_won(told_of)


def _legs_won(run: FriendsRun) -> int:
    return len([result for result in run.results if result.is_won])


def _stand_in(duel: RunDuel, ours: FriendsRun) -> SavedRun:
    """For a ticket of a run that was played on another device. It is never saved."""
    standing = Standing(
        legs_won=_legs_won(ours),
        charms=ours.charms,
        has_spare_life=all(result.is_won for result in ours.results),
        dice=tuple(die for die in ours.dice if die != PLAIN.id),
        results=ours.results,
    )
    return SavedRun(
        id=f"reply{duel.key}",
        player=duel.player,
        setup=duel.setup,
        origin=Origin(Kind.REPLY),
        ending=ours.ending,
        standing=standing,
    )


def summary_of(profile: Profile, saved: SavedRun) -> FriendsRun:
    """The run as it stood at any win. Raises ValueError if an edit has spoilt its moves."""
    if told_of := run_duels.own_run_from_a_code(profile.read_records(), saved):
        return told_of
    words = takewhile(lambda word: PLAIN_WORDS.get(word) != SailOn(), saved.moves.split())
    match = TourMatch(profile, saved._replace(moves=" ".join(words)))
    run = match.run
    return FriendsRun(
        sender=saved.player,
        ending=Ending.WON if saved.has_banked_a_win else saved.ending,
        is_practice=match.is_practice,
        results=run.results,
        charms=tuple(held.charm.id for held in run.charms),
        dice=tuple(die.id for die in run.dice) if run.edition.dice else (),
        pad=tuple((box.id, level) for box, level in run.pad) if run.edition.cards else (),
    )


def challenge(profile: Profile, saved: SavedRun) -> SentRun:
    """Raises ValueError as `summary_of` does."""
    run, players = summary_of(profile, saved), profile.players
    player = players.seat(saved.player)
    profile.give_a_sender_id(player)
    sender = seat_of(players.sender_id(saved.player.id) or player.id, player.name)
    return SentRun(run._replace(sender=sender), players.joins_to_send(player.id))


def answered(records: Records, saved: SavedRun) -> SentRun | None:
    """The friend's run has the ids that came in their codes, so all their devices know it."""
    duel = run_duels.duel_shown(records, saved)
    if duel is None:
        return None
    return SentRun(duel.theirs, records.players.joins_received(duel.theirs.sender.id))
