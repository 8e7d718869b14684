import pytest

from game.rules import HI_ROLLER, YAMS

both_games = pytest.mark.parametrize("rules", [HI_ROLLER, YAMS], ids=lambda rules: rules.id)
