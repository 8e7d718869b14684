"""All that differs from one mode to the next. Nothing else asks which mode it is."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from game.rules.ruleset import RuleSet
from game.text.summaries import mode_name
from game.text.terms import Terms
from game.text.topics import Topic
from game.ui.art.sounds import Tune


class TableKind(Enum):
    ROLLING_THEN_SCORING = auto()
    ONE_SCREEN = auto()


@dataclass(frozen=True, eq=False)
class Mode:
    rules: RuleSet
    terms: Terms
    table: TableKind
    help: tuple[Topic, ...]
    tune: Tune
    picture: int = 0
    """The frame of its card on the screen for a new game."""
    summary: str = ""

    @property
    def title(self) -> str:
        return mode_name(self.rules).upper()


@cache
def with_rules(mode: Mode, rules: RuleSet) -> Mode:
    """The mode as it is played with a company's own columns."""
    return mode if rules is mode.rules else replace(mode, rules=rules)
