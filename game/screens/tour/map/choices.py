"""Draws the faces of PLAY and RAISE, the prize, and the note that explains it."""

from math import cos, sin, tau

import pyxel

from game.rules.tour.charm import Charm
from game.rules.tour.edition import Item
from game.rules.tour.pad import Card
from game.rules.tour.run import Run
from game.screens.tour import items
from game.text import spoken
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import cups, words
from game.text.tour.words import Words
from game.ui.drawing import CENTRE, LINE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt.tour_props import draw_tour_cup
from game.ui.targets import LABEL_SHADOWS

RAYS = 10
CUP_WIDTH = 40
"""The right of the prize's panel is as wide as a cup."""


def draw_face(canvas: Canvas, box: Rect, label: str, target: int, skin: Sprite) -> None:
    """The label and its target stand side by side on a button that is wide enough."""
    face = box.trimmed(2, 3, 2, 5)
    if face.w > 3 * face.h:
        name, well = face.cut_x(-88, gap=2)
        well = well.centred(well.w - 4, min(well.h, 24))
    else:
        name, well = face.centred(face.w, 37).cut_y(19)
        well = well.inset(3)
    shade = LABEL_SHADOWS[skin]
    canvas.rect(well.inset(1), shade)
    canvas.rect(well.inset(0, 1), shade)
    with canvas.spoken_as():
        canvas.text(label, name.moved(y=1), skin, canvas.largest(label, name.w), shadow=shade)
        figure = str(target)
        canvas.text(figure, well, palette.GOLD, canvas.largest(figure, well.w))


def needs_room(run: Run, prize: Item | None) -> bool:
    return isinstance(prize, Charm) and not run.has_room


def about_the_prize(run: Run, prize: Item | None, cup: str | None) -> Words:
    terms = []
    if prize:
        name, line = words.of_item(prize)
        terms.append(tr("Win the raise, and it is free in the next shop."))
    else:
        name, line = tr("No prize"), tr("Duke gives none. This raise is for the glory.")
    if needs_room(run, prize):
        terms.append(tr("Your rack is full: sell a charm there to take it."))
    if cup:
        cup_name = cups.of_cup(cup).name
        terms.append(
            tr("The raise wins a cup, yours once the run is played out: {cup}.", cup=cup_name)
        )
    return Words(name, f"{line}\n{spoken.sentences(*terms)}" if terms else line)


def draw_prize(
    canvas: Canvas, box: Rect, run: Run, prize: Item | None, cup: str | None, beat: int
) -> None:
    panel = box.trimmed(0, 1, 2, 2)
    canvas.panel(Sprite.PLAQUE, panel)
    stage, foot = panel.inset(2, 2).cut_y(-8)
    picture, side = stage.cut_x(-CUP_WIDTH)
    if prize is None and cup is None:
        canvas.icon(Sprite.BIG_CROWN, stage)
        canvas.text(tr("No prize"), foot.moved(y=-1), palette.SILVER)
        return
    canvas.picture(stage, _rays, stage.w, stage.h, picture.w // 2, beat % 2)
    if prize:
        items.draw_item(canvas, picture.moved(y=1), prize)
    else:
        canvas.icon(Sprite.BIG_CROWN, picture)
    name = _short_name(prize) if prize else tr("No prize")
    if cup:
        draw_tour_cup(canvas, side._replace(y=panel.y - 2, h=panel.h), cup)
        plus = Rect(side.x - 8, side.y, 9, side.h)
        canvas.text("+", plus, palette.GOLD, Font.BOLD, shadow=palette.INK)
        if prize and canvas.lettering.width(name) <= picture.w:
            foot, plinth = foot.cut_x(picture.w)
            _draw_tag(canvas, plinth.trimmed(top=-1))
    else:
        tag, star = side.cut_y(11)
        _draw_tag(canvas, tag)
        canvas.icon(Sprite.RAISE_STAR, star)
    canvas.rect(foot, palette.INK)
    canvas.name(name, foot, palette.WHITE, align=CENTRE)
    if needs_room(run, prize):
        warning = tr("Rack is full")
        ribbon = stage.cut_y(-10)[1].cut_x(canvas.lettering.width(warning) + 6)[0].moved(y=-1)
        canvas.rect(ribbon, palette.RED)
        canvas.text(warning, ribbon, palette.WHITE)


def _draw_tag(canvas: Canvas, box: Rect) -> None:
    canvas.rect(box, palette.GOLD)
    canvas.text(tr("PRIZE"), box, palette.INK, canvas.largest(tr("PRIZE"), box.w - 2, Font.BOLD))


def _short_name(prize: Item) -> str:
    if isinstance(prize, Card):
        return tr("{box} card", box=HI_ROLLER_TERMS.brief(prize.box.id))
    return words.of_item(prize).name


def _rays(canvas: Canvas, w: int, h: int, x: int, turned: int) -> pyxel.Image:
    picture = pyxel.Image(w, h)
    picture.cls(palette.CLEAR)
    for ray in range(RAYS):
        start = (ray + turned / 2) * tau / RAYS
        angles = start, start + tau / RAYS / 2
        a, b = ((x + w * cos(angle), h // 2 + w * sin(angle)) for angle in angles)
        picture.tri(x, h // 2, *a, *b, canvas.swatches.shapes[palette.NAVY])
    return picture


def draw_note(canvas: Canvas, line: Rect, note: Words, points_at: Rect | None) -> None:
    """A card that stands on the line's place, and is as high as its words need."""
    text = note.line
    if note.name:
        text = tr("{name}: {sentence}", name=note.name.upper(), sentence=note.line)
    rows = len(canvas.wrapped(text, line.w - 8))
    card = line.cut_y(-(rows * LINE + 4))[1].moved(y=1)
    furniture.card(canvas, card)
    if points_at:
        x = points_at.centre[0]
        for y, colour in ((card.bottom - 1, palette.INK), (card.bottom - 3, palette.PAPER)):
            canvas.triangle((x - 5, y), (x, y + 5), (x + 5, y), colour)
    canvas.paragraph(text, card.trimmed(4, 3, 4, 1), palette.INK, CENTRE, second=palette.WINE)
