"""The popup at the end of a game. The scores are already saved when it opens."""

from functools import partial

from game.match.outcome import Occasion, Outcome
from game.screens import cast, dealing
from game.stage.dialog import BORDER, Dialog
from game.stage.events import Event
from game.stage.stage import Stage
from game.store.settings import Settings
from game.text.figures import whole
from game.text.language import tr
from game.text.people import shown
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect, Tune
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.felt import furniture
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import Action
from game.ui.motion import Script, ease_out
from game.ui.targets import Target, button

ROW, BUTTONS = 26, 50


class ResultsScreen(Dialog):
    tune = Tune.HIGH_SCORES

    def __init__(self, stage: Stage, outcome: Outcome, occasion: Occasion) -> None:
        super().__init__(stage)
        is_news, self._is_past = occasion is Occasion.NEWS, occasion is Occasion.PAST
        self._outcome = outcome
        self.match = outcome.match
        self._ranks, self._par = outcome.ranks(), outcome.par()
        self.refresh()
        # A first game is the best so far, whatever it scores.
        self._is_new_best = 1 in self._places.values() and self._average is not None
        self._unsigned = self._first_unsigned() if is_news else None
        self._counted = 0.0 if is_news else 1.0
        self.ends_a_game = is_news
        if is_news:
            self.perform(self._announce())

    def refresh(self) -> None:
        self._outcome.refresh_names()
        self._places, self._average = self._outcome.places(), self._outcome.earlier_average()

    def _first_unsigned(self) -> int | None:
        """The seat to ask for a name, the first time that a top-ten score lacks one."""
        settings = self.profile.settings
        seats = [seat for seat in self._places if self.match.seats[seat].name == Settings().name]
        if not seats or "name" in settings.tips_seen:
            return None
        self.stage.change_settings(settings._replace(tips_seen=(*settings.tips_seen, "name")))
        return seats[0]

    def _is_good(self, seat: int) -> bool:
        return self._par is not None and self.match.game.pads[seat].total >= self._par

    def _announce(self) -> Script:
        yield from self.zoom_open()
        for progress in self.stage.audio.count_up(36):
            self._counted = ease_out(progress)
            yield
        match = self.match
        has_won = not match.is_solo and any(self._ranks[seat] == 1 for seat in match.people)
        is_notable = self._is_new_best or any(map(self._is_good, match.people))
        self.stage.audio.play(Effect.NEW_BEST if is_notable else Effect.GAME_OVER)
        if is_notable or has_won:
            self.stage.fanfare.confetti(self.stage.box)

    @property
    def _banner_height(self) -> int:
        return 82 if self.match.is_solo else 20

    @property
    def box(self) -> Rect:
        h = self._banner_height + ROW * len(self.match.seats) + BUTTONS + 4 + 2 * BORDER
        return self.stage.box.centred(min(self.stage.box.w - 2, 244), h)

    @property
    def _rows(self) -> dict[int, Rect]:
        first = self.inside.cut_y(self._banner_height)[1].cut_y(ROW)[0]
        return {seat: first.row(place) for place, seat in enumerate(self._ranks)}

    def back(self) -> None:
        self.stage.report(Event.BACK if self._is_past else Event.TITLE)

    def first_choice(self) -> str | None:
        return None if self._unsigned is None else f"rename-{self._unsigned + 1}"

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        go, match = self.reporting, self.match
        above, below = self.inside.cut_y(-BUTTONS)[1].grid(1, 2, gap=3)
        again, title = above.cut_x(-56, gap=3)
        labels = tr("REVIEW"), tr("SCORES"), tr("PAD") if match.is_solo else tr("PADS")
        review, scores, pad = self.stage.canvas.row(below, labels, gap=3)
        rematch = partial(dealing.rematch, self.stage, match)
        top_ten = go(Event.SCORES, match.mode, self._outcome.entries.values())
        return [
            button("again", tr("PLAY AGAIN"), again, rematch, None, Sprite.RED_BUTTON)._replace(
                costly=True
            ),
            button(
                "title", tr("BACK") if self._is_past else tr("TITLE"), title, self.back, Action.BACK
            ),
            button(
                "review",
                labels[0],
                review,
                go(Event.REVIEW, self._outcome) if match.people else None,
            ),
            button("scores", labels[1], scores, top_ten, Action.SCORES),
            button(
                "pad",
                labels[2],
                pad,
                go(Event.BACK) if match.is_solo and not self._is_past else go(Event.PADS, match),
            ),
            *(
                self._name_button(seat, row)
                for seat, row in self._rows.items()
                if seat in match.people
            ),
        ]

    def _name_button(self, seat: int, row: Rect) -> Target:
        is_solo, name = self.match.is_solo, self.match.seats[seat].name
        return Target(
            f"rename-{seat + 1}",
            tr("RENAME"),
            row.cut_x(-42 if is_solo else -20)[1].inset(0, 2),
            self.reporting(Event.NAME, name, partial(self._rename, seat)),
            label=tr("NAME") if is_solo else Sprite.PENCIL,
            skin=Sprite.GOLD_BUTTON if seat == self._unsigned else Sprite.BLUE_BUTTON,
        )

    def _rename(self, seat: int, name: str) -> None:
        self._outcome.rename(seat, name, is_news=not self._is_past)
        self.refresh()
        self.focus = self._unsigned = None

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        if self.zoom < 1:
            return
        headline, rest = self.inside.cut_y(self._banner_height)[0].cut_y(18)
        if self._counted == 1:
            words = self._headline(canvas)
            canvas.text(words, headline, palette.RED, canvas.largest(words, headline.w))
        if self.match.is_solo:
            self._draw_solo_score(canvas, rest)
        for seat, row in self._rows.items():
            self._draw_seat(canvas, seat, row)

    def _headline(self, canvas: Canvas) -> str:
        winners = self.match.game.winners
        if self.match.is_solo:
            if self._is_new_best:
                return tr("NEW BEST!")
            return tr("ABOVE PAR!") if self._is_good(0) else tr("GAME OVER")
        if len(winners) > 1:
            return tr("A TIE!")
        name = canvas.shortened(shown(self.match.seats[winners[0]].name).upper(), 90, Font.BOLD)
        return tr("{name} WINS!", name=name)

    def _total(self, seat: int) -> int:
        return round(self.match.game.pads[seat].total * self._counted)

    def _draw_solo_score(self, canvas: Canvas, box: Rect) -> None:
        score, lines = box.cut_y(36)
        plaque = score.centred(92, 30)
        canvas.panel(Sprite.PLAQUE, plaque, 1)
        canvas.text(str(self._total(0)), plaque, palette.GOLD, Font.LARGE)
        picture = Sprite.TROPHY if self._is_good(0) and self._counted == 1 else Sprite.ALERT_DIE
        for side in (-66, 66):
            canvas.icon(picture, plaque.moved(side))
        par, average = lines.centred(160, 24).grid(1, 2)
        if self._par is not None:
            self._draw_gap(canvas, par, tr("Par is {points}", points=self._par), self._par)
        if self._average is None:
            canvas.text(tr("Your first game: no average yet"), average, palette.BLUE, align=LEFT)
        else:
            words = tr("Your average is {points}", points=self._average)
            self._draw_gap(canvas, average, words, self._average)

    def _draw_gap(self, canvas: Canvas, box: Rect, words: str, mark: int) -> None:
        canvas.text(words, box, palette.INK, align=LEFT)
        if self._counted == 1:
            gap = self._total(0) - mark
            colour = palette.FELT if gap >= 0 else palette.WINE
            canvas.text(whole(gap, signed=True), box, colour, Font.BOLD, RIGHT)

    def _draw_seat(self, canvas: Canvas, seat: int, row: Rect) -> None:
        match, is_counted = self.match, self._counted == 1
        wins = not match.is_solo and self._ranks[seat] == 1 and is_counted
        furniture.rule(canvas, row.moved(y=-ROW))
        if match.is_solo:
            face, words = row.trimmed(right=45).cut_x(28)
        else:
            rank, rest = row.trimmed(right=22).cut_x(7)
            face, rest = rest.cut_x(26, gap=2)
            words, score = rest.cut_x(-38)
            canvas.text(str(self._ranks[seat]), rank, palette.NAVY, Font.BOLD, LEFT)
            canvas.text(str(self._total(seat)), score, palette.RED, Font.LARGE, RIGHT)
        is_glad = wins or (match.is_solo and self._is_good(seat))
        mood = cast.CALM if not is_counted else cast.GLAD if is_glad else cast.SORE
        cast.draw_portrait(canvas, face.moved(-2 * match.is_solo), match.seats[seat], seat, mood)
        name, standing = words.inset(0, 2).grid(1, 2)
        end = canvas.name(
            shown(match.seats[seat].name), name.trimmed(right=14 * wins), palette.INK, Font.BOLD
        )
        if wins:
            canvas.icon(Sprite.CROWN, Rect(end.right + 3, name.y, 12, name.h))
        canvas.text(self._standing(seat), standing, palette.BLUE, align=LEFT)

    def _standing(self, seat: int) -> str:
        if level := self.match.seats[seat].rival:
            return tr(cast.RIVALS[level].standing)
        if self.match.saved.practice:
            return tr("Not recorded")
        place = self._places.get(seat)
        if not self.match.is_solo:
            gap = (
                whole(self.match.game.pads[seat].total - self._par, signed=True)
                if self._par
                else "?"
            )
            if place:
                return tr("Top ten, par {gap}", gap=gap)
            return tr("Par {gap}", gap=gap)
        if seat == self._unsigned:
            return tr("No. {place}! Sign it:", place=place)
        return tr("No. {place} in the top ten", place=place) if place else tr("Not in the top ten")
