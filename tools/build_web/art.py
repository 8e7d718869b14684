"""The page's pictures, drawn by the game's own code from resources.pyxres."""

from pathlib import Path

import pyxel

from game.screens.menus import marquee
from game.text.language import tr, tr_as
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.art.resources import BUILT_IN, Appearance, Resources
from game.ui.canvas import CENTRE, Canvas
from game.ui.font import Font
from game.ui.geometry import LANDSCAPE, PORTRAIT, Rect
from game.ui.targets import UP, button, draw_button
from tools.build_web import png
from tools.build_web.zipping import Files
from tools.player import start_engine

CARD = Rect(0, 0, 168, 76)
"""The cover's card, under the marquee. page.css has its size too, and that of the meter."""
PREVIEW = Rect(0, 0, 400, 210)
METER = Rect(20, 44, 128, 12)


class Art:
    def __init__(self, skin: Path | None = None) -> None:
        start_engine()
        resources = Resources()
        resources.use(Appearance(skin or BUILT_IN))
        self._banks = resources.banks
        self.ink = f"#{pyxel.colors[palette.INK]:06x}"

    def pictures(self) -> Files:
        """The pictures by the name that the templates use."""
        return {
            "landscape": self._background(LANDSCAPE),
            "portrait": self._background(PORTRAIT),
            "favicon": png.encode(self._alone(Sprite.WINDOW_ICON), 4, palette.CLEAR),
        }

    def cards(self) -> dict[str, tuple[bytes, str]]:
        """What the cover says in the language in use, as a picture and for a screen reader."""
        failed = tr("The game could not load.\nCheck your connection.")
        crashed = tr("The game has stopped.\nYour saves are kept.")
        retry = tr_as("page", "RETRY")
        return {
            "loading": (self._loading(0), tr("LOADING")),
            "loaded": (self._loading(1), ""),
            "ready": (self._invitation(), tr("START")),
            "failed": (self._apology(failed), f"{failed} {retry}"),
            "crashed": (self._apology(crashed), f"{crashed} {retry}"),
        }

    def preview(self) -> bytes:
        """What a chat app shows for a link: 1200 by 630."""
        canvas = Canvas(self._banks, PREVIEW)
        marquee.draw_front(canvas, 0)
        marquee.draw_moving(canvas, 0, " ")
        at = marquee.lay_out(PREVIEW)
        wall_top = at.marquee.bottom + 4
        wall, _ = PREVIEW.trimmed(top=wall_top).cut_y(at.horizon - wall_top)
        canvas.text("CAN YOU BEAT MY DICE?", wall, palette.GOLD, Font.LARGE, shadow=palette.INK)
        floor = PREVIEW.trimmed(top=at.horizon + 8, bottom=at.scroller.h).inset(84)
        for face, box in enumerate(floor.grid(5)):
            stagger = 2 if face % 2 else -2
            canvas.icon(Sprite.LANDING, box.moved(y=stagger), face + 1)
        return png.encode(canvas.image, 3)

    def app_icon(self, size: int) -> bytes:
        die = Sprite.BIG_RED_DIE
        return png.encode(self._alone(die), size // die.w)

    def _alone(self, sprite: Sprite) -> pyxel.Image:
        canvas = self._blank()
        canvas.sprite(sprite, 0, 0)
        return _cut(canvas, Rect(0, 0, sprite.w, sprite.h))

    def _background(self, box: Rect) -> bytes:
        canvas = Canvas(self._banks, box)
        marquee.draw_front(canvas, 0)
        marquee.draw_moving(canvas, 0, " ")
        return png.encode(canvas.image)

    def _loading(self, frame: int) -> bytes:
        canvas = self._blank()
        canvas.panel(Sprite.PLAQUE, METER.inset(-14).moved(y=-32)._replace(h=54), BRIGHT_PLAQUE)
        canvas.text(tr("LOADING"), METER.moved(y=-21), palette.GOLD, Font.LARGE)
        canvas.panel(Sprite.METER, METER, frame)
        return _card(canvas)

    def _invitation(self) -> bytes:
        canvas = self._blank()
        start = button(
            "start", tr("START"), CARD.centred(120, 32), _nothing, skin=Sprite.RED_BUTTON
        )
        draw_button(canvas, start._replace(font=Font.LARGE), UP)
        canvas.panel(Sprite.FOCUS_RING, start.box.inset(-2, -2))
        return _card(canvas)

    def _apology(self, words: str) -> bytes:
        canvas = self._blank()
        canvas.panel(Sprite.PLAQUE, CARD, BRIGHT_PLAQUE)
        above, below = CARD.inset(8, 7).cut_y(-26)
        canvas.paragraph(words, above, palette.WHITE, CENTRE)
        retry = button(
            "retry", tr_as("page", "RETRY"), below.centred(88, 24), _nothing, skin=Sprite.RED_BUTTON
        )
        draw_button(canvas, retry, UP)
        return _card(canvas)

    def _blank(self) -> Canvas:
        canvas = Canvas(self._banks, LANDSCAPE)
        canvas.image.cls(palette.CLEAR)
        return canvas


def _card(canvas: Canvas) -> bytes:
    return png.encode(_cut(canvas, CARD), clear=palette.CLEAR)


def _cut(canvas: Canvas, box: Rect) -> pyxel.Image:
    part = pyxel.Image(box.w, box.h)
    part.blt(0, 0, canvas.image, *box)
    return part


def _nothing() -> None:
    """A button with nothing to do would be drawn greyed out."""
