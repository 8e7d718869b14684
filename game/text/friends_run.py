"""A run that goes between two friends, in words."""

from game.records.friends_run import FriendsRun
from game.records.saved_run import Ending, Setup
from game.rules.offered import TOUR_CHOICES
from game.rules.tour_results import LEGS, mark_of
from game.text.daily_run import MARKS
from game.text.language import tr
from game.text.tour import cups


def setup_in_words(setup: Setup) -> str:
    stake = tr("Stake {stake}", stake=setup.stake)
    if len(TOUR_CHOICES[setup.edition].cups) == 1:
        return stake
    return f"{cups.of_cup(setup.cup).name} · {stake}"


def states(run: FriendsRun) -> list[str]:
    """Whatever keeps the run out of the record between two players."""
    found = []
    if run.ending is Ending.NONE:
        found.append(tr("Still under way"))
    elif run.ending is Ending.GIVEN_UP:
        found.append(tr("Given up"))
    if run.is_practice:
        found.append(tr("Practice"))
    return found


def score_line(run: FriendsRun) -> str:
    return " · ".join([tr("Score {score}", score=run.score), *states(run)])


def in_text(setup: Setup, run: FriendsRun) -> str:
    """A few lines for a chat. The caller adds the code."""
    heading = f"Hi Roller · {tr('The Tour')} · {setup_in_words(setup)}"
    marks = "".join(MARKS[mark_of(run.results, leg)] for leg in range(LEGS))
    return "\n".join([heading, score_line(run), marks])


def how_far(run: FriendsRun, name: str) -> str:
    if run.ending is Ending.WON:
        return tr("{name} beat all eight hosts.", name=name)
    table = len([result for result in run.results if result.is_won]) + 1
    return tr("{name} reached table {table}.", name=name, table=table)


def why_it_does_not_count(run: FriendsRun) -> str:
    """Told to the friend who takes it on. Empty if it counts."""
    if run.is_practice:
        return tr("That was practice, so it does not count between you.")
    if run.ending is Ending.GIVEN_UP:
        return tr("That run was given up, so it does not count between you.")
    if run.ending is Ending.NONE:
        return tr("That run is under way, so it does not count between you yet.")
    return ""
