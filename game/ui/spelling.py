"""The nearest that a font can get to a text."""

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
    """The text in these letters, with a question mark for any that has no plain form in them."""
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
    forms = [form for form in (LOOKALIKES.get(letter), bare, _base_in_name(letter)) if form]
    forms += [form.upper() for form in forms]  # The large font has capitals only.
    return next((form for form in forms if all(each in letters for each in form)), None)


def _base_in_name(letter: str) -> str:
    """Unicode does not take Ł apart, but calls it LATIN CAPITAL LETTER L WITH STROKE."""
    name = _LATIN_NAME.fullmatch(unicodedata.name(letter, ""))
    if not name:
        return ""
    case, base = name.groups()
    if len(base) > 2:
        base = base[0]
    return base if case == "CAPITAL" else base.lower()
