"""The run that is being played. Each move is saved before it is shown."""

from game.match.match import OvertakenError
from game.records import edits
from game.records.origin import Kind, Origin
from game.records.run_counts import highest_stake
from game.records.saved_game import first_id
from game.records.saved_run import Ending, SavedRun, Setup, Standing
from game.rules.dice import NO_DICE, Slots
from game.rules.tour import moves, notation
from game.rules.tour.editions import EDITIONS
from game.rules.tour.moves import Move, Press
from game.rules.tour.run import Phase, Run, new_run
from game.rules.tour.steps import Step
from game.store.profile import Profile
from game.store.saves import new_id

ENDINGS = {Phase.WON: Ending.WON, Phase.LOST: Ending.LOST}


def start_of(setup: Setup) -> Run:
    edition = EDITIONS[setup.edition]
    return new_run(edition, setup.seed, setup.stake, edition.cup(setup.cup))


def standing_of(run: Run) -> Standing:
    charms = tuple(held.charm.id for held in run.charms)
    return Standing(run.legs_won, run.best_score, charms, run.has_spare_life)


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
        if run.is_over:  # Before the save, so that no kill can come between and lose the ending.
            self._remember_ending(self.saved.id)
        self._save(
            self.saved._replace(
                origin=origin,
                moves=f"{self.saved.moves}{notation.word(self.run, move)} ",
                ending=ENDINGS.get(run.phase, Ending.NONE),
                standing=standing_of(run),
                selected=self._selected_after(move, run),
            )
        )
        self.run = run
        if run.phase is Phase.WON and not self.is_practice:
            self._profile.facts.change(edits.keep_win(self.saved))
        return steps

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
    """A new run is saved at once, so that a reload finds the same one."""
    origin = Origin(kind, began=profile.runs.next_clock())
    return TourMatch(profile, profile.runs.save(SavedRun(new_id(), profile.player, setup, origin)))


def next_stake(profile: Profile) -> int:
    """That of the player's last run, or after a win the next."""
    runs, player = profile.read_records().runs, profile.player.id
    played = runs.played_by(player)
    if not played:
        return 1
    last = played[-1].saved
    wanted = last.setup.stake + 1 if last.ending is Ending.WON else last.setup.stake
    return min(wanted, highest_stake(runs.won_by(player)))
