from dataclasses import replace

import pytest

from game.ai import coach, pages, tables
from game.ai.columns import Standing, empty_sets, standing
from game.ai.tables import TableError
from game.rules import HI_ROLLER, YAMS
from game.rules.boxes import alike, combination
from game.rules.modes import MODES
from game.rules.pad import Pad
from game.rules.ruleset import Column
from tools.solve import __main__ as solver
from tools.solve import columns, self_play

SHIPPED = tables.path(HI_ROLLER).read_bytes()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    return tmp_path


@pytest.mark.parametrize("mode", MODES)
def test_the_shipped_table_was_made_for_todays_rules(mode):
    tables.load(MODES[mode])


def test_the_tables_stay_within_their_budget():
    assert sum(tables.path(rules).stat().st_size for rules in MODES.values()) <= 1_300_000


@pytest.mark.parametrize(
    "change",
    [
        {"bonus_at": 63},
        {"bonus": 35},
        {"kept_dice_lock": False},
        {
            "boxes": (
                *HI_ROLLER.boxes[:8],
                combination("quad", "", alike(4), 30),
                *HI_ROLLER.boxes[9:],
            )
        },
    ],
)
def test_a_table_for_other_rules_is_refused(change):
    with pytest.raises(TableError, match=r"hi-roller\.bin was made for other rules"):
        list(coach.warm_up(replace(HI_ROLLER, **change)))


@pytest.mark.parametrize("use", [tables.load, coach.par])
def test_a_missing_table_is_named(folder, use):
    with pytest.raises(TableError, match=r"hi-roller\.bin is missing.*tools\.solve"):
        use(replace(HI_ROLLER))


@pytest.mark.parametrize("at", [0, 5, 10, 16, 18, 20, 3000, len(SHIPPED) - 1])
def test_a_cut_or_altered_table_is_called_damaged(folder, at):
    for contents in (SHIPPED[:at], SHIPPED[:at] + bytes([SHIPPED[at] ^ 1]) + SHIPPED[at + 1 :]):
        tables.path(HI_ROLLER).write_bytes(contents)
        with pytest.raises(TableError, match="is damaged"):
            tables.load(replace(HI_ROLLER))


@pytest.mark.parametrize(
    ("column", "reference"),
    [(Column.DOWN, 114.3743), (Column.UP, 118.4465), (Column.FREE, 218.6996)],
)
def test_a_yams_column_alone_is_worth_its_reference_figure(column, reference):
    value = pages.alone(YAMS, tables.load(YAMS), column, standing(Pad(YAMS), column))
    assert value == pytest.approx(reference, abs=0.5 / pages.steps(YAMS))


@pytest.mark.parametrize(
    ("rules", "column", "sets", "rounding_steps"),
    [
        (HI_ROLLER, Column.FREE, range(130), 0.5),
        (YAMS, Column.DOWN, empty_sets(YAMS, Column.DOWN), 2),
        (YAMS, Column.UP, empty_sets(YAMS, Column.UP), 2),
    ],
)
def test_the_solver_reproduces_the_shipped_pages(rules, column, sets, rounding_steps):
    solved = columns.solve(rules, column, sets)
    table = tables.load(rules)
    for empty in sets:
        for waiting in columns.waiting_points(rules, empty):
            for need in range(rules.bonus_at + 1):
                stored = pages.alone(rules, table, column, Standing(empty, need, waiting))
                error = abs(stored - solved[empty, need, waiting])
                assert error <= rounding_steps / pages.steps(rules) + 1e-9


def test_self_play_finds_that_columns_are_worth_more_together(monkeypatch):
    rules = replace(YAMS, boxes=YAMS.boxes[:8], columns=(Column.DOWN, Column.UP))
    monkeypatch.setattr(self_play, "LESSONS", (30,))
    par, contents = solver.solve(rules, report=lambda message: None)
    table = tables.Table(rules, contents)
    apart = sum(pages.alone(rules, table, c, standing(Pad(rules), c)) for c in rules.columns)
    assert apart + 10 < par < 1.5 * apart
    assert any(pages.weights(table, 15))
