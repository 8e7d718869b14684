"""What only a whole process can show: start-up, CPU at rest, and memory."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
EMPTY = None
Subject = tuple[str, ...] | None


class Measurement(NamedTuple):
    start_ms: float
    cpu_share: float
    megabytes: float


def measure(subject: Subject, display: str | None, idle_frames: int = 0) -> Measurement:
    """Without a display, the engine taken headless."""
    env = {**os.environ, "SDL_AUDIODRIVER": "dummy"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # Players start from cached bytecode.
    if display:
        env["DISPLAY"] = display
    else:
        env["SDL_VIDEODRIVER"] = "dummy"
    command = [
        sys.executable,
        "-m",
        "tools.bench.child",
        "empty" if subject is EMPTY else "game",
        "window" if display else "headless",
        str(idle_frames),
        *(subject or ()),
    ]
    began = perf_counter()
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout is not None
        if "first frame\n" not in child.stdout:
            raise SystemExit("bench: the program ended before its first frame")
        start_ms = 1000 * (perf_counter() - began)
        cpu_share, megabytes = child.stdout.readline().split()
        return Measurement(start_ms, float(cpu_share), float(megabytes))


def side_by_side(
    subjects: Sequence[Subject], display: str | None, repeats: int, idle_frames: int = 0
) -> list[Measurement]:
    """Medians of measurements taken in turn, so that a busy machine slows all subjects alike."""
    rounds = [[measure(each, display, idle_frames) for each in subjects] for _ in range(repeats)]
    return [
        Measurement(*map(median, zip(*taken, strict=True))) for taken in zip(*rounds, strict=True)
    ]
