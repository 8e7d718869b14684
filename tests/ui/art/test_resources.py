"""A player's own resource file, changed under a running game."""

import re
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest
import pyxel

from game.app import Launch
from game.rules import YAMS
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.ui.art import decoded, palette, pyxres
from game.ui.art.atlas import BANKS, Sprite
from game.ui.art.resources import BUILT_IN
from game.ui.art.sounds import MUSICS, SOUNDS, Effect, Tune
from game.ui.engine import FPS, pixels
from tools.player import Player

MEMBER = "pyxel_resource.toml"


@pytest.fixture
def skin(tmp_path):
    return shutil.copy(BUILT_IN, tmp_path / "skin.pyxres")


def start(skin):
    player = Player(Profile(Disk(skin.parent / "data")), Launch(YAMS, 1, skin=skin))
    player.wait(1)
    return player


def art(player):
    banks = [pixels(bank) for bank in player.stage.canvas.banks]
    musics = [[*filter(None, tracks)] for tracks in player.app._resources.musics[:MUSICS]]
    return banks[:BANKS], list(pyxel.colors), music_and_sounds()[0][:SOUNDS], musics


def music_and_sounds():
    sounds = [[*map(list, (s.notes, s.tones, s.volumes, s.effects)), s.speed] for s in pyxel.sounds]
    return sounds, [[list(track) for track in music.seqs if len(track)] for music in pyxel.musics]


def rewrite(skin, pattern, replacement):
    text = zipfile.ZipFile(BUILT_IN).read(MEMBER).decode()
    changed, count = re.subn(pattern, replacement, text, count=1, flags=re.DOTALL)
    assert count == 1
    with zipfile.ZipFile(skin, "w") as archive:
        archive.writestr(MEMBER, changed)


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_game_reads_the_file_as_pyxel_does(skin, by_hand):
    if by_hand:
        rewrite(skin, r"(?<=\d)\]\]\n", "],  # the last row\n]\n")
    read = art(start(skin))
    pyxel.load(str(skin))
    assert read[0] == [pixels(image) for image in pyxel.images]
    assert read[1:] == (list(pyxel.colors), *music_and_sounds())


def test_a_save_shows_within_a_second(skin):
    player = start(skin)
    player.press("roll")
    player.wait(3 * FPS)
    die = player.target("die-1").box
    pyxel.load(str(skin))
    x, y = Sprite.DIE.corner(player.game.dice[0] - 1)
    pyxel.images[Sprite.DIE.bank].pset(x + 8, y + 8, palette.BLUE)
    pyxel.save(str(skin))
    player.wait(FPS)
    assert pyxel.screen.pget(die.x + 8, die.y + 8) == palette.BLUE


@pytest.mark.parametrize("wiped_with", [palette.INK, palette.CLEAR])
def test_what_a_skin_leaves_empty_falls_back_to_the_built_in(skin, wiped_with):
    before = art(start(skin))
    pyxel.load(str(skin))
    pyxel.images[Sprite.DIE.bank].rect(*Sprite.DIE.region, wiped_with)
    pyxel.sounds[Effect.LOCK].set_notes("")
    pyxel.sounds[Effect.MOVE].set_notes("c1")
    pyxel.musics[Tune.YAMS].set()
    pyxel.save(str(skin))
    before[2][Effect.MOVE][0] = [12]
    assert art(start(skin)) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda skin: skin.write_bytes(BUILT_IN.read_bytes()[:9000]),
        lambda skin: skin.write_bytes(b""),
        lambda skin: skin.write_bytes(bytes(3_000_000)),
        lambda skin: rewrite(skin, r"data = \[\s*\[\d+", "data = [[200"),
        lambda skin: rewrite(skin, r"seqs = \[\s*\[\d+", "seqs = [[4000"),
        lambda skin: rewrite(skin, r"speed = \d+", "speed = 0"),
        lambda skin: rewrite(skin, r"format_version = \d+", "format_version = 99"),
        lambda skin: rewrite(skin, r"width = 256", 'width = "wide"'),
    ],
)
@pytest.mark.sampled
def test_a_damaged_file_keeps_the_old_art_with_a_notice(skin, capfd, damage):
    player = start(skin)
    before = art(player)
    damage(skin)
    player.wait(FPS)
    [notice] = player.stage.notices.waiting
    assert "skin.pyxres" in notice
    assert art(player) == before == art(start(skin))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("is_damaged_at_launch", [False, True])
def test_the_notice_about_a_damaged_file_goes_once_it_is_repaired(skin, read, is_damaged_at_launch):
    whole = skin.read_bytes()
    if is_damaged_at_launch:
        skin.write_bytes(b"")
    player = start(skin)
    skin.write_bytes(whole[:9000])
    player.wait(FPS)
    assert "skin.pyxres" in read(player)
    skin.write_bytes(whole)
    player.wait(FPS)
    assert "skin.pyxres" not in read(player)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.sampled
def test_no_edit_of_the_files_numbers_stops_the_game(skin, seed):
    random = Random(seed)
    key = random.choice(["width", "height", "notes", "tones", "volumes", "effects", "seqs", "data"])
    rewrite(skin, rf"({key} = [\[\s]*)-?\d+", rf"\g<1>{random.choice([-1, 0, 1, 99, 255])}")
    player = start(skin)
    player.wait(300 * len(player.stage.notices.waiting))
    player.play_turn()
    assert player.game.round == 2


def test_decoded_art_is_kept_until_the_file_changes_or_the_copy_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(decoded, "FOLDER", tmp_path)
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    file = Path(shutil.copy(BUILT_IN, tmp_path))
    for colour in ("123456", "654321"):
        file.with_suffix(".pyxpal").write_text(colour)
        assert decoded.read(file) == decoded.read(file) == pyxres.read(file)
    decoded.kept(file).write_bytes(decoded.kept(file).read_bytes()[:-9])
    assert decoded.read(file) == pyxres.read(file)
