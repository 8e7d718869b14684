"""The top ten of each mode. A row swiped to the left is deleted."""

from collections.abc import Collection, Mapping
from functools import partial

from game.match.mode import Mode
from game.records import edits, top_ten
from game.records.seat import Seat
from game.records.top_ten import PLACES, Entry
from game.rules.offered import key_of
from game.screens import player_edits
from game.screens.menus.records import sections
from game.stage import events
from game.stage.menu import Menu
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken
from game.text.figures import date_in_figures
from game.text.language import tr, tr_as, tr_later
from game.text.people import shown
from game.text.summaries import mode_name
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.input import Action, Device, Input
from game.ui.motion import Animation, between, tween
from game.ui.swipe import FAR_ENOUGH, Swipe
from game.ui.targets import Target, button

HOW_TO_DELETE = {
    Device.MOUSE: tr_later("Drag a row left to delete it."),
    Device.TOUCH: tr_later("Swipe a row left to delete it."),
    Device.KEYBOARD: tr_later("The Delete key removes a row."),
    Device.GAMEPAD: tr_later("RB removes a row."),
}
RED_HEADING, BLUE_HEADING = range(2)


def row_id(entry: Entry) -> str:
    return f"row-{entry.id}"


def _spoken(place: int, entry: Entry) -> str:
    number = tr("No. {place}", place=place + 1)
    hints = tr("with hints") if entry.hinted else ""
    return spoken.row(number, shown(entry.name), entry.score, date_in_figures(entry.date), hints)


class HighScoresScreen(Menu):
    title = tr_later("HIGH SCORES")
    tune = Tune.HIGH_SCORES
    is_tab = True

    def __init__(
        self,
        stage: Stage,
        deleted_rows: Mapping[str, list[str]],
        mode: Mode,
        newest: Collection[str],
    ) -> None:
        """`deleted_rows` holds, for each mode, the ids that UNDO would put back."""
        super().__init__(stage)
        self._deleted_rows = deleted_rows
        self.show(mode)
        self._newest = newest
        self._swipe: Swipe | None = None
        self._swiped: Entry | None = None
        self._pulled = 0

    def show(self, mode: Mode) -> None:
        self.mode = mode
        self._deleted = self._deleted_rows[key_of(mode.rules)]
        self.refresh()

    def refresh(self) -> None:
        self._entries = self.profile.high_scores.at_a_glance(self.mode.rules)

    def _find(self, entry_id: str) -> Entry | None:
        """Looks a row up again, since another copy may have removed it while a dialog was open."""
        self.profile.facts.read_all()
        self.profile.refresh()
        self.refresh()
        found = next((entry for entry in self._entries if entry.id == entry_id), None)
        if found is None:
            self.stage.notices.flash(tr("That score is no longer in the top ten."))
        return found

    @property
    def _rows(self) -> list[Rect]:
        return sections.split(self)[1].grid(1, PLACES)

    def targets(self) -> list[Target]:
        at = self.layout
        reset = self._ask_to_reset if self._entries else None
        targets = [self.back_button(), button("reset", tr("RESET"), at.action, reset)]
        if self._deleted:
            box = at.action._replace(x=at.caption.right - 74, w=74)
            label = tr_as("in a list", "UNDO")
            targets.append(button("undo", label, box, self._undo, Action.UNDO, Sprite.GOLD_BUTTON))
        targets += self.mode_tabs(self.stage.modes_with_records(), self.mode, self.show)
        targets += sections.tabs(self, "top-ten", self.mode)
        for place, (entry, row) in enumerate(zip(self._entries, self._rows, strict=False)):
            ask = partial(self._ask_what_to_do, entry.id)
            targets.append(Target(row_id(entry), _spoken(place, entry), row, ask, ringed=False))
        return targets

    def handle(self, frame: Input) -> bool:
        if frame.clicked:
            for entry, row in zip(self._entries, self._rows, strict=False):
                if row.holds(frame.pointer):
                    self._swiped, self._swipe = entry, Swipe(frame.pointer)
        if self._swiped and self._swipe:
            self._pull(self._swiped, self._swipe, frame)
            return True
        for entry in self._entries:
            if row_id(entry) == self.focus and Action.DELETE in frame.actions:
                self._ask_to_delete(entry.id)
                return True
        return False

    def _pull(self, entry: Entry, swipe: Swipe, frame: Input) -> None:
        swipe.follow(frame)
        self._pulled = swipe.pulled
        if frame.held and not frame.cancelled:
            return
        self._swipe = None
        if swipe.is_tap:
            self._swiped, self._pulled = None, 0
            self._ask_what_to_do(entry.id)
        else:
            self.animate(self._let_go(entry.id, self._pulled >= FAR_ENOUGH))

    def _ask_what_to_do(self, entry_id: str) -> None:
        entry = self._find(entry_id)
        if not entry:
            return
        records = self.profile.read_records()
        played = top_ten.game_of(records, entry_id)
        seated = records.seats(played.game) if played else (entry.player,)
        delete = partial(self._ask_to_delete, entry_id)
        answers = [
            player_edits.change_name(self.stage, entry.player, self.refresh),
            player_edits.someone_else(self.stage, played, seated, partial(self._give, entry_id)),
            Answer("delete", tr("DELETE"), delete, tr("From the top ten only")),
        ]
        name = player_edits.brief(self.stage, entry.player)
        self.stage.report(events.ChoicesOffered(spoken.row(name, entry.score), answers))

    def _give(self, entry_id: str, player: Seat) -> None:
        if entry := self._find(entry_id):
            self._change(edits.give_row(self.profile.read_records(), entry, player))

    def _change(self, changes: list[edits.Change]) -> None:
        self.profile.facts.change(changes)
        self.refresh()

    def _let_go(self, entry_id: str, deletes: bool) -> Animation:
        entry = self._find(entry_id)
        if entry and deletes:
            self._deleted.append(entry_id)
            self.profile.facts.change(edits.delete_row(entry_id))
            self.stage.audio.play(Effect.DELETE)
        self._swiped = entry
        start = self._pulled
        end = self.layout.sheet.w if deletes else 0
        if start != end and self.stage.options.is_animated:
            for progress in tween(8):
                self._pulled = between(start, end, progress)
                yield
        self._swiped, self._pulled = None, 0
        self.refresh()

    def _undo(self) -> None:
        self._change(edits.delete_row(self._deleted.pop(), is_deleted=False))

    def _ask_to_delete(self, entry_id: str) -> None:
        entry = self._find(entry_id)
        if not entry:
            return
        name = self.stage.canvas.shortened(shown(entry.name), 70)
        delete = Answer("delete", tr("DELETE"), lambda: self.animate(self._let_go(entry_id, True)))
        detail = tr("{name}'s {score} will leave the top ten.", name=name, score=entry.score)
        self.stage.warn(tr("DELETE?"), detail, delete, tr("KEEP"))

    def _ask_to_reset(self) -> None:
        detail = tr(
            "All {mode} high scores will be gone for good.", mode=mode_name(self.mode.rules)
        )
        reset = partial(self._reset, top_ten.row_ids(self.profile.read_records(), self.mode.rules))
        self.stage.warn(tr("RESET?"), detail, Answer("reset", tr("RESET"), reset), tr("KEEP"))

    def _reset(self, row_ids: list[str]) -> None:
        """A score that came in while the question was open was not asked about, and stays."""
        self._change(edits.delete_rows(row_ids))
        self.stage.audio.play(Effect.DELETE)
        self._deleted.clear()

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        if not self._entries:
            self.draw_nothing_yet(canvas, Sprite.TROPHY, tr("No scores yet."))
            return
        lines = [_spoken(place, entry) for place, entry in enumerate(self._entries)]
        with canvas.spoken_as(*lines):
            self._draw_rows(canvas, lit)
        notes = [tr(HOW_TO_DELETE[self.stage.devices.in_use])]
        if any(entry.hinted for entry in self._entries):
            notes.append(tr("A bulb marks a game with hints."))
        if self.is_portrait or not self._deleted:  # UNDO takes its place.
            self.draw_footnote(canvas, "\n".join(notes))

    def _draw_rows(self, canvas: Canvas, lit: str | None) -> None:
        for place, row in enumerate(self._rows):
            furniture.rule(canvas, row)
            if place >= len(self._entries):
                canvas.text(str(place + 1), row.cut_x(18)[0], palette.BLUE)
        for place, (entry, row) in enumerate(zip(self._entries, self._rows, strict=False)):
            is_lit = row_id(entry) == lit or entry == self._swiped or entry.id in self._newest
            self._draw_entry(canvas, place, entry, row, is_lit)
            if row_id(entry) == lit and not self._pulled:
                canvas.text("◀", row, palette.WINE, align=RIGHT)

    def _draw_entry(self, canvas: Canvas, place: int, entry: Entry, row: Rect, lit: bool) -> None:
        if entry == self._swiped and self._pulled:
            gap = row.cut_x(-min(self._pulled, row.w))[1]
            if self._pulled < FAR_ENOUGH:
                canvas.panel(Sprite.HEADING, gap, BLUE_HEADING)
            else:
                canvas.panel(Sprite.HEADING, gap, RED_HEADING)
                canvas.text(tr("DELETE"), gap.inset(2), palette.WHITE, Font.BOLD, RIGHT)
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
        canvas.name(shown(entry.name), name.cut_x(-1)[0].moved(2), palette.INK)
        canvas.text(str(entry.score), score, palette.WINE, Font.BOLD, RIGHT)
        canvas.name(date_in_figures(entry.date), day.cut_x(-5)[0], palette.NAVY, align=RIGHT)
        canvas.image.clip()
