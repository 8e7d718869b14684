"""The coach's reviews of past games, done between frames and kept with the games."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from game.ai.coach import analysis
from game.ai.coach.analysis import Review
from game.match.sources import Rival
from game.rules.seat import Level
from game.rules.state import Game, apply, new_game
from game.store.files.troubles import DamageError
from game.store.past_game import PastGame, Verdict
from game.store.profile import Profile
from game.store.records import RECENT


def review(
    profile: Profile, past: PastGame, game: Game, seat: int
) -> Generator[None, None, Review]:
    found = yield from analysis.review(game, seat)
    if past.parts[seat].verdict is None and past.parts[seat].seat.is_person:
        lessons = tuple((each.number, round(each.cost, 1)) for each in found.lessons)
        duke = (yield from dukes_score(game, seat)) if past.daily else None
        # The game that a reply answers has the lessons already.
        verdict = Verdict(round(found.given_away, 2), () if past.is_reply else lessons, duke)
        yield
        profile.add_verdict(past, seat, verdict)
    return found


def dukes_score(game: Game, seat: int) -> Generator[None, None, int]:
    """On this seat's dice."""
    duke, alone = Rival(Level.HARD), new_game(game.rules, game.seed, first_dice=game.dice_of(seat))
    while not alone.is_over:
        if alone.has_thrown:
            yield from duke.think(alone)
        alone = apply(alone, duke.move(alone))
        yield
    return alone.pad.total


def catch_up(profile: Profile) -> Iterator[None]:
    """Reads the past games, and reviews the recent ones that were left too soon."""
    while not profile.past.is_read:
        profile.past.read_more()
        yield
    for past in reversed(profile.past.games()[-RECENT:]):
        for seat in past.people:
            if past.parts[seat].verdict is None and not past.given_up:
                with suppress(DamageError):
                    yield from review(profile, past, past.reopened().game, seat)
