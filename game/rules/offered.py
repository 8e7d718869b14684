"""This module lists the rule sets, by the id that flags use and the key that saves use."""

from dataclasses import replace
from functools import cache

from game.rules.classic import CLASSIC
from game.rules.hi_roller import HI_ROLLER
from game.rules.ruleset import Column, RuleSet
from game.rules.yams import YAMS

RULE_SETS = {rules.id: rules for rules in (HI_ROLLER, YAMS, CLASSIC)}


@cache
def with_columns(rules: RuleSet, columns: tuple[Column, ...]) -> RuleSet:
    """Returns these rules with a table's own columns, always as the same object."""
    return rules if columns == rules.columns else replace(rules, columns=columns)


def key_of(rules: RuleSet) -> str:
    """Spells the mode, any columns of the table's own, and any later version: `yams:free,up@2`."""
    is_usual = rules.columns == RULE_SETS[rules.id].columns
    columns = "" if is_usual else ":" + ",".join(column.value for column in rules.columns)
    return rules.id + columns + (f"@{rules.version}" if rules.version > 1 else "")


def find_rules(key: str) -> RuleSet | None:
    """Returns None for a mode, a column or a version that this release does not have."""
    if rules := RULE_SETS.get(key.partition("@")[0].partition(":")[0]):
        names = key.partition("@")[0].partition(":")[2].split(",")
        columns = tuple(column for column in Column if column.value in names)
        rules = with_columns(rules, columns or rules.columns)
    return rules if rules and key_of(rules) == key else None
