"""This module holds one position laid out for study: the pad, the dice, and what the coach makes
of a move."""

from typing import NamedTuple

from game.ai.coach import hints
from game.ai.coach.goals import reason_to_prefer
from game.ai.coach.hints import Advice
from game.ai.solver.turn import faces, keeping
from game.rules.dice import NO_DICE, THROWS, Slots
from game.rules.ruleset import RuleSet
from game.rules.state import Position, Roll, Score
from game.screens.play.pad import layouts
from game.screens.play.pad.view import PadLayout, PadView, draw_pad
from game.text import advice, spoken
from game.text.figures import tenths
from game.text.language import tr
from game.text.terms import Terms
from game.ui.drawing import LEFT, Canvas, Rect, Sprite, palette
from game.ui.felt import dice_view
from game.ui.felt.scatter import slots_in


class Board(NamedTuple):
    pad: PadLayout
    heading: Rect
    dice: tuple[Rect, ...]
    words: Rect
    rest: Rect


def board_on(sheet: Rect, rules: RuleSet) -> Board:
    if sheet.is_tall:
        pad, rest = sheet.cut_y(max(sheet.h - 160, 136), gap=1)
    else:
        pad, rest = sheet.trimmed(left=-2).cut_x(108, gap=5)
    heading, rest = rest.cut_y(11)
    dice, rest = rest.cut_y(38)
    words, rest = rest.cut_y(43)
    return Board(layouts.small(rules, pad), heading, slots_in(dice), words, rest)


def draw_position(
    canvas: Canvas,
    at: Board,
    terms: Terms,
    position: Position,
    picked: Slots,
    lit: str | None,
    better: Roll | Score | None,
) -> None:
    pad, dice, locked, throws_left = position
    advised = better.cell if isinstance(better, Score) else None

    when = tr(terms.round_number, number=len(pad.written) + 1)
    words = tr("{round}, throw {number}", round=when, number=THROWS - throws_left)
    with canvas.spoken_as(spoken.sentences(words, tr("Dice: {dice}.", dice=spoken.dice(dice)))):
        canvas.text(words, at.heading, palette.RED, align=LEFT)
    with canvas.spoken_as(*spoken.pad(tr("PAD"), pad, terms)):
        draw_pad(canvas, at.pad, PadView(pad, terms, pad.total, dice, lit, advised))
    bulbs = NO_DICE
    if isinstance(better, Roll):
        bulbs = keeping(position, faces(dice, better.keep - locked), picked).keep - locked
    for slot, box in enumerate(at.dice):
        canvas.sprite(Sprite.GREY_DIE if slot in locked else Sprite.DIE, *box[:2], dice[slot] - 1)
        if slot in picked | locked:
            lock = dice_view.SHUT if slot in locked else dice_view.OPEN
            canvas.sprite(Sprite.PADLOCK, box.x + 19, box.y + 17, lock)
    for slot in bulbs:
        canvas.icon(Sprite.HINT_MARK, at.dice[slot].cut_y(8)[0].cut_x(6)[0])


def move_in_words(position: Position, move: Roll | Score, terms: Terms) -> str:
    pad, dice, _, _ = position
    if isinstance(move, Score):
        return spoken.cell(pad, move.cell, dice, terms)
    kept = " ".join(map(str, faces(dice, move.keep)))
    return tr("keep {dice}", dice=kept) if kept else tr("throw all five")


def verdict_lines(
    position: Position, played: Roll | Score, best: Advice, terms: Terms, is_right: bool
) -> list[tuple[str, int]]:
    """Returns what was played, what is best, and why, each with its colour."""
    action, grounds, _ = advice.in_words(best, position, terms)
    if is_right:
        verdict = tr("Well played. The coach:")
    else:
        verdict = tr("That loses {points}. Better:", points=tenths(hints.cost(position, played)))
        if isinstance(played, Score) and isinstance(best.move, Score):
            grounds = tr(advice.REASONS[reason_to_prefer(position, best.move, played)])
    return [
        (tr("You: {move}", move=move_in_words(position, played, terms)), palette.INK),
        (verdict, palette.FELT if is_right else palette.WINE),
        (action, palette.NAVY),
        (grounds, palette.BLUE),
    ]


def draw_lines(canvas: Canvas, box: Rect, lines: list[tuple[str, int]]) -> None:
    with canvas.spoken_as(spoken.sentences(*(line for line, _ in lines))):
        for (line, colour), row in zip(lines, box.grid(1, 4), strict=False):
            canvas.text(line, row, colour, align=LEFT)
