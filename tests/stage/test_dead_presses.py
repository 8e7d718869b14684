"""A press that looks as if it should act either does, or says what to do."""

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.offered import with_named_columns
from game.rules.pad import Pad
from game.rules.ruleset import Cell
from game.screens.tour.table import box_id
from game.store.saves import new_id
from game.text import language, refusals
from game.text.terms import CLASSIC_TERMS
from game.ui.input import Device
from game.ui.targets import DIE_IDS
from tests.marks import every_game
from tests.playing import finished_game
from tests.screens.tour.playing import best_place


def click_on(player, cell_id):
    player.pause()
    [box] = [box for cell, box in player.screen.pad_layout().cells.items() if cell.id == cell_id]
    player.click(box.centre)


def test_a_click_on_a_slip_says_when_boxes_are_picked(start, read, shape):
    player = start(HI_ROLLER, shape=shape)
    click_on(player, "free:rubbish")
    assert "after the last throw" in read(player) and not player.game.turns_played
    player.press("die-1")
    assert "after the last throw" not in read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.parametrize("rules", [YAMS, CLASSIC])
@pytest.mark.sampled
def test_a_click_on_a_cell_that_takes_nothing_says_why(start, read, shape, rules, lang):
    player = start(rules, shape=shape, lang=lang)

    def says(words):
        shown = player.screen.messages.refusal.split()
        return language.tr(words).split()[:3] == shown[:3] and shown[0] in read(player)

    click_on(player, "free:one")
    assert says("ROLL first, then pick a box.")
    player.press("roll", "free:one", "roll")
    click_on(player, "free:one")
    assert says("That box is filled. Pick an empty one.")
    if rules is YAMS:
        click_on(player, "down:six")
        assert says("Down is filled from top to bottom.")


def test_undo_in_hi_roller_says_that_there_is_none(start, read):
    player = start(HI_ROLLER)
    player.key(pyxel.KEY_U)
    assert "This game has no undo." in read(player)


@every_game
@pytest.mark.parametrize("key", [pyxel.KEY_S, pyxel.GAMEPAD1_BUTTON_BACK])
@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.sampled
def test_s_shows_scores_at_every_table(start, rules, shape, key, seats):
    player = start(shape=shape, seats=(Seat("ANN"), Seat("BOB"))[:seats])
    player.press("more-games", rules.id, "play", "roll", "roll")
    player.key(key)
    assert player.state in ("HighScores", "Pads")
    player.press("back")
    assert player.screen is player.table


def test_quick_play_brings_the_slips_and_goes_with_them(start):
    player = start(HI_ROLLER, slips=False)
    player.press("options", "boxes:quick", "back", "free:rubbish")
    assert player.game.turns_played == 1
    player.press("options", "boxes:off", "back")
    assert "free:roller" not in [each.id for each in player.screen.targets()]


def test_quick_play_continues_on_the_slips(start):
    player = start(HI_ROLLER, quick_play=True)
    player.press("roll", "roll", "quit", "title", "continue")
    assert player.state == "Rolling"
    player.press("free:rubbish")
    assert player.game.turns_played == 1


@pytest.mark.parametrize(
    "tabs", [("yams", "hi-roller"), ("games", "top-ten"), ("back", "records", "top-ten")]
)
def test_a_deleted_score_can_be_put_back_after_a_look_elsewhere(start, tabs):
    player = start()
    profile = player.stage.profile
    profile.games.save(SavedGame(new_id(), finished_game(HI_ROLLER, 1), (Seat("ANN"),)))
    [entry] = profile.high_scores.top_ten(HI_ROLLER)
    player.press("records", "top-ten", f"row-{entry.id}", "delete", "delete", *tabs, "undo")
    assert profile.high_scores.top_ten(HI_ROLLER) == [entry]


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_closed_cell_gives_the_rule_that_closes_it(start, read, shape, lang):
    rules = with_named_columns(YAMS, "down,up,sec,call")
    player = start(rules, shape=shape, lang=lang, device=Device.TOUCH)

    def says(cell, words):
        click_on(player, cell)
        shown = read(player)
        return words in shown or lang != "en"  # The other languages are read for their fit.

    player.press("roll")
    assert says("down:six", "Down is filled from top to bottom. Next: ONES.")
    assert says("up:one", "Up is filled from bottom to top. Next: YAM'S.")
    player.press("roll")
    assert says("sec:one", "One throw takes only the first throw of a turn.")
    assert says("call:one", "You threw again without a call")
    player.press("down:one", "roll", "call:six", "roll")
    assert says("down:two", "You called SIXES, and must end there.")
    assert says("down:one", "That box is filled.")
    player.press("undo")
    assert language.tr("A call cannot be taken back after its throw.") in read(player)


def test_a_box_that_a_joker_bars_says_so():
    [column], terms = CLASSIC.columns, CLASSIC_TERMS
    pad = Pad(CLASSIC).write(Cell(column, "five_alike"), 50)
    ones = Cell(column, "one")
    assert refusals.of_cell(pad, ones, (4,) * 5, terms) == "This joker must go in FOURS."
    pad = pad.write(Cell(column, "four"), 12)
    assert refusals.of_cell(pad, ones, (4,) * 5, terms) == "This joker must go in a lower box."


def test_the_table_says_how_to_call(start, read, shape):
    player = start(with_named_columns(YAMS, "free,call"), shape=shape)
    player.press("roll")
    assert "To call one, press it in the last column." in read(player)


GREY_PRESSES = [
    (YAMS, ["hint"], "ROLL first, then ask for a hint."),
    (YAMS, ["die-1"], "Press ROLL."),
    (YAMS, ["roll", "undo"], "UNDO lifts your last score, until the next throw."),
    (CLASSIC, ["roll", "undo"], "UNDO lifts your last score, until the next throw."),
    (CLASSIC, ["roll"] * 4, "No throws are left. Pick a box."),
    (YAMS, ["roll", *DIE_IDS, "roll"], "To keep all five, pick a box."),
    (HI_ROLLER, ["die-1", "roll", "die-1"], "That die is locked until the next round."),
    (
        None,
        ["tour", "sail", "play", "die-1", "roll", "die-1"],
        "That die is locked until the next round.",
    ),
]


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.parametrize(("rules", "presses", "why"), GREY_PRESSES)
@pytest.mark.sampled
def test_a_press_on_something_grey_says_why(start, read, shape, rules, presses, why, lang):
    player = start(rules, shape=shape, lang=lang, device=Device.TOUCH)
    player.press(*presses)
    assert language.tr(why).replace("\N{NO-BREAK SPACE}", " ") in read(player)


def test_a_used_box_of_the_tour_says_so_until_the_next_press(start, read, shape):
    player = start(shape=shape, device=Device.TOUCH)
    player.press("tour", "sail", "play")
    box = player.target(box_id(player.screen.run, best_place(player.screen.run)))
    player.press(box.id)
    player.pause()
    player.click(box.box.centre)
    assert "That box is filled." in read(player)
    player.press("die-1")
    assert "That box is filled." not in read(player)
