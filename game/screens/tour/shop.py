"""The shop shows three charms under glass, and the next table beside them."""

from functools import partial

from game.match.tour_match import TourMatch
from game.rules.tour.charms import Charm, Held
from game.rules.tour.moves import Buy, Leave, Move, Reroll, Sell, is_legal
from game.rules.tour.run import PLACES, Run
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, purse_in_words
from game.screens.tour.shop_layout import draw_next_table, lay_out, paint_shop
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import spoken, tour
from game.text.language import tr
from game.text.tour import Words
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.input import Action
from game.ui.motion import Animation, wait
from game.ui.targets import Target, button


def is_passed_by(run: Run) -> bool:
    """Says whether nothing was bought or rerolled here, though something could be bought."""
    offers = run.shop.offers
    return (
        all(offers) and not run.shop.rerolls and any(each and run.can_buy(each) for each in offers)
    )


class ShopScreen(RunScreen):
    tune = Tune.SHOP

    def __init__(self, stage: Stage, match: TourMatch, is_news: bool) -> None:
        super().__init__(stage, match)
        self._chosen: Charm | None = None
        self._unpaid = sum(match.run.shop.pay) * is_news
        self._tells_the_pay = is_news
        self.animate(self._pay())

    def _pay(self) -> Animation:
        while self._unpaid:
            yield from wait(8)
            self._unpaid -= 1
            self.stage.audio.play(Effect.SELECT)

    def _held(self, charm: Charm | None) -> Held | None:
        return next((each for each in self.tour.run.charms if each.charm is charm), None)

    def _choose(self, charm: Charm) -> None:
        self._chosen, self._tells_the_pay = charm, False
        if is_legal(self.tour.run, Buy(charm)) or self._held(charm):
            self.focus = "deal"

    def _play(self, move: Move, effect: Effect) -> None:
        self.tour.play(move)
        self.stage.audio.play(effect)
        self._chosen, self.focus, self._tells_the_pay = None, None, False

    def _ask_to_sell(self, held: Held) -> None:
        sell = Answer("sell", tr("SELL"), partial(self._play, Sell(held.charm), Effect.DELETE))
        name, line = tour.of_charm(held)
        headline = tr("SELL IT FOR {chips}?", chips=tour.chips(held.charm.sells_for).upper())
        detail = tr("{name}: {sentence}", name=name, sentence=line)
        self.stage.ask(Question(headline, detail, [sell], tr("KEEP IT"), is_final=True))

    def _ask_to_leave(self) -> None:
        """Whoever taps through a score must not lose the shop by it."""
        if not is_passed_by(self.tour.run):
            self._leave()
            return
        leave, detail = (
            Answer("leave", tr("GO ON"), self._leave),
            tr("You have the chips for a charm."),
        )
        self.stage.ask(Question(tr("BUY NOTHING?"), detail, [leave], tr("STAY"), is_final=True))

    def _leave(self) -> None:
        self.tour.play(Leave())
        self.go_on()

    def first_choice(self) -> str | None:
        run = self.tour.run
        return next(
            (parts.charm_id(each) for each in run.shop.offers if each and run.can_buy(each)),
            "leave",
        )

    def _button(
        self, name: str, label: str, chips: int | None, box: Rect, move: Move | None, effect: Effect
    ) -> Target:
        press = (
            partial(self._play, move, effect) if move and is_legal(self.tour.run, move) else None
        )
        price = "" if chips is None else tour.chips(chips)
        plain = button(
            name,
            label,
            box,
            press,
            skin=Sprite.GOLD_BUTTON if name == "deal" else Sprite.BLUE_BUTTON,
        )
        if chips is None:
            why = tr("Pick a charm first.")
        else:
            why = tr(
                "That costs {price}. You have {chips}.",
                price=price,
                chips=tour.chips(self.tour.run.chips),
            )
        return plain._replace(
            detail=price, spoken=spoken.row(label, price), sound=None, costly=True, refusal=why
        )

    def targets(self) -> list[Target]:
        at, run, charm = lay_out(self.stage.box), self.tour.run, self._chosen
        offers = (
            Target(
                parts.charm_id(each),
                spoken.sentences(
                    parts.charm_in_words(Held(each)),
                    tour.chips(each.price),
                ),
                box,
                partial(self._choose, each),
                sound=Effect.SELECT,
            )
            for each, box in zip(run.shop.offers, at.offers, strict=True)
            if each
        )
        owned = (
            Target(
                parts.charm_id(each.charm),
                spoken.row(tr("Yours"), parts.charm_in_words(each)),
                box,
                partial(self._choose, each.charm),
                sound=Effect.SELECT,
            )
            for each, box in zip(run.charms, parts.rack_places(at.rack), strict=False)
        )
        if charm and (held := self._held(charm)):
            deal = self._button(
                "deal", tr("SELL"), charm.sells_for, at.deal, Sell(charm), Effect.DELETE
            )
            deal = deal._replace(press=partial(self._ask_to_sell, held), skin=Sprite.BLUE_BUTTON)
        else:
            price, buy = (charm.price, Buy(charm)) if charm else (None, None)
            deal = self._button("deal", tr("BUY"), price, at.deal, buy, Effect.COMBINATION)
            if charm and len(run.charms) == PLACES:
                deal = deal._replace(
                    detail=tr("Rack is full"),
                    warning=tr("Sell one first"),
                    refusal=tr("Your rack is full. Sell a charm first."),
                )
        return [
            *offers,
            deal,
            self._button(
                "reroll", tr("REROLL"), run.shop.reroll_price, at.reroll, Reroll(), Effect.SHAKE
            ),
            *owned,
            button(
                "leave", tr("NEXT TABLE"), at.leave, self._ask_to_leave, skin=Sprite.RED_BUTTON
            ).as_costly(),
            Target("title", tr("TITLE"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
        ]

    def _described(self, lit: str | None) -> Charm | None:
        run = self.tour.run
        charms = [*filter(None, run.shop.offers), *(each.charm for each in run.charms)]
        is_resting = self._tells_the_pay and self.focus is None and lit == self.first_choice()
        pointed = (each for each in charms if parts.charm_id(each) == lit and not is_resting)
        return next(pointed, self._chosen)

    def _card(self, charm: Charm | None) -> Words:
        run = self.tour.run
        if charm:
            return tour.of_charm(self._held(charm) or Held(charm))
        if self._unpaid or (self._tells_the_pay and run.tables_won > 1):
            won, rounds, savings = run.shop.pay
            return Words(
                tr("The chips you earned"),
                tr(
                    "{won} for the win, {rounds} for rounds left, {savings} for your savings.",
                    won=won,
                    rounds=rounds,
                    savings=savings,
                ),
            )
        if run.charms:
            return Words("", tr("Keep 5 chips, and each table pays one more. Keep 10 for two."))
        return Words(
            "", tr("Charms add points, or stars that multiply them. Pick one to see what it does.")
        )

    def describe(self, drawn: list[str]) -> list[str]:
        run = self.tour.run
        heading = tour.table_heading(run.number)
        coming = spoken.sentences(
            heading, tr("Target {points}", points=run.target), *tour.of_twist(run.twist)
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
        for charm, box in zip(run.shop.offers, at.offers, strict=True):
            self._draw_offer(canvas, box, charm)
        self._draw_card(canvas, self._described(lit))
        parts.draw_rack(canvas, at.rack, run, self._chosen)
        canvas.panel(Sprite.PLAQUE, at.purse)
        parts.draw_purse(canvas, at.purse.inset(3), run.chips - self._unpaid, run.has_spare_life)
        draw_next_table(canvas, run)

    def _draw_offer(self, canvas: Canvas, box: Rect, charm: Charm | None) -> None:
        dome, tag = box.cut_y(-15)
        dome, tag = dome.cut_y(-Sprite.DOME.h)[1], tag.centred(32, 15)
        is_chosen = charm is not None and charm is self._chosen
        if is_chosen:
            furniture.glow(canvas, dome.inset(-6, -4), palette.GOLD, 3, 4, peak=0.7)
        canvas.icon(Sprite.DOME, dome)
        if not charm:
            return
        light = palette.SLATE if is_chosen else palette.BLUE
        furniture.glow(canvas, dome.centred(40, 40).moved(y=1), light, 3, 4, peak=0.8)
        parts.draw_charm(canvas, dome.moved(y=4 - 3 * is_chosen), charm, scale=2)
        if is_chosen or charm.price <= self.tour.run.chips:
            furniture.card(canvas, tag, is_chosen)
            parts.draw_chips(canvas, tag, charm.price, palette.INK)
        else:
            canvas.panel(Sprite.PLAQUE, tag)
            parts.draw_chips(canvas, tag, charm.price, palette.SILVER)

    def _draw_card(self, canvas: Canvas, charm: Charm | None) -> None:
        at, offers = lay_out(canvas.box), self.tour.run.shop.offers
        example = charm.example if charm else ()
        if place := parts.draw_card(canvas, at.card, self._card(charm), 10 * len(example)):
            for face, box in zip(example, place.grid(len(example)), strict=True):
                canvas.icon(Sprite.TINY_DIE, box, face - 1)
        if charm and charm in offers:
            x = at.offers[offers.index(charm)].centre[0]
            parts.draw_pointer(canvas, at.card, min(x, at.card.right - 8))
