import shutil
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import pytest

from game.rules import HI_ROLLER, YAMS
from game.store import file_names
from game.store.files.disk import Disk
from tests.store.other_copy import saves
from tests.store.saving import (
    TODAY,
    FillingDisk,
    after,
    calendar_of,
    contents,
    finished,
    ids,
    latest,
    score,
    start,
    statistics_of,
    told,
)

VERSION_1 = Path(__file__).parents[1] / "data" / "v1"


def launch(folder, prefix, games):
    command = [sys.executable, "-m", "tests.store.other_copy", folder, prefix, str(games)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copy = subprocess.Popen(command, cwd=Path(__file__).parents[2], bufsize=0, **pipes)
    assert copy.stdout.readline().strip() == b"ready"
    return copy


def assert_holds_one_of(folder, histories):
    """The folder is just as one of these lists of saves leaves it."""
    profile = start(folder)
    found = (
        latest(profile),
        sorted(ids(profile)),
        statistics_of(profile, HI_ROLLER, "ANN").games,
        len([each for each in calendar_of(profile, HI_ROLLER, "ANN").values() if each is not None]),
    )
    allowed = []
    for history in histories:
        over = [saved.id for saved in history if saved.game.is_over]
        last = history[-1] if history and not history[-1].game.is_over else None
        allowed.append((last, sorted(f"{each}-0" for each in over), len(over), len(over)))
    assert found in allowed
    assert told(profile) == []


def test_a_kill_at_a_random_moment_loses_at_most_the_move_being_saved(tmp_path, repeats):
    random, planned = Random(1), list(saves("g", 10))
    for number in range(repeats(8)):
        folder, done = tmp_path / str(number), random.randrange(24)
        with launch(folder, "g", 10) as copy:
            copy.stdin.write(b"\n")
            for _ in range(done):
                copy.stdout.readline()
            time.sleep(random.random() * 0.004)
            copy.kill()
            done += copy.stdout.read().count(b"saved")
        assert_holds_one_of(folder, [planned[:done], planned[: done + 1]])


class Killed(BaseException):
    pass


class DoomedDisk(Disk):
    """Dies before one of its steps, all of which are atomic."""

    def __init__(self, folder, steps):
        super().__init__(folder)
        self.steps = steps
        self.write, self.rename, self.remove = map(
            self.counted, (self.write, self.rename, self.remove)
        )

    def counted(self, step):
        def take(*arguments, **options):
            if self.steps == 0:
                raise Killed
            self.steps -= 1
            step(*arguments, **options)

        return take


def doomed_disks(tmp_path):
    """One for each step of the caller's work, until one outlives it."""
    for steps in count():
        disk = DoomedDisk(tmp_path / str(steps), steps)
        yield disk
        if disk.steps:
            return


def test_a_kill_between_any_two_steps_loses_at_most_the_move_being_saved(tmp_path):
    planned = [after(move, daily=TODAY) for move in (-3, -2, -1)]
    for disk in doomed_disks(tmp_path):
        done = 0
        with suppress(Killed):
            profile = start(disk)
            for saved in planned:
                profile.games.save(saved)
                done += 1
            profile.refresh()
        assert_holds_one_of(disk.folder, [planned[:done], planned[: done + 1]])
        start(disk.folder).games.save(planned[-1])
        assert_holds_one_of(disk.folder, [planned])


def test_a_kill_while_mending_a_file_loses_neither_the_original_nor_the_scores(tmp_path):
    for disk in doomed_disks(tmp_path):
        start(disk.folder).games.save(finished())
        start(disk.folder)
        (disk.folder / "highscores.json").write_bytes(b"ruin")
        with suppress(Killed):
            start(disk)
        start(disk.folder).games.save(finished("h"))
        assert sorted(ids(start(disk.folder))) == ["g-0", "h-0"]
        assert b"ruin" in contents(disk.folder).values()


def test_a_recovered_score_keeps_the_date_it_was_made(tmp_path):
    start(tmp_path)
    with pytest.raises(Killed):
        start(DoomedDisk(tmp_path, steps=2)).games.save(finished())
    assert "highscores.json" not in contents(tmp_path)
    [entry] = start(tmp_path, TODAY.replace(year=2030)).high_scores.top_ten(HI_ROLLER)
    assert (entry.score, entry.date) == (score(finished()), TODAY)


def test_two_copies_finishing_together_lose_nothing(tmp_path):
    with launch(tmp_path, "a", 5) as one, launch(tmp_path, "b", 5) as other:
        one.stdin.write(b"\n")
        other.stdin.write(b"\n")
        assert (one.wait(), other.wait()) == (0, 0)
    profile = start(tmp_path)
    assert sorted(ids(profile)) == [f"{copy}{number}-0" for copy in "ab" for number in range(5)]
    assert (statistics_of(profile, HI_ROLLER, "ANN").games, told(profile)) == (10, [])


def all_that_counts(profile):
    return [
        profile.games.under_way(),
        [past.id for past in profile.read_records().games()],
        *(profile.high_scores.top_ten(rules) for rules in (HI_ROLLER, YAMS)),
        *(statistics_of(profile, rules, "Zoë") for rules in (HI_ROLLER, YAMS)),
        *(calendar_of(profile, rules, "Zoë") for rules in (HI_ROLLER, YAMS)),
    ]


@pytest.mark.parametrize("sample", ["v1", "v2", "second-release/profile"])
@pytest.mark.sampled
def test_a_kill_at_any_step_of_the_migration_loses_and_doubles_nothing(tmp_path, sample):
    expected = all_that_counts(
        start(shutil.copytree(VERSION_1.parent / sample, tmp_path / "whole"))
    )
    for disk in doomed_disks(tmp_path):
        shutil.copytree(VERSION_1.parent / sample, disk.folder)
        with suppress(Killed):
            start(disk)
        profile = start(disk.folder)
        assert (all_that_counts(profile), told(profile)) == (expected, [])
        assert not list(filter(file_names.LIKE_RETIRED.fullmatch, contents(disk.folder)))


@pytest.mark.parametrize("full_for", ["", "playing", "games", "notes", "highscores"])
def test_a_full_disk_puts_the_migration_off_and_hides_nothing(tmp_path, full_for):
    expected = all_that_counts(start(shutil.copytree(VERSION_1, tmp_path / "whole")))
    disk = FillingDisk(shutil.copytree(VERSION_1, tmp_path / "full"))
    disk.full_for = full_for
    assert all_that_counts(start(disk)) == expected == all_that_counts(start(disk.folder))


@pytest.mark.parametrize(
    "name", [path.name for path in VERSION_1.glob("[dfg]*")] + ["statistics-yams.json"]
)
def test_a_damaged_file_of_1_0_0_is_told_once_and_kept(tmp_path, name):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_bytes(b"ruin")
    [notice] = told(start(tmp_path))
    assert name in notice and b"ruin" in contents(tmp_path).values()
    assert told(start(tmp_path)) == []
