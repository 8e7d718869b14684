"""This module says what only a whole process can show: start-up, CPU at rest, and memory."""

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


class Run(NamedTuple):
    start_ms: float
    cpu_share: float
    megabytes: float


def run(subject: Subject, display: str | None, idle_frames: int = 0) -> Run:
    """Without a display, the engine runs headless."""
    env = {**os.environ, "SDL_AUDIODRIVER": "dummy"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # Players start from cached bytecode.
    env |= {"DISPLAY": display} if display else {"SDL_VIDEODRIVER": "dummy"}
    command = [
        *(sys.executable, "-m", "tools.bench.child"),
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
        return Run(start_ms, *map(float, child.stdout.readline().split()))


def side_by_side(
    subjects: Sequence[Subject], display: str | None, repeats: int, idle_frames: int = 0
) -> list[Run]:
    """Medians of runs taken in turn, so that a busy machine slows all subjects alike."""
    rounds = [[run(each, display, idle_frames) for each in subjects] for _ in range(repeats)]
    return [Run(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
