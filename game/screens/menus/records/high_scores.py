"""The top ten of each mode. A row swiped to the left is deleted."""

from collections.abc import Collection, Mapping
from functools import partial

from game.match.mode import Mode
from game.records import edits, top_ten
from game.records.seat import Seat
from game.records.top_ten import Entry
from game.rules.offered import key_of
from game.screens import player_edits
from game.screens.menus.records import hall, sections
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
from game.ui.drawing import CENTRE, RIGHT, Canvas, Font, Rect, Sprite, palette
from game.ui.felt import show
from game.ui.input import Action, Device, Input
from game.ui.motion import Animation, between, ease_out, tween
from game.ui.swipe import FAR_ENOUGH, Swipe
from game.ui.targets import Target, button

HOW_TO_DELETE = {
    Device.MOUSE: tr_later("Drag a row left to delete it."),
    Device.TOUCH: tr_later("Swipe a row left to delete it."),
    Device.KEYBOARD: tr_later("The Delete key removes a row."),
    Device.GAMEPAD: tr_later("RB removes a row."),
}
CLIMB, SPARKLE = 24, 30
"""The frames for which a new entry climbs the board, and then sparkles."""


def row_id(entry: Entry) -> str:
    return f"row-{entry.id}"


def _spoken(place: int, entry: Entry) -> str:
    number = tr("No. {place}", place=place + 1)
    hints = tr("with hints") if entry.hinted else ""
    return spoken.row(number, shown(entry.name), entry.score, date_in_figures(entry.date), hints)


class HighScoresScreen(Menu):
    title = tr_later("HALL OF FAME")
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
        self._climbed = 1.0
        """How much of the way to its place a new entry has come."""
        self._beat = 0
        if self._newest_place is not None and stage.options.is_animated:
            self._climbed = 0
            self.animate(self._welcome())

    def _welcome(self) -> Animation:
        for progress in tween(CLIMB):
            self._climbed = ease_out(progress)
            yield
        self._climbed = 1
        self.stage.audio.play(Effect.SELECT)
        for frame in range(SPARKLE):
            self._beat = 1 + frame // 3
            yield
        self._beat = 0

    def show(self, mode: Mode) -> None:
        self.mode = mode
        self._deleted = self._deleted_rows[key_of(mode.rules)]
        self.refresh()

    def refresh(self) -> None:
        self._entries = self.profile.high_scores.at_a_glance(self.mode.rules)
        self._today = self.profile.today()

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
    def _newest_place(self) -> int | None:
        places = (place for place, entry in enumerate(self._entries) if entry.id in self._newest)
        return next(places, None)

    @property
    def _hall(self) -> hall.Layout:
        return hall.lay_out(self.stage.box, self._newest_place)

    @property
    def _rows(self) -> list[Rect]:
        return self._hall.rows

    def targets(self) -> list[Target]:
        at = self.layout
        reset = self._ask_to_reset if self._entries else None
        targets = [self.back_button(), button("reset", tr("RESET"), at.action, reset)]
        if self._deleted:
            box = self._hall.note.centred(90, self._hall.note.h)
            label = tr_as("in a list", "UNDO")
            targets.append(button("undo", label, box, self._undo, Action.UNDO, Sprite.GOLD_BUTTON))
        targets.append(sections.mode_switch(self, self.mode, self.show))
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

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr(self.title), *drawn]

    def draw_over(self, canvas: Canvas) -> None:
        sections.draw_tabs(canvas, "top-ten")

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = self._hall
        canvas.backdrop(hall.paint)
        with canvas.spoken_as():
            show.banner(canvas, at.banner.inset(10), tr(self.title))
        if not self._entries:
            hall.draw_no_champion(canvas, at.rows[0])
            sections.draw_nothing_yet(canvas, at.board, Sprite.TROPHY, tr("No scores yet."))
            return
        lines = [_spoken(place, entry) for place, entry in enumerate(self._entries)]
        with canvas.spoken_as(*lines):
            newest = self._newest_place
            for place, row in enumerate(at.rows):
                if place >= len(self._entries):
                    hall.draw_free_row(canvas, row, place)
                elif place != newest:
                    self._draw_entry(canvas, place, row, lit)
            if newest is not None:  # Last, because it climbs over the others.
                self._draw_entry(canvas, newest, at.rows[newest], lit)
        notes = [tr(HOW_TO_DELETE[self.stage.devices.in_use])]
        if any(entry.hinted for entry in self._entries):
            notes.append(tr("A bulb marks a game with hints."))
        if self._climbed == 1 and not self._deleted:  # UNDO takes its place.
            canvas.paragraph("\n".join(notes), at.note, palette.SLATE, CENTRE)

    def _draw_entry(self, canvas: Canvas, place: int, row: Rect, lit: str | None) -> None:
        entry = self._entries[place]
        is_new = entry.id in self._newest
        is_lit = row_id(entry) == lit or entry == self._swiped
        if entry == self._swiped and self._pulled:
            self._draw_gap(canvas, row)
            canvas.image.clip(*row.inset(0, -2))
            row = row.moved(-self._pulled)
        if place == 0:
            if is_new:
                entry = entry._replace(score=between(0, entry.score, self._climbed))
            hall.draw_champion(canvas, row, entry, self._today, is_lit, self._beat)
            if is_new:
                hall.draw_tag(canvas, row.cut_y(14)[0].cut_x(48)[0])
        elif place == self._newest_place:
            row = row._replace(y=between(self._hall.note.y, row.y, self._climbed))
            hall.draw_new_row(canvas, row, place, entry)
            if is_lit:
                canvas.outline(row, palette.WHITE)
        else:
            hall.draw_row(canvas, row, place, entry, self._today, is_lit or is_new)
        canvas.image.clip()
        if is_new and self._beat:
            hall.draw_sparkles(canvas, row, self._beat)

    def _draw_gap(self, canvas: Canvas, row: Rect) -> None:
        gap = row.cut_x(-min(self._pulled, row.w))[1]
        if self._pulled < FAR_ENOUGH:
            canvas.panel(Sprite.HEADING, gap, hall.BLUE_HEADING)
        else:
            canvas.panel(Sprite.HEADING, gap, hall.RED_HEADING)
            canvas.text(tr("DELETE"), gap.inset(2), palette.WHITE, Font.BOLD, RIGHT)
