"""The idle bot never presses ROLL, and buys what suits that. A sound edition lets it lose."""

from game.rules.tour import shop
from game.rules.tour.edition import Item
from game.rules.tour.moves import Begin, Buy, Leave, Move, Reroll, Score
from game.rules.tour.pad import Card
from game.rules.tour.run import Phase, Run
from tools.tour import careless

CHARMS = (
    "carousel rainbow peas odd_sock sunflower ladybird crown cactus stamp parrot lantern telescope"
)
DICE = "high low wild brass glass"
CARDS = "one_pair two_pair short_straight"
SHOPPING_LIST = f"{CHARMS} {DICE} {CARDS}".split()
RESERVE = 6


def choose(run: Run) -> Move:
    if run.phase is Phase.MAP:
        return Begin(is_raised=run.cup.always_raises)
    if run.phase is Phase.SITTING:
        place, _ = careless.highest_score(run)
        return Score(place)
    for number, offer in enumerate(run.shop.offers):
        if offer and offer.item.id in SHOPPING_LIST and offer.price <= run.chips:
            where = _destination(run, offer.item)
            if where is not None:
                return Buy(number, where)
    return Reroll() if run.chips >= run.reroll_price + RESERVE else Leave()


def _destination(run: Run, item: Item) -> int | None:
    if isinstance(item, Card):
        for place in shop.destinations(run, item):
            if run.pad[place].box.id not in SHOPPING_LIST:
                return place
    return careless.destination(run, item)
