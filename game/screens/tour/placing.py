"""Where a card or a die from the shop is put."""

from collections.abc import Callable
from typing import Protocol

from game.match.tour_match import TourMatch
from game.screens.tour.base import RunScreen
from game.stage.stage import Stage


class Asked(Protocol):
    @property
    def match(self) -> TourMatch: ...
    @property
    def offer(self) -> int: ...
    @property
    def on_placed(self) -> Callable[[], None]: ...


class PlacingScreen(RunScreen):
    def __init__(self, stage: Stage, event: Asked) -> None:
        super().__init__(stage, event.match)
        self._event = event
