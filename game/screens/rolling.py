"""Hi Roller's rolling screen: select, roll, select, roll."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.rules.dice import ALL_DICE, NO_DICE, SLOTS, THROWS
from game.screens import messages, scoreboard
from game.screens.play import PlayScreen
from game.screens.table import Table
from game.ui import furniture, palette
from game.ui.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice_view import SIZE, DiceLayout
from game.ui.geometry import Point, Rect, Shape
from game.ui.input import Action
from game.ui.motion import Script, wait
from game.ui.sounds import Tune
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow


class Layout(NamedTuple):
    felt: tuple[int, int]
    rounds: Rect
    throws: Rect
    score: Rect
    seats: list[Rect]
    message: Rect
    dice: DiceLayout
    circle: Rect
    tray: Rect
    cup: Point
    chips: Point
    restart: Rect
    quit: Rect
    scores: Rect
    roll: Rect
    hint: Rect
    help: Rect
    options: Rect


def _dice(left: int, spots: tuple[int, ...], tray: int, run_up: int) -> DiceLayout:
    lanes = range(left, left + 39 * len(SLOTS), 39)
    slots = [(x, tray) for x in lanes]
    return DiceLayout(list(zip(lanes, spots, strict=True)), slots, run_up, 26, palette.DEEP_FELT)


LAYOUTS = {
    Shape.LANDSCAPE: Layout(
        felt=(22, 166),
        rounds=Rect(2, 3, 76, 17),
        throws=Rect(80, 3, 84, 17),
        score=Rect(166, 3, 64, 17),
        seats=[Rect(x, y, 62, 42) for y in (26, 71) for x in (2, 256)],
        message=Rect(74, 26, 172, 35),
        dice=_dice(66, (76, 68, 79, 70, 75), tray=124, run_up=64),
        circle=Rect(22, 38, 276, 112),
        tray=Rect(58, 117, 204, 46),
        cup=(272, 120),
        chips=(6, 121),
        restart=Rect(4, 172, 66, 23),
        quit=Rect(74, 172, 54, 23),
        scores=Rect(132, 172, 66, 23),
        roll=Rect(204, 169, 112, 29),
        hint=Rect(233, 2, 39, 19),
        help=Rect(274, 2, 21, 19),
        options=Rect(297, 2, 21, 19),
    ),
    Shape.PORTRAIT: Layout(
        felt=(24, 288),
        rounds=Rect(3, 3, 95, 18),
        throws=Rect(102, 3, 95, 18),
        score=Rect(60, 38, 80, 38),
        seats=Rect(3, 28, 194, 60).grid(2, 2, gap=2),
        message=Rect(14, 92, 172, 35),
        dice=_dice(6, (186, 152, 190, 156, 182), tray=245, run_up=40),
        circle=Rect(-14, 122, 228, 136),
        tray=Rect(-2, 238, 204, 46),
        cup=(152, 37),
        chips=(6, 37),
        restart=Rect(2, 293, 60, 24),
        quit=Rect(64, 293, 37, 24),
        scores=Rect(103, 293, 53, 24),
        roll=Rect(56, 321, 141, 36),
        hint=Rect(3, 321, 49, 36),
        help=Rect(158, 293, 19, 24),
        options=Rect(179, 293, 19, 24),
    ),
}


class RollingScreen(PlayScreen):
    tune = Tune.HI_ROLLER

    def __init__(self, flow: "Flow", table: Table) -> None:
        super().__init__(flow, table)
        game = table.game
        if game.has_thrown:
            self.dice.place(game.dice, table.kept, game.locked)
        if table.is_rivals_turn:
            self.perform(self._rivals_turn())
        elif not game.has_thrown:
            self.perform(self.throw(NO_DICE))

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.shape]

    @property
    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def first_choice(self) -> Hashable:
        return self.next_step()

    def look_at(self, seat: int) -> None:
        self.flow.glance(self.table, seat)

    def targets(self) -> list[Target]:
        at, game = self.layout, self.table.game
        return [
            self.roll_button(at.roll, self._roll() if game.can_roll else None),
            *self.dice_targets(at.dice),
            button("RESTART", at.restart, partial(self.flow.ask_to_restart, self.table)),
            self.quit_button(at.quit, "QUIT"),
            button("SCORES", at.scores, partial(self.look_at, game.seat), Action.SCORES),
            self.hint_button(at.hint),
            self.help_button(at.help),
            self.options_button(at.options),
            *self.seat_targets(at.seats),
        ]

    def _roll(self) -> Script:
        kept = self.table.kept
        yield from self.throw(kept)
        if kept == ALL_DICE and self.table.game.can_roll and self.profile.settings.quick_play:
            yield from self.throw(kept)
        if self.table.game.can_score:
            # Long enough to read the dice, unless the player has chosen all five.
            yield from wait(8 if kept == ALL_DICE else 56 if self.stage.fanfare.ribbon else 32)
            self.flow.play(self.table)

    def _rivals_turn(self) -> Script:
        yield from self.rivals_throws()
        yield from wait(30 if self.stage.fanfare.ribbon else 0)
        self.flow.play(self.table)

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        at, game = self.layout, self.table.game
        # In portrait, the seats take the place of the score and the props.
        has_room = self.table.is_solo or canvas.shape is Shape.LANDSCAPE
        canvas.backdrop(_paint_table, has_room)
        scoreboard.draw_progress(canvas, game, at.rounds, at.throws)
        if has_room:
            self.draw_score(canvas, at.score)
        if not self.table.is_solo:
            self.draw_seats(canvas, at.seats)
        is_new_round = game.throws_left >= THROWS - 1 and not self.table.kept
        self.draw_message(
            canvas, at.message, messages.address(canvas, self.table, self._prompt()), is_new_round
        )
        for slot in self.table.kept - game.locked:
            canvas.panel(Sprite.SLOT, _slot(at, slot), 1)

    def draw_moving(self, canvas: Canvas) -> None:
        self.draw_dice(canvas, self.layout.dice)

    def _prompt(self) -> str:
        game, kept = self.table.game, self.table.kept
        if not game.can_roll:
            return "That was the last throw."
        if kept == ALL_DICE:
            twice = game.throws_left > 1 and not self.profile.settings.quick_play
            return f"Press ROLL {'twice ' * twice}to score these."
        if kept - game.locked:
            return "Press ROLL to lock these dice and throw the rest."
        return "Pick more, then ROLL again." if kept else "Pick dice to keep, then ROLL."


def _slot(at: Layout, slot: int) -> Rect:
    return Rect(*at.dice.slots[slot], SIZE, SIZE).inset(-2, -2)


def _paint_table(canvas: Canvas, with_props: bool) -> None:
    at = LAYOUTS[canvas.shape]
    furniture.felt_between_rails(canvas, *at.felt)
    furniture.betting_circle(canvas, at.circle)
    canvas.panel(Sprite.TRAY, at.tray)
    for slot in SLOTS:
        canvas.panel(Sprite.SLOT, _slot(at, slot))
    if with_props:
        canvas.sprite(Sprite.CUP, *at.cup)
        canvas.sprite(Sprite.CHIPS, *at.chips)
