"""The run that is being played. Each move is saved before it is shown."""

from game.match.overtaken import OvertakenError
from game.records import edits
from game.records.earned import cup_won_by
from game.records.edits import Change
from game.records.origin import Kind, Origin
from game.records.saved_game import BRANCH, first_id
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.dice import NO_DICE, Slots
from game.rules.offered import HOSTS_CUPS
from game.rules.tour import moves, notation
from game.rules.tour.die import PLAIN
from game.rules.tour.edition import Item
from game.rules.tour.editions import EDITIONS
from game.rules.tour.moves import Move, Press
from game.rules.tour.pad import Card
from game.rules.tour.run import Run, new_run
from game.rules.tour.steps import Step
from game.rules.tour_results import LEGS, host_of
from game.store.profile import Profile
from game.store.saves import new_id

SAILING_ON = f"{BRANCH}sail"
"""Sailing on is a further way of the run, under its own id, so the win stays banked meanwhile."""


def start_of(setup: Setup) -> Run:
    edition = EDITIONS[setup.edition]
    return new_run(edition, setup.seed, setup.stake, edition.cup(setup.cup))


def standing_of(run: Run, before: Standing) -> Standing:
    items: list[Item] = [*run.dice, *(held.charm for held in run.charms)]
    items += [offer.item for offer in run.shop.offers if offer]
    met = {item.id for item in items if item is not PLAIN and not isinstance(item, Card)}
    standing = before._replace(
        legs_won=run.legs_won, best_score=run.best_score, results=run.results, met=before.met | met
    )
    if before.legs_won >= LEGS:
        return standing
    return standing._replace(
        charms=tuple(held.charm.id for held in run.charms),
        dice=tuple(die.id for die in run.dice if die is not PLAIN),
        has_spare_life=run.has_spare_life,
    )


def _ending_of(run: Run) -> Ending:
    if not run.is_over:
        return Ending.NONE
    return Ending.WON if run.legs_won >= LEGS else Ending.LOST


class TourMatch:
    def __init__(self, profile: Profile, saved: SavedRun) -> None:
        """Raises ValueError if an edit of its file has spoilt the moves."""
        self._profile, self.saved = profile, saved
        self.run = notation.replay(start_of(saved.setup), saved.moves)

    @property
    def latest(self) -> SavedRun:
        return self._profile.runs.latest(self.saved)

    @property
    def is_behind(self) -> bool:
        """Whether another copy of the game has played on."""
        return not (self.saved.has_ended or self.saved.follows(self.latest))

    @property
    def is_practice(self) -> bool:
        counted = self._profile.read_records().runs.counted_for(self.saved.player.id)
        dice = self.saved.setup.dice
        on_these_dice = {first_id(run.id) for run, _, _ in counted if run.setup.dice == dice}
        return bool(on_these_dice) and first_id(self.saved.id) not in on_these_dice

    @property
    def kept(self) -> Slots:
        return self.saved.selected | self.run.sitting.round.locked

    def toggle(self, slot: int) -> None:
        self._save(self.saved._replace(selected=self.saved.selected ^ {slot}))

    def play(self, move: Move) -> list[Step]:
        steps = moves.play(self.run, move)
        run, origin = steps[-1].run, self.saved.origin
        if not self.saved.moves:  # Until now it has shown no dice, and so was no attempt.
            origin = origin._replace(began=self._profile.runs.next_clock())
            if origin.daily:
                origin = origin._replace(began_on=self._profile.today())
        saved = self.saved._replace(
            id=first_id(self.saved.id) + SAILING_ON if move == moves.SailOn() else self.saved.id,
            origin=origin,
            moves=f"{self.saved.moves}{notation.word(self.run, move)} ",
            ending=_ending_of(run),
            standing=standing_of(run, self.saved.standing),
            selected=self._selected_after(move, run),
        )
        if saved.has_ended:  # Before the save, so that no kill can come between and lose it.
            self._remember_ending(saved.id)
        self._save(saved)
        self.run = run
        if saved.has_ended:
            self._keep_what_was_earned()
        return steps

    def _cups_owned(self) -> dict[str, str]:
        return self._profile.read_records().runs.earned_by(self.saved.player.id).cups

    @property
    def cup_won(self) -> str | None:
        """The cup that this run has won, once it has ended."""
        cups = self._cups_owned()
        return next((cup for cup, run in cups.items() if run == first_id(self.saved.id)), None)

    @property
    def cup_for_a_raise(self) -> str | None:
        """The cup that winning a raise at the coming leg would make sure of."""
        owned, cup = self._cups_owned(), HOSTS_CUPS[host_of(self.run.leg)]
        if cup in owned or cup_won_by(self.run.results, owned) or not self.run.can_raise:
            return None
        return cup if self._can_win_a_cup(owned) else None

    @property
    def cup_to_come(self) -> str | None:
        """The cup that the run will win if it is played to its end."""
        owned = self._cups_owned()
        return cup_won_by(self.run.results, owned) if self._can_win_a_cup(owned) else None

    def _can_win_a_cup(self, owned: dict[str, str]) -> bool:
        return first_id(self.saved.id) not in owned.values() and not self.is_practice

    def _keep_what_was_earned(self) -> None:
        """So that no run which arrives later from another device can take it back."""
        changes: list[Change] = []
        if self.saved.ending is Ending.WON and not self.is_practice:
            changes += edits.keep_win(self.saved)
        if cup := self.cup_won:
            changes += edits.keep_cup(self.saved, cup)
        self._profile.facts.change(changes)

    def _selected_after(self, move: Move, run: Run) -> Slots:
        """Dice stay picked through a change of one face, and through a ROLL that locks none."""
        if isinstance(move, Press) and move.charm.power and move.charm.power.picks_a_die:
            return self.saved.selected
        if isinstance(move, moves.Roll):
            return move.keep - run.sitting.round.locked
        return NO_DICE

    def give_up(self) -> None:
        self._save(self.saved.as_given_up())

    def note_ending_seen(self) -> None:
        self._remember_ending("")

    def _remember_ending(self, run_id: str) -> None:
        self._profile.change_settings(self._profile.settings._replace(unseen_ending=run_id))

    def _save(self, saved: SavedRun) -> None:
        latest = self._profile.runs.save(saved)
        if not saved.follows(latest):
            raise OvertakenError
        self.saved = latest


def begun(profile: Profile, kind: Kind, setup: Setup) -> TourMatch:
    return begun_from(profile, Origin(kind), setup)


def begun_from(profile: Profile, origin: Origin, setup: Setup) -> TourMatch:
    """A new run is saved at once, so that a reload finds the same one."""
    origin = origin._replace(began=profile.runs.next_clock())
    return TourMatch(profile, profile.runs.save(SavedRun(new_id(), profile.player, setup, origin)))
