"""The review is a lesson from Duke. It opens on three moments, and can step through every move."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.ai.coach.analysis import Review, Step
from game.match.outcome import Outcome
from game.rules.dice import THROWS
from game.rules.state import Position, Roll
from game.screens.play.review import comparison, film, moments
from game.stage import button_rail, events
from game.stage.button_rail import RailButton, paint_rail, room_above
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import language, praise, spoken
from game.text.language import tr
from game.text.people import shown
from game.text.terms import Terms
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, Canvas, Rect, Sprite, furniture, palette
from game.ui.felt import dice_view, show
from game.ui.input import Input
from game.ui.targets import Target, button

THROW_HEIGHT = 21
TALL_WALL_HEIGHT = 80
"""On any phone, so that the bubble's tail is level with Duke's face."""


class Layout(NamedTuple):
    film: Rect
    bubble: Rect
    duke: Rect
    thrown: Rect
    felt: Rect
    moves: list[Rect]


@cache
def lay_out(room: Rect) -> Layout:
    film, rest = room.cut_y(31)
    if room.is_tall:
        wall, felt = rest.cut_y(TALL_WALL_HEIGHT)
        duke, bubble = wall.trimmed(2, 3, 2).cut_x(64, gap=4)
        thrown, moves = felt.trimmed(2, 4, 2, 2).cut_y(THROW_HEIGHT, gap=2)
        return Layout(
            film=film,
            bubble=bubble.trimmed(bottom=3),
            duke=duke.cut_y(-64)[1],
            thrown=thrown,
            felt=felt,
            moves=moves.grid(1, 2, gap=2),
        )
    wall, felt = rest.cut_y(64)
    bubble, duke = wall.trimmed(left=3, right=2).cut_x(-64, gap=8)
    bubble, thrown = bubble.trimmed(top=2).cut_y(42, gap=1)
    return Layout(
        film=film,
        bubble=bubble,
        duke=duke,
        thrown=thrown.inset(14)._replace(h=THROW_HEIGHT),
        felt=felt,
        moves=felt.trimmed(1, 4, 1, 1).grid(2, gap=2),
    )


class ReviewScreen(Screen):
    def __init__(self, stage: Stage, outcome: Outcome) -> None:
        super().__init__(stage)
        self._outcome = outcome
        self.match = outcome.match
        self._seat = self.match.people[0]
        self._chosen: Step | None = None
        """The step that the player has moved to, if they have."""
        self._shows_all = False
        self._shows_key = False
        self._words = lru_cache(4)(self._put_in_words)
        self._moments_by_seat: dict[int, list[Step]] = {}

    @property
    def _review(self) -> Review | None:
        return self._outcome.reviews.get(self._seat)

    @property
    def _moments(self) -> list[Step]:
        if not self._review:
            return []
        if self._seat not in self._moments_by_seat:
            self._moments_by_seat[self._seat] = moments.choose(self._review, self.match.mode.terms)
        return self._moments_by_seat[self._seat]

    @property
    def _step(self) -> Step:
        """The step on show, which at first is the best choice if there is one."""
        if self._chosen:
            return self._chosen
        return next((step for step in self._moments if not step.is_mistake), self._steps[0])

    @property
    def _coming_tip(self) -> Step | None:
        """The first tip, while the best choice that leads to it is on show."""
        if self._shows_all or self._step.is_mistake:
            return None
        return next((step for step in self._moments if step.is_mistake), None)

    @property
    def _steps(self) -> Sequence[Step]:
        if not self._review:
            return ()
        if self._shows_all:
            return self._review.steps
        return self._moments or self._review.steps

    def _show(self, step: Step | None) -> None:
        self._chosen = step
        self._shows_key = False

    def _go(self, by: int) -> None:
        steps = self._steps
        self._show(steps[(steps.index(self._step) + by) % len(steps)])

    def _toggle_all(self) -> None:
        step = self._step
        self._shows_all = not self._shows_all
        self._show(step if step in self._steps else None)
        self._shows_key = self._shows_all

    def _next_player(self) -> None:
        people = self.match.people
        self._seat = people[(people.index(self._seat) + 1) % len(people)]
        self._show(None)

    def handle(self, frame: Input) -> bool:
        """The film's frames are too narrow to be targets, but a click on one shows its round."""
        review = self._review
        if not (frame.clicked and review):
            return False
        strip = lay_out(room_above(self.stage.box)).film
        wide_rounds = {step.round for step in (*self._moments, self._step)}
        places = film.frames(strip, review.steps[-1].round, wide_rounds, self.stage.box.is_tall)
        for number, place in places.items():
            if place.holds(frame.pointer):
                self.stage.audio.play(Effect.PRESS)
                self._show_round(review, number)
                return True
        return False

    def _show_round(self, review: Review, number: int) -> None:
        """Shows the round's moment, or else its costliest move."""
        steps = [step for step in self._moments if step.round == number]
        if not steps:
            self._shows_all = True
            steps = [step for step in review.steps if step.round == number]
        self._show(max(steps, key=lambda step: step.cost))

    def first_choice(self) -> str | None:
        return "next"

    def targets(self) -> list[Target]:
        back: RailButton = "back", tr("BACK"), self.back
        if not self._steps:
            return button_rail.rail_buttons(self.stage.canvas, None, [back])
        player = self.match.seats[self._seat]
        step = self._step
        drill = events.DrillAsked(
            self.match.mode, player.id, self._outcome.puzzle(self._seat, step)
        )
        try_it = "try", tr("TRY IT"), self.reporting(drill)
        toggle = "moves", tr("3 MOMENTS") if self._shows_all else tr("ALL MOVES"), self._toggle_all
        small = [
            back,
            ("previous", "◀", partial(self._go, -1)),
            ("next", "▶", partial(self._go, 1)),
        ]
        if self._moments:
            small.append(toggle)
        words = {"previous": tr("Previous"), "next": tr("Next")}
        targets = [
            each._replace(spoken=words.get(each.id, each.spoken), costly=False)
            for each in button_rail.rail_buttons(self.stage.canvas, try_it, small)
        ]
        if tip := self._coming_tip:
            place = lay_out(room_above(self.stage.box)).moves[1]
            about = spoken.sentences(tr("FIRST TIP"), self._about_the_tip(tip))
            targets.append(Target("tip", about, place, partial(self._show, tip)))
        if len(self.match.people) > 1:
            box = lay_out(room_above(self.stage.box)).duke.cut_y(-16)[1]
            label = self.stage.canvas.shortened(shown(player.name), box.w - 16)
            targets.append(button("player", f"{label} ▶", box, self._next_player))
        return targets

    def _about_the_tip(self, tip: Step) -> str:
        when = tr(self.match.mode.terms.round_number, number=tip.round)
        return spoken.sentences(when, praise.gain(tip.cost))

    def _put_in_words(self, step: Step, _language: str) -> tuple[str, str, str]:
        """Duke's reason, and what each of the two moves goes for."""
        position = step.position
        terms = self.match.mode.terms
        better = step.better if step.is_mistake else step.played
        reason = praise.reason(position, step.played, better, terms)
        if step.is_mistake:
            reason = f"{reason} {praise.gain(step.cost)}"
        return reason, praise.aim(position, step.played, terms), praise.aim(position, better, terms)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = lay_out(room_above(canvas.box))
        review = self._review
        canvas.backdrop(_paint_room)
        if not review:
            show.duke(canvas, at.duke, show.TELLING)
            words = tr("No review.") if self._outcome.review.is_done else tr("One moment, please…")
            show.bubble(canvas, at.bubble, words, at.duke, tr("REVIEW"))
            return
        step = self._step
        position = step.position
        reason, own_aim, dukes_aim = self._words(step, language.in_use())
        show.duke(canvas, at.duke, show.TELLING if step.is_mistake else show.GLAD)
        if step.is_mistake:
            heading = tr("Here is a tip.")
        elif review.is_hinted or step.is_for_the_last_box:
            heading = tr("We agree here.")
            reason = tr("No other move is worth more here.")
        else:
            heading = tr("Just what I'd do!")
        if self._shows_key:
            heading = tr("All {moves} moves", moves=len(review.steps))
            film.draw_key(canvas, show.empty_bubble(canvas, at.bubble, at.duke, heading))
        else:
            show.bubble(canvas, at.bubble, reason, at.duke, heading)
        order_of = self.profile.settings.order_of
        terms = self.match.mode.terms
        with canvas.spoken_as():
            film.draw_film(canvas, at.film, review, self._moments, step, order_of)
        order = order_of(position.dice)
        draw_throw(canvas, at.thrown, position, order, terms)
        own_box, dukes_box = at.moves
        if not step.is_mistake:
            self._draw_agreement(canvas, at, step, own_aim)
            return
        heading = tr("YOU KEPT") if isinstance(step.played, Roll) else tr("YOU SCORED")
        own = comparison.ShownMove(step.played, position, heading, own_aim, is_dukes=False)
        comparison.draw_move(canvas, own_box, own, order, terms)
        heading = tr("DUKE KEEPS") if isinstance(step.better, Roll) else tr("DUKE SCORES")
        dukes = comparison.ShownMove(step.better, position, heading, dukes_aim, is_dukes=True)
        comparison.draw_move(canvas, dukes_box, dukes, order, terms)

    def _draw_agreement(self, canvas: Canvas, at: Layout, step: Step, aim: str) -> None:
        box, beside = at.moves
        order_of = self.profile.settings.order_of
        if tip := self._coming_tip:
            dice = [tip.position.dice[slot] for slot in order_of(tip.position.dice)]
            comparison.draw_coming_tip(canvas, beside, dice, self._about_the_tip(tip))
        else:
            box = box._replace(x=(box.x + beside.x) // 2, y=(box.y + beside.y) // 2)
        shown_move = comparison.ShownMove(
            step.played, step.position, tr("YOU AND DUKE"), aim, is_dukes=True
        )
        order = order_of(step.position.dice)
        comparison.draw_move(canvas, box, shown_move, order, self.match.mode.terms)


def draw_throw(
    canvas: Canvas, box: Rect, position: Position, order: Sequence[int], terms: Terms
) -> None:
    dice = tuple(position.dice[slot] for slot in order)
    when = tr(terms.round_number, number=len(position.pad.written) + 1)
    words = tr("{round}, throw {number}", round=when, number=THROWS - position.throws_left)
    canvas.panel(Sprite.PLAQUE, box)
    with canvas.spoken_as(
        spoken.sentences(words, tr("Dice: {dice}.", dice=spoken.dice(dice or position.dice)))
    ):
        canvas.text(words, box.inset(5), palette.WHITE, align=LEFT)
    row = box.inset(4).cut_x(-len(dice) * (Sprite.SMALL_DIE.w + 1))[1]
    dice_view.draw_row(canvas, Sprite.SMALL_DIE, row.x, row.y + 3, dice)


def _paint_room(canvas: Canvas) -> None:
    at = lay_out(room_above(canvas.box))
    canvas.tile(Sprite.WALLPAPER, canvas.box)
    furniture.felt(canvas, at.felt)
    furniture.rail(canvas, at.felt.cut_y(3)[0])
    paint_rail(canvas)
