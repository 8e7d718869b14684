"""The slow work on games, in steps that a `Task` can take between frames."""

from contextlib import suppress
from functools import partial, reduce

from game.ai.coach import analysis
from game.ai.coach.analysis import Review
from game.ai.solver import odds, solutions
from game.match.sources import Rival
from game.records import statistics, trophies
from game.records.daily import streak_runs
from game.records.dated import DatedRun
from game.records.facts import Verdict
from game.records.origin import Kind
from game.records.past_game import PastGame
from game.records.records import Records
from game.records.statistics import RECENT, Statistics
from game.rules.dice import SLOTS
from game.rules.level import Level
from game.rules.ruleset import RuleSet
from game.rules.state import Game, Score, apply, new_game
from game.store import game_format
from game.store.files.problems import DamageError
from game.store.profile import Profile
from game.task import Work, in_batches


def _tabulate_boxes(rules: RuleSet) -> Work[None]:
    for third in range(3):
        yield None
        for box in rules.boxes[third::3]:
            odds.scores(box)


def prepare_coach(rules: RuleSet) -> Work[None]:
    """Works out all that the first hint needs, but leaves the solution until then."""
    yield from _tabulate_boxes(rules)
    for size in reversed(range(len(SLOTS) + 1)):
        for half in (0, 1):
            yield None
            odds.prepare(rules, odds.handfuls(size)[half::2])


def load_coach(rules: RuleSet) -> Work[None]:
    """The first step does nothing, since it falls in the frame that opens a screen."""
    yield from _tabulate_boxes(rules)
    yield None
    solutions.load(rules)
    odds.choices(())
    yield None


def read_games(profile: Profile) -> Work[None]:
    profile.facts.read_more()
    while not profile.facts.is_read:
        yield None
        profile.facts.read_more()


def statistics_of(
    records: Records, player: str, rules: RuleSet, real_dice: bool = False
) -> Work[Statistics]:
    games = statistics.games_that_count(records, player, rules, real_dice)
    parts = yield from in_batches(partial(statistics.of_games, rules), games)
    old_totals = statistics.of_old_totals(records, player, rules, real_dice)
    return reduce(Statistics.plus, parts, old_totals)


def trophies_of(records: Records, player: str) -> Work[dict[str, PastGame | DatedRun]]:
    parts = yield from in_batches(trophies.for_feats, records.played_by(player))
    won: dict[str, PastGame | DatedRun] = {}
    won.update(trophies.for_dailies(records.dailies_of(player), streak_runs(records, player)))
    for part in reversed(parts):  # So that the earliest game has the last word.
        won.update(part)
    wins = trophies.winning_ways(records.runs, records.runs.won_by(player))
    won.update(trophies.for_runs(wins))
    return won


def bests_of(records: Records, player: str) -> Work[dict[str, int]]:
    parts = yield from in_batches(trophies.bests, records.played_by(player))
    bests = {trophy: max((part[trophy] for part in parts), default=0) for trophy in trophies.GOALS}
    bests |= trophies.bests_of_dailies(records.dailies_of(player), streak_runs(records, player))
    wins = trophies.winning_ways(records.runs, records.runs.won_by(player))
    return bests | trophies.bests_of_runs(records.runs.counted_for(player), wins)


def review(profile: Profile, past: PastGame, game: Game, seat: int) -> Work[Review]:
    """Reviews one seat's game, and records the verdict if there is none yet."""
    yield from load_coach(game.rules)
    steps = []
    for step in analysis.steps(game, seat):
        steps.append(step)
        if isinstance(step.played, Score):
            yield None
    found = analysis.review_of_steps(game, seat, tuple(steps))
    own = [each for each in profile.read_records().person_games(past) if each.seat == seat]
    if own and own[0].verdict is None:
        # The game that a reply answers has the lessons already.
        costly = () if past.origin.kind is Kind.REPLY else found.lessons
        lessons = tuple((each.number, round(each.cost, 1)) for each in costly)
        duke = None
        if past.origin.daily:
            duke = yield from dukes_score(game, seat)
        profile.facts.add([Verdict(past.key, seat, round(found.given_away, 2), lessons, duke)])
    return found


def dukes_score(game: Game, seat: int) -> Work[int]:
    """Lets Duke play this seat's dice."""
    duke = Rival(Level.HARD)
    alone = new_game(game.rules, game.seed, first_dice_row=game.dice_row_of(seat))
    while not alone.is_over:
        alone = apply(alone, duke.move(alone))
        if alone.just_scored:
            yield None
    return alone.pad.total


def catch_up(profile: Profile) -> Work[None]:
    """Reads the past games, and reviews the recent ones that were left too soon."""
    yield from read_games(profile)
    for past in reversed(profile.read_records().games()[-RECENT:]):
        for each in profile.read_records().person_games(past):
            if each.verdict is None and not (past.given_up or past.start.has_real_dice):
                with suppress(DamageError):
                    yield from review(profile, past, game_format.reopened(past).game, each.seat)
