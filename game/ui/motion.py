"""Animations are generators that yield once a frame, so hurrying one is running it to its end."""

from collections.abc import Iterator

from game.ui.geometry import Rect

Animation = Iterator[None]


def wait(frames: int) -> Animation:
    for _ in range(frames):
        yield


def tween(frames: int) -> Iterator[float]:
    """Progress in each frame, ending on exactly 1."""
    return (frame / frames for frame in range(1, frames + 1))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def between(start: int, end: int, progress: float) -> int:
    return round(start + (end - start) * progress)


def towards(start: Rect, end: Rect, progress: float) -> Rect:
    return end._replace(x=between(start.x, end.x, progress), y=between(start.y, end.y, progress))
