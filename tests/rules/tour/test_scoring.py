import pytest

from game.rules import HI_ROLLER
from game.rules.tour import moves
from game.rules.tour.charms import CHARM, Held
from game.rules.tour.run import Phase, Table, new_run
from game.rules.tour.twists import LAST_TWISTS, NO_TWIST, TWISTS

TWIST = {each.id: each for each in (NO_TWIST, *TWISTS, *LAST_TWISTS)}


def held(text):
    """`beehive@30` is a Beehive that has grown to 30."""
    name, _, worth = text.partition("@")
    return Held(CHARM[name], int(worth) // CHARM[name].worth - 1 if worth else 0)


def at_a_table(dice, throws, box, charms, twist="none", chips=0, is_used=False):
    """The table is the fifth, whose target is 650."""
    box = HI_ROLLER.box[box]
    table = Table((box,), ((box, 1),) * is_used, throws=throws, dice=tuple(map(int, dice)))
    run = new_run(1, 1)._replace(phase=Phase.TABLE, tables_won=4, twists=(TWIST[twist],) * 8)
    return run._replace(table=table, charms=tuple(map(held, charms.split())), chips=chips), box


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
    run, box = at_a_table(*table)
    after = moves.scored(run, box)
    assert (after.table.total, after.chips) == (total, chips)
    assert after.charms == tuple(map(held, charms.split()))
    assert (box in after.open_boxes) == ("boomerang" in charms)
    assert not after.may_reuse
    assert run._replace(charms=(run.charms[0], *run.charms[:0:-1])).preview(box).total == total


def test_the_steps_add_points_then_stars_and_then_multiply():
    run, box = at_a_table("12356", 3, "long_straight", "rainbow ladder carousel")
    assert [(step.charm.id, *step[1:]) for step in run.preview(box).steps] == [
        ("carousel", 30, 70, 1),
        ("ladder", 5, 70, 6),
        ("rainbow", 3, 70, 18),
    ]


def test_a_zero_uses_up_an_upper_box_in_spite_of_the_boomerang_and_earns_no_tip():
    after = moves.scored(*at_a_table("22555", 1, "four", "boomerang tip_jar"))
    assert (after.open_boxes, after.chips) == ([], 0)


def test_the_hairpin_frees_toffee_and_its_throw_is_never_an_unused_one():
    run, box = at_a_table("22555", 1, "full_house", "hairpin early_bird", "toffee")
    run = run._replace(table=run.table._replace(locked=frozenset({0})))
    after = moves.apply(run, moves.Press(CHARM["hairpin"]))
    assert (after.table.locked, after.throws_left) == (frozenset(), 3)
    assert after.preview(box).total == run.preview(box).total == 25 * 9


def test_the_spatula_and_the_elbow_reach_a_locked_die_once_a_round():
    run, _ = at_a_table("12345", 2, "six", "spatula elbow")
    run = run._replace(table=run.table._replace(locked=frozenset({0})))
    for name, face in (("spatula", 6), ("elbow", 1)):
        run = moves.apply(run, moves.Press(CHARM[name], 0))
        assert (run.table.dice[0], run.table.locked, run.table.throws) == (face, {0}, 2)
        assert not moves.is_legal(run, moves.Press(CHARM[name], 1))


@pytest.mark.parametrize(("throws", "chips", "left"), [(1, 2, 2), (2, 2, 1), (2, 0, 0)])
def test_the_toll_takes_a_chip_for_the_third_throw_if_there_is_one(throws, chips, left):
    run, _ = at_a_table("12345", throws, "six", "", "toll", chips)
    assert moves.apply(run, moves.Roll(frozenset())).chips == left


@pytest.mark.parametrize(("chips", "pay"), [(4, (3, 4, 0)), (5, (3, 4, 1)), (40, (3, 4, 2))])
def test_a_won_table_pays_for_the_win_the_rounds_left_and_the_savings(chips, pay):
    run, box = at_a_table("66666", 1, "roller", "crown", chips=chips)
    after = moves.apply(run, moves.Score(box))
    assert (after.phase, after.shop.pay, after.chips) == (Phase.SHOP, pay, chips + sum(pay))
