"""The points that a box can take, as chips to press or to type, for whoever enters no dice."""

from functools import partial
from math import ceil

from game.rules.entries import Points
from game.screens.play.real_dice import words
from game.screens.play.real_dice.chips import draw_chip
from game.stage.dialog import BORDER, Dialog
from game.stage.events import PointsAsked
from game.stage.stage import Stage
from game.text.language import tr
from game.text.people import shown
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, Canvas, Font, Rect, Sprite, palette
from game.ui.input import DIRECTIONS, Action, Input
from game.ui.targets import Target, button

TITLE_HEIGHT = 20
FIELD_WIDTH = 46
CAPTION_HEIGHT = 12
BACK_HEIGHT = 22
GAP = 2
DIE_PITCH = 8
FEW = 6
"""Up to this many chips are large."""
LARGE_CHIP = 38
WIDEST_KEY = 56
MOST_TYPED = 3
"""One more than any points have, so that a digit too many is not dropped but refused."""


class PointsScreen(Dialog):
    takes_text = True

    def __init__(self, stage: Stage, asked: PointsAsked) -> None:
        super().__init__(stage, asked.origin)
        self._asked = asked
        self._plain = [each for each in asked.offers if not each.is_joker]
        self._jokers = [each for each in asked.offers if each.is_joker]
        self._face = asked.match.rules.box[asked.cell.box].face
        self._pad = asked.match.game.pads[asked.seat]
        self._box_name = asked.match.mode.terms.cell(asked.match.rules, asked.cell)
        self._typed: str | None = None
        """None until something is typed, and again once an arrow has moved the focus."""
        self._refusal = ""

    def handle(self, frame: Input) -> bool:
        """Letters count as typed too, since a French keyboard has them where the digits are."""
        if frame.typed.strip():
            self._type((self._typed or "") + frame.typed.strip())
        elif frame.typed and self.stage.devices.is_explored:
            self._press_the_focus()
        elif self._typed and Action.DELETE in frame.actions:
            self._type(self._typed[:-1])
        else:
            if self._typed is not None and any(each in DIRECTIONS for each in frame.actions):
                self._stop_typing()
            return False
        return True

    def _press_the_focus(self) -> None:
        """On a web page Space presses a button, but here it comes as text."""
        target = self.focused(self.targets())
        if target and target.press:
            target.press()

    def _type(self, typed: str) -> None:
        self._typed = typed[:MOST_TYPED]
        self._refusal = ""
        self.focus = None
        if not any(str(each.value).startswith(typed) for each in self._asked.offers):
            self.refuse(self._why_not_typed())

    def _stop_typing(self) -> None:
        self.focus = self.first_choice()
        self._typed = None
        self._refusal = ""

    def _why_not_typed(self) -> str:
        if self._typed and self._typed.isdecimal():
            return tr("No throw scores {points} in {box}.", points=self._typed, box=self._box_name)
        return tr("Type the points in digits, or press a chip.")

    def _refuse_typed(self) -> None:
        self.refuse(self._why_not_typed())
        self._typed = ""

    def refuse(self, why: str) -> None:
        self._refusal = why
        self.stage.audio.play(Effect.REFUSE)

    @property
    def _is_correcting(self) -> bool:
        return self._asked.cell in self._pad.written

    @property
    def _are_few(self) -> bool:
        return len(self._plain) <= FEW

    @property
    def _across(self) -> int:
        if self._are_few:
            return min(len(self._plain), 3 if self.stage.box.is_tall else FEW)
        return 6 if self.stage.box.is_tall else 9

    @property
    def _row_height(self) -> int:
        if self._are_few:
            return 53 if self._face else 44
        return 32 if self.stage.box.is_tall else 26

    @property
    def _rows(self) -> int:
        return ceil(len(self._plain) / self._across)

    @property
    def _heading_height(self) -> int:
        return TITLE_HEIGHT + (24 if self.stage.box.is_tall else 13)

    @property
    def box(self) -> Rect:
        h = 2 * BORDER + self._heading_height + self._rows * self._row_height + GAP + BACK_HEIGHT
        if self._jokers:
            h += CAPTION_HEIGHT + self._row_height
        return self.stage.box.centred(min(self.stage.box.w - 4, 300), h)

    @property
    def _field(self) -> Rect:
        return self.inside.cut_y(TITLE_HEIGHT)[0].cut_x(-FIELD_WIDTH)[1]

    def _places(self) -> tuple[dict[Points, Rect], Rect]:
        """The keys, and the caption over those of the joker."""
        plain, rest = self.inside.trimmed(top=self._heading_height).cut_y(
            self._rows * self._row_height - GAP
        )
        plain = plain.centred(min(plain.w, WIDEST_KEY * self._across), plain.h)
        keys = dict(zip(self._plain, plain.grid(self._across, self._rows, GAP), strict=False))
        caption, rest = rest.trimmed(top=GAP).cut_y(CAPTION_HEIGHT)
        if self._jokers:
            row = rest.cut_y(self._row_height - GAP)[0]
            row = row.centred(min(row.w, WIDEST_KEY * len(self._jokers)), row.h)
            keys.update(zip(self._jokers, row.grid(len(self._jokers), gap=GAP), strict=True))
        return keys, caption

    def _id_of_figure(self, figure: str) -> str | None:
        """A figure means the joker only if no other throw gives it."""
        matches = (each for each in self._plain + self._jokers if str(each.value) == figure)
        return next(map(_id, matches), None)

    def first_choice(self) -> str | None:
        if self._typed is not None:
            return self._id_of_figure(self._typed) or "typed"
        if self._is_correcting:  # One Enter too many must change nothing.
            entries = self._asked.match.game.entries
            own = entries[self._asked.seat :: len(self._asked.match.seats)]
            old = next(entry.told for entry in own if entry.cell == self._asked.cell)
            if isinstance(old, Points) and old in self._asked.offers:
                return _id(old)
            return "back"
        # From the middle, the arrows reach any key soonest.
        return _id(self._plain[len(self._plain) // 2])

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        targets = [self._key(points, box) for points, box in self._places()[0].items()]
        place = self.inside.cut_y(-BACK_HEIGHT)[1].centred(70, BACK_HEIGHT)
        back = button("back", tr("BACK"), place, self.back, Action.BACK)
        targets.append(back._replace(sound=Effect.BACK))
        if self.first_choice() == "typed":
            spoken = self._typed or self._why_not_typed()
            targets.append(Target("typed", spoken, self._field, self._refuse_typed, sound=None))
        return targets

    def _voids(self, points: Points) -> bool:
        return self._asked.offers[points].is_void(self._asked.cell)

    def _key(self, points: Points, box: Rect) -> Target:
        press = partial(self.answer, partial(self._asked.pick, points))
        key = Target(_id(points), str(points.value), box, press, costly=True)
        if points.is_joker:
            return key._replace(spoken=tr("{points} as a joker", points=points.value))
        if self._voids(points):
            return key._replace(warning=tr("{box} would void its pair.", box=self._box_name))
        return key

    def _note(self, canvas: Canvas) -> str:
        """Names the player, and the other half of − and + if that is written."""
        asked = self._asked
        terms = asked.match.mode.terms
        pad = asked.offers[self._plain[0]]
        partner = pad.rules.partner(asked.cell)
        if partner is not None and partner in pad.written:
            box = terms.box(partner.box)
            return tr("{box} has {points}. Red voids both.", box=box, points=pad.written[partner])
        name = canvas.shortened(shown(asked.match.seats[asked.seat].name), 80)
        if self._is_correcting:
            old = words.score(self._pad, asked.cell, terms)
            return tr("{name} had {score}", name=name, score=old)
        return tr("Points for {name}", name=name)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        cloth = palette.WINE if self._is_correcting else palette.DEEP_FELT
        with canvas.recoloured({palette.WHITE: cloth, palette.NAVY: palette.AMBER}):
            self.draw_frame(canvas)
        if self.zoom < 1:
            return
        keys, caption = self._places()
        title, note = self.inside.cut_y(self._heading_height - GAP)[0].cut_y(TITLE_HEIGHT)
        title = title.trimmed(right=FIELD_WIDTH + GAP)
        name = tr("CORRECTING") if self._is_correcting else self._box_name
        canvas.name(name, title, palette.GOLD, canvas.largest_for_name(name, title.w))
        if self._refusal:
            canvas.paragraph(self._refusal, note, palette.GOLD, LEFT)
        else:
            canvas.paragraph(self._note(canvas), note, palette.WHITE, LEFT)
        joker = self._asked.match.rules.joker
        if self._jokers and joker:
            extra = tr("Joker, {points} extra", points=joker.extra)
            canvas.text(extra, caption, palette.GOLD, Font.BOLD)
        if self._typed is not None:  # What Enter would write shows, wherever the pointer lies.
            lit = self.first_choice()
        with canvas.spoken_as():
            if self._typed is not None:
                self._draw_field(canvas, self._typed)
            for points, box in keys.items():
                self._draw_key(canvas, points, box, _id(points) == lit)

    def _draw_field(self, canvas: Canvas, typed: str) -> None:
        figure = typed if typed.isascii() and typed.isdecimal() else "?"
        canvas.panel(Sprite.PLAQUE, self._field, BRIGHT_PLAQUE)
        canvas.text(figure, self._field, palette.GOLD, Font.LARGE)

    def _draw_key(self, canvas: Canvas, points: Points, box: Rect, is_lit: bool) -> None:
        """An upper box's key shows how many dice make its points."""
        if points.is_joker:
            rim = palette.AMBER
        elif self._voids(points):
            rim = palette.RED
        else:
            rim = palette.BLUE if points.value else palette.SLATE
        if self._face:
            box, row = box.trimmed(bottom=1).cut_y(-Sprite.TINY_DIE.h)
            if count := points.value // self._face:
                for place in row.centred(count * DIE_PITCH, row.h).grid(count):
                    canvas.icon(Sprite.TINY_DIE, place, self._face - 1)
        size = min(box.w, box.h, LARGE_CHIP)
        draw_chip(canvas, box.centred(size, size), points.value, rim, is_lit)


def _id(points: Points) -> str:
    return f"joker-{points.value}" if points.is_joker else f"points-{points.value}"
