import re

import pytest

from game.ai.coach import hints
from game.rules import CLASSIC, HI_ROLLER
from game.rules.state import Roll, Score
from game.text import language
from tests.marks import every_game


def review(player):
    player.play_game()
    player.press("review")
    player.wait(120)
    return player.screen._review


def answer(player, move, position):
    if isinstance(move, Score):
        player.press(move.cell.id)
    else:
        player.press(*(f"die-{slot + 1}" for slot in move.keep - position.locked), "throw")


@every_game
@pytest.mark.slow
@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_every_move_of_a_game_can_be_stepped_through(start, read, rules, shape, lang):
    player = start(rules, shape=shape, lang=lang)
    steps = review(player).steps
    player.press("moves")
    for number in range(1, len(steps) + 1):
        assert re.search(rf"\b{number} \w+ {len(steps)}\b", read(player))
        player.press("next")


def test_a_mistake_opens_with_its_pad_its_cost_and_the_better_move(start, read, device):
    player = start(HI_ROLLER, device=device)
    found = review(player)
    assert f"accuracy {int(100 * (1 - found.given_away / found.par))}%" in read(player)
    player.press("mistake-1")
    text = read(player)
    assert "Round 13, throw 3" in text and "185" in text and "55/64" in text
    assert "You: 0 in SHORT STRAIGHT That loses 17.2. Better: Take 0 in ROLLER" in text
    assert "That box is the cheapest to lose" in text
    player.press("previous", "mistake")
    assert "That loses 17.2" in read(player)


def test_a_press_on_the_graph_jumps_there(start, read):
    player = start(HI_ROLLER)
    review(player)
    chart = player.screen._parts()[2]
    player.click((chart.right - 2, chart.centre[1]))
    player.settle()
    assert player.state == "Moves" and "Round 15" in read(player)
    player.pause()
    player.click(player.screen._board.rest.trimmed(left=20).cut_x(8)[0].centre)
    assert "Round 1," in read(player)


@pytest.mark.parametrize("rules", [HI_ROLLER, CLASSIC])
@pytest.mark.sampled
def test_the_drill_serves_a_position_until_it_is_put_right(start, read, device, shape, rules):
    player = start(rules, device=device, shape=shape)
    worst, *others = review(player).lessons
    player.press("drill")
    player.wait(5)
    assert f"You lost {worst.cost:.1f} points here." in read(player)
    answer(player, worst.played, worst.position)
    assert "That loses" in read(player) and "3 positions" in read(player)
    for step in others:
        player.press("next")
        answer(player, step.better, step.position)
        assert "Well played" in read(player)
    player = start(device=device, shape=shape)
    player.press("scores", "stats", "next", "drill")
    player.wait(5)
    assert "1 position to" in read(player)
    answer(player, worst.better, worst.position)
    player.press("next")
    assert "Nothing to put right" in read(player)


def test_a_hint_tells_what_the_players_own_pick_would_cost(start, read):
    player = start(HI_ROLLER, seed=8)
    player.press("hint")
    assert "Keep 1 1 1 for QUAD 52% chance to make it Expected final" in read(player)
    player.press("die-5")
    position = player.game.position
    cost = hints.cost(position, Roll(frozenset({4})))
    assert cost > 1 and f"Your pick loses {cost:.1f}" in read(player)
    player.press("die-5", "die-2", "die-3", "die-4")
    assert "For QUAD, just ROLL" in read(player)
