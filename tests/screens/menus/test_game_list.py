from game.records.seat import Seat

NAMES = "ANN", "BARTHOLOME", "CY", "DEE", "ED", "FAY"


def list_a_game(start, shape, seats):
    """Returns the player on the list, and each name's total after a round of Classic."""
    player = start(shape=shape, seats=tuple(map(Seat, NAMES[:seats])))
    player.press("more-games", "classic", "play")
    for _ in range(seats):
        player.play_turn()
    totals = {name: pad.total for name, pad in zip(NAMES, player.game.pads, strict=False)}
    row = f"game-{player.match.saved.id}"
    player = start(shape=shape)
    player.press("records", "games")
    assert player.target(row).spoken.endswith(", ".join(f"{n} {t}" for n, t in totals.items()))
    return player, totals


def test_a_game_under_way_shows_its_totals(start, read, shape):
    player, totals = list_a_game(start, shape, 2)
    assert "{ANN} {BARTHOLOME} ▶".format(**totals) in read(player)


def test_a_large_table_shows_its_leader(start, read, shape):
    player, totals = list_a_game(start, shape, 6)
    leader = max(totals, key=totals.get)
    assert f"{totals[leader]} ▶" in read(player) and f"{leader} +5" in read(player)
