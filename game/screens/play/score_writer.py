"""Writes a score on the pad: in pencil, or for a big one with flying dice and a stamp."""

from collections.abc import Callable
from math import pi, sin

from game.match import latest_scores
from game.match.latest_scores import WrittenScore
from game.match.match import Match
from game.match.sources import Source
from game.rules.ruleset import Cell
from game.rules.state import Game, Score
from game.screens.play.pad.view import PadLayout
from game.screens.play.table_view import TableView, view_of
from game.stage.stage import Stage
from game.text import spoken
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Point, Rect, Sprite, palette
from game.ui.felt.dice_view import DiceView
from game.ui.felt.scatter import DiceLayout
from game.ui.motion import Animation, between, towards, tween, wait

STAMPED_FROM = 20
NOTABLE_FROM = 50
"""The table pauses after a rival's score of so many points."""
STAMP_FRAMES = 12
RIVALS_COUNT_FRAMES = 16


class ScoreWriter:
    def __init__(
        self,
        stage: Stage,
        match: Match,
        pad: Callable[[], PadLayout],
        ribbon_place: Callable[[], Point],
    ) -> None:
        self._stage = stage
        self._match = match
        self._pad = pad
        self._ribbon_place = ribbon_place
        self.stop()

    def stop(self) -> None:
        self._game_before: Game | None = None
        # How far each part of the animation has come, from 0 to 1.
        self._pencilled = self._counted = self._flown = self._stamped = 1.0

    @property
    def is_writing(self) -> bool:
        return self._game_before is not None

    def view(self, lit: str | None) -> TableView:
        view = view_of(self._match, lit, self._game_before)
        written = view.written
        if self.is_writing and written:
            total = between(written.before.total, written.after.total, self._counted)
            view.totals[written.seat] = total
            if written.seat == view.seat:
                return view._replace(pad=view.pad._replace(total=total, pencilled=self._pencilled))
        return view

    def write(self, cell: Cell) -> Animation:
        stage = self._stage
        match = self._match
        self._game_before = match.game
        self._counted = 0
        match.play(Score(cell))
        stage.celebrations.hide_ribbon()
        written = latest_scores.latest(match.saved)[-1]
        if written.points >= STAMPED_FROM and stage.options.is_animated:
            yield from self._stamp(written)
        else:
            yield from self._pencil()
        if written.extra or written.wins_bonus:
            stage.audio.play(Effect.BONUS)
            stage.celebrations.call_out(
                spoken.windfall(written.bonus, written.extra), self._ribbon_place()
            )
            stage.celebrations.coins(stage.box.centre)
        elif not written.points:
            stage.audio.play(Effect.GROAN)
        gain = abs(written.after.total - written.before.total)
        for progress in stage.audio.count_up(min(gain, 12 + gain // 3)):
            self._counted = progress
            yield
        self._counted = 1
        # While UNDO is on offer the pad stays in view, so a person need not wait to play on.
        if not match.can_undo:
            yield from wait(60 if written.wins_bonus else 16)
        self.stop()

    def write_rivals_score(self, rival: Source) -> Animation:
        """A rival's pad is not on show, so only their total runs up. A remark takes longer."""
        match = self._match
        move = rival.move(self._match.game)
        assert isinstance(move, Score)
        self._game_before = match.game
        match.play(move)
        written = latest_scores.latest(match.saved)[-1]
        self._stage.audio.play(
            Effect.BONUS if written.wins_bonus or written.extra else Effect.WRITE
        )
        for progress in tween(RIVALS_COUNT_FRAMES):
            self._counted = progress
            yield
        if written.wins_bonus or written.points + written.extra >= NOTABLE_FROM:
            yield from wait(2 * RIVALS_COUNT_FRAMES)
        self.stop()

    def _pencil(self) -> Animation:
        self._stage.audio.play(Effect.WRITE)
        for progress in tween(14):
            self._pencilled = progress
            yield

    def _stamp(self, written: WrittenScore) -> Animation:
        self._stage.audio.play(Effect.SHAKE)
        self._pencilled = 0
        for progress in tween(8 + written.points // 3):
            self._flown = progress
            yield
        for frame in range(1, STAMP_FRAMES + 1):
            self._stamped = frame / STAMP_FRAMES
            if frame == STAMP_FRAMES * 2 // 3:
                self._stage.audio.play(Effect.LOCK)
                place = self._pad().figure(written.cell).centre
                self._stage.celebrations.burst(place, written.points * 2 // 3 - 6)
            yield
        self._pencilled = 1

    def draw(self, canvas: Canvas, dice: DiceView, layout: DiceLayout) -> None:
        if self._flown == 1 and self._stamped == 1:
            return
        written = latest_scores.latest(self._match.saved)[-1]
        box = self._pad().figure(written.cell)
        self._draw_flying_dice(canvas, dice, layout, box.centre)
        if self._stamped < 1:
            self._draw_stamp(canvas, written.points, box)

    def _draw_flying_dice(
        self, canvas: Canvas, dice: DiceView, layout: DiceLayout, goal: Point
    ) -> None:
        """Each die leaves a little after the one before."""
        goal_x, goal_y = goal
        for number, slot in enumerate(dice.order):
            progress = self._flown * 1.6 - 0.15 * number
            if not 0 <= progress < 1:
                continue
            start_x, start_y = dice.box(layout, slot).centre
            x = between(start_x, goal_x, progress)
            y = between(start_y, goal_y, progress) - round(24 * sin(progress * pi))
            sprite = Sprite.SMALL_DIE if progress < 0.8 else Sprite.TINY_DIE
            canvas.icon(sprite, Rect(x, y, 0, 0), self._match.game.dice[slot] - 1)

    def _draw_stamp(self, canvas: Canvas, points: int, box: Rect) -> None:
        """A higher score comes down from a greater height."""
        height = max(1 - 1.5 * self._stamped, 0)
        place = towards(canvas.box.centred(box.w, box.h), box, 1 - height * 0.6)
        canvas.stamp(str(points), place, palette.GOLD, 1 + height * points / 14)
