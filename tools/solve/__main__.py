"""Solve the games again for the coach, after a change to the rules or to the files' layout."""

import sys
import time
from collections.abc import Callable, Iterator

from game.ai.solver import solutions
from game.ai.solver.blocks import is_exact
from game.ai.solver.columns import empty_sets
from game.rules.offered import RULE_SETS
from game.rules.ruleset import Column, RuleSet
from tools.solve import column_values, packing, self_play
from tools.solve.parser import Parser

Report = Callable[[str], None]


def solve(rules: RuleSet, report: Report) -> tuple[float, bytes]:
    """Par, and the contents of the solution's file."""
    blocks: dict[int, bytes] = {}
    par = 0.0
    for column in rules.columns:
        values = column_values.solve(rules, column, _reported_empty_sets(rules, column, report))
        blocks |= packing.column_blocks(rules, column, values)
        par = float(values[-1, rules.bonus_at, 0, 0])
        print(f"{rules.name}: the {column.value} column alone is worth {par:.4f}")
    if not is_exact(rules):
        alone = solutions.Solution(rules, solutions.pack(rules, par, packing.in_order(blocks)))
        weights, par = self_play.learn(rules, alone, report)
        for turns_left, each in enumerate(weights):
            blocks[turns_left] = packing.weight_block(each)
    return par, solutions.pack(rules, par, packing.in_order(blocks))


def _reported_empty_sets(rules: RuleSet, column: Column, report: Report) -> Iterator[int]:
    every = empty_sets(rules, column)
    for count, empty in enumerate(every):
        report(f"{column.value} column, {count} of {len(every)} sets of empty boxes")
        yield empty


def _progress(rules: RuleSet) -> Report:
    """Prints a line every few seconds, however often it is called."""
    due = time.monotonic()

    def report(message: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            print(f"{rules.name}: {message}", file=sys.stderr)
            due = time.monotonic() + 3

    return report


def main() -> None:
    parser = Parser("solve", __doc__)
    parser.add_argument("--mode", choices=RULE_SETS, help="solve only this game")
    mode = parser.parse_args().mode
    for rules in solutions.solved_rule_sets():
        if mode and rules.id != mode:
            continue
        par, contents = solve(rules, _progress(rules))
        path = solutions.path(rules)
        try:
            path.write_bytes(contents)
        except OSError as error:
            parser.error(f"cannot write {path}: {error.strerror}")
        print(f"{rules.name}: par is {par:.4f}; wrote {len(contents):,} bytes to {path}")


if __name__ == "__main__":
    main()
