"""This module says what a result tells, beside its buttons: for one player, for a table, and for
two friends."""

from game.match.outcome import Outcome
from game.records.names import MAX_NAME
from game.screens import characters
from game.screens.play import messages
from game.text import people, spoken
from game.text.figures import whole
from game.text.language import tr
from game.text.people import shown
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette

HEADLINE, SOLO_ROW, ROW, REMARK = 18, 26, 32, 28


class Card:
    """This is the winner and every seat."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome, self.match = outcome, outcome.match
        self.ranks, self.par = outcome.ranks(), outcome.par()
        self.unsigned: int | None = None
        self.counted = 1.0
        """This says how far the scores have run up."""
        self.refresh()

    def refresh(self) -> None:
        self.outcome.refresh()
        self.places = self.outcome.places()
        self._rivalries = {seat: self.outcome.rivalry(seat) for seat in self.ranks}
        self._last_word = characters.last_word(self.outcome)

    def height(self, is_portrait: bool) -> int:
        return HEADLINE + ROW * len(self.ranks) + REMARK * bool(self._last_word)

    def name_boxes(self, box: Rect) -> dict[int, Rect]:
        rows = self._rows(box)
        return {seat: rows[seat].cut_x(-20)[1].inset(0, 5) for seat in self.match.people}

    def is_good(self, seat: int) -> bool:
        return self.par is not None and self.match.game.pads[seat].total >= self.par

    @property
    def is_notable(self) -> bool:
        return any(map(self.is_good, self.match.people))

    def total(self, seat: int) -> int:
        return round(self.match.game.pads[seat].total * self.counted)

    def headline(self, canvas: Canvas) -> str:
        winners = self.match.game.winners
        if len(winners) > 1:
            return tr("A TIE!")
        name = canvas.shortened(shown(self.match.seats[winners[0]].name).upper(), 90, Font.BOLD)
        return tr("{name} WINS!", name=name)

    def draw(self, canvas: Canvas, box: Rect) -> None:
        headline, rest = box.cut_y(HEADLINE)
        if self.counted == 1:
            words = self.headline(canvas)
            canvas.text(words, headline.moved(y=-1), palette.RED, canvas.largest(words, headline.w))
        self.draw_body(canvas, rest)

    def _rows(self, box: Rect) -> dict[int, Rect]:
        first = box.cut_y(HEADLINE)[1].cut_y(ROW)[0]
        return {seat: first.row(place) for place, seat in enumerate(self.ranks)}

    def draw_body(self, canvas: Canvas, box: Rect) -> None:
        for seat, row in self._rows(box.trimmed(top=-HEADLINE)).items():
            with canvas.spoken_as(self._spoken(seat)):
                self._draw_seat(canvas, seat, row)
        if self._last_word and self.counted == 1:
            messages.draw_remark(
                canvas, box.cut_y(-REMARK)[1].moved(y=2), self.match, self._last_word
            )

    def _spoken(self, seat: int) -> str:
        place, name = tr("No. {place}", place=self.ranks[seat]), shown(self.match.seats[seat].name)
        return spoken.row(place, name, self.total(seat), self._status(seat), self.record(seat))

    def record(self, seat: int, letters: int = MAX_NAME) -> str:
        """Tells how the first person stands against this seat, if they have met."""
        if not (rivalry := self._rivalries[seat]):
            return ""
        names = (
            shown(self.match.seats[each].name)[:letters] for each in (self.match.people[0], seat)
        )
        return people.record_between(rivalry, *names)

    def _draw_seat(self, canvas: Canvas, seat: int, row: Rect) -> None:
        match, is_loaded = self.match, self.counted == 1
        wins = self.ranks[seat] == 1 and is_loaded
        furniture.rule(canvas, row.row(-1))
        rank, rest = row.trimmed(right=21).cut_x(7)
        face, rest = rest.cut_x(26, gap=1)
        words, score = rest.cut_x(-38)
        canvas.text(str(self.ranks[seat]), rank, palette.NAVY, Font.BOLD, LEFT)
        total = str(self.total(seat))
        canvas.text(total, score, palette.RED, canvas.largest(total, score.w), RIGHT)
        mood = characters.CALM if not is_loaded else characters.GLAD if wins else characters.SORE
        characters.draw_portrait(canvas, face, match.seats[seat], seat, mood)
        lines = [self._status(seat)]
        if is_loaded and (record := self.record(seat, letters=6)):
            lines.append(record)
        name, *below = words.centred(words.w, 10 + 10 * len(lines)).grid(1, 1 + len(lines))
        end = canvas.name(
            shown(match.seats[seat].name), name.trimmed(right=14 * wins), palette.INK, Font.BOLD
        )
        if wins:
            canvas.icon(Sprite.CROWN, Rect(end.right + 3, name.y, 12, name.h))
        for line, place in zip(lines, below, strict=True):
            canvas.name(line, place, palette.BLUE)

    def _status(self, seat: int) -> str:
        if level := self.match.seats[seat].rival:
            return tr(characters.RIVALS[level].description)
        if not self.match.counts[seat].top_ten:
            return tr("Not recorded")
        total = self.match.game.pads[seat].total
        gap = whole(total - self.par, signed=True) if self.par else "?"
        return (
            tr("Top ten, par {gap}", gap=gap) if seat in self.places else tr("Par {gap}", gap=gap)
        )


class SoloCard(Card):
    """This is the score, against par and the player's own average."""

    def refresh(self) -> None:
        super().refresh()
        self._average = self.outcome.earlier_average()

    def height(self, is_portrait: bool) -> int:
        return HEADLINE + 36 + 12 * len(self.lines()) + 4 + SOLO_ROW

    def name_boxes(self, box: Rect) -> dict[int, Rect]:
        return dict.fromkeys(self.match.people, box.cut_y(-SOLO_ROW)[1].cut_x(-42)[1].inset(0, 2))

    @property
    def _is_new_best(self) -> bool:
        """A first game is the best so far, whatever it scores."""
        return 1 in self.places.values() and self._average is not None

    @property
    def is_notable(self) -> bool:
        return self._is_new_best or super().is_notable

    def headline(self, canvas: Canvas) -> str:
        if self._is_new_best:
            return tr("NEW BEST!")
        return tr("ABOVE PAR!") if self.is_good(0) else tr("GAME OVER")

    def lines(self) -> list[tuple[str, int | None]]:
        """Returns each with the score that it compares this one to."""
        lines: list[tuple[str, int | None]] = []
        if self.par is not None:
            lines.append((tr("Par is {points}", points=self.par), self.par))
        if self._average is None:
            return [*lines, (tr("Your first game: no average yet"), None)]
        return [*lines, (tr("Your average is {points}", points=self._average), self._average)]

    def draw_body(self, canvas: Canvas, box: Rect) -> None:
        (score, rest), is_loaded = box.cut_y(36), self.counted == 1
        plaque = score.centred(92, 30)
        canvas.panel(Sprite.PLAQUE, plaque, 1)
        with canvas.spoken_as(tr("You scored {score}.", score=self.total(0))):
            canvas.text(str(self.total(0)), plaque, palette.GOLD, Font.LARGE)
        for side in (-66, 66):
            is_good = self.is_good(0) and is_loaded
            canvas.icon(Sprite.TROPHY if is_good else Sprite.ALERT_DIE, plaque.moved(side))
        lines, (block, row) = self.lines(), rest.cut_y(-SOLO_ROW, gap=4)
        for (words, mark), line in zip(
            lines, block.centred(172, block.h).grid(1, len(lines)), strict=True
        ):
            with canvas.spoken_as_a_row():
                self._draw_comparison(canvas, words, mark, line)
        furniture.rule(canvas, row.row(-1))
        face, words_box = row.trimmed(right=44).cut_x(26)
        mood = (
            characters.CALM
            if not is_loaded
            else characters.GLAD
            if self.is_good(0)
            else characters.SORE
        )
        characters.draw_portrait(canvas, face.moved(-1), self.match.seats[0], 0, mood)
        name, status = words_box.inset(0, 2).grid(1, 2)
        with canvas.spoken_as_a_row():
            canvas.name(shown(self.match.seats[0].name), name, palette.INK, Font.BOLD)
            canvas.text(self._status(0), status, palette.BLUE, align=LEFT)

    def _draw_comparison(self, canvas: Canvas, words: str, mark: int | None, line: Rect) -> None:
        canvas.text(words, line, palette.BLUE if mark is None else palette.INK, align=LEFT)
        if mark is not None and self.counted == 1:
            gap = self.total(0) - mark
            colour = palette.FELT if gap >= 0 else palette.WINE
            canvas.text(whole(gap, signed=True), line, colour, Font.BOLD, RIGHT)

    def _status(self, seat: int) -> str:
        if self.match.seats[seat].rival or not self.match.counts[seat].top_ten:
            return super()._status(seat)
        place = self.places.get(seat)
        if seat == self.unsigned:
            return tr("No. {place}! Sign it:", place=place)
        return tr("No. {place} in the top ten", place=place) if place else tr("Not in the top ten")
