import tomllib
import zipfile

from game.rules import YAMS
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.resources import BUILT_IN
from tests.desktop.windows import colour, place_of, until

# Places in the window of Pyxel's image editor.
NEXT_BANK, BLUE, SAVE = (214, 164), (48, 169), (78, 4)
OVERVIEW, EASEL, ZOOM = (158, 17), (12, 17), 8
PAINTED = 7, 9


def contents(file):
    try:
        with zipfile.ZipFile(file) as archive:
            return tomllib.loads(archive.read("pyxel_resource.toml").decode())
    except zipfile.BadZipFile:
        return None


def test_a_pixel_painted_in_the_real_editor_reaches_the_running_game(open_window, tmp_path):
    skin, original = tmp_path / "my skin.pyxres", BUILT_IN.read_bytes()
    editor = open_window("--edit", "--resources", skin, size=(240, 180))
    for point in (
        NEXT_BANK,
        (OVERVIEW[0] + Sprite.DIE.x + 2, OVERVIEW[1] + Sprite.DIE.y + 2),
        BLUE,
        (EASEL[0] + PAINTED[0] * ZOOM + 4, EASEL[1] + PAINTED[1] * ZOOM + 4),
    ):
        editor.click(point, hold=0.2)

    # Before the first throw of Yam's, the first die shows a one.
    x, y, _, _ = place_of("die-1", YAMS, tmp_path)
    pixel = x + PAINTED[0], y + PAINTED[1]
    game = open_window("--mode", "yams", "--resources", skin, "--data-dir", tmp_path)
    until(lambda: game.picture().getpixel(pixel) == colour(palette.WHITE))
    editor.xdotool("windowraise", editor.id, "windowfocus", "--sync", editor.id)
    editor.click(SAVE, hold=0.2)
    until(lambda: contents(skin) and skin.read_bytes() != original)
    game.xdotool("windowraise", game.id)
    until(lambda: game.picture().getpixel(pixel) == colour(palette.BLUE))

    for part in ("sounds", "musics"):
        assert contents(skin)[part] == contents(BUILT_IN)[part]
    assert BUILT_IN.read_bytes() == original
