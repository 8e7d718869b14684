"""The careless bot takes the highest score in sight, and buys whatever it can from the left."""

from collections import Counter

from game.rules.dice import ALL_DICE, FACES, SLOTS, Slots
from game.rules.tour import shop
from game.rules.tour.die import PLAIN, STAR, Die
from game.rules.tour.edition import Item
from game.rules.tour.moves import Begin, Buy, Leave, Move, Press, Roll, Score, apply, is_legal
from game.rules.tour.pad import Card, is_straight, places_with
from game.rules.tour.run import Phase, Run
from game.rules.tour.scoring import Working


def choose(run: Run) -> Move:
    if run.phase is Phase.MAP:
        return Begin(is_raised=run.cup.always_raises)
    if run.phase is Phase.SHOP:
        return _purchase(run) or Leave()
    place, working = highest_score(run)
    is_content = run.wins_with(working.total) or working.hand.counting == ALL_DICE
    if run.throws_left and not is_content and not run.sitting.round.pressed:
        return Roll(_keep(run))
    return _best_press(run, working.total) or Score(place)


def highest_score(run: Run) -> tuple[int, Working]:
    """The first place, on a tie."""
    return max(run.previews().items(), key=lambda each: each[1].total)


def destination(run: Run, item: Item) -> int | None:
    """A die replaces the rightmost plain one, and a card goes on its own box's lowest place."""
    if isinstance(item, Die):
        return max((slot for slot in SLOTS if run.dice[slot] is PLAIN), default=None)
    if isinstance(item, Card):
        return min(places_with(run.pad, item.box), key=lambda at: run.pad[at].level, default=None)
    return next(iter(shop.destinations(run, item)), None)


def _purchase(run: Run) -> Buy | None:
    for number, offer in enumerate(run.shop.offers):
        if offer and offer.price <= run.chips:
            where = destination(run, offer.item)
            if where is not None:
                return Buy(number, where)
    return None


def _best_press(run: Run, score: int) -> Press | None:
    """Takes the charms in the edition's order, and never goes back to one that it has passed."""
    charms = list(run.edition.charms)
    while any(charm.id in run.sitting.round.pressed for charm in charms):
        del charms[0]
    for charm in charms:
        if charm in run.pressable:
            presses = [Press(charm, slot) for slot in SLOTS if is_legal(run, Press(charm, slot))]
            scores = {press: highest_score(apply(run, press))[1].total for press in presses}
            best = max(presses, key=lambda press: scores[press])
            if scores[best] > score:
                return best
    return None


def _keep(run: Run) -> Slots:
    faces, keep = run.sitting.round.faces, set(run.sitting.round.locked)
    wanted = _wanted_faces(run) + Counter([STAR])
    wanted.subtract(faces[slot] for slot in keep)
    for slot in SLOTS:
        has_room = len(keep) < run.sitting.limits.most_kept
        if has_room and slot not in keep and wanted[faces[slot]] > 0:
            wanted[faces[slot]] -= 1
            keep.add(slot)
    return frozenset(keep)


def _wanted_faces(run: Run) -> Counter[int]:
    """The first that it has of four in a row, three alike, three in a row, its commonest face."""
    faces = run.sitting.round.faces
    commonest = max(FACES, key=lambda face: (faces.count(face), face))
    if any(is_straight(run.pad[place].box) for place in run.open_places):
        for length in (4,) if faces.count(commonest) >= 3 else (4, 3):
            for top in reversed(FACES):
                row = range(top - length + 1, top + 1)
                if all(face in FACES and face in faces for face in row):
                    return Counter(row)
    return Counter({commonest: len(SLOTS)})
