"""The ticket on which a run ends, a past run's ticket, and a friend's beside the player's."""

from functools import cache

import pytest
import pyxel

from game.match import tour_match
from game.match.tour_match import TourMatch, standing_of, start_of
from game.records.daily_dice import daily_number
from game.records.daily_run import daily_origin, daily_setup
from game.records.origin import Kind
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.records.trophies import RUN_FEATS
from game.rules.offered import HOSTS_CUPS
from game.rules.tour import notation
from game.rules.tour.charm import Held
from game.rules.tour.editions import EDITIONS, NEWEST
from game.rules.tour.moves import Begin, Concede, Leave, apply
from game.rules.tour.pad import Place
from game.rules.tour.run import Phase
from game.rules.tour_results import Result, run_score
from game.screens.tour.ticket import card, cards, news
from game.screens.tour.ticket.ceremony import Ceremony
from game.screens.tour.ticket.layout import lay_out
from game.stage import events
from game.store.saves import new_id
from game.text import language
from game.text.tour import cups, words
from game.ui.engine import FPS
from game.ui.input import Device
from tests.rules.tour import winner
from tests.rules.tour.tables import seated
from tests.screens.tour.playing import at_the_end, every_card, play_on
from tools.tour.presses import make, run_of

GIVING_IN = {Phase.MAP: Begin(), Phase.SITTING: Concede(), Phase.SHOP: Leave()}


@cache
def moves_of(legs, edition):
    """The winner's moves for so many tables, and then concessions until the run is over."""
    run, played = start_of(Setup(winner.SEED, edition=edition)), []
    while not run.is_over:
        move = winner.choose(run) if run.legs_won < legs else GIVING_IN[run.phase]
        played.append(f"{notation.word(run, move)} ")
        before, run = run, apply(run, move)
    return "".join(played[:-1]), move, standing_of(before, Standing())


def ended(profile, legs=8, edition=2):
    """Only the last move is played through the store."""
    moves, last, standing = moves_of(legs, edition)
    begun = tour_match.begun(profile, Kind.FRESH, Setup(winner.SEED, edition=edition)).saved
    match = TourMatch(profile, profile.runs.save(begun._replace(moves=moves, standing=standing)))
    match.play(last)
    return match


@pytest.fixture
def ending(start):
    """Starts the game on the ending of a run that has won so many tables."""

    def ending(legs=8, edition=2, **how):
        player = start(**how)
        player.wait(2)
        player.stage.report(events.RunMoved(ended(player.stage.profile, legs, edition)))
        player.wait(1)
        return player

    return ending


def concede_to_the_end(player):
    match = player.screen.tour
    while not match.run.is_over:
        match.play(GIVING_IN[match.run.phase])
    player.stage.report(events.RunMoved(match))
    player.settle()


def test_a_win_is_counted_up_and_then_its_cup_is_handed_over(ending, read):
    player = ending(speed="fast")
    score, cup = run_score(run_of(player).results), cups.of_cup(player.screen.tour.cup_won)
    for to_come in ("8 tables", "1 raise", "rounds saved", cup.line):
        assert to_come not in read(player)
        while to_come not in read(player):
            assert player.screen.is_busy
            player.wait(8)
    player.key(pyxel.KEY_RETURN)
    assert f"THE BOAT IS YOURS! {score.total} 80 8 tables" in read(player)
    told = every_card(player, read)
    assert f"{cup.name.upper()} Choose it before you sail. One cup a run" in told
    assert "STAKE 2 IS OPEN" in told and "TOP DECK" in told
    assert f"BEST ROUND {run_of(player).best_score}" in told


def test_a_loss_says_how_near_it_came_and_one_press_sails_again(ending, read):
    player = ending(legs=1, seed=50, device=Device.KEYBOARD)
    last = run_of(player).results[-1]
    assert player.focus == "again"
    assert "A FINE VOYAGE" in read(player) and f"0 of {last.target}" in read(player)
    assert f"{last.target} POINTS SHORT" in every_card(player, read)
    player.press("again")
    run = run_of(player)
    assert (run.phase, run.results, run.cup.id) == (Phase.MAP, (), "house")
    assert run.seed != winner.SEED


@pytest.mark.parametrize("gap", [6, 25])
@pytest.mark.sampled
def test_steady_presses_leave_the_ticket_until_they_pause(start, speed, gap):
    run = seated("12456", throws=3, rounds=1, has_spare_life=False)
    player = start(speed=speed, device=Device.KEYBOARD)
    player.wait(2)
    match = tour_match.begun(player.stage.profile, Kind.FRESH, Setup(run.seed))
    match.run = run
    player.stage.report(events.RunMoved(match))
    player.settle()
    player.pause()
    for _ in range(4 * FPS // gap):
        player.key(pyxel.KEY_RETURN)
        player.wait(gap)
    assert run_of(player).is_over and player.focus == "again"
    player.wait(FPS + gap)
    player.key(pyxel.KEY_RETURN)
    assert run_of(player).phase is Phase.MAP


def test_a_reload_comes_back_to_a_show_that_was_not_over(ending, tour, read):
    ending(legs=1, speed="normal")
    assert "A FINE VOYAGE" in read(tour())
    assert "A FINE VOYAGE" not in read(tour())


def test_a_run_that_is_lost_while_sailing_on_is_still_a_win(ending, read):
    player = ending()
    won, score = player.screen.tour.saved, run_score(run_of(player).results).total
    player.press("sail-on")
    assert (run_of(player).phase, run_of(player).leg) == (Phase.SHOP, 8)
    make(player, Leave())
    make(player, Begin())
    assert "16000" in read(player) and "9/8" not in read(player)
    concede_to_the_end(player)
    told = every_card(player, read)
    assert f"THE BOAT IS YOURS! {score}" in told and "Reached table 9" in told
    assert "YOUR BEST!" in told and "A NEW CUP!" not in told and "A TROPHY!" not in told
    player.stage.report(events.TicketAsked(won))
    assert "SAIL ON" not in read(player)


def test_a_past_ticket_can_sail_on_be_shared_and_be_practised(ending, read, tmp_path):
    player = ending()
    saved = player.screen.tour.saved
    player.press("title")
    player.stage.report(events.TicketAsked(saved))
    assert "8 tables" in read(player) and "SAIL ON" in read(player)
    player.press("share", "send")
    assert (tmp_path / "out" / "hi-roller-tour.txt").exists()
    player.press("again")
    assert (run_of(player).seed, run_of(player).results) == (winner.SEED, ())
    concede_to_the_end(player)
    assert "PRACTICE" in read(player) and "Only your first run" in every_card(player, read)


def test_a_better_run_is_a_personal_best(ending, start, read):
    profile = start().stage.profile
    standing = Standing(legs_won=1, results=(Result(0, False, 200, 140, 0),))
    earlier = SavedRun(new_id(), profile.player, Setup(9), moves="begin ", standing=standing)
    profile.runs.save(earlier._replace(ending=Ending.LOST))
    assert "Your best run had scored 10." in every_card(ending(legs=2), read)


@pytest.mark.sampled
def test_a_first_edition_ticket_shows_nothing_that_its_run_lacks(ending, read, shape):
    player = ending(edition=1, shape=shape)
    player.press("score")
    assert "8 tables" in read(player) and "First edition" in read(player)
    assert "raise" not in read(player) and "SAIL ON" not in read(player)
    assert not any(each.id.startswith("token") for each in player.screen.targets())


def test_a_spoilt_run_still_has_a_ticket(ending, read):
    player = ending(legs=1)
    player.stage.report(events.TicketAsked(player.screen.tour.saved._replace(moves="nonsense ")))
    assert "1 table" in read(player)


@pytest.mark.sampled
def test_the_parts_of_a_ticket_explain_themselves(ending, read, device):
    player = ending(legs=2, device=device)
    run = run_of(player)
    player.press("table-1")
    assert f"{run.results[0].total} of {run.results[0].target}." in read(player)
    player.press(f"charm-{run.charms[0].charm.id}")
    assert words.of_held(run.charms[0]).line in read(player)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.sampled
def test_a_friends_ticket_stands_beside_the_players(start, read, tmp_path, lang, shape):
    sender = start(name="WILLIAMWWW")
    sender.wait(2)
    sender.stage.report(events.RunMoved(ended(sender.stage.profile, legs=2)))
    sender.press("share", "send")
    lead, file = run_score(run_of(sender).results).total, tmp_path / "out" / "hi-roller-tour.txt"
    friend = start(name="BOB", lang=lang, shape=shape)
    friend.app.sharing.texts.deliver(file.read_text(encoding="utf-8"))
    friend.wait(2)
    friend.press("play")
    concede_to_the_end(friend)
    assert language.tr("{name} WINS BY {points}", name="WILLIAMWWW", points=lead) in read(friend)
    assert "BOB 0" in read(friend) and language.tr("REPLY") in read(friend)
    file.unlink()
    friend.press("share", "send", "switch")
    assert "WILLIAMWWW" in file.read_text(encoding="utf-8")
    assert language.tr("A FINE VOYAGE") in read(friend)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.slow
def test_a_win_against_a_friend_can_reply_and_sail_on(ending, start, read, tmp_path, lang, shape):
    sender = ending(legs=2, name="WWWWWWWWWW")
    sender.press("share", "send")
    friend = start(name="BOB", lang=lang, shape=shape)
    friend.app.sharing.texts.deliver((tmp_path / "out" / "hi-roller-tour.txt").read_text("utf-8"))
    friend.wait(2)
    friend.press("play")
    match = friend.screen.tour
    play_on(match, at_the_end)
    lead = run_score(match.run.results).total - run_score(run_of(sender).results).total
    for event in events.RunMoved(match), events.TicketAsked(match.saved):
        friend.stage.report(event)
        friend.settle()
        assert language.tr("YOU WIN BY {points}!", points=lead) in read(friend)
        assert language.tr("SAIL ON") in read(friend) and language.tr("REPLY") in read(friend)
        friend.press("switch")
        assert language.tr("life kept") in read(friend)


def test_a_daily_runs_ticket_says_so_aloud_too(start, read, page):
    player = start()
    player.wait(2)
    today = player.stage.profile.today()
    player.stage.report(events.TourAsked(daily_setup(today), origin=daily_origin(today, today)))
    concede_to_the_end(player)
    player.wait(FPS)
    daily = f"Daily run {daily_number(today)}"
    assert daily in read(player) and page.has_heard(daily) and page.has_heard("points short")


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_all_that_a_ticket_can_show_fits(ending, read, lang, shape):
    player = ending(lang=lang, shape=shape)
    every_card(player, read)
    match, canvas = player.screen.tour, player.stage.canvas
    run = match.run._replace(
        charms=tuple(map(Held, NEWEST.charms[:6])),
        pad=tuple(Place(place.box, 12) for place in match.run.pad),
        best_score=9_999_999,
    )
    raises = tuple(Result(leg, True, 9_999_999, 2_000_000, 4) for leg in range(16))
    loss = Result(7, True, 20_999, 21_000, 0)
    for results in (raises, (*raises[:7], loss, loss)):
        match.run = run._replace(results=results, leg=results[-1].leg)
        match.saved = match.saved._replace(ending=Ending.WON if results is raises else Ending.LOST)
        player.stage.report(events.RunMoved(match))
        player.press("score", "table-8", "card")
        every_card(player, read)
    ticket = player.screen._view.ticket
    shown = [news.of_a_cup(cup) for cup in HOSTS_CUPS]
    shown += [news.of_a_stake(stake) for stake in cups.STAKES]
    shown += [news.of_a_trophy(trophy) for trophy in RUN_FEATS]
    shown += [cards.of_a_charm(Held(charm)) for each in EDITIONS.values() for charm in each.charms]
    shown += [cards.of_a_die(ticket, die.id) for die in NEWEST.dice]
    shown += [cards.of_practice(ticket)]
    for each in shown:
        places = card.places_of(canvas, lay_out(shape).card, each)
        card.draw(canvas, lay_out(shape).card, each, 0)
        assert min(places.picture.w, places.picture.h) >= 48, each
    for cup in HOSTS_CUPS:
        ceremony = Ceremony(player.stage, cup)
        list(ceremony.play())
        ceremony.draw_stage(canvas, 0)


def test_a_loss_that_wins_a_cup_leads_to_the_shelf(ending):
    player = ending(legs=7)
    assert run_of(player).phase is Phase.LOST and player.screen.tour.cup_won
    player.press("again")
    assert player.state == "Shelf"
