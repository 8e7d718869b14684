"""The base of every screen where a game is played, which joins the parts that all tables have."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.ai.solver.solutions import SolutionError
from game.match.match import Match
from game.match.outcome import Occasion
from game.rules.dice import ALL_DICE, Slots
from game.rules.pad import Pad
from game.screens import felt_dice, starting
from game.screens.play import messages
from game.screens.play.buttons import TableButtons
from game.screens.play.hint import Hint
from game.screens.play.messages import MessageArea
from game.screens.play.pad.view import HEADING, METER, PACE, PROGRESS, PadLayout
from game.screens.play.pads import describe_pads
from game.screens.play.score_writer import ScoreWriter
from game.screens.play.table_dice import TableDice
from game.screens.play.table_view import TableView
from game.screens.play.tips import Tip, Tips, draw_marks
from game.stage import events
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import faults, refusals, spoken, summaries
from game.text.language import tr
from game.text.people import shown
from game.text.terms import COLUMN_RULES
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Point, Rect
from game.ui.felt.scatter import DiceLayout
from game.ui.input import Action, Input
from game.ui.motion import Animation
from game.ui.targets import DIE_IDS, ROLL, Target, under


class TableScreen(Screen):
    plays_a_game = True

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match
        self.tune = match.mode.tune
        self.dice = TableDice(stage, match, self.ribbon_place)
        self.writer = ScoreWriter(stage, match, self.pad_layout, self.ribbon_place)
        self.hint = Hint(stage, match, partial(self.start, None))
        self.messages = MessageArea(stage, match, self.hint)
        self.buttons = TableButtons(stage, match)
        self._tips = Tips(stage, match)

    def ribbon_place(self) -> Point:
        raise NotImplementedError

    def pad_layout(self) -> PadLayout:
        raise NotImplementedError

    @property
    def shows_pad(self) -> bool:
        return True

    def tips(self) -> Iterator[Tip]:
        return iter(())

    def place_dice(self) -> None:
        """Puts the dice in their places again, since the options may have changed."""

    def after_skipping(self) -> None:
        self.stage.report(events.TableAsked(self.match))

    @property
    def is_watching(self) -> bool:
        """Whether a rival's turn is being played out."""
        game = self.match.game
        if self.writer.is_writing:
            return self.is_busy and game.last_seat not in self.match.people
        return self.is_busy and self.match.is_rivals_turn

    @property
    def is_ending_a_turn(self) -> bool:
        return self.writer.is_writing

    def handle(self, frame: Input) -> bool:
        """Answers the presses that look as if they should act, but have no target here."""
        if not frame.is_press:
            return False
        targets = self.targets()
        game = self.match.game
        unbound = set(frame.actions) - {target.key for target in targets}
        if Action.SCORES in unbound:
            self.stage.audio.play(Effect.PRESS)
            self.show_scores()
            return True
        if game.is_over or self.is_busy:
            return False
        if Action.UNDO in unbound:
            return self.messages.refuse(tr("This game has no undo."))
        if frame.clicked and self.shows_pad and not under(targets, frame.pointer):
            return self._answer_a_click_on_the_pad(frame.pointer)
        return False

    def _answer_a_click_on_the_pad(self, pointer: Point) -> bool:
        match = self.match
        at = self.pad_layout()
        for cell, box in at.cells.items():
            if box.holds(pointer):
                self.refuse(messages.why_not_now(match.game, cell, match.mode.terms))
                return True
        return self.explain_sum_at(pointer)

    def explain_sum_at(self, pointer: Point) -> bool:
        """Answers a press on a column's heading or on its bonus."""
        cell = self.pad_layout().sum_at(pointer)
        if cell is None or cell.box not in (HEADING, PACE, METER, PROGRESS):
            return False
        if cell.box == HEADING:
            self.messages.explain(tr(COLUMN_RULES[cell.column]))
        else:
            self.messages.explain(messages.bonus(self.pad_on_show(), cell.column))
        return True

    def pad_on_show(self) -> Pad:
        return self.writer.view(None).pad.pad

    def refuse(self, why: str) -> None:
        if why and not self.match.is_rivals_turn:
            self.messages.refuse(why)
        else:
            self.stage.audio.play(Effect.REFUSE)

    def show_scores(self) -> None:
        """A table that shows the only pad goes to the top ten, and one with several to the pads."""
        if self.match.is_solo:
            self.stage.report(events.TopTenAsked(self.match.mode))
        else:
            self.stage.report(events.PadsAsked(self.match))

    def start(self, animation: Animation | None) -> None:
        """Starts a move by the player, after which the focus finds its own place again."""
        self.focus = None
        self.messages.forget_refusal()
        self.animate(animation)

    def throw(self, keep: Slots) -> Animation:
        self.has_just_thrown = True
        yield from self.dice.throw(keep, self.match.saved.calling)

    def update(self) -> bool:
        self.dice.view.tumbles = self.stage.options.is_animated
        with self._doing_without_the_coach():
            screen_changed = super().update()
            dice_changed = self.dice.view.update()
            has_new_tip = not self.is_busy and self._tips.offer(self.tips())
            return screen_changed or dice_changed or has_new_tip
        return True  # The coach has failed, and a notice says so.

    def uncover(self) -> None:
        self.place_dice()

    def refresh(self) -> None:
        saved = self.match.saved
        if self.profile.facts.read_so_far.is_removed(saved.seats):
            self.stage.notices.tell(tr("This game's player was removed. Players has an UNDO."))
            self.stage.report(events.TitleAsked())
        elif not saved.has_ended:
            latest = self.profile.games.latest(saved)
            if not saved.follows(latest):
                starting.catch_up(self.stage, self.match, latest)
        self.match.count_again()

    def hurry(self) -> None:
        with self._doing_without_the_coach():
            if self.is_watching:
                self.animate(None)
                self.writer.stop()
                self.match.skip_rivals()
                self.after_skipping()
            else:
                super().hurry()

    @contextmanager
    def _doing_without_the_coach(self) -> Iterator[None]:
        try:
            yield
        except SolutionError as error:
            self.stage.notices.tell(faults.of_solution(error))
            self.animate(None)
            if self.match.is_rivals_turn:
                self.stage.report(events.TitleAsked())

    def back(self) -> None:
        self.buttons.ask_to_quit()

    def show_result(self) -> None:
        starting.show_result(self.stage, self.match.saved, Occasion.JUST_ENDED)

    def describe(self, drawn: list[str]) -> list[str]:
        match = self.match
        game = self.match.game
        when = summaries.progress(match.saved, match.mode.terms)
        lines = [
            spoken.row(summaries.kind(match.rules, match.saved.origin, match.is_practice), when)
        ]
        if not (match.is_solo or game.is_over):
            lines.append(spoken.whose_turn(shown(match.seats[game.seat].name)))
        return [*lines, *self.status(), *describe_pads(match)]

    def status(self) -> list[str]:
        """How the turn stands, for a screen reader."""
        game = self.match.game
        lines = []
        if game.has_thrown:
            faces = spoken.dice(game.dice[slot] for slot in self.dice.view.order)
            lines.append(tr("Dice: {dice}.", dice=faces))
        return lines if game.is_over else [*lines, spoken.throws_left(game)]

    def next_step(self) -> str:
        """Where the focus rests before a throw, so that Enter alone follows a hint."""
        if self.hint.call and self.hint.call != self.match.saved.calling:
            return self.hint.call.id
        for place, slot in enumerate(self.dice.view.order):
            if slot in self.hint.toggles:
                return DIE_IDS[place]
        return ROLL

    def best_cell(self) -> str:
        game = self.match.game
        return (self.hint.cell or game.pad.best_paid(game.dice)).id

    def roll_button(self, box: Rect, animation: Animation | None) -> Target:
        press = partial(self.start, animation) if animation else None
        if self.is_watching:
            return felt_dice.roll_button(box, None, "").turned_into(tr("SKIP"), self.hurry)
        return felt_dice.roll_button(box, press, "" if press else self._why_no_throw())

    def _why_no_throw(self) -> str:
        game = self.match.game
        if game.can_roll and self.match.kept == ALL_DICE:
            return tr("To keep all five, pick a box.")
        return refusals.of_throw(game.pad, game.throws_left)

    def view(self, lit: str | None) -> TableView:
        view = self.writer.view(lit)
        called = self.match.saved.calling or view.pad.pad.called
        pad = view.pad._replace(called=called)
        if self.dice.view.is_tumbling or not pad.dice:
            pad = pad._replace(dice=())
        else:
            pad = pad._replace(advised=self.hint.cell or self.hint.call)
        return view._replace(pad=pad)

    def draw_message(self, canvas: Canvas, box: Rect, prompt: str, with_news: bool) -> None:
        self.messages.draw(canvas, box, self._tip(), prompt, with_news)

    def draw_dice(self, canvas: Canvas, layout: DiceLayout) -> None:
        self.dice.draw(canvas, layout, can_lift=not self.is_busy)
        self.hint.draw_bulbs(canvas, self.dice.view, layout)
        self.writer.draw(canvas, self.dice.view, layout)
        if tip := self._tip():
            draw_marks(canvas, tip)

    def _tip(self) -> Tip | None:
        is_hidden = self.is_busy or self.hint.advice or self.messages.refusal
        return None if is_hidden else self._tips.on_show(self.tips())
