"""The drill sets five of the player's own positions as puzzles, and ends with praise."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.ai.coach import hints
from game.ai.coach.grades import Mark
from game.ai.solver.turn import faces, keeping
from game.match import lessons, work
from game.match.lessons import Puzzle
from game.match.mode import Mode
from game.rules.dice import NO_DICE
from game.rules.ruleset import Cell, RuleSet
from game.rules.state import Position, Roll, Score
from game.screens.menus.loading import ModeMenu
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, PadView, draw_pad
from game.screens.play.review.lesson import draw_throw
from game.stage import button_rail
from game.stage.button_rail import SmallButton, paint_rail, room_above
from game.stage.stage import Stage
from game.task import Work
from game.text import advice, praise, refusals, spoken
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Rect, Sprite, furniture, palette
from game.ui.felt import dice_view, show
from game.ui.felt.scatter import slots_in
from game.ui.input import DICE, Action, Input
from game.ui.targets import DIE_IDS, Target, under

CLOSE_ENOUGH = 0.3
"""Nobody can be asked to see a difference of fewer points than this."""
AT_A_TIME = 5


class Layout(NamedTuple):
    paper: Rect
    pad: PadLayout
    bubble: Rect
    duke: Rect
    progress: Rect
    tray: Rect


@lru_cache(2)
def lay_out(room: Rect, rules: RuleSet) -> Layout:
    if room.is_tall:
        paper, rest = room.trimmed(2, 2, 3, 2).cut_y(-126, gap=3)
    else:
        paper, rest = room.trimmed(2, 2, 2, 3).cut_x(128, gap=3)
    above, tray = rest.cut_y(-40, gap=2)
    above, progress = above.cut_y(-15, gap=1)
    bubble, duke = above.cut_x(-44, gap=6)
    bubble = bubble.centred(bubble.w, min(bubble.h, 76))
    return Layout(
        paper, layouts.small(rules, paper.trimmed(4, 3, 4, 5)), bubble, duke, progress, tray
    )


class DrillScreen(ModeMenu):
    def __init__(self, stage: Stage, mode: Mode, player: str, first: Puzzle | None) -> None:
        """A first puzzle is the only one until the player asks for more."""
        self._player, self._first = player, first
        self._puzzles: list[Puzzle] = []
        self._answers: list[bool] = []
        super().__init__(stage, mode)

    def refresh(self) -> None:
        if not self.is_loaded:  # A puzzle that is on the table stays there.
            super().refresh()

    def _serve_more(self) -> None:
        self.is_loaded, self._answers = False, []
        self.refresh()

    def load(self) -> Work[None]:
        records, rules = self.profile.read_records(), self.mode.rules
        if self._first:
            self._puzzles, self._first = [self._first], None
        else:
            yield from work.load_coach(rules)
            self._puzzles = yield from lessons.puzzles(records, rules, self._player, AT_A_TIME)
        self._serve()

    def _serve(self) -> None:
        left = self._puzzles[len(self._answers) :]
        self._position = left[0].position if left else None
        self._picked = self._position.locked if self._position else NO_DICE
        self._played: Roll | Score | None = None
        self._call: Cell | None = None
        self.focus = None

    def _toggle(self, slot: int) -> None:
        self._picked ^= {slot}

    def _press_cell(self, position: Position, cell: Cell) -> None:
        if position.press_calls(cell, self._call):
            self._call = cell
        else:
            self._play(position, Score(cell))

    def _play(self, position: Position, move: Roll | Score) -> None:
        self._played, self._advice, self.focus = move, hints.advise(position), None
        is_right = hints.cost(position, move) <= CLOSE_ENOUGH
        if is_right and (lesson := self._puzzles[len(self._answers)].lesson):
            self.profile.facts.add([lesson.put_right()])
        self._answers.append(is_right)
        self.stage.audio.play(Effect.COMBINATION if is_right else Effect.HINT)

    @property
    def _at(self) -> Layout:
        return lay_out(room_above(self.stage.box), self.mode.rules)

    def _dice_boxes(self, position: Position) -> Iterator[tuple[int, Rect]]:
        return zip(
            self.profile.settings.order_of(position.dice),
            slots_in(self._at.tray.inset(3)),
            strict=True,
        )

    def targets(self) -> list[Target]:
        position = self._position if self.is_loaded else None
        big: SmallButton | None = ("more", tr("MORE"), self._serve_more) if self._answers else None
        if position and self._played is not None:
            big = "next", tr("NEXT"), self._serve
        elif position:
            throw = partial(self._play, position, Roll(self._picked, self._call))
            big = (
                "throw",
                tr("ROLL"),
                throw
                if position.throws_left and self._call in position.pad.ways_to_throw
                else None,
            )
        rail = button_rail.rail_buttons(self.stage.canvas, big, [("back", tr("BACK"), self.back)])
        if position and self._played is None:
            why = refusals.of_throw(position.pad, position.throws_left)
            roll = rail[0]._replace(key=Action.ROLL, refusal=why)
            return [*self._moves(position), roll, *rail[1:]]
        return rail

    def handle(self, frame: Input) -> bool:
        position = self._position if self.is_loaded else None
        if not frame.clicked or position is None or self._played is not None:
            return False
        for cell, box in self._at.pad.cells.items():
            if box.holds(frame.pointer) and not under(self.targets(), frame.pointer):
                self.refuse(refusals.of_cell(position.pad, cell, position.dice, self.mode.terms))
                return True
        return False

    def _moves(self, position: Position) -> Iterator[Target]:
        (pad, dice, locked, throws_left), terms = position, self.mode.terms
        for place, (slot, box) in enumerate(self._dice_boxes(position)):
            words = spoken.face(dice[slot], slot in self._picked, slot in locked)
            press = partial(self._toggle, slot) if throws_left and slot not in locked else None
            why = refusals.of_locked_die() if throws_left else refusals.of_throw(pad, 0)
            yield Target(
                DIE_IDS[place], words, box, press, DICE[place], sound=Effect.SELECT, refusal=why
            )
        for cell in pad.cells_for(dice):
            score, words = (
                partial(self._press_cell, position, cell),
                spoken.cell(pad, cell, dice, terms),
            )
            warning = spoken.warning(pad.score(cell, dice), cell, terms)
            yield Target(
                cell.id,
                words,
                self._at.pad.cells[cell],
                score,
                ringed=False,
                costly=True,
                warning=warning,
            )

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        room = room_above(canvas.box)
        if self.is_loaded and self._position:
            furniture.felt(canvas, room)
            self._draw_puzzle(canvas, self._position, lit)
        else:
            self._draw_praise(canvas, room)
        paint_rail(canvas)

    def _draw_praise(self, canvas: Canvas, room: Rect) -> None:
        bubble, duke = room.inset(12, 20).centred(176, 129).cut_y(-64, gap=10)
        show.theatre(canvas, room, duke.centre)
        show.duke(canvas, duke.centred(64, 64), show.GLAD)
        right, words = sum(self._answers), tr("One moment, please…")
        if right > 1:
            words = tr("Well done! You found my move {count} times.", count=right)
        elif right:
            words = tr("Well done! You found my move once.")
        elif self._answers:
            words = tr("Well tried! Those were hard, and now you know them.")
        elif self.is_loaded:
            words = tr("I have no puzzles for you. Play a game, and I shall look for some.")
        show.bubble(canvas, bubble, words, duke, tr("PUZZLES"))

    def _draw_puzzle(self, canvas: Canvas, position: Position, lit: str | None) -> None:
        at, terms, played, (pad, dice, locked, throws_left) = (
            self._at,
            self.mode.terms,
            self._played,
            position,
        )
        is_right = played is not None and self._answers[-1]
        better = None if played is None or is_right else self._advice.move
        canvas.icon(Sprite.HARD_SEATED, at.duke, int(is_right))
        if played is None:
            words = (
                tr("Pick dice to keep and ROLL, or pick a box.")
                if throws_left
                else tr("Pick a box to score.")
            )
            if self._call:
                words = tr(
                    "You call {box}. ROLL, or press it again to score.",
                    box=terms.box(self._call.box),
                )
            elif throws_left and pad.calls and None not in pad.ways_to_throw:
                words = tr("Score now, or call: press a box in the last column, then ROLL.")
            elif throws_left and pad.calls:
                words = tr("ROLL, or pick a box. To call one, press it in the last column.")
            show.bubble(canvas, at.bubble, words, at.duke, tr("Your move?"))
        else:
            action, *_ = advice.in_words(self._advice, position, terms, is_live=False)
            why = "" if is_right else praise.gain(hints.cost(position, played))
            show.bubble(
                canvas,
                at.bubble,
                spoken.sentences(action, why),
                at.duke,
                tr("Just so!") if is_right else tr("Here is a tip."),
            )
        draw_throw(canvas, at.progress, position, (), terms)
        for number, place in enumerate(
            at.progress.inset(4).cut_x(-10 * len(self._puzzles))[1].grid(len(self._puzzles))
        ):
            if number < len(self._answers):
                canvas.icon(
                    Sprite.ROUND_MARK, place, Mark.BEST if self._answers[number] else Mark.LESSON
                )
            else:
                canvas.rect(place.centred(2, 2), palette.SILVER)
        furniture.paper(canvas, at.paper)
        lit = played.cell.id if isinstance(played, Score) else lit
        with canvas.spoken_as(*spoken.pad(tr("SCORE SHEET"), pad, terms)):
            draw_pad(
                canvas,
                at.pad,
                PadView(
                    pad,
                    terms,
                    pad.total,
                    dice,
                    lit,
                    better.cell if isinstance(better, Score) else better and better.call,
                    called=self._call or pad.called,
                ),
            )
        canvas.panel(Sprite.TRAY, at.tray)
        bulbs = (
            keeping(position, faces(dice, better.keep - locked), self._picked).keep - locked
            if isinstance(better, Roll)
            else NO_DICE
        )
        for slot, box in self._dice_boxes(position):
            canvas.icon(Sprite.GREY_DIE if slot in locked else Sprite.DIE, box, dice[slot] - 1)
            if slot in self._picked:
                canvas.sprite(
                    Sprite.PADLOCK,
                    box.x + 19,
                    box.y + 17,
                    dice_view.SHUT if slot in locked else dice_view.OPEN,
                )
            if slot in bulbs:
                canvas.sprite(Sprite.HINT_BULB, box.x - 4, box.y - 6)
