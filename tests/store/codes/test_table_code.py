import re
from itertools import product
from random import Random

import pytest

from game.records.saved_run import Setup
from game.rules import HI_ROLLER, YAMS
from game.rules.dice import MAX_SEED
from game.rules.offered import RULE_SETS, TOUR_CHOICES, TourChoices, house_rule_sets
from game.rules.state import MAX_SEATS
from game.store.codes import codes, table_code
from game.store.codes.invitation import CodeFault, Invitation
from tests.store.codes.test_codes import fault

GAME, RUN = "W2HC-CDGB-JMRN-K0", "W419-DCEY-5M8R-MJYP"
STAKES = 1, 2, 3


def samples(count):
    """Yields new codes of every kind and length, each with what it says."""
    random, house_rules = Random(29), house_rule_sets(YAMS)
    for _ in range(count):
        seed = random.randrange(random.choice((1000, table_code.SHORT_SEEDS, 2**53, MAX_SEED + 1)))
        if random.random() < 0.4:
            setup = Setup(seed, random.choice(STAKES))
            yield table_code.write_tour(setup), Invitation(HI_ROLLER, seed, 0, tour=setup)
        else:
            rules = random.choice([*RULE_SETS.values(), random.choice(house_rules)])
            sent = Invitation(rules, seed, random.randrange(MAX_SEATS))
            yield table_code.write(sent), sent


def test_the_samples_keep_their_meaning():
    assert codes.read(GAME) == Invitation(HI_ROLLER, 987654321012, 0)
    assert codes.read(RUN) == Invitation(
        HI_ROLLER, 987654321012, 0, tour=Setup(987654321012, 3, 1, "house")
    )


def test_a_released_code_opens_as_it_did_even_if_it_is_the_start_of_another():
    assert codes.read("V2W5-0NSJ-DG3Z-R0").tour.stake in STAKES
    assert codes.read("V2W5-0NSJ-DG3Z-R").rules.id == "yatzy"


@pytest.mark.slow
def test_every_code_opens_and_every_cut_of_it_is_called_cut():
    pass_the_checksum = 0
    for code, sent in samples(1500):
        assert codes.read(code) == codes.read(f"Your turn: {code.lower()}.") == sent
        symbols = code.replace("-", "")
        for length in range(1, len(symbols)):
            cut = symbols[:length]
            grouped = table_code.grouped(cut)
            for text in (cut, grouped.lower(), f"Go: {grouped}", f"https://example.org/#{grouped}"):
                assert fault(text) is CodeFault.CUT, text
            if length >= table_code.SHORTEST and table_code._check(cut[:-2]) == cut[-2:]:
                pass_the_checksum += 1
    assert pass_the_checksum > 0


def test_no_code_of_any_version_begins_inside_a_new_one():
    """Every release takes only T, V or W for the start of a code, and needs twelve symbols."""
    for code, _ in samples(5000):
        assert re.fullmatch("W[^TUVW]+..", code.replace("-", ""))


def test_a_run_has_room_for_the_editions_cups_and_stakes_to_come(monkeypatch):
    seed, cups = table_code.SHORT_SEEDS - 1, ("house", *"abcdefghijklmno")
    written = {}
    with monkeypatch.context() as later_release:
        for edition in range(1, 9):
            later_release.setitem(TOUR_CHOICES, edition, TourChoices(stakes=8, cups=cups, legs=8))
            for cup, stake in product(cups, range(1, 9)):
                setup = Setup(seed, stake, edition, cup)
                written[table_code.write_tour(setup)] = setup
        assert all(codes.read(code).tour == setup for code, setup in written.items())
    assert len(written) == 8 * 16 * 8
    for code, setup in written.items():
        assert len(code.replace("-", "")) <= 16
        known, cup = TOUR_CHOICES.get(setup.edition), cups.index(setup.cup)
        if known and cup < len(known.cups) and setup.stake <= known.stakes:
            meant = setup._replace(cup=known.cups[cup])
            assert codes.read(code) == Invitation(HI_ROLLER, seed, 0, tour=meant)
        else:
            assert fault(code) is CodeFault.NEWER


@pytest.mark.parametrize("extra", ["0", "00"])
def test_a_code_that_has_grown_is_mistyped(extra):
    """Zeros at the end leave the checksum right."""
    assert fault(GAME + extra) is CodeFault.MISTYPED
