"""Slow work is done a step at a time between frames, so that the window never freezes."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
Work = Generator[float | None, None, T]
"""Work yields after each step, with the share that is done if it knows that."""
BATCH = 40


class Task:
    def __init__(self, work: Work[object], is_urgent: bool = True) -> None:
        """An urgent task goes on in every frame. Any other waits for one with nothing to draw."""
        self._work = work
        self.is_urgent = is_urgent
        self.is_done = False
        self.progress = 0.0

    def advance(self) -> None:
        try:
            self.progress = next(self._work) or self.progress
        except StopIteration:
            self.is_done = True

    def cancel(self) -> None:
        self._work.close()


def in_batches(
    step: Callable[[Sequence[T]], R], items: Sequence[T], start: float = 0, end: float = 1
) -> Work[list[R]]:
    """Applies a plain function to each batch of the items. A single batch takes no step."""
    results = []
    for first in range(0, len(items), BATCH):
        if len(items) > BATCH:
            yield start + (end - start) * first / len(items)
        results.append(step(items[first : first + BATCH]))
    return results


def finish(work: Work[T]) -> T:
    """Does all of the work at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
