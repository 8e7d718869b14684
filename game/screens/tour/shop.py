"""The shop shows three charms under glass, and the next leg beside them."""

from collections.abc import Sequence
from functools import partial

from game.match.tour_match import TourMatch
from game.rules.tour import shop
from game.rules.tour.charm import Charm, Held
from game.rules.tour.moves import Buy, Leave, Move, Reroll, Sell, is_legal
from game.rules.tour.run import Offer, Run
from game.rules.tour.steps import Step
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, purse_in_words
from game.screens.tour.shop_layout import draw_next_leg, lay_out, paint_shop
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import words
from game.text.tour.hosts import leg_heading
from game.text.tour.words import Words
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.input import Action
from game.ui.motion import Animation, wait
from game.ui.targets import Press, Target, button


def would_miss_a_purchase(run: Run) -> bool:
    """Whether nothing was bought or rerolled here, though something could be bought."""
    is_untouched = all(run.shop.offers) and not run.shop.rerolls
    return is_untouched and any(shop.can_buy(run, offer) for offer in run.shop.offers)


def offered_charms(run: Run) -> dict[Charm, int]:
    """Each charm on the shelf, with the number of its offer."""
    return {
        offer.item: number
        for number, offer in enumerate(run.shop.offers)
        if offer and isinstance(offer.item, Charm)
    }


class ShopScreen(RunScreen):
    tune = Tune.SHOP

    def __init__(self, stage: Stage, match: TourMatch, steps: Sequence[Step]) -> None:
        super().__init__(stage, match)
        self._chosen: Charm | None = None
        self._unpaid = sum(match.run.shop.pay) if steps else 0
        self._tells_the_pay = bool(steps)
        self.animate(self._pay())

    def _pay(self) -> Animation:
        while self._unpaid:
            yield from wait(8)
            self._unpaid -= 1
            self.stage.audio.play(Effect.SELECT)

    def _choose(self, charm: Charm) -> None:
        self._chosen, self._tells_the_pay = charm, False
        if self._deal_button().press:
            self.focus = "deal"

    def _play(self, move: Move, effect: Effect) -> None:
        self.tour.play(move)
        self.stage.audio.play(effect)
        self._chosen, self.focus, self._tells_the_pay = None, None, False

    def _ask_to_sell(self, held: Held) -> None:
        sell = Answer("sell", tr("SELL"), partial(self._play, Sell(held.charm), Effect.DELETE))
        name, line = words.of_held(held)
        headline = tr("SELL IT FOR {chips}?", chips=words.chips(held.sells_for).upper())
        detail = tr("{name}: {sentence}", name=name, sentence=line)
        self.stage.ask(Question(headline, detail, [sell], tr("KEEP IT"), is_final=True))

    def _ask_to_leave(self) -> None:
        """Whoever taps through a score must not lose the shop by it."""
        if not would_miss_a_purchase(self.tour.run):
            self._leave()
            return
        leave = Answer("leave", tr("GO ON"), self._leave)
        detail = tr("You have the chips for a charm.")
        self.stage.ask(Question(tr("BUY NOTHING?"), detail, [leave], tr("STAY"), is_final=True))

    def _leave(self) -> None:
        self.go_on(self.tour.play(Leave()))

    def first_choice(self) -> str | None:
        run = self.tour.run
        for charm, number in offered_charms(run).items():
            if shop.can_buy(run, run.shop.offers[number]):
                return parts.charm_id(charm)
        return "leave"

    def _offer(self, number: int) -> Offer:
        offer = self.tour.run.shop.offers[number]
        assert offer
        return offer

    def _press_for(self, move: Move, effect: Effect) -> Press | None:
        return partial(self._play, move, effect) if is_legal(self.tour.run, move) else None

    def _priced(self, plain: Target, chips: int) -> Target:
        price, purse = words.chips(chips), words.chips(self.tour.run.chips)
        return plain._replace(
            detail=price,
            spoken=spoken.row(plain.spoken, price),
            sound=None,
            costly=True,
            refusal=tr("That costs {price}. You have {chips}.", price=price, chips=purse),
        )

    def _deal_button(self) -> Target:
        """Sells the chosen charm if it is the player's, and otherwise buys it."""
        box, run = lay_out(self.stage.box).deal, self.tour.run
        buy = button("deal", tr("BUY"), box, None, skin=Sprite.GOLD_BUTTON)
        if self._chosen is None:
            return buy._replace(sound=None, costly=True, refusal=tr("Pick a charm first."))
        if held := run.held(self._chosen):
            ask = partial(self._ask_to_sell, held)
            sell = button("deal", tr("SELL"), box, ask, skin=Sprite.BLUE_BUTTON)
            return self._priced(sell, held.sells_for)
        number = offered_charms(run)[self._chosen]
        press = self._press_for(Buy(number, len(run.charms)), Effect.COMBINATION)
        buy = self._priced(buy._replace(press=press), self._offer(number).price)
        if run.has_room:
            return buy
        return buy._replace(
            detail=tr("Rack is full"),
            warning=tr("Sell one first"),
            refusal=tr("Your rack is full. Sell a charm first."),
        )

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.tour.run
        offers = (
            Target(
                parts.charm_id(charm),
                spoken.sentences(*words.of_charm(charm), words.chips(self._offer(number).price)),
                at.offers[number],
                partial(self._choose, charm),
                sound=Effect.SELECT,
            )
            for charm, number in offered_charms(run).items()
        )
        owned = (
            Target(
                parts.charm_id(each.charm),
                spoken.row(tr("Yours"), parts.charm_in_words(each)),
                box,
                partial(self._choose, each.charm),
                sound=Effect.SELECT,
            )
            for each, box in zip(run.charms, parts.rack_places(at.rack, run), strict=False)
        )
        press = self._press_for(Reroll(), Effect.SHAKE)
        reroll = button("reroll", tr("REROLL"), at.reroll, press, skin=Sprite.BLUE_BUTTON)
        return [
            *offers,
            self._deal_button(),
            self._priced(reroll, run.reroll_price),
            *owned,
            button(
                "leave", tr("NEXT TABLE"), at.leave, self._ask_to_leave, skin=Sprite.RED_BUTTON
            ).as_costly(),
            Target("title", tr("TITLE"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
        ]

    def _described(self, lit: str | None) -> Charm | None:
        run = self.tour.run
        charms = [*offered_charms(run), *(each.charm for each in run.charms)]
        is_resting = self._tells_the_pay and self.focus is None and lit == self.first_choice()
        pointed = (each for each in charms if parts.charm_id(each) == lit and not is_resting)
        return next(pointed, self._chosen)

    def _card(self, charm: Charm | None) -> Words:
        run = self.tour.run
        if charm:
            return words.of_held(run.held(charm) or Held(charm))
        if self._unpaid or (self._tells_the_pay and run.legs_won > 1):
            pay = run.shop.pay
            return Words(
                tr("The chips you earned"),
                tr(
                    "{won} for the win, {rounds} for rounds left, {savings} for your savings.",
                    won=pay.for_winning,
                    rounds=pay.for_spare_rounds,
                    savings=pay.interest,
                ),
            )
        if run.charms:
            return Words("", tr("Keep 5 chips, and each table pays one more. Keep 10 for two."))
        return Words("", words.shop_lesson(run))

    def describe(self, drawn: list[str]) -> list[str]:
        run = self.tour.run
        heading = leg_heading(run.leg)
        coming = spoken.sentences(
            heading,
            tr("Target {points}", points=run.target_at(run.leg)),
            *words.of_twist(run, run.leg),
        )
        return [
            tr("SHOP"),
            purse_in_words(run),
            spoken.sentences(*self._card(self._chosen)),
            coming,
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(canvas.box), self.tour.run
        canvas.backdrop(paint_shop)
        for offer, box in zip(run.shop.offers, at.offers, strict=True):
            self._draw_offer(canvas, box, offer)
        self._draw_card(canvas, self._described(lit))
        parts.draw_rack(canvas, at.rack, run, self._chosen)
        canvas.panel(Sprite.PLAQUE, at.purse)
        parts.draw_purse(canvas, at.purse.inset(3), run.chips - self._unpaid, run.has_spare_life)
        draw_next_leg(canvas, run)

    def _draw_offer(self, canvas: Canvas, box: Rect, offer: Offer | None) -> None:
        dome, tag = box.cut_y(-15)
        dome, tag = dome.cut_y(-Sprite.DOME.h)[1], tag.centred(32, 15)
        is_chosen = offer is not None and offer.item is self._chosen
        if is_chosen:
            furniture.glow(canvas, dome.inset(-6, -4), palette.GOLD, 3, 4, peak=0.7)
        canvas.icon(Sprite.DOME, dome)
        if not (offer and isinstance(offer.item, Charm)):
            return
        light = palette.SLATE if is_chosen else palette.BLUE
        furniture.glow(canvas, dome.centred(40, 40).moved(y=1), light, 3, 4, peak=0.8)
        parts.draw_charm(canvas, dome.moved(y=1 if is_chosen else 4), offer.item, scale=2)
        if is_chosen or offer.price <= self.tour.run.chips:
            furniture.card(canvas, tag, is_chosen)
            parts.draw_chips(canvas, tag, offer.price, palette.INK)
        else:
            canvas.panel(Sprite.PLAQUE, tag)
            parts.draw_chips(canvas, tag, offer.price, palette.SILVER)

    def _draw_card(self, canvas: Canvas, charm: Charm | None) -> None:
        at, offers = lay_out(canvas.box), offered_charms(self.tour.run)
        example = charm.example if charm else ()
        if place := parts.draw_card(canvas, at.card, self._card(charm), 10 * len(example)):
            for face, box in zip(example, place.grid(len(example)), strict=True):
                canvas.icon(Sprite.TINY_DIE, box, face - 1)
        if charm and charm in offers:
            x = at.offers[offers[charm]].centre[0]
            parts.draw_pointer(canvas, at.card, min(x, at.card.right - 8))
