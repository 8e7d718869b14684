"""The Tour's riverboat on the title, and the two hosts who wait for it."""

from game.ui.drawing import Canvas, Rect, Sprite, palette
from game.ui.motion import between, ease_out

ARRIVAL_BEATS = 36
SWELL = (0, 0, 1, 1)
FUNNELS = 72, 81
"""From the stern, in pixels."""
PUFF_BEATS = 36
CALM, GLOATING = range(2)


def draw_boat(canvas: Canvas, berth: Rect, sky: Rect, arrival: float, beat: int) -> None:
    """It steams in from the left, since its art is not loaded until the second frame."""
    x = between(berth.x - berth.w - 30, berth.x, ease_out(arrival))
    y = berth.y + SWELL[beat // 12 % len(SWELL)]
    canvas.image.clip(*sky)
    canvas.sprite(Sprite.RIVERBOAT, x, y)
    if arrival == 1:
        _draw_smoke(canvas, berth, beat)
        _draw_wake(canvas, berth, beat)
    canvas.image.clip()


def draw_hosts(canvas: Canvas, sky: Rect, arrival: float, is_lit: bool) -> None:
    """They rise from behind the rail, and gloat at whoever thinks of coming aboard."""
    y = between(sky.bottom, sky.bottom - Sprite.HOST_RUBY.h, ease_out(arrival))
    mood = GLOATING if is_lit else CALM
    canvas.image.clip(*sky)
    canvas.sprite(Sprite.HOST_RUBY, -2, y, mood)
    canvas.sprite(Sprite.HOST_DUKE, canvas.box.w - Sprite.HOST_DUKE.w + 1, y, mood)
    canvas.image.clip()


def _draw_smoke(canvas: Canvas, berth: Rect, beat: int) -> None:
    canvas.image.dither(0.5)
    for number, funnel in enumerate(FUNNELS):
        for delay in (0, PUFF_BEATS // 2):
            age = (beat + delay + 9 * number) % PUFF_BEATS
            size = 3 + age // 7
            middle = Rect(berth.x + funnel - age * 2 // 3, berth.y - age // 5, 0, 0)
            canvas.ellipse(middle.centred(size + 2, size), palette.SLATE)
    canvas.image.dither(1)


def _draw_wake(canvas: Canvas, berth: Rect, beat: int) -> None:
    canvas.rect(Rect(berth.x + 2, berth.bottom, berth.w - 4, 1), palette.SILVER)
    drift = beat // 4 % 14
    for x in range(berth.x + 24 - drift, berth.right - 12, 14):
        canvas.rect(Rect(x, berth.bottom + 2, 7, 1), palette.AMBER)
