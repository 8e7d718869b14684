from game.ui.engine import FPS

MOST_A_FRAME = 4
"""One long frame must not end a guard: a double press may be waiting behind it."""


class Lateness:
    """Counts the frames that a slow device leaves out, so that a guard lasts as long there."""

    def __init__(self) -> None:
        self._last: float | None = None
        self._frames = 0.0

    def frames_missed(self, seconds: float) -> int:
        """Takes the time of each frame. Frames that catch up cancel those that were late."""
        if self._last is not None:
            late = min((seconds - self._last) * FPS - 1, MOST_A_FRAME)
            self._frames = max(self._frames + late, -MOST_A_FRAME)
        self._last = seconds
        missed = max(int(self._frames), 0)
        self._frames -= missed
        return missed
