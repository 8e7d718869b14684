import json

import pyxel
from PIL import Image, ImageChops

from game.app import Launch
from game.rules import HI_ROLLER, YAMS
from game.screens.play.hi_roller import rolling, sheet
from game.screens.play.yams import yams_table
from game.store.disk import Disk
from game.store.profile import Profile
from game.ui.art import palette
from game.ui.geometry import LANDSCAPE
from tests.desktop.windows import colour, until
from tools.player import Player

ROLL = rolling.LAYOUTS[LANDSCAPE].roll
SCORE, EXIT = (110, 120), (160, 126)


def hasten(folder):
    folder.mkdir()
    (folder / "settings.json").write_text(json.dumps({"version": 1, "speed": "instant"}))


def moves(folder, rules=HI_ROLLER):
    saved = Profile(Disk(folder), read_only=True).saved_game(rules)
    return len(saved.game.moves) if saved else 0


def shows_an_alert(window):
    return window.picture().getpixel((255, 80)) == colour(palette.WHITE)


def test_a_whole_game_by_real_clicks_is_in_the_high_scores_after_a_restart(open_window, tmp_path):
    folder = tmp_path / "mes dés"
    hasten(folder)
    window = open_window("--mode", "hi-roller", "--seed", 1, "--data-dir", folder)
    for played, row in enumerate(sheet.LAYOUTS[LANDSCAPE].rows.values()):
        # Two ends of the button, since two quick clicks on one spot are a double click.
        for throws, point in enumerate((ROLL.moved(-30).centre, ROLL.moved(30).centre), 1):
            until(lambda expected=4 * played + throws: moves(folder) == expected)
            window.click(point)
        until(lambda expected=4 * played + 3: moves(folder) == expected)
        window.click(row.centre)
        until(lambda: shows_an_alert(window))
        window.click(SCORE)
    until((folder / "highscores.json").exists)
    window.process.kill()

    player = Player(Profile(Disk(folder)), Launch())
    assert len(player.stage.profile.top_ten(HI_ROLLER)) == 1
    scores_button = player.target("scores").box.centre
    player.press("scores")
    pyxel.screen.save(str(tmp_path / "expected"), 1)
    first_row = (20, 32, 300, 46)
    expected = Image.open(tmp_path / "expected.png").convert("RGB").crop(first_row)
    window = open_window("--data-dir", folder)
    window.click(scores_button)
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
    roll = yams_table.LAYOUTS[LANDSCAPE].roll
    until(lambda: window.picture().getpixel(roll.moved(-44).centre) == colour(palette.RED))
    window.xdotool("windowfocus", "--sync", window.id, "sleep", 0.5)
    window.click(roll.centre, hold=0.05)
    until(lambda: moves(folder, YAMS) == 1)
