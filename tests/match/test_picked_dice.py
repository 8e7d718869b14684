"""Which dice are still picked after a move at the Tour's table."""

import pytest

from game.rules.tour import moves
from game.rules.tour.charm import Held
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.run import new_run
from tests.rules.tour.tables import seated
from tests.screens.tour.playing import LEARNT, show
from tools.tour.presses import run_of


@pytest.fixture
def player(start):
    player = start(tips_seen=LEARNT)
    player.wait(2)
    return player


def test_dice_stay_picked_when_a_charm_changes_a_face(player):
    show(player, seated("12345", throws=2, kit="spatula"))
    player.press("die-3", "charm-spatula", "change-1")
    assert run_of(player).sitting.round.faces == (6, 2, 3, 4, 5)
    assert player.screen.tour.kept == {2}


def test_the_hairpin_lets_go_of_picked_dice_too(player):
    run = new_run(FIRST_EDITION, 1)._replace(charms=(Held(FIRST_EDITION.charm("hairpin")),))
    show(player, moves.apply(run, moves.Begin()))
    player.press("die-3", "charm-hairpin", "use")
    assert (run_of(player).throws_left, player.screen.tour.kept) == (3, set())


def test_dice_that_do_not_lock_stay_picked_after_a_roll_and_can_be_let_go(player):
    run = seated("12345")
    limits = run.sitting.limits._replace(kept_dice_lock=False)
    show(player, run._replace(sitting=run.sitting._replace(limits=limits)))
    player.press("die-2", "die-3", "roll")
    assert (run_of(player).throws_left, player.screen.tour.kept) == (1, {1, 2})
    player.press("die-2")
    assert player.screen.tour.kept == {2}
