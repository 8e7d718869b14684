"""Names, and the record between two players, as they are shown."""

import re

from game.records.names import UNNAMED, UNNAMED_FRIEND, printable
from game.records.rivalry import Rivalry
from game.text.language import tr, tr_count


def shown(name: str) -> str:
    """The names that people have until they choose their own are saved in English."""
    if name == UNNAMED:
        return tr("PLAYER")
    if name == UNNAMED_FRIEND:
        return tr("FRIEND")
    if stock := re.fullmatch(r"P(\d)", name):
        # Translators: short for "player 2".
        return tr("P{number}", number=stock[1])
    return printable(name)


def record_between(rivalry: Rivalry, player: str, opponent: str) -> str:
    """Names whoever leads, so that the line is true wherever it stands."""
    wins, losses, ties = rivalry
    parts = []
    if wins > losses:
        parts.append(tr("{name} leads {wins}-{losses}", name=player, wins=wins, losses=losses))
    elif losses > wins:
        parts.append(tr("{name} leads {wins}-{losses}", name=opponent, wins=losses, losses=wins))
    elif wins:
        parts.append(tr("Level at {wins}-{losses}", wins=wins, losses=losses))
    if ties:
        parts.append(tr_count("{count} tie", "{count} ties", ties))
    return ", ".join(parts)
