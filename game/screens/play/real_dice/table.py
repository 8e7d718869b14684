"""This table keeps the score for real dice. A turn is five faces and a box."""

from collections.abc import Iterator
from functools import partial

from game.match.match import Match
from game.rules.boxes import five_alike
from game.rules.dice import FACES, Dice
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import SetDice
from game.screens.play import messages, scoreboard
from game.screens.play.pad.view import PadLayout, PadView, draw_pad
from game.screens.play.real_dice.hint import RealDiceHint
from game.screens.play.real_dice.layout import Layout, lay_out
from game.screens.play.real_dice.sheet import Sheet
from game.screens.play.table import TableScreen
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.people import shown
from game.ui.art.sounds import Effect
from game.ui.drawing import RIGHT, Canvas, Font, Point, Sprite, furniture, palette
from game.ui.felt import dice_view
from game.ui.input import FACE_KEYS, Action, Device, Input
from game.ui.motion import Animation
from game.ui.targets import DIE_IDS, Target, button

PIPS = ("4", "08", "048", "0268", "02468", "023568")
"""These are the places of each face's pips, on a grid of three by three."""


class RealDiceScreen(TableScreen):
    keeps_awake = True

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        self._sheet, self._hint = (
            Sheet(match),
            RealDiceHint(stage, match, partial(self.start, None)),
        )
        if match.game.is_over:
            self.animate(self._end_the_turn(iter(())))

    @property
    def layout(self) -> Layout:
        return lay_out(self.stage.box, self.match.rules)

    def ribbon_place(self) -> Point:
        return self.layout.paper.centre

    def pad_layout(self) -> PadLayout:
        return self.layout.pad

    def handle(self, frame: Input) -> bool:
        if Action.DELETE in frame.actions and self._can_undo:
            self._undo()
            return True
        return not frame.clicked and super().handle(frame)

    def back(self) -> None:
        if self._sheet.is_in_play:
            super().back()
        else:
            self._sheet.close()

    def _enter(self, faces: Dice) -> None:
        self._hint.forget()
        self.stage.celebrations.hide_ribbon()
        self._sheet.enter(faces)
        if self._sheet.is_complete:
            self.focus = None

    def _add(self, face: int) -> None:
        """A sixth face is the first of another throw."""
        sheet = self._sheet
        if sheet.turn is None:
            sheet.close()
        self._enter((face,) if sheet.is_complete else (*sheet.faces, face))

    def _press_die(self, slot: int) -> None:
        if self._hint.locked is None:
            self._enter(self._sheet.faces[:slot] + self._sheet.faces[slot + 1 :])
            self.focus = None
        else:
            self._hint.toggle(slot)

    @property
    def _can_undo(self) -> bool:
        return bool(self._sheet.faces or self.match.game.entries) and not self.match.game.is_over

    def _undo(self) -> None:
        """Takes out the last face, or with none goes back to the last box."""
        if self._sheet.faces:
            self._enter(self._sheet.faces[:-1])
        elif self._sheet.is_in_play:
            self._correct(len(self.match.game.entries) - 1)
        else:
            self._sheet.close()

    def _correct(self, turn: int) -> None:
        self._hint.forget()
        self._sheet.correct(turn)
        self.focus = None

    def _show(self, seat: int) -> None:
        if seat != self._sheet.seat:
            self._hint.forget()
            self._sheet.show(seat)

    def _pick(self, cell: Cell) -> None:
        game = self.match.game
        if self._hint.asks_for_the_call and cell in game.pad.calls:
            self._hint.tell_call(cell)
        elif (turn := self._sheet.turn) is not None:
            self.stage.audio.play(Effect.WRITE)
            self._sheet.write_correction(turn, cell)
            self.focus = None
        elif game.turns_played + 1 < len(game.pads) * len(game.rules.cells):
            self._score(cell)
        else:
            finish = Answer("finish", tr("FINISH"), partial(self._score, cell))
            detail = tr("This ends the game. After that, no box can be corrected.")
            self.stage.ask(
                Question(tr("ALL CORRECT?"), detail, [finish], tr("CHECK"), is_final=True)
            )

    def _score(self, cell: Cell) -> None:
        self._hint.forget()
        self.match.play(SetDice(self._sheet.faces))
        self.start(self._end_the_turn(self.writer.write(cell)))

    def _end_the_turn(self, writing: Animation) -> Animation:
        yield from writing
        game = self.match.game
        if game.just_scored and five_alike(game.dice) and not game.is_over:
            self.stage.celebrate_five_alike(game.dice[0])
        if self.match.game.is_over:
            self.show_result()

    def first_choice(self) -> str | None:
        sheet, game = self._sheet, self.match.game
        if not sheet.open_cells():
            # On a keyboard the digits enter faces, and one Enter too many must not.
            return (
                "face-1"
                if self.stage.devices.in_use is Device.GAMEPAD
                else f"seat-{sheet.seat + 1}"
            )
        if sheet.turn is not None:
            return game.entries[sheet.turn].cell.id
        if self._hint.is_asking:
            return "hint"
        return (self._hint.cell or sheet.pad.best_paid(sheet.faces)).id

    def targets(self) -> list[Target]:
        at, sheet, game = self.layout, self._sheet, self.match.game
        undo = button(
            "undo", tr("UNDO"), at.undo, self._undo if self._can_undo else None, Action.UNDO
        )
        ask = self._hint.ask if sheet.is_in_play and sheet.is_complete else None
        hint = button("hint", tr("HINT"), at.hint, ask, Action.HINT)
        if at.undo.w < 44:
            undo, hint = undo._replace(label="←"), hint._replace(label=Sprite.HINT_BULB)
        how_to, options, leave = at.icons
        seats = zip(self.match.seats, game.pads, at.seats.grid(len(game.pads), gap=1), strict=True)
        return [
            *(() if game.is_over else [*self._dice_targets(), *self._cell_targets(), undo, hint]),
            *(
                Target(
                    f"seat-{number + 1}",
                    spoken.row(shown(seat.name), pad.total),
                    box,
                    partial(self._show, number),
                )
                for number, (seat, pad, box) in enumerate(seats)
            ),
            self.buttons.help(how_to),
            self.buttons.options(options),
            self.buttons.quit(leave, Sprite.QUIT_ICON)._replace(key=None),
        ]

    def _dice_targets(self) -> Iterator[Target]:
        at, locked = self.layout, self._hint.locked or ()
        for face, box, key in zip(FACES, at.faces, FACE_KEYS, strict=True):
            words, add = tr("Enter a {face}", face=face), partial(self._add, face)
            yield Target(
                f"face-{face}", words, box, add, key, "", Sprite.RED_BUTTON, sound=Effect.SELECT
            )
        for slot, face in enumerate(self._sheet.faces):
            words, press = spoken.face(face, False, slot in locked), partial(self._press_die, slot)
            yield Target(DIE_IDS[slot], words, at.dice[slot], press, sound=Effect.DESELECT)

    def _cell_targets(self) -> Iterator[Target]:
        sheet, boxes, terms = self._sheet, self.layout.pad.cells, self.match.mode.terms
        for cell in sheet.open_cells():
            after = sheet.pad_after(cell)
            pick = Target(
                cell.id, spoken.score(after, cell, terms), boxes[cell], partial(self._pick, cell)
            )
            yield pick._replace(
                sound=None, ringed=False, costly=True, warning=spoken.warning(after, cell, terms)
            )
        for cell, turn in sheet.turns().items():
            words = tr("Correct {score}", score=spoken.score(sheet.pad, cell, terms))
            yield Target(f"correct-{cell.id}", words, boxes[cell], partial(self._correct, turn))

    def _prompt(self, canvas: Canvas) -> str:
        sheet, match = self._sheet, self.match
        if sheet.turn is not None:
            box = match.mode.terms.cell(match.rules, match.game.entries[sheet.turn].cell)
            return tr("Correcting {box}: change a die, or pick a box.", box=box)
        if not sheet.is_in_play:
            return tr("Press a filled box to correct it.")
        prompt = tr("Pick a box to score.") if sheet.is_complete else tr("Enter your five dice.")
        return self._hint.words or messages.address(canvas, match, prompt)

    def status(self) -> list[str]:
        dice = tr("Dice: {dice}.", dice=spoken.dice(self._sheet.faces))
        return [*[dice] * bool(self._sheet.faces), self._prompt(self.stage.canvas)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, sheet, view = self.layout, self._sheet, self.writer.view(lit)
        canvas.backdrop(_paint_table, self.match.rules)
        if not self.writer.is_writing:
            dice, pad = sheet.faces * sheet.is_complete, sheet.pad
            shown_pad = PadView(pad, self.match.mode.terms, pad.total, dice, lit, self._hint.cell)
            view = view._replace(seat=sheet.seat, pad=shown_pad)
        draw_pad(canvas, at.pad, view.pad)
        scoreboard.draw_seats(canvas, view, at.seats.grid(len(view.totals), gap=1), view.seat)
        canvas.panel(Sprite.PLAQUE, at.turn)
        name, progress = at.turn.inset(4).cut_x(-48)
        canvas.name(shown(self.match.seats[view.seat].name), name, palette.GOLD, Font.BOLD)
        canvas.text(
            f"{view.game.round}/{len(view.game.rules.cells)}", progress, palette.WHITE, align=RIGHT
        )
        self._draw_dice(canvas, self.match.game.dice if self.writer.is_writing else sheet.faces)
        if not (self.writer.is_writing or self.match.game.is_over):
            words = self._prompt(canvas)
            box = at.message if canvas.fits(words, at.message.inset(3, 2)) else at.advice
            messages.draw_plaque(canvas, box, words, bool(self._hint.words))

    def _draw_dice(self, canvas: Canvas, faces: Dice) -> None:
        for slot, (face, box) in enumerate(zip(faces, self.layout.dice, strict=False)):
            canvas.icon(Sprite.DIE if box.h >= Sprite.DIE.h else Sprite.SMALL_DIE, box, face - 1)
            if slot in (self._hint.locked or ()):
                canvas.icon(Sprite.PADLOCK, box.moved(box.w // 3, box.h // 4), dice_view.SHUT)
            if slot in (self._hint.keep or ()):
                canvas.icon(Sprite.HINT_MARK, box.moved(-box.w // 3, -box.h // 3))

    def draw_over(self, canvas: Canvas) -> None:
        for pips, box in zip(PIPS, self.layout.faces * (not self.match.game.is_over), strict=False):
            places = box.centred(24, 24).moved(y=-1).grid(3, 3)
            for place in pips:
                canvas.ellipse(places[int(place)].centred(6, 6), palette.WHITE)


def _paint_table(canvas: Canvas, rules: RuleSet) -> None:
    at = lay_out(canvas.box, rules)
    furniture.felt_between_rails(canvas, at.felt)
    furniture.paper(canvas, at.paper)
    canvas.panel(Sprite.TRAY, at.tray)
    for box in at.dice:
        canvas.panel(Sprite.SLOT, box.inset(1, 1))
