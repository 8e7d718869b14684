import json
import re
import shutil
from pathlib import Path

import pytest
import pyxel
from game.rules.tour.charms import CHARM, CHARMS, Held
from game.rules.tour.twists import LAST_TWISTS, TWISTS

from game.match.match import OvertakenError
from game.match.tour_match import TourMatch, fresh
from game.records.saved_run import Ending
from game.rules import HI_ROLLER
from game.rules.tour.hand import hand_of
from game.rules.tour.moves import Begin, Press, Score
from game.rules.tour.run import Phase
from game.screens.tour import table_layout
from game.screens.tour.parts import charm_id
from game.stage import events
from game.store import import_export
from game.store.codes import codes
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.task import finish
from game.text import language
from game.text.tour import TWIST_WORDS
from game.ui.art.sounds import RISING_NOTES
from game.ui.engine import FPS
from game.ui.input import Device
from tools.tour import careless, good
from tools.tour.presses import make, run_of, targets_for

WINNING_SEED = 3


def play_until(player, is_there, bot=good):
    while not is_there(run := run_of(player)):
        make(player, bot.choose(run))
    return run


def saved_run(profile, is_there, seed=WINNING_SEED, bot=good):
    """Plays without the screens, for a test that starts further on."""
    match = TourMatch(profile, fresh(profile, seed, None))
    while not is_there(match.run):
        match.play(bot.choose(match.run))
    return match


@pytest.fixture
def tour(start):
    def tour(is_there=None, **how):
        if is_there:
            saved_run(start().stage.profile, is_there)
        player = start(**{"seed": WINNING_SEED, **how})
        player.press("tour")
        return player

    return tour


def in_the_shop(run):
    return run.phase is Phase.SHOP


@pytest.mark.sampled
def test_a_won_run_ends_with_a_show_and_opens_the_next_stake(tour, read, device, shape):
    player = tour(device=device, shape=shape)
    run = play_until(player, lambda run: run.is_over)
    assert "THE BOAT IS YOURS!" in read(player) and "Stake 2 is now open." in read(player)
    assert f"Your best score was {run.best_score}." in read(player) and "Trophy:" in read(player)
    player.press("records", charm_id(run.charms[0].charm))
    assert "STAKE 1 A WIN STAKE 2 Not yet STAKE 3 Closed" in read(player) and "(1 win)" in read(
        player
    )
    player.press("back", "again")
    assert run_of(player).stake == 2
    player.press("stake", "play")
    assert run_of(player).stake == 1


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_lost_run_ends_kindly_and_a_new_one_is_one_press(tour, read, lang, shape):
    player = tour(lang=lang, shape=shape)
    run = play_until(player, lambda run: run.is_over, careless)
    assert run.phase is Phase.LOST and language.tr("A FINE VOYAGE") in read(player)
    assert str(run.best_score) in read(player)
    player.press("again")
    assert (run_of(player).phase, run_of(player).tables_won) == (Phase.MAP, 0)


def test_the_first_table_and_the_first_shop_teach(tour, read):
    player = tour()
    player.press("play")
    assert "Reach the target in five rounds." in read(player) and "Pick dice to keep" in read(
        player
    )
    play_until(player, in_the_shop)
    assert "stars that multiply them" in read(player) and "2/8 OLIVE TARGET 80 FAIR SHARES" in read(
        player
    )


def test_a_kill_after_any_move_loses_nothing(tour):
    player = tour()
    while (run := run_of(player)).tables_won < 2:
        make(player, good.choose(run))
        before, player = run_of(player), tour(seed=99)
        assert run_of(player) == before


def test_a_second_copy_catches_up_and_undoes_nothing(tour, read):
    first, second = (tour(in_the_shop), tour())
    play_until(first, lambda run: run.phase is Phase.TABLE)
    second.press("reroll")
    assert run_of(second) == run_of(first) and "another window" in read(second)


def test_every_open_box_shows_the_score_that_follows(tour, read):
    player = tour(lambda run: run.number == 4 and run.phase is Phase.TABLE)
    run = run_of(player)
    box = max(run.open_boxes, key=lambda box: run.preview(box).total)
    shown = int(player.target(f"box-{box.id}").spoken.split()[0])
    assert shown > 50 and f" {shown} " in read(player)
    player.press(f"box-{box.id}")
    assert run_of(player).table.total == shown


def test_each_charm_sounds_a_higher_note_and_a_press_skips_to_the_same_end(tour, heard):
    def scores_with_charms(run):
        move = None if run.is_over else good.choose(run)
        return (
            isinstance(move, Score)
            and sum(not each.is_idle for each in run.preview(move.box).steps) >= 3
        )

    player = tour(scores_with_charms, speed="normal")
    [target] = targets_for(run := run_of(player), good.choose(run))
    player.begin_press(target)
    player.wait(FPS)
    assert [each for each in heard if each in RISING_NOTES][:3] == list(RISING_NOTES[:3])
    assert player.target("roll").label == "SKIP"
    after = run_of(player)
    player.key(pyxel.KEY_SPACE)
    assert not player.screen.is_busy and run_of(player) == after and player.state == "TourTable"


def test_only_a_zero_raises_the_alert(tour):
    player = tour()
    player.press("play", "box-quad")
    assert player.state == "Alert"
    player.press("back", "box-one_pair")
    assert (player.state, run_of(player).table.total) == ("TourTable", 10)


@pytest.mark.parametrize("name", ["hairpin", "spatula"])
def test_a_touch_explains_a_charm_and_only_the_next_spends_it(tour, read, name):
    player = tour(lambda run: run.phase is Phase.TABLE and Held(CHARM[name]) in run.charms)
    first, second = targets_for(run_of(player), Press(CHARM[name], 2))
    player.press(first)
    assert "Once a round" in read(player) and not run_of(player).table.pressed
    player.press(second)
    assert run_of(player).table.pressed == {CHARM[name]}


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_charm_twist_and_host_fits_its_places(tour, read, lang, shape):
    """The run is set by hand, since no one run meets them all."""
    player = tour(in_the_shop, lang=lang, shape=shape)
    match, twists = player.screen.tour, (*TWISTS, *LAST_TWISTS)
    shop = match.run
    for number, charm in enumerate(CHARMS):
        run = shop._replace(
            stake=3,
            tables_won=number % 8,
            twists=(twists[number % 12],) * 8,
            charms=(Held(charm, 9),),
        )
        for match.run in (
            run._replace(shop=run.shop._replace(offers=(None,) * 3)),
            run._replace(phase=Phase.MAP),
            run._replace(phase=Phase.TABLE),
        ):
            player.stage.report(events.RunMoved(match))
            player.settle()
            if match.run.phase is not Phase.MAP:
                player.press(charm_id(charm))
            name = language.tr(TWIST_WORDS[match.run.twist.id].name)
            assert name.upper() in read(player).upper() or not run.number


def test_a_friend_gets_the_same_seed_and_stake_from_the_code(tour, start, read, tmp_path):
    player = tour(in_the_shop)
    player.press("leave", "leave", "more", "share")
    text = (tmp_path / "out" / "hi-roller-tour.txt").read_text(encoding="utf-8")
    assert (codes.read(text).seed, codes.read(text).stake) == (WINNING_SEED, 1)
    friend = start(name="BOB", seed=50)
    friend.app.sharing.texts.deliver(text)
    friend.wait(2)
    assert "A friend's run, at stake 1." in read(friend)
    friend.press("play")
    assert run_of(friend)[:3] == run_of(player)[:3] and run_of(friend).tables_won == 0


def test_a_second_run_on_the_same_seed_opens_no_stake(tour, start, read):
    profile = start().stage.profile
    saved_run(profile, lambda run: run.is_over, bot=careless)
    second = saved_run(profile, lambda run: run.is_over)
    assert second.run.phase is Phase.WON
    second.note_ending_seen()
    player = tour()
    assert "practice only" in read(player) and "STAKE 1" in read(player)
    assert "stake" not in {each.id for each in player.screen.targets()}


def test_a_win_stays_when_an_earlier_run_on_its_seed_arrives(tour, start, read, tmp_path):
    away = Profile(Disk(tmp_path / "away"))
    away.switch_to(start().stage.profile.player)
    saved_run(away, lambda run: run.is_over, bot=careless)
    player = tour(lambda run: run.is_over)
    assert "Stake 2 is now open." in read(player)
    finish(import_export.import_profile(player.stage.profile, finish(import_export.export(away))))
    player = tour(seed=99)
    assert run_of(player).stake == 2 and len(player.stage.profile.read_records().runs()) >= 2
    player.press("more", "records")
    assert "STAKE 1 A WIN STAKE 2 Not yet" in read(player)


def test_runs_merge_between_devices_in_either_order(tmp_path):
    home, away = (Profile(Disk(tmp_path / name)) for name in ("home", "away"))
    home.open()
    ended = saved_run(home, lambda run: run.is_over, seed=8, bot=careless)
    here = saved_run(home, in_the_shop)
    finish(import_export.import_profile(away, finish(import_export.export(home))))
    there = TourMatch(away, away.read_records().runs()[-1])
    while not there.run.is_over:
        there.play(good.choose(there.run))
    for source, target in ((home, away), (away, home), (away, home)):
        finish(import_export.import_profile(target, finish(import_export.export(source))))
    again = Profile(Disk(tmp_path / "home"))
    again.open()
    assert again.read_records().runs() == away.read_records().runs() == [ended.saved, there.saved]
    assert here.is_behind and there.saved.ending is Ending.WON


def test_two_devices_that_share_a_folder_play_one_run_in_turns(tmp_path):
    def opened(name):
        profile = Profile(Disk(tmp_path / name))
        profile.open()
        return profile

    def sync(source, target):
        for file in (tmp_path / source).glob("tour-*.json"):
            shutil.copy(file, tmp_path / target)

    first = saved_run(opened("home"), in_the_shop)
    away = opened("away")
    sync("home", "away")
    away.refresh()
    there = TourMatch(away, *away.read_records().runs())
    while there.run.tables_won < 2:
        there.play(good.choose(there.run))
    sync("away", "home")
    with pytest.raises(OvertakenError):
        first.play(good.choose(first.run))
    assert opened("home").read_records().runs() == [there.saved]


def test_the_table_says_what_a_box_asks_for(tour, read):
    player = tour(device=Device.KEYBOARD)
    player.press("play")
    box = next(each for each in run_of(player).table.boxes if each.id.endswith("straight"))
    for action in player.routes()[f"box-{box.id}"]:
        player.act(action)
    assert re.search("STRAIGHT · (Four|Five) in a row", read(player))


@pytest.mark.parametrize("charm", [each for each in CHARMS if each.example], ids=charm_id)
def test_a_charms_example_dice_work_it(charm):
    hands = [hand_of(tuple(sorted(charm.example)), box, charm.wraps) for box in HI_ROLLER.boxes]
    assert any((charm.grows or charm.times)(hand) for hand in hands if hand.points)


def test_a_run_with_an_illegal_move_is_set_aside_with_a_notice(tour, read, tmp_path):
    tour(in_the_shop)
    [file] = tmp_path.glob("tour-*.json")
    file.write_text(
        file.read_text(encoding="utf-8").replace("begin", "begin begin"), encoding="utf-8"
    )
    assert "breaks the rules" in read(tour())


def test_a_notice_leaves_the_target_the_charms_and_the_boxes_in_view(tour, shape):
    player = tour(shape=shape)
    player.press("play")
    player.stage.notices.add("A notice that is long enough to need two lines in either layout.")
    player.wait(1)
    at = table_layout.lay_out(shape)
    for box in (at.twist, at.meter, at.target, at.rack, at.purse, at.tray, *at.boxes):
        assert not any(player.stage.notices.dismiss_at(part.centre) for part in box.grid(4, 4))
    assert player.stage.notices.dismiss_at(at.sum.cut_y(2)[0].centre)


def test_the_released_sample_plays_to_the_same_end(tmp_path):
    sample = Path(__file__).parents[2] / "data" / "third-release" / "tour.json"
    (tmp_path / "tour-0a1b2c3d.json").write_bytes(sample.read_bytes())
    profile = Profile(Disk(tmp_path))
    profile.open()
    assert len(profile.read_records().runs()) == len(json.loads(sample.read_bytes())["facts"]) == 2
    for saved in profile.read_records().runs():
        run = TourMatch(profile, saved).run
        assert (run.tables_won, run.best_score) == (saved.tables_won, saved.best_score)
        assert tuple(each.charm.id for each in run.charms) == saved.charms
    assert codes.read("V000-000C-5ZPA")[1::3] == (WINNING_SEED, 2)


def test_a_screen_reader_hears_the_dice_the_score_and_the_host(page, tour):
    player = tour()
    make(player, Begin())
    assert page.has_heard("Dice: 3, 4, 6, 1, 6.") and page.has_heard("My very own table!")
    assert page.buttons["box-six"] == "12 in SIX. Each 6 counts."
    player.press("box-six")
    assert page.has_heard("12 in SIX. 12 of 45.")


def test_a_run_that_has_ended_in_another_copy_stays_ended(tour):
    first, second = tour(in_the_shop), tour()
    play_until(second, lambda run: run.is_over, careless)
    first.press("reroll")
    assert first.state == "Title" and len(first.stage.profile.read_records().runs()) == 1


def test_the_shop_is_not_left_untouched_nor_a_charm_sold_without_a_question(tour, read):
    player = tour(in_the_shop)
    player.press("leave")
    assert "BUY NOTHING?" in read(player)
    player.press("back", charm_id(charm := run_of(player).shop.offers[0]), "deal")
    player.press(charm_id(charm), "deal", "back")
    assert run_of(player).charms == (Held(charm),)


def test_a_lost_table_says_by_how_much_and_leaving_a_lost_run_shows_its_ending(tour, read):
    player = tour(seed=5)
    for words in ("Your spare life buys one more try.", "PIP: Ooh"):
        player.press("play")
        while (run := run_of(player)).phase is Phase.TABLE:
            worst = min(run.open_boxes, key=lambda box: run.preview(box).total)
            player.press(*targets_for(run, Score(worst)))
        assert f"{45 - run.table.total} POINTS SHORT {words}" in read(player)
        player.press("title" if run.is_over else "roll")
    assert f"you made {run.table.total} of 45" in read(player)


def test_a_kill_at_the_winning_score_does_not_lose_the_ending(tour, read):
    assert "THE BOAT IS YOURS!" in read(tour(lambda run: run.is_over))
    assert run_of(tour()).stake == 2


@pytest.mark.parametrize("phase", [Phase.MAP, Phase.TABLE, Phase.SHOP])
def test_help_opens_on_the_tour_from_anywhere_in_a_run(tour, read, phase):
    player = tour(lambda run: run.phase is phase)
    state = player.state
    player.pause()
    player.key(pyxel.KEY_F1)
    player.settle()
    assert "Eight hosts each set a target" in read(player)
    player.press("back")
    assert player.state == state


def test_a_throw_that_would_give_up_a_win_is_asked_about(tour, read):
    def wins_early(run):
        return run.phase is Phase.TABLE and run.throws_left and run.wins_with(run.best_box)

    player = tour(wins_early, device=Device.KEYBOARD)
    before = run_of(player)
    assert "Wins the table!" in read(player)
    player.press("roll")
    assert "wins the table now." in read(player) and player.focus != "roll-anyway"
    player.press(player.focus)
    assert run_of(player) == before


def test_a_last_score_that_loses_is_asked_about_while_a_throw_is_left(tour, read):
    player = tour()
    make(player, Begin())
    while (run := run_of(player)).table.round < 4:
        make(player, Score(min(run.boxes_to_score, key=lambda box: run.preview(box).total)))
    player.press(f"box-{run.best_box.id}")
    assert "LOSE THE TABLE?" in read(player) and "You can still throw." in read(player)


def test_enter_on_the_title_returns_to_the_run_that_was_played_last(tour, start, read):
    tour(in_the_shop)
    player = start(device=Device.KEYBOARD)
    player.wait(FPS)
    assert player.focus == "tour" and "2/8" in read(player)
    player.press("hi-roller")
    assert start(device=Device.KEYBOARD).focus == "continue"
