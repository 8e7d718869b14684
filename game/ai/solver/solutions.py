"""The files that `python -m tools.solve` writes, one for each game.

A solution is a list of blocks. Each is deflated by itself, so that a turn inflates only the few
that it needs. The file holds a header, then where each block starts and ends, then the blocks.
"""

import zlib
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from struct import Struct

from game.ai.solver import odds
from game.rules.offered import RULE_SETS, house_rules
from game.rules.ruleset import Column, RuleSet

FOLDER = Path(__file__).parent
fetch: Callable[[str], bytes | None] | None = None
"""A page that keeps the files apart from the game sets this. It gives None on failure."""
LAYOUT = 1
"""Raise this when the meaning of a block changes."""
BLOCKS_KEPT = 128

_HEADER = Struct("<Id")  # fingerprint, par
_WORD = Struct("<I")
_SPAN = Struct("<II")
_HEADER_END = _HEADER.size + _WORD.size


class SolutionFault(Enum):
    MISSING = auto()
    UNREADABLE = auto()
    UNREACHABLE = auto()
    DAMAGED = auto()
    OUTDATED = auto()


class SolutionError(Exception):
    def __init__(self, rules: RuleSet, fault: SolutionFault) -> None:
        self.file = path(rules).name
        self.fault = fault
        super().__init__(self.file, fault)


class Solution:
    def __init__(self, rules: RuleSet, data: bytes) -> None:
        made_for, _ = _read_header(rules, data)
        self._body = _unseal(rules, memoryview(data)[_HEADER_END:])
        if made_for != fingerprint(rules):
            raise SolutionError(rules, SolutionFault.OUTDATED)
        self.block = lru_cache(BLOCKS_KEPT)(self._inflate)

    def _inflate(self, number: int) -> bytes:
        start, end = _SPAN.unpack_from(self._body, number * _WORD.size)
        return zlib.decompress(self._body[start:end]) if start < end else b""


def solved_as(rules: RuleSet) -> RuleSet:
    """All house columns share the solution of a pad with every column, some of them full."""
    if rules.has_house_columns:
        return house_rules(RULE_SETS[rules.id], tuple(Column))
    return rules


def solved_rule_sets() -> list[RuleSet]:
    """The rules of each file."""
    usual = list(RULE_SETS.values())
    return usual + [house_rules(each, tuple(Column)) for each in usual if each.may_choose_columns]


def path(rules: RuleSet) -> Path:
    name = f"{rules.id}-house" if rules.has_house_columns else rules.id
    return FOLDER / f"{name}.bin"


@cache
def load(rules: RuleSet) -> Solution:
    if solved_as(rules) is not rules:
        return load(solved_as(rules))
    return Solution(rules, _read(rules))


@cache
def par(rules: RuleSet) -> float:
    """What the coach scores on average with a game's own columns, from the header."""
    _, score = _read_header(rules, _read(rules, _HEADER_END))
    return score


def pack(rules: RuleSet, par: float, blocks: Sequence[bytes]) -> bytes:
    """The contents of a solution's file. An empty block takes no room."""
    deflated = [zlib.compress(block, 9) if block else b"" for block in blocks]
    bounds = accumulate(map(len, deflated), initial=(len(blocks) + 1) * _WORD.size)
    body = b"".join([*map(_WORD.pack, bounds), *deflated])
    return _seal(_HEADER.pack(fingerprint(rules), par)) + _seal(body)


def fingerprint(rules: RuleSet) -> int:
    """A number that changes with any rule that a solution depends on."""
    facts = (
        LAYOUT,
        [(box.id, box.face, bytes(odds.points(box)).hex()) for box in rules.boxes],
        [column.value for column in rules.columns],
        (rules.bonus_at, rules.bonus, rules.rising_pair),
        (rules.kept_dice_lock, rules.may_score_early),
        *(rules.joker or ()),
    )
    return zlib.crc32(repr(facts).encode())


def _read(rules: RuleSet, size: int = -1) -> bytes:
    if fetch and not path(rules).exists():
        data = fetch(path(rules).name)
        if data is None:
            raise SolutionError(rules, SolutionFault.UNREACHABLE)
        path(rules).write_bytes(data)
    try:
        with path(rules).open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise SolutionError(rules, SolutionFault.MISSING) from None
    except OSError as error:
        raise SolutionError(rules, SolutionFault.UNREADABLE) from error


def _read_header(rules: RuleSet, data: bytes) -> tuple[int, float]:
    if len(data) < _HEADER_END:
        raise SolutionError(rules, SolutionFault.DAMAGED)
    made_for, score = _HEADER.unpack(_unseal(rules, memoryview(data)[:_HEADER_END]))
    return made_for, score


def _seal(block: bytes) -> bytes:
    return _WORD.pack(zlib.crc32(block)) + block


def _unseal(rules: RuleSet, sealed: memoryview) -> memoryview:
    checksum, block = sealed[: _WORD.size], sealed[_WORD.size :]
    if not block or checksum != _WORD.pack(zlib.crc32(block)):
        raise SolutionError(rules, SolutionFault.DAMAGED)
    return block
