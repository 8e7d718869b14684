from random import Random

import pytest

from game.records.friends_run import FriendsRun
from game.records.players import Join
from game.records.saved_run import Ending, Setup
from game.records.seat import Seat
from game.rules.dice import MAX_SEED
from game.rules.offered import TOUR_CHOICES
from game.rules.tour_results import Result
from game.store.codes import challenge_code, codes, run_code, table_code
from game.store.codes.invitation import CodeError, CodeFault, SentRun

SETUP = Setup(2**40 - 1, stake=5, cup="duke")
WIN = FriendsRun(
    sender=Seat("Ann", player="0a1b2c3d"),
    ending=Ending.WON,
    is_practice=False,
    results=tuple(Result(leg, leg == 3, 250 * 2**leg, 200 * 2**leg, leg % 3) for leg in range(8)),
    charms=("peas", "ladder", "crown", "bell", "mirror"),
    dice=("fire", "plain", "wild", "plain", "ghost"),
    pad=(("six", 4), ("five", 1), ("one_pair", 2), ("quad", 12), ("quad", 1), ("roller", 1)),
)
LOSS = WIN._replace(
    sender=Seat("Zoë", player="4e5f6a7b"),
    ending=Ending.LOST,
    results=(Result(0, False, 0, 200, 0), Result(0, True, 199, 300, 0)),
)
CHALLENGE = run_code.write(SETUP, [SentRun(WIN)])
REPLY = run_code.write(SETUP, [SentRun(LOSS), SentRun(WIN)])


def fault(text):
    with pytest.raises(CodeError) as raised:
        codes.read(text)
    return raised.value.fault


@pytest.mark.parametrize("around", ["{}", "Score 104\n✅⭐\nhttps://example.org/#{} !", "({})."])
def test_a_code_is_found_in_a_message(around):
    found = codes.read(around.format(CHALLENGE))
    assert (found.tour, found.runs) == (SETUP, (SentRun(WIN),))
    assert len(CHALLENGE) <= 110


def test_a_reply_stands_for_its_challenge_and_for_the_short_code():
    found = codes.read(f"{REPLY} {CHALLENGE} {table_code.write_tour(SETUP)}")
    assert found.runs == (SentRun(LOSS), SentRun(WIN))
    assert fault(f"{CHALLENGE} {run_code.write(SETUP, [SentRun(LOSS)])}") is CodeFault.SEVERAL


def test_a_cut_code_is_called_cut():
    assert {fault(REPLY[:length]) for length in range(1, len(REPLY))} == {CodeFault.CUT}
    assert fault(f"Hi Roller · The Tour\nScore 104\n{CHALLENGE[:-1]}") is CodeFault.CUT


def test_the_longest_reply_is_still_found():
    lost = Result(0, True, 999_998, 999_999, 0)
    results = lost, *(Result(leg, True, 999_999_999, 999_999, 5) for leg in range(8))
    run = WIN._replace(sender=Seat("𝄞" * 10, player="ffffffff"), results=results)
    sent = SentRun(run, (Join("ffffffff", "fffffffe", 2**43 - 1),) * 7)
    code = run_code.write(SETUP._replace(seed=MAX_SEED), [sent, sent])
    assert codes.read(code).runs == (sent, sent)


@pytest.mark.parametrize(
    "run", [WIN._replace(ending=Ending.LOST), LOSS._replace(ending=Ending.WON)]
)
def test_an_ending_must_follow_from_the_results(run):
    assert fault(run_code.write(SETUP, [SentRun(run)])) is CodeFault.ILLEGAL


def test_an_unknown_cup_is_newer(monkeypatch):
    with monkeypatch.context() as newer_release:
        cups = *TOUR_CHOICES[2].cups, "mug"
        newer_release.setitem(TOUR_CHOICES, 2, TOUR_CHOICES[2]._replace(cups=cups))
        code = run_code.write(SETUP._replace(cup="mug"), [SentRun(WIN)])
    assert fault(code) is CodeFault.NEWER


def test_any_damage_that_passes_the_checksum_is_read_or_refused():
    random, refused = Random(1), 0
    for _ in range(300):
        body = list(REPLY[4:-5])
        body[random.randrange(len(body))] = random.choice(challenge_code.ALPHABET)
        try:
            assert codes.read(challenge_code.sealed("".join(body), challenge_code.OF_A_RUN)).runs
        except CodeError:
            refused += 1
    assert 0 < refused < 300
