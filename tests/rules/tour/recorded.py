"""Runs that release 1.2.0 has played, with the state after each move. Never record them again."""

import lzma
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.rules.tour.run import Phase

FILE = Path(__file__).parents[2] / "data" / "first-edition-runs.txt.xz"


class Recording(NamedTuple):
    seed: int
    stake: int
    words: list[str]
    states: list[str]


@cache
def recordings():
    found = []
    for line in lzma.decompress(FILE.read_bytes()).decode().splitlines():
        if line.startswith("run "):
            _, seed, stake = line.split()
            found.append(Recording(int(seed), int(stake), [], []))
        else:
            word, state = line.split(" > ")
            found[-1].words.append(word)
            found[-1].states.append(state)
    return found


def state_of(run):
    """All that a player can see, spelled as the recordings spell it."""
    phase = "TABLE" if run.phase is Phase.SITTING else run.phase.name
    rack = ",".join(
        f"{held.charm.id}:{held.worth}" if held.charm.grows else held.charm.id
        for held in run.charms
    )
    state = f"{phase} won={run.legs_won} life={int(run.has_spare_life)} chips={run.chips}"
    state += f" best={run.best_score} [{rack}]"
    if run.phase is Phase.MAP:
        state += f" {run.twist.id} {run.target_at(run.leg)}"
    if run.phase is Phase.SITTING:
        sitting, round = run.sitting, run.sitting.round
        state += f" r{round.number} {sitting.total}/{sitting.limits.target} {_digits(round.faces)}"
        state += f" locked={_digits(sorted(round.locked))} left={run.throws_left} "
        state += ",".join(f"{each.hand.box.id}={each.total}" for each in run.previews().values())
        state += " press=" + ",".join(charm.id for charm in run.pressable)
    if run.phase is Phase.SHOP:
        offers = ",".join(f"{e.item.id}={e.price}" if e else "-" for e in run.shop.offers)
        pay = "+".join(map(str, run.shop.pay[:3]))
        state += f" {offers} reroll={run.reroll_price} pay={pay}"
    return state


def _digits(numbers):
    return "".join(map(str, numbers))
