"""Friends agree on who is who, and so on the record between them."""

import itertools

import pytest

from game.records import edits
from game.records.rivalry import Rivalry, rivalry
from game.records.seat import Seat
from game.rules import HI_ROLLER, YAMS
from game.store import import_export
from game.store.codes import codes
from game.store.files.disk import Disk
from game.store.profile import Profile, new_player
from game.task import finish
from tests.screens.test_friends import at_home, reviewed, send

__all__ = ["at_home"]


@pytest.fixture
def challenge(at_home):
    """Plays a game on new dice, and returns its code."""
    seeds = itertools.count(5)

    def challenge(device):
        player = at_home(device, mode=HI_ROLLER, seed=next(seeds))
        player.play_game()
        return send(player)

    return challenge


@pytest.fixture
def answer(at_home):
    """Plays a challenge, and returns the reply."""

    def answer(device, code):
        player = at_home(device, code)
        player.press("play")
        player.play_game()
        return send(player)

    return answer


@pytest.fixture
def duel(at_home, challenge, answer):
    """A challenge and its reply. Both play alike, so it is a tie. Returns the challenge."""

    def duel(challenger, friend):
        code = challenge(challenger)
        at_home(challenger, answer(friend, code))
        return code

    return duel


@pytest.fixture
def records(at_home):
    """Returns, for each player of a device, the games against each friend: the fewest first."""

    def records(device):
        kept = at_home(device).stage.profile.read_records()
        pairs = itertools.product(kept.players.here(), kept.players.friends())
        return sorted(rivalry(kept, own.id, friend.id).games for own, friend in pairs)

    return records


def imported(at_home, source, device):
    """The player, who is being asked who the imported games belong to."""
    data = finish(import_export.export(at_home(source).stage.profile))
    player = at_home(device)
    finish(import_export.import_profile(player.stage.profile, data))
    player.settle()
    return player


def undo_the_join(at_home, device):
    at_home(device).press("options", "data", "players:choose", "undo")


@pytest.mark.slow
def test_a_new_phone_keeps_the_record(at_home, challenge, records, read):
    def beat(loser, winner):
        """Returns both results."""
        player = at_home(winner, challenge(loser))
        player.press("play")
        while not player.game.is_over:
            player.follow_the_coach()
        reviewed(player)
        result = read(player)
        other = at_home(loser, send(player))
        reviewed(other)
        return result, read(other)

    beat("BOB", "ANN")
    assert all("Level at 1-1" in result for result in beat("ANN", "BOB"))
    imported(at_home, "ANN", "ANN phone").press("join")
    assert all("ANN leads 2-1" in result for result in beat("BOB", "ANN phone"))
    assert records("ANN phone") == records("BOB") == [3]


@pytest.mark.sampled
@pytest.mark.parametrize(("source", "device"), [("ANN", "ANN phone"), ("ANN phone", "ANN")])
@pytest.mark.slow
def test_two_ids_that_a_friend_knows_become_one_and_part_again(
    at_home, duel, challenge, records, read, source, device
):
    duel(source, "BOB")
    duel(device, "BOB")
    assert records("BOB") == [1, 1]
    imported(at_home, source, device).press("join")
    assert "2 ties" in read(at_home("BOB", challenge(device)))
    while_joined = duel(device, "BOB")
    assert records(device) == records("BOB") == [3]

    undo_the_join(at_home, device)
    duel(device, "BOB")
    at_home("BOB", while_joined)
    ann, bob = (at_home(each).stage.profile for each in (device, "BOB"))
    assert records(device) == records("BOB") == [1, 3]
    for each in ann.players.here():
        own = rivalry(ann.read_records(), each.id, bob.player.id)
        assert own == rivalry(bob.read_records(), bob.player.id, each.id)


@pytest.mark.slow
def test_a_reply_that_comes_during_a_join_stays_with_its_game(
    at_home, challenge, answer, duel, records
):
    reply = answer("BOB", challenge("ANN"))
    imported(at_home, "ANN", "ANN phone").press("join")
    at_home("ANN phone", reply)
    undo_the_join(at_home, "ANN phone")
    duel("ANN phone", "BOB")
    assert records("ANN phone") == records("BOB") == [1, 1]


@pytest.mark.slow
def test_two_devices_that_joined_in_opposite_ways_are_one_friend(at_home, duel, records):
    duel("ANN", "BOB")
    duel("ANN phone", "BOB")
    for source, device in ("ANN", "ANN phone"), ("ANN phone", "ANN"):
        profile = imported(at_home, source, device).stage.profile
        other = at_home(source).stage.profile.settings.player
        profile.facts.change(edits.join(Seat("ANN", player=other), profile.player))
        duel(device, "BOB")
    assert records("ANN") == records("BOB") == [4]


@pytest.mark.slow
def test_a_player_of_an_early_release_keeps_the_record_on_a_new_phone(
    at_home, duel, records, tmp_path
):
    Profile(Disk(tmp_path / "ANN")).switch_to(Seat("ANN"))
    duel("ANN", "BOB")
    imported(at_home, "ANN", "ANN phone").press("join")
    duel("ANN phone", "BOB")
    assert records("ANN phone") == records("BOB") == [2]


@pytest.mark.slow
def test_the_new_phones_challenge_is_ones_own_on_the_old_device(at_home, challenge, read):
    challenge("ANN")
    imported(at_home, "ANN", "ANN phone").press("join")
    assert "practice only" in read(at_home("ANN", challenge("ANN phone")))


@pytest.mark.sampled
@pytest.mark.parametrize("opened_on", [["ANN"], ["ANN", "ANN phone"]])
@pytest.mark.slow
def test_a_reply_to_the_new_phone_counts_on_the_old_device_and_only_once(
    at_home, duel, challenge, answer, records, read, opened_on
):
    duel("ANN", "BOB")
    imported(at_home, "ANN", "ANN phone").press("join")
    reply = answer("BOB", challenge("ANN phone"))
    for device in opened_on * 2:
        player = at_home(device, reply)
        reviewed(player)
        assert "2 ties" in read(player)
    imported(at_home, "ANN phone", "ANN")
    imported(at_home, "ANN", "ANN phone")
    at_home("ANN phone", reply)
    assert records("ANN") == records("ANN phone") == records("BOB") == [2]


@pytest.mark.slow
def test_a_code_joins_no_players_of_this_device(at_home, challenge):
    challenge("ANN")
    challenge("BOB")
    imported(at_home, "ANN", "BOB")
    profile = imported(at_home, "BOB", "CAT").stage.profile
    for each in profile.players.here():
        if each != profile.player:
            profile.facts.change(edits.join(each, profile.player))
    bob = at_home("BOB", challenge("CAT"))
    assert [each.name for each in bob.stage.profile.players.here()] == ["ANN", "BOB"]


@pytest.mark.slow
def test_a_long_reply_with_many_joins_fits_its_ticket_and_opens(at_home, read):
    ann = at_home("ANN", mode=YAMS, seed=5)
    ann.play_game()
    bob = at_home("BOB", send(ann))
    for _ in range(9):
        bob.stage.profile.facts.change(edits.join(new_player("BOB"), bob.stage.profile.player))
    bob.press("play")
    bob.play_game()
    reply = send(bob)
    assert "…" in read(bob)
    assert len(codes.read(reply).games[0].joins) == 7


def play_alone(at_home, device):
    player = at_home(device, mode=HI_ROLLER, seed=5)
    player.play_game()
    return send(player)


@pytest.mark.slow
def test_a_friend_with_the_same_moves_is_a_friend(at_home, read, records):
    anns, bobs = play_alone(at_home, "ANN"), play_alone(at_home, "BOB")
    assert codes.read(anns).games[0].moves == codes.read(bobs).games[0].moves
    for device, code in [("ANN", bobs), ("BOB", anns)] * 2:
        player = at_home(device, code)
        assert player.state == "Results"
        reviewed(player)
        assert "1 tie" in read(player)
        assert len(player.stage.profile.read_records().games()) == 2


@pytest.mark.slow
def test_two_friends_with_the_same_moves_each_count(at_home, challenge, answer, records):
    code = challenge("ANN")
    bobs, cats = answer("BOB", code), answer("CAT", code)
    for reply in (bobs, cats, bobs):
        at_home("ANN", reply)
    assert records("ANN") == [1, 1]
    at_home("CAT", bobs)
    assert records("CAT") == [1]


@pytest.mark.slow
def test_a_duel_under_way_is_not_anothers_with_the_same_moves(at_home, read):
    anns, cats = play_alone(at_home, "ANN"), play_alone(at_home, "CAT")
    bob = at_home("BOB", anns)
    bob.press("play")
    bob.play_turn()
    assert "against CAT" in read(at_home("BOB", cats))


@pytest.mark.slow
def test_a_reply_kept_under_an_earlier_id_is_not_kept_twice(
    at_home, challenge, answer, monkeypatch
):
    reply = answer("BOB", challenge("ANN"))
    with monkeypatch.context() as patch:
        patch.setattr("game.match.duels.zlib", type("Zlib", (), {"crc32": lambda data: 7}))
        at_home("ANN", reply)
    games = at_home("ANN", reply).stage.profile.read_records().games()
    assert [game.id for game in games[1:]] == ["reply00000007"]


@pytest.mark.parametrize(("has_played", "focus"), [(False, "join"), (True, "back")])
@pytest.mark.parametrize("device", ["PLAYER", "ANN phone"])
@pytest.mark.sampled
def test_after_an_import_the_focus_is_on_yes_unless_games_would_mix(
    at_home, challenge, device, has_played, focus
):
    challenge("ANN")
    if has_played:
        at_home(device, mode=HI_ROLLER, seed=99).play_game()
    player = imported(at_home, "ANN", device)
    assert (player.state, player.focus) == ("Alert", focus)


@pytest.mark.sampled
@pytest.mark.parametrize(("own_name_for_her", "shown"), [(None, "Annie"), ("Sis", "Sis")])
@pytest.mark.slow
def test_an_invitation_has_the_name_that_the_table_will_have(
    at_home, duel, challenge, read, own_name_for_her, shown
):
    duel("ANN", "BOB")
    ann = at_home("ANN").stage.profile
    ann.facts.change(edits.rename(ann.player, "Annie"))
    if own_name_for_her:
        at_home("BOB").stage.profile.facts.change(edits.rename(ann.player, own_name_for_her))
    bob = at_home("BOB", challenge("ANN"))
    assert f"against {shown}." in read(bob) and "1 tie" in read(bob)
    bob.press("play")
    assert bob.match.seats[1].name == shown


@pytest.mark.slow
def test_an_email_gives_its_newest_code(at_home, challenge, answer):
    first = challenge("ANN")
    reply, rematch = answer("BOB", first), challenge("ANN")
    for quoting in (f"{reply}\n\nAnn wrote:\n> {first}", f"{reply}\n\nFrom: Ann\n{first}"):
        assert codes.read(quoting) == codes.read(reply)
    thread = f"Again! {rematch}\n\nBob wrote:\n> {reply}\n>\n> > {first}"
    assert codes.read(thread) == codes.read(rematch)
    ann = at_home("ANN", quoting).stage.profile
    assert rivalry(ann.read_records(), ann.player.id, ann.players.friends()[0].id) == Rivalry(
        ties=1
    )
