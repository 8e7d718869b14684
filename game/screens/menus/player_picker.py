"""A list of players, from which to pick one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.records.seat import Seat
from game.records.statistics import games_played
from game.stage.menu import Menu
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.people import shown
from game.ui.drawing import Font, Rect, Sprite
from game.ui.targets import Press, Target, button


def player_boxes(menu: Menu) -> list[Rect]:
    across, down = (1, 8) if menu.is_portrait else (2, 4)
    return menu.body.inset(2, 2).grid(across, down, gap=3)


def player_button(stage: Stage, number: int, player: Seat, box: Rect, press: Press) -> Target:
    """Its second line tells two players of one name apart."""
    records = stage.profile.read_records()
    games = games_played(records, player.id)
    detail = tr_count("{count} game", "{count} games", games)
    if player not in records.players.here():
        detail = tr("A friend, by code")
    label = stage.canvas.shortened(shown(player.name), box.w - 8, Font.BOLD)
    target = button(f"player-{number}", label, box, press)
    return target._replace(detail=detail, spoken=spoken.row(shown(player.name), detail))


class PlayerPickerScreen(Menu):
    def __init__(
        self,
        stage: Stage,
        title: str,
        players: Sequence[Seat],
        pick: Callable[[Seat], None],
        add: Press | None = None,
    ) -> None:
        super().__init__(stage)
        self.title = title
        self._players = players
        self._pick = pick
        self._add = add
        self._pager = Pager()

    def targets(self) -> list[Target]:
        *boxes, last = player_boxes(self)
        players = self._pager.shown(list(enumerate(self._players, 1)), len(boxes))
        targets = []
        for (number, player), box in zip(players, boxes, strict=False):
            press = partial(self.answer, partial(self._pick, player))
            targets.append(player_button(self.stage, number, player, box, press))
        if self._add:
            add = partial(self.answer, self._add)
            targets.append(button("new", tr("NEW PLAYER"), last, add, skin=Sprite.RED_BUTTON))
        pages = self._pager.buttons(self.layout.action, len(self._players), len(boxes))
        return [*targets, self.back_button(), *pages]
