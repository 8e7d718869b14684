"""The shop between two legs. Pressing a thing explains it, and only BUY or SELL spends."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.match.tour_match import TourMatch
from game.records.run_duels import friends_run_beside
from game.rules.dice import SLOTS
from game.rules.tour.charm import Charm, Held
from game.rules.tour.die import Die
from game.rules.tour.edition import Item, OfferKind
from game.rules.tour.moves import Buy, Leave, Reroll, Sell, is_legal
from game.rules.tour.run import Offer, Run
from game.rules.tour.steps import Step
from game.screens.tour import items, parts
from game.screens.tour.base import RunScreen, purse_in_words
from game.screens.tour.shopping import counter, friend_sign, shelves, tapping, wording
from game.screens.tour.shopping.layout import Layout, lay_out, stock_of
from game.screens.tour.shopping.tapping import Tapping
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr, tr_as
from game.text.tour import words
from game.text.tour.words import Words
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import Canvas, Font, Rect, Sprite, palette
from game.ui.engine import FPS
from game.ui.input import DIRECTIONS, Action, Device, Input
from game.ui.motion import Animation, ease_out, towards, tween, wait
from game.ui.targets import Press, Target, button, under

DEAL, REROLL, LEAVE = "deal", "reroll", "leave"
PURSE, PAD, ROUTE, TITLE = "purse", "pad", "route", "title"
FRIEND = "friend"
PRICE_WIDTH = 31
LESSON_DELAY = 2 * FPS
"""The first pay stays in view for this long, before the lesson takes its place."""


class Flight(NamedTuple):
    """Something on its way to where the player keeps it."""

    draw: Callable[[Canvas, Rect], None]
    box: Rect


def offer_id(number: int) -> str:
    return f"offer-{number + 1}"


def token_id(slot: int) -> str:
    return f"token-{slot + 1}"


class ShopScreen(RunScreen):
    tune = Tune.SHOP

    def __init__(self, stage: Stage, match: TourMatch, steps: Sequence[Step]) -> None:
        super().__init__(stage, match)
        self._chosen: str | None = None
        """The id of the thing that was pressed last."""
        self._flight: Flight | None = None
        self._owned_before: Run | None = None
        """While a purchase is in flight, the rack and the dice are drawn without it."""
        friend = friends_run_beside(self.profile.read_records(), match.saved)
        self._news = friend_sign.news_of(friend, match.run)
        self._hidden_offers = 0
        self._unpaid = sum(match.run.shop.pay) if steps else 0
        self._teaches = self.profile.is_first_time("shop")
        self._frames_to_lesson = LESSON_DELAY if steps else 0
        self._first_pointer = stage.devices.pointer
        self._tapping = Tapping(self._first_pointer, tapping.AFTER_A_TABLE if steps else 0)
        self._has_placed = False
        """PUT HERE lies where NEXT TABLE does. A tap left over from it is dropped, unasked."""
        if steps:
            self.animate(self._count_the_pay())

    @property
    def _at(self) -> Layout:
        return lay_out(self.stage.box, stock_of(self.tour.run))

    def _offer_number(self, target: str | None) -> int | None:
        numbers = range(len(self.tour.run.shop.offers))
        return next((number for number in numbers if offer_id(number) == target), None)

    def _offer(self, target: str | None) -> Offer | None:
        number = self._offer_number(target)
        return None if number is None else self.tour.run.shop.offers[number]

    def _held(self, target: str | None) -> Held | None:
        charms = self.tour.run.charms
        return next((held for held in charms if parts.charm_id(held.charm) == target), None)

    # Time and input

    def update(self) -> bool:
        if self.is_busy:
            return super().update()
        self._tapping.note_rest()
        self._frames_to_lesson -= 1
        return self._teaches and self._frames_to_lesson == 0

    def handle(self, frame: Input) -> bool:
        if self._tapping.may_go_on and self._is_a_stray_tap(frame):
            return True
        return super().handle(frame)

    def _is_a_stray_tap(self, frame: Input) -> bool:
        """Follows the tapping that led here. Such a tap may explain a thing, but does no more."""
        if frame.presses_target or any(action in DIRECTIONS for action in frame.actions):
            self._tapping.end()
        if not (frame.clicked or frame.moved):
            return False
        target = under(self.targets(), frame.pointer)
        target_id = target.id if target else None
        if self._tapping.is_at(frame.pointer) or target_id == LEAVE:
            if frame.clicked:
                self._tapping.note_tap()
            if target_id == LEAVE:
                return frame.clicked and (self._tapping.is_fresh or self._has_placed)
            return frame.clicked and target_id in (REROLL, PAD, ROUTE, TITLE)
        if frame.clicked or self._offer(target_id):
            self._tapping.end()
        return False

    def notice_area(self) -> Rect:
        return self._at.stall.inset(4, 14)

    def first_choice(self) -> str | None:
        """Enter does no harm here, however often it is pressed."""
        return PURSE

    # Moves

    def _choose(self, target: str) -> None:
        self._chosen = target
        self.focus = DEAL if self._deal_button().press else target

    def _buy(self, number: int, item: Item) -> None:
        before = self.tour.run
        self._tapping.end()
        if isinstance(item, Charm):
            self.tour.play(Buy(number, len(before.charms)))
            self._take_home(number, item, before)
        else:
            on_placed = partial(self._note_placed, number, item, before)
            self.stage.report(events.PlacingAsked(self.tour, number, on_placed))

    def _note_placed(self, number: int, item: Item, before: Run) -> None:
        self._tapping = Tapping(self.stage.devices.pointer, tapping.AFTER_PLACING)
        self._has_placed = True
        self._take_home(number, item, before)

    def _take_home(self, number: int, item: Item, before: Run) -> None:
        self._chosen = self.focus = offer_id(number)
        self.stage.audio.play(Effect.COMBINATION)
        self.animate(self._carry(item, shelves.stand_of(self._at.offers[number]), before))

    def _ask_to_sell(self, held: Held) -> None:
        self._tapping.end()
        name, line = words.of_held(held)
        headline = tr(
            "SELL IT FOR {chips}?", chips=words.chips(self.tour.run.sale_price(held)).upper()
        )
        detail = tr("{name}: {sentence}", name=name, sentence=line)
        if held.grown and not held.charm.sale_bonus:
            detail = spoken.sentences(detail, tr("Its growth is lost."))
        sell = Answer("sell", tr("SELL"), partial(self._sell, held.charm))
        self.stage.warn(headline, detail, sell, tr("KEEP IT"))

    def _sell(self, charm: Charm) -> None:
        self.tour.play(Sell(charm))
        self.stage.audio.play(Effect.DELETE)
        self._chosen = self.focus = PURSE

    def _reroll(self) -> None:
        self.tour.play(Reroll())
        self.stage.audio.play(Effect.SHAKE)
        self._chosen = REROLL
        self.animate(self._restock())

    def _ask_to_leave(self) -> None:
        run = self.tour.run
        can_afford_an_offer = any(offer and offer.price <= run.chips for offer in run.shop.offers)
        leave = Answer(LEAVE, tr("GO ON"), self._leave)
        if prize := wording.unclaimed_prize(run):
            name = words.of_item(prize).name
            detail = tr("{prize} is free, but only in this visit.", prize=name)
            self.stage.warn(tr("LEAVE YOUR PRIZE?"), detail, leave, tr("STAY"))
        elif self._tapping.may_go_on and can_afford_an_offer:
            self._tapping.end()
            detail = tr("You have {chips}.", chips=words.chips(run.chips))
            self.stage.ask(
                Question(tr("LEAVE THE SHOP?"), detail, [leave], tr("STAY"), is_final=True)
            )
        else:
            self._leave()

    def _leave(self) -> None:
        self.go_on(self.tour.play(Leave()))

    # Animations

    def _fly(
        self, draw: Callable[[Canvas, Rect], None], start: Rect, end: Rect, frames: int
    ) -> Animation:
        for progress in tween(frames):
            if self.stage.options.is_animated:
                box = towards(start.centred(0, 0), end.centred(0, 0), ease_out(progress))
                self._flight = Flight(draw, box)
            yield
        self._flight = None

    def _count_the_pay(self) -> Animation:
        yield from wait(12)
        for row, line in enumerate(wording.pay_lines(self.tour.run)):
            for _ in range(line.chips):
                source = counter.pay_rows(self._at.card)[row].cut_x(-30)[1]
                yield from self._fly(_draw_chip, source, self._at.purse, frames=6)
                self._unpaid -= 1
                self.stage.audio.play(Effect.SELECT)
            yield from wait(8)

    def _carry(self, item: Item, stand: Rect, before: Run) -> Animation:
        self._owned_before = before
        yield from self._fly(partial(items.draw_item, item=item), stand, self._home(item), 16)
        self._owned_before = None
        self.stage.celebrations.burst(self._home(item).centre, 10)

    def _home(self, item: Item) -> Rect:
        at, run = self._at, self.tour.run
        if isinstance(item, Charm):
            return parts.rack_places(at.rack, run)[len(run.charms) - 1]
        if isinstance(item, Die):
            return items.token_places(at.dice)[run.dice.index(item)]
        return at.pad

    def _restock(self) -> Animation:
        self._hidden_offers = len(self.tour.run.stake_rules.shelf)
        while self._hidden_offers:
            yield from wait(3)
            self._hidden_offers -= 1

    # Targets

    def targets(self) -> list[Target]:
        at, run = self._at, self.tour.run
        route = self.reporting(events.RouteAsked(self.tour))
        label = tr("TRY AGAIN") if run.attempt else tr("NEXT TABLE")
        leave = button(LEAVE, label, at.leave, self._ask_to_leave, skin=Sprite.RED_BUTTON)
        return [
            *self._offer_targets(),
            self._deal_button(),
            self._reroll_button(),
            *self._own_things(),
            *self._friends_sign(),
            Target(ROUTE, tr("The whole route"), at.next_leg, route, ringed=False),
            leave.as_costly(),
            Target(TITLE, tr("TITLE"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
        ]

    def _thing(self, target: str, in_words: str, box: Rect) -> Target:
        return Target(target, in_words, box, partial(self._choose, target), sound=Effect.SELECT)

    def _offer_targets(self) -> list[Target]:
        run, targets = self.tour.run, []
        for number, box in enumerate(self._at.offers):
            offer = run.shop.offers[number]
            in_words = wording.offer_in_words(run, offer) if offer else tr("SOLD")
            if self._news:  # The sign takes the presses on what it covers.
                box = box.trimmed(top=max(friend_sign.place(self._at).bottom - box.y, 0))
            targets.append(self._thing(offer_id(number), in_words, box))
        return targets

    def _own_things(self) -> list[Target]:
        at, run = self._at, self.tour.run
        targets = []
        if stock_of(run).has_kit:
            for slot, box in enumerate(items.token_places(at.dice)):
                die = spoken.sentences(*wording.of_own_die(run, run.dice[slot]))
                targets.append(self._thing(token_id(slot), spoken.row(tr("Yours"), die), box))
            pad = button(PAD, tr("PAD"), at.pad, self.reporting(events.BuildAsked(self.tour)))
            targets.append(pad._replace(spoken=wording.pad_in_words(run)))
        for held, box in zip(run.charms, parts.rack_places(at.rack, run), strict=False):
            in_words = spoken.row(tr("Yours"), parts.charm_in_words(held))
            targets.append(self._thing(parts.charm_id(held.charm), in_words, box))
        return [*targets, self._thing(PURSE, purse_in_words(run), at.purse)]

    def _friends_sign(self) -> list[Target]:
        if self._news is None:
            return []
        return [self._thing(FRIEND, friend_sign.in_words(self._news), friend_sign.place(self._at))]

    def _reroll_button(self) -> Target:
        run = self.tour.run
        press = self._reroll if is_legal(run, Reroll()) else None
        price = words.chips(run.reroll_price)
        return button(REROLL, tr("REROLL"), self._at.reroll, press)._replace(
            spoken=spoken.row(tr("REROLL"), price),
            detail=price,
            sound=None,
            costly=True,
            refusal=wording.too_dear(run, run.reroll_price),
        )

    def _deal_button(self) -> Target:
        """Buys the chosen offer, or sells the chosen charm. Its price is drawn beside it."""
        run, number = self.tour.run, self._offer_number(self._chosen)
        offer, held = self._offer(self._chosen), self._held(self._chosen)
        if held:
            name, price = words.of_held(held).name, words.chips(self.tour.run.sale_price(held))
            sell = self._deal(tr("SELL"), name, price, partial(self._ask_to_sell, held))
            return sell._replace(skin=Sprite.BLUE_BUTTON)
        if offer is None or number is None:
            idle = button(DEAL, tr("BUY"), self._at.deal, None)
            return idle._replace(costly=True, refusal=tr("Pick something on the shelves first."))

        name, price = wording.short_name(offer.item), wording.price(offer)
        if offer.price > run.chips:
            too_dear = self._deal(tr("TOO DEAR"), name, price, None)
            return too_dear._replace(refusal=wording.too_dear(run, offer.price))
        if self._lacks_room():
            refusal = tr("Your rack is full. Pick a charm in it, and sell that first.")
            return Target(DEAL, refusal, self._at.deal, None, refusal=refusal, costly=True)
        buy = partial(self._buy, number, offer.item)
        if offer.is_prize:
            return self._deal(tr("TAKE"), name, price, buy)._replace(box=self._at.deal)
        return self._deal(tr("BUY"), name, price, buy)

    def _deal(self, label: str, name: str, price: str, press: Press | None) -> Target:
        return Target(
            id=DEAL,
            spoken=spoken.row(label, name, price),
            box=self._at.deal.cut_x(-PRICE_WIDTH)[0],
            press=press,
            label=label,
            skin=Sprite.GOLD_BUTTON,
            reach=self._at.deal,
            lane=self._at.deal,
            costly=True,
            detail=name,
        )

    def _lacks_room(self) -> bool:
        """Whether only a full rack keeps the player from the chosen charm."""
        run, offer = self.tour.run, self._offer(self._chosen)
        if offer is None or offer.price > run.chips:
            return False
        return isinstance(offer.item, Charm) and not run.has_room

    # Words and drawing

    def _words_for(self, target: str | None) -> Words | None:
        run = self.tour.run
        if self._offer_number(target) is not None:
            offer = self._offer(target)
            return wording.of_offer(offer) if offer else wording.of_sold()
        if held := self._held(target):
            return words.of_held(held)
        for slot in SLOTS:
            if target == token_id(slot):
                return wording.of_own_die(run, run.dice[slot])
        if target == FRIEND and self._news:
            name, line = friend_sign.words(self._news)
            return Words(self.stage.canvas.shortened(name.upper(), 100, Font.BOLD), line)
        if target == PURSE:
            return wording.of_purse(run)
        return wording.of_reroll(run) if target == REROLL else None

    def _explained(self, lit: str | None) -> str | None:
        """The pay stays in view until the player moves the focus or the mouse to something."""
        devices = self.stage.devices
        has_pointed = devices.in_use is Device.MOUSE and devices.pointer != self._first_pointer
        is_pointed_at = has_pointed and (lit != PURSE or self._at.purse.holds(devices.pointer))
        is_under_a_finger = devices.in_use is Device.TOUCH and lit is not None
        if self._unpaid or not (is_pointed_at or is_under_a_finger or lit == self.focus):
            return self._chosen
        return lit if lit == PAD or self._words_for(lit) else self._chosen

    def describe(self, drawn: list[str]) -> list[str]:
        run, chosen = self.tour.run, self._words_for(self._chosen)
        return [
            tr_as("heading", "SHOP"),
            wording.pay_in_words(run),
            friend_sign.in_words(self._news) if self._news else "",
            purse_in_words(run),
            wording.next_leg(run),
            words.shop_lesson(run) if self._teaches else "",
            spoken.sentences(*chosen) if chosen else "",
            wording.offers_by_name(run) if self._chosen == REROLL else "",
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = self._at, self.tour.run
        canvas.backdrop(shelves.paint_shop, stock_of(run))
        self._draw_offers(canvas)
        if self._news:
            friend_sign.draw(canvas, friend_sign.place(at), self._news)
        counter.draw_next_leg(canvas, at.next_leg, run, is_lit=lit == ROUTE)
        self._draw_card(canvas, self._explained(lit))
        self._draw_terms(canvas)
        self._draw_own_things(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        if self._flight:
            self._flight.draw(canvas, self._flight.box)

    def _draw_offers(self, canvas: Canvas) -> None:
        run = self.tour.run
        shelf = run.stake_rules.shelf
        for number, cell in enumerate(self._at.offers):
            offer = run.shop.offers[number]
            if len(shelf) - self._hidden_offers <= number < len(shelf):
                continue
            if offer:
                is_chosen = offer_id(number) == self._chosen
                shelves.draw_offer(canvas, cell, offer, run.chips, is_chosen)
            else:
                shelves.draw_sold(canvas, cell, had_a_dome=number < shelf.count(OfferKind.CHARM))

    def _draw_card(self, canvas: Canvas, target: str | None) -> None:
        box, run = self._at.card, self.tour.run
        if target == PAD:
            counter.draw_pad(canvas, box, run.pad)
        elif card := self._words_for(target):
            offer = self._offer(target)
            example = offer.item.example if offer and isinstance(offer.item, Charm) else ()
            counter.draw_words(canvas, box, card, example)
        elif self._teaches and self._frames_to_lesson <= 0:
            counter.draw_words(canvas, box, Words(tr("WELCOME!"), words.shop_lesson(run)))
        else:
            paid = sum(run.shop.pay) - self._unpaid
            counter.draw_pay(canvas, box, run, wording.pay_lines(run), paid)

    def _draw_terms(self, canvas: Canvas) -> None:
        plate = self._at.deal.cut_x(-PRICE_WIDTH)[1]
        offer, held = self._offer(self._chosen), self._held(self._chosen)
        if held:
            canvas.panel(Sprite.PLAQUE, plate)
            canvas.icon(Sprite.CHIP, plate.moved(y=-5))
            gain = f"+{self.tour.run.sale_price(held)}"
            canvas.text(gain, plate.moved(y=6), palette.GOLD, Font.BOLD)
        elif self._lacks_room():
            counter.draw_full_rack(canvas, self._at.deal)
        elif offer and not offer.is_prize:
            canvas.panel(Sprite.PLAQUE, plate)
            shelves.draw_price(canvas, plate, offer.price, offer.price > self.tour.run.chips)

    def _draw_own_things(self, canvas: Canvas) -> None:
        at, run = self._at, self.tour.run
        owned, held = self._owned_before or run, self._held(self._chosen)
        if stock_of(run).has_kit:
            for slot, place in enumerate(items.token_places(at.dice)):
                if token_id(slot) == self._chosen:
                    canvas.rect(place.centred(22, 22), palette.GOLD)
            items.draw_dice_tokens(canvas, at.dice, owned)
        if self._lacks_room():
            for place in parts.rack_places(at.rack, run):
                canvas.rect(place.inset(-1, -1), palette.GOLD)
        parts.draw_rack(canvas, at.rack, owned, held.charm if held else None, lift=2)
        parts.draw_purse(canvas, at.purse, run.chips - self._unpaid, run.has_spare_life)


def _draw_chip(canvas: Canvas, box: Rect) -> None:
    canvas.icon(Sprite.CHIP, box)
