"""Which run the Tour opens on, after a reload, a kill, an upgrade or a merge."""

import json
import shutil

import pytest

from game.app import Launch
from game.match.tour_match import TourMatch
from game.records.saved_run import Ending, Setup
from game.rules.offered import TOUR_CHOICES, TourChoices
from game.rules.tour.editions import EDITIONS
from game.rules.tour.moves import Score, apply
from game.store import import_export
from game.store.codes import codes, table_code
from game.store.fact_keeper import FACTS_A_FILE
from game.store.file_names import FileKind
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.saves import Saves
from game.task import finish
from game.ui.engine import FPS
from tests.rules.tour import winner
from tests.screens.tour.playing import (
    at_the_end,
    at_the_table,
    best_place,
    every_card,
    in_the_shop,
    play_on,
    play_until,
    runs_in,
    saved_run,
)
from tests.store import saving
from tests.store.test_release_833c49a import SAMPLES
from tools.bench.games import fill_with_history
from tools.player import Player
from tools.tour import careless
from tools.tour.presses import make, run_of

FRIENDS = Setup(77, stake=2)


def open_the_friends_run(player):
    player.app.sharing.texts.deliver(table_code.write_tour(FRIENDS))
    player.wait(2)
    player.press("play")
    assert (run_of(player).seed, run_of(player).stake) == (77, 2)


def press_new_run(player):
    player.press("more", "new-run", "new-run")


def merge(source, target):
    finish(import_export.import_profile(target, finish(import_export.export(source))))


def test_a_run_that_was_shared_from_its_map_is_there_after_a_reload(tour, tmp_path):
    tour(seed=None).press("more", "share", "send")
    sent = codes.read((tmp_path / "out" / "hi-roller-tour.txt").read_text(encoding="utf-8"))
    assert run_of(tour(seed=None)).seed == sent.tour.seed


def test_a_friends_run_is_there_after_a_reload(tour, start, read):
    open_the_friends_run(tour(in_the_shop))
    assert "2/8" not in read(start())
    assert run_of(tour()).seed == FRIENDS.seed


@pytest.mark.parametrize("friends_moves", [0, 1])
@pytest.mark.parametrize("own", [None, in_the_shop])
@pytest.mark.sampled
def test_new_run_from_a_friends_run_returns_to_your_own(tour, own, friends_moves):
    player = tour(own, seed=None)
    before = run_of(player)
    open_the_friends_run(player)
    if friends_moves:
        play_until(player, lambda run: run.results, careless)
        play_until(player, lambda run: not in_the_shop(run), careless)
    press_new_run(player)
    assert run_of(player) == before == run_of(tour(seed=None))


@pytest.mark.slow
def test_the_end_of_a_friends_run_leads_back_to_your_own(tour):
    player = tour(in_the_shop)
    before = run_of(player)
    open_the_friends_run(player)
    play_until(player, at_the_end, careless)
    player.press("again")
    assert run_of(player) == before


@pytest.mark.parametrize("launches", [1, 2])
def test_new_run_leaves_a_chosen_seed(tmp_path, launches):
    for launch in range(launches):
        player = Player(Profile(Disk(tmp_path)), Launch(seed=5, tour=True))
        if launch == 0:
            player.press("title", "tour", "sail")
        assert run_of(player).seed == 5
    press_new_run(player)
    player.press("sail")
    assert run_of(player).seed == 6


def test_a_run_that_was_merely_dealt_buries_no_imported_one(tour, start, tmp_path):
    away = saving.start(tmp_path / "away")
    away.switch_to(start().stage.profile.player)
    played = saved_run(away, in_the_shop)
    merge(away, tour(seed=None).stage.profile)
    assert run_of(tour(seed=None)) == played.run


def test_tour_waits_for_past_games_a_file_a_frame(start, read, tmp_path):
    start()
    fill_with_history(tmp_path, 12 * FACTS_A_FILE[FileKind.GAMES])
    player = start(speed="normal")
    unread, files_a_frame = player.stage.profile.facts.unread, []

    def counting_frame():
        before = len(unread)
        player.update_and_draw()
        files_a_frame.append(before - len(unread))

    player.play_frame = counting_frame
    player.click(player.target("tour").box.centre)
    assert len(unread) > 4 and "Going through your games" in read(player)
    player.wait(FPS)
    assert (player.state, unread, max(files_a_frame)) == ("Shelf", [], 1)


def test_picked_dice_stay_picked_through_a_reload(tour):
    player = tour(at_the_table)
    player.press("die-2", "die-3", "die-5", "die-2")
    picked = [player.target(f"die-{number}").spoken for number in range(1, 6)]
    player = tour()
    assert [player.target(f"die-{number}").spoken for number in range(1, 6)] == picked
    player.press("roll")
    assert run_of(player).sitting.round.locked == {2, 4}


@pytest.mark.parametrize("fork", [lambda run: True, at_the_table], ids=["untouched", "begun"])
def test_a_run_that_went_two_ways_keeps_both_and_counts_once(tmp_path, fork):
    home, away = saving.start(tmp_path / "home"), saving.start(tmp_path / "away")
    here = saved_run(home, fork)
    merge(home, away)
    there = TourMatch(away, *runs_in(away))
    play_on(here, at_the_table)
    here.play(Score(best_place(here.run)))
    play_on(there, in_the_shop)
    merge(home, away)
    merge(away, home)
    for profile in (home, away):
        assert {run.moves for run in runs_in(profile)} == {here.saved.moves, there.saved.moves}
        [counted] = profile.read_records().runs.counted_for(here.saved.player.id)
        assert counted.saved.moves == there.saved.moves

    play_on(here, at_the_end, careless)
    play_on(there, at_the_end)
    merge(home, away)
    merge(away, home)
    for name in ("home", "away"):
        profile = saving.start(tmp_path / name)
        assert sorted(run.ending.value for run in runs_in(profile)) == ["lost", "won"]
        [counted] = profile.read_records().runs.counted_for(here.saved.player.id)
        assert counted.saved.ending is Ending.WON


@pytest.mark.parametrize("source", ["own file", "another device's file", "export"])
def test_a_run_of_release_1_2_0_opens_and_is_won_once(tmp_path, read, source):
    if source == "export":
        data = (SAMPLES / "export.json").read_bytes()
        finish(import_export.import_profile(saving.start(tmp_path), data))
        Player(saving.start(tmp_path), Launch()).press("join")
    else:
        shutil.copytree(SAMPLES / "profile", tmp_path, dirs_exist_ok=True)
    if source == "own file":
        saving.file_of(tmp_path, "tour-").rename(tmp_path / f"tour-{Disk(tmp_path).device}.json")

    for _ in range(2):
        player = Player(saving.start(tmp_path), Launch(tour=True))
        run = run_of(player)
        assert (run.seed, run.legs_won) == (8240, 7)
    assert bool([*tmp_path.glob("tour-*")]) == (source == "another device's file")
    make(player, Score(best_place(run)))
    assert "THE BOAT IS YOURS!" in read(player)
    profile = saving.start(tmp_path)
    assert sorted(run.ending.value for run in runs_in(profile)) == ["lost", "won", "won"]
    assert saving.told(profile) == []


def test_a_kill_between_the_last_move_and_its_fact_loses_nothing(tour, read, monkeypatch, tmp_path):
    class KilledError(Exception):
        pass

    def kill(saves):
        raise KilledError

    def is_one_move_from_the_end(run):
        return apply(run, winner.choose(run)).is_over

    player = tour(is_one_move_from_the_end)
    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(Saves, "_record_the_ended", kill)
        player.screen.tour.play(winner.choose(run_of(player)))
    assert '"won"' in saving.file_of(tmp_path, "run-").read_text(encoding="utf-8")
    assert not [*tmp_path.glob("games-*")]

    player = tour()
    assert "THE BOAT IS YOURS!" in read(player)
    assert "STAKE 2 IS OPEN" in every_card(player, read)
    assert not [*tmp_path.glob("run-*")]
    assert [run.ending for run in runs_in(saving.start(tmp_path))] == [Ending.WON]


def test_saves_and_codes_know_each_edition_as_its_rules_do():
    of_the_rules = {}
    for number, edition in EDITIONS.items():
        [legs] = {len(stake.targets) for stake in edition.stakes}
        cups = tuple(cup.id for cup in edition.cups)
        of_the_rules[number] = TourChoices(len(edition.stakes), cups, legs)
    assert of_the_rules == TOUR_CHOICES


def test_a_run_under_way_of_an_unknown_edition_is_left_alone(tour, read, tmp_path):
    tour(in_the_shop)
    file = saving.file_of(tmp_path, "run-")
    saving.edit(file, lambda fields: fields["facts"][0][1].update(rules=8))
    newer = file.read_bytes()
    player = tour()
    assert "newer release" in read(player) and player.state == "Map"
    assert file.read_bytes() == newer


def test_an_ended_run_of_an_unknown_edition_is_kept_and_exported(tmp_path):
    saved_run(saving.start(tmp_path), at_the_end)
    file = saving.file_of(tmp_path, "games-")
    file.with_suffix(".json.bak").unlink()
    saving.edit(file, lambda fields: fields["facts"][0][1].update(rules=8))
    [row] = json.loads(file.read_bytes())["facts"]
    profile = saving.start(tmp_path)
    saved_run(profile, at_the_end, bot=careless)
    assert [run.ending for run in runs_in(profile)] == [Ending.LOST]
    assert row in json.loads(file.read_bytes())["facts"]
    assert row in json.loads(finish(import_export.export(profile)))["facts"]


def test_a_code_of_an_unknown_edition_asks_for_an_update(start, read, monkeypatch):
    with monkeypatch.context() as newer_release:
        newer_release.setitem(TOUR_CHOICES, 8, TOUR_CHOICES[1])
        code = table_code.write_tour(Setup(77, edition=8))
    player = start()
    player.app.sharing.texts.deliver(code)
    player.wait(2)
    assert "That code is from a newer release. Update the game." in read(player)
