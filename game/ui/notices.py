"""Messages that hang over a screen, one at a time, while play goes on.

Each goes once there has been time to read it. An answer (`flash`) also ends with the next press,
and news (`tell`) when the player leaves the screen. Only a file's fault (`add`) follows them.
"""

from collections.abc import Sequence

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.canvas import LINE, Canvas
from game.ui.engine import FPS
from game.ui.geometry import Point, Rect

MARGIN = 7
LETTERS_A_SECOND = 12


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._flashed = ""
        self._faults: set[str] = set()
        self._age = 0
        self._box = Rect(0, 0, 0, 0)

    def add(self, fault: str) -> None:
        """Reports a file's fault, which has to be read wherever the player goes."""
        self._faults.add(fault)
        self.tell(fault)

    def tell(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def flash(self, text: str) -> None:
        """Answers a press at once, in place of the last such answer."""
        self.waiting = [text, *(each for each in self.waiting if each != self._flashed)]
        self._flashed, self._age = text, 0

    def end_answer(self) -> None:
        """An answer that was given in this very frame stays."""
        if self._age and self._flashed in self.waiting:
            self._remove(self._flashed)

    def leave_behind(self, texts: Sequence[str]) -> None:
        for text in texts:
            is_repeated = text == self._flashed and not self._age
            if text in self.waiting and text not in self._faults and not is_repeated:
                self._remove(text)

    def withdraw(self, text: str) -> None:
        if text in self.waiting:
            self._remove(text)

    def _remove(self, text: str) -> None:
        if text == self.waiting[0]:
            self._age = 0
        if text == self._flashed:
            self._flashed = ""
        self.waiting.remove(text)
        self._faults.discard(text)

    def dismiss_at(self, pointer: Point) -> bool:
        if not (self.waiting and self._box.holds(pointer)):
            return False
        self._age = self._lifetime()
        return True

    def update(self) -> bool:
        """Moves on a frame, and returns whether a notice came or went."""
        if not self.waiting:
            return False
        self._age += 1
        if self._age > self._lifetime():
            self._remove(self.waiting[0])
        return self._age <= 1

    def draw(self, canvas: Canvas, area: Rect, buttons: Sequence[Rect]) -> None:
        """The notice hangs where it covers the fewest buttons, as high in the area as it can."""
        if not self.waiting:
            return
        text = self.waiting[0]
        lines = canvas.wrapped(text, area.w - 2 * MARGIN)
        w = max(map(canvas.lettering.width, lines)) + 2 * MARGIN
        h = len(lines) * LINE + MARGIN
        top = area.cut_y(h)[0].centred(w, h)
        places = [top.moved(y=down) for down in range(0, max(area.h - h, 1), 4)]
        self._box = min(places, key=lambda place: sum(map(place.overlaps, buttons)))
        canvas.panel(Sprite.PLAQUE, self._box, BRIGHT_PLAQUE)
        canvas.paragraph(text, self._box.inset(MARGIN), palette.WHITE)

    def _lifetime(self) -> int:
        return FPS + len(self.waiting[0]) * FPS // LETTERS_A_SECOND
