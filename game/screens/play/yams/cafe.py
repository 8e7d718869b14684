"""The café where Yam's is played: a dark wooden table under an awning, with breakfast on it."""

from game.screens.play.yams.layout import YamsLayout
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette

STAINED = {
    palette.AMBER: palette.WOOD,
    palette.WOOD: palette.DARK_WOOD,
    palette.DARK_WOOD: palette.INK,
}
NAPKIN_SLANT = 5
"""The napkin lies askew, by one pixel in so many."""


def paint_cafe(canvas: Canvas, at: YamsLayout) -> None:
    with canvas.recoloured(STAINED):
        canvas.tile(Sprite.WOOD, canvas.box)
    if at.breakfast:
        _paint_breakfast(canvas, at.breakfast)
    mat = canvas.box.cut_y(at.wood.bottom)[1]
    furniture.felt(canvas, mat)
    canvas.rect(mat._replace(h=1), palette.INK)
    canvas.panel(Sprite.TRAY, at.tray)
    furniture.paper(canvas, at.paper)
    _paint_awning(canvas, at.awning)


def _paint_awning(canvas: Canvas, box: Rect) -> None:
    """The scallops hang at the foot of the box, and the stripes go on up to its top."""
    canvas.image.clip(*box)
    for y in range(box.y, box.bottom - Sprite.AWNING.h, Sprite.AWNING.h // 2):
        _paint_stripes(canvas, box, y)
    _paint_stripes(canvas, box, box.bottom - Sprite.AWNING.h)
    canvas.image.clip()


def _paint_stripes(canvas: Canvas, box: Rect, y: int) -> None:
    for x in range(box.x, box.right, Sprite.AWNING.w):
        canvas.sprite(Sprite.AWNING, x, y)


def _paint_breakfast(canvas: Canvas, box: Rect) -> None:
    for x in range(box.x, box.right - NAPKIN_SLANT, NAPKIN_SLANT):
        strip = Rect(x, box.y + (x - box.x) // NAPKIN_SLANT, NAPKIN_SLANT, box.h)
        canvas.rect(strip.moved(2, 2), palette.INK)
        canvas.image.clip(*strip)
        for y in range(strip.y, strip.bottom, Sprite.NAPKIN.h):
            left = x - (x - box.x) % Sprite.NAPKIN.w
            canvas.sprite(Sprite.NAPKIN, left, y)
            canvas.sprite(Sprite.NAPKIN, left + Sprite.NAPKIN.w, y)
        canvas.image.clip()
    canvas.sprite(Sprite.COFFEE, box.x + 2, box.bottom - Sprite.COFFEE.h - 7)
    canvas.sprite(Sprite.CROISSANT, box.right - Sprite.CROISSANT.w - 6, box.bottom - 25)
