"""A game in a few words."""

from collections.abc import Iterable

from game.rules.ruleset import RuleSet
from game.rules.seat import Seat
from game.store.names import MAX_NAME
from game.store.past_game import PastGame
from game.store.saved_game import SavedGame
from game.text.language import later, tr
from game.text.people import shown
from game.text.terms import Terms


def kind(rules: RuleSet, game: SavedGame | PastGame) -> str:
    if game.is_reply:
        return tr("{mode} reply", mode=mode_name(rules))
    if game.practice:
        return tr("{mode} practice", mode=mode_name(rules))
    return tr("{mode} daily", mode=mode_name(rules)) if game.daily else mode_name(rules)


def mode_name(rules: RuleSet) -> str:
    """The others have proper names, which stay as they are."""
    later("Classic")
    return tr(rules.name)


def company(seats: Iterable[Seat]) -> str:
    return ", ".join(shown(seat.name)[:MAX_NAME] for seat in seats)


def progress(saved: SavedGame, terms: Terms) -> str:
    return tr(terms.round_number, number=saved.game.round)
