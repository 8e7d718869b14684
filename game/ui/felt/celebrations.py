"""Call-outs and celebrations. They float over any screen and never hold the player up."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.felt import show
from game.ui.geometry import Point, Rect
from game.ui.motion import between, ease_out

RIBBON_FRAMES, OPENING_FRAMES = 70, 6
JACKPOT_FRAMES, RAYS = 110, 16


class Particle(NamedTuple):
    """A coin, spark or scrap. Its path follows from its start, so it is never updated."""

    sprite: Sprite
    frames: range
    born: int
    dies: int
    x: float
    y: float
    speed_x: float
    speed_y: float
    gravity: float


class Celebrations:
    def __init__(self) -> None:
        self._random = Random()
        self._now = self._called_at = self._ends = 0
        self._words = ""
        self._place: Point = (0, 0)
        self._five_alike_face: int | None = None
        """The face of five alike, while they are being celebrated."""
        self._particles: list[Particle] = []
        self.is_animated = True

    def call_out(self, words: str, place: Point) -> None:
        self._words, self._place, self._called_at = words, place, self._now
        self._ends = max(self._ends, self._now + RIBBON_FRAMES)

    def hide_ribbon(self) -> None:
        self._words = ""
        self._five_alike_face = None

    def clear(self) -> None:
        self._particles.clear()

    def covers(self, box: Rect) -> bool:
        """Whether the ribbon hangs over this box."""
        return bool(self._words) and box.holds(self._place)

    def coins(self, source: Point) -> None:
        """Starts a fountain of coins, for the bonus."""
        for coin in range(44):
            speed = self._random.uniform(-2.6, 2.6), self._random.uniform(-5, -2.6)
            self._launch(Sprite.COIN, range(4), coin * 2 // 3, 80, source, speed, 0.16)

    def five_alike(self, face: int, words: str, screen: Rect) -> None:
        """With reduced motion the sign stands still, and nothing flies."""
        self.call_out(words, screen.moved(y=-32).centre)
        self._five_alike_face = face
        self._called_at = self._now + JACKPOT_FRAMES - RIBBON_FRAMES
        self._ends = max(self._ends, self._now + JACKPOT_FRAMES)
        self._fireworks(screen.inset(10, 30))
        self.coins(screen.moved(y=50).centre)

    def _fireworks(self, sky: Rect) -> None:
        """Starts five bursts, each a ring of stars round a ring of colour."""
        for burst, part in enumerate(sky.grid(5)):
            source = part.centre[0], self._random.randrange(sky.y, sky.centre[1])
            delay = burst * 3 % 5 * 9
            scrap = _confetti_frames(burst)
            for ray in range(RAYS):
                x, y = cos(ray * tau / RAYS), sin(ray * tau / RAYS)
                self._launch(
                    Sprite.SPARKLE, range(2, 4), delay, 30, source, (1.7 * x, 1.7 * y), 0.02
                )
                self._launch(Sprite.CONFETTI, scrap, delay, 46, source, (x, y - 0.4), 0.04)

    def burst(self, source: Point, sparks: int) -> None:
        """Throws sparks where a big score has come down."""
        corner = source[0] - 4, source[1] - 4
        for spark in range(sparks):
            angle, force = spark * tau / sparks, self._random.uniform(1, 1 + sparks / 20)
            speed = force * cos(angle), force * sin(angle) - 0.6
            sprite = Sprite.COIN if spark % 2 else Sprite.SPARKLE
            self._launch(sprite, range(4), 0, 14 + sparks // 2, corner, speed, 0.1)

    def confetti(self, screen: Rect) -> None:
        """Drops confetti, for a new best and for a win."""
        for scrap in range(70):
            source = self._random.randrange(screen.w), -8
            speed = self._random.uniform(-0.5, 0.5), self._random.uniform(1, 2) * screen.h / 200
            self._launch(Sprite.CONFETTI, _confetti_frames(scrap), scrap, 150, source, speed, 0.01)

    def update(self) -> bool:
        """Moves on a frame, and returns whether there is anything to draw or to wipe away."""
        self._now += 1
        if self._now >= self._called_at + RIBBON_FRAMES:
            self.hide_ribbon()
        if self._now == self._ends:
            self._particles.clear()
        return self._now <= self._ends

    def draw(self, canvas: Canvas) -> None:
        if self._five_alike_face:
            self._draw_five_alike(canvas, self._five_alike_face)
        for sprite, frames, born, dies, x, y, speed_x, speed_y, gravity in self._particles:
            if born <= self._now < dies:
                age = self._now - born
                x, y = x + speed_x * age, y + (speed_y + gravity * age / 2) * age
                canvas.sprite(sprite, int(x), int(y), frames[age // 5 % len(frames)])
        if self._words:
            self._draw_ribbon(canvas)

    def _launch(
        self,
        sprite: Sprite,
        frames: range,
        delay: int,
        life: int,
        source: Point,
        speed: tuple[float, float],
        gravity: float,
    ) -> None:
        if self.is_animated:
            born = self._now + delay
            particle = Particle(
                sprite=sprite,
                frames=frames,
                born=born,
                dies=born + life,
                x=source[0],
                y=source[1],
                speed_x=speed[0],
                speed_y=speed[1],
                gravity=gravity,
            )
            self._particles.append(particle)
            self._ends = max(self._ends, particle.dies)

    def _draw_five_alike(self, canvas: Canvas, face: int) -> None:
        beat = self._now if self.is_animated else 0
        x, y = canvas.box.centre
        canvas.image.dither(0.5)
        canvas.rect(canvas.box, palette.INK)
        for ray in range(RAYS):
            angles = ((ray + edge + beat / 40) * tau / RAYS for edge in (0, 0.5))
            a, b = ((x + round(300 * cos(angle)), y + round(300 * sin(angle))) for angle in angles)
            canvas.triangle((x, y), a, b, palette.GOLD if ray % 2 else palette.RED)
        canvas.image.dither(1)
        sign = canvas.box.centred(198, 72).moved(y=6)
        show.sign(canvas, sign, beat // 4)
        for number, place in enumerate(sign.inset(14).grid(5)):
            hop = round(5 * max(sin(beat / 5 - number), 0)) if self.is_animated else 0
            canvas.icon(Sprite.DIE, place.moved(y=2 - hop), face - 1)

    def _draw_ribbon(self, canvas: Canvas) -> None:
        to_the_edge = min(self._place[0], canvas.box.w - self._place[0])
        font = canvas.largest(self._words, 2 * to_the_edge - 33)
        opened = 1.0
        if self.is_animated and not self._five_alike_face:
            opened = min((self._now - self._called_at + 1) / OPENING_FRAMES, 1)
        w = between(16, canvas.lettering.width(self._words, font) + 16, ease_out(opened))
        ribbon = Rect(*self._place, 0, 0).centred(w, 24)
        end = Sprite.RIBBON_END
        for x, width in ((ribbon.x - 12, end.w), (ribbon.right - 4, -end.w)):
            bank = canvas.banks[end.bank]
            canvas.image.blt(x, ribbon.y + 11, bank, end.x, end.y, width, end.h, palette.CLEAR)
        canvas.panel(Sprite.RIBBON, ribbon)
        if opened == 1:
            canvas.text(self._words, ribbon, palette.GOLD, font, shadow=palette.INK)


def _confetti_frames(number: int) -> range:
    """The two frames, of one colour, in which a scrap of confetti flutters."""
    first = 2 * number % Sprite.CONFETTI.frames
    return range(first, first + 2)
