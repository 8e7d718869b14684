"""The coach's reviews of past games, done between frames and kept with the games."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from game.ai.coach import analysis
from game.ai.coach.analysis import Review
from game.match.sources import Rival
from game.records.facts import Verdict
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.statistics import RECENT
from game.rules.level import Level
from game.rules.state import Game, apply, new_game
from game.store import game_format
from game.store.files.troubles import DamageError
from game.store.profile import Profile


def review(
    profile: Profile, past: PastGame, game: Game, seat: int
) -> Generator[None, None, Review]:
    found = yield from analysis.review(game, seat)
    own = [each for each in profile.records.person_games(past) if each.seat == seat]
    if own and own[0].verdict is None:
        # The game that a reply answers has the lessons already.
        steps = () if past.origin.kind is Kind.REPLY else found.lessons
        lessons = tuple((each.number, round(each.cost, 1)) for each in steps)
        duke = (yield from dukes_score(game, seat)) if past.origin.daily else None
        yield
        profile.facts.add([Verdict(past.key, seat, round(found.given_away, 2), lessons, duke)])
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
    while not profile.facts.is_read:
        profile.facts.read_more()
        yield
    for past in reversed(profile.records.games()[-RECENT:]):
        for each in profile.records.person_games(past):
            if each.verdict is None and not (past.given_up or past.start.has_real_dice):
                with suppress(DamageError):
                    yield from review(profile, past, game_format.reopened(past).game, each.seat)
