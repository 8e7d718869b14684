"""Dates as people type them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

MONTHS = (
    "january janvier januar jänner enero",
    "february février fevrier februar febrero",
    "march mars märz maerz marzo mrz",
    "april avril abril",
    "may mai mayo",
    "june juin juni junio",
    "july juillet juli julio",
    "august août aout agosto",
    "september septembre septiembre",
    "october octobre oktober octubre",
    "november novembre noviembre",
    "december décembre dezember diciembre",
)
_TIME = re.compile(r"(?:t|\s|,)+\d{1,2}:\d\d.*")


def readings(spelling: str) -> set[date]:
    """Every date that this can mean."""
    text = _TIME.sub("", unicodedata.normalize("NFKC", spelling[:60]).lower())
    numbers = re.findall(r"[0-9]+", text)
    months = {month for word in re.findall(r"[^\W\d]{3,}", text) for month in _months(word)}
    orders = []
    match numbers:
        case [digits] if len(digits) == 8 and not months:
            orders = [(digits[:4], digits[4:6], digits[6:])]
        case [a, b] if months:
            orders = [(b, month, a) for month in months]
            is_day_then_year = len(a) <= 2 and len(b) == 2  # As in 14-Mar-26.
            if not is_day_then_year:
                orders += [(a, month, b) for month in months]
        case [a, b, c]:
            orders = [(a, b, c)] if len(a) == 4 else [(c, b, a), (c, a, b)]
    found = set()
    for year, month, day in orders:
        with suppress(ValueError, OverflowError):
            if len(year) == 4:
                found.add(date(int(year), int(month), int(day)))
            elif len(year) == 2:
                century = 1900 if year > "69" else 2000
                found.add(date(century + int(year), int(month), int(day)))
    return found


def _months(word: str) -> list[str]:
    return [
        str(number)
        for number, names in enumerate(MONTHS, 1)
        if any(name.startswith(word) for name in names.split())
    ]
