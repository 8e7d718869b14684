"""Every dialog, answered after another copy of the game has changed what it asks about."""

from itertools import product
from random import Random

import pytest

from game.records import edits, top_ten
from game.records.saved_game import SavedGame
from game.records.seat import Seat
from game.rules import CLASSIC, HI_ROLLER, YAMS
from game.rules.offered import RULE_SETS
from game.rules.state import apply
from game.store import import_export
from game.store.codes import codes
from game.task import finish
from game.ui.engine import FPS
from tests.playing import finished_game, random_move
from tests.store.saving import delete_rows, rename
from tests.store.saving import start as open_profile

ANN = Seat("ANN")


def invited(player, rules, tmp_path):
    friend = open_profile(tmp_path / "friend")
    friend.games.save(SavedGame("theirs", finished_game(rules, 77), (Seat("BOB"),)))
    code = codes.challenge_from(friend.read_records(), friend.read_records().games()[0], 0)
    player.app.sharing.texts.deliver(code)
    player.settle()
    return code


def first_row(player):
    return next(each.id for each in player.screen.targets() if each.id.startswith("row-"))


def in_the_list(player, *then):
    player.press("records", "games")
    player.press(player.screen.first_choice(), *then)


def in_the_top_ten(player, rules, *then):
    player.press("records", "top-ten", rules.id)
    player.press(first_row(player), *then)


DIALOGS = {
    "continue": (lambda player, rules: None, ["continue"]),
    "resume": (lambda player, rules: in_the_list(player), ["resume", "give-up"]),
    "give up": (lambda player, rules: in_the_list(player, "give-up"), ["give-up"]),
    "row": (in_the_top_ten, ["rename", "someone-else", "delete"]),
    "row name": (lambda player, rules: in_the_top_ten(player, rules, "rename"), ["done"]),
    "delete": (lambda player, rules: in_the_top_ten(player, rules, "delete"), ["delete"]),
    "reset": (
        lambda player, rules: player.press("records", "top-ten", rules.id, "reset"),
        ["reset"],
    ),
    "restart": (lambda player, rules: player.press("continue", "restart"), ["restart", "back"]),
    "quit": (lambda player, rules: player.press("continue", "quit"), ["title", "back"]),
    "hint": (lambda player, rules: player.press("continue", "hint"), ["hint"]),
    "confirm": (
        lambda player, rules: player.press("continue", "roll", "roll", "free:six"),
        ["score"],
    ),
    "player name": (
        lambda player, rules: player.press("options", "data", "players:choose", "edit-1", "rename"),
        ["done"],
    ),
    "who played": (
        lambda player, rules: in_the_top_ten(player, rules, "someone-else"),
        ["player-1"],
    ),
    "join": (
        lambda player, rules: player.press("players", "edit-1", "join", "player-1"),
        ["join"],
    ),
    "remove": (lambda player, rules: player.press("players", "edit-2", "remove"), ["remove"]),
}


def finishes(other, tmp_path):
    for saved in other.games.under_way():
        random = Random(1)
        while not saved.game.is_over:
            saved = saved._replace(game=apply(saved.game, random_move(saved.game, random)))
        other.games.save(saved)


def deletes(other, tmp_path):
    for saved in other.games.under_way():
        other.games.give_up(saved)
    for rules in RULE_SETS.values():
        delete_rows(other, *other.high_scores.top_ten(rules))


def renames(other, tmp_path):
    rename(other, "ANN", "ZOE")


def imports(other, tmp_path):
    """Ten better games push every row out of the top ten."""
    far = open_profile(tmp_path / "far")
    for rules in {past.rules for past in other.read_records().games()}:
        for number in range(10):
            far.games.save(SavedGame(f"far{number}", better_game(rules), (Seat(f"CAT{number}"),)))
    finish(import_export.import_profile(other, finish(import_export.export(far))))


def worst_and_best(rules):
    return sorted((finished_game(rules, seed) for seed in (1, 2)), key=lambda game: game.pad.total)


def better_game(rules):
    return worst_and_best(rules)[1]


@pytest.fixture
def household(start, tmp_path):
    """ANN has finished a game and begun the daily one."""

    def household(rules):
        player = start(name="ANN")
        player.stage.profile.games.save(SavedGame("done", worst_and_best(rules)[0], (ANN,)))
        player.stage.profile.facts.change(edits.add_player(Seat("BOB")))
        player.press("daily", rules.id, "play")
        if rules.may_score_early:
            player.press("roll")
        player.press("quit", "title")
        return player

    return household


@pytest.mark.parametrize(
    ("dialog", "answer", "change", "rules"),
    [
        (dialog, answer, change, rules)
        for dialog, (_, answers) in DIALOGS.items()
        for answer, change in product(answers, (finishes, deletes, renames, imports))
        for rules in ([HI_ROLLER] if dialog == "confirm" else [YAMS, HI_ROLLER, CLASSIC])
    ],
    ids=lambda each: getattr(each, "__name__", getattr(each, "id", each)),
)
@pytest.mark.sampled
def test_a_dialog_may_outlive_its_subject(household, tmp_path, dialog, answer, change, rules):
    player = household(rules)
    DIALOGS[dialog][0](player, rules)
    player.pause()
    box = player.target(answer).box
    other = open_profile(tmp_path)
    change(other, tmp_path)
    ended = {past.key for past in other.read_records().games()}
    player.click(box.centre)
    player.wait(FPS)
    player.settle()
    after = open_profile(tmp_path)
    assert ended <= {past.key for past in after.read_records().games()}
    assert len({past.id for past in after.read_records().games()}) == len(
        after.read_records().games()
    )
    if change is imports:
        assert len(after.high_scores.top_ten(rules)) == top_ten.PLACES
    if change in (finishes, deletes):
        assert all(after.games.counts(each, 0).is_practice for each in after.games.under_way())


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@pytest.mark.parametrize("change", [finishes, deletes, renames, imports])
@pytest.mark.sampled
def test_an_invitation_may_be_answered_after_another_copy_has_taken_it_up(
    start, tmp_path, read, rules, change
):
    player, second = start(name="ANN"), start(name="ANN")
    for each in (player, second):
        invited(each, rules, tmp_path)
    second.press("play")
    if change is finishes:
        second.play_game()
    else:
        second.play_turn()
    change(open_profile(tmp_path), tmp_path)
    player.press("play")
    if change is finishes:
        assert player.state == "Results" and "BOB" in read(player)
    elif change is deletes:
        assert "practice only" in read(player)
    else:
        assert (player.match.saved.id, player.game.round) == (second.match.saved.id, 2)


def test_a_row_that_has_gone_is_said_to_have(household, tmp_path, read):
    player = household(YAMS)
    in_the_top_ten(player, YAMS, "delete")
    deletes(open_profile(tmp_path), tmp_path)
    player.press("delete")
    assert "no longer in the top ten" in read(player)


def test_a_game_that_was_thrown_away_elsewhere_is_not_resumed(start, tmp_path, read):
    start(YAMS).press("roll")
    player = start()
    in_the_list(player)
    deletes(open_profile(tmp_path), tmp_path)
    player.press("resume")
    assert (
        "given up in another window" in read(player) and not player.stage.profile.games.under_way()
    )
