"""The result of three to six seats: a podium, the evening's wins and the deciding turn."""

from game.match.outcome import Outcome
from game.screens import characters
from game.screens.play.result.company_card import CompanyCard
from game.screens.play.result.podium_layout import WINS_HEIGHT, Layout, lay_out
from game.screens.play.result.race import draw_race, draw_sheet
from game.stage.button_rail import paint_rail
from game.text import spoken
from game.text.language import tr
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show
from game.ui.motion import between

METALS = {
    1: (palette.GOLD, palette.PAPER, palette.AMBER),
    2: (palette.SILVER, palette.WHITE, palette.SLATE),
    3: (palette.AMBER, palette.GOLD, palette.WOOD),
}
"""A step's face, top and shade, by rank."""
PAINT = palette.BLUE, palette.SLATE, palette.NAVY
LOWEST_STEP = 28
CROWN_PITCH = 15
WINNERS_SCALE = 2


class PodiumCard(CompanyCard):
    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome)
        self.shows_race = False

    def refresh(self) -> None:
        super().refresh()
        self._ranks = self.outcome.ranks()
        if not self._record and self._evening.games > 1:
            self._record = tr(
                "Game {number} of the evening: wins so far", number=self._evening.games
            )
        elif not self._record:
            self._record = tr("Game {number} of the evening", number=1)

    def switch_view(self) -> None:
        self.shows_race = not self.shows_race

    def turn_box(self, room: Rect) -> Rect:
        return self._lay_out(room).turn

    def _lay_out(self, room: Rect) -> Layout:
        return lay_out(room, tuple(self._ranks.values()))

    def boxes(self, room: Rect) -> dict[str, Rect]:
        at = self._lay_out(room)
        boxes = {"race": at.race_button, "pad": at.sheets, "scores": at.record}
        for seat, step in zip(self._ranks, at.steps, strict=True):
            if seat in self.match.people and not self.shows_race:
                boxes[f"rename-{seat + 1}"] = step
        return boxes

    def draw(self, canvas: Canvas, room: Rect) -> None:
        at = self._lay_out(room)
        canvas.backdrop(_paint_room, room, tuple(self._ranks.values()), self.shows_race)
        if self.shows_race:
            self._draw_race(canvas, at)
        else:
            self._draw_podium(canvas, at)
        record = self._record if self.is_counted else self.match.mode.title
        canvas.name(record, at.record.inset(2), palette.SILVER, align=CENTRE)
        if self.is_counted:
            self._draw_deciding_turn(canvas, at.turn.inset(4, 2))

    def _draw_race(self, canvas: Canvas, at: Layout) -> None:
        show.banner(canvas, at.theatre.cut_y(32)[0].inset(16), tr("The race, round by round"))
        if self.outcome.race:
            seats = sorted(self._ranks, key=lambda seat: self.match.chips[seat])
            race = [self.outcome.race[seat] for seat in seats]
            names = [self.match.seats[seat].name for seat in seats]
            with canvas.spoken_as(*map(self._spoken, self._ranks)):
                draw_race(canvas, at.race, race, names, 1, self._winning_score)

    def _draw_podium(self, canvas: Canvas, at: Layout) -> None:
        if self.is_counted:
            _draw_headline(canvas, at.headline, self.headline())
        for (seat, rank), step in zip(self._ranks.items(), at.steps, strict=True):
            risen = step.cut_y(-between(LOWEST_STEP, step.h, self.count_progress))[1]
            with canvas.spoken_as(
                spoken.row(self._spoken(seat), tr("Place {number}", number=rank))
            ):
                self._draw_player(canvas, seat, risen, at, is_in_front=step in at.steps_in_front)
                self._draw_step(canvas, seat, risen)
                self._draw_wins(canvas, seat, Rect(step.x, step.bottom, step.w, WINS_HEIGHT))
        if self.is_counted:
            _draw_remark(canvas, at.remark, self._remark())

    def _draw_player(
        self, canvas: Canvas, seat: int, step: Rect, at: Layout, is_in_front: bool
    ) -> None:
        who = self.match.seats[seat]
        is_alone = len(self.match.game.winners) == 1
        # Above two tiers, a larger chip would push its crown behind the remark.
        is_enlarged = self._is_crowned(seat) and is_alone and not at.steps_in_front
        if who.rival and not is_in_front:
            sprite = characters.RIVALS[who.rival].seated
            face = Rect(step.x, step.y - sprite.h, step.w, sprite.h)
            canvas.icon(sprite, face, self._mood(seat))
        elif is_enlarged and not who.rival:
            size = WINNERS_SCALE * (Sprite.PERSON.h - 2)  # Without the sprite's margin.
            face = Rect(step.x, step.y - size, step.w, size)
            sprite, frame = characters.small_chip(self.match.chips[seat])
            canvas.scaled(sprite, face, frame, WINNERS_SCALE)
        else:
            size = Sprite.EASY_RIVAL.h if who.rival else Sprite.SEATED_PERSON.h
            face = Rect(step.x, step.y - size, step.w, size)
            characters.draw_portrait(canvas, face, who, self.match.chips[seat], self._mood(seat))
        if self._is_crowned(seat):
            crown = Sprite.BIG_CROWN if is_alone else Sprite.CROWN
            canvas.icon(crown, Rect(face.x, face.y - crown.h + 6, face.w, crown.h))
        if self.outcome.stars(seat):
            stars = face.cut_y(-10)[1]
            canvas.rect(stars.centred(50, stars.h), palette.INK)
            show.small_stars(canvas, stars, self.stars(seat))
        if seat in self.match.saved.hinted:
            canvas.icon(Sprite.HINT_MARK, face.centred(0, 0).moved(19, -8))

    def _draw_step(self, canvas: Canvas, seat: int, step: Rect) -> None:
        rank = self._ranks[seat]
        has_metal = self.is_counted and rank in METALS
        face, top, shade = METALS[rank] if has_metal else PAINT
        canvas.rect(step, face)
        canvas.rect(step.cut_x(-2)[1], shade)
        canvas.rect(step.cut_y(3)[0], top)
        canvas.outline(step.trimmed(right=-1, bottom=-1), palette.INK)
        medal, name, figure = step.trimmed(1, 3, 1).share_down([step.h - 28, 10, 15])
        if has_metal and medal.h >= Sprite.MEDAL.h:
            canvas.icon(Sprite.MEDAL, medal, rank - 1)
        # A skin chooses the ink of white text to suit its plaques, which need not suit a step.
        ink = palette.INK if has_metal else palette.PAPER
        if canvas.lettering.width(self.name(seat), Font.BOLD) <= name.w - 2:
            canvas.text(self.name(seat), name, ink, Font.BOLD)
        else:
            characters.draw_name(canvas, self.match.seats[seat].name, name.inset(1), ink)
        total = str(self.total(seat))
        canvas.text(total, figure, ink, canvas.largest(total, figure.w - 2))

    def _draw_wins(self, canvas: Canvas, seat: int, box: Rect) -> None:
        """A crown for each win of the evening, or one crown and a figure if they do not fit."""
        wins = self._evening.wins[seat] if self.is_counted else 0
        box = box.moved(y=1)
        if not wins:
            canvas.rect(box.centred(5, 1), palette.SLATE)
        elif wins * CROWN_PITCH <= box.w:
            for place in box.centred(wins * CROWN_PITCH, box.h).grid(wins):
                canvas.icon(Sprite.CROWN, place)
        else:
            crown, figure = box.centred(40, box.h).cut_x(18)
            canvas.icon(Sprite.CROWN, crown)
            canvas.text(f"×{wins}", figure, palette.GOLD, align=LEFT)

    def _draw_deciding_turn(self, canvas: Canvas, box: Rect) -> None:
        turn = self.outcome.deciding_turn
        winners = self.match.game.winners
        if turn:
            if turn.round == 1:
                heading = tr("Ahead from the start")
            else:
                heading = tr("Round {number} decided it", number=turn.round)
            detail = f"{turn.gain:+} {self.match.mode.terms.box(turn.cell.box)}"
        elif len(winners) > 1:
            heading = tr("They share the win")
            detail = spoken.row(*map(self.name, winners))
        else:  # The turn is still being looked for.
            return
        if turn and turn.dice:
            dice, box = box.cut_y(18) if canvas.box.is_tall else box.cut_x(77, gap=3)
            for face, place in zip(sorted(turn.dice), dice._replace(w=75).grid(5), strict=True):
                canvas.icon(Sprite.SMALL_DIE, place, face - 1)
        if turn:
            named = tr("{name}: {sentence}", name=self.name(turn.seat), sentence=detail)
            detail = named if canvas.lettering.width(named) <= box.w else detail
        first, second = box.centred(box.w, 18).grid(1, 2)
        with canvas.spoken_as_a_row():
            canvas.name(heading, first, palette.GOLD)
            canvas.name(detail, second, palette.WHITE)


def _draw_headline(canvas: Canvas, box: Rect, words: str) -> None:
    """In large letters if they fit and can spell the name, or else in one or two lines of bold."""
    room = box.w - 8
    font = Font.LARGE if canvas.largest_for_name(words, room) is Font.LARGE else Font.BOLD
    lines = [words] if canvas.lettering.width(words, font) <= room else words.rsplit(" ", 1)
    widest = max(canvas.lettering.width(line, font) for line in lines)
    plaque = box.centred(min(widest + 14, box.w), box.h)
    canvas.panel(Sprite.PLAQUE, plaque, BRIGHT_PLAQUE)
    with canvas.spoken_as(words):
        for line, place in zip(lines, plaque.inset(3, 2).grid(1, len(lines)), strict=True):
            canvas.name(line, place, palette.GOLD, canvas.largest(line, place.w, font), CENTRE)


def _draw_remark(canvas: Canvas, box: Rect, words: str) -> None:
    if words:
        lines = len(canvas.wrapped(words, box.w - 8))
        box = box._replace(h=9 * lines + 6)
        canvas.panel(Sprite.BUBBLE, box)
        canvas.paragraph(words, box.inset(4, 3), palette.INK, CENTRE)


def _paint_room(canvas: Canvas, room: Rect, ranks: tuple[int, ...], shows_race: bool) -> None:
    at = lay_out(room, ranks)
    first = at.steps[0]
    show.theatre(canvas, at.theatre, (first.centre[0], first.y - 17))
    if not shows_race:
        for step in at.steps:
            canvas.rect(Rect(0, step.bottom, room.w, WINS_HEIGHT), palette.INK)
    canvas.rect(at.record, palette.INK)
    furniture.felt(canvas, at.felt)
    canvas.rect(at.felt.cut_y(1)[0], palette.AMBER)
    canvas.panel(Sprite.TRAY, at.turn)
    canvas.panel(Sprite.QUIET_BUTTON, at.sheets)
    draw_sheet(canvas, at.sheets.centred(15, 17).moved(-1, -1))
    paint_rail(canvas)
