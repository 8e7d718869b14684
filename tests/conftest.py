import json
import os
import sys
from collections import Counter
from datetime import date
from itertools import groupby

import pytest
import pyxel

from game.app import Launch
from game.records.seat import Seat
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.text import language
from game.ui.art import palette
from game.ui.art.colours import contrast
from game.ui.canvas import CENTRE, Canvas
from game.ui.felt import show
from game.ui.font import Font
from game.ui.geometry import LANDSCAPE, PORTRAIT
from game.ui.input import Device
from game.ui.spelling import spelled
from game.ui.system import clipboard
from tools.player import Player

# The tests start the game thousands of times, and without bytecode each start decodes the art.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

TODAY = date(2026, 3, 14)
TIPS = "locked", "slips", "boxes", "columns", "unlock", "undo", "pace", "name", "quick-play"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for _, cases in groupby(items, key=lambda item: item.nodeid.partition("[")[0]):
        for number, case in enumerate(cases):
            if case.get_closest_marker("sampled") and number % 9:
                case.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Starts in English, whatever the machine speaks and whatever the last test did."""
    monkeypatch.setenv("LANGUAGE", "en")
    language.use("en")


@pytest.fixture(autouse=True)
def no_clipboard(monkeypatch):
    """On macOS and Windows, a game without a window would still reach the machine's own."""
    monkeypatch.setattr(clipboard, "copy", lambda text: False)
    monkeypatch.setattr(clipboard, "paste", lambda: "")


@pytest.fixture
def proofreader(monkeypatch):
    """Every line that any test draws must fit its box and have a contrast of 4.5 to 1."""
    draw_text, print_text, draw_paragraph = Canvas.text, Canvas.print, Canvas.paragraph
    draw_numerals, lines, checked = show.numerals, [], set()

    def text(canvas, words, box, kind, font=Font.PLAIN, align=CENTRE, shadow=None):
        lines.append(words)
        w = canvas._width(words, font)
        assert not words or (w <= box.w and font.height <= box.h), f"{words!r} overflows {box}"
        if font is Font.LARGE:
            assert spelled(words, font.letters + "¡¿").count("?") == words.count("?"), words
        return draw_text(canvas, words, box, kind, font, align, shadow)

    def checked_print(canvas, words, place, inks, font):
        colours = canvas.swatches.colours
        case = words, place, inks, canvas.image.pget(*place.centre), colours[palette.FELT]
        # A row that is being swiped away passes under the edge of the paper.
        if words.strip() and case not in checked and place.x >= 0:
            checked.add(case)
            picture = canvas.image.data_ptr()
            [(ground, _)] = Counter(
                picture[y * canvas.box.w + x]
                for x in range(place.x, place.right, 2)
                for y in range(place.y, place.bottom, 2)
            ).most_common(1)
            letter_inks = inks[:2] if font is Font.LARGE else inks[:1]
            for each in letter_inks:
                assert contrast(colours[each], colours[ground]) >= 4.5, (
                    f"{words!r} is {each} on {ground}"
                )
        print_text(canvas, words, place, inks, font)

    def paragraph(canvas, words, box, *style, **more_style):
        block = draw_paragraph(canvas, words, box, *style, **more_style)
        assert block.h <= box.h, f"{words!r} overflows {box}"
        return block

    def numerals(canvas, number, *place, **style):
        lines.append(str(number))
        draw_numerals(canvas, number, *place, **style)

    monkeypatch.setattr(show, "numerals", numerals)
    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Canvas, "print", checked_print)
    monkeypatch.setattr(Canvas, "paragraph", paragraph)
    return lines


@pytest.fixture
def read(proofreader):
    """All the text on a player's screen, as one string."""

    def read(player):
        player.stack.use(Canvas(player.stage.canvas.banks, player.stage.box))
        proofreader.clear()
        player.app.draw()
        return " ".join(proofreader).replace("\N{NO-BREAK SPACE}", " ")

    return read


@pytest.fixture
def start(tmp_path, proofreader, exits):
    """Starts the game. Starting it again is a restart on the same data folder."""

    def start(
        mode=None, *, seed=1, shape=LANDSCAPE, device=Device.MOUSE, today=TODAY, lang="", **settings
    ):
        profile = Profile(Disk(tmp_path), today=today if callable(today) else lambda: today)
        if "name" in settings:
            settings["player"] = Seat(settings["name"]).id
        profile.change_settings(
            profile.settings._replace(**{"speed": "instant", "tips_seen": TIPS, **settings})
        )
        player = Player(
            profile,
            Launch(mode, seed, box=shape, language=lang, outbox=tmp_path / "out", folder=tmp_path),
            device,
        )
        player.skims = profile.settings.speed == "instant"
        if player.skims:  # Even then, a die that is picked on the heels of a throw does not count.
            player.pause()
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


class Mirror:
    """Stands in for the web page, and keeps what a screen reader would find there."""

    address, is_awake = "", False

    def __init__(self):
        self.heard, self.lines, self.buttons = [], [], {}

    def mirror(self, view):
        self.lines, controls, self.focus, *_ = json.loads(view)
        self.buttons = {target: name for target, name, _, _ in controls}

    def keepAwake(self, is_awake):  # noqa: N802
        self.is_awake = is_awake

    def say(self, sentences):
        self.heard += sentences.split("\n")

    def needsPicture(self, has_changed):  # noqa: N802
        return False

    def has_heard(self, words):
        return any(words in sentence for sentence in self.heard)


@pytest.fixture
def page(monkeypatch):
    """Games that start from now on are mirrored here."""
    mirror = Mirror()
    monkeypatch.setattr("game.app.own_page", lambda: mirror)
    return mirror
