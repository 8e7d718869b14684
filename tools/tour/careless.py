"""The careless bot buys what it can, takes the highest score in sight, and presses nothing."""

from collections import Counter

from game.rules.dice import SLOTS, Slots
from game.rules.tour import shop
from game.rules.tour.moves import Begin, Buy, Leave, Move, Roll, Score
from game.rules.tour.pad import is_straight
from game.rules.tour.run import Phase, Run
from game.rules.tour.scoring import Working

GOOD_PAY = 25
ROWS = ((3, 4, 5, 6), (2, 3, 4, 5), (1, 2, 3, 4))


def choose(run: Run) -> Move:
    if run.phase is Phase.MAP:
        return Begin(is_raised=run.cup.always_raises)
    if run.phase is Phase.SHOP:
        return _shop(run)
    place = max(run.open_places, key=lambda each: run.preview(each).total)
    if run.throws_left == 0 or _is_content(run, run.preview(place)):
        return Score(place)
    return Roll(_keep(run))


def _shop(run: Run) -> Move:
    for number, offer in enumerate(run.shop.offers):
        if offer and shop.can_buy(run, offer):
            return Buy(number, shop.destinations(run, offer.item)[0])
    return Leave()


def _is_content(run: Run, working: Working) -> bool:
    if run.wins_with(working.total):
        return True
    if run.sitting.rounds_left == 1 or working.hand.is_zero:
        return False
    box_pay = working.terms[0].amount
    return box_pay >= GOOD_PAY or 2 * working.total >= run.sitting.limits.target


def _keep(run: Run) -> Slots:
    faces, keep = run.sitting.round.faces, set(run.sitting.round.locked)
    wanted = _wanted_faces(run)
    wanted.subtract(faces[slot] for slot in keep)
    for slot in SLOTS:
        has_room = len(keep) < run.sitting.limits.most_kept
        if has_room and slot not in keep and wanted[faces[slot]] > 0:
            wanted[faces[slot]] -= 1
            keep.add(slot)
    return frozenset(keep)


def _wanted_faces(run: Run) -> Counter[int]:
    """Four in a row while a straight is open, or else all of the commonest face."""
    faces = run.sitting.round.faces
    boxes = [run.pad[place].box for place in run.open_places]
    if any(is_straight(box) for box in boxes):
        for row in ROWS:
            if set(row) <= set(faces):
                return Counter(row)
    # An open upper box counts as one more die of its face.
    counts = Counter(faces)
    counts.update({box.face for box in boxes if box.face})
    commonest = max(faces, key=lambda face: (counts[face], face))
    return Counter({commonest: len(SLOTS)})
