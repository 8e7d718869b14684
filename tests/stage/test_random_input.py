"""Random keys, buttons, clicks and drags. HI_ROLLER_MONKEY_FRAMES makes the run longer."""

import gc
import os
import sys
from random import Random

import pytest
import pyxel

from game.rules.dice import SLOTS
from game.rules.tour.editions import EDITIONS
from game.rules.tour.run import Phase
from game.screens.play.table import TableScreen
from game.screens.tour.base import RunScreen
from game.ui.engine import pixels
from game.ui.input import BINDINGS, Action
from tests.marks import every_game
from tests.screens.tour.playing import saved_run

FRAMES = int(os.environ.get("HI_ROLLER_MONKEY_FRAMES", 24_000))
SEEDS = range(2)
CHECKS = 12
# Room for every cache to fill. A leak of one object in ten frames would exceed it in a long run.
BLOCKS_OF_CACHE = 20_000


def lean_on_enter(player, presses):
    """Gets games finished, and so reaches the screens behind the result."""
    for _ in range(presses):
        player.key(pyxel.KEY_RETURN)
        player.pause()


def fidget(player, random):
    _, _, w, h = player.stage.box
    anywhere = random.randrange(-9, w + 9), random.randrange(-9, h + 9)
    targets = [each for each in player.screen.targets() if each.press]
    somewhere = random.choice(targets).box.centre if targets else anywhere
    gestures = {
        lambda: player.key(random.choice(list(BINDINGS))): 6,
        lambda: player.hold(random.choice(list(BINDINGS)), random.random() < 0.3): 1,
        lambda: player.click(anywhere): 2,
        lambda: player.click(somewhere): 6,
        lambda: player.drag(somewhere, random.randrange(-150, 50)): 1,
        lambda: player.type(random.choice(["a", "É", "李", " ", "\x1b", "WWW"])): 1,
        lambda: player.wait(random.randrange(30)): 3,
        lambda: lean_on_enter(player, random.randrange(60)): 0.1,
    }
    [gesture] = random.choices(list(gestures), weights=gestures.values())
    gesture()


def check(player):
    stage, stack = player.stage, player.stack
    if isinstance(stack.screens[0], TableScreen) and not player.game.is_over:
        saved = player.match.saved
        assert saved in stage.profile.games.under_way()
    if isinstance(stack.screens[0], RunScreen) and not stack.screens[0].tour.run.is_over:
        assert stack.screens[0].tour.saved in stage.profile.runs.under_way()
    if not stack.is_busy:
        player.wait(30)
    if not stack.is_busy:
        shown = pixels(pyxel.screen)
        stage.is_dirty = True
        player.app.draw()
        assert pixels(pyxel.screen) == shown, f"{type(player.screen).__name__} is out of date"


def find_the_way_out(player):
    for _ in range(20):
        if player.state == "Title":
            return
        if player.state == "Alert" and "title" in player.routes():
            player.press("title")
        else:
            player.pause()
            player.act(Action.BACK)
            player.wait(10)
    pytest.fail(f"no way out of {type(player.screen).__name__}")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.sampled
def test_a_monkey_breaks_nothing(start, proofreader, shape, seed):
    random = Random(f"{shape}/{seed}")
    player = start(shape=shape, speed=("normal", "instant")[seed])
    blocks = []
    for part in range(1, CHECKS + 1):
        while player.stage.clock < FRAMES // (2 * len(SEEDS)) * part // CHECKS:
            fidget(player, random)
            if random.random() < 0.02:
                check(player)
        player.let_go()
        if player.stage.notices.waiting:
            player.wait(300)
        find_the_way_out(player)
        proofreader.clear()
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    assert blocks[-1] - max(blocks[: CHECKS // 2]) < BLOCKS_OF_CACHE, blocks


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("phase", [Phase.MAP, Phase.SITTING, Phase.SHOP])
def test_a_monkey_breaks_no_run_of_the_tour(start, shape, edition, phase):
    """It starts late in a run, where there is most to press."""
    random = Random(f"{shape}/{edition}/{phase}")
    saved_run(
        start().stage.profile, lambda run: (run.leg, run.phase) == (5, phase), edition=edition
    )
    player = start(shape=shape, speed="fast")
    player.press("tour")
    while player.stage.clock < FRAMES // 12:
        fidget(player, random)
        if random.random() < 0.02:
            check(player)
        if player.state == "Title":
            player.let_go()
            player.press("tour")
    player.let_go()
    player.wait(300)
    find_the_way_out(player)


PICKS = [pyxel.KEY_1 + slot for slot in SLOTS]
READING, STEADY = 12, 18
"""In frames: nobody reads a throw sooner, and two presses further apart are two intentions."""


def idle(player, random, least=0):
    player.wait(least + random.choice([0, 0, 1, 3, random.randrange(70)]))


def insist(player, random, key, has_acted):
    """Presses until it acts. Only an animation or a repeat excuses a press that does not."""
    for _ in range(STEADY + 3):
        is_due = not player.stack.is_busy and player.stage.clock >= player.acted_at + STEADY
        player.key(key)
        if has_acted():
            player.acted_at = player.stage.clock
            return
        assert not is_due, "a press on a still table did nothing"
        idle(player, random)
    pytest.fail("the presses are ignored for ever")


def pick_and_throw(player, random):
    game = player.game
    free = [slot for slot in SLOTS if slot not in game.locked]
    picks = random.sample(free, random.randrange(len(free)))
    meant = player.match.kept ^ set(picks)
    if meant == set(SLOTS):
        picks, meant = [], player.match.kept
    with_the_throw = [PICKS[slot] for slot in picks[: random.randrange(3)]]
    idle(player, random, READING)
    for slot in picks[len(with_the_throw) :]:
        player.key(PICKS[slot])
        idle(player, random)
    if with_the_throw:
        player.keys(*with_the_throw, pyxel.KEY_SPACE)
    if player.game == game:
        insist(player, random, pyxel.KEY_SPACE, lambda: player.game != game)
    player.acted_at = player.stage.clock
    if random.random() < 0.3:  # A finger that was still on its way
        player.wait(random.randrange(READING - 2))
        player.key(random.choice(PICKS))
    assert player.game.kept == player.match.kept == meant


@every_game
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sampled
def test_at_any_timing_the_dice_kept_are_those_picked_and_no_press_is_lost(
    start, rules, speed, seed
):
    random = Random(f"{rules.id}/{speed}/{seed}")
    player = start(rules, seed=seed, speed=speed)
    player.acted_at = -STEADY
    player.play_frame = player.app.update
    for turn in range(12):
        if rules.may_score_early:
            insist(player, random, pyxel.KEY_SPACE, lambda: player.game.has_thrown)
        while not player.game.has_thrown:
            player.wait(1)
        for _ in range(2):
            pick_and_throw(player, random)
        if not rules.may_score_early:
            insist(player, random, pyxel.KEY_RETURN, lambda: player.state == "Confirm")
        insist(player, random, pyxel.KEY_RETURN, lambda turn=turn: player.game.turns_played > turn)
