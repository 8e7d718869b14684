"""The result is a small show, which any press skips. The game is saved before it opens."""

from functools import partial

from game.ai.coach.grades import MOST_STARS
from game.match.outcome import Occasion, Outcome
from game.records.names import UNNAMED, is_stock
from game.records.origin import Kind
from game.screens import player_edits, starting, trophy_art
from game.screens.play.result.card import Card
from game.screens.play.result.daily_card import DailyCard
from game.screens.play.result.duel_card import DuelCard
from game.screens.play.result.podium_card import PodiumCard
from game.screens.play.result.solo_card import SoloCard
from game.screens.sharing import Sharing
from game.stage import button_rail, events
from game.stage.button_rail import room_above
from game.stage.question import Answer
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.store.codes.invitation import can_share
from game.text import spoken
from game.text.language import tr
from game.ui.art.sounds import RISING_NOTES, Effect, Tune
from game.ui.drawing import Canvas, Font, Rect, Sprite
from game.ui.engine import FPS
from game.ui.input import Action, Input
from game.ui.motion import Animation, ease_out, wait
from game.ui.system.file_transfer import ask_to_keep_storage
from game.ui.targets import Target, button

COUNTING_FRAMES = 60
STAR_FRAMES = 12
TROPHY_FRAMES = 3 * FPS


def _card_for(outcome: Outcome) -> Card:
    if len(outcome.match.seats) > 2:
        return PodiumCard(outcome)
    if not outcome.match.is_solo:
        return DuelCard(outcome)
    if outcome.match.is_daily:
        return DailyCard(outcome)
    return SoloCard(outcome)


class ResultsScreen(Screen):
    tune = Tune.HIGH_SCORES

    def __init__(
        self, stage: Stage, sharing: Sharing, outcome: Outcome, occasion: Occasion
    ) -> None:
        super().__init__(stage)
        self._sharing = sharing
        self._outcome = outcome
        self.match = outcome.match
        self._card = _card_for(outcome)
        self._is_past = occasion is not Occasion.JUST_ENDED
        self._trophy_frames = None if occasion is Occasion.PAST else 0
        self._seat_to_name: int | None = None
        if not self._is_past:
            self.ends_a_game = True
            self._seat_to_name = self._first_unnamed_seat()
            self.tune = Tune.VICTORY if self._card.is_triumph else Tune.CONSOLATION
            self._card.count_progress = 0
            self._card.stars_landed = 0
            self.animate(self._show())
            ask_to_keep_storage()

    def _first_unnamed_seat(self) -> int | None:
        """The seat to ask for a name, the first time that a top-ten score lacks one."""
        seats = [seat for seat in self._card.places if self.match.seats[seat].name == UNNAMED]
        is_due = seats and not self.match.saved.friends and self.profile.is_first_time("name")
        return seats[0] if is_due else None

    def _show(self) -> Animation:
        card = self._card
        audio = self.stage.audio
        for frame, progress in enumerate(audio.count_up(COUNTING_FRAMES)):
            card.count_progress = ease_out(progress)
            card.beat = frame // 4 if self.stage.options.is_animated else 0
            yield
        has_confetti = card.is_new_best if isinstance(card, SoloCard) else card.is_triumph
        if has_confetti:
            self.stage.celebrations.confetti(self.stage.box)
        most_stars = max((self._outcome.stars(seat) for seat in self.match.people), default=0)
        for note in RISING_NOTES[:most_stars]:
            yield from wait(STAR_FRAMES)
            card.stars_landed += 1
            audio.play(note)
        card.stars_landed = MOST_STARS
        is_new_best = isinstance(card, SoloCard) and card.is_new_best
        audio.play(Effect.NEW_BEST if is_new_best else Effect.GAME_OVER)

    def notice_area(self) -> Rect:
        """The line about a correction must not hide the totals that it has changed."""
        if self.match.game.has_real_dice:
            return room_above(self.stage.box).cut_y(-44)[1].inset(4)
        return super().notice_area()

    def refresh(self) -> None:
        self._card.refresh()

    def update(self) -> bool:
        changed = super().update()
        if self._trophy_frames is None or self.is_busy or not self._outcome.review.is_done:
            return changed
        is_next = self._trophy_frames % TROPHY_FRAMES == 0
        self._trophy_frames += 1
        if is_next and self._trophy():
            self.stage.audio.play(Effect.BONUS)
        return changed or is_next

    def _trophy(self) -> tuple[int, str] | None:
        """The seat and the id of the trophy that is being announced."""
        if not self._trophy_frames:
            return None
        number = (self._trophy_frames - 1) // TROPHY_FRAMES
        trophies = self._outcome.trophies
        return trophies[number] if number < len(trophies) else None

    def handle(self, frame: Input) -> bool:
        skips = frame.has_letter and self.is_busy
        if skips:
            self.hurry()
        return skips

    def back(self) -> None:
        self.stage.report(events.Closed() if self._is_past else events.TitleAsked())

    def first_choice(self) -> str | None:
        if self._seat_to_name is not None:
            return f"rename-{self._seat_to_name + 1}"
        has_friend = self.match.saved.friends or self.match.saved.origin.rematch_with
        return "challenge" if has_friend and not self._is_past else None

    def targets(self) -> list[Target]:
        targets = []
        for each in self._rail_buttons():
            # A press that skips the show must not also leave it.
            targets.append(each.as_costly() if each.id == "title" and not self._is_past else each)
        for name, box in self._card.boxes(room_above(self.stage.box)).items():
            if target := self._card_target(name, box):
                targets.append(target.as_costly())
        return targets

    def _rail_buttons(self) -> list[Target]:
        match = self.match
        outcome = self._outcome
        card = self._card
        label = tr("REMATCH") if match.saved.friends and match.people else tr("PLAY AGAIN")
        again = "again", label, partial(starting.rematch, self.stage, match)
        leave = "title", tr("BACK") if self._is_past else tr("TITLE"), self.back
        can_review = match.people and outcome.has_stars
        show_review = self.reporting(events.ReviewAsked(outcome)) if can_review else None
        review = "review", tr("REVIEW"), show_review
        if isinstance(card, DailyCard):
            share = "share", tr("SHARE"), partial(self._ask_how_to_share, card)
            rail = button_rail.rail_buttons(self.stage.canvas, share, [leave, again, review])
            return [each._replace(costly=each.id == "again") for each in rail]
        if match.game.has_real_dice:
            ask = self.reporting(events.CorrectionAsked(match, None, self._corrected))
            correct = "correct", tr("CHANGE"), ask
            return button_rail.rail_buttons(self.stage.canvas, again, [leave, correct])
        is_answer = match.saved.friends and match.saved.origin.kind is not Kind.REPLY
        press = self._challenge if match.people and can_share(outcome.past) else None
        send = "challenge", tr("REPLY") if is_answer else tr("SHARE"), press
        return button_rail.rail_buttons(self.stage.canvas, again, [leave, send, review])

    def _explain_stars(self) -> None:
        self.stage.notices.flash(
            tr(
                "Stars say how well you chose, whatever your luck. Pip "
                "earns about two, and Duke five."
            )
        )

    def _card_target(self, name: str, box: Rect) -> Target | None:
        """The score leads to the sheets, its heading to the top ten, and a name to its player."""
        match = self.match
        if name == "stars":
            if not self._outcome.has_stars:
                return None
            return Target(name, tr("What the stars mean"), box, self._explain_stars)
        if name == "race" and isinstance(self._card, PodiumCard):
            label = tr("PODIUM") if self._card.shows_race else tr("RACE")
            switch = button(name, label, box, self._card.switch_view, skin=Sprite.QUIET_BUTTON)
            return switch._replace(
                font=Font.PLAIN, reach=self._card.turn_box(room_above(self.stage.box))
            )
        if name == "pad":
            return Target(name, tr("SCORE SHEETS"), box, self.reporting(events.PadsAsked(match)))
        if name == "scores":
            press = self.reporting(events.TopTenAsked(match.mode, self._outcome.entries.values()))
            return Target(name, tr("TOP TEN"), box, press, Action.SCORES)
        if not match.people:
            return None
        seat = int(name.removeprefix("rename-")) - 1
        ask = partial(player_edits.ask_about_seat, self.stage, self._outcome, seat, self._renamed)
        return Target(name, spoken.row(tr("RENAME"), self._card.name(seat)), box, ask)

    def _challenge(self) -> None:
        """A friend should see who has sent the code."""
        sender = self.match.seats[self.match.people[0]]
        send = self.reporting(events.SendingAsked(self._outcome))
        if is_stock(sender.name):
            player_edits.ask_for_name(self.stage, sender, send)
        else:
            send()

    def _ask_how_to_share(self, card: DailyCard) -> None:
        def share() -> None:
            text = card.text_to_share(self._sharing.texts.address())
            self._sharing.send_text(
                text, "hi-roller-daily.txt", tr("Your result is on the clipboard.")
            )

        self.stage.finish(self._outcome.review)
        answers = []
        if self._outcome.reviews:
            answers.append(Answer("result", tr("MY RESULT"), share, tr("It gives no dice away")))
        answers.append(
            Answer("challenge", tr("CHALLENGE"), self._challenge, tr("A friend plays your dice"))
        )
        self.stage.report(events.ChoicesOffered(tr("SHARE"), answers))

    def _corrected(self, change: str) -> None:
        self._outcome = Outcome(self.profile, self.match)
        self.stage.start(self._outcome.review)
        self._card = _card_for(self._outcome)
        self.stage.notices.flash(change)

    def _renamed(self) -> None:
        self.refresh()
        self.focus = self._seat_to_name = None

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self._card.draw(canvas, room_above(canvas.box))

    def draw_over(self, canvas: Canvas) -> None:
        if won := self._trophy():
            seat, trophy = won
            name = "" if len(self.match.people) == 1 else self._card.name(seat)
            box = room_above(canvas.box).cut_y(-46)[1].centred(min(canvas.box.w - 4, 240), 40)
            trophy_art.draw_announcement(canvas, box, trophy, name)
