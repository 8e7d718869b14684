from collections import Counter

import pytest
import pyxel

from game.ai.coach import analysis, grades, hints
from game.rules import CLASSIC, HI_ROLLER
from game.rules.state import Roll, Score
from game.screens.play.review import lesson, moments
from game.stage.button_rail import room_above
from game.text import language, praise
from game.text.terms import HI_ROLLER_TERMS
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.geometry import PORTRAIT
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
    player.press("moves", "next")
    first = read(player)
    for _ in steps:
        player.press("next")
        assert "DUKE" in read(player)
    assert read(player) == first


@pytest.mark.sampled
def test_it_opens_on_the_best_choice_and_the_two_that_cost_most(start, read, device):
    player = start(HI_ROLLER, device=device)
    review(player)
    best = read(player)
    assert "Just what I'd do!" in best
    player.press("next")
    assert "Here is a tip." in read(player) and "Round 11, throw 1" in read(player)
    player.press("next")
    text = read(player)
    assert "Round 13, throw 3" in text and "My move gains about 17 points." in text
    assert "YOU SCORED 0 SHORT STRAIGHT" in text and "DUKE SCORES 0 ROLLER" in text
    player.press("next")
    assert read(player) == best


def test_the_best_choice_is_shown_once_and_leads_to_the_first_tip(start, read):
    player = start(HI_ROLLER)
    review(player)
    text = read(player)
    assert "YOU AND DUKE" in text and "DUKE KEEPS" not in text and "DUKE SCORES" not in text
    assert "FIRST TIP ▶ Round 11. My move gains about 11 points." in text
    player.press("tip")
    assert "Here is a tip." in read(player) and "Round 11, throw 1" in read(player)


def test_the_first_tip_is_the_earliest_even_if_a_later_one_cost_more(start, read):
    player = start(HI_ROLLER)
    worst, second = review(player).mistakes[:2]
    assert (second.round, worst.round) == (11, 13)
    player.press("tip")
    assert "Round 11, throw 1" in read(player)
    player.press("next")
    assert "Round 13, throw 3" in read(player)


def test_a_click_on_the_film_shows_that_round_and_all_moves_gives_the_key(start, read, shape):
    player = start(HI_ROLLER, shape=shape)
    review(player)
    player.press("moves")
    assert "All 45 moves Duke's move Close to it One to learn" in read(player)
    player.press("moves")
    strip = lesson.lay_out(room_above(shape)).film
    player.click((strip.right - 2, strip.centre[1]))
    assert "Round 15, throw" in read(player) and "3 MOMENTS" in read(player)


def lessons_of(steps):
    return [
        praise.reason(step.position, step.played, step.better, HI_ROLLER_TERMS) for step in steps
    ]


def test_the_moments_are_in_order_of_play_and_a_lesson_is_not_repeated(start):
    player = start(HI_ROLLER, seed=1)
    player.play_game()
    reviewed = analysis.review(player.game, 0)._replace(is_hinted=True)
    assert len(set(lessons_of(grades.moments(reviewed)))) == 2
    chosen = moments.choose(reviewed, HI_ROLLER_TERMS)
    assert len(set(lessons_of(chosen))) == 3 and reviewed.mistakes[0] in chosen
    assert [step.number for step in chosen] == sorted(step.number for step in chosen)


def test_the_stars_say_what_they_measure(start, read):
    player = start(HI_ROLLER)
    player.play_game()
    player.press("stars")
    assert "Stars say how well you chose, whatever your luck." in read(player)


def test_the_film_has_dukes_dice_and_a_score_has_large_ones(start, read, shown, shape):
    player = start(HI_ROLLER, shape=shape)
    review(player)
    player.press("previous")
    shown.clear()
    assert "YOU SCORED 0" in read(player)
    drawn = Counter(sprite for sprite, _, _ in shown)
    assert drawn[Sprite.TINY_DIE] == 3 + 2 + 5  # He keeps 6 6 6, keeps 5 5, and scores.
    assert drawn[Sprite.LARGE_GREY_DIE if shape.is_tall else Sprite.GREY_DIE] == 10


def test_a_puzzle_on_a_phone_has_the_tiles_and_dice_of_the_game(start):
    player = start(CLASSIC, shape=PORTRAIT)
    player.press("roll")
    tiles = {cell.id: player.target(cell.id).box for cell in CLASSIC.cells}
    review(player)
    player.press("try")
    player.finish_tasks()
    assert player.target("die-1").box.w >= Sprite.LARGE_DIE.w
    cells = [each for each in player.screen.targets() if each.id in tiles]
    assert cells
    for cell in cells:
        assert cell.box.w == tiles[cell.id].w and cell.box.h >= tiles[cell.id].h


@pytest.mark.slow
@pytest.mark.parametrize("hinted_turns", [1, 15])
def test_a_move_that_a_hint_may_have_given_is_never_praised(start, read, hinted_turns):
    player = start(HI_ROLLER)
    for _ in range(hinted_turns):
        player.follow_the_coach()
    player.play_game()
    player.wait(300)
    assert "what I'd do" not in read(player)
    player.press("review")
    steps = player.screen._review.steps
    if hinted_turns == 1:
        assert "Here is a tip." in read(player)
        player.press("moves")
    for _ in steps:
        text = read(player)
        assert "what I'd do" not in text and "Well spotted" not in text and "BEST" not in text
        player.press("next")


def test_a_quick_play_score_is_one_move(start):
    player = start(HI_ROLLER, slips=True, quick_play=True)
    for cell in HI_ROLLER.cells:
        player.press(cell.id)
        if player.state == "Confirm":
            player.press("score")
    player.finish_tasks()
    player.press("review")
    steps = player.screen._review.steps
    assert [(each.played.cell, each.position.throws_left) for each in steps] == [
        (cell, 2) for cell in HI_ROLLER.cells
    ]


@pytest.mark.parametrize("rules", [HI_ROLLER, CLASSIC])
@pytest.mark.sampled
def test_the_drill_serves_a_position_until_it_is_put_right(start, read, device, shape, rules):
    player = start(rules, device=device, shape=shape)
    worst, *others = review(player).lessons
    player.press("back", "title", "records", "progress", rules.id, "drill")
    player.finish_tasks()
    answer(player, worst.played, worst.position)
    assert "Here is a tip." in read(player)
    for step in others:
        player.press("next")
        answer(player, step.better, step.position)
        assert "Just so!" in read(player)
    player.press("next")
    assert "Well done! You found my move 2 times." in read(player)
    player.press("more")
    answer(player, worst.better, worst.position)
    player.press("next", "more")
    player.finish_tasks()
    assert "I have no puzzles for you." in read(player)


def test_the_drill_offers_five_at_a_time_and_never_counts_the_rest(start, read):
    for seed in range(3):
        review(start(HI_ROLLER, seed=seed))
    player = start()
    answered = 0
    player.press("records", "progress", "drill")
    player.finish_tasks()
    while "Your move?" in read(player):
        player.press(next(each.id for each in player.screen.targets() if ":" in each.id), "next")
        answered += 1
    assert answered == 5 and "Well " in read(player)


def test_try_it_sets_the_move_on_show(start, read):
    player = start(HI_ROLLER)
    worst = review(player).mistakes[0]
    player.press("previous", "try")
    player.finish_tasks()
    assert "Round 13, throw 3" in read(player)
    answer(player, worst.better, worst.position)
    assert "Just so!" in read(player)


@pytest.mark.slow
def test_a_puzzle_shows_the_dice_that_make_the_lit_box(start):
    player = start(HI_ROLLER, seed=2)
    position = review(player).mistakes[0].position
    player.press("previous", "try")
    player.finish_tasks()

    cell = position.pad.best_paid(position.dice)
    player.move(player.target(cell.id).box.centre)
    boxes = [player.target(f"die-{slot + 1}").box for slot in range(5)]
    haloed = [pyxel.screen.pget(box.centre[0], box.y - 1) == palette.GOLD for box in boxes]
    assert cell.box == "long_straight" and all(haloed)


def test_a_hint_tells_what_the_players_own_pick_would_cost(start, read):
    player = start(HI_ROLLER, seed=8)
    player.press("hint")
    assert "Keep 1 1 1 for QUAD 52% chance to make it Expected final" in read(player)
    player.press("die-5")
    position = player.game.position
    cost = hints.cost(position, Roll(frozenset({4})))
    assert cost > 1 and f"ROLL now loses {cost:.1f}" in read(player)
    player.press("die-5", "die-2", "die-3", "die-4")
    assert "For QUAD, just ROLL" in read(player)
