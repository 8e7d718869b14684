"""The coach's odds assume fair, independent dice."""

from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from game.rules.dice import FACES, SLOTS, throw

# By degrees of freedom: fair dice exceed each of these once in ten thousand samples.
CRITICAL = {5: 25.745, 35: 74.926}
SEEDS, SEATS, TURNS, NUMBERS = range(120), range(2), range(1, 16), range(1, 4)


@pytest.fixture(scope="module")
def throws():
    return {key: throw(*key) for key in product(SEEDS, SEATS, TURNS, NUMBERS)}


def looks_fair(samples):
    """Pearson's chi-square test of single faces, or of pairs."""
    seen = Counter(samples)
    kinds = list(product(FACES, repeat=len(next(iter(seen)))))
    expected = seen.total() / len(kinds)
    chi_square = sum((seen[kind] - expected) ** 2 / expected for kind in kinds)
    return chi_square < CRITICAL[len(kinds) - 1]


def test_every_face_is_equally_likely(throws):
    assert looks_fair((face,) for dice in throws.values() for face in dice)


@pytest.mark.parametrize("slot", SLOTS)
def test_every_slot_is_fair(throws, slot):
    assert looks_fair((dice[slot],) for dice in throws.values())


@pytest.mark.parametrize(("one", "other"), list(combinations(SLOTS, 2)))
def test_no_slot_depends_on_another(throws, one, other):
    assert looks_fair((dice[one], dice[other]) for dice in throws.values())


@pytest.mark.parametrize("step", ["seed", "seat", "turn", "throw"])
@pytest.mark.parametrize("start", [0, 1])
def test_a_throw_says_nothing_about_the_next(throws, step, start):
    at = ["seed", "seat", "turn", "throw"].index(step)
    in_order = sorted(throws, key=lambda key: (key[:at], key[at + 1 :], key[at]))
    # Overlapping pairs would not be independent samples.
    pairs = list(pairwise(in_order))[start::2]
    assert looks_fair(pair for a, b in pairs for pair in zip(throws[a], throws[b], strict=True))


def test_a_die_that_turns_one_five_in_ten_into_a_six_is_caught(throws):
    faces = enumerate(face for dice in throws.values() for face in dice)
    assert not looks_fair((6 if face == 5 and at % 10 == 0 else face,) for at, face in faces)
