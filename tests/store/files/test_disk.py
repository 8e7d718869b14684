import errno
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from game.rules import HI_ROLLER
from game.store.files import disk
from game.store.files.disk import Disk, default_folder
from game.store.settings import Settings
from tests.store.saving import (
    TODAY,
    FillingDisk,
    after,
    calendar_of,
    contents,
    file_of,
    finished,
    give_row,
    ids,
    latest,
    row,
    start,
    statistics_of,
    told,
)

NOBODY = 65534


@contextmanager
def full_disk(folder):
    resource = pytest.importorskip("resource", reason="Windows has no limit on file size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_folder(folder):
    if sys.platform == "win32":
        pytest.skip("Windows ignores a folder's read-only flag")
    user = os.geteuid()
    (folder / ".lock").chmod(0o666)
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)  # Root may write anywhere.
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@contextmanager
def held_by_another_copy(folder):
    with Disk(folder).locked():
        yield


@pytest.fixture
def folder():
    """Unlike tmp_path, within reach of a user other than root."""
    with TemporaryDirectory() as name:
        yield Path(name)


@pytest.mark.parametrize("fault", [full_disk, read_only_folder, held_by_another_copy])
def test_play_goes_on_from_memory_and_is_written_once_it_can_be(folder, monkeypatch, fault):
    monkeypatch.setattr(disk, "LOCK_WAIT", 0.01)
    profile = start(folder)
    profile.games.save(finished("a"))
    profile.games.save(after(3, "b", daily=TODAY))
    before = contents(folder)
    with fault(folder):
        profile.games.save(after(4, "b", daily=TODAY))
        profile.games.save(finished("b", daily=TODAY))
        give_row(profile, row(profile, "b-0"), "BOB")
        profile.change_settings(Settings("BOB"))
        assert (sorted(ids(profile)), latest(profile)) == (["a-0", "b-0"], None)
        profile.games.save(after(1, "c"))
        assert latest(profile) == after(1, "c")
    [notice] = told(profile)
    assert notice.startswith("Cannot save playing-b-")
    assert contents(folder) == before

    profile.games.save(after(2, "c"))
    profile = start(folder)
    assert {entry.name for entry in profile.high_scores.top_ten(HI_ROLLER)} == {"ANN", "BOB"}
    assert [statistics_of(profile, HI_ROLLER, name).games for name in ("ANN", "BOB")] == [1, 1]
    assert calendar_of(profile, HI_ROLLER, "BOB")[TODAY] is not None
    assert (profile.player.name, latest(profile)) == ("BOB", after(2, "c"))
    assert len(profile.games.under_way()) == 1


def test_a_fault_that_comes_back_is_told_again(tmp_path):
    backend = FillingDisk(tmp_path)
    profile = start(backend)
    for move, full_for in enumerate(["playing", "playing", (), "playing", "playing"]):
        backend.full_for = full_for
        profile.games.save(after(move))
    assert len(told(profile)) == 2


@pytest.mark.parametrize("name", ["highscores", "games"])
def test_a_score_that_found_no_room_is_entered_at_the_next_start(tmp_path, name):
    backend = FillingDisk(tmp_path)
    backend.full_for = name
    profile = start(backend)
    profile.games.save(finished(daily=TODAY))
    profile.games.save(after(1, "rematch"))
    profile = start(tmp_path)
    assert (ids(profile), statistics_of(profile, HI_ROLLER, "ANN").games) == (["g-0"], 1)
    assert calendar_of(profile, HI_ROLLER, "ANN")[TODAY] is not None
    assert latest(profile).id == "rematch"


def test_a_damaged_file_stays_put_while_the_disk_is_full(tmp_path):
    start(tmp_path).games.save(finished())
    start(tmp_path)
    (tmp_path / "highscores.json").write_bytes(b"ruin")
    before, backend = contents(tmp_path), FillingDisk(tmp_path)
    backend.full_for = ""
    assert ids(start(backend)) == ["g-0"]
    assert contents(tmp_path) == before


def test_a_file_that_cannot_be_read_is_not_overwritten(tmp_path):
    class Faulty(Disk):
        def read(self, name, at_most):
            if name == "highscores.json":
                raise OSError(errno.EIO, "Input/output error")
            return super().read(name, at_most)

    start(tmp_path).games.save(finished("a"))
    profile = start(Faulty(tmp_path))
    profile.games.save(finished("b"))
    assert told(profile) == ["Cannot read highscores.json: Input/output error. Play goes on."]
    assert sorted(ids(start(tmp_path))) == ["a-0", "b-0"]


def test_a_file_where_the_folder_should_be_gives_a_notice(tmp_path):
    (tmp_path / "data").write_text("mine")
    profile = start(tmp_path / "data")
    profile.games.save(finished())
    assert told(profile)
    assert ids(profile) == ["g-0"]
    assert contents(tmp_path) == {"data": b"mine"}


def test_a_relative_path_with_spaces_and_accents_outlasts_a_change_of_directory(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    profile = start(Path("Mes données", "Zoë's 骰子"))
    monkeypatch.chdir(tmp_path.parent)
    profile.games.save(finished())
    assert ids(start(tmp_path / "Mes données" / "Zoë's 骰子")) == ["g-0"]


@pytest.mark.parametrize(
    ("platform", "variable", "place"),
    [
        ("linux", "UNUSED", ".local/share"),
        ("linux", "XDG_DATA_HOME", "chosen"),
        ("darwin", "XDG_DATA_HOME", "Library/Application Support"),
        ("win32", "UNUSED", "AppData/Roaming"),
        ("win32", "APPDATA", "chosen"),
    ],
)
def test_the_default_folder_is_the_usual_place(tmp_path, monkeypatch, platform, variable, place):
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", home | {variable: str(tmp_path / "chosen")})
        patch.setattr(sys, "platform", platform)
        folder = default_folder()
    assert folder == tmp_path / place / "hi-roller"


@pytest.mark.skipif(sys.platform == "win32", reason="links take special rights there")
@pytest.mark.parametrize("name", ["highscores", "games", "playing-h"])
@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_link_is_written_through(tmp_path, name, is_damaged):
    folder, synced = tmp_path / "data", tmp_path / "synced.json"
    start(folder).games.save(finished("a"))
    start(folder).games.save(after(2, "h"))
    start(folder).games.save(after(3, "h"))
    name = file_of(folder, name).name
    (folder / name).rename(synced)
    (folder / name).symlink_to(synced)
    if is_damaged:
        synced.write_text("ruin")
    before, profile = synced.read_bytes(), start(folder)
    profile.games.save(finished("b"))
    profile.games.save(after(4, "h"))
    profile.refresh()
    assert (folder / name).is_symlink() and synced.read_bytes() != before
    assert (sorted(ids(start(folder))), latest(start(folder))) == (["a-0", "b-0"], after(4, "h"))


def test_windows_tries_again_while_another_program_has_the_file_open(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 3, Path.replace

    def refusing(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="win32"))
    Disk(tmp_path).write("file", b"saved", durable=False)
    assert (contents(tmp_path), refusals) == ({"file": b"saved"}, [])
