"""The row of tabs that leads from one kind of record to another."""

from collections.abc import Callable

from game.match.mode import Mode
from game.stage import events
from game.stage.events import Event
from game.stage.menu import Menu
from game.text.language import tr, tr_later
from game.ui.drawing import Rect
from game.ui.targets import Target, choice

SECTIONS: dict[str, tuple[str, Callable[[Mode], Event]]] = {
    "progress": (tr_later("SKILL"), events.RecordsAsked),
    "top-ten": (tr_later("TOP TEN"), events.TopTenAsked),
    "games": (tr_later("GAMES"), events.GamesAsked),
    "trophies": (tr_later("TROPHIES"), events.TrophiesAsked),
}


def split(menu: Menu) -> tuple[Rect, Rect]:
    """The places of the tabs, and of what is below them."""
    return menu.body.trimmed(top=-1).cut_y(20 if menu.is_portrait else 15, gap=2)


def tabs(menu: Menu, chosen: str, mode: Mode) -> list[Target]:
    labels = [tr(label) for label, _ in SECTIONS.values()]
    boxes = menu.stage.canvas.row(split(menu)[0].inset(-2), labels, gap=1)
    return [
        choice(name, label, box, menu.reporting(event(mode)), name == chosen)
        for (name, (_, event)), label, box in zip(SECTIONS.items(), labels, boxes, strict=True)
    ]
