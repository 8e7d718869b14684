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


class _NameClaim(NamedTuple):
    """A name that a player has had. The greatest claim gives their present name."""

    is_chosen: bool
    is_from_a_note: bool
    clock: int
    name: str


class Players:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._names_in_games: dict[str, _NameClaim] = {}
        self._have_played_here: set[str] = set()
        self._main_ids: dict[str, str] = {}
        self._joined_ids: dict[str, list[str]] = {}

    def meet(self, seat: Seat, clock: int) -> None:
        """Learns of a player from a game. Its name serves until a note gives another."""
        if not seat.rival:
            self.learn_name(seat, clock)
        if seat.is_person:
            self._have_played_here.add(seat.id)

    def learn_name(self, seat: Seat, clock: int) -> None:
        """Learns of someone who need not have played here."""
        claim = _NameClaim(
            is_chosen=not is_stock(seat.name), is_from_a_note=False, clock=clock, name=seat.name
        )
        self._names_in_games[seat.id] = max(claim, self._names_in_games.get(seat.id, claim))

    def follow_joins(self) -> None:
        """Two devices may have joined the same players in opposite ways. The earlier stands."""
        self._main_ids = {}
        self._joined_ids = defaultdict(list)
        for note in self._join_notes():
            joined = self.main_id(note.subject.removeprefix(FROM_A_CODE))
            if note.value and joined != self.main_id(note.value):
                self._main_ids[joined] = self.main_id(note.value)
        for player in self._main_ids:
            self._joined_ids[self.main_id(player)].append(player)

    def main_id(self, player: str) -> str:
        """The id that stands for all that have been joined with this one."""
        while player in self._main_ids:
            player = self._main_ids[player]
        return player

    def ids(self, player: str) -> list[str]:
        main = self.main_id(player)
        return [main, *self._joined_ids.get(main, ())]

    def seat(self, seat: Seat) -> Seat:
        """The seat with its player's main id and present name."""
        if seat.rival:
            return seat
        return seat_of(self.main_id(seat.id), self._name(seat.id) or seat.name, seat.recording)

    def seat_from_code(self, seat: Seat) -> Seat:
        """A friend's seat with the name that they will have once their game is kept."""
        known = self.seat(seat)
        has_a_note = any(each in self._notes.about(About.NAME) for each in self.ids(seat.id))
        is_named_here = has_a_note and not is_stock(known.name)
        if is_stock(seat.name) or is_named_here or self.plays_here(seat.id):
            return known
        return seat_of(known.id, seat.name, seat.recording)

    def get(self, player: str) -> Seat:
        return self.seat(Seat(UNNAMED, player=player))

    def _name(self, player: str) -> str:
        notes = self._notes.about(About.NAME)
        claims = []
        for each in self.ids(player):
            note = notes.get(each)
            if note:
                claims.append(
                    _NameClaim(
                        is_chosen=not is_stock(note.value),
                        is_from_a_note=True,
                        clock=note.clock,
                        name=note.value,
                    )
                )
            if each in self._names_in_games:
                claim = self._names_in_games[each]
                # A friend's next code may bring their first real name, but undoes no rename.
                claims.append(claim._replace(is_chosen=False) if note else claim)
        return max(claims).name if claims else ""

    def has_a_name(self, player: str) -> bool:
        """Whether this very id has been given one, by a note or in a game."""
        return player in self._names_in_games or player in self._notes.about(About.NAME)

    def is_removed(self, player: str) -> bool:
        return bool(self._notes.value(About.REMOVED, self.main_id(player)))

    def plays_here(self, player: str) -> bool:
        """Whether this is a player of this profile, even a removed one."""
        listed = self._notes.about(About.PLAYS_HERE)
        return any(each in self._have_played_here or each in listed for each in self.ids(player))

    def here(self) -> list[Seat]:
        """The players of this profile, by name."""
        return self._listed({*self._have_played_here, *self._notes.about(About.PLAYS_HERE)})

    def friends(self) -> list[Seat]:
        """Those who are known only from their codes, by name."""
        here = self.here()
        return [each for each in self._listed(set(self._names_in_games)) if each not in here]

    def _listed(self, ids: set[str]) -> list[Seat]:
        seats = {self.get(each) for each in ids if not self.is_removed(each)}
        return sorted(seats, key=lambda seat: (folded(seat.name), seat.id))

    def sender_id(self, player: str) -> str | None:
        """The id in the codes of games played under this one. Joins do not change it."""
        return self._random_id(player) or self._random_id(self.main_id(player))

    def _random_id(self, player: str) -> str | None:
        """An id from a name would be a namesake's too, so one that was joined to it stands in."""
        if not player.startswith(FROM_A_NAME):
            return player
        joined = (each for each, into in self._main_ids.items() if into == player)
        # An id without a name was made for codes, and no UNDO takes it away.
        for each in sorted(joined, key=self.has_a_name):
            if random_id := self._random_id(each):
                return random_id
        return None

    def joins_to_send(self, player: str) -> tuple[Join, ...]:
        """What a friend needs to group this player's ids as they are grouped here.

        The joins that stand come first, and then those that were undone. The note of an undone
        join no longer says with whom it was, so those of all players here are sent.
        """
        ids = self.ids(player)
        standing = []
        undone = []
        for note in reversed(self._join_notes()):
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
        """The standing joins that this friend's codes have told of, the latest first."""
        ids = self.ids(friend)
        joins = []
        for note in reversed(self._join_notes()):
            joined = note.subject.removeprefix(FROM_A_CODE)
            if note.subject.startswith(FROM_A_CODE) and note.value and joined in ids:
                joins.append(Join(joined, note.value, note.clock))
        return tuple(joins)

    def _join_notes(self) -> list[Note]:
        """The oldest comes first."""
        notes = self._notes.about(About.SAME_AS).values()
        return sorted(notes, key=lambda note: (note.clock, note.subject))


def named(name: str, among: list[Seat]) -> Seat | None:
    return next((seat for seat in among if folded(seat.name) == folded(name)), None)
