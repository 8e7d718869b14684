"""The player's cabin: their cups, the charms and dice they have met, and their runs."""

from collections.abc import Sequence
from functools import partial

from game.match.mode import Mode
from game.match.tour_match import TourMatch
from game.records.saved_run import SavedRun
from game.rules.tour.charm import Charm
from game.rules.tour.die import Die
from game.rules.tour.editions import NEWEST
from game.screens.menus.loading import LoadingMenu
from game.screens.menus.records import sections
from game.screens.tour.cabin import collection, room, stubs, wording
from game.screens.tour.cabin.collection import ListedRun
from game.screens.tour.cabin.layout import BoardLayout, Layout, lay_out, lay_out_board
from game.screens.tour.cabin.room import Acquaintance
from game.screens.tour.cabin.wording import Caption
from game.stage import events
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.task import Task, Work
from game.text.language import tr, tr_as, tr_count
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, LEFT, RIGHT, Canvas, Font, Rect, Sprite, palette
from game.ui.targets import Target, button


class TourRecordsScreen(LoadingMenu):
    def __init__(self, stage: Stage, mode: Mode | None) -> None:
        self._mode = mode
        self.is_tab = mode is not None
        self._chosen: str | None = None
        """The id of the target whose caption is shown while nothing else is lit."""
        self._shows_the_board = False
        self._pager = Pager()
        self._replays: Task | None = None
        super().__init__(stage)

    @property
    def _room(self) -> Rect:
        return sections.split(self.stage.box)[1] if self.is_tab else self.stage.box

    @property
    def _cabin(self) -> Layout:
        return lay_out(self._room)

    @property
    def _board(self) -> BoardLayout:
        return lay_out_board(self._room)

    def load(self) -> Work[None]:
        runs = self.profile.read_records().runs
        found = yield from collection.collect(runs, self.profile.player.id)
        self._collection = found
        self._captions = {f"cup-{cup.id}": wording.of_cup(cup.id, found) for cup in NEWEST.cups}
        for item, _ in self._items():
            self._captions[_id_of(item)] = wording.of_item(item, found)
        self._stop_replays()
        self._replays = self.stage.start(Task(self._replay_old_runs(), is_urgent=False))

    def _replay_old_runs(self) -> Work[None]:
        for run in self._collection.runs:
            if collection.results_of(run.saved) is None:
                yield from collection.replay(run.saved)
                self.stage.is_dirty = True

    def _stop_replays(self) -> None:
        if self._replays:
            self._replays.cancel()

    def _items(self) -> list[tuple[Charm | Die, Rect]]:
        items: list[Charm | Die] = [*NEWEST.charms, *NEWEST.dice]
        return list(zip(items, self._cabin.charms + self._cabin.dice, strict=True))

    def _stubs(self) -> list[tuple[ListedRun, Rect]]:
        runs: Sequence[ListedRun] = self._collection.runs
        places = self._cabin.stubs
        if self._shows_the_board:
            places = self._board.stubs
            runs = self._pager.shown(runs, len(places))
        return list(zip(runs, places, strict=False))

    @property
    def _has_more_runs(self) -> bool:
        return len(self._collection.runs) > len(self._cabin.stubs)

    # Presses

    def back(self) -> None:
        if self._shows_the_board:
            self._shows_the_board = False
            self.focus = "all-runs" if self.focus else None
        else:
            self._stop_replays()
            super().back()

    def _show_the_board(self) -> None:
        self._shows_the_board = True
        self._pager.turn_to(0)
        self.focus = None

    def _choose(self, target: str) -> None:
        self._chosen = target

    def _open(self, saved: SavedRun) -> None:
        """Another window may have played on in a run since it was listed, even to its end."""
        self._stop_replays()
        if not saved.has_ended:
            self.profile.runs.refresh()
            saved = self.profile.runs.latest(saved)
        if saved.has_ended:
            self.stage.report(events.TicketAsked(saved))
        else:
            self._resume(saved)

    def _resume(self, saved: SavedRun) -> None:
        try:
            match = TourMatch(self.profile, saved)
        except ValueError:
            why = tr("A saved run has a move that breaks the rules. It is set aside.")
            self.stage.notices.tell(why)
            self.profile.runs.give_up(saved)
            self.refresh()
            return
        self.stage.seeds.pass_over(saved.setup.seed)
        self.profile.runs.save(saved)  # It is now the one played last, which a reload opens.
        self.stage.report(events.RunMoved(match))

    # Targets

    def first_choice(self) -> str | None:
        return "run-1" if self._shows_the_board else None

    def targets(self) -> list[Target]:
        tabs = sections.tabs(self, "tour", self._mode) if self._mode else []
        return self._own_targets() + [self._leaving(tab) for tab in tabs]

    def _leaving(self, tab: Target) -> Target:
        def leave() -> None:
            assert tab.press
            self._stop_replays()
            tab.press()

        return tab._replace(press=leave)

    def _own_targets(self) -> list[Target]:
        if self._shows_the_board:
            at, count = self._board, len(self._collection.runs)
            back = self.back_button()._replace(box=at.back)
            arrows = self._pager.buttons(at.arrows, count, len(at.stubs))
            return [back, *self._run_targets(), *arrows]
        back = self.back_button()._replace(box=self._cabin.back)
        if not self.is_portrait:
            back = back._replace(label="◀")
        if not self.is_loaded:
            return [back]
        return [back, *self._run_targets(), *self._run_buttons(), *self._exhibit_targets()]

    def _run_targets(self) -> list[Target]:
        return [
            Target(f"run-{number}", wording.of_run(run), box, partial(self._open, run.saved))
            for number, (run, box) in enumerate(self._stubs(), start=1)
        ]

    def _run_buttons(self) -> list[Target]:
        at, count = self._cabin, len(self._collection.runs)
        if not count:
            sail = self.reporting(events.NewRunAsked())
            return [button("set-sail", tr("SET SAIL"), at.stubs[0], sail, skin=Sprite.RED_BUTTON)]
        if not self._has_more_runs:
            return []
        all_runs = button("all-runs", _runs(count), at.all_runs, self._show_the_board)
        all_runs = all_runs.as_costly()  # Or a double press would open a run on the board.
        if self.is_portrait:
            return [all_runs._replace(label=f"{_runs(count)} ▶")]
        return [all_runs._replace(label=tr_as("runs", "ALL"), detail=str(count))]

    def _exhibit_targets(self) -> list[Target]:
        places = self._cabin.cups + [box for _, box in self._items()]
        return [
            Target(name, caption.spoken, box, partial(self._choose, name), sound=Effect.SELECT)
            for (name, caption), box in zip(self._captions.items(), places, strict=True)
        ]

    # Drawing

    def describe(self, drawn: list[str]) -> list[str]:
        return drawn if self._shows_the_board else list(dict.fromkeys([tr("YOUR CABIN"), *drawn]))

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        if self._shows_the_board:
            self._draw_board(canvas)
            return
        canvas.backdrop(room.paint_cabin, self._room)
        if self.is_loaded:
            self.draw_loaded(canvas, lit)
        else:
            self._draw_caption(canvas, Caption("", "", tr("Going through your games…")))

    def draw_over(self, canvas: Canvas) -> None:
        if self.is_tab:
            sections.draw_tabs(canvas, "tour")

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        at, found = self._cabin, self._collection
        for cup, box in zip(NEWEST.cups, at.cups, strict=True):
            medal = found.earned.medals.get(cup.id, 0)
            room.draw_cup(canvas, box, cup.id, cup.id in found.earned.cups, medal)
        for item, box in self._items():
            room.draw_item(canvas, box, item, self._acquaintance(item))
            if _id_of(item) == self._chosen:
                canvas.outline(box, palette.WHITE)
        if at.lamp and not self._has_more_runs:
            room.draw_lamp(canvas, at.lamp)
        best = found.best_score
        figures = {
            tr("Best score"): "…" if best is None else str(best),
            tr("Farthest table"): str(found.farthest_table),
        }
        room.draw_plates(canvas, at.plates, figures)
        for place in at.stubs[len(found.runs) :]:
            stubs.draw_empty_place(canvas, place)
        self._draw_stubs(canvas)
        caption = self._captions.get(lit or "") or self._captions.get(self._chosen or "")
        self._draw_caption(canvas, caption or wording.of_cabin(found))

    def _acquaintance(self, item: Charm | Die) -> Acquaintance:
        if self._collection.wins[item.id]:
            return Acquaintance.WON_WITH
        return Acquaintance.MET if item.id in self._collection.met else Acquaintance.UNMET

    def _draw_stubs(self, canvas: Canvas) -> None:
        with canvas.spoken_as():
            for run, box in self._stubs():
                stubs.draw_stub(canvas, box, run)

    def _draw_caption(self, canvas: Canvas, caption: Caption) -> None:
        canvas.panel(Sprite.PLAQUE, self._cabin.caption)
        heading, line = self._cabin.caption.inset(4, 2).cut_y(10)
        with canvas.spoken_as(caption.spoken):
            note = canvas.text(caption.note, heading, palette.SILVER, align=RIGHT)
            name = heading.trimmed(right=note.w + 3)
            font = canvas.largest(caption.name, name.w, Font.BOLD)
            canvas.text(caption.name, name, palette.GOLD, font, LEFT)
            canvas.paragraph(caption.line, line, palette.WHITE)

    def _draw_board(self, canvas: Canvas) -> None:
        at, count = self._board, len(self._collection.runs)
        canvas.backdrop(room.paint_board, self._room)
        title = tr("YOUR RUNS")
        font = canvas.largest(title, at.heading.w)
        canvas.text(title, at.heading, palette.GOLD, font, CENTRE, palette.INK)
        self._draw_stubs(canvas)
        if count > len(at.stubs):
            canvas.panel(Sprite.PLAQUE, at.page)
            canvas.text(self._pager.place(count, len(at.stubs)), at.page, palette.SILVER)


def _id_of(item: Charm | Die) -> str:
    return f"charm-{item.id}" if isinstance(item, Charm) else f"special-{item.id}"


def _runs(count: int) -> str:
    return tr_count("{count} run", "{count} runs", count)
