"""The popup at the end of a game. The scores are already saved when it opens."""

from functools import partial

from game.match.outcome import Outcome
from game.screens import cast, dealing
from game.stage.dialog import BORDER, Dialog
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import tr
from game.text.people import shown
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect, Tune
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import Action
from game.ui.motion import Script, ease_out
from game.ui.targets import Target, button

ROW, BUTTONS = 26, 50


class ResultsScreen(Dialog):
    tune = Tune.HIGH_SCORES

    def __init__(self, stage: Stage, outcome: Outcome, announce: bool) -> None:
        super().__init__(stage)
        self._outcome = outcome
        self.match = outcome.match
        self._places = outcome.places()
        self._is_new_best = 1 in self._places.values()
        self._counted = 0.0 if announce else 1.0
        if announce:
            self.perform(self._announce())

    def _announce(self) -> Script:
        yield from self.zoom_open()
        for progress in self.stage.audio.count_up(36):
            self._counted = ease_out(progress)
            yield
        self.stage.audio.play(Effect.NEW_BEST if self._is_new_best else Effect.GAME_OVER)
        has_won = not self.match.is_solo and set(self.match.game.winners) & set(self.match.people)
        if self._is_new_best or has_won:
            self.stage.fanfare.confetti(self.stage.box)

    @property
    def _banner_height(self) -> int:
        return 56 if self.match.is_solo else 20

    @property
    def box(self) -> Rect:
        h = self._banner_height + ROW * len(self.match.seats) + BUTTONS + 4 + 2 * BORDER
        return self.stage.box.centred(232 if not self.stage.box.is_tall else 196, h)

    @property
    def _rows(self) -> dict[int, Rect]:
        """By seat, the winner first."""
        pads = self.match.game.pads
        first = self.inside.cut_y(self._banner_height)[1].cut_y(ROW)[0]
        ranking = sorted(range(len(pads)), key=lambda seat: -pads[seat].total)
        return {seat: first.row(place) for place, seat in enumerate(ranking)}

    def back(self) -> None:
        self.stage.report(Event.TITLE)

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        go, match = self.reporting, self.match
        above, below = self.inside.cut_y(-BUTTONS)[1].grid(1, 2, gap=3)
        again, title = above.cut_x(-56)
        review, scores, pad = below.grid(3, gap=3)
        top_ten = go(Event.SCORES, match.mode, self._outcome.entries.values())
        return [
            button(
                "again",
                tr("PLAY AGAIN"),
                again.cut_x(-3)[0],
                partial(dealing.rematch, self.stage, match),
                None,
                Sprite.RED_BUTTON,
            ),
            button("title", tr("TITLE"), title, self.back, Action.BACK),
            button(
                "review",
                tr("REVIEW"),
                review,
                go(Event.REVIEW, self._outcome) if match.people else None,
            ),
            button("scores", tr("SCORES"), scores, top_ten, Action.SCORES),
            button("pad", tr("PAD"), pad, go(Event.BACK)),
            *(
                Target(
                    f"rename-{seat + 1}",
                    tr("RENAME"),
                    self._name_button(row),
                    partial(self._ask_name, seat),
                    label=tr("NAME") if match.is_solo else Sprite.PENCIL,
                )
                for seat, row in self._rows.items()
                if seat in match.people
            ),
        ]

    def _name_button(self, row: Rect) -> Rect:
        return row.cut_x(-42 if self.match.is_solo else -24)[1].inset(0, 2)

    def _ask_name(self, seat: int) -> None:
        self.stage.report(Event.NAME, self.match.seats[seat].name, partial(self._rename, seat))

    def _rename(self, seat: int, name: str) -> None:
        self._outcome.rename(seat, name)
        self.focus = None

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        if self.zoom < 1:
            return
        banner = self.inside.cut_y(self._banner_height)[0]
        headline, rest = banner.cut_y(18)
        if self._counted == 1:
            words = self._headline()
            fits = canvas.lettering.width(words, Font.LARGE) <= headline.w
            fits &= set(words) <= set(Font.LARGE.letters)
            canvas.name(words, headline, palette.RED, Font.LARGE if fits else Font.BOLD, CENTRE)
        if self.match.is_solo:
            self._draw_solo_score(canvas, rest)
        for seat, row in self._rows.items():
            self._draw_seat(canvas, seat, row)

    def _headline(self) -> str:
        winners = self.match.game.winners
        if self.match.is_solo:
            return (
                tr("NEW BEST!")
                if self._is_new_best
                else tr("TOP TEN!")
                if self._places
                else tr("GAME OVER")
            )
        return (
            tr("A TIE!")
            if len(winners) > 1
            else tr("{name} WINS!", name=shown(self.match.seats[winners[0]].name).upper())
        )

    def _total(self, seat: int) -> int:
        return round(self.match.game.pads[seat].total * self._counted)

    def _draw_solo_score(self, canvas: Canvas, box: Rect) -> None:
        plaque = box.centred(92, 30)
        canvas.panel(Sprite.PLAQUE, plaque, 1)
        canvas.text(str(self._total(0)), plaque, palette.GOLD, Font.LARGE)
        picture = Sprite.TROPHY if self._places else Sprite.ALERT_DIE
        for side in (-66, 66):
            canvas.icon(picture, plaque.moved(side))

    def _draw_seat(self, canvas: Canvas, seat: int, row: Rect) -> None:
        match = self.match
        wins = not match.is_solo and seat in match.game.winners and self._counted == 1
        furniture.rule(canvas, row.moved(y=-ROW))
        face, rest = row.cut_x(28)
        words, score = rest.cut_x(-28)[0].cut_x(-16 if match.is_solo else -42)
        name, standing = words.inset(0, 2).grid(1, 2)
        mood = cast.CALM if self._counted < 1 else cast.GLAD if wins else cast.SORE
        cast.draw_portrait(canvas, face.moved(-2), match.seats[seat], seat, mood)
        end = canvas.name(
            shown(match.seats[seat].name),
            name.cut_x(-14 if wins else -1)[0],
            palette.INK,
            Font.BOLD,
        )
        if wins:
            canvas.icon(Sprite.CROWN, Rect(end.right + 3, name.y, 12, name.h))
        canvas.name(self._standing(seat), standing, palette.BLUE, align=LEFT)
        if not match.is_solo:
            canvas.text(str(self._total(seat)), score, palette.RED, Font.LARGE, RIGHT)

    def _standing(self, seat: int) -> str:
        if level := self.match.seats[seat].rival:
            return tr(cast.RIVALS[level].standing)
        if self.match.saved.practice:
            return tr("Practice: not recorded")
        if seat not in self._places:
            return tr("Not in the top ten") if self.match.is_solo else tr("Not ranked")
        place = self._places[seat]
        if self.match.is_solo:
            return tr("No. {place} in the top ten", place=place)
        return tr("New best!") if place == 1 else tr("Top ten, no. {place}", place=place)
