import os

import pytest


@pytest.fixture
def repeats():
    """How many times to try a random fault: the given few, unless HI_ROLLER_REPEATS says more."""
    return lambda few: int(os.environ.get("HI_ROLLER_REPEATS", few))
