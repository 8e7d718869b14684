"""What the rolling, scoring and Yam's screens share: the dice, the coach and the rivals."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game.ai import coach
from game.ai.tables import TableError
from game.rules.dice import NO_DICE, SLOTS, Slots
from game.rules.ruleset import Cell
from game.rules.state import Game, Roll, Score
from game.screens import cast, messages, scoreboard
from game.screens.entries import PadView, worth
from game.screens.screen import Screen
from game.screens.table import Table, Written
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice import SIZE, SNAP_FRAMES, DiceLayout, DiceView
from game.ui.font import Font
from game.ui.geometry import Point, Rect
from game.ui.input import DICE, Action
from game.ui.motion import Script, between, tween, wait
from game.ui.sounds import Effect
from game.ui.targets import Target

if TYPE_CHECKING:
    from game.screens.flow import Flow

ROLL = "ROLL"
CALLED_OUT_FROM = 20
"""Lesser combinations come too often to be news."""


def die_id(slot: int) -> str:
    return f"die {slot + 1}"


class PlayScreen(Screen):
    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow)
        self.table = table
        self.dice = DiceView(self.stage.audio)
        self.peek: int | None = None
        """The seat whose pad the player has asked to see."""
        self._before_writing: Game | None = None
        self._is_thinking = False
        self._pencilled = self._counted = 1.0

    @property
    def ribbon_place(self) -> Point:
        raise NotImplementedError

    @property
    def _is_watching(self) -> bool:
        """Whether a rival's turn is being played out."""
        return self.is_busy and self.table.is_rivals_turn and not self.is_writing

    def carry_on(self) -> None:
        """Moves on from a score."""
        self.flow.play(self.table)

    def update(self) -> bool:
        self.dice.tumbles = self.stage.is_lively
        was_tumbling = self.dice.is_tumbling
        try:
            changed = super().update()
        except TableError as error:
            self._do_without_coach(error)
            return True
        if self.dice.update() or self.dice.is_tumbling:
            self.stage.show_movement()
        return changed and not (was_tumbling and self.dice.is_tumbling)

    def hurry(self) -> None:
        try:
            if self._is_watching:
                self.perform(None)
                self.table.skip_rivals()
                self.carry_on()
            else:
                super().hurry()
        except TableError as error:
            self._do_without_coach(error)

    def back(self) -> None:
        self.flow.ask_to_quit(self.table)

    def _do_without_coach(self, error: TableError) -> None:
        self.stage.notices.add(str(error))
        self.perform(None)
        self._is_thinking = False
        if self.table.is_rivals_turn:
            self.flow.title()

    # Moves. Each is played and saved first, and then shown.

    def throw(self, keep: Slots) -> Script:
        before = self.combination()
        self.table.play(Roll(keep))
        self.focus = self.peek = None
        self.stage.fanfare.furl()
        if self.dice.lock(keep):
            yield from wait(SNAP_FRAMES)
        yield from self.dice.throw(self.table.game.dice, keep)
        made = self.combination()
        if made and made != before:
            self._call_out(made)

    def write(self, cell: Cell) -> Script:
        self._before_writing = self.table.game
        self.table.play(Score(cell))
        written = self.table.written
        assert written is not None
        self.focus = self.peek = None
        self._counted = 0
        self.stage.fanfare.furl()
        self.stage.audio.play(Effect.WRITE)
        for progress in tween(14):
            self._pencilled = progress
            yield
        self._greet(written)
        for step, progress in enumerate(
            tween(min(abs(written.after.total - written.before.total), 18))
        ):
            self._counted = progress
            if step % 3 == 0:
                self.stage.audio.play(Effect.COUNT)
            yield
        self._counted = 1
        yield from wait(self.pause_after(written))
        self._before_writing = None
        self.perform(None)
        self.carry_on()

    def pause_after(self, written: Written) -> int:
        return 60 if written.wins_bonus or written.seat not in self.table.people else 16

    def rivals_throws(self) -> Script:
        """Throws and keeps, in plain view, until the rival is ready to score."""
        while True:
            if self.table.game.has_thrown:
                yield from coach.think(self.table.game.position)
                yield from wait(18)
            move = self.table.rivals_move()
            if isinstance(move, Score):
                return
            for slot in sorted(move.keep ^ self.table.kept):
                self.toggle(slot)
                yield from wait(9)
            yield from self.throw(move.keep)

    def rivals_score(self) -> Script:
        yield from coach.think(self.table.game.position)
        yield from wait(20)
        move = self.table.rivals_move()
        assert isinstance(move, Score)
        yield from self.write(move.cell)

    def toggle(self, slot: int) -> None:
        self.table.toggle(slot)
        self.stage.audio.play(Effect.SELECT if slot in self.table.kept else Effect.DESELECT)
        self.dice.keep(self.table.kept)

    def _hint(self) -> Script:
        self._is_thinking = True
        self.stage.fanfare.furl()
        # Only the first hint has to wait, and four slices a frame keep that to a blink.
        yield from islice(coach.warm_up(self.table.rules), 0, None, 4)
        self._is_thinking = False
        self.table.ask_coach()
        self.stage.audio.play(Effect.HINT)
        self.focus = self.peek = None

    def combination(self) -> Cell | None:
        """The open cell of the best combination on the table."""
        game, boxes = self.table.game, self.table.rules.box
        made = [
            cell
            for cell in (game.pad.open_cells if game.has_thrown else ())
            if boxes[cell.box].prize >= CALLED_OUT_FROM and boxes[cell.box].points(game.dice)
        ]
        return max(made, key=lambda cell: boxes[cell.box].prize, default=None)

    def _call_out(self, cell: Cell) -> None:
        self.stage.fanfare.call_out(f"{self.table.rules.box[cell.box].name}!", self.ribbon_place)
        if len(set(self.table.game.dice)) == 1:
            self.stage.audio.play(Effect.FIVE_ALIKE)
            self.dice.cheer()
            self.stage.fanfare.fireworks(self.stage.shape.box.inset(10, 50).moved(y=-15))
        else:
            self.stage.audio.play(Effect.COMBINATION)

    def _greet(self, written: Written) -> None:
        if written.wins_bonus:
            self.stage.audio.play(Effect.BONUS)
            self.stage.fanfare.call_out(f"BONUS +{self.table.rules.bonus}!", self.ribbon_place)
            self.stage.fanfare.coins(self.stage.shape.box.centre)
        elif not written.points:
            self.stage.audio.play(Effect.GROAN)

    # Targets

    def roll_button(self, box: Rect, script: Script | None) -> Target:
        press = partial(self.perform, script) if script else None
        skin, font = Sprite.RED_BUTTON, Font.LARGE
        roll = Target(
            ROLL,
            box,
            press,
            Action.ROLL,
            ROLL,
            skin,
            font,
            sound=None,
            once=True,
            shows_itself=True,
        )
        return roll._replace(label="SKIP", press=self.hurry) if self._is_watching else roll

    def dice_targets(self, layout: DiceLayout) -> list[Target]:
        game = self.table.game
        free = SLOTS if game.has_thrown and game.can_roll else ()
        return [
            Target(
                die_id(slot),
                Rect(
                    *(layout.slots if slot in self.table.kept else layout.spots)[slot], SIZE, SIZE
                ),
                partial(self.toggle, slot) if slot in free and slot not in game.locked else None,
                DICE[slot],
                sound=None,
                reach=layout.lane(slot),
                shows_itself=True,
            )
            for slot in SLOTS
        ]

    def hint_button(self, box: Rect) -> Target:
        can_ask = self.table.game.has_thrown and not self.table.is_rivals_turn
        press = (lambda: self.perform(self._hint())) if can_ask else None
        return Target("HINT", box, press, Action.HINT, "HINT", sound=None)

    def help_button(self, box: Rect, label: str | Sprite = Sprite.HELP_ICON) -> Target:
        return Target("HELP", box, partial(self.flow.help, self.table.rules), Action.HELP, label)

    def options_button(self, box: Rect) -> Target:
        return Target("OPTIONS", box, self.flow.options, label=Sprite.OPTIONS_ICON)

    def quit_button(self, box: Rect, label: str | Sprite) -> Target:
        # A table of rivals alone is never idle, and must still have a way out.
        return Target("QUIT", box, self.back, Action.BACK, label, urgent=self._is_watching)

    def seat_targets(self, boxes: Sequence[Rect]) -> list[Target]:
        return [
            Target(f"seat {seat + 1}", box, partial(self.look_at, seat))
            for seat, box in enumerate(() if self.table.is_solo else boxes[: len(self.table.seats)])
        ]

    def look_at(self, seat: int) -> None:
        self.peek = None if seat == self.peek else seat

    def next_step(self) -> Hashable:
        """Before a throw. After a hint, Enter by itself follows it."""
        return next(map(die_id, self.table.advised_toggles), ROLL)

    def best_cell(self) -> Cell | None:
        game = self.table.game
        return self.advised_cell or max(
            game.pad.open_cells, key=lambda cell: worth(game.pad, cell, game.dice), default=None
        )

    # Drawing

    @property
    def advised_cell(self) -> Cell | None:
        advice = self.table.advice
        return advice.move.cell if advice and isinstance(advice.move, Score) else None

    @property
    def is_writing(self) -> bool:
        return self._before_writing is not None

    @property
    def game_on_show(self) -> Game:
        """The turn is not seen to pass until its score is written."""
        return self._before_writing or self.table.game

    @property
    def seat_on_show(self) -> int:
        game = self.table.game
        if self.peek is not None:
            return self.peek
        return (
            game.last_seat if self.is_writing or game.is_over or self.table.can_undo else game.seat
        )

    def total(self, seat: int) -> int:
        written = self.table.written
        if written and written.seat == seat:
            return between(written.before.total, written.after.total, self._counted)
        return self.table.game.pads[seat].total

    def pad_view(self, seat: int, lit: Hashable, previews: bool) -> PadView:
        game, written = self.table.game, self.table.written
        in_play = previews and seat == game.seat and game.has_thrown
        return PadView(
            game.pads[seat],
            self.total(seat),
            game.dice if in_play else (),
            lit,
            self.advised_cell if in_play else None,
            written.cell if written and written.seat == seat and not game.has_thrown else None,
            self._pencilled,
        )

    def draw_seats(self, canvas: Canvas, boxes: Sequence[Rect]) -> None:
        game, written = self.game_on_show, self.table.written
        reaction = written and cast.reaction(self.table.seats, written)
        turn = None if game.is_over else game.seat
        for index, (seat, box) in enumerate(zip(self.table.seats, boxes, strict=False)):
            mood = reaction.mood if reaction and reaction.seat == index else cast.CALM
            is_lit = index == (turn if self.peek is None else self.peek)
            view = scoreboard.SeatView(seat, index, self.total(index), index == turn, is_lit, mood)
            scoreboard.draw_seat(canvas, box, view)

    def draw_score(self, canvas: Canvas, box: Rect) -> None:
        saved = self.table.saved
        label = "PRACTICE" if saved.practice else "DAILY" if saved.daily else "SCORE"
        scoreboard.draw_score(canvas, box, label, self.total(self.seat_on_show))

    def draw_dice(self, canvas: Canvas, layout: DiceLayout) -> None:
        self.dice.draw(canvas, layout)
        advice = self.table.advice
        keep = advice.move.keep if advice and isinstance(advice.move, Roll) else NO_DICE
        for slot in keep - self.table.game.locked:
            box = self.dice.box(layout, slot)
            canvas.sprite(Sprite.HINT_BULB, box.x - 6, box.y - 9)

    def draw_message(self, canvas: Canvas, box: Rect, prompt: str, with_news: bool) -> None:
        table = self.table
        if (ribbon := self.stage.fanfare.ribbon) and box.holds(ribbon):
            return
        if self._is_thinking:
            messages.draw_plaque(canvas, box, "The coach is thinking…", from_coach=True)
        elif self.peek is not None and self.peek != table.game.seat:
            messages.draw_plaque(
                canvas, box, f"This is {messages.name(canvas, table, self.peek)}'s pad."
            )
        elif table.advice:
            messages.draw_plaque(canvas, box, "\n".join(table.advice.reason), from_coach=True)
        elif with_news and table.news:
            messages.draw_news(canvas, box, table, prompt)
        else:
            messages.draw_plaque(canvas, box, prompt)
