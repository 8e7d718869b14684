"""The map, and the route and the build that open from it."""

import pytest
import pyxel

from game.rules.tour import shop
from game.rules.tour.charm import Held
from game.rules.tour.editions import EDITIONS, NEWEST
from game.rules.tour.moves import Begin, Concede, Leave, apply
from game.rules.tour.pad import Place
from game.rules.tour.run import Phase, new_run
from game.rules.tour_results import LEGS, Result
from game.screens.tour.parts import charm_id
from game.stage import events, guard
from game.text import language
from game.text.tour import words
from game.ui.drawing import Sprite
from game.ui.font import ELLIPSIS
from game.ui.input import Action, Device
from tests.rules.tour.tables import on_the_map
from tests.screens.tour.playing import at_the_table, in_the_shop, on_the_map_of
from tools.tour.presses import run_of

TAUGHT = {"tips_seen": ("tour-raise",)}
LESSON = "RAISE plays for a higher target and a prize."


def set_by_hand(player, run):
    match = player.stack.screens[0].tour
    match.run = run
    player.stage.report(events.RunMoved(match))
    player.settle()


def open_over(player, event):
    player.stage.report(event(player.stack.screens[0].tour))
    player.settle()


def offered(player):
    return {each.id for each in player.screen.targets()}


def light(player, target):
    player.move(player.target(target).box.centre)


def test_the_map_shows_every_target_and_twist_to_come(tour, read, shape):
    player = tour(on_the_map_of(1), shape=shape, **TAUGHT)
    for target in ("RAISE 660", "PLAY 300", "560", "1000", "1600", "2900", "4600", "5200"):
        assert target in read(player)
    for twist in ("No Hurry", "Hands Off", "Sour Ones", "Borrowed", "Rent", "Yawn", "Closing Time"):
        assert twist in read(player)
    player.press("table-6")
    assert "TABLE 6: GUS · RENT Every box is one level lower" in read(player)


@pytest.mark.parametrize(("way", "target"), [("play", 300), ("raise", 660)])
@pytest.mark.sampled
def test_each_way_begins_the_table_at_its_own_target(tour, device, shape, way, target):
    player = tour(on_the_map_of(1), device=device, shape=shape)
    player.press(way)
    assert (player.state, run_of(player).sitting.limits.target) == ("TourTable", target)


@pytest.mark.parametrize("key", [pyxel.KEY_RETURN, pyxel.KEY_SPACE])
def test_enter_and_space_play_and_never_raise(tour, key):
    player = tour(on_the_map_of(1), device=Device.KEYBOARD)
    player.pause()
    light(player, "raise")
    player.key(key)
    assert run_of(player).phase is Phase.SITTING and not run_of(player).sitting.is_raised


def test_tapping_on_after_back_does_not_raise(tour):
    player = tour(on_the_map_of(1), device=Device.TOUCH)
    player.press("build")
    back = player.target("back").box.centre
    player.pause()
    for _ in range(3):
        player.click(back)
        player.wait(guard.REPEAT + 2)
    assert player.state == "Map" and player.target("raise").box.holds(back)
    player.press("raise")
    assert run_of(player).sitting.is_raised


@pytest.mark.sampled
def test_the_prize_explains_itself_without_a_raise(tour, read, device, shape):
    player = tour(on_the_map_of(1), device=device, shape=shape, **TAUGHT)
    assert "PRIZE Ghost Die" in read(player) and "Always counts" not in read(player)
    player.press("prize")
    assert "Always counts, unless you take a zero." in read(player)
    assert "free in the next shop" in read(player) and run_of(player).phase is Phase.MAP


def test_a_prize_that_needs_room_says_so_before_the_raise(tour, read, shape):
    player = tour(on_the_map_of(5), shape=shape, device=Device.TOUCH, **TAUGHT)
    full = run_of(player)
    assert "Boomerang Rack is full" in read(player)
    assert player.target("raise").warning == "The prize needs room in your rack."
    player.press("prize")
    assert "sell a charm there to take it" in read(player)
    set_by_hand(player, full._replace(charms=full.charms[1:]))
    assert "Boomerang" in read(player) and "full" not in read(player)


def test_a_full_rack_is_no_matter_for_a_die(tour, read):
    player = tour(**TAUGHT)
    set_by_hand(player, on_the_map("ladder crown bell peas plane", seed=3, leg=1))
    assert "Ghost Die" in read(player) and "full" not in read(player)


def test_duke_may_be_raised_but_gives_no_prize(tour, read):
    player = tour(on_the_map_of(7))
    player.press("prize")
    assert "Duke gives none." in read(player) and "RAISE 11200" in read(player)


def test_rubys_cup_offers_only_the_raise(tour, read, shape):
    player = tour(device=Device.KEYBOARD, shape=shape)
    set_by_hand(player, on_the_map(cup="ruby"))
    assert "play" not in offered(player) and "Your cup raises every table." in read(player)
    assert "RAISE 280" in read(player) and "660" in read(player) and player.focus == "raise"


def test_a_first_edition_run_has_only_play_and_charms(tour, read, shape):
    player = tour(on_the_map_of(3), edition=1, shape=shape)
    assert "PLAY 350" in read(player) and not {"raise", "prize"} & offered(player)
    player.press("build", "charm-top_hat")
    assert "stars for each die that counts" in read(player)
    assert offered(player) == {"back", *(charm_id(each.charm) for each in run_of(player).charms)}


def test_a_newcomers_first_map_is_about_play_and_the_second_teaches_the_raise(tour, read, shape):
    player = tour(shape=shape, device=Device.KEYBOARD)
    assert "PLAY 140" in read(player) and "PRIZE" not in read(player) and "280" not in read(player)
    player.press("play")
    player.screen.tour.give_up()
    for _ in range(2):  # A reload does not lose the lesson.
        player = tour(on_the_map_of(1), shape=shape, device=Device.KEYBOARD)
        assert LESSON in read(player)
    player.press("play")
    set_by_hand(player, on_the_map(leg=2))
    assert "PRIZE" in read(player) and LESSON not in read(player)


def test_a_newcomer_may_raise_at_the_first_table_but_not_by_tapping_on(tour, read, shape):
    player = tour(shape=shape, device=Device.TOUCH)
    spot = player.target("prize").box
    player.press("prize")
    assert LESSON in read(player) and "RAISE 280" in read(player)
    assert not any(spot.overlaps(player.target(way).box) for way in ("play", "raise"))
    player.press("raise")
    assert run_of(player).sitting.limits.target == 280


def test_each_table_played_has_its_mark(tour, read, shown):
    player = tour(on_the_map_of(2), device=Device.TOUCH)
    set_by_hand(player, apply(apply(apply(run_of(player), Begin()), Concede()), Leave()))
    shown.clear()
    read(player)
    for leg, mark in enumerate((Sprite.TICK, Sprite.RAISE_STAR, Sprite.BROKEN_HEART), start=1):
        cabin = player.target(f"table-{leg}").reach
        marks = {sprite for sprite, x, y in shown if cabin.holds((x, y))}
        assert marks & {Sprite.TICK, Sprite.RAISE_STAR, Sprite.BROKEN_HEART} == {mark}
    player.press("table-2")
    assert f"Raise won: {run_of(player).results[1].total} of 660." in read(player)
    assert "Your spare life went here." in player.target("table-3").spoken


def test_sailing_on_uses_the_same_boat(tour, read, shape):
    player = tour(shape=shape, device=Device.TOUCH, **TAUGHT)
    wins = tuple(Result(leg, False, 1, 1, 0) for leg in range(LEGS + 1))
    set_by_hand(player, on_the_map(twist="toll", leg=LEGS + 1, results=wins))
    for shown in ("TABLE 10: OLIVE", "PLAY 28000", "RAISE 56000", "1000000"):
        assert shown in read(player)


@pytest.mark.parametrize("is_there", [in_the_shop, at_the_table])
@pytest.mark.sampled
def test_the_route_opens_over_a_screen_and_leaves_it_as_it_was(tour, read, device, is_there):
    player = tour(is_there, device=device)
    screen, run = player.screen, run_of(player)
    open_over(player, events.RouteAsked)
    player.press("table-5")
    assert "TABLE 5: MAGS Borrowed: Mags borrows" in read(player)
    assert "Target 1600. Raised: 3600." in read(player)
    player.act(Action.BACK)
    assert player.screen is screen and run_of(player) == run


def test_the_route_tells_a_raised_tables_target_and_prize(tour, read):
    player = tour(lambda run: run.sitting.is_raised)
    open_over(player, events.RouteAsked)
    assert "Target 660. Prize: Ghost Die." in read(player)


@pytest.mark.sampled
def test_all_of_the_build_explains_itself(tour, read, device, shape):
    player = tour(on_the_map_of(7), device=device, shape=shape)
    before = run_of(player)
    player.press("build")
    for target, line in {
        "charm-snowball": "+30 points. Grows by 2",
        "own-die-1": "Throws 1 to 6",
        "own-die-4": "Throws 3 or 4.",
        "place-1": "Level 3: +10 points for each die that counts.",
        "place-2": "Each 6 counts. Level 1.",
    }.items():
        player.press(target)
        assert line in read(player) and line in player.target(target).spoken
    player.press("back")
    assert (player.state, run_of(player)) == ("Map", before)


def test_the_build_tells_cracks_sleep_and_room(tour):
    player = tour()
    set_by_hand(player, apply(on_the_map("crown glass:2", "lullaby", cracks=1), Begin()))
    open_over(player, events.BuildAsked)
    assert "It has 1 crack." in player.target("own-die-2").spoken
    assert "It does nothing just now." in player.target("charm-crown").spoken
    assert "Room for a charm" in player.target("room-5").spoken


def test_a_screen_reader_hears_the_table_both_targets_and_the_prize(page, tour):
    tour(on_the_map_of(1))
    assert page.has_heard("Table 2: OLIVE") and page.has_heard("No Hurry. Each throw")
    assert page.has_heard(LESSON) and page.focus == "play"
    assert (page.buttons["play"], page.buttons["raise"]) == (
        "PLAY, Target 300",
        "RAISE, Target 660",
    )
    assert page.buttons["prize"].startswith("Prize: Ghost Die. Always counts")


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_twist_and_prize_fits_the_map_and_the_route(tour, read, lang, shape, monkeypatch):
    player = tour(lang=lang, shape=shape)
    assert language.tr("RAISE") + ELLIPSIS in read(player)
    for edition in EDITIONS.values():
        start = new_run(edition, 1, len(edition.stakes))
        leg = len(start.twists) - 2
        lost = (Result(leg, False, 0, 1, 0),)
        for twist in edition.twists:
            set_by_hand(player, start._replace(twists=(twist,) * (leg + 2), leg=leg, results=lost))
            light(player, f"table-{leg + 1}")
            assert ELLIPSIS not in read(player)
            open_over(player, events.RouteAsked)
            assert words.of_twist(run_of(player), leg).name in read(player)
    for prize in NEWEST.items:
        monkeypatch.setattr(shop, "prize", lambda run, prize=prize: prize)
        set_by_hand(player, on_the_map("ladder crown bell peas plane", leg=1))
        light(player, "prize")
        assert ELLIPSIS not in read(player)
    set_by_hand(player, on_the_map(cup="ruby"))
    assert ELLIPSIS not in read(player)


@pytest.mark.slow
@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_every_charm_die_box_and_cup_fits_the_build(tour, read, lang, shape):
    player = tour(lang=lang, shape=shape)

    def read_all(run):
        player.stack.screens[0].tour.run = run
        open_over(player, events.BuildAsked)
        for target in player.screen.targets():
            light(player, target.id)
            assert ELLIPSIS not in read(player)
        player.press("back")

    for edition in EDITIONS.values():
        for first in range(0, len(edition.charms), 5):
            charms = tuple(Held(each, 40 * each.growth) for each in edition.charms[first:][:5])
            read_all(new_run(edition, 1)._replace(charms=charms))
    for first in range(0, len(NEWEST.cards), 5):
        pad = tuple(Place(card.box, level=14) for card in NEWEST.cards[first:][:5])
        read_all(on_the_map(pad=pad, cracks=1)._replace(dice=NEWEST.dice[first % 10 :][:5]))
    for cup in NEWEST.cups:
        read_all(on_the_map(cup=cup.id))
    read_all(apply(on_the_map("mirror", "lullaby"), Begin()))


def test_escape_closes_the_raise_panel_before_it_leaves(tour, read):
    player = tour()
    player.press("prize")
    assert LESSON in read(player)
    player.act(Action.BACK)
    assert player.state == "Map" and LESSON not in read(player)
    player.act(Action.BACK)
    assert player.state == "Title"
