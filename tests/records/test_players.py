import pytest

from game.records import edits
from game.records.names import is_stock
from game.records.origin import Kind, Origin
from game.records.players import Join
from game.records.seat import Seat, chips_of
from tests.records.making import FAY, change, past, records_of
from tests.store.saving import ANN, BOB, RUBY

AMY = Seat("AMY", player="0000000a")
BEA = Seat("BEA", player="0000000b")
CY = Seat("CY", player="0000000c")


def with_players(*players):
    records = records_of()
    for player in players:
        change(records, edits.add_player(player))
    return records


def test_only_the_games_own_names_are_stock():
    names = "PLAYER", "FRIEND", "P2", "P", "P22", "ANN"
    assert [name for name in names if is_stock(name)] == ["PLAYER", "FRIEND", "P2"]


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [("AMY", "BEA", "BEA"), ("AMY", "P2", "AMY"), ("P2", "BEA", "BEA"), ("P2", "P3", "P3")],
)
def test_joined_players_take_the_seconds_name_unless_only_the_first_chose_one(first, second, name):
    one, other = AMY._replace(name=first), BEA._replace(name=second)
    records = with_players(other, one)
    change(records, edits.join(one, other))
    assert records.players.here() == [one if name == first else other]


def test_undo_takes_back_the_latest_join_or_removal_but_no_senders_id():
    records = with_players(AMY, BEA, CY)
    change(records, edits.join(AMY, BEA))
    change(records, edits.remove(CY))
    change(records, edits.add_sender_id(BEA, "00000005"))
    assert records.players.here() == [BEA]
    for left in [BEA, CY], [AMY, BEA, CY]:
        change(records, edits.undo(edits.last_undoable(records)))
        assert records.players.here() == left


def test_of_two_opposite_joins_the_earlier_stands():
    records = with_players(AMY, BEA)
    change(records, edits.join(BEA, AMY))
    change(records, edits.join(AMY, BEA))
    assert records.players.ids(BEA.id) == [AMY.id, BEA.id]


def test_a_friend_has_their_latest_real_name_until_they_are_renamed_here():
    records = records_of()
    for clock, (sent, shown) in enumerate(
        [("FRIEND", "FRIEND"), ("FAY", "FAY"), ("EVE", "EVE"), ("FRIEND", "EVE")]
    ):
        friend = FAY._replace(name=sent)
        assert records.players.seat_from_code(friend).name == shown
        records.add(past(clock, {ANN: 1, friend: 2, RUBY: 3}))
        assert [each.name for each in records.players.friends()] == [shown]
    change(records, edits.rename(FAY, "Sis"))
    records.add(past(99, {ANN: 1, FAY: 2}))
    assert records.players.seat(FAY).name == records.players.seat_from_code(FAY).name == "Sis"
    assert records.players.here() == [ANN]


def test_a_code_renames_no_player_here():
    records = records_of(past(1, {AMY: 1}))
    assert records.players.seat_from_code(Seat("EVE", recording="0", player=AMY.id)).name == "AMY"


def test_a_reply_between_strangers_makes_no_friend():
    assert records_of(past(1, {FAY: 1}, origin=Origin(Kind.REPLY))).players.friends() == []


def test_an_id_from_a_name_is_never_sent():
    records = with_players(ANN, AMY)
    players = records.players
    assert (players.sender_id(ANN.id), players.sender_id(AMY.id)) == (None, AMY.id)
    change(records, edits.join(AMY, ANN))
    assert (players.sender_id(ANN.id), players.joins_to_send(ANN.id)) == (AMY.id, ())
    change(records, edits.add_sender_id(ANN, "00000005"))
    assert (players.sender_id(ANN.id), players.sender_id(AMY.id)) == ("00000005", AMY.id)


def test_a_friend_follows_a_join_and_its_undoing():
    records = with_players(AMY, BEA, CY)
    change(records, edits.join(AMY, BEA))
    [joined] = records.players.joins_to_send(BEA.id)
    assert joined == Join(AMY.id, BEA.id, 4) and records.players.joins_to_send(CY.id) == ()
    assert records.players.joins_received(BEA.id) == ()
    friends = records_of(joined.as_note())
    assert friends.players.main_id(AMY.id) == BEA.id
    assert friends.players.joins_received(BEA.id) == (joined,)
    assert friends.players.joins_received(CY.id) == friends.players.joins_to_send(CY.id) == ()

    change(records, edits.undo(edits.last_undoable(records)))
    [undone] = records.players.joins_to_send(BEA.id)
    friends.add(undone.as_note())
    friends.add(joined.as_note())
    assert friends.players.main_id(AMY.id) == AMY.id
    assert friends.players.joins_received(AMY.id) == friends.players.joins_to_send(CY.id) == ()


def test_people_keep_their_chips_when_the_order_changes():
    assert chips_of([BOB, RUBY, ANN], chairs=[RUBY, ANN, BOB]) == [1, 2, 0]
