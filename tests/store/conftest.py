import os

import pytest

from game import printing
from game.store.files.disk import Disk
from game.store.profile import Profile


@pytest.fixture
def repeats():
    """How many times to try a random fault: the given few, unless HI_ROLLER_REPEATS says more."""
    return lambda few: int(os.environ.get("HI_ROLLER_REPEATS", few))


@pytest.fixture
def printed(capsys):
    def printed(folder):
        """The output of --history and --scores."""
        texts = []
        for command in (printing.history, printing.scores):
            command(Profile(Disk(folder), read_only=True))
            texts.append(capsys.readouterr().out)
        return texts

    return printed
