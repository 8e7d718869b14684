"""The popup at the end of a game. The scores are already saved when it opens."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.screens import cast
from game.screens.alert import BORDER, Dialog
from game.screens.table import Table
from game.store.top_ten import entry_id
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Rect, Shape
from game.ui.input import Action
from game.ui.motion import Script, ease_out
from game.ui.sounds import Effect, Tune
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow

ROW, BUTTONS = 26, 50


class ResultsScreen(Dialog):
    tune = Tune.HIGH_SCORES

    def __init__(self, flow: "Flow", table: Table, announce: bool) -> None:
        super().__init__(flow)
        self.table = table
        ids = [entry.id for entry in self.profile.top_ten(table.rules)]
        self._entries = {seat: entry_id(table.saved, seat) for seat in table.people}
        self._places = {seat: ids.index(id_) for seat, id_ in self._entries.items() if id_ in ids}
        self._is_new_best = 0 in self._places.values()
        self._counted = 0.0 if announce else 1.0
        if announce:
            self.perform(self._announce())

    def _announce(self) -> Script:
        yield from self.zoom_open()
        for progress in self.count_up(36):
            self._counted = ease_out(progress)
            yield
        self.stage.audio.play(Effect.NEW_BEST if self._is_new_best else Effect.GAME_OVER)
        has_won = not self.table.is_solo and set(self.table.game.winners) & set(self.table.people)
        if self._is_new_best or has_won:
            self.stage.fanfare.confetti(self.stage.shape.box)

    @property
    def _banner_height(self) -> int:
        return 56 if self.table.is_solo else 20

    @property
    def box(self) -> Rect:
        h = self._banner_height + ROW * len(self.table.seats) + BUTTONS + 4 + 2 * BORDER
        return self.stage.shape.box.centred(232 if self.stage.shape is Shape.LANDSCAPE else 196, h)

    @property
    def _rows(self) -> dict[int, Rect]:
        """By seat, the winner first."""
        pads = self.table.game.pads
        first = self.inside.cut_y(self._banner_height)[1].cut_y(ROW)[0]
        ranking = sorted(range(len(pads)), key=lambda seat: -pads[seat].total)
        return {seat: first.row(place) for place, seat in enumerate(ranking)}

    def back(self) -> None:
        self.flow.title()

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        flow, table = self.flow, self.table
        above, below = self.inside.cut_y(-BUTTONS)[1].grid(1, 2, gap=3)
        again, title = above.cut_x(-56)
        review, scores, pad = below.grid(3, gap=3)
        top_ten = partial(flow.high_scores, table.rules, frozenset(self._entries.values()))
        return [
            button(
                "PLAY AGAIN",
                again.cut_x(-3)[0],
                partial(flow.rematch, table),
                None,
                Sprite.RED_BUTTON,
            ),
            button("TITLE", title, self.back, Action.BACK),
            button("REVIEW", review, partial(flow.review, table) if table.people else None),
            button("SCORES", scores, top_ten, Action.SCORES),
            button("PAD", pad, self.stage.close),
            *(
                Target(
                    f"rename {seat + 1}",
                    self._name_button(row),
                    partial(self._ask_name, seat),
                    label="NAME" if table.is_solo else Sprite.PENCIL,
                )
                for seat, row in self._rows.items()
                if seat in table.people
            ),
        ]

    def _name_button(self, row: Rect) -> Rect:
        return row.cut_x(-42 if self.table.is_solo else -24)[1].inset(0, 2)

    def _ask_name(self, seat: int) -> None:
        self.flow.enter_name(self.table.seats[seat].name, partial(self._rename, seat))

    def _rename(self, seat: int, name: str) -> None:
        old, settings = self.table.seats[seat], self.profile.settings
        self.table.rename(seat, name)
        self.profile.rename(self.table.rules, self._entries[seat], name)
        self.stage.change_settings(
            settings._replace(
                name=name if seat == self.table.people[0] else settings.name,
                seats=tuple(self.table.seats[seat] if s == old else s for s in settings.seats),
            )
        )
        self.focus = None

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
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
        if self.table.is_solo:
            self._draw_solo_score(canvas, rest)
        for seat, row in self._rows.items():
            self._draw_seat(canvas, seat, row)

    def _headline(self) -> str:
        winners = self.table.game.winners
        if self.table.is_solo:
            return "NEW BEST!" if self._is_new_best else "TOP TEN!" if self._places else "GAME OVER"
        return (
            "A TIE!" if len(winners) > 1 else f"{self.table.seats[winners[0]].name.upper()} WINS!"
        )

    def _total(self, seat: int) -> int:
        return round(self.table.game.pads[seat].total * self._counted)

    def _draw_solo_score(self, canvas: Canvas, box: Rect) -> None:
        plaque = box.centred(92, 30)
        canvas.panel(Sprite.PLAQUE, plaque, 1)
        canvas.text(str(self._total(0)), plaque, palette.GOLD, Font.LARGE)
        picture = Sprite.TROPHY if self._places else Sprite.ALERT_DIE
        for side in (-66, 66):
            canvas.icon(picture, plaque.moved(side))

    def _draw_seat(self, canvas: Canvas, seat: int, row: Rect) -> None:
        table = self.table
        wins = not table.is_solo and seat in table.game.winners and self._counted == 1
        furniture.rule(canvas, row.moved(y=-ROW))
        face, rest = row.cut_x(28)
        words, score = rest.cut_x(-28)[0].cut_x(-16 if table.is_solo else -42)
        name, standing = words.inset(0, 2).grid(1, 2)
        mood = cast.CALM if self._counted < 1 else cast.GLAD if wins else cast.SORE
        cast.draw_portrait(canvas, face.moved(-2), table.seats[seat], seat, mood)
        end = canvas.name(
            table.seats[seat].name, name.cut_x(-14 if wins else -1)[0], palette.INK, Font.BOLD
        )
        if wins:
            canvas.icon(Sprite.CROWN, Rect(end.right + 3, name.y, 12, name.h))
        canvas.name(self._standing(seat), standing, palette.BLUE, align=LEFT)
        if not table.is_solo:
            canvas.text(str(self._total(seat)), score, palette.RED, Font.LARGE, RIGHT)

    def _standing(self, seat: int) -> str:
        if level := self.table.seats[seat].rival:
            return f"{cast.RIVALS[level].manner} rival"
        if self.table.saved.practice:
            return "Practice: not recorded"
        if seat not in self._places:
            return "Not in the top ten" if self.table.is_solo else "Not ranked"
        place = self._places[seat] + 1
        if self.table.is_solo:
            return f"No. {place} in the top ten"
        return "New best!" if place == 1 else f"Top ten, no. {place}"
