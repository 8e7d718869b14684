"""A daily run as a few lines for a chat. They give away no offer and no die."""

from datetime import date

from game.records import daily
from game.records.daily_dice import daily_number
from game.records.records import Records
from game.records.saved_game import first_id
from game.records.saved_run import Ending, SavedRun
from game.rules.tour_results import LEGS, Mark, mark_of, run_score
from game.text.language import tr, tr_count

MARKS = {
    Mark.UNPLAYED: "⚪",
    Mark.WON: "✅",
    Mark.RAISE_WON: "⭐",
    Mark.WON_AT_THE_SECOND_TRY: "💔",
    Mark.LOST: "❌",
}


def daily_run_in_text(records: Records, run: SavedRun) -> str:
    """Takes a run whose origin has a day. The caller adds any code or address."""
    day = run.origin.daily
    assert day
    lines = [
        "Hi Roller · " + tr("Daily run No. {number}", number=daily_number(day)),
        _score_line(run),
        "".join(MARKS[mark_of(run.standing.results, leg)] for leg in range(LEGS)),
    ]
    farthest = max((result.leg for result in run.standing.results), default=0)
    if farthest >= LEGS:
        lines.append("⛵ " + tr("Sailed on to table {number}", number=farthest + 1))
    lines.append(_what_it_counts_for(records, run, day))
    return "\n".join(lines)


def _score_line(run: SavedRun) -> str:
    score = tr("Score {score}", score=run_score(run.standing.results).total)
    if run.has_banked_a_win:
        return f"{score} 👑"
    if run.ending is Ending.GIVEN_UP:
        return f"{score} · {tr('Given up')}"
    if not run.has_ended:
        return f"{score} · {tr('Still under way')}"
    return score


def _what_it_counts_for(records: Records, run: SavedRun, day: date) -> str:
    first_try = daily.run_calendar(records, run.player.id).get(day)
    if first_try is None or first_id(first_try.saved.id) != first_id(run.id):
        return tr("Practice")
    if first_try.is_for_the_streak:
        days = daily.streak(daily.streak_days(records, run.player.id), day)
        return "🔥 " + tr_count("{count} day in a row", "{count} days in a row", days)
    if run.ending in (Ending.WON, Ending.LOST):
        return tr("Played late")
    return tr("First try")
