"""Exporting and importing."""

import json
import shutil
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.state import apply
from game.store import import_export
from game.store.files.problems import DamageError
from game.task import finish
from game.text import faults
from tests.playing import random_move
from tests.store.saving import after, calendar_of, finished, ids, rename, start, statistics_of


def branch(saved, luck, moves):
    random = Random(luck)
    for _ in range(moves):
        if not saved.game.is_over:
            saved = saved._replace(game=apply(saved.game, random_move(saved.game, random)))
    return saved


def exported(folder, *games):
    profile = start(folder)
    for saved in games:
        profile.games.save(saved)
    return finish(import_export.export(profile))


def imported(folder, *files):
    for data in files:
        finish(import_export.import_profile(start(folder), data))
    return start(folder)


def test_a_whole_profile_arrives(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "v1", tmp_path / "old")
    data = finish(import_export.export(start(tmp_path / "old", read_only=True)))
    old, new = start(tmp_path / "old"), imported(tmp_path / "new", data)
    own = {key: getattr(new.settings, key) for key in import_export.OF_THE_DEVICE}
    assert new.settings == old.settings._replace(**own) and not new.settings.fullscreen
    assert (new.games.under_way(), new.read_records().games()) == (
        old.games.under_way(),
        old.read_records().games(),
    )
    for rules in (HI_ROLLER, YAMS):
        assert new.high_scores.top_ten(rules) == old.high_scores.top_ten(rules)
        assert statistics_of(new, rules, "Zoë") == statistics_of(old, rules, "Zoë")
        assert calendar_of(new, rules, "Zoë") == calendar_of(old, rules, "Zoë")


def test_twice_is_once_in_any_order_and_every_way_a_game_went_is_kept(tmp_path):
    fork = after(20, "fork")
    ways = branch(fork, 1, 5), branch(fork, 2, 9), branch(fork, 3, 99)
    files = [
        exported(tmp_path / "a", finished("a"), after(4, "slow"), after(9, "done"), ways[0]),
        exported(tmp_path / "b", finished("b", seed=2), after(8, "slow"), ways[1]),
        exported(tmp_path / "c", finished("done"), ways[2]),
    ]
    results = set()
    for number, order in enumerate(permutations(files)):
        profile = imported(tmp_path / str(number), *order, *order)
        assert {saved.game for saved in profile.games.under_way()} == {
            after(8, "slow").game,
            ways[0].game,
            ways[1].game,
        }
        assert len(profile.games.under_way()) == 3
        results.add((*profile.read_records().games(), *profile.high_scores.top_ten(HI_ROLLER)))
    [result] = results
    assert len(result) == 4 + 4


def test_an_old_export_undoes_no_rename(tmp_path):
    old = exported(tmp_path, finished(seats=(Seat("ZED"),)))
    rename(start(tmp_path), "ZED", "AL")
    profile = imported(tmp_path, old)
    assert [entry.name for entry in profile.high_scores.top_ten(HI_ROLLER)] == ["AL"]
    assert statistics_of(profile, HI_ROLLER, "AL").games == 1


def test_an_editors_encoding_and_indents_do_no_harm(tmp_path):
    text = json.dumps(json.loads(exported(tmp_path / "a", finished())), indent=8)
    assert ids(imported(tmp_path / "b", text.replace("\n", "\r\n").encode("utf-16"))) == ["g-0"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short or damaged"),
        (lambda data: b"", "it is empty"),
        (lambda data: data[:40], "cut short or damaged"),
        (lambda data: b"\xff\xd8\xff\xe0" + b"[{\x93" * 9999, "only its own exports"),
        (lambda data: bytes(1000) + data, "only its own exports"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3'), "a newer release"),
        (lambda data: data.replace(b"ANN", b"EVE"), "changed since it was exported"),
        (lambda data: b'{"version": 1, "scores": {}}', "only its own exports"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, spoil, cause):
    with pytest.raises(DamageError) as refusal:
        imported(tmp_path, spoil(exported(tmp_path, finished())))
    assert cause in faults.of_damage(refusal.value)


def test_an_export_as_large_as_the_limit_is_read(tmp_path):
    data = exported(tmp_path / "a", finished())
    file = tmp_path / "large.json"
    file.write_bytes(data.ljust(100_000_000))
    assert ids(imported(tmp_path / "b", import_export.read_file(file))) == ["g-0"]
