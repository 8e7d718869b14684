import pyxel

from game.rules import YAMS
from game.rules.ruleset import Cell, Column
from game.rules.seat import Seat
from game.rules.state import Roll, Score, apply, new_game
from game.screens import yams_pad
from game.screens.results import ResultsScreen
from game.store.saved_game import SavedGame
from game.ui import palette
from game.ui.geometry import Shape
from game.ui.input import Device

MINUS, PLUS = Cell(Column.FREE, "minus"), Cell(Column.FREE, "plus")


def white_cells():
    cells = yams_pad.LAYOUTS[Shape.LANDSCAPE].cells
    corners = {cell: pyxel.screen.pget(cells[cell].x + 3, cells[cell].y + 3) for cell in YAMS.cells}
    return {cell for cell, colour in corners.items() if colour == palette.WHITE}


def test_nothing_can_be_locked_or_scored_before_the_first_throw(start):
    player = start(YAMS)
    player.press("die 1")
    player.click(yams_pad.LAYOUTS[Shape.LANDSCAPE].cells[PLUS].centre)
    assert (player.game.moves, player.table.kept, white_cells()) == ((), set(), set())


def test_exactly_the_available_cells_are_white(start):
    player = start(YAMS, device=Device.TOUCH)
    player.press("ROLL")
    player.wait(90)
    free = {cell for cell in YAMS.cells if cell.column is Column.FREE}
    assert white_cells() == free | {Cell(Column.DOWN, "one"), Cell(Column.UP, "yams")}


def test_a_locked_die_is_grey_and_can_be_unlocked_after_a_throw(start):
    player = start(YAMS)
    player.press("ROLL", "die 1", "ROLL")
    die = player.target("die 1").box
    assert pyxel.screen.pget(die.x + 16, die.y + 4) == palette.SLATE
    player.press("die 1")
    assert pyxel.screen.pget(die.x + 16, die.y + 4) == palette.WHITE
    player.press("ROLL")
    assert player.game.kept == set()


def test_undo_lifts_the_score_and_gives_no_throw_back(start):
    player = start(YAMS)
    player.press("ROLL", MINUS)
    player.key(pyxel.KEY_U)
    assert (player.game.pad.written, player.target("ROLL").press) == ({}, None)
    player.press(PLUS, "ROLL")
    assert player.target("UNDO").press is None


def test_an_entry_that_would_void_the_pair_is_marked_and_undo_restores_it(start, read, shape):
    player = start(YAMS, seed=1, shape=shape)
    player.press("ROLL", MINUS)
    minus = sum(player.game.dice)
    assert f"({minus})" in read(player)
    player.press("ROLL")
    assert f"{sum(player.game.dice)} !" in read(player)
    player.press(PLUS)
    assert "are void" in read(player)
    player.press("UNDO")
    assert f"({minus})" in read(player)


def test_a_column_shows_its_total_only_when_it_is_full(start, read):
    player = start(YAMS)
    down = [cell for cell in YAMS.cells if cell.column is Column.DOWN]
    for cell in down[:-1]:
        player.press("ROLL", cell)
    row = yams_pad.LAYOUTS[Shape.LANDSCAPE].cells[Cell(Column.DOWN, yams_pad.TOTAL)]

    def has_total():
        return any(pyxel.screen.pget(row.x + x, row.y + 5) == palette.RED for x in range(row.w))

    assert not has_total()
    player.press("ROLL", down[-1])
    assert has_total()


def test_the_finished_pad_can_be_seen_behind_the_result(start, read):
    player = start(YAMS)
    player.play_game()
    assert type(player.screen) is ResultsScreen
    player.press("PAD")
    assert f"SCORE {player.game.pad.total}" in read(player)
    player.press("ROLL", "PLAY AGAIN")
    assert (player.game.moves, player.game.seed) == ((), 2)


def test_the_focus_passes_over_a_cell_that_would_void_the_pair(start):
    game = apply(new_game(YAMS, 1), Roll())
    for move in (Score(MINUS), Roll(), Roll(), Roll()):
        game = apply(game, move)
    best = max(game.pad.open_cells, key=lambda cell: YAMS.points(cell.box, game.dice))
    assert best == PLUS and sum(game.dice) <= game.pad.written[MINUS]
    start().stage.profile.save_game(SavedGame("voiding", game, (Seat("ANN"),)))
    assert start(YAMS).focus not in (PLUS, "ROLL")
