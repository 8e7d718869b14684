"""This module spells the moves of a run as words. Saved runs depend on every detail of it."""

from functools import reduce

from game.rules import HI_ROLLER
from game.rules.tour.charms import CHARM
from game.rules.tour.moves import Begin, Buy, Leave, Move, Press, Reroll, Roll, Score, Sell, apply
from game.rules.tour.run import Run, new_run


def word(move: Move) -> str:
    name = type(move).__name__.lower()
    match move:
        case Roll(keep):
            return f"{name}:{''.join(map(str, sorted(keep)))}"
        case Score(box):
            return f"{name}:{box.id}"
        case Press(charm, slot):
            return f"{name}:{charm.id}:{slot}"
        case Buy(charm) | Sell(charm):
            return f"{name}:{charm.id}"
    return name


def read_word(text: str) -> Move:
    """Raises ValueError for a word that is no move."""
    match text.split(":"):
        case ["begin"]:
            return Begin()
        case ["roll", keep]:
            return Roll(frozenset(map(int, keep)))
        case ["score", box] if box in HI_ROLLER.box:
            return Score(HI_ROLLER.box[box])
        case ["press", charm, slot] if charm in CHARM:
            return Press(CHARM[charm], int(slot))
        case ["buy", charm] if charm in CHARM:
            return Buy(CHARM[charm])
        case ["sell", charm] if charm in CHARM:
            return Sell(CHARM[charm])
        case ["reroll"]:
            return Reroll()
        case ["leave"]:
            return Leave()
    raise ValueError(f"{text!r} is no move")


def replay(seed: int, stake: int, words: str) -> Run:
    """Raises ValueError unless each word is a legal move."""
    return reduce(apply, map(read_word, words.split()), new_run(seed, stake))
