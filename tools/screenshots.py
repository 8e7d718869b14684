"""Play the real game, and save the pictures of the README and the sprite guide."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel
from PIL import Image

from game.app import Launch
from game.rules import CLASSIC, YAMS
from game.rules.tour.moves import Score
from game.rules.tour.run import Phase
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.ui.art.skins import PLAIN
from game.ui.engine import FPS, pixels
from game.ui.geometry import PORTRAIT
from game.ui.input import Device
from tools.bench.frames import COMPANY
from tools.player import Player
from tools.tour import good
from tools.tour.presses import make, run_of

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEED, ZOOM, EVERY = 11, 2, 3


def picture() -> Image.Image:
    screen = Image.frombytes("P", (pyxel.width, pyxel.height), pixels(pyxel.screen))
    screen.putpalette(b"".join(colour.to_bytes(3, "big") for colour in pyxel.colors))
    return screen.resize((screen.width * ZOOM, screen.height * ZOOM), Image.Resampling.NEAREST)


@contextmanager
def filming(player: Player, file: Path) -> Iterator[None]:
    frames = []

    def film_frame() -> None:
        player.update_and_draw()
        if player.stage.clock % EVERY == 0:
            frames.append(picture())

    player.play_frame = film_frame
    yield
    player.play_frame = player.update_and_draw
    first, *rest = frames
    first.save(file, save_all=True, append_images=rest, duration=1000 * EVERY // FPS, loop=0)


def play_hi_roller(profile: Profile, folder: Path) -> None:
    player = Player(profile, Launch(seed=SEED))
    player.hesitation = 40
    player.wait(96)  # So that the riverboat has arrived.
    picture().save(folder / "title.png")
    with filming(player, folder / "play.gif"):
        player.wait(FPS)
        player.press("hi-roller")
        for _ in range(2):
            player.play_turn()
    player.device = Device.TOUCH  # So that no pointer is in the way.
    while player.game.round < 8:
        player.follow_the_coach()
    player.press("roll", "roll", "hint")
    player.wait(FPS)
    picture().save(folder / "scoring.png")
    while not player.game.is_over:
        player.follow_the_coach()
    player.wait(15 * FPS)  # So that the trophies have been announced.
    picture().save(folder / "result.png")


def play_yams(profile: Profile, folder: Path) -> None:
    player = Player(profile, Launch(seed=SEED), Device.TOUCH)
    player.press("more-games", "yams", "play")
    while player.game.round < 17:
        player.follow_the_coach()
    player.follow_the_coach()
    player = Player(profile, Launch(YAMS, box=PORTRAIT), Device.TOUCH)
    player.press("hint")
    player.wait(FPS)
    picture().save(folder / "yams-portrait.png")


def play_classic(profile: Profile, folder: Path) -> None:
    player = Player(profile, Launch(CLASSIC, SEED), Device.TOUCH)
    for _ in range(2):
        player.play_turn()
    while not player.game.is_over:
        player.follow_the_coach()
    player.press("review")
    player.wait(FPS)
    picture().save(folder / "review.png")


def play_the_rivals(profile: Profile, folder: Path) -> None:
    profile.change_settings(profile.settings._replace(seats=COMPANY))
    player = Player(profile, Launch(seed=SEED), Device.TOUCH)
    player.press("more-games", "classic", "play")
    for _ in range(6):
        player.play_turn()
    player.press("roll", "die-2")
    player.wait(FPS)
    picture().save(folder / "rivals.png")


def play_the_tour(profile: Profile, folder: Path) -> None:
    player = Player(profile, Launch(seed=3, tour=True), Device.TOUCH)
    player.wait(FPS)
    picture().save(folder / "tour-shelf.png")
    player.press("sail")
    while (run := run_of(player)).leg < 5 or run.phase is not Phase.SITTING:
        is_stocked = run.phase is Phase.SHOP and all(run.shop.offers)
        if run.leg == 3 and (run.phase is Phase.MAP or is_stocked):
            player.wait(FPS)
            picture().save(folder / f"tour-{run.phase.name.lower()}.png")
        make(player, good.choose(run))
    move = good.choose(run_of(player))
    while not isinstance(move, Score):
        make(player, move)
        move = good.choose(run_of(player))
    player.wait(FPS)
    picture().save(folder / "tour-table.png")


def try_on_looks(profile: Profile, folder: Path) -> None:
    profile.change_settings(profile.settings._replace(skin=PLAIN))
    Player(profile, Launch(showroom=True), Device.KEYBOARD).wait(FPS)
    picture().save(folder / "showroom.png")
    profile.change_settings(profile.settings._replace(skin="1992"))
    player = Player(profile, Launch(CLASSIC, SEED), Device.TOUCH)
    for _ in range(5):
        player.play_turn()
    player.press("roll", "die-2")
    player.wait(2 * FPS)
    picture().save(folder / "skin-1992.png")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("--out", type=Path, default=IMAGES, help="the folder to write to")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for play in (
        play_hi_roller,
        play_yams,
        play_classic,
        play_the_rivals,
        play_the_tour,
        try_on_looks,
    ):
        with TemporaryDirectory() as data:
            play(Profile(Disk(Path(data))), folder)


if __name__ == "__main__":
    main()
