"""The shelf of cups and stakes, and what the map says of a run's cup, day and friend."""

import pytest
import pyxel

from game.records.daily_run import daily_setup
from game.records.friends_run import FriendsRun
from game.records.origin import Kind, Origin
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.records.seat import Seat
from game.rules.offered import HOSTS_CUPS
from game.rules.tour_results import LEGS, Result
from game.screens.tour.map import papers
from game.screens.tour.shelf.layout import lay_out
from game.stage import events
from game.store.saves import new_id
from game.text import language
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import cups
from game.ui.felt import dice_view
from game.ui.font import ELLIPSIS
from game.ui.input import Device
from tests.conftest import TODAY
from tests.screens.tour.playing import on_the_map_of, runs_in
from tools.tour.presses import run_of

TAUGHT = {"tips_seen": ("tour-raise",)}


def ended(profile, cup="house", stake=1, raised=None, kind=Kind.FRESH, ending=Ending.WON, seed=0):
    """Keeps a run that has won the raise at one leg, and was won or else lost at the last."""
    legs = LEGS if ending is Ending.WON else LEGS - 1
    results = tuple(Result(leg, leg == raised, 1, 1, 0) for leg in range(legs))
    clock = profile.runs.next_clock()
    profile.runs.save(
        SavedRun(
            id=new_id(),
            player=profile.player,
            setup=Setup(seed or 1000 + len(runs_in(profile)), stake, cup=cup),
            origin=Origin(kind, began=clock),
            moves="b ",
            ending=ending,
            standing=Standing(legs, results=results),
        )
    )


@pytest.fixture
def shelf(start):
    """Presses TOUR after these runs, each given by the keywords of `ended`."""

    def shelf(*runs, **how):
        player = start(**how)
        for run in runs:
            ended(player.stage.profile, **run)
        player.press("tour")
        assert player.state == "Shelf"
        return player

    return shelf


def chosen(player):
    return {each.id for each in player.screen.targets() if each.is_on}


def pointed_out(player):
    return {each.id for each in player.screen.targets() if each.spoken.endswith("NEW.")}


def test_a_newcomer_only_presses_set_sail_and_gets_the_pad_on_show(shelf, read, device):
    player = shelf(device=device, seed=None)
    on_show = read(player)
    assert player.focus == "sail" and "Beat eight hosts at dice. Press SET SAIL." in on_show
    assert not runs_in(player.stage.profile) and "NEW" not in on_show
    player.press("sail")
    run = run_of(player)
    assert (player.state, run.cup.id, run.stake) == ("Map", "house", 1)
    assert " ".join(HI_ROLLER_TERMS.brief(place.box.id) for place in run.pad) in on_show


def test_a_second_tap_on_set_sail_begins_no_table(shelf, shape):
    player = shelf(shape=shape, device=Device.TOUCH)
    spot = player.target("sail").box.centre
    player.pause()
    for _ in range(2):
        player.click(spot)
        player.wait(5)
    assert player.state == "Map"


def test_a_locked_cup_or_stake_says_how_to_win_it_and_is_not_chosen(shelf, read):
    player = shelf(device=Device.TOUCH)
    player.press("stake-3")
    assert "Win a run at stake 2 to open it." in read(player)
    player.press("cup-ruby")
    assert "Kept dice never lock" in read(player)
    assert "RUBY holds it. Win a RAISE at table 4 and finish the run." in read(player)
    assert "SET SAIL" in read(player) and "House Cup" in read(player)
    player.press("sail")
    assert (run_of(player).cup.id, run_of(player).stake) == ("house", 1)


def test_what_was_just_earned_is_pointed_out_until_the_next_run(shelf, read, device):
    player = shelf({"raised": 0}, device=device)
    assert pointed_out(player) == {"cup-pip", "stake-2"} and read(player).count("NEW") == 2
    assert chosen(player) == {"cup-house", "stake-1"} and "Best: 95" in read(player)
    assert "Won with it at stake 1." in player.target("cup-house").spoken
    player.press("cup-pip", "stake-2", "sail")
    assert (run_of(player).cup.id, run_of(player).stake) == ("pip", 2)
    player.screen.tour.give_up()
    player = shelf()
    assert chosen(player) == {"cup-pip", "stake-2"} and not pointed_out(player)


def test_the_dice_are_thrown_from_the_chosen_cup(shelf, monkeypatch):
    player = shelf({"raised": 0}, speed="fast")
    player.press("cup-pip", "sail")
    drawn = set()
    monkeypatch.setattr(dice_view, "draw_cup", lambda canvas, layout, frame, cup: drawn.add(cup))
    player.press("play")
    assert drawn == {"pip"}


def test_a_choice_is_remembered_though_no_table_was_played(shelf):
    player = shelf({"raised": 0})
    player.press("cup-pip", "sail", "more", "new-run", "new-run")
    assert chosen(player) == {"cup-pip", "stake-1"}


@pytest.mark.parametrize(
    "lent", [{"kind": Kind.DAILY}, {"kind": Kind.CHALLENGE}, {"kind": Kind.CHOSEN_SEED, "seed": 7}]
)
def test_a_lent_cup_or_a_run_tried_again_is_no_choice(shelf, lent):
    own = {"cup": "pip", "stake": 2, "ending": Ending.LOST}
    player = shelf({"raised": 0, "seed": 7}, own, {**lent, "ending": Ending.LOST})
    assert chosen(player) == {"cup-pip", "stake-2"}


def test_the_daily_run_skips_the_shelf_and_tells_its_cup(shelf, read):
    player, setup = shelf(), daily_setup(TODAY)
    player.press("daily")
    assert player.screen.tour.saved.setup == setup and "DAILY" in read(player)
    player.press("sign")
    assert cups.of_cup(setup.cup).name in read(player) and "This is daily run" in read(player)


def test_once_it_is_played_the_daily_button_opens_its_ticket(shelf):
    player = shelf()
    player.press("daily", "play")
    player.screen.tour.give_up()
    player = shelf()
    player.press("daily")
    assert player.state == "PastTicket"


def test_f1_opens_the_help_which_has_a_page_on_cups(shelf, read):
    player = shelf()
    player.pause()
    player.key(pyxel.KEY_F1)
    player.press(*["next"] * 6)
    assert "one new cup a run" in read(player)


def test_a_screen_reader_hears_the_choice_and_the_news(page, shelf):
    shelf({"raised": 1})
    assert page.has_heard("House Cup. Plain dice") and page.has_heard("3 chips")
    assert page.has_heard("NEW: Olive's Teacup, STAKE 2")
    assert page.buttons["sail"] == "SET SAIL, House Cup, STAKE 1"


def test_the_map_shows_the_one_cup_that_a_raise_would_win(tour, read):
    player = tour(on_the_map_of(1), **TAUGHT)
    player.press("prize")
    assert "yours once the run is played out: Olive's Teacup." in read(player)
    player.screen.tour.give_up()
    player = tour(on_the_map_of(2), **TAUGHT)
    assert "PRACTICE" in read(player) and "cup" not in player.target("prize").spoken


def test_giving_up_warns_of_the_cup_that_goes_with_the_run(tour, read):
    player = tour(on_the_map_of(2), **TAUGHT)
    assert "cup" not in player.target("prize").spoken
    player.press("more", "new-run")
    assert "You give up a cup with it: Olive's Teacup." in read(player)


def beside(monkeypatch, name):
    results = (Result(0, True, 1, 1, 2), Result(1, False, 0, 1, 0), Result(1, False, 0, 1, 0))
    friend = FriendsRun(Seat(name), Ending.LOST, False, results)
    monkeypatch.setattr(papers, "friends_run_beside", lambda records, saved: friend)


def test_the_map_tells_how_a_friend_did_only_at_tables_behind_the_player(tour, read, monkeypatch):
    beside(monkeypatch, "BOB")
    player = tour(on_the_map_of(1), device=Device.TOUCH, **TAUGHT)
    assert "TO BEAT BOB 17" in read(player) and read(player).split().count("B") == 1
    player.press("table-1")
    assert "BOB: raise won." in read(player)
    assert not any("BOB" in player.target(f"table-{number}").spoken for number in range(2, 9))


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_cup_and_stake_fits_the_shelf_and_the_map(shelf, read, lang, shape, monkeypatch):
    def read_all(player):
        for target in player.screen.targets():
            if target.is_on is not None:
                player.press(target.id)
                assert ELLIPSIS not in read(player)

    read_all(shelf(lang=lang, shape=shape))
    runs = [{"raised": leg, "stake": min(leg + 1, 5)} for leg in range(LEGS)]
    player = shelf(*runs, lang=lang, shape=shape)
    read_all(player)
    beside(monkeypatch, "W" * 10)
    for cup in HOSTS_CUPS:
        origin = Origin(Kind.DAILY, daily=TODAY, began_on=TODAY)
        player.stage.report(events.TourAsked(Setup(5, 5, cup=cup), origin=origin))
        player.settle()
        player.move((0, 0))
        assert cups.of_cup(cup).line.split()[0] in read(player)
        player.press("sign")
        assert cups.of_cup(cup).name in read(player)
    for seed, heading in ((6, "TO BEAT"), (1000, "PRACTICE")):
        player.stage.report(events.TourAsked(Setup(seed)))
        player.settle()
        assert language.tr(heading) in read(player)


def test_the_stakes_words_have_a_plain_ground_on_a_patterned_cloth(shelf, shape):
    shelf(shape=shape, skin="1992", device=Device.TOUCH)
    at = lay_out(shape)
    for words in (at.stake_line, at.best):
        ground = {
            pyxel.screen.pget(x, y)
            for x in range(words.x, words.x + 3)
            for y in range(words.y, words.bottom)
        }
        assert len(ground) == 1


def test_the_sign_speaks_of_raises_once_a_run_has_been_played(shelf, read):
    assert "A RAISE wins a cup. One cup a run." in read(shelf({"ending": Ending.LOST}))
