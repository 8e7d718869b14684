"""A game that has ended, in a row short enough that ten thousand fit in a browser.

Beside its moves it holds what the statistics need, so that they take no replay.
"""

from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from game.rules import notation
from game.rules.dice import FACES, MAX_SEED, NO_DICE, SLOTS, throw
from game.rules.offered import RULE_SETS
from game.rules.ruleset import RuleSet
from game.rules.seat import Level, Seat
from game.rules.state import MAX_SEATS, Game, Roll, Score, new_game
from game.store import saved_game
from game.store.files.fields import MAX_SCORE
from game.store.files.troubles import Cause, DamageError
from game.store.saved_game import MAX_MOVES, Save, SavedGame

MARKS = {"s": "same_dice", "p": "practice", "l": "late", "g": "given_up", "r": "is_reply"}
_TO_LETTERS = bytes.maketrans(bytes(range(64)), notation.LETTERS[:64].encode())
_TO_POINTS = bytes.maketrans(notation.LETTERS[:64].encode(), bytes(range(64)))
_LEVELS: dict[str | None, Level | None] = {None: None} | {level.value: level for level in Level}


class Verdict(NamedTuple):
    """What the coach made of a person's game."""

    given_away: float
    lessons: tuple[tuple[int, float], ...] = ()
    """The number and cost of each costly move that is still to be put right in the drill."""
    duke: int | None = None
    """What he scores on the same dice, for a daily game."""


class Part(NamedTuple):
    """What one seat did. Only a person's has more than the score."""

    seat: Seat
    score: int
    hinted: bool = False
    points: bytes = b""
    """What counts in each cell."""
    faces: tuple[int, ...] = (0,) * len(FACES)
    """How often each was thrown. A kept die is not counted again."""
    five_alike: int = 0
    """The turns that ended so."""
    verdict: Verdict | None = None


class PastGame(NamedTuple):
    id: str
    day: date
    clock: int
    rules: RuleSet
    seed: int
    first_dice: int
    daily: date | None
    parts: tuple[Part, ...]
    moves: str
    edits: int = 0
    """Of two copies of a game, the one that was renamed or reviewed more often is kept."""
    same_dice: bool = False
    practice: bool = False
    late: bool = False
    given_up: bool = False
    is_reply: bool = False

    @property
    def key(self) -> tuple[str, str]:
        """With the moves, since two devices can continue one game to different ends."""
        return self.id, self.moves

    @property
    def counts(self) -> bool:
        return not (self.practice or self.given_up)

    @property
    def people(self) -> list[int]:
        return [number for number, part in enumerate(self.parts) if part.seat.is_person]

    def entry_id(self, seat: int) -> str:
        """Of that seat's row in the top ten."""
        return f"{self.id}-{seat}-{self.parts[seat].score}"

    def dice_of(self, seat: int) -> int:
        return self.first_dice + (0 if self.same_dice else seat)

    def with_part(self, seat: int, part: Part) -> "PastGame":
        parts = (*self.parts[:seat], part, *self.parts[seat + 1 :])
        return self if parts == self.parts else self._replace(parts=parts, edits=self.edits + 1)

    def with_name(self, seat: int, name: str) -> "PastGame":
        part = self.parts[seat]
        return self.with_part(seat, part._replace(seat=part.seat._replace(name=name)))

    def reopened(self) -> SavedGame:
        """Raises DamageError if the moves are not those of a whole game."""
        start = new_game(self.rules, self.seed, len(self.parts), self.same_dice, self.first_dice)
        game = saved_game.replayed(start, notation.read(self.rules, self.moves))
        if not (game.is_over or self.given_up):
            raise DamageError(Cause.NOT_A_GAME)
        seats = tuple(part.seat for part in self.parts)
        hinted = frozenset(number for number, part in enumerate(self.parts) if part.hinted)
        saved_game.check_recordings(start, seats)
        marks = self.practice, self.late, self.given_up
        return SavedGame(
            self.id, game, seats, NO_DICE, hinted, self.daily, *marks, is_reply=self.is_reply
        )


def better_copy(one: PastGame, other: PastGame) -> PastGame:
    """The same whichever comes first."""
    if one == other:
        return one
    return max(one, other, key=lambda past: (past.edits, -past.clock, repr(dump(past))))


def of(save: Save) -> PastGame:
    saved, game = save.saved, save.saved.game
    thrown, five_alike = _dice_seen(game)
    parts = []
    for number, (seat, pad) in enumerate(zip(saved.seats, game.pads, strict=True)):
        part = Part(seat, pad.total, number in saved.hinted)
        if seat.is_person:
            part = part._replace(
                points=bytes(
                    0 if pad.is_void(cell) else pad.written.get(cell, 0)
                    for cell in game.rules.cells
                ),
                faces=tuple(map(thrown[number].count, FACES)),
                five_alike=sum(whose == number for whose, _ in five_alike),
            )
        parts.append(part)
    return PastGame(
        *(saved.id, save.day, save.clock, game.rules, game.seed, game.first_dice, saved.daily),
        parts=tuple(parts),
        moves=notation.spell(game.rules, game.moves),
        same_dice=game.same_dice,
        practice=saved.practice,
        late=saved.late,
        given_up=saved.given_up,
        is_reply=saved.is_reply,
    )


def _dice_seen(game: Game) -> tuple[list[list[int]], set[tuple[int, int]]]:
    """The faces that each seat threw, and the seat and round of each turn that ended on five alike.

    Without the pads, since replaying those would take most of the frame that ends a game.
    """
    thrown: list[list[int]] = [[] for _ in game.pads]
    five_alike, dice, turn, number = set(), [0 for _ in SLOTS], 0, 0
    for move in game.moves:
        rounds, seat = divmod(turn, len(game.pads))
        if isinstance(move, Roll):
            faces = throw(game.seed, game.dice_of(seat), rounds + 1, number := number + 1)
            dice = [dice[slot] if slot in move.keep else faces[slot] for slot in SLOTS]
            thrown[seat] += (faces[slot] for slot in SLOTS if slot not in move.keep)
        else:
            if isinstance(move, Score) and len(set(dice)) == 1:
                five_alike.add((seat, rounds + 1))
            turn, number = turn + (1 if isinstance(move, Score) else -1), 0
    return thrown, five_alike


def dump(past: PastGame) -> list[Any]:
    marks = "".join(mark for mark, field in MARKS.items() if getattr(past, field))
    daily, parts = past.daily and past.daily.isoformat(), list(map(_dump_part, past.parts))
    when = past.id, past.day.isoformat(), past.clock
    dice = past.rules.id, str(past.seed), past.first_dice
    return [*when, *dice, daily, marks, past.edits, parts, past.moves]


def _dump_part(part: Part) -> list[Any]:
    name, rival, recording = part.seat
    if not part.seat.is_person:
        return [name, part.score, int(part.hinted), rival and rival.value, recording]
    points = part.points.translate(_TO_LETTERS).decode()
    row = [name, part.score, int(part.hinted), points, [*part.faces, part.five_alike]]
    if part.verdict:
        row += [part.verdict.given_away, list(map(list, part.verdict.lessons))]
        row += [] if part.verdict.duke is None else [part.verdict.duke]
    return row


def parse(row: list[Any]) -> PastGame:
    with suppress(ValueError, KeyError, TypeError):
        game_id, day, clock, mode, seed, first_dice, daily, marks, edits, parts, moves = row
        rules = RULE_SETS[mode]
        past = PastGame(
            *(game_id, date.fromisoformat(day), clock, rules, int(seed), first_dice),
            None if daily is None else date.fromisoformat(daily),
            tuple(_parse_part(rules, part) for part in parts),
            moves,
            edits,
            *(mark in marks for mark in MARKS),
        )
        if (
            isinstance(game_id, str)
            and _are_within([clock, edits, abs(past.seed)], MAX_SEED)
            and _are_within([first_dice, len(parts) - 1], MAX_SEATS - 1)
            and _is_spelled(rules, moves)
        ):
            return past
    raise DamageError(Cause.NOT_A_GAME)


def _parse_part(rules: RuleSet, row: Any) -> Part:
    match row:
        case [str(name), score, 0 | 1 as hinted, *rest] if _are_within([score], MAX_SCORE):
            pass
        case _:
            raise ValueError
    match rest:
        case [rival, str(recording)] if (rival or recording) and _is_spelled(rules, recording):
            return Part(Seat(name, _LEVELS[rival], recording), score, bool(hinted))
        case [str(letters), [*faces, five_alike], *review] if (
            len(points := letters.encode().translate(_TO_POINTS)) == len(rules.cells)
            and len(faces) == len(FACES)
            and _are_within([*faces, five_alike], MAX_SCORE)
        ):
            verdict = _parse_verdict(*review) if review else None
            return Part(Seat(name), score, bool(hinted), points, tuple(faces), five_alike, verdict)
    raise ValueError


def _parse_verdict(given_away: float, lessons: list[Any], duke: int | None = None) -> Verdict:
    verdict = Verdict(given_away, tuple((number, cost) for number, cost in lessons), duke)
    costs = [given_away, *(cost for _, cost in lessons)]
    is_sane = all(abs(cost) <= MAX_SCORE for cost in costs)
    if not (is_sane and _are_within([duke or 0, *(number for number, _ in lessons)], MAX_MOVES)):
        raise ValueError
    return verdict


def _are_within(numbers: list[Any], most: int) -> bool:
    return all(type(number) is int and 0 <= number <= most for number in numbers)


def _is_spelled(rules: RuleSet, moves: object) -> bool:
    return (
        isinstance(moves, str)
        and len(moves) <= MAX_MOVES
        and set(moves) <= notation.moves_by_letter(rules).keys()
    )
