"""The page of DAILY that has one mode's games."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import cache, partial

from game.ai.coach import grades
from game.ai.solver.solutions import SolutionError
from game.match import new_games
from game.records import daily
from game.records.counts import Counts
from game.records.daily import DailyResult
from game.rules.ruleset import RuleSet
from game.screens import starting
from game.screens.menus.daily_art import Chip
from game.stage.button_rail import RailButton
from game.stage.stage import Stage
from game.text.language import tr, tr_as
from game.ui.drawing import Canvas, Rect, Sprite


class GamesPage:
    def __init__(self, stage: Stage, rules: RuleSet, today: date) -> None:
        self._stage, self._rules, self._today = stage, rules, today
        profile = stage.profile
        self._attempts = daily.calendar(profile.read_records(), profile.player.id, rules)
        self._under_way: dict[date, Counts] = {}
        for saved in profile.games.under_way():
            day = saved.origin.daily
            if day and saved.game.rules is rules and new_games.has_current_player(profile, saved):
                counts = profile.games.counts(saved, saved.people[0])
                self._under_way[day] = max(counts, self._under_way.get(day, counts))
        self._would_count = cache(self._count_a_new_game)

    def _count_a_new_game(self, day: date) -> Counts:
        profile = self._stage.profile
        saved = new_games.daily_game(profile, self._rules, day)
        return profile.games.counts(saved, saved.people[0])

    @property
    def heading(self) -> str:
        return tr("DAILY GAME")

    @property
    def played_days(self) -> Collection[date]:
        return self._attempts.keys()

    def is_unfinished(self, day: date) -> bool:
        return day in self._under_way and self._under_way[day].daily

    def status(self, day: date, is_chosen: bool) -> str:
        attempt = self._attempts.get(day)
        if self.is_unfinished(day):
            if self._under_way[day].streak:
                return tr("This game is waiting for you to finish it.")
            return tr("You can still finish this game, but too late for the streak.")
        if attempt is None:
            if is_chosen and self._would_count(day).is_practice:
                return tr("Seen before: practice only.")
            if day < self._today:
                return tr("You may still play this day, outside the streak.")
            return tr("Same dice for everyone. Your first try counts.")
        if attempt.score is None:
            return tr("You gave up this attempt.")
        sentences = [tr("You scored {score}.", score=attempt.score)]
        if attempt.hinted:
            sentences.append(tr("You had hints."))
        if attempt.late:
            sentences.append(tr("You played it late."))
        return " ".join(sentences)

    def note(self, day: date) -> str:
        """How the day went, and what the mark on its chip means."""
        lines = [self.status(day, is_chosen=True)]
        if attempt := self._attempts.get(day):
            chip = self._chip(attempt)
            if chip is Chip.CROWNED:
                lines.append(tr("You beat Duke!"))
            elif chip is Chip.STARRED:
                lines.append(tr("4 or 5 stars!"))
        return "\n".join(lines)

    def play_button(self, day: date) -> RailButton:
        if day in self._under_way:
            label = tr("CONTINUE")
        elif self._would_count(day).is_practice:
            label = tr_as("button", "PRACTICE")
        else:
            label = tr("PLAY")
        return "play", label, partial(starting.daily_game, self._stage, self._rules, day)

    def result_button(self, day: date) -> RailButton | None:
        attempt = self._attempts.get(day)
        if attempt is None or attempt.score is None:
            return None
        return "result", tr("RESULT"), partial(self._reopen, attempt)

    def _reopen(self, attempt: DailyResult) -> None:
        if attempt.game:
            starting.reopen(self._stage, attempt.game)
        else:
            self._stage.notices.flash(tr("Only the score of this game was kept."))

    def draw_chip(self, canvas: Canvas, day: date, box: Rect) -> None:
        attempt = self._attempts[day]
        canvas.icon(Sprite.DAY_CHIP, box, self._chip(attempt))
        if attempt.hinted:
            canvas.icon(Sprite.HINT_MARK, box.centred(18, 18).moved(9, -7))

    def _chip(self, attempt: DailyResult) -> Chip:
        if attempt.score is None:
            return Chip.GIVEN_UP
        if attempt.hinted or not attempt.game:
            return Chip.PLAYED
        games = self._stage.profile.read_records().person_games(attempt.game)
        verdict = games[0].verdict if games else None
        if not verdict:
            return Chip.PLAYED
        if verdict.duke is not None and attempt.score > verdict.duke:
            return Chip.CROWNED
        with suppress(SolutionError):
            if grades.stars(self._rules, verdict.given_away) >= 4:
                return Chip.STARRED
        return Chip.PLAYED
