"""This screen shows a player's runs, the best table at each stake, and the charms that have won."""

from collections import Counter
from functools import partial

from game.records.saved_run import Ending, highest_stake
from game.rules.offered import STAKES
from game.rules.tour.charms import CHARMS, Charm, Held
from game.screens.menus.loading import LoadingMenu
from game.screens.tour import parts
from game.stage.stage import Stage
from game.text import tour
from game.text.figures import date_in_figures
from game.text.language import tr, tr_count, tr_later
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Target

RUNS_A_PAGE = 4


class TourRecordsScreen(LoadingMenu):
    title = tr_later("THE TOUR")

    def __init__(self, stage: Stage) -> None:
        self._chosen: Charm | None = None
        self._page = 0
        super().__init__(stage)

    def load(self) -> None:
        self._runs = self.profile.read_records().runs_of(self.profile.player.id)
        self._ended = [each for each in reversed(self._runs) if each.ending is not Ending.NONE]
        self._counted = self.profile.read_records().counted_runs_of(self.profile.player.id)
        self._won = self.profile.read_records().won_runs_of(self.profile.player.id)
        self._wins = Counter(name for run in self._won for name in run.charms)

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """Returns the stakes, the runs, the cabinet and the line about a charm."""
        at = self.layout
        if self.is_portrait:
            stakes, runs, cabinet, line = at.sheet.share_down([66, 62, 84, 36])
            return stakes, runs, cabinet, line.trimmed(top=2)
        left, right = at.sheet.cut_x(-122, gap=4)
        line = at.caption.trimmed(right=at.caption.right - at.action.right)
        return (*left.cut_y(72, gap=2), right, line)

    def _shelves(self) -> list[Rect]:
        return self._parts()[2].inset(2, 2).grid(*((8, 3) if self.is_portrait else (5, 5)))

    def _about(self, charm: Charm) -> str:
        name, line = tour.of_charm(Held(charm))
        won = tr_count("{count} win", "{count} wins", self._wins[charm.id])
        return f"{name} ({won}). {line}"

    def _choose(self, charm: Charm) -> None:
        self._chosen = charm

    def _turn(self) -> None:
        self._page = (self._page + 1) * ((self._page + 1) * RUNS_A_PAGE < len(self._ended))

    def targets(self) -> list[Target]:
        if not self.is_loaded:
            return [self.back_button()]
        charms = (
            Target(
                parts.charm_id(each),
                self._about(each),
                box,
                partial(self._choose, each),
                sound=Effect.SELECT,
            )
            for each, box in zip(CHARMS, self._shelves(), strict=False)
        )
        label = tr_count("{count} run", "{count} runs", len(self._ended))
        has_pages = len(self._ended) > RUNS_A_PAGE
        older = Target("older", label, self.layout.tabs, self._turn, label=f"{label} ▶")
        return [self.back_button(), *charms, *[older] * has_pages]

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        stakes, runs, cabinet, line = self._parts()
        for stake, box in zip(STAKES, stakes.grid(len(STAKES), gap=2), strict=True):
            self._draw_stake(canvas, box, stake)
        listed = self._ended[self._page * RUNS_A_PAGE :]
        heading, *rows = runs.grid(1, RUNS_A_PAGE + 1)
        canvas.rect(heading, palette.WINE)
        canvas.text(tr("YOUR RUNS"), heading, palette.WHITE, Font.BOLD)
        for run, row in zip(listed, rows, strict=False):
            furniture.rule(canvas, row)
            how_far = (
                tr("A WIN")
                if run.ending is Ending.WON
                else tr("TABLE {number}/8", number=run.tables_won + 1)
            )
            with canvas.spoken_as_a_row():
                canvas.text(date_in_figures(run.day), row, palette.BLUE, align=LEFT)
                canvas.text(tr("STAKE {stake}", stake=run.stake), row.moved(4), palette.INK)
                canvas.text(how_far, row, palette.INK, align=RIGHT)
        canvas.panel(Sprite.PLAQUE, cabinet, 1)
        for charm, box in zip(CHARMS, self._shelves(), strict=False):
            canvas.rect(box.cut_y(-2)[1], palette.WOOD)
            with canvas.recoloured(
                {} if self._wins[charm.id] else dict.fromkeys(palette.COLOURS, palette.BLUE)
            ):
                parts.draw_charm(canvas, box, charm)
        pointed = next((each for each in CHARMS if parts.charm_id(each) == lit), self._chosen)
        words = self._about(pointed) if pointed else tr("Win a run with a charm to light it up.")
        canvas.panel(Sprite.PLAQUE, line)
        canvas.paragraph(words, line.inset(3, 2), palette.WHITE, CENTRE)

    def _draw_stake(self, canvas: Canvas, box: Rect, stake: int) -> None:
        best = max(
            (each.tables_won for each in self._counted if each.stake == stake),
            default=None,
        )
        name, face, foot = box.share_down([10, 44, 10])
        is_open = best is not None or stake <= highest_stake(self._won)
        with canvas.spoken_as_a_row():
            canvas.text(
                label := tr("STAKE {stake}", stake=stake),
                name,
                palette.RED,
                canvas.largest(label, name.w - 8, Font.BOLD),
            )
            if is_open:
                is_won = best == len(tour.HOSTS)
                parts.draw_host(
                    canvas,
                    face.centred(48, face.h - 2),
                    (best or 0) - is_won,
                    parts.BEATEN * is_won,
                    is_won,
                )
                words = tr("A WIN") if is_won else tr("TABLE {number}/8", number=(best or 0) + 1)
                canvas.text(tr("Not yet") if best is None else words, foot, palette.INK)
            else:
                canvas.icon(Sprite.PADLOCK, face, 2)
                canvas.text(tr("Closed"), foot, palette.BLUE)
