"""Draws what lies on the table: the pad, the rack, the dice and their tags."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from game.rules.dice import NO_DICE
from game.rules.tour.charm import Charm
from game.rules.tour.run import Run
from game.rules.tour.scoring import Change
from game.rules.tour.twist import Twist
from game.screens.tour import pad_view, parts
from game.screens.tour.pad_view import PlaceLook
from game.screens.tour.parts import HeldLook
from game.screens.tour.tabletop import layout, tags
from game.screens.tour.tabletop.playback import Playback, Pop, Spot
from game.screens.tour.tabletop.sums import Sum
from game.text.language import tr
from game.text.tour.words import Words
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, palette
from game.ui.felt.dice_view import SHUT, Hop
from game.ui.felt.tour_dice import DieLook

HOP, LOUD_HOP, CHARM_JUMP, CHARM_LIFT, TAG_RISE = 9, 12, 8, 3, 6
EMPTY_CUP, FULL_CUP = range(2)
ADDING = Change.POINTS, Change.MULT


class Picture(NamedTuple):
    """One frame of the table."""

    canvas: Canvas
    playback: Playback
    place: int | None
    """The place whose sum is on show."""
    sum: Sum | None
    is_animated: bool
    beat: int

    @property
    def _run(self) -> Run:
        return self.playback.run

    @property
    def _at(self) -> layout.Layout:
        return layout.lay_out(self.canvas.box)

    @property
    def _cells(self) -> list[Rect]:
        return layout.places(self.canvas.box, len(self._run.pad))

    def _jump_of(self, jumper: int | Charm, height: int) -> int:
        pop = self.playback.pop
        if pop is None or pop.at != jumper or not self.is_animated:
            return 0
        return round(height * sin(pop.progress * pi))

    def swelling(self) -> list[Change]:
        """The kinds of term that have just been added, whose figures jump with them."""
        pop = self.playback.pop
        if pop is None or pop.progress > 0.5 or not self.is_animated:
            return []
        return [term.change for term in pop.terms]

    # The pad

    def draw_pad(self) -> None:
        winners = self._winners()
        others = [place for place in range(len(self._run.pad)) if place not in winners]
        for place in others:
            self._draw_place(place, self._cells[place], self._look_of(place))
        self._mark_the_second_box()
        for place in others:
            self._draw_badge(place, self._cells[place], wins=False)

    def draw_winners(self) -> None:
        """Their lights overlap their neighbours and the focus ring, so they are drawn last."""
        winners = sorted(self._winners(), key=lambda place: place == self.place)
        for place in winners:
            cell = self._cells[place].inset(1, 0)
            if not self.canvas.box.is_tall:
                cell = cell.trimmed(left=-3 if place == self.place else 0)
            self._draw_place(place, cell, PlaceLook.CHOSEN)
            pad_view.draw_chasing_lights(self.canvas, cell, self.beat)
        for place in winners:
            self._draw_badge(place, self._cells[place], wins=True)

    def _winners(self) -> list[int]:
        playback = self.playback
        if playback.is_choosing:
            return [each for each in playback.forecast.previews if playback.forecast.wins(each)]
        if playback.scoring is not None and playback.forecast.wins(playback.scoring):
            return [playback.scoring]
        return []

    def _look_of(self, place: int) -> PlaceLook:
        playback = self.playback
        if place == self.place and self.sum:
            return PlaceLook.LIT if self.sum.working.total else PlaceLook.LIT_FLAT
        if not playback.is_choosing:
            return PlaceLook.FLAT if place in self._run.open_places else PlaceLook.USED
        working = playback.forecast.previews.get(place)
        if working is None:
            return PlaceLook.USED
        return PlaceLook.OPEN if working.total else PlaceLook.FLAT

    def _figure_of(self, place: int) -> str:
        playback, sitting = self.playback, self._run.sitting
        if place == playback.scoring and self.sum:
            return str(self.sum.working.total)
        if playback.is_choosing and place in playback.forecast.previews:
            return str(playback.forecast.previews[place].total)
        if place not in sitting.used or place in sitting.closed:
            return ""
        scores = dict(sitting.scores)
        return f"✓{scores[place]}" if place in scores else "−"

    def _draw_place(self, place: int, cell: Rect, look: PlaceLook) -> None:
        run = self._run
        level = max(run.pad[place].level - run.sitting.limits.levels_lost, 1)
        pad_view.draw_place(
            self.canvas,
            cell,
            run.pad[place]._replace(level=level),
            look,
            self._figure_of(place),
            has_levels=run.edition.level_points > 0,
        )
        if self.playback.is_choosing and place in run.sitting.used and look is not PlaceLook.USED:
            pad_view.draw_dashes(self.canvas, cell.trimmed(1, 0, 1, 1), palette.RED)

    def _mark_the_second_box(self) -> None:
        """A twist may use up another box along with the lit one."""
        also_uses = self._run.twist.also_uses
        if also_uses and self.playback.is_choosing and self.place is not None:
            other = also_uses(self.place)
            if other in self._run.open_places:
                pad_view.draw_dashes(self.canvas, self._cells[other].inset(1, 1), palette.GOLD)

    def _draw_badge(self, place: int, cell: Rect, wins: bool) -> None:
        """The finishing flag, a padlock, or the charm that lets a box be scored more than once."""
        canvas, run, playback = self.canvas, self._run, self.playback
        if canvas.box.is_tall:
            corner = Rect(cell.right - 17, cell.y - 2, 16, 16)
            flag = corner.moved(4, 1)
        else:
            corner = cell.cut_x(0)[0].moved(x=-4)
            flag = corner.moved(x=-4)
        if place in run.sitting.closed:
            canvas.icon(Sprite.PADLOCK, cell.cut_x(-22)[1], SHUT)
        elif wins and place == self.place and place not in playback.forecast.run.sitting.used:
            pad_view.draw_flag(canvas, flag)
        elif playback.is_choosing and place in playback.forecast.previews:
            hand = playback.forecast.previews[place].hand
            for charm, _ in run.awake:
                is_stamped = hand.is_reused and parts.reuses_a_box(charm)
                if is_stamped or (charm.keeps_open and charm.keeps_open(hand)):
                    parts.draw_charm(canvas, corner, charm)

    def draw_progress(self) -> None:
        sitting = self._run.sitting
        if sitting.round.number + 1 == sitting.limits.rounds:
            self._draw_last_round()
        else:
            self._draw_rounds()
        self._draw_throws()

    def _draw_last_round(self) -> None:
        canvas, line, words = self.canvas, self._at.rounds, tr("Last round").upper()
        w = canvas.lettering.width(words, Font.BOLD) + 8
        sign = line.cut_x(w)[0].centred(w, 13).moved(y=-1)
        tags.draw_pill(canvas, sign, palette.RED)
        canvas.text(words, sign, palette.WHITE, Font.BOLD)

    def _draw_rounds(self) -> None:
        canvas, at, sitting = self.canvas, self._at, self._run.sitting
        lights = self._label_marks(at.rounds, tr("ROUND"), sitting.limits.rounds, is_right=False)
        for number, place in enumerate(lights):
            light = place.centred(7, 7)
            if number > sitting.round.number:
                canvas.ring(light, palette.SLATE)
            elif number < sitting.round.number:
                canvas.ellipse(light, palette.AMBER)
            else:
                canvas.ellipse(light, palette.WHITE)
                canvas.ellipse(light.inset(2, 2), palette.RED)

    def _draw_throws(self) -> None:
        canvas, at, run = self.canvas, self._at, self._run
        throws = run.sitting.limits.throws + run.sitting.round.extra_throws
        cups = self._label_marks(at.throws, tr("THROWS"), throws, is_right=True)
        for number, place in enumerate(cups):
            canvas.icon(
                Sprite.SMALL_CUP, place, FULL_CUP if number < run.throws_left else EMPTY_CUP
            )

    def _label_marks(self, line: Rect, label: str, count: int, is_right: bool) -> list[Rect]:
        """Writes the label, and returns the places of the marks that follow it."""
        canvas = self.canvas
        w = 52 if canvas.box.is_tall else canvas.lettering.width(label) + 4
        if is_right and not canvas.box.is_tall:
            line = line.cut_x(-w - 9 * count)[1]
        words, marks = line.cut_x(w)
        canvas.text(label, words, palette.PAPER, align=LEFT)
        return marks.cut_x(9 * count)[0].grid(count)

    # The rack

    def draw_rack(self, chosen: Charm | None) -> None:
        """A charm that gives is lifted, and wears what it gives."""
        canvas, run, rack = self.canvas, self._run, self._at.rack
        parts.draw_empty_places(canvas, rack, run)
        for held, place in zip(run.charms, parts.rack_places(rack, run), strict=False):
            charm = held.charm
            worn = self._tags_of_charm(charm)
            jump = self._jump_of(charm, CHARM_JUMP)
            if charm is chosen:
                look = HeldLook.CHOSEN
            elif worn or jump:
                look = HeldLook.GIVING
            else:
                look = HeldLook.AT_REST
            lift = 0 if look is HeldLook.AT_REST else CHARM_LIFT
            parts.draw_held(canvas, place.moved(y=-lift - jump), run, held, look, not worn)
            foot = place.inset(-1).cut_y(-tags.HEIGHT)[1].moved(y=1 - jump)
            for number, tag in enumerate(worn):
                tags.draw_row(canvas, foot.moved(y=-number * (tags.HEIGHT - 1)), [tag])
            if worn and charm in self._growers() and worn != [tags.of_growth(charm.growth)]:
                arrow = Rect(place.right - 7, place.y - lift - 2, 9, tags.HEIGHT)
                tags.draw_pill(canvas, arrow, palette.GOLD)
                canvas.text("↑", arrow, palette.INK)

    def _growers(self) -> Sequence[Charm]:
        if self.playback.is_choosing and self.place is not None:
            return self.playback.forecast.growers(self.place)
        return ()

    def _tags_of_charm(self, charm: Charm) -> list[tags.Tag]:
        if self.sum is None:
            return []
        if given := tags.of_source(self.sum.terms, charm, *ADDING, Change.FACTOR):
            return given
        return [tags.of_growth(charm.growth)] if charm in self._growers() else []

    # The dice

    def draw_dice(self, lifted: int | None) -> None:
        run, view, pop = self._run, self.playback.dice.view, self.playback.pop
        hand = self.sum.working.hand if self.sum else None
        view.looks = tuple(
            DieLook(
                kind=die.id,
                cracks=run.cracks if die.breaks_at else 0,
                stands_for=hand.faces[slot] if hand and hand.counting else None,
            )
            for slot, die in enumerate(run.dice_in_play)
        )
        view.counting = hand.counting if hand else NO_DICE
        view.hop = None
        if pop and isinstance(pop.at, int):
            view.hop = Hop(pop.at, self._hop_of(pop.at))
        view.draw(self.canvas, self._at.dice, lifted)
        if self.sum and not self.playback.has_ended:
            for slot in range(len(run.dice)):
                self._tag_die(slot, self.sum)

    def _hop_of(self, slot: int) -> int:
        pop = self.playback.pop
        return self._jump_of(slot, LOUD_HOP if pop and pop.factor > 1 else HOP)

    def _tag_die(self, slot: int, so_far: Sum) -> None:
        canvas, run, playback = self.canvas, self._run, self.playback
        die = playback.dice.view.box(self._at.dice, slot).moved(y=-self._hop_of(slot) // 2)
        below = Rect(die.x - 3, die.bottom - 1, die.w + 6, tags.HEIGHT)
        corner = Rect(die.right - 12, die.y - 7, 20, tags.HEIGHT)
        if added := tags.of_source(so_far.terms, slot, *ADDING):
            tags.draw_row(canvas, below, added)
        factors = tags.of_source(so_far.terms, slot, Change.FACTOR)
        if factors and not self._hop_of(slot):
            tags.draw_row(canvas, corner, factors)
        if not playback.is_choosing:
            return
        if slot in dict(so_far.working.chips_paid):
            canvas.icon(Sprite.CHIP, corner)
        breaks_at = run.dice_in_play[slot].breaks_at
        if breaks_at and slot not in so_far.working.hand.counting:
            tags.draw_row(canvas, below, [tags.of_crack(run.cracks + 1 == breaks_at)])

    def point_out_die(self, slot: int) -> None:
        die = self.playback.dice.view.box(self._at.dice, slot)
        for number, (x, y) in enumerate(((-8, -8), (32, -4), (-9, 18), (33, 22))):
            frame = (self.beat // 2 + number + 3) % Sprite.SPARKLE.frames
            self.canvas.sprite(Sprite.SPARKLE, die.x + x, die.y + y, frame)

    # What floats over it all

    def draw_pop(self, pop: Pop) -> None:
        """A die keeps what it adds at its foot, and its ×2 beside it, clear of the sum."""
        is_a_die = isinstance(pop.at, int)
        if isinstance(pop.at, Twist) or (is_a_die and pop.terms and pop.factor == 1):
            return
        rise = round(TAG_RISE * pop.progress) if self.is_animated else TAG_RISE
        spot = self._above(pop.at).moved(y=-rise)
        if pop.factor > 1:
            aside = 38 if pop.at == 0 else -38
            spot = spot.moved(aside, 20) if is_a_die else spot.moved(y=-10)
            tags.draw_burst(self.canvas, spot, str(pop.factor))
        elif pop.tags:
            tags.draw_row(self.canvas, spot.centred(100, tags.HEIGHT), pop.tags)

    def _above(self, what: int | Charm | Spot) -> Rect:
        """The point at which its tags appear."""
        at, run = self._at, self._run
        if isinstance(what, int):
            x, y = self.playback.dice.view.box(at.dice, what).moved(y=-22).centre
        elif isinstance(what, Charm):
            number = [held.charm for held in run.charms].index(what)
            x, y = parts.rack_places(at.rack, run)[number].moved(y=-24).centre
        elif what is Spot.BOX and self.place is not None:
            x, y = self._cells[self.place].moved(y=-8).centre
        elif what is Spot.PURSE:
            x, y = at.purse.moved(y=-16).centre
        elif what is Spot.TARGET:
            x, y = at.target.moved(y=24).centre
        else:
            x, y = at.pad.centre
        return Rect(x, y, 0, 0)

    def ask_for_a_second_tap(self, place: int) -> None:
        """It covers only its own place, whose name and score are on the felt."""
        cell = self._cells[place]
        pad_view.draw_ground(self.canvas, cell, PlaceLook.CHOSEN)
        self.canvas.paragraph(tr("TAP TO SCORE"), cell.inset(2), palette.INK, CENTRE)

    def draw_win(self) -> None:
        canvas, words = self.canvas, tr("TABLE WON!")
        line = self._line_for_the_win()
        font = canvas.largest(words, line.w - 44)
        ribbon = line.centred(canvas.lettering.width(words, font) + 18, 22)
        canvas.sprite(Sprite.RIBBON_END, ribbon.x - 12, ribbon.y + 7)
        canvas.mirrored(Sprite.RIBBON_END, ribbon.right - 4, ribbon.y + 7)
        canvas.panel(Sprite.RIBBON, ribbon)
        canvas.text(words, ribbon, palette.GOLD, font, shadow=palette.INK)

    def _line_for_the_win(self) -> Rect:
        """It is clear of the dice and of the winning box."""
        at = self._at
        if not self.canvas.box.is_tall:
            return Rect(0, at.dice.slots[0].bottom, at.felt.w, 22)
        top, middle, _ = at.pad.grid(1, 3)
        if self.place is not None and top.holds(self._cells[self.place].centre):
            return middle
        return top

    def draw_loss(self, loss: Words) -> None:
        canvas = self.canvas
        sign = self._at.felt.centred(188, 58)._replace(y=self._at.sum.y + 2)
        canvas.panel(Sprite.PLAQUE, sign)
        heading, below = sign.inset(6, 6).cut_y(17, gap=1)
        name = loss.name.upper()
        canvas.text(name, heading, palette.GOLD, canvas.largest(name, heading.w))
        heart, line = below.cut_x(Sprite.BROKEN_HEART.w, gap=4)
        canvas.icon(Sprite.BROKEN_HEART, heart)
        canvas.paragraph(loss.line, line, palette.WHITE, LEFT)

    def draw_change(self, button: Rect, charm: Charm, face: int | None) -> None:
        """A button over a die shows the face that the charm would give it. A star has none."""
        canvas = self.canvas
        icon, result = button.centred(33, 16).moved(y=-1).cut_x(16, gap=1)
        if face is None:
            canvas.text("−", button, palette.SILVER, Font.BOLD, CENTRE)
            return
        parts.draw_charm(canvas, icon, charm)
        canvas.icon(Sprite.SMALL_DIE, result, face - 1)
        x, y = button.centre[0], button.bottom - 1
        canvas.triangle((x - 6, y), (x + 6, y), (x, y + 6), palette.INK)
        canvas.triangle((x - 5, y - 1), (x + 5, y - 1), (x, y + 4), palette.AMBER)
