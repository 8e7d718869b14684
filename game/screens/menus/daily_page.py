"""What DAILY asks of the page that it shows: a mode's daily games, or the daily runs."""

from collections.abc import Collection
from datetime import date
from typing import Protocol

from game.stage.button_rail import RailButton
from game.ui.drawing import Canvas, Rect


class DailyPage(Protocol):
    @property
    def heading(self) -> str: ...

    @property
    def played_days(self) -> Collection[date]:
        """The days whose attempt has ended, and so has a chip."""

    def is_unfinished(self, day: date) -> bool: ...

    def status(self, day: date, is_chosen: bool) -> str:
        """How the day went, in words."""

    def note(self, day: date) -> str:
        """The words on the plaque for the chosen day. A second line is gold."""

    def play_button(self, day: date) -> RailButton: ...

    def result_button(self, day: date) -> RailButton | None: ...

    def draw_chip(self, canvas: Canvas, day: date, box: Rect) -> None: ...
