import pytest

from game.records.seat import Seat
from game.rules import YAMS
from game.rules.level import Level
from game.rules.offered import with_named_columns
from game.text import language

CALL = with_named_columns(YAMS, "free,call")


@pytest.mark.sampled
def test_a_call_is_picked_survives_a_restart_and_binds(start, read, device, shape):
    start(CALL, device=device, shape=shape).press("roll", "call:six")
    player = start(CALL, device=device, shape=shape)
    assert "You call SIXES." in read(player)
    player.press("roll")
    assert "You called SIXES, and must end there." in read(player)
    assert [each.id for each in player.screen.targets() if ":" in each.id] == ["call:six"]
    player.press("call:six")
    assert player.game.round == 2 and not player.target("undo").press


def test_undo_takes_back_a_call_that_was_only_picked(start):
    player = start(CALL)
    player.press("roll", "call:six", "undo", "roll")
    assert {each.id.split(":")[0] for each in player.screen.targets() if ":" in each.id} == {"free"}


def test_with_only_first_throw_columns_the_player_scores_or_calls(start, read):
    player = start(with_named_columns(YAMS, "sec,call"))
    player.press("roll")
    assert "Score now, or call: press a box" in read(player) and not player.target("roll").press
    player.press("call:one", "call:one")
    assert player.game.round == 2


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_hints_lead_through_a_game_that_has_its_own_top_ten(start, read, lang, shape):
    rules = with_named_columns(YAMS, "sec,call")
    player = start(rules, lang=lang, shape=shape)
    while not player.game.is_over:
        player.follow_the_coach()
    assert any(move.call for move in player.game.moves if hasattr(move, "call"))
    player.finish_tasks()
    player.press("review", "try")
    scores = player.stage.profile.high_scores
    assert [len(scores.top_ten(each)) for each in (rules, YAMS)] == [1, 0]
    player = start(lang=lang, shape=shape)
    player.press("records", "yatzy", "mode")
    assert "YAM'S (1!)" in read(player) and str(scores.top_ten(rules)[0].score) in read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_six_seats_and_four_columns_fit_and_every_sheet_can_be_seen(start, read, lang, shape):
    seats = (*(Seat(f"P{each}") for each in "ABC"), *(Seat(each.name, each) for each in Level))
    player = start(lang=lang, shape=shape, seats=seats, name="PA")
    player.press("more-games", "yams", "sec", "play")
    for _ in range(4):
        player.play_turn()
    player.press("roll", "hint")
    cells = [each.box for each in player.screen.targets() if ":" in each.id]
    assert not shape.is_tall or min(min(box.w, box.h) for box in cells) >= 14
    player.press("seat-1")
    first = read(player)
    player.press("next")
    assert all(name in first + read(player) for name in ("PA", "PB", "PC", "PIP", "RUBY", "DUKE"))


def test_a_call_against_the_hint_is_told_in_its_place(start, read):
    player = start(CALL)
    player.press("roll", "hint", "call:one")
    assert "You call ONES." in read(player)


@pytest.mark.parametrize(
    ("lang", "columns", "wide", "tall"),
    [
        ("en", "free,sec", "1 THROW", "1 THROW"),
        ("en", "down,free,up,sec", "1×", "1×"),
        ("de", "down,free,sec,call", "1×", "1 WURF"),
    ],
)
def test_one_throw_is_headed_by_its_name(start, read, shape, lang, columns, wide, tall):
    heading = tall if shape.is_tall else wide
    assert heading in read(start(with_named_columns(YAMS, columns), shape=shape, lang=lang))
