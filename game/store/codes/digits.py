"""Packs many small choices into one large number, and spells that in an alphabet."""

from collections.abc import Sequence


def packed(choices: Sequence[tuple[int, int]], rest: int) -> int:
    """Each choice comes with how many there were to choose from. The rest may be of any size."""
    for choice, among in reversed(choices):
        rest = rest * among + choice
    return rest


class Unpacker:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, among: int) -> int:
        self.rest, choice = divmod(self.rest, among)
        return choice


def in_symbols(number: int, alphabet: str, at_least: int = 1) -> str:
    symbols = ""
    while number or len(symbols) < at_least:
        number, digit = divmod(number, len(alphabet))
        symbols = alphabet[digit] + symbols
    return symbols


def from_symbols(symbols: str, alphabet: str) -> int:
    return packed([(alphabet.index(symbol), len(alphabet)) for symbol in reversed(symbols)], 0)
