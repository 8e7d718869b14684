"""The page of DAILY that has the Tour's runs."""

from collections.abc import Collection
from datetime import date
from functools import partial

from game.records import daily
from game.records.daily_run import daily_origin, daily_setup
from game.records.dated import Dated
from game.records.saved_run import Ending, SavedRun
from game.rules.tour_results import run_score
from game.screens.menus.daily_art import Chip, draw_chip_with_score
from game.stage import events
from game.stage.button_rail import RailButton
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.text.language import tr, tr_as
from game.text.tour import cups
from game.ui.drawing import Canvas, Rect, Sprite


class RunsPage:
    def __init__(self, stage: Stage, today: date) -> None:
        self._stage, self._today = stage, today
        records, player = stage.profile.read_records(), stage.profile.player.id
        first_tries = daily.run_calendar(records, player)
        self._ended = {day: run for day, run in first_tries.items() if run.saved.has_ended}
        self._unfinished = {
            day: run.saved for day, run in first_tries.items() if not run.saved.has_ended
        }
        played = records.runs.played_by(player)
        self._waiting = {
            saved.setup for saved, _, _ in records.runs.waiting_for(player) if saved.has_moves
        }
        # Opening a run shows first an ending that a reload has cut short.
        missed = records.runs.endings_of(stage.profile.settings.unseen_ending)
        self._waiting.update(each.saved.setup for each in missed if each in played)
        self._seen_dice = {saved.setup.dice for saved, _, _ in played}
        self._own_cups = records.runs.earned_by(player).cups

    @property
    def heading(self) -> str:
        return tr("DAILY RUN")

    @property
    def played_days(self) -> Collection[date]:
        return self._ended.keys()

    def is_unfinished(self, day: date) -> bool:
        return day in self._unfinished

    def is_cup_lent(self, day: date) -> bool:
        return daily_setup(day).cup not in self._own_cups

    def status(self, day: date, is_chosen: bool) -> str:
        if day in self._unfinished:
            return self._how_it_waits(self._unfinished[day])
        if day in self._ended:
            return _how_it_went(self._ended[day])
        if is_chosen and self._is_practice(day):
            return tr("Seen before: practice only.")
        if day < self._today:
            return tr("You may still play this day, outside the streak.")
        return tr("One run for everyone. Your first try counts.")

    def _how_it_waits(self, run: SavedRun) -> str:
        table = run.standing.legs_won + 1
        if daily.ends_in_time(Dated(run, self._today, self._stage.profile.runs.next_clock())):
            return tr("Your run waits at table {number}.", number=table)
        return tr("At table {number}, too late for the streak.", number=table)

    def note(self, day: date) -> str:
        name = cups.of_cup(daily_setup(day).cup).name
        return f"{self.status(day, is_chosen=True)}\n{name}"

    def _is_practice(self, day: date) -> bool:
        return daily_setup(day).dice in self._seen_dice

    def play_button(self, day: date) -> RailButton:
        if daily_setup(day) in self._waiting:
            return "play", tr("CONTINUE"), partial(self._open, day)
        if self._is_practice(day):
            return "play", tr_as("button", "PRACTICE"), partial(self._offer_practice, day)
        return "play", tr("PLAY"), partial(self._open, day)

    def _open(self, day: date) -> None:
        origin = daily_origin(day, self._stage.profile.today())
        self._stage.report(events.TourAsked(daily_setup(day), origin=origin))

    def _offer_practice(self, day: date) -> None:
        detail = tr("Only your first try counts. This one is practice, and earns nothing.")
        answers = [Answer("practice", tr("PLAY"), partial(self._open, day))]
        self._stage.ask(Question(tr_as("button", "PRACTICE"), detail, answers, tr("BACK")))

    def result_button(self, day: date) -> RailButton | None:
        if day not in self._ended:
            return None
        open_ticket = partial(self._stage.report, events.TicketAsked(self._ended[day].saved))
        return "result", tr("TICKET"), open_ticket

    def explain_cup(self, day: date) -> None:
        setup = daily_setup(day)
        cup, stake = cups.of_cup(setup.cup), cups.of_stake(setup.stake)
        lines = [cup.line, tr("Stake {stake}: {rule}", stake=setup.stake, rule=stake.line)]
        if self.is_cup_lent(day):
            lines.append(tr("The cup is lent to you for this run."))
        self._stage.ask(Question(cup.name.upper(), "\n".join(lines), [], tr("OK")))

    def draw_chip(self, canvas: Canvas, day: date, box: Rect) -> None:
        run = self._ended[day].saved
        if run.ending is Ending.GIVEN_UP:
            canvas.icon(Sprite.DAY_CHIP, box, Chip.GIVEN_UP)
        else:
            score = run_score(run.standing.results).total
            draw_chip_with_score(canvas, box, score, is_a_win=run.has_banked_a_win)


def _how_it_went(run: daily.DailyRun) -> str:
    if run.saved.ending is Ending.GIVEN_UP:
        return tr("You gave up this attempt.")
    sentences = [tr("You scored {score}.", score=run_score(run.saved.standing.results).total)]
    if not run.is_for_the_streak:
        sentences.append(tr("You played it late."))
    elif run.saved.has_banked_a_win:
        sentences.append(tr("You beat Duke!"))
    return " ".join(sentences)
