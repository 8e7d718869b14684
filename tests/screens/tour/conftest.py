import pytest

from tests.rules.tour import winner
from tests.screens.tour.playing import LEARNT, saved_run, show


@pytest.fixture
def tour(start):
    """Starts the game and opens a run: a new one, or the winner's played up to `is_there`."""

    def tour(is_there=None, edition=2, **how):
        if is_there:
            saved_run(start().stage.profile, is_there, edition=edition)
        player = start(**{"seed": winner.SEED, **how})
        player.press("tour")
        if player.state == "Shelf":
            player.press("sail")
        return player

    return tour


@pytest.fixture
def sit(start):
    """Starts the game at a table that stands as this run does."""

    def sit(run, **how):
        player = start(**{"tips_seen": LEARNT, **how})
        player.wait(2)
        show(player, run)
        return player

    return sit
