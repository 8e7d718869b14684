"""Where a card or a die from the shop is put. Nothing is paid until PUT HERE."""

from functools import partial

from game.rules.tour import shop
from game.rules.tour.die import PLAIN, STAR, Die
from game.rules.tour.moves import Buy
from game.rules.tour.pad import Card, Place
from game.screens.tour import items, pad_view, parts
from game.screens.tour.base import RunScreen
from game.screens.tour.pad_view import PlaceLook
from game.screens.tour.shopping import comparison, placing_layout, shelves, wording
from game.screens.tour.shopping.comparing import sample_working, sensible_destination
from game.stage import events
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import words
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt.tour_dice import DieLook
from game.ui.input import Action
from game.ui.targets import Target, button

PUT = "put"


def destination_id(destination: int) -> str:
    return f"place-{destination + 1}"


class PlacingScreen(RunScreen):
    def __init__(self, stage: Stage, event: events.PlacingAsked) -> None:
        super().__init__(stage, event.match)
        offer = self.tour.run.shop.offers[event.offer]
        assert offer and isinstance(offer.item, Card | Die)
        self._event, self._offer, self._item = event, offer, offer.item
        self._allowed = shop.destinations(self.tour.run, offer.item)
        self._chosen = sensible_destination(self.tour.run, offer.item)
        self._read_charm: str | None = None
        """The id of the charm whose line the player has asked for."""
        self._is_card = isinstance(offer.item, Card)
        self._teaches = self.profile.is_first_time("card" if self._is_card else "special-die")

    @property
    def _at(self) -> placing_layout.Layout:
        return placing_layout.lay_out(self.stage.box, self._count)

    @property
    def _count(self) -> int:
        return len(self.tour.run.pad if self._is_card else self.tour.run.dice)

    @property
    def _replaces_one_of_five_alike(self) -> bool:
        return not self._is_card and len(set(self.tour.run.dice)) == 1

    def back(self) -> None:
        self.stage.report(events.Closed())

    def notice_area(self) -> Rect:
        return self._at.felt.inset(4, 14)

    def first_choice(self) -> str | None:
        return PUT if self._replaces_one_of_five_alike else destination_id(self._chosen)

    def _choose(self, destination: int) -> None:
        self._chosen = destination
        self._read_charm = None
        self.focus = PUT

    def _read(self, charm: str) -> None:
        self._read_charm = charm

    def _put(self) -> None:
        self.tour.play(Buy(self._event.offer, self._chosen))
        self.answer(self._event.on_placed)

    def targets(self) -> list[Target]:
        at, run = self._at, self.tour.run
        targets = [self._destination(number, box) for number, box in enumerate(at.destinations)]
        price = wording.price(self._offer)
        put = button(PUT, tr("PUT HERE"), at.rail.action, self._put, skin=Sprite.RED_BUTTON)
        in_words = spoken.row(tr("PUT HERE"), self._name_of(self._chosen), price)
        targets.append(put._replace(spoken=in_words, detail=price, sound=None, costly=True))
        for held, box in zip(run.charms, parts.rack_places(at.rail.rack, run), strict=False):
            charm = parts.charm_id(held.charm)
            in_words = spoken.row(tr("Yours"), parts.charm_in_words(held))
            read = partial(self._read, charm)
            targets.append(Target(charm, in_words, box, read, sound=Effect.SELECT))
        back = button("back", "◀", at.rail.back, self.back, Action.BACK)
        return [*targets, back._replace(spoken=tr("Put it back"), sound=Effect.BACK)]

    def _destination(self, destination: int, box: Rect) -> Target:
        is_allowed = destination in self._allowed
        return Target(
            id=destination_id(destination),
            spoken=self._name_of(destination),
            box=box,
            press=partial(self._choose, destination) if is_allowed else None,
            sound=Effect.SELECT,
            is_on=destination == self._chosen,
            refusal="" if is_allowed else self._why_not_everywhere(),
        )

    # Words

    def _name_of(self, destination: int) -> str:
        run = self.tour.run
        if self._is_card:
            box, level = run.pad[destination]
            return wording.place_in_words(HI_ROLLER_TERMS.box(box.id), level)
        return wording.of_own_die(run, run.dice[destination]).name

    def _heading(self) -> str:
        if self._is_card:
            return tr("Pick a place for your card.")
        if self._replaces_one_of_five_alike:
            return tr("Your new die")
        return tr("Pick the die to give up.")

    def _why_not_everywhere(self) -> str:
        return tr(
            "At most {most} places can hold {box}, so it goes on one of those.",
            most=self.tour.run.edition.most_of_one_box,
            box=HI_ROLLER_TERMS.box(self._item.id),
        )

    def _lesson(self) -> str:
        if self._is_card:
            return tr(
                "The place keeps its levels and gains one. "
                "A level adds {points} points for each die that counts.",
                points=self.tour.run.edition.level_points,
            )
        return tr("A special die is thrown with the others at every table. You always have five.")

    def _note(self, destination: int) -> str:
        run, item = self.tour.run, self._item
        if len(self._allowed) < self._count:
            return self._why_not_everywhere()
        if isinstance(item, Die):
            old = run.dice[destination]
            if old is PLAIN:
                return tr("It takes the place of a plain die.")
            return tr("{die} is lost, with no refund.", die=words.of_die(old).name)
        old_box = run.pad[destination].box
        if old_box is item.box:
            points = run.edition.level_points
            return tr("A level adds {points} points for each die that counts.", points=points)
        return tr(
            "{new} takes the place of {old}, and keeps its levels.",
            new=HI_ROLLER_TERMS.box(item.id),
            old=HI_ROLLER_TERMS.box(old_box.id),
        )

    def _place_in_words(self, place: Place) -> str:
        working = sample_working(self.tour.run, place)
        last = working.terms[-1]
        return spoken.sentences(
            wording.place_in_words(HI_ROLLER_TERMS.box(place.box.id), place.level),
            tr("Dice: {dice}.", dice=spoken.dice(working.hand.faces)),
            f"{last.points} × {last.mult} = {last.total}",
        )

    def _die_in_words(self, die: Die) -> str:
        sides = spoken.row(*(tr("a star") if side == STAR else side for side in die.sides))
        return spoken.sentences(*words.of_die(die), tr("Sides: {sides}.", sides=sides))

    def describe(self, drawn: list[str]) -> list[str]:
        run, item = self.tour.run, self._item
        if isinstance(item, Card):
            now = self._place_in_words(run.pad[self._chosen])
            after = self._place_in_words(item.put_on(run.pad[self._chosen]))
        else:
            now, after = self._die_in_words(run.dice[self._chosen]), self._die_in_words(item)
        return [
            self._heading(),
            self._lesson() if self._teaches else "",
            tr("{name}: {sentence}", name=tr("NOW"), sentence=now),
            tr("{name}: {sentence}", name=tr("AFTER"), sentence=after),
            self._note(self._chosen),
        ]

    # Drawing

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = self._at, self.tour.run
        shown = next((each for each in self._allowed if destination_id(each) == lit), self._chosen)
        canvas.backdrop(placing_layout.paint, self._count)
        canvas.image.clip(*at.felt.trimmed(right=1))
        shelves.draw_rays(canvas, at.after.centred(136, 136), palette.LIGHT_FELT)
        canvas.image.clip()
        heading = self._heading()
        font = canvas.largest(heading, at.heading.w, Font.BOLD)
        _draw_strip(canvas, at.heading.centred(canvas.lettering.width(heading, font) + 10, 12))
        canvas.text(heading, at.heading.centred(at.heading.w, 12), palette.PAPER, font)
        self._draw_comparison(canvas, shown)
        self._draw_note(canvas, shown, lit)
        self._draw_destinations(canvas, shown)
        parts.draw_rack(canvas, at.rail.rack, run, None)
        parts.draw_purse(canvas, at.rail.purse, run.chips, run.has_spare_life)

    def _draw_comparison(self, canvas: Canvas, destination: int) -> None:
        at, run, item = self._at, self.tour.run, self._item
        if isinstance(item, Card):
            now = run.pad[destination]
            for box, place in ((at.now, now), (at.after, item.put_on(now))):
                working = sample_working(run, place)
                comparison.draw_place(canvas, box, place, working, is_new=box == at.after)
        else:
            old = run.dice[destination]
            look, said = items.look_of(run, old), wording.of_own_die(run, old)
            comparison.draw_die(canvas, at.now, old, look, said, is_new=False)
            look, said = DieLook(item.id), words.of_die(item)
            comparison.draw_die(canvas, at.after, item, look, said, is_new=True)
        for label, card, ink in (
            (tr("NOW"), at.now, palette.WHITE),
            (tr("AFTER"), at.after, palette.GOLD),
        ):
            w = canvas.lettering.width(label, Font.BOLD) + 10
            tab = card.cut_y(11)[0].centred(w, 11).moved(y=-11)
            canvas.rect(tab.inset(1), palette.INK)
            canvas.rect(tab.trimmed(top=1), palette.INK)
            canvas.text(label, tab, ink, Font.BOLD)
        canvas.icon(Sprite.BIG_ARROW, at.arrow)

    def _draw_note(self, canvas: Canvas, destination: int, lit: str | None) -> None:
        box = self._at.note
        charms = {parts.charm_id(held.charm): held for held in self.tour.run.charms}
        if held := charms.get(lit or "") or charms.get(self._read_charm or ""):
            name, line = words.of_held(held)
            on_paper = tr("{name}: {sentence}", name=name, sentence=line)
        elif self._teaches and len(self._allowed) == self._count:
            on_paper = self._lesson()
        else:
            _draw_strip(canvas, box)
            canvas.paragraph(self._note(destination), box.inset(3), palette.PAPER, CENTRE)
            return
        furniture.card(canvas, box)
        canvas.paragraph(on_paper, box.inset(4, 2), palette.INK, CENTRE)

    def _draw_destinations(self, canvas: Canvas, shown: int) -> None:
        at, run, item = self._at, self.tour.run, self._item
        heading = tr("YOUR PAD") if self._is_card else tr("YOUR DICE")
        canvas.text(heading, at.list_heading, palette.GOLD, Font.BOLD)
        for number, box in enumerate(at.destinations):
            if number == self._chosen:
                look = PlaceLook.CHOSEN
            elif number not in self._allowed:
                look = PlaceLook.USED
            else:
                look = PlaceLook.LIT if number == shown else PlaceLook.OPEN
            is_chosen = number == self._chosen
            if isinstance(item, Card):
                change = _change_to(run.pad[number], item) if is_chosen else ""
                pad_view.draw_place(canvas, box, run.pad[number], look, change)
            else:
                comparison.draw_own_die(canvas, box, run.dice[number], look, item)
            if is_chosen and not canvas.box.is_tall:
                _draw_pointer(canvas, box)


def _draw_strip(canvas: Canvas, box: Rect) -> None:
    """A plain ground for words, since a skin's felt may have a pattern."""
    canvas.rect(box.inset(1), palette.DEEP_FELT)
    canvas.rect(box.inset(0, 1), palette.DEEP_FELT)


def _change_to(place: Place, card: Card) -> str:
    return "+1" if place.box is card.box else f"→{HI_ROLLER_TERMS.brief(card.id)}"


def _draw_pointer(canvas: Canvas, row: Rect) -> None:
    """The chosen row points at the cards."""
    x, y = row.x + 2, row.centre[1]
    canvas.triangle((x - 1, y - 8), (x - 8, y - 1), (x - 1, y + 6), palette.INK)
    canvas.triangle((x, y - 7), (x - 6, y - 1), (x, y + 5), palette.GOLD)
