"""What rivals remember, and the trophies."""

import re
from datetime import timedelta
from itertools import chain, product

import pytest

from game.app import Launch
from game.match import work
from game.records import trophies
from game.records.facts import Verdict
from game.records.origin import Kind, Origin, Ruling
from game.records.past_game import PastGame, SeatResult
from game.records.records import Records
from game.records.rivalry import Rivalry
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.level import Level
from game.rules.state import new_game
from game.screens import characters, trophy_art
from game.screens.play import messages
from game.store import import_export
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.store.saves import new_id
from game.task import finish
from game.text import language
from game.ui.geometry import Rect
from tests.conftest import TODAY
from tools.player import Player

ANN, DUKE = Seat("ANN"), Seat("DUKE", Level.HARD)


@pytest.mark.sampled
def test_a_rival_greets_remembers_and_has_the_last_word(start, read, shape):
    player = start(shape=shape, seats=(ANN, DUKE), name="ANN", seed=2)
    player.press("more-games", "play")
    player.wait(80)
    assert "Good day. Shall we begin?" in read(player)
    player.play_game()
    assert "DUKE leads 1-0" in read(player) and "Win number 1, by my" in read(player)
    player.press("title", "more-games")
    player.move((0, 0))  # Or the line would explain whatever the mouse now lies on.
    assert "Hard. DUKE leads 1-0." in read(player)
    player.press("play")
    player.wait(80)
    assert "The odds remain with me." in read(player)


@pytest.mark.slow
def test_a_duels_result_shows_who_won_the_last_games(start, read):
    player, names = start(seats=(ANN, Seat("PIP", Level.EASY)), name="ANN", seed=2), []
    player.press("more-games", "play")
    for _ in range(3):
        player.play_game()
        [winner] = player.game.winners
        names.append(player.match.seats[winner].name)
        assert re.search(rf"\d-\d {' '.join(name[0] for name in names)} ", read(player))
        assert f"Last winners: {', '.join(names)}" in player.stack.drawn.words
        player.press("again")
    assert len(set(names)) == 2


@pytest.mark.parametrize("level", Level)
def test_five_games_bring_no_line_twice(level):
    remarks = characters.RIVALS[level].remarks
    for leads in product((1, -1), repeat=5):
        rivalry, said = Rivalry(), []
        for lead in leads:
            said.append(remarks.greeting(rivalry))
            rivalry = rivalry.after(lead)
            said.append(remarks.last_word(rivalry, lead))
        assert len(set(said)) == 10


def game(rules=HI_ROLLER, points=(), score=None, others=(), day=None, own=None, **marks):
    """Returns the facts of a game, which by default is a dull one."""
    cells, own = (*points, *[0] * len(rules.cells))[: len(rules.cells)], dict(own or {})
    given_away = own.pop("given_away", None)
    result = SeatResult(ANN, sum(cells) if score is None else score, points=cells)._replace(**own)
    start = new_game(rules, 1, 1 + len(others), marks.get("same_dice", False))
    kind, ruling = marks.get("kind", Kind.FRESH), marks.get("ruling", Ruling.COUNTED)
    origin = Origin(kind, day, against_practice=marks.get("against_practice", False), ruling=ruling)
    past = PastGame(new_id(), TODAY, 1, start, (result, *others), "", origin)
    return [past] if given_away is None else [past, Verdict(past.key, 0, given_away)]


def won(*games):
    records = Records()
    for fact in chain.from_iterable(games):
        records.add(fact)
    return set(finish(work.trophies_of(records, ANN.id)))


def rival(level, score):
    return SeatResult(Seat("X", level), score)


def week(days, **marks):
    return [game(day=TODAY + timedelta(day), **marks) for day in range(days)]


SIXTY = (10,) * 6 + (0,) * 6
CASES = {
    "whisker": ([game(points=(14, 10, 10, 10, 10, 10))], [game(points=(15, 10, 10, 10, 10, 10))]),
    "one-short": ([game(points=(13, 10, 10, 10, 10, 10))], [game(points=(12, 10, 10, 10, 10, 10))]),
    "top-heavy": ([game(points=(14,) * 6)], [game(points=(13, *(14,) * 5))]),
    "three-bonuses": ([game(YAMS, SIXTY * 3)], [game(YAMS, SIXTY * 2)]),
    "sixes": ([game(points=(0, 0, 0, 0, 0, 30))], [game(points=(*(0,) * 11, 30))]),
    "no-zero": ([game(points=(1,) * 15)], [game(points=(1,) * 14)]),
    "twice": ([game(own={"five_alike": 2})], [game(own={"five_alike": 1})] * 2),
    "hat-trick": ([game(own={"five_alike": 3})], [game(own={"five_alike": 2})]),
    "joker": ([game(CLASSIC, score=100)], [game(CLASSIC, (11,) * 6, score=101)]),
    "hi-roller": ([game(score=350)], [game(score=349), game(YAMS, score=400)]),
    "yams": ([game(YAMS, score=700)], [game(YAMS, score=700, ruling=Ruling.PRACTICE)]),
    "classic": ([game(CLASSIC, score=350)], [game(CLASSIC, score=349)]),
    "sharp": ([game(own={"given_away": 9.9})], [game(own={"given_away": 10})]),
    "flawless": (
        [game(own={"given_away": 0})],
        [game(own={"given_away": 0, "hinted": True})],
    ),
    "photo-finish": ([game(score=9, others=[rival(Level.EASY, 8)])], [game(score=1)]),
    "dead-heat": ([game(others=[rival(Level.EASY, 0)])], [game()]),
    "sweep": (
        [game(score=9, others=[rival(level, 1) for level in Level])],
        [game(score=9, others=[rival(Level.HARD, 1)] * 3)],
    ),
    "duke": (
        [game(score=9, others=[rival(Level.HARD, 1)], same_dice=True)],
        [game(score=9, others=[rival(Level.HARD, 1)])],
    ),
    "friend": (
        [game(score=9, others=[SeatResult(Seat("X", None, "0"), 1)], kind=Kind.REPLY)],
        [game(score=9, others=[SeatResult(Seat("X", None, "0"), 1)], against_practice=True)],
    ),
    "every-daily": (
        [game(rules, day=TODAY) for rules in (HI_ROLLER, YAMS, CLASSIC)],
        [game(day=TODAY)] * 3,
    ),
    "week": (week(7), week(6) + week(7, ruling=Ruling.LATE)),
}


@pytest.mark.parametrize("trophy", [e for e in trophy_art.TROPHIES if e not in trophies.RUN_FEATS])
def test_each_trophy_is_for_its_feat_and_not_for_a_near_miss(trophy):
    feat, near_miss = CASES[trophy]
    assert trophy in won(*feat) and trophy not in won(*near_miss)


@pytest.mark.sampled
@pytest.mark.slow
def test_a_trophy_is_announced_once_after_its_game_and_survives_an_import(
    start, read, tmp_path, shape, monkeypatch
):
    monkeypatch.setattr("game.rules.state.throw", lambda *at: (1, 1, 1, 1, 2 if at[2] > 2 else 1))
    for seed, is_new in (1, True), (2, False):
        player = start(HI_ROLLER, shape=shape, seed=seed)
        while not player.game.is_over:
            assert "Trophy" not in read(player)
            player.play_turn()
        player.wait(150)
        assert ("Trophy: Lightning twice Unlocks: Ruby dice" in read(player)) == is_new
    elsewhere = Profile(Disk(tmp_path / "elsewhere"))
    finish(
        import_export.import_profile(elsewhere, finish(import_export.export(player.stage.profile)))
    )
    player = Player(elsewhere, Launch(box=shape))
    player.press("join", "records", "trophies", "trophy-twice")
    assert "1 of 28" in read(player) and "Lightning twice · 2026-03-14" in read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_trophy_and_every_remark_fits(start, lang, shape, proofreader):
    player = start(lang=lang, shape=shape, seats=(ANN, DUKE))
    player.press("records", "trophies", *(f"trophy-{each}" for each in trophy_art.TROPHIES), "back")
    player.press("more-games", "play")
    canvas, record = player.stage.canvas, Rivalry(10, 10)
    for trophy in trophy_art.TROPHIES:
        trophy_art.draw_announcement(canvas, Rect(0, 0, 190, 40), trophy, "")
    places = player.screen.layout.message, Rect(0, 0, 178, 28), Rect(0, 0, 86, 68)
    for character, box in product(characters.RIVALS.values(), places):
        for line in (
            each
            for part in character.remarks
            for each in ([part] if isinstance(part, str) else part)
        ):
            words = language.tr(line, mine=record.losses, yours=record.wins)
            messages.draw_remark(
                canvas, box, player.match, characters.Reaction(1, characters.CALM, words)
            )
    assert not [line for line in proofreader if "…" in line]


@pytest.mark.parametrize("trophy", ["sharp", "flawless", "duke", "sweep", "friend"])
def test_a_win_with_hints_earns_no_trophy_that_asks_for_none(trophy):
    [[past, *verdicts]], _ = CASES[trophy]
    hinted = past._replace(results=(past.results[0]._replace(hinted=True), *past.results[1:]))
    assert trophy not in won([hinted, *verdicts])


def test_a_game_against_a_rival_who_sits_twice_counts_once(start, read):
    player = start(seats=(ANN, DUKE, Seat("DUKE 2", Level.HARD)), name="ANN", seed=2)
    player.press("more-games", "classic", "play")
    player.play_game()
    player.press("title", "more-games")
    player.move((0, 0))  # Or the line would explain whatever the mouse now lies on.
    assert "DUKE leads 1-0." in read(player)


def test_a_person_is_told_how_they_stand_while_the_rivals_play(start, read):
    player = start(seats=(ANN, DUKE), name="ANN", seed=2, speed="normal")
    player.press("more-games", "classic", "play", "roll")
    player.begin_press("free:chance")
    while not player.game.has_thrown:
        player.wait(1)
    assert f"You lead DUKE by {player.game.pads[0].total}." in read(player)
