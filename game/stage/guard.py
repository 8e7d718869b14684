"""Tells a press that was meant from the tail of a burst."""

from math import dist

from game.ui.drawing import Point
from game.ui.input import Action
from game.ui.targets import DIE_IDS, Target

Gesture = Action | Point | str
"""A key, the place of a click, or the id of a target that a screen reader has pressed."""

SAME_PLACE = 8

# How long a guard stays up, in frames. A press that it stops never makes that longer.
BOUNCE = 4
"""A key has changed the screen, and nobody has seen the new one yet."""
LATE_PICK = 12
"""Nobody reads a throw this quickly, so a die that is picked sooner was meant for the last one."""
REPEAT = 18
"""Under a third of a second, so that a steady hand is never slowed."""
SKIP = 50
"""Impatience with a rival outlasts the rival's turn."""
GAME_END = 70
"""Pressing on through the last score must not take the result away."""


class Guard:
    """Stops one gesture and one target for a while after a press has acted."""

    def __init__(self) -> None:
        self._gesture: Gesture | None = None
        self._target: str | None = None
        self._since = self._until = self._picks_from = self._answers_from = 0

    def put_up(self, now: int, frames: int, gesture: Gesture | None, target: str | None) -> None:
        self._gesture, self._target = gesture, target
        self._since, self._until = now, now + frames

    def follow_throw(self, now: int) -> None:
        self._picks_from = now + LATE_PICK

    def follow_warning(self, now: int) -> None:
        """A warning has to be read, so at first no costly press answers it, of whatever device."""
        self._answers_from = now + REPEAT

    def shorten(self, frames: int) -> None:
        self._since -= frames
        self._until -= frames
        self._picks_from -= frames
        self._answers_from -= frames

    def take_down(self) -> None:
        """A press that acts shows that the player has moved on."""
        self._until = 0

    def is_up(self, now: int) -> bool:
        return now < max(self._until, self._picks_from, self._answers_from)

    def greyed_target(self, now: int) -> str | None:
        """The target that is out of reach for long enough to be shown so."""
        return self._target if now < self._until and self._until - self._since == SKIP else None

    def stops(self, now: int, gesture: Gesture, target: Target | None) -> bool:
        if target and target.id in DIE_IDS and now < self._picks_from:
            return True
        if target and target.costly and now < self._answers_from:
            return True
        if isinstance(gesture, tuple) and isinstance(self._gesture, tuple):
            is_same = dist(gesture, self._gesture) <= SAME_PLACE
        else:
            is_same = gesture == self._gesture
        return now < self._until and (is_same or (target is not None and target.id == self._target))
