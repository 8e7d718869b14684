import json
from random import Random

import pytest

from game.records import edits
from game.records.facts import Verdict
from game.records.names import printable
from game.records.old_totals import OldAttempt, OldTotals
from game.rules import HI_ROLLER
from game.store import settings
from game.store.files import document
from game.store.files.file import MAX_BYTES
from game.store.settings import Settings
from tests.store.saving import (
    TODAY,
    OneDevice,
    after,
    calendar_of,
    contents,
    edit,
    finished,
    ids,
    latest,
    rename,
    reset,
    statistics_of,
    told,
)
from tests.store.saving import start as start_on

PLAYING = "playing-g-00000001.json"
GAMES, NOTES = "games-00000001-0001.json", "notes-00000001-0001.json"
OWN_SETTINGS = "settings-00000001.json"
FILES = [
    "highscores.json",
    "settings.json",
    OWN_SETTINGS,
    GAMES,
    NOTES,
    PLAYING,
]
RUINS = {
    "it is empty": b"",
    "broken JSON at line 2": b'{"version": 1,\n"sco',
    "it is nested too deeply": b"[" * 500_000,
    "nested too deeply": b'{"version": 1, "x": ' + b"[" * 20 + b"]" * 20 + b"}",
    "not a JSON object": b"[1]",
    "version is missing": b"{}",
    "version is not a whole number": b'{"version": ' + b"9" * 5000 + b"}",
    '"version" appears twice': b'{"version": 1, "Version": 1}',
    "size limit": b'{"version": 1}'.ljust(MAX_BYTES + 1),
}
RUINS["save it as UTF-8"] = '{"version": 1, "name": "Zoë"}'.encode("cp1252")
ODDITIES = [
    None,
    True,
    -1,
    5,
    1.5,
    10**25,
    10**400,
    float("nan"),
    float("inf"),
    [],
    [[]],
    {},
    [{}],
    "",
    "x" * 500,
    "\x1b[2J",
    "\ud800",
    "²",
    "2026-02-30",
    "2026-1-" + "9" * 30,
    "roll9",
    "a:b",
]


def start(folder):
    return start_on(OneDevice(folder))


@pytest.fixture(scope="module")
def clean_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    released = document.encode({"version": 3, **settings.dump(Settings("ANN", speed="fast"))})
    for name in ("settings.json", "settings.json.bak"):
        (folder / name).write_bytes(released)
    for name in (GAMES, NOTES):  # Or the game would number them by the clock.
        (folder / name).write_bytes(document.encode({"version": 1, "facts": []}))
    profile = start(folder)
    for number in range(10):
        profile.games.save(finished(f"{number}", seed=number, daily=TODAY.replace(day=number + 1)))
    attempt = OldAttempt(TODAY, "a", 3)
    profile.facts.add([OldTotals("ANN", "hi-roller", 2, 400, 250, attempts=(attempt,))])
    profile.facts.add([Verdict(profile.read_records().games()[0].key, 0, 9.5, ((3, 4.5),))])
    profile.facts.change(edits.keep_trophies(profile.read_records().games()[0], 0, ["twice"]))
    rename(profile, "ANN", "Ann")
    profile.refresh()
    profile.games.save(after(8, selected=frozenset({1})))
    profile.games.save(after(8))
    return contents(folder)


@pytest.fixture
def folder(tmp_path, clean_files):
    for name, data in clean_files.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def everything(profile):
    saved = latest(profile)
    return (
        profile.settings,
        profile.high_scores.top_ten(HI_ROLLER),
        statistics_of(profile, HI_ROLLER, "ANN"),
        calendar_of(profile, HI_ROLLER, "ANN"),
        saved.game if saved else None,
    )


def notices_on_opening(folder):
    profile = start(folder)
    everything(profile)
    everything(profile)
    return told(profile)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.sampled
def test_a_ruined_file_is_named_set_aside_and_replaced_by_its_last_good_copy(folder, name):
    expected = everything(start(folder))
    is_a_series = name.startswith(("games", "notes"))  # An empty one may be a placeholder.
    ruins = {cause: ruin for cause, ruin in RUINS.items() if ruin or not is_a_series}
    for number, (cause, ruin) in enumerate(ruins.items(), 1):
        (folder / name).write_bytes(ruin)
        [notice] = notices_on_opening(folder)
        assert name in notice and cause in notice and "last good copy" in notice
        assert (folder / f"{name}.damaged-{number}").read_bytes() == ruin
        profile = start(folder)
        assert (everything(profile), told(profile)) == (expected, [])


@pytest.mark.parametrize("name", FILES)
def test_a_ruined_backup_is_kept_too(folder, name):
    cut, backup = (folder / name).read_bytes()[:-9], b"two"
    (folder / name).write_bytes(cut)
    (folder / f"{name}.bak").write_bytes(backup)
    [notice] = notices_on_opening(folder)
    assert "afresh" in notice
    assert {cut, backup} <= set(contents(folder).values())
    assert notices_on_opening(folder) == []


def mutated(value, random):
    if not isinstance(value, dict | list) or not value:
        return random.choice(ODDITIES)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    match random.randrange(6):
        case 0:
            del value[key]
        case 1:
            value[key] = random.choice(ODDITIES)
        case _:
            value[key] = mutated(value[key], random)
    return value


def fuzzed(data, random):
    cut = random.randrange(len(data))
    match random.randrange(6):
        case 0:
            return data[:cut]
        case 1:
            return data[:cut] + random.randbytes(1) + data[cut + 1 :]
        case _:
            return json.dumps(mutated(json.loads(data), random)).encode()


@pytest.mark.parametrize("name", FILES)
@pytest.mark.sampled
def test_fuzzed_files_never_raise_and_what_is_read_can_be_saved(folder, clean_files, name, repeats):
    random = Random(name)
    for _ in range(repeats(30)):
        data = fuzzed(clean_files[name], random)
        for path in folder.iterdir():
            path.unlink()
        for each, held in (clean_files | {name: data}).items():
            (folder / each).write_bytes(held)
        profile = start(folder)
        read = everything(profile)
        for notice in told(profile):
            assert name in notice and notice.isprintable() and len(notice) <= 140
        kept = [path.read_bytes() for path in (folder / name, *folder.glob("*.damaged-1"))]
        # A sound file may be written on, once what it says has been taken in.
        assert data in kept or not [each for each in told(profile) if "original kept" in each]
        assert everything(start(folder))[1:] == read[1:]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("roll roll roll roll", "move 4: no throws are left"),
        ("roll roll0 roll1", "move 3: a locked die"),
        ("roll roll roll free:one undo", "move 5: there is no score to undo"),
        ("roll roll roll free:yams", "move 4: that box is not open"),
        ("roll cheat", "move 2 is not a move"),
        ("roll " * 20_001, "too many moves"),
    ],
    ids=lambda text: text[:24],
)
def test_a_game_with_an_illegal_move_is_not_adopted(folder, moves, cause):
    edit(folder / PLAYING, lambda fields: fields.update(moves=moves))
    profile = start(folder)
    assert latest(profile).game == after(8).game
    assert cause in told(profile)[0]


def test_a_copy_of_a_game_under_another_name_is_not_offered_twice(folder):
    for name in ("playing-h-00000001.json", "playing-g-00000001 (1).json"):
        (folder / name).write_bytes((folder / PLAYING).read_bytes())
    profile = start(folder)
    assert len(profile.games.under_way()) == 1
    assert "playing-h-00000001.json: its game belongs in another file" in told(profile)[0]


def test_a_bad_row_of_the_high_scores_is_named_and_comes_back_from_its_game(folder):
    before = ids(start(folder))
    edit(folder / "highscores.json", lambda file: file["scores"]["hi-roller"][2].update(score="x"))
    profile = start(folder)
    assert ids(profile) == before
    assert "highscores.json: hi-roller row 3: score is not a whole number" in told(profile)[0]


@pytest.mark.parametrize(("has_backup", "games"), [(True, 10), (False, 9)])
def test_one_bad_game_does_not_cost_the_others(folder, has_backup, games):
    if not has_backup:
        (folder / f"{GAMES}.bak").unlink()

    def spoil_a_clock(file):
        file["facts"][2][3] = "x"

    edit(folder / GAMES, spoil_a_clock)
    profile = start(folder)
    assert len(profile.read_records().games()) == games
    assert "facts row 3: it is not a record. Read the rest" in told(profile)[0]


def test_another_devices_damaged_file_is_named_and_left_alone(folder):
    (folder / "games-00000002-0001.json").write_bytes(b'{"version": 1, "fac')
    (folder / "shopping.json").write_bytes(b"[")
    before = contents(folder)
    [notice] = told(start(folder))
    assert "games-00000002-0001.json" in notice and contents(folder) == before


def test_when_no_row_is_good_the_last_good_copy_is_used(folder):
    before, path = ids(start(folder)), folder / "highscores.json"
    path.write_bytes(path.read_bytes().replace(b'"score"', b'"points"'))
    profile = start(folder)
    assert ids(profile) == before
    assert "score is missing (+9 more). Using the last good copy" in told(profile)[0]


def test_one_bad_option_does_not_cost_the_others(folder):
    edit(folder / "settings.json", lambda fields: fields.update(music=11, speed="INSTANT"))
    profile = start(folder)
    assert profile.settings == Settings("ANN", speed="instant")
    assert "music is out of range" in told(profile)[0]


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_release_is_left_untouched(folder, name):
    profile = start(folder)
    edit(folder / name, lambda fields: fields.update(version=9))
    before = {key: data for key, data in contents(folder).items() if key.startswith(name)}
    profile.change_settings(Settings("BOB"))
    profile.refresh()
    reset(profile)
    profile.games.save(after(9))
    profile.games.save(finished("h"))
    profile.refresh()
    assert ids(profile) == ["h-0"]
    assert {key: data for key, data in contents(folder).items() if key.startswith(name)} == before
    [notice] = told(profile)
    assert f"{name} is from a newer release" in notice


def test_a_file_that_the_player_deleted_with_its_backup_stays_deleted(folder):
    for name in FILES:
        (folder / name).unlink()
        (folder / f"{name}.bak").unlink()
    assert everything(start(folder))[1:] == everything(start(folder / "new"))[1:]


def test_a_file_too_large_to_be_read_back_is_not_written(folder):
    profile = start(folder)
    profile.change_settings(Settings("N" * MAX_BYTES, speed="fast"))
    assert "size limit" in told(profile)[0]
    assert start(folder).settings == Settings("ANN", speed="fast")


def test_nothing_printable_can_steer_a_terminal():
    assert printable("Zoë 李\x1b[2J\x9b\u202e\ud800\r\nx") == "Zoë 李?[2J???  x"
