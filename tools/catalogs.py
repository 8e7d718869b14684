"""Bring the catalogs up to date with the code, and compile them. A new code starts a language."""

import argparse
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import localedata
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.text.language import CATALOGS

ROOT = Path(__file__).parent.parent
SOURCES = "game/**/*.py", "tools/build_web/*.py"
KEYWORDS: dict[str, Any] = {
    "tr": None,
    "tr_later": None,
    "tr_as": ((1, "c"), 2),
    "tr_count": (1, 2),
}


def in_the_code() -> Catalog:
    template = Catalog()
    for file in sorted(file for pattern in SOURCES for file in ROOT.glob(pattern)):
        place = [(file.relative_to(ROOT).as_posix(), 0)]
        for _, words, notes, sense in extract_from_file(
            "python", file, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            template.add(words, locations=place, auto_comments=notes, context=sense)
    return template


def read(language: str) -> Catalog:
    with (CATALOGS / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(words: str | Sequence[str] | None) -> Sequence[str]:
    """The singular and plurals of a message, or its one form."""
    if words is None:
        return [""]
    return [words] if isinstance(words, str) else words


def compiled(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogs", description=__doc__)
    parser.add_argument("new", nargs="?", metavar="CODE", help="a language to start, such as it")
    catalogs = {file.stem: read(file.stem) for file in CATALOGS.glob("*.po")}
    new = parser.parse_args().new
    if new and new not in catalogs:
        if not (new.isalpha() and localedata.exists(new)):
            parser.error(f"{new!r} is not the code of a language")
        catalogs[new] = Catalog(new, project="Hi Roller", header_comment="", fuzzy=False)
    template = in_the_code()
    for language, catalog in catalogs.items():
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with (CATALOGS / f"{language}.po").open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        (CATALOGS / f"{language}.mo").write_bytes(compiled(read(language)))
        missing = [message for message in catalog if not all(forms(message.string))]
        print(f"{language}: {len(catalog)} messages, {len(missing)} to translate")


if __name__ == "__main__":
    main()
