"""This screen plays one table of the Tour. It only plays out the steps that the rules return."""

from collections.abc import Iterator
from functools import partial
from math import pi, sin

from game.match.tour_match import TourMatch
from game.rules.boxes import Box, five_alike
from game.rules.dice import ALL_DICE, NO_DICE, Slots
from game.rules.tour import moves
from game.rules.tour.chance import TABLES
from game.rules.tour.charms import Charm
from game.rules.tour.moves import Press, Roll, Score
from game.rules.tour.run import Phase
from game.screens.tour import parts, table_drawing, table_questions, table_words
from game.screens.tour.base import RunScreen, purse_in_words
from game.screens.tour.table_drawing import Sum, steps_of, sum_after
from game.screens.tour.table_layout import lay_out, paint_table
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import refusals, spoken, tour
from game.text.language import tr, tr_as
from game.text.tour import Words
from game.ui.art.sounds import RISING_NOTES, Effect, Tune
from game.ui.drawing import Canvas, Font, Point, Rect, Sprite
from game.ui.felt.dice_view import SNAP_FRAMES, DiceView, Throw
from game.ui.input import DICE, Action, Input
from game.ui.motion import Animation, between, tween, wait
from game.ui.targets import DIE_IDS, ROLL, Target, button

STEP_FRAMES, JUMP = 16, 7
SHAKES = (3, -3, 3, -2, 2, -2, 1, -1, 1, -1, 0)


class TourTableScreen(RunScreen):
    def __init__(self, stage: Stage, match: TourMatch, is_news: bool) -> None:
        super().__init__(stage, match)
        self.run = match.run
        """This is the run as it is shown, which lags while a score is played out."""
        self.tune = Tune.LAST_TABLE if self.run.number == TABLES - 1 else Tune.TOUR
        self._dice, self._kept = DiceView(stage.audio), self.run.table.locked
        self._chosen: Charm | None = None
        """This charm was touched last. If it changes a die, the next die is the one."""
        self._sum: Sum | None = None
        self._scoring: Box | None = None
        self._total, self._lift, self._shake = self.run.table.total, 0, 0
        self._remark = tour.HOSTS[self.run.number].greeting * is_news
        self._told = self._refusal = ""
        self._has_ended = False
        self._place_dice()
        if is_news:
            self.animate(self._tumble(ALL_DICE))

    def _throw(self, thrown: Slots) -> Throw:
        table = self.run.table
        return Throw(table.dice, thrown, seed=f"{table.round}/{table.throws}")

    def _place_dice(self) -> None:
        self._dice.place(self._throw(NO_DICE), self._kept, self.run.table.locked)

    def _tumble(self, thrown: Slots) -> Animation:
        self.has_just_thrown = True
        yield from self._dice.throw(self._throw(thrown))
        self._kept = self.run.table.locked
        self._dice.keep(self._kept)
        self._dice.lock(self._kept)
        if five_alike(self.run.table.dice):
            self.stage.celebrate_five_alike(self.run.table.dice[0])

    def _start(self, animation: Animation | None) -> None:
        self.focus, self._chosen, self._remark, self._told = None, None, "", ""
        self.stage.celebrations.hide_ribbon()
        self.animate(animation)

    def _roll(self) -> Animation:
        keep = self._kept
        self.tour.play(Roll(keep))
        self.run = self.tour.run
        if self._dice.lock(keep):
            yield from wait(SNAP_FRAMES)
        yield from self._tumble(ALL_DICE - keep)

    def _press_die(self, slot: int) -> None:
        if self._is_changing and self._chosen:
            self._press(Press(self._chosen, slot))
        elif slot not in self._kept and len(self._kept) >= self.run.twist.most_kept:
            is_twist = self.run.twist.most_kept < len(ALL_DICE) - 1
            self.refuse(
                tour.of_twist(self.run.twist).line
                if is_twist
                else tr("To keep all five, pick a box.")
            )
        else:
            self.stage.audio.play(Effect.DESELECT if slot in self._kept else Effect.SELECT)
            self._kept, self._chosen = self._kept ^ {slot}, None
            self._dice.keep(self._kept)

    @property
    def _is_changing(self) -> bool:
        return self._chosen in self.run.pressable and bool(self._chosen and self._chosen.change)

    def _press_charm(self, charm: Charm) -> None:
        """A first press only explains a charm, so that a finger can ask without spending it."""
        if charm is self._chosen and charm.unlocks and charm in self.run.pressable:
            self._press(Press(charm))
        else:
            self._chosen = None if charm is self._chosen else charm

    def _press(self, move: Press) -> None:
        self.tour.play(move)
        self.run = self.tour.run
        self.stage.audio.play(Effect.COMBINATION)
        self._kept = NO_DICE if move.charm.unlocks else self._kept
        self._place_dice()
        self._start(None)

    def _pick(self, box: Box) -> None:
        score = Answer("score", tr_as("button", "SCORE"), partial(self._start, self._score(box)))
        self._ask_first(table_questions.before_score(self.run, box, [score]), score)

    def _press_roll(self) -> None:
        roll = Answer("roll-anyway", tr("ROLL"), partial(self._start, self._roll()))
        self._ask_first(table_questions.before_roll(self.run, [roll]), roll)

    def _ask_first(self, question: Question | None, answer: Answer) -> None:
        if question:
            self.stage.ask(question)
        else:
            answer.then()

    def _score(self, box: Box) -> Animation:
        stage, before, scored = self.stage, self.run, self.run.preview(box)
        self.tour.play(Score(box))
        self._scoring, is_animated = box, stage.options.is_animated
        for step in range(len(steps_of(scored)) + 1):
            self._sum = sum_after(scored, step)
            stage.audio.play(
                RISING_NOTES[min(step, len(RISING_NOTES)) - 1] if step else Effect.WRITE
            )
            for progress in tween(STEP_FRAMES):
                self._lift = round(JUMP * sin(progress * pi)) * is_animated
                yield
        self._sum = sum_after(scored)
        stage.audio.play(Effect.LOCK if scored.total else Effect.GROAN)
        if 2 * scored.total >= before.target:
            stage.celebrations.burst(lay_out(stage.box).sum.moved(64).centre, 26)
            for self._shake in SHAKES * is_animated:
                yield from wait(2)
        self.run = moves.scored(before, box)
        for progress in stage.audio.count_up(24 * bool(scored.total)):
            self._total = between(before.table.total, self.run.table.total, progress)
            yield
        yield from wait(24)
        self._sum = self._scoring = None
        self._told = table_words.score(box, scored.total)
        yield from self._go_on(is_zero=not scored.total)

    def _go_on(self, is_zero: bool) -> Animation:
        host, is_won = tour.HOSTS[self.run.number], self._total >= self.run.target
        self._has_ended = self.tour.run.phase is not Phase.TABLE
        self._remark = host.concession if is_won else host.gloat * (is_zero or self._has_ended)
        if is_won:
            self.stage.audio.play(Effect.BONUS)
            self.stage.celebrations.coins(self.stage.box.centre)
            self.stage.celebrations.call_out(tr("TABLE WON!"), lay_out(self.stage.box).tray.centre)
        if not self._has_ended:
            self.run, self._kept = self.tour.run, NO_DICE
            yield from self._tumble(ALL_DICE)
        elif not is_won:
            self.stage.audio.play(Effect.GROAN)
            self.run = self.run._replace(has_spare_life=False)

    @property
    def is_ending_a_turn(self) -> bool:
        return self._scoring is not None

    def update(self) -> bool:
        self._dice.tumbles = self.stage.options.is_animated
        return super().update() | self._dice.update()

    def refuse(self, why: str) -> None:
        self.stage.audio.play(Effect.REFUSE)
        self._refusal = why

    def handle(self, frame: Input) -> bool:
        if frame.is_press:
            self._refusal = ""
        if frame.clicked and self._is_on_a_used_box(frame.pointer):
            self.refuse(tr("That box is filled. Pick an empty one."))
            return True
        if Action.HINT in frame.actions:
            self.stage.notices.flash(tr("The Tour has no hints."))
        return Action.HINT in frame.actions or super().handle(frame)

    def _is_on_a_used_box(self, pointer: Point) -> bool:
        places = zip(self.run.table.boxes, lay_out(self.stage.box).boxes, strict=True)
        used = (place for box, place in places if box not in self.run.boxes_to_score)
        return not self._has_ended and any(place.holds(pointer) for place in used)

    def back(self) -> None:
        if self._chosen:
            self._chosen = None
        else:
            self._leave()

    def _leave(self) -> None:
        """A run that is over is shown its ending first."""
        self.hurry()
        if self.tour.run.is_over:
            self.go_on()
        else:
            super().back()

    @property
    def _can_roll(self) -> bool:
        return not self._has_ended and moves.is_legal(self.run, Roll(self._kept))

    def first_choice(self) -> str | None:
        if self._has_ended:
            return ROLL
        best = self.run.best_box
        return f"box-{best.id}" if self.run.wins_with(best) or not self._can_roll else ROLL

    def notice_area(self) -> Rect:
        """Notices leave the target, the charms and the boxes in view."""
        return lay_out(self.stage.box).sum

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.run
        throw = self._press_roll if self._can_roll else None
        roll = button(ROLL, tr("ROLL"), at.roll, throw, Action.ROLL, Sprite.RED_BUTTON)
        if self._has_ended:
            roll = roll.turned_into(
                tr("SHOP") if self.tour.run.phase is Phase.SHOP else tr("GO ON"), self.go_on
            )
        elif self._scoring:
            roll = roll.turned_into(tr("SKIP"), self.hurry)
        options, leave = at.icons
        purse = spoken.sentences(purse_in_words(run), tr("Chips buy charms in the shop."))
        charms = (
            Target(
                parts.charm_id(held.charm),
                parts.charm_in_words(held),
                place,
                partial(self._press_charm, held.charm),
                costly=held.charm.unlocks,
                warning=table_words.state_of(run, held),
            )
            for held, place in zip(run.charms, parts.rack_places(at.rack), strict=False)
        )
        no_throws = tr("No throws are left. Pick a box.")
        roll = roll._replace(font=Font.LARGE, sound=None, costly=True, refusal=no_throws)
        if roll.press is throw and run.chips and run.table.throws + 1 == run.twist.paid_throw:
            toll = tour.chips(1)
            roll = roll._replace(font=Font.BOLD, detail=toll, warning=toll)
        return [
            roll,
            *(() if self._has_ended or self._scoring else self._choices()),
            *charms,
            Target("purse", purse, at.purse, partial(self.stage.notices.flash, purse)),
            Target(
                "options",
                tr("OPTIONS"),
                options,
                self.reporting(events.OptionsAsked()),
                label=Sprite.OPTIONS_ICON,
            ),
            Target("title", tr("TITLE"), leave, self._leave, label=Sprite.QUIT_ICON),
        ]

    def _choices(self) -> Iterator[Target]:
        at, run = lay_out(self.stage.box), self.run
        for slot, face in enumerate(run.table.dice):
            is_locked = slot in run.table.locked
            is_free = self._is_changing or (run.throws_left and not is_locked)
            press = partial(self._press_die, slot) if is_free else None
            words = spoken.face(face, slot in self._kept, is_locked)
            die = Target(DIE_IDS[slot], words, at.dice.slots[slot], press, DICE[slot], sound=None)
            if run.throws_left:
                yield die._replace(refusal=refusals.of_locked_die())
            else:
                yield die._replace(refusal=tr("No throws are left. Pick a box."))
        for box, place in zip(run.table.boxes, at.boxes, strict=True):
            if box in run.boxes_to_score:
                words = table_words.score(box, run.preview(box).total)
                yield Target(
                    f"box-{box.id}",
                    words,
                    place,
                    partial(self._pick, box),
                    sound=None,
                    costly=True,
                    warning=table_words.needs(box),
                )

    def _message(self, lit: str | None) -> Words | None:
        """Returns what needs saying more than the sum of the lit box needs showing."""
        run, charms = self.run, {parts.charm_id(each.charm): each for each in self.run.charms}
        is_on_a_box = (lit or "").startswith("box-")
        has_moved_on = (is_on_a_box or lit in charms) and lit != self.first_choice()
        if self._refusal and not has_moved_on:
            return Words("", self._refusal)
        if held := charms.get(lit or "") or (self._chosen and charms[parts.charm_id(self._chosen)]):
            return table_words.charm(run, held, held.charm is self._chosen)
        if self._has_ended and self._total < run.target:
            return table_words.loss(run, self.tour.run.is_over)
        if is_on_a_box:
            return None
        lesson = "" if self._has_ended else table_words.lesson(run)
        if self._remark:
            words = f"{tr(self._remark)}\n{lesson * (run.number == 0)}".strip()
            return Words(tour.HOSTS[run.number].name, words)
        return Words("", lesson) if lesson else None

    def describe(self, drawn: list[str]) -> list[str]:
        run, twist = self.run, spoken.sentences(*tour.of_twist(self.run.twist))
        lines = [tour.table_heading(run.number), twist, purse_in_words(run)]
        if not self.is_busy:
            standing = tr("{total} of {target}.", total=self._total, target=run.target)
            lines += (
                spoken.sentences(self._told, standing),
                spoken.sentences(*self._message(None) or ()),
            )
            lines += [table_words.throw(run)] * (not self._has_ended)
        return list(filter(None, lines))

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(canvas.box), self.run
        canvas.backdrop(paint_table)
        canvas.image.camera(self._shake, 0)
        is_choosing = not (self._scoring or self._has_ended or self._dice.is_tumbling)
        lit_box = next((box for box in run.boxes_to_score if f"box-{box.id}" == lit), None)
        preview = sum_after(run.preview(lit_box or run.best_box)) if is_choosing else None
        is_lost = self._has_ended and self._total < run.target
        mood = parts.GLOATING if is_lost else table_drawing.mood_of_host(run, self._total)
        table_drawing.draw_header(
            canvas, at, run, self._total, (preview and preview.total) or 0, mood
        )
        table_drawing.draw_progress(canvas, at.progress, run)
        jumper = self._sum.steps[-1].charm if self._sum and self._sum.steps and self._lift else None
        lifts = [self._lift * (each.charm is jumper) for each in run.charms]
        parts.draw_rack(canvas, at.rack, run, jumper or self._chosen, lifts)
        if not self._sum and (message := self._message(lit)):
            parts.draw_card(canvas, at.sum.trimmed(top=-4), message)
        elif shown := self._sum or preview:
            table_drawing.draw_tags(canvas, at.rack, run, shown.steps)
            table_drawing.draw_sum(
                canvas, at.sum, run, self._scoring or lit_box or run.best_box, shown
            )
        table_drawing.draw_boxes(canvas, at.boxes, run, is_choosing, self._scoring or lit_box)
        canvas.image.camera()
        for slot in self._kept - run.table.locked if is_choosing else ():
            canvas.panel(Sprite.SLOT, at.dice.slots[slot].inset(-2, -2), 1)

    def draw_over(self, canvas: Canvas) -> None:
        self._dice.draw(canvas, lay_out(canvas.box).dice)
