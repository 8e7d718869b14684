import json
import time

import pytest
import pyxel
from PIL import Image, ImageChops

from game.app import Launch
from game.records.saved_game import SavedGame
from game.records.saved_run import Ending
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.rules.tour.run import Phase
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.saved_games import new_id
from game.store.settings import Settings
from game.ui.art import palette
from game.ui.geometry import PORTRAIT, Rect
from tests.desktop.windows import colour, until
from tests.playing import finished_game
from tests.store.saving import start
from tools.player import Player
from tools.tour import careless, good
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
    is_dimmed = colour(palette.BLUE) not in map(picture.getpixel, ((x, 174) for x in range(50)))
    return is_dimmed and picture.getpixel((255, 80)) == colour(palette.WHITE)


def test_a_whole_game_by_real_clicks_is_in_the_high_scores_after_a_restart(open_window, tmp_path):
    folder = tmp_path / "mes dés"
    hasten(folder)
    window = open_window("--mode", "hi-roller", "--seed", 1, "--data-dir", folder)
    rehearsal = Player(Profile(Disk(tmp_path / "rehearsal")), Launch(HI_ROLLER))
    rehearsal.press("roll", "roll")
    for played, row in enumerate(rehearsal.screen.layout.pad.cells.values()):
        # The second throw has to wait until it is no longer a double click.
        until(
            lambda expected=4 * played + 3: moves(folder) == expected or window.click(ROLL.centre)
        )
        window.click(row.centre)
        until(lambda: shows_an_alert(window))
        until(
            lambda before=4 * played + 3: moves(folder) != before or window.click(SCORE, hold=0.03)
        )
    until((folder / "highscores.json").exists)
    window.process.kill()

    player = Player(Profile(Disk(folder)), Launch())
    assert len(player.stage.profile.high_scores.top_ten(HI_ROLLER)) == 1
    way = []
    for target in ("records", "top-ten"):
        way.append(player.target(target).box.centre)
        player.press(target)
    pyxel.screen.save(str(tmp_path / "expected"), 1)
    first_row = (20, 32, 300, 46)
    expected = Image.open(tmp_path / "expected.png").convert("RGB").crop(first_row)
    window = open_window("--data-dir", folder)
    for point in way:
        window.click(point)
        time.sleep(1)
    until(lambda: not ImageChops.difference(window.picture().crop(first_row), expected).getbbox())


def test_escape_asks_and_exit_ends_the_program(open_window, tmp_path):
    hasten(tmp_path / "data")
    window = open_window("--mode", "yams", "--data-dir", tmp_path / "data")
    window.key("Escape")
    until(lambda: shows_an_alert(window))
    window.click(EXIT)
    assert window.process.wait(30) == 0


def test_play_goes_on_without_audio_in_a_window_that_was_hidden_and_resized(open_window, tmp_path):
    folder = tmp_path / "data"
    hasten(folder)
    window = open_window("--mode", "yams", "--data-dir", folder, SDL_AUDIODRIVER="no such device")
    for change in ("windowunmap", "windowmap"):
        window.xdotool(change, "--sync", window.id, "sleep", 0.5)
    window.xdotool("windowsize", "--sync", window.id, 700, 300)
    window.measure()
    until(lambda: window.picture().getpixel(ROLL.moved(-36).centre) == colour(palette.RED))
    window.xdotool("windowfocus", "--sync", window.id, "sleep", 0.5)
    window.click(ROLL.centre, hold=0.05)
    until(lambda: moves(folder, YAMS) == 1)


def test_the_window_opens_at_the_size_that_it_had(open_window, tmp_path):
    window = open_window("--data-dir", tmp_path)
    window.xdotool("windowsize", "--sync", window.id, 700, 450)
    until(lambda: any(file.read_text().endswith("700 450") for file in tmp_path.glob("window.txt")))
    window.process.kill()
    window = open_window("--data-dir", tmp_path)
    assert "700x450" in window.xdotool("getwindowgeometry", window.id)


def test_alt_enter_is_noticed(open_window, tmp_path):
    def settings():
        return Profile(Disk(tmp_path), read_only=True).settings

    window = open_window("--data-dir", tmp_path)
    for expected in (True, False):
        window.xdotool("windowfocus", "--sync", window.id, "sleep", 0.3)
        window.xdotool(
            "keydown", "alt", "sleep", 0.1, "key", "Return", "sleep", 0.1, "keyup", "alt"
        )
        until(lambda expected=expected: settings().fullscreen == expected)


@pytest.mark.slow
def test_a_second_window_catches_up_and_undoes_nothing(open_window, tmp_path):
    folder = tmp_path / "data"
    hasten(folder)
    windows = [open_window("--mode", "yams", "--data-dir", folder) for _ in range(2)]
    for thrown, window in enumerate(windows + windows[:1], 1):
        window.xdotool("windowraise", window.id, "windowfocus", "--sync", window.id, "sleep", 1)
        window.click(ROLL.centre, hold=0.05)
        until(lambda thrown=thrown: moves(folder, YAMS) == thrown)
    assert len(start(folder, read_only=True).games.under_way()) == 1


@pytest.mark.slow
def test_a_code_goes_through_the_systems_clipboard_to_another_copy(open_window, tmp_path):
    profile = Profile(Disk(tmp_path / "ann"))
    profile.games.save(SavedGame(new_id(), finished_game(YAMS, 77), (Seat("ANN"),)))
    ann = open_window("--data-dir", tmp_path / "ann")
    work(
        ann, Player(profile, Launch(outbox=tmp_path)), "records", "games", None, "challenge", "send"
    )
    bob = open_window("--data-dir", tmp_path / "bob")
    work(bob, Player(Profile(Disk(tmp_path / "rehearsal")), Launch()), "more-games", "code")

    def paste_and_play():
        bob.xdotool("keydown", "ctrl", "sleep", 0.1, "key", "v", "sleep", 0.1, "keyup", "ctrl")
        bob.xdotool("sleep", 1, "key", "Return", "sleep", 1)
        return next((tmp_path / "bob").glob("playing-*.json"), None)

    saved = until(paste_and_play)
    assert '"seed": "77"' in saved.read_text() and not (tmp_path / "ann" / "exports").exists()


def work(window, rehearsal, *targets):
    """None is whatever has the focus."""
    for target in targets:
        wanted = target or rehearsal.focus
        time.sleep(0.7)
        window.click(rehearsal.target(wanted).box.centre, hold=0.1)
        rehearsal.press(wanted)


def test_under_the_retro_filter_a_click_lands_on_what_it_is_seen_on(open_window, tmp_path):
    """The lit cell is found in the bent picture, and its last row of pixels is clicked."""
    folder = tmp_path / "data"
    rehearsal = Player(Profile(Disk(folder)), Launch(YAMS, 1, box=PORTRAIT))
    tips = "columns", "unlock", "undo"
    rehearsal.stage.profile.change_settings(
        Settings(speed="instant", filter="retro", tips_seen=tips)
    )
    rehearsal.press("roll")
    cell = rehearsal.target("down:one").box
    flags = "--mode", "yams", "--portrait", "--data-dir", folder
    window = open_window(*flags, size=PORTRAIT[2:])
    x, y = cell.x + 3, cell.centre[1]

    def gold_rows():
        picture = window.picture()
        column = ((row, picture.getpixel((x, row))) for row in range(y - 12, y + 20))
        return [row for row, (red, green, blue) in column if 3 * blue < min(red, green)]

    window.point_at((x + 12, y + 3))
    lowest = max(until(lambda: len(rows := gold_rows()) > 8 and rows))
    assert lowest > cell.bottom
    window.click((x, lowest), hold=0.05)
    until(lambda: moves(folder, YAMS) == 2)
    assert start(folder, read_only=True).games.under_way()[0].game.just_scored.id == "down:one"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "bot"), [(3, good), (4, careless), (5, careless)])
def test_a_whole_run_of_the_tour_by_real_clicks(open_window, tmp_path, seed, bot):
    for name in ("real", "rehearsal"):
        hasten(tmp_path / name)
    window = open_window("--mode", "tour", "--seed", seed, "--data-dir", tmp_path / "real")
    rehearsal = Player(Profile(Disk(tmp_path / "rehearsal")), Launch(seed=seed, tour=True))
    rehearsal.skims = True

    def saved_moves():
        return [
            each.moves for each in start(tmp_path / "real", read_only=True).read_records().runs()
        ]

    def click(targets):
        time.sleep(0.5)  # So that the first click is no repeat of the last.
        for target in targets:
            time.sleep(0.5 * (target in ("score", "deal", "sell", "leave", "charm-hairpin")))
            window.click(rehearsal.target(target).box.centre, hold=0.02)
            rehearsal.press(target)

    while not (run := run_of(rehearsal)).is_over:
        click(targets_for(run, bot.choose(run)))
        until(lambda: saved_moves() == [rehearsal.screen.tour.saved.moves])
        if rehearsal.state == "TourTable" and run_of(rehearsal).phase is not Phase.TABLE:
            click(["roll"])
    time.sleep(1)
    window.picture().save(tmp_path / "ending.png")
    [saved] = start(tmp_path / "real").read_records().runs()
    assert (saved.ending is Ending.WON) == (bot is good)
