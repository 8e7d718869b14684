"""The loop that runs the game."""

import gc
import json
from pathlib import Path
from typing import NamedTuple

import pyxel

from game.flow import TABLES, Flow, State, load_ahead
from game.match import reviewing
from game.match.match import OvertakenError
from game.modes import MODES
from game.rules.ruleset import RuleSet
from game.screens import challenges, dealing, moving_house, player_edits
from game.stage.controls import Controls
from game.stage.events import Event
from game.stage.screen import Screen
from game.stage.stack import Stack
from game.stage.stage import Stage
from game.store import import_export, under_way
from game.store.profile import Profile
from game.store.sharing import codes
from game.store.sharing.invitation import CodeError, Invitation
from game.text import faults, language
from game.text.language import tr
from game.text.system import wished_languages
from game.ui.art import pyxres
from game.ui.art.pyxres import ResourceError
from game.ui.art.resources import Resources
from game.ui.art.wardrobe import Wardrobe
from game.ui.canvas import Canvas
from game.ui.engine import FPS, IN_BROWSER
from game.ui.geometry import LANDSCAPE, Rect
from game.ui.system import window
from game.ui.system.exchange import Arrival, Exchange
from game.ui.system.page import Page, own_page

LOOK_AROUND_EVERY, CATCH_UP_EVERY = FPS // 4, FPS // 2


ASKED_ON = State.TITLE, State.OPTIONS


class Launch(NamedTuple):
    """What the command line can ask for."""

    mode: RuleSet | None = None
    seed: int | None = None
    mute: bool = False
    box: Rect = LANDSCAPE
    skin: Path | None = None
    language: str = ""
    outbox: Path | None = None
    """Where the desktop puts the files that a player exports."""
    invitation: Invitation | None = None
    folder: Path | None = None
    """Where the player's skins are."""
    showroom: bool = False


class App:
    """Needs an open window."""

    def __init__(self, profile: Profile, launch: Launch) -> None:
        chosen = launch.language or profile.settings.language
        language.use(language.first_known([chosen, *wished_languages()]))
        self._resources = Resources()
        wardrobe = Wardrobe(
            launch.folder, launch.skin, profile.folder.backend if IN_BROWSER else None
        )
        canvas = Canvas(self._resources.banks, launch.box)
        self.stage = Stage(
            profile,
            canvas,
            MODES,
            launch.seed,
            Exchange(launch.outbox),
            wardrobe,
        )
        if launch.mute:
            self.stage.mute_this_run()
        self.stack = Stack(self.stage)
        self.controls = Controls(self.stack)
        self._choice: object = None
        self._follow_options()
        window.set_icon(self._resources.banks)
        profile.open()
        self._seen = self._news()
        self.stage.chores.append(reviewing.catch_up(profile))
        self.flow = Flow(self.stack)
        self._page = Page(page) if (page := own_page()) else None
        self._narrator = None
        if self._page:
            from game.narration import Narrator  # Only a page has a use for it.

            self._narrator = Narrator(self.stack, self.flow, self._page)
        if launch.showroom:
            self.stage.report(Event.SHOWROOM)
        elif launch.invitation:
            challenges.receive(self.stage, launch.invitation)
        elif launch.mode:
            self._go_to_table(launch.mode, launch.seed)

        self._first_screen: Screen | None = self.stack.top

    def update(self) -> None:
        is_filtered = not (self._page and self._page.paints)
        self.stage.devices.is_bent = is_filtered and self.stage.profile.settings.filter == "retro"
        try:
            self.controls.update()
            self.stack.update()
        except OvertakenError:
            self.stack.top.refresh()
        if self._first_screen and self._first_screen is not self.stack.top:
            self._first_screen = None  # Someone is playing, so the other screens will be wanted.
            self.stage.chores.append(load_ahead())
        self._take_files()
        if self.flow.state is not State.PROGRESS:  # A code would replace every screen.
            for text in self.stage.post.arrivals():
                self._take_code(text)
        if self.stage.profile.settings.to_confirm and self.flow.state in ASKED_ON:
            player_edits.ask_who_was_imported(self.stage)
        self._follow_options()
        self.stage.update()
        if not self.stage.is_dirty:
            self.stage.do_a_chore()
        if self.stage.clock % LOOK_AROUND_EVERY == 0:
            self._follow_edits()
            self._follow_turning()
            self.stage.follow_window()
        if self.stage.clock % CATCH_UP_EVERY == 0:
            self._catch_up()

    def draw(self) -> None:
        if self.stage.is_dirty:
            self.stack.draw()
            if self._narrator:
                self._narrator.follow()
        if self._page:
            self._page.end_frame(self.stage.is_dirty)
        self.stage.is_dirty = False

    def _catch_up(self) -> None:
        """With other copies, with the past games as they are read, and with the date."""
        stage = self.stage
        stage.profile.look()
        stage.follow_settings()
        if (news := self._news()) != self._seen:
            self._seen, stage.is_dirty = news, True
            self.stack.top.refresh()
        elif self.flow.state in TABLES:  # It may have been covered when the news came.
            self.stack.top.refresh()

    def _news(self) -> object:
        """Returns a value that changes with anything that a screen shows of the profile."""
        profile, facts = self.stage.profile, self.stage.profile.facts
        changes = facts.read_so_far.changes if facts.is_read else None
        return changes, profile.games.dated(), profile.player, profile.today()

    def _take_files(self) -> None:
        arrivals = self.stage.exchange.arrivals()
        for arrival in arrivals:
            name, data = arrival.name.lower(), arrival.data
            if name.endswith(".pyxres") or (
                data.startswith(b"PK") and pyxres.MEMBER.encode() in data
            ):
                moving_house.take_skin(self.stage, arrival)
            elif text := _as_message(arrival):
                self.stage.post.deliver(text)
            elif len(arrivals) == 1 or not name.endswith(".pyxpal"):
                moving_house.take_in(self.stage, arrival)
            self.stack.top.refresh()

    def _take_code(self, text: str) -> None:
        if invitation := challenges.read(self.stage, text):
            self.flow.go_home()
            challenges.receive(self.stage, invitation)

    def _go_to_table(self, rules: RuleSet, seed: int | None) -> None:
        profile = self.stage.profile
        if any(name.startswith(under_way.PREFIX) for name in profile.facts.unread):
            profile.facts.read_all()  # Another device has a game under way.
            profile.look()
        games = [
            saved
            for saved in profile.games.under_way()
            if saved.game.rules is rules
            and not saved.origin.daily
            and seed in (None, saved.game.seed)
        ]
        if games:
            dealing.resume(self.stage, games[0])
        else:
            dealing.solo_game(self.stage, MODES[rules.id])
        self.stack.end_wipe()

    def _follow_options(self) -> None:
        """Finding the chosen skin takes a look in the folders, so only after a change."""
        stage, settings = self.stage, self.stage.profile.settings
        choice = settings.skin, settings.felt, settings.dice, stage.wardrobe.for_this_run
        if choice == self._choice:
            return
        self._choice, look = choice, stage.wardrobe.look(settings)
        try:
            if self._resources.use(look):
                self._show_new_art()
        except ResourceError as error:
            fault = faults.of_resources(error)
            stage.notices.add(tr("{fault} The built-in art is used.", fault=fault))
            self._show_new_art()

    def _follow_edits(self) -> None:
        try:
            if self._resources.refresh():
                self._show_new_art()
        except ResourceError as error:
            fault = faults.of_resources(error)
            self.stage.notices.add(tr("{fault} The old art stays.", fault=fault))

    def _show_new_art(self) -> None:
        self.stack.use(Canvas(self._resources.banks, self.stage.box))
        self.stage.audio.restart_tune()
        window.set_icon(self._resources.banks)

    def _follow_turning(self) -> None:
        if box := window.follow_page(self.stage.box):
            self.stack.use(Canvas(self._resources.banks, box))


def _as_message(arrival: Arrival) -> str:
    """Returns the text of a file that has a code in it, or is meant to have."""
    if arrival.error or import_export.starts_as_export(arrival.data):
        return ""
    data = arrival.data[: 4 * (codes.MAX_TEXT + 1)]
    text = data.decode(json.detect_encoding(data), "replace")
    try:
        codes.read(text)
    except CodeError:
        return text if arrival.name.lower().endswith(".txt") else ""
    return text


def run(profile: Profile, launch: Launch) -> None:
    """Needs an open window."""
    app = App(profile, launch)
    gc.freeze()  # All that exists by now stays, so no collection need ever pause to scan it.
    gc.enable()
    pyxel.run(app.update, app.draw)
