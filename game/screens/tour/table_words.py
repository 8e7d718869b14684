"""What a table of the Tour tells the player."""

from game.rules.boxes import Box
from game.rules.tour.charm import Held
from game.rules.tour.run import Run
from game.screens.tour import parts
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.terms import HI_ROLLER_TERMS
from game.text.topics import HI_ROLLER_BOXES
from game.text.tour import words
from game.text.tour.hosts import HOSTS
from game.text.tour.words import Words


def score(box: Box, points: int) -> str:
    return tr("{points} in {box}", points=points, box=HI_ROLLER_TERMS.box(box.id))


def needs(box: Box) -> str:
    if box.face:
        return tr("Each {face} counts", face=box.face)
    return next(tr(each.needs) for each in HI_ROLLER_BOXES if each.box == box.id)


def state_of(run: Run, held: Held) -> str:
    if held not in run.awake:
        return tr("asleep")
    if parts.is_spent(run, held.charm):
        return tr("used")
    return tr("press to use") if held.charm in run.pressable else ""


def charm(run: Run, held: Held, is_chosen: bool) -> Words:
    name, line = words.of_held(held)
    power = held.charm.power
    if is_chosen and power and held.charm in run.pressable:
        what_next = tr("Now press a die") if power.picks_a_die else tr("Press it again")
        return Words(what_next, tr("{name}: {sentence}", name=name, sentence=line))
    return Words(spoken.row(name, state_of(run, held)), line)


def lesson(run: Run) -> str:
    """The first two legs teach the game, a line at a time."""
    round = run.sitting.round
    if run.leg == 0 and round.throws == 1:
        return tr("Pick dice to keep and ROLL, or pick a box.")
    if run.leg == 0 and run.throws_left:
        return tr("Kept dice stay locked for this round.")
    if run.leg == 1 and round.number == 0 and round.throws == 1:
        return words.score_lesson(run)
    return ""


def loss(run: Run, ends_the_run: bool) -> Words:
    host, short = HOSTS[run.leg], run.sitting.limits.target - run.sitting.total
    heading = tr_count("{count} point short", "{count} points short", short)
    if ends_the_run:
        return Words(heading, tr("{name}: {sentence}", name=host.name, sentence=tr(host.gloat)))
    return Words(heading, tr("Your spare life buys one more try."))


def throw(run: Run) -> str:
    round, rounds = run.sitting.round, run.sitting.limits.rounds
    when = tr("Round {number} of {count}", number=round.number + 1, count=rounds)
    throws = tr_count("{count} THROW LEFT", "{count} THROWS LEFT", run.throws_left)
    return spoken.sentences(when, throws, tr("Dice: {dice}.", dice=spoken.dice(round.faces)))
