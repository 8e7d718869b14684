import pytest

from game.rules.tour import moves
from game.rules.tour.charm import Held
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.pad import pad_of
from game.rules.tour.round import Round
from game.rules.tour.run import Pay, Phase, Sitting, new_run
from game.rules.tour.steps import Grown, Scored, Tipped
from tests.rules.tour.tables import TWISTS, seated

CHARM = {each.id: each for each in FIRST_EDITION.charms}
TWIST = {each.id: each for each in FIRST_EDITION.twists}
PLACE = 0


def held(text):
    """`beehive@30` is a Beehive that has grown to 30."""
    name, _, worth = text.partition("@")
    return Held(CHARM[name], int(worth) - CHARM[name].worth if worth else 0)


def at_a_table(dice, throws, box, charms, twist="none", chips=0, is_used=False, locked=()):
    """The leg is the fifth, whose target is 650. The box is the pad's only one."""
    run = new_run(FIRST_EDITION, 1)._replace(
        phase=Phase.SITTING,
        leg=4,
        twists=(TWIST[twist],) * 8,
        pad=pad_of(box),
        charms=tuple(map(held, charms.split())),
        chips=chips,
    )
    sitting = Sitting(
        limits=run.limits_at(run.leg, 0, is_raised=False),
        round=Round(throws=throws, faces=tuple(map(int, dice)), locked=frozenset(locked)),
        used=frozenset([PLACE] if is_used else []),
    )
    return run._replace(sitting=sitting)


def scored(run):
    """The run with the score written, before the next round or the sitting's end."""
    steps = moves.play(run, moves.Score(PLACE))
    return [after for event, after in steps if isinstance(event, Scored | Grown | Tipped)][-1]


EXAMPLES = [
    (("22555", 3, "full_house", "peas shamrock"), 350, "peas shamrock", 0),
    (("12356", 3, "long_straight", "carousel ladder rainbow"), 1260, "carousel ladder rainbow", 0),
    (
        ("11135", 3, "one", "magnifier crown odd_sock", "sour_ones"),
        59,
        "magnifier crown odd_sock",
        0,
    ),
    (
        ("44445", 2, "four", "top_hat beehive@30 boomerang bullseye", "fair_shares"),
        1380,
        "top_hat beehive@40 boomerang bullseye",
        0,
    ),
    (
        ("12246", 1, "one_pair", "early_bird tip_jar gold_tooth plane@4 ladybird", "rush_hour", 9),
        792,
        "early_bird tip_jar gold_tooth plane@5 ladybird",
        10,
    ),
    (
        ("33366", 3, "quad", "sunflower@20 cactus@4 bullseye"),
        0,
        "sunflower@20 cactus@6 bullseye",
        0,
    ),
    (
        ("34566", 3, "short_straight", "boots@3 crown gold_tooth", "low_ceiling", 12),
        325,
        "boots@4 crown gold_tooth",
        12,
    ),
    (("12444", 3, "triple", "stamp shamrock", "none", 0, True), 80, "stamp shamrock", 0),
    (
        ("66666", 4, "roller", "crown peas shamrock odd_sock hairpin", "lullaby"),
        700,
        "crown peas shamrock odd_sock hairpin",
        0,
    ),
]


@pytest.mark.parametrize(("table", "total", "charms", "chips"), EXAMPLES)
def test_worked_example(table, total, charms, chips):
    run = at_a_table(*table)
    after = scored(run)
    assert (after.sitting.total, after.chips) == (total, chips)
    assert after.charms == tuple(map(held, charms.split()))
    assert (PLACE in after.open_places) == ("boomerang" in charms)
    assert not after.may_reuse
    assert run._replace(charms=(run.charms[0], *run.charms[:0:-1])).preview(PLACE).total == total


def test_the_terms_add_in_the_racks_order_and_then_multiply():
    run = at_a_table("12356", 3, "long_straight", "rainbow ladder carousel")
    terms = run.preview(PLACE).terms
    assert [(term.source.id, term.amount, term.points, term.mult) for term in terms] == [
        ("long_straight", 40, 40, 1),
        ("ladder", 5, 40, 6),
        ("carousel", 30, 70, 6),
        ("rainbow", 3, 70, 18),
    ]


def test_a_zero_uses_up_an_upper_box_in_spite_of_the_boomerang_and_earns_no_tip():
    after = scored(at_a_table("22555", 1, "four", "boomerang tip_jar"))
    assert (after.open_places, after.chips) == ([], 0)


def test_the_hairpin_frees_toffee_and_its_throw_is_never_an_unused_one():
    run = at_a_table("22555", 1, "full_house", "hairpin early_bird", "toffee", locked=[0])
    after = moves.apply(run, moves.Press(CHARM["hairpin"]))
    assert (after.sitting.round.locked, after.throws_left) == (frozenset(), 3)
    assert after.preview(PLACE).total == run.preview(PLACE).total == 25 * 9


def test_the_spatula_and_the_elbow_reach_a_locked_die_once_a_round():
    run = at_a_table("12345", 2, "six", "spatula elbow", locked=[0])
    for name, face in (("spatula", 6), ("elbow", 1)):
        run = moves.apply(run, moves.Press(CHARM[name], 0))
        round = run.sitting.round
        assert (round.faces[0], round.locked, round.throws) == (face, {0}, 2)
        assert not moves.is_legal(run, moves.Press(CHARM[name], 1))


@pytest.mark.parametrize(("throws", "chips", "left"), [(1, 2, 2), (2, 2, 1), (2, 0, 0)])
def test_the_toll_takes_a_chip_for_the_third_throw_if_there_is_one(throws, chips, left):
    run = at_a_table("12345", throws, "six", "", "toll", chips)
    assert moves.apply(run, moves.Roll(frozenset())).chips == left


@pytest.mark.parametrize(("chips", "pay"), [(4, (3, 4, 0)), (5, (3, 4, 1)), (40, (3, 4, 2))])
def test_a_won_table_pays_for_the_win_the_rounds_left_and_the_savings(chips, pay):
    run = at_a_table("66666", 1, "roller", "crown", chips=chips)
    after = moves.apply(run, moves.Score(PLACE))
    assert (after.phase, after.shop.pay, after.chips) == (Phase.SHOP, Pay(*pay), chips + sum(pay))


@pytest.mark.parametrize("twist", TWISTS)
def test_a_star_takes_the_face_whose_steps_add_up_to_most(twist):
    kit = "parrot mirror bullseye ladybird crown ghost:2 fire:3 glass:4"
    how = {"boxes": "one_pair triple rubbish short_straight", "kit": kit, "twist": twist}
    fixed = [seated(f"{face}3346", **how).previews() for face in range(1, 7)]
    for place, working in seated("*3346", **how).previews().items():
        assert working.total == max(previews[place].total for previews in fixed)
