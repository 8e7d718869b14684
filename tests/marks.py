import pytest

from game.rules.offered import RULE_SETS

every_game = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
