"""The steps of a sitting: throws, scores and what follows them, up to the pay."""

from collections.abc import Generator

from game.rules.dice import ALL_DICE, NO_DICE, SLOTS, Slots
from game.rules.tour import chance, shop, steps
from game.rules.tour.charm import Charm
from game.rules.tour.die import PLAIN
from game.rules.tour.hand import Hand
from game.rules.tour.round import Round
from game.rules.tour.run import Pay, Phase, Run, Sitting
from game.rules.tour.scoring import Working
from game.rules.tour.steps import Step
from game.rules.tour_results import LEGS, Result

Steps = Generator[Step, None, Run]
"""Yields each step, and returns the run as it then stands."""


def begin(run: Run, is_raised: bool) -> Steps:
    pad = run.pad
    if run.edition.deals_pad:
        pad = run.edition.deals_pad(run.luck, run.leg, run.attempt)
    closed: frozenset[int] = frozenset()
    if run.twist.closes:
        closed = frozenset({run.twist.closes(pad)})
    sitting = Sitting(
        limits=run.limits_at(run.leg, 0, is_raised),
        is_raised=is_raised,
        prize=shop.prize(run) if is_raised else None,
        closed=closed,
    )
    return throw(run._replace(phase=Phase.SITTING, pad=pad, sitting=sitting), NO_DICE)


def throw(run: Run, keep: Slots) -> Steps:
    if toll := min(run.toll, run.chips):
        run = run._replace(chips=run.chips - toll)
        yield Step(steps.TollPaid(toll), run)

    round, limits, dice = run.sitting.round, run.sitting.limits, run.dice_in_play
    sides = chance.sides(run.luck, run.leg, run.attempt, round.number, round.throws + 1)
    faces = [round.faces[slot] if slot in keep else dice[slot].sides[sides[slot]] for slot in SLOTS]
    round = round._replace(throws=round.throws + 1, faces=tuple(faces), kept=keep)
    if round.rolls == 0:
        round = round._replace(locked=limits.stuck)
    else:
        round = round._replace(locked=keep if limits.kept_dice_lock else keep & limits.stuck)
        if not keep:
            round = round._replace(rolls_of_all_five=round.rolls_of_all_five + 1)
    run = _in_round(run, round)
    yield Step(steps.Thrown(ALL_DICE - keep), run)
    return run


def press(run: Run, charm: Charm, slot: int) -> Steps:
    assert charm.power
    round = charm.power.acts(run.sitting.round, slot)
    run = _in_round(run, round._replace(pressed=round.pressed | {charm.id}))
    yield Step(steps.Pressed(charm, slot), run)
    return run


def score(run: Run, place: int) -> Steps:
    working = run.preview(place)
    run = _written(run, place, working)
    yield Step(steps.Scored(place, working), run)

    hand = working.hand._replace(wins=run.sitting.is_won)
    run = yield from _grow(run, hand)
    for source, chips in working.chips_paid:
        run = run._replace(chips=run.chips + chips)
        yield Step(steps.Tipped(source, chips), run)
    run = yield from _gain_levels(run, place, hand)
    run = yield from _crack(run, hand)

    if run.sitting.is_won or run.sitting.rounds_left == 0:
        return (yield from end(run))
    return (yield from _next_round(run))


def end(run: Run) -> Steps:
    sitting = run.sitting
    spare_rounds = sitting.rounds_left if sitting.is_won else 0
    result = Result(run.leg, sitting.is_raised, sitting.total, sitting.limits.target, spare_rounds)
    run = run._replace(results=(*run.results, result))
    yield Step(steps.SittingEnded(sitting.is_won), run)

    if not sitting.is_won:
        run = _after_a_loss(run)
    elif (run.leg + 1) % LEGS == 0:
        run = run._replace(phase=Phase.WON)
    else:
        run = to_the_next_leg(run)
    yield Step(steps.MovedOn(), run)
    return run


def to_the_next_leg(run: Run) -> Run:
    """Pays for the leg that was won, and opens the shop."""
    pay = Pay(
        for_winning=run.edition.win_chips,
        for_spare_rounds=run.sitting.rounds_left if run.cup.pays_spare_rounds else 0,
        interest=min(run.chips // run.edition.chips_an_interest, run.cup.most_interest),
    )
    return shop.opened(run._replace(leg=run.leg + 1, attempt=0), pay, run.sitting.prize)


def _after_a_loss(run: Run) -> Run:
    if not run.has_spare_life:
        return run._replace(phase=Phase.LOST)
    run = run._replace(has_spare_life=False, attempt=run.attempt + 1)
    if consolation := run.edition.consolation:
        return shop.opened(run, Pay(consolation=consolation(run.leg + 1)), None)
    return run._replace(phase=Phase.MAP)


def _in_round(run: Run, round: Round) -> Run:
    return run._replace(sitting=run.sitting._replace(round=round))


def _written(run: Run, place: int, working: Working) -> Run:
    sitting, hand = run.sitting, working.hand
    used = set(sitting.used)
    if not any(charm.keeps_open and charm.keeps_open(hand) for charm, _ in run.awake):
        used.add(place)
    if run.twist.also_uses and run.twist.also_uses(place) < len(run.pad):
        used.add(run.twist.also_uses(place))
    sitting = sitting._replace(
        total=sitting.total + working.total,
        scores=(*sitting.scores, (place, working.total)),
        used=frozenset(used),
        reused=sitting.reused + 1 if hand.is_reused else sitting.reused,
        faces_counted=sitting.faces_counted.union(hand.counting_faces),
    )
    return run._replace(sitting=sitting, best_score=max(run.best_score, working.total))


def _grow(run: Run, hand: Hand) -> Steps:
    for held in run.awake:
        charm = held.charm
        if charm.grows and charm.grows(hand):
            grown = held._replace(grown=held.grown + charm.growth)
            charms = tuple(grown if each is held else each for each in run.charms)
            run = run._replace(charms=charms)
            yield Step(steps.Grown(charm), run)
    return run


def _gain_levels(run: Run, place: int, hand: Hand) -> Steps:
    levels = run.cup.adds_levels(hand) if run.cup.adds_levels else 0
    for held in run.awake:
        if held.charm.adds_levels:
            levels += held.charm.adds_levels(hand, held.worth)
    if levels:
        pad = list(run.pad)
        pad[place] = pad[place]._replace(level=pad[place].level + levels)
        run = run._replace(pad=tuple(pad))
        yield Step(steps.LevelsGained(place, levels), run)
    return run


def _crack(run: Run, hand: Hand) -> Steps:
    for slot, die in enumerate(run.dice_in_play):
        if die.breaks_at and slot not in hand.counting:
            is_broken = run.cracks + 1 == die.breaks_at
            if is_broken:
                run = shop.with_die(run, slot, PLAIN)
            else:
                run = run._replace(cracks=run.cracks + 1)
            yield Step(steps.Cracked(slot, is_broken), run)
    return run


def _next_round(run: Run) -> Steps:
    sitting, adds_to_target = run.sitting, run.twist.adds_to_target
    number, target = len(sitting.scores), sitting.limits.target
    if adds_to_target and adds_to_target(target, number):
        target += adds_to_target(target, number)
        sitting = sitting._replace(limits=sitting.limits._replace(target=target))
        run = run._replace(sitting=sitting)
        yield Step(steps.TargetGrown(), run)
    if not run.open_places:
        sitting = sitting._replace(used=frozenset())
        run = run._replace(sitting=sitting)
        yield Step(steps.Reopened(), run)
    limits = run.limits_at(run.leg, number, sitting.is_raised)._replace(target=target)
    sitting = sitting._replace(limits=limits, round=Round(number))
    return (yield from throw(run._replace(sitting=sitting), NO_DICE))
