"""What Duke says about a game. All of it is true, and all of it is kind."""

from collections.abc import Sequence
from datetime import date
from math import isclose

from game.ai.coach import grades
from game.ai.coach.analysis import Review
from game.ai.coach.goals import Goal, Reason, reason_for, reason_to_prefer
from game.ai.coach.grades import MOST_STARS, Mark
from game.ai.solver import forecast
from game.ai.solver.turn import faces
from game.records.daily_dice import daily_number
from game.rules.pad import Pad
from game.rules.state import Position, Roll, Score
from game.text import advice, spoken
from game.text.language import tr, tr_count, tr_later
from game.text.terms import Terms

CAPTIONS = (
    tr_later("A BRAVE GAME"),
    tr_later("SOME GOOD CHOICES"),
    tr_later("SOUND CHOICES"),
    tr_later("YOU CHOSE WELL"),
    tr_later("AS SHARP AS DUKE"),
)
MARKS = {Mark.BEST: "⭐", Mark.CLOSE: "🔷", Mark.LESSON: "⚪"}


def caption(stars: int, is_hinted: bool) -> str:
    return tr("WITH HINTS") if is_hinted else tr(CAPTIONS[stars - 1])


def stars_in_words(stars: int) -> str:
    return tr_count(
        "{count} star of 5 for your choices.", "{count} stars of 5 for your choices.", stars
    )


def remark(review: Review, terms: Terms) -> str:
    if review.is_hinted and not review.mistakes:
        return tr("Not a point given away. Now try one without hints!")
    if not review.mistakes:
        return tr("Every choice was just what I'd do.")
    step = grades.best_choice(review)
    if not step:
        return tr(
            "You saw it through to {score}. Shall we look at it together?", score=review.score
        )
    pad, dice, _, _ = step.position
    if isinstance(step.played, Score):
        box = terms.cell(pad.rules, step.played.cell)
        return tr(
            "Choosing {box} in round {round} was just what I'd do.", box=box, round=step.round
        )
    if kept := "\N{NO-BREAK SPACE}".join(map(str, faces(dice, step.played.keep))):
        return tr(
            "Keeping {dice} in round {round} was just what I'd do.", dice=kept, round=step.round
        )
    return tr("Throwing all five in round {round} was just what I'd do.", round=step.round)


def about_the_pad(pad: Pad, terms: Terms) -> str:
    """Praise for a game whose choices Duke has not seen."""
    cell = max(pad.written, key=pad.points_that_count)
    return tr(
        "{points} in {box} was handsomely done.",
        points=pad.points_that_count(cell),
        box=terms.cell(pad.rules, cell),
    )


def about_the_daily(review: Review, dukes: int, terms: Terms) -> str:
    score = review.score
    if score > dukes:
        return tr("On these dice I made only {points}. Bravo!", points=dukes)
    if score >= dukes - 20:
        return tr("On these dice I made {points}. A close thing!", points=dukes)
    return spoken.sentences(remark(review, terms), tr("I made {points}.", points=dukes))


def reason(position: Position, played: Roll | Score, better: Roll | Score, terms: Terms) -> str:
    """Why the better move is better, or why the move is right if they are the same."""
    if isinstance(better, Score):
        if isinstance(played, Score) and played != better:
            return _about_two_boxes(position, played, better, terms)
        if isinstance(played, Roll) and position.pad.points(better.cell, position.dice):
            score = spoken.cell(position.pad, better.cell, position.dice, terms)
            return tr("You had {score} already, and I would stop there.", score=score)
        return tr("No other move is worth more here.")
    if better.call:
        return tr("This is the moment to call {box}.", box=terms.box(better.call.box))
    turn = forecast.turn(position.pad)
    why = reason_for(turn, position, better)
    if isinstance(why, Reason):
        return f"{tr(advice.REASONS[why])}."
    box = terms.cell(position.pad.rules, why.cell)
    if played == better:
        return tr("Well spotted: these dice were for {box}.", box=box)
    yours = reason_for(turn, position, played) if isinstance(played, Roll) else None
    if isinstance(yours, Goal) and yours.cell == why.cell and isclose(yours.chance, why.chance):
        return tr("Both go for {box}, but mine leave more to fall back on.", box=box)
    return tr("The dice are best kept for {box}.", box=box)


def _about_two_boxes(position: Position, played: Score, better: Score, terms: Terms) -> str:
    why, rules = reason_to_prefer(position, better, played), position.pad.rules
    yours, mine = terms.cell(rules, played.cell), terms.cell(rules, better.cell)
    if why is Reason.SAVES_A_BOX:
        return tr("I would save {box} for a later round.", box=yours)
    if why is Reason.CHEAPEST_ZERO:
        return tr("{box} is the cheapest box to lose.", box=mine)
    if why is not Reason.BONUS:
        return f"{tr(advice.REASONS[why])}."
    if rules.box[better.cell.box].face and position.pad.points(better.cell, position.dice):
        return tr("Scoring in {box} is better for the bonus.", box=mine)
    return tr("I would keep {box} open for the bonus.", box=yours)


def gain(cost: float) -> str:
    points = max(round(cost), 1)
    return tr_count(
        "My move gains about {count} point.", "My move gains about {count} points.", points
    )


def aim(position: Position, move: Roll | Score, terms: Terms) -> str:
    """What a move scores or goes for."""
    pad, dice, _, _ = position
    if isinstance(move, Score):
        return spoken.cell(pad, move.cell, dice, terms)
    why = reason_for(forecast.turn(pad), position, move)
    if isinstance(why, Reason):
        return terms.cell(pad.rules, move.call) if move.call else tr("No one box in mind")
    return f"{terms.cell(pad.rules, why.cell)}\n{advice.chance(pad.rules, why)}"


def daily_in_text(
    day: date, mode: str, score: int, stars: int, marks: Sequence[Mark], notes: str
) -> str:
    """The lines to share. They give no die away."""
    heading = tr("{mode} daily No. {number}", mode=mode, number=daily_number(day))
    if "Hi Roller" not in heading:
        heading = f"Hi Roller · {heading}"
    lines = [heading, f"{score} {'★' * stars}{'☆' * (MOST_STARS - stars)}", notes]
    across = 6 if len(marks) > 20 else 5
    for start in range(0, len(marks), across):
        lines.append("".join(MARKS[mark] for mark in marks[start : start + across]))
    return "\n".join(lines)
