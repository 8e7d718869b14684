"""Who is who. A player is an id, and every name is looked up here."""

from collections import defaultdict
from typing import NamedTuple

from game.records.facts import About, Note, Notes
from game.records.names import UNNAMED, folded, is_stock
from game.records.seat import FROM_A_NAME, Seat, seat_of

FROM_A_CODE = "code:"
"""Starts the subject of a join that a friend made, so that it never replaces one made here."""


class Join(NamedTuple):
    """Two ids that are one person, as a code tells it to a friend."""

    player: str
    into: str
    """Empty if the join has been undone."""
    clock: int
    """By the sender's clock, so that an old code undoes nothing that a later one has said."""

    def as_note(self) -> Note:
        return Note(About.SAME_AS, FROM_A_CODE + self.player, self.clock, self.into or None)


class Players:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._names_in_games: dict[str, tuple[bool, int, str]] = {}
        self._have_played_here: set[str] = set()
        self._main_ids: dict[str, str] = {}
        self._joined_ids: dict[str, list[str]] = {}

    def meet(self, seat: Seat, clock: int) -> None:
        """Learns of a player from a game. Its name serves until a note gives another."""
        if not seat.rival:
            name = not is_stock(seat.name), clock, seat.name
            self._names_in_games[seat.id] = max(name, self._names_in_games.get(seat.id, name))
        if seat.is_person:
            self._have_played_here.add(seat.id)

    def follow_joins(self) -> None:
        """Two devices may have joined the same players in opposite ways. The earlier stands."""
        self._main_ids, self._joined_ids = {}, defaultdict(list)
        for note in sorted(self._notes.about(About.SAME_AS).values(), key=_in_order):
            joined = self.main_id(note.subject.removeprefix(FROM_A_CODE))
            if note.value and joined != self.main_id(note.value):
                self._main_ids[joined] = self.main_id(note.value)
        for player in self._main_ids:
            self._joined_ids[self.main_id(player)].append(player)

    def main_id(self, player: str) -> str:
        """Returns the id that stands for all that have been joined with this one."""
        while player in self._main_ids:
            player = self._main_ids[player]
        return player

    def ids(self, player: str) -> list[str]:
        main = self.main_id(player)
        return [main, *self._joined_ids.get(main, ())]

    def seat(self, seat: Seat) -> Seat:
        """Returns the seat with its player's main id and present name."""
        if seat.rival:
            return seat
        return seat_of(self.main_id(seat.id), self._name(seat.id) or seat.name, seat.recording)

    def seat_from_code(self, seat: Seat) -> Seat:
        """Returns a friend's seat with the name that they will have once their game is kept."""
        known, noted = self.seat(seat), self._notes.about(About.NAME)
        is_named_here = not is_stock(known.name) and any(e in noted for e in self.ids(seat.id))
        if is_stock(seat.name) or is_named_here or self.plays_here(seat.id):
            return known
        return seat_of(known.id, seat.name, seat.recording)

    def get(self, player: str) -> Seat:
        return self.seat(Seat(UNNAMED, player=player))

    def _name(self, player: str) -> str:
        ids, noted = self.ids(player), self._notes.about(About.NAME)
        notes = [noted[each] for each in ids if each in noted]
        names = [(not is_stock(note.value), True, note.clock, note.value) for note in notes]
        for each in self._names_in_games.keys() & ids:
            is_chosen, clock, name = self._names_in_games[each]
            # A friend's next code may bring their first real name, but undoes no rename.
            names.append((is_chosen and each not in noted, False, clock, name))
        return str(max(names)[-1]) if names else ""

    def has_a_name(self, player: str) -> bool:
        """Says whether this very id has been given one, by a note or in a game."""
        return player in self._names_in_games or player in self._notes.about(About.NAME)

    def is_removed(self, player: str) -> bool:
        return bool(self._notes.value(About.REMOVED, self.main_id(player)))

    def plays_here(self, player: str) -> bool:
        """Says whether this is a player of this profile, even a removed one."""
        listed = self._notes.about(About.PLAYS_HERE)
        return any(each in self._have_played_here or each in listed for each in self.ids(player))

    def here(self) -> list[Seat]:
        """Returns the players of this profile, by name."""
        return self._listed({*self._have_played_here, *self._notes.about(About.PLAYS_HERE)})

    def friends(self) -> list[Seat]:
        """Returns those who are known only from their codes, by name."""
        here = self.here()
        return [each for each in self._listed({*self._names_in_games}) if each not in here]

    def _listed(self, ids: set[str]) -> list[Seat]:
        seats = {self.get(each) for each in ids if not self.is_removed(each)}
        return sorted(seats, key=lambda seat: (folded(seat.name), seat.id))

    def sender_id(self, player: str) -> str | None:
        """Returns the id in the codes of games played under this one. Joins do not change it."""
        return self._random_id(player) or self._random_id(self.main_id(player))

    def _random_id(self, player: str) -> str | None:
        """An id from a name would be a namesake's too, so one that was joined to it stands in."""
        if not player.startswith(FROM_A_NAME):
            return player
        joined = (each for each, into in self._main_ids.items() if into == player)
        # An id without a name was made for codes, and no UNDO takes it away.
        return next(filter(None, map(self._random_id, sorted(joined, key=self.has_a_name))), None)

    def joins_to_send(self, player: str) -> tuple[Join, ...]:
        """Returns what a friend needs to group this player's ids as they are grouped here.

        The joins that stand come first, and then those that were undone. The note of an undone
        join no longer says with whom it was, so those of all players here are sent.
        """
        ids, standing, undone = self.ids(player), [], []
        for note in sorted(self._notes.about(About.SAME_AS).values(), key=_in_order, reverse=True):
            joined = self._random_id(note.subject)
            if not joined:
                continue
            if note.value and note.subject in ids:
                into = self._random_id(note.value)
                if into and into != joined:
                    standing.append(Join(joined, into, note.clock))
            elif not note.value and self.plays_here(note.subject):
                undone.append(Join(joined, "", note.clock))
        return (*standing, *undone)

    def joins_received(self, friend: str) -> tuple[Join, ...]:
        """Returns the standing joins that this friend's codes have told of, the latest first."""
        ids, joins = self.ids(friend), []
        for note in sorted(self._notes.about(About.SAME_AS).values(), key=_in_order, reverse=True):
            joined = note.subject.removeprefix(FROM_A_CODE)
            if note.subject.startswith(FROM_A_CODE) and note.value and joined in ids:
                joins.append(Join(joined, note.value, note.clock))
        return tuple(joins)


def named(name: str, among: list[Seat]) -> Seat | None:
    return next((seat for seat in among if folded(seat.name) == folded(name)), None)


def _in_order(note: Note) -> tuple[int, str]:
    return note.clock, note.subject
