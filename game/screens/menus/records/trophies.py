"""A player's trophies, in a lit cabinet."""

from functools import partial

from game.match import work
from game.match.mode import Mode
from game.screens import trophy_art
from game.screens.menus.loading import ModeMenu
from game.screens.menus.records import sections
from game.stage.stage import Stage
from game.task import Work
from game.text import spoken
from game.text.figures import date_in_figures
from game.text.language import tr, tr_later
from game.text.people import shown
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import CENTRE, Canvas, Rect, Sprite, furniture, palette
from game.ui.targets import Target

BOARD, LABEL = 4, 44


class TrophiesScreen(ModeMenu):
    title = tr_later("TROPHIES")
    tune = Tune.HIGH_SCORES
    is_tab = True

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._chosen: str | None = None
        super().__init__(stage, mode)

    def load(self) -> Work[None]:
        self._won = yield from work.trophies_of(self.profile.read_records(), self.profile.player.id)

    @property
    def _cabinet(self) -> Rect:
        room = sections.split(self)[1].inset(-3)
        if self.is_portrait:
            return room._replace(h=self.layout.sheet.bottom - LABEL - room.y)
        return room

    @property
    def _shelves(self) -> tuple[int, ...]:
        """How many trophies stand on each."""
        return (6, 5, 6, 5, 6) if self.is_portrait else (9, 10, 9)

    def _places(self) -> dict[str, Rect]:
        shelves = self._cabinet.inset(2, 1).grid(1, len(self._shelves))
        boxes = []
        for shelf, count in zip(shelves, self._shelves, strict=True):
            boxes += shelf.share([0] * count)
        return dict(zip(trophy_art.TROPHIES, boxes, strict=True))

    def _choose(self, trophy: str) -> None:
        self._chosen = trophy

    def _caption(self, trophy: str) -> str:
        prize, past = trophy_art.TROPHIES[trophy], self._won.get(trophy)
        note = trophy_art.reward(trophy) if past is None else date_in_figures(past.day)
        heading = f"{tr(prize.name)} · {note}" if note else tr(prize.name)
        return f"{heading}\n{tr(prize.feat)}"

    def targets(self) -> list[Target]:
        targets = [self.back_button(), *sections.tabs(self, "trophies", self.mode)]
        if not self.is_loaded:
            return targets
        for trophy, box in self._places().items():
            state = tr("Won.") if trophy in self._won else tr("Not yet won.")
            words = spoken.sentences(*self._caption(trophy).split("\n"), state)
            choose = partial(self._choose, trophy)
            targets.append(Target(f"trophy-{trophy}", words, box, choose, sound=Effect.SELECT))
        return targets

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        at, cabinet = self.layout, self._cabinet
        _draw_cabinet(canvas, cabinet, len(self._shelves))
        for trophy, box in self._places().items():
            place = box.trimmed(bottom=BOARD).cut_y(-32)[1]
            if trophy in self._won:
                furniture.glow(canvas, place.inset(-3, -1), palette.BLUE, 3, 4, peak=0.6)
            trophy_art.draw_trophy(canvas, place, trophy, trophy in self._won)
        canvas.panel(Sprite.PLAQUE, at.tabs)
        name = canvas.shortened(shown(self.profile.player.name), 70)
        tally = tr(
            "{name}: {won} of {count}",
            name=name,
            won=len(self._won),
            count=len(trophy_art.TROPHIES),
        )
        canvas.text(tally, at.tabs, palette.WHITE)
        in_hand = lit.removeprefix("trophy-") if lit and lit.startswith("trophy-") else self._chosen
        words = self._caption(in_hand) if in_hand else tr("Pick one to see what it takes.")
        label = at.caption.trimmed(right=at.caption.right - at.action.right)
        if self.is_portrait:
            label = at.sheet.cut_y(-LABEL + 2)[1]
        canvas.panel(Sprite.PLAQUE, label)
        canvas.paragraph(words, label.inset(3, 2), palette.GOLD, CENTRE, palette.WHITE)


def _draw_cabinet(canvas: Canvas, box: Rect, shelves: int) -> None:
    canvas.rect(box, palette.NAVY)
    for shelf in box.inset(0, 1).grid(1, shelves):
        canvas.image.dither(0.5)
        canvas.rect(shelf.cut_y(4)[0], palette.INK)
        canvas.image.dither(1)
        furniture.rail(canvas, shelf.cut_y(-BOARD)[1])
    canvas.outline(box.inset(1, 1), palette.AMBER)
    canvas.outline(box, palette.INK)
