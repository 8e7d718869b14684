from collections import defaultdict
from collections.abc import Callable

from game.records.dated import DatedRun
from game.records.earned import Earned, earned
from game.records.facts import About, Notes
from game.records.origin import Kind
from game.records.players import Players
from game.records.run_counts import counted_runs
from game.records.saved_game import first_id
from game.records.saved_run import Ending
from game.rules.offered import HOSTS_CUPS


class Runs:
    """A profile's runs of the Tour, ended or under way."""

    def __init__(self, notes: Notes, players: Players, changes: Callable[[], int]) -> None:
        """`changes` goes up whenever anything in the records does."""
        self._notes, self._players, self._changes = notes, players, changes
        self._counted: dict[str, tuple[int, list[DatedRun]]] = {}
        """By player, the runs that count, and `changes` when that was worked out."""
        self._endings: dict[str, list[DatedRun]] = defaultdict(list)
        self._first_finishes: dict[str, DatedRun] = {}
        """By id, each daily run as it was first won or lost. Sailing on must not make it late."""
        self.under_way: list[DatedRun] = []
        """The one played last comes first."""

    def add_ending(self, new: DatedRun) -> bool:
        """Whether it was new. A run that has ended two ways on two devices is kept both ways."""
        is_an_earlier_finish = self._note_first_finish(new)
        ways = self._endings[first_id(new.saved.id)]
        if any(_makes_needless(way, new) for way in ways):
            return is_an_earlier_finish
        ways[:] = [way for way in ways if not new.saved.follows(way.saved)]
        ways.append(new)
        return True

    def _note_first_finish(self, new: DatedRun) -> bool:
        if not new.saved.origin.daily or new.saved.ending is Ending.GIVEN_UP:
            return False
        old = self.first_finish(new.saved.id)
        if old and _time(old) <= _time(new):
            return False
        self._first_finishes[first_id(new.saved.id)] = new
        return True

    def first_finish(self, run_id: str) -> DatedRun | None:
        """Only daily runs have one."""
        return self._first_finishes.get(first_id(run_id))

    def wins_sailed_past(self) -> list[DatedRun]:
        """The first finishes that a later ending has replaced in `all`."""
        finishes = sorted(self._first_finishes.values(), key=_time)
        return [each for each in finishes if each not in self.endings_of(each.saved.id)]

    def endings_of(self, run_id: str) -> list[DatedRun]:
        return self._endings.get(first_id(run_id), [])

    def all(self) -> list[DatedRun]:
        """In the order in which they were last played."""
        ended = [way for ways in self._endings.values() for way in ways]
        return sorted([*ended, *self.under_way], key=_time)

    def played_by(self, player: str) -> list[DatedRun]:
        """A run in which no move was made has shown no dice, and is left out."""
        return [each for each in self.all() if each.saved.moves and self._is_of(each, player)]

    def waiting_for(self, player: str) -> list[DatedRun]:
        """The one played last comes first, but one that was merely dealt buries no other."""
        waiting = [each for each in self.under_way if self._is_of(each, player)]
        return sorted(waiting, key=_was_merely_dealt)

    def counted_for(self, player: str) -> list[DatedRun]:
        judged_at, counted = self._counted.get(player, (-1, []))
        if judged_at != self._changes():
            counted = counted_runs(self.played_by(player), self._notes.about(About.WIN_SHOWN))
            self._counted[player] = self._changes(), counted
        return list(counted)

    def won_by(self, player: str) -> list[DatedRun]:
        return [each for each in self.counted_for(player) if each.saved.ending is Ending.WON]

    def earned_by(self, player: str, without: str = "") -> Earned:
        """`without` is the id of a run to leave out, to learn what that one has added."""
        left_out = first_id(without)
        shown = {
            run_id: note.value
            for run_id, note in self._notes.about(About.CUP_SHOWN).items()
            if run_id != left_out
            and note.value in HOSTS_CUPS
            and any(self._is_of(each, player) for each in self.endings_of(run_id))
        }
        counted = [e for e in self.counted_for(player) if first_id(e.saved.id) != left_out]
        return earned(counted, shown)

    def _is_of(self, dated: DatedRun, player: str) -> bool:
        return self._players.main_id(dated.saved.player.id) == self._players.main_id(player)


def _time(dated: DatedRun) -> tuple[int, str, str]:
    return dated.clock, dated.saved.id, dated.saved.moves


def _makes_needless(kept: DatedRun, new: DatedRun) -> bool:
    """Whether it has all of the new one's moves. Of two copies, every device keeps the earlier."""
    if not kept.saved.follows(new.saved):
        return False
    if not new.saved.follows(kept.saved):
        return True
    return (kept.clock, kept.saved.id) <= (new.clock, new.saved.id)


def _was_merely_dealt(dated: DatedRun) -> bool:
    """Whether the player has neither asked for these dice nor made a move."""
    return dated.saved.origin.kind is Kind.FRESH and not dated.saved.moves
