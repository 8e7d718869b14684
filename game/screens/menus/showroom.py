"""This screen shows every sprite, kind of text and sound in one place, for whoever is editing
them."""

from functools import cache, partial

from game.rules.dice import FACES
from game.stage.menu import Menu
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.text.language import tr, tr_later
from game.ui.art import swatches
from game.ui.art.faces import FOLLOWERS
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import LEFT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Press, Target, button, choice

TABS = {
    "dice": tr_later("DICE"),
    "sprites": tr_later("ART"),
    "text": tr_later("TEXT"),
    "sounds": tr_later("SOUND"),
}
STRETCHED = 34, 20
PANELS = [
    sprite
    for sprite in Sprite
    if (sprite.w, sprite.h) == (16, 16)
    and (
        sprite.name.endswith(("_BUTTON", "_CELL"))
        or (sprite.bank, sprite.y) in ((0, 192), (0, 208))
    )
]
ELSEWHERE = {
    *(font.sprite for font in Font),
    Sprite.MARK,
    Sprite.SWATCH,
    Sprite.CLOTH,
    Sprite.DIE,
    *FOLLOWERS,
}
GROUNDS = {palette.GOLD: Sprite.PLAQUE, palette.WHITE: Sprite.PLAQUE, palette.SILVER: Sprite.PLAQUE}
SLOWED = 4


class ShowroomScreen(Menu):
    title = tr_later("SHOWROOM")

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._show("dice")

    def _show(self, tab: str) -> None:
        self._tab, self._pager = tab, Pager()

    def update(self) -> bool:
        return self._tab == "dice" and self.stage.clock % SLOWED == 0

    def _sound_boxes(self) -> list[Rect]:
        return self.layout.sheet.grid(*((2, 13) if self.is_portrait else (4, 7)), gap=1)

    def targets(self) -> list[Target]:
        at, audio, labels = self.layout, self.stage.audio, [tr(label) for label in TABS.values()]
        boxes = self.stage.canvas.row(at.tabs, labels, gap=2)
        targets = [
            choice(tab, label, box, partial(self._show, tab), tab == self._tab)
            for tab, label, box in zip(TABS, labels, boxes, strict=True)
        ]
        if self._tab == "sprites":
            targets += self._pager.buttons(at.action, len(_pages(at.sheet.inset(2, 2))), 1)
        if self._tab == "sounds":
            # Each goes by its slot, which is how the editor knows it.
            sounds: list[tuple[str, str, Press, Sprite]] = [
                *(
                    (
                        f"sound-{each:d}",
                        tr("Sound {number}", number=each),
                        partial(audio.play_now, each),
                        Sprite.BLUE_BUTTON,
                    )
                    for each in Effect
                ),
                *(
                    (
                        f"music-{each:d}",
                        tr("Music {number}", number=each),
                        partial(audio.play_tune, each),
                        Sprite.RED_BUTTON,
                    )
                    for each in Tune
                ),
            ]
            targets += (
                button(name, label, box, press, skin=skin)._replace(sound=None, font=Font.PLAIN)
                for (name, label, press, skin), box in zip(
                    sounds, self._sound_boxes(), strict=False
                )
            )
        return [*targets, self.back_button()]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        sheet = self.layout.sheet
        if self._tab in ("dice", "sprites"):
            furniture.felt(canvas, sheet)
        if self._tab == "dice":
            _draw_dice(canvas, sheet.inset(2, 2), self.stage.clock // SLOWED)
        elif self._tab == "sprites":
            for sprite, frame, box in self._pager.shown(_pages(sheet.inset(2, 2)), 1)[0]:
                canvas.panel(sprite, box, frame) if sprite in PANELS else canvas.icon(
                    sprite, box, frame
                )
        elif self._tab == "text":
            with canvas.spoken_as():
                _draw_text(canvas, sheet)


@cache
def _pages(room: Rect) -> list[list[tuple[Sprite, int, Rect]]]:
    """Returns the frames in rows, the tallest first."""
    sizes = {
        each: STRETCHED if each in PANELS else (each.w, each.h)
        for each in Sprite
        if each not in ELSEWHERE
    }
    pages: list[list[tuple[Sprite, int, Rect]]] = [[]]
    x, y, bottom = room.x, room.y, room.y
    for sprite, (w, h) in sorted(sizes.items(), key=lambda each: -each[1][1]):
        for frame in range(sprite.frames):
            if x + w > room.right:
                x, y = room.x, bottom + 2
            if y + h > room.bottom:
                pages.append([])
                x, y, bottom = room.x, room.y, room.y
            pages[-1].append((sprite, frame, Rect(x, y, w, h)))
            x, bottom = x + w + 2, max(bottom, y + h)
    return pages


def _draw_dice(canvas: Canvas, box: Rect, beat: int) -> None:
    """Draws each face at rest, locked, small and tiny, and rolling until it lands."""
    loop = Sprite.TUMBLE.frames + 12
    for face, place in enumerate(box.grid(*((3, 2) if box.is_tall else (6, 1)))):
        rolling, still, locked, small = place.share_down([42, 32, 32, 16])
        step = (beat + 5 * face) % loop - Sprite.TUMBLE.frames
        if step < 0:
            canvas.icon(Sprite.TUMBLE, rolling, step % Sprite.TUMBLE.frames)
        else:
            canvas.icon(Sprite.LANDING, rolling, face + len(FACES) * (step >= 4))
        canvas.icon(Sprite.DIE, still, face)
        canvas.icon(Sprite.GREY_DIE, locked, face)
        for sprite, spot in zip(
            (Sprite.SMALL_DIE, Sprite.TINY_DIE), small.inset(6).grid(2), strict=True
        ):
            canvas.icon(sprite, spot, face)


def _draw_text(canvas: Canvas, box: Rect) -> None:
    """Draws each kind as its swatch is labelled, on the ground that it usually has, and every
    letter."""
    kinds, letters = box.cut_y(70 if box.is_tall else 40, gap=1)
    places = kinds.grid(*((3, 5) if box.is_tall else (5, 3)), gap=1)
    for (label, kind), place in zip(swatches.KINDS.items(), places, strict=True):
        if ground := kind if isinstance(kind, Sprite) else GROUNDS.get(kind):
            canvas.panel(ground, place)
        canvas.text(label, place, kind, Font.BOLD)
    lines = [(line, font) for font in Font for line in canvas.in_lines(font.letters, box.w, font)]
    heights = [font.height for _, font in lines]
    for (line, font), row in zip(lines, letters.share_down(heights), strict=True):
        canvas.text(line, row, palette.INK, font, LEFT)
