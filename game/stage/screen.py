"""What every screen has: targets to press, a focus, and perhaps an animation to play."""

from functools import partial
from itertools import islice

from game.stage import events
from game.stage.events import Event
from game.stage.stage import Stage
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import Canvas, Rect
from game.ui.input import Input
from game.ui.motion import Animation
from game.ui.music import Mood
from game.ui.targets import Press, Target


class Screen:
    is_dialog = False
    """A dialog lets the screen below show through, dimmed."""
    wipes = True
    takes_text = False
    warns = False
    """A warning has to be read, so a second press on the heels of the first does not answer it."""
    is_mirrored = True
    """Whether a screen reader is shown this screen, and not still the one below."""
    is_tab = False
    """A tab takes the place of another tab, and does not open over it."""
    can_be_left = True
    plays_a_game = False
    """Such a screen keeps asking whether another copy has played on."""
    ends_a_game = False
    """A screen sets this if it has to outlast the presses which led to it."""
    has_just_thrown = False
    """A table sets this when dice are thrown, so that a late press picks none of them."""
    keeps_awake = False
    """Whether a phone should not dim, though nobody touches it."""
    tune: Tune | None = None
    """None lets the music play on."""
    mood = Mood()

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.profile = stage.profile
        self.focus: str | None = None
        """The id of the target that the player moved to, if they have."""
        self._script: Animation | None = None

    def targets(self) -> list[Target]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        """Draws all but the buttons. `lit` is the id under the pointer, or else of the focus."""
        raise NotImplementedError

    def draw_over(self, canvas: Canvas) -> None:
        """Draws what lies over the buttons."""

    def notice_area(self) -> Rect:
        """Where a notice may hang, which is clear of the round and the throws left."""
        screen = self.stage.box
        return screen.trimmed(4, 25, 4) if screen.is_tall else screen.trimmed(90, 23, 2)

    def describe(self, drawn: list[str]) -> list[str]:
        """The lines for a screen reader, the heading first."""
        return drawn

    def first_choice(self) -> str | None:
        """Where the focus rests until the player moves it. None is the first target."""
        return None

    def handle(self, frame: Input) -> bool:
        """Uses input that is more than a press, and returns whether it did."""
        return False

    def refuse(self, why: str) -> None:
        self.stage.audio.play(Effect.REFUSE)
        if why:
            self.stage.notices.flash(why)

    def uncover(self) -> None:
        """The screen above has closed."""
        self.refresh()

    def refresh(self) -> None:
        """The profile or the date has changed, perhaps in another copy of the game."""

    def reporting(self, event: Event) -> Press:
        """A press that only reports the event."""
        return partial(self.stage.report, event)

    def back(self) -> None:
        self.stage.report(events.Closed())

    def answer(self, then: Press) -> None:
        """Closes this screen, and then does what was chosen on it."""
        self.stage.report(events.Closed())
        then()

    def focused(self, targets: list[Target]) -> Target | None:
        available = {target.id: target for target in targets if target.press}
        return (
            available.get(self.focus or "")
            or available.get(self.first_choice() or "")
            or next(iter(available.values()), None)
        )

    @property
    def is_busy(self) -> bool:
        return self._script is not None

    @property
    def is_watching(self) -> bool:
        """Whether the animation is someone else's turn, which a harmless press leaves running."""
        return False

    @property
    def is_ending_a_turn(self) -> bool:
        """Whether the animation is that of a score, after which the focus starts afresh."""
        return False

    def animate(self, script: Animation | None) -> None:
        self._script = script

    def update(self) -> bool:
        """Lets a frame pass, and returns whether the screen now looks different."""
        if not self.is_busy:
            return False
        if self.stage.options.pace is None:
            self.hurry()
        else:
            self._advance(self.stage.options.pace)
        return True

    def hurry(self) -> None:
        self._advance(None)

    def _advance(self, steps: int | None) -> None:
        """Takes this many steps of the animation, or all of them if None."""
        script = self._script
        if script is None:
            return
        taken = len(list(islice(script, steps)))
        has_ended = steps is None or taken < steps
        # A script's last act may be to start the next one.
        if has_ended and script is self._script:
            self._script = None
