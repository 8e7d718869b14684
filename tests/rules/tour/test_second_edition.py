import pytest

from game.rules.tour import hope, moves, notation, shop
from game.rules.tour.charm import Charm
from game.rules.tour.die import Die
from game.rules.tour.moves import Begin, Buy, Concede, Leave, Press, Reroll, Roll, SailOn, Score
from game.rules.tour.pad import Card, pad_of
from game.rules.tour.run import Offer, Pay, Phase, Shop, new_run
from game.rules.tour.second_edition import SECOND_EDITION
from game.rules.tour_results import Result
from tests.rules.tour.tables import DICE, held, on_the_map, seated

CARDS = {card.id: card for card in SECOND_EDITION.cards}
EXAMPLES = [
    ("22555", 1, "", "rubbish", 2, "", "none", "2----", 24, 1, 24),
    ("22555", 1, "", "one_pair", 3, "magnifier", "none", "--55-", 40, 2, 80),
    (
        "66266",
        2,
        "124",
        "six",
        2,
        "top_hat boomerang sunflower@13 early_bird",
        "none",
        "66-66",
        57,
        36,
        2052,
    ),
    (
        "12356",
        3,
        "1234",
        "long_straight",
        1,
        "carousel boots@3 horseshoe",
        "none",
        "12356",
        55,
        16,
        880,
    ),
    ("34456", 1, "", "short_straight", 2, "odd_sock plane fire:3", "none", "3-456", 50, 12, 600),
    ("44442", 3, "123", "quad", 1, "odd_sock scales padlock ghost:5", "none", "44442", 40, 22, 880),
    ("55*12", 2, "12", "triple", 1, "bullseye lantern wild:3", "sour_ones", "55*--", 20, 10, 100),
    ("33336", 3, "123", "two_pair", 1, "parrot peas glass:4 brass:1", "none", "3333-", 15, 40, 600),
    (
        "11135",
        3,
        "12",
        "triple",
        1,
        "ladder shamrock mirror ladybird",
        "fair_shares",
        "111--",
        44,
        9,
        396,
    ),
    ("66666", 3, "1234", "roller", 3, "crown scales", "low_ceiling", "66666", 100, 40, 900),
    (
        "23456",
        2,
        "2345",
        "long_straight",
        2,
        "ladder rainbow tip_jar",
        "lullaby",
        "23456",
        80,
        10,
        800,
    ),
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[0] + example[3])
def test_worked_example(example):
    faces, throws, kept, box, level, kit, twist, counting, *working = example
    run = seated(faces, throws, kept, f"{box} one", level, kit=kit, twist=twist)
    hand, terms, _ = run.preview(0)
    assert "".join(f if slot in hand.counting else "-" for slot, f in enumerate(faces)) == counting
    assert [terms[-1].points, terms[-1].mult, terms[-1].total] == working


def test_what_the_worked_examples_leave_behind():
    def after(number):
        faces, throws, kept, box, level, kit, twist, *_ = EXAMPLES[number]
        run = seated(faces, throws, kept, f"{box} one", level, kit=kit, twist=twist, chips=0)
        return moves.apply(run, Score(0))

    assert held("sunflower@18") in after(2).charms and after(2).open_places == [0, 1]
    assert held("boots@4") in after(3).charms and after(3).open_places == [1]
    assert held("plane@4") in after(4).charms
    assert (after(7).chips, after(10).chips) == (2, 1)
    zero = seated("33366", 3, "123", "quad one", 4, kit="cactus@3 snowball glass:1")
    run = moves.apply(zero, Score(0))
    assert (run.sitting.total, run.cracks) == (0, 1)
    assert run.charms == (held("cactus@4"), held("snowball"))


def test_the_targets_are_those_of_the_stake_and_a_raise_adds_to_them():
    def targets(stake, is_raised=False):
        run = on_the_map(stake=stake)
        return [run.target_at(leg, is_raised) for leg in range(16)]

    assert targets(1)[:8] == [140, 300, 560, 1000, 1600, 2900, 4600, 6500]
    assert targets(2)[:8] == targets(3)[:8] == [160, 380, 780, 1400, 2400, 4200, 6600, 9500]
    assert targets(4)[:8] == targets(5)[:8] == [180, 460, 980, 1800, 3200, 5600, 9000, 13500]
    sailing = [16000, 28000, 50000, 90000, 160000, 300000, 550000, 1000000]
    for stake in range(1, 6):
        raised = [
            high - low for low, high in zip(targets(stake), targets(stake, True), strict=True)
        ]
        assert raised == [140, 360, 700, 1200, 2000, 3300, 5400, 7500, *sailing]
        assert targets(stake)[8:] == sailing
    assert on_the_map(twist="closing_time").target_at(7, is_raised=True) == 11200


def won(**how):
    return moves.apply(seated("66666", boxes="roller short_straight", target=1, **how), Score(0))


@pytest.mark.parametrize(
    ("cup", "chips", "pay"),
    [
        ("house", 4, Pay(5, 4, 0)),
        ("house", 5, Pay(5, 4, 1)),
        ("house", 40, Pay(5, 4, 2)),
        ("gus", 40, Pay(5, 0, 5)),
    ],
)
def test_a_won_table_pays_for_the_win_the_spare_rounds_and_interest(cup, chips, pay):
    run = won(cup=cup, chips=chips)
    assert (run.phase, run.leg, run.shop.pay, run.chips) == (Phase.SHOP, 1, pay, chips + sum(pay))


def test_the_first_loss_pays_and_opens_a_shop_and_the_second_ends_the_run():
    first = moves.apply(on_the_map("cactus@5", leg=3, chips=0), Begin())
    run = moves.apply(first, Concede())
    assert (run.phase, run.leg, run.chips, run.has_spare_life) == (Phase.SHOP, 3, 6, False)
    again = moves.apply(moves.apply(run, Leave()), Begin(is_raised=True))
    assert again.charms == first.charms and again.sitting.round.faces != first.sitting.round.faces
    assert moves.apply(again, Concede()).phase is Phase.LOST


@pytest.mark.parametrize("stake", range(1, 6))
def test_the_shop_offers_each_sort_at_its_price(stake):
    for seed in range(20):
        run = won(seed=seed, stake=stake, chips=9, kit="crown fire:1")
        *charms, die, first, second = run.shop.offers
        assert [type(each.item) for each in charms] == [Charm] * (2 if stake == 5 else 3)
        assert {each.price - each.item.price for each in charms} == {1 if stake >= 3 else 0}
        assert isinstance(die.item, Die) and die.price == die.item.price
        assert first.item.id in ("roller", "short_straight") and isinstance(second.item, Card)
        shown = {each.item for each in run.shop.offers}
        assert len(shown) == len(charms) + 3 and not shown & {DICE["fire"], held("crown").charm}
        rerolled = moves.apply(run, Reroll())
        assert (run.chips - rerolled.chips, rerolled.reroll_price) == (2, 3)
        assert not shown & {each.item for each in rerolled.shop.offers[:-2]}


def test_charms_for_straights_are_offered_only_with_a_straight_on_the_pad():
    def offered(boxes):
        runs = [on_the_map(seed=seed, pad=pad_of(*boxes)) for seed in range(150)]
        shops = [shop.opened(run, Pay(), shop.prize(run)).shop for run in runs]
        return {offer.item.id for each in shops for offer in each.offers}

    assert offered(["one", "long_straight"]) >= {"ladder", "carousel", "boots"}
    assert not offered(["one", "quad"]) & {"ladder", "carousel", "boots"}


@pytest.mark.parametrize("seed", range(12))
def test_a_raise_wins_the_prize_that_was_shown_and_a_reroll_leaves_it(seed):
    start = on_the_map(seed=seed, chips=9)
    run = moves.apply(start, Begin(is_raised=True))
    assert run.sitting.limits.target == 280
    run = run._replace(sitting=run.sitting._replace(total=280))
    run = moves.apply(run, Score(0))
    prize = Offer(shop.prize(start), 0, is_prize=True)
    assert run.shop.offers[6] == moves.apply(run, Reroll()).shop.offers[6] == prize
    claim = Buy(6, shop.destinations(run, prize.item)[-1])
    assert notation.read_word(run, notation.word(run, claim)) == claim
    assert moves.apply(run, claim).chips == run.chips
    assert shop.prize(start._replace(leg=7)) is None


def test_a_card_keeps_its_places_levels_and_at_most_two_places_hold_a_box():
    run = on_the_map(pad=pad_of("one", "quad", "six", level=3))
    run = shop.with_item(run, CARDS["quad"], 0)
    assert [(place.box.id, place.level) for place in run.pad] == [
        ("quad", 4),
        ("quad", 3),
        ("six", 3),
    ]
    assert shop.destinations(run, CARDS["quad"]) == [0, 1]
    assert notation.word(moves.apply(run, Begin()), Score(1)) == "score:quad:1"


def test_a_charm_sells_for_half_its_listed_price_and_a_full_rack_takes_no_more():
    run = won(stake=3, chips=30, kit="peas piggy crown ladder bell")
    assert [run.sale_price(each) for each in run.charms] == [2, 4, 2, 2, 3]
    assert not shop.can_buy(run, run.shop.offers[0])
    sold = moves.apply(run, moves.Sell(held("piggy").charm))
    assert sold.chips == run.chips + 4 and shop.can_buy(sold, sold.shop.offers[0])


def test_with_guss_cup_a_charm_sells_for_its_whole_listed_price():
    run = won(cup="gus", stake=3, kit="peas piggy")
    gains = [moves.apply(run, moves.Sell(each.charm)).chips - run.chips for each in run.charms]
    assert gains == [5, 3 + 3]


def test_replacing_the_glass_die_takes_its_crack_away():
    run = on_the_map("glass:2", cracks=1)
    assert [shop.with_item(run, DICE["fire"], slot).cracks for slot in (0, 1)] == [1, 0]


def test_a_die_is_changed_once_a_round_after_a_roll_and_a_star_never():
    spatula = held("spatula").charm
    assert not moves.is_legal(seated("*2345", kit="spatula"), Press(spatula, 1))
    run = seated("*2345", 2, "2", "one two", kit="spatula")
    assert not moves.is_legal(run, Press(spatula, 0))
    run = moves.apply(run, Press(spatula, 1))
    assert run.sitting.round.faces[1] == 5 and not run.pressable
    assert moves.apply(moves.apply(run, Score(0)), Roll(frozenset())).pressable == [spatula]


def test_with_rubys_cup_only_toffee_locks_a_die_and_every_table_is_raised():
    start = on_the_map(cup="ruby", twist="toffee")
    assert not moves.is_legal(start, Begin())
    run = moves.apply(moves.apply(start, Begin(is_raised=True)), Roll(frozenset({0, 1, 2})))
    assert run.sitting.round.locked == {0}


@pytest.mark.parametrize(("chips", "left"), [(0, [0]), (1, [1, 0]), (5, [5, 4, 3])])
def test_the_toll_takes_a_chip_from_the_third_throw_on_and_gives_no_credit(chips, left):
    run = moves.apply(on_the_map("hairpin", "toll", chips=chips), Begin())
    purse = []
    while run.throws_left:
        run = moves.apply(run, Roll(frozenset()))
        purse.append(run.chips)
    assert purse == left


def test_beating_duke_wins_and_sailing_on_leads_through_a_shop_to_table_9():
    run = won(leg=7, chips=0)
    assert run.phase is Phase.WON and run.can_sail_on
    run = moves.apply(run, SailOn())
    assert (run.phase, run.leg, run.chips, run.has_spare_life) == (Phase.SHOP, 8, 9, True)
    assert won(leg=15).phase is Phase.WON and not won(leg=15).can_sail_on


def test_each_host_has_one_of_three_twists():
    routes = [new_run(SECOND_EDITION, seed).twists for seed in range(40)]
    by_leg = [{route[leg].id for route in routes} for leg in range(16)]
    assert by_leg[:8] == by_leg[8:] and [len(each) for each in by_leg[:8]] == [1] + [3] * 7
    assert by_leg[3] == {"fair_shares", "sour_ones", "two_for_one"}


@pytest.mark.parametrize(
    ("faces", "throws", "kept", "kit", "target", "is_hopeless"),
    [
        ("66612", 2, "123", "", 250, False),
        ("66612", 2, "123", "", 251, True),
        ("66512", 2, "123", "", 250, True),
        ("66512", 2, "123", "elbow", 250, False),
        ("66612", 3, "123", "", 55, True),
        ("66612", 3, "123", "", 54, False),
        ("66*12", 2, "123", "scales wild:3", 500, False),
    ],
)
def test_a_last_round_is_hopeless_when_the_locked_dice_allow_no_win(
    faces, throws, kept, kit, target, is_hopeless
):
    run = seated(faces, throws, kept, "roller six", target=target, rounds=1, kit=kit)
    assert hope.is_hopeless(run) == is_hopeless


def test_a_ceiling_can_put_the_target_out_of_reach_rounds_before_the_end():
    for rounds, is_hopeless in ((3, False), (2, True)):
        run = seated("12345", boxes="roller", level=30, rounds=rounds, twist="low_ceiling")
        assert hope.is_hopeless(run) == is_hopeless


def events_of(run, move):
    return [type(event).__name__ for event, _ in moves.play(run, move)]


def test_a_move_tells_each_thing_that_happens_and_nothing_else():
    assert events_of(seated("12345", 2, twist="toll"), Roll(frozenset())) == ["TollPaid", "Thrown"]
    assert events_of(seated("12345", boxes="one two"), Score(0)) == ["Scored", "Thrown"]
    run = seated("12346", 2, boxes="short_straight", kit="boots tip_jar glass:5")
    assert events_of(run, Score(0)) == [
        "Scored",
        "Grown",
        "Tipped",
        "Cracked",
        "Reopened",
        "Thrown",
    ]
    run = seated("66666", boxes="roller", target=1, kit="telescope")
    assert events_of(run, Score(0)) == ["Scored", "LevelsGained", "SittingEnded", "MovedOn"]
    run, grown = seated("12345", boxes="one two three four five", twist="yawn"), []
    for place in range(4):
        grown.append("TargetGrown" in events_of(run, Score(place)))
        run = moves.apply(run, Score(place))
    assert grown == [False, False, True, False] and run.sitting.limits.target == 3240


def test_the_cannon_counts_each_roll_of_all_five_in_its_round():
    run = moves.apply(
        on_the_map("cannon hairpin", leg=7, pad=pad_of("rubbish", "rubbish")), Begin()
    )
    mults = [run.preview(0).terms[-1].mult]
    for move in (Roll(frozenset()), Roll(frozenset()), Roll(frozenset({0})), Score(1)):
        run = moves.apply(run, move)
        mults.append(run.preview(0).terms[-1].mult)
    assert mults == [1, 7, 13, 13, 1]


def test_hands_off_closes_a_box_that_not_even_the_stamp_opens():
    run = on_the_map("stamp", "hands_off", pad=pad_of("six", "quad", "quad", "one"))
    run = moves.apply(moves.apply(run, Begin()), Score(0))
    assert (run.open_places, run.places_to_score) == ([2, 3], [0, 2, 3])


def test_encore_compares_with_the_score_just_before_as_it_was_written():
    run = seated("66666", boxes="roller", twist="encore")
    for scores, total in [((), 250), (((0, 900), (0, 249)), 250), (((0, 1), (0, 250)), 125)]:
        assert run._replace(sitting=run.sitting._replace(scores=scores)).preview(0).total == total


def test_a_tie_between_choices_spares_the_glass_and_then_pays_the_brass():
    def counting(kit):
        run = seated("44412", boxes="one_pair", kit=kit, twist="low_ceiling", target=3)
        return sorted(run.preview(0).hand.counting)

    assert counting("") == [0, 1]
    assert counting("glass:3") == counting("brass:3") == [0, 2]
    assert counting("glass:3 brass:2") == [1, 2]


def test_a_prize_card_is_for_a_box_on_the_pad_and_is_told_from_the_same_card_for_sale():
    prizes = [shop.prize(on_the_map(seed=seed, pad=pad_of("one", "six"))) for seed in range(150)]
    assert {each.id for each in prizes if isinstance(each, Card)} == {"one", "six"}
    offers = Offer(CARDS["six"], 2), Offer(CARDS["six"], 0, is_prize=True)
    run = on_the_map(pad=pad_of("one", "six"), phase=Phase.SHOP, shop=Shop(offers))
    chips = [notation.replay(run, word).chips for word in ("buy:six:0", "claim:six:1")]
    assert chips == [1, 3]
    assert shop.can_buy(run._replace(chips=2), offers[0])
    assert not shop.can_buy(run._replace(chips=1), offers[0]) and not shop.can_buy(run, None)


def test_each_sitting_leaves_its_result():
    lost = moves.apply(moves.apply(on_the_map(leg=2), Begin(is_raised=True)), Concede())
    assert lost.results == (Result(2, True, 0, 1260, spare_rounds=0),)
    assert won().results == (Result(0, False, 250, 1, spare_rounds=4),)


@pytest.mark.parametrize(
    "words", ["score:one", "begin begin", "begin roll:01234", "buy:crown", "fly", "begin sail"]
)
def test_a_word_that_breaks_the_rules_is_refused(words):
    with pytest.raises(ValueError):
        notation.replay(on_the_map(), words)
