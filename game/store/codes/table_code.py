"""This module holds the mode and the dice, in twelve symbols that can be read aloud. A large
seed takes more."""

from game.rules.dice import MAX_SEED
from game.store.codes.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.codes.invitation import (
    CodeError,
    CodeFault,
    Invitation,
    dice_choices,
    fits_first_version,
    take_dice,
)

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OILU", "011V")
FIRST_VERSION, VERSION = "TV"
"""These are a code's first symbol. Later versions take the letters after them."""
SHORTEST, LONGEST, GROUP = 12, 20, 4
SHORT_SEEDS = 2**40
"""This many seeds fit in the shortest code."""
PRIME, CHECK = 1021, 2
"""A remainder by this prime changes with any one symbol, and with any two that swap places."""


def write(invitation: Invitation) -> str:
    is_first = fits_first_version(invitation)
    number = packed(dice_choices(invitation, is_first), invitation.seed)
    body = (FIRST_VERSION if is_first else VERSION) + in_symbols(
        number, ALPHABET, SHORTEST - CHECK - 1
    )
    return grouped(body + _check(body))


def grouped(symbols: str) -> str:
    return "-".join(symbols[at : at + GROUP] for at in range(0, len(symbols), GROUP))


def read(text: str) -> Invitation:
    code = text.upper().translate(LOOKALIKES)
    if code[0] < FIRST_VERSION:
        raise CodeError(CodeFault.NOT_A_CODE if len(code) != SHORTEST else CodeFault.MISTYPED)
    if len(code) > LONGEST:
        raise CodeError(CodeFault.NOT_A_CODE)
    if len(code) < SHORTEST:
        raise CodeError(CodeFault.CUT)
    if _check(code[:-CHECK]) != code[-CHECK:]:
        raise CodeError(CodeFault.MISTYPED)
    if code[0] > VERSION:
        raise CodeError(CodeFault.NEWER)
    number = Unpacker(from_symbols(code[1:-CHECK], ALPHABET))
    rules, first_dice = take_dice(number, code[0] == FIRST_VERSION)
    if number.rest > MAX_SEED:
        raise CodeError(CodeFault.MISTYPED)
    return Invitation(rules, number.rest, first_dice)


def _check(body: str) -> str:
    number = from_symbols(body, ALPHABET) * len(ALPHABET) ** CHECK
    return in_symbols(-number % PRIME, ALPHABET, CHECK)
