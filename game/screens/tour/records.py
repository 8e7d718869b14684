"""A player's runs, the furthest leg at each stake, and the charms that have won."""

from collections import Counter
from functools import partial

from game.records.run_counts import highest_stake
from game.records.saved_run import Ending
from game.rules.tour.charm import Charm
from game.rules.tour.edition import LEGS
from game.rules.tour.editions import NEWEST
from game.screens.menus.loading import LoadingMenu
from game.screens.tour import parts
from game.stage.stage import Stage
from game.text.figures import date_in_figures
from game.text.language import tr, tr_count, tr_later
from game.text.tour import words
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
        runs, player = self.profile.read_records().runs, self.profile.player.id
        self._ended = [each for each in reversed(runs.played_by(player)) if each.saved.has_ended]
        self._counted = [each.saved for each in runs.counted_for(player)]
        self._won = runs.won_by(player)
        self._wins = Counter(name for win in self._won for name in win.saved.standing.charms)

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The stakes, the runs, the cabinet and the line about a charm."""
        at = self.layout
        if self.is_portrait:
            stakes, runs, cabinet, line = at.sheet.share_down([66, 62, 84, 36])
            return stakes, runs, cabinet, line.trimmed(top=2)
        left, right = at.sheet.cut_x(-122, gap=4)
        line = at.caption.trimmed(right=at.caption.right - at.action.right)
        stakes, runs = left.cut_y(72, gap=2)
        return stakes, runs, right, line

    def _shelves(self) -> list[Rect]:
        cabinet = self._parts()[2].inset(2, 2)
        return cabinet.grid(8, 3) if self.is_portrait else cabinet.grid(5, 5)

    def _about(self, charm: Charm) -> str:
        name, line = words.of_charm(charm)
        won = tr_count("{count} win", "{count} wins", self._wins[charm.id])
        return f"{name} ({won}). {line}"

    def _choose(self, charm: Charm) -> None:
        self._chosen = charm

    def _turn(self) -> None:
        has_older = (self._page + 1) * RUNS_A_PAGE < len(self._ended)
        self._page = self._page + 1 if has_older else 0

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
            for each, box in zip(NEWEST.charms, self._shelves(), strict=False)
        )
        targets = [self.back_button(), *charms]
        if len(self._ended) > RUNS_A_PAGE:
            label = tr_count("{count} run", "{count} runs", len(self._ended))
            targets.append(Target("older", label, self.layout.tabs, self._turn, label=f"{label} ▶"))
        return targets

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        stakes, runs, cabinet, line = self._parts()
        for stake, box in enumerate(stakes.grid(len(NEWEST.stakes), gap=2), start=1):
            self._draw_stake(canvas, box, stake)
        listed = self._ended[self._page * RUNS_A_PAGE :]
        heading, *rows = runs.grid(1, RUNS_A_PAGE + 1)
        canvas.rect(heading, palette.WINE)
        canvas.text(tr("YOUR RUNS"), heading, palette.WHITE, Font.BOLD)
        for (run, day, _), row in zip(listed, rows, strict=False):
            furniture.rule(canvas, row)
            how_far = (
                tr("A WIN")
                if run.ending is Ending.WON
                else tr("TABLE {number}/8", number=run.standing.legs_won + 1)
            )
            with canvas.spoken_as_a_row():
                canvas.text(date_in_figures(day), row, palette.BLUE, align=LEFT)
                canvas.text(tr("STAKE {stake}", stake=run.setup.stake), row.moved(4), palette.INK)
                canvas.text(how_far, row, palette.INK, align=RIGHT)
        canvas.panel(Sprite.PLAQUE, cabinet, 1)
        for charm, box in zip(NEWEST.charms, self._shelves(), strict=False):
            canvas.rect(box.cut_y(-2)[1], palette.WOOD)
            with canvas.recoloured(
                {} if self._wins[charm.id] else dict.fromkeys(palette.COLOURS, palette.BLUE)
            ):
                parts.draw_charm(canvas, box, charm)
        pointed = next(
            (each for each in NEWEST.charms if parts.charm_id(each) == lit), self._chosen
        )
        about = self._about(pointed) if pointed else tr("Win a run with a charm to light it up.")
        canvas.panel(Sprite.PLAQUE, line)
        canvas.paragraph(about, line.inset(3, 2), palette.WHITE, CENTRE)

    def _draw_stake(self, canvas: Canvas, box: Rect, stake: int) -> None:
        legs_won = [each.standing.legs_won for each in self._counted if each.setup.stake == stake]
        name, face, foot = box.share_down([10, 44, 10])
        label, window = tr("STAKE {stake}", stake=stake), face.centred(48, face.h - 2)
        with canvas.spoken_as_a_row():
            canvas.text(label, name, palette.RED, canvas.largest(label, name.w - 8, Font.BOLD))
            if legs_won and max(legs_won) >= LEGS:
                parts.draw_host(canvas, window, LEGS - 1, parts.BEATEN, is_lit=True)
                canvas.text(tr("A WIN"), foot, palette.INK)
            elif legs_won:
                parts.draw_host(canvas, window, max(legs_won), parts.CALM)
                canvas.text(tr("TABLE {number}/8", number=max(legs_won) + 1), foot, palette.INK)
            elif stake <= highest_stake(self._won):
                parts.draw_host(canvas, window, 0, parts.CALM)
                canvas.text(tr("Not yet"), foot, palette.INK)
            else:
                canvas.icon(Sprite.PADLOCK, face, 2)
                canvas.text(tr("Closed"), foot, palette.BLUE)
