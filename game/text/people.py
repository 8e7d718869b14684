"""Names as they are shown."""

import re

from game.store.names import printable
from game.store.settings import Settings
from game.text.language import tr


def shown(name: str) -> str:
    """The names that people have until they choose their own are saved in English."""
    if name == Settings().name:
        return tr("PLAYER")
    if stock := re.fullmatch(r"P([2-4])", name):
        # Translators: short for "player 2".
        return tr("P{number}", number=stock[1])
    return printable(name)
