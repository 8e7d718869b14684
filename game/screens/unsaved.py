"""Keeps telling the player that their games are not being saved, until they are again."""

import errno

from game.stage.question import Answer
from game.stage.stack import Stack
from game.store.files.problems import Cause, Failed, RefusalError
from game.text import faults
from game.text.language import tr
from game.ui.engine import FPS
from game.ui.targets import Press

NOTICE_EVERY, OFFER_EVERY = 15 * FPS, 60 * FPS


class UnsavedWarning:
    """Any failure gets a notice as play goes on. Full storage also gets a dialog with EXPORT: at
    once, then every minute of play, and whenever the player leaves a table."""

    def __init__(self, stack: Stack, export: Press) -> None:
        self._stack, self._stage, self._export = stack, stack.stage, export
        self._told_at: int | None = None
        self._offered_at: int | None = None
        self._progress_told: object = None
        self._progress_offered: object = None
        self._has_been_at_a_table = False

    def update(self) -> None:
        profile, now = self._stage.profile, self._stage.clock
        error = profile.folder.save_error
        if error is None:
            self._told_at = self._offered_at = None
            return
        progress = profile.facts.read_so_far.changes, profile.games.dated(), profile.settings
        if self._told_at is None:  # The store reports the first failure itself.
            self._told_at, self._progress_told = now, progress
        if self._stack.top.plays_a_game:
            self._has_been_at_a_table = True
        if _is_full(error):
            # The dialog says it, and a notice would hang over the dialog.
            profile.problems[:] = [
                each
                for each in profile.problems
                if not (isinstance(each, Failed) and _is_full(each.error))
            ]
        if _is_full(error) and self._is_offer_due(progress) and self._can_interrupt():
            self._offer_export(error)
            self._offered_at, self._progress_offered = now, progress
            self._told_at, self._progress_told = now, progress
            self._has_been_at_a_table = False
        elif progress != self._progress_told and now - self._told_at >= NOTICE_EVERY:
            self._stage.notices.add(_not_saved(error))
            self._told_at, self._progress_told = now, progress

    def _is_offer_due(self, progress: object) -> bool:
        if self._offered_at is None:
            return True
        if progress == self._progress_offered:
            return False
        has_left_a_table = self._has_been_at_a_table and not self._stack.top.plays_a_game
        return has_left_a_table or self._stage.clock - self._offered_at >= OFFER_EVERY

    def _can_interrupt(self) -> bool:
        top = self._stack.top
        if self._stack.is_busy or top.is_dialog or top.takes_text or top.ends_a_game:
            return False
        return top.can_be_left and top.is_mirrored

    def _offer_export(self, error: OSError) -> None:
        self._stage.notices.withdraw(_not_saved(error))
        detail = tr(
            "Not saved: {fault}. An export keeps your games.", fault=faults.of_system(error)
        )
        export = Answer("export", tr("EXPORT"), self._export)
        self._stage.warn(tr("NO ROOM!"), detail, export, tr("PLAY ON"))


def _not_saved(error: OSError) -> str:
    return tr("Not saved: {fault}.", fault=faults.of_system(error))


def _is_full(error: OSError) -> bool:
    if isinstance(error, RefusalError):
        return error.cause is Cause.STORAGE_FULL
    return error.errno == errno.ENOSPC
