"""The title screen."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import pyxel

from game.screens import dealing
from game.screens.alert import Answer, Question
from game.screens.menus import marquee
from game.screens.menus.front import Front
from game.stage.events import Event
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.store.saved_game import SavedGame
from game.text.language import tr
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Tune
from game.ui.canvas import Canvas
from game.ui.engine import FPS, IN_BROWSER
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.input import Action, Input
from game.ui.targets import Target, button

IDLE_FRAMES = 12 * FPS


class Layout(NamedTuple):
    play: Rect
    more: Rect
    exit: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    front = marquee.lay_out(screen)
    room = screen.trimmed(top=front.marquee.bottom).cut_y(-front.scroller.h)[0]
    if screen.is_tall:
        wall, floor = room.cut_y(front.horizon - room.y)
        play, more = wall.trimmed(bottom=5).centred(180, 127).cut_y(-54, gap=5)
        return Layout(play.inset(18), more, floor.trimmed(bottom=4).cut_y(-24)[1].centred(24, 24))
    play, more = room.trimmed(top=4, bottom=2).inset(70).cut_y(-39, gap=3)
    corner = room.trimmed(right=2, bottom=2).cut_x(-20)[1].cut_y(-19)[1]
    return Layout(play.inset(22), more, corner)


class TitleScreen(Screen):
    tune = Tune.TITLE

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.uncover()

    def uncover(self) -> None:
        self._front = Front(self.stage)
        self._latest = self.profile.latest_game()
        self._idle_frames = 0

    def handle(self, frame: Input) -> bool:
        if frame.is_press or frame.moved:
            self._idle_frames = 0
        return False

    def update(self) -> bool:
        if self._idle_frames == IDLE_FRAMES:
            self.stage.report(Event.IDLE)
        self._idle_frames += 1
        return self._front.moves

    def back(self) -> None:
        if not IN_BROWSER:
            answers = [Answer("exit", tr("EXIT"), pyxel.quit)]
            question = Question(tr("EXIT?"), tr("Leave Hi Roller?"), answers, tr("STAY"))
            self.stage.report(Event.QUESTION, question)

    def targets(self) -> list[Target]:
        at = lay_out(self.stage.box)
        targets = [*self._large_buttons(at), *self._small_buttons(at)]
        if not IN_BROWSER:
            targets.append(Target("exit", tr("EXIT"), at.exit, self.back, label=Sprite.QUIT_ICON))
        return targets

    def _large_buttons(self, at: Layout) -> Iterator[Target]:
        boxes, font = at.play.grid(1, 2, gap=3), Font.LARGE
        if self._latest:
            wide, below = (box._replace(x=at.more.x, w=at.more.w) for box in boxes)
            resume = partial(dealing.resume, self.stage, self._latest)
            yield button("continue", _label(self._latest), wide, resume, skin=Sprite.GOLD_BUTTON)
            boxes, font = below.grid(2, gap=3), Font.BOLD
        for (name, mode), box in zip(self.stage.modes.items(), boxes, strict=False):
            start = partial(dealing.solo_game, self.stage, mode)
            yield button(name, mode.title, box, start, skin=Sprite.RED_BUTTON)._replace(font=font)

    def _small_buttons(self, at: Layout) -> list[Target]:
        modes, go = self.stage.modes, self.reporting
        under_way = self._latest.game.rules.id if self._latest else ""
        mode = modes.get(self.profile.settings.last_mode or under_way) or next(iter(modes.values()))
        rivals, daily, scores, stats, how_to, options = at.more.grid(3, 2, gap=3)
        return [
            button("rivals", tr("RIVALS"), rivals, go(Event.RIVALS, mode)),
            button("daily", tr("DAILY"), daily, go(Event.DAILY, mode)),
            button("scores", tr("SCORES"), scores, go(Event.SCORES, mode), Action.SCORES),
            button("stats", tr("STATS"), stats, go(Event.STATISTICS, mode)),
            button("help", tr("HELP"), how_to, go(Event.HELP, mode), Action.HELP),
            button("options", tr("OPTIONS"), options, go(Event.OPTIONS)),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self._front.draw(canvas)


def _label(saved: SavedGame) -> str:
    if saved.daily:
        return tr("CONTINUE PRACTICE") if saved.practice else tr("CONTINUE DAILY GAME")
    return tr("CONTINUE {mode}", mode=saved.game.rules.name.upper())
