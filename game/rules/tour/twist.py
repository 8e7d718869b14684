from collections.abc import Callable
from dataclasses import dataclass

from game.rules.tour.hand import Hand
from game.rules.tour.pad import Pad
from game.rules.tour.round import Limits, unchanged


@dataclass(frozen=True, eq=False)
class Twist:
    """A host's own rule. Each hook is left out by a twist that has no part in that step."""

    id: str
    amends: Callable[[Limits], Limits] = unchanged
    closes: Callable[[Pad], int] | None = None
    """The place that stays closed."""
    silences: Callable[[int, int], int | None] | None = None
    """The place in the rack that does nothing, given the number of charms and the round."""
    toll: Callable[[int], int] | None = None
    """The chips that a throw costs, by its number."""
    gives_credit: bool = False
    """Whether a player who cannot pay the toll may throw all the same."""
    takes_mult: Callable[[Hand], int] | None = None
    halves: Callable[[Hand, int], bool] | None = None
    """Takes the hand and its score so far."""
    ceiling: Callable[[int], int] | None = None
    """The most that a round can score, given the target."""
    also_uses: Callable[[int], int] | None = None
    """The place that is used up along with the one that was scored."""
    adds_to_target: Callable[[int, int], int] | None = None
    """Takes the target, and the number of rounds just completed."""


NO_TWIST = Twist("none")
