"""Measure the game beside an empty Pyxel app of the same size. The last line is JSON."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from game.rules.offered import RULE_SETS, TOUR
from tools.bench import games
from tools.bench.processes import EMPTY, ROOT, side_by_side
from tools.display import virtual_display

Figures = dict[str, float]
STARTS, RESTS, REST_FRAMES = 21, 7, 180


def cold_game(
    repeats: int, manner: str, *modes: str, history: Path | None = None
) -> tuple[list[float], float]:
    """The least seconds that each frame took in these repeats, and the peak megabytes."""
    reports = []
    for _ in range(repeats):
        with TemporaryDirectory() as folder:
            if history:
                shutil.copytree(history, folder, dirs_exist_ok=True)
            command = [sys.executable, "-m", "tools.bench.frames", folder, manner, *modes]
            output = subprocess.check_output(command, cwd=ROOT, text=True)
        reports.append(json.loads(output.splitlines()[-1]))
    frames, megabytes = zip(*reports, strict=True)
    return [min(times) for times in zip(*frames, strict=True)], max(megabytes)


def in_play(scratch: Path, repeats: int) -> Figures:
    played = [cold_game(repeats, way, mode) for way in ("solo", "rivals") for mode in RULE_SETS]
    frames = [frame for times, _ in played for frame in times]
    return {
        "frames": len(frames),
        "frame_p50_ms": 1000 * median(frames),
        "frame_p99_ms": games.p99_ms(frames),
        "frame_max_ms": 1000 * max(frames),
        "tour_frame_max_ms": 1000 * max(cold_game(repeats, "tour", TOUR)[0]),
        "special_dice_frame_max_ms": 1000 * max(cold_game(repeats, "special-dice", TOUR)[0]),
        "rivals_round_s": max(
            fmean(games.rivals_round_seconds(scratch / "watch" / mode, rules))
            for mode, rules in RULE_SETS.items()
        ),
        "advice_p99_ms": games.p99_ms(games.advice_times(20)),
    }


def headless(scratch: Path, repeats: int) -> Figures:
    flags = "--data-dir", str(scratch / "new")
    empty, game = side_by_side([EMPTY, flags], None, STARTS)
    [playing] = side_by_side([(*flags, "--mode", "yams")], None, 1, REST_FRAMES)
    coached, coached_megabytes = cold_game(repeats, "hints", *RULE_SETS)
    return {
        "frame_with_hints_p99_ms": games.p99_ms(coached),
        "frame_with_hints_max_ms": 1000 * max(coached),
        "headless_start_empty_ms": empty.start_ms,
        "headless_start_ms": game.start_ms,
        "headless_start_ratio": game.start_ms / empty.start_ms,
        "memory_over_empty_mb": max(game.megabytes, playing.megabytes) - empty.megabytes,
        "memory_with_coach_over_empty_mb": coached_megabytes - empty.megabytes,
    }


def in_a_window(scratch: Path) -> Figures:
    place: AbstractContextManager[str]
    if shutil.which("Xvfb"):
        place = virtual_display()
    elif sys.platform != "linux" or os.environ.get("DISPLAY"):
        place = nullcontext(os.environ.get("DISPLAY", ":0"))
    else:
        print("No display and no Xvfb, so nothing is measured in a window.")
        return {}
    title = "--data-dir", str(scratch / "window")
    with place as display:
        empty, game = side_by_side([EMPTY, title], display, STARTS)
        subjects = [EMPTY, title, (*title, "--mode", "hi-roller")]
        resting, at_title, at_table = side_by_side(subjects, display, RESTS, REST_FRAMES)
    return {
        "start_empty_ms": empty.start_ms,
        "start_ms": game.start_ms,
        "start_ratio": game.start_ms / empty.start_ms,
        "idle_cpu_empty_share": resting.cpu_share,
        "idle_cpu_title_ratio": at_title.cpu_share / resting.cpu_share,
        "idle_cpu_table_ratio": at_table.cpu_share / resting.cpu_share,
    }


def with_history(scratch: Path, history: int, repeats: int) -> Figures:
    old, new = scratch / "veteran", scratch / "newcomer"
    games.fill_with_history(old, history)
    subjects = [("--data-dir", str(folder)) for folder in (old, new)]
    veteran, newcomer = side_by_side(subjects, None, STARTS)
    saves = [
        games.saving_time(old, repeat) / games.saving_time(scratch / f"newcomer-{repeat}", repeat)
        for repeat in range(STARTS)
    ]
    frames, _ = cold_game(repeats, "menus", "yams", history=old)
    return {
        "history_games": history,
        "history_frame_max_ms": 1000 * max(frames),
        "history_million_characters": games.characters_in_a_browser(old) / 1e6,
        "history_start_ratio": veteran.start_ms / newcomer.start_ms,
        "history_saving_ratio": median(saves),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument(
        "--history",
        type=int,
        default=200,
        metavar="N",
        help="the finished games behind the long-time player (default: %(default)s)",
    )
    parser.add_argument(
        "--repeats",
        type=int,
        choices=range(1, 10),
        default=1,
        metavar="N",
        help="play each game N times and take each frame's least time, on a machine that is shared",
    )
    options = parser.parse_args()
    measures: list[Callable[[Path], Figures]] = [
        partial(in_play, repeats=options.repeats),
        partial(headless, repeats=options.repeats),
        in_a_window,
        partial(with_history, history=options.history, repeats=options.repeats),
    ]
    figures: Figures = {}
    with TemporaryDirectory() as folder:
        for measure in measures:
            for name, figure in measure(Path(folder)).items():
                figures[name] = round(figure, 3)
                print(f"{name:34}{figures[name]:10}", flush=True)
    figures.setdefault("start_ratio", figures["headless_start_ratio"])
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
