"""The decoded contents of a code, of either kind."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game.records.facts import About, seat_key
from game.records.friends_run import FriendsRun
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.players import Join
from game.records.records import Records
from game.records.saved_run import Setup
from game.records.seat import FROM_A_NAME
from game.rules import HI_ROLLER, notation
from game.rules.offered import RULE_SETS, with_columns
from game.rules.ruleset import Column, RuleSet
from game.rules.state import MAX_SEATS, Game, new_game, replay
from game.store.codes.digits import Unpacker

MODE_IDS = "hi-roller", "yams", "classic", "yatzy"
"""A code has the place in this list, so a new mode goes at its end."""
FIRST_MODES, FIRST_MODE_PLACES, FIRST_ROWS = 3, 8, 4
"""The first version of each kind of code has this many modes, places for them, and rows of dice."""
MODE_PLACES, COLUMN_SETS, RULE_VERSIONS, ROWS = 64, 128, 8, 8


class SentGame(NamedTuple):
    """One person's game, as a code carries it."""

    name: str
    moves: str
    """The moves are in `notation`, without Undo."""
    hinted: bool = False
    sender: str = ""
    """The id under which the game was played. A code of the first version has none."""
    is_practice: bool = False
    joins: tuple[Join, ...] = ()
    """The joins that tell which other ids are the sender's too, and which no longer are."""


class SentRun(NamedTuple):
    """One person's run of the Tour, as a code carries it."""

    run: FriendsRun
    joins: tuple[Join, ...] = ()

    @property
    def name(self) -> str:
        return self.run.sender.name

    @property
    def sender(self) -> str:
        """An id that was made from a name is never sent."""
        sender = self.run.sender.id
        return sender if re.fullmatch("[0-9a-f]{8}", sender) else ""


class Invitation(NamedTuple):
    rules: RuleSet
    seed: int
    first_dice_row: int
    games: tuple[SentGame, ...] = ()
    """A table code has none, a challenge the sender's, and a reply the challenger's too."""
    tour: Setup | None = None
    runs: tuple[SentRun, ...] = ()
    """A code for the Tour has only these two. Its runs are in the order of a game's `games`."""

    def played(self, games: Sequence[SentGame]) -> Game:
        """The game in which these take turns. Raises IllegalMoveError."""
        rounds = zip(*(notation.turns(self.rules, game.moves) for game in games), strict=True)
        start = new_game(
            self.rules, self.seed, len(games), same_dice=True, first_dice_row=self.first_dice_row
        )
        return replay(start, notation.read(self.rules, "".join(chain.from_iterable(rounds))))


def to_the_tour(setup: Setup, runs: tuple[SentRun, ...] = ()) -> Invitation:
    return Invitation(HI_ROLLER, setup.seed, 0, tour=setup, runs=runs)


class CodeFault(Enum):
    """What is wrong with a code."""

    EMPTY = auto()
    NOT_A_CODE = auto()
    CUT = auto()
    TOO_LONG = auto()
    SEVERAL = auto()
    MISTYPED = auto()
    NEWER = auto()
    ILLEGAL = auto()


class CodeError(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault)
        self.fault = fault


def take_first_version_dice(number: Unpacker) -> tuple[RuleSet, int]:
    place = number.take(FIRST_MODE_PLACES)
    if place >= FIRST_MODES:
        raise CodeError(CodeFault.NEWER)
    return RULE_SETS[MODE_IDS[place]], number.take(FIRST_ROWS)


def dice_choices(invitation: Invitation, mode_places: int) -> list[tuple[int, int]]:
    """The choices with which every code starts: the rules, and the row of dice."""
    rules, row = invitation.rules, invitation.first_dice_row
    is_usual = rules is RULE_SETS[rules.id] and rules.version == 1
    choices = [(MODE_IDS.index(rules.id), mode_places), (row, ROWS), (is_usual, 2)]
    if not is_usual:
        columns = sum(1 << place for place, each in enumerate(Column) if each in rules.columns)
        choices += [(columns, COLUMN_SETS), (rules.version - 1, RULE_VERSIONS)]
    return choices


def take_dice(number: Unpacker, mode_place: int) -> tuple[RuleSet, int]:
    """Reads what `dice_choices` wrote after the mode's place."""
    if mode_place >= len(MODE_IDS):
        raise CodeError(CodeFault.NEWER)
    rules = RULE_SETS[MODE_IDS[mode_place]]
    row, columns, version = number.take(ROWS), rules.columns, 1
    is_usual = number.take(2)
    if not is_usual:
        mask = number.take(COLUMN_SETS)
        version = number.take(RULE_VERSIONS) + 1
        known = tuple(each for place, each in enumerate(Column) if mask >> place & 1)
        columns = known if mask < 1 << len(Column) else ()
    chosen = with_columns(rules, columns)
    if not chosen or version != rules.version or row >= MAX_SEATS:
        raise CodeError(CodeFault.NEWER)
    return chosen, row


def moves_of(past: PastGame, seat: int) -> str:
    return "".join(notation.turns(past.rules, past.moves)[seat :: len(past.results)])


def owner_id(records: Records, past: PastGame, seat: int) -> str:
    """The id that keeps this game if its player's joins are undone."""
    return records.notes.value(About.OWNER, seat_key(past, seat)) or past.seats[seat].id


def sent_game_of(records: Records, past: PastGame, seat: int) -> SentGame:
    """A friend's game has the ids that came in their codes, so that all their devices know it."""
    result = past.results[seat]
    moves = moves_of(past, seat)
    if result.seat.recording:
        sender = "" if result.seat.id.startswith(FROM_A_NAME) else result.seat.id
        return SentGame(
            name=result.seat.name,
            moves=moves,
            hinted=result.hinted,
            sender=sender,
            is_practice=past.origin.against_practice,
            joins=records.players.joins_received(sender),
        )
    player = records.seats(past)[seat]
    [counts] = (each.counts for each in records.person_games(past) if each.seat == seat)
    return SentGame(
        name=player.name,
        moves=moves,
        hinted=result.hinted,
        sender=records.players.sender_id(owner_id(records, past, seat)) or "",
        is_practice=not counts.top_ten and past.origin.kind is not Kind.REPLY,
        joins=records.players.joins_to_send(player.id),
    )


def can_share(past: PastGame) -> bool:
    """Only an edited file has a seed below zero."""
    has_dice = past.start.seed >= 0 and not past.start.has_real_dice
    return past.rules.id in MODE_IDS and has_dice and not past.given_up


def challenge(records: Records, past: PastGame, seat: int) -> Invitation:
    sent = sent_game_of(records, past, seat)
    return Invitation(past.rules, past.start.seed, past.start.dice_row_of(seat), (sent,))


def reply(records: Records, past: PastGame, seat: int, challenger: int) -> Invitation:
    games = sent_game_of(records, past, seat), sent_game_of(records, past, challenger)
    return challenge(records, past, seat)._replace(games=games)
