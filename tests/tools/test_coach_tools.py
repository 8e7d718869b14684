import json
from pathlib import Path

import pytest

from tools import advise, simulate

DATA = Path(__file__).parents[1] / "data"
POSITION = {"open": ["six"], "upper": 48, "locked": [6], "free": [1, 1, 4, 6], "throws_left": 1}


def complaint(main, arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    return printed.err


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("positions", []),
        ("classic-positions", ["--mode", "classic"]),
        ("yatzy-positions", ["--mode", "yatzy"]),
    ],
)
def test_advise_matches_the_independently_solved_positions(capsys, name, flags):
    file = DATA / f"{name}.json"
    advise.main([*flags, str(file)])
    answers = json.loads(capsys.readouterr().out)
    assert len(answers) == 40
    for solved, answer in zip(json.loads(file.read_bytes()), answers, strict=True):
        assert answer["value"] == pytest.approx(solved["value"], abs=0.02)
        assert answer["best"] == solved["best"] or solved["margin"] <= 0.04


def test_advise_needs_no_answers_and_counts_an_unearned_bonus(tmp_path, capsys):
    (tmp_path / "in.json").write_text(json.dumps([POSITION]))
    advise.main([str(tmp_path / "in.json")])
    sixes, bonus = 6 * (2 + 3 / 6), 25 * (1 - (5 / 6) ** 3)
    value = pytest.approx(sixes + bonus, abs=1e-4)
    assert json.loads(capsys.readouterr().out) == [{"value": value, "best": [6, 6]}]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"open": []}, "at least one box"),
        ({"open": ["chance"]}, '"chance" is not one of'),
        ({"open": [["six"]]}, "is not one of"),
        ({"open": ["six", "six"]}, "twice"),
        ({"upper": 76}, "from 0 to 75"),
        ({"upper": "48"}, "whole number"),
        ({"free": [1, 2, 3]}, "five dice"),
        ({"free": [1, 2, 3, 7]}, "from 1 to 6"),
        ({"locked": [True]}, "from 1 to 6"),
        ({"locked": None}, "list of dice"),
        ({"throws_left": 3}, "from 0 to 2"),
    ],
)
def test_advise_names_a_bad_position_and_its_fault(tmp_path, capsys, change, cause):
    (tmp_path / "in.json").write_text(json.dumps([POSITION, POSITION | change]))
    line = complaint(advise.main, [str(tmp_path / "in.json")], capsys)
    assert "position 2" in line
    assert cause in line


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (None, "cannot read"),
        (b"[{", "not JSON"),
        (b"\xff\xff\xff", "not JSON"),
        (b"{}", "list of positions"),
        (b"[1]", "must be an object"),
        (b"[{}]", '"open" is missing'),
    ],
)
def test_advise_names_the_fault_of_a_bad_file(tmp_path, capsys, contents, cause):
    if contents:
        (tmp_path / "in.json").write_bytes(contents)
    assert cause in complaint(advise.main, [str(tmp_path / "in.json")], capsys)


def test_simulate_gives_the_same_figures_for_the_same_seed(capsys):
    for seed in "112":
        simulate.main(["--mode", "yams", "--level", "easy", "--games", "3", "--seed", seed])
    first, again, other = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == again
    assert first["mean"] != other["mean"]
    assert first["stderr"] > 0


@pytest.mark.parametrize("arguments", ["--games 0", "--games x", "--mode poker", "--level best"])
def test_simulate_refuses_bad_options_in_one_line(capsys, arguments):
    assert arguments.split()[0] in complaint(simulate.main, arguments.split(), capsys)


def test_explain_adds_the_goal_that_the_words_name(tmp_path, capsys):
    (tmp_path / "in.json").write_text(json.dumps([POSITION]))
    advise.main(["--explain", str(tmp_path / "in.json")])
    [answer] = json.loads(capsys.readouterr().out)
    assert answer["goals"] == [{"box": "six", "points": 18, "chance": pytest.approx(91 / 216)}]
    assert answer["words"][:2] == ["Keep 6 6 for SIX", "42% chance of 18+ points"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"scored_fifty": 1}, "true or false"), ({"open": ["five_alike"]}, "open")],
)
def test_advise_names_an_impossible_fifty(tmp_path, capsys, change, cause):
    (tmp_path / "in.json").write_text(json.dumps([POSITION | {"scored_fifty": True} | change]))
    assert cause in complaint(advise.main, ["--mode=classic", str(tmp_path / "in.json")], capsys)
