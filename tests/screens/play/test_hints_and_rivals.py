"""The coach, rivals, friends and the daily game, at the table."""

import re
from datetime import date
from statistics import fmean

import pytest
import pyxel

from game.ai.coach import hints
from game.ai.solver import forecast, solutions
from game.ai.solver.solutions import SolutionError, SolutionFault
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.level import Level
from game.screens.characters import RIVALS
from game.screens.menus.title import IDLE_FRAMES
from game.store.saves import new_id
from game.text.advice import in_words
from game.text.terms import HI_ROLLER_TERMS
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.input import Action
from tests.marks import every_game
from tests.playing import finished_game
from tests.store.saving import statistics_of
from tools.bench.games import rivals_round_seconds

ANN = Seat("ANN")
BOB = Seat("BOB")
DUKE = Seat("DUKE", Level.HARD)
PIP = Seat("PIP", Level.EASY)


def sit_down(start, rules, *seats, **how):
    player = start(seats=seats, name="ANN", **how)
    player.press("more-games", rules.id)
    player.begin_press("play")
    return player


@every_game
@pytest.mark.sampled
def test_following_every_hint_gives_nothing_away_and_marks_the_score(
    start, read, heard, rules, shape
):
    player = start(rules, shape=shape, seed=3)
    while not player.game.is_over:
        player.follow_the_coach()
    assert Effect.BONUS in heard
    assert [entry.hinted for entry in player.stage.profile.high_scores.top_ten(rules)] == [True]
    player.wait(60)
    assert "Not a point given away." in read(player)


@pytest.mark.parametrize("left_idle", [False, True])
@pytest.mark.sampled
def test_hinted_scores_have_a_column_of_bulbs(start, read, shape, monkeypatch, left_idle):
    player = start(shape=shape)
    icons = set()
    games = [finished_game(HI_ROLLER, seed) for seed in (1, 2)]
    worse, better = sorted(games, key=lambda game: game.pad.total)
    assert worse.pad.total < better.pad.total  # The champion stands apart from the column.
    for name, game, hinted in (
        ("UNAIDED", better, set()),
        ("BO", worse, {0}),
        ("CHRISTOPHE", worse, {0}),
    ):
        saved = SavedGame(new_id(), game, (Seat(name),), hinted=hinted)
        player.stage.profile.games.save(saved)
    player.press("records", "top-ten")
    if left_idle:
        player.press("back")
        player.wait(IDLE_FRAMES + 1)
    monkeypatch.setattr(Canvas, "icon", lambda _, sprite, box, frame=0: icons.add((sprite, box)))
    assert "CHRISTOPHE" in read(player)
    first, second = (box for sprite, box in icons if sprite is Sprite.HINT_MARK)
    assert first.x == second.x


def test_h_gives_the_reason_and_puts_the_focus_on_the_advised_box(start, read):
    player = start(HI_ROLLER)
    player.press("roll", "roll", "help", "back")
    player.key(pyxel.KEY_H)
    advice = hints.advise(player.game.position)
    assert player.focus == advice.move.cell.id
    assert " ".join(in_words(advice, player.game.position, HI_ROLLER_TERMS)) in read(player)


@every_game
@pytest.mark.sampled
def test_a_game_feeds_the_skill_and_the_statistics(start, read, rules, shape):
    player = start(rules, shape=shape)
    player.play_game()
    player.finish_tasks()
    player.press("title", "records", "progress", rules.id)
    [result] = statistics_of(player.stage.profile, rules, "PLAYER").recent
    skill = round(round(solutions.par(rules)) - result.given_away)
    assert f"SKILL {skill} Your score with average luck" in read(player)
    assert f"BEST {result.score}" in read(player)


def test_every_device_can_seat_a_company(start, device):
    player = start(device=device)
    player.press("more-games", "next-2", "next-3", *["next-4"] * 4, "same-dice", "play")
    assert [seat.name for seat in player.match.seats] == ["PLAYER", "P3", "DUKE", "DUKE 2"]


@every_game
@pytest.mark.sampled
def test_a_skipped_turn_ends_as_a_watched_one_does(start, tmp_path, rules):
    sit_down(start, rules, PIP, DUKE, ANN, speed="normal")
    file = next(tmp_path.glob("playing-*.json"))
    saved = file.read_bytes()
    pads = []
    for skips in (False, True):
        file.write_bytes(saved)
        player = start(rules, speed="normal")
        player.wait(20)
        assert player.game.turns_played < 2 and player.target("roll").label == "SKIP"
        if skips:
            player.key(pyxel.KEY_SPACE)
            assert player.game.turns_played == 2
        player.settle()
        pads.append(player.game.pads)
    assert pads[0] == pads[1]


@pytest.mark.sampled
def test_a_rival_plays_on_unasked_but_leaves_time_to_undo(start, speed, device):
    player = sit_down(start, YAMS, ANN, DUKE, speed=speed, device=device)
    player.press("roll")
    player.begin_press("free:plus")
    player.wait(40)
    player.begin_press("undo")
    player.wait(300)
    assert player.game.turns_played == 0
    player.press("free:minus")
    assert (player.game.turns_played, player.target("undo").press) == (2, None)


def test_with_the_same_dice_rivals_play_after_the_people(start):
    player = sit_down(start, HI_ROLLER, DUKE, ANN, BOB, same_dice=True)
    anns = player.game.dice
    player.play_turn()
    assert (player.match.seats[player.game.seat], player.game.dice) == (BOB, anns)
    assert not player.game.pads[2].written


@every_game
@pytest.mark.sampled
def test_a_company_of_rivals_plays_itself_and_can_be_left(start, rules):
    player = sit_down(start, rules, PIP, PIP, speed="normal")
    player.wait(30)
    player.act(Action.BACK)
    player.press("title")
    assert player.state == "Title"
    player = start(rules)
    player.settle()
    assert player.state == "Results"
    assert player.stage.profile.high_scores.top_ten(rules) == []


def test_a_damaged_solution_costs_the_hint_and_not_the_game(start, read, monkeypatch):
    def fail(rules):
        raise SolutionError(rules, SolutionFault.DAMAGED)

    monkeypatch.setattr(solutions, "load", fail)
    forecast.turn.cache_clear()
    player = start(HI_ROLLER)
    player.press("hint")
    assert "hi-roller.bin is damaged" in read(player)
    player.wait(300)
    player.play_game()
    player.finish_tasks()
    assert "was handsomely done" in read(player) and not player.target("review").press


@pytest.mark.sampled
@pytest.mark.slow
def test_the_daily_game_follows_the_date_and_its_first_attempt_counts(start, read, shape):
    player = start(seed=1, shape=shape)
    player.press("daily", "play")
    dice = player.game.dice
    player.play_game()
    score = player.game.pad.total
    player = start(seed=2, shape=shape)
    player.press("daily", "play")
    assert player.game.dice == dice
    player.play_game()
    player.press("title", "daily")
    assert f"You scored {score}." in read(player)
    assert len(player.stage.profile.high_scores.top_ten(HI_ROLLER)) == 1
    player = start(today=date(2026, 3, 15), shape=shape)
    player.press("daily")
    assert "1 day in a row" in read(player)
    player.press("play")
    assert player.game.dice != dice


@every_game
@pytest.mark.sampled
def test_one_press_skips_to_the_next_person_and_tells_every_rivals_score(start, read, rules, shape):
    player = sit_down(start, rules, PIP, DUKE, DUKE, ANN, speed="normal", shape=shape)
    player.wait(20)
    player.key(pyxel.KEY_SPACE)
    assert player.match.seats[player.game.seat] == ANN
    player.wait(200)
    assert all(f"+{sum(pad.written.values())}" in read(player) for pad in player.game.pads[:3])


@every_game
@pytest.mark.sampled
def test_one_view_shows_all_pads_and_only_people_enter_the_top_ten(start, read, rules, shape):
    player = sit_down(start, rules, ANN, DUKE, BOB, PIP, shape=shape)
    player.play_turn()
    player.press("seat-2")
    assert re.search(r"ANN .*DUKE .*BOB .*PIP .*It is BOB's turn", read(player))
    player.press("back")
    player.play_game()
    assert {entry.name for entry in player.stage.profile.high_scores.top_ten(rules)} == {
        "ANN",
        "BOB",
    }
    player.press("pad")
    pads = zip(player.match.seats, player.game.pads, strict=True)
    assert re.search(".*".join(f"{seat.name} .* {pad.total} " for seat, pad in pads), read(player))


@pytest.mark.sampled
def test_after_a_daily_game_play_again_counts_and_restart_is_marked_as_practice(start, read, shape):
    player = start(shape=shape)
    player.press("daily", "play")
    player.play_game()
    player.press("again")
    assert player.match.saved.origin.daily is None
    player.press("quit", "title", "daily", "yams", "play", "restart", "restart")
    assert "PRACTICE" in read(player)


def test_a_hint_marks_only_the_score_of_whoever_asked(start):
    player = sit_down(start, HI_ROLLER, ANN, BOB)
    player.play_turn()
    player.press("hint")
    player.play_game()
    marks = {
        entry.name: entry.hinted for entry in player.stage.profile.high_scores.top_ten(HI_ROLLER)
    }
    assert marks == {"ANN": False, "BOB": True}


def test_a_rivals_score_cannot_be_undone_but_a_friends_can(start):
    player = sit_down(start, YAMS, PIP, ANN, BOB)
    player.settle()
    assert player.target("undo").press is None
    player.play_turn()
    player.press("undo")
    assert player.match.seats[player.game.seat] == ANN


def test_the_prompt_names_whoever_is_to_play(start, read):
    player = sit_down(start, HI_ROLLER, ANN, BOB)
    player.play_turn()
    player.press("die-1")
    assert "BOB: Press ROLL" in read(player)


@pytest.mark.slow
def test_a_rival_boasts_of_a_big_score_and_moans_at_a_zero(start, read):
    player = sit_down(start, HI_ROLLER, PIP, ANN)
    remarks = set()
    player.settle()
    while not player.game.is_over:
        player.wait(90)
        *_, points = player.game.pads[0].written.values()
        if points >= 30 or not points:
            lines = RIVALS[Level.EASY].boasts if points else RIVALS[Level.EASY].moans
            assert any(line in read(player) for line in lines)
            remarks.add(lines)
        player.play_turn()
    assert len(remarks) == 2


def test_the_bonus_is_celebrated_once(start, heard):
    player = start(HI_ROLLER, seed=3)
    while not player.game.is_over:
        player.follow_the_coach()
    assert heard.count(Effect.BONUS) == 1


@every_game
@pytest.mark.sampled
@pytest.mark.slow
def test_a_round_of_three_rivals_takes_at_most_seven_seconds_of_frames(tmp_path, rules):
    assert fmean(rivals_round_seconds(tmp_path, rules)) <= 7


def test_a_persons_pad_stays_until_the_next_person_is_to_play(start):
    seats = Seat("ANN"), Seat("RUBY", Level.MEDIUM), Seat("BOB")
    player = start(seats=seats, name="ANN", speed="normal")
    player.press("more-games", "classic", "play", "roll")
    player.begin_press("free:chance")
    while player.game.seat == 1:
        assert player.table.view(None).seat == 0
        player.wait(1)
    player.settle()
    assert player.table.view(None).seat == 2
