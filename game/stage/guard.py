"""Tells a press that was meant from the tail of a burst."""

from math import dist

from game.ui.geometry import Point
from game.ui.input import Action
from game.ui.targets import DIE_IDS, ROLL

Gesture = Action | Point | str
"""A key, the place of a click, or the id of a target that a screen reader has pressed."""

SAME_PLACE = 8

# How long a guard stays up, in frames. A press that it stops never makes that longer.
BOUNCE = 4
"""A key has changed the screen, and nobody has seen the new one yet."""
LATE_PICK = 12
"""Nobody reads a throw this quickly, so a die that is picked sooner was meant for the last one."""
REPEAT = 18
"""This is under a third of a second, so that a steady hand is never slowed."""
SKIP = 50
"""Impatience with a rival outlasts the rival's turn."""
GAME_END = 70
"""Pressing on through the last score must not take the result away."""


class Guard:
    """A guard stops one gesture and one target for a while after a press has acted."""

    def __init__(self) -> None:
        self._gesture: Gesture | None = None
        self._target: str | None = None
        self._since = self._until = 0

    def put_up(self, now: int, frames: int, gesture: Gesture | None, target: str | None) -> None:
        self._gesture, self._target = gesture, target
        self._since, self._until = now, now + frames

    def is_up(self, now: int) -> bool:
        return now < self._until

    def greys(self, now: int) -> str | None:
        """Returns the target that is out of reach for long enough to be shown so."""
        return self._target if self.is_up(now) and self._until - self._since == SKIP else None

    def covers(self, now: int, gesture: Gesture, target: str | None) -> bool:
        if not self.is_up(now):
            return False
        if self._target == ROLL and target in DIE_IDS and now < self._since + LATE_PICK:
            return True
        if isinstance(gesture, tuple) and isinstance(self._gesture, tuple):
            is_same = dist(gesture, self._gesture) <= SAME_PLACE
        else:
            is_same = gesture == self._gesture
        return is_same or (target is not None and target == self._target)

    def stops(self, now: int, gesture: Gesture, target: str | None) -> bool:
        """Any other press shows that the player has moved on, and takes the guard down."""
        if self.covers(now, gesture, target):
            return True
        self._until = 0
        return False
