"""A copy of the game for tests to kill or race: FOLDER PREFIX GAMES.

It saves the last moves of game after game, and prints each save once it has returned.
"""

import sys
from pathlib import Path

from tests.store.saving import TODAY, after, start

LAST_MOVES = range(-8, 0)


def saves(prefix, games):
    for number in range(games):
        for move in LAST_MOVES:
            yield after(move, f"{prefix}{number}", daily=TODAY.replace(year=2000 + number))


if __name__ == "__main__":
    profile = start(Path(sys.argv[1]))
    to_make = list(saves(sys.argv[2], int(sys.argv[3])))
    print("ready", flush=True)
    sys.stdin.readline()
    for saved in to_make:
        profile.games.save(saved)
        print("saved", flush=True)
