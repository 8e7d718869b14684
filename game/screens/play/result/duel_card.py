"""The result of a duel: the two players, their record, and the race over the rounds."""

from functools import cache
from typing import NamedTuple

from game.screens import characters
from game.screens.play.result.company_card import CompanyCard
from game.screens.play.result.race import CHIP_COLOURS, draw_race
from game.stage.button_rail import paint_rail
from game.text import people, spoken
from game.text.language import tr
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show

LAST_GAMES = 5
WINNER_CHIP_WIDTH = 12


class Layout(NamedTuple):
    theatre: Rect
    seats: list[Rect]
    record: Rect
    remark: Rect
    race: Rect


@cache
def lay_out(room: Rect) -> Layout:
    theatre, felt = room.cut_y(-108 if room.is_tall else -64)
    floor = theatre.trimmed(3, 20, 3, 9)
    boxes = floor.grid(1, 2) if room.is_tall else floor.grid(2)
    record = Rect(0, theatre.bottom, room.w, 0).centred(196, 15)
    remark, race = felt.trimmed(4, 9, 4, 3).cut_y(30 if room.is_tall else 11)
    return Layout(theatre, boxes, record, remark, race)


class DuelCard(CompanyCard):
    def refresh(self) -> None:
        super().refresh()
        persons = self.match.people
        other = next(seat for seat in self.outcome.ranks() if seat not in persons[:1])
        self._winners: list[int | None] = []
        rivalry = self.outcome.rivalry(other)
        if rivalry and not self._record:
            self._record = people.record_between(rivalry, self.name(persons[0]), self.name(other))
            self._winners = self.outcome.duel_winners(other)

    def boxes(self, room: Rect) -> dict[str, Rect]:
        at = lay_out(room)
        names = {
            f"rename-{seat + 1}": self._place(at, seat).cut_y(14)[0].inset(1).moved(y=1)
            for seat in self.match.people
        }
        return {"pad": at.race, "scores": at.record, **names}

    def _place(self, at: Layout, seat: int) -> Rect:
        """Players stand in the order of their chips, whoever has started this game."""
        return at.seats[self.match.chips[seat]]

    def draw(self, canvas: Canvas, room: Rect) -> None:
        at = lay_out(room)
        canvas.backdrop(_paint_room, room)
        if self.is_counted:
            show.banner(canvas, at.theatre.cut_y(20)[0].inset(16), self.headline())
        seats = sorted(range(len(at.seats)), key=lambda seat: self.match.chips[seat])
        for seat, box in zip(seats, at.seats, strict=True):
            with canvas.spoken_as(self._spoken(seat)):
                self._draw_duellist(canvas, seat, box)
        self._draw_record(canvas, at.record)
        if self.outcome.race:
            race = [self.outcome.race[seat] for seat in seats]
            names = [self.match.seats[seat].name for seat in seats]
            draw_race(canvas, at.race, race, names, self.count_progress, self._winning_score)
        if self.is_counted:
            canvas.paragraph(self._remark(), at.remark, palette.WHITE, CENTRE)

    def _draw_record(self, canvas: Canvas, box: Rect) -> None:
        """The words come first, and the last winners' chips take the room that they leave."""
        canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE)
        box = box.inset(3)
        record = self._record if self._record and self.is_counted else self.match.mode.title
        fitting = min((box.w - canvas.lettering.width(record) - 4) // WINNER_CHIP_WIDTH, LAST_GAMES)
        winners = self._winners[-fitting:] if fitting > 0 and self.is_counted else []
        words = box.trimmed(right=WINNER_CHIP_WIDTH * len(winners))
        canvas.name(
            record, words, palette.WHITE, canvas.largest(record, words.w, Font.BOLD), CENTRE
        )
        if winners:
            self._draw_winners(canvas, winners, box.trimmed(left=words.w))

    def _draw_winners(self, canvas: Canvas, winners: list[int | None], box: Rect) -> None:
        names = (tr("a tie") if seat is None else self.name(seat) for seat in winners)
        with canvas.spoken_as(tr("Last winners: {names}", names=spoken.row(*names))):
            for seat, place in zip(winners, box.grid(len(winners)), strict=True):
                chip = place.centred(11, 11)
                if seat is None:
                    colour = palette.SLATE
                    letter = "="
                else:
                    colour = CHIP_COLOURS[self.match.chips[seat]]
                    letter = self.name(seat)[0].upper()
                canvas.ellipse(chip, colour)
                canvas.text(letter, chip, palette.WHITE)

    def _draw_tally(self, canvas: Canvas, seat: int, box: Rect) -> None:
        if wins := self._evenings_wins(seat):
            box = box._replace(w=23 + 6 * len(str(wins)), h=14)
            canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE)
            crown, figure = box.inset(2).cut_x(16)
            canvas.icon(Sprite.CROWN, crown)
            canvas.text(str(wins), figure, palette.GOLD, Font.BOLD)

    def _draw_face(self, canvas: Canvas, seat: int, box: Rect) -> None:
        level = self.match.seats[seat].rival
        if level:
            canvas.icon(characters.RIVALS[level].seated, box, self._mood(seat))
        else:
            canvas.icon(Sprite.BIG_CHIP, box, self.match.chips[seat])

    def _draw_name(self, canvas: Canvas, seat: int, box: Rect) -> None:
        w = canvas.lettering.width(self.name(seat), Font.BOLD) + 10
        box = box.centred(min(w, box.w - 2), 13)
        if seat in self.match.people:
            canvas.icon(Sprite.PENCIL, Rect(box.right + 8, box.centre[1], 0, 0))
        canvas.panel(Sprite.GOLD_CELL if self._is_crowned(seat) else Sprite.PLAQUE, box)
        ink = palette.INK if self._is_crowned(seat) else palette.WHITE
        font = canvas.largest(self.name(seat), box.w - 4, Font.BOLD)
        canvas.name(self.name(seat), box.inset(2), ink, font, CENTRE)

    def _draw_stars(self, canvas: Canvas, seat: int, box: Rect) -> None:
        if self.outcome.stars(seat):
            show.small_stars(canvas, box, self.stars(seat))
        if seat in self.match.saved.hinted:
            x = min(32, box.w // 2 - 3)
            y = -10 if box.w < 70 else 0
            canvas.icon(Sprite.HINT_MARK, box.centred(0, 0).moved(x, y))

    def _draw_duellist(self, canvas: Canvas, seat: int, box: Rect) -> None:
        name, body, stars = box.share_down([14, 48, 10])
        is_blue = self.match.chips[seat] == 1
        if is_blue:
            face, figure = body.cut_x(48)
        else:
            figure, face = body.cut_x(-48)
        self._draw_name(canvas, seat, name._replace(x=figure.x, w=figure.w))
        show.numerals(canvas, self.total(seat), figure, is_blue)
        self._draw_face(canvas, seat, face)
        if self._is_crowned(seat):
            canvas.icon(Sprite.BIG_CROWN, face.moved(y=-30))
        self._draw_stars(canvas, seat, stars._replace(x=figure.x, w=figure.w))
        self._draw_tally(canvas, seat, face.moved(10, face.h - 6))


def _paint_room(canvas: Canvas, room: Rect) -> None:
    theatre = lay_out(room).theatre
    _paint_two_sides(canvas, theatre, is_tall=room.is_tall)
    felt = room.trimmed(top=theatre.h)
    furniture.felt(canvas, felt)
    furniture.rail(canvas, felt.cut_y(4)[0])
    paint_rail(canvas)


def _paint_two_sides(canvas: Canvas, theatre: Rect, is_tall: bool) -> None:
    """One player's side is red and the other's blue, with lightning between them."""
    with canvas.recoloured({palette.NAVY: palette.INK, palette.BLUE: palette.WINE}):
        furniture.sunburst(canvas, theatre.centre)
    red = canvas.copy()
    furniture.sunburst(canvas, theatre.centre)
    x, y = theatre.centre
    for step in range(theatre.w if is_tall else theatre.h):
        bend = 5 - step % 44 // 4
        side = Rect(step, 0, 1, y + 5 + bend) if is_tall else Rect(0, step, x + bend, 1)
        canvas.image.blt(side.x, side.y, red, *side)
        canvas.rect(Rect(side.right - 1, side.bottom - 1, 2, 2), palette.GOLD)
    show.curtains(canvas, theatre)
