import subprocess
import sys

import pytest
import pyxel

from game.ai.solver.solutions import SolutionError, SolutionFault
from game.records import trophies
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.notation import read_word
from game.rules.ruleset import Cell, Column
from game.rules.state import apply
from game.screens.play.pad.view import HEADING
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.text import language
from game.ui.drawing import Sprite, palette
from game.ui.input import Device
from tests.marks import every_game
from tests.store.saving import statistics_of

ANN = Seat("ANN")
BOB = Seat("BOB")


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


def sheet(player):
    return {cell.box: points for cell, points in player.game.pads[0].written.items()}


def keys(player):
    return [target.id for target in player.screen.targets() if target.id != "back"]


def strike_out_the_rest(player):
    while player.state == "RealDice":
        player.press(player.game.pad.open_cells[0].id, "points-0")


def test_a_turn_is_five_digits_and_enter(sit, read):
    player = sit(device=Device.KEYBOARD)
    player.pause()
    for key in (pyxel.KEY_6, pyxel.KEY_6, pyxel.KEY_KP_6, pyxel.KEY_2, pyxel.KEY_2):
        player.key(key)
    assert "PAIR +10 TRIPLE +20 QUAD 0 2 PAIR +15 FULL +25" in read(player)
    player.key(pyxel.KEY_RETURN)
    player.settle()
    assert totals(player) == [25] and "25 in FULL HOUSE. Enter your dice, or press a box." in read(
        player
    )


@pytest.mark.sampled
def test_every_face_is_saved_as_it_is_entered(sit, start, device, shape):
    enter(sit(device=device, shape=shape), "3451", "undo")
    player = start(device=device, shape=shape)
    player.press("continue")
    enter(player, "62", "free:long_straight")
    assert totals(player) == [40]


def test_a_sixth_face_is_refused_and_a_press_takes_a_die_out(sit, read):
    player = sit()
    enter(player, "123466")
    assert player.match.saved.entered == (1, 2, 3, 4, 6) and "a sixth die" in read(player)
    player.press("die-5")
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
def test_another_players_face_and_box_are_corrected_turns_later(sit, start, read, device, shape):
    player = sit(seats=(ANN, BOB), device=device, shape=shape)
    for faces, cell in (("66612", "six"), ("55512", "five"), ("11123", "one")):
        enter(player, faces, f"free:{cell}")
    enter(player, "44", "seat-1", "correct-free:six", "die-4")
    enter(player, "6", "free:quad", "save")
    assert "ANN: 18 in SIX is now 40 in QUAD. Total 43, not 21." in read(player)
    assert totals(player) == [43, 15]
    player = start()
    player.press("continue")
    enter(player, "444", "free:four")
    assert totals(player) == [43, 35]


@pytest.mark.parametrize("way_out", ["cancel", "escape", "reload"])
@pytest.mark.sampled
def test_a_correction_that_is_left_changes_nothing(sit, start, read, way_out):
    player = sit(seats=(ANN, BOB))
    enter(player, "33312", "free:three")
    player.press("seat-1", "correct-free:three", "die-5")
    enter(player, "3")
    assert "CORRECTING" in read(player) and "ANN had 9 in THREE" in read(player)
    if way_out == "reload":
        player = start()
        player.press("continue")
    elif way_out == "escape":
        player.key(pyxel.KEY_ESCAPE)
    else:
        player.press("cancel")
    enter(player, "33335", "free:three")
    assert totals(player) == [9, 12]


def test_a_slip_onto_a_filled_box_keeps_the_old_turn_and_the_new_dice(sit, read):
    player = sit(CLASSIC)
    enter(player, "44412", "free:four")
    enter(player, "44445", "correct-free:four")
    assert "FOURS already holds 12" in read(player)
    player.press("free:four_alike")
    assert sheet(player) == {"four": 12, "four_alike": 21}


def test_a_correction_is_saved_only_once_it_is_whole(sit):
    player = sit(CLASSIC)
    enter(player, "44412", "free:four", "correct-free:four", "cancel")
    assert player.state == "RealDice"
    player.press("correct-free:four")
    assert not player.target("save").press
    player.press("die-5")
    assert not player.target("save").press
    enter(player, "46", "save")
    assert sheet(player) == {"four": 16}


def test_a_box_that_the_joker_bars_says_so_in_a_turn_and_in_a_correction(sit, read):
    barred = "a joker, which must go in TWOS"
    player = sit(CLASSIC)
    enter(player, "44444", "free:five_alike")
    enter(player, "22222")
    assert "A joker, and 100 extra!" in read(player)
    player.press("free:chance")
    assert barred in read(player) and totals(player) == [50]
    player.press("die-5")
    enter(player, "3", "free:chance", "correct-free:chance", "die-5")
    enter(player, "2")
    assert barred in read(player) and not player.target("save").press
    player.press("free:full_house")
    assert barred in read(player) and not player.target("save").press
    player.press("free:two", "save")
    assert totals(player) == [160]


def test_a_box_out_of_its_columns_order_says_so(sit, read):
    player = sit(YAMS)
    player.press("down:six")
    assert "Down is filled from top to bottom. Next: ONES." in read(player)


def test_a_columns_heading_tells_its_rule_in_a_turn_and_in_a_correction(sit, read, shape):
    player = sit(YAMS, device=Device.TOUCH, shape=shape)
    for way in (("free:one", "points-3"), ("correct-free:one", "back")):
        player.press(*way)
        player.pause()
        player.click(player.screen.layout.pad.sums[Cell(Column.UP, HEADING)].centre)
        assert "Up is filled from bottom to top." in read(player)


def test_every_grey_button_says_why(sit, read, shape):
    player = sit(device=Device.TOUCH, shape=shape)
    player.press("undo")
    assert "Nothing has been entered yet." in read(player)
    enter(player, "666", "hint")
    assert "A hint needs all five dice." in read(player)
    enter(player, "12", "free:six", "correct-free:six", "save")
    assert "Nothing has changed yet." in read(player)
    player.press("die-5")
    assert "Nothing has changed yet." not in read(player)


@pytest.mark.parametrize("before", [("free:six", "undo"), ("face-1",)])
def test_a_hint_takes_the_place_of_news_and_of_a_refusal(sit, read, before):
    player = sit()
    enter(player, "66612", *before, "hint", "left-1")
    assert "Press the dice that are locked" in read(player)


def test_help_opens_on_the_page_about_real_dice(sit, read):
    player = sit()
    player.press("help")
    assert "Enter five faces and pick a box" in read(player)


def test_a_hint_that_cannot_be_given_says_so_on_the_table_alone(sit, read, monkeypatch):
    def damaged(position):
        raise SolutionError(HI_ROLLER, SolutionFault.DAMAGED)

    monkeypatch.setattr("game.ai.coach.hints.advise", damaged)
    player = sit()
    enter(player, "66612", "hint", "left-0")
    assert "hi-roller.bin is damaged" in read(player)
    player.press("help")
    assert "damaged" not in read(player)


def test_another_players_sheet_says_whose_turn_it_is(sit, read, shape):
    player = sit(seats=(ANN, BOB), shape=shape)
    player.press("seat-2")
    assert "It is ANN's turn." in read(player) and "filled box" not in read(player)
    enter(player, "66612", "free:six", "seat-1")
    assert "It is BOB's turn. Press a filled box to correct it." in read(player)


def test_a_correction_on_a_full_sheet_asks_for_no_other_box(sit, read):
    player = sit(CLASSIC, (Seat("MAXIMILIAN"),))
    enter(player, "44412", "free:four")
    strike_out_the_rest(player)
    player.press("correct", "correct-free:four")
    assert "MAXIMILIAN had 12 in FOURS" in read(player)
    assert "Press a wrong die, or the marked box for its points." in read(player)
    player.press("free:five")
    assert "0 in FIVES is another turn. SAVE or CANCEL first." in read(player)
    player.press("cancel", "correct", "correct-free:five", "back")
    assert "Press the marked box, and pick its points." in read(player)


@pytest.mark.sampled
def test_undo_takes_back_a_turn_that_was_entered_for_the_wrong_person(sit, read, device, shape):
    player = sit(seats=(ANN, BOB), device=device, shape=shape)
    enter(player, "66612", "free:six", "undo")
    assert "Taken back. ANN: 18 in SIX." in read(player) and totals(player) == [0, 0]
    player.press("undo")
    enter(player, "11123", "free:one")
    enter(player, "66612", "free:six")
    assert totals(player) == [3, 18]


def test_a_turn_that_is_taken_back_keeps_its_dice_for_another_box(sit, start):
    enter(sit(), "66612", "free:six", "undo")
    player = start()
    player.press("continue", "free:triple")
    assert sheet(player) == {"triple": 20}


def test_one_undo_too_many_asks_before_it_takes_a_turn(sit, read):
    player = sit()
    enter(player, "66612", "free:six")
    enter(player, "12", "undo", "undo", "undo")
    assert "18 in SIX" in read(player) and totals(player) == [18]
    player.press("take-back")
    assert totals(player) == [0]


def test_a_late_second_tap_on_cancel_takes_no_turn_back(sit):
    player = sit()
    enter(player, "66612", "free:six", "correct-free:six")
    place = player.target("cancel").box.centre
    player.press("cancel")
    player.pause()
    player.click(place)
    assert player.state == "Alert" and totals(player) == [18]


@pytest.mark.sampled
def test_a_box_offers_its_points_when_no_face_is_entered(sit, start, device, shape):
    player = sit(CLASSIC, device=device, shape=shape)
    player.press("free:four")
    assert keys(player) == [f"points-{points}" for points in (0, 4, 8, 12, 16, 20)]
    player.press("points-12", "free:full_house")
    assert keys(player) == ["points-0", "points-25"]
    player.press("points-0")
    player = start()
    player.press("continue")
    assert sheet(player) == {"four": 12, "full_house": 0}


def test_a_second_tap_on_a_box_picks_no_points(sit):
    player = sit(CLASSIC, device=Device.TOUCH)
    player.pause()
    for _ in range(2):
        player.click(player.table.layout.pad.cells[CLASSIC.cells[8]].centre)
        player.wait(6)
    assert player.state == "Points" and sheet(player) == {}


def test_points_alone_earn_the_extra_only_as_a_joker(sit):
    player = sit(CLASSIC)
    player.press("free:five_alike", "points-50", "free:full_house")
    assert keys(player) == ["points-0", "points-25"]
    player.press("back", "free:four", "joker-20", "free:full_house", "joker-25")
    player.press("free:chance", "points-20")
    assert totals(player) == [50 + 120 + 125 + 20]
    player.press("correct-free:five_alike", "points-0", "save")
    assert totals(player) == [65]


@pytest.mark.parametrize(("minus", "total"), [(21, 43), (22, 0), (0, 0)])
def test_the_keys_of_minus_warn_of_a_void_pair(sit, minus, total):
    player = sit(YAMS)
    player.press("free:plus", "points-22", "free:minus")
    assert bool(player.target(f"points-{minus}").warning) == (total == 0)
    player.press(f"points-{minus}")
    assert totals(player) == [total]


def test_the_coach_expects_nothing_of_plus_once_minus_is_struck_out(sit):
    player = sit(YAMS)
    player.press("free:minus", "points-0")
    enter(player, "66665", "hint", "left-0")
    assert player.focus in ("free:six", "free:square")


def test_points_alone_add_no_faces_and_only_certain_five_alikes(sit, start):
    player = sit(CLASSIC)
    enter(player, "12345", "free:long_straight")
    player.press("free:four", "points-20", "free:chance", "points-20")
    player.press("free:five_alike", "points-50")
    strike_out_the_rest(player)
    [past] = start().stage.profile.read_records().games()
    [result] = past.results
    assert (result.score, result.faces, result.five_alike) == (130, (1, 1, 1, 1, 1, 0), 2)
    assert past.reopened().game.pads == player.game.pads


@pytest.mark.sampled
def test_a_finished_game_is_corrected_from_its_result(sit, start, read, device, shape):
    player = sit(CLASSIC, seats=(ANN, BOB), device=device, shape=shape)
    player.press("free:one", "points-3")
    strike_out_the_rest(player)
    assert "ANN WINS" in read(player)
    player.press("correct", "seat-2", "correct-free:six", "points-24", "save")
    assert "BOB WINS" in read(player)
    assert "BOB: 0 in SIXES is now 24. Total 24, not 0." in read(player)
    player.press("correct", "seat-1", "correct-free:one", "points-4", "save")
    [past] = start().stage.profile.read_records().games()
    assert [result.score for result in past.results] == [4, 24]


def test_a_past_game_is_corrected_and_exported_as_one_game(sit, read, tmp_path):
    player = sit(CLASSIC)
    strike_out_the_rest(player)
    player.press("title", "records", "games")
    player.press(player.screen.first_choice(), "correct", "correct-free:six")
    player.press("points-24", "save", "title")
    player.stage.notices.waiting.clear()
    assert "24" in read(player).split()
    for folder, flag in ((tmp_path, "--export"), (tmp_path / "other", "--import")):
        flags = ["--data-dir", folder, flag, tmp_path / "out.json"]
        subprocess.run([sys.executable, "-m", "game", *flags], check=True)
    other = Profile(Disk(tmp_path / "other"))
    other.open()
    [past] = other.read_records().games()
    assert past.reopened().game.pads[0].total == 24


def test_a_correction_gives_way_to_one_from_another_window(sit, tmp_path, read):
    player = sit(CLASSIC)
    strike_out_the_rest(player)
    player.press("correct", "correct-free:six", "points-24")
    player.pause()
    games = Profile(Disk(tmp_path)).games
    saved = player.match.saved
    games.save(saved._replace(game=apply(saved.game, read_word("fix0>points3>free:one"))))
    player.key(pyxel.KEY_RETURN)
    player.settle()
    assert player.state == "Results" and "nothing was corrected" in read(player)
    assert player.screen.match.game.pads[0].total == 3


@every_game
@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_points_and_corrections_fit_with_long_names(sit, rules, lang, shape):
    seats = [Seat(letter * 12) for letter in "WMQ"]
    player = sit(rules, (ANN, *seats), lang=lang, shape=shape)
    player.skims = False
    enter(player, "12345", "free:one")
    _, *cells = [cell.id for cell in rules.cells if cell.id.startswith("free:")]
    for cell in cells:
        player.press(cell, "back")
    enter(player, "666666", cells[-1], "undo", cells[-1], "seat-2", f"correct-{cells[-1]}")
    player.press(*cells[:-1], "die-1", cells[-3])
    player.press(keys(player)[-1], "save", "undo", "take-back")
    assert sheet(player) == {"one": 1} and totals(player)[1] == 0


def test_the_extra_of_a_later_joker_follows_a_correction(sit):
    player = sit(CLASSIC)
    enter(player, "44444", "free:five_alike")
    enter(player, "22222", "free:two")
    assert totals(player) == [160]
    player.press("correct-free:five_alike", "die-1")
    enter(player, "1", "save")
    assert totals(player) == [10]


def test_the_pad_trusts_the_players_about_throws_and_calls(start):
    player = start(name="ANN", seats=(ANN,))
    player.press("more-games", "yams", "up", "sec", "call", "real-dice", "play")
    for column in ("sec", "call"):
        enter(player, "66666", f"{column}:yams")
    assert totals(player) == [100]


def test_a_hint_asks_for_the_throws_and_in_hi_roller_the_locked_dice(sit, read):
    player = sit()
    enter(player, "16662", "hint", "left-1")
    assert "Press the dice that are locked" in read(player)
    player.press("die-1", "hint")
    assert "Keep 1 6 6 6" in read(player)
    player.press("die-5")
    enter(player, "6", "hint", "left-0")
    assert "Score 24 in SIX" in read(player) and player.focus == "free:six"


@every_game
@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_whole_game_has_statistics_of_its_own_and_no_other_record(sit, read, rules, lang, shape):
    player = sit(rules, lang=lang, shape=shape)
    while player.state == "RealDice":
        enter(player, "55565")
        player.press(player.focus)
    player.finish_tasks()
    profile = player.stage.profile
    [total] = totals(player)
    assert str(total) in read(player) and player.target("correct").press
    assert profile.high_scores.top_ten(rules) == [] and len(profile.read_records().games()) == 1
    assert statistics_of(profile, rules, "ANN").games == 0
    assert trophies.for_feats(profile.read_records().played_by(ANN.id)) == {}
    player.press("title", "records", "progress")
    assert str(total) in read(player) and language.tr("These games had real dice.") in read(player)


def test_a_screen_reader_hears_each_entry_and_the_phone_stays_awake(page, sit):
    player = sit(YAMS)
    enter(player, "65")
    assert page.is_awake and page.has_heard("Dice: 6, 5.")
    enter(player, "666", "free:square")
    assert page.has_heard("40 in SQUARE (Free)")
    player.press("correct-free:square", "free:six")
    assert page.has_heard("SAVE writes 24 in SIXES (Free).")
    player.press("save")
    assert page.has_heard("40 in SQUARE (Free) is now 24 in SIXES (Free). Total 24, not 40.")
    player.press("free:one", "points-2", "undo")
    assert page.has_heard("Taken back. 2 in ONES (Free).") and not page.has_heard("throws left")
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


def type_and_enter(player, text):
    for letter in text:
        player.type(letter)
    player.pause()
    player.key(pyxel.KEY_RETURN)
    player.settle()


def test_typed_points_are_written_and_corrected(sit):
    player = sit(CLASSIC)
    player.press("free:chance")
    type_and_enter(player, "22")
    assert sheet(player) == {"chance": 22}
    player.press("correct-free:chance")
    type_and_enter(player, "9")
    assert sheet(player) == {"chance": 22}
    player.press("save")
    assert sheet(player) == {"chance": 9}


def test_enter_writes_nothing_but_what_was_typed(sit, read):
    player = sit(CLASSIC)
    player.press("free:chance")
    for typed in ("2", "31", "40", "225", "2255"):
        type_and_enter(player, typed)
        assert f"No throw scores {typed[:3]} in CHANCE." in read(player)
    for typed in ("", "éé"):
        type_and_enter(player, typed)
        assert "Type the points in digits" in read(player)
    player.type("19")
    player.key(pyxel.KEY_BACKSPACE)
    type_and_enter(player, "8")
    assert sheet(player) == {"chance": 18}


def test_a_screen_reader_hears_typed_points_refused_and_picks_with_space(page, sit):
    player = sit(CLASSIC)
    player.press("free:four")
    type_and_enter(player, "7")
    assert page.has_heard("No throw scores 7 in FOURS.")
    player.stage.devices.is_explored = True
    player.type("8")
    player.type(" ")
    assert sheet(player) == {"four": 8}


def test_points_are_corrected_in_four_presses_and_never_by_a_slip(sit, read):
    player = sit(CLASSIC, (ANN, BOB))
    player.press("free:chance", "points-9", "seat-1", "correct-free:chance")
    assert "CORRECTING ANN had 9 in CHANCE" in read(player)
    for _ in range(4):
        type_and_enter(player, "")
    player.press("points-22", "cancel")
    assert totals(player) == [9, 0]
    player.press("seat-1", "correct-free:chance", "points-22", "save")
    assert totals(player) == [22, 0]


def test_an_empty_box_shows_its_dice_and_no_box_is_gold_unasked(sit, read, shown):
    player = sit(CLASSIC, device=Device.KEYBOARD)
    cells = {cell.box: box for cell, box in player.table.layout.pad.cells.items()}
    shown.clear()
    assert "EXTRA" not in read(player)
    dice = [(x, y) for sprite, x, y in shown if sprite is Sprite.TINY_DIE]
    assert sum(map(cells["three_alike"].holds, dice)) == 3
    enter(player, "55512")
    assert "+18" in read(player) and player.focus == "free:three_alike"
    x, y, _, _ = cells["three_alike"]
    assert pyxel.screen.pget(x + 5, y + 5) == palette.WHITE
    player.press("free:five", "free:five_alike", "points-50", "free:four", "joker-20")
    assert "EXTRA 100" in read(player)


def test_a_companys_sheets_lie_side_by_side(sit, read):
    player = sit(CLASSIC, (ANN, BOB))
    player.press("free:chance", "points-22", "face-6", "scores")
    assert player.state == "Pads" and {"ANN", "BOB", "22"} <= set(read(player).split())
    player.press("back")
    assert player.match.saved.entered == (6,)
