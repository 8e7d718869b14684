"""Draws every die and every kind of text side by side."""

from game.rules.dice import FACES
from game.ui.art import swatches
from game.ui.drawing import LEFT, Canvas, Font, Rect, Sprite, palette

GROUNDS = dict.fromkeys((palette.GOLD, palette.WHITE, palette.SILVER), Sprite.PLAQUE)


def draw_dice(canvas: Canvas, box: Rect, beat: int) -> None:
    """Draws each face at rest, locked, small and tiny, and rolling until it lands."""
    loop = Sprite.TUMBLE.frames + 12
    across, down = (3, 2) if box.is_tall else (6, 1)
    for face, place in enumerate(box.grid(across, down)):
        rolling, still, locked, small = place.share_down([42, 32, 32, 16])
        step = (beat + 5 * face) % loop - Sprite.TUMBLE.frames
        if step < 0:
            canvas.icon(Sprite.TUMBLE, rolling, step % Sprite.TUMBLE.frames)
        elif step < 4:
            canvas.icon(Sprite.LANDING, rolling, face)
        else:
            canvas.icon(Sprite.LANDING, rolling, len(FACES) + face)  # The second row lies flat.
        canvas.icon(Sprite.DIE, still, face)
        canvas.icon(Sprite.GREY_DIE, locked, face)
        left, right = small.inset(6).grid(2)
        canvas.icon(Sprite.SMALL_DIE, left, face)
        canvas.icon(Sprite.TINY_DIE, right, face)


def draw_text(canvas: Canvas, box: Rect) -> None:
    """Draws each kind as its swatch is labelled, on its usual ground, and then every letter."""
    kinds, letters = box.cut_y(70 if box.is_tall else 40, gap=1)
    across, down = (3, 5) if box.is_tall else (5, 3)
    places = kinds.grid(across, down, gap=1)
    for (label, kind), place in zip(swatches.KINDS.items(), places, strict=True):
        ground = kind if isinstance(kind, Sprite) else GROUNDS.get(kind)
        if ground:
            canvas.panel(ground, place)
        canvas.text(label, place, kind, Font.BOLD)
    fonts = (font for font in Font if not font.slants)
    lines = [(line, font) for font in fonts for line in canvas.in_lines(font.letters, box.w, font)]
    heights = [font.height for _, font in lines]
    for (line, font), row in zip(lines, letters.share_down(heights), strict=True):
        canvas.text(line, row, palette.INK, font, LEFT)
