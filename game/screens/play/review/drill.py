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
from game.rules.dice import NO_DICE, Slots
from game.rules.ruleset import Cell, Column, RuleSet
from game.rules.state import Position, Roll, Score
from game.screens import characters
from game.screens.menus.loading import ModeMenu
from game.screens.play import tile_pad
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, PadView, Style, draw_pad
from game.screens.play.review.lesson import draw_throw
from game.stage import button_rail
from game.stage.button_rail import RailButton, paint_rail, room_above
from game.stage.stage import Stage
from game.task import Work
from game.text import advice, praise, refusals, spoken
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import dice_view, show
from game.ui.felt.scatter import DiceLayout, slots_in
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
    dice: DiceLayout


@lru_cache(2)
def lay_out(room: Rect, rules: RuleSet) -> Layout:
    if room.is_tall:
        paper, rest = room.trimmed(2, 4, 3, 2).cut_y(-130, gap=3)
        above, tray = rest.cut_y(-44, gap=2)
        row = Rect(room.x, tray.y, room.w, tray.h)
        slots = slots_in(row.inset(1), Sprite.LARGE_DIE)
        tray = row.inset(-6, -1)  # The dice need the whole width, so its ends lie off the screen.
    else:
        paper, rest = room.trimmed(2, 2, 2, 3).cut_x(128, gap=3)
        above, tray = rest.cut_y(-40, gap=2)
        slots = slots_in(tray.inset(3))
    if room.is_tall and rules.columns == (Column.FREE,):
        pad = tile_pad.lay_out(rules, paper)
    else:
        pad = layouts.small(rules, paper.trimmed(4, 3, 4, 5))
    above, progress = above.cut_y(-15, gap=1)
    bubble, duke = above.cut_x(-44, gap=6)
    return Layout(
        paper=paper,
        pad=pad,
        bubble=bubble.centred(bubble.w, min(bubble.h, 76)),
        duke=duke,
        progress=progress,
        tray=tray,
        dice=DiceLayout(slots),
    )


class DrillScreen(ModeMenu):
    def __init__(self, stage: Stage, mode: Mode, player: str, first: Puzzle | None) -> None:
        """A first puzzle is the only one until the player asks for more."""
        self._player = player
        self._first = first
        self._puzzles: list[Puzzle] = []
        self._answers: list[bool] = []
        super().__init__(stage, mode)

    def refresh(self) -> None:
        if not self.is_loaded:  # A puzzle that is on the table stays there.
            super().refresh()

    def _serve_more(self) -> None:
        self.is_loaded = False
        self._answers = []
        self.refresh()

    def load(self) -> Work[None]:
        records = self.profile.read_records()
        rules = self.mode.rules
        if self._first:
            self._puzzles = [self._first]
            self._first = None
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
        if position.is_call_press(cell, self._call):
            self._call = cell
        else:
            self._play(position, Score(cell))

    def _play(self, position: Position, move: Roll | Score) -> None:
        self._played = move
        self._advice = hints.advise(position)
        self.focus = None
        is_right = hints.cost(position, move) <= CLOSE_ENOUGH
        lesson = self._puzzles[len(self._answers)].lesson
        if is_right and lesson:
            self.profile.facts.add([lesson.put_right()])
        self._answers.append(is_right)
        self.stage.audio.play(Effect.COMBINATION if is_right else Effect.HINT)

    @property
    def _layout(self) -> Layout:
        return lay_out(room_above(self.stage.box), self.mode.rules)

    def _dice_boxes(self, position: Position) -> Iterator[tuple[int, Rect]]:
        return zip(
            self.profile.settings.order_of(position.dice),
            self._layout.dice.slots,
            strict=True,
        )

    def targets(self) -> list[Target]:
        position = self._position if self.is_loaded else None
        if position is None:
            return self._rail(("more", tr("MORE"), self._serve_more) if self._answers else None)
        if self._played is not None:
            return self._rail(("next", tr("NEXT"), self._serve))
        can_throw = position.throws_left and self._call in position.pad.allowed_calls
        throw = partial(self._play, position, Roll(self._picked, self._call))
        roll, back = self._rail(("throw", tr("ROLL"), throw if can_throw else None))
        why = refusals.of_throw(position.pad, position.throws_left)
        return [*self._moves(position), roll._replace(key=Action.ROLL, refusal=why), back]

    def _rail(self, big: RailButton | None) -> list[Target]:
        return button_rail.rail_buttons(self.stage.canvas, big, [("back", tr("BACK"), self.back)])

    def handle(self, frame: Input) -> bool:
        position = self._position if self.is_loaded else None
        if not frame.clicked or position is None or self._played is not None:
            return False
        for cell, box in self._layout.pad.cells.items():
            if box.holds(frame.pointer) and not under(self.targets(), frame.pointer):
                self.refuse(refusals.of_cell(position.pad, cell, position.dice, self.mode.terms))
                return True
        return False

    def _moves(self, position: Position) -> Iterator[Target]:
        (pad, dice, locked, throws_left) = position
        terms = self.mode.terms
        for place, (slot, box) in enumerate(self._dice_boxes(position)):
            words = spoken.face(dice[slot], slot in self._picked, slot in locked)
            press = partial(self._toggle, slot) if throws_left and slot not in locked else None
            why = refusals.of_locked_die() if throws_left else refusals.of_throw(pad, 0)
            yield Target(
                id=DIE_IDS[place],
                spoken=words,
                box=box,
                press=press,
                key=DICE[place],
                sound=Effect.SELECT,
                refusal=why,
            )
        for cell in pad.cells_for(dice):
            yield Target(
                id=cell.id,
                spoken=spoken.cell(pad, cell, dice, terms),
                box=self._layout.pad.cells[cell],
                press=partial(self._press_cell, position, cell),
                ringed=False,
                costly=True,
                warning=spoken.warning(pad.score(cell, dice), cell, terms),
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
        right = self._answers.count(True)
        if right > 1:
            words = tr("Well done! You found my move {count} times.", count=right)
        elif right:
            words = tr("Well done! You found my move once.")
        elif self._answers:
            words = tr("Well tried! Those were hard, and now you know them.")
        elif self.is_loaded:
            words = tr("I have no puzzles for you. Play a game, and I shall look for some.")
        else:
            words = tr("One moment, please…")
        show.bubble(canvas, bubble, words, duke, tr("PUZZLES"))

    def _draw_puzzle(self, canvas: Canvas, position: Position, lit: str | None) -> None:
        is_wrong = self._played is not None and not self._answers[-1]
        better = self._advice.move if is_wrong else None
        self._draw_duke(canvas, position)
        self._draw_progress(canvas, position)
        view = self._pad_view(position, better, lit)
        self._draw_pad(canvas, view)
        self._draw_dice(canvas, position, better, view.counting)

    def _draw_duke(self, canvas: Canvas, position: Position) -> None:
        at = self._layout
        if self._played is None:
            mood = characters.CALM
            heading = tr("Your move?")
            words = self._prompt(position)
        else:
            action = advice.in_words(self._advice, position, self.mode.terms, is_live=False)[0]
            if self._answers[-1]:
                mood = characters.GLAD
                heading = tr("Just so!")
                gain = ""
            else:
                mood = characters.CALM
                heading = tr("Here is a tip.")
                gain = praise.gain(hints.cost(position, self._played))
            words = spoken.sentences(action, gain)
        canvas.icon(Sprite.HARD_SEATED, at.duke, mood)
        show.bubble(canvas, at.bubble, words, at.duke, heading)

    def _prompt(self, position: Position) -> str:
        if self._call:
            box = self.mode.terms.box(self._call.box)
            return tr("You call {box}. ROLL, or press it again to score.", box=box)
        if not position.throws_left:
            return tr("Pick a box to score.")
        if not position.pad.calls:
            return tr("Pick dice to keep and ROLL, or pick a box.")
        if None in position.pad.allowed_calls:
            return tr("ROLL, or pick a box. To call one, press it in the last column.")
        return tr("Score now, or call: press a box in the last column, then ROLL.")

    def _draw_progress(self, canvas: Canvas, position: Position) -> None:
        box = self._layout.progress
        count = len(self._puzzles)
        draw_throw(canvas, box, position, (), self.mode.terms)
        marks = box.inset(4).cut_x(-10 * count)[1]
        for number, place in enumerate(marks.grid(count)):
            if number < len(self._answers):
                mark = Mark.BEST if self._answers[number] else Mark.LESSON
                canvas.icon(Sprite.ROUND_MARK, place, mark)
            else:
                canvas.rect(place.centred(2, 2), palette.SILVER)

    def _pad_view(
        self, position: Position, better: Roll | Score | None, lit: str | None
    ) -> PadView:
        pad = position.pad
        advised = None
        if isinstance(better, Score):
            advised = better.cell
        elif isinstance(better, Roll):
            advised = better.call
        return PadView(
            pad=pad,
            terms=self.mode.terms,
            total=pad.total,
            dice=position.dice,
            lit=self._played.cell.id if isinstance(self._played, Score) else lit,
            advised=advised,
            called=self._call or pad.called,
        )

    def _draw_pad(self, canvas: Canvas, view: PadView) -> None:
        at = self._layout
        with canvas.spoken_as(*spoken.pad(tr("SCORE SHEET"), view.pad, view.terms)):
            if at.pad.style is Style.TILES:
                tile_pad.paint_paper(canvas, at.paper)
                line = tile_pad.heading_of(at.paper).trimmed(bottom=1)
                canvas.text(tr("TOTAL"), line, palette.RED, Font.BOLD, LEFT)
                canvas.text(str(view.total), line, palette.RED, Font.BOLD, RIGHT)
            else:
                furniture.paper(canvas, at.paper)
            draw_pad(canvas, at.pad, view)

    def _draw_dice(
        self, canvas: Canvas, position: Position, better: Roll | Score | None, counting: Slots
    ) -> None:
        dice = position.dice
        locked = position.locked
        advised = NO_DICE
        if isinstance(better, Roll):
            wanted = faces(dice, better.keep - locked)
            advised = keeping(position, wanted, self._picked).keep - locked
        if self._layout.dice.is_large:
            white, grey = Sprite.LARGE_DIE, Sprite.LARGE_GREY_DIE
            padlock_x, padlock_y = 11, 25  # Large dice leave no room between them.
        else:
            white, grey = Sprite.DIE, Sprite.GREY_DIE
            padlock_x, padlock_y = 19, 17
        canvas.panel(Sprite.TRAY, self._layout.tray)
        for slot, box in self._dice_boxes(position):
            if slot in counting:
                dice_view.draw_halo(canvas, box)
        for slot, box in self._dice_boxes(position):
            canvas.icon(grey if slot in locked else white, box, dice[slot] - 1)
            if slot in self._picked:
                padlock = dice_view.SHUT if slot in locked else dice_view.OPEN
                canvas.sprite(Sprite.PADLOCK, box.x + padlock_x, box.y + padlock_y, padlock)
            if slot in advised:
                canvas.sprite(Sprite.HINT_BULB, box.x - 4, box.y - 6)
