"""What follows from a player's past games. None of it is saved."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date, timedelta
from itertools import count, zip_longest
from typing import NamedTuple

from game.rules.dice import FACES
from game.rules.ruleset import RuleSet
from game.rules.seat import Seat
from game.store.archive import Played
from game.store.carried import Attempt, Carried, Result
from game.store.files.fields import MAX_COUNT
from game.store.names import player_key
from game.store.past_game import PastGame
from game.store.saved_game import SavedGame

RECENT, GAMES_A_FRAME = 30, 400


class Statistics(NamedTuple):
    games: int = 0
    total: int = 0
    best: int = 0
    faces: tuple[int, ...] = (0,) * len(FACES)
    recent: tuple[Result, ...] = ()
    """Oldest first."""
    kept: int = 0
    """The games that are kept whole. Only these count in the rest."""
    bonuses: int = 0
    five_alike: int = 0
    boxes: tuple[int, ...] = ()
    """The points in each, from the top of the pad."""

    @property
    def average(self) -> float:
        return self.total / max(self.games, 1)

    def plus(self, later: "Statistics") -> "Statistics":
        return Statistics(
            self.games + later.games,
            self.total + later.total,
            max(self.best, later.best),
            tuple(map(sum, zip(self.faces, later.faces, strict=True))),
            (self.recent + later.recent)[-RECENT:],
            self.kept + later.kept,
            self.bonuses + later.bonuses,
            self.five_alike + later.five_alike,
            tuple(map(sum, zip_longest(self.boxes, later.boxes, fillvalue=0))),
        )


def tally(rules: RuleSet, played: list[Played], carried: list[Carried]) -> Iterator[Statistics]:
    """The statistics so far, a frame's worth of games at a time. The last are the whole."""
    so_far = Statistics()
    for each in carried:
        so_far = so_far.plus(Statistics(each.games, each.total, each.best, each.faces, each.recent))
    for start in range(0, max(len(played), 1), GAMES_A_FRAME):
        batch = played[start : start + GAMES_A_FRAME]
        so_far = so_far.plus(
            _of(rules, [e for e in batch if e.game.rules is rules and e.game.counts])
        )
        yield so_far


def _of(rules: RuleSet, played: list[Played]) -> Statistics:
    parts = [each.part for each in played]
    scores = [part.score for part in parts]
    # The columns of every pad, end to end, so that a slice is one box of them all.
    columns, step = b"".join(part.points for part in parts), len(rules.boxes)
    upper = (sum(columns[top : top + len(rules.upper)]) for top in range(0, len(columns), step))
    return Statistics(
        games=len(parts),
        total=sum(scores),
        best=max(scores, default=0),
        faces=tuple(sum(part.faces[face - 1] for part in parts) for face in FACES),
        recent=tuple(
            Result(past.entry_id(seat), part.score, part.verdict and part.verdict.given_away)
            for (past, seat), part in zip(played[-RECENT:], parts[-RECENT:], strict=True)
        ),
        kept=len(parts),
        bonuses=sum(total >= rules.bonus_at for total in upper),
        five_alike=sum(part.five_alike for part in parts),
        boxes=tuple(sum(columns[place::step]) for place in range(step)),
    )


def average_before(game: PastGame, played: list[Played], carried: list[Carried]) -> float | None:
    scores = [
        past.parts[seat].score
        for past, seat in played
        if past.rules is game.rules and past.counts and past.clock < game.clock
    ]
    games = len(scores) + sum(each.games for each in carried)
    return (sum(scores) + sum(each.total for each in carried)) / games if games else None


def attempts(
    rules: RuleSet, played: list[Played], under_way: list[SavedGame], carried: list[Carried]
) -> dict[date, Attempt]:
    found = {when: attempt for each in carried for when, attempt in each.attempts}
    for past, seat in played:
        if past.daily and past.rules is rules and not past.practice:
            part, first = past.parts[seat], found.get(past.daily)
            if first is None or (first.id == past.id and first.score is None):
                score = None if past.given_up else part.score
                found[past.daily] = Attempt(past.id, score, part.hinted, past.late)
    for saved in under_way:
        if saved.daily and saved.game.rules is rules and not saved.practice:
            found.setdefault(saved.daily, Attempt(saved.id, None, bool(saved.hinted), saved.late))
    return found


def streak(days: Collection[date], today: date) -> int:
    """Of these days, how many in a row lead up to now. Today breaks no run until it is over."""
    last = today - timedelta(today not in days)
    return next(back for back in count() if last - timedelta(back) not in days)


def days_in_time(found: Mapping[date, Attempt]) -> set[date]:
    return {when for when, each in found.items() if each.score is not None and not each.late}


class Rivalry(NamedTuple):
    """One player's results against another."""

    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def games(self) -> int:
        return sum(self)

    def after(self, lead: int) -> "Rivalry":
        return Rivalry(self.wins + (lead > 0), self.losses + (lead < 0), self.ties + (lead == 0))


def is_same_player(one: Seat, other: Seat) -> bool:
    """A friend is the same at this table or far away."""
    if one.rival or other.rival:
        return one.rival is other.rival
    return player_key(one.name) == player_key(other.name)


def rivalry(played: list[Played], opponent: Seat, until: int = MAX_COUNT) -> Rivalry:
    """In all modes, up to and with the game of this clock."""
    found = Rivalry()
    for past, seat in (each for each in played if len(each.game.parts) > 1):
        if past.clock <= until and (past.counts or past.is_reply):
            for number, part in enumerate(past.parts):
                if number != seat and is_same_player(part.seat, opponent):
                    found = found.after(past.parts[seat].score - part.score)
    return found
