from itertools import combinations, cycle
from random import Random

import pytest
import pyxel

from game.match.tour_match import TourMatch
from game.rules.tour import shop
from game.rules.tour.charm import Held
from game.rules.tour.first_edition import FIRST_EDITION
from game.rules.tour.moves import Buy, Leave, Score, apply
from game.rules.tour.pad import pad_of
from game.rules.tour.run import Offer, Pay, Phase, new_run
from game.rules.tour.second_edition import SECOND_EDITION
from game.rules.tour.steps import MovedOn, Step
from game.screens.tour.parts import charm_id
from game.screens.tour.shop import offer_id
from game.screens.tour.table import box_id
from game.stage import events
from game.text import language
from game.text.tour import words
from game.ui.engine import FPS
from game.ui.geometry import PORTRAIT
from game.ui.input import Device
from tests.rules.tour import winner
from tests.rules.tour.tables import DICE, on_the_map
from tests.screens.tour.playing import in_the_shop
from tools.tour.presses import make, run_of, targets_for

ITEMS = {item.id: item for item in SECOND_EDITION.items}
SHELF = "parrot telescope mirror glass triple full_house"
PARROT, MIRROR, GLASS, TRIPLE, FULL_HOUSE, PRIZE = map(offer_id, (0, 2, 3, 4, 5, 6))
PAD = pad_of("three", "five", "one_pair", "triple", "quad", "short_straight", "rubbish")
FULL_RACK = "peas ladder crown bell beehive@12"
LESSONS = "shop", "card", "special-die"


def stocked(kit="", shelf=SHELF, prize=None, chips=7, pay=None, **how):
    offers = [Offer(ITEMS[name], ITEMS[name].price) for name in shelf.split()]
    if prize:
        offers.append(Offer(ITEMS[prize], 0, is_prize=True))
    run = on_the_map(kit, **{"pad": PAD, "leg": 4, "twist": "tarnish", **how})
    visit = run.shop._replace(offers=tuple(offers), pay=pay or Pay(for_winning=5))
    return run._replace(phase=Phase.SHOP, chips=chips, shop=visit)


def enter(player, run):
    match = player.stack.screens[0].tour
    match.run = run
    player.stage.report(events.RunMoved(match, [Step(MovedOn(), run)]))


@pytest.fixture
def visit(tour, monkeypatch):
    """Opens a shop that is set by hand. No saved moves lead to it, so nothing is saved."""

    def visit(run, tips_seen=LESSONS, **how):
        monkeypatch.setattr(TourMatch, "_save", lambda match, saved: None)
        player = tour(tips_seen=tips_seen, **how)
        enter(player, run)
        player.settle()
        return player

    return visit


def test_every_offer_and_the_next_table_are_named_without_a_press(visit, read, shape):
    text = read(visit(stocked(prize="bell"), shape=shape))
    assert "4 Parrot 4 Telescope 8 Mirror 8 Glass Die 3 TRIPLE 3 FULL FREE Ship's Bell" in text
    assert "Next: 5/8 MAGS ▶ 1600 Tarnish Your special dice are plain at this table." in text


@pytest.mark.sampled
def test_reading_spends_nothing_and_buy_names_what_it_buys(visit, read, device, shape):
    player = visit(stocked(), device=device, shape=shape)
    player.press(PARROT)
    assert "PARROT Special dice give their points" in read(player)
    assert "Parrot BUY" in read(player) and run_of(player) == stocked()
    player.press("deal")
    assert (run_of(player).chips, run_of(player).charms) == (3, (Held(ITEMS["parrot"]),))
    assert "SOLD" in read(player) and player.target("deal").press is None


def test_what_is_too_dear_says_so(visit, read):
    player = visit(stocked())
    player.press(MIRROR, "deal")
    assert "TOO DEAR" in read(player) and "That costs 8 chips. You have 7 chips." in read(player)
    assert run_of(player) == stocked()


def test_a_full_rack_says_what_to_do_and_selling_asks_first(visit, read, shape):
    player = visit(stocked(FULL_RACK, prize="scales"), shape=shape)
    player.press(PRIZE)
    assert "RACK IS FULL Sell a charm first" in read(player)
    player.press("charm-beehive", "deal")
    assert "SELL IT FOR 2 CHIPS?" in read(player) and "Its growth is lost." in read(player)
    player.press("back")
    assert len(run_of(player).charms) == 5
    player.press("deal", "sell", PRIZE, "deal")
    assert (run_of(player).chips, run_of(player).charms[-1].charm.id) == (9, "scales")


def test_a_reroll_shows_its_rising_price_and_keeps_the_prize(visit, read):
    player = visit(stocked(prize="bell", chips=4))
    assert "2 chips REROLL" in read(player)
    player.press("purse", "reroll")
    assert "3 chips REROLL" in read(player) and "FREE Ship's Bell" in read(player)
    assert "Parrot" not in read(player)
    player.press("reroll")
    assert "That costs 3 chips. You have 2 chips." in read(player)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_pay_is_counted_out_with_its_reasons(visit, read, reduced_motion):
    player = visit(stocked(), speed="normal", reduced_motion=reduced_motion)
    enter(player, stocked(chips=14, pay=Pay(for_winning=5, for_spare_rounds=2, interest=1)))
    player.wait(FPS // 2)
    assert "Table won" in read(player) and "Interest" not in read(player)
    assert " 14 " not in read(player)
    player.settle()
    assert "YOUR PAY +8 Table won 5 2 spare rounds 2 Interest 1" in read(player)
    assert " 14 " in read(player)


def test_after_a_loss_the_same_table_comes_again(visit, read, shape):
    run = stocked(attempt=1, has_spare_life=False, pay=Pay(consolation=7))
    text = read(visit(run, shape=shape))
    assert "The same table comes again" in text and "Consolation 7" in text
    assert "Again: 5/8 MAGS" in text and "TRY AGAIN" in text


@pytest.mark.sampled
def test_the_players_own_things_explain_themselves(visit, read, device):
    player = visit(stocked("beehive@12 glass:2", cracks=1), device=device)
    for target, explanation in (
        ("token-1", "PLAIN DIE Throws 1 to 6"),
        ("token-2", "GLASS DIE, CRACKED Mult ×2"),
        ("charm-beehive", "BEEHIVE +12 points."),
        ("purse", "A win pays 1 more for every 5 you hold, up to 2."),
    ):
        player.press(target)
        assert explanation in read(player)
    for target, state in (("pad", "Build"), ("route", "Route")):
        player.press(target)
        assert player.state == state
        player.press("back")


@pytest.mark.sampled
def test_a_card_shows_its_before_and_after_and_can_be_put_back(visit, read, device, shape):
    pad = (*PAD[:2], PAD[2]._replace(level=2), *PAD[3:])
    player = visit(stocked(pad=pad), device=device, shape=shape)
    player.press(FULL_HOUSE, "deal", "place-3")
    assert "ONE PAIR Level 2 20 × 2 = 40 FULL HOUSE Level 3 75 × 5 = 375" in read(player)
    player.press("back")
    assert run_of(player) == stocked(pad=pad)
    player.press("deal", "place-3", "put")
    assert player.state == "Shop" and "SOLD" in read(player)
    assert run_of(player) == apply(stocked(pad=pad), Buy(5, 2))


def test_a_die_shows_both_lines_and_what_is_lost(visit, read, shape):
    player = visit(stocked("fire:1", chips=8), shape=shape)
    player.press(GLASS, "deal", "place-1")
    assert "Fire Die +2 mult when it counts. Glass Die Mult ×2 when it" in read(player)
    assert "Fire Die is lost, with no refund." in read(player)
    player.press("put")
    assert (run_of(player).dice[0], run_of(player).chips) == (DICE["glass"], 0)


@pytest.mark.parametrize(
    ("kit", "offer", "sensible"),
    [("", TRIPLE, "place-4"), ("", FULL_HOUSE, "place-7"), ("fire:5", GLASS, "place-4")],
    ids=["its own box", "the weakest place", "a plain die"],
)
def test_placing_starts_on_the_sensible_place(visit, kit, offer, sensible):
    player = visit(stocked(kit, chips=8), device=Device.KEYBOARD)
    player.press(offer, "deal")
    assert player.focus == sensible


def test_a_card_is_weighed_with_the_players_dice_and_charms(visit, read):
    player = visit(stocked("fire:5 lantern"), device=Device.KEYBOARD)
    player.press(FULL_HOUSE, "deal")
    assert player.focus == "place-3" and "ONE PAIR Level 1 10 × 6 = 60" in read(player)
    player.press("place-7")
    assert "RUBBISH Level 1 17 × 5 = 85 FULL HOUSE Level 2 50 × 9 = 450" in read(player)


def test_nobody_is_asked_to_pick_among_five_plain_dice(visit, read):
    player = visit(stocked(chips=8), device=Device.KEYBOARD)
    player.press(GLASS, "deal")
    assert player.focus == "put" and "Your new die" in read(player)


def test_whoever_can_afford_nothing_leaves_unasked(visit):
    player = visit(stocked(chips=1), device=Device.TOUCH)
    player.wait(FPS)
    player.press("leave")
    assert run_of(player).phase is Phase.MAP


def test_a_place_that_cannot_take_the_card_says_why(visit, read):
    player = visit(stocked(pad=pad_of("triple", "quad", "triple", "six")))
    player.press(TRIPLE, "deal", "place-2")
    assert read(player).count("At most 2 places can hold TRIPLE") == 2
    player.press("put")
    assert [(box.id, level) for box, level in run_of(player).pad[:2]] == [
        ("triple", 2),
        ("quad", 1),
    ]


def test_each_lesson_comes_once(visit, read):
    player = visit(stocked(chips=8), tips_seen=())
    assert "YOUR PAY" in read(player)
    player.wait(3 * FPS)
    assert "Chips buy charms, dice and cards." in read(player)
    for offer, lesson in ((TRIPLE, "keeps its levels and gains one"), (GLASS, "A special die")):
        player.press(offer, "deal")
        assert lesson in read(player)
        player.press("back", "deal")
        assert lesson not in read(player)
        player.press("back")
    enter(player, stocked())
    player.wait(3 * FPS)
    assert "Chips buy" not in read(player)


def test_leaving_a_prize_asks_first(visit, read):
    player = visit(stocked(prize="bell"))
    player.press(PARROT, "leave")
    assert "LEAVE YOUR PRIZE? Ship's Bell is free, but only in this visit." in read(player)
    player.press("back", PRIZE, "deal", "leave")
    assert run_of(player).phase is Phase.MAP


def test_whoever_has_looked_at_an_offer_leaves_in_one_press(visit, device):
    player = visit(stocked(), device=device)
    player.press(PARROT, "leave")
    assert run_of(player).phase is Phase.MAP


def test_whoever_has_rested_leaves_in_one_press_and_the_hasty_in_two(visit, read):
    player = visit(stocked(), device=Device.TOUCH)
    player.wait(5 * FPS)
    player.press("leave")
    assert run_of(player).phase is Phase.MAP
    enter(player, stocked())
    player.wait(FPS)
    player.press("leave")
    assert "LEAVE THE SHOP?" in read(player)
    player.press("leave")
    assert run_of(player).phase is Phase.MAP


def test_tapping_on_after_put_here_does_not_leave(visit):
    player = visit(stocked(), device=Device.TOUCH, speed="normal")
    player.press(TRIPLE, "deal")
    place = player.target("put").box.centre
    for _ in range(8):
        player.wait(FPS // 2)
        player.click(place)
    assert run_of(player) == apply(stocked(), Buy(4, 3)) and player.state == "Shop"


@pytest.mark.parametrize("frames", range(0, FPS + 1, FPS // 6))
@pytest.mark.sampled
def test_whoever_has_placed_a_card_is_not_asked_about_leaving(visit, frames):
    player = visit(stocked(), device=Device.TOUCH)
    player.press(TRIPLE, "deal", "put")
    place = player.target("leave").box.centre
    player.wait(frames)
    player.click(place)
    assert player.state != "Alert"
    if player.state == "Shop":
        player.wait(FPS)
        player.click(place)
    assert run_of(player).phase is Phase.MAP


def about_to_win(run):
    if run.phase is not Phase.SITTING:
        return False
    move = winner.choose(run)
    return isinstance(move, Score) and apply(run, move).phase is Phase.SHOP


def keep_pressing(player, press, every):
    """Makes the winning score, and presses until well after the shop has opened."""
    run = run_of(player)
    *earlier, last = targets_for(run, winner.choose(run))
    player.press(*earlier)
    player.begin_press(last)
    for _ in range(max(12 * FPS // every, 6)):
        for _ in range(every):
            player.app.update()
        press()
    assert run_of(player) == apply(run, winner.choose(run))
    assert player.state in ("Shop", "Alert")


@pytest.mark.parametrize("every", [5, 13, 24, FPS, 3 * FPS])
@pytest.mark.parametrize("finger", [Device.TOUCH, Device.MOUSE], ids=["touch", "mouse"])
@pytest.mark.sampled
def test_steady_tapping_on_roll_neither_buys_nor_leaves(tour, shape, speed, finger, every):
    player = tour(about_to_win, shape=shape, speed=speed, device=finger)
    (x, y), random = player.target("roll").box.centre, Random(every)

    def tap():
        player.click((x + random.randint(-20, 20), y + random.randint(-5, 5)))

    keep_pressing(player, tap, every)


@pytest.mark.parametrize("every", [7, 24, FPS])
@pytest.mark.parametrize("place", range(7))
@pytest.mark.sampled
def test_steady_tapping_on_a_box_neither_buys_nor_leaves(tour, shape, place, every):
    player = tour(about_to_win, shape=shape, speed="normal", device=Device.TOUCH)
    box = player.target(box_id(run_of(player), place)).box

    def tap():
        player.click(box.centre)
        if player.state == "TourTable":  # A box does not lead on from a won table.
            player.key(pyxel.KEY_SPACE)

    keep_pressing(player, tap, every)
    assert player.state == "Shop"


@pytest.mark.parametrize("every", [2, 13, 24, 3 * FPS])
@pytest.mark.parametrize("key", [pyxel.KEY_RETURN, pyxel.KEY_SPACE], ids=["enter", "space"])
@pytest.mark.sampled
def test_a_steady_key_neither_buys_nor_leaves(tour, speed, key, every):
    player = tour(about_to_win, speed=speed, device=Device.KEYBOARD)
    keep_pressing(player, lambda: player.key(key), every)
    assert player.state == "Shop"


def test_a_reload_while_placing_has_bought_nothing(tour):
    def about_to_place(run):
        move = winner.choose(run)
        return isinstance(move, Buy) and run.shop.offers[move.offer].item not in run.edition.charms

    player = tour(about_to_place)
    run = run_of(player)
    player.press(*targets_for(run, winner.choose(run))[:-1])
    assert player.state == "Placing"
    player = tour()
    assert (player.state, run_of(player)) == ("Shop", run)
    make(player, winner.choose(run))
    assert run_of(tour()) == apply(run, winner.choose(run))


def test_a_first_edition_shop_has_its_own_words_and_nothing_that_it_lacks(tour, read, shape):
    player = tour(in_the_shop, edition=1, shape=shape)
    assert "stars that multiply them" in read(player) and "Next: 2/8 OLIVE ▶ 80" in read(player)
    assert not {"pad", "token-1"} & {each.id for each in player.screen.targets()}
    make(player, Buy(0, 0))
    make(player, Leave())
    assert (run_of(player).phase, len(run_of(player).charms)) == (Phase.MAP, 1)


def test_a_screen_reader_hears_the_pay_the_offers_and_a_before_and_after(page, visit):
    player = visit(stocked(prize="bell"), device=Device.KEYBOARD)
    assert page.has_heard("Table won, 5 chips.") and page.has_heard("Target 1600. Tarnish.")
    assert page.buttons[MIRROR].startswith("Mirror, 8 chips, TOO DEAR. Copies")
    assert page.buttons[PRIZE].startswith("Ship's Bell, FREE.")
    player.press(TRIPLE)
    assert page.buttons["deal"] == "BUY, TRIPLE, 3 chips"
    player.press("deal")
    assert page.has_heard("NOW: TRIPLE, Level 1. Dice: 4, 4, 4, 1, 2. 20 × 3 = 60.")
    assert page.has_heard("AFTER: TRIPLE, Level 2. Dice: 4, 4, 4, 1, 2. 35 × 3 = 105.")


def test_a_screen_reader_hears_what_each_reroll_brings(page, visit):
    player = visit(stocked(), device=Device.KEYBOARD)
    for _ in range(2):
        page.heard.clear()
        player.press("reroll")
        for offer in run_of(player).shop.offers:
            assert page.has_heard(words.of_item(offer.item).name)


def test_an_empty_stand_does_not_call_yours_what_you_have_sold_again(visit, read):
    player = visit(stocked())
    player.press(PARROT, "deal", charm_id(ITEMS["parrot"]), "deal", "sell", PARROT)
    assert run_of(player).charms == ()
    assert "SOLD A reroll fills the shelves again." in read(player)


def look_at(player, *targets):
    """Each can be reached and hit, and the proofreader sees what it shows."""
    player.settle()
    for target in targets:
        player.press(target)
    on_screen = player.screen.targets()
    assert set(player.routes()) >= {each.id for each in on_screen if each.press}
    assert not any(a.box.overlaps(b.box) for a, b in combinations(on_screen, 2))
    assert all(player.stage.box.holds(each.box.centre) for each in on_screen)


@pytest.mark.slow
@pytest.mark.parametrize("lang", language.LANGUAGES)
def test_every_item_twist_and_cup_fits(visit, read, lang, shape):
    player = visit(stocked(), lang=lang, shape=shape, tips_seen=())
    player.wait(3 * FPS)
    edition = SECOND_EDITION
    twists, cups, dice = cycle(edition.twists), cycle(edition.cups), cycle(edition.dice)
    cards = cycle(edition.cards)
    for number, item in enumerate(edition.items):
        cup, twist = next(cups), next(twists)
        start = new_run(edition, number, number % 5 + 1, cup)
        rack = [charm for charm in edition.charms[number % 30 :] if charm is not item][: cup.rack]
        run = start._replace(
            leg=number % 16,
            attempt=number % 2,
            twists=(twist,) * 16,
            chips=number * 2,
            cracks=1,
            dice=(next(dice), *start.dice[1:]),
            pad=tuple(place._replace(level=1 + number % 23) for place in start.pad),
            charms=tuple(Held(charm, 30 * charm.growth) for charm in rack),
        )
        run = shop.opened(run, Pay(consolation=18) if run.attempt else Pay(5, 5, 5), item)
        offers = list(run.shop.offers)
        offers[-4:-1] = [Offer(each, each.price) for each in (next(dice), next(cards), next(cards))]
        offers[0] = Offer(edition.charms[number % 36], 9)
        enter(player, run._replace(shop=run.shop._replace(offers=tuple(offers))))
        look_at(player)
        assert words.of_twist(run, run.leg).name in read(player)
        for target in ("pad", "reroll"):
            player.move(player.target(target).box.centre)
        look_at(player, "offer-1", "token-1", "purse", charm_id(rack[0]), offer_id(len(offers) - 1))
        assert "…" not in read(player)
        if item not in edition.charms:
            look_at(player, "deal", "place-1", charm_id(rack[0]))
            look_at(player, "put")


@pytest.mark.parametrize("lang", language.LANGUAGES)
@pytest.mark.sampled
def test_every_charm_and_twist_of_the_first_edition_fits(visit, read, lang, shape):
    player = visit(stocked(), lang=lang, shape=shape)
    for charm, twist in zip(FIRST_EDITION.charms, cycle(FIRST_EDITION.twists)):
        run = new_run(FIRST_EDITION, 1, 3)._replace(leg=7, twists=(twist,) * 8)
        run = shop.opened(run, Pay(3, 4, 2), None)
        enter(player, run._replace(shop=run.shop._replace(offers=(Offer(charm, 5), None, None))))
        look_at(player, "offer-1")
        assert words.of_charm(charm).name.upper() in read(player)


def test_a_taller_phone_has_room_for_everything(visit):
    player = visit(stocked(FULL_RACK, prize="quad"), shape=PORTRAIT._replace(h=440))
    look_at(player, PRIZE)
    look_at(player, "deal")


def test_the_shop_and_placing_can_be_read_in_the_1992_skin(visit, shape):
    player = visit(stocked("fire:1", prize="bell", chips=8), shape=shape, skin="1992")
    look_at(player, GLASS, "deal")
