"""What every screen has: targets to press, a focus, and perhaps an animation to play."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from game.ui.canvas import Canvas
from game.ui.input import Input
from game.ui.motion import Script, tween
from game.ui.sounds import Effect, Tune
from game.ui.targets import Target

if TYPE_CHECKING:
    from game.screens.flow import Flow


class Screen:
    is_dialog = False
    """A dialog lets the screen below show through, dimmed."""
    wipes = True
    takes_text = False
    tune: Tune | None = None
    """None lets the music play on."""

    def __init__(self, flow: "Flow") -> None:
        self.flow = flow
        self.stage = flow.stage
        self.profile = flow.stage.profile
        self.focus: Hashable = None
        """The id of the target that the player moved to, if they have."""
        self._script: Script | None = None

    def targets(self) -> list[Target]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        """All but the buttons and the focus ring. `lit` is the id of the target in the ring."""
        raise NotImplementedError

    def draw_moving(self, canvas: Canvas) -> None:
        """What lies over the finished picture, and so can move without a repaint."""

    def first_choice(self) -> Hashable:
        """Where the focus rests until the player moves it; by default, on the first target."""
        return None

    def handle(self, frame: Input) -> bool:
        """A chance to use input that is more than a press. Says whether it did."""
        return False

    def back(self) -> None:
        self.stage.close()

    def focused(self, targets: list[Target]) -> Target | None:
        available = {target.id: target for target in targets if target.press}
        return (
            available.get(self.focus)
            or available.get(self.first_choice())
            or next(iter(available.values()), None)
        )

    @property
    def is_busy(self) -> bool:
        return self._script is not None

    def perform(self, script: Script | None) -> None:
        """Starts an animation, during which a press only hurries it."""
        self._script = script

    def count_up(self, frames: int) -> Iterator[float]:
        """The progress of a total in each frame, to the ticking of a counter."""
        for step, progress in enumerate(tween(frames)):
            if step % 3 == 0:
                self.stage.audio.play(Effect.COUNT)
            yield progress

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
