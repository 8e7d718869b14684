"""The points that a box can take, as keys, for players who do not enter their dice."""

from functools import partial
from math import ceil

from game.rules.entries import Points
from game.stage.dialog import BORDER, Dialog
from game.stage.events import PointsAsked
from game.stage.stage import Stage
from game.text.language import tr
from game.text.people import shown
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.input import Action
from game.ui.targets import Target, button

HEADING_HEIGHT = 28
CAPTION_HEIGHT = 12
BACK_HEIGHT = 22
GAP = 2
DIE_PITCH = 8
FEW = 6
"""Up to this many keys are large."""


class PointsScreen(Dialog):
    def __init__(self, stage: Stage, asked: PointsAsked) -> None:
        super().__init__(stage, asked.origin)
        self._asked = asked
        self._plain = [each for each in asked.offers if not each.is_joker]
        self._jokers = [each for each in asked.offers if each.is_joker]
        self._face = asked.match.rules.box[asked.cell.box].face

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
            return 48
        return 32 if self.stage.box.is_tall else 26

    @property
    def _rows(self) -> int:
        return ceil(len(self._plain) / self._across)

    @property
    def box(self) -> Rect:
        h = 2 * BORDER + HEADING_HEIGHT + self._rows * self._row_height + GAP + BACK_HEIGHT
        if self._jokers:
            h += CAPTION_HEIGHT + self._row_height
        return self.stage.box.centred(
            min(self.stage.box.w - 4, 212 if self._across <= 3 else 300), h
        )

    def _places(self) -> tuple[dict[Points, Rect], Rect]:
        """The keys, and the caption over those of the joker."""
        plain, rest = self.inside.trimmed(top=HEADING_HEIGHT).cut_y(
            self._rows * self._row_height - GAP
        )
        keys = dict(zip(self._plain, plain.grid(self._across, self._rows, GAP), strict=False))
        caption, rest = rest.trimmed(top=GAP).cut_y(CAPTION_HEIGHT)
        if self._jokers:
            row = rest.cut_y(self._row_height - GAP)[0]
            row = row.centred(min(row.w, 58 * len(self._jokers)), row.h)
            keys.update(zip(self._jokers, row.grid(len(self._jokers), gap=GAP), strict=True))
        return keys, caption

    def first_choice(self) -> str | None:
        """From the middle, the arrows reach any key soonest."""
        return _id(self._plain[len(self._plain) // 2])

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        keys = [self._key(points, box) for points, box in self._places()[0].items()]
        place = self.inside.cut_y(-BACK_HEIGHT)[1].centred(70, BACK_HEIGHT)
        back = button("back", tr("BACK"), place, self.back, Action.BACK)
        return [*keys, back._replace(sound=Effect.BACK)]

    def _key(self, points: Points, box: Rect) -> Target:
        asked = self._asked
        press = partial(self.answer, partial(asked.pick, points))
        key = button(_id(points), str(points.value), box, press)
        key = key._replace(costly=True, font=Font.LARGE if self._are_few else Font.BOLD)
        if points.is_joker:
            words = tr("{points} as a joker", points=points.value)
            return key._replace(skin=Sprite.GOLD_BUTTON, spoken=words)
        if asked.offers[points].is_void(asked.cell):
            name = asked.match.mode.terms.cell(asked.match.rules, asked.cell)
            warning = tr("{box} would void its pair.", box=name)
            return key._replace(skin=Sprite.RED_BUTTON, warning=warning)
        return key

    def _note(self) -> str:
        """Names the player, and the other half of − and + if that is written."""
        asked = self._asked
        terms = self._asked.match.mode.terms
        name = shown(asked.match.seats[asked.seat].name)
        pad = asked.offers[self._plain[0]]
        partner = pad.rules.partner(asked.cell)
        if partner is None or partner not in pad.written:
            return tr("Points for {name}", name=name)
        box = terms.box(partner.box)
        points = pad.written[partner]
        return tr("{box} has {points}. Red voids both.", box=box, points=points)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        if self.zoom < 1:
            return
        match = self._asked.match
        title, note = self.inside.cut_y(HEADING_HEIGHT - GAP)[0].cut_y(14)
        name = match.mode.terms.cell(match.rules, self._asked.cell)
        canvas.name(name, title, palette.RED, canvas.largest(name, title.w, Font.BOLD), CENTRE)
        canvas.name(self._note(), note, palette.INK, align=CENTRE)
        if self._jokers and match.rules.joker:
            words = tr("Joker, {points} extra", points=match.rules.joker.extra)
            canvas.text(words, self._places()[1], palette.WINE, Font.BOLD)

    def draw_over(self, canvas: Canvas) -> None:
        """An upper box's key shows how many dice make its points."""
        if self.zoom < 1 or not self._face:
            return
        for points, box in self._places()[0].items():
            if count := points.value // self._face:
                row = box.trimmed(bottom=5).cut_y(-Sprite.TINY_DIE.h)[1]
                for place in row.centred(count * DIE_PITCH, row.h).grid(count):
                    canvas.icon(Sprite.TINY_DIE, place, self._face - 1)


def _id(points: Points) -> str:
    return f"joker-{points.value}" if points.is_joker else f"points-{points.value}"
