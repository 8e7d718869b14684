"""A number of points, drawn as a casino chip."""

from math import cos, sin, tau

from game.ui.drawing import Canvas, Font, Rect, palette

NOTCHES = 8
LARGE = 36
"""From this width on, a chip has room for large digits."""


def draw_chip(canvas: Canvas, box: Rect, points: int, rim: int, is_lit: bool) -> None:
    is_large = box.w >= LARGE
    rim_width = 4 if is_large else 3
    canvas.ellipse(box.moved(y=1), palette.INK)
    canvas.ellipse(box, rim)
    radius = (box.w - rim_width) / 2
    side = rim_width - 1
    for notch in range(NOTCHES):
        angle = tau * notch / NOTCHES
        x = round(box.x + (box.w - side) / 2 + radius * cos(angle))
        y = round(box.y + (box.h - side) / 2 + radius * sin(angle))
        canvas.rect(Rect(x, y, side, side), palette.WHITE)
    canvas.ellipse(box.inset(rim_width, rim_width), palette.GOLD if is_lit else palette.PAPER)
    canvas.text(str(points), box, palette.INK, Font.LARGE if is_large else Font.BOLD)
