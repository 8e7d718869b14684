"""When saves fail, the game keeps saying so."""

import errno

import pytest

from game.rules import YAMS
from game.store.files.disk import Disk
from game.store.files.problems import Cause, RefusalError
from game.text.language import LANGUAGES, tr
from game.ui.engine import FPS
from tests.store.saving import latest
from tests.store.saving import start as open_profile
from tests.store.test_import_export import imported

FULL = "Not saved: the browser's storage is full."


@pytest.fixture
def failures(monkeypatch):
    """While this holds an error, every write raises it."""
    errors, write = [], Disk.write

    def write_or_fail(*arguments, **options):
        if errors:
            raise errors[0]
        write(*arguments, **options)

    monkeypatch.setattr(Disk, "write", write_or_fail)
    return errors


def fill_and_roll(player, failures):
    failures.append(RefusalError(Cause.STORAGE_FULL))
    player.press("roll")
    player.wait(2)


@pytest.mark.sampled
def test_full_storage_offers_an_export_that_holds_the_unsaved_moves(
    start, read, failures, device, tmp_path
):
    player = start(YAMS, device=device)
    fill_and_roll(player, failures)
    assert FULL in read(player) and "EXPORT" in read(player)
    player.press("export")
    player.finish_tasks()
    player.wait(90 * FPS)
    assert player.state == "Yams"
    failures.clear()
    [file] = (tmp_path / "out").iterdir()
    assert latest(imported(tmp_path / "new", file.read_bytes())).game.dice == player.game.dice


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_offer_fits(start, read, failures, shape, lang):
    player = start(YAMS, shape=shape, lang=lang)
    fill_and_roll(player, failures)
    assert tr("EXPORT") in read(player)


def test_it_is_said_again_as_play_goes_on_and_on_leaving_the_table(start, read, failures, page):
    player = start(YAMS)
    fill_and_roll(player, failures)
    assert page.has_heard(FULL) and page.buttons["export"] == "EXPORT"
    player.press("back")
    player.wait(15 * FPS)
    assert FULL not in read(player)
    player.press("die-1")
    assert player.state == "Yams" and FULL in read(player)
    player.wait(45 * FPS)
    assert FULL in read(player) and "export" in page.buttons
    player.press("back", "roll", "quit", "title")
    player.wait(2)
    assert FULL in read(player) and "export" in page.buttons
    player.press("back")
    player.wait(2)
    assert player.state == "Title"


def test_a_finished_game_is_offered_for_export_over_its_result(start, failures):
    player = start(YAMS)
    while player.game.turns_played < len(YAMS.cells) - 1:
        player.play_turn()
    fill_and_roll(player, failures)
    player.press("back")
    player.play_turn()
    player.wait(2)
    assert player.state == "Alert"
    player.press("back")
    assert player.state == "Results"


def test_it_stops_once_there_is_room(start, read, failures, tmp_path):
    player = start(YAMS)
    fill_and_roll(player, failures)
    player.press("back")
    failures.clear()
    player.wait(60 * FPS)
    player.press("roll")
    assert "Not saved" not in read(player)
    assert latest(open_profile(tmp_path)).game.moves == player.game.moves


def test_any_other_failure_is_repeated_too(start, read, failures):
    player = start(YAMS)
    failures.append(OSError(errno.EROFS, ""))
    player.press("roll")
    player.wait(20 * FPS)
    assert "read-only" not in read(player)
    player.press("roll")
    assert "Not saved: The disk is read-only." in read(player)


def test_it_is_said_again_during_a_run(start, read, failures):
    player = start(seed=3)
    player.press("tour", "sail", "play")
    failures.append(RefusalError(Cause.STORAGE_FULL))
    player.press("die-1")
    player.wait(2)
    player.press("back")
    player.wait(15 * FPS)
    assert FULL not in read(player)
    player.press("roll")
    assert FULL in read(player)


def test_it_is_said_again_when_an_option_is_changed(start, read, failures):
    player = start()
    player.press("options", "sound")
    failures.append(RefusalError(Cause.STORAGE_FULL))
    player.press("quiet_when_away:on")
    player.wait(2)
    player.press("back")
    player.wait(15 * FPS)
    assert FULL not in read(player)
    player.press("game", "speed:fast")
    assert FULL in read(player)
