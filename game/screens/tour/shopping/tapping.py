"""Tells the taps that were meant for the screen before from those that are meant for the shop."""

from math import dist

from game.ui.drawing import Point
from game.ui.engine import FPS

SAME_PLACE = 16
AFTER_A_TABLE = 5 * FPS
"""A score can take long, so whoever taps through it may do so slowly, and without looking."""
AFTER_PLACING = 2 * FPS // 3
REACTION = FPS // 2


class Tapping:
    """Lasts from a change of screen until the player does something else, or rests a while."""

    def __init__(self, place: Point, rest: int) -> None:
        self._place = place
        self._rest = rest
        self._frames_left = rest
        self._age = 0

    @property
    def is_fresh(self) -> bool:
        """Whether the player has hardly had time to see the change."""
        return self._age < REACTION

    @property
    def may_go_on(self) -> bool:
        return self._frames_left > 0

    def is_at(self, pointer: Point) -> bool:
        return self.may_go_on and dist(pointer, self._place) <= SAME_PLACE

    def note_tap(self) -> None:
        if self.may_go_on:
            self._frames_left = self._rest

    def note_rest(self) -> None:
        self._frames_left -= 1
        self._age += 1

    def end(self) -> None:
        self._frames_left = 0
