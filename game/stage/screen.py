"""What every screen has: targets to press, a focus, and perhaps an animation to play."""

from functools import partial
from itertools import islice

from game.stage.events import Event
from game.stage.stage import Stage
from game.ui.art.sounds import Tune
from game.ui.canvas import Canvas
from game.ui.input import Input
from game.ui.motion import Script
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
    ends_a_game = False
    """Set by a screen that has to outlast the presses which led to it."""
    has_just_thrown = False
    """Set by a table when dice are thrown, so that a late press picks none of them."""
    tune: Tune | None = None
    """None lets the music play on."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.profile = stage.profile
        self.focus: str | None = None
        """The id of the target that the player moved to, if they have."""
        self._script: Script | None = None

    def targets(self) -> list[Target]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        """All but buttons and the focus ring. `lit` is the id under the pointer, or the focus."""
        raise NotImplementedError

    def draw_over(self, canvas: Canvas) -> None:
        """What lies over the buttons."""

    def describe(self, drawn: list[str]) -> list[str]:
        """For a screen reader, the heading first. By default, the words that it has drawn."""
        return drawn

    def first_choice(self) -> str | None:
        """Where the focus rests until the player moves it; by default, on the first target."""
        return None

    def handle(self, frame: Input) -> bool:
        """A chance to use input that is more than a press. Says whether it did."""
        return False

    def uncover(self) -> None:
        """The screen above has closed."""
        self.refresh()

    def refresh(self) -> None:
        """The profile or the date has changed, perhaps in another copy of the game."""

    def reporting(self, event: Event, *details: object) -> Press:
        """A press that only reports this."""
        return partial(self.stage.report, event, *details)

    def back(self) -> None:
        self.stage.report(Event.BACK)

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

    def perform(self, script: Script | None) -> None:
        """Starts an animation."""
        self._script = script

    def update(self) -> bool:
        """Lets a frame pass, and says whether the screen now looks different."""
        if not self.is_busy:
            return False
        if self.stage.pace is None:
            self.hurry()
        else:
            self._advance(self.stage.pace)
        return True

    def hurry(self) -> None:
        self._advance(None)

    def _advance(self, steps: int | None) -> None:
        script = self._script
        # A script's last act may be to start the next one.
        if script and len(list(islice(script, steps))) != steps and script is self._script:
            self._script = None
