import json
import re
import shutil

import pytest
import pyxel

from game.match.match import OvertakenError
from game.match.tour_match import TourMatch, standing_of
from game.records.saved_run import Ending, Setup
from game.rules import HI_ROLLER
from game.rules.tour.charm import Held
from game.rules.tour.first_edition import CHARMS, FIRST_EDITION, LAST_TWISTS, TWISTS
from game.rules.tour.moves import Begin, Press, Score, apply
from game.rules.tour.pad import Place
from game.rules.tour.run import Phase, new_run
from game.rules.tour.steps import MovedOn, Step
from game.screens.tour import table_layout
from game.screens.tour.parts import charm_id
from game.screens.tour.table import box_id
from game.screens.tour.table_drawing import terms_of_charms
from game.stage import events
from game.store import import_export
from game.store.codes import codes
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.task import finish
from game.text import language
from game.text.tour import words
from game.ui.art.sounds import RISING_NOTES
from game.ui.engine import FPS
from game.ui.input import Device
from tests.rules.tour import winner
from tests.screens.tour.playing import (
    at_the_end,
    best_place,
    in_the_shop,
    play_on,
    play_until,
    runs_in,
    saved_run,
    worst_place,
)
from tools.tour import careless
from tools.tour.presses import make, run_of, targets_for


@pytest.mark.sampled
def test_a_won_run_ends_with_a_show_and_opens_the_next_stake(tour, read, device, shape):
    player = tour(device=device, shape=shape)
    run = play_until(player, at_the_end)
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
    run = play_until(player, at_the_end, careless)
    assert run.phase is Phase.LOST and language.tr("A FINE VOYAGE") in read(player)
    assert str(run.best_score) in read(player)
    player.press("again")
    assert (run_of(player).phase, run_of(player).legs_won) == (Phase.MAP, 0)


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
    while (run := run_of(player)).legs_won < 2:
        make(player, winner.choose(run))
        before, player = run_of(player), tour(seed=99)
        assert run_of(player) == before


def test_a_second_copy_catches_up_and_undoes_nothing(tour, read):
    first, second = (tour(in_the_shop), tour())
    play_until(first, lambda run: run.phase is Phase.SITTING)
    second.press("reroll")
    assert run_of(second) == run_of(first) and "another window" in read(second)


def test_every_open_box_shows_the_score_that_follows(tour, read):
    player = tour(lambda run: run.leg == 4 and run.phase is Phase.SITTING)
    run = run_of(player)
    box = box_id(run, best_place(run))
    shown = int(player.target(box).spoken.split()[0])
    assert shown > 50 and f" {shown} " in read(player)
    player.press(box)
    assert run_of(player).sitting.total == shown


def test_each_charm_sounds_a_higher_note_and_a_press_skips_to_the_same_end(tour, heard):
    def scores_with_charms(run):
        move = None if run.is_over else winner.choose(run)
        return isinstance(move, Score) and len(terms_of_charms(run.preview(move.place))) >= 3

    player = tour(scores_with_charms, speed="normal")
    run = run_of(player)
    [target] = targets_for(run, winner.choose(run))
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
    assert (player.state, run_of(player).sitting.total) == ("TourTable", 10)


@pytest.mark.parametrize("name", ["hairpin", "spatula"])
def test_a_touch_explains_a_charm_and_only_the_next_spends_it(tour, read, name):
    charm = FIRST_EDITION.charm(name)
    player = tour(lambda run: run.phase is Phase.SITTING and Held(charm) in run.charms)
    first, second = targets_for(run_of(player), Press(charm, 2))
    player.press(first)
    assert "Once a round" in read(player) and not run_of(player).sitting.round.pressed
    player.press(second)
    assert run_of(player).sitting.round.pressed == {name}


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
            leg=number % 8,
            twists=(twists[number % 12],) * 8,
            charms=(Held(charm, 9 * charm.growth),),
        )
        on_the_map = run._replace(phase=Phase.MAP)
        sold_out = run._replace(shop=run.shop._replace(offers=(None,) * 3))
        for shown in (sold_out, on_the_map, apply(on_the_map, Begin())):
            match.run = shown
            player.stage.report(events.RunMoved(match, [Step(MovedOn(), shown)]))
            player.settle()
            if shown.phase is not Phase.MAP:
                player.press(charm_id(charm))
            name = words.of_twist(shown.twist).name
            assert name.upper() in read(player).upper() or not run.leg


def test_a_friend_gets_the_same_seed_and_stake_from_the_code(tour, start, read, tmp_path):
    player = tour(in_the_shop)
    player.press("leave", "leave", "more", "share")
    text = (tmp_path / "out" / "hi-roller-tour.txt").read_text(encoding="utf-8")
    assert codes.read(text).tour == Setup(winner.SEED, 1, edition=1)
    friend = start(name="BOB", seed=50)
    friend.app.sharing.texts.deliver(text)
    friend.wait(2)
    assert "A friend's run, at stake 1." in read(friend)
    friend.press("play")
    assert run_of(friend)[:5] == run_of(player)[:5] and run_of(friend).legs_won == 0


def test_a_second_run_on_the_same_seed_opens_no_stake(tour, start, read):
    profile = start().stage.profile
    saved_run(profile, at_the_end, bot=careless)
    second = saved_run(profile, at_the_end)
    assert second.run.phase is Phase.WON
    second.note_ending_seen()
    player = tour()
    assert "practice only" in read(player) and "STAKE 1" in read(player)
    assert "stake" not in {each.id for each in player.screen.targets()}


def test_a_win_stays_when_an_earlier_run_on_its_seed_arrives(tour, start, read, tmp_path):
    away = Profile(Disk(tmp_path / "away"))
    away.switch_to(start().stage.profile.player)
    saved_run(away, at_the_end, bot=careless)
    player = tour(at_the_end)
    assert "Stake 2 is now open." in read(player)
    finish(import_export.import_profile(player.stage.profile, finish(import_export.export(away))))
    player = tour(seed=99)
    assert run_of(player).stake == 2 and len(runs_in(player.stage.profile)) >= 2
    player.press("more", "records")
    assert "STAKE 1 A WIN STAKE 2 Not yet" in read(player)


def test_runs_merge_between_devices_in_either_order(tmp_path):
    home, away = (Profile(Disk(tmp_path / name)) for name in ("home", "away"))
    home.open()
    ended = saved_run(home, at_the_end, seed=8, bot=careless)
    here = saved_run(home, in_the_shop)
    finish(import_export.import_profile(away, finish(import_export.export(home))))
    there = TourMatch(away, runs_in(away)[-1])
    play_on(there, at_the_end)
    for source, target in ((home, away), (away, home), (away, home)):
        finish(import_export.import_profile(target, finish(import_export.export(source))))
    again = Profile(Disk(tmp_path / "home"))
    again.open()
    assert runs_in(again) == runs_in(away) == [ended.saved, there.saved]
    assert here.is_behind and there.saved.ending is Ending.WON


def test_two_devices_that_share_a_folder_play_one_run_in_turns(tmp_path):
    def opened(name):
        profile = Profile(Disk(tmp_path / name))
        profile.open()
        return profile

    def sync(source, target):
        for file in (tmp_path / source).glob("run-*.json"):
            shutil.copy(file, tmp_path / target)

    home = opened("home")
    first = saved_run(home, in_the_shop)
    away = opened("away")
    sync("home", "away")
    away.open()
    there = TourMatch(away, *runs_in(away))
    while there.run.legs_won < 2:
        there.play(winner.choose(there.run))
    sync("away", "home")
    home.open()
    with pytest.raises(OvertakenError):
        first.play(winner.choose(first.run))
    assert runs_in(opened("home")) == [there.saved]


def test_the_table_says_what_a_box_asks_for(tour, read):
    player = tour(device=Device.KEYBOARD)
    player.press("play")
    box = next(box for box, _ in run_of(player).pad if box.id.endswith("straight"))
    for action in player.routes()[f"box-{box.id}"]:
        player.act(action)
    assert re.search("STRAIGHT · (Four|Five) in a row", read(player))


@pytest.mark.parametrize("charm", [each for each in CHARMS if each.example], ids=charm_id)
def test_a_charms_example_dice_work_it(charm):
    run = apply(new_run(FIRST_EDITION, 1)._replace(charms=(Held(charm),)), Begin())
    sitting = run.sitting._replace(round=run.sitting.round._replace(faces=charm.example))
    run = run._replace(sitting=sitting, pad=tuple(map(Place, HI_ROLLER.boxes)))
    scoring = [working for working in run.previews().values() if working.total]
    if charm.grows:
        assert any(charm.grows(working.hand) for working in scoring)
    else:
        assert any(map(terms_of_charms, scoring))


def test_a_run_with_an_illegal_move_is_set_aside_with_a_notice(tour, read, tmp_path):
    tour(in_the_shop)
    [file] = tmp_path.glob("run-*.json")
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
    sample = winner.SAMPLE
    (tmp_path / "tour-0a1b2c3d.json").write_bytes(sample.read_bytes())
    profile = Profile(Disk(tmp_path))
    profile.open()
    assert len(runs_in(profile)) == len(json.loads(sample.read_bytes())["facts"]) == 2
    for saved in runs_in(profile):
        assert standing_of(TourMatch(profile, saved).run) == saved.standing
    assert codes.read("V000-000C-5ZPA").tour == Setup(winner.SEED, 2, edition=1)


def test_a_screen_reader_hears_the_dice_the_score_and_the_host(page, tour):
    player = tour()
    make(player, Begin())
    assert page.has_heard("Dice: 3, 4, 6, 1, 6.") and page.has_heard("My very own table!")
    assert page.buttons["box-six"] == "12 in SIX. Each 6 counts."
    player.press("box-six")
    assert page.has_heard("12 in SIX. 12 of 45.")


def test_a_run_that_has_ended_in_another_copy_stays_ended(tour):
    first, second = tour(in_the_shop), tour()
    play_until(second, at_the_end, careless)
    first.press("reroll")
    assert first.state == "Title" and len(runs_in(first.stage.profile)) == 1


def test_the_shop_is_not_left_untouched_nor_a_charm_sold_without_a_question(tour, read):
    player = tour(in_the_shop)
    player.press("leave")
    assert "BUY NOTHING?" in read(player)
    charm = run_of(player).shop.offers[0].item
    player.press("back", charm_id(charm), "deal")
    player.press(charm_id(charm), "deal", "back")
    assert run_of(player).charms == (Held(charm),)


def test_a_lost_table_says_by_how_much_and_leaving_a_lost_run_shows_its_ending(tour, read):
    player = tour(seed=5)
    for line in ("Your spare life buys one more try.", "PIP: Ooh"):
        player.press("play")
        while (run := run_of(player)).phase is Phase.SITTING:
            player.press(*targets_for(run, Score(worst_place(run))))
        assert f"{45 - run.sitting.total} POINTS SHORT {line}" in read(player)
        player.press("title" if run.is_over else "roll")
    assert f"you made {run.sitting.total} of 45" in read(player)


def test_a_kill_at_the_winning_score_does_not_lose_the_ending(tour, read):
    assert "THE BOAT IS YOURS!" in read(tour(at_the_end))
    assert run_of(tour()).stake == 2


@pytest.mark.parametrize("phase", [Phase.MAP, Phase.SITTING, Phase.SHOP])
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
        if run.phase is not Phase.SITTING or not run.throws_left:
            return False
        return run.wins_with(run.preview(best_place(run)).total)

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
    while (run := run_of(player)).sitting.round.number < 4:
        make(player, Score(worst_place(run)))
    player.press(box_id(run, best_place(run)))
    assert "LOSE THE TABLE?" in read(player) and "You can still throw." in read(player)


def test_enter_on_the_title_returns_to_the_run_that_was_played_last(tour, start, read):
    tour(in_the_shop)
    player = start(device=Device.KEYBOARD)
    player.wait(FPS)
    assert player.focus == "tour" and "2/8" in read(player)
    player.press("hi-roller")
    assert start(device=Device.KEYBOARD).focus == "continue"
