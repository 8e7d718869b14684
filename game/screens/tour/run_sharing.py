"""Sends a run to a friend."""

from game.records.saved_run import SavedRun
from game.screens.sharing import Sharing
from game.stage.stage import Stage
from game.store.codes import table_code
from game.text.language import tr


def share(stage: Stage, sharing: Sharing, saved: SavedRun) -> None:
    code = table_code.write_tour(saved.setup)
    when_copied = tr("The code {code} is on the clipboard.", code=code)
    sharing.send_text(code, "hi-roller-tour.txt", when_copied)


def reply(stage: Stage, sharing: Sharing, saved: SavedRun) -> None:
    share(stage, sharing, saved)
