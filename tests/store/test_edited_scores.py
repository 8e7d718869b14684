import json
import unicodedata

import pytest

from game.records.seat import Seat
from game.records.top_ten import Entry
from game.rules import HI_ROLLER, YAMS
from tests.store.saving import TODAY, delete_rows, edit, finished, ids, start, told

ROW = {"name": "Zoë", "score": 250, "date": "2026-03-14", "hinted": False, "id": "a"}
ENTRY = Entry("a", Seat("Zoë"), 250, TODAY, hinted=False)


def opened(folder, *rows, encoding="utf-8", mode="hi-roller"):
    text = json.dumps({"scores": {mode: rows}, "version": 1}, ensure_ascii=False, indent=1)
    data = text.replace("\n", "\r\n").encode(encoding, errors="backslashreplace")
    (folder / "highscores.json").write_bytes(data)
    return start(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_reads_like_a_clean_file(tmp_path, encoding):
    profile = opened(tmp_path, ROW, encoding=encoding)
    assert (profile.high_scores.top_ten(HI_ROLLER), told(profile)) == ([ENTRY], [])


def test_text_that_is_not_unicode_is_named_and_kept(tmp_path):
    profile = opened(tmp_path, ROW, encoding="cp1252")
    assert "not UTF-8 text, so save it as UTF-8" in told(profile)[0]
    assert "Zoë" in (tmp_path / "highscores.json.damaged-1").read_text("cp1252")


@pytest.mark.parametrize(
    "row",
    [
        dict(reversed(ROW.items())),
        {key.title(): value for key, value in ROW.items()},
        ROW | {"score": " 250 "},
        ROW | {"score": 250.0},
        ROW | {"date": "2026/3/14"},
        ROW | {"date": "2026-03-14T20:15:00"},
        ROW | {"hinted": "False"},
        ROW | {"name": "  Zoë "},
        *(
            ROW | {"date": spelling}
            for spelling in (
                "14/03/2026",
                "3/14/2026",
                "14.03.26",
                "20260314",
                "14 March 2026",
                "March 14th, 2026",
                "14-Mar-26",
                "Sat, 14 Mar 2026 20:15",
                "14 mars 2026",
                "2026 March 14",
            )
        ),
    ],
)
def test_a_spelling_with_one_meaning_reads_like_a_clean_row(tmp_path, row):
    profile = opened(tmp_path, row)
    assert (profile.high_scores.top_ten(HI_ROLLER), told(profile)) == ([ENTRY], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": 250.5}, "score is not a whole number"),
        ({"score": True}, "score is not a whole number"),
        ({"score": -1}, "score is out of range"),
        ({"name": None}, "name is missing"),
        ({"hinted": "maybe"}, "hinted is not true or false"),
    ],
)
def test_a_doubtful_row_is_named_with_its_cause(tmp_path, change, cause):
    profile = opened(tmp_path, ROW, ROW | change)
    assert profile.high_scores.top_ten(HI_ROLLER) == [ENTRY]
    assert f"row 2: {cause}" in told(profile)[0]


def test_the_rows_of_a_mode_that_a_newer_release_has_are_kept(tmp_path):
    profile = opened(tmp_path, ROW | {"charms": 5}, mode="poker")
    profile.games.save(finished())
    [notice] = told(profile)
    assert ids(profile) == ["g-0"] and '"poker" is no mode here' in notice
    scores = json.loads((tmp_path / "highscores.json").read_bytes())["scores"]
    assert scores["poker"] == [ROW | {"charms": 5}] and len(scores["hi-roller"]) == 1


def test_rows_that_the_game_wrote_can_be_edited_and_taken_out(tmp_path):
    for name in "abc":
        start(tmp_path).games.save(finished(name))
    *_, third = start(tmp_path).high_scores.top_ten(HI_ROLLER)

    def by_hand(file):
        rows = file["scores"]["hi-roller"]
        del rows[0]
        rows[0].update(name="Gran", score=390)

    edit(tmp_path / "highscores.json", by_hand)
    for _ in range(2):
        rows = [(each.name, each.score) for each in start(tmp_path).high_scores.top_ten(HI_ROLLER)]
        assert rows == [("Gran", 390), ("ANN", third.score)]


def test_the_file_alone_carries_the_top_ten_to_another_folder(tmp_path):
    start(tmp_path / "old").games.save(finished())
    entries = start(tmp_path / "old").high_scores.top_ten(HI_ROLLER)
    (tmp_path / "old" / "highscores.json").rename(tmp_path / "highscores.json")
    assert start(tmp_path).high_scores.top_ten(HI_ROLLER) == entries


def test_typed_and_copied_rows_are_ranked_and_can_be_deleted_one_by_one(tmp_path):
    typed = {"name": "Max", "score": 300, "date": "2026-01-01"}
    profile = opened(tmp_path, ROW, ROW, typed, typed)
    for left in ([300, 250, 250], [250, 250], [250], []):
        delete_rows(profile, profile.high_scores.top_ten(HI_ROLLER)[0])
        assert [entry.score for entry in start(tmp_path).high_scores.top_ten(HI_ROLLER)] == left


@pytest.mark.parametrize(
    "name",
    [
        "李小龍 🎲",
        "Maximiliane von Berg",
        '"' + "[" * 30,
        "\x1b\ud800",
        unicodedata.normalize("NFD", "Zoë"),
    ],
)
def test_any_name_survives_the_next_save_whole(tmp_path, name):
    opened(tmp_path, ROW | {"name": name}).games.save(finished())
    assert [entry.name for entry in start(tmp_path).high_scores.top_ten(HI_ROLLER)] == [name, "ANN"]


@pytest.mark.parametrize(
    ("typed", "cause"), [("01/02/2026", "can mean two days"), ("last week", "not YYYY-MM-DD")]
)
def test_a_date_in_doubt_keeps_its_score_and_its_spelling(tmp_path, typed, cause):
    profile = opened(tmp_path, ROW | {"date": typed})
    assert "Zoë 250" in told(profile)[0] and cause in told(profile)[0]
    profile.games.save(finished())
    assert start(tmp_path).high_scores.top_ten(HI_ROLLER)[0] == ENTRY._replace(date=typed)


def test_a_trailing_comma_is_no_fault(tmp_path):
    row = json.dumps(ROW | {"name": "a,]"})[:-1] + ", }"
    (tmp_path / "highscores.json").write_text(
        f'{{"version": 1, "scores": {{"yams": [{row},\n],}},}}'
    )
    profile = start(tmp_path)
    assert (profile.high_scores.top_ten(YAMS), told(profile)) == (
        [ENTRY._replace(player=Seat("a,]"))],
        [],
    )
