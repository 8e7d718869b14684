"""Checked values out of a file. A reader forgives a spelling that can mean only one thing."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

T = TypeVar("T")
Fields = dict[str, Any]

MAX_SCORE = 9999
MAX_COUNT = 2**63 - 1


class DamageError(ValueError):
    """Says what is wrong with a file, in words for the screen."""


def text(fields: Fields, key: str) -> str:
    value = fields.get(key)
    if type(value) not in (str, int):
        raise _expected("text", fields, key)
    return str(value)


def whole(fields: Fields, key: str, most: int = MAX_COUNT, least: int = 0) -> int:
    value = fields.get(key)
    if isinstance(value, str) or (isinstance(value, float) and value.is_integer()):
        with suppress(ValueError):
            value = int(value)
    if type(value) is not int:
        raise _expected("a whole number", fields, key)
    if not least <= value <= most:
        raise DamageError(f"{key} is out of range")
    return value


def points(fields: Fields, key: str) -> float:
    with suppress(ValueError):
        if abs(value := float(str(fields.get(key)))) <= MAX_SCORE:
            return value
    raise _expected("a number of points", fields, key)


def flag(fields: Fields, key: str) -> bool:
    spelling = str(fields.get(key)).strip().lower()
    if spelling in ("true", "yes", "1"):
        return True
    if spelling in ("false", "no", "0", "", "none"):
        return False
    raise _expected("true or false", fields, key)


def choice(fields: Fields, key: str, choices: Collection[str]) -> str:
    spelling = text(fields, key).strip().lower()
    if spelling not in choices:
        raise _expected(" or ".join(choices), fields, key)
    return spelling


def day(fields: Fields, key: str) -> date:
    """Only with the year first: nobody can tell which month 01/02/2026 is in."""
    with suppress(ValueError, OverflowError):
        spelling = str(fields.get(key)).strip().replace("T", " ").partition(" ")[0]
        year, month, number = spelling.replace("/", "-").replace(".", "-").split("-")
        if len(year) == 4:
            return date(int(year), int(month), int(number))
    raise _expected("YYYY-MM-DD", fields, key)


def listed(fields: Fields, key: str) -> list[Any]:
    value = fields.get(key)
    if not isinstance(value, list):
        raise _expected("a list", fields, key)
    return value


def wholes(fields: Fields, key: str, most: int = MAX_COUNT) -> list[int]:
    return [whole({key: each}, key, most) for each in listed(fields, key)]


def rows(fields: Fields, key: str, read: Callable[[Fields], T], faults: list[str]) -> list[T]:
    """The good rows of a list. Each bad one is left out and noted in `faults`."""
    good = []
    for number, row in enumerate(listed(fields, key), 1):
        try:
            if not isinstance(row, dict):
                raise DamageError("it is not a JSON object")
            good.append(read(row))
        except DamageError as error:
            faults.append(f"{key} row {number}: {error}")
    return good


def _expected(kind: str, fields: Fields, key: str) -> DamageError:
    return DamageError(f"{key} is missing" if fields.get(key) is None else f"{key} is not {kind}")
