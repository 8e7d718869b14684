from datetime import timedelta

import pytest

from game.match import tour_match
from game.records.daily_run import CUPS, daily_origin, daily_setup
from game.records.dated import Dated
from game.records.saved_run import Ending, SavedRun, Standing
from game.rules.tour.moves import SailOn
from game.rules.tour_results import Result, run_score
from game.ui.input import Device
from tests.conftest import TODAY
from tests.screens.tour.playing import at_the_end, at_the_table, play_on, play_until, saved_run
from tools.tour import idle
from tools.tour.presses import run_of

TOMORROW = TODAY + timedelta(1)


def daily_run(profile, is_there):
    """Plays today's without the screens."""
    match = tour_match.begun_from(profile, daily_origin(TODAY, TODAY), daily_setup(TODAY))
    play_on(match, is_there, idle)
    match.note_ending_seen()
    return match


def test_the_cup_leads_to_the_days_run_and_says_that_it_is_lent(start, read, device):
    player = start(today=TOMORROW, device=device)
    player.press("daily", "tour")
    assert "DAILY RUN 15 MAR 2026 No. 74" in read(player) and "LENT" in read(player)
    player.press("cup")
    assert "Stake 2: Higher targets. The cup is lent to you for this run." in read(player)
    player.press("back", "play")
    assert (run_of(player).cup.id, run_of(player).stake) == ("pip", 2)


def test_the_tour_comes_after_the_last_mode_and_an_own_cup_is_not_lent(start, read):
    player = start()
    player.press("daily", "yatzy", "mode")
    assert "House Cup" in read(player) and "LENT" not in read(player)
    player.press("mode")
    assert "DAILY GAME" in read(player) and "HI ROLLER" in read(player)


def test_a_daily_run_waits_in_daily_and_the_players_own_in_tour(start, read):
    own = saved_run(start().stage.profile, at_the_table).run
    player = start()
    player.press("daily", "tour", "play")
    daily = play_until(player, at_the_table, idle)
    player = start()
    assert player.target("daily").spoken == "DAILY, Your daily run waits at table 1."
    player.press("daily")
    assert "Your run waits at table 1." in read(player) and "CONTINUE" in read(player)
    player.press("play")
    assert run_of(player) == daily
    player = start()
    player.press("tour")
    assert run_of(player) == own


def test_a_waiting_daily_run_leaves_tour_free_for_a_new_one(start):
    daily_run(start().stage.profile, at_the_table)
    player = start()
    player.press("tour")
    assert player.state == "Shelf"


def test_a_run_that_was_only_dealt_on_its_day_is_late(start, read):
    start().press("daily", "tour", "play")
    player = start(today=TOMORROW)
    player.press("daily", "tour", f"day-{TODAY}", "play")
    play_on(player.screen.tour, at_the_end, idle)
    player = start(today=TOMORROW)
    player.press("daily", f"day-{TODAY}")
    assert "You played it late." in read(player)


def test_a_run_that_was_left_overnight_is_too_late_for_the_streak(start, read):
    daily_run(start().stage.profile, at_the_table)
    player = start(today=TODAY + timedelta(2))
    player.press("daily", f"day-{TODAY}")
    assert "At table 1, too late for the streak." in read(player)


def test_a_played_day_has_its_score_its_streak_and_its_ticket(start, read):
    score = run_score(daily_run(start().stage.profile, at_the_end).run.results).total
    player = start()
    player.wait(40)
    assert player.target("daily").spoken == "DAILY, 1 day in a row"
    player.press("daily")
    assert f"13 {score} 15" in read(player) and f"You scored {score}." in read(player)
    player.press("result")
    assert player.state == "PastTicket"


def test_an_ending_that_was_missed_is_not_offered_as_practice(start, read):
    profile = start().stage.profile
    match = tour_match.begun_from(profile, daily_origin(TODAY, TODAY), daily_setup(TODAY))
    play_on(match, at_the_end, idle)
    player = start()
    player.press("daily")
    assert "CONTINUE" in read(player)
    player.press("play")
    assert run_of(player) == match.run


def test_a_second_try_is_called_practice_first_and_changes_nothing(start, read):
    daily_run(start().stage.profile, at_the_table).give_up()
    player = start()
    player.press("daily", "play")
    assert "This one is practice, and earns nothing." in read(player)
    player.press("practice")
    play_on(player.screen.tour, at_the_end, idle)
    player = start()
    player.press("daily")
    assert "0 days in a row" in read(player) and "You gave up this attempt." in read(player)


def test_the_title_counts_on_past_table_8(start, read):
    saved_run(start().stage.profile, at_the_end).play(SailOn())
    player = start(device=Device.KEYBOARD)
    player.wait(40)
    assert "Your run waits at table 9." in read(player)
    assert read(player).endswith("OPTIONS 9") and player.target("tour").warning == "TABLE 9"


@pytest.mark.sampled
@pytest.mark.parametrize("lang", ["de", "fr", "es", "en"])
def test_every_cup_fits_with_every_way_that_a_day_can_stand(start, read, shape, lang):
    profile = start().stage.profile
    results = tuple(Result(leg, True, 9, 9, 4) for leg in range(8))
    days = [TODAY.replace(day=number) for number in range(1, 1 + len(CUPS))]
    for day in days:
        ended_on = day if day.day % 2 else TODAY
        run = SavedRun(
            id=f"r{day.day}",
            player=profile.player,
            setup=daily_setup(day),
            origin=daily_origin(day, day),
            moves="begin ",
            ending=Ending.WON,
            standing=Standing(legs_won=8, results=results),
        )
        profile.facts.add([Dated(run, ended_on, day.day)])
    player = start(shape=shape, lang=lang, today=TODAY.replace(day=19))
    player.press("daily")
    for number in range(1, 20):
        player.press(f"day-{TODAY.replace(day=number)}")
        assert "162" in read(player)
        if number > 10:
            player.press("cup", "back")
    player.press(f"day-{days[0]}", "play", "back")
