"""Finds a code of any kind in a message, a link or a file. The text is untrusted."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from urllib.parse import unquote

from game.records.past_game import PastGame
from game.records.records import Records
from game.store.codes import challenge_code, run_code, table_code
from game.store.codes.invitation import CodeError, CodeFault, Invitation, can_share, challenge

MAX_TEXT = 50_000
_DASH = re.compile(r"[-‐‑‒–—−](?:\s*\n[>\s]*)?")
_STARTS, _ENDS, _SYMBOL = "(?<![0-9A-Za-z])", "(?![0-9A-Za-z])", "[0-9A-Za-z]"
_GROUPS = (
    rf"[TtVvWw]{_SYMBOL}{{3}}([- ]?){_SYMBOL}{{4}}\2{_SYMBOL}{{4}}(?:\2{_SYMBOL}{{1,4}}){{0,3}}"
)
_TABLE_CODE = re.compile(f"{_STARTS}(?=({_GROUPS}){_ENDS})")
_LIKE_A_CHALLENGE = rf"H\d{_SYMBOL}{{10,}}"
_LIKE_A_TABLE_CODE = r"""
    [TV]\w{3}-\w{4}-[\w-]*            # An earlier version
  | W\d\w\w(?:[ ][0-9A-Z]{1,4}\b)+    # With spaces, where the capitals show its end
  | w\d\w\w(?:[ ]\w{4})*[ ]\w{1,4}\b  # With spaces, where a short group shows its end
  | W\d[0-9A-Z-]*(?![0-9A-Za-z])      # As the game writes it
  | w\d\w\w-[\w-]*                    # In small letters
  | W\s*$                             # Cut after its first letter
"""
_LIKE_A_CODE = re.compile(f"{_STARTS}(?:{_LIKE_A_CHALLENGE}|{_LIKE_A_TABLE_CODE})", re.VERBOSE)
_SURELY_A_CODE = re.compile(rf"{_STARTS}(?:{_LIKE_A_CHALLENGE}|[Ww]\d\w\w-\w{{4}})")
"""Whole or not. Unlike `_LIKE_A_CODE`, it takes no postcode such as W1A for one."""
_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_QUOTED_LINE = re.compile(r"^[ \t]*>.*", re.MULTILINE)
_EARLIER_MAIL = re.compile(r"[\n-](?:From|De|Von) ?: .*", re.DOTALL)
"""Outlook marks no lines, but puts a heading above all that it quotes. `_plain` has joined
that heading to any row of dashes before it."""


def read(text: str) -> Invitation:
    """What the one code in this text says. Raises CodeError."""
    if len(text) > MAX_TEXT:
        raise CodeError(CodeFault.TOO_LONG)
    text = _plain(text)
    for quotation in (_QUOTED_LINE, _EARLIER_MAIL):
        text = _without_quoted_codes(text, quotation)
    found = _all_in(text)
    if len(found) > 1:
        raise CodeError(CodeFault.SEVERAL)
    if found:
        return found.pop()
    with suppress(CodeError):  # The text may be nothing but an oddly spaced table code.
        return _read_whole(text)
    return _read_whole(_likeliest_part(text))


def _without_quoted_codes(text: str, quotation: re.Pattern[str]) -> str:
    """An e-mail quotes the whole conversation. A code in its new part is meant, even a bad one."""
    new = quotation.sub("", text)
    quoted = "\n".join(quotation.findall(text))
    if _all_in(quoted) and (_all_in(new) or _SURELY_A_CODE.search(new)):
        return new
    return text


def _all_in(text: str) -> set[Invitation]:
    """A reply stands for the challenge that it answers, and either for a table code."""
    found = {_read_sealed(code) for code in challenge_code.find(_symbols(text))}
    if not found:
        return set(_table_codes(text))
    return {each for each in found if not any(_answers(other, each) for other in found)}


def _read_sealed(code: str) -> Invitation:
    if code.startswith(challenge_code.MARK + challenge_code.OF_A_RUN):
        return run_code.read(code)
    return challenge_code.read(code)


def _answers(reply: Invitation, challenge: Invitation) -> bool:
    if (len(reply.runs), len(challenge.runs)) == (2, 1):
        is_same_run = reply.runs[1].run.results == challenge.runs[0].run.results
        return is_same_run and reply.tour == challenge.tour
    if (len(reply.games), len(challenge.games)) != (2, 1):
        return False
    is_same_game = reply.games[1].moves == challenge.games[0].moves
    return is_same_game and reply._replace(games=()) == challenge._replace(games=())


def _plain(text: str) -> str:
    """Undoes what links and chat apps do: escapes, marks that cannot be seen, and fine dashes."""
    letters = unicodedata.normalize("NFKC", unquote(unquote(text)))
    return _DASH.sub("-", "".join(each for each in letters if unicodedata.category(each) != "Cf"))


def _symbols(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _table_codes(text: str) -> Iterator[Invitation]:
    """Their checksum is short, so among other words only the shape of a code is tried."""
    end_of_last = 0
    for found in _TABLE_CODE.finditer(text):
        if found.start() < end_of_last:
            continue
        # The next word may look like one more group, unless the code's own are in capitals.
        groups, separator = re.split("[- ]", found[1]), found[2]
        in_capitals = len(list(takewhile(lambda group: group == group.upper(), groups)))
        has_clear_end = separator == "-" and in_capitals >= 3
        counts = [in_capitals] if has_clear_end else range(len(groups), 0, -1)
        for count in counts:
            code = separator.join(groups[:count])
            with suppress(CodeError):
                if not _is_like_words(code):
                    yield table_code.read(_symbols(code))
                    end_of_last = found.start() + len(code)
                    break


def _likeliest_part(text: str) -> str:
    """The part of a text that was probably meant as a code."""
    part = _LIKE_A_CODE.search(text)
    if part and (_symbols(text[: part.start()]) or _WORD.search(text, part.end())):
        return part[0]
    link, mark, fragment = text.rpartition("#")
    if "://" in fragment or (mark and "/" in link and not fragment.strip()):
        raise CodeError(CodeFault.CUT)
    return fragment if fragment.strip() else text


def _read_whole(text: str) -> Invitation:
    """Reads a table code however it is spaced, or else names what is wrong."""
    code = _symbols(text)
    if not code:
        raise CodeError(CodeFault.EMPTY)
    if code.startswith(challenge_code.MARK) and (len(code) == 1 or code[1].isdigit()):
        if not code.isascii():
            raise CodeError(CodeFault.MISTYPED)
        return _read_sealed(code)
    if not code.isascii():
        raise CodeError(CodeFault.NOT_A_CODE)
    try:
        return table_code.read(code)
    except CodeError:
        if _is_like_words(text) or any(len(word) != table_code.GROUP for word in text.split()[:-1]):
            raise CodeError(CodeFault.NOT_A_CODE) from None
        raise


def _is_like_words(text: str) -> bool:
    letters = _symbols(text)
    return len(letters) > 1 and letters.isalpha() and not text.isupper() and "-" not in text


def challenge_from(records: Records, past: PastGame, seat: int) -> str:
    """A game's code, or nothing if it cannot be shared or an edit of its file has spoilt it."""
    with suppress(ValueError):
        if can_share(past):
            return challenge_code.write(challenge(records, past, seat))
    return ""
