from collections import Counter
from datetime import date

import pytest
import pyxel

from game.app import Launch
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.text import language
from game.ui.art import palette
from game.ui.canvas import CENTRE, Canvas
from game.ui.font import Font
from game.ui.geometry import LANDSCAPE, PORTRAIT, Rect
from game.ui.input import Device
from tools.player import Player

TODAY = date(2026, 3, 14)
TIPS = "locked", "slips", "boxes", "columns", "unlock", "undo", "name"


def luminance(colour):
    channels = [(pyxel.colors[colour] >> shift & 255) / 255 for shift in (16, 8, 0)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, and whatever the last test did."""
    monkeypatch.setenv("LANGUAGE", "en")
    language.use("en")


@pytest.fixture
def proofreader(monkeypatch):
    """Every line that any test draws must fit its box and have a contrast of 4.5 to 1."""
    draw_text, draw_paragraph = Canvas.text, Canvas.paragraph
    lines, checked = [], set()

    def text(canvas, words, box, colour, font=Font.PLAIN, align=CENTRE, shadow=None):
        lines.append(words)
        case = words, box, colour, canvas.image.pget(box.x + 3, box.centre[1])
        if words and case not in checked:
            checked.add(case)
            w = canvas.lettering.width(words, font)
            assert w <= box.w and font.height <= box.h, f"{words!r} overflows {box}"
            ink = Rect(box.x + (box.w - w) * align // 2, box.centre[1] - 3, w, 7)
            picture = canvas.image.data_ptr()
            behind = Counter(
                picture[y * canvas.box.w + x]
                for x in range(max(ink.x, 0), ink.right, 2)
                for y in range(ink.y, ink.bottom, 2)
            )
            shaded = font is Font.LARGE and shadow is None
            # A row that is being swiped away passes under the edge of the paper.
            for ground, _ in behind.most_common(1) if box.x >= 0 else ():
                for each in {colour, palette.SHADE.get(colour, colour) if shaded else colour}:
                    assert contrast(each, ground) >= 4.5, f"{words!r} is {each} on {ground}"
        return draw_text(canvas, words, box, colour, font, align, shadow)

    def paragraph(canvas, words, box, *style, **more_style):
        block = draw_paragraph(canvas, words, box, *style, **more_style)
        assert block.h <= box.h, f"{words!r} overflows {box}"
        return block

    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Canvas, "paragraph", paragraph)
    return lines


@pytest.fixture
def read(proofreader):
    """All the text on a player's screen, as one string."""

    def read(player):
        player.stack.use(Canvas(player.stage.canvas.banks, player.stage.box))
        proofreader.clear()
        player.app.draw()
        return " ".join(proofreader)

    return read


@pytest.fixture
def start(tmp_path, proofreader, exits):
    """Starts the game. Starting it again is a restart on the same data folder."""

    def start(
        mode=None, *, seed=1, shape=LANDSCAPE, device=Device.MOUSE, today=TODAY, lang="", **settings
    ):
        profile = Profile(Disk(tmp_path), today=today if callable(today) else lambda: today)
        profile.change_settings(
            profile.settings._replace(**{"speed": "instant", "tips_seen": TIPS, **settings})
        )
        player = Player(
            profile, Launch(mode, seed, box=shape, language=lang, outbox=tmp_path / "out"), device
        )
        player.skims = profile.settings.speed == "instant"
        return player

    return start


@pytest.fixture(params=[LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])
def shape(request):
    return request.param


@pytest.fixture(params=Device, ids=lambda device: device.name.lower())
def device(request):
    return request.param


@pytest.fixture
def exits(monkeypatch):
    """Grows by one whenever the game would have closed."""
    calls = []
    monkeypatch.setattr(pyxel, "quit", lambda: calls.append("quit"))
    return calls


@pytest.fixture
def shown(monkeypatch):
    """Each sprite that is drawn, with its place."""
    sprites, draw = [], Canvas.sprite

    def watch(canvas, sprite, x, y, frame=0):
        sprites.append((sprite, x, y))
        draw(canvas, sprite, x, y, frame)

    monkeypatch.setattr(Canvas, "sprite", watch)
    return sprites


@pytest.fixture
def heard(monkeypatch):
    """The slots of the effects that are played."""
    effects, play = [], pyxel.play

    def listen(channel, sound, **how):
        if channel == 3:
            effects.append(sound)
        play(channel, sound, **how)

    monkeypatch.setattr(pyxel, "play", listen)
    return effects


@pytest.fixture(params=["normal", "fast", "instant"])
def speed(request):
    return request.param
