"""The game in words, for a screen reader: what a screen holds, and what has happened."""

from collections.abc import Iterator

from game.ai.coach.hints import Advice
from game.ai.solver.turn import faces
from game.match.latest_scores import WrittenScore
from game.match.match import Match
from game.records.saved_game import SavedGame
from game.rules.state import Game, Move, Roll, Score, Undo, apply
from game.screens.menus.title import TitleScreen
from game.screens.play import messages
from game.screens.play.table import TableScreen
from game.stage.screen import Screen
from game.stage.stack import Stack
from game.text import advice, language, spoken
from game.text.language import tr
from game.text.people import shown
from game.text.terms import Terms
from game.ui.system.page import Control, Page, View
from game.ui.targets import Target


class Narrator:
    def __init__(self, stack: Stack, page: Page) -> None:
        self._stack = stack
        self._page = page
        self._view: View | None = None
        self._screen: Screen | None = None
        self._offers: list[tuple[str, object]] = []
        self._match: Match | None = None
        self._saved: SavedGame | None = None
        self._advice: Advice | None = None
        self._notice: list[str] = []
        self._refusal = ""

    def follow(self) -> None:
        top = self._stack.top
        notice = self._stack.stage.notices.waiting[:1]
        sentences = [each for each in notice if each not in self._notice]
        self._notice = notice
        # A table's last move may be drawn for the first time under its result.
        lowest = self._stack.screens[0]
        if isinstance(lowest, TableScreen):
            sentences += self._table_news(lowest)
        else:
            self._saved = None
        is_settled = not top.is_busy or (top.is_watching and self._has_new_offers(top))
        if is_settled and top.is_mirrored:
            sentences += self._mirror(top)
        if sentences:
            self._page.say("\n".join(sentences))

    def _has_new_offers(self, top: Screen) -> bool:
        """While rivals play, the mirror follows what can be pressed, but not each move."""
        return top is not self._screen or _offers(self._stack.drawn.targets) != self._offers

    def _mirror(self, top: Screen) -> list[str]:
        """Gives the page the screen's words and targets, and returns the lines that are new."""
        words, targets = self._stack.drawn
        focus = top.focused(targets)
        view = View(
            lines=[line for line in top.describe(words) if line.strip()],
            controls=[_control(target) for target in targets],
            focus=focus.id if focus else None,
            is_dialog=top.is_dialog,
            can_go_back=not isinstance(top, TitleScreen),
            language=language.in_use(),
        )
        before = self._view.lines if self._view and top is self._screen else []
        if view != self._view:
            self._page.mirror(view)
        self._view = view
        self._screen = top
        self._offers = _offers(targets)
        if isinstance(top, TableScreen):  # Its moves are told as they happen.
            status = top.status() if top.match.game.has_real_dice else []
            return [line for line in [*view.lines[:1], *status] if line not in before]
        return [line for line in view.lines if line not in before]

    def _table_news(self, table: TableScreen) -> Iterator[str]:
        """What has happened at the table since the last frame."""
        match = table.match
        hint = table.hint.advice
        refusal = table.messages.refusal
        before = self._saved
        # A table that has caught up with another window has a match of its own.
        is_same_match = match is self._match
        self._saved = match.saved
        self._match = match
        if before and is_same_match:
            yield from _changes_since(before, table)
        else:
            yield from _opening(table)
        if refusal and refusal != self._refusal:
            yield refusal
        self._refusal = refusal
        is_new_pick = before is not None and before.selected != match.saved.selected
        if hint and (hint is not self._advice or is_new_pick):
            yield from advice.in_words(hint, match.game.position, match.mode.terms, match.kept)
        self._advice = hint


def _opening(table: TableScreen) -> Iterator[str]:
    match = table.match
    if greeting := table.messages.greeting():
        name = shown(match.seats[greeting.seat].name)
        yield tr("{name}: {sentence}", name=name, sentence=greeting.words)
    yield from _whose_turn(table, match.game)
    if match.game.has_thrown and not match.game.has_real_dice:
        yield _throw(table, match.game)


def _changes_since(before: SavedGame, table: TableScreen) -> Iterator[str]:
    """The new moves, or if there are none, the dice and the call that have been picked."""
    match = table.match
    game = before.game
    new_moves = match.game.moves[len(game.moves) :]
    for move in new_moves:
        earlier = game
        game = apply(earlier, move)
        if game.has_real_dice and not isinstance(move, Score):
            continue  # That table's status tells its faces, corrections and UNDO.
        yield _move_in_words(table, earlier, move, game)
        if not isinstance(move, Roll):
            yield from _whose_turn(table, game)
    if new_moves or match.is_rivals_turn:
        return
    for slot in before.selected ^ match.saved.selected:
        yield spoken.die(game, slot, match.kept)
    call = match.saved.calling
    if call and call != before.calling:
        yield tr("Call {box}", box=match.mode.terms.box(call.box))


def _move_in_words(table: TableScreen, before: Game, move: Move, after: Game) -> str:
    match = table.match
    terms = table.match.mode.terms
    sentences = []
    if isinstance(move, Roll):
        if move.call:
            sentences.append(tr("Call {box}", box=terms.box(move.call.box)))
        if move.keep:
            sentences.append(tr("Locked: {dice}.", dice=spoken.dice(faces(after.dice, move.keep))))
        sentences.append(_throw(table, after))
        if after.pad.is_joker(after.dice):
            sentences.append(messages.joker(after.pad, after.dice, terms))
        if after.seat in match.people:
            sentences += _voiding_cells(after, terms)
    elif isinstance(move, Score):
        written = WrittenScore(before.seat, move.cell, before.pad, after.pads[before.seat])
        sentences += _score(written, terms)
    else:
        sentences += [tr("The score is lifted."), spoken.throws_left(after)]
    words = spoken.sentences(*sentences)
    if match.is_solo:
        return words
    seat = after.seat if isinstance(move, Undo) else before.seat
    return tr("{name}: {sentence}", name=shown(match.seats[seat].name), sentence=words)


def _score(written: WrittenScore, terms: Terms) -> Iterator[str]:
    _, cell, before, after = written
    yield spoken.score(after, cell, terms)
    yield spoken.warning(after, cell, terms)
    yield spoken.windfall(written.bonus, written.extra)
    if after.bonus(cell.column) == 0 and before.bonus(cell.column) is None:
        yield spoken.missed_bonus()
    if len(after.rules.columns) > 1 and not after.empty_cells(cell.column):
        yield spoken.column_total(after, cell.column)
    yield tr("Total {total}.", total=after.total)


def _voiding_cells(game: Game, terms: Terms) -> Iterator[str]:
    """Names the cells that the pad marks with a "!"."""
    for cell in game.pad.open_cells:
        if game.pad.would_void(cell, game.dice):
            yield tr("{box} would void its pair.", box=terms.cell(game.rules, cell))


def _whose_turn(table: TableScreen, game: Game) -> Iterator[str]:
    if not (table.match.is_solo or game.is_over):
        yield spoken.whose_turn(shown(table.match.seats[game.seat].name))


def _offers(targets: list[Target]) -> list[tuple[str, object]]:
    return [(each.id, each.label) for each in targets if each.press]


def _control(target: Target) -> Control:
    name = spoken.sentences(target.spoken, target.warning) if target.warning else target.spoken
    return Control(target.id, name, target.press is not None, target.is_on)


def _throw(table: TableScreen, game: Game) -> str:
    """Tells the dice in the order of the keys 1 to 5."""
    dice = sorted(game.dice) if table.profile.settings.sort_dice else game.dice
    return spoken.sentences(tr("Dice: {dice}.", dice=spoken.dice(dice)), spoken.throws_left(game))
