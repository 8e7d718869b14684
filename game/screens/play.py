"""The targets and drawing that the rolling, scoring and Yam's screens share."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.rules.dice import NO_DICE, SLOTS
from game.rules.ruleset import Cell
from game.rules.state import Game, Roll, Score
from game.screens import cast, messages, scoreboard
from game.screens.entries import PadView, worth
from game.screens.turn import TurnScreen
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice_view import SIZE, DiceLayout
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import DICE, Action
from game.ui.motion import Script, between
from game.ui.targets import Target

ROLL = "ROLL"


def die_id(slot: int) -> str:
    return f"die {slot + 1}"


def seat_id(seat: int) -> str:
    return f"seat {seat + 1}"


class PlayScreen(TurnScreen):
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
            Target(seat_id(seat), box, partial(self.look_at, seat))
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
