"""The top ten of each mode. A row swiped to the left is deleted."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.rules.ruleset import RuleSet
from game.screens.alert import Answers, Question
from game.screens.page import ModePage
from game.store.top_ten import PLACES, Entry
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import RIGHT, Canvas
from game.ui.font import Font
from game.ui.geometry import Point, Rect
from game.ui.input import Action, Device, Input
from game.ui.motion import Script, between, tween
from game.ui.sounds import Effect, Tune
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow

SWIPE = 48
"""How far left a row must be let go to be deleted."""
STRAY, TAP = 30, 5
HOW_TO_DELETE = {
    Device.MOUSE: "Drag a row left to delete it.",
    Device.TOUCH: "Swipe a row left to delete it.",
    Device.KEYBOARD: "The Delete key removes a row.",
    Device.GAMEPAD: "RB removes a row.",
}


class HighScoresScreen(ModePage):
    title = "HIGH SCORES"
    tune = Tune.HIGH_SCORES

    def __init__(self, flow: "Flow", rules: RuleSet, newest: frozenset[str]) -> None:
        super().__init__(flow, rules)
        self._newest = newest
        self._grip: Point | None = None
        self._has_moved = False
        self._swiped: Entry | None = None
        self._pulled = 0

    def show(self, rules: RuleSet) -> None:
        super().show(rules)
        self._entries = self.profile.top_ten(rules)

    @property
    def _rows(self) -> list[Rect]:
        return self.body.inset(0, 0 if self.is_portrait else 3).grid(1, PLACES)

    def targets(self) -> list[Target]:
        return [
            self.back_button(),
            button("RESET", self.layout.action, self._ask_to_reset if self._entries else None),
            *self.tabs(),
            *(
                Target(entry, row, partial(self._ask_what_to_do, entry), ringed=False)
                for entry, row in zip(self._entries, self._rows, strict=False)
            ),
        ]

    def handle(self, frame: Input) -> bool:
        if frame.clicked:
            for entry, row in zip(self._entries, self._rows, strict=False):
                if row.holds(frame.pointer):
                    self.focus = self._swiped = entry
                    self._grip, self._has_moved = frame.pointer, False
        if self._swiped and self._grip:
            self._pull(self._swiped, self._grip, frame)
            return True
        for entry in self._entries:
            if entry == self.focus and Action.DELETE in frame.actions:
                self._ask_to_delete(entry)
                return True
        return False

    def _pull(self, entry: Entry, grip: Point, frame: Input) -> None:
        """Straying from the row puts it back. A press that never moved is a tap."""
        left, away = grip[0] - frame.pointer[0], abs(frame.pointer[1] - grip[1])
        self._pulled = max(left, 0) if away < STRAY else 0
        self._has_moved |= abs(left) + away > TAP
        if frame.held:
            return
        self._grip = None
        if self._has_moved:
            self.perform(self._let_go(entry, self._pulled >= SWIPE))
        else:
            self._swiped, self._pulled = None, 0
            self._ask_what_to_do(entry)

    def _ask_what_to_do(self, entry: Entry) -> None:
        answers: Answers = {
            "RENAME": partial(self.flow.enter_name, entry.name, partial(self._rename, entry)),
            "DELETE": partial(self._ask_to_delete, entry),
        }
        name = self.stage.canvas.shortened(entry.name, 70)
        self.flow.ask(
            Question(f"{entry.score} PTS", f"By {name}, on {entry.date}.", answers, "BACK")
        )

    def _rename(self, entry: Entry, name: str) -> None:
        self.profile.rename(self.rules, entry.id, name)
        self.show(self.rules)

    def _let_go(self, entry: Entry, deletes: bool) -> Script:
        if deletes:
            self.profile.delete(self.rules, entry.id)
            self.stage.audio.play(Effect.DELETE)
        self._swiped, start = entry, self._pulled
        end = self.layout.sheet.w if deletes else 0
        for progress in tween(8 if start != end and self.stage.is_lively else 0):
            self._pulled = between(start, end, progress)
            yield
        self._swiped, self._pulled = None, 0
        self.show(self.rules)

    def _ask_to_delete(self, entry: Entry) -> None:
        name = self.stage.canvas.shortened(entry.name, 70)
        answers = {"DELETE": lambda: self.perform(self._let_go(entry, deletes=True))}
        detail = f"{name}'s {entry.score} will be gone for good."
        self.flow.ask(Question("DELETE?", detail, answers, "KEEP", warns=True, is_final=True))

    def _ask_to_reset(self) -> None:
        detail = f"All {self.rules.name} high scores will be gone for good."
        answers = {"RESET": self._reset}
        self.flow.ask(Question("RESET?", detail, answers, "KEEP", warns=True, is_final=True))

    def _reset(self) -> None:
        self.profile.reset_scores(self.rules)
        self.stage.audio.play(Effect.DELETE)
        self.show(self.rules)

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        if not self._entries:
            self.draw_nothing_yet(canvas, Sprite.TROPHY, "No scores yet.")
            return
        for place, row in enumerate(self._rows):
            furniture.rule(canvas, row)
            if place >= len(self._entries):
                canvas.text(str(place + 1), row.cut_x(18)[0], palette.BLUE)
        for place, (entry, row) in enumerate(zip(self._entries, self._rows, strict=False)):
            self._draw_entry(canvas, place, entry, row, entry == lit or entry.id in self._newest)
            if entry == lit and not self._pulled:
                canvas.text("◀", row, palette.WINE, align=RIGHT)
        notes = [HOW_TO_DELETE[self.stage.devices.in_use]]
        if any(entry.hinted for entry in self._entries):
            notes.append("A bulb marks a game with hints.")
        self.draw_footnote(canvas, "\n".join(notes))

    def _draw_entry(self, canvas: Canvas, place: int, entry: Entry, row: Rect, lit: bool) -> None:
        if entry == self._swiped and self._pulled:
            gap = row.cut_x(-min(self._pulled, row.w))[1]
            canvas.panel(Sprite.HEADING, gap, int(self._pulled < SWIPE))
            if self._pulled >= SWIPE:
                canvas.text("DELETE", gap.inset(2), palette.WHITE, Font.BOLD, RIGHT)
            canvas.image.clip(*row.inset(0, -2))
            row = row.moved(-self._pulled)
        if lit:
            canvas.panel(Sprite.HIGHLIGHT, row)
        rank, rest = row.cut_x(18)
        rest, day = rest.cut_x(-67 if self.is_portrait else -92)
        name, score = rest.cut_x(-28 if self.is_portrait else -48)
        if place < Sprite.MEDAL.frames:
            canvas.icon(Sprite.MEDAL, rank, place)
        else:
            canvas.text(str(place + 1), rank, palette.NAVY)
        if entry.hinted:
            # In a column of its own, because right after a name it reads as one more letter.
            name, mark = name.cut_x(-9)
            canvas.icon(Sprite.HINT_MARK, mark.moved(3))
        canvas.name(entry.name, name.cut_x(-1)[0].moved(2), palette.INK)
        canvas.text(str(entry.score), score, palette.WINE, Font.BOLD, RIGHT)
        canvas.text(entry.date.isoformat(), day.cut_x(-5)[0], palette.NAVY, align=RIGHT)
        canvas.image.clip()
