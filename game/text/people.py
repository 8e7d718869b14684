"""Names as they are shown."""

import re

from game.store.names import NAMELESS, printable
from game.store.records import Rivalry
from game.store.settings import Settings
from game.text.language import tr


def shown(name: str) -> str:
    """The names that people have until they choose their own are saved in English."""
    if name == Settings().name:
        return tr("PLAYER")
    if name == NAMELESS:
        return tr("FRIEND")
    if stock := re.fullmatch(r"P([2-4])", name):
        # Translators: short for "player 2".
        return tr("P{number}", number=stock[1])
    return printable(name)


def standing(rivalry: Rivalry) -> str:
    """From the player's side."""
    wins, losses, _ = rivalry
    if wins == losses:
        return tr("Level at {wins}-{losses}", wins=wins, losses=losses)
    if wins > losses:
        return tr("You lead {wins}-{losses}", wins=wins, losses=losses)
    return tr("You trail {wins}-{losses}", wins=wins, losses=losses)
