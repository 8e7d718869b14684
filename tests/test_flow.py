"""The 1992 flow and its diagram, and a mode that the screens have never heard of."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
import pyxel

from game.ai.solver import solutions
from game.match.mode import Mode, TableKind
from game.modes import MODES
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.boxes import Box, alike, combination, upper_boxes
from game.rules.offered import RULE_SETS
from game.rules.ruleset import Joker
from game.text.terms import Terms
from game.text.topics import Note, Topic
from game.ui.art.sounds import Tune
from tools.solve.__main__ import solve

ARCHITECTURE = Path(__file__).parent.parent / "docs" / "architecture.md"


def test_the_diagram_has_every_edge_of_the_1992_flow_and_no_other(start):
    player = start()
    taken = set()
    report = player.stage.report

    def record(event):
        before = player.state
        report(event)
        taken.add((before, player.state, type(event).__name__))

    player.stage.report = record
    player.press("hi-roller", "scores")
    player.key(pyxel.KEY_RETURN)
    player.play_game()
    player.press("title")
    drawn = re.findall(r"(\w+) --> (\w+): (\w+)", ARCHITECTURE.read_text(encoding="utf-8"))
    assert set(drawn) == taken


@pytest.mark.parametrize(
    ("like", "table"),
    [
        (HI_ROLLER, TableKind.ROLLING_THEN_SCORING),
        (YAMS, TableKind.ONE_SCREEN),
        (CLASSIC, TableKind.ONE_SCREEN),
    ],
)
@pytest.mark.sampled
def test_a_fourth_rule_set_plays_on_the_screens_as_they_are(
    start, read, monkeypatch, shape, like, table
):
    boxes = (*upper_boxes()[3:], combination("trio", alike(3), 33), Box("any", sum))
    rules = replace(
        like,
        id="tiny",
        name="Tiny",
        boxes=boxes,
        bonus_at=45,
        rising_pair=None,
        joker=Joker("trio", 7) if like.joker else None,
    )
    terms = Terms({box.id: box.id.upper() for box in boxes}, "GO", "Go {number}", {})
    topics = (Topic("TINY", (Note(("?",), "Five boxes."),)),)
    monkeypatch.setitem(RULE_SETS, rules.id, rules)
    monkeypatch.setitem(MODES, rules.id, Mode(rules, terms, table, topics, Tune.YAMS))
    start(rules, shape=shape).play_turn()
    player = start(rules, shape=shape)
    assert f"GO 2/{len(rules.cells)}" in read(player) and "TRIO" in read(player)
    player.press("help")
    assert "Five boxes." in read(player)
    player.press("back")
    player.play_game()
    assert [entry.score for entry in player.stage.profile.high_scores.top_ten(rules)] == [
        player.game.pad.total
    ]


def test_a_fourth_rule_set_gets_hints_and_a_review_from_the_solver(
    start, read, monkeypatch, tmp_path
):
    boxes = (*upper_boxes(), combination("trio", alike(3), 33))
    rules = replace(CLASSIC, id="tiny", name="Tiny", boxes=boxes, joker=Joker("trio", 7))
    terms = Terms({box.id: box.id.upper() for box in boxes}, "GO", "Go {number}", {})
    monkeypatch.setitem(RULE_SETS, rules.id, rules)
    monkeypatch.setitem(MODES, rules.id, Mode(rules, terms, TableKind.ONE_SCREEN, (), Tune.YAMS))
    monkeypatch.setattr(solutions, "FOLDER", tmp_path)
    solutions.path(rules).write_bytes(solve(rules, report=lambda message: None)[1])
    player = start(rules)
    while not player.game.is_over:
        player.follow_the_coach()
    player.finish_tasks()
    assert "Not a point given away." in read(player)
