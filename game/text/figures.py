"""Numbers and dates, as each language writes them."""

from datetime import date

from game.records.names import printable
from game.text.language import tr, tr_as


def whole(number: int, signed: bool = False) -> str:
    return (f"{number:+}" if signed and number else str(number)).replace("-", "−")


def tenths(number: float, signed: bool = False) -> str:
    digits = f"{number:+z.1f}" if signed else f"{number:z.1f}"
    return digits.replace("-", "−").replace(".", tr_as("decimal mark", "."))


def percent(chance: float) -> str:
    """Spells a chance, and never rounds it to a certainty."""
    if chance < 0.005:
        number = "<1"
    elif chance > 0.99:
        number = ">99"
    else:
        number = f"{100 * chance:.0f}"
    return tr("{number}%", number=number)


def percent_in_full(share: float) -> str:
    """Spells a share, rounded down so that 100% means all."""
    return tr("{number}%", number=int(100 * share + 1e-6))


def date_in_figures(day: date | str) -> str:
    if isinstance(day, str):  # As someone typed it.
        return printable(day[:10])
    year, month, number = day.isoformat().split("-")
    return tr("{year}-{month}-{day}", year=year, month=month, day=number)


def short_date(day: date | str, today: date) -> str:
    """A day of another year is written in figures, which have room for the year."""
    if isinstance(day, str) or day.year != today.year:
        return date_in_figures(day)
    if day == today:
        return tr("Today")
    months = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return tr("{day} {month}", day=day.day, month=months[day.month - 1])


def date_in_words(day: date) -> str:
    months = tr("JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC").split()
    words = tr("{day} {month} {year}", day=day.day, month=months[day.month - 1], year=day.year)
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def month_name(day: date) -> str:
    names = tr(
        "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"
    )
    return names.split()[day.month - 1]


def weekdays() -> list[str]:
    return tr("Mo Tu We Th Fr Sa Su").split()
