"""JSON as the game writes it, and as an editor may have saved it since."""

import json
import re
from functools import partial
from itertools import accumulate
from typing import Any

from game.store.files.encoding import as_text
from game.store.files.fields import Fields
from game.store.files.problems import Cause, DamageError

MAX_DEPTH = 20

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_one_line = json.JSONEncoder(ensure_ascii=False).encode


def encode(fields: Fields) -> bytes:
    # Half a surrogate pair cannot be UTF-8, but its backslashed form is good JSON.
    return f"{_lay_out(fields)}\n".encode(errors="backslashreplace")


def decode(data: bytes) -> Fields:
    try:
        text = as_text(data, errors="strict")
    except UnicodeDecodeError as error:
        raise DamageError(Cause.NOT_UTF8) from error
    if not text.strip():
        raise DamageError(Cause.EMPTY)
    if _is_too_deep(text):
        raise DamageError(Cause.TOO_DEEP)
    try:
        fields = _parse(text)
    except json.JSONDecodeError as error:
        raise DamageError(Cause.BROKEN_JSON, line=error.lineno, column=error.colno) from error
    if not isinstance(fields, dict):
        raise DamageError(Cause.NOT_AN_OBJECT)
    return fields


def _parse(text: str) -> Any:
    read = partial(json.loads, object_pairs_hook=_fields, parse_int=_integer)
    try:
        return read(text)
    except json.JSONDecodeError:
        # A comma after a last row becomes a space, so that any other fault keeps its place.
        return read(re.sub(rf"({_STRING})|,(?=\s*[\]}}])", lambda found: found[1] or " ", text))


def _lay_out(value: Any, indent: str = "") -> str:
    """Puts each row of a list on its own line, for the person who opens the file."""
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{_one_line(key)}: {_lay_out(each, inner)}" for key, each in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict | list):
        return "[\n" + ",\n".join(inner + _one_line(row) for row in value) + f"\n{indent}]"
    return _one_line(value)


def _is_too_deep(text: str) -> bool:
    """Checks before parsing, since in a browser an overflow of the stack kills Python."""
    brackets = re.sub(rf'{_STRING}|[^][{{}}"]+', "", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > MAX_DEPTH for depth in depths)


def _fields(pairs: list[tuple[str, Any]]) -> Fields:
    fields: Fields = {}
    for spelling, value in pairs:
        key = spelling.strip().lower()
        if key in fields:  # Plain JSON would drop the first without a word.
            raise DamageError(Cause.REPEATED_KEY, key=key[:20])
        fields[key] = value
    return fields


def _integer(digits: str) -> float:
    """Python refuses an int of thousands of digits. As a float it spoils only its own row."""
    return int(digits) if len(digits) < 30 else float(digits)
