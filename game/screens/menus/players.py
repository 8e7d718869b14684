"""Who is playing. Statistics, daily attempts and trophies belong to a name."""

from functools import partial

from game.match.mode import Mode
from game.rules.seat import Seat
from game.screens.alert import Answer, Question
from game.screens.menus.counting import Counting
from game.stage.events import Event
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.store.names import player_key
from game.text import spoken
from game.text.language import later, tr
from game.text.people import shown
from game.ui.art.atlas import Sprite
from game.ui.canvas import Canvas
from game.ui.font import Font
from game.ui.geometry import Rect
from game.ui.targets import Target, button, choice


class PlayersScreen(Counting):
    title = later("PLAYERS")

    def __init__(self, stage: Stage, mode: Mode) -> None:
        self._pager = Pager()
        self._names: list[str] = []
        super().__init__(stage, mode)

    def count(self) -> None:
        self._names = self.profile.players()

    @property
    def _boxes(self) -> list[Rect]:
        return self.body.inset(2, 2).grid(*((1, 8) if self.is_portrait else (2, 5)), gap=3)

    def first_choice(self) -> str | None:
        """With two players, Enter switches to the other."""
        others = (n for n, name in enumerate(self._names, 1) if name != self.profile.settings.name)
        return f"player-{next(others, 1)}"

    def targets(self) -> list[Target]:
        *boxes, last = self._boxes
        add = self.reporting(Event.NAME, "", self._choose)
        targets = [
            self.back_button(),
            button("new", tr("NEW PLAYER"), last, add, skin=Sprite.RED_BUTTON),
        ]
        names = self._pager.shown(list(enumerate(self._names, 1)), len(boxes))
        for (number, name), box in zip(names, boxes, strict=False):
            plate, pencil = box.cut_x(-24, gap=1)
            label = self.stage.canvas.shortened(shown(name), plate.w - 8, Font.BOLD)
            rename = self.reporting(Event.NAME, name, partial(self._rename, name))
            is_playing = name == self.profile.settings.name
            targets += [
                choice(f"player-{number}", label, plate, partial(self._choose, name), is_playing),
                Target(
                    f"rename-{number}", tr("RENAME"), pencil, rename, label=Sprite.PENCIL
                )._replace(spoken=spoken.row(tr("RENAME"), shown(name))),
            ]
        return targets + self._pager.buttons(self.layout.action, len(self._names), len(boxes))

    def _choose(self, name: str) -> None:
        known = {player_key(each): each for each in self._names}
        settings, name = self.profile.settings, known.get(player_key(name), name)
        swapped = {Seat(settings.name): Seat(name), Seat(name): Seat(settings.name)}
        seats = tuple(swapped.get(seat, seat) for seat in settings.seats)
        self.stage.change_settings(settings._replace(name=name, seats=seats))
        self.back()

    def _rename(self, old: str, name: str) -> None:
        def rename() -> None:
            self.profile.rename_player(old, name)
            self.refresh()

        if player_key(name) not in {*map(player_key, self._names)} - {player_key(old)}:
            rename()
            return
        detail = tr("That name is taken. The two players' games become one set, for good.")
        answers = [Answer("merge", tr("MERGE"), rename)]
        question = Question(tr("MERGE?"), detail, answers, tr("BACK"), warns=True, is_final=True)
        self.stage.report(Event.QUESTION, question)

    def draw_counted(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_footnote(canvas, tr("Each has their own statistics and daily game."))
