"""A child process plays one game from a cold start, and prints the time of each frame.

It imports no more of the game than the command does, so that each frame costs what a player's does.
"""

import gc
import json
import sys
from pathlib import Path
from time import perf_counter

from game.app import Launch
from game.records.origin import Kind
from game.records.saved_run import Setup
from game.records.seat import Seat
from game.rules.level import Level
from game.rules.tour.run import Phase
from game.stage import events
from game.store.files.disk import Disk
from game.store.profile import Profile
from game.ui.geometry import LANDSCAPE, PORTRAIT
from tools.bench.child import peak_megabytes
from tools.player import Player
from tools.tour import careless
from tools.tour.presses import make, run_of

CELEBRATION_FRAMES = 240
SPECIAL_DICE_CUP = "vera"
MENUS = (
    "records",
    "progress",
    "drill",
    "back",
    "next",
    "yams",
    "back",
    "daily",
    "back",
    "records",
    "games",
)
COMPANY = Seat("ANN"), *(Seat(level.name, level) for level in Level)


def finish_the_run(player: Player) -> None:
    while not (run := run_of(player)).is_over:
        if run.phase is Phase.MAP:
            player.press("prize", "build", "back")
        make(player, careless.choose(run))
    player.wait(CELEBRATION_FRAMES)


def play(folder: Path, mode: str, manner: str) -> list[float]:
    """Plays by mouse at normal speed, from the title to the end of the review."""
    profile, times = Profile(Disk(folder)), []
    profile.change_settings(
        profile.settings._replace(seats=COMPANY if manner == "rivals" else COMPANY[:1])
    )
    player = Player(profile, Launch(seed=3, box=PORTRAIT if manner == "rivals" else LANDSCAPE))
    player.stage.seeds.kind = Kind.FRESH  # The seed is chosen only so that runs can be compared.
    player.wait(1)  # The second frame loads the other screens, and counts as the start.
    gc.freeze()  # As `app.run` does.

    def timed_frame() -> None:
        began = perf_counter()
        player.update_and_draw()
        times.append(perf_counter() - began)

    player.play_frame, player.hesitation = timed_frame, 24
    if manner == "tour":
        player.press("tour", "cup-duke", "sail")
        finish_the_run(player)
        return times
    if manner == "special-dice":
        from game.match import tour_match  # The command imports it only for the Tour.

        match = tour_match.begun(profile, Kind.FRESH, Setup(3, cup=SPECIAL_DICE_CUP))
        player.stage.report(events.RunMoved(match))
        player.settle()
        finish_the_run(player)
        return times
    if manner == "menus":
        for target in MENUS:
            player.press(target)
            while any(task.is_urgent for task in player.stage.tasks):
                player.wait(1)
        player.press(player.screen.first_choice() or "", "title", "back")
    is_on_the_title = manner != "rivals" and mode in {each.id for each in player.screen.targets()}
    if is_on_the_title:
        player.press(mode)
    else:
        player.press("more-games", mode, "play")
    while not player.game.is_over:
        if manner == "hints":
            player.follow_the_coach()
        else:
            player.play_turn()
    player.wait(CELEBRATION_FRAMES)
    player.press("review", "next", "next", "try")
    return times


if __name__ == "__main__":
    folder, manner, *modes = sys.argv[1:]
    times = [time for mode in modes for time in play(Path(folder), mode, manner)]
    print(json.dumps([times, peak_megabytes()]))
