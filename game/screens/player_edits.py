"""Renaming, joining and removing players, with the questions that go before each."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.outcome import Outcome
from game.records import edits
from game.records.names import folded, is_stock
from game.records.players import named
from game.records.seat import Seat
from game.screens.alert import Answer, Question
from game.stage.events import Event
from game.stage.stage import Stage
from game.store.import_export import likely_twin
from game.store.profile import Profile, new_player
from game.text.language import later, tr
from game.text.people import shown
from game.ui.targets import Press

Pick = Callable[[Seat], None]


def brief(stage: Stage, player: Seat) -> str:
    return stage.canvas.shortened(shown(player.name), 62)


def ask_for_name(stage: Stage, player: Seat, then: Press) -> None:
    stage.report(Event.NAME, player.name, partial(_rename, stage, player, then))


def _rename(stage: Stage, player: Seat, then: Press, name: str) -> None:
    profile = stage.profile
    profile.look()
    now, here = profile.records.players.seat(player), profile.players.here()
    others = [each for each in here if each.id != now.id]
    if now in here and folded(name) != folded(now.name) and (twin := named(name, others)):
        ask_to_join(stage, now, then, twin)
        return
    if name != player.name:
        profile.facts.change(edits.rename(now, name))
    then()


def change_name(stage: Stage, player: Seat, then: Press) -> Answer:
    detail = tr("In all of {name}'s games", name=brief(stage, player))
    return Answer("rename", tr("CHANGE NAME"), partial(ask_for_name, stage, player, then), detail)


def someone_else(stage: Stage, seated: Sequence[Seat], give: Pick) -> Answer:
    """Offers one game to any player who does not sit at its table."""
    pick = partial(ask_who, stage, later("WHO PLAYED?"), seated, give)
    return Answer("someone-else", tr("SOMEONE ELSE PLAYED"), pick, tr("Only this game moves"))


def ask_about_seat(stage: Stage, outcome: Outcome, seat: int, then: Press) -> None:
    """A player who has no name yet is simply asked for one."""
    seats = outcome.match.seats
    if is_stock(seats[seat].name):
        ask_for_name(stage, seats[seat], then)
        return

    def give(player: Seat) -> None:
        stage.profile.facts.change(edits.give_game(outcome.past, seat, player))
        then()

    answers = [change_name(stage, seats[seat], then), someone_else(stage, seats, give)]
    stage.report(Event.CHOICES, shown(seats[seat].name), answers)


def ask_who(stage: Stage, title: str, seated: Sequence[Seat], pick: Pick) -> None:
    taken = {seat.id for seat in seated}
    free = [each for each in stage.profile.records.players.here() if each.id not in taken]
    add = partial(ask_for_a_player, stage, seated, pick)
    if free:
        stage.report(Event.PICK, title, free, pick, add)
    else:
        add()


def ask_for_a_player(stage: Stage, seated: Sequence[Seat], pick: Pick) -> None:
    """A name that a player here has already means that player."""

    def take(name: str) -> None:
        if twin := named(name, [seat for seat in seated if seat.is_person]):
            stage.notices.flash(tr("{name} is at this table already.", name=brief(stage, twin)))
        else:
            pick(find_or_add(stage.profile, name))

    stage.report(Event.NAME, "", take)


def find_or_add(profile: Profile, name: str) -> Seat:
    profile.look()
    if not (player := named(name, profile.records.players.here())):
        profile.facts.change(edits.add_player(player := new_player(name)))
    return player


def ask_to_join(stage: Stage, player: Seat, then: Press, into: Seat) -> None:
    detail = tr(
        "{name} and {other} become one player, with all of their games. Players has an UNDO.",
        name=brief(stage, player),
        other=brief(stage, into),
    )
    answers = [Answer("join", tr("JOIN"), partial(_join, stage, player, into, then))]
    question = Question(tr("SAME PLAYER?"), detail, answers, tr("BACK"), warns=True, is_final=True)
    stage.report(Event.QUESTION, question)


def _join(stage: Stage, player: Seat, into: Seat, then: Press) -> None:
    profile = stage.profile
    profile.look()
    one, other = profile.players.seat(player), profile.players.seat(into)
    if one.id != other.id:
        profile.facts.change(edits.join(one, other))
    then()


def ask_to_remove(stage: Stage, player: Seat, then: Press) -> None:
    def remove() -> None:
        stage.profile.facts.change(edits.remove(stage.profile.players.seat(player)))
        stage.profile.look()
        then()

    words = tr(
        "{name} and their games leave every list, on all your devices. Players has an UNDO.",
        name=brief(stage, player),
    )
    answers = [Answer("remove", tr("REMOVE"), remove)]
    question = Question(tr("REMOVE?"), words, answers, tr("KEEP"), warns=True, is_final=True)
    stage.report(Event.QUESTION, question)


def ask_who_was_imported(stage: Stage) -> None:
    """Asks once about each player whom an import has brought, and who may be someone here."""
    profile = stage.profile
    first, *others = profile.settings.to_confirm
    stage.change_settings(profile.settings._replace(to_confirm=tuple(others)))
    imported = profile.records.players.get(first)
    if not (twin := likely_twin(profile, imported)):
        return
    name = brief(stage, imported)
    headline, detail = tr("IS THIS YOU?"), tr("The imported games are {name}'s.", name=name)
    if twin != profile.player:
        headline = tr("SAME PLAYER?")
        detail = tr("The import has a {name} too. Is that the {name} who plays here?", name=name)
    answers = [Answer("join", tr("YES"), partial(_join, stage, imported, twin, lambda: None))]
    stage.report(Event.QUESTION, Question(headline, detail, answers, tr("NO"), is_final=True))
