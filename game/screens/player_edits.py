"""Renames, joins and removes players, each after a question."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.records import edits
from game.records.names import folded, is_stock
from game.records.players import named
from game.records.records import PersonGame
from game.records.seat import Seat
from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.store.import_export import likely_twin
from game.store.profile import Profile, new_player
from game.text.language import tr, tr_later
from game.text.people import shown
from game.ui.targets import Press

if TYPE_CHECKING:
    from game.match.outcome import Outcome

Pick = Callable[[Seat], None]


def brief(stage: Stage, player: Seat) -> str:
    return stage.canvas.shortened(shown(player.name), 62)


def ask_for_name(stage: Stage, player: Seat, then: Press) -> None:
    is_own = player.id == stage.profile.player.id
    stage.report(events.NameAsked(player.name, partial(_rename, stage, player, then), is_own))


def _rename(stage: Stage, player: Seat, then: Press, name: str) -> None:
    profile = stage.profile
    profile.refresh()
    now, here = profile.read_records().players.seat(player), profile.players.here()
    others = [each for each in here if each.id != now.id]
    twin = named(name, others)
    if twin and now in here and folded(name) != folded(now.name):
        ask_to_join(stage, now, then, twin)
        return
    if name != player.name:
        profile.facts.change(edits.rename(now, name))
    then()


def change_name(stage: Stage, player: Seat, then: Press) -> Answer:
    detail = tr("In all of {name}'s games", name=brief(stage, player))
    return Answer("rename", tr("CHANGE NAME"), partial(ask_for_name, stage, player, then), detail)


def someone_else(
    stage: Stage, game: PersonGame | None, seated: Sequence[Seat], give: Pick
) -> Answer:
    """Offers one game to any player who is not in its company."""
    pick = partial(
        ask_who, stage, tr_later("WHO PLAYED?"), seated, partial(_move, stage, game, give)
    )
    return Answer("someone-else", tr("SOMEONE ELSE PLAYED"), pick, tr("Only this game moves"))


def _move(stage: Stage, game: PersonGame | None, give: Pick, player: Seat) -> None:
    """Asks first if the move would cost a daily attempt, or make a game practice."""
    records, costs = stage.profile.read_records(), []
    if game and game.counts.daily:
        name = brief(stage, records.players.get(game.player))
        costs.append(tr("{name} loses this daily game.", name=name))
    if game and records.rows_thrown(player.id, (game.game.rules.id, game.game.start.seed)):
        costs.append(tr("Of two games on the same dice, only the first counts."))
    if not costs:
        give(player)
        return
    stage.warn(
        tr("MOVE IT?"), " ".join(costs), Answer("move", tr("YES"), partial(give, player)), tr("NO")
    )


def ask_about_seat(stage: Stage, outcome: "Outcome", seat: int, then: Press) -> None:
    """A player who has no name yet is simply asked for one."""
    seats = outcome.match.seats
    if is_stock(seats[seat].name):
        ask_for_name(stage, seats[seat], then)
        return

    def give(player: Seat) -> None:
        stage.profile.facts.change(edits.give_game(outcome.past, seat, player))
        then()

    move = someone_else(stage, outcome.person_game(seat), seats, give)
    answers = [change_name(stage, seats[seat], then), move]
    stage.report(events.ChoicesOffered(shown(seats[seat].name), answers))


def ask_who(stage: Stage, title: str, seated: Sequence[Seat], pick: Pick) -> None:
    taken = {seat.id for seat in seated}
    free = [each for each in stage.profile.read_records().players.here() if each.id not in taken]
    add = partial(ask_for_a_player, stage, seated, pick)
    if free:
        stage.report(events.PlayerAsked(title, free, pick, add))
    else:
        add()


def ask_for_a_player(stage: Stage, seated: Sequence[Seat], pick: Pick) -> None:
    """A name that a player here has already means that player."""

    def take(name: str) -> None:
        if twin := named(name, [seat for seat in seated if seat.is_person]):
            stage.notices.flash(tr("{name} is at this table already.", name=brief(stage, twin)))
        else:
            pick(find_or_add(stage.profile, name))

    stage.report(events.NameAsked("", take, is_own=False))


def find_or_add(profile: Profile, name: str) -> Seat:
    profile.refresh()
    player = named(name, profile.read_records().players.here())
    if not player:
        player = new_player(name)
        profile.facts.change(edits.add_player(player))
    return player


def ask_to_join(stage: Stage, player: Seat, then: Press, into: Seat) -> None:
    detail = tr(
        "{name} and {other} become one player, with all of their games. Players has an UNDO.",
        name=brief(stage, player),
        other=brief(stage, into),
    )
    detail += _cost_of_joining(stage, player, into)
    stage.warn(
        tr("SAME PLAYER?"),
        detail,
        Answer("join", tr("JOIN"), partial(_join, stage, player, into, then)),
        tr("BACK"),
    )


def _cost_of_joining(stage: Stage, one: Seat, other: Seat) -> str:
    if stage.profile.read_records().have_seen_the_same_dice(one.id, other.id):
        return " " + tr("Of two games on the same dice, only the first counts.")
    return ""


def _join(stage: Stage, player: Seat, into: Seat, then: Press) -> None:
    profile = stage.profile
    profile.refresh()
    one, other = profile.players.seat(player), profile.players.seat(into)
    companies = (set(map(profile.players.seat, each.seats)) for each in profile.games.under_way())
    if one.id != other.id and any({one, other} <= company for company in companies):
        stage.notices.flash(tr("They are at one table. Finish that game first."))
    elif one.id != other.id:
        profile.facts.change(edits.join(one, other))
    then()


def ask_to_remove(stage: Stage, player: Seat, then: Press) -> None:
    def remove() -> None:
        stage.profile.facts.change(edits.remove(stage.profile.players.seat(player)))
        stage.profile.refresh()
        then()

    words = tr(
        "{name} and their games leave every list, on all your devices. Players has an UNDO.",
        name=brief(stage, player),
    )
    stage.warn(tr("REMOVE?"), words, Answer("remove", tr("REMOVE"), remove), tr("KEEP"))


def ask_who_was_imported(stage: Stage) -> None:
    """Asks once about each player whom an import has brought, and who may be someone here."""
    profile = stage.profile
    if not profile.settings.to_confirm:
        return
    first, *others = profile.settings.to_confirm
    stage.profile.change_settings(profile.settings._replace(to_confirm=tuple(others)))
    imported = profile.read_records().players.get(first)
    twin = likely_twin(profile, imported)
    if not twin:
        return
    name = brief(stage, imported)
    headline, detail = tr("IS THIS YOU?"), tr("The imported games are {name}'s.", name=name)
    if is_stock(imported.name):
        detail = tr("Some games have come from another device, with no name. Are they yours?")
    elif folded(twin.name) == folded(imported.name):
        headline = tr("SAME PLAYER?")
        detail = tr("Two players are called {name}. Are they one person?", name=name)
    detail += _cost_of_joining(stage, imported, twin)
    answers = [Answer("join", tr("YES"), partial(_join, stage, imported, twin, lambda: None))]
    records = profile.read_records()
    has_own_games = bool(records.played_by(twin.id) or records.runs.played_by(twin.id))
    stage.ask(Question(headline, detail, answers, tr("NO"), is_final=has_own_games))
