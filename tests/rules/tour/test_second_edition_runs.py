"""Runs of the second edition, two for each cup and stake. Never record them again."""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

from game.rules.tour import notation
from game.rules.tour.moves import apply
from game.rules.tour.run import new_run
from game.rules.tour.second_edition import SECOND_EDITION
from tests.rules.tour.recorded import state_of

FILE = Path(__file__).parents[2] / "data" / "second-edition-runs.json.xz"


@cache
def recordings():
    return json.loads(lzma.decompress(FILE.read_bytes()))


def whole_state_of(run):
    pad = ",".join(f"{place.box.id}:{place.level}" for place in run.pad)
    return f"{state_of(run)} {pad} {','.join(die.id for die in run.dice)} cracks={run.cracks}"


@pytest.mark.parametrize("cup", SECOND_EDITION.cups, ids=lambda cup: cup.id)
@pytest.mark.sampled
def test_recorded_runs_replay_exactly(cup):
    assert recordings()[cup.id]
    for seed, stake, steps in recordings()[cup.id]:
        run = new_run(SECOND_EDITION, seed, stake, cup)
        for word, state in steps:
            run = apply(run, notation.read_word(run, word))
            assert whole_state_of(run) == state, (seed, word)
