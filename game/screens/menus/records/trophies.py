"""A player's trophies, in a lit cabinet."""

from functools import partial

from game.match import work
from game.match.mode import Mode
from game.records import trophies
from game.screens import trophy_art
from game.screens.menus.records import sections
from game.stage.stage import Stage
from game.task import Work
from game.text import spoken
from game.text.figures import date_in_figures
from game.text.language import tr, tr_later
from game.text.people import shown
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Target

BOARD = 3


class TrophiesScreen(sections.SectionScreen):
    title = tr_later("TROPHIES")
    section = "trophies"
    tune = Tune.HIGH_SCORES
    is_tab = True

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._chosen: str | None = None
        super().__init__(stage, mode)

    def load(self) -> Work[None]:
        records, player = self.profile.read_records(), self.profile.player.id
        self._won = yield from work.trophies_of(records, player)
        bests = yield from work.bests_of(records, player)
        self._bests = {trophy: best for trophy, best in bests.items() if trophy not in self._won}
        self._nearest = trophies.nearest(self._bests)

    def _places(self) -> dict[str, Rect]:
        counts = _counts(self.stage.box)
        shelves = _split(self.stage.box)[0].grid(1, len(counts))
        boxes = []
        for shelf, count in zip(shelves, counts, strict=True):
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
        targets = [self.back_button(), *sections.tabs(self, self.section, self.mode)]
        if not self.is_loaded:
            return targets
        for trophy, box in self._places().items():
            state = tr("Won.") if trophy in self._won else tr("Not yet won.")
            words = spoken.sentences(*self._caption(trophy).split("\n"), state)
            choose = partial(self._choose, trophy)
            targets.append(Target(f"trophy-{trophy}", words, box, choose, sound=Effect.SELECT))
        return targets

    def draw_room(self, canvas: Canvas) -> None:
        canvas.backdrop(_paint_cabinet)

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        in_hand = lit.removeprefix("trophy-") if lit and lit.startswith("trophy-") else self._chosen
        on_show = in_hand or self._nearest
        for trophy, box in self._places().items():
            niche = box.trimmed(top=1, bottom=BOARD)
            if trophy in self._won:
                # The rim tells a won trophy in a skin without colours too.
                rim = niche.centred(32, niche.h)
                furniture.arch(canvas, rim, palette.GOLD, 14)
                furniture.arch(canvas, rim.trimmed(1, 1, 1), palette.WINE, 13)
                furniture.glow(canvas, niche.centred(28, 30), palette.RED, 3, 3, peak=0.5)
            if trophy == on_show:
                canvas.outline(niche, palette.GOLD)
            trophy_art.draw_trophy(canvas, niche.cut_y(-32)[1], trophy, trophy in self._won)
        plaque = self.middle_button_box
        if self.is_portrait:
            plaque = plaque._replace(w=self.layout.action.right - plaque.x)
        canvas.panel(Sprite.PLAQUE, plaque)
        name = canvas.shortened(shown(self.profile.player.name), 70)
        tally = tr(
            "{name}: {won} of {count}",
            name=name,
            won=len(self._won),
            count=len(trophy_art.TROPHIES),
        )
        canvas.text(tally, plaque, palette.GOLD, canvas.largest(tally, plaque.w - 6, Font.BOLD))
        label = _split(canvas.box)[1].inset(3, 2)
        if on_show:
            self._draw_label(canvas, label, on_show)
        else:
            canvas.paragraph(tr("Pick one to see what it takes."), label, palette.WHITE, CENTRE)

    def _draw_label(self, canvas: Canvas, box: Rect, trophy: str) -> None:
        picture, words = box.cut_x(32, gap=3)
        trophy_art.draw_trophy(canvas, picture, trophy)
        caption = self._caption(trophy)
        if trophy == self._nearest and trophy != self._chosen:
            prize = trophy_art.TROPHIES[trophy]
            caption = tr("Nearest: {name}", name=tr(prize.name)) + "\n" + tr(prize.feat)
        best = self._bests.get(trophy)
        if best:
            words, foot = words.cut_y(-16 if self.is_portrait else -11)
        canvas.paragraph(caption, words, palette.GOLD, LEFT, palette.WHITE)
        if best:
            goal = trophies.FIGURES_TO_REACH[trophy]
            figures = tr("Your best: {best} of {goal}", best=best, goal=goal)
            written = canvas.text(figures, foot, palette.SILVER, align=LEFT)
            bar = foot.trimmed(left=written.w + 4, right=2)
            furniture.meter(canvas, bar.centred(bar.w, 7), best / goal)


def _counts(screen: Rect) -> tuple[int, ...]:
    """How many trophies stand on each shelf."""
    return (6, 5, 6, 5, 6) if screen.is_tall else (9, 10, 9)


def _split(screen: Rect) -> tuple[Rect, Rect]:
    """The places of the cabinet, and of the label below it."""
    return sections.room(screen).cut_y(-70 if screen.is_tall else -39)


def _paint_cabinet(canvas: Canvas) -> None:
    cabinet, label = _split(canvas.box)
    canvas.rect(canvas.box, palette.NAVY)
    for shelf in cabinet.grid(1, len(_counts(canvas.box))):
        canvas.image.dither(0.5)
        canvas.rect(shelf.cut_y(4)[0], palette.INK)
        canvas.image.dither(1)
        furniture.rail(canvas, shelf.cut_y(-BOARD)[1])
    canvas.panel(Sprite.PLAQUE, label)
    sections.paint_rails(canvas)
