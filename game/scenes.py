"""Real screens with a made-up game on them, in which the showroom shows a piece of art."""

from collections.abc import Iterator

from game.match.match import Match
from game.match.outcome import Occasion, Outcome
from game.match.sources import Rival
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.dice import NO_DICE
from game.rules.level import Level
from game.rules.ruleset import RuleSet
from game.rules.state import Roll, apply, new_game
from game.screens import characters
from game.screens.menus.attract import AttractScreen
from game.screens.menus.daily import DailyScreen
from game.screens.menus.records.progress import RecordsScreen
from game.screens.menus.title import TitleScreen
from game.screens.play.classic.table import ClassicScreen
from game.screens.play.hi_roller.confirm import ConfirmScreen
from game.screens.play.hi_roller.rolling import RollingScreen
from game.screens.play.hi_roller.scoring import ScoringScreen
from game.screens.play.result.results import ResultsScreen
from game.screens.play.review.lesson import ReviewScreen
from game.screens.play.yams.table import YamsScreen
from game.screens.sharing import Sharing
from game.stage.screen import Screen
from game.stage.stage import Stage

SEATS = (Seat("ANN"), *(Seat(rival.name, level) for level, rival in characters.RIVALS.items()))


def scenes(stage: Stage, sharing: Sharing) -> Iterator[list[Screen]]:
    """Yields each scene as its screens, the lowest first. Nothing is saved."""
    yield [ClassicScreen(stage, _match(stage, CLASSIC, len(SEATS), rounds=5, throws=2))]
    yield [RollingScreen(stage, _match(stage, HI_ROLLER, 1, rounds=6, throws=2))]
    match = _match(stage, HI_ROLLER, 1, rounds=6, throws=3)
    scoring = ScoringScreen(stage, match)
    yield [scoring]
    yield [YamsScreen(stage, _match(stage, YAMS, 1, rounds=14, throws=1))]
    yield [TitleScreen(stage, sharing)]
    yield [AttractScreen(stage)]
    for cell in match.game.pad.open_cells[0], match.game.pad.open_cells[-1]:
        yield [scoring, ConfirmScreen(stage, match, cell, stage.box, lambda: None)]
    for seats in (1, 2):
        outcome = Outcome(stage.profile, _match(stage, HI_ROLLER, seats, rounds=15, throws=0))
        yield [ResultsScreen(stage, sharing, outcome, Occasion.PAST)]
    yield [DailyScreen(stage, match.mode)]
    yield [RecordsScreen(stage, match.mode)]
    yield [ReviewScreen(stage, outcome)]


def _match(stage: Stage, rules: RuleSet, seats: int, rounds: int, throws: int) -> Match:
    game = new_game(rules, 1992, seats)
    player = Rival(Level.EASY)
    while game.turns_played < rounds * seats:
        game = apply(game, player.move(game))
    for number in range(throws):
        keep = NO_DICE if number == 0 else frozenset({0, 1})
        game = apply(game, Roll(keep))
    saved = SavedGame("showroom", game, SEATS[:seats], game.kept)
    return Match(stage.modes[rules.id], saved, stage.profile)
