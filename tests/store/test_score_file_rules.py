"""A row that a person puts in the file is listed, and is gone only if a person took it out."""

import json
import shutil
from random import Random

import pytest

from game.records import edits
from game.records.facts import About, Note
from game.records.seat import Seat
from game.records.top_ten import PLACES
from game.rules import HI_ROLLER, YAMS
from tests.store.saving import (
    ANN,
    OneDevice,
    delete_rows,
    edit,
    finished,
    reset,
    score,
    start,
    told,
)

YEAR = 365 * 86_400 * 10**9
NOW = 56 * YEAR


def listed(profile, rules=HI_ROLLER):
    return [(entry.name, entry.score) for entry in profile.high_scores.top_ten(rules)]


def in_the_file(file):
    return [(row["name"], row["score"]) for row in json.loads(file)["scores"]["hi-roller"]]


def typed(name, points):
    return {"name": name, "score": points, "date": "2026-01-01"}


def edit_rows(folder, change):
    edit(folder / "highscores.json", lambda file: change(file["scores"]["hi-roller"]))


def play(folder, games):
    profile = start(folder)
    for number in range(games):
        profile.games.save(finished(f"g{number}"))
    return listed(profile), (folder / "highscores.json").read_bytes()


@pytest.fixture(params=["running", "restarted"])
def looking(request, tmp_path):
    """The top ten, in a copy of the game that has stayed open or in a new one."""
    running = start(tmp_path)

    def look():
        profile = running if request.param == "running" else start(tmp_path)
        profile.refresh()
        assert told(profile) == []
        return listed(profile)

    return look


def test_a_backup_that_is_put_back_undoes_a_reset(tmp_path, looking):
    rows, backup = play(tmp_path, 3)
    for _ in range(2):
        reset(start(tmp_path))
        assert looking() == []
        (tmp_path / "highscores.json").write_bytes(backup)
        assert looking() == rows == in_the_file((tmp_path / "highscores.json").read_bytes())


def test_a_backup_that_is_put_back_undoes_an_edit_and_keeps_later_games(tmp_path, looking):
    [(_, points)], backup = play(tmp_path, 1)
    edit_rows(tmp_path, lambda rows: rows[0].update(score=999))
    assert looking() == [("ANN", 999)]
    later = finished("later")
    start(tmp_path).games.save(later)
    looking()
    (tmp_path / "highscores.json").write_bytes(backup)
    assert sorted(looking()) == sorted([("ANN", points), ("ANN", score(later))])


def test_a_typed_row_owes_nothing_to_one_that_was_removed(tmp_path, looking):
    rows, _ = play(tmp_path, 1)
    for name in ("Max", "Eve", "Max"):
        edit_rows(tmp_path, lambda rows, name=name: rows.append(typed(name, 900)))
        assert looking() == [(name, 900), *rows]
        edit_rows(tmp_path, lambda rows: rows.pop(0))
        assert looking() == rows


@pytest.mark.parametrize("editor_reloads", [False, True])
def test_an_eleventh_row_only_pushes_the_tenth_down(tmp_path, looking, editor_reloads):
    rows, before = play(tmp_path, 10)
    edit_rows(tmp_path, lambda rows: rows.append(typed("Max", 900)))
    assert looking() == [("Max", 900), *rows[:9]]
    if editor_reloads:
        edit_rows(tmp_path, lambda rows: rows.pop(0))
    else:
        (tmp_path / "highscores.json").write_bytes(before)
    assert looking() == rows


@pytest.mark.parametrize("spelling", ["Hi Roller", "hi_roller", "HIROLLER", " Hi-Roller "])
def test_a_mode_may_be_spelled_as_people_spell_it(tmp_path, spelling):
    rows, _ = play(tmp_path, 3)

    def respell(file):
        file["scores"][spelling] = file["scores"].pop("hi-roller")
        file["scores"]["Yam's"] = [typed("Max", 700)]
        file["Yam’s"] = [typed("Eve", 600)]

    edit(tmp_path / "highscores.json", respell)
    for profile in (start(tmp_path), start(tmp_path)):
        assert (listed(profile), told(profile)) == (rows, [])
        assert listed(profile, YAMS) == [("Max", 700), ("Eve", 600)]


def test_a_mistyped_mode_is_named_and_costs_no_row(tmp_path):
    rows, before = play(tmp_path, 3)
    (tmp_path / "highscores.json").write_bytes(before.replace(b"hi-roller", b"hi-roler"))
    profile = start(tmp_path)
    [notice] = told(profile)
    assert listed(profile) == rows and '"hi-roler" is no mode here' in notice


def test_a_row_that_is_moved_to_another_mode_is_listed_there(tmp_path):
    rows, _ = play(tmp_path, 2)
    edit(
        tmp_path / "highscores.json",
        lambda file: file["scores"]["yams"].append(file["scores"]["hi-roller"].pop(0)),
    )
    assert (listed(start(tmp_path), YAMS), listed(start(tmp_path))) == (rows[:1], rows[1:])


def test_a_removed_players_row_can_be_put_back(tmp_path):
    rows, backup = play(tmp_path, 1)
    profile = start(tmp_path)
    profile.facts.change(edits.remove(ANN))
    assert listed(profile) == []
    (tmp_path / "highscores.json").write_bytes(backup)
    assert listed(profile) == rows
    profile.facts.change(edits.remove(ANN, is_removed=False))
    assert listed(profile) == rows


def test_a_copy_left_in_the_folder_undoes_nothing(tmp_path):
    play(tmp_path, 3)
    shutil.copy(tmp_path / "highscores.json", tmp_path / "highscores copy.json")
    reset(start(tmp_path))
    assert listed(start(tmp_path)) == []


def test_a_reset_by_a_clock_that_is_ahead_covers_no_later_score(tmp_path, monkeypatch):
    play(tmp_path, 3)
    with monkeypatch.context() as patch:
        patch.setattr("time.time_ns", lambda: 200 * YEAR)
        reset(start(tmp_path))
    later = finished("later")
    start(tmp_path).games.save(later)
    assert listed(start(tmp_path)) == [("ANN", score(later))]


@pytest.mark.parametrize("years_ahead", [0, 1])
def test_an_earlier_releases_reset_stands_and_covers_no_later_score(tmp_path, years_ahead):
    play(tmp_path, 3)
    profile = start(tmp_path)
    clock = profile.read_records().latest_clock + years_ahead * YEAR // 10**6
    profile.facts.add([Note(About.RESET, "hi-roller", clock, clock)])
    assert listed(start(tmp_path)) == []
    later = finished("later")
    start(tmp_path).games.save(later)
    assert listed(start(tmp_path)) == [("ANN", score(later))]


def test_a_file_from_a_device_that_has_not_heard_of_a_change_undoes_nothing(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    play(here, 3)
    shutil.copytree(here, there)
    later = finished("later")
    start(there).games.save(later)
    start(there)
    reset(start(here))
    edit_rows(here, lambda rows: rows.append(typed("Max", 900)))
    start(here)
    for file in there.glob("*.json"):
        if file.name == "highscores.json" or not (here / file.name).exists():
            shutil.copy(file, here)
    assert listed(start(here)) == [("Max", 900), ("ANN", score(later))]


def test_a_backup_from_before_a_game_brings_back_its_changed_row(tmp_path, looking):
    _, backup = play(tmp_path, 1)
    looking()
    start(tmp_path).games.save(finished("later"))
    start(tmp_path)
    rows = looking()
    for points in (998, 999):
        edit_rows(
            tmp_path,
            lambda rows, points=points: next(
                row for row in rows if not row["id"].startswith("g0")
            ).update(score=points),
        )
        assert looking()[0] == ("ANN", points)
    (tmp_path / "highscores.json").write_bytes(backup)
    assert looking() == rows


def test_an_editor_that_stayed_open_takes_out_no_row_that_it_never_showed(tmp_path, looking):
    rows, in_the_editor = play(tmp_path, 1)
    edit_rows(tmp_path, lambda rows: rows.append(typed("Max", 900)))
    looking()
    (tmp_path / "highscores.json").write_bytes(in_the_editor)
    edit_rows(tmp_path, lambda rows: rows.append(typed("Eve", 800)))
    assert looking() == [("Max", 900), ("Eve", 800), *rows]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_any_device_knows_a_backup_that_was_put_back(tmp_path, number):
    first = start(OneDevice(tmp_path))
    first.games.save(finished("a"))
    rows, backup = listed(first), (tmp_path / "highscores.json").read_bytes()
    reset(start(OneDevice(tmp_path, 2)))
    (tmp_path / "highscores.json").write_bytes(backup)
    assert listed(start(OneDevice(tmp_path, number))) == rows


@pytest.mark.parametrize("number", [1, 3])
def test_a_reset_that_arrives_before_its_list_stands(tmp_path, number):
    here, there = tmp_path / "here", tmp_path / "there"
    first = start(OneDevice(here))
    first.games.save(finished("a"))
    first.refresh()
    shutil.copytree(here, there)
    reset(start(OneDevice(there, 2)))
    for file in there.glob("notes-00000002-*"):
        shutil.copy(file, here)
    assert listed(start(OneDevice(here, number))) == []
    shutil.copy(there / "highscores.json", here)
    assert listed(start(OneDevice(here, number))) == []


@pytest.mark.parametrize("games", [1, 3])
def test_a_row_is_taken_out_though_a_bad_one_is_typed_with_it(tmp_path, games):
    rows, _ = play(tmp_path, games)
    edit_rows(tmp_path, lambda rows: rows.pop(0))
    edit_rows(tmp_path, lambda rows: rows.append(typed("Max", "many")))
    profile = start(tmp_path)
    [notice] = told(profile)
    assert "score is not a whole number" in notice
    assert listed(profile) == listed(start(tmp_path)) == rows[1:]


def test_of_a_row_that_is_taken_out_and_one_that_is_spoilt_the_spoilt_one_stays(tmp_path):
    rows, _ = play(tmp_path, 3)
    edit_rows(tmp_path, lambda rows: rows.pop(0))
    edit_rows(tmp_path, lambda rows: rows[0].update(score="many"))
    assert listed(start(tmp_path)) == listed(start(tmp_path)) == rows[1:]


@pytest.mark.parametrize("ruin", [None, {}, {"name": "ANN", "score": "many", "id": "x"}])
def test_a_bad_row_that_could_be_any_row_takes_none_out(tmp_path, ruin):
    rows, _ = play(tmp_path, 3)
    edit_rows(tmp_path, lambda rows: rows.pop(0))
    edit_rows(tmp_path, lambda rows: rows.append(ruin))
    assert listed(start(tmp_path)) == listed(start(tmp_path)) == rows


def test_a_backup_outlasts_a_second_copy_that_was_asleep(tmp_path):
    rows, backup = play(tmp_path, 2)
    asleep = start(tmp_path)
    reset(start(tmp_path))
    (tmp_path / "highscores.json").write_bytes(backup)
    asleep.refresh()
    assert listed(asleep) == listed(start(tmp_path)) == rows


def test_a_list_that_is_pasted_under_a_second_spelling_is_listed_once(tmp_path):
    rows, _ = play(tmp_path, 2)
    edit(
        tmp_path / "highscores.json",
        lambda file: file["scores"].update({"Hi Roller": file["scores"]["hi-roller"]}),
    )
    assert listed(start(tmp_path)) == rows


@pytest.mark.parametrize("name", ["highscores.json~", "#highscores.json#", "highscores.json.tmp"])
def test_an_editors_own_files_add_no_row(tmp_path, name):
    rows, _ = play(tmp_path, 1)
    shutil.copy(tmp_path / "highscores.json", tmp_path / name)
    edit(tmp_path / name, lambda file: file["scores"]["hi-roller"].append(typed("Oops", 900)))
    assert listed(start(tmp_path)) == rows


class Owner:
    """Plays and edits on two devices with one folder, and knows which rows should exist."""

    def __init__(self, folder, random):
        self.folder, self.random, self.file = folder, random, folder / "highscores.json"
        self.copies = {number: start(OneDevice(folder, number)) for number in (1, 2)}
        self.profile, self.clock = self.copies[1], NOW
        self.rows, self.typed, self.backups, self.names = set(), set(), [], iter(range(999))
        self.earlier_forms = {}
        self.plays()
        self.profile.refresh()

    def plays(self):
        name = f"G{next(self.names)}"
        saved = finished(name.lower(), seed=self.random.randrange(6), seats=(Seat(name),))
        self.profile.games.save(saved)
        self.rows.add((name, score(saved)))

    def resets(self):
        reset(self.profile)
        self.rows.clear()

    def deletes(self):
        for entry in self._any(self.profile.high_scores.top_ten(HI_ROLLER)):
            delete_rows(self.profile, entry)
            self.rows.remove((entry.name, entry.score))

    def types_a_row(self):
        row = f"T{self.random.randrange(4)}", self.random.choice([10, 70, 500])
        if row not in self.rows:
            edit_rows(self.folder, lambda rows: rows.append(typed(*row)))
            self._put_in(row)

    def takes_a_row_out(self):
        for place, row in self._any(list(enumerate(in_the_file(self.file.read_bytes())))):
            edit_rows(self.folder, lambda rows, place=place: rows.pop(place))
            self.rows.remove(row)

    def changes_a_score(self):
        points = 1000 + next(self.names)
        for place, row in self._any(list(enumerate(in_the_file(self.file.read_bytes())))):
            edit_rows(self.folder, lambda rows, place=place: rows[place].update(score=points))
            self.rows.remove(row)
            self._put_in((row[0], points))
            self.earlier_forms[row[0], points] = [row, *self.earlier_forms.get(row, [])]

    def backs_up(self):
        self.backups.append(self.file.read_bytes())

    def restores(self):
        for backup in self._any(self.backups):
            restored = set(in_the_file(backup))
            put_back = restored - self.rows
            undone = self.typed.intersection(in_the_file(self.file.read_bytes())) - restored
            changed = {row for row, forms in self.earlier_forms.items() if put_back & {*forms}}
            kept = restored.union(*(self.earlier_forms.get(row, []) for row in restored))
            games = {form for row in undone - changed for form in self.earlier_forms.get(row, [])}
            self.rows = self.rows - undone - changed | restored | games - self.typed - kept
            self.file.write_bytes(backup)

    def deletes_the_file(self):
        if self.rows:
            self.file.unlink()

    def sets_the_clock(self):
        self.clock = NOW + self.random.choice([-YEAR, 0, YEAR])

    def looks(self):
        """The device that made a change shows it. Then any may be used, or started again."""
        for _ in range(2):
            self.profile.refresh()
            shown, best = listed(self.profile), sorted(points for _, points in self.rows)[::-1]
            assert [points for _, points in shown] == best[:PLACES] and {*shown} <= self.rows
            assert in_the_file(self.file.read_bytes()) == shown and told(self.profile) == []
            number = self.random.choice([1, 1, 2])
            if self.random.random() < 0.4:
                self.copies[number] = start(OneDevice(self.folder, number))
            self.profile = self.copies[number]
        self.profile.refresh()

    def _put_in(self, row):
        self.rows.add(row)
        self.typed.add(row)

    def _any(self, choices):
        return self.random.sample(choices, min(len(choices), 1))


DOINGS = [Owner.plays] * 8 + [Owner.types_a_row, Owner.backs_up, Owner.restores] * 3
DOINGS += [Owner.resets, Owner.deletes, Owner.takes_a_row_out, Owner.changes_a_score]
DOINGS += [Owner.deletes_the_file, Owner.sets_the_clock]


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.sampled
def test_the_list_is_always_what_its_owner_meant(tmp_path, monkeypatch, seed):
    random = Random(seed)
    owner = Owner(tmp_path, random)
    monkeypatch.setattr("time.time_ns", lambda: owner.clock)
    for _ in range(60):
        random.choice(DOINGS)(owner)
        owner.looks()
