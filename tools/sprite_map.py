"""Draw the labelled map of the image banks for the sprite guide, from the game's own atlas."""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.ui.art import pyxres
from game.ui.art.atlas import BANK_SIZE, Sprite
from game.ui.art.resources import BUILT_IN, read_skin

DOCS = Path(__file__).parent.parent / "docs"
ZOOM = 3
LEGEND_WIDTH = 340
ROW_HEIGHT = 18
NUMBERS = {sprite: number for number, sprite in enumerate(Sprite, 1)}


def describe(sprite: Sprite) -> str:
    frames = f", {sprite.frames} frames" if sprite.frames > 1 else ""
    return f"{sprite.name}  at {sprite.x},{sprite.y}  {sprite.w}x{sprite.h}{frames}"


def draw_bank(contents: pyxres.Contents, bank: int) -> Image.Image:
    sheet = Image.frombytes("P", (BANK_SIZE, BANK_SIZE), contents.sheets[bank])
    sheet.putpalette(b"".join(colour.to_bytes(3, "big") for colour in contents.colours))
    side = BANK_SIZE * ZOOM
    picture = Image.new("RGB", (side + LEGEND_WIDTH, side), "white")
    picture.paste(sheet.resize((side, side), Image.Resampling.NEAREST))
    pen = ImageDraw.Draw(picture)
    font = ImageFont.load_default(13)
    for row, sprite in enumerate(sprite for sprite in Sprite if sprite.bank == bank):
        x, y, w, h = (length * ZOOM for length in sprite.region)
        number = str(NUMBERS[sprite])
        pen.rectangle((x, y, x + w - 1, y + h - 1), outline="magenta")
        pen.rectangle((x, y, x + pen.textlength(number, font) + 3, y + 13), fill="magenta")
        pen.text((x + 2, y - 1), number, "black", font)
        pen.text((side + 8, 4 + row * ROW_HEIGHT), f"{number}  {describe(sprite)}", "black", font)
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sprite_map", description=__doc__)
    parser.add_argument("--out", type=Path, default=DOCS / "images", help="the folder to write to")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    contents = read_skin(BUILT_IN)
    for bank in sorted({sprite.bank for sprite in Sprite}):
        draw_bank(contents, bank).save(folder / f"bank-{bank}.png", optimize=True)


if __name__ == "__main__":
    main()
