"""A turn as it is shown: dice, pencil and hint. Each move is played and saved, and then shown."""

from itertools import islice
from typing import Protocol

from game.ai.coach import hints
from game.ai.coach.hints import Advice
from game.ai.solver import forecast, odds
from game.ai.solver.turn import faces, keeping
from game.match import news
from game.match.match import Match
from game.match.news import Written
from game.match.sources import Source
from game.rules.boxes import five_alike
from game.rules.dice import ALL_DICE, NO_DICE, SLOTS, Slots
from game.rules.ruleset import Cell
from game.rules.state import Game, Move, Roll, Score
from game.screens import cast
from game.screens.play import flourish
from game.screens.play.entries import PadView
from game.stage.stage import Stage
from game.text import language
from game.text.language import tr
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.felt.dice_view import SNAP_FRAMES, DiceView, Throw
from game.ui.felt.scatter import DiceLayout
from game.ui.geometry import Point, Rect
from game.ui.motion import Script, between, tween, wait

CALLED_OUT_FROM = 20
"""Lesser combinations come too often to be news."""


class Places(Protocol):
    """Where things are on a table."""

    has_just_thrown: bool

    def ribbon_place(self) -> Point: ...

    def figure_place(self, cell: Cell) -> Rect: ...


class TurnView:
    def __init__(self, stage: Stage, match: Match, places: Places) -> None:
        self._stage = stage
        self.match = match
        self._places = places
        self.dice = DiceView(stage.audio)
        self.advice: Advice | None = None
        self.is_thinking = False
        self._greeting: cast.Reaction | None = None
        self._greeted_in = ""
        self._before_writing: Game | None = None
        self._pencilled = self._counted = self._flown = self._stamped = 1.0

    # What is on show

    @property
    def is_writing(self) -> bool:
        return self._before_writing is not None

    @property
    def game(self) -> Game:
        """The turn is not seen to pass until its score is written."""
        return self._before_writing or self.match.game

    @property
    def seat(self) -> int:
        game = self.match.game
        stays = self.is_writing or game.is_over or self.match.can_undo
        return game.last_seat if stays else game.seat

    @property
    def written(self) -> Written | None:
        return next(reversed(news.latest(self.match.saved)), None)

    def greeting(self) -> cast.Reaction | None:
        """Until the first score."""
        if self.match.game.turns_played:
            return None
        if self._greeted_in != language.in_use():
            self._greeted_in = language.in_use()
            self._greeting = cast.greeting(self._stage.profile, self.match.saved)
        return self._greeting

    @property
    def advised_cell(self) -> Cell | None:
        """With Quick play, keeping all five is one press on their box."""
        if self.advice is None:
            return None
        move, settings = self.advice.move, self._stage.profile.settings
        is_quick = settings.quick_play and not self.match.rules.may_score_early
        if isinstance(move, Score):
            return move.cell
        game = self.match.game
        if is_quick and move.keep == ALL_DICE:
            return forecast.turn(game.pad).best_cell(odds.number(game.dice))
        return None

    @property
    def advised_keep(self) -> Slots | None:
        move = self.advice and self.advice.move
        if not isinstance(move, Roll) or self.advised_cell:
            return None
        # Of dice with the same face, those that the player has picked will do.
        game = self.match.game
        return keeping(
            game.position, faces(game.dice, move.keep - game.locked), self.match.kept
        ).keep

    @property
    def advised_toggles(self) -> list[int]:
        """The dice that must be picked or put back to follow the hint."""
        wrong = NO_DICE if self.advised_keep is None else self.advised_keep ^ self.match.kept
        return [slot for slot in self.dice.order if slot in wrong]

    def total(self, seat: int) -> int:
        if self.is_writing and (written := self.written) and written.seat == seat:
            return between(written.before.total, written.after.total, self._counted)
        return self.match.game.pads[seat].total

    def pad(self, lit: str | None) -> PadView:
        game, written, seat = self.match.game, self.written, self.seat
        in_play = seat == game.seat and game.has_thrown and not self.dice.is_tumbling
        return PadView(
            game.pads[seat],
            self.match.mode.terms,
            self.total(seat),
            game.dice if in_play else (),
            lit,
            self.advised_cell if in_play else None,
            written.cell if written and written.seat == seat and not game.has_thrown else None,
            self._pencilled,
        )

    def combination(self) -> Cell | None:
        """The open cell of the best combination on the table."""
        game, boxes = self.match.game, self.match.rules.box
        made = [
            cell
            for cell in (game.pad.cells_for(game.dice) if game.has_thrown else ())
            if boxes[cell.box].prize >= CALLED_OUT_FROM and game.pad.points(cell, game.dice)
        ]
        return max(made, key=lambda cell: boxes[cell.box].prize, default=None)

    def draw_dice(self, canvas: Canvas, layout: DiceLayout, lifted: int | None = None) -> None:
        self.dice.draw(canvas, layout, lifted)
        ceiling = layout.field.y - 3 if layout.field else 0  # The hint's words lie above the field.
        for slot in (self.advised_keep or NO_DICE) - self.match.game.locked:
            box = self.dice.box(layout, slot)
            canvas.sprite(Sprite.HINT_BULB, box.x - 6, max(box.y - 9, ceiling))
        if min(self._flown, self._stamped) < 1 and (written := self.written):
            figure, thrown = self._places.figure_place(written.cell), self.match.game.dice
            dice = [(thrown[slot], self.dice.box(layout, slot)) for slot in self.dice.order]
            flourish.draw_flight(canvas, dice, figure, self._flown)
            if self._stamped < 1:
                flourish.draw_stamp(canvas, written.points, figure, self._stamped)

    # Moves

    def put_dice_down(self, in_a_row: bool = False) -> None:
        throw, match = self._last_throw(), self.match
        if in_a_row:
            self.dice.place(throw._replace(thrown=NO_DICE), NO_DICE, NO_DICE)
        else:
            locked = match.game.locked if match.rules.kept_dice_lock else match.kept
            self.dice.place(throw, match.kept, locked)

    def play(self, move: Move) -> None:
        self.match.play(move)
        self.advice = None
        self._stage.fanfare.hide_ribbon()

    def toggle(self, slot: int) -> None:
        self.match.toggle(slot)
        kept = self.match.kept
        self._stage.audio.play(Effect.SELECT if slot in kept else Effect.DESELECT)
        self.dice.keep(kept)
        # Where no die is locked for good, the padlock has only one meaning.
        if not self.match.rules.kept_dice_lock:
            self.dice.lock(kept)

    def throw(self, keep: Slots) -> Script:
        before = self._news_in_the_dice()
        self.play(Roll(keep))
        self._places.has_just_thrown = True
        if self.dice.lock(keep):
            yield from wait(SNAP_FRAMES)
        yield from self.dice.throw(self._last_throw())
        if (words := self._news_in_the_dice()) and words != before:
            self._call_out(words)

    def write(self, cell: Cell) -> Script:
        self._before_writing, self._counted = self.match.game, 0
        self.play(Score(cell))
        written = news.latest(self.match.saved)[-1]
        is_big = written.points >= flourish.BIG_FROM and self._stage.is_lively
        yield from self._stamp(written) if is_big else self._pencil()
        self._greet(written)
        gain = abs(written.after.total - written.before.total)
        for progress in self._stage.audio.count_up(min(gain, 12 + gain // 3)):
            self._counted = progress
            yield
        self._counted = 1
        # While UNDO is on offer the pad stays in view, so a person need not wait to play on.
        if not self.match.can_undo:
            is_notable = written.wins_bonus or written.seat not in self.match.people
            yield from wait(60 if is_notable else 16)
        self.end_writing()

    def end_writing(self) -> None:
        self._before_writing = None
        self._pencilled = self._counted = self._flown = self._stamped = 1.0

    def rivals_throws(self, rival: Source) -> Script:
        """Throws and keeps, in plain view, until the rival is ready to score."""
        while True:
            if self.match.game.has_thrown:
                yield from rival.think(self.match.game)
                yield from wait(18)
            move = rival.move(self.match.game)
            if isinstance(move, Score):
                return
            for slot in sorted(move.keep ^ self.match.kept):
                self.toggle(slot)
                yield from wait(9)
            yield from self.throw(move.keep)

    def rivals_score(self, rival: Source) -> Script:
        yield from rival.think(self.match.game)
        yield from wait(20)
        move = rival.move(self.match.game)
        assert isinstance(move, Score)
        yield from self.write(move.cell)

    def hint(self) -> Script:
        self.is_thinking = True
        self._stage.fanfare.hide_ribbon()
        try:
            # Four slices a frame keep the wait to a blink.
            yield from islice(hints.study(self.match.game.position), 3, None, 4)
        finally:
            self.is_thinking = False
        self.advice = hints.advise(self.match.game.position)
        self.match.note_hint()
        self._stage.audio.play(Effect.HINT)

    def _pencil(self) -> Script:
        self._stage.audio.play(Effect.WRITE)
        for progress in tween(14):
            self._pencilled = progress
            yield

    def _stamp(self, written: Written) -> Script:
        self._stage.audio.play(Effect.SHAKE)
        self._pencilled = 0
        for progress in tween(flourish.flight_frames(written.points)):
            self._flown = progress
            yield
        for frame in range(1, flourish.STAMP_FRAMES + 1):
            self._stamped = frame / flourish.STAMP_FRAMES
            if frame == flourish.STAMP_FRAMES * 2 // 3:
                self._stage.audio.play(Effect.LOCK)
                place = self._places.figure_place(written.cell).centre
                self._stage.fanfare.burst(place, written.points * 2 // 3 - 6)
            yield
        self._pencilled = 1

    def _last_throw(self) -> Throw:
        game, order = self.match.game, tuple(SLOTS)
        # Before the first throw of all, the dice spell out a straight.
        dice = game.dice or tuple(slot + 1 for slot in SLOTS)
        if self._stage.profile.settings.sort_dice:
            order = tuple(sorted(SLOTS, key=dice.__getitem__))
        thrown = ALL_DICE - game.kept if game.has_thrown else NO_DICE
        return Throw(dice, thrown, order, f"{len(game.moves)}/{dice}")

    def _news_in_the_dice(self) -> str:
        game, made = self.match.game, self.combination()
        if game.has_thrown and game.pad.is_joker(game.dice):
            return tr("JOKER!")
        return tr("{box}!", box=self.match.mode.terms.box(made.box)) if made else ""

    def _call_out(self, words: str) -> None:
        stage = self._stage
        stage.fanfare.call_out(words, self._places.ribbon_place())
        if five_alike(self.match.game.dice):
            stage.audio.play(Effect.FIVE_ALIKE)
            self.dice.cheer()
            stage.fanfare.fireworks(stage.box.inset(10, 50).moved(y=-15))
        else:
            stage.audio.play(Effect.COMBINATION)

    def _greet(self, written: Written) -> None:
        stage = self._stage
        if won := written.extra + written.wins_bonus * self.match.rules.bonus:
            stage.audio.play(Effect.BONUS)
            words = tr("BONUS +{points}!", points=won)
            stage.fanfare.call_out(words, self._places.ribbon_place())
            stage.fanfare.coins(stage.box.centre)
        elif not written.points:
            stage.audio.play(Effect.GROAN)
