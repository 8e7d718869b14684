"""What a table of the Tour tells the player."""

from game.rules.boxes import Box
from game.rules.dice import SLOTS, Slots
from game.rules.tour import steps
from game.rules.tour.charm import Held
from game.rules.tour.die import PLAIN, STAR
from game.rules.tour.pad import DICE_NEEDED
from game.rules.tour.run import Phase, Run
from game.rules.tour.scoring import Change, Working
from game.screens.tour import parts
from game.text import refusals, spoken
from game.text.language import tr, tr_count
from game.text.terms import HI_ROLLER_TERMS
from game.text.topics import HI_ROLLER_BOXES
from game.text.tour import words
from game.text.tour.words import Words

# Boxes


def box_name(run: Run, place: int) -> str:
    return HI_ROLLER_TERMS.box(run.pad[place].box.id)


def score(box: Box, points: int) -> str:
    return tr("{points} in {box}", points=points, box=HI_ROLLER_TERMS.box(box.id))


def needs(box: Box) -> str:
    if box.face:
        return tr("Each {face} counts", face=box.face)
    return next(tr(each.needs) for each in HI_ROLLER_BOXES if each.box == box.id)


def why_zero(run: Run, box: Box) -> str:
    fewest = run.sitting.limits.fewest_counting
    if fewest > DICE_NEEDED.get(box.id, 1):
        return twist(run).line
    if box.face:
        return tr("No die shows a {face}.", face=box.face)
    return tr("It needs: {needs}", needs=needs(box))


def working_out(run: Run, working: Working) -> str:
    """What the felt shows for a lit box."""
    if not working.terms:
        return why_zero(run, working.hand.box)
    last = working.terms[-1]
    product = f"{last.points} {tr('points')} × {last.mult} {words.mult(run)}"
    return spoken.sentences(
        tr("Wins the table!") if run.wins_with(working.total) else "",
        tr("Dice that count: {dice}.", dice=spoken.dice(working.hand.counting_faces)),
        product,
        tr("Halved.") if last.change is Change.HALF else "",
        tr("At most {points}.", points=last.amount) if last.change is Change.CEILING else "",
        tr("That spends the stamp.") if working.hand.is_reused else "",
    )


def why_not_open(run: Run, place: int) -> str:
    was_scored = place in dict(run.sitting.scores)
    if was_scored and place not in run.sitting.closed:
        return tr("That box is filled. Pick an empty one.")
    return twist_as_a_reason(run)


# Dice


def die(run: Run, slot: int, kept: Slots) -> str:
    round = run.sitting.round
    face, is_locked = round.faces[slot], slot in round.locked
    if face != STAR:
        return spoken.face(face, slot in kept, is_locked)
    if is_locked:
        return tr("A star, locked")
    return tr("A star, kept") if slot in kept else tr("A star")


def special_die(run: Run, slot: int) -> Words | None:
    """A die that a twist has made plain says so."""
    if run.dice[slot] is PLAIN:
        return None
    name, line = words.of_die(run.dice[slot])
    if run.sitting.limits.dice_are_plain:
        return Words(name, twist(run).line)
    if run.dice[slot].breaks_at and run.cracks:
        return Words(spoken.row(name, tr("cracked")), line)
    return Words(name, line)


def why_no_pick(run: Run, slot: int) -> str:
    if not run.throws_left:
        return why_no_throw(run)
    if slot in run.sitting.limits.stuck:
        return twist_as_a_reason(run)
    return refusals.of_locked_die()


def why_no_throw(run: Run) -> str:
    round = run.sitting.round
    if round.throws < run.sitting.limits.throws + round.extra_throws:
        return twist_as_a_reason(run)
    return tr("No throws are left. Pick a box.")


def why_no_more_kept(run: Run) -> str:
    if run.sitting.limits.most_kept < len(SLOTS) - 1:
        return twist_as_a_reason(run)
    return tr("To keep all five, pick a box.")


def throw(run: Run) -> str:
    round, rounds = run.sitting.round, run.sitting.limits.rounds
    faces = spoken.row(*(tr("star") if face == STAR else face for face in round.faces))
    return spoken.sentences(
        tr("Round {number} of {count}", number=round.number + 1, count=rounds),
        tr_count("{count} throw left.", "{count} throws left.", run.throws_left),
        tr("Dice: {dice}.", dice=faces),
    )


# Charms, the twist, the target and the purse


def state_of(run: Run, held: Held) -> str:
    if held not in run.awake:
        return tr("asleep")
    if parts.is_spent(run, held.charm):
        return tr("used")
    return tr("press to use") if held.charm in run.pressable else ""


def charm(run: Run, held: Held) -> Words:
    name, line = words.of_held(held)
    if held not in run.awake:
        return Words(name, twist(run).line)
    if parts.is_spent(run, held.charm):
        return Words(spoken.row(name, tr("used")), line)
    return Words(name, line)


def twist(run: Run) -> Words:
    return words.of_twist(run, run.leg)


def twist_as_a_reason(run: Run) -> str:
    name, line = twist(run)
    return tr("{name}: {sentence}", name=name, sentence=line)


def standing(run: Run) -> str:
    return tr("{total} of {target}.", total=run.sitting.total, target=run.sitting.limits.target)


def target(run: Run) -> Words:
    sitting = run.sitting
    name = tr("Raised target") if sitting.is_raised else tr("TARGET")
    if sitting.is_won:
        return Words(name, standing(run))
    return Words(name, spoken.sentences(standing(run), _short(run)))


def purse(run: Run) -> Words:
    if run.has_spare_life:
        life = tr("Your spare life lets you lose one table.")
    else:
        life = tr("You have no spare life.")
    return Words(words.chips(run.chips), spoken.sentences(tr("Spend them in the shop."), life))


# What has happened


def news(event: steps.Event, run: Run) -> str:
    """The run is as it stands after the event."""
    match event:
        case steps.Scored(_, working):
            return score(working.hand.box, working.total)
        case steps.Grown(grown):
            return tr(
                "{charm} grows by {count}.", charm=words.of_charm(grown).name, count=grown.growth
            )
        case steps.LevelsGained(place, _):
            level = run.pad[place].level
            return tr("{box} rises to level {level}.", box=box_name(run, place), level=level)
        case steps.Cracked(_, True):
            return tr("Your glass die has broken. A plain die takes its place.")
        case steps.Cracked():
            return tr("Your glass die did not count, and has cracked.")
        case steps.TargetGrown():
            return tr("The target grows to {target}.", target=run.sitting.limits.target)
        case steps.Reopened():
            return tr("No box was left, so the used ones open again.")
    return ""


def out_of_reach(run: Run) -> Words:
    may_grow = any(held.charm.grows and not held.charm.sale_bonus for held in run.awake)
    is_worth_playing = may_grow and run.has_spare_life
    is_last_throw = run.sitting.rounds_left == 1 and not run.throws_left
    if is_last_throw and is_worth_playing:
        line = tr("Bad luck! A last score may still grow a charm.")
    elif is_last_throw:
        line = tr("Bad luck! That was the last throw.")
    elif is_worth_playing:
        line = tr("Bad luck! Concede, or play on. Your charms can still grow.")
    else:
        line = tr("Bad luck! You can concede, or play on.")
    return Words(tr("Out of reach"), line)


def loss(run: Run, next_phase: Phase) -> Words:
    if next_phase is Phase.SHOP:
        what_next = tr("Your spare life buys a visit to the shop, and one more try.")
    elif next_phase is Phase.MAP:
        what_next = tr("Your spare life buys one more try.")
    else:
        what_next = tr("With no spare life left, your run ends here.")
    return Words(_short(run), what_next)


def _short(run: Run) -> str:
    short = run.sitting.limits.target - run.sitting.total
    return tr_count("{count} point short", "{count} points short", short)
