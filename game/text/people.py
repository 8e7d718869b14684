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
    tied = tr_count("{count} tie", "{count} ties", ties)
    if wins == losses:
        lead = tr("Level at {wins}-{losses}", wins=wins, losses=losses) if wins else ""
    else:
        leader, (fewer, more) = player if wins > losses else opponent, sorted((wins, losses))
        lead = tr("{name} leads {wins}-{losses}", name=leader, wins=more, losses=fewer)
    return ", ".join(filter(None, (lead, tied * bool(ties))))
