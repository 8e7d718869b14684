"""The table for real dice. A turn is five faces and a box, or a box and its points."""

from collections.abc import Iterator
from functools import partial

from game.match.match import Match
from game.rules.dice import NO_DICE, SLOTS, Dice
from game.rules.entries import Entry, Points, is_five_alike, points_for, written
from game.rules.pad import Pad
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import SetDice, SetPoints
from game.screens.play import messages, scoreboard
from game.screens.play.pad.view import PadLayout, PadView, Style
from game.screens.play.real_dice import parts, words
from game.screens.play.real_dice.hint import RealDiceHint
from game.screens.play.real_dice.layout import Layout, lay_out
from game.screens.play.real_dice.sheet import draw_sheet
from game.screens.play.table import TableScreen
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.ui.art.sounds import Effect
from game.ui.drawing import RIGHT, Canvas, Font, Point, Sprite, furniture, palette
from game.ui.felt import dice_view
from game.ui.input import Action, Device, Input
from game.ui.motion import Animation
from game.ui.targets import Target, button


class RealDiceScreen(TableScreen):
    keeps_awake = True

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._hint = RealDiceHint(stage, match, partial(self.start, None))
        self._visited_seat: int | None = None
        """The seat whose sheet is on show, unless that is the one to play."""
        self._news = ""
        """What a correction or UNDO has just changed."""
        self._undo_asks = False
        """Set by UNDO and by a correction, whose CANCEL lies where UNDO does, until a score."""
        self._holds_old_dice = False
        """Whether the tray holds the faces of a turn that was taken back, untouched."""
        if match.game.is_over:
            self.animate(self._end_the_turn(iter(())))

    @property
    def layout(self) -> Layout:
        return lay_out(self.stage.box, self.match.rules, has_company=not self.match.is_solo)

    def ribbon_place(self) -> Point:
        return self.layout.paper.centre

    def pad_layout(self) -> PadLayout:
        return self.layout.pad

    def pad_on_show(self) -> Pad:
        return self.match.game.pads[self._seat]

    @property
    def _seat(self) -> int:
        return self.match.game.seat if self._visited_seat is None else self._visited_seat

    @property
    def _faces(self) -> Dice:
        return self.match.saved.entered if self._visited_seat is None else ()

    @property
    def _is_complete(self) -> bool:
        return len(self._faces) == len(SLOTS)

    def handle(self, frame: Input) -> bool:
        if Action.DELETE in frame.actions and self._faces:
            self._enter(self._faces[:-1])
            return True
        if frame.clicked:
            return self.explain_sum_at(frame.pointer)
        return super().handle(frame)

    def back(self) -> None:
        if self._visited_seat is None:
            super().back()
        else:
            self._show_sheet(self.match.game.seat)

    def _clear_words(self) -> None:
        self._news = ""
        self._hint.forget()
        self.messages.forget_refusal()
        self.stage.celebrations.hide_ribbon()

    def _show_sheet(self, seat: int) -> None:
        if seat != self._seat:
            self._clear_words()
            self._visited_seat = None if seat == self.match.game.seat else seat

    def _enter(self, faces: Dice) -> None:
        self._clear_words()
        self._holds_old_dice = False
        self.match.enter(faces)
        if self._is_complete:
            self.focus = None

    def _add(self, face: int) -> None:
        self._show_sheet(self.match.game.seat)
        if self._is_complete:
            self.messages.refuse(words.sixth_face())
        else:
            self._enter((*self._faces, face))

    def _press_die(self, slot: int) -> None:
        if self._hint.locked is None:
            self._enter(parts.without(self._faces, slot))
            self.focus = None
        else:
            self._hint.toggle(slot)

    def _ask_for_a_hint(self) -> None:
        """The coach's words take the place of any others."""
        self._news = ""
        self.messages.forget_refusal()
        self._hint.ask()

    def _undo(self) -> None:
        """Takes out the last face, or with none takes back the last turn."""
        game = self.match.game
        self._show_sheet(game.seat)
        if self._faces:
            self._enter(() if self._holds_old_dice else self._faces[:-1])
        elif game.just_scored and not self._undo_asks:
            self._take_back()
        else:  # One press too many must not eat into the sheet, nor pass for undoing a correction.
            turn = words.turn(self.stage.canvas, self.match, len(game.entries) - 1)
            detail = tr("The last turn comes off the sheet. {turn}", turn=turn)
            answer = Answer("take-back", tr("UNDO"), self._take_back)
            self.stage.warn(tr("TAKE IT BACK?"), detail, answer, tr("KEEP IT"))
        self._undo_asks = True

    def _take_back(self) -> None:
        turn = words.turn(self.stage.canvas, self.match, len(self.match.game.entries) - 1)
        self._clear_words()
        self.match.take_back()
        self._news = tr("Taken back. {turn}", turn=turn)
        self._holds_old_dice = True
        self.focus = None

    def _press_filled(self, turn: int) -> None:
        game = self.match.game
        if self._is_complete:  # With five dice waiting, this is a slip of the finger.
            cell = game.entries[turn].cell
            self.messages.refuse(words.filled(game.pad, cell, self.match.mode.terms))
            return
        self.stage.audio.play(Effect.PRESS)
        self._undo_asks = True
        self.stage.report(events.CorrectionAsked(self.match, turn, self._corrected))

    def _corrected(self, change: str) -> None:
        """Play goes on with the sheet of whoever is to play."""
        self._clear_words()
        self._news = change
        self._visited_seat = None
        self.focus = None
        self._holds_old_dice = False

    def _offers(self) -> dict[Cell, Pad | None]:
        """The open cells, with the pad that each would give if that is known."""
        pad = self.match.game.pads[self._seat]
        if self._is_complete:
            return {cell: pad.score(cell, self._faces) for cell in pad.cells_for(self._faces)}
        return dict.fromkeys(pad.open_cells)

    def _whose_turn(self) -> str:
        return spoken.whose_turn(messages.name(self.stage.canvas, self.match, self.match.game.seat))

    def _press_empty(self, cell: Cell) -> None:
        game = self.match.game
        faces = self._faces
        if self._visited_seat is not None:
            self.messages.refuse(self._whose_turn())
        elif self._hint.asks_for_the_call and cell in game.pad.calls:
            self._hint.tell_call(cell)
        elif self._is_complete and cell in game.pad.cells_for(faces):
            self._score(cell, SetDice(faces))
        elif not faces and cell in game.pad.open_cells:
            self._ask_for_points(cell)
        else:
            self.messages.refuse(words.why_barred(game.pad, cell, faces, self.match.mode.terms))

    def _ask_for_points(self, cell: Cell) -> None:
        def pick(points: Points) -> None:
            self._score(cell, SetPoints(points))

        pad = self.match.game.pad
        seat = self.match.game.seat
        offers = {points: written(pad, Entry(points, cell)) for points in points_for(pad, cell)}
        self.stage.audio.play(Effect.PRESS)
        origin = self.layout.pad.cells[cell]
        self.stage.report(events.PointsAsked(self.match, seat, cell, offers, origin, pick))

    def _score(self, cell: Cell, told: SetDice | SetPoints) -> None:
        self._clear_words()
        self._undo_asks = self._holds_old_dice = False
        self.match.play(told)
        self.start(self._end_the_turn(self.writer.write(cell)))

    def _end_the_turn(self, writing: Animation) -> Animation:
        yield from writing
        game = self.match.game
        if game.is_over:
            self.show_result()
        elif is_five_alike(game.rules, game.entries[-1]):
            self._celebrate(game.entries[-1].dice)

    def _celebrate(self, dice: Dice) -> None:
        if dice:
            self.stage.celebrate_five_alike(dice[0])
        else:  # The large celebration shows the face, which nobody has told.
            self.stage.audio.play(Effect.FIVE_ALIKE)
            self.stage.celebrations.call_out(tr("FIVE ALIKE"), self.ribbon_place())
            self.stage.celebrations.coins(self.stage.box.centre)

    def first_choice(self) -> str | None:
        if not self._is_complete:
            # On a keyboard the digits enter faces, and one Enter too many must not.
            is_gamepad = self.stage.devices.in_use is Device.GAMEPAD
            return "face-1" if is_gamepad else f"seat-{self._seat + 1}"
        if self._hint.is_asking:
            return "hint"
        return (self._hint.cell or self.match.game.pad.best_paid(self._faces)).id

    def _resting_focus(self) -> str | None:
        """The tile that Enter would take, while neither the player nor the coach has chosen it.

        It has only a ring, because a gold tile would pass for advice.
        """
        if self.layout.pad.style is not Style.TILES or self.focus or self._hint.cell:
            return None
        return self.first_choice()

    def targets(self) -> list[Target]:
        at = self.layout
        targets = []
        if not self.match.game.is_over:
            locked = self._hint.locked or NO_DICE
            targets += parts.face_keys(at, self._add)
            targets += parts.dice_in_tray(at, self._faces, self._press_die, locked)
            targets += self._cells()
            targets += self._undo_and_hint()
        targets += parts.seat_tabs(at, self.match, self._show_sheet)
        if not self.match.is_solo:
            sheets = button(
                "scores", tr("SCORE SHEETS"), at.icons[0], self.show_scores, Action.SCORES
            )
            targets.append(sheets._replace(label=""))
        how_to, options, leave = at.icons[-3:]
        return [
            *targets,
            self.buttons.help(how_to),
            self.buttons.options(options),
            self.buttons.quit(leave, Sprite.QUIT_ICON)._replace(key=None),
        ]

    def _undo_and_hint(self) -> list[Target]:
        entered = self.match.saved.entered
        (undo_box, hint_box) = self.layout.buttons
        press = self._undo if entered or self.match.game.can_undo else None
        undo = button("undo", tr("UNDO"), undo_box, press, Action.UNDO)
        undo = undo._replace(costly=not entered, refusal=tr("Nothing has been entered yet."))
        ask = self._ask_for_a_hint if self._is_complete else None
        hint = button("hint", tr("HINT"), hint_box, ask, Action.HINT)
        if self._visited_seat is None:
            hint = hint._replace(refusal=tr("A hint needs all five dice."))
        else:
            hint = hint._replace(refusal=self._whose_turn())
        if undo_box.w < 44:
            return [undo._replace(label="←"), hint._replace(label=Sprite.HINT_BULB)]
        return [undo, hint]

    def _cells(self) -> Iterator[Target]:
        """All are costly, so that a press meant for this turn does nothing in the next."""
        game = self.match.game
        terms = self.match.mode.terms
        offers = self._offers()
        resting = self._resting_focus()
        pad = game.pads[self._seat]
        own = range(self._seat, len(game.entries), len(game.pads))
        turns = {game.entries[turn].cell: turn for turn in own}
        for cell, box in self.layout.pad.cells.items():
            name = words.cell(pad, cell, offers, terms)
            press = partial(self._press_empty, cell)
            target = Target(cell.id, name, box, press, sound=None, costly=True)
            if cell in turns:
                if not self._is_complete:
                    name = tr("Correct {score}", score=words.score(pad, cell, terms))
                correct = partial(self._press_filled, turns[cell])
                target = target._replace(id=f"correct-{cell.id}", spoken=name, press=correct)
            elif after := offers.get(cell):
                warning = spoken.warning(after, cell, terms)
                target = target._replace(ringed=cell.id == resting, warning=warning)
            yield target

    def _prompt(self, canvas: Canvas) -> str:
        match = self.match
        pad = self.match.game.pad
        if self._visited_seat is not None:
            if not match.game.pads[self._visited_seat].written:
                return self._whose_turn()
            return self._whose_turn() + "\n" + tr("Press a filled box to correct it.")
        if self._hint.words:
            return self._hint.words
        if self._is_complete and pad.is_joker(self._faces):
            return messages.joker(pad, self._faces, match.mode.terms)
        if self._is_complete:
            prompt = tr("Pick a box to score.")
        elif self._faces:
            prompt = tr("Enter your five dice.")
        else:
            prompt = tr("Enter your dice, or press a box.")
        return messages.addressed(canvas, match, prompt)

    def _message(self, canvas: Canvas) -> str:
        """The last score stays in view, so that one on the wrong sheet is noticed."""
        game = self.match.game
        prompt = self._prompt(canvas)
        if self.messages.refusal:
            return self.messages.refusal
        if self._news and self._holds_old_dice and self._faces:
            return self._news + "\n" + tr("Pick a box, or UNDO the dice too.")
        if self._news:
            return self._news
        if game.just_scored and self._visited_seat is None and not self._faces:
            both = f"{words.turn(canvas, self.match, len(game.entries) - 1)}\n{prompt}"
            if canvas.fits(both, self.layout.message.inset(3, 2)):
                return both
        return prompt

    def status(self) -> list[str]:
        lines = [self._news] if self._news else []
        if self._faces:
            lines.append(tr("Dice: {dice}.", dice=spoken.dice(self._faces)))
        return [*lines, self._prompt(self.stage.canvas)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = self.layout
        view = self.writer.view(lit)
        game = self.match.game
        canvas.backdrop(_paint_table, self.match.rules)
        if not self.writer.is_writing:
            pad = game.pads[self._seat]
            terms = self.match.mode.terms
            sheet = PadView(
                pad=pad,
                terms=terms,
                total=pad.total,
                dice=self._faces if self._is_complete else (),
                lit=lit,
                advised=self._hint.cell,
                offers=self._offers(),
            )
            view = view._replace(seat=self._seat, pad=sheet)
        if not self.writer.is_writing and lit == self._resting_focus():
            draw_sheet(canvas, at.pad, view.pad._replace(lit=None))
        else:
            draw_sheet(canvas, at.pad, view.pad)
        scoreboard.draw_seats(canvas, view, at.seats.grid(len(view.totals), gap=1), view.seat)
        canvas.panel(Sprite.PLAQUE, at.turn)
        name, progress = at.turn.inset(4).cut_x(-48)
        canvas.name(shown(self.match.seats[view.seat].name), name, palette.GOLD, Font.BOLD)
        canvas.text(
            f"{view.game.round}/{len(view.game.rules.cells)}", progress, palette.WHITE, align=RIGHT
        )
        for slot in view.pad.counting:
            dice_view.draw_halo(canvas, at.dice[slot].inset(2, 2))
        self._draw_dice(canvas, game.dice if self.writer.is_writing else self._faces)
        if not (self.writer.is_writing or game.is_over):
            stands_out = bool(self._hint.words or self._news or self.messages.refusal)
            parts.draw_message(canvas, at, self._message(canvas), stands_out)

    def _draw_dice(self, canvas: Canvas, faces: Dice) -> None:
        parts.draw_dice(canvas, self.layout, faces)
        for slot, box in enumerate(self.layout.dice):
            if slot in (self._hint.locked or ()):
                canvas.icon(Sprite.PADLOCK, box.moved(box.w // 3, box.h // 4), dice_view.SHUT)
            if slot in (self._hint.keep or ()):
                canvas.icon(Sprite.HINT_MARK, box.moved(-box.w // 3, -box.h // 3))

    def draw_over(self, canvas: Canvas) -> None:
        if not self.match.game.is_over:
            parts.draw_pips(canvas, self.layout)
        if not self.match.is_solo:
            parts.draw_sheets_icon(canvas, self.layout.icons[0])


def _paint_table(canvas: Canvas, rules: RuleSet) -> None:
    at = lay_out(canvas.box, rules)
    furniture.felt_between_rails(canvas, at.felt)
    parts.paint_paper_and_tray(canvas, at)
