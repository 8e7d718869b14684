"""This is the popup at the end of a game. The scores are already saved when it opens."""

from collections.abc import Sequence
from functools import partial

from game.match.outcome import Occasion, Outcome
from game.records.names import UNNAMED, is_stock
from game.records.origin import Kind
from game.screens import player_edits, starting, trophy_art
from game.screens.play.result.cards import Card, SoloCard
from game.screens.play.result.daily_card import DailyCard
from game.screens.play.result.duel_card import DuelCard
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.dialog import BORDER, Dialog
from game.stage.stage import Stage
from game.store.codes.invitation import can_share
from game.text.language import tr
from game.text.people import shown
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import Canvas, Rect, Sprite
from game.ui.engine import FPS
from game.ui.input import Action
from game.ui.motion import Animation, ease_out
from game.ui.system.file_transfer import ask_to_keep_storage
from game.ui.targets import Press, Target, button

COLUMN, ROWS = 84, 84
"""This is the room for the buttons: beside the card, or on a phone below it."""
TROPHY_FRAMES = 3 * FPS


def _card_for(outcome: Outcome) -> Card:
    match = outcome.match
    if match.saved.friends:
        return DuelCard(outcome)
    if not match.is_solo:
        return Card(outcome)
    return (DailyCard if match.is_daily else SoloCard)(outcome)


class ResultsScreen(Dialog):
    tune = Tune.HIGH_SCORES

    def __init__(
        self, stage: Stage, sharing: Sharing, outcome: Outcome, occasion: Occasion
    ) -> None:
        super().__init__(stage)
        self._sharing = sharing
        is_news = occasion is Occasion.NEWS
        self._is_past = occasion in (Occasion.PAST, Occasion.REPLY)
        self._outcome, self.match, self._card = outcome, outcome.match, _card_for(outcome)
        self._trophy_frames = 0 if is_news or occasion is Occasion.REPLY else None
        self.ends_a_game = is_news
        if is_news:
            self._card.unsigned, self._card.counted = self._first_unsigned(), 0
            self.animate(self._announce())
            ask_to_keep_storage()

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
        number = ((self._trophy_frames or 0) - 1) // TROPHY_FRAMES
        return self._outcome.trophies[number] if 0 <= number < len(self._outcome.trophies) else None

    def _first_unsigned(self) -> int | None:
        """Returns the seat to ask for a name, the first time that a top-ten score lacks one."""
        seats = [seat for seat in self._card.places if self.match.seats[seat].name == UNNAMED]
        is_due = seats and not self.match.saved.friends and self.profile.is_first_time("name")
        return seats[0] if is_due else None

    def _announce(self) -> Animation:
        yield from self.zoom_open()
        card, match = self._card, self.match
        for progress in self.stage.audio.count_up(36):
            card.counted = ease_out(progress)
            yield
        has_won = not match.is_solo and any(card.ranks[seat] == 1 for seat in match.people)
        self.stage.audio.play(Effect.NEW_BEST if card.is_notable else Effect.GAME_OVER)
        if card.is_notable or has_won:
            self.stage.celebrations.confetti(self.stage.box)

    @property
    def box(self) -> Rect:
        screen = self.stage.box
        h = self._card.height(screen.is_tall)
        h = h + ROWS + 4 if screen.is_tall else max(h, 144)
        return screen.centred(screen.w - 2 if screen.is_tall else 312, h + 2 * BORDER)

    def _parts(self) -> tuple[Rect, Rect]:
        is_tall = self.stage.box.is_tall
        card, rest = (
            self.inside.cut_y(-ROWS, gap=4) if is_tall else self.inside.cut_x(-COLUMN, gap=5)
        )
        return card.centred(card.w, self._card.height(is_tall)), rest

    def _places(self, labels: Sequence[str]) -> list[Rect]:
        """Returns for PLAY AGAIN, the way out, three to look at the game, and those that send
        it."""
        room, canvas = self._parts()[1], self.stage.canvas
        if self.stage.box.is_tall:
            first, second, third = room.share_down([32, 26, 26])
            return [
                *first.trimmed(bottom=3).cut_x(-56, gap=3),
                *canvas.row(second.trimmed(bottom=3), labels[:3], gap=3),
                *canvas.row(third.trimmed(bottom=3), labels[3:], gap=3),
            ]
        again, rest = room.cut_y(28, gap=2)
        *others, leave = rest.grid(1, len(labels) + 1, gap=2)
        return [again, leave, *others]

    def back(self) -> None:
        self.stage.report(events.Closed() if self._is_past else events.TitleAsked())

    def first_choice(self) -> str | None:
        if self._card.unsigned is not None:
            return f"rename-{self._card.unsigned + 1}"
        has_friend = self.match.saved.friends or self.match.saved.origin.rematch_with
        return "challenge" if has_friend and not self._is_past else None

    def targets(self) -> list[Target]:
        if self.zoom < 1:
            return []
        match, others = self.match, self._other_buttons()
        again, leave, *places = self._places([label for _, label, _ in others])
        label = tr("REMATCH") if match.saved.friends and match.people else tr("PLAY AGAIN")
        detail = tr("A normal game") if match.saved.origin.daily else tr("On new dice")
        rematch = button("again", label, again, partial(starting.rematch, self.stage, match))
        way_out = tr("BACK") if self._is_past else tr("TITLE")
        return [
            rematch._replace(
                skin=Sprite.RED_BUTTON, costly=True, detail=detail, spoken=f"{label}, {detail}"
            ),
            button("title", way_out, leave, self.back, Action.BACK),
            *(
                button(
                    name, words, box, press, Action.SCORES if name == "scores" else None
                )._replace(costly=name == "share")
                for (name, words, press), box in zip(others, places, strict=True)
            ),
            *(self._name_button(*each) for each in self._card.name_boxes(self._parts()[0]).items()),
        ]

    def _other_buttons(self) -> list[tuple[str, str, Press | None]]:
        go, match, outcome = self.reporting, self.match, self._outcome
        is_below = match.is_solo and not self._is_past
        can_send = match.people and can_share(outcome.past)
        is_answer = match.saved.friends and match.saved.origin.kind is not Kind.REPLY
        buttons = [
            ("review", tr("REVIEW"), go(events.ReviewAsked(outcome)) if match.people else None),
            ("scores", tr("SCORES"), go(events.TopTenAsked(match.mode, outcome.entries.values()))),
            (
                "pad",
                tr("PAD") if match.is_solo else tr("PADS"),
                go(events.Closed()) if is_below else go(events.PadsAsked(match)),
            ),
            (
                "challenge",
                tr("REPLY") if is_answer else tr("CHALLENGE"),
                self._challenge if can_send else None,
            ),
        ]
        if isinstance(card := self._card, DailyCard):
            share = partial(self._share, card) if outcome.reviews else None
            buttons.append(("share", tr("SHARE"), share))
        return buttons

    def _challenge(self) -> None:
        """A friend should see who has sent the code."""
        sender = self.match.seats[self.match.people[0]]
        send = self.reporting(events.SendingAsked(self._outcome))
        if is_stock(sender.name):
            player_edits.ask_for_name(self.stage, sender, send)
        else:
            send()

    def _share(self, card: DailyCard) -> None:
        text, done = (
            card.for_others(self._sharing.texts.address()),
            tr("Your result is on the clipboard."),
        )
        self._sharing.send_text(text, "hi-roller-daily.txt", done)

    def _name_button(self, seat: int, box: Rect) -> Target:
        return Target(
            f"rename-{seat + 1}",
            tr("RENAME"),
            box,
            partial(player_edits.ask_about_seat, self.stage, self._outcome, seat, self._renamed),
            label=tr("NAME") if self.match.is_solo else Sprite.PENCIL,
            skin=Sprite.GOLD_BUTTON if seat == self._card.unsigned else Sprite.BLUE_BUTTON,
        )

    def _renamed(self) -> None:
        self.refresh()
        self.focus = self._card.unsigned = None

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        self.draw_frame(canvas)
        if self.zoom == 1:
            self._card.draw(canvas, self._parts()[0])

    def draw_over(self, canvas: Canvas) -> None:
        if won := self._trophy():
            seat, trophy = won
            card = self._parts()[0]
            box = canvas.box.trimmed(top=1).cut_y(40)[0]._replace(x=card.x - 6, w=card.w + 12)
            name = "" if len(self.match.people) == 1 else shown(self.match.seats[seat].name)
            trophy_art.draw_announcement(canvas, box, trophy, name)
