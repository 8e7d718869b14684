"""Work on many games at once, which reports its progress so that the window need not freeze."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

Work = Generator[float, None, T]
"""Yields the share that is done after each slice. Small work ends without yielding."""

SLICE = 200


def in_slices(
    step: Callable[[Sequence[T]], R], items: Sequence[T], start: float, end: float
) -> Work[list[R]]:
    """Applies a step to each slice of the items, as the progress runs from start to end."""
    results = []
    for first in range(0, len(items), SLICE):
        if len(items) > SLICE:
            yield start + (end - start) * first / len(items)
        results.append(step(items[first : first + SLICE]))
    return results


def finish(work: Generator[object, None, T]) -> T:
    """Does all of the work at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
