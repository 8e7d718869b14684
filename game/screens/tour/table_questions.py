"""A table of the Tour asks before a move that a player would seldom make on purpose."""

from collections.abc import Sequence

from game.rules.tour.run import Run
from game.screens.tour import table_words
from game.stage.question import Answer, Question
from game.text import spoken
from game.text.language import tr, tr_count
from game.text.terms import HI_ROLLER_TERMS
from game.text.tour import words


def before_roll(run: Run, answers: Sequence[Answer] = ()) -> Question | None:
    """Asks if the dice win the sitting as they lie."""
    win = _win_in_words(run)
    if not win:
        return None
    return Question(tr("ROLL ANYWAY?"), win, answers, tr("BACK"), is_final=True)


def before_score(run: Run, place: int, answers: Sequence[Answer] = ()) -> Question | None:
    """Asks about a zero, and about a loss while there is still something to try."""
    sitting, box, points = run.sitting, run.pad[place].box, run.preview(place).total
    loses = sitting.rounds_left == 1 and not run.wins_with(points)
    way_out = _way_out(run) if loses else ""
    if way_out:
        short = sitting.limits.target - sitting.total - points
        detail = spoken.sentences(
            tr_count("{count} point short", "{count} points short", short), way_out
        )
        return Question(
            tr("LOSE THE TABLE?"), detail, answers, tr("BACK"), warns=True, is_final=True
        )
    if points:
        return None
    detail = spoken.sentences(
        tr("Take 0 in {box}", box=HI_ROLLER_TERMS.box(box.id)),
        table_words.needs(box),
        tr("That spends the stamp.") if place in sitting.used else "",
    )
    return Question(tr("A ZERO?"), detail, answers, tr("BACK"), warns=True)


def _win_in_words(run: Run) -> str:
    """Names the best box, if that would win."""
    best = max(run.previews().values(), key=lambda working: working.total)
    if not run.wins_with(best.total):
        return ""
    return tr("{box} wins the table now.", box=HI_ROLLER_TERMS.box(best.hand.box.id))


def _way_out(run: Run) -> str:
    if win := _win_in_words(run):
        return win
    if run.pressable:
        return tr("You can still use {charm}.", charm=words.of_charm(run.pressable[0]).name)
    return tr("You can still throw.") if run.throws_left else ""
