"""A card is the picture of a result. Its screen runs the show, and adds the buttons."""

from game.ai.coach.grades import MOST_STARS
from game.match.outcome import Outcome
from game.text.people import shown
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette


class Card:
    def __init__(self, outcome: Outcome) -> None:
        self.outcome, self.match = outcome, outcome.match
        self.counted, self.landed, self.beat = 1.0, MOST_STARS, 0
        """These say how far the scores have run up, how many stars may show, and which bulbs are
        lit."""
        self.refresh()

    def refresh(self) -> None:
        self.outcome.refresh()
        self.places = self.outcome.places()

    @property
    def is_triumph(self) -> bool:
        raise NotImplementedError

    def boxes(self, room: Rect) -> dict[str, Rect]:
        """Returns the parts that can be pressed, by the id of their target."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, room: Rect) -> None:
        raise NotImplementedError

    def total(self, seat: int) -> int:
        return round(self.match.game.pads[seat].total * self.counted)

    def stars(self, seat: int) -> int:
        return min(self.outcome.stars(seat), self.landed)

    def name(self, seat: int) -> str:
        return shown(self.match.seats[seat].name)

    def draw_name_card(self, canvas: Canvas, box: Rect) -> None:
        canvas.panel(Sprite.PAPER, box)
        name, pencil = box.inset(3).cut_x(-13 * bool(self.match.people) or box.w - 6)
        canvas.name(
            self.name(0), name, palette.INK, canvas.largest(self.name(0), name.w, Font.BOLD), CENTRE
        )
        if pencil.w:
            canvas.icon(Sprite.PENCIL, pencil)
