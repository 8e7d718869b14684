"""Reads a palette, however a paint program or a text editor has spelled it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from game.store.files.encoding import as_text
from game.ui.art.palette import COLOURS

_HEADING = r"GIMP Palette|Name:.*|Columns:.*|#(\s.*|#.*|\w[\w ]*:.*)?|JASC-PAL"
_DECIMAL = r"(?:rgba?\()?(\d{1,3})[\s,]+(\d{1,3})[\s,]+(\d{1,3})(?:[\s,)].*)?"
_HEX = r"(#|0x)?([0-9a-f]{1,6}|[0-9a-f]{8})"


class LineError(ValueError):
    def __init__(self, line: int, is_ambiguous: bool = False) -> None:
        super().__init__(line)
        self.line, self.is_ambiguous = line, is_ambiguous


def parse(data: bytes) -> list[int]:
    """At most sixteen colours."""
    lines = as_text(data).splitlines()
    if lines[:1] == ["JASC-PAL"]:
        lines[1:3] = "", ""  # Its version, and the number of its colours
    found = (
        (number, digits) for number, line in enumerate(lines, 1) for digits in _in_hex(number, line)
    )
    colours = list(islice(found, len(COLOURS)))
    with_alpha = [(number, digits) for number, digits in colours if len(digits) == 8]
    # Programs put the opacity first or last. It is the end that is opaque more often.
    first = sum(digits.startswith("ff") for _, digits in with_alpha)
    last = sum(digits.endswith("ff") for _, digits in with_alpha)
    if all(digits.startswith("00") for _, digits in with_alpha) and last < len(with_alpha):
        first = len(with_alpha)
    for number, digits in with_alpha:
        if first == last and digits[:6] != digits[2:]:
            raise LineError(number, is_ambiguous=True)
    return [int(digits[-6:] if first > last else digits[:6], 16) for _, digits in colours]


def _in_hex(number: int, line: str) -> Iterator[str]:
    line = re.split(";|//", line)[0].strip()
    if re.fullmatch(_HEADING, line, re.IGNORECASE):
        return
    if decimal := re.fullmatch(_DECIMAL, line, re.ASCII):
        parts = list(map(int, decimal.groups()))
        if max(parts) > 255:
            raise LineError(number)
        yield bytes(parts).hex()
        return
    for word in line.replace(",", " ").split():
        spelled = re.fullmatch(_HEX, word, re.IGNORECASE)
        if not spelled:
            raise LineError(number)
        prefix, digits = spelled[1], spelled[2].lower()
        if prefix == "#" and len(digits) == 3:
            digits = "".join(2 * digit for digit in digits)
        yield digits


def write(colours: Sequence[int]) -> bytes:
    return "".join(f"{colour:06X}\n" for colour in colours).encode()
