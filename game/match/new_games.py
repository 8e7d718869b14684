"""Makes a game that is about to begin, so that it can be asked what it would count for."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from random import Random

from game.records.daily_dice import daily_seed, day_of
from game.records.origin import Kind, Origin
from game.records.players import named
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules.dice import as_seed
from game.rules.ruleset import RuleSet
from game.rules.state import Game, new_game
from game.store.codes.table_code import SHORT_SEEDS
from game.store.profile import Profile, new_player
from game.store.saves import new_id
from game.text import summaries


class Seeds:
    """Each new game takes its seed here: a random one, or the next after a chosen one."""

    def __init__(self, first: int | None) -> None:
        self.kind = Kind.FRESH if first is None else Kind.CHOSEN_SEED
        self._next = first

    def take(self) -> int:
        if self._next is None:
            return Random().randrange(SHORT_SEEDS)
        seed = as_seed(self._next)
        self._next += 1
        return seed

    def pass_over(self, seed: int) -> None:
        """What was resumed on the chosen seed has used it up."""
        if self._next is not None and as_seed(self._next) == seed:
            self.take()


def begun(
    profile: Profile, kind: Kind, game: Game, seats: tuple[Seat, ...], daily: date | None = None
) -> SavedGame:
    if kind in (Kind.DAILY, Kind.CHALLENGE, Kind.CHOSEN_SEED):
        profile.facts.read_all()  # The clock must be past that of any other game on these dice.
        daily = daily or day_of(game.rules, game.seed, profile.today())
    began_on = profile.today() if daily else None
    origin = Origin(kind, daily, began=profile.games.next_clock(), began_on=began_on)
    return SavedGame(new_id(), game, seats, origin=origin)


def daily_game(profile: Profile, rules: RuleSet, day: date) -> SavedGame:
    """The current player's game of that day if one is under way, or else a new one."""
    own = [
        saved
        for saved in profile.games.under_way()
        if (saved.game.rules, saved.origin.daily) == (rules, day)
        and has_current_player(profile, saved)
    ]
    if own:  # The attempt that counts goes before any practice.
        return max(own, key=lambda saved: profile.games.counts(saved, saved.people[0]).daily)
    game = new_game(rules, daily_seed(rules, day))
    return begun(profile, Kind.DAILY, game, (profile.player,), day)


def has_current_player(profile: Profile, saved: SavedGame) -> bool:
    return profile.player in map(profile.players.seat, saved.seats)


def distinct(profile: Profile, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Puts a guest in the place of anyone who has been removed, or would sit here twice."""
    seated: list[Seat] = []
    present = [profile.players.seat(seat) for seat in seats]
    for number, seat in enumerate(present):
        is_out = seat.is_person and (seat in seated or profile.players.is_removed(seat.id))
        seated.append(guest(profile, number, [*seated, *present]) if is_out else seat)
    return tuple(seated)


def in_order_of_play(seats: Sequence[Seat], same_dice: bool) -> tuple[Seat, ...]:
    """With the same dice rivals go last, so that nobody sees the round's dice early."""
    if not same_dice:
        return tuple(seats)
    return tuple(sorted(seats, key=lambda seat: seat.rival is not None))


def rotated(seats: tuple[Seat, ...], same_dice: bool) -> tuple[Seat, ...]:
    """The seats of the next game, which the second player starts."""
    return in_order_of_play((*seats[1:], seats[0]), same_dice)


def guest(profile: Profile, chair: int, seated: list[Seat]) -> Seat:
    """A player such as P2, who is named after the chair."""
    names = (f"P{number}" for number in count(max(chair + 1, 2)))
    name = next(name for name in names if not named(name, seated))
    return named(name, profile.players.here()) or new_player(name)


def kind_of(profile: Profile, saved: SavedGame) -> str:
    """Names a game under way, without waiting for the past games to be read."""
    is_practice = False
    if profile.facts.is_read and saved.people:
        is_practice = all(profile.games.counts(saved, seat).is_practice for seat in saved.people)
    return summaries.kind(saved.game.rules, saved.origin, is_practice)
