import json

import pytest

from game.rules import CLASSIC, HI_ROLLER, state
from game.text import language


@pytest.fixture
def loaded_dice(monkeypatch):
    """Every throw is five sixes, but for rounds 2 to 6, which bring each other face."""
    monkeypatch.setattr(
        state, "throw", lambda seed, seat, turn, _: (turn - 1 if 2 <= turn <= 6 else 6,) * 5
    )


def cells(player):
    return [each.id.removeprefix("free:") for each in player.screen.targets() if ":" in each.id]


@pytest.mark.sampled
def test_a_whole_game_from_the_title(start, read, device, shape):
    player = start(device=device, shape=shape)
    player.press("more-games", *["next-2"] * 2, "classic", "play")
    player.play_turn()
    player = start(device=device, shape=shape)
    player.press("continue")
    assert player.state == "Classic" and "ROUND 2/13" in read(player)
    player.play_game()
    assert "DUKE 255" in read(player)
    assert [each.score for each in player.stage.profile.high_scores.top_ten(CLASSIC)] == [
        player.game.pad.total
    ]


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_the_1575_game_fits_the_screen(start, read, loaded_dice, shape, lang):
    player = start(CLASSIC, shape=shape, lang=lang)
    player.press("roll", "free:five_alike")
    while not player.game.is_over:
        player.press("roll")
        read(player)
        player.press(player.screen.first_choice())
    player.press("pad")
    assert "1575" in read(player) and "1200" in read(player)


def test_a_forced_joker_explains_itself(start, read, loaded_dice, shape):
    player = start(CLASSIC, shape=shape)
    player.press("roll", "free:five_alike", "roll")
    assert "A joker, and 100 extra! It must go in ONES." in read(player)
    assert cells(player) == ["one"]
    player.press("free:one")
    assert "5 in ONES, +100!" in read(player) and "EXTRA 100" in read(player)
    player.press("undo")
    assert "EXTRA 100" not in read(player)


def test_a_joker_after_a_zero_earns_no_extra_and_ends_as_a_zero(start, read, monkeypatch):
    monkeypatch.setattr(state, "throw", lambda *at: (6,) * 5 if at[2] > 1 else (1, 2, 2, 4, 6))
    player = start(CLASSIC)
    player.press("roll", "free:five_alike", "roll", "free:six", "roll")
    assert "A joker! Any lower box pays in full." in read(player)
    for box in cells(player):
        player.press(f"free:{box}", "roll")
    assert "A joker! Only a zero is left for it." in read(player)
    assert cells(player) == ["one", "two", "three", "four", "five"]
    assert player.game.pad.total == 30 + 30 + 30 + 25 + 30 + 40 + 30


def test_the_high_score_file_names_classic_only_once_it_has_a_score(start, tmp_path):
    for rules, modes in (HI_ROLLER, 2), (CLASSIC, 3):
        start(rules).play_game()
        saved = json.loads((tmp_path / "highscores.json").read_bytes())
        assert (saved["version"], len(saved["scores"])) == (2, modes)
