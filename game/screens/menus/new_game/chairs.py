"""Who sits in each chair, while a company is being gathered."""

from functools import partial

from game.match import new_games
from game.records.names import is_stock
from game.records.seat import Seat
from game.rules.state import MAX_SEATS
from game.screens import characters, player_edits
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.store.settings import Settings
from game.text.language import tr, tr_later
from game.text.people import shown


class Chairs:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._profile = stage, stage.profile
        # Until a company has been chosen, the current player has the first chair.
        last = self._profile.settings.seats
        own = (self._profile.player if each == Settings().seats[0] else each for each in last)
        seats = new_games.distinct(self._profile, tuple(own))
        self.sitters: list[Seat | None] = [
            seats[chair] if chair < len(seats) else None for chair in range(MAX_SEATS)
        ]
        self._people = {chair: seat for chair, seat in enumerate(seats) if seat.is_person}
        """Who has last sat in each chair."""

    def refresh(self) -> None:
        seats = iter(new_games.distinct(self._profile, tuple(filter(None, self.sitters))))
        self.sitters = [next(seats) if seat else None for seat in self.sitters]

    def seats(self) -> list[Seat]:
        """A rival who sits twice is numbered."""
        seats: list[Seat] = []
        for seat in filter(None, self.sitters):
            if seat.rival:
                name = characters.RIVALS[seat.rival].name
                twins = sum(each.rival is seat.rival for each in seats)
                seats.append(seat._replace(name=f"{name} {twins + 1}" if twins else name))
            else:
                seats.append(seat)
        return seats

    def change(self, chair: int, with_rivals: bool) -> None:
        """Steps from an empty chair to a person, through the rivals, and back to empty."""
        levels = list(characters.RIVALS)
        now = self.sitters[chair]
        if now is None or (now.rival and not with_rivals):
            self.sitters[chair] = self._person_for(chair)
        elif not with_rivals or now.rival is levels[-1]:
            self.sitters[chair] = None
        else:
            level = levels[levels.index(now.rival) + 1] if now.rival else levels[0]
            self.sitters[chair] = Seat(characters.RIVALS[level].name, level)

    def _others(self, chair: int) -> list[Seat]:
        return [seat for place, seat in enumerate(self.sitters) if seat and place != chair]

    def _person_for(self, chair: int) -> Seat:
        """Whoever sat there last, or else the current player, or else a guest."""
        others = self._others(chair)
        people = [self._profile.player]
        if chair in self._people:
            people.insert(0, self._profile.players.seat(self._people[chair]))
        for person in people:
            if person not in others:
                return person
        return new_games.guest(self._profile, chair, others)

    def ask_who_sits(self, chair: int, seat: Seat) -> None:
        """The current player, if they have no name yet, is being named and not replaced."""
        stage, sit = self._stage, partial(self._sit, chair)
        if seat == self._profile.player and is_stock(seat.name):
            player_edits.ask_for_name(stage, seat, self.refresh)
            return
        others = self._others(chair)
        who = partial(player_edits.ask_who, stage, tr_later("WHO SITS HERE?"), [seat, *others], sit)
        if is_stock(seat.name):
            who()
            return
        other = Answer("someone-else", tr("SOMEONE ELSE"), who, tr("Another player sits here"))
        answers = [other, player_edits.change_name(stage, seat, self.refresh)]
        stage.report(events.ChoicesOffered(shown(seat.name), answers))

    def _sit(self, chair: int, player: Seat) -> None:
        self._people[chair] = self.sitters[chair] = player
