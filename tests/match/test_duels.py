"""What a friend's code means to a profile, without a screen."""

import pytest

from game.match import duels
from game.records import edits
from game.records.origin import Kind, Origin
from game.records.players import Join
from game.records.seat import Seat
from game.rules import HI_ROLLER, notation
from game.rules.dice import ALL_DICE
from game.rules.state import Roll, Score
from game.store.codes.invitation import Invitation, SentGame
from tests.store.saving import ANN, RUBY, after, finished, start

AMY = Seat("AMY", player="0000000a")
MOVES = finished(seed=1).spelled_moves
AMYS = SentGame("AMY", MOVES, sender=AMY.id)
FAYS = SentGame("FAY", MOVES, sender="0000000f")
EVES = SentGame("EVE", MOVES, sender="0000000e")


@pytest.fixture
def profile(tmp_path):
    profile = start(tmp_path)
    profile.switch_to(AMY)
    return profile


def code(*games, row=0):
    return Invitation(HI_ROLLER, 1, row, games)


def opened(profile, *games, row=0):
    saved = duels.game_for(profile, code(*games, row=row))
    duels.recognise_friends(profile, saved)
    return profile.games.save(saved)


def other_moves():
    """A game on the same dice in which no die is ever thrown again."""
    moves = []
    for cell in HI_ROLLER.cells:
        moves += [Roll(), Roll(ALL_DICE), Roll(ALL_DICE), Score(cell)]
    return notation.spell(HI_ROLLER, moves)


def play_alone(profile):
    profile.games.save(finished(seed=1, seats=(AMY,)))


def test_a_table_code_deals_a_solo_game_even_on_dice_that_were_played(profile):
    play_alone(profile)
    saved = opened(profile)
    assert (saved.seats, saved.origin.kind, saved.has_ended) == ((AMY,), Kind.CHALLENGE, False)


@pytest.mark.parametrize("is_marked", [False, True])
def test_a_challenge_seats_the_friend_on_the_same_dice_with_their_marks(profile, is_marked):
    saved = opened(profile, FAYS._replace(hinted=is_marked, is_practice=is_marked), row=2)
    assert saved.seats == (AMY, Seat("FAY", recording=MOVES, player=FAYS.sender))
    assert [saved.game.dice_row_of(seat) for seat in (0, 1)] == [2, 2]
    assert len(saved.game.pads) == 2
    assert saved.origin.against_practice == is_marked
    assert saved.hinted == ({1} if is_marked else set())


def test_only_the_same_challenge_to_the_same_player_resumes_a_game(profile):
    first = opened(profile, FAYS)
    assert opened(profile, FAYS).id == first.id
    others = [opened(profile, EVES), opened(profile, FAYS, row=1), opened(profile)]
    profile.switch_to(Seat("BEA", player="0000000b"))
    others.append(opened(profile, FAYS))
    assert len({saved.id for saved in [first, *others]}) == 5


def test_a_challenge_on_dice_that_were_played_here_is_a_result_and_is_kept_once(profile):
    play_alone(profile)
    saved = opened(profile, FAYS)
    assert (saved.origin.kind, saved.has_ended, saved.seats[0]) == (Kind.REPLY, True, AMY)
    assert opened(profile, FAYS).id == opened(profile, FAYS, AMYS).id == saved.id
    assert opened(profile, AMYS, FAYS).id == saved.id != opened(profile, EVES).id
    assert len(profile.read_records().games()) == 3


def test_only_ones_own_finished_game_on_that_row_of_dice_answers_a_challenge(profile):
    profile.games.give_up(after(5, "given up", seed=1, seats=(AMY,)))
    profile.games.save(finished("anns", seed=1))
    assert opened(profile, FAYS).origin.kind is Kind.CHALLENGE
    play_alone(profile)
    assert opened(profile, FAYS, row=1).origin.kind is Kind.CHALLENGE


@pytest.mark.parametrize(
    "sent", [AMYS, AMYS._replace(sender=""), FAYS._replace(joins=(Join(FAYS.sender, AMY.id, 1),))]
)
@pytest.mark.parametrize("has_played_here", [False, True])
def test_ones_own_challenge_is_practice(profile, sent, has_played_here):
    if has_played_here:
        play_alone(profile)
    saved = opened(profile, sent)
    assert not saved.has_ended and profile.games.counts(saved, 0).is_practice


def test_a_reply_is_ones_own_though_its_game_is_on_another_device(profile):
    assert opened(profile, FAYS, AMYS).people == [0]
    assert opened(profile, FAYS, EVES).people == []


def test_a_reply_goes_to_the_player_to_whom_its_game_was_given(profile):
    bea = Seat("BEA", player="0000000b")
    play_alone(profile)
    [past] = profile.read_records().games()
    profile.facts.change([*edits.add_player(bea), *edits.give_game(past, 0, bea)])
    assert opened(profile, FAYS, AMYS).seats[0] == bea


def test_a_friend_with_no_name_is_called_friend(profile):
    assert opened(profile, FAYS._replace(name="PLAYER")).seats[1].name == "FRIEND"


def test_a_friend_who_was_known_by_name_takes_the_first_id_that_comes_with_it(profile):
    opened(profile, FAYS._replace(sender=""))
    opened(profile, FAYS, row=1)
    assert len(profile.players.friends()) == 1
    opened(profile, EVES._replace(name="FAY"), row=2)
    assert len(profile.players.friends()) == 2


def test_a_removed_friend_returns_with_their_next_code(profile):
    friend = opened(profile, FAYS).seats[1]
    profile.facts.change(edits.remove(friend))
    opened(profile, FAYS, row=1)
    assert [each.name for each in profile.players.friends()] == ["FAY"]


def test_a_code_joins_and_parts_a_friends_ids_but_none_of_a_player_here(profile):
    def main_ids_after(*joins):
        duels.learn_joins(profile, code(FAYS._replace(joins=joins)))
        return [profile.players.main_id(each) for each in (FAYS.sender, EVES.sender, AMY.id)]

    apart = [FAYS.sender, EVES.sender, AMY.id]
    assert main_ids_after(Join(AMY.id, FAYS.sender, 1), Join(EVES.sender, AMY.id, 1)) == apart
    assert main_ids_after(Join(EVES.sender, FAYS.sender, 2)) == [FAYS.sender, FAYS.sender, AMY.id]
    assert main_ids_after(Join(EVES.sender, "", 3)) == apart


def test_another_game_of_the_same_friend_is_another_duel(profile):
    another = FAYS._replace(moves=other_moves())
    assert opened(profile, FAYS).id != opened(profile, another).id
    assert opened(profile, FAYS, AMYS).id != opened(profile, another, AMYS).id


def test_a_reply_to_a_game_that_was_played_together_is_a_duel_of_its_own(profile):
    reply = duels.game_for(profile, code(FAYS, AMYS))
    together = reply._replace(id="g", seats=(AMY, Seat("FAY", player=FAYS.sender)), origin=Origin())
    profile.games.save(together)
    assert opened(profile, FAYS, AMYS).id == reply.id


def test_a_code_without_an_id_resumes_the_game_of_the_code_that_had_one(profile):
    assert opened(profile, FAYS).id == opened(profile, FAYS._replace(sender="")).id


def play_with_hints(profile, *players):
    """All who follow the hints make the same moves."""
    for player in players:
        profile.facts.change(edits.add_player(player))
        profile.games.save(finished(player.name.lower(), seed=1, seats=(player,)))


def test_a_challenge_without_an_id_is_ones_own_if_any_game_here_has_its_moves(profile):
    play_alone(profile)
    again = duels.game_for(profile, code(FAYS, AMYS._replace(moves=other_moves())))
    profile.games.save(again._replace(id="again", seats=(AMY, RUBY), origin=Origin()))
    assert not opened(profile, SentGame("AMELIA", MOVES)).has_ended


def test_ones_own_challenge_from_another_device_is_no_duel_with_oneself(profile):
    play_alone(profile)
    assert not opened(profile, AMYS._replace(moves=other_moves())).has_ended


def test_a_reply_is_no_attempt_at_its_dice(profile):
    opened(profile, FAYS, AMYS)
    assert opened(profile, EVES).origin.kind is Kind.CHALLENGE


def test_a_friend_who_was_known_by_name_resumes_their_game_with_an_id(profile):
    assert opened(profile, FAYS._replace(sender="")).id == opened(profile, FAYS).id


def test_a_friends_equal_moves_are_not_those_of_a_player_of_an_earlier_release(profile):
    profile.switch_to(ANN)
    play_with_hints(profile, ANN)
    assert opened(profile, FAYS).origin.kind is Kind.REPLY


def test_a_reply_on_another_row_of_dice_is_another_duel(profile):
    opened(profile, FAYS, AMYS)
    assert duels.game_for(profile, code(FAYS, AMYS, row=1)).game.first_dice_row == 1


def test_a_reply_is_not_given_to_a_player_here_who_only_had_the_same_dice(profile):
    play_alone(profile)
    assert opened(profile, FAYS, EVES).people == []


def test_of_two_players_with_equal_moves_a_reply_goes_to_the_one_that_it_names(profile):
    bea = Seat("BEA", player="0000000b")
    play_with_hints(profile, AMY, bea)
    for player in (AMY, bea):
        reply = code(FAYS, SentGame(player.name, MOVES))
        assert duels.game_for(profile, reply).seats[0] == player


def test_a_code_parts_a_friends_id_from_a_player_here_if_a_code_had_joined_them(profile):
    duels.learn_joins(profile, code(FAYS._replace(joins=(Join(EVES.sender, FAYS.sender, 1),))))
    profile.facts.change(edits.join(Seat("FAY", player=FAYS.sender), AMY))
    duels.learn_joins(profile, code(FAYS._replace(joins=(Join(EVES.sender, "", 2),))))
    assert profile.players.main_id(EVES.sender) == EVES.sender


def test_a_friend_who_has_parted_from_a_player_here_is_not_that_player(profile):
    parted = FAYS._replace(joins=(Join(AMY.id, "", 1),))
    assert opened(profile, parted).seats[1].id == FAYS.sender


def test_a_duel_that_was_played_here_is_found_from_either_side(profile):
    played = duels.game_for(profile, code(FAYS, AMYS))
    profile.games.save(played._replace(id="g", origin=Origin(Kind.CHALLENGE)))
    assert opened(profile, FAYS, AMYS).id == opened(profile, AMYS, FAYS).id == "g"


def test_a_reply_between_two_others_brings_no_removed_friend_back(profile):
    profile.facts.change(edits.remove(opened(profile, FAYS).seats[1]))
    opened(profile, FAYS, EVES, row=1)
    assert profile.players.is_removed(FAYS.sender)


def test_two_friends_with_no_name_are_not_taken_for_one(profile):
    opened(profile, SentGame("", MOVES))
    opened(profile, FAYS._replace(name=""), row=1)
    assert len(profile.players.friends()) == 2


def test_a_code_with_no_name_and_no_id_is_not_from_a_friend_who_has_an_id(profile):
    opened(profile, FAYS._replace(name=""))
    assert opened(profile, SentGame("", MOVES), row=1).seats[1].id != FAYS.sender


def test_a_known_friend_who_takes_anothers_name_stays_apart_from_them(profile):
    opened(profile, FAYS._replace(sender=""))
    opened(profile, EVES, row=1)
    opened(profile, EVES._replace(name="FAY"), row=2)
    assert len(profile.players.friends()) == 2
