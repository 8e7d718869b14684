"""The formats hold games that are larger than today's, and keep what a newer release wrote."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.records.origin import Kind, Origin
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.boxes import Box
from game.rules.offered import RULE_SETS, with_columns
from game.rules.ruleset import Column
from game.rules.state import Score, SetDice, apply, new_game
from game.store import import_export
from game.store.codes import codes, invitation, table_code
from game.task import finish
from tests.playing import random_states
from tests.store.saving import ANN, edit, file_of, finished, latest, start, statistics_of, told

SIX = tuple(Seat(name) for name in "ABCDEF")
RICH_BOXES = tuple(Box(f"rich{n}", lambda dice: 1000 * sum(dice)) for n in range(8))
HUGE = replace(YAMS, id="huge", name="Huge", boxes=(*YAMS.boxes, *RICH_BOXES), version=2)


@pytest.fixture(autouse=True)
def twelfth_mode(monkeypatch):
    monkeypatch.setitem(RULE_SETS, HUGE.id, HUGE)
    monkeypatch.setattr(invitation, "MODE_IDS", (*invitation.MODE_IDS, *"abcdefgh", HUGE.id))


def travelled(tmp_path):
    """The profile as another device has it after an import."""
    data = finish(import_export.export(start(tmp_path / "one")))
    finish(import_export.import_profile(start(tmp_path / "other"), data))
    return start(tmp_path / "other")


@pytest.mark.parametrize(
    ("rules", "seats"), [(HUGE, SIX), (with_columns(YAMS, (Column.FREE, Column.UP)), SIX[:1])]
)
def test_a_made_up_game_is_saved_ranked_exported_and_sent(tmp_path, rules, seats):
    *_, before, last = random_states(rules, 5, len(seats))
    under_way = SavedGame("g", before, seats)
    start(tmp_path / "one").games.save(under_way)
    assert latest(start(tmp_path / "one")) == under_way
    saved = under_way._replace(game=last)
    start(tmp_path / "one").games.save(saved)
    profile, totals = travelled(tmp_path), [pad.total for pad in last.pads]
    [past] = profile.read_records().games()
    assert (past.reopened(), told(profile)) == (saved, [])
    assert [each.score for each in profile.high_scores.top_ten(rules)] == sorted(totals)[::-1]
    assert profile.high_scores.top_ten(YAMS) == [] and (max(totals) > 99_999) == (rules is HUGE)
    assert sum(statistics_of(profile, rules, "A").boxes) == sum(
        map(last.pads[0].points_that_count, rules.cells)
    )
    sent = codes.read(codes.challenge_from(profile.read_records(), past, len(seats) - 1))
    assert sent.played(sent.games).pads == last.pads[-1:]
    assert codes.read(table_code.write(sent)) == sent._replace(games=())


def test_dice_that_are_typed_in_are_saved_as_moves(tmp_path):
    game, random = new_game(HI_ROLLER, 0)._replace(has_real_dice=True), Random(1)
    while not game.is_over:
        game = apply(game, SetDice(tuple(random.choices(range(1, 7), k=5))))
        saved = SavedGame("g", game, (ANN,), origin=Origin(Kind.REAL_DICE))
        start(tmp_path / "one").games.save(saved)
        assert latest(start(tmp_path / "one")) == saved
        game = apply(game, Score(game.pad.open_cells[0]))
    start(tmp_path / "one").games.save(saved._replace(game=game))
    profile = travelled(tmp_path)
    assert [past.reopened().game for past in profile.read_records().games()] == [game]
    assert profile.high_scores.top_ten(HI_ROLLER) == []


def test_rows_of_a_newer_release_are_kept_untouched_and_travel_on(tmp_path):
    start(tmp_path / "one").games.save(finished())
    file = file_of(tmp_path / "one", "games")
    [game] = json.loads(file.read_bytes())["facts"]
    newer = [
        ["run", {"rules": 8, "stake": 4}],
        ["league", {"season": 3}],
        [*game[:5], "poker", *game[6:]],
        [*game[:5], "hi-roller@2", *game[6:]],
        [*game, {"origin": "tournament"}],
        [*game, {"handicap": 5}],
        ["note", "hat", "0123abcd", 5, {"colour": "red"}],
    ]
    edit(file, lambda fields: fields["facts"].extend(newer))
    profile = start(tmp_path / "one")
    profile.games.save(finished("h"))
    assert json.loads(file.read_bytes())["facts"][1:-1] == newer and told(profile) == []
    exported = json.loads(finish(import_export.export(travelled(tmp_path))))["facts"]
    assert all(row in exported for row in newer) and len(profile.read_records().games()) == 2


def test_a_game_under_way_of_a_newer_mode_is_left_alone(tmp_path, monkeypatch):
    start(tmp_path).games.save(SavedGame("g", new_game(HUGE, 1), (ANN,)))
    before = file_of(tmp_path, "playing").read_bytes()
    monkeypatch.delitem(RULE_SETS, HUGE.id)
    assert "from a newer release" in told(start(tmp_path))[0]
    assert file_of(tmp_path, "playing").read_bytes() == before
