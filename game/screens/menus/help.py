"""Illustrated help for each mode and the Tour, a topic at a time."""

from functools import partial
from typing import NamedTuple

from game.match.mode import Mode
from game.rules import HI_ROLLER
from game.rules.offered import NEWEST_EDITION
from game.rules.ruleset import RuleSet
from game.screens.tour.help_figures import draw_figure
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr, tr_later
from game.text.terms import HI_ROLLER_TERMS, Terms
from game.text.topics import TOUR_TOPICS, Control, Example, Note, Topic
from game.ui.art.frames import BULB_OFF, BULB_ON
from game.ui.art.sounds import Effect
from game.ui.drawing import LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import dice_view
from game.ui.input import Action, Input
from game.ui.targets import Target, button


class Book(NamedTuple):
    """The pages about one way to play."""

    title: str
    topics: tuple[Topic, ...]
    rules: RuleSet
    terms: Terms


class HelpScreen(Menu):
    title = tr_later("HOW TO PLAY")

    def __init__(
        self, stage: Stage, mode: Mode | None, topic: Topic | None, edition: int = NEWEST_EDITION
    ) -> None:
        """With no mode, it opens on the Tour's pages. With no topic of theirs, on the first."""
        super().__init__(stage)
        self._books = [
            Book(each.title, each.help, each.rules, each.terms) for each in stage.modes.values()
        ]
        tour = Book(tr("THE TOUR"), TOUR_TOPICS[edition], HI_ROLLER, HI_ROLLER_TERMS)
        self._books.append(tour)
        self._book = self._books[list(stage.modes.values()).index(mode)] if mode else tour
        topics = self._book.topics
        self._topic = topics.index(topic) if topic in topics else 0

    def _next_book(self) -> None:
        self._book = self._books[(self._books.index(self._book) + 1) % len(self._books)]
        self._topic = 0

    def _turn(self, by: int) -> None:
        self._topic = (self._topic + by) % len(self._book.topics)

    def handle(self, frame: Input) -> bool:
        """Left and Right turn the page, wherever the focus is."""
        if len(self._book.topics) == 1:
            return False
        if Action.LEFT in frame.actions:
            self.focus = "previous"
            self._turn(-1)
        elif Action.RIGHT in frame.actions:
            self.focus = "next"
            self._turn(1)
        else:
            return False
        self.stage.audio.play(Effect.PRESS)
        return True

    def targets(self) -> list[Target]:
        label = f"{self._book.title} ▶"
        book = button("mode", label, self.layout.tabs, self._next_book, skin=Sprite.GOLD_BUTTON)
        if len(self._book.topics) == 1:
            return [self.back_button(), book]
        left, right = self.layout.action.grid(2, gap=3)
        forward = button("next", "▶", right, partial(self._turn, 1), skin=Sprite.RED_BUTTON)
        backward = button("previous", "◀", left, partial(self._turn, -1))
        # Only Up and Down move the focus here, so to them the buttons stand in one column.
        first, second, third, fourth = self.layout.sheet.grid(1, 4)
        return [
            forward._replace(spoken=tr("Next"), lane=second),
            backward._replace(spoken=tr("Previous"), lane=fourth),
            self.back_button()._replace(lane=third),
            book._replace(lane=first),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        topics = self._book.topics
        topic = topics[self._topic]
        heading, body = self.layout.sheet.inset(2).cut_y(13)
        place = f"{self._topic + 1}/{len(topics)}"
        with canvas.spoken_as(spoken.row(tr(topic.heading), place)):
            canvas.text(tr(topic.heading), heading, palette.RED, Font.BOLD, LEFT)
            canvas.text(place, heading, palette.BLUE, align=RIGHT)
        dots = self.layout.caption.centred(min(11 * len(topics), self.layout.caption.w - 6), 14)
        canvas.panel(Sprite.PLAQUE, dots.inset(-3))
        for index, box in enumerate(dots.grid(len(topics))):
            canvas.icon(Sprite.BULB, box, BULB_ON if index == self._topic else BULB_OFF)
        if topic.figure:
            picture, body = body.cut_y(100 if self.is_portrait else 52, gap=2)
            draw_figure(canvas, picture, topic.figure)
        for row, box in zip(topic.rows, body.grid(1, len(topic.rows)), strict=True):
            furniture.rule(canvas, box.row(-1))
            if isinstance(row, Note):
                _draw_note(canvas, row, box, self._book.rules)
            elif isinstance(row, Example):
                self._draw_example(canvas, row, box.cut_y(-1)[0])
            elif isinstance(row, Control):
                _draw_control(canvas, row, box.cut_y(-1)[0])

    def _draw_example(self, canvas: Canvas, example: Example, box: Rect) -> None:
        if self.is_portrait:
            above, below = box.centred(box.w, 22).grid(1, 2)
            name, points = above.cut_x(-30)
            needs, faces = below.cut_x(-49)
        else:
            name, rest = box.cut_x(92)
            needs, rest = rest.cut_x(-76)
            faces, points = rest.cut_x(54)
        worth = self._book.rules.points(example.box, example.dice)
        dice_view.draw_row(canvas, Sprite.TINY_DIE, faces.x, faces.centre[1] - 4, example.dice)
        box_name, rule = self._book.terms.box(example.box), tr(example.needs)
        score = tr("{dice} scores {points}.", dice=spoken.dice(example.dice), points=worth)
        with canvas.spoken_as(spoken.sentences(f"{box_name}:", rule, score)):
            canvas.text(box_name, name, palette.INK, align=LEFT)
            canvas.text(rule, needs, palette.BLUE, align=LEFT)
            canvas.text(str(worth), points, palette.RED, Font.BOLD, RIGHT)


def _draw_note(canvas: Canvas, note: Note, box: Rect, rules: RuleSet) -> None:
    picture, words = box.cut_x(52)
    picture = picture.cut_x(46)[0]
    cells = picture.centred(38, 12 * len(note.picture)).grid(1, len(note.picture))
    for part, cell in zip(note.picture, cells, strict=True):
        if isinstance(part, str):
            canvas.panel(Sprite.WHITE_CELL, cell._replace(h=cell.h + 1))
            with canvas.spoken_as():
                canvas.text(tr(part), cell.moved(y=1), palette.FELT)
        else:
            sprite, frame, x, y = part
            # Props bring the shadow that they cast on felt.
            with canvas.recoloured({palette.DEEP_FELT: palette.SILVER}):
                canvas.icon(sprite, picture.moved(x, y), frame)
    canvas.paragraph(tr(note.text, goal=rules.bonus_at, bonus=rules.bonus), words, palette.INK)


def _draw_control(canvas: Canvas, control: Control, box: Rect) -> None:
    left, middle, right = box.grid(3)
    canvas.panel(Sprite.KEYCAP, middle.centred(48, min(box.h + 1, 16)))
    does, key = tr(control.does), tr(control.key)
    gamepad = tr(control.gamepad) if control.gamepad else ""
    with canvas.spoken_as(spoken.row(does, key, gamepad)):
        canvas.text(does, left, palette.INK, align=LEFT)
        canvas.text(key, middle, palette.INK)
        canvas.text(gamepad, right, palette.BLUE, Font.BOLD)
