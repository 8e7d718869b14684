"""The plaque that tells the players what has happened and what to do next."""

from functools import cache

from game.match.latest_scores import WrittenScore, latest
from game.match.match import Match
from game.records.saved_game import SavedGame
from game.rules.dice import Dice
from game.rules.pad import Pad
from game.rules.ruleset import Cell, Column
from game.rules.state import Game
from game.screens import characters
from game.screens.play.hint import Hint
from game.screens.play.scoreboard import FACE_SIZE
from game.screens.play.tips import Tip
from game.stage.stage import Stage
from game.text import advice, language, refusals
from game.text.language import tr
from game.text.people import shown
from game.text.terms import Terms
from game.ui.art.frames import BRIGHT_PLAQUE, PLAIN_PLAQUE
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, LINE, Canvas, Rect, Sprite, palette

HUGGED_LINES = 4
NAME_WIDTH = 56


class MessageArea:
    """The area shows the most pressing of a refusal, a tip, a hint, a score and a prompt."""

    def __init__(self, stage: Stage, match: Match, hint: Hint) -> None:
        self._stage = stage
        self._match = match
        self._hint = hint
        self._refused: tuple[SavedGame, str] | None = None
        self._greeting = cache(lambda _language: characters.greeting(stage.profile, match.saved))

    @property
    def refusal(self) -> str:
        """Why the last press did nothing, until the next move."""
        if self._refused is None:
            return ""
        saved_then, why = self._refused
        return why if saved_then == self._match.saved else ""

    def refuse(self, why: str) -> bool:
        self._stage.audio.play(Effect.REFUSE)
        self.explain(why)
        return True

    def explain(self, words: str) -> None:
        self._refused = self._match.saved, words
        self._stage.celebrations.hide_ribbon()

    def forget_refusal(self) -> None:
        self._refused = None

    def greeting(self) -> characters.Reaction | None:
        return None if self._match.game.turns_played else self._greeting(language.in_use())

    def draw(
        self, canvas: Canvas, box: Rect, tip: Tip | None, prompt: str, with_news: bool
    ) -> None:
        match = self._match
        hint = self._hint.advice
        if self._stage.celebrations.covers(box):
            return
        if self.refusal:
            draw_plaque(canvas, box, self.refusal, stands_out=True)
        elif tip:
            draw_tip(canvas, box, tr(tip.words))
        elif hint:
            lines = advice.in_words(hint, match.game.position, match.mode.terms, match.kept)
            draw_plaque(canvas, box, "\n".join(lines), stands_out=True)
        elif with_news and latest(match.saved):
            draw_news(canvas, box, match, prompt)
        elif with_news and (greeting := self.greeting()):
            draw_remark(canvas, box, match, greeting, prompt)
        else:
            draw_plaque(canvas, box, prompt)


def draw_plaque(canvas: Canvas, box: Rect, text: str, stands_out: bool = False) -> None:
    if not text:
        return
    lines = len(canvas.wrapped(text, box.w - 6))
    needed = lines * (LINE - 1) + 4
    if needed > box.h:  # No word is dropped to make a hint fit.
        box = box.trimmed(top=box.h - needed)
    # On felt there is room to spare, and the plaque hugs a short message.
    if box.h >= 3 * LINE + 4 and lines <= HUGGED_LINES:
        box = box.cut_y(min(lines * LINE + 7, box.h))[0]
    canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE if stands_out else PLAIN_PLAQUE)
    colour = palette.WHITE if "\n" in text else palette.GOLD
    canvas.paragraph(text, box.inset(3, 2), colour, CENTRE, second=palette.GOLD)


def draw_tip(canvas: Canvas, box: Rect, text: str) -> None:
    box = box.cut_y(min(len(canvas.wrapped(text, box.w - 8)) * LINE + 8, box.h))[0]
    canvas.panel(Sprite.BUBBLE, box)
    canvas.paragraph(text, box.inset(4, 2), palette.INK, CENTRE)


def draw_news(canvas: Canvas, box: Rect, match: Match, prompt: str) -> None:
    """Draws the latest scores, with a rival's remark if there is one, and otherwise the prompt."""
    scores = latest(match.saved)
    news = _scores_in_words(canvas, match, scores)
    reaction = characters.reaction(match.seats, scores[-1])
    if reaction is None:
        both = f"{news}\n{prompt}".strip()
        draw_plaque(canvas, box, both if canvas.fits(both, box.inset(3, 2)) else news)
        return
    draw_remark(canvas, box, match, reaction, news)


def draw_remark(
    canvas: Canvas, box: Rect, match: Match, reaction: characters.Reaction, more: str = ""
) -> None:
    """Draws a rival's words, and some more if there is room."""
    canvas.panel(Sprite.BUBBLE, box)
    inside = box.inset(3, 2)
    face, words = inside.cut_y(FACE_SIZE - 3) if box.h > box.w // 2 else inside.cut_x(FACE_SIZE)
    characters.draw_portrait(
        canvas, face, match.seats[reaction.seat], match.chips[reaction.seat], reaction.mood
    )
    remark = tr('"{remark}"', remark=reaction.words)
    both = f"{remark}\n{more}".strip()
    canvas.paragraph(
        both if canvas.fits(both, words) else remark, words, palette.INK, CENTRE, palette.BLUE
    )


def addressed(canvas: Canvas, match: Match, prompt: str) -> str:
    """The prompt, put to whoever's turn it is."""
    player = name(canvas, match, match.game.seat)
    if match.is_rivals_turn:
        return _standing(canvas, match) or tr("{name} is playing.", name=player)
    return prompt if match.is_solo else tr("{name}: {sentence}", name=player, sentence=prompt)


def _standing(canvas: Canvas, match: Match) -> str:
    """Tells a person who plays alone against rivals how far the best of them is."""
    if len(match.people) != 1:
        return ""
    totals = dict(enumerate(pad.total for pad in match.game.pads))
    own = totals.pop(match.people[0])
    best = max(totals, key=lambda seat: totals[seat])
    blanks = {"points": abs(own - totals[best]), "name": name(canvas, match, best)}
    if own > totals[best]:
        return tr("You lead {name} by {points}.", **blanks)
    if own < totals[best]:
        return tr("You are {points} behind {name}.", **blanks)
    return ""


def why_not_now(game: Game, cell: Cell, terms: Terms) -> str:
    """What to do instead of pressing the cell."""
    dice = game.dice if game.has_thrown else ()
    if rule := refusals.of_cell(game.pad, cell, dice, terms):
        return rule
    if not game.has_thrown:
        return tr("ROLL first, then pick a box.")
    return tr("Press ROLL. You pick a box after the last throw.")


def bonus(pad: Pad, column: Column) -> str:
    return tr(
        "The top boxes hold {sum}. {goal} wins a bonus of {points}.",
        sum=pad.upper_total(column),
        goal=pad.rules.bonus_at,
        points=pad.rules.bonus,
    )


def joker(pad: Pad, dice: Dice, terms: Terms) -> str:
    """Why five alike cannot go just anywhere."""
    first = pad.rules.box[pad.cells_for(dice)[0].box]
    if first.face == dice[0]:
        rule = tr("It must go in {box}.", box=terms.box(first.id))
    elif first.face:
        rule = tr("Only a zero is left for it.")
    else:
        rule = tr("Any lower box pays in full.")
    extra = pad.extra_for(dice)
    news = tr("A joker, and {points} extra!", points=extra) if extra else tr("A joker!")
    return f"{news}\n{rule}"


def name(canvas: Canvas, match: Match, seat: int) -> str:
    return canvas.shortened(shown(match.seats[seat].name), NAME_WIDTH)


def _scores_in_words(canvas: Canvas, match: Match, news: list[WrittenScore]) -> str:
    if len(news) > 1:
        return ", ".join(
            f"{name(canvas, match, each.seat)} +{each.points + each.extra}" for each in news
        )
    [written] = news
    if written.after.is_void(written.cell):
        return tr("− and + are void.")
    blanks = {"points": written.points, "box": match.mode.terms.box(written.cell.box)}
    score = tr("{points} in {box}.", **blanks)
    if written.extra:
        score = tr("{points} in {box}, +{extra}!", extra=written.extra, **blanks)
    partner = match.rules.partner(written.cell)
    if partner and written.after.is_waiting(written.cell) and written.seat in match.people:
        other = match.mode.terms.box(partner.box)
        score = tr("{points} in {box} waits for {other}.", other=other, **blanks)
    if match.is_solo:
        return score
    return tr("{name}: {sentence}", name=name(canvas, match, written.seat), sentence=score)
