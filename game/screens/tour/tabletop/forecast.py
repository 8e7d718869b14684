"""What the dice would score, and whether the sitting can still be won. No frame does much of it."""

from functools import cached_property

from game.rules.tour import hope
from game.rules.tour.charm import Charm
from game.rules.tour.run import Run
from game.rules.tour.scoring import Working
from game.screens.tour.shopping.comparing import weakest_place
from game.stage.stage import Stage
from game.task import Task, Work

HANDS_A_FRAME = 24


class Forecast:
    """The previews of one position, each worked out once."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._waiting = run.places_to_score
        self._previews: dict[int, Working] = {}

    def work_out_one(self) -> None:
        if self._waiting:
            place = self._waiting.pop(0)
            self._previews[place] = self.run.preview(place)

    @property
    def is_ready(self) -> bool:
        return not self._waiting

    @property
    def previews(self) -> dict[int, Working]:
        while self._waiting:
            self.work_out_one()
        return self._previews

    def wins(self, place: int) -> bool:
        return self.run.wins_with(self.previews[place].total)

    @cached_property
    def best(self) -> int:
        """The highest score, unless it would be stamped and an open box wins too.

        Among equals, it is the place that is the least loss.
        """

        def merit(place: int) -> tuple[bool, int, bool]:
            working = self.previews[place]
            is_open = not working.hand.is_reused
            return is_open and self.wins(place), working.total, is_open

        highest = max(map(merit, self.previews))
        equals = [place for place in self.previews if merit(place) == highest]
        return weakest_place(self.run, equals)

    @property
    def has_a_win(self) -> bool:
        return self.wins(self.best)

    def growers(self, place: int) -> list[Charm]:
        """The charms that would grow by this score."""
        hand = self.previews[place].hand._replace(wins=self.wins(place))
        return [charm for charm, _ in self.run.awake if charm.grows and charm.grows(hand)]


class Hope:
    """Looks for a way to win, between frames. Once there is none, there never is again."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._search: Task | None = None
        self.is_gone = False
        self.is_found = False
        """Whether the dice as they lie win nothing, and a way to win has been found."""

    def look(self, forecast: Forecast) -> None:
        self.stop_looking()
        run = forecast.run
        if self.is_gone or forecast.has_a_win:
            return
        if run.sitting.rounds_left == 1 and not run.throws_left and not run.pressable:
            self.is_gone = True
        else:
            self._search = self._stage.start(Task(self._try_each_hand(run)))

    def stop_looking(self) -> None:
        self.is_found = False
        if self._search:
            self._search.cancel()

    def finish_looking(self) -> None:
        if self._search:
            self._stage.finish(self._search)

    def _try_each_hand(self, run: Run) -> Work[None]:
        for tried, might_win in enumerate(hope.hopes(run), 1):
            if might_win:
                self.is_found = True
                return
            if tried % HANDS_A_FRAME == 0:
                yield None
        self.is_gone = True
