import pytest
import pyxel

from game.records import trophies
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.text import language
from game.ui.input import Device
from tests.marks import every_game
from tests.store.saving import statistics_of

ANN, BOB = Seat("ANN"), Seat("BOB")


@pytest.fixture
def sit(start):
    def sit(rules=HI_ROLLER, seats=(ANN,), **how):
        player = start(name="ANN", seats=seats, **how)
        player.press("more-games", rules.id, "real-dice", "play")
        return player

    return sit


def enter(player, faces, *then):
    player.press(*(f"face-{face}" for face in faces), *then)


def totals(player):
    return [pad.total for pad in player.game.pads]


def test_a_turn_is_five_digits_and_enter(sit, read):
    player = sit(device=Device.KEYBOARD)
    player.pause()
    for key in (pyxel.KEY_6, pyxel.KEY_6, pyxel.KEY_KP_6, pyxel.KEY_2, pyxel.KEY_2):
        player.key(key)
    assert "PAIR 10 TRIPLE 20 QUAD 0 2 PAIR 15 FULL 25" in read(player)
    player.key(pyxel.KEY_RETURN)
    player.settle()
    assert totals(player) == [25] and "Enter your five dice." in read(player)


@pytest.mark.sampled
def test_every_face_is_saved_as_it_is_entered(sit, start, device, shape):
    enter(sit(device=device, shape=shape), "3451", "undo")
    player = start(device=device, shape=shape)
    player.press("continue")
    enter(player, "62", "free:long_straight")
    assert totals(player) == [40]


def test_a_sixth_face_starts_again_and_a_press_takes_a_die_out(sit):
    enter(player := sit(), "6661212346", "die-5")
    enter(player, "5", "free:long_straight")
    assert totals(player) == [40]


def test_one_enter_too_many_enters_no_face(sit):
    player = sit(device=Device.KEYBOARD)
    player.pause()
    player.key(pyxel.KEY_RETURN)
    assert player.state == "RealDice" and player.match.saved.entered == ()


def test_a_hint_asks_what_was_called(start, read):
    player = start(name="ANN", seats=(ANN,))
    player.press("more-games", "yams", "call", "real-dice", "play")
    enter(player, "33455", "hint", "left-1", "call:three")
    assert "Keep 3 3 for THREES (Call)" in read(player) and totals(player) == [0]


@pytest.mark.sampled
def test_another_players_face_and_box_are_corrected_turns_later(sit, start, device, shape):
    player = sit(seats=(ANN, BOB), device=device, shape=shape)
    for faces, cell in (("66612", "six"), ("55512", "five"), ("11123", "one")):
        enter(player, faces, f"free:{cell}")
    enter(player, "44", "seat-1", "correct-free:six", "die-4")
    enter(player, "6", "free:quad")
    assert totals(player) == [43, 15]
    player = start()
    player.press("continue")
    enter(player, "444", "free:four")
    assert totals(player) == [43, 35]


def test_a_correction_that_is_left_changes_nothing(sit):
    enter(player := sit(), "66612", "free:six", "undo", "die-1")
    player.key(pyxel.KEY_ESCAPE)
    assert player.state == "RealDice" and totals(player) == [18]


def test_the_extra_of_a_later_joker_follows_a_correction(sit):
    enter(player := sit(CLASSIC), "44444", "free:five_alike")
    enter(player, "22222", "free:two")
    assert totals(player) == [160]
    player.press("correct-free:five_alike", "die-1")
    enter(player, "1", "free:five_alike")
    assert totals(player) == [10]


def test_the_pad_trusts_the_table_about_throws_and_calls(start):
    player = start(name="ANN", seats=(ANN,))
    player.press("more-games", "yams", "up", "sec", "call", "real-dice", "play")
    for column in ("sec", "call"):
        enter(player, "66666", f"{column}:yams")
    assert totals(player) == [100]


def test_a_hint_asks_for_the_throws_and_in_hi_roller_the_locked_dice(sit, read):
    enter(player := sit(), "16662", "hint", "left-1")
    assert "Press the dice that are locked" in read(player)
    player.press("die-1", "hint")
    assert "Keep 1 6 6 6" in read(player)
    enter(player, "16666", "hint", "left-0")
    assert "Score 24 in SIX" in read(player) and player.focus == "free:six"


@every_game
@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_whole_game_has_statistics_of_its_own_and_no_other_record(sit, read, rules, lang, shape):
    player = sit(rules, lang=lang, shape=shape)
    while player.state == "RealDice":
        enter(player, "55565")
        player.press(player.focus)
    player.press("finish")
    player.finish_tasks()
    profile, [total] = player.stage.profile, totals(player)
    assert str(total) in read(player) and not player.target("review").press
    assert profile.high_scores.top_ten(rules) == [] and len(profile.records.games()) == 1
    assert statistics_of(profile, rules, "ANN").games == 0
    assert trophies.for_feats(profile.records.played_by(ANN.id)) == {}
    player.press("title", "records", "stats")
    assert str(total) in read(player) and language.tr("These games had real dice.") in read(player)


def test_a_screen_reader_hears_each_entry_and_the_phone_stays_awake(page, sit):
    enter(player := sit(YAMS), "65")
    assert page.is_awake and page.has_heard("Dice: 6, 5.")
    enter(player, "666", "free:square")
    assert page.has_heard("40 in SQUARE (Free)")
    player.press("correct-free:square", "free:six")
    assert page.has_heard("24 in SIXES (Free). ANN, total 24.")
    player.press("quit", "title")
    assert not page.is_awake


def test_five_alike_is_celebrated_until_the_next_face(sit, proofreader):
    player = sit(CLASSIC, reduced_motion=True, speed="normal")
    enter(player, "66666", "free:five_alike")
    assert "FIVE ALIKE" in proofreader
    player.begin_press("face-1")
    proofreader.clear()
    player.wait(2)
    assert proofreader and "FIVE ALIKE" not in proofreader
