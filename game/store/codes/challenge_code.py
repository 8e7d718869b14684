"""This module holds a whole game, or two, in letters and digits.

A code is its mark, version and length, then one large number, then a checksum. Each move is one
choice among those that the rules left open, which is what keeps the number short.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from string import ascii_letters, digits

from game.records.names import MAX_NAME, printable
from game.rules import notation
from game.rules.dice import MAX_SEED
from game.rules.pad import Pad
from game.rules.ruleset import Column, RuleSet
from game.rules.state import IllegalMoveError, Roll, Score
from game.store.codes.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.codes.invitation import (
    CodeError,
    CodeFault,
    Invitation,
    Run,
    dice_choices,
    fits_first_version,
    take_dice,
)

ALPHABET = digits + ascii_letters
MARK, FIRST_VERSION, VERSION = "H", "1", "2"
SENDERS = 2**32
LENGTH, CHECK = 2, 5
HEAD = len(MARK + VERSION) + LENGTH
LONGEST = 600
PLAIN = "".join(map(chr, range(32, 127)))
"""Any other letter of a name takes four times the room."""
END, OTHER = len(PLAIN), len(PLAIN) + 1
UNICODE = 0x110000


def write(invitation: Invitation) -> str:
    """A code with nothing more to say is of the first version, which every release reads."""
    rules, seed, _, runs, _ = invitation
    is_first = fits_first_version(invitation) and not any(e.sender or e.is_practice for e in runs)
    choices = [*dice_choices(invitation, is_first), (len(runs) - 1, 2)]
    for run in runs:
        if not is_first:
            choices += [(run.is_practice, 2), (int(run.sender or "0", 16), SENDERS)]
        choices += [(run.hinted, 2), *_name_choices(run.name), *_move_choices(rules, run.moves)]
    number = in_symbols(packed(choices, seed), ALPHABET)
    return sealed(number, FIRST_VERSION if is_first else VERSION)


def sealed(number: str, version: str = VERSION) -> str:
    body = MARK + version + in_symbols(HEAD + len(number) + CHECK, ALPHABET, LENGTH) + number
    return body + _check(body)


def read(code: str) -> Invitation:
    """No score is taken on its word: the moves are played through the rules."""
    number = Unpacker(from_symbols(_unsealed(code), ALPHABET))
    is_first = code[len(MARK)] == FIRST_VERSION
    (rules, first_dice), runs = take_dice(number, is_first), []
    for _ in range(1 + number.take(2)):
        is_practice, sender = (0, 0) if is_first else (number.take(2), number.take(SENDERS))
        hinted, name, moves = number.take(2), _take_name(number), _take_moves(rules, number)
        runs.append(
            Run(name, moves, bool(hinted), f"{sender:08x}" * bool(sender), bool(is_practice))
        )
    invitation = Invitation(rules, number.rest, first_dice, tuple(runs))
    with suppress(IllegalMoveError):
        if invitation.seed <= MAX_SEED and invitation.played(runs).is_over:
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


def _unsealed(code: str) -> str:
    if not _is_sealed(code):
        length = from_symbols(code[HEAD - LENGTH : HEAD], ALPHABET)
        is_cut = len(code) < HEAD + CHECK or len(code) < length <= LONGEST
        raise CodeError(CodeFault.CUT if is_cut else CodeFault.MISTYPED)
    if code[len(MARK)] not in (FIRST_VERSION, VERSION):
        raise CodeError(CodeFault.NEWER)
    return code[HEAD:-CHECK]


def _check(body: str) -> str:
    return in_symbols(zlib.crc32(body.encode()), ALPHABET, CHECK)[-CHECK:]


def _name_choices(name: str) -> Iterator[tuple[int, int]]:
    letters = printable(name).strip()[:MAX_NAME]
    for letter in letters:
        if letter in PLAIN:
            yield PLAIN.index(letter), OTHER + 1
        else:
            yield from ((OTHER, OTHER + 1), (ord(letter), UNICODE))
    if len(letters) < MAX_NAME:
        yield END, OTHER + 1


def _take_name(number: Unpacker) -> str:
    name = ""
    while len(name) < MAX_NAME and (choice := number.take(OTHER + 1)) != END:
        name += chr(number.take(UNICODE)) if choice == OTHER else PLAIN[choice]
    return printable(name).strip()


@cache
def _ways_to_throw(rules: RuleSet) -> list[str]:
    """Returns every way to use the second and third throws of a turn."""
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
        yield from ((ways.index("".join(throws)), len(ways)), (offer.index(score.cell), len(offer)))
        pad = pad.write(score.cell, 0)


def _take_moves(rules: RuleSet, number: Unpacker) -> str:
    ways, pad, moves = _ways_to_throw(rules), Pad(rules), ""
    for _ in rules.cells:
        throws, cell = (
            ways[number.take(len(ways))],
            pad.open_cells[number.take(len(pad.open_cells))],
        )
        if throws and cell.column is Column.CALL:
            second = notation.read_token(rules, throws[0])
            assert isinstance(second, Roll)
            throws = notation.token(rules, second._replace(call=cell)) + throws[1:]
        moves, pad = moves + throws + notation.token(rules, Score(cell)), pad.write(cell, 0)
    return moves
