import pytest

from game.records.dated import Dated
from game.records.origin import Kind, Origin
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.tour.editions import NEWEST
from game.rules.tour_results import Result, run_score
from game.stage import events
from game.text import language
from game.text.tour import words
from game.ui.input import Action, Device
from tests.conftest import TODAY
from tests.screens.tour.playing import at_the_end, at_the_table, in_the_shop, saved_run
from tools.tour.presses import run_of

FRESH = Origin()
ITEMS = [item.id for item in (*NEWEST.charms, *NEWEST.dice)]


def ended(profile, number, legs_won=8, origin=FRESH, seed=None, cup="house", stake=1, **standing):
    """A run that raised and won its first `legs_won` tables, with four rounds to spare at each."""
    results = [Result(leg, True, 9, 9, 4) for leg in range(legs_won)]
    if legs_won != 8:
        results += [Result(legs_won, False, 1, 9, 0)] * 2
    saved = SavedRun(
        id=f"run{number}",
        player=profile.player,
        setup=Setup(seed or 1000 + number, stake, cup=cup),
        origin=origin._replace(began=number),
        moves="play ",
        ending=Ending.WON if legs_won >= 8 else Ending.LOST,
        standing=Standing(legs_won, results=tuple(results), **standing),
    )
    return Dated(saved, TODAY, number)


def enter(player, *runs, mode=None):
    player.stage.profile.facts.add(runs)
    player.stage.report(events.TourRecordsAsked(mode))
    player.settle()
    player.finish_tasks()
    return player


def test_an_empty_cabin_spoils_nothing_and_offers_a_run(start, read):
    player = enter(start())
    assert "YOUR CABIN" in read(player) and "SET SAIL" in read(player)
    player.press("charm-ladder")
    assert "An unknown charm" in read(player)
    assert "Ladder" not in read(player) + player.target("charm-ladder").spoken
    player.press("cup-olive")
    assert "OLIVE holds it. Win a RAISE at table 2 and finish" in read(player)
    player.press("set-sail")
    assert player.state != "TourRecords"


def test_only_runs_that_count_give_crowns_medals_and_records(start, read):
    player = start()
    profile = player.stage.profile
    enter(
        player,
        ended(profile, 1, 10, stake=2, charms=("ladder",), dice=("wild",), met=frozenset({"wild"})),
        ended(profile, 2, 2, Origin(Kind.CHALLENGE), met=frozenset({"boots"})),
        ended(profile, 3, 14, seed=1002, stake=3, charms=("boots",)),
    )
    assert "2/36 charms, 1/10 dice" in read(player)
    assert "Best score 162 Farthest table 11" in read(player)
    assert "162 Practice" in read(player) and "38 Friend" in read(player)
    for target, note in (
        ("charm-ladder", "1 win"),
        ("special-wild", "1 win"),
        ("charm-boots", "No win yet"),
        ("cup-house", "Won at stake 2"),
        ("cup-pip", "No win yet"),
    ):
        player.press(target)
        assert note in read(player)
    assert player.target("run-3").spoken.startswith("A win, and on to table 11, Score 162")


def test_a_run_from_before_results_were_saved_has_its_score_and_its_ticket(start, read):
    profile = start().stage.profile
    won = saved_run(profile, at_the_end, edition=1).saved
    score = run_score(won.standing.results).total
    old = won._replace(standing=won.standing._replace(results=(), met=frozenset()))
    player = start(name="OLD")
    old = old._replace(id="old", player=player.stage.profile.player)
    enter(player, Dated(old, TODAY, 1))
    assert f"Best score {score} Farthest table 8" in read(player)
    player.press(f"charm-{old.standing.charms[0]}")
    assert "1 win" in read(player)
    player.press("run-1")
    assert player.state == "PastTicket"


@pytest.mark.sampled
def test_each_way_of_a_run_under_way_comes_first_and_resumes(start, device, shape):
    player = start(device=device, shape=shape)
    profile = player.stage.profile
    shopping = saved_run(profile, in_the_shop)
    profile.runs.adopt([Dated(shopping.saved._replace(moves="raise "), TODAY, 1)])
    enter(player, *(ended(profile, 2**41 + number) for number in range(5)))
    player.press("run-2")
    assert at_the_table(run_of(player)) and run_of(player).sitting.is_raised
    enter(player).press("all-runs", "run-2")
    assert run_of(player) == shopping.run


def test_the_board_pages_through_every_run_and_leads_back(start, read):
    player = start()
    enter(player, *(ended(player.stage.profile, number, number % 8) for number in range(50)))
    player.press("all-runs", "previous")
    assert "YOUR RUNS" in read(player) and "4/4" in read(player)
    assert player.target("run-5").spoken.startswith("Lost at table 1, Score 0")
    player.press("back")
    assert "Farthest table 8" in read(player)


@pytest.mark.sampled
def test_a_double_press_on_all_runs_opens_only_the_board(start, read, device):
    player = start(device=device)
    enter(player, *(ended(player.stage.profile, number) for number in range(20)))
    spot = player.target("all-runs").box.centre
    player.begin_press("all-runs")
    if device in (Device.MOUSE, Device.TOUCH):
        player.click(spot)
    else:
        player.act(Action.CONFIRM)
    player.settle()
    assert "YOUR RUNS" in read(player) and player.state == "TourRecords"


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.parametrize("has_tabs", [False, True])
@pytest.mark.sampled
def test_everything_fits(start, read, lang, shape, has_tabs):
    player = start(lang=lang, shape=shape)
    mode = player.stage.modes["hi-roller"] if has_tabs else None
    enter(player, mode=mode)
    profile = player.stage.profile
    player.press("charm-ladder", "special-wild", *(f"cup-{cup.id}" for cup in NEWEST.cups), "back")
    runs = [
        ended(profile, number, 15, cup=cup.id, stake=5, met=frozenset(ITEMS))
        for number, cup in enumerate(NEWEST.cups)
    ]
    runs += [
        ended(profile, 20 + month)._replace(day=TODAY.replace(month=month, day=28))
        for month in range(1, 13)
    ]
    runs += [
        ended(profile, 40, origin=Origin(Kind.CHALLENGE)),
        ended(profile, 41, origin=Origin(Kind.DAILY, TODAY)),
        ended(profile, 42, seed=1000),
    ]
    enter(player, *runs, mode=mode)
    for target in player.screen.targets():
        if target.id.startswith(("cup-", "charm-", "special-")):
            player.move(target.box.centre)
    assert words.of_die(NEWEST.dice[-1]).name in read(player) and "…" not in read(player)
    player.press("all-runs", "next")
