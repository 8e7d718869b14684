"""Rectangles, which layouts are cut from."""

from collections.abc import Sequence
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

    @property
    def is_tall(self) -> bool:
        return self.h > self.w

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def moved(self, x: int = 0, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, self.w, self.h)

    def inset(self, x: int, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def trimmed(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> "Rect":
        return Rect(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def centred(self, w: int, h: int) -> "Rect":
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)

    def cut_x(self, w: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """The left and right parts. The left is `w` wide, or the right if `w` is negative."""
        left = w if w >= 0 else self.w + w - gap
        return Rect(self.x, self.y, left, self.h), self.trimmed(left=left + gap)

    def cut_y(self, h: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """The top and bottom parts. The top is `h` high, or the bottom if `h` is negative."""
        top = h if h >= 0 else self.h + h - gap
        return Rect(self.x, self.y, self.w, top), self.trimmed(top=top + gap)

    def share(self, needs: Sequence[int], gap: int = 0) -> list["Rect"]:
        """Columns of these widths, each with an equal part of what is left over or lacking."""
        spare = self.w - sum(needs) - gap * (len(needs) - 1)
        parts, x = [], self.x
        for index, need in enumerate(needs):
            w = need + spare * (index + 1) // len(needs) - spare * index // len(needs)
            parts.append(Rect(x, self.y, w, self.h))
            x += w + gap
        return parts

    def share_down(self, needs: Sequence[int]) -> list["Rect"]:
        """Rows of these heights, each with an equal part of what is left over or lacking."""
        parts = Rect(self.y, self.x, self.h, self.w).share(needs)
        return [Rect(y, x, h, w) for x, y, w, h in parts]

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


LANDSCAPE = Rect(0, 0, 320, 200)
PORTRAIT = Rect(0, 0, 200, 360)
