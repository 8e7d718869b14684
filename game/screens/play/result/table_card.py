"""The result of a shared table: the players, their record, and the race over the rounds."""

from functools import cache
from math import ceil
from typing import NamedTuple

from game.ai.coach import grades
from game.ai.coach.grades import Mark
from game.records.names import MAX_NAME
from game.screens import characters
from game.screens.play.result.card import Card
from game.screens.play.result.race import LINES, draw_race
from game.stage.button_rail import paint_rail
from game.text import people, praise, spoken
from game.text.language import tr, tr_count
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show

LAST_GAMES, WINNER_CHIP = 5, 12


class Layout(NamedTuple):
    theatre: Rect
    seats: list[Rect]
    record: Rect
    remark: Rect
    race: Rect


@cache
def lay_out(room: Rect, seats: int) -> Layout:
    theatre, felt = room.cut_y(-108 if room.is_tall else -64)
    floor = theatre.trimmed(3, 20, 3, 9)
    if room.is_tall:
        boxes = floor.grid(*((1, 2) if seats == 2 else (ceil(seats / 2), 2)))
    else:
        boxes = floor.grid(seats)
    record = Rect(0, theatre.bottom, room.w, 0).centred(196, 15)
    remark, race = felt.trimmed(4, 9, 4, 3).cut_y(30 if room.is_tall else 11)
    return Layout(theatre, boxes[:seats], record, remark, race)


class TableCard(Card):
    def refresh(self) -> None:
        super().refresh()
        match, self._last_word = self.match, characters.last_word(self.outcome)
        others = [seat for seat in self.outcome.ranks() if seat not in match.people[:1]]
        self._record, self._evening = "", self.outcome.evening()
        self._winners: list[int | None] = []
        if match.people and not match.counts[match.people[0]].rivalry:
            self._record = tr("Not recorded") if match.is_practice else tr("Not in your record")
        elif len(match.seats) > 2:
            self._record = tr("Game {number} of the evening", number=self._evening.games)
        elif rivalry := self.outcome.rivalry(others[0]):
            self._record = people.record_between(
                rivalry, self.name(match.people[0]), self.name(others[0])
            )
            self._winners = self.outcome.duel_winners(others[0])

    @property
    def is_triumph(self) -> bool:
        return not {*self.match.game.winners}.isdisjoint(self.match.people)

    def boxes(self, room: Rect) -> dict[str, Rect]:
        at = lay_out(room, len(self.match.seats))
        names = {
            f"rename-{seat + 1}": self._place(at, seat).cut_y(14)[0].inset(1).moved(y=1)
            for seat in self.match.people
        }
        return {"pad": at.race, "scores": at.record, **names}

    def _place(self, at: Layout, seat: int) -> Rect:
        """Players stand in the order of their chips, whoever has started this game."""
        return at.seats[self.match.chips[seat]]

    def headline(self) -> str:
        first, *others = self.match.game.winners
        return (
            tr("A TIE!") if others else tr("{name} WINS!", name=self.name(first).upper()[:MAX_NAME])
        )

    def draw(self, canvas: Canvas, room: Rect) -> None:
        at = lay_out(room, len(self.match.seats))
        canvas.backdrop(_paint_room, room, len(at.seats) == 2)
        if self.counted == 1:
            show.banner(canvas, at.theatre.cut_y(20)[0].inset(16), self.headline())
        seats = sorted(range(len(at.seats)), key=self.match.chips.__getitem__)
        draw_seat = self._draw_duellist if len(seats) == 2 else self._draw_player
        for seat, box in zip(seats, at.seats, strict=True):
            with canvas.spoken_as(self._spoken(seat)):
                draw_seat(canvas, seat, box)
        self._draw_record(canvas, at.record)
        if self.outcome.race:
            race = [self.outcome.race[seat] for seat in seats]
            names = [self.match.seats[seat].name for seat in seats]
            draw_race(canvas, at.race, race, names, self.counted, self._winning_score)
        if self.counted == 1:
            canvas.paragraph(self._remark(), at.remark, palette.WHITE, CENTRE)

    def _draw_record(self, canvas: Canvas, box: Rect) -> None:
        """The words come first, and the last winners' chips take the room that they leave."""
        canvas.panel(Sprite.PLAQUE, box, 1)
        record, box = self._record * (self.counted == 1) or self.match.mode.title, box.inset(3)
        fitting = min((box.w - canvas.lettering.width(record) - 4) // WINNER_CHIP, LAST_GAMES)
        winners = self._winners[-fitting:] if fitting > 0 and self.counted == 1 else []
        words = box.trimmed(right=WINNER_CHIP * len(winners))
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
                canvas.ellipse(
                    chip, palette.SLATE if seat is None else LINES[self.match.chips[seat]]
                )
                canvas.text(
                    "=" if seat is None else self.name(seat)[0].upper(), chip, palette.WHITE
                )

    def _winning_score(self, turn: int) -> str:
        """Tells what the winner scored in this round, if it was anything."""
        pad = self.match.game.pads[self.match.game.winners[0]]
        cell = [*pad.written][turn - 1]
        points, box = pad.counted(cell), self.match.mode.terms.box(cell.box)
        return f"+{points} {box}" * bool(points)

    def _spoken(self, seat: int) -> str:
        stars = praise.stars_in_words(self.stars(seat)) if self.stars(seat) else ""
        hints = tr("with hints") * (seat in self.match.saved.hinted)
        wins = self._evenings_wins(seat)
        tally = tr_count("{count} win this evening", "{count} wins this evening", wins) * bool(wins)
        return spoken.row(self.name(seat), self.total(seat), hints, tally, stars)

    def _evenings_wins(self, seat: int) -> int:
        return self._evening.wins[seat] * (self._evening.games > 1 and self.counted == 1)

    def _draw_tally(self, canvas: Canvas, seat: int, box: Rect) -> None:
        if wins := self._evenings_wins(seat):
            canvas.panel(Sprite.PLAQUE, box := box._replace(w=23 + 6 * len(str(wins)), h=14), 1)
            crown, figure = box.inset(2).cut_x(16)
            canvas.icon(Sprite.CROWN, crown)
            canvas.text(str(wins), figure, palette.GOLD, Font.BOLD)

    def _remark(self) -> str:
        """Between people, the loser gets a kind word that is true."""
        if word := self._last_word:
            return tr(
                "{name}: {sentence}",
                name=self.name(word.seat),
                sentence=tr('"{remark}"', remark=word.words),
            )
        reviews, ranks = self.outcome.reviews, self.outcome.ranks()
        best, other = list(ranks)[:2]
        if not {best, other} <= reviews.keys() or ranks[other] == 1:
            return ""
        if reviews[other].given_away < reviews[best].given_away:
            return tr(
                "{name} chose better, but the dice said no.", name=self.name(other)[:MAX_NAME]
            )
        rounds = grades.marks(reviews[other]).count(Mark.BEST)
        if not rounds:
            return ""
        return tr_count(
            "{name} played {count} round just like Duke.",
            "{name} played {count} rounds just like Duke.",
            rounds,
            name=self.name(other)[:MAX_NAME],
        )

    def _wins(self, seat: int) -> bool:
        return self.counted == 1 and seat in self.match.game.winners

    def _draw_face(self, canvas: Canvas, seat: int, box: Rect) -> None:
        mood = (
            characters.CALM
            if self.counted < 1
            else characters.GLAD
            if self._wins(seat)
            else characters.SORE
        )
        level = self.match.seats[seat].rival
        if level and min(box.w, box.h) >= 40:
            canvas.icon(characters.RIVALS[level].seated, box, mood)
        elif len(self.match.seats) == 2:
            canvas.icon(Sprite.BIG_CHIP, box, self.match.chips[seat])
        else:
            characters.draw_portrait(
                canvas, box, self.match.seats[seat], self.match.chips[seat], mood
            )

    def _draw_name(self, canvas: Canvas, seat: int, box: Rect) -> None:
        w = canvas.lettering.width(self.name(seat), Font.BOLD) + 10
        box = box.centred(min(w, box.w - 2), 13)
        if seat in self.match.people and len(self.match.seats) == 2:
            canvas.icon(Sprite.PENCIL, Rect(box.right + 8, box.centre[1], 0, 0))
        canvas.panel(Sprite.GOLD_CELL if self._wins(seat) else Sprite.PLAQUE, box)
        ink, font = (
            palette.INK if self._wins(seat) else palette.WHITE,
            canvas.largest(self.name(seat), box.w - 4, Font.BOLD),
        )
        canvas.name(self.name(seat), box.inset(2), ink, font, CENTRE)

    def _draw_stars(self, canvas: Canvas, seat: int, box: Rect) -> None:
        if self.outcome.stars(seat):
            show.small_stars(canvas, box, self.stars(seat))
        if seat in self.match.saved.hinted:
            canvas.icon(
                Sprite.HINT_MARK,
                box.centred(0, 0).moved(min(32, box.w // 2 - 3), -10 * (box.w < 70)),
            )

    def _draw_duellist(self, canvas: Canvas, seat: int, box: Rect) -> None:
        name, body, stars = box.share_down([14, 48, 10])
        is_blue = self.match.chips[seat] == 1
        figure, face = body.cut_x(48)[::-1] if is_blue else body.cut_x(-48)
        self._draw_name(canvas, seat, name._replace(x=figure.x, w=figure.w))
        show.numerals(canvas, self.total(seat), figure, is_blue)
        self._draw_face(canvas, seat, face)
        if self._wins(seat):
            canvas.icon(Sprite.BIG_CROWN, face.moved(y=-30))
        self._draw_stars(canvas, seat, stars._replace(x=figure.x, w=figure.w))
        self._draw_tally(canvas, seat, face.moved(10, face.h - 6))

    def _draw_player(self, canvas: Canvas, seat: int, box: Rect) -> None:
        name, rest = box.cut_y(14)
        face, figure = rest.cut_y(-17)
        self._draw_face(canvas, seat, face)
        self._draw_name(canvas, seat, name)
        if self._wins(seat) and self._evening.games == 1:
            canvas.icon(Sprite.CROWN, face.centred(0, 0).moved(20, -12))
        self._draw_tally(canvas, seat, face.cut_x(-29)[1])
        canvas.panel(
            Sprite.PLAQUE, figure := figure.inset(1).trimmed(top=-1), int(self._wins(seat))
        )
        canvas.text(
            str(self.total(seat)),
            figure,
            palette.GOLD,
            canvas.largest(str(self.total(seat)), figure.w - 4),
        )
        self._draw_stars(canvas, seat, face.cut_y(-10)[1])


def _paint_room(canvas: Canvas, room: Rect, is_duel: bool) -> None:
    theatre = lay_out(room, 2).theatre
    if is_duel:
        _paint_two_sides(canvas, theatre, is_tall=room.is_tall)
    else:
        show.theatre(canvas, theatre, theatre.centre)
    furniture.felt(canvas, felt := room.cut_y(theatre.h)[1])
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
