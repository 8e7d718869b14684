"""All that the player owns in a run: the rack, the dice and the pad."""

from functools import cache, partial
from typing import NamedTuple

from game.rules.tour.charm import Held
from game.rules.tour.die import STAR, Die
from game.rules.tour.pad import Place
from game.rules.tour.run import Run
from game.screens.tour import items, pad_view, parts
from game.screens.tour.base import RunOverlay, purse_in_words
from game.screens.tour.pad_view import PlaceLook
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.terms import HI_ROLLER_TERMS
from game.text.topics import HI_ROLLER_BOXES
from game.text.tour import words
from game.text.tour.words import Words
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import tour_dice, tour_props
from game.ui.targets import Target

LIFT = 3
"""How far the thing that is being explained rises."""
NEEDS = {example.box: example.needs for example in HI_ROLLER_BOXES}


class Layout(NamedTuple):
    wall: Rect
    felt: Rect
    shelves: list[Rect]
    domes: list[Rect]
    dice: list[Rect]
    pad_heading: Rect
    pad: list[Rect]
    card: Rect
    back: Rect
    title: Rect
    purse: Rect


class Exhibit(NamedTuple):
    """One thing on show, and what the card says of it."""

    id: str
    box: Rect
    about: Words
    faces: tuple[int, ...] = ()
    """A die's sides, or dice that make a box."""


@cache
def lay_out(screen: Rect, rack: int, places: int) -> Layout:
    """A player who owns no pad has no places, and owns no dice either."""
    room, rail = screen.cut_y(-30 if screen.is_tall else -26)
    back, title, purse = rail.trimmed(3, 3, 3, 2).share([52, rail.w - 116, 52], gap=3)
    if screen.is_tall:
        in_rows = [rack - rack // 2, rack // 2] if rack > 4 else [rack]
        wall, felt = room.cut_y(120)
        shelves = wall.trimmed(top=4).centred(wall.w, 58 * len(in_rows)).grid(1, len(in_rows))
        owned, card = felt.inset(3, 3).cut_y(-56, gap=2)
        dice, pad = owned.centred(owned.w, 146).cut_y(44, gap=2)
    else:
        in_rows = [rack]
        wall, felt = room.cut_y(62)
        shelves = [wall.trimmed(top=4)]
        left, pad = felt.inset(3, 3).cut_x(-138, gap=1)
        dice, card = left.cut_y(48, gap=2)
    domes = []
    for shelf, count in zip(shelves, in_rows, strict=True):
        row = shelf.centred(min(58 * count, shelf.w), shelf.h).trimmed(bottom=6)
        domes += [each.centred(Sprite.SMALL_DOME.w, each.h) for each in row.grid(count)]
    heading, *tiles = pad.grid(2, 4, gap=1)
    return Layout(
        wall=wall,
        felt=felt,
        shelves=shelves,
        domes=domes,
        dice=[each.inset(1) for each in dice.grid(5)] if places else [],
        pad_heading=heading,
        pad=tiles[:places],
        card=card if places else felt.centred(188, 64),
        back=back,
        title=title,
        purse=purse,
    )


def _about_charm(run: Run, held: Held) -> Words:
    name, line = words.of_held(held)
    if held not in run.awake:
        return Words(name, spoken.sentences(line, tr("It does nothing just now.")))
    return Words(name, line)


def _about_die(run: Run, die: Die) -> Words:
    name, line = words.of_die(die)
    if cracks := items.look_of(run, die).cracks:
        has = tr_count("It has {count} crack.", "It has {count} cracks.", cracks)
        return Words(name, spoken.sentences(line, has))
    return Words(name, line)


def _about_place(run: Run, place: Place) -> Words:
    box, level = place
    needs = tr("Each {face} counts", face=box.face) if box.face else tr(NEEDS[box.id])
    if box.id == "rubbish":
        needs = spoken.sentences(needs, tr("One die counts."))
    if level == 1:
        worth = tr("Level 1. A card from the shop adds a level.")
    else:
        points = run.edition.level_points * (level - 1)
        worth = tr(
            "Level {level}: +{points} points for each die that counts.", level=level, points=points
        )
    return Words(HI_ROLLER_TERMS.box(box.id), spoken.sentences(needs, worth))


class BuildScreen(RunOverlay):
    @property
    def _at(self) -> Layout:
        return lay_out(self.stage.box, self.tour.run.cup.rack, self._places)

    @property
    def _places(self) -> int:
        run = self.tour.run
        return 0 if run.edition.deals_pad else len(run.pad)

    def _exhibits(self) -> list[Exhibit]:
        at, run = self._at, self.tour.run
        exhibits = []
        for held, box in zip(run.charms, at.domes, strict=False):
            exhibits.append(Exhibit(parts.charm_id(held.charm), box, _about_charm(run, held)))
        for number in range(len(run.charms), run.cup.rack):
            empty = Words(tr("Room for a charm"), tr("Chips buy charms in the shop."))
            exhibits.append(Exhibit(f"room-{number + 1}", at.domes[number], empty))
        for slot, (die, box) in enumerate(zip(run.dice, at.dice, strict=False)):
            exhibits.append(Exhibit(_die_id(slot), box, _about_die(run, die), die.sides))
        for number, (place, box) in enumerate(zip(run.pad, at.pad, strict=False)):
            example = items.example_of(place.box)
            exhibits.append(Exhibit(_place_id(number), box, _about_place(run, place), example))
        return exhibits

    def targets(self) -> list[Target]:
        targets = [self.back_button(self._at.back)]
        for each in self._exhibits():
            about = spoken.sentences(*each.about)
            choose = partial(self.choose, each.id)
            targets.append(Target(each.id, about, each.box, choose, sound=Effect.SELECT))
        return targets

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("YOUR BUILD"), purse_in_words(self.tour.run)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = self._at, self.tour.run
        exhibits = {each.id: each for each in self._exhibits()}
        subject = lit if lit in exhibits else self.chosen
        canvas.backdrop(_paint_cabin, run.cup.rack, self._places)
        for held, dome in zip(run.charms, at.domes, strict=False):
            _draw_charm(canvas, dome, run, held, subject == parts.charm_id(held.charm))
        for dome in at.domes[len(run.charms) :]:
            with canvas.recoloured(palette.DIMMED):
                canvas.icon(Sprite.SMALL_DOME, dome)
        for slot, box in enumerate(at.dice):
            _draw_die(canvas, box, run, slot, subject == _die_id(slot))
        if at.pad:
            canvas.panel(Sprite.PLAQUE, at.pad_heading)
            canvas.paragraph(tr("YOUR PAD"), at.pad_heading.inset(2, 2), palette.GOLD, CENTRE)
        for number, (place, box) in enumerate(zip(run.pad, at.pad, strict=False)):
            look = PlaceLook.CHOSEN if subject == _place_id(number) else PlaceLook.OPEN
            _draw_place(canvas, box, place, look)
        title = tr("YOUR BUILD")
        font = canvas.largest(title, at.title.w)
        canvas.text(title, at.title, palette.GOLD, font, shadow=palette.INK)
        parts.draw_purse(canvas, at.purse, run.chips, run.has_spare_life)
        furniture.card(canvas, at.card)
        if subject:
            _draw_about(canvas, at.card.inset(5, 3), exhibits[subject])
        else:
            cup, beside = at.card.inset(6, 3).cut_x(Sprite.TOUR_CUP.w, gap=6)
            tour_props.draw_tour_cup(canvas, cup, run.cup.id)
            canvas.paragraph(tr("Pick anything to see what it does."), beside, palette.INK)


def _die_id(slot: int) -> str:
    return f"own-die-{slot + 1}"


def _place_id(number: int) -> str:
    return f"place-{number + 1}"


def _draw_charm(canvas: Canvas, dome: Rect, run: Run, held: Held, is_lit: bool) -> None:
    with canvas.recoloured(
        {palette.BLUE: palette.GOLD, palette.NAVY: palette.WOOD} if is_lit else {}
    ):
        canvas.icon(Sprite.SMALL_DOME, dome)
    with canvas.recoloured({} if held in run.awake else palette.DIMMED):
        parts.draw_charm(canvas, dome.moved(y=-LIFT if is_lit else 0), held.charm, scale=2)
    if held.charm.grows:
        worth = str(held.worth)
        badge = dome.cut_y(-12)[1].cut_x(-canvas.lettering.width(worth, Font.BOLD) - 8)[1]
        canvas.panel(Sprite.PLAQUE, badge)
        canvas.text(worth, badge, palette.GOLD, Font.BOLD)


def _draw_die(canvas: Canvas, box: Rect, run: Run, slot: int, is_lit: bool) -> None:
    die = run.dice[slot]
    place = box.cut_y(-Sprite.DIE.h - 4)[1]
    canvas.icon(Sprite.SHADOW, place.moved(2, 12))
    face = STAR if STAR in die.sides else die.sides[slot + 1]
    place = place.moved(y=-LIFT if is_lit else 0)
    tour_dice.draw_die(canvas, place, items.look_of(run, die), face, has_halo=is_lit)


def _draw_place(canvas: Canvas, box: Rect, place: Place, look: PlaceLook) -> None:
    """Dice that make the box lie under its name, so its levels move up beside that."""
    pad_view.draw_place(canvas, box, place, look, has_levels=False)
    top, bottom = box.trimmed(3, 3, 4, 3).cut_y(-Sprite.TINY_DIE.h)
    example = items.example_of(place.box)
    items.draw_faces(canvas, bottom.cut_x(10 * len(example))[0], example, Sprite.TINY_DIE)
    name = canvas.lettering.width(HI_ROLLER_TERMS.brief(place.box.id), Font.BOLD)
    w, colours = tour_props.levels_width(place.level), look.value
    if w < top.w - name:
        tour_props.draw_levels(canvas, top.right - w, top.y + 2, place.level, colours.levels)
    else:
        tour_props.draw_levels(canvas, top.right - Sprite.LEVEL.w, top.y + 2, 1, colours.levels)
        canvas.text(str(place.level), bottom, colours.ink, align=RIGHT)


def _draw_about(canvas: Canvas, box: Rect, exhibit: Exhibit) -> None:
    top, below = box.cut_y(12)
    heading, faces = top.cut_x(top.w - 10 * len(exhibit.faces))
    name = exhibit.about.name.upper()
    canvas.text(name, heading, palette.WINE, canvas.largest(name, heading.w, Font.BOLD), LEFT)
    for number, face in enumerate(exhibit.faces):
        place = faces._replace(x=faces.x + 10 * number, w=10)
        if face == STAR:
            canvas.icon(Sprite.ROUND_MARK, place)
        else:
            canvas.icon(Sprite.TINY_DIE, place, face - 1)
    canvas.paragraph(exhibit.about.line, below, palette.INK)


def _paint_cabin(canvas: Canvas, rack: int, places: int) -> None:
    at = lay_out(canvas.box, rack, places)
    furniture.felt(canvas, at.felt)
    canvas.tile(Sprite.WALLPAPER, at.wall)
    canvas.image.clip(*at.wall)
    for dome in at.domes:
        furniture.glow(canvas, dome.inset(-8, -6), palette.BLUE, 3, 3, peak=0.5)
    canvas.image.clip()
    canvas.tile(Sprite.VALANCE, at.wall.cut_y(Sprite.VALANCE.h)[0].moved(y=-7))
    for shelf in at.shelves:
        furniture.rail(canvas, shelf.cut_y(-7)[1])
    furniture.rail(canvas, canvas.box.trimmed(top=at.felt.bottom))
