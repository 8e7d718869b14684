import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.records import past_game
from game.records.dated import DatedGame
from game.records.records import Records
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC
from game.rules.dice import MAX_SEED
from game.store.codes import challenge_code, codes, invitation, table_code
from game.store.codes.digits import in_symbols
from game.store.codes.invitation import CodeError, CodeFault, Invitation
from tests.conftest import TODAY
from tests.marks import every_game
from tests.playing import finished_game

RELEASED = json.loads((Path(__file__).parents[2] / "data" / "codes.json").read_bytes())
CODE, TABLE_CODE = RELEASED[0]["code"], RELEASED[-1]["code"]
NEW_TABLE_CODE = table_code.write(Invitation(CLASSIC, 987654321012, 0))


def past(rules, seed, *names):
    """Records that hold one game, and that game."""
    seats = tuple(Seat(name, player=f"ffffff{number:02}") for number, name in enumerate(names))
    saved = SavedGame("", finished_game(rules, seed, len(names)), seats, hinted={0})
    game = past_game.ended(DatedGame(saved, TODAY, 0))
    records = Records()
    records.add(game)
    return records, game


def fault(text):
    with pytest.raises(CodeError) as caught:
        codes.read(text)
    return caught.value.fault


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["code"][:12])
def test_a_released_code_keeps_its_meaning(sample):
    read = codes.read(sample["code"])
    assert [read.rules.id, read.seed, read.first_dice_row] == sample["dice"]
    games = [[game.name, game.hinted, read.played([game]).pad.total] for game in read.games]
    assert games == sample["games"]
    if games:
        written_today = challenge_code.write(read)
        assert written_today.startswith("H2") and codes.read(written_today) == read


def test_a_challenge_with_joins_keeps_its_meaning():
    code = (
        "H31uLoxGLAFfXHj2A166GjKID201Vuq2Knz3stKt7tOF6P"
        "rTqxklySlrLr5XodWAA0jMEuJ1yadKfAeH1sJIbpmepDhc"
    )
    sent = codes.read(code)
    [game] = sent.games
    assert (game.name, game.sender, sent.played([game]).pad.total) == ("Søren", "f6d0db5a", 215)
    assert game.joins == (("0a1b2c3d", "f6d0db5a", 1798622553457), ("00c0ffee", "", 1798622550000))
    assert challenge_code.write(sent) == code


@every_game
@pytest.mark.parametrize("seed", [0, 2**40 - 1, MAX_SEED])
@pytest.mark.parametrize("name", ["Zoë", "", "{x} <b>%s", "𝔸" * 10])
@pytest.mark.sampled
def test_any_seat_of_any_game_travels_within_the_limit(rules, seed, name):
    records, game = past(rules, seed, "ANN", "BOB", name)
    for seat, part in enumerate(game.results):
        code = codes.challenge_from(records, game, seat)
        assert code.isalnum() and len(code) <= (200 if rules.id == "yams" else 110)
        read = codes.read(code)
        [sent] = read.games
        assert (sent.name, sent.sender, sent.hinted) == (part.seat.name, part.seat.id, seat == 0)
        assert read.played([sent]).pad.total == part.score


@every_game
def test_a_table_code_has_fourteen_symbols_and_forgives_their_spelling(rules):
    sent = Invitation(rules, table_code.SHORT_SEEDS - 1001, 2)
    code = table_code.write(sent)
    assert len(code.replace("-", "")) == 14
    assert codes.read(code.lower().replace("-", " ").replace("0", "o").replace("1", "l")) == sent
    large = sent._replace(seed=MAX_SEED)
    assert codes.read(table_code.write(large)) == large


MESSAGES = [
    "{}",
    "Try this: {} !",
    "{}thanks",
    "これ{}です",
    "{}—go",
    "The code is {} see you at 8",
    "Essaie ça, très drôle : {} 😀",
    "https://example.org/dice/?lang=fr#{}",
    "https://example.org/dice/#{} can you beat 250?",
    "https://example.org/dice/#{}?utm_source=x",
    "https://example.org/dice/?utm_source=x#{}&fbclid=IwAR0Tq",
    "https://l.example.org/?u=https%3A%2F%2Fexample.org%2F%2523{}&h=AT0",
    "[29/12/2026, 18:04:11] Tom H1ggins: {}",
    "Tom — Today at 18:04\n{}\n#dice #1",
    "[beat this](https://example.org/#{0}) or [{0}](https://example.org/#{0})",
    "**{0}** `{0}` _{0}_",
    '<a href="https://example.org/#{}">TQMX</a>',
    "2026-03-14\thi-roller\tANN\t250\t{}\n",
    "\ufeff«\u00a0{}\u00a0»",
    "> On Monday, Ann wrote:\r\n> {}\r\n-- \r\nSent from my telephone",
]


@pytest.mark.parametrize(
    "code",
    [
        CODE,
        TABLE_CODE,
        TABLE_CODE.lower().replace("-", " "),
        NEW_TABLE_CODE,
        NEW_TABLE_CODE.lower().replace("-", " "),
    ],
)
def test_a_code_is_found_wherever_a_friend_put_it(code):
    for message in MESSAGES:
        if code is CODE or message != "{}thanks":
            assert codes.read(message.format(code)) == codes.read(code), message


@pytest.mark.parametrize(
    ("code", "text"),
    [
        (CODE, f"Beat this! <https://example.org/#{CODE[:9]}%20{CODE[9:]}>."),
        (CODE, f'> "{CODE[:20]}\r\n>  {CODE[20:30]}\u00ad\u200b{CODE[30:]}"\n'),
        (CODE, f"{CODE}, or just the dice: {TABLE_CODE}"),
        (TABLE_CODE, f"Dice: {TABLE_CODE[:10]}\n> {TABLE_CODE[10:]}."),
        (TABLE_CODE, f"Dice: {TABLE_CODE.replace('-', '–')}."),
        (TABLE_CODE, " ".join(TABLE_CODE)),
    ],
)
def test_what_a_chat_app_does_to_a_code_is_undone(code, text):
    assert codes.read(text) == codes.read(code)


def test_ordinary_words_are_no_code():
    words = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8").split()
    for at in range(0, len(words) - 30, 7):
        assert fault(" ".join(words[at : at + 30])) is CodeFault.NOT_A_CODE


def test_a_bad_code_is_named_for_its_cause():
    assert {fault(CODE[:length]) for length in range(1, len(CODE))} == {CodeFault.CUT}
    assert fault(TABLE_CODE[:-1]) is fault("https://example.org/dice/") is CodeFault.CUT
    assert fault("H1" * 99_999) is CodeFault.TOO_LONG
    assert fault(f"{CODE} {RELEASED[1]['code']}") is CodeFault.SEVERAL
    assert fault(f"Try {CODE[:-9]} now") is fault(f"Try {TABLE_CODE[:-1]} now") is CodeFault.CUT
    assert fault(f"Try {CODE[:9]}{CODE[9:].swapcase()} now") is CodeFault.MISTYPED
    assert fault(challenge_code.sealed(CODE[4:-5], version="5")) is CodeFault.NEWER
    assert fault(" \n") is CodeFault.EMPTY
    assert fault("hello") is fault("Thanks 4 that") is fault("TRY THIS ONE") is CodeFault.NOT_A_CODE


@pytest.mark.parametrize(
    ("code", "first"),
    [(CODE, 4), (TABLE_CODE.replace("-", ""), 1), (NEW_TABLE_CODE.replace("-", ""), 2)],
)
def test_every_wrong_symbol_is_noticed(code, first):
    for at in range(len(code)):
        for symbol in set(table_code.ALPHABET) - {code[at]}:
            found = fault(code[:at] + symbol + code[at + 1 :])
            assert found is CodeFault.MISTYPED or at < first


def test_a_game_that_breaks_the_joker_rule_is_refused(monkeypatch):
    sent = invitation.challenge(*past(CLASSIC, 1, "ANN"), 0)
    monkeypatch.setattr("game.rules.state.throw", lambda *at: (6,) * 5)
    assert fault(challenge_code.write(sent)) is CodeFault.ILLEGAL


def test_no_text_and_no_sealed_number_breaks_the_reader():
    random, games = Random(1), 0
    for _ in range(300):
        number = in_symbols(random.getrandbits(random.randrange(1, 700)), challenge_code.ALPHABET)
        noise = "".join(chr(random.randrange(random.choice((128, 0x110000)))) for _ in range(20))
        at = random.randrange(len(CODE))
        for text in (
            challenge_code.sealed(number, "1"),
            challenge_code.sealed(number),
            challenge_code.sealed(number, "3"),
            noise,
            "H1" + noise,
            CODE[:at] + noise + CODE[at:],
        ):
            with suppress(CodeError):
                read = codes.read(text)
                assert read.played(read.games).is_over
                assert all(game.name.isprintable() for game in read.games)
                games += 1
    assert games > 20


@pytest.mark.parametrize("message", ["{}\n\nSent from my phone", "{} see you at 8", "Dice: {}."])
@pytest.mark.parametrize("code", [CODE, NEW_TABLE_CODE, NEW_TABLE_CODE.replace("-", " ")])
def test_a_cut_code_is_called_cut_whatever_follows_it(code, message):
    for length in range(12, len(code)):
        assert fault(message.format(code[:length])) is CodeFault.CUT, code[:length]


@pytest.mark.parametrize("words", ["OK?", "à très bientôt", "BEAT THAT"])
def test_a_cut_code_is_called_cut_before_words_of_any_kind(words):
    assert fault(f"{NEW_TABLE_CODE[:-1]} {words}") is CodeFault.CUT
    assert fault(f"{CODE[:-1]} {words}") is CodeFault.CUT


@pytest.mark.parametrize("spell", [str.upper, str.lower])
def test_a_code_with_spaces_in_a_message_is_named_for_its_fault(spell):
    code = spell(NEW_TABLE_CODE.replace("-", " "))
    assert fault(f"My dice are {code[:-1]}") is CodeFault.CUT
    assert fault(f"My dice are {code[:-1]}7") is CodeFault.MISTYPED


@pytest.mark.parametrize(
    "heading",
    [
        "Ann wrote:\n> ",
        "________________________________\r\nFrom: Ann\r\nSent: Monday\r\n\r\n",
        "-----Ursprüngliche Nachricht-----\nVon: Ann\n\n",
        "De\u00a0: Ann\nObjet\u00a0: dés\n\n",
    ],
)
def test_a_quoted_code_never_opens_in_place_of_the_new_one(heading):
    def email(words):
        return f"{words}\n\n{heading}{CODE}"

    assert codes.read(email(f"New dice: {NEW_TABLE_CODE}")) == codes.read(NEW_TABLE_CODE)
    assert fault(email(f"New dice: {NEW_TABLE_CODE[:-1]}")) is CodeFault.CUT
    assert fault(email(RELEASED[1]["code"][:-3])) is CodeFault.CUT
    assert codes.read(email("Try hers.\nTom, London W1A 1AA")) == codes.read(CODE)
