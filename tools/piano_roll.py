"""Draw each tune as a piano roll, with its phrases. The Tour's also show the dice's chords."""

from PIL import Image, ImageDraw, ImageFont

from game.ui.art.arrangement import (
    BEATS_A_CHORD,
    CHANNELS,
    MINOR,
    NOISE,
    OCTAVE,
    Arrangement,
    Chord,
    Step,
)
from game.ui.art.sounds import TOUR_TUNES, Tune
from tools.tunes_command import read_command

NAMES = "C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"
BLACK_KEYS = 1, 3, 6, 8, 10
PITCHES, DRUMS = 60, 6
"""The rows of a line. Noise is gathered in a few at the bottom."""
ROW, MARGIN, TICKS_A_LINE = 5, 24, 1800
"""A tick is a pixel wide."""
LINE = (PITCHES + DRUMS) * ROW + MARGIN
COLOURS = (255, 210, 60), (90, 170, 255), (110, 230, 130)
"""Of the lead, the bass and the chords, at full volume."""


def name_of(chord: Chord) -> str:
    return NAMES[chord.root] + ("m" if chord.third == MINOR else "")


def corner(tick: int) -> tuple[int, int]:
    line, x = divmod(tick, TICKS_A_LINE)
    return MARGIN + x, line * LINE + MARGIN


def draw_step(pen: ImageDraw.ImageDraw, channel: int, step: Step) -> None:
    x, top = corner(step.start)
    row, colour = PITCHES - 1 - step.pitch, COLOURS[channel]
    if step.tone == NOISE:
        row, colour = PITCHES + row * DRUMS // PITCHES, (255, 255, 255)
    shade = tuple(part * (step.volume + 4) // 11 for part in colour)
    y = top + row * ROW
    pen.rectangle((x, y, x + step.end - step.start - 2, y + ROW - 1), shade)


def draw(arrangement: Arrangement, shows_chords: bool) -> Image.Image:
    length, font = arrangement.length, ImageFont.load_default(12)
    lines = range(0, length, TICKS_A_LINE)
    picture = Image.new("RGB", (TICKS_A_LINE + 3 * MARGIN, len(lines) * LINE))
    pen = ImageDraw.Draw(picture)
    for tick in lines:
        x, top = corner(tick)
        for pitch in range(PITCHES):
            y = top + (PITCHES - 1 - pitch) * ROW
            if pitch % OCTAVE not in BLACK_KEYS:
                pen.rectangle((x, y, x + TICKS_A_LINE, y + ROW - 2), "#202020")
            if pitch % OCTAVE == 0:
                pen.text((2, y - ROW), f"C{pitch // OCTAVE}", "grey", font)
    for tick in arrangement.phrases:
        x, top = corner(tick)
        pen.line((x, top, x, top + LINE - MARGIN), "red")
    if shows_chords:
        for tick in range(0, length, BEATS_A_CHORD * arrangement.beat):
            x, top = corner(tick)
            pen.text((x, top - 14), name_of(arrangement.chord_at(tick)), "white", font)
    for channel in reversed(CHANNELS):
        for step in arrangement.steps(channel, 0, length):
            draw_step(pen, channel, step)
    return picture


def main() -> None:
    folder, arrangements = read_command("piano_roll", __doc__)
    for tune, arrangement in arrangements.items():
        if arrangement.length:
            has_dice = tune in TOUR_TUNES and tune is not Tune.SHOP
            draw(arrangement, shows_chords=has_dice).save(folder / f"{tune.name.lower()}.png")


if __name__ == "__main__":
    main()
