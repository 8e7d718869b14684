import pytest
import pyxel

from game.records.seat import Seat
from game.rules import YAMS
from game.rules.level import Level
from game.rules.offered import key_of
from game.rules.ruleset import Column
from game.text import language
from game.text.terms import COLUMN_RULES
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.input import Device


def names(player):
    return [seat.name for seat in player.match.seats]


@pytest.mark.sampled
def test_a_familys_usual_game_is_two_presses(start, device, shape):
    player = start(device=device, shape=shape, name="ANN")
    player.press(
        "more-games", "yams", "up", "call", "next-3", "next-6", "next-6", "same-dice", "play"
    )
    player.press("quit", "title", "hi-roller")
    player = start(device=device, shape=shape)
    player.press("more-games", "play")
    assert key_of(player.game.rules) == "yams:down,free,call" and player.game.same_dice
    assert names(player) == ["ANN", "P3", "RUBY", "PIP"]


def test_the_title_still_starts_the_original_three_columns(start):
    player = start()
    player.press("more-games", "yams", "sec", "play", "quit", "title", "yams")
    assert player.game.rules is YAMS and player.match.is_solo


def test_a_game_has_one_to_four_columns(start, read):
    player = start()
    player.press("more-games", "yams", "sec", "call")
    assert "A table has 1 to 4 columns." in read(player) and not player.target("call").is_on
    player.press("down", "free", "up", "sec", "play")
    assert key_of(player.game.rules) == "yams:sec"


def test_the_title_describes_the_focused_button(start, read, shape):
    player = start(shape=shape)
    player.move(player.target("more-games").box.centre)
    assert "Rivals, friends, Yatzy and real dice." in read(player)


def test_rivals_sit_out_with_real_dice_and_keep_their_chairs(start):
    player = start(name="ANN")
    player.press("more-games", "real-dice", "play")
    assert names(player) == ["ANN"]
    player.press("quit", "title", "more-games", "own-dice", "play")
    assert names(player) == ["ANN", "RUBY"]


@pytest.mark.slow
def test_the_first_player_rotates_and_the_evenings_wins_are_tallied(start, read, page):
    seats = Seat("ANN"), Seat("PIP", Level.EASY), Seat("DUKE", Level.HARD)
    player, winners = start(seats=seats, name="ANN"), []
    player.press("more-games", "yatzy", "play", "restart", "restart")
    for order in (["ANN", "PIP", "DUKE"], ["PIP", "DUKE", "ANN"]):
        if winners:
            player.press("again")
        assert names(player) == order
        player.play_game()
        winners += [order[seat] for seat in player.game.winners]
    player.wait(30)
    assert "Game 2 of the evening" in read(player)
    for name in set(winners):
        [line] = (each for each in page.lines if each.startswith(f"{name}, "))
        assert f"{winners.count(name)} win" in line


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_any_of_four_gamepads_works(start, number):
    player = start()
    stick = getattr(pyxel, f"GAMEPAD{number}_AXIS_LEFTY")
    for value in (30_000, 0):
        pyxel.set_btnv(stick, value)
        player.wait(1)
    player.key(getattr(pyxel, f"GAMEPAD{number}_BUTTON_A"))
    assert player.state == "Yams"


@pytest.mark.slow
def test_six_people_have_six_chips_and_keep_them_when_the_order_changes(start, read, monkeypatch):
    player = start(seats=tuple(map(Seat, "FBEADC")), name="F")
    player.press("more-games", "hi-roller", "play")
    drawn, draw = [], Canvas.sprite

    def watch(canvas, sprite, x, y, frame=0):
        if sprite in (Sprite.PERSON, Sprite.LAST_PERSONS, Sprite.SEATED_PERSON):
            drawn.append(sprite.cut(bytes(canvas.banks[sprite.bank].data_ptr()), frame))
        draw(canvas, sprite, x, y, frame)

    def chips():
        drawn.clear()
        read(player)
        return dict(zip(names(player), drawn, strict=True))

    monkeypatch.setattr(Canvas, "sprite", watch)
    first = chips()
    player.play_game()
    player.press("again")
    assert len(set(first.values())) == 6 and names(player)[0] == "B" and chips() == first


@pytest.mark.sampled
def test_the_setup_is_as_it_was_left_without_playing(start, device):
    player = start(device=device, name="ANN")
    player.press("more-games", "yams", "up", "call", "next-3", "same-dice", "back")
    player = start(device=device)
    player.press("more-games", "play")
    assert key_of(player.game.rules) == "yams:down,free,call" and player.game.same_dice
    assert names(player) == ["ANN", "P3", "RUBY"]


def test_empty_chairs_say_why_nobody_can_play_and_are_not_kept(start, read):
    player = start(seats=(Seat("DUKE", Level.HARD),))
    player.press("more-games", "real-dice", "play")
    assert "Real dice need a person" in read(player)
    player.press("own-dice", "next-1", "play")
    assert "Nobody sits at the table." in read(player)
    player = start()
    player.press("more-games")
    assert "DUKE" in read(player) and "settings.json" not in read(player)


@pytest.mark.sampled
@pytest.mark.parametrize("lang", ["de", "fr", "es", "en"])
def test_every_columns_rule_fits_its_line(start, read, lang, shape):
    player = start(lang=lang, shape=shape)
    player.press("more-games", "yams")
    for column in Column:
        player.move(player.target(column.value).box.centre)
        assert " ".join(language.tr(COLUMN_RULES[column]).split()) in read(player)


def test_the_line_says_what_a_press_on_a_chair_does(start, read):
    player = start(name="ANN", seats=(Seat("ANN"),), device=Device.KEYBOARD)
    player.press("more-games")
    assert "Press + to add a player" in read(player)
    player.press("next-2")
    assert "its chair for a rival" in read(player)
    player.press("real-dice", "next-3")
    assert "its chair to empty it" in read(player)


def test_long_names_stand_whole_on_their_chairs_and_are_counted_on_the_title(start, read):
    player = start(name="Anna", seats=(Seat("Anna"), Seat("Grandma Jo"), Seat("WWWWWMMMMM")))
    player.press("more-games")
    assert "Grandma Jo WWWWW- MMMMM" in read(player)
    player.press("classic", "real-dice", "play", "free:one", "points-3", "quit", "title")
    assert "3 players · Round 1" in read(player)
