"""The moves of a run as words. Saved runs depend on every detail."""

from game.rules.tour.charm import Charm
from game.rules.tour.moves import (
    Begin,
    Buy,
    Concede,
    Leave,
    Move,
    Press,
    Reroll,
    Roll,
    SailOn,
    Score,
    Sell,
    apply,
)
from game.rules.tour.pad import places_with
from game.rules.tour.run import Run

PLAIN_WORDS: dict[str, Move] = {
    "begin": Begin(),
    "raise": Begin(is_raised=True),
    "concede": Concede(),
    "reroll": Reroll(),
    "leave": Leave(),
    "sail": SailOn(),
}


def word(run: Run, move: Move) -> str:
    """Spells a legal move. It names boxes and items, so that a person can read it."""
    match move:
        case Roll(keep):
            return "roll:" + "".join(map(str, sorted(keep)))
        case Score(place):
            box = run.pad[place].box
            is_the_first = places_with(run.pad, box)[0] == place
            return f"score:{box.id}" if is_the_first else f"score:{box.id}:{place}"
        case Press(charm, slot):
            return f"press:{charm.id}:{slot}"
        case Buy(number, destination):
            offer = run.shop.offers[number]
            assert offer
            purchase = f"{'claim' if offer.is_prize else 'buy'}:{offer.item.id}"
            return purchase if isinstance(offer.item, Charm) else f"{purchase}:{destination}"
        case Sell(charm):
            return f"sell:{charm.id}"
    return next(text for text, each in PLAIN_WORDS.items() if each == move)


def read_word(run: Run, text: str) -> Move:
    """Raises ValueError for a word that is no move in this run."""
    held = {charm.id: charm for charm, _ in run.charms}
    match text.split(":"):
        case [plain] if plain in PLAIN_WORDS:
            return PLAIN_WORDS[plain]
        case ["roll", keep]:
            return Roll(frozenset(map(int, keep)))
        case ["score", box]:
            return Score([place.box.id for place in run.pad].index(box))
        case ["score", _, place]:
            return Score(int(place))
        case ["press", charm, slot] if charm in held:
            return Press(held[charm], int(slot))
        case ["buy" | "claim" as verb, item]:
            return Buy(_offer_of(run, item, verb == "claim"), len(run.charms))
        case ["buy" | "claim" as verb, item, destination]:
            return Buy(_offer_of(run, item, verb == "claim"), int(destination))
        case ["sell", charm] if charm in held:
            return Sell(held[charm])
    raise ValueError(f"{text!r} is no move")


def _offer_of(run: Run, item_id: str, is_prize: bool) -> int:
    for number, offer in enumerate(run.shop.offers):
        if offer and offer.item.id == item_id and offer.is_prize == is_prize:
            return number
    raise ValueError(f"{item_id!r} is not on offer")


def replay(run: Run, words: str) -> Run:
    """Raises ValueError unless each word is a legal move."""
    for text in words.split():
        run = apply(run, read_word(run, text))
    return run
