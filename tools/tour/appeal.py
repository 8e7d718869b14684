"""How good it is to end this round with a score: roughly the chance of then winning the sitting,
with a little extra for chips and growth."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from game.rules.dice import Dice
from game.rules.tour.hand import Hand
from game.rules.tour.run import Run
from game.rules.tour.scoring import Working
from tools.tour.kit import Setting, kit_of
from tools.tour.odds import Floats
from tools.tour.outlook import Outlook
from tools.tour.strength import legs_to_come

SPREAD = 0.6
"""Of a round's score, as a share of its mean."""
CHIP_APPEAL = 0.008
GROWTH_APPEAL = 0.03
"""Of a charm growing for the first time."""
WELL_GROWN = 8
"""After growing this often, more growth has half the appeal."""
CRACK_APPEAL = -0.04
FAR_FUTURE = 4
"""With fewer legs to come than this, chips and growth matter less."""


class Appeal:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._kit = kit_of(run)
        self._outlook = Outlook(self._kit, run.pad)
        self._rounds = run.sitting.rounds_left - 1
        self._future = min(legs_to_come(run) / FAR_FUTURE, 1)
        self._change_later = self._change_in_later_rounds()

    def of_places(self, run: Run, landings: Sequence[Dice]) -> Floats:
        """A row for each place that can be scored, and a column for each of these faces, as they
        would score at this point of the run."""
        scorer, scorers = run.scorer, []
        for faces in landings:
            moment = scorer.moment._replace(round=run.sitting.round._replace(faces=faces))
            scorers.append(scorer._replace(moment=moment))
        rows = []
        for place in run.places_to_score:
            is_reused = place in run.sitting.used
            workings = [each.best(run.pad[place], is_reused) for each in scorers]
            rows.append(self._of_workings(place, workings, run.chips - self._run.chips))
        return np.array(rows)

    def roughly(self, throws: int) -> Floats:
        """Of each of `odds.HANDS` after this many throws, whichever die shows which face."""
        run, rows = self._run, []
        for place in run.places_to_score:
            worth = self._outlook.worths[place]
            setting = Setting(
                throws_left=max(self._kit.throws - throws, 0),
                round_number=run.sitting.round.number,
                chips=run.chips,
                faces_counted=run.sitting.faces_counted,
                is_reused=place in run.sitting.used,
            )
            scores = worth.scores[-1] * worth.change_in(self._kit, setting)
            rows.append(self._of_scores(scores, self._to_come(place, stays_open=False)))
        best: Floats = np.array(rows).max(axis=0)
        return best

    def _of_workings(self, place: int, workings: Sequence[Working], chips_gained: int) -> Floats:
        scores = np.array([each.total for each in workings], dtype=float)
        to_come = np.where(
            [self._stays_open(each.hand) for each in workings],
            self._to_come(place, stays_open=True),
            self._to_come(place, stays_open=False),
        )
        extras: Floats = np.array([self._extra(each) for each in workings])
        extras += CHIP_APPEAL * chips_gained
        return self._of_scores(scores, to_come) * (1 + self._future * extras)

    def _of_scores(self, scores: Floats, to_come: Floats | float) -> Floats:
        sitting = self._run.sitting
        need = sitting.limits.target - sitting.total - scores
        if self._rounds == 0:
            return np.where(need <= 0, 1.0, 0.0)
        margin = 1 - need / to_come
        deviations = margin * sqrt(self._rounds) / SPREAD
        chance = np.where(need <= 0, 1, 0.5 + 0.5 * deviations / np.sqrt(1 + deviations**2))
        if not self._run.cup.pays_spare_rounds:
            return chance
        spare_rounds = np.where(need <= 0, self._rounds, np.maximum(self._rounds * margin - 0.6, 0))
        return chance * (1 + self._future * CHIP_APPEAL * spare_rounds)

    def _to_come(self, place: int, stays_open: bool) -> float:
        run = self._run
        places = set(run.open_places)
        if not stays_open:
            places.discard(place)
        if run.twist.also_uses:
            places.discard(run.twist.also_uses(place))
        may_reuse = run.may_reuse and place not in run.sitting.used
        return 1 + self._change_later * self._outlook.total(places, self._rounds, may_reuse)

    def _change_in_later_rounds(self) -> float:
        run = self._run
        best = self._outlook.worths[self._outlook.best_first[0]]
        later = range(run.sitting.round.number + 1, run.sitting.limits.rounds)
        settings = [Setting(round_number=number, chips=run.chips) for number in later]
        return sum(best.change_in(self._kit, each) for each in settings) / max(len(settings), 1)

    def _stays_open(self, hand: Hand) -> bool:
        return any(charm.keeps_open and charm.keeps_open(hand) for charm, _ in self._kit.charms)

    def _extra(self, working: Working) -> float:
        extra = CHIP_APPEAL * sum(chips for _, chips in working.chips_paid)
        for charm, grown in self._kit.charms:
            if charm.grows and charm.grows(working.hand):
                extra += GROWTH_APPEAL / (1 + grown / charm.growth / WELL_GROWN)
        for slot, die in enumerate(self._kit.dice):
            if die.breaks_at and slot not in working.hand.counting:
                extra += CRACK_APPEAL
        return extra
