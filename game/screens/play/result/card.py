"""A card is the picture of a result. Its screen runs the show, and adds the buttons."""

from game.ai.coach.grades import MOST_STARS
from game.match.outcome import Outcome
from game.text.people import shown
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette


class Card:
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.match = outcome.match
        self.count_progress = 1.0
        """How far the scores have run up, from 0 to 1."""
        self.stars_landed = MOST_STARS
        self.beat = 0
        """The step of the chase, which decides the bulbs that are lit."""
        self.refresh()

    def refresh(self) -> None:
        self.outcome.refresh()
        self.places = self.outcome.places()

    @property
    def is_counted(self) -> bool:
        """Whether the scores have finished running up."""
        return self.count_progress == 1

    @property
    def is_triumph(self) -> bool:
        raise NotImplementedError

    def boxes(self, room: Rect) -> dict[str, Rect]:
        """The parts that can be pressed, by the id of their target."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, room: Rect) -> None:
        raise NotImplementedError

    def total(self, seat: int) -> int:
        return round(self.match.game.pads[seat].total * self.count_progress)

    def stars(self, seat: int) -> int:
        return min(self.outcome.stars(seat), self.stars_landed)

    def name(self, seat: int) -> str:
        return shown(self.match.seats[seat].name)

    def draw_name_card(self, canvas: Canvas, box: Rect) -> None:
        canvas.panel(Sprite.PAPER, box)
        place = box.inset(3)
        if self.match.people:  # A rival cannot be renamed.
            place, pencil = place.cut_x(-13)
            canvas.icon(Sprite.PENCIL, pencil)
        name = self.name(0)
        canvas.name(name, place, palette.INK, canvas.largest(name, place.w, Font.BOLD), CENTRE)
