"""What all screens share: the profile, the canvas, the sound, and the passing of time."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count, islice
from random import Random

import pyxel

from game.ai.solver.solutions import SolutionError
from game.match.mode import Mode
from game.rules.dice import as_seed
from game.store.profile import Profile
from game.store.settings import FILTERS, MAX_VOLUME, Settings
from game.store.sharing.table_code import SHORT_SEEDS
from game.text import faults, language
from game.text.language import tr
from game.ui.art.wardrobe import Wardrobe
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.felt.fanfare import Fanfare
from game.ui.geometry import Rect
from game.ui.input import Devices
from game.ui.motion import Script
from game.ui.notices import Notices
from game.ui.system import fullscreen, window
from game.ui.system.exchange import Exchange
from game.ui.system.post import Post

PACES = {"normal": 1, "fast": 2, "instant": None}


class Stage:
    def __init__(
        self,
        profile: Profile,
        canvas: Canvas,
        modes: Mapping[str, Mode],
        first_seed: int | None,
        exchange: Exchange,
        wardrobe: Wardrobe,
    ) -> None:
        self.profile = profile
        self.canvas = canvas
        self.modes = modes
        self.has_chosen_seeds = first_seed is not None
        fresh = iter(partial(Random().randrange, SHORT_SEEDS), None)
        self.seeds = fresh if first_seed is None else map(as_seed, count(first_seed))
        self.exchange = exchange
        self.wardrobe = wardrobe
        self.post = Post()
        self.audio = Audio()
        self.devices = Devices()
        self.fanfare = Fanfare()
        self.notices = Notices()
        self.chores: list[Script] = []
        """Slow work, done a slice at a time in frames that have nothing to draw."""
        self.deleted_scores: dict[str, list[str]] = defaultdict(list)
        """By mode, the ids of the rows that UNDO would put back in its top ten."""
        self.clock = 0
        self.muted = profile.settings.muted
        self._is_hushed = False
        self.is_explored = False
        """Whether Tab or a screen reader is in use. Reading takes time, and is not idling."""
        self.is_dirty = True
        """Whether the picture is out of date. Pyxel keeps it between frames."""
        self.report: Callable[..., None]
        """Takes an Event, and what the next screen needs to know. The flow sets it."""
        self._applied = Settings()
        self._apply()
        if profile.settings.fullscreen:
            fullscreen.turn(on=True)
        self.is_fullscreen = fullscreen.is_on()

    @property
    def box(self) -> Rect:
        return self.canvas.box

    @property
    def pace(self) -> int | None:
        """Steps of animation a frame, or None for all of them at once."""
        return PACES[self.profile.settings.speed]

    @property
    def is_lively(self) -> bool:
        return self.pace is not None and not self.profile.settings.reduced_motion

    def update(self) -> None:
        self.clock += 1
        self.audio.update()
        # In every frame, since Pyxel's own key for this would bend the picture unseen.
        pyxel.screen_mode(FILTERS.index(self.profile.settings.filter))
        while self.profile.troubles:
            self.notices.add(faults.of_saved_file(self.profile.troubles.pop(0)))
        self.is_dirty |= self.fanfare.update() | self.notices.update()

    def do_a_chore(self) -> None:
        try:
            if self.chores and not list(islice(self.chores[0], 1)):
                del self.chores[0]
        except SolutionError as error:
            self.notices.add(faults.of_solution(error))

    def work_on(self, chore: Script) -> None:
        """Before any other."""
        self.chores.insert(0, chore)

    def follow_window(self) -> None:
        is_hushed = self.profile.settings.quiet_when_away and not window.has_focus()
        if is_hushed != self._is_hushed:
            self._is_hushed = is_hushed
            self._apply()
        is_on = fullscreen.is_on()
        if is_on is not None and is_on != self.is_fullscreen:
            self.is_fullscreen, self.is_dirty = is_on, True
            self.change_settings(self.profile.settings._replace(fullscreen=is_on))

    def set_fullscreen(self, on: bool) -> None:
        fullscreen.turn(on)
        self.change_settings(self.profile.settings._replace(fullscreen=on))
        self.follow_window()

    def use_language(self, code: str) -> None:
        self._speak(code)
        self.change_settings(self.profile.settings._replace(language=code))

    def _speak(self, code: str) -> None:
        language.use(code)
        self.canvas = Canvas(self.canvas.banks, self.box)  # Its backdrops hold words.

    def change_settings(self, settings: Settings) -> None:
        self.profile.change_settings(settings)
        self.follow_settings()

    def follow_settings(self) -> None:
        """Another copy, or an import, may have changed them."""
        before, now = self._applied, self.profile.settings
        if now.muted != before.muted:
            self.muted = now.muted
        if now.language != before.language and now.language in language.LANGUAGES:
            self._speak(now.language)
        self._apply()
        self.is_dirty |= now != before

    def mute_this_run(self) -> None:
        self.muted = True
        self._apply()

    def set_muted(self, muted: bool) -> None:
        self.muted = muted
        self.change_settings(self.profile.settings._replace(muted=muted))

    def toggle_mute(self) -> None:
        self.set_muted(not self.muted)
        self.notices.flash(tr("Sound off") if self.muted else tr("Sound on"))

    def _apply(self) -> None:
        self._applied = settings = self.profile.settings
        loudness = 0 if self.muted or self._is_hushed else 1 / MAX_VOLUME
        self.audio.set_volumes(settings.music * loudness, settings.effects * loudness)
        self.fanfare.lively = not settings.reduced_motion
