"""This module holds the mode and the dice, in twelve symbols that can be read aloud. A large
seed takes more."""

from game.rules import HI_ROLLER
from game.rules.dice import MAX_SEED
from game.rules.offered import STAKES, TOUR_VERSION
from game.store.codes.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.codes.invitation import (
    MODE_PLACES,
    RULE_VERSIONS,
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
"""A remainder by this prime changes with any one symbol, and with any two that swap
places."""
TOUR_PLACE, STAKE_PLACES = MODE_PLACES - 1, 8
"""The Tour has the last place among the modes, and then its stake and the version of its rules."""


def write(invitation: Invitation) -> str:
    is_first = fits_first_version(invitation)
    number = packed(dice_choices(invitation, is_first), invitation.seed)
    return _sealed(FIRST_VERSION if is_first else VERSION, number)


def write_tour(seed: int, stake: int) -> str:
    choices = [(TOUR_PLACE, MODE_PLACES), (stake, STAKE_PLACES), (TOUR_VERSION - 1, RULE_VERSIONS)]
    return _sealed(VERSION, packed(choices, seed))


def _sealed(version: str, number: int) -> str:
    body = version + in_symbols(number, ALPHABET, SHORTEST - CHECK - 1)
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
    if code[0] == VERSION and number.rest % MODE_PLACES == TOUR_PLACE:
        _, stake, version = map(number.take, (MODE_PLACES, STAKE_PLACES, RULE_VERSIONS))
        if stake not in STAKES or version + 1 != TOUR_VERSION:
            raise CodeError(CodeFault.NEWER)
        invitation = Invitation(HI_ROLLER, number.rest, 0, stake=stake)
    else:
        rules, first_dice = take_dice(number, code[0] == FIRST_VERSION)
        invitation = Invitation(rules, number.rest, first_dice)
    if invitation.seed > MAX_SEED:
        raise CodeError(CodeFault.MISTYPED)
    return invitation


def _check(body: str) -> str:
    number = from_symbols(body, ALPHABET) * len(ALPHABET) ** CHECK
    return in_symbols(-number % PRIME, ALPHABET, CHECK)
