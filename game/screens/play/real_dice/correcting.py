"""An earlier turn is corrected on a red table of its own, where nothing counts until SAVE."""

from collections.abc import Callable, Iterator
from functools import partial

from game.match.match import Match
from game.match.overtaken import OvertakenError
from game.rules.correction import Correction
from game.rules.dice import SLOTS
from game.rules.entries import Entry, Points, Told
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import Correct, cells_to_correct
from game.screens.play import scoreboard
from game.screens.play.pad.view import HEADING, PadView
from game.screens.play.real_dice import parts, words
from game.screens.play.real_dice.layout import Layout, lay_out
from game.screens.play.real_dice.sheet import draw_sheet
from game.screens.play.table_view import view_of
from game.stage import events
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.text.terms import COLUMN_RULES
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Sprite, palette
from game.ui.input import Action, Device, Input
from game.ui.motion import Animation
from game.ui.targets import Target, button


class CorrectingScreen(Screen):
    keeps_awake = True
    wipes = False

    def __init__(
        self, stage: Stage, match: Match, turn: int | None, on_saved: Callable[[str], None]
    ) -> None:
        super().__init__(stage)
        self._match = match
        self._on_saved = on_saved
        self._seat = match.game.last_seat
        self._correction: Correction | None = None
        """None while the player looks for the box to correct."""
        self._draft = match.game.entries[-1]
        """Its faces may be fewer than five, and its cell one that cannot take them."""
        self._refusal = ""
        if turn is not None:
            self._begin(turn)

    @property
    def layout(self) -> Layout:
        return lay_out(self.stage.box, self._match.rules, is_correcting=True)

    def refresh(self) -> None:
        saved = self._match.saved
        if not saved.follows(self.profile.games.latest(saved)):
            self._give_way()

    def _give_way(self) -> None:
        """A table catches up with another window by itself, but a result has to be told."""
        if self._match.game.is_over:
            self._match.take_the_standing_sheet()
        told = tr("Another window has changed this game, so nothing was corrected.")
        self.answer(partial(self._on_saved, told))

    def handle(self, frame: Input) -> bool:
        pressed = self.layout.pad.sum_at(frame.pointer) if frame.clicked else None
        if pressed and pressed.box == HEADING:
            self._refusal = tr(COLUMN_RULES[pressed.column])
            return True
        erases = Action.DELETE in frame.actions or Action.UNDO in frame.actions
        if erases and self._correction and self._draft.dice:
            self._enter(self._draft.dice[:-1])
            return True
        return False

    def _show_sheet(self, seat: int) -> None:
        self._seat = seat
        self._refusal = ""

    def _begin(self, turn: int) -> None:
        self._correction = Correction(self._match.game, turn)
        self._seat = self._correction.seat
        self._draft = self._correction.old
        self._refusal = ""
        self.focus = None
        if isinstance(self._draft.told, Points):
            self.animate(self._open_the_box(self._correction))

    def _open_the_box(self, correction: Correction) -> Animation:
        """An animation, because a screen can open another only once it is open itself."""
        self._ask_for_points(correction, correction.old.cell)
        yield from ()

    def refuse(self, why: str) -> None:
        self._refusal = why
        self.stage.audio.play(Effect.REFUSE)

    def _change(self, draft: Entry) -> None:
        self._draft = draft
        self._refusal = ""
        if not self._lacks_dice:
            self.focus = None

    def _enter(self, told: Told) -> None:
        self._change(self._draft._replace(told=told))

    def _add(self, face: int) -> None:
        if len(self._draft.dice) == len(SLOTS):
            self.refuse(words.sixth_face())
        else:
            self._enter((*self._draft.dice, face))

    def _take_out(self, slot: int) -> None:
        self._enter(parts.without(self._draft.dice, slot))
        self.focus = None

    @property
    def _lacks_dice(self) -> bool:
        return not isinstance(self._draft.told, Points) and len(self._draft.dice) < len(SLOTS)

    def _offers(self, correction: Correction) -> dict[Cell, Pad | None]:
        """The open cells, with the pad that each would give if that is known."""
        told = self._draft.told
        if len(self._draft.dice) == len(SLOTS):
            cells = correction.cells_for(told)
            return {cell: correction.pad_after(Entry(told, cell)) for cell in cells}
        offers: dict[Cell, Pad | None] = dict.fromkeys(
            cells_to_correct(correction.game, correction.turn)
        )
        if isinstance(told, Points):
            offers[self._draft.cell] = correction.pad_after(self._draft)
        return offers

    def _is_ready(self, correction: Correction) -> bool:
        if self._lacks_dice or self._is_unchanged(correction):
            return False
        return self._draft.cell in correction.cells_for(self._draft.told)

    def _is_unchanged(self, correction: Correction) -> bool:
        new = self._draft
        old = correction.old
        if new.dice and new.cell == old.cell:
            return sorted(new.dice) == sorted(old.dice)
        return new == old

    def _press_cell(self, correction: Correction, cell: Cell) -> None:
        """Five faces move to another box. Any other press on an open box asks for points."""
        terms = self._match.mode.terms
        faces = self._draft.dice
        if cell in correction.pad.written:
            self.refuse(words.another_turn(correction.pad, cell, terms))
        elif cell not in self._offers(correction):
            self.refuse(words.why_barred(correction.pad_for_jokers, cell, faces, terms))
        elif len(faces) == len(SLOTS) and cell != self._draft.cell:
            self.stage.audio.play(Effect.SELECT)
            self._change(Entry(faces, cell))
        else:
            self.stage.audio.play(Effect.PRESS)
            self._ask_for_points(correction, cell)

    def _ask_for_points(self, correction: Correction, cell: Cell) -> None:
        def pick(points: Points) -> None:
            self._change(Entry(points, cell))

        offers = {
            points: correction.pad_after(Entry(points, cell))
            for points in correction.points_for(cell)
        }
        origin = self.layout.pad.cells[cell]
        self.stage.report(events.PointsAsked(self._match, self._seat, cell, offers, origin, pick))

    def _save(self, correction: Correction) -> None:
        match = self._match
        draft = self._draft
        try:
            match.play(Correct(correction.turn, draft))
        except OvertakenError:
            self._give_way()
            return
        change = spoken.sentences(
            words.change(correction, draft, match.mode.terms), words.total_change(correction, draft)
        )
        line = words.of_seat(self.stage.canvas, match, correction.seat, change)
        self.answer(partial(self._on_saved, line))

    def first_choice(self) -> str | None:
        if self._correction is None:
            return f"seat-{self._seat + 1}"
        if self._is_ready(self._correction):
            return "save"
        if self._lacks_dice and self.stage.devices.in_use is Device.GAMEPAD:
            return "face-1"
        return self._draft.cell.id

    def targets(self) -> list[Target]:
        at = self.layout
        correction = self._correction
        cancel = button("cancel", tr("CANCEL"), at.buttons[0], self.back, Action.BACK)
        cancel = cancel._replace(sound=Effect.BACK)
        save = button("save", tr("SAVE"), at.buttons[1], None, skin=Sprite.GOLD_BUTTON)
        keys = parts.face_keys(at, self._add)
        if correction is None:
            tabs = parts.seat_tabs(at, self._match, self._show_sheet)
            idle = [each._replace(press=None, refusal=self._next_step()) for each in [*keys, save]]
            return [*tabs, *self._turns(), cancel, *idle]
        if self._is_ready(correction):
            save = save._replace(press=partial(self._save, correction))
        elif not self._lacks_dice and self._is_unchanged(correction):
            save = save._replace(refusal=tr("Nothing has changed yet. CANCEL goes back."))
        else:
            save = save._replace(refusal=self._next_step())
        return [
            *keys,
            *parts.dice_in_tray(at, self._draft.dice, self._take_out),
            *self._cells(correction),
            cancel,
            save._replace(costly=True, sound=Effect.WRITE),
        ]

    def _turns(self) -> Iterator[Target]:
        game = self._match.game
        terms = self._match.mode.terms
        for turn in range(self._seat, len(game.entries), len(game.pads)):
            cell = game.entries[turn].cell
            name = tr("Correct {score}", score=words.score(game.pads[self._seat], cell, terms))
            box = self.layout.pad.cells[cell]
            yield Target(f"correct-{cell.id}", name, box, partial(self._begin, turn), costly=True)

    def _cells(self, correction: Correction) -> Iterator[Target]:
        offers = self._offers(correction)
        terms = self._match.mode.terms
        for cell, box in self.layout.pad.cells.items():
            name = words.cell(correction.pad, cell, offers, terms)
            press = partial(self._press_cell, correction, cell)
            target = Target(cell.id, name, box, press, sound=None, costly=True)
            if after := offers.get(cell):
                warning = spoken.warning(after, cell, terms)
                target = target._replace(is_on=cell == self._draft.cell, warning=warning)
            yield target

    def _prompt(self) -> str:
        return self._refusal or self._next_step()

    def _next_step(self) -> str:
        correction = self._correction
        draft = self._draft
        terms = self._match.mode.terms
        if correction is None:
            return tr("Press the box to correct.")
        if self._lacks_dice:
            return tr("Enter the right dice, or press a box for its points.")
        if self._is_unchanged(correction):
            if cells_to_correct(correction.game, correction.turn) == [draft.cell]:
                if draft.dice:
                    return tr("Press a wrong die, or the marked box for its points.")
                return tr("Press the marked box, and pick its points.")
            if draft.dice:
                return tr("Press a wrong die or the right box. The marked box offers points.")
            return tr("Press the right box, and pick its points.")
        if not self._is_ready(correction):
            return words.why_barred(correction.pad_for_jokers, draft.cell, draft.dice, terms)
        new = words.score(correction.pad_after(draft), draft.cell, terms)
        return tr("SAVE writes {score}.", score=new)

    def _subject(self, correction: Correction) -> str:
        pad = correction.game.pads[correction.seat]
        old = words.score(pad, correction.old.cell, self._match.mode.terms)
        canvas = self.stage.canvas
        name = shown(self._match.seats[correction.seat].name)
        rest = canvas.lettering.width(tr("{name} had {score}", name="", score=old))
        name = canvas.shortened(name, max(self.layout.seats.inset(3).w - rest - 1, 48))
        return tr("{name} had {score}", name=name, score=old)

    def describe(self, drawn: list[str]) -> list[str]:
        lines = [tr("CORRECTING")]
        if self._correction:
            lines.append(self._subject(self._correction))
            if self._draft.dice:
                lines.append(tr("Dice: {dice}.", dice=spoken.dice(self._draft.dice)))
        name = shown(self._match.seats[self._seat].name)
        pad = self._match.game.pads[self._seat]
        return [*lines, self._prompt(), tr("{name}, total {total}.", name=name, total=pad.total)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = self.layout
        match = self._match
        correction = self._correction
        canvas.backdrop(_paint_table, match.rules)
        if correction is None:
            pad = match.game.pads[self._seat]
            view = view_of(match)
            draw_sheet(canvas, at.pad, PadView(pad, match.mode.terms, pad.total))
            # A finished game lights no seat, and this has to show whose sheet it is.
            view = view._replace(game=match.game.start)
            scoreboard.draw_seats(canvas, view, at.seats.grid(len(view.totals), gap=1), self._seat)
        else:
            self._draw_draft(canvas, correction, lit)
        parts.draw_message(canvas, at, self._prompt(), bool(self._refusal))

    def _draw_draft(self, canvas: Canvas, correction: Correction, lit: str | None) -> None:
        at = self.layout
        pad = correction.pad
        cell = self._draft.cell
        offers = self._offers(correction)
        view = PadView(pad, self._match.mode.terms, pad.total, lit=cell.id, offers=offers)
        draw_sheet(canvas, at.pad, view)
        for by in (0, -1):
            canvas.outline(at.pad.cells[cell].trimmed(0, 0, -1, -1).inset(by, by), palette.RED)
        canvas.panel(Sprite.PLAQUE, at.seats)
        canvas.name(self._subject(correction), at.seats.inset(3), palette.WHITE, align=CENTRE)
        parts.draw_dice(canvas, at, self._draft.dice)

    def draw_over(self, canvas: Canvas) -> None:
        key = Sprite.RED_BUTTON if self._correction else Sprite.IDLE_BUTTON
        parts.draw_pips(canvas, self.layout, key)


def _paint_table(canvas: Canvas, rules: RuleSet) -> None:
    at = lay_out(canvas.box, rules, is_correcting=True)
    canvas.rect(canvas.box, palette.WINE)
    parts.paint_paper_and_tray(canvas, at)
    canvas.panel(Sprite.GOLD_CELL, at.turn)
    place = canvas.text(tr("CORRECTING"), at.turn, palette.INK, Font.BOLD)
    for x in (place.x - 12, place.right + 12):
        canvas.icon(Sprite.PENCIL, place._replace(x=x, w=0))
