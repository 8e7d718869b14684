"""The title screen, and what it shows when left alone."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.rules import HI_ROLLER, YAMS
from game.rules.offered import RULE_SETS
from game.screens import marquee
from game.screens.credits import CREDITS
from game.screens.screen import Screen
from game.store.saved_game import SavedGame
from game.ui import palette
from game.ui.atlas import Sprite
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.engine import FPS, IN_BROWSER
from game.ui.font import Font
from game.ui.geometry import Rect, Shape
from game.ui.input import Action, Input
from game.ui.sounds import Tune
from game.ui.targets import Target, button

if TYPE_CHECKING:
    from game.screens.flow import Flow

IDLE_FRAMES = 12 * FPS
CARD_FRAMES = 6 * FPS
PLACES_SHOWN = 5


class Layout(NamedTuple):
    play: Rect
    more: Rect
    quit: Rect
    card: Rect


LAYOUTS = {
    Shape.LANDSCAPE: Layout(
        play=Rect(92, 89, 136, 50),
        more=Rect(70, 142, 180, 41),
        quit=Rect(298, 165, 20, 19),
        card=Rect(72, 89, 176, 93),
    ),
    Shape.PORTRAIT: Layout(
        play=Rect(28, 143, 144, 68),
        more=Rect(10, 216, 180, 54),
        quit=Rect(88, 318, 24, 24),
        card=Rect(12, 150, 176, 110),
    ),
}


class Front(Screen):
    tune = Tune.TITLE

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.tables = {rules: self.profile.top_ten(rules) for rules in RULE_SETS.values()}
        records = [
            f"BEST AT {rules.name.upper()}: {table[0].name[:12]} {table[0].score}"
            for rules, table in self.tables.items()
            if table
        ]
        parts = ["FIVE DICE. THREE THROWS. FIFTEEN BOXES.", *records, *map(str.upper, CREDITS)]
        self._news = "".join(f"{part}    ·    " for part in parts)
        self.idle_frames = 0

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.stage.shape]

    @property
    def _beat(self) -> int:
        return 0 if self.profile.settings.reduced_motion else self.stage.clock // 2

    def update(self) -> bool:
        self.idle_frames += 1
        if not self._beat or self.stage.clock % 2:
            return False
        self.stage.show_movement()
        return self._beat % marquee.BEATS_A_BULB == 0

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        marquee.draw_front(canvas, self._beat)

    def draw_moving(self, canvas: Canvas) -> None:
        marquee.draw_moving(canvas, self._beat, self._news)


class TitleScreen(Front):
    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self._latest = self.profile.latest_game()

    def handle(self, frame: Input) -> bool:
        if frame.is_press or frame.moved:
            self.idle_frames = 0
        return False

    def update(self) -> bool:
        if self.idle_frames == IDLE_FRAMES:
            self.idle_frames = 0
            self.flow.attract()
        return super().update()

    def back(self) -> None:
        if not IN_BROWSER:
            self.flow.ask_to_leave()

    def targets(self) -> list[Target]:
        at, flow = self.layout, self.flow
        first, second = at.play.grid(1, 2, gap=3)
        targets = []
        if self._latest:
            resume = partial(flow.resume, self._latest)
            wide = first._replace(x=at.more.x, w=at.more.w)
            label = f"CONTINUE {_kind(self._latest)}"
            targets.append(Target("CONTINUE", wide, resume, label=label, skin=Sprite.GOLD_BUTTON))
            first, second = second._replace(x=at.more.x, w=at.more.w).grid(2, gap=3)
        for rules, box in ((HI_ROLLER, first), (YAMS, second)):
            start = partial(flow.solo_game, rules)
            target = button(rules.name.upper(), box, start, skin=Sprite.RED_BUTTON)
            targets.append(target if self._latest else target._replace(font=Font.LARGE))
        rules = self._latest.game.rules if self._latest else HI_ROLLER
        more: tuple[tuple[str, Callable[[], None], Action | None], ...] = (
            ("RIVALS", partial(flow.set_table, rules), None),
            ("DAILY", partial(flow.daily, rules), None),
            ("SCORES", partial(flow.high_scores, rules), Action.SCORES),
            ("STATS", partial(flow.statistics, rules), None),
            ("HELP", partial(flow.help, rules), Action.HELP),
            ("OPTIONS", flow.options, None),
        )
        for (label, press, key), box in zip(more, at.more.grid(3, 2, gap=3), strict=True):
            targets.append(button(label, box, press, key))
        if not IN_BROWSER:
            targets.append(Target("EXIT", at.quit, self.back, label=Sprite.QUIT_ICON))
        return targets


def _kind(saved: SavedGame) -> str:
    if saved.daily:
        return "PRACTICE" if saved.practice else "DAILY GAME"
    return saved.game.rules.name.upper()


class AttractScreen(Front):
    """Cycles through the high scores and the credits until anything is touched."""

    wipes = False

    def targets(self) -> list[Target]:
        return []

    def handle(self, frame: Input) -> bool:
        if frame.is_press or frame.moved:
            self.stage.close()
        return frame.is_press or frame.moved

    def update(self) -> bool:
        changed = super().update()
        if self.idle_frames == CARD_FRAMES * (len(self.tables) + 1):
            self.stage.close()
        return changed or self.idle_frames % CARD_FRAMES == 0

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        super().draw(canvas, lit)
        canvas.panel(Sprite.PLAQUE, self.layout.card, 1)
        heading, body = self.layout.card.inset(10, 5).cut_y(14)
        card = self.idle_frames // CARD_FRAMES
        if card >= len(self.tables):
            canvas.text("CREDITS", heading, palette.GOLD, Font.BOLD)
            for line, part in zip(CREDITS, body.grid(1, len(CREDITS)), strict=True):
                canvas.paragraph(line, part.inset(-5), palette.WHITE, CENTRE)
            return
        rules, table = list(self.tables.items())[card]
        canvas.text(f"BEST AT {rules.name.upper()}", heading, palette.GOLD, Font.BOLD)
        if not table:
            canvas.paragraph(
                "No scores yet.\nYours could be the first.", body, palette.WHITE, CENTRE
            )
        for place, (entry, row) in enumerate(zip(table, body.grid(1, PLACES_SHOWN), strict=False)):
            canvas.text(str(place + 1), row, palette.SILVER, align=LEFT)
            name, score = row.cut_x(14)[1].cut_x(-40)
            canvas.name(entry.name, name, palette.WHITE)
            if entry.hinted:
                canvas.icon(Sprite.HINT_MARK, score.cut_x(12)[0])
            canvas.text(str(entry.score), row, palette.GOLD, Font.BOLD, RIGHT)
