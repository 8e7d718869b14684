import re

import pytest

from game.records.seat import Seat
from game.ui.geometry import LANDSCAPE

NAMES = "ANN", "BARTHOLOME", "CY", "DEE", "ED", "FAY"


def list_a_game(start, shape, names, turns):
    """The player on the list, and each name's total after some turns of Classic."""
    player = start(shape=shape, seats=tuple(map(Seat, names)))
    player.press("more-games", "classic", "play")
    for _ in range(turns):
        player.play_turn()
    totals = {name: pad.total for name, pad in zip(names, player.game.pads, strict=True)}
    row = f"game-{player.match.saved.id}"
    player = start(shape=shape)
    player.press("records", "games")
    assert player.target(row).spoken.endswith(", ".join(f"{n} {t}" for n, t in totals.items()))
    return player, totals


def test_a_game_under_way_shows_its_totals(start, read, shape):
    player, totals = list_a_game(start, shape, NAMES[:2], 2)
    assert "{ANN} · {BARTHOLOME} ▶".format(**totals) in read(player)


def test_two_long_names_are_each_cut_short(start, read):
    player, _ = list_a_game(start, LANDSCAPE, ("MAXWMWMWAN", "WILMWMWMNA"), 2)
    assert re.search(r"MAX\w*…AN, WIL\w*…NA", read(player))


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.sampled
def test_a_large_company_shows_its_leader(start, read, shape, seats):
    player, totals = list_a_game(start, shape, NAMES[:seats], seats)
    leader = max(totals, key=totals.get)
    assert f"{totals[leader]} ▶" in read(player) and f"{seats} players: {leader}" in read(player)


def test_a_large_company_that_is_tied_has_no_leader(start, read, shape):
    player = start(shape=shape, seats=tuple(map(Seat, NAMES[:4])))
    player.press("more-games", "classic", "play", "roll")
    player = start(shape=shape)
    player.press("records", "games")
    assert "4 players: a tie" in read(player)


@pytest.mark.sampled
@pytest.mark.parametrize("seats", [2, 3])
def test_a_finished_game_says_who_won_and_that_it_was_today(start, read, seats):
    player = start(seats=tuple(map(Seat, ("ANN", "CY", "ED")[:seats])))
    player.press("more-games", "classic", "play")
    player.play_game()
    totals = sorted(zip((pad.total for pad in player.game.pads), ("ANN", "CY", "ED"), strict=False))
    winner, second = totals[-1][1], totals[-2][1]
    player = start()
    player.press("records", "games")
    sentence = f"{winner} beat {second}" if seats == 2 else f"3 players: {winner} won"
    assert sentence in read(player) and "Today" in read(player)
