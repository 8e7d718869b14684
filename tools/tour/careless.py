"""The careless bot buys what it can, takes the highest score in sight, and presses nothing."""

from collections import Counter

from game.rules.dice import SLOTS, Slots
from game.rules.tour.hand import STRAIGHTS
from game.rules.tour.moves import Begin, Buy, Leave, Move, Roll, Score
from game.rules.tour.run import Phase, Run

GOOD_BOX = 25
RUNS = ((3, 4, 5, 6), (2, 3, 4, 5), (1, 2, 3, 4))


def choose(run: Run) -> Move:
    if run.phase is Phase.MAP:
        return Begin()
    if run.phase is Phase.SHOP:
        return next((Buy(each) for each in run.shop.offers if each and run.can_buy(each)), Leave())
    box = max(run.open_boxes, key=lambda each: run.preview(each).total)
    hand, _, _, total = run.preview(box)
    is_last_round = run.table.round + 1 == run.twist.rounds
    is_good = not is_last_round and (hand.points >= GOOD_BOX or 2 * total >= run.target)
    is_content = is_good or run.table.total + total >= run.target
    return Score(box) if is_content or not run.throws_left else Roll(_keep(run))


def _keep(run: Run) -> Slots:
    dice, boxes, keep = run.table.dice, run.open_boxes, set(run.table.locked)
    faces = {box.face for box in boxes}
    commonest = max(dice, key=lambda face: (dice.count(face) + (face in faces), face))
    runs = RUNS * any(box.id in STRAIGHTS for box in boxes)
    wanted = Counter(next((each for each in runs if {*each} <= {*dice}), [commonest] * len(SLOTS)))
    wanted.subtract(dice[slot] for slot in keep)
    for slot in SLOTS:
        if slot not in keep and len(keep) < run.twist.most_kept and wanted[dice[slot]] > 0:
            wanted[dice[slot]] -= 1
            keep.add(slot)
    return frozenset(keep)
