"""Rectangles, and the two shapes that every screen is laid out for."""

from enum import Enum
from typing import NamedTuple

Point = tuple[int, int]


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h

    def moved(self, x: int = 0, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, self.w, self.h)

    def inset(self, x: int, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def centred(self, w: int, h: int) -> "Rect":
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)

    def cut_x(self, w: int) -> tuple["Rect", "Rect"]:
        """The left and right parts. A negative width counts from the right."""
        w = w if w >= 0 else self.w + w
        return Rect(self.x, self.y, w, self.h), Rect(self.x + w, self.y, self.w - w, self.h)

    def cut_y(self, h: int) -> tuple["Rect", "Rect"]:
        """The top and bottom parts. A negative height counts from the bottom."""
        h = h if h >= 0 else self.h + h
        return Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h, self.w, self.h - h)

    def row(self, index: int) -> "Rect":
        """The same rectangle, this many times its height further down."""
        return Rect(self.x, self.y + index * self.h, self.w, self.h)

    def grid(self, across: int, down: int = 1, gap: int = 0) -> list["Rect"]:
        """Equal parts in reading order."""
        w, h = (self.w + gap) // across, (self.h + gap) // down
        return [
            Rect(self.x + column * w, self.y + row * h, w - gap, h - gap)
            for row in range(down)
            for column in range(across)
        ]


class Shape(Enum):
    LANDSCAPE = 320, 200
    PORTRAIT = 200, 360

    def __init__(self, w: int, h: int) -> None:
        self.box = Rect(0, 0, w, h)
