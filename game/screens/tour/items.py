"""Draws a charm, a die or a card as a thing to own, and the player's dice as tokens."""

from game.rules.boxes import Box
from game.rules.dice import FACES, Dice
from game.rules.tour.charm import Charm
from game.rules.tour.die import STAR, Die
from game.rules.tour.edition import Item
from game.rules.tour.pad import DICE_NEEDED, Card
from game.rules.tour.run import Run
from game.ui.drawing import Canvas, Rect, Sprite, palette
from game.ui.felt import tour_dice, tour_props
from game.ui.felt.tour_dice import DieLook

BRIGHT_CARD, DIM_CARD = range(2)
CARD_WIDTH, CARD_HEIGHT = 37, 36
LOWER_EXAMPLES = {
    "one_pair": (4, 4, 1, 2, 6),
    "triple": (4, 4, 4, 1, 2),
    "two_pair": (5, 5, 2, 2, 6),
    "quad": (4, 4, 4, 4, 1),
    "short_straight": (1, 2, 3, 4, 6),
    "full_house": (5, 5, 5, 2, 2),
    "long_straight": (1, 2, 3, 4, 5),
    "roller": (6, 6, 6, 6, 6),
    "rubbish": (6, 5, 3, 2, 1),
}
DICE_IN_AN_UPPER_EXAMPLE = 3


def throw_for(box: Box) -> Dice:
    """Five dice that make the box. Those that count come first."""
    if not box.face:
        return LOWER_EXAMPLES[box.id]
    others = [face for face in FACES if face != box.face]
    return (box.face,) * DICE_IN_AN_UPPER_EXAMPLE + (others[0], others[-1])


def example_of(box: Box) -> Dice:
    """Those of that throw that the box's pay depends on."""
    if box.face:
        return throw_for(box)[:DICE_IN_AN_UPPER_EXAMPLE]
    return throw_for(box)[: DICE_NEEDED[box.id]] if box.prize else throw_for(box)


def look_of(run: Run, die: Die) -> DieLook:
    """How one of the player's own dice looks, with its cracks."""
    return DieLook(die.id, run.cracks if die.breaks_at else 0)


def best_side(die: Die) -> int:
    return STAR if STAR in die.sides else max(die.sides)


def draw_item(canvas: Canvas, box: Rect, item: Item) -> None:
    """Draws about the middle of a box. A charm is 32×32, a die with its crest 32×42, and a card
    37×36."""
    match item:
        case Charm():
            tour_props.draw_charm(canvas, box, item.id, scale=2)
        case Die():
            below_crest = box.moved(y=tour_dice.CREST_RISE // 2)
            tour_dice.draw_die(canvas, below_crest, DieLook(item.id), best_side(item))
        case Card():
            draw_box_card(canvas, box.centred(CARD_WIDTH, CARD_HEIGHT), item)


def draw_box_card(canvas: Canvas, box: Rect, card: Card, covered: int = 0) -> None:
    """Fills a box with the card. Its dice keep clear of the `covered` rows at its foot."""
    canvas.panel(Sprite.BOX_CARD, box, BRIGHT_CARD)
    band, face = box.trimmed(3, 3, 3, 3 + covered).cut_y(9)
    canvas.rect(band, palette.NAVY)
    plus, level = band.centred(12, 5).cut_x(5, gap=2)
    canvas.rect(plus.centred(5, 1), palette.GOLD)
    canvas.rect(plus.centred(1, 5), palette.GOLD)
    tour_props.draw_levels(canvas, level.x, level.y, 1)

    example = example_of(card.box)
    across = 2 if len(example) == 4 else 3
    rows = [example[start : start + across] for start in range(0, len(example), across)]
    lines = face.centred(face.w, 10 * len(rows)).grid(1, len(rows))
    for faces, line in zip(rows, lines, strict=True):
        draw_faces(canvas, line, faces, Sprite.TINY_DIE)


def draw_faces(canvas: Canvas, box: Rect, faces: Dice, sprite: Sprite) -> None:
    """Draws a row of small or tiny dice about the middle of a box."""
    pitch = min(sprite.w + 1, box.w // len(faces))
    places = box.centred(pitch * len(faces), box.h).grid(len(faces))
    for face, place in zip(faces, places, strict=True):
        canvas.icon(sprite, place, face - 1)


def token_places(box: Rect) -> list[Rect]:
    """The box, shared out among the five dice. Each needs 20×20."""
    return box.centred(box.w - box.w % 5, box.h).grid(5)


def draw_dice_tokens(canvas: Canvas, box: Rect, run: Run) -> None:
    for die, place in zip(run.dice, token_places(box), strict=True):
        tour_dice.draw_token(canvas, place, die.id)
        if look_of(run, die).cracks:
            x, y = place.centre
            canvas.line((x + 2, y - 9), (x - 2, y - 3), palette.INK)
            canvas.line((x - 2, y - 3), (x + 2, y + 1), palette.INK)
            canvas.line((x + 2, y + 1), (x - 1, y + 6), palette.INK)
