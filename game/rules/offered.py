"""This module lists the rule sets, by the id that flags use and the key that saves use."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import combinations

from game.rules.classic import CLASSIC
from game.rules.hi_roller import HI_ROLLER
from game.rules.ruleset import Column, RuleSet
from game.rules.yams import YAMS
from game.rules.yatzy import YATZY

RULE_SETS = {rules.id: rules for rules in (HI_ROLLER, YAMS, CLASSIC, YATZY)}
MOST_COLUMNS = 4
TOUR, TOUR_VERSION, STAKES = "tour", 1, range(1, 4)
"""The Tour is no rule set, and its rules load later. Their version goes up when a change would
make saved moves play differently."""


def with_columns(rules: RuleSet, columns: Collection[Column]) -> RuleSet | None:
    """Returns these rules with a table's columns, or None if a table cannot choose those."""
    usual, in_order = RULE_SETS[rules.id], tuple(each for each in Column if each in columns)
    if in_order == usual.columns:
        return usual
    is_offered = usual.may_choose_columns and 0 < len(in_order) <= MOST_COLUMNS
    return house_rules(usual, in_order) if is_offered else None


@cache
def house_rules(usual: RuleSet, columns: tuple[Column, ...]) -> RuleSet:
    """The same columns always give the same object."""
    return replace(usual, columns=columns, has_house_columns=True)


def house_rule_sets(usual: RuleSet) -> list[RuleSet]:
    """Returns the rules for every other set of columns that a table can choose."""
    sets = (each for size in range(MOST_COLUMNS) for each in combinations(Column, size + 1))
    found = (with_columns(usual, each) for each in sets)
    return [rules for rules in found if rules and rules is not usual]


def with_named_columns(rules: RuleSet, text: str) -> RuleSet:
    """Reads a list such as `down,free,sec`. Raises ValueError, with the choices."""
    names = text.lower().replace(",", " ").split()
    columns = [each for each in Column if each.value in names]
    chosen = with_columns(rules, columns)
    if chosen and rules.may_choose_columns and len(columns) == len(names):
        return chosen
    choices = ", ".join(each.value for each in Column)
    raise ValueError(
        f"--columns takes 1 to {MOST_COLUMNS} of {choices}, each once, with --mode yams"
    )


def key_of(rules: RuleSet) -> str:
    """Spells the mode, any columns of the table's own, and any later version: `yams:free,up@2`."""
    columns = (":" + ",".join(each.value for each in rules.columns)) * rules.has_house_columns
    return rules.id + columns + (f"@{rules.version}" if rules.version > 1 else "")


def find_rules(key: str) -> RuleSet | None:
    """Returns None for a mode, a column or a version that this release does not have."""
    if rules := RULE_SETS.get(key.partition("@")[0].partition(":")[0]):
        names = key.partition("@")[0].partition(":")[2].split(",")
        rules = with_columns(rules, [e for e in Column if e.value in names] or rules.columns)
    return rules if rules and key_of(rules) == key else None
