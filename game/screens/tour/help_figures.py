"""Draws the pictures that head the pages of the Tour's help, from the rules' own figures."""

from game.rules import HI_ROLLER
from game.rules.offered import HOSTS_CUPS
from game.rules.tour.editions import NEWEST
from game.rules.tour.pad import Place
from game.rules.tour_results import LEGS
from game.screens.tour import items, pad_view, parts
from game.screens.tour.map import choices
from game.screens.tour.pad_view import PlaceLook
from game.text.language import tr
from game.text.terms import HI_ROLLER_TERMS
from game.text.topics import Figure
from game.ui.drawing import Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import tour_dice, tour_props
from game.ui.felt.tour_dice import DieLook

ITEMS = {item.id: item for item in NEWEST.items}


def draw_figure(canvas: Canvas, box: Rect, figure: Figure) -> None:
    """A figure has two halves, side by side or one above the other. The notes say it in words."""
    furniture.felt(canvas, box)
    canvas.outline(box, palette.INK)
    inside = box.inset(3, 2)
    first, second = inside.grid(1, 2) if canvas.box.is_tall else inside.grid(2)
    with canvas.spoken_as():
        DRAWINGS[figure](canvas, first, second)


def _draw_hosts(canvas: Canvas, first: Rect, second: Rect) -> None:
    places = [*first.grid(LEGS // 2), *second.grid(LEGS // 2)]
    for leg, place in enumerate(places):
        window = place.centred(place.w - 1, 44)
        parts.draw_host(canvas, window, leg, parts.CALM, is_lit=True)


def _draw_score(canvas: Canvas, first: Rect, second: Rect) -> None:
    dice, counting = (5, 5, 5, 2, 6), 3
    row = first if canvas.box.is_tall else first.trimmed(right=-30)
    for slot, (face, place) in enumerate(zip(dice, row.grid(5), strict=True)):
        with canvas.recoloured({} if slot < counting else palette.DIMMED):
            tour_dice.draw_die(canvas, place, DieLook(), face, has_halo=slot < counting)
    room = second if canvas.box.is_tall else second.trimmed(left=32)
    name, working, labels = room.centred(112, 42).share_down([10, 22, 10])
    canvas.text(HI_ROLLER_TERMS.box("triple"), name, palette.WHITE, Font.BOLD)
    points = HI_ROLLER.points("triple", dice)
    left, times, middle, equals, right = working.share([34, 10, 26, 10, 32])
    for place, number, skin, label in (
        (left, points, Sprite.BLUE_BUTTON, tr("points")),
        (middle, counting, Sprite.RED_BUTTON, tr("mult")),
    ):
        canvas.panel(skin, place)
        canvas.text(str(number), place.moved(y=-1), skin, Font.LARGE)
        canvas.text(label, labels._replace(x=place.x - 3, w=place.w + 6), palette.WHITE)
    canvas.text("×", times, palette.WHITE, Font.BOLD)
    canvas.text("=", equals, palette.WHITE, Font.BOLD)
    canvas.text(str(points * counting), right, palette.GOLD, Font.LARGE, shadow=palette.INK)


def _draw_offers(canvas: Canvas, first: Rect, second: Rect) -> None:
    offers = "lantern", "parrot", "crown", "fire", "triple", "long_straight"
    for name, place in zip(offers, [*first.grid(3), *second.grid(3)], strict=True):
        items.draw_item(canvas, place, ITEMS[name])


def _draw_card(canvas: Canvas, first: Rect, second: Rect) -> None:
    before = Place(HI_ROLLER.box["one_pair"], level=2)
    [card] = [each for each in NEWEST.cards if each.id == "full_house"]
    place, plus, picture = first.centred(136, first.h).share([76, 20, 40])
    pad_view.draw_place(canvas, place.centred(76, 26), before)
    canvas.text("+", plus, palette.WHITE, Font.LARGE)
    items.draw_item(canvas, picture, card)
    arrow, place = second.centred(120, second.h).cut_x(Sprite.BIG_ARROW.w)
    canvas.icon(Sprite.BIG_ARROW, arrow)
    pad_view.draw_place(canvas, place.centred(76, 26), card.put_on(before), PlaceLook.CHOSEN)


def _draw_dice(canvas: Canvas, first: Rect, second: Rect) -> None:
    dice = "high", "odd", "low", "wild", "brass", "fire", "glass", "ghost"
    for name, place in zip(dice, [*first.grid(4), *second.grid(4)], strict=True):
        items.draw_item(canvas, place, ITEMS[name])


def _draw_raise(canvas: Canvas, first: Rect, second: Rect) -> None:
    target = NEWEST.stakes[0].targets[1]
    raising, prize = first.centred(min(first.w, 160), 46).cut_x(104)
    play = second.centred(104, 46)
    for box, label, points, skin in (
        (raising, tr("RAISE"), target + NEWEST.raises[1], Sprite.BLUE_BUTTON),
        (play, tr("PLAY"), target, Sprite.RED_BUTTON),
    ):
        canvas.panel(skin, box)
        choices.draw_face(canvas, box, label, points, skin)
    prize = prize._replace(w=max(prize.w, Sprite.ROSETTE.w + 4))
    canvas.icon(Sprite.ROSETTE, prize)
    items.draw_item(canvas, prize, ITEMS["bell"])


def _draw_cups(canvas: Canvas, first: Rect, second: Rect) -> None:
    for cup, place in zip(HOSTS_CUPS, [*first.grid(4), *second.grid(4)], strict=True):
        tour_props.draw_tour_cup(canvas, place, cup)


DRAWINGS = {
    Figure.HOSTS: _draw_hosts,
    Figure.SCORE: _draw_score,
    Figure.OFFERS: _draw_offers,
    Figure.CARD: _draw_card,
    Figure.DICE: _draw_dice,
    Figure.RAISE: _draw_raise,
    Figure.CUPS: _draw_cups,
}
