"""The games on offer, by the id that flags and saved files use."""

from game.rules.classic import CLASSIC
from game.rules.hi_roller import HI_ROLLER
from game.rules.yams import YAMS

RULE_SETS = {rules.id: rules for rules in (HI_ROLLER, YAMS, CLASSIC)}
