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

BIG_FROM = 20
STAMP_FRAMES, RIVALS_COUNT, NOTABLE = 12, 16, 50


class ScoreWriter:
    def __init__(
        self,
        stage: Stage,
        match: Match,
        pad: Callable[[], PadLayout],
        ribbon_place: Callable[[], Point],
    ) -> None:
        self._stage, self._match, self._pad, self._ribbon_place = stage, match, pad, ribbon_place
        self.stop()

    def stop(self) -> None:
        self._game_before: Game | None = None
        self._pencilled = self._counted = self._flown = self._stamped = 1.0

    @property
    def is_writing(self) -> bool:
        return self._game_before is not None

    def view(self, lit: str | None) -> TableView:
        view = view_of(self._match, lit, self._game_before)
        if self.is_writing and (written := view.written):
            total = between(written.before.total, written.after.total, self._counted)
            view.totals[written.seat] = total
            if written.seat == view.seat:
                return view._replace(pad=view.pad._replace(total=total, pencilled=self._pencilled))
        return view

    def write(self, cell: Cell) -> Animation:
        stage, match = self._stage, self._match
        self._game_before, self._counted = match.game, 0
        match.play(Score(cell))
        stage.celebrations.hide_ribbon()
        written = latest_scores.latest(match.saved)[-1]
        is_big = written.points >= BIG_FROM and stage.options.is_animated
        yield from self._stamp(written) if is_big else self._pencil()
        if written.extra or written.wins_bonus:
            stage.audio.play(Effect.BONUS)
            stage.celebrations.call_out(
                spoken.windfall(written.bonus, written.extra), self._ribbon_place()
            )
            stage.celebrations.coins(stage.box.centre)
        elif not written.points:
            stage.audio.play(Effect.GROAN)
        gain = abs(written.after.total - written.before.total)
        for self._counted in stage.audio.count_up(min(gain, 12 + gain // 3)):
            yield
        self._counted = 1
        # While UNDO is on offer the pad stays in view, so a person need not wait to play on.
        if not match.can_undo:
            yield from wait(60 if written.wins_bonus else 16)
        self.stop()

    def write_rivals_score(self, rival: Source) -> Animation:
        """A rival's pad is not on show, so only their total runs up. A remark takes longer."""
        match, move = self._match, rival.move(self._match.game)
        assert isinstance(move, Score)
        self._game_before = match.game
        match.play(move)
        written = latest_scores.latest(match.saved)[-1]
        self._stage.audio.play(
            Effect.BONUS if written.wins_bonus or written.extra else Effect.WRITE
        )
        for self._counted in tween(RIVALS_COUNT):
            yield
        is_notable = written.wins_bonus or written.points + written.extra >= NOTABLE
        yield from wait(2 * RIVALS_COUNT * is_notable)
        self.stop()

    def _pencil(self) -> Animation:
        self._stage.audio.play(Effect.WRITE)
        for self._pencilled in tween(14):
            yield

    def _stamp(self, written: WrittenScore) -> Animation:
        self._stage.audio.play(Effect.SHAKE)
        self._pencilled = 0
        for self._flown in tween(8 + written.points // 3):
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
        if min(self._flown, self._stamped) == 1:
            return
        written = latest_scores.latest(self._match.saved)[-1]
        box = self._pad().figure(written.cell)
        for number, slot in enumerate(dice.order):  # Each leaves a little after the one before.
            if 0 <= (way := self._flown * 1.6 - 0.15 * number) < 1:
                ends = zip(dice.box(layout, slot).centre, box.centre, strict=True)
                x, y = (between(*each, way) for each in ends)
                place, face = (
                    Rect(x, y - round(24 * sin(way * pi)), 0, 0),
                    self._match.game.dice[slot],
                )
                canvas.icon(Sprite.SMALL_DIE if way < 0.8 else Sprite.TINY_DIE, place, face - 1)
        if self._stamped < 1:  # A higher score comes down from a greater height.
            falling = max(1 - 1.5 * self._stamped, 0)
            place = towards(canvas.box.centred(box.w, box.h), box, 1 - falling * 0.6)
            canvas.stamp(
                str(written.points), place, palette.GOLD, 1 + falling * written.points / 14
            )
