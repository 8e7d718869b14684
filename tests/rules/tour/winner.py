"""A bot that repeats the won run of a released sample, and so takes no time to think."""

import json
from functools import cache
from pathlib import Path

from game.rules.tour import notation
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import apply
from game.rules.tour.run import new_run

SAMPLE = Path(__file__).parents[2] / "data" / "third-release" / "tour.json"
SEED = 3


@cache
def _moves():
    [(_, won), _] = json.loads(SAMPLE.read_bytes())["facts"]
    run, moves = new_run(FIRST_EDITION, SEED), {}
    for word in won["moves"].split():
        moves[run] = notation.read_word(run, word)
        run = apply(run, moves[run])
    return moves


def choose(run):
    return _moves()[run]
