"""The mode and the dice, in twelve symbols that can be read aloud. A large seed takes more."""

from game.rules.dice import MAX_SEED
from game.rules.state import MAX_SEATS
from game.store.sharing.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.sharing.invitation import (
    MODE_PLACES,
    MODES,
    CodeError,
    Garble,
    Invitation,
    rules_at,
)

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OILU", "011V")
VERSION = "T"
"""The first symbol. Later versions take the letters after it."""
SHORTEST, LONGEST, GROUP = 12, 17, 4
SHORT_SEEDS = 2**40
"""How many fit in the shortest code."""
PRIME, CHECK = 1021, 2
"""A remainder by this prime changes with any one symbol, and with any two that swap places."""


def write(invitation: Invitation) -> str:
    rules, seed, first_dice, _ = invitation
    number = packed([(MODES.index(rules.id), MODE_PLACES), (first_dice, MAX_SEATS)], seed)
    body = VERSION + in_symbols(number, ALPHABET, SHORTEST - CHECK - 1)
    return grouped(body + _check(body))


def grouped(symbols: str) -> str:
    return "-".join(symbols[at : at + GROUP] for at in range(0, len(symbols), GROUP))


def read(text: str) -> Invitation:
    code = text.upper().translate(LOOKALIKES)
    if code[0] < VERSION:
        raise CodeError(Garble.NOT_A_CODE if len(code) != SHORTEST else Garble.MISTYPED)
    if len(code) > LONGEST:
        raise CodeError(Garble.NOT_A_CODE)
    if len(code) < SHORTEST:
        raise CodeError(Garble.CUT)
    if _check(code[:-CHECK]) != code[-CHECK:]:
        raise CodeError(Garble.MISTYPED)
    if code[0] != VERSION:
        raise CodeError(Garble.NEWER)
    number = Unpacker(from_symbols(code[1:-CHECK], ALPHABET))
    rules, first_dice = rules_at(number.take(MODE_PLACES)), number.take(MAX_SEATS)
    if number.rest > MAX_SEED:
        raise CodeError(Garble.MISTYPED)
    return Invitation(rules, number.rest, first_dice)


def _check(body: str) -> str:
    number = from_symbols(body, ALPHABET) * len(ALPHABET) ** CHECK
    return in_symbols(-number % PRIME, ALPHABET, CHECK)
