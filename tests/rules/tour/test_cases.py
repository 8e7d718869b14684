"""Scores from the model by which the second edition was designed and balanced."""

import json
from pathlib import Path

import pytest

from game.rules import HI_ROLLER
from game.rules.tour import moves, steps
from game.rules.tour.charm import Held
from game.rules.tour.die import PLAIN, STAR
from game.rules.tour.pad import Place
from game.rules.tour.round import Round
from game.rules.tour.run import Phase, Sitting, new_run
from game.rules.tour.second_edition import SECOND_EDITION

CASES = json.loads((Path(__file__).parents[2] / "data" / "tour-cases.json").read_bytes())
DICE = {die.id: die for die in (PLAIN, *SECOND_EDITION.dice)}
TWISTS = {twist.id: twist for twist in SECOND_EDITION.twists}


def run_of(case):
    run = new_run(SECOND_EDITION, 1, cup=SECOND_EDITION.cup(case["cup"]))._replace(
        phase=Phase.SITTING,
        twists=(TWISTS[case["twist"]],) * 16,
        chips=case["chips"],
        pad=tuple(Place(HI_ROLLER.box[box], level) for box, level in case["pad"]),
        dice=tuple(DICE[kind] for kind in case["kinds"]),
        cracks=case["cracks"],
        charms=tuple(Held(SECOND_EDITION.charm(name), grown) for name, grown in case["charms"]),
    )
    number = case["round"] - 1
    round = Round(
        number=number,
        throws=case["throws"],
        faces=tuple(case["faces"]),
        kept=frozenset(case["kept"]),
        locked=frozenset(case["locked"]),
        rolls_of_all_five=case["rolls_with_none_kept"],
    )
    sitting = Sitting(
        limits=run.limits_at(0, number, is_raised=False)._replace(target=case["target"]),
        round=round,
        total=case["table_total"],
        scores=((0, case["last_score"]),) * number,
        used=frozenset(case["used"]),
        closed=frozenset(case["closed"]),
        reused=1 if case["stamped"] else 0,
        faces_counted=frozenset(case["seen"]),
    )
    return run._replace(sitting=sitting)


def kit_of(run):
    sitting = run.sitting
    return {
        "kinds": [die.id for die in run.dice],
        "cracks": run.cracks,
        "charms": [[held.charm.id, held.grown] for held in run.charms],
        "pad": [[place.box.id, place.level] for place in run.pad],
        "used": sorted(sitting.used),
        "seen": sorted(sitting.faces_counted),
        "chips": run.chips,
        "stamped": sitting.reused > 0,
        "target": sitting.limits.target,
        "table_total": sitting.total,
    }


def score_of(working, faces):
    if not working.terms:
        return {"counts": [], "star": 0, "points": 0, "mult": 0, "total": 0}
    hand, last = working.hand, working.terms[-1]
    return {
        "counts": sorted(hand.counting),
        "star": hand.faces[faces.index(STAR)] if STAR in faces else 0,
        "points": last.points,
        "mult": last.mult,
        "total": last.total,
    }


@pytest.mark.parametrize("twist", TWISTS)
def test_each_case_scores_as_in_the_model(twist):
    cases = [case for case in CASES if case["twist"] == twist]
    assert cases
    for case in cases:
        run = run_of(case)
        assert (run.sitting.limits.rounds, run.throws_left) == (case["rounds"], case["throws_left"])
        assert score_of(run.preview(case["place"]), case["faces"]) == case["score"], case

        played = moves.play(run, moves.Score(case["place"]))
        [after] = [e.run for e in played if isinstance(e.event, steps.SittingEnded | steps.Thrown)]
        expected = {key: case["after"].get(key, case[key]) for key in kit_of(run)}
        assert kit_of(after) == expected, case
        outcomes = ["won" if each.is_won else "lost" for each in after.results]
        assert (outcomes or ["goes_on"]) == [case["after"]["table"]]


@pytest.mark.parametrize("case", [case for case in CASES if case["twist"] == "hands_off"])
def test_hands_off_closes_the_same_place(case):
    run = run_of(case)
    if run.cup.adds_levels is None:  # Bruno's levels may have changed since the sitting began.
        assert [run.twist.closes(run.pad)] == case["closed"]


def test_each_die_has_the_models_sides():
    for case in CASES:
        for slot, die in enumerate(run_of(case).dice_in_play):
            if slot not in case["pressed"]:
                assert die.sides[case["sides"][slot]] == case["faces"][slot]
