"""A whole game, or two, in letters and digits.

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

from game.rules import notation
from game.rules.dice import MAX_SEED
from game.rules.ruleset import RuleSet
from game.rules.state import MAX_SEATS, IllegalMoveError, Score
from game.store.names import MAX_NAME, printable
from game.store.sharing.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.sharing.invitation import (
    MODE_PLACES,
    MODES,
    CodeError,
    Garble,
    Invitation,
    Run,
    rules_at,
)

ALPHABET = digits + ascii_letters
MARK, VERSION = "H", "1"
LENGTH, CHECK = 2, 5
HEAD = len(MARK + VERSION) + LENGTH
LONGEST = 400
PLAIN = "".join(map(chr, range(32, 127)))
"""Any other letter of a name takes four times the room."""
END, OTHER = len(PLAIN), len(PLAIN) + 1
UNICODE = 0x110000


def write(invitation: Invitation) -> str:
    rules, seed, first_dice, runs = invitation
    choices = [(MODES.index(rules.id), MODE_PLACES), (first_dice, MAX_SEATS), (len(runs) - 1, 2)]
    for run in runs:
        choices += [(run.hinted, 2), *_name_choices(run.name), *_move_choices(rules, run.moves)]
    return sealed(in_symbols(packed(choices, seed), ALPHABET))


def sealed(number: str, version: str = VERSION) -> str:
    body = MARK + version + in_symbols(HEAD + len(number) + CHECK, ALPHABET, LENGTH) + number
    return body + _check(body)


def read(code: str) -> Invitation:
    """No score is taken on its word: the moves are played through the rules."""
    number = Unpacker(from_symbols(_unsealed(code), ALPHABET))
    rules, first_dice = rules_at(number.take(MODE_PLACES)), number.take(MAX_SEATS)
    runs = []
    for _ in range(1 + number.take(2)):
        hinted = bool(number.take(2))
        runs.append(Run(_take_name(number), _take_moves(rules, number), hinted))
    invitation = Invitation(rules, number.rest, first_dice, tuple(runs))
    with suppress(IllegalMoveError):
        if invitation.seed <= MAX_SEED and invitation.played(runs).is_over:
            return invitation
    raise CodeError(Garble.ILLEGAL)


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
        raise CodeError(Garble.CUT if is_cut else Garble.MISTYPED)
    if code[len(MARK)] != VERSION:
        raise CodeError(Garble.NEWER)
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
    """Every way to use the second and third throws of a turn."""
    letters = notation.LETTERS[: notation.ROLLS]
    twice = [
        letters[first] + letters[second]
        for first, second in product(range(notation.ROLLS), repeat=2)
        if not (rules.kept_dice_lock and first & ~second)
    ]
    return [*twice, *letters, ""] if rules.may_score_early else twice


class _EmptyCells:
    """By their letters. A `Pad` would do, but not for ten thousand games at once."""

    def __init__(self, rules: RuleSet) -> None:
        letters = notation.letters_by_move(rules)
        self._columns = [
            (column.open_part, [letters[Score(cell)] for cell in cells])
            for column, cells in rules.cells_of.items()
        ]

    def open(self) -> list[str]:
        return [letter for part, empty in self._columns for letter in empty[part]]

    def fill(self, letter: str) -> None:
        next(empty for _, empty in self._columns if letter in empty).remove(letter)


def _move_choices(rules: RuleSet, moves: str) -> Iterator[tuple[int, int]]:
    """Raises ValueError for moves that are no whole game."""
    ways, cells = _ways_to_throw(rules), _EmptyCells(rules)
    for turn, _ in zip(notation.turns(rules, moves), rules.cells, strict=True):
        offer = cells.open()
        yield from ((ways.index(turn[:-1]), len(ways)), (offer.index(turn[-1]), len(offer)))
        cells.fill(turn[-1])


def _take_moves(rules: RuleSet, number: Unpacker) -> str:
    ways, cells, moves = _ways_to_throw(rules), _EmptyCells(rules), ""
    for _ in rules.cells:
        offer = cells.open()
        moves += ways[number.take(len(ways))] + offer[number.take(len(offer))]
        cells.fill(moves[-1])
    return moves
