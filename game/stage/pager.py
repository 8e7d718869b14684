"""A long list, a page at a time."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from game.text.language import tr
from game.ui.drawing import Rect
from game.ui.targets import Press, Target

T = TypeVar("T")


class Pager:
    def __init__(self) -> None:
        self._first = 0

    def shown(self, items: Sequence[T], size: int) -> Sequence[T]:
        first = self._page(len(items), size) * size
        return items[first : first + size]

    def turn_to(self, item: int) -> None:
        self._first = item

    def place(self, count: int, size: int) -> str:
        return f"{self._page(count, size) + 1}/{max(ceil(count / size), 1)}"

    def _page(self, count: int, size: int) -> int:
        """The page on show, counted from 0. The list may have shrunk since it was turned to."""
        last_item = max(count - 1, 0)
        return min(self._first, last_item) // size

    def buttons(self, box: Rect, count: int, size: int) -> list[Target]:
        """The arrows, or none for a single page. Before the first page comes the last."""

        def turn(by: int) -> None:
            self._first = (self._first // size + by) % ceil(count / size) * size

        return arrows(box, partial(turn, -1), partial(turn, 1)) if count > size else []


def arrows(box: Rect, previous: Press | None, following: Press | None) -> list[Target]:
    left, right = box.grid(2, gap=3)
    return [
        Target("previous", tr("Previous"), left, previous, label="◀"),
        Target("next", tr("Next"), right, following, label="▶"),
    ]
