"""What the map says of a run as a whole: its cup and stake, its day, and the friend to beat."""

from game.match.tour_match import TourMatch
from game.records.daily_dice import daily_number
from game.records.friends_run import FriendsRun
from game.records.run_duels import friends_run_beside
from game.records.saved_run import Ending
from game.rules.tour_results import LEGS, Mark, mark_of
from game.screens.tour.ticket.marks import draw_mark, mark_in_words
from game.store.profile import Profile
from game.text import people, spoken
from game.text.language import tr
from game.text.tour import cups
from game.ui.drawing import CENTRE, Canvas, Font, Rect, furniture, palette

ROW = 8


class Papers:
    def __init__(self, profile: Profile, match: TourMatch) -> None:
        self._run = match.run
        self._day = match.saved.origin.daily
        self.is_practice = match.is_practice
        self._friend = friends_run_beside(profile.read_records(), match.saved)

    def in_words(self) -> str:
        """The cup and the stake, and on a second line whatever else there is to say."""
        stake = cups.of_stake(self._run.stake)
        terms = stake.name
        if len(self._run.edition.cups) > 1:
            both = cups.of_cup(self._run.cup.id), stake
            terms = spoken.sentences(
                *(tr("{name}: {sentence}", name=name, sentence=line) for name, line in both)
            )
        occasion = self.occasion()
        return f"{terms}\n{occasion}" if occasion else terms

    def occasion(self) -> str:
        sentences = []
        if self._day:
            sentences.append(tr("This is daily run {number}.", number=daily_number(self._day)))
        if self.is_practice:
            sentences.append(tr("Seen before: practice only."))
        if self._friend:
            sentences.append(_score_to_beat(self._friend))
        return spoken.sentences(*sentences)

    def _friends_mark(self, leg: int) -> Mark | None:
        """None until the player has the leg behind them."""
        if self._friend is None or leg >= min(self._run.leg, LEGS):
            return None
        return mark_of(self._friend.results, leg)

    def friend_at(self, leg: int) -> str:
        mark = self._friends_mark(leg)
        if self._friend is None or mark is None:
            return ""
        name = people.shown(self._friend.sender.name)
        return spoken.sentences(tr("{name}: {sentence}", name=name, sentence=mark_in_words(mark)))

    def draw_friends_mark(self, canvas: Canvas, window: Rect, leg: int) -> None:
        """On a ticket with the friend's initial, across the window from the player's own mark."""
        mark = self._friends_mark(leg)
        if self._friend is None or mark is None:
            return
        ticket = Rect(window.x - 5, window.bottom - 15, 26, 16)
        furniture.card(canvas, ticket)
        initial, place = ticket.inset(2).cut_x(8)
        canvas.text(people.shown(self._friend.sender.name)[0], initial, palette.INK, Font.BOLD)
        draw_mark(canvas, place, mark)

    def draw_sign(self, canvas: Canvas, box: Rect) -> None:
        """It has room for two lines, so the stake gives way to what matters more."""
        stake = tr("STAKE {stake}", stake=self._run.stake)
        kinds = []
        if self.is_practice:
            kinds.append(tr("PRACTICE"))
        if self._day:
            kinds.append(tr("DAILY"))
        if not (kinds or self._friend):
            canvas.text(stake, box, palette.SILVER, shadow=palette.INK)
            return
        canvas.rect(box.inset(1), palette.INK)
        canvas.rect(box.inset(0, 1), palette.INK)
        top, below = box.centred(box.w - 2, 2 * ROW).grid(1, 2)
        if self._friend is None:
            first, second = [*kinds, stake][:2]
            canvas.text(first, top, palette.GOLD)
            canvas.text(second, below.moved(y=1), palette.WHITE)
            return
        canvas.text(kinds[0] if kinds else tr("TO BEAT"), top, palette.GOLD)
        name, score = people.shown(self._friend.sender.name), str(self._friend.score)
        score_w = canvas.lettering.width(score, Font.BOLD)
        w = min(canvas.lettering.width(name) + 4 + score_w, below.w)
        left, right = below.centred(w, ROW).moved(y=1).cut_x(-score_w, gap=4)
        canvas.name(name, left, palette.WHITE, align=CENTRE)
        canvas.text(score, right, palette.WHITE, Font.BOLD)


def _score_to_beat(friend: FriendsRun) -> str:
    name, score = people.shown(friend.sender.name), friend.score
    if friend.ending is Ending.NONE:
        return tr("{name} had {score} so far. Beat that!", name=name, score=score)
    return tr("{name} scored {score}. Beat that!", name=name, score=score)
