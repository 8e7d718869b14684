"""Samples of 1.2.0. Every release must open them. Never regenerate them."""

import json
import shutil
from pathlib import Path

import pytest

from game.match.tour_match import TourMatch
from game.records.saved_run import Ending
from game.rules.tour.moves import Score
from game.store import import_export
from game.store.codes import codes
from game.task import finish
from tests.screens.tour.playing import best_place, runs_in
from tests.store.saving import start, told

SAMPLES = Path(__file__).parents[1] / "data" / "release-833c49a"
HISTORY = (SAMPLES / "history.txt").read_text("utf-8")
TOP_TENS = (SAMPLES / "scores.txt").read_text("utf-8")
RUNS = json.loads((SAMPLES / "runs.json").read_bytes())


@pytest.fixture(params=["profile", "export"])
def profile(request, tmp_path):
    if request.param == "export":
        data = (SAMPLES / "export.json").read_bytes()
        finish(import_export.import_profile(start(tmp_path), data))
    else:
        shutil.copytree(SAMPLES / "profile", tmp_path, dirs_exist_ok=True)
    return start(tmp_path)


def saved_run(profile, name):
    [run] = [run for run in runs_in(profile) if run.id == RUNS[name]["id"]]
    return run


def figures(run):
    return {"tables_won": run.legs_won, "best_score": run.best_score}


def test_the_history_and_the_top_tens_are_as_they_were(profile, tmp_path, printed):
    assert told(profile) == []
    assert printed(tmp_path) == [HISTORY, TOP_TENS]


def test_a_challenge_code_gives_its_sender_and_score():
    for line in HISTORY.splitlines():
        _, mode, name, score, code = line.split("\t")
        sent = codes.read(code)
        [game] = sent.games
        assert (sent.rules.id, game.name, game.sender) == (mode, name, "f6d0db5a")
        assert sent.played([game]).pad.total == int(score)


@pytest.mark.parametrize("name", RUNS)
def test_the_code_of_a_run_gives_its_seed_and_stake(profile, name):
    run, sent = saved_run(profile, name), codes.read(RUNS[name]["code"])
    assert sent.tour == run.setup


@pytest.mark.parametrize(("name", "ending"), [("lost", Ending.LOST), ("won", Ending.WON)])
def test_an_ended_run_is_listed_and_replays_as_it_ended(profile, name, ending):
    saved = saved_run(profile, name)
    replayed = TourMatch(profile, saved).run
    assert saved.ending is ending and replayed.is_over
    assert figures(saved.standing) == figures(replayed)
    assert figures(saved.standing).items() <= RUNS[name].items()


def test_the_run_under_way_is_won_by_one_more_score(profile, tmp_path):
    name = "one score from a win"
    match = TourMatch(profile, saved_run(profile, name))
    assert match.saved.ending is Ending.NONE
    match.play(Score(best_place(match.run)))
    saved = saved_run(start(tmp_path), name)
    assert saved.ending is Ending.WON
    assert figures(saved.standing).items() <= RUNS[name].items()
