import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.rules.offered import RULE_SETS
from game.stage import events
from game.ui.canvas import Canvas
from game.ui.font import Font

DATA = Path(__file__).parents[2] / "data"
TABS = "top-ten", "progress", "trophies", "games", "tour"


def fill_the_top_ten(folder):
    rows = [{"name": "W" * 10, "score": 400 - n, "date": "2026-03-14"} for n in range(10)]
    file = {"version": 1, "scores": {"hi-roller": rows}}
    (folder / "highscores.json").write_text(json.dumps(file))


def chosen_tabs(player):
    return [tab for tab in TABS if player.target(tab).is_on]


def test_records_open_on_the_hall_of_fame_and_back_leaves_any_tab(start, read):
    player = start()
    for tab in TABS:
        player.press("records")
        assert "HALL OF FAME" in read(player)
        player.press(tab)
        assert chosen_tabs(player) == [tab]
        player.press("back")
        assert player.state == "Title"


@pytest.mark.sampled
def test_every_device_goes_from_tab_to_tab(start, device, shape):
    player = start(device=device, shape=shape)
    player.press("records")
    for tab in reversed(TABS):
        player.press(tab)
        assert chosen_tabs(player) == [tab] and len(player.stack.screens) == 2


@pytest.mark.slow
def test_counts_agree_and_the_nearest_trophy_says_how_near(start, read):
    scores = {}
    for mode in ("classic", "hi-roller"):
        player = start(RULE_SETS[mode], name="ANN")
        player.play_game()
        player.finish_tasks()
        scores[mode] = player.game.pad.total
    player = start()
    player.press("records", "progress", "hi-roller")
    assert "ANN: 1 of 2 games" in read(player)
    player.press("trophies")
    assert "Nearest: " in read(player)
    player.press("trophy-classic")
    assert f"Your best: {scores['classic']} of 350" in read(player)
    player.stage.report(events.PlayersAsked())
    player.settle()
    assert "2 games" in player.target("player-1").spoken


@pytest.mark.sampled
@pytest.mark.parametrize("place", [0, 1, 9])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_new_entry_arrives_with_a_show(start, tmp_path, shape, place, reduced_motion):
    fill_the_top_ten(tmp_path)
    player = start(shape=shape, speed="normal", reduced_motion=reduced_motion, lang="fr")
    mode = player.stage.modes["hi-roller"]
    entry = player.stage.profile.high_scores.top_ten(mode.rules)[place]
    player.stage.report(events.TopTenAsked(mode, [entry.id]))
    player.wait(1)
    assert player.screen.is_busy is not reduced_motion
    player.press(f"row-{entry.id}")
    assert player.state == "Choices"


def test_the_champion_can_be_swiped_away_and_brought_back(start, read, tmp_path, shape):
    fill_the_top_ten(tmp_path)
    player = start(shape=shape)
    player.press("records")
    champion = next(each for each in player.screen.targets() if each.id.startswith("row-"))
    player.drag(champion.box.centre, -60)
    player.settle()
    assert "400" not in read(player)
    player.press("undo")
    assert "400" in read(player)


def test_players_and_progress_both_count_the_games_in_the_totals_of_1_0_0(start, read, tmp_path):
    shutil.copytree(DATA / "v1", tmp_path, dirs_exist_ok=True)
    player = start()
    player.press("records", "progress", "hi-roller")
    assert "Zoë: 3 of 4 games" in read(player)
    player.press("yams")
    assert "Zoë: 1 of 4 games" in read(player)
    player.stage.report(events.PlayersAsked())
    player.settle()
    [row] = [each.spoken for each in player.screen.targets() if each.spoken.startswith("Zoë")]
    assert "4 games" in row


def listed_games(player):
    targets = player.screen.targets()
    return [each.spoken for each in targets if each.id.startswith(("past-", "game-"))]


def test_games_are_filtered_by_each_mode_that_has_any(start, tmp_path, shape):
    shutil.copytree(DATA / "v1", tmp_path, dirs_exist_ok=True)
    player = start(shape=shape)
    player.press("records", "games")
    every_game = listed_games(player)
    for name, count in ("Hi Roller", 2), ("Yam's", 1):
        player.press("filter")
        assert player.target("filter").spoken.startswith(name.upper())
        assert [name in row for row in listed_games(player)] == [True] * count
    player.press("filter")
    assert listed_games(player) == every_game


def test_a_newcomer_has_no_figures_yet(start, read, shape):
    player = start(shape=shape)
    player.press("records")
    assert "Your name here" in read(player)
    player.press("progress")
    assert "BEST -" in read(player) and "AVERAGE -" in read(player)


def test_the_hall_writes_the_year_only_of_a_score_from_another_year(start, read, tmp_path):
    days = "2026-03-14", "2026-02-08", "2025-12-12"
    rows = [{"name": "ANN", "score": 400 - n, "date": day} for n, day in enumerate(days)]
    file = {"version": 1, "scores": {"hi-roller": rows}}
    (tmp_path / "highscores.json").write_text(json.dumps(file))
    player = start(today=date(2026, 3, 14))
    player.press("records")
    assert all(words in read(player) for words in ("Today", "8 Feb", "2025-12-12"))


@pytest.mark.parametrize(("name", "font"), [("Søren", Font.BOLD), ("Zoë", Font.LARGE)])
def test_a_champion_keeps_every_letter(start, tmp_path, monkeypatch, name, font):
    rows = [{"name": name, "score": 400, "date": "2026-03-14"}]
    file = {"version": 1, "scores": {"hi-roller": rows}}
    (tmp_path / "highscores.json").write_text(json.dumps(file))
    player = start()
    fonts, print_text = {}, Canvas.print

    def noted_print(canvas, words, place, inks, font):
        fonts[words] = font
        print_text(canvas, words, place, inks, font)

    monkeypatch.setattr(Canvas, "print", noted_print)
    player.press("records")
    player.update_and_draw()
    assert fonts[name] is font
