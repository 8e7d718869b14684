"""The one offer of Quick play, at the start of a game. Whoever plays on has declined it."""

from game.match.match import Match
from game.screens.play.messages import MessageArea
from game.stage.stage import Stage
from game.store.settings import Boxes
from game.text.language import tr
from game.ui.drawing import CENTRE, Canvas, Rect, Sprite, palette
from game.ui.targets import Target, button

TIP = "quick-play"
GAMES_BEFORE = 2
ANSWERS_WIDTH = 62


class QuickPlayOffer:
    def __init__(self, stage: Stage, match: Match, messages: MessageArea) -> None:
        self._stage = stage
        self._match = match
        self._messages = messages
        self._is_due = match.game.round == 1 and self._has_played_enough()
        self._made_at: int | None = None
        """How many moves had been played when the offer was made."""

    def _has_played_enough(self) -> bool:
        profile = self._stage.profile
        if TIP in profile.settings.tips_seen or profile.settings.quick_play:
            return False
        games = [each.game for each in profile.facts.read_so_far.played_by(profile.player.id)]
        finished = [game for game in games if game.rules == self._match.rules and not game.given_up]
        return len(finished) >= GAMES_BEFORE

    def make(self) -> bool:
        """Makes the offer if it is due, and returns whether it did."""
        game = self._match.game
        if not self._is_due or self._match.is_rivals_turn or not game.can_roll:
            return False
        self._is_due = False
        if self._stage.profile.is_first_time(TIP):
            self._made_at = len(game.moves)
            self._stage.celebrations.hide_ribbon()
        return self.is_open

    @property
    def is_open(self) -> bool:
        if self._stage.profile.settings.quick_play:
            return False
        return self._made_at == len(self._match.game.moves)

    @property
    def words(self) -> str:
        return tr("Try Quick play, and score at any throw?")

    def targets(self, line: Rect) -> list[Target]:
        yes, no = line.inset(2, 1).cut_x(-ANSWERS_WIDTH)[1].grid(2, gap=1)
        answers = [
            button("quick-play:yes", tr("YES"), yes, self._accept, skin=Sprite.GOLD_BUTTON),
            button("quick-play:no", tr("NO"), no, self._close),
        ]
        return [each._replace(spoken=f"{tr('QUICK PLAY')}, {each.spoken}") for each in answers]

    def _accept(self) -> None:
        profile = self._stage.profile
        profile.change_settings(profile.settings.with_boxes(Boxes.QUICK_PLAY))
        self._close()
        self._messages.explain(tr("Press a box to score it now. OPTIONS turns this off."))

    def _close(self) -> None:
        self._made_at = None

    def draw(self, canvas: Canvas, line: Rect) -> None:
        canvas.panel(Sprite.BUBBLE, line)
        words = line.inset(3, 2).trimmed(right=ANSWERS_WIDTH)
        canvas.paragraph(self.words, words, palette.INK, CENTRE)
