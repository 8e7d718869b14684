"""This module holds the nearest that a font can get to a text."""

import re
import unicodedata

LOOKALIKES = {
    **dict.fromkeys("‘’ʼʻ", "'"),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("‐‑–—−", "-"),
    **dict(zip("ƏəŊŋƷʒĸ", "EeNnZzk", strict=True)),
    "ẞ": "SS",
    "Þ": "TH",
    "þ": "th",
    "Ð": "D",
    "ð": "d",
}
_LATIN_NAME = re.compile(r"LATIN (CAPITAL|SMALL)?.*? (\w+)(?: WITH .*)?")


def spelled(text: str, letters: str) -> str:
    """Returns the text with a question mark for each letter that has no plain form among these."""
    plain = (plain_form(letter, letters) for letter in unicodedata.normalize("NFC", text))
    return "".join("?" if each is None else each for each in plain)


def plain_form(letter: str, letters: str) -> str | None:
    if letter in letters:
        return letter
    if letter.isspace():
        return " "
    if unicodedata.category(letter) in ("Mn", "Cf"):  # Spare accents, and what has no shape.
        return ""
    bare = "".join(c for c in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(c))
    forms = list(filter(None, (LOOKALIKES.get(letter), bare, _named(letter))))
    forms += [form.upper() for form in forms]  # The large font has capitals only.
    return next((form for form in forms if all(each in letters for each in form)), None)


def _named(letter: str) -> str:
    """Unicode does not take Ł apart, but calls it LATIN CAPITAL LETTER L WITH STROKE."""
    if not (name := _LATIN_NAME.fullmatch(unicodedata.name(letter, ""))):
        return ""
    base = name[2] if len(name[2]) <= 2 else name[2][0]
    return base if name[1] == "CAPITAL" else base.lower()
