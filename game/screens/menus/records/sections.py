"""The row of tabs that leads from one kind of record to another."""

from game.match.mode import Mode
from game.stage.events import Event
from game.stage.menu import Menu
from game.text.language import later, tr
from game.ui.geometry import Rect
from game.ui.targets import Target, choice

SECTIONS = {
    "top-ten": (later("TOP TEN"), Event.SCORES),
    "games": (later("GAMES"), Event.PAST_GAMES),
    "stats": (later("STATS"), Event.STATISTICS),
    "trophies": (later("TROPHIES"), Event.TROPHIES),
}


def split(menu: Menu) -> tuple[Rect, Rect]:
    """The places of the tabs, and of what is below them."""
    return menu.body.trimmed(top=-1).cut_y(20 if menu.is_portrait else 15, gap=2)


def tabs(menu: Menu, chosen: str, mode: Mode) -> list[Target]:
    labels = [tr(label) for label, _ in SECTIONS.values()]
    boxes = menu.stage.canvas.row(split(menu)[0].inset(-2), labels, gap=1)
    return [
        choice(name, label, box, menu.reporting(event, mode), name == chosen)
        for (name, (_, event)), label, box in zip(SECTIONS.items(), labels, boxes, strict=True)
    ]
