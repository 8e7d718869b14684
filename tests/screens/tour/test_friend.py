"""Two friends, each with a folder of their own, send each other runs."""

import shutil
from datetime import date

import pytest

from game.app import Launch
from game.match import run_challenges, tour_match
from game.records.daily_run import daily_setup
from game.records.friends_run import FriendsRun
from game.records.origin import Kind
from game.records.rivalry import Rivalry, rivalry
from game.records.run_duels import friends_run_beside
from game.records.saved_run import Ending, Setup
from game.records.seat import Seat
from game.rules.tour_results import Result
from game.stage import events
from game.store import import_export
from game.store.codes import codes, run_code, table_code
from game.store.codes.invitation import SentRun
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.task import finish
from game.text import language
from game.ui.engine import FPS
from game.ui.geometry import LANDSCAPE
from game.ui.input import Device
from tests.rules.tour import winner
from tests.screens.tour.playing import at_the_end, in_the_shop, play_on, runs_in, saved_run
from tools.player import Player
from tools.tour import careless
from tools.tour.presses import run_of

TODAY = date(2026, 3, 14)
SETUP = Setup(winner.SEED)
ANN, BOB = Seat("ANN", player="0a0a0a0a"), Seat("BOB", player="0b0b0b0b")
LOST_AT_TWO = (
    Result(0, True, 987, 200, 2),
    Result(1, False, 90, 400, 0),
    Result(1, False, 310, 400, 0),
)


@pytest.fixture
def open_as(tmp_path, proofreader, exits):
    def open_as(seat, folder="", shape=LANDSCAPE, lang="", device=Device.MOUSE):
        place = tmp_path / (folder or seat.id)
        profile = Profile(Disk(place), today=lambda: TODAY)
        profile.change_settings(profile.settings._replace(speed="instant", tips_seen=("shop",)))
        profile.switch_to(seat)
        launch = Launch(seed=1, box=shape, language=lang, outbox=tmp_path / "out", folder=place)
        player = Player(profile, launch, device)
        player.skims = True
        return player

    return open_as


@pytest.fixture
def send(tmp_path):
    """Presses SHARE or REPLY on a run's ticket, and returns the message."""

    def send(player, saved, *choices):
        player.stage.report(events.TicketAsked(saved))
        player.press("share", *choices, "send")
        file = tmp_path / "out" / "hi-roller-tour.txt"
        message = file.read_text(encoding="utf-8")
        file.unlink()
        return message

    return send


def anns_code(setup=SETUP, sender=ANN, ending=Ending.LOST, is_practice=False, results=LOST_AT_TWO):
    run = FriendsRun(sender, ending, is_practice, results)
    if setup.edition == 2:
        run = run._replace(dice=("plain",) * 5, pad=(("six", 2),))
    return run_code.write(setup, [SentRun(run)])


def receive(player, text):
    player.app.sharing.texts.deliver(text)
    player.wait(2)
    player.settle()


def lose(player, bot=careless):
    match = tour_match.TourMatch(player.stage.profile, player.stage.profile.runs.under_way()[0])
    play_on(match, at_the_end, bot)
    match.note_ending_seen()
    return match.saved


def lost_run(player, **setup):
    match = saved_run(player.stage.profile, at_the_end, bot=careless, **setup)
    match.note_ending_seen()
    return match.saved


def record(player, friend):
    profile = player.stage.profile
    return rivalry(profile.read_records(), profile.player.id, friend.id)


def go_to_the_shop(player):
    profile = player.stage.profile
    match = tour_match.TourMatch(profile, profile.runs.under_way()[0])
    play_on(match, in_the_shop, careless)
    player.stage.report(events.RunMoved(match))


def test_a_duel_counts_once_on_both_sides_and_on_a_device_without_the_run(open_as, send, read):
    ann, bob, phone = open_as(ANN), open_as(BOB), open_as(ANN, "phone")
    hers = saved_run(ann.stage.profile, at_the_end)
    score = run_challenges.summary_of(ann.stage.profile, hers.saved).score
    challenge = send(ann, hers.saved)
    assert f"Score {score}\n" in challenge
    receive(bob, challenge)
    assert f"{score} TO BEAT" in read(bob) and "ANN beat all eight hosts." in read(bob)
    bob.press("play")
    assert record(bob, ANN) == Rivalry()
    reply = send(bob, lose(bob))

    for player in ann, phone, bob:
        for message in reply, challenge, reply:
            receive(player, message)
        assert player.state == "PastTicket" and str(score) in read(player)
        assert "ANN leads 1-0" in read(player)
    finish(
        import_export.import_profile(
            ann.stage.profile, finish(import_export.export(phone.stage.profile))
        )
    )
    assert record(open_as(ANN), BOB) == record(phone, BOB) == Rivalry(wins=1)
    assert record(open_as(BOB), ANN) == Rivalry(losses=1)
    assert runs_in(phone.stage.profile) == []
    assert bob.stage.profile.players.friends() == [ANN]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("how", "told"),
    [
        ({"is_practice": True}, "That was practice"),
        ({"ending": Ending.GIVEN_UP, "results": LOST_AT_TWO[:2]}, "That run was given up"),
        ({"ending": Ending.NONE, "results": LOST_AT_TWO[:1]}, "That run is under way"),
    ],
)
def test_a_run_that_does_not_count_says_so(open_as, read, how, told):
    bob = open_as(BOB)
    receive(bob, anns_code(**how))
    assert told in read(bob)
    bob.press("play")
    lose(bob)
    assert record(bob, ANN) == Rivalry()
    receive(bob, anns_code())
    assert record(bob, ANN).games == 1


@pytest.mark.slow
def test_a_second_try_is_sent_as_practice_and_its_reply_counts_on_neither_side(open_as, send):
    ann, bob = open_as(ANN), open_as(BOB)
    lost_run(ann)
    challenge = send(ann, lost_run(ann))
    assert "· Practice" in challenge
    his = lost_run(bob)
    receive(bob, challenge)
    receive(ann, send(bob, his))
    assert record(ann, BOB) == record(bob, ANN) == Rivalry()


def test_a_reply_stands_though_the_run_goes_further_on_another_device(open_as, send):
    def merge(source, target):
        export = finish(import_export.export(source.stage.profile))
        finish(import_export.import_profile(target.stage.profile, export))

    ann, bob, phone = open_as(ANN), open_as(BOB), open_as(BOB, "phone")
    receive(bob, send(ann, saved_run(ann.stage.profile, at_the_end).saved))
    bob.press("play")
    play_on(
        tour_match.TourMatch(bob.stage.profile, *bob.stage.profile.runs.under_way()), in_the_shop
    )
    merge(bob, phone)
    receive(ann, send(bob, lose(bob)))
    play_on(tour_match.TourMatch(phone.stage.profile, *runs_in(phone.stage.profile)), at_the_end)
    merge(phone, bob)
    merge(bob, phone)
    assert record(ann, BOB) == Rivalry(wins=1)
    assert record(open_as(BOB), ANN) == record(phone, ANN) == Rivalry(losses=1)


def test_later_keeps_nothing(open_as):
    bob = open_as(BOB)
    receive(bob, anns_code())
    bob.press("back")
    assert bob.stage.profile.players.friends() == runs_in(bob.stage.profile) == []


def test_the_friend_whose_code_was_opened_last_stands_beside_a_played_run(open_as):
    bob = open_as(BOB)
    his = lost_run(bob)
    for sender in ANN, Seat("CAT", player="0c0c0c0c"), ANN:
        receive(bob, anns_code(sender=sender))
        assert bob.state == "PastTicket"
        assert friends_run_beside(bob.stage.profile.read_records(), his).sender == sender
        assert record(bob, sender).games == 1


def test_a_run_that_answers_one_friend_can_challenge_another(open_as, send):
    bob = open_as(BOB)
    his = lost_run(bob)
    receive(bob, anns_code())
    assert [sent.name for sent in codes.read(send(bob, his)).runs] == ["BOB", "ANN"]
    assert [sent.name for sent in codes.read(send(bob, his, "challenge")).runs] == ["BOB"]


def test_your_own_code_is_no_challenge(open_as, read):
    ann = open_as(ANN)
    receive(ann, anns_code())
    assert "your own run, but it is not on this device" in read(ann)
    assert ann.stage.profile.read_records().run_duels() == []


@pytest.mark.slow
def test_two_players_of_one_profile_have_one_record(open_as, send):
    ann = open_as(ANN, "family")
    challenge = send(ann, lost_run(ann))
    bob = open_as(BOB, "family")
    receive(bob, challenge)
    bob.press("play")
    reply = send(bob, lose(bob))
    ann = open_as(ANN, "family")
    assert record(ann, BOB) == Rivalry(ties=1)
    receive(ann, reply)
    assert record(ann, BOB) == Rivalry(ties=1)


def test_your_own_code_leads_to_a_run_from_1_2_0(open_as, send, tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copy(winner.DATA / "third-release" / "tour.json", tmp_path / "old")
    won, under_way = runs_in(open_as(BOB, "old").stage.profile)
    player = open_as(won.player, "old")
    receive(player, send(player, won))
    assert player.state == "PastTicket"
    receive(player, send(player, under_way))
    assert run_of(player).legs_won == 4


def test_a_daily_runs_code_is_the_daily_run_and_lends_its_cup(open_as, read):
    bob = open_as(BOB)
    receive(bob, anns_code(daily_setup(TODAY)))
    assert "It is your daily run too." in read(bob)
    bob.press("play")
    assert runs_in(bob.stage.profile)[0].origin.daily == TODAY
    receive(bob, anns_code(Setup(5, stake=3, cup="ruby")))
    assert "The cup and the stake are lent to you." in read(bob)
    assert "STAKE 3 RUBY'S GOBLET" in read(bob)


def test_an_invitation_follows_what_another_window_plays(open_as, read):
    bob = open_as(BOB)
    receive(bob, anns_code())
    assert "practice only" not in read(bob)
    lost_run(open_as(BOB))
    bob.wait(2 * FPS)
    assert "Seen before: practice only." in read(bob)


def test_the_short_code_has_the_luck_alone(open_as, read):
    ann = open_as(ANN)
    ann.stage.report(events.TicketAsked(lost_run(ann)))
    ann.press("share", "table-code")
    code = table_code.write_tour(SETUP)
    assert code in read(ann) and codes.read(code).runs == ()


def test_the_shop_tells_how_the_friend_did_even_after_a_reload(open_as, read):
    bob = open_as(BOB)
    receive(bob, anns_code())
    bob.press("play")
    go_to_the_shop(bob)
    bob = open_as(BOB, device=Device.TOUCH)
    bob.press("tour")
    own = 10 + run_of(bob).results[0].spare_rounds
    assert "ANN 987 /200" in read(bob) and f"You {own - 17}" in read(bob)
    bob.press("friend")
    assert f"Table 1: raise won. So far 17, to your {own}." in read(bob)


@pytest.mark.sampled
@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_everything_fits(open_as, read, shape, lang, edition):
    wide = Seat("WWWWWWWWWW", player=ANN.id)
    bob = open_as(BOB, shape=shape, lang=lang)
    lost_run(bob, seed=2)
    receive(bob, anns_code(Setup(2), wide))
    play_on(tour_match.begun(bob.stage.profile, Kind.FRESH, Setup(4)), in_the_shop, careless)
    lent = next(
        setup
        for setup in (daily_setup(date(2026, 2, day)) for day in range(1, 19))
        if (setup.cup, setup.stake) == ("gus", 2)
    )
    receive(bob, anns_code(lent, wide, Ending.NONE, results=LOST_AT_TWO[:1]))
    assert language.tr("Your own run waits.") in read(bob)

    results = Result(0, False, 1, 200, 0), Result(0, False, 9_999_999, 200, 2), *LOST_AT_TWO[1:2]
    receive(bob, anns_code(SETUP._replace(edition=edition), wide, results=results))
    bob.press("play")
    go_to_the_shop(bob)
    bob.press("friend")
    assert "9999999" in read(bob)
    bob.press("leave", "more", "share")
    read(bob)
    bob.press("table-code")
    read(bob)
