"""The rule sets on offer, by the id that flags use and the key that saves use."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.rules.classic import CLASSIC
from game.rules.hi_roller import HI_ROLLER
from game.rules.ruleset import Column, RuleSet
from game.rules.yams import YAMS
from game.rules.yatzy import YATZY

RULE_SETS = {rules.id: rules for rules in (HI_ROLLER, YAMS, CLASSIC, YATZY)}
MOST_COLUMNS = 4
TOUR, HOUSE_CUP = "tour", "house"


class TourChoices(NamedTuple):
    """What saves and codes must know of an edition. Its rules load only after the first frame."""

    stakes: int
    cups: tuple[str, ...]
    """A code has the place in this list."""
    legs: int


HOSTS_CUPS = "pip", "olive", "bruno", "ruby", "mags", "gus", "vera", "duke"
TOUR_CHOICES = {
    1: TourChoices(stakes=3, cups=(HOUSE_CUP,), legs=8),
    2: TourChoices(stakes=5, cups=(HOUSE_CUP, *HOSTS_CUPS), legs=16),
}
NEWEST_EDITION = max(TOUR_CHOICES)


def with_columns(rules: RuleSet, columns: Collection[Column]) -> RuleSet | None:
    """The rules with these columns, or None if players cannot choose them."""
    usual = RULE_SETS[rules.id]
    in_order = tuple(column for column in Column if column in columns)
    if in_order == usual.columns:
        return usual
    if usual.may_choose_columns and 0 < len(in_order) <= MOST_COLUMNS:
        return house_rules(usual, in_order)
    return None


@cache
def house_rules(usual: RuleSet, columns: tuple[Column, ...]) -> RuleSet:
    """The same columns always give the same object."""
    return replace(usual, columns=columns, has_house_columns=True)


def house_rule_sets(usual: RuleSet) -> list[RuleSet]:
    """The rules for every other set of columns that players can choose."""
    found = []
    for size in range(1, MOST_COLUMNS + 1):
        for columns in combinations(Column, size):
            rules = with_columns(usual, columns)
            if rules and rules is not usual:
                found.append(rules)
    return found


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
    """The mode, any house columns, and any later version, as in `yams:free,up@2`."""
    key = rules.id
    if rules.has_house_columns:
        key += ":" + ",".join(column.value for column in rules.columns)
    if rules.version > 1:
        key += f"@{rules.version}"
    return key


def find_rules(key: str) -> RuleSet | None:
    """The rules with this key, or None for a mode, column or version that this release lacks."""
    without_version, _, _ = key.partition("@")
    mode, _, names = without_version.partition(":")
    if mode not in RULE_SETS:
        return None
    usual = RULE_SETS[mode]
    columns = [column for column in Column if column.value in names.split(",")]
    rules = with_columns(usual, columns) if columns else usual
    return rules if rules and key_of(rules) == key else None
