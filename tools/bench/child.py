"""A child process runs the game, or an empty app of its size, and reports on itself.

It imports next to nothing, since that would count toward both start-up times.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial

import pyxel

SETTLE_FRAMES = 130


def peak_megabytes() -> float:
    if sys.platform == "linux":  # There, getrusage also counts the parent's memory.
        with open("/proc/self/status") as status:  # noqa: PTH123
            return next(int(row.split()[1]) for row in status if row.startswith("VmHWM")) / 1000
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return float("nan")


def watch(idle_frames: int) -> None:
    """Prints a line at the first frame, and then the CPU time and memory of waiting."""
    run = pyxel.run

    def run_and_report(update: Callable[[], None], draw: Callable[[], None]) -> None:
        frames, cpu, wall = 0, 0.0, 0.0

        def draw_and_report() -> None:
            nonlocal frames, cpu, wall
            draw()
            frames += 1
            if frames == 1:
                print("first frame", flush=True)
            if frames == SETTLE_FRAMES:
                cpu, wall = time.process_time(), time.perf_counter()
            if frames == SETTLE_FRAMES + idle_frames or not idle_frames:
                share = (time.process_time() - cpu) / (time.perf_counter() - wall)
                print(share, peak_megabytes(), flush=True)
                os._exit(0)

        run(update, draw_and_report)

    pyxel.run = run_and_report


def main() -> None:
    subject, window, idle_frames, *flags = sys.argv[1:]
    if window == "headless":
        pyxel.init = partial(pyxel.init, headless=True)
    watch(int(idle_frames))
    if subject == "empty":
        pyxel.init(320, 200, fps=60, capture_sec=0)
        pyxel.run(lambda: None, lambda: pyxel.cls(0))
    else:
        from game import cli

        sys.argv[1:] = flags
        cli.main()


if __name__ == "__main__":
    main()
