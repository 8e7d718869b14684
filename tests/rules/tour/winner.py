"""A bot that repeats a won run of each edition, and so takes no time to think."""

import json
from functools import cache
from pathlib import Path

from game.rules.tour import notation
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import apply
from game.rules.tour.run import new_run
from game.rules.tour.second_edition import SECOND_EDITION

DATA = Path(__file__).parents[2] / "data"
SEED = 3


@cache
def _moves():
    [(_, released), _] = json.loads((DATA / "third-release" / "tour.json").read_bytes())["facts"]
    wins = {
        FIRST_EDITION: released["moves"],
        SECOND_EDITION: (DATA / "second-edition-win.txt").read_text("utf-8"),
    }
    moves = {}
    for edition, words in wins.items():
        run = new_run(edition, SEED)
        for word in words.split():
            moves[run] = notation.read_word(run, word)
            run = apply(run, moves[run])
    return moves


def choose(run):
    return _moves()[run]
