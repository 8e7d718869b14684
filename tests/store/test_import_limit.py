"""A file past the size limit is refused unread, however it arrives."""

import sys
import tracemalloc

import pytest
import pyxel

from game.store import import_export
from game.store.files.problems import DamageError
from tests.desktop.test_command import assert_fails_in_one_line, hi_roller
from tests.store.saving import finished
from tests.store.test_import_export import exported

REFUSAL = "was not imported: it is over the size limit of 100 MB."


def too_large(path):
    with path.open("wb") as file:
        file.write(b'{"kind": "hi-roller profile"')
        file.truncate(100_000_001)
    return path


def test_the_limit_has_room_for_twenty_games_a_day_for_thirty_years(tmp_path):
    games = [finished(f"{number:016x}") for number in range(21)]
    growth = len(exported(tmp_path / "a", *games)) - len(exported(tmp_path / "b", games[0]))
    assert growth * 365 * 30 < import_export.MAX_BYTES


def test_the_file_is_not_read(tmp_path):
    file = too_large(tmp_path / "large.json")
    tracemalloc.start()
    with pytest.raises(DamageError):
        import_export.read_file(file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000


def test_the_command_refuses_it_in_one_line(tmp_path):
    file = too_large(tmp_path / "large.json")
    assert_fails_in_one_line(hi_roller("--import", file, "--data-dir", tmp_path / "new"), REFUSAL)
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/zero")
def test_a_stream_without_an_end_is_refused(tmp_path):
    assert_fails_in_one_line(hi_roller("--import", "/dev/zero", "--data-dir", tmp_path), REFUSAL)


@pytest.mark.parametrize("name", ["large.json", "large.pyxres", "large.txt"])
def test_a_dropped_file_is_refused(start, read, tmp_path, name):
    player = start()
    pyxel.set_dropped_files([str(too_large(tmp_path / name))])
    player.wait(1)
    pyxel.flip()
    assert f"{name} {REFUSAL}" in read(player)
