"""Hi Roller's rolling screen: select, roll, select, roll."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.match.match import Match
from game.match.sources import Rival
from game.rules.dice import ALL_DICE, NO_DICE, THROWS
from game.rules.ruleset import Cell, RuleSet
from game.screens.play import messages, scoreboard
from game.screens.play.hi_roller.rails import draw_plaques, rail_buttons, rails_of
from game.screens.play.hi_roller.slips import (
    Slips,
    above_the_dice,
    beside_the_dice,
    draw_slips,
    figure_of,
)
from game.screens.play.table import TableScreen
from game.screens.play.tips import Tip
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import later, tr
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.felt import furniture
from game.ui.felt.scatter import DiceLayout, slots_in
from game.ui.geometry import Point, Rect
from game.ui.input import Action
from game.ui.motion import Script, wait
from game.ui.targets import Target, button

READING_FRAMES = 40
SEATS, MESSAGE, REMARK, TRAY = 26, 34, 28, 40
"""Heights."""


class Layout(NamedTuple):
    slips: Slips
    seats: Rect
    message: Rect
    advice: Rect
    """For the coach's three lines, which may cover the seats."""
    tray: Rect
    dice: DiceLayout


@lru_cache(2)
def lay_out(canvas: Canvas, rules: RuleSet, is_solo: bool) -> Layout:
    felt, cup = rails_of(canvas).felt.inset(2, 2), None
    if canvas.box.is_tall:
        seats, rest = felt.cut_y(SEATS + 2, gap=2)
        paper, rest = rest.cut_y(rest.h * 2 // 5 - 8, gap=3)
        slips = above_the_dice(rules, paper.trimmed(right=1))
        message, rest = rest.cut_y(MESSAGE, gap=2)
        advice = message = message.inset(6)
    else:
        left, rest = felt.cut_x(42, gap=3)
        middle, right = rest.cut_x(-73, gap=2)
        upper, cup = left.cut_y(-Sprite.CUP.h)
        slips = beside_the_dice(rules, upper, right.trimmed(right=1))
        seats, rest = middle.cut_y(0) if is_solo else middle.cut_y(SEATS, gap=1)
        message, rest = rest.cut_y(MESSAGE if is_solo else REMARK, gap=2)
        advice = middle.cut_y(MESSAGE)[0].moved(y=message.bottom - middle.y - MESSAGE)
    field, tray = rest.cut_y(-TRAY, gap=2)
    dice = DiceLayout(slots_in(tray.inset(3)), field, cup)
    return Layout(slips, seats, message, advice, tray, dice)


class RollingScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        if match.game.has_thrown:
            self.turn.put_dice_down()
        self._begin_turn()

    def _begin_turn(self) -> None:
        if isinstance(source := self.match.source, Rival):
            self.perform(self._rivals_turn(source))
        elif not self.match.game.has_thrown:
            self.perform(self.turn.throw(NO_DICE))

    def set_out(self) -> None:
        if self.is_busy:
            return
        self.turn.put_dice_down()
        if self.match.game.can_score and not self._is_quick:
            self.perform(self._to_the_pad(wait(0)))

    @property
    def layout(self) -> Layout:
        return lay_out(self.stage.canvas, self.match.rules, self.match.is_solo)

    @property
    def _is_quick(self) -> bool:
        """Whether a box on the slips can be pressed."""
        return self.profile.settings.quick_play and self.profile.settings.slips

    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def figure_place(self, cell: Cell) -> Rect:
        return figure_of(self.layout.slips.boxes[cell])

    def first_choice(self) -> str | None:
        is_settled = self.turn.advised_cell or self.match.game.can_score
        return self.best_cell() if self._is_quick and is_settled else self.next_step()

    def targets(self) -> list[Target]:
        at, rails, game = self.layout, rails_of(self.stage.canvas), self.match.game
        glance = self.reporting(Event.SCORES, self.turn)
        can_score = self._is_quick and game.has_thrown and not self.match.is_rivals_turn
        # Neighbours share a border, which belongs to the first of them.
        boxes = {cell: box.trimmed(right=1, bottom=1) for cell, box in at.slips.boxes.items()}
        return [
            self.roll_button(rails.roll, self._roll() if game.can_roll else None),
            *self.dice_targets(at.dice),
            *(self.cell_targets(boxes, self._choose, self._is_worth_points) if can_score else ()),
            button("scores", tr("SCORES"), rails.scores, glance, Action.SCORES),
            *rail_buttons(self, rails),
            *self.seat_targets(self._seat_boxes),
        ]

    @property
    def _seat_boxes(self) -> list[Rect]:
        return self.layout.seats.grid(len(self.match.seats), gap=1)

    def _roll(self) -> Script:
        kept, keeps_all = self.match.kept, self.match.kept == ALL_DICE
        yield from self.turn.throw(kept)
        if keeps_all and self.match.game.can_roll and self.profile.settings.quick_play:
            yield from self.turn.throw(kept)
        if self.match.game.can_score and (keeps_all or not self._is_quick):
            # Long enough to read the dice, unless the player has chosen all five.
            yield from self._to_the_pad(wait(8 if keeps_all else READING_FRAMES))

    def _rivals_turn(self, rival: Rival) -> Script:
        yield from self.turn.rivals_throws(rival)
        yield from self._to_the_pad(wait(READING_FRAMES // 2))

    def _to_the_pad(self, pause: Script) -> Script:
        yield from pause
        self.stage.report(Event.LAST_THROW, self.match)

    def _is_worth_points(self, cell: Cell) -> bool:
        return self.match.rules.points(cell.box, self.match.game.dice) > 0

    def _choose(self, cell: Cell) -> None:
        score = partial(self.start, self._score(cell))
        if self._is_worth_points(cell):
            score()
        else:
            origin = self.layout.slips.boxes[cell]
            self.stage.report(Event.BOX_CHOSEN, self.match, cell, origin, score)

    def _score(self, cell: Cell) -> Script:
        yield from self.turn.write(cell)
        if self.match.game.is_over:
            self.stage.report(Event.TURN_OVER, self.match)
        else:
            self._begin_turn()

    def tips(self) -> Iterator[Tip]:
        at, game, dice = self.layout, self.match.game, self.turn.dice
        if game.locked and game.can_roll:
            locked = [dice.box(at.dice, slot) for slot in game.locked]
            yield Tip("locked", later("These are locked now, until the next round."), locked)
        if game.round > 1 and game.can_roll and self.profile.settings.slips:
            words = later("The white boxes show what these dice would score.")
            yield Tip("slips", words, [self.figure_place(game.pad.open_cells[-1])])

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, match, has_slips = self.layout, self.match, self.profile.settings.slips
        canvas.backdrop(_paint_table, match.rules, match.is_solo, has_slips)
        draw_plaques(canvas, self.turn)
        if has_slips:
            draw_slips(canvas, self.turn.pad(lit), at.slips)
        if not match.is_solo:
            scoreboard.draw_seats(canvas, self.turn, self._seat_boxes)
        elif at.seats.h:
            scoreboard.draw_score(canvas, self.turn, at.seats.centred(80, at.seats.h))
        is_new_round = match.game.throws_left >= THROWS - 1 and not match.kept
        prompt = "" if self.turn.is_writing else messages.address(canvas, match, self._prompt())
        self.draw_message(
            canvas, at.advice if self.turn.advice else at.message, prompt, is_new_round
        )
        for slot in match.kept - match.game.locked:
            canvas.panel(Sprite.SLOT, self.turn.dice.places(at.dice, slot)[1].inset(-2, -2), 1)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_dice(canvas, self.layout.dice)

    def _prompt(self) -> str:
        game, kept = self.match.game, self.match.kept
        if not game.can_roll:
            return tr("Pick a box to score.") if self._is_quick else tr("That was the last throw.")
        if kept == ALL_DICE:
            twice = game.throws_left > 1 and not self.profile.settings.quick_play
            return (
                tr("Press ROLL twice to score these.")
                if twice
                else tr("Press ROLL to score these.")
            )
        if kept - game.locked:
            return tr("Press ROLL to lock these dice and throw the rest.")
        return tr("Pick more, then ROLL again.") if kept else tr("Pick dice to keep, then ROLL.")


def _paint_table(canvas: Canvas, rules: RuleSet, is_solo: bool, has_slips: bool) -> None:
    at, felt = lay_out(canvas, rules, is_solo), rails_of(canvas).felt
    furniture.felt_between_rails(canvas, felt)
    circle = at.tray.trimmed(top=at.message.centre[1] - at.tray.y, bottom=at.tray.h // 3)
    furniture.betting_circle(canvas, circle.inset(-16 if canvas.box.is_tall else -36))
    canvas.panel(Sprite.TRAY, at.tray)
    for slot in at.dice.slots:
        canvas.panel(Sprite.SLOT, slot.inset(-2, -2))
    if not has_slips:
        canvas.icon(Sprite.CHIPS, at.slips.papers[-1].cut_y(-Sprite.CHIPS.h)[1])
