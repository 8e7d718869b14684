"""The table for Yam's, all on one screen."""

from collections.abc import Iterator

from game.match.mode import Mode
from game.rules.ruleset import Cell, Column
from game.screens.play import scoreboard
from game.screens.play.one_screen import OneScreenTable
from game.screens.play.pad.view import HEADING, PACE, PadLayout, draw_pad
from game.screens.play.tips import Tip
from game.screens.play.yams.cafe import paint_cafe
from game.screens.play.yams.layout import YamsLayout, yams_layout
from game.stage import events
from game.text.language import tr, tr_later
from game.text.people import shown
from game.ui.drawing import LEFT, Canvas, Font, Point, Sprite, furniture, palette
from game.ui.input import Action
from game.ui.targets import Target, button


class YamsScreen(OneScreenTable):
    @property
    def layout(self) -> YamsLayout:
        return yams_layout(self.stage.canvas, self.match.rules, len(self.match.seats))

    def ribbon_place(self) -> Point:
        return self.layout.ribbon

    def pad_layout(self) -> PadLayout:
        return self.layout.pad

    def targets(self) -> list[Target]:
        at = self.layout
        show_top_ten = self.reporting(events.TopTenAsked(self.match.mode))
        help_label = Sprite.HELP_ICON if self.stage.box.is_tall else tr("i HELP")
        quiet_buttons = [
            self.hint.button(at.hint),
            self.buttons.options(at.options),
            self.buttons.quit(at.quit, Sprite.QUIT_ICON),
        ]
        return [
            *self.turn_targets(at.roll, at.dice),
            self.undo_button(at.undo),
            self.buttons.help(at.help, help_label),
            self.buttons.restart(at.restart),
            button("scores", tr("SCORES"), at.scores, show_top_ten, Action.SCORES),
            *(each._replace(skin=Sprite.QUIET_BUTTON) for each in quiet_buttons),
            *self.buttons.seats(at.seats),
        ]

    def tips(self) -> Iterator[Tip]:
        at = self.layout
        game = self.match.game
        if self.is_choosing and not game.rules.has_house_columns:
            headings = [at.pad.sums[Cell(column, HEADING)] for column in (Column.DOWN, Column.UP)]
            yield Tip(
                "columns",
                tr_later("Any white box will do. These two columns fill in order."),
                framed=headings,
            )
        yield from self.turn_tips(at.dice, at.undo)
        behind = [
            at.pad.sums[Cell(column, PACE)].inset(1, 1)
            for column in game.rules.columns
            if game.pad.bonus(column) is None and game.pad.pace(column) < 0
        ]
        if behind and self.is_choosing:
            words = tr_later("No penalty: BONUS compares you with three of each face.")
            yield Tip("pace", words, framed=behind)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = self.layout
        match = self.match
        view = self.view(lit)
        canvas.backdrop(_paint_table, match.mode, len(match.seats))
        draw_pad(canvas, at.pad, view.pad)
        scoreboard.draw_progress(canvas, view, at.turns, at.throws)
        self.dice.view.counting = view.pad.counting
        corner = at.pad.labels[PACE]._replace(y=at.paper.y + 3, h=9).trimmed(right=2)
        if match.is_solo:
            scoreboard.draw_score(canvas, view, at.seats[0])
            canvas.text(
                self.stage.modes[match.rules.id].title, corner, palette.RED, Font.BOLD, LEFT
            )
        else:
            scoreboard.draw_seats(canvas, view, at.seats)
            canvas.name(shown(match.seats[view.seat].name), corner, palette.BLUE, Font.BOLD)
        with_news = match.is_rivals_turn or not match.game.has_thrown
        self.draw_message(canvas, at.message, self.prompt(canvas), with_news)

    def draw_over(self, canvas: Canvas) -> None:
        self.draw_grace(canvas, self.layout.undo)
        self.draw_dice(canvas, self.layout.dice)


def _paint_table(canvas: Canvas, mode: Mode, seats: int) -> None:
    at = yams_layout(canvas, mode.rules, seats)
    paint_cafe(canvas, at)
    for name in mode.rules.box:
        furniture.rule(canvas, at.pad.labels[name].trimmed(right=1))
