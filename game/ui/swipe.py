"""A row pulled to the left by a finger or the mouse."""

from game.ui.geometry import Point
from game.ui.input import Input

FAR_ENOUGH = 48
TAP, WOBBLE, SLOPE = 5, 10, 0.4


class Swipe:
    def __init__(self, grip: Point) -> None:
        self._grip = grip
        self._has_strayed = False
        self.is_tap = True
        self.pulled = 0

    def follow(self, frame: Input) -> None:
        """A pull that strays from the row, or that the system cancels, lets go of it for good."""
        left = self._grip[0] - frame.pointer[0]
        away = abs(frame.pointer[1] - self._grip[1])
        if frame.cancelled or away > max(WOBBLE, SLOPE * left):
            self._has_strayed = True
        if self._has_strayed or abs(left) + away > TAP:
            self.is_tap = False
        self.pulled = 0 if self._has_strayed else max(left, 0)
