import re
from datetime import timedelta

import pytest

from game.rules import HI_ROLLER
from game.rules.level import Level
from game.text.language import tr
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from tests.conftest import TODAY
from tests.store.saving import streak_days_of
from tools import simulate

YESTERDAY = TODAY - timedelta(1)


def play(start, day, **how):
    player = start(today=day, **how)
    player.press("daily", "play")
    player.play_game()
    player.wait(300)
    return player


@pytest.mark.slow
def test_the_title_shows_a_waiting_game_and_the_streak(start, read):
    for back in (2, 1):
        play(start, TODAY - timedelta(back))
    for expected in ("2 days in a row, Today's game is waiting.", "3 days in a row"):
        player = start()
        player.wait(40)
        assert player.target("daily").spoken == f"DAILY, {expected}"
        assert read(player).endswith(f"OPTIONS {expected[0]}")
        play(start, TODAY)


@pytest.mark.sampled
def test_the_daily_has_its_own_result_and_lines_to_share(start, read, shape, tmp_path):
    player = play(start, TODAY, shape=shape)
    duke = simulate.play(HI_ROLLER, Level.HARD, player.game.seed).pad.total
    assert re.search(rf"No. 73 14 MAR 2026 .*1 day in a row .* I made {duke}\.", read(player))
    player.press("share", "result")
    assert re.fullmatch(
        rf"Hi Roller daily No. 73\n{player.game.pad.total} [★☆]{{5}}\n🔥 1 day in a row"
        r"(\n[⭐🔷⚪]{5}){3}\s*",
        (tmp_path / "out" / "hi-roller-daily.txt").read_text(encoding="utf-8"),
    )


def test_the_first_hint_asks_and_marks_the_day(start, read, shown, tmp_path):
    player = start()
    player.press("daily", "play", "hint", "back")
    assert not player.match.saved.hinted
    player.press("hint", "hint", "hint")
    assert player.state == "Rolling" and "Expected final" in read(player)
    player.play_game()
    player.wait(300)
    player.press("share", "result", "title", "daily")
    assert "with hints" in (tmp_path / "out" / "hi-roller-daily.txt").read_text(encoding="utf-8")
    shown.clear()
    assert "You had hints." in read(player)
    player.press(f"day-{YESTERDAY}")
    assert Sprite.HINT_MARK in {each for each, *_ in shown}


@pytest.mark.sampled
def test_a_missed_day_of_last_month_is_played_late_and_reopened(start, read, device, shape):
    player = start(device=device, shape=shape)
    player.press("daily", "previous", "day-2026-02-27")
    assert "27 FEB 2026" in read(player) and "outside the streak" in read(player)
    player.press("play")
    player.play_game()
    score = player.game.pad.total
    player.press("title", "daily", "previous", "day-2026-02-27")
    assert f"You scored {score}. You played it late." in read(player)
    assert not streak_days_of(player.stage.profile, "PLAYER")
    player.press("result")
    assert "Played late" in read(player)
    player.press("title", "next")
    assert "14 MAR 2026" in read(player)


def test_today_is_tagged_in_its_own_month_only(start, read, shape):
    player = start(shape=shape)
    player.press("daily", f"day-{YESTERDAY}")
    assert "TODAY" in read(player)
    player.press("previous")
    assert "TODAY" not in read(player)


@pytest.mark.parametrize("lang", ["en", "fr", "de", "es"])
def test_todays_tag_is_too_narrow_to_point_at_a_neighbour(start, shape, lang):
    player = start(shape=shape, lang=lang)
    player.press("daily")
    width = player.stage.canvas.lettering.width(tr("TODAY"))
    assert width < 1.5 * player.target(f"day-{YESTERDAY}").box.w


def test_the_calendar_tells_unfinished_from_given_up(start, read):
    start(today=YESTERDAY).press("daily", "play", "restart", "restart")
    start().press("daily", "play")
    player = start()
    player.press("daily")
    assert "waiting for you to finish" in read(player)
    player.press(f"day-{YESTERDAY}")
    assert "You gave up" in read(player)
    x, y = player.target(f"day-{YESTERDAY}").box.centre
    picture = player.stage.canvas.image
    arms = {picture.pget(x + across, y + down) for across in (-3, 2) for down in (-3, 2)}
    assert arms == {palette.INK} and picture.pget(x, y - 4) != palette.INK
