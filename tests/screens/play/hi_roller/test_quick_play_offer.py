import pytest

from game.records.saved_game import SavedGame
from game.rules import HI_ROLLER, YAMS
from game.store.saves import new_id
from game.store.settings import Boxes
from game.text import language
from tests.playing import finished_game

OFFER = "Try Quick play"


@pytest.fixture
def after_games(start):
    """Starts Hi Roller for a player who has finished these games, and has had no offer."""

    def after_games(*played, **how):
        profile = start().stage.profile
        for seed, rules in enumerate(played, 100):
            profile.games.save(SavedGame(new_id(), finished_game(rules, seed), (profile.player,)))
        player = start(HI_ROLLER, tips_seen=("locked", "slips"), **how)
        player.pause()
        return player

    return after_games


def test_one_game_of_hi_roller_is_too_few(after_games, read):
    assert OFFER not in read(after_games(HI_ROLLER, YAMS))


@pytest.mark.sampled
def test_one_press_turns_quick_play_on(after_games, read, shape, device):
    player = after_games(HI_ROLLER, HI_ROLLER, shape=shape, device=device, slips=False)
    assert OFFER in read(player)
    assert any(OFFER in line for line in player.screen.describe([]))
    player.press("quick-play:yes")
    assert "OPTIONS turns this off" in read(player)
    player.press("free:rubbish")
    assert player.game.turns_played == 1


@pytest.mark.parametrize("press", ["quick-play:no", "roll"])
def test_the_offer_is_made_once_and_playing_on_declines_it(after_games, start, read, press):
    player = after_games(HI_ROLLER, HI_ROLLER)
    player.press(press)
    assert OFFER not in read(player)
    settings = player.stage.profile.settings
    assert settings.boxes is Boxes.ON
    assert OFFER not in read(start(HI_ROLLER, seed=2, tips_seen=settings.tips_seen))


@pytest.mark.slow
@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_the_offer_and_its_answer_fit_in_every_language(after_games, read, shape, lang):
    player = after_games(HI_ROLLER, HI_ROLLER, shape=shape, lang=lang)
    assert language.tr("Try Quick play, and score at any throw?") in read(player)
    player.press("quick-play:yes")
    assert language.tr("Press a box to score it now. OPTIONS turns this off.") in read(player)
