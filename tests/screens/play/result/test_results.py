import re

import pytest
import pyxel

from game.records.dated import DatedGame
from game.records.origin import Origin, Ruling
from game.records.past_game import ended
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import HI_ROLLER
from game.rules.level import Level
from game.rules.pad import Pad
from game.rules.state import history, replay
from game.store.saves import new_id
from game.text import language
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.geometry import LANDSCAPE
from tests.conftest import TODAY
from tests.playing import finished_game, random_states

ANN = Seat("ANN")
BOB = Seat("BOB")
PIP = Seat("PIP", Level.EASY)
FAMILY = ANN, BOB, Seat("WILHELMINA W"), Seat("Zoë"), Seat("Léo"), Seat("Sam")


def game_where(is_wanted, seats=1):
    games = (finished_game(HI_ROLLER, seed, seats) for seed in range(2000))
    return next(game for game in games if is_wanted(*(pad.total for pad in game.pads)))


@pytest.fixture
def finish(start):
    """Plays the last score of a game, after these other games."""

    def finish(game, *seats, earlier=(), shape=LANDSCAPE, lang="", **how):
        profile = start().stage.profile
        for number, each in enumerate(earlier):
            past = ended(DatedGame(SavedGame(new_id(), each, (ANN,)), TODAY, number))
            profile.facts.add([past._replace(start=past.start._replace(seed=10_000 + number))])
        before = replay(game.start, game.moves[:-1])
        last = game.moves[-1]
        profile.games.save(SavedGame(new_id(), before, seats or (ANN,), **how))
        player = start(name="ANN", shape=shape, lang=lang)
        player.press("continue", last.cell.id, "score")
        return player

    return finish


@pytest.mark.parametrize("winner", [0, 1])
def test_a_duel_shows_the_winner_both_scores_and_the_record(finish, read, winner):
    game = game_where(lambda *totals: totals[winner] > totals[1 - winner], seats=2)
    player = finish(game, ANN, BOB)
    name = ("ANN", "BOB")[winner]
    text = read(player)
    assert f"{name} WINS!" in text and f"{name} leads 1-0" in text
    assert re.search(rf"ANN {game.pads[0].total} BOB {game.pads[1].total}", text)
    player.press("pad")
    assert player.state == "Pads"


@pytest.mark.parametrize("seed", [5, 6, 21])
@pytest.mark.sampled
def test_the_turning_rounds_label_lies_clear_of_the_graphs_fill(
    finish, read, monkeypatch, shape, seed
):
    player = finish(finished_game(HI_ROLLER, seed, seats=2), ANN, BOB, shape=shape)
    player.finish_tasks()
    print_text = Canvas.print
    ground = set()

    def note_the_ground(canvas, words, place, *style):
        if words.startswith("+"):
            for x in range(place.x, place.right):
                ground.update(canvas.image.pget(x, y) for y in range(place.y, place.bottom))
        print_text(canvas, words, place, *style)

    monkeypatch.setattr(Canvas, "print", note_the_ground)
    assert re.search(r"\+\d+ [A-Z]+", read(player))
    assert ground and ground.isdisjoint({palette.RED, palette.BLUE})


@pytest.mark.slow
def test_equal_scores_share_the_win(finish, read):
    game = game_where(lambda a, b, c: a == b > c, seats=3)
    player = finish(game, ANN, BOB, Seat("CAT"))
    assert "A TIE!" in read(player) and "They share the win ANN, BOB" in read(player)
    first, second, third = (player.target(f"rename-{seat}").box.y for seat in (1, 2, 3))
    assert first == second < third


def totals_after(game, rounds):
    [state, *_] = (
        after for _, _, after in history(game) if after.turns_played == rounds * len(game.pads)
    )
    return [pad.total for pad in state.pads]


@pytest.mark.sampled
def test_a_podium_names_the_turn_that_took_the_lead_for_good(finish, read, shape):
    game = finished_game(HI_ROLLER, 3, seats=3)
    [winner] = game.winners
    player = finish(game, *FAMILY[:3], shape=shape)
    player.finish_tasks()
    number, gain = map(
        int, re.search(r"Round (\d+) decided it \w+: \+(\d+)", read(player)).groups()
    )
    before, *since = (totals_after(game, each) for each in range(number - 1, 16))
    assert before[winner] <= sorted(before)[-2]
    assert all(totals[winner] > sorted(totals)[-2] for totals in since)
    assert gain == since[0][winner] - before[winner]
    cell = list(game.pads[winner].written)[number - 1]
    dice = player.screen._outcome.deciding_turn.dice
    assert Pad(HI_ROLLER).points(cell, dice) == game.pads[winner].points_that_count(cell)
    steps = [player.target(f"rename-{seat + 1}").box for seat in range(3)]
    tallest_first = sorted(range(3), key=lambda seat: steps[seat].y)
    assert tallest_first == sorted(range(3), key=lambda seat: -game.pads[seat].total)
    player.press("race")
    assert "The race, round by round" in read(player)
    player.press("race", "pad")
    assert player.state == "Pads"


@pytest.mark.slow
@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_every_podium_fits_and_can_be_walked(finish, read, shape, seats, lang):
    game = finished_game(HI_ROLLER, seats, seats)
    player = finish(game, *FAMILY[:seats], shape=shape, lang=lang)
    player.finish_tasks()
    assert all(str(pad.total) in read(player) for pad in game.pads)
    assert set(player.routes()) == {each.id for each in player.screen.targets() if each.press}
    if shape.is_tall:
        assert all(min(each.box.w, each.box.h) >= 15 for each in player.screen.targets())
    player.press("race")
    assert language.tr("PODIUM") in read(player)


@pytest.mark.parametrize(
    ("better", "headline"), [(0, "NEW BEST!"), (1, "NO. 2 IN THE TOP TEN"), (10, "HI ROLLER")]
)
def test_only_the_first_place_is_a_new_best(finish, read, heard, better, headline):
    low = game_where(lambda total: total < 60)
    middle = game_where(lambda total: 70 < total < 90)
    player = finish(middle, earlier=[low, *[game_where(lambda total: total > 100)] * better])
    assert headline in read(player)
    assert (Effect.NEW_BEST in heard) == (better == 0)


def test_practice_is_not_recorded(finish, read):
    player = finish(finished_game(HI_ROLLER, 1), origin=Origin(ruling=Ruling.PRACTICE))
    assert "PRACTICE" in read(player)
    assert player.stage.profile.high_scores.top_ten(HI_ROLLER) == []


def test_a_rival_cannot_be_renamed(finish):
    player = finish(finished_game(HI_ROLLER, 1, seats=2), PIP, ANN)
    assert [each.id for each in player.screen.targets() if "rename" in each.id] == ["rename-2"]


def test_renaming_the_second_person_leaves_the_first_alone(finish):
    game = game_where(lambda a, b: a > b, seats=2)
    player = finish(game, ANN, BOB)
    player.press("rename-2", "rename", "key-2", "done")
    profile = player.stage.profile
    assert [entry.name for entry in profile.high_scores.top_ten(HI_ROLLER)] == ["ANN", "C"]
    assert profile.player.name == "ANN"


def test_play_again_rotates_the_seats_and_keeps_the_same_dice_rule(finish):
    *_, game = random_states(HI_ROLLER, 5, seats=2, same_dice=True)
    player = finish(game, ANN, BOB)
    player.press("again")
    assert (player.match.seats, player.game.same_dice) == ((BOB, ANN), True)


@pytest.mark.parametrize("person_wins", [False, True])
def test_the_winner_is_crowned_and_only_a_person_gets_confetti(finish, shown, person_wins):
    game = game_where(lambda a, b: a != b and (b > a) == person_wins and b < 100, seats=2)
    player = finish(game, PIP, ANN, earlier=[game_where(lambda total: total > 100)])
    player.wait(30)
    across = {sprite: x for sprite, x, _ in shown}
    assert (across[Sprite.BIG_CROWN] < 160) == person_wins
    assert (Sprite.CONFETTI in across) == person_wins


def test_a_poor_game_gets_a_kind_word_a_next_rung_and_no_minus(finish, read):
    game = game_where(lambda total: total == 80)
    player = finish(game)
    player.finish_tasks()
    text = read(player)
    assert "A BRAVE GAME" in text and "just what I'd do" in text and "−" not in text
    assert "PIP 236 RUBY 273 DUKE 295 Next goal: 100 points, 20 to go" in text
    assert [each.id for each in player.screen.targets() if each.label] == [
        "again",
        "title",
        "challenge",
        "review",
    ]


def test_a_hinted_game_has_its_five_stars_and_is_marked(start, page):
    player = start(HI_ROLLER, seed=3)
    while not player.game.is_over:
        player.follow_the_coach()
    player.wait(30)
    told = " ".join(page.lines)
    assert "5 stars of 5 for your choices. WITH HINTS" in told
    assert "Not a point given away." in told


@pytest.mark.sampled
def test_any_press_skips_the_show_and_starts_nothing(start, read, device):
    game = finished_game(HI_ROLLER, 1)
    start().stage.profile.games.save(
        SavedGame(new_id(), replay(game.start, game.moves[:-1]), (ANN,))
    )
    player = start(speed="normal", device=device)
    player.press("continue", game.moves[-1].cell.id)
    player.begin_press("score")
    while player.state != "Results":
        player.wait(1)
    player.wait(20)
    assert "TOP TEN" not in read(player)
    player.key(pyxel.KEY_RETURN)
    assert player.state == "Results" and "NO. 1 IN THE TOP TEN" in read(player)


@pytest.mark.sampled
def test_only_the_first_top_ten_score_offers_name_entry(start, shape):
    player = start(HI_ROLLER, shape=shape, tips_seen=())
    player.play_game()
    assert player.focus == "rename-1"
    player.press("again")
    player.play_game()
    assert player.focus == "again"


def test_a_player_keeps_their_side_when_the_other_starts(finish, start):
    start(seats=(ANN, BOB))
    player = finish(finished_game(HI_ROLLER, 1, 2), BOB, ANN)
    assert player.target("rename-2").box.x < player.target("rename-1").box.x
