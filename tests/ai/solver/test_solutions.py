import re
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

import pytest

from game.ai.solver import blocks, solutions
from game.ai.solver.columns import ColumnState, column_state, empty_sets, has_joker
from game.ai.solver.solutions import SolutionError
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.boxes import alike, combination
from game.rules.offered import RULE_SETS
from game.rules.pad import Pad
from game.rules.ruleset import Column
from game.text import faults
from tools.solve import __main__ as solver
from tools.solve import column_values, self_play

SHIPPED = solutions.path(HI_ROLLER).read_bytes()


@contextmanager
def refused(words):
    with pytest.raises(SolutionError) as caught:
        yield
    assert re.search(words, faults.of_solution(caught.value))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(solutions, "FOLDER", tmp_path)
    return tmp_path


@pytest.mark.parametrize("mode", RULE_SETS)
def test_the_shipped_solution_was_made_for_todays_rules(mode):
    solutions.load(RULE_SETS[mode])


def test_the_solutions_stay_within_their_budget():
    size = {mode: solutions.path(rules).stat().st_size for mode, rules in RULE_SETS.items()}
    assert size["hi-roller"] + size["yams"] <= 1_300_000 and size["classic"] <= 700_000


def test_par_in_classic_is_the_reference_figure():
    assert solutions.par(CLASSIC) == pytest.approx(254.5877, abs=5e-5)


@pytest.mark.parametrize(
    "change",
    [
        {"bonus_at": 63},
        {"bonus": 35},
        {"kept_dice_lock": False},
        {
            "boxes": (
                *HI_ROLLER.boxes[:8],
                combination("quad", alike(4), 30),
                *HI_ROLLER.boxes[9:],
            )
        },
    ],
)
def test_a_solution_for_other_rules_is_refused(change):
    with refused(r"hi-roller\.bin was made for other rules"):
        solutions.load(replace(HI_ROLLER, **change))


@pytest.mark.parametrize("use", [solutions.load, solutions.par])
def test_a_missing_solution_is_named(folder, use):
    with refused(r"hi-roller\.bin is missing.*tools\.solve"):
        use(replace(HI_ROLLER))


@pytest.mark.parametrize("at", [0, 5, 10, 16, 18, 20, 3000, len(SHIPPED) - 1])
def test_a_cut_or_altered_solution_is_called_damaged(folder, at):
    for contents in (SHIPPED[:at], SHIPPED[:at] + bytes([SHIPPED[at] ^ 1]) + SHIPPED[at + 1 :]):
        solutions.path(HI_ROLLER).write_bytes(contents)
        with refused("is damaged"):
            solutions.load(replace(HI_ROLLER))


@pytest.mark.parametrize(
    ("column", "reference"),
    [(Column.DOWN, 114.3743), (Column.UP, 118.4465), (Column.FREE, 218.6996)],
)
def test_a_yams_column_alone_is_worth_its_reference_figure(column, reference):
    value = blocks.alone(YAMS, solutions.load(YAMS), column, column_state(Pad(YAMS), column))
    assert value == pytest.approx(reference, abs=0.5 / blocks.steps(YAMS))


@pytest.mark.parametrize(
    ("rules", "column", "sets", "rounding_steps"),
    [
        (HI_ROLLER, Column.FREE, range(130), 0.5),
        (CLASSIC, Column.FREE, range(130), 0.5),
        (YAMS, Column.DOWN, empty_sets(YAMS, Column.DOWN), 2),
        (YAMS, Column.UP, empty_sets(YAMS, Column.UP), 2),
    ],
)
def test_the_solver_reproduces_the_shipped_blocks(rules, column, sets, rounding_steps):
    solved = column_values.solve(rules, column, sets)
    solution = solutions.load(rules)
    for empty in sets:
        extras = [0, 1] if has_joker(rules, empty) else [0]
        for waiting, extra in product(column_values.waiting_points(rules, empty), extras):
            for need in range(rules.bonus_at + 1):
                left = ColumnState(empty, need, waiting, extra)
                error = abs(blocks.alone(rules, solution, column, left) - solved[left])
                assert error <= rounding_steps / blocks.steps(rules) + 1e-9


def test_self_play_finds_that_columns_are_worth_more_together(monkeypatch):
    rules = replace(YAMS, boxes=YAMS.boxes[:8], columns=(Column.DOWN, Column.UP))
    monkeypatch.setattr(self_play, "LESSONS", (30,))
    par, contents = solver.solve(rules, report=lambda message: None)
    solution = solutions.Solution(rules, contents)
    apart = sum(
        blocks.alone(rules, solution, c, column_state(Pad(rules), c)) for c in rules.columns
    )
    assert apart + 10 < par < 1.5 * apart
    assert any(blocks.weights(rules, solution, 15))
