"""All that decides a score but the dice, and the real rules' score for imagined dice."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.dice import NO_DICE, SLOTS, Dice, Slots
from game.rules.tour.charm import Held, Power
from game.rules.tour.die import Die
from game.rules.tour.edition import Edition
from game.rules.tour.hand import Moment
from game.rules.tour.pad import Place
from game.rules.tour.round import Limits, Round
from game.rules.tour.run import Run
from game.rules.tour.scoring import Scorer, Working
from game.rules.tour.twist import Twist

USUALLY_KEPT = 3


class Setting(NamedTuple):
    """What varies from score to score in a sitting. The defaults are those of a usual score."""

    throws_left: int = 0
    round_number: int = 1
    chips: int = 4
    faces_counted: frozenset[int] = frozenset({3, 5})
    is_reused: bool = False


class Kit(NamedTuple):
    edition: Edition
    dice: tuple[Die, ...]
    charms: tuple[Held, ...]
    twist: Twist
    limits: Limits

    @property
    def powers(self) -> list[Power]:
        return [charm.power for charm, _ in self.charms if charm.power]

    @property
    def throws(self) -> int:
        """The most in a round, with those that a charm gives when it is pressed."""
        pressed = [power.acts(Round(), 0) for power in self.powers if not power.picks_a_die]
        return self.limits.throws + sum(round.extra_throws for round in pressed)

    def score(self, place: Place, faces: Dice, setting: Setting) -> Working:
        throws = self.throws - setting.throws_left
        kept = _likely_kept(faces) if throws > 1 else NO_DICE
        moment = Moment(
            round=Round(setting.round_number, throws, faces, kept),
            limits=self.limits,
            dice=self.dice,
            throws_left=setting.throws_left,
            chips=setting.chips,
            last_score=0,
            faces_counted=setting.faces_counted,
        )
        return Scorer(self.edition, moment, self.charms, self.twist).best(place, setting.is_reused)


def kit_of(run: Run) -> Kit:
    """The kit of a run that is in a sitting."""
    return Kit(run.edition, run.dice_in_play, run.awake, run.twist, run.sitting.limits)


@lru_cache(8192)
def _likely_kept(faces: Dice) -> Slots:
    commonest_first = sorted(SLOTS, key=lambda slot: -faces.count(faces[slot]))
    return frozenset(commonest_first[:USUALLY_KEPT])
