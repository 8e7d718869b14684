"""The table at which a sitting is played. It only plays out the steps that the rules return."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin

from game.match.tour_match import TourMatch
from game.rules.dice import ALL_DICE, NO_DICE, Slots
from game.rules.tour import moves, steps
from game.rules.tour.charm import Charm, Held
from game.rules.tour.edition import LEGS
from game.rules.tour.moves import Move, Press, Roll, Score
from game.rules.tour.run import Phase, Run
from game.rules.tour.scoring import Working
from game.rules.tour.steps import Step
from game.screens.felt_dice import DieChoice, FeltDice, is_new_five_alike, roll_button
from game.screens.tour import parts, table_drawing, table_questions, table_words
from game.screens.tour.base import RunScreen, purse_in_words
from game.screens.tour.table_drawing import Sum, sum_after, terms_of_charms
from game.screens.tour.table_layout import lay_out, paint_table
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text import refusals, spoken
from game.text.language import tr, tr_as
from game.text.tour import words
from game.text.tour.hosts import HOSTS, leg_heading
from game.text.tour.words import Words
from game.ui.art.sounds import RISING_NOTES, Effect, Tune
from game.ui.drawing import Canvas, Font, Point, Rect, Sprite
from game.ui.felt.dice_view import Throw
from game.ui.input import Action, Input
from game.ui.motion import Animation, between, tween, wait
from game.ui.targets import ROLL, Target

TERM_FRAMES, JUMP = 16, 7
SHAKES = (3, -3, 3, -2, 2, -2, 1, -1, 1, -1, 0)


def box_id(run: Run, place: int) -> str:
    return f"box-{run.pad[place].box.id}"


class TourTableScreen(RunScreen):
    def __init__(self, stage: Stage, match: TourMatch, arrival: Sequence[Step]) -> None:
        super().__init__(stage, match)
        self._show(match.run)
        self.tune = Tune.LAST_LEG if self.run.leg == LEGS - 1 else Tune.TOUR
        self._dice = FeltDice(stage)
        self._steps = arrival
        """Those of the latest move."""
        self._chosen: Charm | None = None
        """The charm that was touched last. If it is armed, it changes the next die pressed."""
        self._sum: Sum | None = None
        self._scoring: int | None = None
        """The place on the pad whose score is being played out."""
        self._total, self._lift, self._shake = self.run.sitting.total, 0, 0
        self._remark = HOSTS[self.run.leg].greeting if arrival else ""
        self._told = self._refusal = ""
        self._has_ended = False
        self._place_dice()
        if arrival:
            self.animate(self._play_out(arrival))

    def _show(self, run: Run) -> None:
        self.run = run
        """The run as it is shown, which lags while a move is played out."""
        self._previews = run.previews()

    @property
    def _best_place(self) -> int:
        return max(self._previews, key=lambda place: self._previews[place].total)

    # Moves

    def _play(self, move: Move) -> None:
        self._steps = self.tour.play(move)
        self.focus = self._chosen = None
        self._remark = self._told = ""
        self.stage.celebrations.hide_ribbon()
        self.animate(self._play_out(self._steps))

    def _press_die(self, slot: int) -> None:
        kept, most_kept = self.tour.kept, self.run.sitting.limits.most_kept
        if armed := self._armed:
            self._play(Press(armed, slot))
        elif slot in kept or len(kept) < most_kept:
            self.tour.toggle(slot)
            self._chosen = None
            self._dice.show_pick(slot, self.tour.kept)
        elif most_kept < len(ALL_DICE) - 1:
            self.refuse(words.of_twist(self.run, self.run.leg).line)
        else:
            self.refuse(tr("To keep all five, pick a box."))

    @property
    def _armed(self) -> Charm | None:
        """The chosen charm, if it is waiting for a die."""
        charm = self._chosen
        if charm and charm.power and charm.power.picks_a_die and charm in self.run.pressable:
            return charm
        return None

    def _press_charm(self, charm: Charm) -> None:
        """A first press only explains a charm, so that a finger can ask without spending it."""
        if charm is not self._chosen:
            self._chosen = charm
        elif _needs_no_die(charm) and charm in self.run.pressable:
            self._play(Press(charm))
        else:
            self._chosen = None

    def _press_box(self, place: int) -> None:
        score = Answer("score", tr_as("button", "SCORE"), partial(self._play, Score(place)))
        self._ask_first(table_questions.before_score(self.run, place, [score]), score)

    def _press_roll(self) -> None:
        roll = Answer("roll-anyway", tr("ROLL"), partial(self._play, Roll(self.tour.kept)))
        self._ask_first(table_questions.before_roll(self.run, [roll]), roll)

    def _ask_first(self, question: Question | None, answer: Answer) -> None:
        if question:
            self.stage.ask(question)
        else:
            answer.then()

    # Their steps

    def _play_out(self, played: Sequence[Step]) -> Animation:
        for event, run in played:
            match event:
                case steps.Scored(place, working):
                    yield from self._work_out(place, working)
                    self._show(run)
                case steps.Thrown(slots):
                    yield from self._add_the_score()
                    yield from self._tumble(slots, run)
                case steps.Pressed():
                    self._show(run)
                    self.stage.audio.play(Effect.COMBINATION)
                    self._place_dice()
                case steps.SittingEnded(is_won):
                    yield from self._add_the_score()
                    self._end(is_won)
                case steps.MovedOn():
                    # The table stays on show until the player goes on, less any life it has cost.
                    self._show(self.run._replace(has_spare_life=run.has_spare_life))
                case _:
                    self._show(run)

    def _throw(self, thrown: Slots) -> Throw:
        round = self.run.sitting.round
        return Throw(round.faces, thrown, seed=f"{round.number}/{round.throws}")

    def _place_dice(self) -> None:
        self._dice.view.place(self._throw(NO_DICE), self.tour.kept, self.run.sitting.round.locked)

    def _tumble(self, thrown: Slots, run: Run) -> Animation:
        round = run.sitting.round
        faces_before = self.run.sitting.round.faces if round.rolls else ()
        self._show(run)
        self.has_just_thrown = True
        yield from self._dice.tumble(self._throw(thrown), round.kept & round.locked)
        self._dice.view.keep(self.tour.kept)
        self._dice.view.lock(round.locked)
        if is_new_five_alike(faces_before, round.faces):
            yield from self._dice.cheer_five_alike(round.faces[0])

    def _work_out(self, place: int, working: Working) -> Animation:
        """Shows the box's own points, then each charm in turn, and then the total."""
        stage = self.stage
        self._scoring = place
        for charms in range(len(terms_of_charms(working)) + 1):
            self._sum = sum_after(working, charms)
            stage.audio.play(RISING_NOTES[:charms][-1] if charms else Effect.WRITE)
            for progress in tween(TERM_FRAMES):
                if stage.options.is_animated:
                    self._lift = round(JUMP * sin(progress * pi))
                yield
        self._sum = sum_after(working)
        stage.audio.play(Effect.LOCK if working.total else Effect.GROAN)
        if 2 * working.total >= self.run.sitting.limits.target:
            stage.celebrations.burst(lay_out(stage.box).sum.moved(64).centre, 26)
            if stage.options.is_animated:
                for shake in SHAKES:
                    self._shake = shake
                    yield from wait(2)

    def _add_the_score(self) -> Animation:
        """Fills the meter, if a score has just been worked out."""
        if self._sum is None:
            return
        before, sitting = self._total, self.run.sitting
        for progress in self.stage.audio.count_up(24 if sitting.last_score else 0):
            self._total = between(before, sitting.total, progress)
            yield
        yield from wait(24)
        self._told = table_words.score(self._sum.box, sitting.last_score)
        self._sum = self._scoring = None
        if not sitting.last_score:
            self._remark = HOSTS[self.run.leg].gloat

    def _end(self, is_won: bool) -> None:
        stage, host = self.stage, HOSTS[self.run.leg]
        self._has_ended = True
        self._remark = host.concession if is_won else host.gloat
        if is_won:
            stage.audio.play(Effect.BONUS)
            stage.celebrations.coins(stage.box.centre)
            stage.celebrations.call_out(tr("TABLE WON!"), lay_out(stage.box).tray.centre)
        else:
            stage.audio.play(Effect.GROAN)

    # The screen

    @property
    def is_ending_a_turn(self) -> bool:
        return self._scoring is not None

    def update(self) -> bool:
        self._dice.view.tumbles = self.stage.options.is_animated
        return super().update() | self._dice.view.update()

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
        cells = lay_out(self.stage.box).boxes
        used = (cell for place, cell in enumerate(cells) if place not in self._previews)
        return not self._has_ended and any(cell.holds(pointer) for cell in used)

    def back(self) -> None:
        if self._chosen:
            self._chosen = None
        else:
            self._leave()

    def _leave(self) -> None:
        """A run that is over is shown its ending first."""
        self.hurry()
        if self.tour.run.is_over:
            self.go_on(self._steps)
        else:
            super().back()

    @property
    def _takes_moves(self) -> bool:
        return not self._has_ended and self._scoring is None

    @property
    def _is_lost(self) -> bool:
        return self._has_ended and not self.run.sitting.is_won

    @property
    def _can_roll(self) -> bool:
        return moves.is_legal(self.run, Roll(self.tour.kept))

    def first_choice(self) -> str | None:
        if not self._takes_moves:
            return ROLL
        best = self._best_place
        if self.run.wins_with(self._previews[best].total) or not self._can_roll:
            return box_id(self.run, best)
        return ROLL

    def notice_area(self) -> Rect:
        """Notices leave the target, the charms and the boxes in view."""
        return lay_out(self.stage.box).sum

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.run
        targets = [self._roll_button(at.roll)]
        if self._takes_moves:
            targets += self._dice_targets()
            targets += [self._box_target(place, at.boxes[place]) for place in self._previews]
        targets += map(self._charm_target, run.charms, parts.rack_places(at.rack, run))
        options, leave = at.icons
        purse = spoken.sentences(purse_in_words(run), tr("Chips buy charms in the shop."))
        show_options = self.reporting(events.OptionsAsked())
        return [
            *targets,
            Target("purse", purse, at.purse, partial(self.stage.notices.flash, purse)),
            Target("options", tr("OPTIONS"), options, show_options, label=Sprite.OPTIONS_ICON),
            Target("title", tr("TITLE"), leave, self._leave, label=Sprite.QUIT_ICON),
        ]

    def _roll_button(self, box: Rect) -> Target:
        press = self._press_roll if self._can_roll else None
        roll = roll_button(box, press, tr("No throws are left. Pick a box."))
        if self._has_ended:
            label = tr("SHOP") if self.tour.run.phase is Phase.SHOP else tr("GO ON")
            return roll.turned_into(label, partial(self.go_on, self._steps))
        if self._scoring is not None:
            return roll.turned_into(tr("SKIP"), self.hurry)
        if toll := min(self.run.toll, self.run.chips):
            price = words.chips(toll)
            return roll._replace(font=Font.BOLD, detail=price, warning=price)
        return roll

    def _dice_targets(self) -> list[Target]:
        return self._dice.targets(lay_out(self.stage.box).dice, self.tour.kept, self._die_choice)

    def _die_choice(self, slot: int) -> DieChoice:
        round, can_throw = self.run.sitting.round, self.run.throws_left > 0
        is_locked = slot in round.locked
        can_press = self._armed or (can_throw and not is_locked)
        return DieChoice(
            spoken.face(round.faces[slot], slot in self.tour.kept, is_locked),
            partial(self._press_die, slot) if can_press else None,
            refusals.of_locked_die() if can_throw else tr("No throws are left. Pick a box."),
        )

    def _box_target(self, place: int, cell: Rect) -> Target:
        box = self.run.pad[place].box
        return Target(
            box_id(self.run, place),
            table_words.score(box, self._previews[place].total),
            cell,
            partial(self._press_box, place),
            sound=None,
            costly=True,
            warning=table_words.needs(box),
        )

    def _charm_target(self, held: Held, box: Rect) -> Target:
        return Target(
            parts.charm_id(held.charm),
            parts.charm_in_words(held),
            box,
            partial(self._press_charm, held.charm),
            costly=_needs_no_die(held.charm),
            warning=table_words.state_of(self.run, held),
        )

    def _message(self, lit: str | None) -> Words | None:
        """What needs saying more than the sum of the lit box needs showing."""
        run = self.run
        pointed = next((held for held in run.charms if parts.charm_id(held.charm) == lit), None)
        is_on_a_box = self._lit_place(lit) is not None
        has_moved_on = (is_on_a_box or pointed) and lit != self.first_choice()
        if self._refusal and not has_moved_on:
            return Words("", self._refusal)
        chosen = run.held(self._chosen) if self._chosen else None
        if held := pointed or chosen:
            return table_words.charm(run, held, held is chosen)
        if self._is_lost:
            return table_words.loss(run, self.tour.run.is_over)
        if is_on_a_box:
            return None
        lesson = "" if self._has_ended else table_words.lesson(run)
        if self._remark:
            line = tr(self._remark)
            if lesson and run.leg == 0:
                line += f"\n{lesson}"
            return Words(HOSTS[run.leg].name, line)
        return Words("", lesson) if lesson else None

    def _lit_place(self, lit: str | None) -> int | None:
        return next((place for place in self._previews if box_id(self.run, place) == lit), None)

    def describe(self, drawn: list[str]) -> list[str]:
        run, twist = self.run, spoken.sentences(*words.of_twist(self.run, self.run.leg))
        lines = [leg_heading(run.leg), twist, purse_in_words(run)]
        if self.is_busy:
            return lines
        standing = tr("{total} of {target}.", total=self._total, target=run.sitting.limits.target)
        lines.append(spoken.sentences(self._told, standing))
        if message := self._message(None):
            lines.append(spoken.sentences(*message))
        if not self._has_ended:
            lines.append(table_words.throw(run))
        return lines

    @property
    def _is_choosing(self) -> bool:
        return self._takes_moves and not self._dice.view.is_tumbling

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(canvas.box), self.run
        canvas.backdrop(paint_table)
        canvas.image.camera(self._shake, 0)
        place = self._lit_place(lit) if self._scoring is None else self._scoring
        shown, gain, previews = self._sum, 0, {}
        if self._is_choosing:
            previews = self._previews
            working = previews[self._best_place if place is None else place]
            shown, gain = sum_after(working), working.total
        mood = parts.GLOATING if self._is_lost else table_drawing.mood_of_host(run, self._total)
        table_drawing.draw_header(canvas, at, run, self._total, gain, mood)
        table_drawing.draw_progress(canvas, at.progress, run)
        self._draw_rack(canvas, at.rack)
        message = None if self._sum else self._message(lit)
        if message:
            parts.draw_card(canvas, at.sum.trimmed(top=-4), message)
        elif shown:
            table_drawing.draw_tags(canvas, at.rack, run, shown.terms)
            table_drawing.draw_sum(canvas, at.sum, run, shown)
        table_drawing.draw_boxes(canvas, at.boxes, run, previews, place)
        canvas.image.camera()
        if self._is_choosing:
            for slot in self.tour.kept - run.sitting.round.locked:
                canvas.panel(Sprite.SLOT, at.dice.slots[slot].inset(-2, -2), 1)

    def _draw_rack(self, canvas: Canvas, rack: Rect) -> None:
        """The charm whose term is being shown jumps."""
        source = self._sum.terms[-1].source if self._sum and self._sum.terms else None
        if isinstance(source, Charm) and self._lift:
            parts.draw_rack(canvas, rack, self.run, source, self._lift)
        else:
            parts.draw_rack(canvas, rack, self.run, self._chosen)

    def draw_over(self, canvas: Canvas) -> None:
        lifted = self._dice.under_the_mouse(self._dice_targets()) if self._is_choosing else None
        self._dice.view.draw(canvas, lay_out(canvas.box).dice, lifted)


def _needs_no_die(charm: Charm) -> bool:
    """Whether the charm has a power that a second press on it spends."""
    return charm.power is not None and not charm.power.picks_a_die
