"""The Tour's table. Most positions are set by hand, since no one run meets them all."""

from collections import Counter

import pytest
import pyxel

from game.rules.tour import moves
from game.rules.tour.charm import Held
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import Begin, Roll
from game.rules.tour.pad import Place
from game.rules.tour.run import Phase, Run, new_run
from game.rules.tour.second_edition import SECOND_EDITION
from game.screens.tour.parts import charm_id
from game.screens.tour.table import box_id
from game.screens.tour.tabletop.layout import lay_out
from game.text import language
from game.text.tour import words
from game.text.tour.hosts import leg_heading
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.engine import FPS, pixels
from game.ui.input import Action, Device
from game.ui.targets import DIE_IDS
from tests.rules.tour import winner
from tests.rules.tour.tables import on_the_map, seated
from tests.screens.tour.playing import LESSONS, at_the_table, in_round, show
from tools.tour.presses import make, run_of

BOXES = "five one_pair triple quad rubbish"


def point_at(player, target):
    player.move(player.target(target).box.moved(1).centre)
    player.move(player.target(target).box.centre)


def offered(player):
    return {each.id for each in player.screen.targets() if each.press}


# Previews


def test_the_best_box_is_previewed_at_rest_and_any_other_when_lit(sit, read):
    player = sit(seated("55253", boxes=BOXES, level=3, kit="sunflower@12 peas fire:1", target=900))
    assert "62 8 496 TRIPLE points mult" in read(player)
    assert "+10 +3 +10 +1 +10 +1 +12 +3" in read(player)
    point_at(player, "box-one_pair")
    assert "42 7 294 PAIR" in read(player)
    point_at(player, "box-quad")
    assert "QUAD It needs: Four alike 0" in read(player)


@pytest.mark.parametrize(
    ("twist", "written", "total"),
    [
        ("no_hurry", "100 10-4 600 ROLLER No Hurry", 600),
        ("sour_sixes", "100 10 2 500 ROLLER Sour Sixes", 500),
        ("low_ceiling", "100 10 MAX 900 900 ROLLER Low Ceiling", 900),
    ],
)
def test_the_twist_is_a_step_of_the_sum(sit, read, shape, twist, written, total):
    player = sit(seated("66666", boxes="roller", level=3, kit="scales", twist=twist), shape=shape)
    assert written in read(player)
    player.press("box-roller")
    assert run_of(player).sitting.total == total


def test_a_finger_lights_a_box_with_one_tap_and_scores_the_lit_one(sit, read):
    player = sit(seated("55253", boxes=BOXES, target=200), device=Device.TOUCH)
    player.press("box-one_pair")
    assert "10 2 20 PAIR" in read(player) and "TAP TO SCORE" in read(player)
    assert not run_of(player).sitting.scores
    player.press("box-one_pair")
    assert run_of(player).sitting.scores == ((1, 20),)


def test_a_finger_scores_the_best_box_with_one_tap_and_another_with_a_double_tap(sit):
    player = sit(seated("55253", boxes=BOXES, target=200), device=Device.TOUCH)
    player.press("box-triple")
    assert run_of(player).sitting.scores == ((2, 60),)
    show(player, seated("55253", boxes=BOXES, target=200))
    player.begin_press("box-five")
    player.wait(5)
    player.click(player.target("box-five").box.centre)
    assert run_of(player).sitting.scores == ((0, 45),)


@pytest.mark.parametrize(("device", "throws"), [(Device.TOUCH, 1), (Device.MOUSE, 3)])
def test_enter_scores_the_box_that_a_finger_or_the_mouse_has_lit(sit, device, throws):
    player = sit(seated("55253", throws=throws, boxes=BOXES, target=200), device=device)
    if device is Device.TOUCH:
        player.press("box-one_pair")
    else:
        point_at(player, "box-one_pair")
    player.key(pyxel.KEY_RETURN)
    assert run_of(player).sitting.scores == ((1, 20),)


def test_of_equal_zeros_the_weakest_box_is_lit_and_a_finger_needs_two_taps(sit, read):
    run = seated("11246", throws=3, boxes="long_straight long_straight", target=200)
    run = run._replace(pad=(run.pad[0]._replace(level=3), run.pad[1]))
    player = sit(run, device=Device.TOUCH)
    assert player.screen.first_choice() == "second-box-long_straight"
    player.press("second-box-long_straight")
    assert "TAP TO SCORE" in read(player) and not run_of(player).sitting.scores
    player.press("second-box-long_straight")
    assert run_of(player).sitting.scores == ((1, 0),)


def test_a_used_box_says_that_it_spends_the_stamp(sit, read, shape):
    run = seated("55253", boxes=BOXES, kit="stamp", target=900)
    player = sit(run._replace(sitting=run.sitting._replace(used=frozenset({2}))), shape=shape)
    assert "TRIPLE Spends the stamp" in read(player)
    point_at(player, "box-five")
    assert "Spends the stamp" not in read(player)


def test_a_won_table_shows_its_dice_padlocks_and_levels_whole(sit, shape):
    run = seated("55555", throws=2, kept="2345", boxes=BOXES, level=5, target=60)
    player = sit(run, shape=shape)
    player.press("box-quad")
    player.stage.canvas.places = places = {}
    player.app.stack.draw()
    assert max(padlock.right for padlock in places[Sprite.PADLOCK]) <= shape.right
    ribbon_top = places[Sprite.RIBBON_END][0].y - 7
    assert max(die.bottom for die in places[Sprite.DIE]) <= ribbon_top
    assert Sprite.LEVEL in places and Sprite.FIVE_LEVELS not in places


def test_the_points_still_needed_and_the_last_round_are_written_out(sit, read):
    run = seated("55253", boxes=BOXES, target=200)
    player = sit(in_round(run, 4, score=10))
    assert "170 to go" in read(player) and "LAST ROUND" not in read(player)
    player.press("box-triple")
    assert "110 to go" in read(player) and "LAST ROUND" in read(player)


def test_a_throw_that_takes_no_time_spreads_its_previews_over_frames(sit, monkeypatch):
    player = sit(seated("55253", boxes=f"{BOXES} six roller", target=9000))
    clocks, preview = [], Run.preview

    def timed(run, place):
        clocks.append(player.stage.clock)
        return preview(run, place)

    monkeypatch.setattr(Run, "preview", timed)
    player.press("roll")
    assert list(Counter(clocks).values())[-2:] == [4, 3]


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_table_beyond_the_eighth_has_room_for_seven_digits(sit, read, lang, shape):
    kit = "sunflower@99000 scales crown peas"
    player = sit(seated("66666"), lang=lang, shape=shape)
    for leg, twist in ((8, "low_ceiling"), (12, "sour_sixes"), (15, "no_hurry")):
        run = seated("66666", boxes=f"{BOXES} six roller", level=19, kit=kit, twist=twist)
        limits = run.sitting.limits._replace(target=2_000_000)
        sitting = run.sitting._replace(limits=limits, total=1_000_000)
        run = run._replace(leg=leg, twists=(run.twist,) * 16, sitting=sitting)
        show(player, run)
        assert "2000000" in read(player) and f"{leg + 1}/8" not in read(player)
        score = run.preview(len(run.pad) - 1).total
        player.press("box-roller")
        is_won = score >= 1_000_000
        figure = str(1_000_000 + score) if is_won else str(1_000_000 - score)
        assert figure in read(player)


def test_two_places_with_one_box_are_told_apart(sit):
    player = sit(seated("55253", boxes="five five", target=200))
    player.press("second-box-five")
    assert run_of(player).sitting.scores == ((1, 45),)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_lights_of_a_winning_box_chase_unless_motion_is_reduced(sit, read, reduced_motion):
    run = seated("55253", boxes=BOXES, target=60)
    player = sit(run, speed="normal", reduced_motion=reduced_motion)
    assert "60 WINS!" in read(player) and player.focus == "box-triple"
    before = pixels(pyxel.screen)
    player.wait(4)
    assert (pixels(pyxel.screen) == before) is reduced_motion


def test_each_preview_is_worked_out_once_and_no_frame_has_two(sit, monkeypatch):
    boxes = "six one_pair two_pair triple quad short_straight rubbish"
    player = sit(seated("12346", boxes=boxes, kit="wild:1 ghost:2", target=400), speed="normal")
    frames, preview = [], Run.preview

    def count(run, place):
        frames.append(player.stage.clock)
        return preview(run, place)

    monkeypatch.setattr(Run, "preview", count)
    player.press("roll")
    for box in boxes.split():
        point_at(player, f"box-{box}")
    assert len(set(frames)) == len(frames) == 7


# Scoring


def show_of(player, box):
    """What jumps, in order."""
    jumpers = []
    player.begin_press(box)
    while player.screen.is_busy:
        pop = player.screen._playback.pop
        if pop and pop.progress == 1:
            jumpers.append(getattr(pop.at, "id", getattr(pop.at, "name", pop.at)))
        player.wait(1)
    return jumpers


def test_a_score_is_played_out_in_the_order_of_the_rules(sit, heard):
    kit = "shamrock beehive glass:1 brass:2"
    player = sit(seated("66612", boxes=BOXES, kit=kit, twist="sour_ones"), speed="normal")
    began = player.stage.clock
    jumpers = show_of(player, "box-triple")
    assert jumpers == ["BOX", 0, 1, 2, "beehive", 0, "shamrock", "sour_ones", "beehive", 1]
    assert [Effect(each).name for each in heard if each >= Effect.PLAIN_DIE] == [
        "GLASS_DIE", "BRASS_DIE", "PLAIN_DIE", "CHARM", "GLASS_DIE", "DOUBLING",
    ]  # fmt: skip
    assert player.stage.clock - began < 4 * FPS


@pytest.mark.parametrize(
    ("target", "fire"),
    [(900, None), (400, Sprite.LOW_FIRE), (200, Sprite.MEDIUM_FIRE), (100, Sprite.HIGH_FIRE)],
)
@pytest.mark.sampled
def test_the_flames_grow_with_the_share_of_the_target(sit, target, fire):
    player = sit(seated("55253", boxes=BOXES, target=target), speed="normal")
    player.stage.canvas.places = places = {}
    player.press("box-triple")
    fires = [Sprite.HIGH_FIRE, Sprite.MEDIUM_FIRE, Sprite.LOW_FIRE]
    assert next((each for each in fires if each in places), None) is fire


@pytest.mark.sampled
def test_a_press_skips_the_show_and_makes_no_move(sit, device):
    player = sit(seated("55253", boxes=BOXES, target=500), speed="normal", device=device)
    player.begin_press("box-triple")
    player.wait(25)
    after = run_of(player)
    assert player.target("roll").label == "SKIP"
    if device in (Device.MOUSE, Device.TOUCH):
        player.click(player.target("roll").box.centre)
    else:
        player.act(Action.CONFIRM)
    assert not player.screen.is_busy and player.screen.run == run_of(player) == after


@pytest.mark.parametrize(
    ("run", "news"),
    [
        (seated("55253", boxes=BOXES, kit="glass:3"), "did not count, and has cracked"),
        (seated("55253", boxes=BOXES, kit="glass:3", cracks=1), "glass die has broken"),
        (in_round(seated("55253", boxes=BOXES, twist="yawn", target=300), 3), "grows to 360."),
        (seated("55253", boxes="five"), "the used ones open again"),
        (seated("55553", boxes=BOXES, cup="bruno"), "FIVE rises to level 2."),
    ],
    ids=["crack", "break", "target", "reopened", "level"],
)
def test_what_a_score_has_changed_is_said_even_if_the_show_is_skipped(sit, read, run, news):
    player = sit(run)
    player.press("box-five")
    assert news in read(player)


# Questions


def test_a_win_is_not_thrown_away_unasked(sit, read):
    run = seated("55253", boxes=BOXES, target=60)
    player = sit(run, device=Device.KEYBOARD)
    for target in ("roll", "box-five"):
        player.press(target)
        assert "TRIPLE wins the table now." in read(player)
        player.press(player.focus)
        assert run_of(player) == run


def test_a_die_that_could_not_be_kept_is_not_thrown_unasked(sit, read):
    run = seated("55253", boxes=BOXES, target=500)
    player = sit(run, device=Device.KEYBOARD)
    player.press(*DIE_IDS)
    for _ in range(2):
        player.key(pyxel.KEY_SPACE)
    assert "ROLL ANYWAY? To keep all five, pick a box." in read(player) and run_of(player) == run
    player.press("roll-anyway")
    assert run_of(player).sitting.round.kept == {0, 1, 2, 3}


def test_a_last_score_that_loses_is_asked_about_while_a_throw_could_win(sit, read):
    player = sit(in_round(seated("55253", boxes=BOXES, target=150), 5))
    player.press("box-triple")
    assert "LOSE THE TABLE? 90 points short. You can still throw." in read(player)


@pytest.mark.parametrize(
    ("how", "question"),
    [
        ({"throws": 3, "boxes": "quad five"}, "Take 0 in QUAD. FIVE pays 45."),
        ({"throws": 2, "boxes": "quad six"}, "Take 0 in QUAD. You can still throw."),
        ({"throws": 3, "boxes": "quad six"}, None),
        ({"throws": 2, "boxes": "quad five", "kit": "cactus"}, None),
        ({"throws": 1, "boxes": "quad five", "kit": "cactus"}, "A ZERO?"),
    ],
)
def test_a_zero_is_asked_about_only_if_it_gains_nothing_and_better_is_left(
    sit, read, how, question
):
    player = sit(seated("55253", target=200, **how))
    player.press("box-quad")
    if question:
        assert question in read(player) and not run_of(player).sitting.scores
    else:
        assert run_of(player).sitting.scores == ((0, 0),)


def test_a_zero_is_not_asked_about_for_the_sake_of_a_trifle(sit):
    player = sit(seated("55153", throws=3, boxes="roller one quad", level=9, target=2700))
    assert player.target("box-one").spoken == "41 in ONE"
    player.press("box-roller")
    assert run_of(player).sitting.scores == ((0, 0),)


def test_the_highest_flames_leave_the_target_legible(sit, shape):
    player = sit(seated("55253", boxes=BOXES, target=100), speed="normal", shape=shape)
    digits = lay_out(shape).target.inset(2, 2).cut_y(9)[1].centred(24, 14)

    def colours():
        columns, rows = range(digits.x, digits.right), range(digits.y, digits.bottom)
        return [pyxel.screen.pget(x, y) for x in columns for y in rows]

    at_rest = colours()
    player.stage.canvas.places = places = {}
    player.begin_press("box-triple")
    while player.stack.is_busy:
        player.wait(1)
        assert colours() == at_rest
    assert Sprite.HIGH_FIRE in places


def test_a_table_beyond_the_eighth_is_not_one_of_eight():
    assert leg_heading(7) == "Table 8 of 8: DUKE"
    assert leg_heading(8) == "Table 9: PIP"


def test_a_zero_that_feeds_a_charm_draws_no_groan(sit, heard):
    player = sit(seated("55253", throws=2, boxes="quad five", kit="cactus", target=200))
    player.press("box-quad")
    assert run_of(player).charms[0].worth == 3 and Effect.GROAN not in heard


@pytest.mark.sampled
def test_a_hopeless_table_says_so_and_is_conceded_in_one_press(sit, read, device, shape):
    player = sit(seated("55253", boxes=BOXES, target=9000), device=device, shape=shape)
    player.finish_tasks()
    player.wait(1)
    assert "OUT OF REACH" in read(player)
    player.press("concede")
    assert "9000 POINTS SHORT Your spare life buys a visit to the shop, and" in read(player)
    player.press("roll")
    assert player.state == "Shop"


@pytest.mark.parametrize("has_spare_life", [True, False])
def test_growing_charms_are_a_reason_to_play_on_only_if_the_run_goes_on(sit, read, has_spare_life):
    run = seated("55253", boxes="five", kit="beehive", target=9000, has_spare_life=has_spare_life)
    player = sit(in_round(run, 5))
    player.finish_tasks()
    player.wait(1)
    assert "Bad luck!" in read(player) and ("can still grow" in read(player)) is has_spare_life


@pytest.mark.parametrize(
    ("kit", "line"), [("", "That was the last throw."), ("beehive", "may still grow a charm.")]
)
def test_nobody_is_told_to_play_on_after_the_last_throw(sit, read, kit, line):
    player = sit(in_round(seated("55253", throws=3, boxes="five", kit=kit, target=9000), 5))
    player.wait(2)
    assert line in read(player) and "play on" not in read(player)


def test_a_hopeless_table_asks_nothing_even_before_it_has_said_so(sit, read):
    player = sit(seated("55253", boxes=BOXES, target=9000))
    assert "concede" not in offered(player)
    player.click(player.target("box-quad").box.centre)
    assert run_of(player).sitting.scores == ((3, 0),)
    player.wait(3 * FPS)
    assert "OUT OF REACH" in read(player)


def test_steady_enter_plays_a_hopeless_table_out_and_never_concedes(sit):
    player = sit(seated("55253", boxes=BOXES, target=9000), device=Device.KEYBOARD)
    player.finish_tasks()
    while run_of(player).phase is Phase.SITTING:
        assert "concede" in offered(player)
        player.press(player.focus)
    assert len(run_of(player).sitting.scores) == 5


def test_a_table_that_can_be_won_is_not_offered_for_conceding(sit):
    player = sit(seated("55253", boxes=BOXES, target=500))
    player.finish_tasks()
    assert "concede" not in offered(player)


# The end


def test_a_won_table_is_left_in_one_press(sit, read):
    player = sit(seated("55253", boxes=BOXES, target=60))
    player.press("box-triple")
    assert "TABLE WON!" in read(player) and "Olive is next." in read(player)
    player.press("roll")
    assert player.state == "Shop"


def test_the_last_loss_says_how_near_it_came_and_outlasts_a_second_press(sit, read):
    run = in_round(seated("55253", throws=3, boxes=BOXES, target=70, has_spare_life=False), 5)
    player = sit(run, device=Device.KEYBOARD)
    player.press("box-triple")
    player.wait(FPS // 2)
    player.act(Action.CONFIRM)
    assert "10 POINTS SHORT With no spare life left, your run ends here." in read(player)
    player.press("menu", "title")
    assert player.state == "Ending"


# Charms and dice


def test_reading_spatula_arms_nothing_and_its_buttons_use_it(sit, read, device):
    run = seated("5*253", throws=2, boxes=BOXES, kit="spatula wild:2")
    player = sit(run, device=device)
    player.press("charm-spatula")
    assert "turn a die upside down" in read(player)
    player.press("die-3")
    assert run_of(player) == run and player.screen.tour.kept == {2}
    player.press("charm-spatula")
    assert {"change-1", "change-2"} & offered(player) == {"change-1"}
    player.press("change-3")
    assert run_of(player).sitting.round.faces == (5, 0, 5, 5, 3)
    player.press("charm-spatula")
    assert "SPATULA, USED" in read(player) and "change-1" not in offered(player)


def test_the_first_editions_hairpin_is_spent_only_by_its_button(sit, read):
    hairpin = FIRST_EDITION.charm("hairpin")
    run = moves.apply(new_run(FIRST_EDITION, 1)._replace(charms=(Held(hairpin),)), Begin())
    player = sit(run)
    assert "points stars" in read(player)
    player.press("charm-hairpin", "charm-hairpin", "charm-hairpin")
    assert run_of(player) == run
    player.press("use")
    assert run_of(player).throws_left == 3


@pytest.mark.parametrize(
    ("how", "presses", "answer"),
    [
        ({"kit": "fire:1"}, ["die-1"], "FIRE DIE +2 mult when it counts."),
        ({"kit": "fire:1", "throws": 2, "kept": "1"}, ["die-1"], "+2 mult when it counts."),
        ({"kit": "fire:1", "twist": "tarnish"}, ["die-1"], "FIRE DIE Your special dice are plain"),
        ({"kit": "crown", "twist": "borrowed"}, ["charm-crown"], "CROWN Mags borrows your newest"),
        ({"kit": "elbow wild:2", "throws": 2}, ["charm-elbow", "change-2"], "A star cannot be"),
        ({"twist": "toffee", "kept": "1"}, ["die-1"], "Toffee: The left die sticks"),
        ({"twist": "small_paws"}, DIE_IDS[:4], "Small Paws: You can keep three"),
        ({}, DIE_IDS, "To keep all five, pick a box."),
        ({"twist": "hands_off"}, ["box-quad"], "Hands Off: One box is closed"),
        ({"twist": "two_for_one"}, ["box-triple", "box-quad"], "Two for One: Using a box"),
        ({}, ["box-triple", "box-triple"], "That box is filled."),
        ({"twist": "toll", "throws": 2, "chips": 0}, ["roll"], "No chip, no throw."),
        ({"throws": 3}, ["roll"], "No throws are left."),
        ({}, ["purse"], "3 CHIPS Spend them in the shop. Your spare life"),
        ({}, ["target"], "0 of 300. 300 points short."),
    ],
)
@pytest.mark.sampled
def test_a_finger_is_told_what_a_thing_is_or_why_it_does_nothing(sit, read, how, presses, answer):
    faces = "5*253" if "wild" in how.get("kit", "") else "55253"
    player = sit(seated(faces, boxes=BOXES, target=300, **how), device=Device.TOUCH)
    player.press(*presses)
    assert answer in read(player)


def test_the_price_of_a_throw_is_on_roll(sit, read):
    player = sit(seated("55253", boxes=BOXES, twist="toll", target=900))
    assert "1 chip" not in read(player)
    player.press("roll")
    assert "1 chip ROLL" in read(player)
    player.press("roll")
    assert run_of(player).chips == 2


def test_with_rubys_cup_a_kept_die_can_be_thrown_again(sit):
    player = sit(seated("55253", boxes=BOXES, cup="ruby", target=900))
    player.press("die-1", "die-2", "roll")
    assert player.target("die-1").spoken == "A 5, kept"
    make(player, Roll(frozenset({1})))
    assert run_of(player).sitting.round.kept == {1}


def test_picked_dice_survive_a_reload(tour):
    tour(at_the_table).press("die-2", "die-4")
    player = tour()
    kept = [each for each in DIE_IDS if player.target(each).spoken.endswith("kept")]
    assert kept == ["die-2", "die-4"]


# Lessons, the menu and the screen reader


def test_the_host_speaks_first_to_whoever_knows_how_to_move(tour, read):
    player = tour(tips_seen=["tour-keep"])
    make(player, Begin())
    assert "My very own table!" in read(player)


def test_each_lesson_comes_once_and_the_first_before_any_move(tour, read):
    player = tour()
    make(player, Begin())
    assert "Pick dice to keep and ROLL" in read(player)
    player.press("die-1", "roll")
    assert "Kept dice stay locked" in read(player)
    player.press("roll")
    assert "The mult starts as the number of dice that count." in read(player)
    player = tour(tips_seen=player.stage.profile.settings.tips_seen)
    assert "Reach the target before the rounds run out." in read(player)


def test_no_tip_hides_why_toffee_has_locked_a_die(sit, read):
    run = seated("15253", kept="1", boxes=BOXES, twist="toffee", target=300)
    player = sit(run, tips_seen=())
    assert "The left die sticks" in read(player)
    player.press("roll")
    assert "Pick dice to keep" in read(player)


def test_the_mult_is_not_taught_over_rubbish(sit, read):
    player = sit(seated("12456", boxes="rubbish quad", target=200), tips_seen=["tour-keep"])
    assert "18 1 18 RUBBISH" in read(player) and "The mult starts" not in read(player)


@pytest.mark.parametrize(
    ("boxes", "twist", "is_said"),
    [("five six", "two_for_one", True), ("five", "none", True), ("five six", "none", False)],
)
def test_that_boxes_open_again_is_said_before_the_last_is_used(sit, read, boxes, twist, is_said):
    player = sit(seated("55253", boxes=boxes, twist=twist, target=200))
    assert ("When no box is left, the used ones open again." in read(player)) is is_said


def test_special_dice_are_taught_one_at_a_throw(sit, read):
    run = seated("15253", boxes=BOXES, kit="low:1 ghost:3", twist="rent", target=900)
    player = sit(run, tips_seen=LESSONS)
    for line in ("Every box is one level lower", "Throws 1, 2 or 3.", "Always counts"):
        assert line in read(player)
        player.press("roll")


@pytest.mark.sampled
def test_the_menu_leads_everywhere_and_back(sit, device, shape):
    player = sit(seated("55253", boxes=BOXES), device=device, shape=shape)
    for answer in ("route", "build", "help", "options"):
        player.press("menu", answer)
        assert answer in player.state.lower()
        player.press("back")
    player.press("menu", "back", "menu", "title")
    assert player.state == "Title"


def test_a_notice_leaves_the_target_the_charms_and_the_boxes_in_view(sit, shape):
    player = sit(seated("55253", boxes=BOXES), shape=shape)
    player.stage.notices.add("A notice that is long enough to need two lines in either layout.")
    player.wait(1)
    at = lay_out(shape)
    for box in (at.words, at.meter, at.target, at.rack, at.purse, at.dice.field, at.pad):
        assert not any(player.stage.notices.dismiss_at(part.centre) for part in box.grid(4, 4))
    assert player.stage.notices.dismiss_at(at.sum.cut_y(2)[0].centre)


def test_a_screen_reader_hears_the_dice_the_sum_and_what_follows(page, sit):
    run = seated("5*513", boxes=BOXES, kit="beehive wild:2", twist="sour_ones", target=300)
    player = sit(run, device=Device.KEYBOARD)
    assert page.has_heard("Round 1 of 5. 2 throws left. Dice: 5, star, 5, 1, 3.")
    assert page.buttons["die-2"].startswith("A star. Wild Die. Its 1 is a star")
    assert page.buttons["box-triple"] == (
        "39 in TRIPLE. Dice that count: 5, 5, 5. 26 points × 3 mult. Halved."
    )
    player.press("box-triple")
    assert page.has_heard("39 in TRIPLE. Beehive grows by 3. 39 of 300.")


def test_a_first_edition_table_is_played_in_its_own_words(tour, read):
    player = tour(lambda run: at_the_table(run) and run.leg == 3, edition=1)
    while at_the_table(run_of(player)):
        assert "mult" not in read(player)
        make(player, winner.choose(run_of(player)))
    assert run_of(player).legs_won == 4


# Fit


def wide_runs():
    """Every charm, die, twist and cup, with every host, and with figures of up to seven digits."""
    edition = SECOND_EDITION
    for number, twist in enumerate(edition.twists):
        cup = edition.cups[number % len(edition.cups)]
        charms = (edition.charms * 4)[number * 3 :][: cup.rack]
        dice = (edition.dice * 4)[number:][:5]
        run = on_the_map(twist=twist.id, cup=cup.id, seed=number, chips=number * 5)
        yield run._replace(
            leg=number % 16,
            pad=tuple(Place(box, 1 + number) for box, _ in run.pad),
            dice=dice,
            charms=tuple(Held(charm, number * charm.growth) for charm in charms),
        )


@pytest.mark.slow
@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_every_charm_die_twist_and_cup_fits(sit, read, lang, shape):
    player = sit(seated("55253"), lang=lang, shape=shape)
    for number, run in enumerate(wide_runs()):
        steps = moves.play(run, Begin(is_raised=run.cup.always_raises or number % 3 == 0))
        run = steps[-1].run
        show(player, run, steps)
        player.press("twist")
        assert words.of_twist(run, run.leg).name.upper() in read(player)
        for target in player.screen.targets():
            point_at(player, target.id)
        player.press(*DIE_IDS, "purse", *(charm_id(held.charm) for held in run.charms))
        while run_of(player).phase is Phase.SITTING:
            run = run_of(player)
            player.press(box_id(run, run.places_to_score[-1]))
            if player.state == "Alert":
                player.press("score")
            read(player)


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_a_score_of_seven_digits_fits(sit, read, lang, shape):
    kit = "beehive@900 boots@90 shamrock scales mirror parrot glass:1 fire:2"
    run = seated("66666", boxes="roller six", level=30, kit=kit, cup="mags", target=2_000_000)
    for twist in ("none", "low_ceiling", "sour_sixes", "no_hurry"):
        twists = on_the_map(twist=twist).twists
        player = sit(run._replace(twists=twists), lang=lang, shape=shape, speed="fast")
        total = run_of(player).preview(0).total
        assert total > 600_000 and f" {total} " in read(player)
        player.press("box-roller")
