import json
import unicodedata

import pytest

from game.rules import HI_ROLLER, YAMS
from game.store.top_ten import Entry, without
from tests.store.saving import TODAY, finished, start, told

ROW = {"name": "Zoë", "score": 250, "date": "2026-03-14", "hinted": False, "id": "a"}
ENTRY = Entry("a", "Zoë", 250, TODAY, hinted=False)


def opened(folder, *rows, encoding="utf-8", mode="hi-roller"):
    text = json.dumps({"scores": {mode: rows}, "version": 1}, ensure_ascii=False, indent=1)
    data = text.replace("\n", "\r\n").encode(encoding, errors="backslashreplace")
    (folder / "highscores.json").write_bytes(data)
    return start(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_reads_like_a_clean_file(tmp_path, encoding):
    profile = opened(tmp_path, ROW, encoding=encoding)
    assert (profile.top_ten(HI_ROLLER), told(profile)) == ([ENTRY], [])


def test_the_old_windows_encoding_is_read_with_a_warning(tmp_path):
    profile = opened(tmp_path, ROW, encoding="cp1252")
    assert profile.top_ten(HI_ROLLER) == [ENTRY]
    assert "not UTF-8" in told(profile)[0]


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
                *("14/03/2026", "3/14/2026", "14.03.26", "20260314", "14 March 2026"),
                *("March 14th, 2026", "14-Mar-26", "Sat, 14 Mar 2026 20:15", "14 mars 2026"),
            )
        ),
    ],
)
def test_a_spelling_with_one_meaning_reads_like_a_clean_row(tmp_path, row):
    profile = opened(tmp_path, row)
    assert (profile.top_ten(HI_ROLLER), told(profile)) == ([ENTRY], [])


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
    assert profile.top_ten(HI_ROLLER) == [ENTRY]
    assert f"row 2: {cause}" in told(profile)[0]


def test_a_misspelt_mode_is_named(tmp_path):
    assert 'no mode "hiroller"' in told(opened(tmp_path, ROW, mode="hiroller"))[0]


def test_typed_and_copied_rows_are_ranked_and_can_be_deleted_one_by_one(tmp_path):
    typed = {"name": "Max", "score": 300, "date": "2026-01-01"}
    profile = opened(tmp_path, ROW, ROW, typed, typed)
    for left in ([300, 250, 250], [250, 250], [250], []):
        profile.change_top_ten(HI_ROLLER, without, profile.top_ten(HI_ROLLER)[0].id)
        assert [entry.score for entry in start(tmp_path).top_ten(HI_ROLLER)] == left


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
    opened(tmp_path, ROW | {"name": name}).save_game(finished())
    assert [entry.name for entry in start(tmp_path).top_ten(HI_ROLLER)] == [name, "ANN"]


@pytest.mark.parametrize(
    ("typed", "cause"), [("01/02/2026", "can mean two days"), ("last week", "not YYYY-MM-DD")]
)
def test_a_date_in_doubt_keeps_its_score_and_its_spelling(tmp_path, typed, cause):
    profile = opened(tmp_path, ROW | {"date": typed})
    assert "Zoë 250" in told(profile)[0] and cause in told(profile)[0]
    profile.save_game(finished())
    assert start(tmp_path).top_ten(HI_ROLLER)[0] == ENTRY._replace(date=typed)


def test_a_trailing_comma_is_no_fault(tmp_path):
    row = json.dumps(ROW | {"name": "a,]"})[:-1] + ", }"
    (tmp_path / "highscores.json").write_text(
        f'{{"version": 1, "scores": {{"yams": [{row},\n],}},}}'
    )
    profile = start(tmp_path)
    assert (profile.top_ten(YAMS), told(profile)) == ([ENTRY._replace(name="a,]")], [])
