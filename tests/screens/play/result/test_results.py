import re

import pytest

from game.records.origin import Origin, Ruling
from game.records.past_game import ended
from game.records.saved_game import DatedGame, SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER
from game.rules.level import Level
from game.rules.state import replay
from game.store.saved_games import new_id
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from tests.conftest import TODAY
from tests.playing import finished_game, random_states

ANN, BOB, PIP = Seat("ANN"), Seat("BOB"), Seat("PIP", Level.EASY)


def game_where(is_wanted, seats=1):
    games = (finished_game(HI_ROLLER, seed, seats) for seed in range(2000))
    return next(game for game in games if is_wanted(*(pad.total for pad in game.pads)))


@pytest.fixture
def finish(start):
    """Plays the last score of a game, after these other games."""

    def finish(game, *seats, earlier=(), **how):
        profile = start().stage.profile
        for number, each in enumerate(earlier):
            past = ended(DatedGame(SavedGame(new_id(), each, (ANN,)), TODAY, number))
            profile.facts.add([past._replace(start=past.start._replace(seed=10_000 + number))])
        before, last = replay(game.start, game.moves[:-1]), game.moves[-1]
        profile.games.save(SavedGame(new_id(), before, seats or (ANN,), **how))
        player = start(name="ANN")
        player.press("continue", last.cell.id, "score")
        return player

    return finish


@pytest.mark.parametrize("winner", [0, 1])
def test_the_higher_score_wins_and_is_listed_first(finish, read, winner):
    game = game_where(lambda *totals: totals[winner] > totals[1 - winner], seats=2)
    first, second = ("ANN", "BOB") if winner == 0 else ("BOB", "ANN")
    high, low = sorted((pad.total for pad in game.pads), reverse=True)
    text = read(finish(game, ANN, BOB))
    assert re.search(rf"{first} WINS! 1 {high} {first} .* 2 {low} {second}", text)


def test_equal_scores_share_a_rank(finish, read):
    game = game_where(lambda a, b, c: a == b > c, seats=3)
    assert re.search(
        r"A TIE! 1 \d+ ANN .* 1 \d+ BOB .* 3 \d+ CAT", read(finish(game, ANN, BOB, Seat("CAT")))
    )


@pytest.mark.parametrize(
    ("better", "headline", "standing"),
    [
        (0, "NEW BEST!", "No. 1 in the top ten"),
        (1, "GAME OVER", "No. 2 in the top ten"),
        (10, "GAME OVER", "Not in the top ten"),
    ],
)
def test_only_the_first_place_is_a_new_best(finish, read, heard, better, headline, standing):
    low, middle = game_where(lambda total: total < 60), game_where(lambda total: 70 < total < 90)
    player = finish(middle, earlier=[low, *[game_where(lambda total: total > 100)] * better])
    assert headline in read(player) and standing in read(player)
    assert (Effect.NEW_BEST in heard) == (better == 0)


def test_practice_is_not_recorded(finish, read):
    player = finish(finished_game(HI_ROLLER, 1), origin=Origin(ruling=Ruling.PRACTICE))
    assert "Not recorded" in read(player)
    assert player.stage.profile.high_scores.top_ten(HI_ROLLER) == []


def test_a_rival_is_not_ranked_and_cannot_be_renamed(finish, read):
    player = finish(finished_game(HI_ROLLER, 1, seats=2), PIP, ANN)
    assert "Easy rival" in read(player)
    assert [each.id for each in player.screen.targets() if "rename" in each.id] == ["rename-2"]


def test_renaming_the_second_person_leaves_the_first_alone(finish):
    game = game_where(lambda a, b: a > b, seats=2)
    player = finish(game, ANN, BOB)
    player.press("rename-2", "rename", "key-2", "done")
    profile = player.stage.profile
    assert [entry.name for entry in profile.high_scores.top_ten(HI_ROLLER)] == ["ANN", "C"]
    assert profile.player.name == "ANN"


def test_play_again_keeps_the_seats_and_the_same_dice_rule(finish):
    *_, game = random_states(HI_ROLLER, 5, seats=2, same_dice=True)
    player = finish(game, ANN, BOB)
    player.press("again")
    assert (player.match.seats, player.game.same_dice) == ((ANN, BOB), True)


@pytest.mark.parametrize("person_wins", [False, True])
def test_the_winner_is_crowned_and_only_a_person_gets_confetti(finish, shown, person_wins):
    game = game_where(lambda a, b: a != b and (b > a) == person_wins and b < 100, seats=2)
    player = finish(game, PIP, ANN, earlier=[game_where(lambda total: total > 100)])
    player.wait(30)
    heights = {sprite: y for sprite, _, y in shown}
    winner = Sprite.PERSON if person_wins else Sprite.EASY_RIVAL
    assert any(abs(heights[Sprite.CROWN] - y) < 10 for sprite, _, y in shown if sprite is winner)
    assert (Sprite.CONFETTI in heights) == person_wins


def test_a_poor_first_game_gets_no_trophy_and_stands_against_par(finish, read, shown):
    game = finished_game(HI_ROLLER, 1)
    player = finish(game)
    player.wait(30)
    assert f"GAME OVER {game.pad.total} Par is 295 −{295 - game.pad.total}" in read(player)
    assert not {Sprite.TROPHY, Sprite.CONFETTI} & {sprite for sprite, *_ in shown}


def test_a_score_stands_against_the_average_of_the_games_before_it(finish, read):
    games = [game_where(lambda total, wanted=wanted: total == wanted) for wanted in (60, 80, 75)]
    assert "Your average is 70 +5" in read(finish(games[2], earlier=games[:2]))


def test_a_game_above_par_gets_trophies(start, read, shown):
    player = start(HI_ROLLER, seed=3)
    while not player.game.is_over:
        player.follow_the_coach()
    assert "ABOVE PAR!" in read(player) and Sprite.TROPHY in {sprite for sprite, *_ in shown}


def test_only_the_first_top_ten_score_offers_name_entry(start, read, shape):
    player = start(HI_ROLLER, shape=shape, tips_seen=())
    player.play_game()
    assert player.focus == "rename-1" and "Sign it" in read(player)
    player.press("again")
    player.play_game()
    assert player.focus == "again"
