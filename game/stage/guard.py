"""Tells a press that was meant from the tail of a burst."""

from math import dist, inf
from typing import NamedTuple

from game.ui.geometry import Point
from game.ui.input import Action

Gesture = Action | Point
"""A key, or the place of a click."""
SAME_PLACE = 8


class Wait(NamedTuple):
    """In frames."""

    first: int
    renewal: int = 0
    """How long each ignored press keeps the guard up."""
    longest: float = inf


BOUNCE = Wait(4)
"""A key has changed the screen. Nobody has read the new one yet."""
REPEAT = Wait(18)
"""Under a third of a second, so that a steady hand is never slowed."""
SKIP = Wait(50, 50, 100)
"""Impatience with a rival outlasts the rival's turn."""
LATE_SKIP = Wait(18, 50, 100)
"""The rival has finished just as the player made to skip."""
GAME_END = Wait(70, 70)
"""Pressing on through the last score must not take the result away."""


class Guard:
    """Up from one press, against its gesture and its target, until a wait is over."""

    def __init__(self) -> None:
        self._gesture: Gesture | None = None
        self._target: str | None = None
        self._wait = Wait(0)
        self._since = self._until = 0.0

    def put_up(self, now: int, wait: Wait, gesture: Gesture | None, target: str | None) -> None:
        self._gesture, self._target, self._wait = gesture, target, wait
        self._since, self._until = now, now + wait.first

    def is_up(self, now: int) -> bool:
        return now < self._until

    def greys(self, now: int) -> str | None:
        """The target that is out of reach for long enough to be shown so."""
        return self._target if self.is_up(now) and self._wait is SKIP else None

    def covers(self, now: int, gesture: Gesture, target: str | None) -> bool:
        if isinstance(gesture, tuple) and isinstance(self._gesture, tuple):
            is_same = dist(gesture, self._gesture) <= SAME_PLACE
        else:
            is_same = gesture == self._gesture
        return self.is_up(now) and (is_same or (target is not None and target == self._target))

    def stops(self, now: int, gesture: Gesture, target: str | None) -> bool:
        """Any other press shows that the player has moved on, and takes the guard down."""
        if not self.covers(now, gesture, target):
            self._until = 0
            return False
        renewed = max(self._until, now + self._wait.renewal)
        self._until = min(renewed, self._since + self._wait.longest)
        return True
