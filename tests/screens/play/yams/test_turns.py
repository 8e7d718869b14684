from collections import Counter

import pytest
import pyxel

from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import YAMS
from game.rules.ruleset import Cell, Column
from game.rules.state import Roll, Score, apply, new_game
from game.screens.play.pad.view import COLUMN_TOTAL
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.geometry import PORTRAIT
from game.ui.input import Device

MINUS = Cell(Column.FREE, "minus")
PLUS = Cell(Column.FREE, "plus")


def cells_in(colour, player):
    cells = player.screen.layout.pad.cells
    return {
        cell
        for cell in YAMS.cells
        if pyxel.screen.pget(cells[cell].x + 4, cells[cell].y + 3) == colour
    }


def test_nothing_can_be_locked_or_scored_before_the_first_throw(start):
    player = start(YAMS)
    player.press("die-1")
    player.click(player.screen.layout.pad.cells[PLUS].centre)
    assert (player.game.moves, player.match.kept) == ((), set())


def test_no_dice_lie_on_the_table_before_the_first_throw(start, read, shown):
    player = start(YAMS)
    read(player)
    assert Sprite.DIE not in {sprite for sprite, *_ in shown}
    player.press("roll")
    assert Sprite.DIE in {sprite for sprite, *_ in shown}


def test_a_call_out_leaves_the_pad_in_view(start, proofreader, shape):
    player = start(YAMS, device=Device.TOUCH, shape=shape)
    player.press("roll")
    player.wait(10)
    at = player.screen.layout.paper

    def pad():
        return [
            pyxel.screen.pget(x, y) for x in range(at.x, at.right) for y in range(at.y, at.bottom)
        ]

    assert "FULL!" in proofreader
    under_the_ribbon = pad()
    player.wait(80)
    assert pad() == under_the_ribbon


@pytest.mark.parametrize("throws", [0, 1])
def test_exactly_the_available_cells_are_white(start, shape, throws):
    player = start(YAMS, device=Device.TOUCH, shape=shape)
    player.press("help", "back", *["roll"] * throws)
    player.wait(90)
    free = {cell for cell in YAMS.cells if cell.column is Column.FREE}
    assert cells_in(palette.WHITE, player) == free | {
        Cell(Column.DOWN, "one"),
        Cell(Column.UP, "yams"),
    }


def test_a_locked_die_is_grey_and_can_be_unlocked_after_a_throw(start):
    player = start(YAMS)
    player.press("roll", "die-1", "roll")
    die = player.target("die-1").box
    assert pyxel.screen.pget(die.x + 16, die.y + 4) == palette.SLATE
    player.press("die-1")
    assert pyxel.screen.pget(die.x + 16, die.y + 4) == palette.WHITE
    player.press("roll")
    assert player.game.kept == set()


def test_undo_lifts_the_score_and_gives_no_throw_back(start, read):
    player = start(YAMS)
    player.press("roll", MINUS.id)
    player.key(pyxel.KEY_U)
    assert (player.game.pad.written, player.target("roll").press) == ({}, None)
    assert "After UNDO no throws are left." in read(player)
    player.press(PLUS.id, "roll")
    assert player.target("undo").press is None


def test_an_entry_that_would_void_the_pair_is_marked_and_undo_restores_it(start, read, shape):
    player = start(YAMS, seed=1, shape=shape)
    player.press("roll", MINUS.id)
    minus = sum(player.game.dice)
    assert f"{minus} in MINUS waits for PLUS." in read(player)
    assert f"({minus})" in read(player)
    player.press("roll")
    assert f"{sum(player.game.dice)} !" in read(player)
    player.press(PLUS.id)
    assert "are void" in read(player)
    player.press("undo")
    assert f"({minus})" in read(player)


def test_a_column_shows_its_total_only_when_it_is_full(start, read):
    player = start(YAMS)
    down = [cell for cell in YAMS.cells if cell.column is Column.DOWN]
    for cell in down[:-1]:
        player.press("roll", cell.id)
    row = player.screen.layout.pad.sums[Cell(Column.DOWN, COLUMN_TOTAL)]

    def has_total():
        return any(pyxel.screen.pget(row.x + x, row.y + 5) == palette.RED for x in range(row.w))

    assert not has_total()
    player.press("roll", down[-1].id)
    assert has_total()


@pytest.mark.slow
def test_the_finished_pad_is_one_press_from_the_result(start, read):
    player = start(YAMS)
    player.play_game()
    assert player.state == "Results"
    player.press("pad")
    assert f"TOTAL {player.game.pad.total}" in read(player)
    player.press("back", "again")
    assert (player.game.moves, player.game.seed) == ((), 2)


def test_the_focus_passes_over_a_cell_that_would_void_the_pair(start):
    game = apply(new_game(YAMS, 1), Roll())
    for move in (Score(MINUS), Roll(), Roll(), Roll()):
        game = apply(game, move)
    best = max(game.pad.open_cells, key=lambda cell: YAMS.points(cell.box, game.dice))
    assert best == PLUS and sum(game.dice) <= game.pad.written[MINUS]
    start().stage.profile.games.save(SavedGame("voiding", game, (Seat("ANN"),)))
    assert start(YAMS).focus not in (PLUS.id, "roll")


def test_filled_available_and_unreachable_cells_look_different(start, shape):
    player = start(YAMS, device=Device.TOUCH, shape=shape)
    player.press("roll", "down:one", "roll")
    player.wait(90)
    boxes = [
        player.screen.layout.pad.cells[Cell(Column.DOWN, box)] for box in ("one", "two", "three")
    ]
    filled, available, unreachable = (
        Counter(
            pyxel.screen.pget(x, y)
            for x in range(box.x + 2, box.right - 2)
            for y in range(box.y + 2, box.bottom - 2)
        )
        for box in boxes
    )
    assert filled.keys() == {palette.SILVER, palette.NAVY}
    assert available.most_common(1)[0][0] == palette.WHITE
    assert unreachable.keys() == {palette.SILVER, palette.SLATE}


def test_the_upper_sum_and_the_last_score_are_shown_after_a_reload(start, read):
    start(YAMS, seed=43).press("roll", "free:five")
    player = start(YAMS, seed=43)
    text = read(player)
    assert "20 in FIVES." in text and "BONUS 0 +5 0" in text
    player.press("roll")
    player.move(player.target("free:one").box.centre)
    assert "BONUS 0 20/60 0" in read(player)


def test_a_tall_phone_gives_its_height_to_the_rows(start):
    heights = []
    for shape in (PORTRAIT, PORTRAIT._replace(h=440)):
        player = start(YAMS, shape=shape)
        player.press("roll")
        heights.append(player.target(PLUS.id).box.h)
    assert heights == [14, 21]
