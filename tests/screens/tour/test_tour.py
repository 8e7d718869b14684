import json
import shutil

import pytest
import pyxel

from game.match.overtaken import OvertakenError
from game.match.tour_match import TourMatch, standing_of
from game.records.saved_run import Ending, Setup, Standing
from game.rules import HI_ROLLER
from game.rules.tour.charm import Held
from game.rules.tour.editions import EDITIONS, NEWEST
from game.rules.tour.first_edition import CHARMS, FIRST_EDITION
from game.rules.tour.moves import Begin, Score, apply
from game.rules.tour.pad import Place
from game.rules.tour.run import Phase, new_run
from game.screens.tour.parts import charm_id
from game.store import import_export
from game.store.codes import codes
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.task import finish
from game.text import language
from game.ui.engine import FPS
from game.ui.input import Device
from tests.rules.tour import winner
from tests.screens.tour.playing import (
    at_the_end,
    at_the_table,
    every_card,
    in_the_shop,
    on_the_map_of,
    play_on,
    play_until,
    runs_in,
    saved_run,
    worst_place,
)
from tools.tour import careless
from tools.tour.presses import make, run_of


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.sampled
def test_a_won_run_ends_with_a_show_and_opens_the_next_stake(tour, read, device, shape, edition):
    player = tour(on_the_map_of(0), edition, device=device, shape=shape)
    run = play_until(player, at_the_end)
    told = every_card(player, read)
    assert "THE BOAT IS YOURS!" in told and "STAKE 2 IS OPEN" in told
    assert f"BEST ROUND {run.best_score}" in told and "A TROPHY!" in told
    player.press("again", "stake-2", "sail")
    run = run_of(player)
    assert (run.stake, run.edition, run.cup.id) == (2, NEWEST, "house")


@pytest.mark.parametrize("phase", [Phase.MAP, Phase.SITTING, Phase.SHOP])
@pytest.mark.parametrize(
    ("edition", "own", "foreign"), [(1, "stars that multiply", "1/7"), (2, "1/7", "stars")]
)
def test_help_opens_on_the_runs_own_edition_from_anywhere(tour, read, phase, edition, own, foreign):
    player = tour(lambda run: run.phase is phase, edition)
    state = player.state
    player.pause()
    player.key(pyxel.KEY_F1)
    player.settle()
    if edition == 2 and phase is Phase.SHOP:
        assert "THE SHOP 3/7" in read(player)
        player.press("previous", "previous")
    assert "Eight hosts each set a target" in read(player)
    assert own in read(player) and foreign not in read(player)
    player.press("back")
    assert player.state == state


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_the_titles_help_has_every_page_of_the_tour(start, read, lang, shape):
    player = start(lang=lang, shape=shape)
    player.press("help", *["mode"] * len(player.stage.modes))
    pages = {
        "THE TOUR": "1/7",
        "A SCORE": "× = 60",
        "THE SHOP": "3/7",
        "CARDS AND LEVELS": "4/7",
        "SPECIAL DICE": "5/7",
        "THE RAISE": "660",
        "CUPS AND STAKES": "7/7",
    }
    for heading, figure in pages.items():
        assert language.tr(heading) in read(player) and figure in read(player)
        player.press("next")


def test_a_lost_runs_ending_tells_how_its_last_table_stood(tour, read):
    player = tour(seed=5)
    while not (run := run_of(player)).is_over:
        make(player, Score(worst_place(run)) if at_the_table(run) else careless.choose(run))
    assert f"{run.sitting.total} of {run.sitting.limits.target}" in read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_lost_run_ends_kindly_and_a_new_one_is_one_press(tour, read, lang, shape):
    player = tour(lang=lang, shape=shape)
    run = play_until(player, at_the_end, careless)
    assert run.phase is Phase.LOST and language.tr("A FINE VOYAGE") in read(player)
    assert str(run.best_score) in every_card(player, read)
    player.press("again")
    assert (run_of(player).phase, run_of(player).legs_won) == (Phase.MAP, 0)


def test_a_kill_after_any_move_loses_nothing(tour):
    player = tour()
    while (run := run_of(player)).legs_won < 2:
        make(player, winner.choose(run))
        before, player = run_of(player), tour(seed=99)
        assert run_of(player) == before


def test_a_second_copy_catches_up_and_undoes_nothing(tour, read):
    first, second = (tour(in_the_shop), tour())
    play_until(first, lambda run: run.phase is Phase.SITTING)
    second.press("purse", "reroll")
    assert run_of(second) == run_of(first) and "another window" in read(second)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_friend_gets_the_same_run_from_the_code(tour, start, read, tmp_path, edition):
    player = tour(on_the_map_of(1), edition)
    player.press("more", "share", "send")
    text = (tmp_path / "out" / "hi-roller-tour.txt").read_text(encoding="utf-8")
    assert codes.read(text).tour == Setup(winner.SEED, 1, edition)
    friend = start(name="BOB", seed=50)
    friend.app.sharing.texts.deliver(text)
    friend.wait(2)
    assert "reached table 2." in read(friend) and "That run is under way" in read(friend)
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
    player.press("more", "new-run", "new-run", "stake-2")
    assert "Win a run at stake 1 to open it." in read(player)


def test_a_win_stays_when_an_earlier_run_on_its_seed_arrives(tour, start, read, tmp_path):
    away = Profile(Disk(tmp_path / "away"))
    away.switch_to(start().stage.profile.player)
    saved_run(away, at_the_end, bot=careless)
    player = tour(at_the_end)
    assert "STAKE 2 IS OPEN" in every_card(player, read)
    finish(import_export.import_profile(player.stage.profile, finish(import_export.export(away))))
    player = start(seed=99)
    player.press("tour", "stake-2", "sail")
    assert run_of(player).stake == 2 and len(runs_in(player.stage.profile)) >= 2
    player.press("more", "records")
    assert "Won at stake 1" in player.target("cup-house").spoken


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


@pytest.mark.parametrize("charm", [each for each in CHARMS if each.example], ids=charm_id)
def test_a_charms_example_dice_work_it(charm):
    run = apply(new_run(FIRST_EDITION, 1)._replace(charms=(Held(charm),)), Begin())
    sitting = run.sitting._replace(round=run.sitting.round._replace(faces=charm.example))
    run = run._replace(sitting=sitting, pad=tuple(map(Place, HI_ROLLER.boxes)))
    scoring = [working for working in run.previews().values() if working.total]
    if charm.grows:
        assert any(charm.grows(working.hand) for working in scoring)
    else:
        without = run._replace(charms=()).previews().values()
        assert sum(each.total for each in scoring) > sum(each.total for each in without)


def test_a_run_with_an_illegal_move_is_set_aside_with_a_notice(tour, start, read, tmp_path):
    tour(in_the_shop)
    [file] = tmp_path.glob("run-*.json")
    file.write_text(
        file.read_text(encoding="utf-8").replace("begin", "begin begin"), encoding="utf-8"
    )
    player = start()
    player.press("tour")
    assert "breaks the rules" in read(player)


def test_the_released_sample_plays_to_the_same_end(tmp_path):
    sample = winner.DATA / "third-release" / "tour.json"
    (tmp_path / "tour-0a1b2c3d.json").write_bytes(sample.read_bytes())
    profile = Profile(Disk(tmp_path))
    profile.open()
    assert len(runs_in(profile)) == len(json.loads(sample.read_bytes())["facts"]) == 2
    for saved in runs_in(profile):
        assert standing_of(TourMatch(profile, saved).run, Standing())[:4] == saved.standing[:4]
    assert codes.read("V000-000C-5ZPA").tour == Setup(winner.SEED, 2, edition=1)


@pytest.mark.slow
def test_a_run_that_has_ended_in_another_copy_stays_ended(tour):
    first, second = tour(in_the_shop), tour()
    play_until(second, at_the_end, careless)
    first.press("purse", "reroll")
    assert first.state == "Title" and len(runs_in(first.stage.profile)) == 1


def test_a_kill_at_the_winning_score_does_not_lose_the_ending(tour, start, read):
    assert "THE BOAT IS YOURS!" in read(tour(at_the_end))
    player = start()
    player.press("tour")
    assert player.state == "Shelf"


def test_enter_on_the_title_returns_to_the_run_that_was_played_last(tour, start, read):
    tour(in_the_shop)
    player = start(device=Device.KEYBOARD)
    player.wait(FPS)
    assert player.focus == "tour" and "2/8" in read(player)
    player.press("hi-roller")
    assert start(device=Device.KEYBOARD).focus == "continue"
