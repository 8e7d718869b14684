"""Hi Roller's rolling screen: select, roll, select, roll."""

from functools import partial
from typing import NamedTuple

from game.match.match import Match
from game.match.sources import Rival
from game.rules.dice import ALL_DICE, NO_DICE, SLOTS, THROWS
from game.screens.play import messages, scoreboard
from game.screens.play.table import TableScreen
from game.stage.events import Event
from game.stage.stage import Stage
from game.text.language import tr
from game.ui import furniture
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.dice_view import SIZE, DiceLayout
from game.ui.geometry import LANDSCAPE, PORTRAIT, Point, Rect
from game.ui.input import Action
from game.ui.motion import Script, wait
from game.ui.targets import Target, button

READING_FRAMES = 40


class Layout(NamedTuple):
    felt: Rect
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
    LANDSCAPE: Layout(
        felt=Rect(0, 22, 320, 144),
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
    PORTRAIT: Layout(
        felt=Rect(0, 24, 200, 264),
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


class RollingScreen(TableScreen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage, match)
        game = match.game
        if game.has_thrown:
            self.turn.dice.place(game.dice, match.kept, game.locked)
        if isinstance(source := match.source, Rival):
            self.perform(self._rivals_turn(source))
        elif not game.has_thrown:
            self.perform(self.turn.throw(NO_DICE))

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.box]

    def ribbon_place(self) -> Point:
        return self.layout.message.centre

    def first_choice(self) -> str | None:
        return self.next_step()

    def look_at(self, seat: int) -> None:
        self.stage.report(Event.SCORES, self.match, seat)

    def targets(self) -> list[Target]:
        at, game = self.layout, self.match.game
        return [
            self.roll_button(at.roll, self._roll() if game.can_roll else None),
            *self.dice_targets(at.dice),
            self.restart_button(at.restart),
            self.quit_button(at.quit, tr("QUIT")),
            button(
                "scores", tr("SCORES"), at.scores, partial(self.look_at, game.seat), Action.SCORES
            ),
            self.hint_button(at.hint),
            self.help_button(at.help),
            self.options_button(at.options),
            *self.seat_targets(at.seats),
        ]

    def _roll(self) -> Script:
        kept = self.match.kept
        yield from self.turn.throw(kept)
        if kept == ALL_DICE and self.match.game.can_roll and self.profile.settings.quick_play:
            yield from self.turn.throw(kept)
        if self.match.game.can_score:
            # Long enough to read the dice, unless the player has chosen all five.
            yield from wait(8 if kept == ALL_DICE else READING_FRAMES)
            self.stage.report(Event.LAST_THROW, self.match)

    def _rivals_turn(self, rival: Rival) -> Script:
        yield from self.turn.rivals_throws(rival)
        yield from wait(READING_FRAMES // 2)
        self.stage.report(Event.LAST_THROW, self.match)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, game = self.layout, self.match.game
        # In portrait, the seats take the place of the score and the props.
        has_room = self.match.is_solo or not canvas.box.is_tall
        canvas.backdrop(_paint_table, has_room)
        scoreboard.draw_progress(canvas, self.turn, at.rounds, at.throws)
        if has_room:
            scoreboard.draw_score(canvas, self.turn, at.score)
        if not self.match.is_solo:
            scoreboard.draw_seats(canvas, self.turn, at.seats)
        is_new_round = game.throws_left >= THROWS - 1 and not self.match.kept
        self.draw_message(
            canvas, at.message, messages.address(canvas, self.match, self._prompt()), is_new_round
        )
        for slot in self.match.kept - game.locked:
            canvas.panel(Sprite.SLOT, _slot(at, slot), 1)

    def draw_over(self, canvas: Canvas) -> None:
        self.turn.draw_dice(canvas, self.layout.dice)

    def _prompt(self) -> str:
        game, kept = self.match.game, self.match.kept
        if not game.can_roll:
            return tr("That was the last throw.")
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


def _slot(at: Layout, slot: int) -> Rect:
    return Rect(*at.dice.slots[slot], SIZE, SIZE).inset(-2, -2)


def _paint_table(canvas: Canvas, with_props: bool) -> None:
    at = LAYOUTS[canvas.box]
    furniture.felt_between_rails(canvas, at.felt)
    furniture.betting_circle(canvas, at.circle)
    canvas.panel(Sprite.TRAY, at.tray)
    for slot in SLOTS:
        canvas.panel(Sprite.SLOT, _slot(at, slot))
    if with_props:
        canvas.sprite(Sprite.CUP, *at.cup)
        canvas.sprite(Sprite.CHIPS, *at.chips)
