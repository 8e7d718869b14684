"""Reads a code of either kind, as it comes out of a chat or a link. It is untrusted."""

import re
import unicodedata
from contextlib import suppress
from urllib.parse import unquote

from game.store.past_game import PastGame
from game.store.sharing import challenge_code, table_code
from game.store.sharing.invitation import CodeError, Garble, Invitation, can_share, challenge

MAX_TEXT = 4000


def read(text: str) -> Invitation:
    """Raises CodeError."""
    if len(text) > MAX_TEXT:
        raise CodeError(Garble.TOO_LONG)
    words, mark, fragment = text.rpartition("#")
    if "://" in fragment or (mark and not fragment.strip() and words):
        raise CodeError(Garble.CUT)
    # Chat apps wrap lines, quote, and put in hyphens and marks that cannot be seen.
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", unquote(fragment)))
    if not code:
        raise CodeError(Garble.EMPTY)
    if not code.isascii():
        raise CodeError(Garble.MISTYPED)
    if code.startswith(challenge_code.MARK) and (len(code) == 1 or code[1].isdigit()):
        return challenge_code.read(code)
    if len(code) > challenge_code.LONGEST:
        raise CodeError(Garble.TOO_LONG)
    return table_code.read(code)


def challenge_from(past: PastGame, seat: int) -> str:
    """Empty for a game that an edit of its file has spoilt."""
    with suppress(ValueError):
        if can_share(past):
            return challenge_code.write(challenge(past, seat))
    return ""
