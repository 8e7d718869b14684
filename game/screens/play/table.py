"""What every table does, however it is laid out: its targets, its rivals and the way out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

import pyxel

from game.ai.solver.solutions import SolutionError
from game.match.match import Match
from game.match.outcome import Occasion, Outcome
from game.records.saved_game import SavedGame
from game.rules.ruleset import Cell
from game.screens import dealing
from game.screens.alert import Answer, Question
from game.screens.play import messages
from game.screens.play.entries import worth
from game.screens.play.pads import describe_pads
from game.screens.play.tips import Tip, Tips, draw_arrows
from game.screens.play.turn_view import TurnView
from game.stage.events import Event
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import faults, spoken, summaries
from game.text.language import tr
from game.text.people import shown
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import Canvas
from game.ui.engine import IN_BROWSER
from game.ui.felt.scatter import DiceLayout
from game.ui.font import Font
from game.ui.geometry import Point, Rect
from game.ui.input import DICE, Action, Device, Input
from game.ui.motion import Script
from game.ui.targets import DIE_IDS, ROLL, Target, button, under


def seat_id(seat: int) -> str:
    return f"seat-{seat + 1}"


class TableScreen(Screen):
    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match
        self.tune = match.mode.tune
        self.turn = TurnView(stage, match, self)
        self._tips = Tips(stage, match)
        self._outcome: Outcome | None = None
        self._refused: tuple[SavedGame, str] | None = None

    def ribbon_place(self) -> Point:
        raise NotImplementedError

    def figure_place(self, cell: Cell) -> Rect:
        raise NotImplementedError

    def cell_boxes(self) -> Mapping[Cell, Rect]:
        """Returns the place of each cell that is on show."""
        raise NotImplementedError

    def tips(self) -> Iterator[Tip]:
        """Those that suit the position."""
        return iter(())

    def set_out(self) -> None:
        """Puts the dice in their places again, since the options may have changed."""

    def after_skipping(self) -> None:
        self.stage.report(Event.TURN_OVER, self.match)

    @property
    def is_watching(self) -> bool:
        """Whether a rival's turn is being played out."""
        game = self.turn.game
        return self.is_busy and not game.is_over and game.seat not in self.match.people

    @property
    def is_ending_a_turn(self) -> bool:
        return self.turn.is_writing

    @property
    def refusal(self) -> str:
        """Why the last press did nothing. It stands in the message's place until the next move."""
        return self._refused[1] if self._refused and self._refused[0] == self.match.saved else ""

    def handle(self, frame: Input) -> bool:
        """Answers the presses that look as if they should act, but have no target here."""
        if not frame.is_press:
            return False
        targets, game = self.targets(), self.match.game
        unbound = set(frame.actions) - {target.key for target in targets}
        if Action.SCORES in unbound:
            self.stage.audio.play(Effect.PRESS)
            self.show_scores()
            return True
        if game.is_over or self.is_busy:
            return False
        if Action.UNDO in unbound:
            return self._refuse(tr("This game has no undo."))
        if frame.clicked and not under(targets, frame.pointer):
            for cell in game.rules.cells:
                if (box := self.cell_boxes().get(cell)) and box.holds(frame.pointer):
                    return self._refuse(messages.why_not_now(game, cell))
        return False

    def _refuse(self, why: str) -> bool:
        self._refused = self.match.saved, why
        self.stage.audio.play(Effect.REFUSE)
        self.stage.fanfare.hide_ribbon()
        return True

    def show_scores(self) -> None:
        """A table that shows the only pad goes to the top ten, and one with several to the pads."""
        if self.match.is_solo:
            self.stage.report(Event.SCORES, self.match.mode)
        else:
            self.stage.report(Event.PADS, self.match)

    def start(self, script: Script) -> None:
        """A move by the player, after which the focus finds its own place again."""
        self.focus = self._refused = None
        self.perform(script)

    def update(self) -> bool:
        self.turn.dice.tumbles = self.stage.is_lively
        with self._doing_without_the_coach():
            changed = super().update() | self.turn.dice.update()
            return changed | (not self.is_busy and self._tips.offer(self.tips()))
        return True

    def uncover(self) -> None:
        self.set_out()

    def refresh(self) -> None:
        saved = self.match.saved
        if not saved.has_ended and not saved.follows(
            standing := self.profile.games.standing(saved)
        ):
            dealing.catch_up(self.stage, self.match, standing)
        self.match.count_again()

    def hurry(self) -> None:
        with self._doing_without_the_coach():
            if self.is_watching:
                self.perform(None)
                self.turn.end_writing()
                self.match.skip_rivals()
                self.after_skipping()
            else:
                super().hurry()

    @contextmanager
    def _doing_without_the_coach(self) -> Iterator[None]:
        try:
            yield
        except SolutionError as error:
            self.stage.notices.add(faults.of_solution(error))
            self.perform(None)
            if self.match.is_rivals_turn:
                self.stage.report(Event.TITLE)

    def back(self) -> None:
        to_title = self.reporting(Event.TITLE)
        if IN_BROWSER or self.match.game.is_over:
            to_title()
            return
        answers = [Answer("title", tr("TITLE"), to_title), Answer("exit", tr("EXIT"), pyxel.quit)]
        detail = tr("Your game is saved. Go to the title, or exit?")
        self.stage.report(Event.QUESTION, Question(tr("QUIT?"), detail, answers, tr("STAY")))

    def show_result(self) -> None:
        """With its fanfare the first time."""
        occasion = Occasion.AGAIN if self._outcome else Occasion.NEWS
        if self._outcome is None:
            self._outcome = Outcome(self.profile, self.match)
            self.stage.work_on(self._outcome.review())
        self.stage.report(Event.GAME_OVER, self._outcome, occasion)

    def describe(self, drawn: list[str]) -> list[str]:
        match, game = self.match, self.match.game
        when = summaries.progress(match.saved, match.mode.terms)
        lines = [
            spoken.row(summaries.kind(match.rules, match.saved.origin, match.is_practice), when)
        ]
        if not (match.is_solo or game.is_over):
            lines.append(spoken.whose_turn(shown(match.seats[game.seat].name)))
        if game.has_thrown:
            faces = spoken.dice(game.dice[slot] for slot in self.turn.dice.order)
            lines.append(tr("Dice: {dice}.", dice=faces))
        if not game.is_over:
            lines.append(spoken.throws_left(game))
        return [*lines, *describe_pads(match)]

    # Where the focus rests

    def next_step(self) -> str:
        """Before a throw. After a hint, Enter by itself follows it."""
        return next(
            (DIE_IDS[self.turn.dice.order.index(slot)] for slot in self.turn.advised_toggles), ROLL
        )

    def best_cell(self) -> str:
        pad, dice = self.match.game.pad, self.match.game.dice
        return (
            self.turn.advised_cell
            or max(pad.cells_for(dice), key=lambda cell: worth(pad, cell, dice))
        ).id

    # Targets

    def roll_button(self, box: Rect, script: Script | None) -> Target:
        label, press = tr("ROLL"), partial(self.start, script) if script else None
        roll = button(ROLL, label, box, press, Action.ROLL, Sprite.RED_BUTTON)
        roll = roll._replace(font=Font.LARGE, sound=None, costly=True)
        return roll.turned_into(tr("SKIP"), self.hurry) if self.is_watching else roll

    def dice_targets(self, layout: DiceLayout) -> Iterator[Target]:
        game, kept = self.match.game, self.match.kept
        can_pick = game.has_thrown and game.can_roll and not self.match.is_rivals_turn
        for place, slot in enumerate(self.turn.dice.order):
            spot, home = self.turn.dice.places(layout, slot)
            yield Target(
                DIE_IDS[place],
                spoken.die(game, slot, kept),
                home if slot in kept else spot,
                partial(self.turn.toggle, slot) if can_pick and slot not in game.locked else None,
                DICE[place],
                sound=None,
                # So that a second click in the same place takes the first back.
                reach=spot if slot in kept else home,
                lane=home.trimmed(top=layout.field.y - home.y) if layout.field else home,
            )

    def cell_targets(
        self,
        boxes: Mapping[Cell, Rect],
        press: Callable[[Cell], None],
        costly: Callable[[Cell], bool],
    ) -> list[Target]:
        game, terms = self.match.game, self.match.mode.terms
        return [
            Target(
                cell.id,
                spoken.cell(game.pad, cell, game.dice, terms),
                boxes[cell],
                partial(press, cell),
                sound=None,
                ringed=False,
                costly=costly(cell),
                warning=spoken.warning(game.pad.score(cell, game.dice), cell, terms),
            )
            for cell in game.pad.cells_for(game.dice)
        ]

    def hint_button(self, box: Rect) -> Target:
        can_ask = self.match.game.has_thrown and not self.match.is_rivals_turn
        press = self._ask_for_a_hint if can_ask else None
        return button("hint", tr("HINT"), box, press, Action.HINT)._replace(sound=None, costly=True)

    def _ask_for_a_hint(self) -> None:
        saved, hint = self.match.saved, partial(self.start, self.turn.hint())
        if not self.match.counts[saved.game.seat].daily or saved.game.seat in saved.hinted:
            hint()
            return
        detail = tr("Your daily game will be marked, in the calendar and when you share it.")
        answers = [Answer("hint", tr("HINT"), hint)]
        question = Question(tr("A HINT?"), detail, answers, tr("NO"), is_final=True)
        self.stage.report(Event.QUESTION, question)

    def restart_button(self, box: Rect) -> Target:
        press = partial(dealing.ask_to_restart, self.stage, self.match)
        return button("restart", tr("RESTART"), box, press)

    def help_button(self, box: Rect, label: str | Sprite = Sprite.HELP_ICON) -> Target:
        press = self.reporting(Event.HELP, self.match.mode)
        return Target("help", tr("HELP"), box, press, Action.HELP, label)

    def options_button(self, box: Rect) -> Target:
        press = self.reporting(Event.OPTIONS)
        return Target("options", tr("OPTIONS"), box, press, label=Sprite.OPTIONS_ICON)

    def quit_button(self, box: Rect, label: str | Sprite) -> Target:
        return Target("quit", tr("QUIT"), box, self.back, Action.BACK, label)

    def seat_targets(self, boxes: Sequence[Rect]) -> list[Target]:
        seats = () if self.match.is_solo else self.match.seats
        return [
            Target(
                seat_id(number),
                spoken.row(shown(seat.name), self.match.game.pads[number].total),
                box,
                self.reporting(Event.PADS, self.match),
            )
            for number, (seat, box) in enumerate(zip(seats, boxes, strict=False))
        ]

    def draw_message(self, canvas: Canvas, box: Rect, prompt: str, with_news: bool) -> None:
        if self.stage.fanfare.covers(box):
            return
        if self.refusal:
            messages.draw_plaque(canvas, box, self.refusal, from_coach=True)
        elif tip := self._tip():
            messages.draw_tip(canvas, box, tr(tip.words))
        else:
            messages.draw(canvas, self.turn, box, prompt, with_news)

    def draw_dice(self, canvas: Canvas, layout: DiceLayout) -> None:
        """The die under the mouse is lifted a little."""
        devices, lifted = self.stage.devices, None
        if devices.in_use is Device.MOUSE and not self.is_busy:
            dice = list(self.dice_targets(layout))
            if (
                (die := under(dice, devices.pointer))
                and die.press
                and die.box.holds(devices.pointer)
            ):
                lifted = self.turn.dice.order[dice.index(die)]
        self.turn.draw_dice(canvas, layout, lifted)
        self.draw_tip_arrows(canvas)

    def draw_tip_arrows(self, canvas: Canvas) -> None:
        if tip := self._tip():
            draw_arrows(canvas, tip)

    def _tip(self) -> Tip | None:
        is_hidden = self.is_busy or self.turn.advice or self.refusal
        return None if is_hidden else self._tips.on_show(self.tips())
