"""Runs the state machine. Screens ask it for the next screen, and know nothing of each other.

Each screen is imported when it is first needed, so that the title does not wait for them all.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import pyxel

from game.rules import YAMS
from game.rules.ruleset import RuleSet
from game.rules.seat import Seat
from game.rules.state import new_game
from game.screens.alert import Alert, Answers, Question
from game.screens.screen import Screen
from game.screens.stage import Stage
from game.screens.states import check_exit
from game.screens.title import AttractScreen, TitleScreen
from game.store.attempts import daily_seed
from game.store.saved_game import SavedGame, new_id
from game.ui.engine import IN_BROWSER
from game.ui.geometry import Rect
from game.ui.motion import Script

if TYPE_CHECKING:
    from game.screens.table import Table


class Flow:
    def __init__(self, stage: Stage, seeds: Iterator[int]) -> None:
        self.stage = stage
        self._profile = stage.profile
        self._seeds = seeds

    def _go(self, screen: Screen) -> None:
        self.stage.go(self._checked(screen))

    def _open(self, screen: Screen) -> None:
        self.stage.open(self._checked(screen))

    def _checked(self, screen: Screen) -> Screen:
        if self.stage.screens:
            check_exit(self.stage.top, screen)
        return screen

    # Away from the table

    def title(self) -> None:
        self._go(TitleScreen(self))

    def attract(self) -> None:
        self._open(AttractScreen(self))

    def help(self, rules: RuleSet) -> None:
        from game.screens.help import HelpScreen

        self._open(HelpScreen(self, rules))

    def options(self) -> None:
        from game.screens.options import OptionsScreen

        self._open(OptionsScreen(self))

    def high_scores(self, rules: RuleSet, newest: frozenset[str] = frozenset()) -> None:
        from game.screens.high_scores import HighScoresScreen

        self._open(HighScoresScreen(self, rules, newest))

    def statistics(self, rules: RuleSet) -> None:
        from game.screens.statistics import StatisticsScreen

        self._open(StatisticsScreen(self, rules))

    def daily(self, rules: RuleSet) -> None:
        from game.screens.daily import DailyScreen

        self._open(DailyScreen(self, rules))

    def set_table(self, rules: RuleSet) -> None:
        from game.screens.seating import SeatingScreen

        self._open(SeatingScreen(self, rules))

    def enter_name(self, name: str, on_done: Callable[[str], None]) -> None:
        from game.screens.name_entry import NameEntryScreen

        self._open(NameEntryScreen(self, name, on_done))

    # Starting a game

    def solo_game(self, rules: RuleSet) -> None:
        self.start_game(rules, (Seat(self._profile.settings.name),), same_dice=False)

    def start_game(self, rules: RuleSet, seats: tuple[Seat, ...], same_dice: bool) -> None:
        start = partial(self._deal, rules, seats, same_dice)
        self._ask_before_replacing(self._profile.saved_game(rules), start)

    def daily_game(self, rules: RuleSet) -> None:
        start = partial(self._deal_daily, rules, self._profile.today())
        self._ask_before_replacing(self._profile.saved_game(rules, daily=True), start)

    def rematch(self, table: "Table") -> None:
        """After a daily game too, this is an ordinary one: it counts, and has new dice."""
        self.start_game(table.rules, table.seats, table.game.same_dice)

    def _restart(self, table: "Table") -> None:
        if table.saved.daily:
            self._deal_daily(table.rules, table.saved.daily)
        else:
            self._deal(table.rules, table.seats, table.game.same_dice)

    def _ask_before_replacing(self, saved: SavedGame | None, start: Callable[[], None]) -> None:
        # Alone at the table, nothing is lost before the player's first choice.
        if saved is None or (len(saved.seats) == 1 and len(saved.game.moves) <= 1):
            start()
            return
        kind = "an earlier daily game" if saved.daily else f"a game of {saved.game.rules.name}"
        answers: Answers = {"RESUME": partial(self.resume, saved), "NEW": start}
        detail = f"You have {kind} under way. A new one replaces it."
        self.ask(Question("RESUME?", detail, answers, "BACK"))

    def _deal(self, rules: RuleSet, seats: tuple[Seat, ...], same_dice: bool) -> None:
        game = new_game(rules, next(self._seeds), len(seats), same_dice)
        self.resume(SavedGame(new_id(), game, seats))

    def _deal_daily(self, rules: RuleSet, day: date) -> None:
        game, seats = new_game(rules, daily_seed(rules, day)), (Seat(self._profile.settings.name),)
        practice = day in self._profile.daily_attempts(rules)
        self.resume(SavedGame(new_id(), game, seats, daily=day, practice=practice))

    def resume(self, saved: SavedGame) -> None:
        from game.ai.coach import hints
        from game.screens.table import Table

        table = Table(self._profile, saved)
        if table.is_solo and table.people:
            table.rename(0, self._profile.settings.name)
        table.save()
        if len(table.people) < len(table.seats):
            self._work_on(hints.warm_up(table.rules))
        self.play(table)

    # At the table

    def play(self, table: "Table") -> None:
        """Goes to the screen that this state of the game calls for."""
        from game.screens.rolling import RollingScreen
        from game.screens.scoring import ScoringScreen
        from game.screens.yams import YamsScreen

        if table.rules is YAMS:
            self._go(YamsScreen(self, table))
        elif table.game.can_score or table.game.is_over:
            self._go(ScoringScreen(self, table))
        else:
            self._go(RollingScreen(self, table))
        if table.game.is_over:
            self.results(table)

    def glance(self, table: "Table", seat: int) -> None:
        from game.screens.scoring import GlanceScreen

        self._open(GlanceScreen(self, table, seat))

    def results(self, table: "Table", announce: bool = True) -> None:
        from game.screens.results import ResultsScreen

        if announce:
            self._work_on(table.review())
        self._open(ResultsScreen(self, table, announce))

    def review(self, table: "Table") -> None:
        from game.screens.review import ReviewScreen

        self._open(ReviewScreen(self, table))

    def _work_on(self, chore: Script) -> None:
        from game.ai.solver.solutions import SolutionError

        def guarded() -> Script:
            try:
                yield from chore
            except SolutionError as error:
                self.stage.notices.add(str(error))

        self.stage.chores.append(guarded())

    # Questions

    def ask(self, question: Question, origin: Rect | None = None) -> None:
        self._open(Alert(self, question, origin))

    def ask_to_restart(self, table: "Table") -> None:
        if table.game.is_over:
            self.rematch(table)
            return
        detail = "This game is thrown away, and you get a fresh pad."
        if table.saved.daily and not table.saved.practice:
            detail = "This day's attempt is given up. The next is only practice."
        answers = {"RESTART": partial(self._restart, table)}
        self.ask(Question("RESTART?", detail, answers, "PLAY ON", warns=True, is_final=True))

    def ask_to_quit(self, table: "Table") -> None:
        if IN_BROWSER or table.game.is_over:
            self.title()
            return
        answers = {"TITLE": self.title, "EXIT": pyxel.quit}
        self.ask(
            Question("QUIT?", "Your game is saved. Go to the title, or exit?", answers, "STAY")
        )

    def ask_to_leave(self) -> None:
        self.ask(Question("EXIT?", "Leave Hi Roller?", {"EXIT": pyxel.quit}, "STAY"))
