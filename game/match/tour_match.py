"""This module holds the run that is being played. Each move is saved before it is shown."""

from game.match.match import OvertakenError
from game.records import edits
from game.records.saved_run import Ending, SavedRun, highest_stake
from game.rules.tour import notation
from game.rules.tour.moves import Move, apply
from game.rules.tour.run import Phase
from game.store.profile import Profile
from game.store.saved_games import new_id

ENDINGS = {Phase.WON: Ending.WON, Phase.LOST: Ending.LOST}


class TourMatch:
    def __init__(self, profile: Profile, saved: SavedRun) -> None:
        """Raises ValueError if an edit of its file has spoilt the moves."""
        self._profile, self.saved = profile, saved
        self.run = notation.replay(saved.seed, saved.stake, saved.moves)

    @property
    def latest(self) -> SavedRun:
        return self._profile.read_records().latest_of(self.saved)

    @property
    def is_behind(self) -> bool:
        """Says whether another copy of the game has played on."""
        return not self.saved.follows(self.latest)

    @property
    def is_practice(self) -> bool:
        counted = self._profile.read_records().counted_runs_of(self.saved.player.id)
        on_this_seed = {each.id for each in counted if each.seed == self.saved.seed}
        return bool(on_this_seed) and self.saved.id not in on_this_seed

    def play(self, move: Move) -> None:
        run = apply(self.run, move)
        self._save(
            self.saved._replace(
                moves=f"{self.saved.moves}{notation.word(move)} ",
                ending=ENDINGS.get(run.phase, Ending.NONE),
                tables_won=run.tables_won,
                best_score=run.best_score,
                charms=tuple(each.charm.id for each in run.charms),
                has_spare_life=run.has_spare_life,
            )
        )
        self.run = run
        if run.phase is Phase.WON and not self.is_practice:
            self._profile.facts.change(edits.keep_win(self.saved))
        if run.is_over:
            self._remember_ending(self.saved.id)

    def _save(self, saved: SavedRun) -> None:
        facts = self._profile.facts
        facts.refresh()
        if self.is_behind:
            raise OvertakenError
        self.saved = saved._replace(day=self._profile.today(), clock=facts.now())
        facts.save_run(self.saved)

    def note_ending_seen(self) -> None:
        self._remember_ending("")

    def _remember_ending(self, run_id: str) -> None:
        self._profile.change_settings(self._profile.settings._replace(unseen_ending=run_id))

    def give_up(self) -> None:
        self._save(self.saved._replace(ending=Ending.GIVEN_UP))


def fresh(profile: Profile, seed: int, stake: int | None) -> SavedRun:
    """Without a stake, the run has that of the last one, or after a win the next."""
    runs, now = profile.read_records().runs_of(profile.player.id), profile.facts.now()
    wanted = runs[-1].stake + (runs[-1].ending is Ending.WON) if runs else 1
    stake = stake or min(
        wanted, highest_stake(profile.read_records().won_runs_of(profile.player.id))
    )
    return SavedRun(new_id(), profile.player, seed, stake, now, profile.today(), now)
