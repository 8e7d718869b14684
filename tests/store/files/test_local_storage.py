import sys
from types import SimpleNamespace

import pytest

from game.rules import HI_ROLLER
from game.store.files.disk import Disk
from game.store.files.local_storage import LocalStorage
from game.store.settings import Settings
from tests.store.saving import (
    TODAY,
    after,
    contents,
    finished,
    give_row,
    ids,
    latest,
    row,
    start,
    statistics_of,
    told,
)

JSNULL = object()


class Items:
    def __init__(self):
        self.items = {"another page": "its own"}
        self.is_full = False

    @property
    def length(self):
        return len(self.items)

    def key(self, index):
        return list(self.items)[index]

    def getItem(self, key):  # noqa: N802
        return self.items.get(key, JSNULL)

    def setItem(self, key, value):  # noqa: N802
        if self.is_full:
            raise Exception("QuotaExceededError: Setting the value exceeded the quota.")
        self.items[key] = value

    def removeItem(self, key):  # noqa: N802
        self.items.pop(key, None)


class BlockingBrowser:
    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        raise Exception("SecurityError: Access is denied for this document.")


@pytest.fixture
def storage(monkeypatch):
    storage = Items()
    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(localStorage=storage))
    return storage


def test_the_browser_holds_the_same_files_as_the_disk(storage, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time_ns", lambda: 0)
    monkeypatch.setattr("os.urandom", bytes)
    (disk := Disk(tmp_path)).device = "browser"
    for profile in (start(LocalStorage()), start(disk)):
        profile.change_settings(Settings("ZOË"))
        profile.games.save(finished("a", daily=TODAY))
        profile.games.save(after(3))
        profile.games.save(after(4))
    files = {f"hi-roller/{name}": data.decode() for name, data in contents(tmp_path).items()}
    files["hi-roller/playing-g-browser.json.bak"] = files["hi-roller/playing-g-browser.json"]
    del files["hi-roller/games-browser-0001.json.bak"]
    assert storage.items == {"another page": "its own", **files}
    profile = start(LocalStorage())
    assert (profile.player.name, ids(profile)) == ("ZOË", ["a-0"])
    assert (latest(profile), told(profile)) == (after(4), [])


def test_two_tabs_keep_each_others_scores(storage):
    one, other = start(LocalStorage()), start(LocalStorage())
    one.games.save(finished("a"))
    other.games.save(finished("b"))
    give_row(one, row(one, "a-0"), "ZOË")
    other.refresh()
    assert {entry.name for entry in other.high_scores.top_ten(HI_ROLLER)} == {"ZOË", "ANN"}
    assert (
        statistics_of(one, HI_ROLLER, "ANN").games
        == statistics_of(one, HI_ROLLER, "ZOË").games
        == 1
    )


def test_full_storage_gives_one_notice_and_catches_up(storage):
    profile = start(LocalStorage())
    storage.is_full = True
    profile.games.save(after(3))
    profile.games.save(finished())
    [notice] = told(profile)
    assert "playing-g-browser.json: the browser's storage is full" in notice
    storage.is_full = False
    profile.games.save(after(1, "next"))
    assert ids(start(LocalStorage())) == ["g-0"]


@pytest.mark.parametrize("js", [BlockingBrowser(), SimpleNamespace(localStorage=JSNULL)])
def test_blocked_storage_gives_one_notice_and_play_goes_on(monkeypatch, js):
    monkeypatch.setitem(sys.modules, "js", js)
    profile = start(LocalStorage())
    profile.games.save(finished())
    profile.games.save(after(3, "next"))
    assert (ids(profile), latest(profile)) == (["g-0"], after(3, "next"))
    [notice] = told(profile)
    assert "storage is blocked" in notice


def test_a_damaged_item_is_set_aside(storage):
    start(LocalStorage()).games.save(finished())
    start(LocalStorage())
    storage.items["hi-roller/highscores.json"] = "ruin \ud800"
    assert ids(start(LocalStorage())) == ["g-0"]
    assert storage.items["hi-roller/highscores.json.damaged-1"] == "ruin \ud800"
