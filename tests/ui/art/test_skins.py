"""Skins as artists make them, keep them and pass them on."""

import shutil
import zipfile
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
import pyxel

from game.app import Launch
from game.rules import HI_ROLLER, YAMS
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.ui.art import faces, palette, pyxpal, pyxres, swatches
from game.ui.art.atlas import BANKS, FILES, Sprite
from game.ui.art.colours import contrast
from game.ui.art.resources import (
    BUILT_IN,
    BUILT_IN_FILES,
    Appearance,
    Resources,
    in_one_file,
    read_skin,
)
from game.ui.art.sounds import Effect, Tune
from game.ui.art.tints import DICE_TINTS, FELTS
from game.ui.canvas import Canvas
from game.ui.engine import FPS, pixels
from game.ui.system import launcher
from tests.screens.test_every_screen import SEATS, WIDEST, visit_every_screen
from tools import tumble
from tools.player import Player, start_engine

STOCK = pyxres.read(BUILT_IN)
HEX = [f"{colour:06X}" for colour in STOCK.colours]


@pytest.fixture
def paint(tmp_path):
    """Swaps colours in some frames of a copy of the built-in file."""
    start_engine()
    file = Path(shutil.copy(BUILT_IN, tmp_path / "gold.pyxres"))

    def paint(sprite, frames, swaps):
        number = sprite.bank // BANKS
        own = pyxres.extra_beside(file, FILES[number]) if number else file
        pyxel.load(str(own if own.exists() else BUILT_IN_FILES[number]))
        image = pyxel.images[sprite.bank % BANKS]
        for frame in frames:
            left, top = sprite.corner(frame)
            for x, y in product(range(left, left + sprite.w), range(top, top + sprite.h)):
                image.pset(x, y, swaps.get(image.pget(x, y), image.pget(x, y)))
        pyxel.save(str(own))
        return file

    return paint


def frames(file, sprite, **tints):
    resources = Resources()
    resources.use(Appearance(file, **tints))
    sheet = pixels(resources.banks[sprite.bank])
    return [sprite.cut(sheet, frame) for frame in range(sprite.frames)]


def wearing(file, mode=YAMS):
    profile = Profile(Disk(file.parent / "data"))
    profile.change_settings(profile.settings._replace(speed="instant"))
    return Player(profile, Launch(mode, 1, skin=file))


def colours_in(box):
    return Counter(
        pyxel.screen.pget(x, y)
        for x, y in product(range(box.x, box.right), range(box.y, box.bottom))
    )


def drop(player, file):
    pyxel.set_dropped_files([str(file)])
    player.key(pyxel.KEY_F9)


@pytest.mark.parametrize("sprite", faces.FOLLOWERS, ids=lambda sprite: sprite.name)
def test_every_die_follows_six_gold_faces(paint, sprite):
    gold = paint(Sprite.DIE, range(6), {palette.WHITE: palette.GOLD, palette.RED: palette.BLUE})
    made = frames(gold, sprite)
    for frame, stock in zip(made, frames(BUILT_IN, sprite), strict=True):
        assert palette.WHITE not in frame
        assert {palette.GOLD, palette.AMBER, palette.WOOD} & set(frame)
        shape = [each == palette.CLEAR for each in frame]
        assert shape == [each == palette.CLEAR for each in stock]
    assert palette.RED not in b"".join(made) and len(set(made)) == sprite.frames


def test_the_large_dice_follow_each_painted_face_unless_they_are_painted_too(paint):
    paint(Sprite.DIE, [3, 4], {palette.WHITE: palette.GOLD})
    paint(Sprite.GREY_DIE, [1], {palette.SLATE: palette.WINE})
    resources = Resources()
    resources.load_extra()
    resources.use(Appearance(paint(Sprite.LARGE_DIE, [3], {palette.WHITE: palette.RED})))
    sheet = pixels(resources.banks[Sprite.LARGE_DIE.bank])

    def body(sprite, face):
        return Counter(sprite.cut(sheet, face)).most_common(1)[0][0]

    bodies = [body(Sprite.LARGE_DIE, face) for face in (2, 3, 4)]
    assert bodies == [palette.WHITE, palette.RED, palette.GOLD]
    assert body(Sprite.LARGE_GREY_DIE, 1) == palette.WINE
    assert body(Sprite.LARGE_GREY_DIE, 4) in (palette.AMBER, palette.WOOD)


def test_one_painted_face_changes_only_its_side_of_the_cube(paint):
    made = frames(paint(Sprite.DIE, [4], {palette.WHITE: palette.GOLD}), Sprite.LANDING)
    assert made[10].count(palette.GOLD) > 300 and palette.GOLD not in made[7]
    assert made[7] == frames(BUILT_IN, Sprite.LANDING)[7]


def test_a_frame_that_the_artist_has_painted_wins(paint):
    paint(Sprite.DIE, range(6), {palette.WHITE: palette.GOLD})
    file = paint(Sprite.TUMBLE, [3], {palette.WHITE: palette.RED})
    assert frames(file, Sprite.TUMBLE)[3] == Sprite.TUMBLE.cut(pyxres.read(file).sheets[2], 3)


def test_a_skin_of_the_first_release_looks_as_it_did():
    released = Path(__file__).parents[2] / "data" / "v1-skin.pyxres"
    sheets = pyxres.read(released).sheets
    for sprite in (Sprite.DIE, *faces.FOLLOWERS, Sprite.GREY_CELL):
        drawn = [sprite.cut(sheets[sprite.bank], frame) for frame in range(sprite.frames)]
        assert frames(released, sprite) == drawn


def test_a_skin_of_the_first_release_takes_the_built_in_art_that_it_lacks():
    start_engine()
    resources = Resources()
    resources.load_extra()
    built_in = [pixels(bank) for bank in resources.banks]
    resources.use(Appearance(Path(__file__).parents[2] / "data" / "v1-skin.pyxres"))
    for sprite in (Sprite.DUKE, Sprite.TOUR_CUP, Sprite.HIGH_FIRE):
        worn = sprite.cut(pixels(resources.banks[sprite.bank]), 1)
        assert worn == sprite.cut(built_in[sprite.bank], 1) and len(set(worn)) > 3


def test_the_map_is_that_of_the_built_in_dice():
    """If not, run python -m tools.tumble --map resources.pyxres."""
    size = faces.CHECKSUMS.size
    assert tumble.whole_map(read_skin(BUILT_IN).sheets)[:size] == faces.MAP.read_bytes()[:size]


def test_a_gold_button_gets_a_dark_label_unless_its_swatch_is_painted(paint):
    player = wearing(paint(Sprite.RED_BUTTON, range(3), {palette.RED: palette.GOLD}))
    label = player.target("roll").box.inset(8, 7)
    assert {palette.GOLD, palette.INK} == set(colours_in(label))
    paint(Sprite.SWATCH, [list(swatches.KINDS).index("RED B")], {palette.CLEAR: palette.WINE})
    player.wait(FPS)
    assert {palette.GOLD, palette.WINE} == set(colours_in(label))


def test_dark_paper_can_be_read_and_the_felt_can_be_painted(paint, read):
    paint(Sprite.PAPER, [0], {palette.PAPER: palette.NAVY})
    player = wearing(paint(Sprite.CLOTH, [swatches.FELT], {palette.CLEAR: palette.WINE}), HI_ROLLER)
    player.settle()
    assert colours_in(player.screen.layout.dice.field).most_common(1)[0][0] == palette.WINE
    player.press("roll", "roll")
    assert "FULL HOUSE" in read(player)


@pytest.mark.parametrize(
    "look",
    [
        {"skin": "1992"},
        *(
            pytest.param({"skin": "built-in", "felt": felt, "dice": dice}, marks=pytest.mark.slow)
            for felt, dice in zip(FELTS, DICE_TINTS, strict=True)
        ),
    ],
    ids=str,
)
@pytest.mark.slow
def test_every_screen_can_be_read_in_every_look(start, look):
    list(visit_every_screen(start(name=WIDEST, seats=SEATS, **look)))
    assert list(pyxel.colors) != STOCK.colours


@pytest.mark.parametrize("dice", DICE_TINTS)
@pytest.mark.parametrize("felt", FELTS)
def test_unlocked_dice_have_clear_pips_and_felts_leave_green_text_readable(felt, dice):
    start_engine()
    for face in frames(BUILT_IN, Sprite.DIE, felt=felt, dice=dice):
        body, pip = (pyxel.colors[each] for each, _ in Counter(faces._flat(face)[0]).most_common(2))
        assert contrast(body, pip) >= 4.5
    assert contrast(pyxel.colors[palette.FELT], pyxel.colors[palette.GOLD]) >= 4.5


@pytest.mark.sampled
def test_a_look_is_chosen_on_any_device_and_a_locked_one_says_what_it_takes(
    start, read, device, shape
):
    player = start(device=device, shape=shape)
    player.press("options", "picture", "look:choose", "gold")
    assert "To unlock: Beat Duke" in read(player) and not player.stage.profile.settings.dice
    player.press("skin-1")
    start()
    assert pyxel.colors[palette.RED] == 0x4C4C4C
    start().press("options", "picture", "look:choose", "plain")
    assert list(pyxel.colors) == STOCK.colours


def test_a_trophy_unlocks_its_dice(start, monkeypatch):
    monkeypatch.setattr("game.rules.state.throw", lambda *at: (2,) * 5)
    start(HI_ROLLER).play_game()
    monkeypatch.setattr("game.rules.state.throw", lambda *at: (1, 2, 2, 4, 6))
    player = start()
    player.press("options", "picture", "look:choose", "ruby", "back", "back", "yams", "roll")
    assert colours_in(player.target("die-1").box).most_common(1)[0][0] == palette.RED


def test_a_skin_travels_as_one_file_with_its_palette(paint, start, read, tmp_path):
    file = paint(Sprite.DIE, range(6), {palette.WHITE: palette.GOLD})
    file.with_suffix(".pyxpal").write_text("112233")
    artist = start()
    artist.press("options", "picture", "look:choose", "skin-2", "export")
    home = tmp_path / "friend"
    for _ in range(2):
        friend = Player(Profile(Disk(home)), Launch(YAMS, folder=home))
        drop(friend, tmp_path / "out" / "gold.pyxres")
        assert "gold is installed" in read(friend)
    assert [each.name for each in (home / "skins").iterdir()] == ["gold.pyxres"]
    friend = Player(Profile(Disk(home)), Launch(YAMS, folder=home))
    friend.press("roll")
    assert pyxel.colors[0] == 0x112233 and palette.GOLD in colours_in(friend.target("die-1").box)


def test_saving_the_palette_alone_reloads(paint):
    file = paint(Sprite.DIE, (), {})
    player = wearing(file)
    file.with_suffix(".pyxpal").write_text("#123456")
    player.wait(FPS)
    assert pyxel.colors[0] == 0x123456


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("#{0}", "utf-8"),
        ("{0}", "utf-16"),
        ("{0}", "utf-16-be"),
        ("0x{0}", "utf-8-sig"),
        ("{0}FF", "ascii"),
        ("ff{0} ; as Paint.NET has it", "ascii"),
        ("{1} {2} {3}", "ascii"),
        ("{1:3}, {2:3}, {3:3}\tUntitled", "ascii"),
    ],
)
def test_a_palette_is_read_however_it_is_spelled(line, encoding):
    text = "\r\n".join(line.format(each, *bytes.fromhex(each)) for each in HEX)
    assert pyxpal.parse(text.encode(encoding)) == STOCK.colours


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("000000\nFF0000FF", "line 2 may start or end"),
        ("000000\n\n1 2 300", "line 3 is not a colour"),
        ("teal", "line 1 is not"),
    ],
)
def test_a_palette_that_cannot_be_read_is_refused_with_its_line(paint, text, words):
    file = paint(Sprite.DIE, (), {})
    file.with_suffix(".pyxpal").write_text(text)
    assert words in wearing(file).stage.notices.waiting[0]


def write(file, member, text):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, text)


def image(data):
    return f"format_version = 4\n[[images]]\nwidth = 256\nheight = 256\ndata = {data}\n"


@pytest.mark.parametrize(
    ("member", "text", "words"),
    [
        ("pyxel_resource/version", lambda: "1.9.18", "open it with pyxel edit"),
        (
            pyxres.MEMBER,
            lambda: image([[0, 8, 8, 0, 7, 7, 7, 1, 9, 0]] * 16 + [[0]]),
            "not a skin for this game",
        ),
        (pyxres.MEMBER, lambda: image(f"[{'[1],' * 4_750_000}[1]]"), "far more than a skin"),
        (pyxres.MEMBER, lambda: image(f"[[{'1,' * 3_900_000}1]]"), "far more than a skin"),
        (pyxres.MEMBER, lambda: image([[3]] * 50_000), "not 256 by 256"),
        (pyxres.MEMBER, lambda: "a." * 20_000 + "a = 1", "far more than a skin"),
    ],
)
@pytest.mark.sampled
def test_a_file_that_is_no_skin_is_named_and_the_built_in_art_stays(
    start, tmp_path, read, member, text, words
):
    file = tmp_path / "other.pyxres"
    write(file, member, text())
    player = wearing(file)
    assert words in player.stage.notices.waiting[0] and "built-in art is used" in read(player)
    assert [pixels(bank) for bank in player.stage.canvas.banks[:BANKS]] == STOCK.sheets
    player = start()
    drop(player, file)
    assert words in player.stage.notices.waiting[0] and not (tmp_path / "skins").exists()


def test_the_showroom_names_every_piece_and_plays_every_sound(start, read, shape, heard):
    player, named = start(shape=shape), {}
    player.press("options", "picture", "look:choose", "showroom")
    for tab in ("sprites", "sounds"):
        player.press(tab)
        for _ in range(8):
            named |= {each.id: each.spoken for each in player.screen.targets()}
            player.press("next")
    assert {each.name for each in Sprite} <= set(named)
    assert {f"sound-{each:d}" for each in Effect} <= set(named)
    assert {f"music-{each:d}" for each in Tune} <= set(named)
    assert named["DUKE"] == "Duke, large\nExtra file, image 0, x 0, y 0"
    assert named[f"music-{Tune.CLASSIC:d}"] == "Classic tune\nMusic file, music 0, sounds 0-24"
    while "sound-1" not in {each.id for each in player.screen.targets()}:
        player.press("next")
    player.press("sound-1")
    assert heard[-1] == Effect.PRESS and "Button Main file, sound 1" in read(player)


@pytest.mark.parametrize(
    ("sprite", "words"),
    [
        (Sprite.PAPER, "Paper Main file, image 0, x 0, y 208"),
        (Sprite.STAR, "Star Extra file"),
        (Sprite.BIG_ARROW, "Large arrow Props file, image 1"),
    ],
)
@pytest.mark.sampled
def test_a_save_opens_the_changed_piece_in_a_scene(paint, read, sprite, words):
    file = paint(Sprite.COIN, [], {})
    player = Player(Profile(Disk(file.parent / "data")), Launch(skin=file, showroom=True))
    player.wait(FPS)
    assert words not in read(player)
    paint(sprite, [0], dict.fromkeys((palette.PAPER, palette.GOLD), palette.LIGHT_FELT))
    player.wait(FPS)
    assert words in read(player) and player.stage.profile.games.under_way() == []
    player.press("back")
    assert player.focus == sprite.name


def resource_file(file, paint):
    """A new file, as Pyxel's editor starts one."""
    start_engine()
    for image in pyxel.images:
        image.cls(0)
    paint(pyxel.images)
    pyxel.save(str(file))
    return file


def little_sprites(image, top, ground=0):
    image.rect(0, top, 256, 256, ground)
    for x, y in product(range(8, 128, 16), range(top + 8, top + 48, 16)):
        image.circ(x, y, 5, 8 + x // 16)


@pytest.mark.slow
def test_a_skin_that_recolours_every_region_leaves_no_other_colour(
    start, paint, tmp_path, monkeypatch
):
    for method in ("print", "stamp", "scroller"):  # Text takes whatever colour can be read.
        monkeypatch.setattr(Canvas, method, lambda *how: None)
    only = palette.LIGHT_FELT
    skin = tmp_path / "all.pyxres"
    for number, source in enumerate(BUILT_IN_FILES):
        banks = range(number * BANKS, (number + 1) * BANKS)
        pyxel.load(str(source))
        for sprite in (each for each in Sprite if each.bank in banks and "FONT" not in each.name):
            image, (x, y, w, h) = pyxel.images[sprite.bank % BANKS], sprite.region
            is_chip = sprite in (Sprite.SWATCH, Sprite.CLOTH, Sprite.SHAPE)
            for spot in product(range(x, x + w), range(y, y + h)):
                if is_chip or image.pget(*spot) != palette.CLEAR:
                    image.pset(*spot, only)
        pyxel.save(str(pyxres.extra_beside(skin, FILES[number]) if number else skin))
    player = start(name=WIDEST, seats=SEATS, skin="all")
    for _ in visit_every_screen(player):
        if player.state != "Showroom":  # It shows the letters as art.
            assert set(pixels(pyxel.screen)) == {only}, player.state


def test_painted_paper_felt_and_faces_reach_the_pieces_that_follow_them(paint):
    paint(Sprite.PAPER, [0], {palette.PAPER: palette.GOLD})
    paint(Sprite.CLOTH, [swatches.FELT], {palette.CLEAR: palette.RED})
    file = paint(Sprite.DIE, range(6), {palette.WHITE: palette.AMBER})
    for sprite, gone in {
        **dict.fromkeys((Sprite.WHITE_CELL, Sprite.ALERT, Sprite.BIG_WHITE_DIE), palette.WHITE),
        **dict.fromkeys((Sprite.SHADOW, Sprite.TRAY, Sprite.CUP), palette.DEEP_FELT),
        Sprite.ALERT_DIE: palette.RED,
    }.items():
        assert gone in frames(BUILT_IN, sprite)[0] and gone not in frames(file, sprite)[0], sprite


def test_a_skin_with_three_files_travels_as_one_and_can_be_removed(paint, start, read, tmp_path):
    (tmp_path / "far").mkdir()
    paint(Sprite.BIG_ARROW, [0], {palette.GOLD: palette.BLUE})
    file = paint(Sprite.DUKE, [0], {palette.SLATE: palette.GOLD})
    one = tmp_path / "far" / "owl.pyxres"
    one.write_bytes(in_one_file(file))
    player = start(dice="ruby")
    drop(player, one)
    player.press("options", "picture", "look:choose")
    duke = Sprite.DUKE.cut(pixels(player.stage.canvas.banks[Sprite.DUKE.bank]), 0)
    assert palette.SLATE not in duke
    arrow = Sprite.BIG_ARROW.cut(pixels(player.stage.canvas.banks[Sprite.BIG_ARROW.bank]), 0)
    assert palette.BLUE in arrow
    assert frames(one, Sprite.DIE, dice="ruby")[0].count(palette.RED) > 300
    player.press("remove", "remove")
    assert "owl" not in read(player).replace("owl is installed", "")
    assert not list((tmp_path / "skins").iterdir())


@pytest.mark.parametrize("left_out", ["images", "sounds musics"])
def test_a_skin_may_be_saved_without_its_images_or_its_sounds(paint, left_out):
    file = paint(Sprite.COIN, [], {})
    pyxel.save(str(file), **{f"exclude_{kind}": True for kind in left_out.split()})
    player = wearing(file)
    assert not player.stage.notices.waiting
    assert [pixels(bank) for bank in player.stage.canvas.banks[:BANKS]] == STOCK.sheets


def test_a_fourth_track_is_said_to_be_left_out(paint, read):
    file = paint(Sprite.COIN, [], {})
    pyxel.musics[Tune.TITLE].set([22], [27], [29], [1])
    pyxel.save(str(file))
    player = wearing(file)
    player.wait(2)
    assert "fourth track is not played" in read(player)
    shutil.copy(BUILT_IN, file)
    player.wait(FPS)
    assert "fourth track" not in read(player)


def test_edit_copies_the_look_and_opens_the_editor_on_the_copy(start, tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(
        launcher.subprocess, "Popen", lambda command, **how: commands.append(command)
    )
    player = start(skin="1992")
    player.press("options", "picture", "look:choose")
    parts = "main", "extra", "props", "music", "decks"
    for part in parts:
        player.press("edit")
        assert player.screen.box.y > 0
        player.press(part)
    [copy] = (tmp_path / "skins").iterdir()
    assert [each[3:7] for each in commands] == [
        ["--edit", part, "--resources", str(copy)] for part in parts
    ]
    assert player.stage.profile.settings.skin == "My look" and pyxel.colors[palette.RED] == 0x4C4C4C


@pytest.mark.parametrize(
    ("bank", "top", "ground"), [(1, 0, 0), (2, 0, 0), (0, 192, 0), (1, 0, 12), (0, 192, 5)]
)
def test_another_games_file_is_refused_though_its_font_area_is_blank(
    start, tmp_path, read, bank, top, ground
):
    file = resource_file(tmp_path / "x.pyxres", lambda it: little_sprites(it[bank], top, ground))
    player = start()
    drop(player, file)
    assert "not a skin for this game" in read(player) and not (tmp_path / "skins").exists()


@pytest.mark.parametrize("sprite", [Sprite.DIE, Sprite.LOGO_HI, Sprite.RED_BUTTON, Sprite.WOOD])
@pytest.mark.sampled
def test_a_skin_that_paints_one_region_of_a_blank_file_is_taken(start, tmp_path, read, sprite):
    def paint(images):
        images[sprite.bank].rect(*sprite.region, palette.GOLD)
        images[sprite.bank].rectb(*sprite.region, palette.INK)

    player = start()
    drop(player, resource_file(tmp_path / "x.pyxres", paint))
    assert "is installed" in read(player)


def test_a_saved_tune_is_named_and_played(paint, read):
    file = paint(Sprite.COIN, [], {})
    player = Player(Profile(Disk(file.parent / "data")), Launch(skin=file, showroom=True))
    player.wait(FPS)
    pyxel.load(str(file))
    pyxel.sounds[45].set_notes("c2e2")
    pyxel.save(str(file))
    player.wait(FPS)
    assert "Yam's tune Main file, music 2" in read(player)
