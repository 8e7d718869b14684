import json

import pytest
import pyxel
from PIL import Image, ImageChops

from game.app import CATCH_UP_EVERY, Launch
from game.records.saved_game import SavedGame
from game.records.saved_run import Ending
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.tour.run import Phase
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.saves import new_id
from game.store.settings import Settings
from game.ui.art import palette
from game.ui.geometry import PORTRAIT, Rect
from tests.desktop.windows import colour, until
from tests.playing import finished_game
from tests.rules.tour import winner
from tests.screens.tour.playing import runs_in
from tests.store.saving import start
from tools.player import Player
from tools.tour import careless
from tools.tour.presses import run_of, targets_for

ROLL = Rect(230, 170, 80, 26)
SCORE, EXIT = (110, 120), (160, 126)


def hasten(folder):
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps({"version": 1, "speed": "instant"}))


def moves(folder, rules=HI_ROLLER):
    games = start(folder, read_only=True).games.under_way()
    return sum(len(saved.game.moves) for saved in games if saved.game.rules is rules)


def shows_an_alert(window):
    picture = window.picture()
    is_dimmed = colour(palette.PAPER) not in map(picture.getpixel, ((x, 150) for x in range(30)))
    return is_dimmed and picture.getpixel((255, 80)) == colour(palette.WHITE)


def test_a_whole_game_by_real_clicks_is_in_the_high_scores_after_a_restart(watch_window, tmp_path):
    folder = tmp_path / "mes dés"
    hasten(folder)
    window = watch_window("--mode", "hi-roller", "--seed", 1, "--data-dir", folder)
    rehearsal = Player(Profile(Disk(tmp_path / "rehearsal")), Launch(HI_ROLLER))
    rehearsal.press("roll", "roll")
    for played, row in enumerate(rehearsal.screen.layout.pad.cells.values()):
        window.press(ROLL.centre)
        window.press(ROLL.centre)
        assert moves(folder) == 4 * played + 3
        window.press(row.centre)
        until(lambda: shows_an_alert(window))
        window.press(SCORE)
    until((folder / "highscores.json").exists)
    window.process.kill()

    player = Player(Profile(Disk(folder)), Launch())
    assert len(player.stage.profile.high_scores.top_ten(HI_ROLLER)) == 1
    way = []
    for target in ("records", "top-ten"):
        way.append(player.target(target).box.centre)
        player.press(target)
    pyxel.screen.save(str(tmp_path / "expected"), 1)
    first_row = (14, 76, 110, 168)
    expected = Image.open(tmp_path / "expected.png").convert("RGB").crop(first_row)
    window = watch_window("--data-dir", folder)
    for point in way:
        window.press(point)
    until(lambda: not ImageChops.difference(window.picture().crop(first_row), expected).getbbox())


def test_escape_asks_and_exit_ends_the_program(watch_window, tmp_path):
    hasten(tmp_path / "data")
    window = watch_window("--mode", "yams", "--data-dir", tmp_path / "data")
    window.key("Escape")
    until(lambda: shows_an_alert(window))
    window.settle()
    window.click(EXIT)
    assert window.process.wait(30) == 0


def test_play_goes_on_without_audio_in_a_window_that_was_hidden_and_resized(watch_window, tmp_path):
    folder = tmp_path / "data"
    hasten(folder)
    window = watch_window("--mode", "yams", "--data-dir", folder, SDL_AUDIODRIVER="no such device")
    for change in ("windowunmap", "windowmap"):
        window.xdotool(change, "--sync", window.id)
    window.let_frames_pass()
    window.xdotool("windowsize", "--sync", window.id, 700, 300)
    window.measure()
    until(lambda: window.picture().getpixel(ROLL.moved(-36).centre) == colour(palette.RED))
    window.take_focus()
    window.press(ROLL.centre)
    until(lambda: moves(folder, YAMS) == 1)


def test_the_window_opens_at_the_size_that_it_had(watch_window, tmp_path):
    window = watch_window("--data-dir", tmp_path)
    window.xdotool("windowsize", "--sync", window.id, 700, 450)
    until(lambda: any(file.read_text().endswith("700 450") for file in tmp_path.glob("window.txt")))
    window.process.kill()
    window = watch_window("--data-dir", tmp_path)
    assert "700x450" in window.xdotool("getwindowgeometry", window.id)


def test_alt_enter_is_noticed(watch_window, tmp_path):
    def settings():
        return Profile(Disk(tmp_path), read_only=True).settings

    window = watch_window("--data-dir", tmp_path)
    for expected in (True, False):
        window.take_focus()
        window.press_keys("alt", "Return")
        until(lambda expected=expected: settings().fullscreen == expected)


@pytest.mark.slow
def test_a_second_window_catches_up_and_undoes_nothing(watch_window, tmp_path):
    folder = tmp_path / "data"
    hasten(folder)
    windows = [watch_window("--mode", "yams", "--data-dir", folder) for _ in range(2)]
    for thrown, window in enumerate(windows + windows[:1], 1):
        window.take_focus()
        window.let_frames_pass(CATCH_UP_EVERY)
        window.press(ROLL.centre)
        until(lambda thrown=thrown: moves(folder, YAMS) == thrown)
    assert len(start(folder, read_only=True).games.under_way()) == 1


@pytest.mark.slow
def test_a_code_goes_through_the_systems_clipboard_to_another_copy(watch_window, tmp_path):
    profile = Profile(Disk(tmp_path / "ann"))
    profile.games.save(SavedGame(new_id(), finished_game(YAMS, 77), (Seat("ANN"),)))
    ann = watch_window("--data-dir", tmp_path / "ann")
    press_in_both(
        ann, Player(profile, Launch(outbox=tmp_path)), "records", "games", None, "challenge", "send"
    )
    bob = watch_window("--data-dir", tmp_path / "bob")
    press_in_both(
        bob, Player(Profile(Disk(tmp_path / "rehearsal")), Launch()), "more-games", "code"
    )
    bob.take_focus()
    bob.press_keys("ctrl", "v")
    bob.press_keys("Return")
    saved = until(lambda: next((tmp_path / "bob").glob("playing-*.json"), None))
    assert '"seed": "77"' in saved.read_text() and not (tmp_path / "ann" / "exports").exists()


def press_in_both(window, rehearsal, *targets):
    """None is whatever has the focus."""
    for target in targets:
        wanted = target or rehearsal.focus
        window.press(rehearsal.target(wanted).box.centre)
        rehearsal.press(wanted)


def test_under_the_retro_filter_a_click_lands_on_what_it_is_seen_on(watch_window, tmp_path):
    """The lit cell is found in the bent picture, and its last row of pixels is clicked."""
    folder = tmp_path / "data"
    rehearsal = Player(Profile(Disk(folder)), Launch(YAMS, 1, box=PORTRAIT))
    tips = "columns", "unlock", "undo", "pace"
    rehearsal.stage.profile.change_settings(
        Settings(speed="instant", filter="retro", tips_seen=tips)
    )
    rehearsal.press("roll")
    cell = rehearsal.target("down:one").box
    flags = "--mode", "yams", "--portrait", "--data-dir", folder
    window = watch_window(*flags, size=PORTRAIT[2:])
    x, y = cell.x + 3, cell.centre[1]

    def gold_rows():
        picture = window.picture()
        column = ((row, picture.getpixel((x, row))) for row in range(y - 12, y + 20))
        return [row for row, (red, green, blue) in column if 3 * blue < min(red, green)]

    window.settle()
    window.point_at((x + 12, y + 3))
    until(lambda: len(gold_rows()) > 8)
    lowest = max(gold_rows())
    assert lowest > cell.bottom
    window.press((x, lowest))
    until(lambda: moves(folder, YAMS) == 2)
    assert start(folder, read_only=True).games.under_way()[0].game.just_scored.id == "down:one"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "bot"), [(winner.SEED, winner), (4, careless), (5, careless)])
def test_a_whole_run_of_the_tour_by_real_clicks(watch_window, tmp_path, seed, bot):
    for name in ("real", "rehearsal"):
        hasten(tmp_path / name)
    window = watch_window("--mode", "tour", "--seed", seed, "--data-dir", tmp_path / "real")
    rehearsal = Player(Profile(Disk(tmp_path / "rehearsal")), Launch(seed=seed, tour=True))
    rehearsal.skims = True

    def saved_moves():
        return [each.moves for each in runs_in(start(tmp_path / "real", read_only=True))]

    press_in_both(window, rehearsal, "sail")
    while not (run := run_of(rehearsal)).is_over:
        press_in_both(window, rehearsal, *targets_for(run, bot.choose(run)))
        until(lambda: saved_moves() == [rehearsal.screen.tour.saved.moves])
        if rehearsal.state == "TourTable" and run_of(rehearsal).phase is not Phase.SITTING:
            press_in_both(window, rehearsal, "roll")
    window.settle()
    window.picture().save(tmp_path / "ending.png")
    [saved] = runs_in(start(tmp_path / "real"))
    assert (saved.ending is Ending.WON) == (bot is winner)
