"""The dice of a game, or the luck of a run, in a few symbols that can be read aloud.

A code is its version, its length, one number and a checksum. `T` and `V`, which have no length,
are only read.
"""

from game.records.saved_run import Setup
from game.rules.dice import MAX_SEED
from game.rules.offered import TOUR_CHOICES
from game.store.codes.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.codes.invitation import (
    MODE_PLACES,
    RULE_VERSIONS,
    CodeError,
    CodeFault,
    Invitation,
    dice_choices,
    take_dice,
    take_first_version_dice,
    to_the_tour,
)

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OILU", "011V")
FIRST_VERSION, SECOND_VERSION, VERSION = "TVW"
"""A code's first symbol. Later versions take the letters after them."""
NUMBER_ALPHABET = "0123456789ABCDEFGHJKMNPQRSXYZ"
"""Without the three versions' letters, so that no code can begin inside another."""
SHORTEST, LONGEST, GROUP = 12, 21, 4
HEAD = 2
"""The version, and a digit that says by how much the code is longer than the shortest."""
SHORT_SEEDS = 2**40
"""With a seed below this, a game's code has at most 14 symbols and a run's 16."""
PRIME, CHECK = 1021, 2
"""A remainder by this prime changes with any one symbol, and with any two that swap places."""
PLACES = 16
"""Room for the modes. The Tour has the last place."""
EDITION_PLACES, CUP_PLACES, STAKE_PLACES = 8, 16, 8


def write(invitation: Invitation) -> str:
    return _sealed(packed(dice_choices(invitation, PLACES), invitation.seed))


def write_tour(setup: Setup) -> str:
    return _sealed(packed([(PLACES - 1, PLACES), *setup_choices(setup)], setup.seed))


def setup_choices(setup: Setup) -> list[tuple[int, int]]:
    """All but the seed."""
    return [
        (setup.edition - 1, EDITION_PLACES),
        (TOUR_CHOICES[setup.edition].cups.index(setup.cup), CUP_PLACES),
        (setup.stake - 1, STAKE_PLACES),
    ]


def take_setup(number: Unpacker) -> Setup:
    """All that is left of the number stands as the seed."""
    edition = number.take(EDITION_PLACES) + 1
    cup = number.take(CUP_PLACES)
    stake = number.take(STAKE_PLACES) + 1
    return _setup(number.rest, stake, edition, cup)


def _sealed(number: int) -> str:
    symbols = in_symbols(number, NUMBER_ALPHABET, SHORTEST - HEAD - CHECK)
    length = HEAD + len(symbols) + CHECK
    body = f"{VERSION}{length - SHORTEST}{symbols}"
    return grouped(body + _check(body))


def grouped(symbols: str) -> str:
    return "-".join(symbols[at : at + GROUP] for at in range(0, len(symbols), GROUP))


def read(text: str) -> Invitation:
    code = text.upper().translate(LOOKALIKES)
    _check_is_whole(code)
    if code[0] == FIRST_VERSION:
        invitation = _read_first_version(code)
    elif code[0] == SECOND_VERSION:
        invitation = _read_second_version(code)
    elif code[0] == VERSION:
        invitation = _read_present_version(code)
    else:
        raise CodeError(CodeFault.NEWER)
    if invitation.seed > MAX_SEED:
        raise CodeError(CodeFault.MISTYPED)
    return invitation


def _check_is_whole(code: str) -> None:
    if code[0] < FIRST_VERSION:
        raise CodeError(CodeFault.NOT_A_CODE if len(code) != SHORTEST else CodeFault.MISTYPED)
    if len(code) > LONGEST:
        raise CodeError(CodeFault.NOT_A_CODE)
    # The length comes before the checksum, which one cut in a thousand would pass.
    if len(code) < (_stated_length(code) or SHORTEST):
        raise CodeError(CodeFault.CUT)
    if _check(code[:-CHECK]) != code[-CHECK:]:
        raise CodeError(CodeFault.MISTYPED)


def _stated_length(code: str) -> int | None:
    if code[0] == VERSION and code[1:HEAD].isdigit():
        return SHORTEST + int(code[1])
    return None


def _read_present_version(code: str) -> Invitation:
    symbols = code[HEAD:-CHECK]
    if len(code) != _stated_length(code) or not set(symbols) <= set(NUMBER_ALPHABET):
        raise CodeError(CodeFault.MISTYPED)
    number = Unpacker(from_symbols(symbols, NUMBER_ALPHABET))
    place = number.take(PLACES)
    if place != PLACES - 1:
        rules, first_dice_row = take_dice(number, place)
        return Invitation(rules, number.rest, first_dice_row)
    return to_the_tour(take_setup(number))


def _read_second_version(code: str) -> Invitation:
    number = Unpacker(from_symbols(code[1:-CHECK], ALPHABET))
    place = number.take(MODE_PLACES)
    if place != MODE_PLACES - 1:
        rules, first_dice_row = take_dice(number, place)
        return Invitation(rules, number.rest, first_dice_row)
    stake = number.take(STAKE_PLACES)
    edition = number.take(RULE_VERSIONS) + 1
    return to_the_tour(_setup(number.rest, stake, edition, cup=0))


def _read_first_version(code: str) -> Invitation:
    number = Unpacker(from_symbols(code[1:-CHECK], ALPHABET))
    rules, first_dice_row = take_first_version_dice(number)
    return Invitation(rules, number.rest, first_dice_row)


def _setup(seed: int, stake: int, edition: int, cup: int) -> Setup:
    choices = TOUR_CHOICES.get(edition)
    if choices is None or not 1 <= stake <= choices.stakes or cup >= len(choices.cups):
        raise CodeError(CodeFault.NEWER)
    return Setup(seed, stake, edition, choices.cups[cup])


def _check(body: str) -> str:
    number = from_symbols(body, ALPHABET) * len(ALPHABET) ** CHECK
    return in_symbols(-number % PRIME, ALPHABET, CHECK)
