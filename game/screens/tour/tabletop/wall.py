"""The wall behind the table: the host, the twist or other words, the meter and the target."""

from game.rules.tour.run import Run
from game.rules.tour_results import LEGS, host_of
from game.screens.tour import parts
from game.screens.tour.tabletop.layout import Layout
from game.text.language import tr
from game.text.tour.hosts import HOSTS
from game.text.tour.words import Words
from game.ui.drawing import (
    CENTRE,
    LEFT,
    LINE,
    RIGHT,
    Canvas,
    Font,
    Rect,
    Sprite,
    furniture,
    palette,
)

HEADING = 10


def mood_of_host(run: Run, total: int) -> int:
    sitting = run.sitting
    share = total / sitting.limits.target
    if share >= 0.75:
        return parts.BEATEN
    is_lagging = share < len(sitting.scores) / sitting.limits.rounds - 0.15
    return parts.GLOATING if is_lagging else parts.CALM


def draw_host(canvas: Canvas, at: Layout, run: Run, mood: int, is_alarmed: bool) -> None:
    if is_alarmed:
        canvas.image.clip(*at.wall)
        furniture.glow(canvas, at.host.inset(-5, -5).moved(y=2), palette.RED, 3, 2)
        furniture.glow(canvas, at.host.inset(2, 2).moved(y=2), palette.AMBER, 2, 4)
        canvas.image.clip()
    canvas.icon(HOSTS[host_of(run.leg)].face, at.host, mood)


def draw_twist(canvas: Canvas, room: Rect, run: Run, twist: Words, is_acting: bool) -> None:
    if is_acting:
        canvas.panel(Sprite.RIBBON, room.inset(-3, -2))
    else:
        canvas.rect(room, palette.NAVY)
    number = f"{run.leg + 1}/{LEGS if run.leg < LEGS else len(run.twists)}"
    heading = _write(canvas, room, twist, palette.WHITE)
    corner = heading.cut_x(-canvas.lettering.width(number))[1]
    if heading.x + canvas.lettering.width(twist.name.upper(), Font.BOLD) + 3 < corner.x:
        canvas.text(number, corner, palette.SILVER, align=RIGHT)


def draw_note(canvas: Canvas, room: Rect, note: Words) -> None:
    """Anything but the twist has a darker ground, so that the change catches the eye."""
    canvas.panel(Sprite.PLAQUE, room.inset(-3, -2))
    _write(canvas, room, note, palette.PAPER)


def draw_remark(canvas: Canvas, room: Rect, remark: str) -> None:
    lines = canvas.wrapped(remark, room.w - 14)
    w = max(map(canvas.lettering.width, lines))
    bubble = room.centred(w + 12, len(lines) * LINE + 7)._replace(x=room.x + 2)
    canvas.panel(Sprite.BUBBLE, bubble)
    x, y = bubble.x, bubble.centre[1]
    for left, colour in ((x, palette.INK), (x + 2, palette.WHITE)):
        canvas.triangle((left, y - 4), (left - 7, y + 3), (left, y + 3), colour)
    canvas.paragraph(remark, bubble.inset(6, 2), palette.INK, CENTRE)


def _write(canvas: Canvas, room: Rect, note: Words, ink: int) -> Rect:
    """The name stands over the line if both fit so, and otherwise leads it. Returns its row."""
    heading, below = room.cut_y(HEADING)
    if not note.name:
        canvas.paragraph(note.line, room, ink)
    elif canvas.fits(note.line, below):
        h = min(HEADING + LINE * len(canvas.wrapped(note.line, room.w)) + 1, room.h)
        heading, below = room.centred(room.w, h).cut_y(HEADING)
        name = note.name.upper()
        canvas.name(name, heading, palette.GOLD, canvas.largest(name, heading.w, Font.BOLD))
        canvas.paragraph(note.line, below, ink)
    else:
        both = tr("{name}: {sentence}", name=note.name.upper(), sentence=note.line)
        canvas.paragraph(both, room, ink)
    return heading


def draw_meter(canvas: Canvas, box: Rect, total: int, gain: int, target: int) -> None:
    """Tells the points still needed. The stripes show what the lit box would add."""
    canvas.panel(Sprite.PLAQUE, box)
    bar = box.inset(2, 2)
    reached = bar._replace(w=bar.w * min(total, target) // target)
    in_reach = bar._replace(w=bar.w * min(total + gain, target) // target)
    canvas.rect(in_reach, palette.AMBER)
    canvas.image.clip(*in_reach)
    for x in range(reached.right // 6 * 6, in_reach.right + bar.h, 6):
        for stripe in (x, x + 1):
            canvas.line((stripe, bar.y), (stripe - bar.h, bar.bottom), palette.WOOD)
    canvas.image.clip()
    canvas.rect(reached, palette.GOLD)
    canvas.rect(reached.cut_y(1)[0], palette.PAPER)
    label = tr("{points} to go", points=target - total) if total < target else str(total)
    font = canvas.largest(label, bar.w - 6, Font.BOLD)
    w = canvas.lettering.width(label, font) + 6
    if w <= reached.w:
        canvas.text(label, reached.trimmed(left=3), palette.INK, font, LEFT)
    else:
        figure = bar.cut_x(-w)[1] if in_reach.right + w <= bar.right else bar.cut_x(w)[0]
        figure = figure._replace(x=min(figure.x, in_reach.right))
        if figure.x < in_reach.right:
            figure = figure.centred(w - 2, 9)
            canvas.rect(figure, palette.INK)
        canvas.text(label, figure, palette.GOLD, font)


def draw_target_sign(canvas: Canvas, box: Rect) -> None:
    canvas.rect(box, palette.WINE)
    canvas.outline(box, palette.GOLD)


def write_target(canvas: Canvas, box: Rect, run: Run) -> None:
    """Each line brings its own ground, because flames may have covered the sign."""
    label, figure = box.inset(2, 2).cut_y(9)
    name, target = tr("TARGET"), str(run.sitting.limits.target)
    font = canvas.largest(target, figure.w)
    for line, w in (
        (label, canvas.lettering.width(name)),
        (figure, canvas.lettering.width(target, font)),
    ):
        canvas.rect(line.centred(min(w + 4, line.w), line.h), palette.WINE)
    written = canvas.text(name, label, palette.GOLD)
    canvas.text(target, figure, palette.WHITE, font, shadow=palette.INK)
    if run.sitting.is_raised:
        for x in (written.x - 11, written.right + 3):
            canvas.icon(Sprite.ROUND_MARK, label._replace(x=x, w=Sprite.ROUND_MARK.w))
