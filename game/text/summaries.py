"""A game in a few words."""

from collections.abc import Iterable

from game.records.names import MAX_NAME
from game.records.origin import Kind, Origin
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules.ruleset import RuleSet
from game.text.language import tr, tr_later
from game.text.people import shown
from game.text.terms import COLUMN_MARKS, COLUMNS, Terms


def kind(rules: RuleSet, origin: Origin, is_practice: bool) -> str:
    mode = mode_name(rules)
    if origin.kind is Kind.REPLY:
        return tr("{mode} reply", mode=mode)
    if origin.kind is Kind.REAL_DICE:
        return tr("{mode}, real dice", mode=mode)
    if is_practice:
        return tr("{mode} practice", mode=mode)
    if origin.rematch_with:
        return tr("{mode} rematch", mode=mode)
    return tr("{mode} daily", mode=mode) if origin.daily else mode


def mode_name(rules: RuleSet) -> str:
    tr_later("Classic")  # The other modes have proper names, which stay as they are.
    name = tr(rules.name)
    if not rules.has_house_columns:
        return name
    if len(rules.columns) == 1:
        return f"{name} ({columns(rules)})"
    marks = "".join(COLUMN_MARKS[each] for each in rules.columns)
    return f"{name} ({marks})"


def columns(rules: RuleSet) -> str:
    return ", ".join(tr(COLUMNS[each]) for each in rules.columns)


def names(seats: Iterable[Seat]) -> str:
    return ", ".join(shown(seat.name)[:MAX_NAME] for seat in seats)


def progress(saved: SavedGame, terms: Terms) -> str:
    return tr(terms.round_number, number=saved.game.round)
