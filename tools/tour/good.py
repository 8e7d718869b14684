"""The good bot plays any edition. It learns what charms and dice do only by asking the rules."""

from game.rules.tour.moves import Begin, Move
from game.rules.tour.run import Phase, Run
from tools.tour import shopping, throwing
from tools.tour.strength import total_if_raised

MARGIN, LAST_LIFE_MARGIN = 1.1, 1.5
"""It raises when it expects this many times the raised target."""


def choose(run: Run) -> Move:
    if run.phase is Phase.MAP:
        return Begin(is_raised=run.cup.always_raises or _dares_to_raise(run))
    if run.phase is Phase.SHOP:
        return shopping.choose(run)
    return throwing.choose(run)


def _dares_to_raise(run: Run) -> bool:
    if not run.can_raise:
        return False
    margin = MARGIN if run.has_spare_life else LAST_LIFE_MARGIN
    return total_if_raised(run) >= margin * run.target_at(run.leg, is_raised=True)
