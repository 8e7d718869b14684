"""All the facts of a profile, indexed so that ten thousand games answer within a frame."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import Any, NamedTuple

from game.records.counts import FINISHED, GIVEN_UP, UNDER_WAY, Attempt, Counts, counts_for
from game.records.daily_dice import daily_seed
from game.records.dated import Dated, DatedGame, DatedRun
from game.records.facts import About, Fact, Note, Notes, UnknownFact, Verdict, seat_key
from game.records.friends_run import RunDuel
from game.records.old_totals import OldTotals, without_repeats
from game.records.origin import Kind, Origin
from game.records.past_game import PastGame, SeatResult
from game.records.players import Players
from game.records.runs import Runs
from game.records.saved_game import SavedGame, first_id
from game.records.seat import Seat, id_from_name
from game.rules.offered import RULE_SETS, find_rules, key_of
from game.rules.ruleset import RuleSet
from game.rules.state import Game

Seed = tuple[str, int]
"""A mode's id and a seed together name a set of dice."""
Order = Callable[["PersonGame"], tuple[Any, ...]]


class PersonGame(NamedTuple):
    """One person's part in a past game, with all that has been learned about it since."""

    game: PastGame
    seat: int
    players: tuple[str, ...]
    """The main id of each seat's player."""
    counts: Counts
    verdict: Verdict | None = None
    trophies: tuple[str, ...] = ()
    """The trophies that the game was announced to have earned."""

    @property
    def result(self) -> SeatResult:
        return self.game.results[self.seat]

    @property
    def player(self) -> str:
        return self.players[self.seat]


class Records:
    def __init__(self) -> None:
        self.notes = Notes()
        self.players = Players(self.notes)
        self.runs = Runs(self.notes, self.players, lambda: self.changes)
        self.changes = 0
        """A count that goes up whenever anything here changes."""
        self.latest_clock = 0
        self._games: dict[str, PastGame] = {}
        self._verdicts: dict[tuple[str, int], Verdict] = {}
        self._run_duels: dict[str, RunDuel] = {}
        self._old_totals: set[OldTotals] = set()
        self._unknown: set[UnknownFact] = set()
        self._under_way: dict[str, DatedGame] = {}
        # All that follows is derived from the above.
        self.house_rule_sets: set[RuleSet] = set()
        self._in_order: list[PastGame] = []
        self._by_id: dict[str, list[str]] = defaultdict(list)
        self._by_seed: dict[Seed, list[str]] = defaultdict(list)
        self._replaced: set[str] = set()
        """The keys of real-dice games for which another sheet of the same game stands."""
        self._old_attempts: dict[Seed, list[tuple[str, str]]] = defaultdict(list)
        self._person_games: dict[str, list[PersonGame]] = {}
        self._by_player: dict[str, list[PersonGame]] = defaultdict(list)
        self._dailies: dict[str, list[PersonGame]] = defaultdict(list)
        self._by_score: dict[RuleSet, list[PersonGame]] = defaultdict(list)

    # Adding

    def add(self, fact: Fact) -> bool:
        """Whether the fact told anything new."""
        match fact:
            case PastGame():
                is_new = self._add_game(fact)
            case Dated():
                is_new = self._add_run(fact)
            case RunDuel():
                is_new = self._add_run_duel(fact)
            case Verdict():
                is_new = self._add_verdict(fact)
            case Note():
                is_new = self._add_note(fact)
            case OldTotals():
                is_new = self._add_old_totals(fact)
            case UnknownFact():
                is_new = fact not in self._unknown
                self._unknown.add(fact)
        if is_new:
            self.changes += 1
        return is_new

    def follow_games_under_way(self, games: Iterable[DatedGame]) -> None:
        """A game under way is an attempt too, and so can make a later one practice."""
        before = self._under_way
        self._under_way = {each.saved.id: each for each in games}
        for game_id in before.keys() ^ self._under_way.keys():
            saved, _, clock = before.get(game_id) or self._under_way[game_id]
            for seat in saved.seats:
                self.players.meet(seat, clock)
            self._derive(_seed(saved.game))
            self.changes += 1

    def follow_runs_under_way(self, runs: list[DatedRun]) -> None:
        if runs != self.runs.under_way:
            self.runs.under_way = runs
            for saved, _, clock in runs:
                self.players.meet(saved.player, clock)
            self.changes += 1

    def _add_game(self, game: PastGame) -> bool:
        key = game.key
        if old := self._games.get(key):
            if old == game or _preference(old) >= _preference(game):
                return False
            del self._in_order[bisect_left(self._in_order, _time(old), key=_time)]
        else:
            self._by_id[first_id(game.id)].append(key)
            self._by_seed[_seed(game.start)].append(key)
        self._games[key] = game
        self.latest_clock = max(self.latest_clock, game.clock)
        insort(self._in_order, game, key=_time)
        if game.start.has_real_dice:
            self._choose_the_sheet(game.id)
        if game.rules.has_house_columns and not game.given_up:
            self.house_rule_sets.add(game.rules)
        if game.people or game.origin.kind is not Kind.REPLY:
            for seat in game.seats:
                self.players.meet(seat, game.clock + game.revision)
        self._derive(_seed(game.start))
        return True

    def _choose_the_sheet(self, game_id: str) -> None:
        """Real dice were thrown once, however often their sheet was finished or corrected."""
        standing = self.sheet_of(game_id)
        for past in self.endings_of(game_id):
            if past is standing:
                self._replaced.discard(past.key)
            else:
                self._replaced.add(past.key)

    def _add_run(self, dated: DatedRun) -> bool:
        """A run under way is no fact yet. It comes through `follow_runs_under_way`."""
        if not (dated.saved.has_ended and self.runs.add_ending(dated)):
            return False
        self.latest_clock = max(self.latest_clock, dated.clock)
        self.players.meet(dated.saved.player, dated.clock)
        return True

    def _add_run_duel(self, duel: RunDuel) -> bool:
        """Of two copies, every device keeps the earlier."""
        old = self._run_duels.get(duel.key)
        if old and (old.clock, repr(old)) <= (duel.clock, repr(duel)):
            return False
        self._run_duels[duel.key] = duel
        self.latest_clock = max(self.latest_clock, duel.clock)
        self.players.meet(duel.player, duel.clock)
        self.players.learn_name(duel.theirs.sender, duel.clock)
        return True

    def _add_verdict(self, verdict: Verdict) -> bool:
        key = verdict.game, verdict.seat
        old = self._verdicts.get(key)
        merged = old.merged(verdict) if old else verdict
        self._verdicts[key] = merged
        self._derive_game(verdict.game)
        return merged != old

    def _add_note(self, note: Note) -> bool:
        if not self.notes.add(note):
            return False
        if note.about == About.SAME_AS:
            self.players.follow_joins()
            for seed in self._by_seed:
                self._derive(seed)
        elif note.about in (About.OWNER, About.TROPHIES):
            game_key, _, _ = note.subject.rpartition("/")
            self._derive_game(game_key)
        return True

    def _add_old_totals(self, totals: OldTotals) -> bool:
        if totals in self._old_totals:
            return False
        self._old_totals.add(totals)
        self.players.meet(Seat(totals.name), totals.revision)
        for day, game_id, _ in totals.attempts:
            seed = totals.mode, daily_seed(RULE_SETS[totals.mode], day)
            self._old_attempts[seed].append((game_id, totals.name))
            self._derive(seed)
        return True

    def _derive_game(self, key: str) -> None:
        if game := self._games.get(key):
            self._derive(_seed(game.start))

    def _derive(self, seed: Seed) -> None:
        """Works out again who played each game on these dice, and what it counts for."""
        if seed not in self._by_seed:
            return
        attempts = self._attempts(seed)
        for key, attempt in zip(self._by_seed[seed], attempts, strict=False):
            old = self._person_games.get(key, [])
            new = [
                self._person_game(key, seat, attempt, attempts) for seat in self._games[key].people
            ]
            if new != old:
                self._person_games[key] = new
                self._reindex(old, new)

    def _person_game(
        self, key: str, seat: int, attempt: Attempt, on_these_dice: list[Attempt]
    ) -> PersonGame:
        is_replaced = key in self._replaced
        return PersonGame(
            game=self._games[key],
            seat=seat,
            players=tuple(each.id for each in attempt.seats),
            counts=Counts() if is_replaced else counts_for(attempt, seat, on_these_dice),
            verdict=self._verdicts.get((key, seat)),
            trophies=tuple(self.notes.value(About.TROPHIES, f"{key}/{seat}") or ()),
        )

    def _reindex(self, old: list[PersonGame], new: list[PersonGame]) -> None:
        for each in old:
            for index, order in self._indexes(each):
                del index[bisect_left(index, order(each), key=order)]
        for each in new:
            for index, order in self._indexes(each):
                insort(index, each, key=order)

    def _indexes(self, each: PersonGame) -> Iterator[tuple[list[PersonGame], Order]]:
        if each.game.start.has_real_dice and not each.counts.statistics:
            return
        yield self._by_player[each.player], _by_time
        if each.counts.daily:
            yield self._dailies[each.player], _by_time
        if each.counts.top_ten:
            yield self._by_score[each.game.rules], _by_rank

    def _attempts(self, seed: Seed) -> list[Attempt]:
        """Every game on these dice. The past games come first, in the order of `_by_seed`."""
        attempts = [self._past_attempt(self._games[key]) for key in self._by_seed.get(seed, ())]
        for saved, day, clock in self._under_way.values():
            if _seed(saved.game) == seed:
                attempts.append(self._attempt_under_way(saved, day, clock))
        for game_id, name in self._old_attempts.get(seed, ()):
            if all(each.id != game_id for each in attempts):
                attempts.append(self._old_attempt(game_id, name))
        return attempts

    def _past_attempt(self, past: PastGame) -> Attempt:
        return Attempt(
            id=first_id(past.id),
            origin=past.origin,
            seats=tuple(self._by_main_id(seat) for seat in self._owners(past)),
            rows=_rows(past.start),
            state=GIVEN_UP if past.given_up else FINISHED,
            day=past.day,
            clock=past.clock,
            moves=past.moves,
        )

    def _attempt_under_way(self, saved: SavedGame, day: date, clock: int) -> Attempt:
        return Attempt(
            id=first_id(saved.id),
            origin=saved.origin,
            seats=tuple(self._by_main_id(seat) for seat in saved.seats),
            rows=_rows(saved.game),
            state=UNDER_WAY,
            day=day,
            clock=clock,
        )

    def _old_attempt(self, game_id: str, name: str) -> Attempt:
        """A daily game in the totals of 1.0.0, which comes before any other on its dice."""
        return Attempt(
            id=game_id,
            origin=Origin(began=-1),
            seats=(self._by_main_id(Seat(name)),),
            rows=(0,),
            state=FINISHED,
            day=date.min,
            clock=0,
        )

    def _by_main_id(self, seat: Seat) -> Seat:
        main = self.players.main_id(seat.id)
        return seat if main == seat.id else seat._replace(player=main)

    def _owners(self, past: PastGame) -> Iterator[Seat]:
        owners = self.notes.about(About.OWNER)
        for number, seat in enumerate(past.seats):
            note = owners.get(seat_key(past, number)) if owners else None
            yield seat._replace(player=note.value) if note else seat

    # Asking

    def facts(self) -> list[Fact]:
        notes = sorted(self.notes.all(), key=lambda note: (note.about, note.subject, note.clock))
        verdicts = (self._verdicts[key] for key in sorted(self._verdicts))
        totals = sorted(self._old_totals, key=repr)
        return [
            *notes,
            *totals,
            *sorted(self._unknown),
            *self._in_order,
            *verdicts,
            *self.runs.wins_sailed_past(),
            *self.runs.all(),
            *self.run_duels(),
        ]

    def run_duels(self) -> list[RunDuel]:
        """The oldest comes first."""
        in_order = sorted(self._run_duels, key=lambda key: (self._run_duels[key].clock, key))
        return [self._run_duels[key] for key in in_order]

    def games(self) -> list[PastGame]:
        """The past games, oldest first, but not those of removed players alone."""
        games = list(self._in_order)
        if self._replaced:
            games = [past for past in games if not self._is_replaced(past)]
        if any(note.value for note in self.notes.about(About.REMOVED).values()):
            games = [past for past in games if not self.is_removed(self._owners(past))]
        return games

    def _is_replaced(self, past: PastGame) -> bool:
        return past.start.has_real_dice and past.key in self._replaced

    def is_removed(self, seats: Iterable[Seat]) -> bool:
        people = [self.players.is_removed(seat.id) for seat in seats if seat.is_person]
        return bool(people) and all(people)

    def game(self, key: str) -> PastGame | None:
        return self._games.get(key)

    def endings_of(self, game_id: str) -> list[PastGame]:
        """Each way in which this game has ended. There is seldom more than one."""
        return [self._games[key] for key in self._by_id.get(first_id(game_id), ())]

    def sheet_of(self, game_id: str) -> PastGame | None:
        """The ending that stands for a game with real dice."""
        return max(self.endings_of(game_id), key=_standing, default=None)

    def games_on(self, rules: RuleSet, seed: int) -> list[PastGame]:
        found = [self._games[key] for key in self._by_seed.get((rules.id, seed), ())]
        return sorted((past for past in found if past.rules is rules), key=_time)

    def seats(self, past: PastGame) -> tuple[Seat, ...]:
        """The seats of a past game as they are known now."""
        return tuple(map(self.players.seat, self._owners(past)))

    def person_games(self, past: PastGame) -> list[PersonGame]:
        return self._person_games.get(past.key, [])

    def played_by(self, player: str) -> list[PersonGame]:
        """The player's games, oldest first."""
        return list(self._by_player[self.players.main_id(player)])

    def finished_games(self, player: str) -> int:
        return len([each for each in self.played_by(player) if not each.game.given_up])

    def dailies_of(self, player: str) -> list[PersonGame]:
        """The player's attempts at the daily game that have ended, oldest first."""
        return list(self._dailies[self.players.main_id(player)])

    def by_score(self, rules: RuleSet) -> list[PersonGame]:
        """The games that count for the top ten, the best first."""
        return self._by_score[rules]

    def ranked_rule_sets(self) -> list[RuleSet]:
        """The modes, and after them each set of house columns that has a score."""
        others = {rules for rules, games in self._by_score.items() if games}
        for note in self.notes.about(About.LISTED).values():
            rules_key, *_ = note.value
            if rules := find_rules(rules_key):
                others.add(rules)
        others -= set(RULE_SETS.values())
        return [*RULE_SETS.values(), *sorted(others, key=key_of)]

    def have_seen_the_same_dice(self, one: str, other: str) -> bool:
        """Whether joining these players would make a game of theirs practice."""
        seeds = {_seed(each.game.start) for each in self._by_player[one]}
        seeds |= {_seed(each.saved.game) for each in self._under_way.values()}
        return any(self.rows_thrown(one, seed) & self.rows_thrown(other, seed) for seed in seeds)

    def rows_thrown(self, player: str, seed: Seed) -> set[int]:
        """The rows of a seed's dice that this player has thrown."""
        return {
            row
            for attempt in self._attempts(seed)
            for seat, row in zip(attempt.seats, attempt.rows, strict=True)
            if seat.id == player and seat.is_person and attempt.origin.kind is not Kind.REPLY
        }

    def old_totals(self, player: str, rules: RuleSet) -> list[OldTotals]:
        main = self.players.main_id
        return [
            each
            for each in without_repeats(self._old_totals)
            if RULE_SETS[each.mode] is rules and main(id_from_name(each.name)) == main(player)
        ]

    def ids_in_old_totals(self) -> set[str]:
        return {each.id.rsplit("-", 2)[0] for totals in self._old_totals for each in totals.recent}

    def counts(self, saved: SavedGame, seat: int, today: date, clock: int) -> Counts:
        """What a game would count for if it ended now. It need not have begun."""
        attempt = self._attempt_under_way(saved, today, clock)
        return counts_for(attempt, seat, self._others(saved))

    def _others(self, saved: SavedGame) -> list[Attempt]:
        """Its own save is no other game, but a way of it that has ended is."""
        own = first_id(saved.id), UNDER_WAY
        return [each for each in self._attempts(_seed(saved.game)) if (each.id, each.state) != own]


def _seed(game: Game) -> Seed:
    return game.rules.id, game.seed


def _rows(game: Game) -> tuple[int, ...]:
    return tuple(map(game.dice_row_of, range(len(game.pads))))


def _preference(game: PastGame) -> tuple[bool, int, int, str]:
    """Every device keeps the same one of two copies of a game."""
    return game.origin.ruling is not None, game.revision, -game.clock, repr(game)


def _standing(sheet: PastGame) -> tuple[bool, int, int, str]:
    """The most corrected of the finished sheets stands, and of those the first to be finished."""
    return not sheet.given_up, sheet.revision, -sheet.clock, sheet.moves


def _time(game: PastGame) -> tuple[int, str, str]:
    return game.clock, game.id, game.moves


def _by_time(each: PersonGame) -> tuple[Any, ...]:
    return each.game.clock, each.game.id, each.game.moves, each.seat


def _by_rank(each: PersonGame) -> tuple[Any, ...]:
    return -each.result.score, each.game.clock, each.game.id, each.game.moves, each.seat
