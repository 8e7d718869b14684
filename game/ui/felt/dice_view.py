"""Five dice on the table: thrown, set aside and locked. They show what the rules already know."""

from random import Random
from typing import NamedTuple
from zlib import crc32

from game.rules.dice import ALL_DICE, FACES, NO_DICE, SLOTS, Dice, Slots
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.felt import cup, tour_dice
from game.ui.felt.cup import draw_cup
from game.ui.felt.scatter import DiceLayout, spots
from game.ui.felt.tour_dice import STAR, DieLook, Tilt
from game.ui.felt.tour_props import HOUSE
from game.ui.geometry import Rect
from game.ui.motion import Animation, ease_out, towards

FIRST_AT_REST, NEXT_AT_REST = 30, 5
"""The first die lies still after this many frames, and each next one this many later."""
BOUNCES = ((0, 0.36, 1.0), (0.36, 0.68, 0.6), (0.68, 0.88, 0.2))
"""When in its flight each hop starts and ends, and how high it goes."""
HOP = 12
SLIDE = 1 / 7
SNAP_FRAMES = 7
WAVE, WAVE_FRAMES = (3, 6, 8, 9, 10, 10, 9, 8, 6, 3), 26
OPEN, SNAPPING, SHUT = range(3)
"""The frames of PADLOCK."""
LOW_SHADOW, HIGH_SHADOW = range(2)
LARGE_SCALE = 1.2
"""How much larger a large die's cube and shadow are drawn."""


class Throw(NamedTuple):
    faces: Dice = ()
    thrown: Slots = NO_DICE
    order: tuple[int, ...] = tuple(SLOTS)
    """The slots as the player sees them, from left to right."""
    seed: str = ""
    """The seed decides the scatter, so that the dice lie the same after a reload."""


class Hop(NamedTuple):
    slot: int
    height: int


class DiceView:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._throw = Throw()
        self._order_before = self._throw.order
        self._kept = self._locked = self._snapping = NO_DICE
        self._slid = [0.0 for _ in SLOTS]
        self._flights: dict[int, float] = {}
        """How far each die in the air has come. Below 0, it is still in the cup."""
        self._frame = self._snap_frames = self._cheer_frames = 0
        self.tumbles = True
        self.cup = HOUSE
        self.looks: tuple[DieLook, ...] = ()
        """The Tour's dice, by slot. Only with these do `counting` and `hop` show."""
        self.counting = NO_DICE
        self.hop: Hop | None = None

    @property
    def is_tumbling(self) -> bool:
        return bool(self._flights)

    @property
    def order(self) -> tuple[int, ...]:
        return self._throw.order

    def place(self, throw: Throw, kept: Slots, locked: Slots) -> None:
        """Puts the dice down at once, wherever they were."""
        self._throw, self._kept, self._locked = throw, kept, locked
        self._snapping = NO_DICE
        self._flights = {}
        self._frame = 0
        self._slid = [1.0 if slot in kept else 0.0 for slot in SLOTS]

    def keep(self, kept: Slots) -> None:
        self._kept = kept

    def cheer(self) -> None:
        """A wave runs through the dice, twice."""
        self._cheer_frames = 2 * WAVE_FRAMES if self.tumbles else 0

    def update(self) -> bool:
        """Slides the dice toward their places, and returns whether any moved."""
        step = SLIDE if self.tumbles else 1
        before = self._slid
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
        """Locks these dice, and returns whether any padlock has to snap shut."""
        self._snapping = locked - self._locked
        self._locked = locked
        if self._snapping:
            self._snap_frames = SNAP_FRAMES
            self._audio.play(Effect.LOCK)
        return bool(self._snapping)

    def throw(self, throw: Throw) -> Animation:
        self._order_before = self.order
        kept = ALL_DICE - throw.thrown
        self.place(throw, kept, self._locked & kept)
        thrown = [slot for slot in throw.order if slot in throw.thrown]
        if not thrown:
            return
        # The die with the farthest to go leaves first and rests last.
        leaves = {slot: cup.POURS + 2 * place for place, slot in enumerate(reversed(thrown))}
        rests = {slot: FIRST_AT_REST + NEXT_AT_REST * place for place, slot in enumerate(thrown)}
        self._audio.play(Effect.SHAKE)
        for frame in range(1, max(*rests.values(), cup.PATH[-1][0]) + 1):
            self._frame = frame
            self._flights = {
                slot: (frame - leaves[slot]) / (end - leaves[slot])
                for slot, end in rests.items()
                if frame < end
            }
            if frame in rests.values():
                self._audio.play(Effect.CLACK)
            elif frame + 9 in rests.values():
                self._audio.play(Effect.CLACK_LOW)
            yield
        self._frame = 0

    def places(self, layout: DiceLayout, slot: int) -> tuple[Rect, Rect]:
        """Where a die lies while it is free, and while it is kept."""
        _, thrown, order, seed = self._throw
        loose = tuple(place for place, each in enumerate(order) if each in thrown)
        return spots(layout, loose, seed)[order.index(slot)], layout.slots[order.index(slot)]

    def box(self, layout: DiceLayout, slot: int) -> Rect:
        spot, home = self.places(layout, slot)
        if self.tumbles and self._frame:  # Kept dice make way for sorted ones.
            before = layout.slots[self._order_before.index(slot)]
            home = towards(before, home, min(self._frame / cup.POURS, 1))
        return towards(spot, home, ease_out(self._slid[slot]))

    def draw(self, canvas: Canvas, layout: DiceLayout, lifted: int | None = None) -> None:
        resting = [slot for slot in range(len(self._throw.faces)) if slot not in self._flights]
        if self.looks:
            self._draw_tour_dice(canvas, layout, resting, lifted)
        else:
            self._draw_beneath(canvas, layout, resting)
            for slot in resting:
                self._draw_at_rest(canvas, layout, slot, lifted)
        if self.tumbles:
            for slot, flight in self._flights.items():
                if flight >= 0:
                    self._draw_in_flight(canvas, layout, slot, flight)
        draw_cup(canvas, layout, self._frame if self.tumbles else 0, self.cup)

    def _draw_beneath(self, canvas: Canvas, layout: DiceLayout, resting: list[int]) -> None:
        """The halos come after all the shadows, which would smudge them."""
        for slot in resting:
            if not self._slid[slot]:
                _draw_shadow(canvas, layout, self.box(layout, slot).moved(2, -2), is_high=False)
        for slot in resting:
            if slot in self.counting:
                draw_halo(canvas, self.box(layout, slot))

    def _draw_at_rest(
        self, canvas: Canvas, layout: DiceLayout, slot: int, lifted: int | None
    ) -> None:
        box = self.box(layout, slot).moved(y=-self._lift(slot, lifted))
        if layout.is_large:
            sprite = Sprite.LARGE_GREY_DIE if slot in self._locked else Sprite.LARGE_DIE
        else:
            sprite = Sprite.GREY_DIE if slot in self._locked else Sprite.DIE
        canvas.sprite(sprite, box.x, box.y, self._throw.faces[slot] - 1)
        # Large dice leave no room between them, so the padlock hangs in the middle.
        self._draw_padlock(canvas, box.moved(-10, 8) if layout.is_large else box, slot)

    def _draw_tour_dice(
        self, canvas: Canvas, layout: DiceLayout, resting: list[int], lifted: int | None
    ) -> None:
        """What lies on the felt comes first, then the dice from the lowest, then the padlocks."""
        boxes = {slot: self.box(layout, slot) for slot in resting}
        heights = {slot: self._lift(slot, lifted) for slot in resting}
        if self.hop and self.hop.slot in heights:
            heights[self.hop.slot] = self.hop.height
        for slot, box in boxes.items():
            if slot in self.counting and heights[slot] <= HOP // 2:
                canvas.icon(Sprite.GLOW, box)
            if heights[slot] or not self._slid[slot]:
                _draw_shadow(canvas, layout, box.moved(2, -2), is_high=heights[slot] > HOP)
        for slot in sorted(resting, key=lambda slot: heights[slot]):
            is_askew = self._slid[slot] < 0.5 or heights[slot] > HOP // 2
            tour_dice.draw_die(
                canvas,
                boxes[slot].moved(y=-heights[slot]),
                self.looks[slot],
                self._throw.faces[slot],
                self._tilt(slot) if is_askew else Tilt.SQUARE,
                has_halo=slot in self.counting,
            )
        for slot, box in boxes.items():
            self._draw_padlock(canvas, box.moved(3, 1 - heights[slot]), slot)

    def _tilt(self, slot: int) -> Tilt:
        """Neighbours lean opposite ways, and the seed decides which."""
        if (crc32(self._throw.seed.encode()) + self.order.index(slot)) % 2:
            return Tilt.LEFT
        return Tilt.RIGHT

    def _lift(self, slot: int, lifted: int | None) -> int:
        phase = -self._cheer_frames % WAVE_FRAMES - 3 * self.order.index(slot) - 1
        if 0 <= phase < len(WAVE):
            return WAVE[phase]
        return 2 if slot == lifted else 0

    def _draw_padlock(self, canvas: Canvas, die: Rect, slot: int) -> None:
        if slot in self._kept:
            canvas.sprite(Sprite.PADLOCK, die.x + 21, die.y + 17, self._padlock_frame(slot))

    def _padlock_frame(self, slot: int) -> int:
        if slot in self._snapping:
            return SNAPPING
        return SHUT if slot in self._locked else OPEN

    def _draw_in_flight(self, canvas: Canvas, layout: DiceLayout, slot: int, flight: float) -> None:
        random = Random(f"{self._throw.seed}/{slot}")
        spin = random.randrange(Sprite.TUMBLE.frames)
        hop = HOP * random.uniform(0.6, 1.6)
        goal = self.box(layout, slot)
        x, y = cup.mouth(layout)
        start = goal._replace(x=x - goal.w // 2, y=y - goal.h // 2)
        box = towards(start, goal, 1 - (1 - flight) ** 3)
        height = 0
        for begins, ends, peak in BOUNCES:
            if begins <= flight < ends:
                arc = (flight - begins) / (ends - begins)
                height = round(hop * peak * 4 * arc * (1 - arc))
        face = self._throw.faces[slot]
        if flight < BOUNCES[1][1]:
            sprite = Sprite.TUMBLE
            frame = (spin + int(ease_out(flight) * 18)) % sprite.frames
        else:
            sprite = Sprite.LANDING
            frame = 0 if face == STAR else face - 1
            if flight >= BOUNCES[2][1]:
                frame += len(FACES)  # The second row of frames lies flat.
        # It is small enough to have been in the cup, and grows as it comes out.
        scale = min(0.45 + 3 * flight, 1)
        if scale == 1:
            _draw_shadow(canvas, layout, box, is_high=height > HOP // 2)
        if layout.is_large:
            scale *= LARGE_SCALE
        box = box.moved(y=-height)
        if self.looks:
            tour_dice.draw_rolling(canvas, box, self.looks[slot].kind, sprite, frame, scale)
            if face == STAR and sprite is Sprite.LANDING:
                canvas.icon(Sprite.WILD_STAR, box)
        else:
            canvas.scaled(sprite, box, frame, scale=scale)


def draw_halo(canvas: Canvas, die: Rect) -> None:
    """The gold behind a die that makes the lit box."""
    canvas.panel(Sprite.HIGHLIGHT, die.inset(-2, -2))


def _draw_shadow(canvas: Canvas, layout: DiceLayout, die: Rect, is_high: bool) -> None:
    frame = HIGH_SHADOW if is_high else LOW_SHADOW
    with canvas.recoloured({} if layout.field else {palette.DEEP_FELT: palette.INK}):
        if layout.is_large:
            canvas.scaled(Sprite.SHADOW, die._replace(y=die.bottom - 1, h=0), frame, LARGE_SCALE)
        else:
            canvas.sprite(Sprite.SHADOW, die.x, die.bottom - 8, frame)


def draw_row(canvas: Canvas, sprite: Sprite, x: int, y: int, faces: Dice) -> None:
    for face in faces:
        canvas.sprite(sprite, x, y, face - 1)
        x += sprite.w + 1
