"""Plays out the steps of a move. What it holds is the table as shown, which lags behind the run."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from game.match.tour_match import TourMatch
from game.rules.boxes import Box
from game.rules.dice import ALL_DICE, Slots
from game.rules.tour import steps
from game.rules.tour.charm import Charm
from game.rules.tour.run import Run
from game.rules.tour.scoring import Change, Source, Term, Working
from game.rules.tour.steps import Step
from game.rules.tour.twist import Twist
from game.rules.tour_results import host_of
from game.screens.felt_dice import FeltDice, is_new_five_alike
from game.screens.tour.tabletop import layout, sums, tags, wording
from game.screens.tour.tabletop.forecast import Forecast
from game.screens.tour.tabletop.speaker import Speaker
from game.screens.tour.tabletop.sums import Sum
from game.screens.tour.tabletop.tags import Tag
from game.stage.stage import Stage
from game.text.language import tr
from game.text.tour.hosts import HOSTS
from game.text.tour.words import Words
from game.ui.art.sounds import DIE_VOICES, Effect
from game.ui.audio import FOOT_OF_A_CLIMB
from game.ui.drawing import Sprite, palette
from game.ui.felt.dice_view import Throw
from game.ui.motion import Animation, between, tween, wait

FIRST_BEAT, QUICKEST_BEAT = 11, 7
"""The frames of a step that adds. Each is a frame shorter than the last, so a long score races."""
LOUD_BEAT = 15
"""The frames of a ×2, or of the twist."""
COUNT_FRAMES, REST_FRAMES, ZERO_FRAMES = 16, 12, 24
GIFT_FRAMES, NEWS_FRAMES = 16, 32
PREVIEWS_A_FRAME = 4


class Spot(Enum):
    BOX = auto()
    """The one that is being scored."""
    PAD = auto()
    PURSE = auto()
    TARGET = auto()


class Pop(NamedTuple):
    """Something jumps, and its tags rise from it."""

    at: int | Charm | Twist | Spot
    tags: Sequence[Tag] = ()
    terms: Sequence[Term] = ()
    """Those that it adds to the sum."""
    factor: int = 1
    progress: float = 0


class Playback:
    def __init__(
        self, stage: Stage, match: TourMatch, speaker: Speaker, on_throw: Callable[[], None]
    ) -> None:
        self._stage, self._match, self._speaker, self._on_throw = stage, match, speaker, on_throw
        self.dice = FeltDice(stage)
        self.dice.view.cup = match.run.cup.id
        self.run = match.run
        self.forecast = Forecast(self.run)
        self.total = self.run.sitting.total
        self._dice_lie_still = True
        self.has_ended = False
        self.scoring: int | None = None
        """The place whose score is being played out, or has ended the sitting."""
        self.sum: Sum | None = None
        self.is_counting = self.is_summed = False
        self.pop: Pop | None = None
        self.news: list[str] = []
        """What the latest move has brought about, for a screen reader."""
        self._place_dice()

    @property
    def is_choosing(self) -> bool:
        """Whether the dice lie still, and their previews are on show."""
        return self._dice_lie_still and self.forecast.is_ready

    @property
    def lacks_previews(self) -> bool:
        """They are worked out during a throw, so a throw that took no time leaves them to do."""
        return self._dice_lie_still and not self.forecast.is_ready

    def work_out_previews(self) -> None:
        """A frame's share of them, which is larger if the player is waiting."""
        for _ in range(PREVIEWS_A_FRAME if self._dice_lie_still else 1):
            self.forecast.work_out_one()

    def play(self, played: Sequence[Step]) -> Animation:
        self._dice_lie_still = False
        self.news = []
        return self._play_each(played)

    def _play_each(self, played: Sequence[Step]) -> Animation:
        for event, run in played:
            if news := wording.news(event, run):
                self.news.append(news)
            match event:
                case steps.Thrown(slots):
                    yield from self._tumble(slots, run)
                case steps.Pressed(charm, slot):
                    yield from self._use(charm, slot, run)
                case steps.Scored(place, working):
                    yield from self._score(place, working, run)
                case steps.SittingEnded(is_won):
                    self._end(is_won)
                case steps.MovedOn():
                    # The table stays on show until the player goes on, less any life it has cost.
                    self.run = self.run._replace(has_spare_life=run.has_spare_life)
                case _:
                    yield from self._follow(event, run, news)

    # Dice

    def _throw(self) -> Throw:
        round = self.run.sitting.round
        return Throw(round.faces, ALL_DICE - round.kept, seed=f"{round.number}/{round.throws}")

    def _place_dice(self) -> None:
        self.dice.view.place(self._throw(), self._match.kept, self.run.sitting.round.locked)

    def _tumble(self, thrown: Slots, run: Run) -> Animation:
        round = run.sitting.round
        faces_before = self.run.sitting.round.faces if round.rolls else ()
        self.run, self.forecast = run, Forecast(run)
        self.scoring = self.sum = None
        self._on_throw()
        yield from self.dice.tumble(self._throw(), round.locked - thrown)
        self.dice.view.keep(self._match.kept)
        self.dice.view.lock(round.locked)
        self._dice_lie_still = True
        if is_new_five_alike(faces_before, round.faces):
            yield from self.dice.cheer_five_alike(round.faces[0])

    def _use(self, charm: Charm, slot: int, run: Run) -> Animation:
        assert charm.power
        self.run, self.forecast = run, Forecast(run)
        self._place_dice()
        self._stage.audio.play(Effect.COMBINATION)
        jumper = slot if charm.power.picks_a_die else charm
        yield from self._jump(Pop(jumper), GIFT_FRAMES)
        self._dice_lie_still = True

    # A score

    def _score(self, place: int, working: Working, after: Run) -> Animation:
        audio = self._stage.audio
        self.scoring, self.sum, self.is_summed = place, Sum(working, 0), False
        self.is_counting = bool(working.terms)
        pitch = FOOT_OF_A_CLIMB
        for number, terms in enumerate(_beats(working)):
            self.sum = Sum(working, self.sum.done + len(terms))
            source = terms[0].source
            if isinstance(source, Box):
                audio.play(Effect.WRITE)
            elif isinstance(source, Twist):
                audio.play(Effect.UNDO)
            else:
                pitch = audio.climb(_voice_of(terms[0], working), pitch)
            yield from self._jump(_pop_of(terms), _frames(terms[0], number))
        self.is_summed = True
        if working.total:
            yield from self._add_up(working.total, after)
        else:
            yield from self._take_a_zero(place, after)
        self.is_counting = False

    def _add_up(self, score: int, after: Run) -> Animation:
        stage, before = self._stage, self.total
        strength = sums.flames_for(score, after.sitting.limits.target)
        if strength > 1:
            stage.celebrations.burst(layout.lay_out(stage.box).meter.centre, 10 * strength)
        for progress in stage.audio.count_up(COUNT_FRAMES):
            self.total = between(before, after.sitting.total, progress)
            yield
        self.run = after
        stage.audio.play(Effect.LOCK)
        yield from wait(REST_FRAMES + 4 * strength)

    def _take_a_zero(self, place: int, after: Run) -> Animation:
        """A zero that feeds a charm is no mishap."""
        self.run = after
        if self.forecast.growers(place):
            self._stage.audio.play(Effect.WRITE)
        else:
            self._stage.audio.play(Effect.GROAN)
            self._speaker.remark(tr(HOSTS[host_of(after.leg)].gloat))
            yield from wait(ZERO_FRAMES)

    def _follow(self, event: steps.Event, after: Run, news: str) -> Animation:
        """Shows a small change where it happens. One that alters the game is put in words too."""
        pop, effect = _shown_as(event, self.run, after)
        self.run = after
        self._stage.audio.play(effect)
        if isinstance(event, steps.TollPaid | steps.Grown | steps.Tipped):
            yield from self._jump(pop, GIFT_FRAMES)
        else:
            self._speaker.tell(Words("", news))
            yield from self._jump(pop, NEWS_FRAMES)

    def _jump(self, pop: Pop, frames: int) -> Animation:
        for progress in tween(frames):
            self.pop = pop._replace(progress=progress)
            yield
        self.pop = None

    def _end(self, is_won: bool) -> None:
        stage, host = self._stage, HOSTS[host_of(self.run.leg)]
        self.has_ended = True
        self._speaker.part_with(tr(host.concession if is_won else host.gloat))
        if is_won:
            stage.audio.resolve()
            stage.celebrations.coins(layout.lay_out(stage.box).felt.centre)
        else:
            stage.audio.play(Effect.GROAN)


def _beats(working: Working) -> list[list[Term]]:
    """What one die or charm adds is one beat, and its ×2 is another."""

    def beat_of(term: Term) -> tuple[Source, bool]:
        return term.source, term.change is Change.FACTOR

    return [list(terms) for _, terms in groupby(working.terms, beat_of)]


def _frames(term: Term, number: int) -> int:
    if term.change is Change.FACTOR or isinstance(term.source, Twist):
        return LOUD_BEAT
    return max(FIRST_BEAT - number, QUICKEST_BEAT)


def _voice_of(term: Term, working: Working) -> Effect:
    if isinstance(term.source, int):
        return DIE_VOICES[working.hand.moment.dice[term.source].id]
    return Effect.DOUBLING if term.change is Change.FACTOR else Effect.CHARM


def _pop_of(terms: list[Term]) -> Pop:
    source = terms[0].source
    if isinstance(source, Twist):
        return Pop(source, terms=terms)
    if terms[0].change is Change.FACTOR:
        return Pop(_spot_of(source), terms=terms, factor=terms[0].amount)
    return Pop(_spot_of(source), [tags.of_term(term) for term in terms], terms)


def _spot_of(source: Source) -> int | Charm | Twist | Spot:
    return Spot.BOX if isinstance(source, Box) else source


def _shown_as(event: steps.Event, before: Run, after: Run) -> tuple[Pop, Effect]:
    match event:
        case steps.TollPaid(chips):
            return Pop(Spot.PURSE, [tags.of_chips(-chips)]), Effect.COUNT
        case steps.Grown(charm):
            return Pop(charm, [tags.of_growth(charm.growth)]), Effect.SELECT
        case steps.Tipped(source, chips):
            return Pop(_spot_of(source), [tags.of_chips(chips)]), Effect.COUNT
        case steps.LevelsGained(_, levels):
            return Pop(Spot.BOX, [Tag(f"+{levels}", palette.WINE, Sprite.LEVEL)]), Effect.HINT
        case steps.Cracked(slot, is_broken):
            return Pop(slot, [tags.of_crack(is_broken)]), Effect.DELETE
        case steps.TargetGrown():
            added = after.sitting.limits.target - before.sitting.limits.target
            return Pop(Spot.TARGET, [Tag(f"+{added}", palette.GOLD)]), Effect.ALERT
        case steps.Reopened():
            return Pop(Spot.PAD, [Tag(tr("OPEN AGAIN"), palette.GOLD)]), Effect.HINT
    raise ValueError(f"{event} is no small change")
