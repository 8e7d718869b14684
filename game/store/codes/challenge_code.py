"""A whole game, or two, in letters and digits.

A code is its mark, version and length, then one large number, then a checksum. Each move is one
choice among those that the rules left open, which is what keeps the number short.
`H1` codes are only read.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from string import ascii_letters, digits

from game.records.names import MAX_NAME, printable
from game.records.players import Join
from game.rules import notation
from game.rules.dice import MAX_SEED
from game.rules.pad import Pad
from game.rules.ruleset import Column, RuleSet
from game.rules.state import IllegalMoveError, Roll, Score
from game.store.codes.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.codes.invitation import (
    MODE_PLACES,
    CodeError,
    CodeFault,
    Invitation,
    SentGame,
    dice_choices,
    take_dice,
    take_first_version_dice,
)

ALPHABET = digits + ascii_letters
MARK, FIRST_VERSION, VERSION, WITH_JOINS = "H", "1", "2", "3"
OF_A_RUN = "4"
"""The version that `run_code` reads and writes."""
SENDERS = 2**32
MOST_JOINS = 7
CLOCKS = 2**43
"""Milliseconds from 1970 to the year 2248."""
LENGTH, CHECK = 2, 5
HEAD = len(MARK + VERSION) + LENGTH
LONGEST = 600
PLAIN = "".join(map(chr, range(32, 127)))
"""Any other letter of a name takes four times the room."""
END, OTHER = len(PLAIN), len(PLAIN) + 1
UNICODE = 0x110000


def write(invitation: Invitation) -> str:
    """Only a code with joins takes the third version, which an older release cannot open."""
    has_joins = any(sent.joins for sent in invitation.games)
    choices = dice_choices(invitation, MODE_PLACES)
    choices.append((len(invitation.games) - 1, 2))
    for sent in invitation.games:
        choices += [(sent.is_practice, 2), id_choice(sent.sender)]
        if has_joins:
            choices += join_choices(sent.joins[:MOST_JOINS])
        choices.append((sent.hinted, 2))
        choices += name_choices(sent.name)
        choices += _move_choices(invitation.rules, sent.moves)
    number = in_symbols(packed(choices, invitation.seed), ALPHABET)
    return sealed(number, WITH_JOINS if has_joins else VERSION)


def sealed(number: str, version: str = VERSION) -> str:
    body = MARK + version + in_symbols(HEAD + len(number) + CHECK, ALPHABET, LENGTH) + number
    return body + _check(body)


def read(code: str) -> Invitation:
    """No score is taken on its word: the moves are played through the rules."""
    number = Unpacker(from_symbols(unsealed(code), ALPHABET))
    version = code[len(MARK)]
    if version == FIRST_VERSION:
        rules, first_dice_row = take_first_version_dice(number)
    else:
        rules, first_dice_row = take_dice(number, number.take(MODE_PLACES))
    count = 1 + number.take(2)
    games = tuple(_take_game(rules, number, version) for _ in range(count))
    invitation = Invitation(rules, number.rest, first_dice_row, games)
    with suppress(IllegalMoveError):
        if invitation.seed <= MAX_SEED and invitation.played(games).is_over:
            return invitation
    raise CodeError(CodeFault.ILLEGAL)


def find(symbols: str) -> Iterator[str]:
    """Yields each code among these letters and digits whose length and checksum are right."""
    for head in re.finditer(f"{MARK}(?=[0-9]([0-9A-Za-z]{{{LENGTH}}}))", symbols):
        code = symbols[head.start() :][: min(from_symbols(head[1], ALPHABET), LONGEST)]
        if code.isascii() and _is_sealed(code):
            yield code


def _is_sealed(code: str) -> bool:
    return len(code) > HEAD + CHECK and _check(code[:-CHECK]) == code[-CHECK:]


def unsealed(code: str) -> str:
    if not _is_sealed(code):
        length = from_symbols(code[HEAD - LENGTH : HEAD], ALPHABET)
        is_cut = len(code) < HEAD + CHECK or len(code) < length <= LONGEST
        raise CodeError(CodeFault.CUT if is_cut else CodeFault.MISTYPED)
    if code[len(MARK)] not in (FIRST_VERSION, VERSION, WITH_JOINS, OF_A_RUN):
        raise CodeError(CodeFault.NEWER)
    return code[HEAD:-CHECK]


def _check(body: str) -> str:
    return in_symbols(zlib.crc32(body.encode()), ALPHABET, CHECK)[-CHECK:]


def _take_game(rules: RuleSet, number: Unpacker, version: str) -> SentGame:
    is_practice, sender = False, ""
    if version != FIRST_VERSION:
        is_practice = bool(number.take(2))
        sender = take_id(number)
    joins = take_joins(number) if version == WITH_JOINS else ()
    hinted = bool(number.take(2))
    name = take_name(number)
    moves = _take_moves(rules, number)
    return SentGame(
        name=name, moves=moves, hinted=hinted, sender=sender, is_practice=is_practice, joins=joins
    )


def id_choice(player: str) -> tuple[int, int]:
    return int(player or "0", 16), SENDERS


def take_id(number: Unpacker) -> str:
    choice = number.take(SENDERS)
    return f"{choice:08x}" if choice else ""


def join_choices(joins: tuple[Join, ...]) -> Iterator[tuple[int, int]]:
    yield len(joins), MOST_JOINS + 1
    for join in joins:
        yield id_choice(join.player)
        yield id_choice(join.into)
        yield min(join.clock, CLOCKS - 1), CLOCKS


def take_joins(number: Unpacker) -> tuple[Join, ...]:
    count = number.take(MOST_JOINS + 1)
    return tuple(Join(take_id(number), take_id(number), number.take(CLOCKS)) for _ in range(count))


def name_choices(name: str) -> Iterator[tuple[int, int]]:
    letters = printable(name).strip()[:MAX_NAME]
    for letter in letters:
        if letter in PLAIN:
            yield PLAIN.index(letter), OTHER + 1
        else:
            yield OTHER, OTHER + 1
            yield ord(letter), UNICODE
    if len(letters) < MAX_NAME:
        yield END, OTHER + 1


def take_name(number: Unpacker) -> str:
    name = ""
    while len(name) < MAX_NAME:
        choice = number.take(OTHER + 1)
        if choice == END:
            break
        name += chr(number.take(UNICODE)) if choice == OTHER else PLAIN[choice]
    return printable(name).strip()


@cache
def _ways_to_throw(rules: RuleSet) -> list[str]:
    """Every way to use the second and third throws of a turn."""
    letters = notation.LETTERS[: notation.ROLLS]
    twice = [
        letters[first] + letters[second]
        for first, second in product(range(notation.ROLLS), repeat=2)
        if not (rules.kept_dice_lock and first & ~second)
    ]
    return [*twice, *letters, ""] if rules.may_score_early else twice


def _move_choices(rules: RuleSet, moves: str) -> Iterator[tuple[int, int]]:
    """Raises ValueError for moves that are no whole game."""
    ways, pad = _ways_to_throw(rules), Pad(rules)
    for turn, _ in zip(notation.turns(rules, moves), rules.cells, strict=True):
        _, *rolls, score = notation.read(rules, turn)
        assert isinstance(score, Score)
        # A call goes without saying, since the score names its cell.
        throws = [
            notation.token(rules, Roll(each.keep)) for each in rolls if isinstance(each, Roll)
        ]
        offer = pad.open_cells
        yield ways.index("".join(throws)), len(ways)
        yield offer.index(score.cell), len(offer)
        pad = pad.write(score.cell, 0)


def _take_moves(rules: RuleSet, number: Unpacker) -> str:
    ways, pad, moves = _ways_to_throw(rules), Pad(rules), ""
    for _ in rules.cells:
        throws = ways[number.take(len(ways))]
        cell = pad.open_cells[number.take(len(pad.open_cells))]
        if throws and cell.column is Column.CALL:
            second = notation.read_token(rules, throws[0])
            assert isinstance(second, Roll)
            throws = notation.token(rules, second._replace(call=cell)) + throws[1:]
        moves += throws + notation.token(rules, Score(cell))
        pad = pad.write(cell, 0)
    return moves
