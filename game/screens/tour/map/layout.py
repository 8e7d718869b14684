from functools import cache
from typing import NamedTuple

from game.ui.drawing import Rect

CABIN_WIDTH, DECK_HEIGHT, BAND, WINDOW = 66, 55, 11, 46


class Boat(NamedTuple):
    decks: list[Rect]
    """From the hull up. The last is Duke's wheelhouse."""
    cabins: list[Rect]
    arrows: list[tuple[str, Rect]]
    """The way from each cabin to the next."""
    funnels: list[Rect]
    moon: Rect
    water: Rect


class Layout(NamedTuple):
    back: Rect
    menu: Rect
    sign: Rect
    build: Rect
    purse: Rect
    line: Rect
    raising: Rect
    prize: Rect
    play: Rect
    folded_raise: Rect
    """It lies clear of RAISE and PLAY, so that a second tap on it begins no table."""


@cache
def lay_out_boat(screen: Rect) -> Boat:
    return _tall_boat(screen) if screen.is_tall else _long_boat(screen)


def _long_boat(screen: Rect) -> Boat:
    lower = Rect(44, 74, 4 * CABIN_WIDTH, DECK_HEIGHT)
    wheelhouse, upper = lower.row(-1).cut_x(CABIN_WIDTH)
    wheelhouse = wheelhouse.moved(x=2, y=-14)
    cabins = [*lower.grid(4), *reversed(upper.grid(3)), wheelhouse]
    arrows = [_between(cabins[leg], cabins[leg + 1]) for leg in range(len(cabins) - 1)]
    arrows[3] = "↑", Rect(lower.right + 3, lower.y + 2, 0, 0)
    return Boat(
        decks=[lower, upper, wheelhouse],
        cabins=cabins,
        arrows=arrows,
        funnels=[Rect(10, 44, 10, 56), Rect(27, 38, 10, 62)],
        moon=Rect(118, 2, 15, 15),
        water=screen.trimmed(top=lower.bottom),
    )


def _tall_boat(screen: Rect) -> Boat:
    """The way up turns round at the end of each deck."""
    sky, water = screen.cut_y(-130)
    lowest = sky.cut_y(-DECK_HEIGHT)[1]
    decks: list[Rect] = []
    cabins: list[Rect] = []
    for level, count in enumerate((3, 2, 2, 1)):
        deck = lowest.row(-level).centred(count * CABIN_WIDTH, DECK_HEIGHT)
        decks.append(deck)
        cabins += reversed(deck.grid(count)) if level == 1 else deck.grid(count)
    arrows = [_between(cabins[leg], cabins[leg + 1]) for leg in range(len(cabins) - 1)]
    arrows[2] = "↑", Rect(decks[1].right + 13, decks[1].bottom - 22, 0, 0)
    arrows[4] = "↑", Rect(decks[2].x - 4, decks[2].bottom - 4, 0, 0)
    arrows[6] = "↑", Rect(decks[3].right + 10, decks[3].bottom - 2, 0, 0)
    return Boat(
        decks=decks,
        cabins=cabins,
        arrows=arrows,
        funnels=[Rect(12, decks[2].y + 16, 10, 96)],
        moon=Rect(174, decks[2].y - 2, 20, 20),
        water=water,
    )


def _between(cabin: Rect, following: Rect) -> tuple[str, Rect]:
    y = min(cabin.y + 18, following.y + 28)
    if following.x > cabin.x:
        return "→", Rect(cabin.right, y, 0, 0)
    return "←", Rect(cabin.x, y, 0, 0)


@cache
def lay_out(screen: Rect, shows_prize: bool) -> Layout:
    """Without the prize, PLAY has the water to itself."""
    water = lay_out_boat(screen).water
    return _tall_layout(water, shows_prize) if screen.is_tall else _wide_layout(water, shows_prize)


def _tall_layout(water: Rect, shows_prize: bool) -> Layout:
    line, choices = water.trimmed(2, 3, 2, 2).cut_y(33, gap=2)
    offer, play = choices.cut_y(50, gap=4)
    raising, prize = offer.cut_x(100)
    return Layout(
        back=Rect(2, 2, 28, 24),
        menu=Rect(32, 2, 28, 24),
        sign=Rect(2, 28, 60, 22),
        build=Rect(140, 23, 58, 25),
        purse=Rect(140, 2, 58, 19),
        line=line if shows_prize else line.moved(y=4),
        raising=raising,
        prize=prize,
        play=play if shows_prize else choices.cut_y(-54)[1],
        folded_raise=Rect(prize.right - 60, prize.y + 10, 60, 20),
    )


def _wide_layout(water: Rect, shows_prize: bool) -> Layout:
    line, choices = water.trimmed(2, 1, 2, 2).cut_y(21, gap=2)
    offer, play = choices.cut_x(-102, gap=4)
    raising, prize = offer.cut_x(102)
    return Layout(
        back=Rect(2, 2, 19, 19),
        menu=Rect(22, 2, 20, 19),
        sign=Rect(137, 0, 69, 18),
        build=Rect(208, 1, 56, 16),
        purse=Rect(267, 1, 52, 16),
        line=line,
        raising=raising,
        prize=prize,
        play=play if shows_prize else choices.centred(200, choices.h),
        folded_raise=Rect(line.x, line.y + 3, 54, 18),
    )
