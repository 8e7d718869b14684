"""Checked values out of a file. A reader forgives a spelling that can mean only one thing."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from game.store.files import dates
from game.store.files.problems import Cause, DamageError, Faults

T = TypeVar("T")
Fields = dict[str, Any]

MAX_SCORE = 9_999_999
MAX_COUNT = 2**63 - 1


def text(fields: Fields, key: str) -> str:
    value = fields.get(key)
    if type(value) not in (str, int):
        raise _expected(Cause.NOT_TEXT, fields, key)
    return str(value)


def whole(fields: Fields, key: str, most: int = MAX_COUNT, least: int = 0) -> int:
    value = fields.get(key)
    if isinstance(value, str) or (isinstance(value, float) and value.is_integer()):
        with suppress(ValueError):
            value = int(value)
    if type(value) is not int:
        raise _expected(Cause.NOT_WHOLE, fields, key)
    if not least <= value <= most:
        raise DamageError(Cause.OUT_OF_RANGE, key=key)
    return value


def points(fields: Fields, key: str) -> float:
    with suppress(ValueError):
        value = float(str(fields.get(key)))
        if abs(value) <= MAX_SCORE:
            return value
    raise _expected(Cause.NOT_POINTS, fields, key)


def flag(fields: Fields, key: str) -> bool:
    spelling = str(fields.get(key)).strip().lower()
    if spelling in ("true", "yes", "1"):
        return True
    if spelling in ("false", "no", "0", "", "none"):
        return False
    raise _expected(Cause.NOT_A_FLAG, fields, key)


def one_of(fields: Fields, key: str, choices: Collection[str]) -> str:
    spelling = text(fields, key).strip().lower()
    if spelling not in choices:
        raise _expected(Cause.NOT_A_CHOICE, fields, key, choices=", ".join(choices))
    return spelling


def day(fields: Fields, key: str) -> date:
    spelling = str(fields.get(key))
    with suppress(ValueError):
        return date.fromisoformat(spelling)
    match list(dates.readings(spelling)):
        case [only]:
            return only
        case [_, _, *_]:
            raise DamageError(Cause.AMBIGUOUS_DATE, date=spelling[:20])
    raise _expected(Cause.NOT_A_DATE, fields, key)


def listed(fields: Fields, key: str) -> list[Any]:
    value = fields.get(key)
    if not isinstance(value, list):
        raise _expected(Cause.NOT_A_LIST, fields, key)
    return value


def wholes(fields: Fields, key: str, most: int = MAX_COUNT) -> list[int]:
    return [whole({key: each}, key, most) for each in listed(fields, key)]


def rows(
    fields: Fields, key: str, read: Callable[[Any], T], faults: Faults, kind: type = dict
) -> list[T]:
    """The good rows of a list. Each bad one is left out and noted in `faults`."""
    good = []
    for number, row in enumerate(listed(fields, key), 1):
        try:
            if not isinstance(row, kind):
                raise DamageError(Cause.NOT_AN_OBJECT)
            good.append(read(row))
        except DamageError as error:
            faults.append(DamageError(Cause.BAD_ROW, key=key, number=number, fault=error))
    return good


def _expected(cause: Cause, fields: Fields, key: str, **details: object) -> DamageError:
    return DamageError(Cause.MISSING if fields.get(key) is None else cause, key=key, **details)
