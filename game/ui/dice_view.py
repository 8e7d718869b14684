"""Five dice on the table: thrown, set aside and locked. They show what the rules already know."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.rules.dice import FACES, NO_DICE, SLOTS, Dice, Slots
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.geometry import Point, Rect
from game.ui.motion import Script, between, ease_out

SIZE = Sprite.DIE.w
FIRST_AT_REST, NEXT_AT_REST = 30, 5
"""Frames until the first die lies still, and from each die to the next."""
BOUNCES = ((-0.1, 0.36, 1.0), (0.36, 0.68, 0.5), (0.68, 0.88, 0.15))
"""When in its flight each hop starts and ends, and how high it goes."""
SLIDE = 1 / 7
SNAP_FRAMES = 7
WAVE, WAVE_FRAMES = (3, 6, 8, 9, 10, 10, 9, 8, 6, 3), 26
OPEN, SNAPPING, SHUT = range(3)


class DiceLayout(NamedTuple):
    spots: Sequence[Point]
    """Where thrown dice come to rest."""
    slots: Sequence[Point]
    """Where kept dice go."""
    run_up: int
    """How far to the right of its spot a throw begins."""
    hop: int
    shadow: int

    def lane(self, slot: int) -> Rect:
        """Both places of a die, so that a second click in the same place takes the first back."""
        (x, top), (_, bottom) = self.spots[slot], self.slots[slot]
        return Rect(x, top, SIZE, bottom + SIZE - top).inset(-2, -2)


class DiceView:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._random = Random()
        self._faces: Dice = ()
        self._kept = self._locked = self._snapping = NO_DICE
        self._slid = [0.0 for _ in SLOTS]
        self._flights: dict[int, float] = {}
        self._spins = [0 for _ in SLOTS]
        self._snap_frames = self._cheer_frames = 0
        self.tumbles = True

    @property
    def is_tumbling(self) -> bool:
        return bool(self._flights)

    def place(self, faces: Dice, kept: Slots, locked: Slots) -> None:
        """Puts the dice down at once, wherever they were."""
        self._faces, self._kept, self._locked = faces, kept, locked
        self._snapping, self._flights = NO_DICE, {}
        self._slid = [float(slot in kept) for slot in SLOTS]

    def keep(self, kept: Slots) -> None:
        self._kept = kept

    def cheer(self) -> None:
        """A wave runs through the dice, twice."""
        self._cheer_frames = 2 * WAVE_FRAMES if self.tumbles else 0

    def update(self) -> bool:
        """Slides the dice toward their places, and says whether any moved."""
        step, before = SLIDE if self.tumbles else 1, self._slid
        self._slid = [
            min(slid + step, 1) if slot in self._kept else max(slid - step, 0)
            for slot, slid in enumerate(before)
        ]
        was_moving = bool(self._snapping or self._cheer_frames)
        self._cheer_frames = max(self._cheer_frames - 1, 0)
        self._snap_frames -= 1
        if self._snap_frames <= 0:
            self._snapping = NO_DICE
        return was_moving or self._slid != before

    def lock(self, locked: Slots) -> bool:
        """Whether any padlock has to snap shut."""
        self._snapping, self._locked = locked - self._locked, locked
        if self._snapping:
            self._snap_frames = SNAP_FRAMES
            self._audio.play(Effect.LOCK)
        return bool(self._snapping)

    def throw(self, faces: Dice, kept: Slots) -> Script:
        self.place(faces, kept, self._locked & kept)
        thrown = [slot for slot in SLOTS if slot not in kept]
        if not thrown:
            return
        self._spins = [self._random.randrange(Sprite.TUMBLE.frames) for _ in SLOTS]
        at_rest = {slot: FIRST_AT_REST + NEXT_AT_REST * place for place, slot in enumerate(thrown)}
        self._audio.play(Effect.SHAKE)
        for frame in range(1, max(at_rest.values()) + 1):
            self._flights = {slot: frame / end for slot, end in at_rest.items() if frame < end}
            if any(frame == round(end * BOUNCES[0][1]) for end in at_rest.values()):
                self._audio.play(Effect.CLACK_LOW)
            if frame in at_rest.values():
                self._audio.play(Effect.CLACK)
            yield

    def box(self, layout: DiceLayout, slot: int) -> Rect:
        (x, y), (to_x, to_y) = layout.spots[slot], layout.slots[slot]
        slid = ease_out(self._slid[slot])
        return Rect(between(x, to_x, slid), between(y, to_y, slid), SIZE, SIZE)

    def draw(self, canvas: Canvas, layout: DiceLayout) -> None:
        for slot, face in enumerate(self._faces):
            if slot not in self._flights:
                self._draw_at_rest(canvas, layout, slot, face)
        if not self.tumbles:
            return
        poses = [self._pose(layout, slot, flight) for slot, flight in self._flights.items()]
        for box, height, _, _ in poses:
            _draw_shadow(canvas, layout, box, high=height > layout.hop // 2)
        for box, height, sprite, frame in poses:
            canvas.icon(sprite, box.moved(y=-height), frame)

    def _draw_at_rest(self, canvas: Canvas, layout: DiceLayout, slot: int, face: int) -> None:
        box = self.box(layout, slot)
        if not self._slid[slot]:
            _draw_shadow(canvas, layout, box.moved(2, -2), high=False)
        phase = -self._cheer_frames % WAVE_FRAMES - 3 * slot - 1
        if 0 <= phase < len(WAVE):
            box = box.moved(y=-WAVE[phase])
        canvas.sprite(Sprite.GREY_DIE if slot in self._locked else Sprite.DIE, *box[:2], face - 1)
        if slot in self._kept:
            lock = SNAPPING if slot in self._snapping else SHUT if slot in self._locked else OPEN
            canvas.sprite(Sprite.PADLOCK, box.x + 21, box.y + 17, lock)

    def _pose(self, layout: DiceLayout, slot: int, flight: float) -> tuple[Rect, int, Sprite, int]:
        """A die in flight: its place on the felt, its height above that, and how it looks."""
        box = self.box(layout, slot).moved(between(layout.run_up, 0, ease_out(flight)))
        height = 0
        for start, end, peak in BOUNCES:
            if start <= flight < end:
                arc = (flight - start) / (end - start)
                height = round(layout.hop * peak * 4 * arc * (1 - arc))
        if flight < BOUNCES[1][1]:
            turned = self._spins[slot] + int(ease_out(flight) * 18)
            return box, height, Sprite.TUMBLE, turned % Sprite.TUMBLE.frames
        tilt = 0 if flight < BOUNCES[2][1] else 1
        return box, height, Sprite.LANDING, tilt * len(FACES) + self._faces[slot] - 1


def _draw_shadow(canvas: Canvas, layout: DiceLayout, die: Rect, high: bool) -> None:
    canvas.image.pal(palette.DEEP_FELT, layout.shadow)
    canvas.sprite(Sprite.SHADOW, die.x, die.bottom - 8, int(high))
    canvas.image.pal()


def draw_row(canvas: Canvas, sprite: Sprite, x: int, y: int, faces: Dice) -> None:
    """Dice side by side, in any of their sizes."""
    for face in faces:
        canvas.sprite(sprite, x, y, face - 1)
        x += sprite.w + 1
