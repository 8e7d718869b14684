"""The loop that runs the game."""

import gc
import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pyxel

from game.match.new_games import Seeds
from game.match.overtaken import OvertakenError
from game.modes import MODES
from game.rules import HI_ROLLER
from game.rules.ruleset import RuleSet
from game.screens.menus.title import TitleScreen
from game.screens.sharing import Sharing
from game.screens.unsaved import UnsavedWarning
from game.stage import events
from game.stage.controls import Controls
from game.stage.lateness import Lateness
from game.stage.stack import Stack
from game.stage.stage import Stage
from game.store import file_names, import_export
from game.store.codes.invitation import CodeError, Invitation
from game.store.files.encoding import as_text
from game.store.profile import Profile
from game.task import Task
from game.text import faults, language
from game.text.language import tr
from game.text.system import wished_languages
from game.ui.art import pyxres
from game.ui.art.arrangement import CHANNELS
from game.ui.art.pyxres import ResourceError
from game.ui.art.resources import Resources
from game.ui.art.skins import BESIDE, Skins
from game.ui.canvas import Canvas
from game.ui.engine import FPS, IN_BROWSER
from game.ui.geometry import LANDSCAPE, Rect
from game.ui.system import window
from game.ui.system.file_transfer import FileTransfer, IncomingFile
from game.ui.system.page import Page, own_page
from game.ui.system.text_transfer import TextTransfer

if TYPE_CHECKING:
    from game.flow import Flow
    from game.narration import Narrator

POLL_EVERY, CATCH_UP_EVERY = FPS // 4, FPS // 2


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
    real_dice: bool = False
    tour: bool = False


class App:
    def __init__(self, profile: Profile, launch: Launch) -> None:
        chosen = launch.language or profile.settings.language
        language.use(language.first_known([chosen, *wished_languages()]))
        self._resources = Resources()
        self._skins = Skins(
            launch.folder, launch.skin, profile.folder.backend if IN_BROWSER else None
        )
        self.stage = Stage(
            profile, Canvas(self._resources.banks, launch.box), MODES, Seeds(launch.seed)
        )
        if launch.mute:
            self.stage.options.muted = True
        self.sharing = Sharing(self.stage, FileTransfer(launch.outbox), TextTransfer())
        self._language = language.in_use()
        self.stack = Stack(self.stage)
        self.controls = Controls(self.stack)
        self._lateness = Lateness()
        self._unsaved = UnsavedWarning(self.stack, self.sharing.export)
        self._chosen_look: object = None
        self._art_fault = ""
        self._follow_options()
        window.set_icon(self._resources.banks)
        profile.open()
        self._seen = self._profile_state()
        self.stage.report = lambda event: self.flow.report(event)
        self.stack.replace(TitleScreen(self.stage, self.sharing))
        page = own_page()
        self._page = Page(page) if page else None
        self._narrator: Narrator | None = None
        self._follow_launch(launch)
        self._has_drawn = self._has_the_rest = False
        if not isinstance(self.stack.top, TitleScreen):
            self._load_the_rest()

    def _follow_launch(self, launch: Launch) -> None:
        """Goes past the title, if a flag or a link asks for that."""
        if launch.showroom:
            self.stage.report(events.ShowroomAsked())
        elif launch.invitation:
            from game.screens import challenges

            challenges.receive(self.stage, launch.invitation)
        elif launch.tour:
            self.stage.report(events.TourAsked(seed=launch.seed))
            self.stack.end_wipe()
        elif launch.mode or launch.real_dice:
            self._go_to_table(launch.mode or HI_ROLLER, launch.seed, launch.real_dice)

    def update_now(self) -> None:
        self.update_at(time.perf_counter())

    def update_at(self, seconds: float) -> None:
        self.controls.guard.shorten(self._lateness.frames_missed(seconds))
        self.update()

    def update(self) -> None:
        is_filtered = not (self._page and self._page.paints)
        self.stage.devices.is_bent = is_filtered and self.stage.profile.settings.filter == "retro"
        try:
            self.controls.update()
            self.stack.update()
        except OvertakenError:
            self.stack.top.refresh()
        if self._has_drawn and not self._has_the_rest:
            self._load_the_rest()
        self._take_files()
        if self.stack.top.can_be_left:
            for text in self.sharing.texts.received():
                self._take_code(text)
        self._follow_options()
        self._unsaved.update()
        self.stage.update()
        if self._language != language.in_use():  # The canvas keeps backdrops that hold words.
            self._language = language.in_use()
            self.stack.use(Canvas(self._resources.banks, self.stage.box))
        if self.stage.clock % POLL_EVERY == 0:
            self._follow_edits()
            self._follow_turning()
            self.stage.options.follow_window()
        if self.stage.clock % CATCH_UP_EVERY == 0:
            self._catch_up()

    def draw(self) -> None:
        if self.stage.is_dirty:
            self.stack.draw()
            if self._narrator:
                self._narrator.follow()
        if self._page:
            self._page.keep_awake(any(each.keeps_awake for each in self.stack.screens))
            self._page.end_frame(self.stage.is_dirty)
        self.stage.is_dirty, self._has_drawn = False, True

    @cached_property
    def flow(self) -> "Flow":
        """The flow imports every screen, so the title is shown first."""
        from game.flow import Flow

        return Flow(self.stack, self.sharing, self._skins)

    def _load_the_rest(self) -> None:
        """Loads what the title can do without, before anybody can press."""
        from game.match import work

        _ = self.flow  # Its first use imports every screen.
        self.stage.start(Task(work.catch_up(self.stage.profile), is_urgent=False))
        self._has_the_rest = True
        if self._page:
            from game.narration import Narrator

            self._narrator = Narrator(self.stack, self._page)
        try:
            self._resources.load_extra()
        except ResourceError as error:
            self.stage.notices.add(faults.of_resources(error))
        self._show_new_art()

    def _catch_up(self) -> None:
        """Catches up with other copies, with the past games as they are read, and with the date."""
        stage = self.stage
        stage.profile.refresh()
        state = self._profile_state()
        if state != self._seen:
            self._seen = state
            stage.is_dirty = True
            self.stack.top.refresh()
        elif self.stack.top.plays_a_game:  # It may have been covered when the change came.
            self.stack.top.refresh()

    def _profile_state(self) -> object:
        """A value that changes with anything that a screen shows of the profile."""
        profile, facts = self.stage.profile, self.stage.profile.facts
        changes = facts.read_so_far.changes if facts.is_read else None
        return changes, profile.games.dated(), profile.player, profile.today()

    def _take_files(self) -> None:
        received = self.sharing.files.received()
        for file in received:
            name, data = file.name.lower(), file.data
            if len(received) > 1 and name.endswith(BESIDE):
                continue
            holds_a_skin = data.startswith(b"PK") and pyxres.MEMBER.encode() in data
            if name.endswith(".pyxres") or holds_a_skin:
                self.sharing.install_skin(self._skins, file)
            elif text := _as_message(file):
                self.sharing.texts.deliver(text)
            else:
                self.sharing.import_profile(file)
            self.stack.top.refresh()

    def _take_code(self, text: str) -> None:
        from game.screens import challenges

        if invitation := challenges.read(self.stage, text):
            self.flow.report(events.TitleAsked())
            challenges.receive(self.stage, invitation)

    def _go_to_table(self, rules: RuleSet, seed: int | None, real_dice: bool) -> None:
        from game.screens import starting

        profile = self.stage.profile
        if any(name.startswith(file_names.GAME_UNDER_WAY) for name in profile.facts.unread):
            profile.facts.read_all()  # Another device has a game under way.
            profile.refresh()
        games = [
            saved
            for saved in profile.games.under_way()
            if saved.game.rules is rules
            and saved.game.has_real_dice == real_dice
            and not saved.origin.daily
            and seed in (None, saved.game.seed)
        ]
        if games:
            starting.resume(self.stage, games[0])
        elif real_dice:
            starting.real_dice_game(self.stage, rules, (profile.player,))
        else:
            starting.solo_game(self.stage, self.stage.mode_of(rules))
        self.stack.end_wipe()

    def _follow_options(self) -> None:
        """Finding the chosen skin means listing folders, so it is done only after a change."""
        stage, settings = self.stage, self.stage.profile.settings
        choice = settings.skin, settings.felt, settings.dice, self._skins.for_this_run
        if choice == self._chosen_look:
            return
        self._chosen_look = choice
        appearance = self._skins.appearance(settings)
        stage.notices.withdraw(self._art_fault)
        try:
            if self._resources.use(appearance):
                self._show_new_art()
        except ResourceError as error:
            fault = faults.of_resources(error)
            self._report_art_fault(tr("{fault} The built-in art is used.", fault=fault))
            self._show_new_art()

    def _follow_edits(self) -> None:
        try:
            if self._resources.refresh():
                self.stage.notices.withdraw(self._art_fault)
                self._show_new_art()
        except ResourceError as error:
            fault = faults.of_resources(error)
            self._report_art_fault(tr("{fault} The old art stays.", fault=fault))

    def _report_art_fault(self, notice: str) -> None:
        """Only the latest fault of the art is still true."""
        self.stage.notices.withdraw(self._art_fault)
        self.stage.notices.add(notice)
        self._art_fault = notice

    def _show_new_art(self) -> None:
        self.stack.use(Canvas(self._resources.banks, self.stage.box))
        self.stage.audio.music.use(self._resources.arrangements)
        unplayed = tr("A tune's fourth track is not played: effects need it.")
        if any(any(music[len(CHANNELS) :]) for music in self._resources.musics):
            self.stage.notices.add(unplayed)
        else:
            self.stage.notices.withdraw(unplayed)
        window.set_icon(self._resources.banks)

    def _follow_turning(self) -> None:
        if box := window.follow_page(self.stage.box):
            self.stack.use(Canvas(self._resources.banks, box))


def _as_message(file: IncomingFile) -> str:
    """The text of a file that has a code in it, or is meant to have."""
    from game.store.codes import codes

    if file.error or import_export.starts_as_export(file.data):
        return ""
    text = as_text(file.data[: 4 * (codes.MAX_TEXT + 1)])
    try:
        codes.read(text)
    except CodeError:
        return text if file.name.lower().endswith(".txt") else ""
    return text


def run(profile: Profile, launch: Launch) -> None:
    """Needs an open window."""
    app = App(profile, launch)
    gc.freeze()  # All that exists by now stays, so no collection need ever pause to scan it.
    gc.enable()
    pyxel.run(app.update_now, app.draw)
