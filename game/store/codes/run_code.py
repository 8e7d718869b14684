"""A run of the Tour, or two, sealed like a challenge.

A run has too many moves for a message, so the code holds how each sitting ended, and the build.
"""

from collections.abc import Iterator, Sequence

from game.records.friends_run import FriendsRun
from game.records.saved_run import Ending, Setup
from game.records.seat import Seat
from game.rules.dice import MAX_SEED
from game.rules.tour.die import PLAIN, PLAIN_DICE
from game.rules.tour.edition import Edition
from game.rules.tour.editions import EDITIONS
from game.rules.tour_results import LEGS, Result
from game.store.codes import challenge_code, table_code
from game.store.codes.digits import Unpacker, from_symbols, in_symbols, packed
from game.store.codes.invitation import CodeError, CodeFault, Invitation, SentRun, to_the_tour

ENDINGS = Ending.NONE, Ending.WON, Ending.LOST, Ending.GIVEN_UP
MOST_RESULTS = LEGS + 1
"""The spare life gives one more sitting."""
SPARE_ROUNDS, TOTAL_DIGITS, TARGET_DIGITS, LEVEL_DIGITS = 10, 15, 9, 3
MOST_IN_A_LIST = 7

Choices = Iterator[tuple[int, int]]


def write(setup: Setup, runs: Sequence[SentRun]) -> str:
    """Takes the sender's run, and for a reply then the challenger's."""
    choices = [*table_code.setup_choices(setup), (len(runs) - 1, 2)]
    for sent in runs:
        choices.append(challenge_code.id_choice(sent.sender))
        choices += challenge_code.join_choices(sent.joins[: challenge_code.MOST_JOINS])
        choices += challenge_code.name_choices(sent.name)
        choices += [(sent.run.is_practice, 2), (ENDINGS.index(sent.run.ending), len(ENDINGS))]
        choices += _result_choices(sent.run.results)
        choices += _build_choices(EDITIONS[setup.edition], sent.run)
    number = in_symbols(packed(choices, setup.seed), challenge_code.ALPHABET)
    return challenge_code.sealed(number, challenge_code.OF_A_RUN)


def read(code: str) -> Invitation:
    number = Unpacker(from_symbols(challenge_code.unsealed(code), challenge_code.ALPHABET))
    setup = table_code.take_setup(number)
    count = 1 + number.take(2)
    runs = tuple(_take_run(EDITIONS[setup.edition], number) for _ in range(count))
    if number.rest > MAX_SEED or not all(_is_possible(sent.run) for sent in runs):
        raise CodeError(CodeFault.ILLEGAL)
    return to_the_tour(setup._replace(seed=number.rest), runs)


def can_carry(setup: Setup, run: FriendsRun) -> bool:
    """Whether a code of this run would be read back the same, whoever its sender is."""
    try:
        [sent] = read(write(setup, [SentRun(run)])).runs
    except ValueError:
        return False
    return sent.run._replace(sender=run.sender) == run


def _take_run(edition: Edition, number: Unpacker) -> SentRun:
    sender = challenge_code.take_id(number)
    joins = challenge_code.take_joins(number)
    name = challenge_code.take_name(number)
    is_practice = bool(number.take(2))
    ending = ENDINGS[number.take(len(ENDINGS))]
    run = FriendsRun(Seat(name, player=sender), ending, is_practice, _take_results(number))
    return SentRun(_with_its_build(run, edition, number), joins)


def _is_possible(run: FriendsRun) -> bool:
    won = len([result for result in run.results if result.is_won])
    lost = len(run.results) - won
    if lost > 2 or any(result.leg >= LEGS for result in run.results):
        return False
    if run.ending is Ending.LOST:
        return bool(run.results) and not run.results[-1].is_won
    return lost < 2 and (won == LEGS) == (run.ending is Ending.WON)


def _result_choices(results: Sequence[Result]) -> Choices:
    """A leg goes without saying, since it is the number of wins before it."""
    yield len(results), MOST_RESULTS + 1
    for result in results:
        yield result.is_raised, 2
        yield from _figure_choices(result.total, TOTAL_DIGITS)
        yield from _figure_choices(result.target, TARGET_DIGITS)
        yield result.spare_rounds, SPARE_ROUNDS


def _take_results(number: Unpacker) -> tuple[Result, ...]:
    results, leg = [], 0
    for _ in range(number.take(MOST_RESULTS + 1)):
        result = Result(
            leg=leg,
            is_raised=bool(number.take(2)),
            total=_take_figure(number, TOTAL_DIGITS),
            target=_take_figure(number, TARGET_DIGITS),
            spare_rounds=number.take(SPARE_ROUNDS),
        )
        results.append(result)
        if result.is_won:
            leg += 1
    return tuple(results)


def _figure_choices(figure: int, most_digits: int) -> Choices:
    figure = min(figure, 10**most_digits - 1)
    digits = len(str(figure))
    yield digits - 1, most_digits
    yield figure, 10**digits


def _take_figure(number: Unpacker, most_digits: int) -> int:
    digits = number.take(most_digits) + 1
    return number.take(10**digits)


def _build_choices(edition: Edition, run: FriendsRun) -> Choices:
    """A released edition never changes, so an item goes by its place there."""
    charms, dice, boxes = _ids_in(edition)
    yield len(run.charms), MOST_IN_A_LIST + 1
    for charm in run.charms:
        yield charms.index(charm), len(charms)
    for die in run.dice:
        yield dice.index(die), len(dice)
    if boxes:
        yield len(run.pad), MOST_IN_A_LIST + 1
    for box, level in run.pad:
        yield boxes.index(box), len(boxes)
        yield from _figure_choices(level, LEVEL_DIGITS)


def _with_its_build(run: FriendsRun, edition: Edition, number: Unpacker) -> FriendsRun:
    charms, dice, boxes = _ids_in(edition)
    held = number.take(MOST_IN_A_LIST + 1)
    run = run._replace(charms=tuple(charms[number.take(len(charms))] for _ in range(held)))
    if edition.dice:
        run = run._replace(dice=tuple(dice[number.take(len(dice))] for _ in PLAIN_DICE))
    pad = []
    for _ in range(number.take(MOST_IN_A_LIST + 1) if boxes else 0):
        box = boxes[number.take(len(boxes))]
        pad.append((box, max(_take_figure(number, LEVEL_DIGITS), 1)))
    return run._replace(pad=tuple(pad))


def _ids_in(edition: Edition) -> tuple[list[str], list[str], list[str]]:
    """Those of its charms, its dice and its boxes."""
    return (
        [charm.id for charm in edition.charms],
        [die.id for die in (PLAIN, *edition.dice)],
        [card.id for card in edition.cards],
    )
