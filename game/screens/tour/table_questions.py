"""A table of the Tour asks before a move that a player would seldom make on purpose."""

from collections.abc import Sequence

from game.rules.boxes import Box
from game.rules.tour.charms import Held
from game.rules.tour.run import Run
from game.screens.tour import table_words
from game.stage.question import Answer, Question
from game.text import spoken, tour
from game.text.language import tr, tr_count
from game.text.terms import HI_ROLLER_TERMS


def before_roll(run: Run, answers: Sequence[Answer] = ()) -> Question | None:
    """Asks if the dice win the table as they lie."""
    if not run.wins_with(run.best_box):
        return None
    return Question(tr("ROLL ANYWAY?"), _winning_box(run), answers, tr("BACK"), is_final=True)


def before_score(run: Run, box: Box, answers: Sequence[Answer] = ()) -> Question | None:
    """Asks about a zero, and about a loss while there is still something to try."""
    points, is_last = run.preview(box).total, run.table.round + 1 == run.twist.rounds
    if is_last and not run.wins_with(box) and (way_out := _way_out(run)):
        short = run.target - run.table.total - points
        detail = spoken.sentences(
            tr_count("{count} point short", "{count} points short", short), way_out
        )
        return Question(tr("LOSE THE TABLE?"), detail, answers, tr("BACK"), True, is_final=True)
    if points:
        return None
    detail = spoken.sentences(
        tr("Take 0 in {box}", box=HI_ROLLER_TERMS.box(box.id)),
        table_words.needs(box),
        tr("That spends the stamp.") * (box not in run.open_boxes),
    )
    return Question(tr("A ZERO?"), detail, answers, tr("BACK"), warns=True)


def _winning_box(run: Run) -> str:
    return tr("{box} wins the table now.", box=HI_ROLLER_TERMS.box(run.best_box.id))


def _way_out(run: Run) -> str:
    if run.wins_with(run.best_box):
        return _winning_box(run)
    if run.pressable:
        return tr("You can still use {charm}.", charm=tour.of_charm(Held(run.pressable[0])).name)
    return tr("You can still throw.") * bool(run.throws_left)
