"""A player's runs, the furthest leg at each stake, and the charms that have won."""

from collections import Counter
from functools import partial

from game.records.saved_run import Ending
from game.rules.tour.charm import Charm
from game.rules.tour.editions import NEWEST
from game.rules.tour_results import LEGS
from game.screens.menus.loading import LoadingMenu
from game.screens.tour import parts
from game.stage.stage import Stage
from game.text import spoken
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
        self._highest_stake = runs.earned_by(player).highest_stake
        self._won = runs.won_by(player)
        self._wins = Counter(name for win in self._won for name in win.saved.standing.charms)

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The stakes, the runs, the cabinet and the line about a charm."""
        at = self.layout
        if self.is_portrait:
            stakes, runs, cabinet, line = at.sheet.share_down([54, 62, 84, 48])
            return stakes, runs, cabinet, line.trimmed(top=2)
        top, line = at.sheet.cut_y(-31, gap=1)
        left, cabinet = top.cut_x(-112, gap=3)
        stakes, runs = left.cut_y(53, gap=1)
        return stakes, runs, cabinet, line

    def _shelves(self) -> list[Rect]:
        cabinet = self._parts()[2].inset(2, 1)
        return cabinet.grid(9, 4) if self.is_portrait else cabinet.grid(6, 6)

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
            for each, box in zip(NEWEST.charms, self._shelves(), strict=True)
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
        for charm, box in zip(NEWEST.charms, self._shelves(), strict=True):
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
        """The host of the furthest table looks out over the stake's medal."""
        legs_won = [each.standing.legs_won for each in self._counted if each.setup.stake == stake]
        furthest = max(legs_won, default=0)
        window, foot = box.cut_y(-13)
        medal, figure = foot.cut_x(Sprite.STAKE_MEDAL.w - 4)
        with canvas.spoken_as():
            if furthest >= LEGS:
                state = tr("A WIN")
                parts.draw_host(canvas, window, LEGS - 1, parts.BEATEN, is_lit=True)
                canvas.icon(Sprite.TICK, figure)
            elif legs_won:
                state = tr("TABLE {number}/8", number=furthest + 1)
                parts.draw_host(canvas, window, furthest, parts.CALM)
                canvas.text(f"{furthest + 1}/{LEGS}", figure, palette.INK, align=RIGHT)
            elif stake <= self._highest_stake:
                state = tr("Not yet")
                parts.draw_host(canvas, window, 0, parts.CALM)
            else:
                state = tr("Closed")
                furniture.arch(canvas, window, palette.SILVER, 16)
                canvas.icon(Sprite.PADLOCK, window, 2)
        canvas.icon(Sprite.STAKE_MEDAL, medal.moved(y=-6), stake - 1)
        canvas.transcript.append(spoken.row(tr("STAKE {stake}", stake=stake), state))
