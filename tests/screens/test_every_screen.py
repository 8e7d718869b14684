"""A visit to every screen, with the widest names and fullest pages, that checks each on the way."""

from itertools import combinations, product

import pytest
import pyxel

from game.modes import MODES
from game.records.saved_game import SavedGame
from game.records.saved_run import Setup
from game.records.seat import Seat
from game.rules import YAMS
from game.rules.level import Level
from game.rules.offered import NEWEST_EDITION, RULE_SETS
from game.rules.tour.moves import Score
from game.rules.tour.run import Phase
from game.screens.menus import options
from game.screens.menus.attract import CARD_FRAMES
from game.screens.menus.title import IDLE_FRAMES
from game.stage.screen import Screen
from game.store.saves import new_id
from game.text import language
from game.text.topics import TOUR_TOPICS
from game.ui.art import palette
from game.ui.engine import pixels
from game.ui.geometry import LANDSCAPE, PORTRAIT
from tests.playing import finished_game
from tests.screens.tour.test_friend import ANN, anns_code, receive
from tools.tour import careless
from tools.tour.presses import run_of, targets_for

WIDEST = "W" * 10
SEATS = Seat(WIDEST), Seat("DUKE", Level.HARD), Seat("M" * 10), Seat("PIP", Level.EASY)
PHONE_SCALE = min(390 / 200, 664 / 360)


def every_screen(base=Screen):
    """The name of each screen that has no subclass, and of the plain alert."""
    names = {name for each in base.__subclasses__() for name in every_screen(each)}
    return names | {"Alert"} if names else {base.__name__.removesuffix("Screen")}


def _worst(run):
    """A move that loses soon."""
    if run.phase is not Phase.SITTING:
        return careless.choose(run)
    return Score(min(run.open_places, key=lambda place: run.preview(place).total))


def visit_every_screen(player):
    def visit(*targets):
        for target in targets:
            player.press(target)
            yield

    yield from visit("records", "progress", "games", "trophies", "tour", "back")
    yield from visit("more-games", "code", "back", "back")
    for rules in RULE_SETS.values():
        for seed in range(9):
            saved = SavedGame(new_id(), finished_game(rules, seed), (Seat(WIDEST),), hinted={0})
            player.stage.profile.games.save(saved)
    player.stage.profile.games.save(SavedGame(new_id(), finished_game(YAMS, 99, 4), SEATS))
    yield from visit("options")
    for name, tab in options.TABS.items():
        yield from visit(name)
        for option in tab.options:
            first = next(
                each for each in player.screen.targets() if each.id.startswith(f"{option.setting}:")
            )
            player.move(first.box.centre)
    yield from visit(
        "picture", "look:choose", "showroom", "sprites", "text", "sounds", "back", "back"
    )
    yield from visit("back", "help")
    for name, mode in MODES.items():
        yield from visit(name, *["next"] * len(mode.help))
    yield from visit("back", "players", "new", "back", "edit-1", "join", "player-1")
    yield from visit("back", "edit-1", "remove", "back", "back")
    yield from visit(
        "records", "progress", "yams", *["next"] * 4, "hi-roller", *["next"] * 4, "games"
    )
    yield from visit("next", "previous")
    yield from visit(player.screen.first_choice(), "pad", "back", "title")
    yield from visit("back", "daily", "back", "exit", "back")
    yield from visit("records", "top-ten", "yams", "reset", "back")
    row = player.screen.targets()[-1].id
    yield from visit(row, "delete", "delete", "undo", "back")
    yield from visit(
        "more-games",
        "same-dice",
        "yams",
        "hi-roller",
        "own-dice",
        "rename-1",
        "rename",
        "keyboard-2",
    )
    yield from visit("back", "play")
    yield from visit("hint", "die-1", "scores")
    player.key(pyxel.KEY_RETURN)
    yield from visit("restart", "back", "roll", "roll", "hint", "seat-2", "back")
    yield from visit(player.screen.first_choice(), "score", "quit", "title", "continue")
    player.play_game()
    yield from visit("challenge", "table-code", "next", "back", "pad", "back", "review")
    player.finish_tasks()
    yield from visit("next", "moves", "next", "try")
    yield from visit(player.focus, "back")
    yield from visit(
        "player", "back", "title", "daily", "play", "restart", "restart", "quit", "title"
    )
    yield from visit("daily", "back", "yams", "roll", "hint", "quit", "title")
    yield from visit(
        "more-games", "yams", "play", "roll", "hint", "seat-4", "back", "quit", "title"
    )
    yield from visit(
        "more-games", "classic", "play", "roll", "hint", "seat-1", "back", "quit", "title"
    )
    for name in ("yatzy", "yams"):
        yield from visit("more-games", name, "real-dice", "play", *["face-6"] * 5, "hint", "left-2")
        yield from visit("free:six", "free:one", "points-3", "seat-1", "correct-free:six")
        yield from visit("free:five", "save", "undo", "take-back", "quit", "title")
    receive(player, anns_code(Setup(5, stake=3, cup="ruby"), ANN._replace(name=WIDEST)))
    yield
    yield from visit("back")
    yield from visit("daily", "tour", "cup", "back", "back")
    yield from visit("tour", "cup-duke", "stake-2", "sail", "sign", "more", "records", "cup-pip")
    yield from visit("back", "build", "back", "prize", "more", "help")
    yield from visit(*["next"] * len(TOUR_TOPICS[NEWEST_EDITION]), "back")
    while not (run := run_of(player)).is_over:
        if run.phase is Phase.SHOP and not run.attempt and all(run.shop.offers):
            yield from visit("route", "back", "pad", "back")
        move = _worst(run) if run.legs_won >= 2 else careless.choose(run)
        yield from visit(*targets_for(run, move, player.device))
        if player.state == "TourTable" and run_of(player).phase is not Phase.SITTING:
            yield from visit("roll")
    yield from visit("score", "share", "back", "title", "records", "tour", "run-1", "back", "back")
    yield from visit("games")
    yield from visit(player.screen.first_choice(), "give-up", "back", "back")
    player.wait(IDLE_FRAMES + 1)
    yield
    player.wait((len(MODES) + 1) * CARD_FRAMES)


def picture_over(player, colour):
    """Where a screen paints nothing, the one before it shows through."""
    canvas = player.stage.canvas
    canvas._backdrop.cache_clear()
    canvas.rect(canvas.box, colour)
    player.app.stack.draw()
    return pixels(canvas.image)


@pytest.mark.parametrize(
    ("lang", "shape"),
    [
        ("en", PORTRAIT._replace(h=440)),
        *product(language.LANGUAGES, [PORTRAIT]),
        ("en", LANDSCAPE),
        *(pytest.param(each, LANDSCAPE, marks=pytest.mark.slow) for each in language.LANGUAGES[1:]),
    ],
    ids=lambda each: getattr(each, "h", each),
)
@pytest.mark.sampled
def test_every_target_can_be_reached_hit_and_named(start, shape, lang):
    player, seen = start(seed=100, shape=shape, name=WIDEST, seats=SEATS, lang=lang), set()
    for _ in visit_every_screen(player):
        where, targets = player.state, player.screen.targets()
        if where not in seen:
            assert picture_over(player, palette.RED) == picture_over(player, palette.BLUE), where
        seen.add(where)
        assert set(player.routes()) >= {each.id for each in targets if each.press}, where
        assert len({each.id for each in targets}) == len(targets)
        for one, other in combinations(targets, 2):
            a, b = one.box, other.box
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (
                one.id,
                other.id,
            )
        for target in targets:
            box = target.box
            assert target.spoken and target.id.isascii()
            assert shape.holds(box[:2]) and shape.holds((box.right - 1, box.bottom - 1))
            if shape.is_tall:
                is_main = target.id == "roll" or target.id.startswith("die")
                assert min(box.w, box.h) * PHONE_SCALE >= (44 if is_main else 24), (
                    where,
                    target.id,
                )
    # Those two show only while a large profile is read.
    assert seen == every_screen() - {"Progress", "TourLoading"}


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.sampled
def test_left_idle_the_title_shows_scores_and_credits(start, proofreader, shape, reduced_motion):
    player = start(shape=shape, reduced_motion=reduced_motion)
    player.wait(IDLE_FRAMES + len(MODES) * CARD_FRAMES + 10)
    assert player.state == "Attract"
    assert {"BEST AT HI ROLLER", "BEST AT YAM'S", "CREDITS"} <= set(proofreader)
    player.key(pyxel.KEY_RETURN)
    assert player.state == "Title"
