"""The sum of a score, written across the felt: points × mult, the twist's step, and the total."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.tour.run import Run
from game.rules.tour.scoring import Change, Term, Working
from game.rules.tour.twist import Twist
from game.screens.tour.tabletop import tags, wording
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import words
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import tour_props

FLAMES_FROM = 0.15, 0.3, 0.6
"""The share of the target at which each strength of flames starts."""
SIGN = 11
FONTS = (
    (Font.LARGE, Font.LARGE),
    (Font.BOLD, Font.LARGE),
    (Font.BOLD, Font.BOLD),
    (Font.PLAIN, Font.BOLD),
)
"""For the factors and the total, from the most wanted to the narrowest."""
TOTAL_MARGINS = {Font.LARGE: 22, Font.BOLD: 11}
"""The corners of a large figure would stick out of a tight starburst."""


class Sum(NamedTuple):
    working: Working
    done: int
    """How many of its terms have had their turn."""

    @classmethod
    def whole(cls, working: Working) -> "Sum":
        return cls(working, len(working.terms))

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.working.terms[: self.done]

    @property
    def total(self) -> int:
        return self.terms[-1].total if self.terms else 0

    @property
    def twist(self) -> Term | None:
        return next((term for term in self.terms if isinstance(term.source, Twist)), None)

    @property
    def points(self) -> str:
        return str(self.terms[-1].points)

    @property
    def mult(self) -> str:
        """What a twist takes is written out, as in 10-2."""
        mult, twist = self.terms[-1].mult, self.twist
        if twist and twist.change is Change.MULT:
            return f"{mult - twist.amount}{twist.amount}"
        return str(mult)


class Fire(NamedTuple):
    strength: int = 0
    frame: int = 0


class Row(NamedTuple):
    points: Rect
    times: Rect
    mult: Rect
    twist: Rect
    equals: Rect
    total: Rect
    font: Font


def flames_for(score: int, target: int) -> int:
    return sum(1 for share in FLAMES_FROM if score >= share * target)


def lay_out(canvas: Canvas, room: Rect, working: Working) -> Row:
    """By the figures at the end, so that nothing shifts while they grow."""
    whole, width = Sum.whole(working), canvas.lettering.width
    for font, total_font in FONTS:
        needs = [
            max(width(whole.points, font) + 8, 30),
            SIGN,
            max(width(whole.mult, font) + 8, 26),
            _twist_width(canvas, whole.twist),
            SIGN,
            max(width(str(whole.total), total_font) + TOTAL_MARGINS[total_font], 62),
        ]
        if sum(needs) <= room.w:
            break
    spare = max(room.w - sum(needs), 0) // 4
    needs[0] += spare
    needs[2] += spare
    needs[5] += spare
    points, times, mult, twist, equals, total = room.trimmed(top=3).cut_y(23)[0].share(needs)
    return Row(
        points=points,
        times=times,
        mult=mult,
        twist=twist,
        equals=equals if whole.twist else equals._replace(x=(twist.x + equals.x) // 2),
        total=total._replace(y=room.y, h=31),
        font=font,
    )


def draw(
    canvas: Canvas,
    room: Rect,
    run: Run,
    so_far: Sum,
    wins: bool,
    fire: Fire,
    swelling: Sequence[Change],
) -> None:
    if not so_far.terms:
        _draw_zero(canvas, room, run, so_far.working)
        return
    at = lay_out(canvas, room, so_far.working)
    tour_props.draw_flames(canvas, at.mult.inset(3), max(fire.strength - 1, 0), fire.frame + 1)
    flames = at.total.inset(6, 0).moved(y=3) if wins else at.total.inset(3)
    tour_props.draw_flames(canvas, flames, fire.strength, fire.frame)
    points = at.points.inset(-2, -2) if Change.POINTS in swelling else at.points
    is_mult_swelling = Change.MULT in swelling or Change.FACTOR in swelling
    mult = at.mult.inset(-2, -2) if is_mult_swelling else at.mult
    _draw_factor(canvas, points, so_far.points, Sprite.BLUE_BUTTON, at.font)
    _draw_factor(canvas, mult, so_far.mult, Sprite.RED_BUTTON, at.font)
    if so_far.twist:
        _draw_twist(canvas, at.twist, so_far.twist)
    if wins:
        _draw_win(canvas, at.total, so_far.total)
    else:
        _draw_total(canvas, at.total, so_far)
    for shift, colour in ((1, palette.INK), (0, palette.WHITE)):
        _draw_signs(canvas, at.times.moved(shift, shift), at.equals.moved(shift, shift), colour)
    _draw_labels(canvas, at, run, so_far)


def _draw_signs(canvas: Canvas, times: Rect, equals: Rect, colour: int) -> None:
    """The large font has neither."""
    x, y, _, _ = times.centred(8, 8).moved(y=-1)
    for step in range(7):
        canvas.rect(Rect(x + step, y + step, 2, 2), colour)
        canvas.rect(Rect(x + step, y + 6 - step, 2, 2), colour)
    for bar in (-3, 1):
        canvas.rect(equals.centred(7, 2).moved(y=bar), colour)


def _draw_factor(canvas: Canvas, box: Rect, figure: str, skin: Sprite, font: Font) -> None:
    canvas.panel(skin, box)
    face = box.trimmed(2, 2, 2, 3)
    shadow = palette.NAVY if skin is Sprite.BLUE_BUTTON else palette.WINE
    canvas.text(figure, face, skin, canvas.largest(figure, face.w, font), shadow=shadow)


def _draw_labels(canvas: Canvas, at: Row, run: Run, so_far: Sum) -> None:
    """A stamp that would be spent, or a twist that has acted, takes the place of the two words."""
    line = Rect(at.points.x, at.points.bottom + 1, at.equals.right - at.points.x, 9)
    if so_far.working.hand.is_reused:
        canvas.name(tr("Spends the stamp"), line, palette.GOLD, align=CENTRE)
        return
    if so_far.twist:
        name = words.of_twist(run, run.leg).name
        w = min(canvas.lettering.width(name), line.w)
        x = min((at.mult.x + at.twist.right - w) // 2, line.right - w)
        canvas.name(name, line._replace(x=max(x, line.x), w=w), palette.GOLD)
        return
    for label, factor in ((tr("points"), at.points), (words.mult(run), at.mult)):
        place = line._replace(x=factor.x, w=factor.w).inset(-8)
        canvas.text(label, place, palette.PAPER, shadow=palette.DEEP_FELT)


def _twist_width(canvas: Canvas, twist: Term | None) -> int:
    if twist is None or twist.change is Change.MULT:
        return 0
    if twist.change is Change.HALF:
        return 24
    return max(canvas.lettering.width(str(twist.amount)), canvas.lettering.width(tr("MAX"))) + 8


def _draw_twist(canvas: Canvas, box: Rect, twist: Term) -> None:
    if twist.change is Change.MULT:
        return
    box = box.trimmed(left=1)
    tags.draw_pill(canvas, box, palette.GOLD)
    if twist.change is Change.CEILING:
        above, below = box.centred(box.w - 2, 18).grid(1, 2)
        canvas.text(tr("MAX"), above, palette.WINE)
        canvas.text(str(twist.amount), below, palette.INK)
        return
    # The fonts have no division sign.
    sign, figure = box.centred(16, 8).cut_x(8, gap=2)
    canvas.rect(sign.centred(8, 2), palette.INK)
    for dot in (-3, 3):
        canvas.rect(sign.centred(2, 2).moved(y=dot), palette.INK)
    canvas.text(str(twist.amount), figure, palette.INK, Font.BOLD)


def _draw_total(canvas: Canvas, box: Rect, so_far: Sum) -> None:
    canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE if so_far.total else 0)
    figure, name = box.inset(3, 3).cut_y(16)
    total = str(so_far.total)
    ink = palette.GOLD if so_far.total else palette.SILVER
    canvas.text(total, figure, ink, canvas.largest(total, figure.w))
    canvas.name(
        HI_ROLLER_TERMS.brief(so_far.working.hand.box.id), name, palette.SILVER, align=CENTRE
    )


def _draw_win(canvas: Canvas, box: Rect, total: int) -> None:
    tour_props.draw_starburst(canvas, box.inset(-2, -5).moved(1, 2))
    figure, below = box.inset(3, 3).moved(y=1).cut_y(16)
    font = canvas.largest(str(total), box.w - TOTAL_MARGINS[Font.LARGE])
    if font is not Font.LARGE:
        font = canvas.largest(str(total), figure.w, Font.BOLD)
    canvas.text(str(total), figure, palette.INK, font)
    canvas.text(tr("WINS!"), below, palette.WINE, canvas.largest(tr("WINS!"), 44, Font.BOLD))


def _draw_zero(canvas: Canvas, room: Rect, run: Run, working: Working) -> None:
    reason, total = room.cut_x(-62, gap=4)
    box = working.hand.box
    why = wording.why_zero(run, box)
    block = reason.centred(reason.w, min(11 + 10 * len(canvas.wrapped(why, reason.w)), 38))
    name, line = block.cut_y(11)
    canvas.name(HI_ROLLER_TERMS.box(box.id), name, palette.WHITE, Font.BOLD, CENTRE)
    canvas.paragraph(why, line, palette.PAPER, CENTRE)
    _draw_total(canvas, total._replace(h=31), Sum.whole(working))
