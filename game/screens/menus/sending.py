"""The screen that sends a finished game to a friend: a challenge, a reply, or just its dice."""

from functools import partial

from game.match.outcome import Outcome
from game.records.origin import Kind
from game.screens import player_edits
from game.screens.sharing import Sharing
from game.stage.menu import Menu
from game.stage.stage import Stage
from game.store.codes import challenge_code, invitation, table_code
from game.text.language import tr, tr_later
from game.text.people import shown
from game.text.summaries import mode_name
from game.ui.art.frames import BRIGHT_PLAQUE
from game.ui.drawing import CENTRE, LINE, Canvas, Font, Rect, Sprite, palette
from game.ui.targets import Target, button


class SendingScreen(Menu):
    def __init__(self, stage: Stage, sharing: Sharing, outcome: Outcome) -> None:
        super().__init__(stage)
        self._sharing = sharing
        self._outcome, self.match = outcome, outcome.match
        saved = self.match.saved
        self._seat = saved.people[0]
        self._is_reply = bool(saved.friends) and saved.origin.kind is not Kind.REPLY
        self.title = tr_later("REPLY") if self._is_reply else tr_later("CHALLENGE")
        self._shows_table_code = False
        self.refresh()

    def refresh(self) -> None:
        past = self._outcome.past
        address = self._sharing.texts.address()
        records = self.profile.read_records()
        self._outcome.refresh()
        self.profile.give_a_sender_id(self.match.seats[self._seat])
        if self._is_reply:
            sent = invitation.reply(records, past, self._seat, self.match.saved.friends[0])
        else:
            sent = invitation.challenge(records, past, self._seat)
        self.code, self.table_code = challenge_code.write(sent), table_code.write(sent)
        self._text = f"{address}#{self.code}" if address else self.code
        self._is_link = bool(address)

    def _send(self) -> None:
        if self._is_link:
            when_copied = tr("The link is on the clipboard.")
        else:
            when_copied = tr("The code is on the clipboard.")
        self._sharing.send_text(self._text, "hi-roller-challenge.txt", when_copied)

    def _toggle_table_code(self) -> None:
        self._shows_table_code = not self._shows_table_code

    def _next_player(self) -> None:
        people = self.match.people
        self._seat = people[(people.index(self._seat) + 1) % len(people)]
        self.refresh()

    def targets(self) -> list[Target]:
        at, name = self.layout, self.match.seats[self._seat].name
        sender = tr("From {name}", name=self.stage.canvas.shortened(shown(name), 80, Font.BOLD))
        label = tr("SEND") if self._is_link else tr("COPY")
        ask = partial(
            player_edits.ask_about_seat, self.stage, self._outcome, self._seat, self.refresh
        )
        has_others = len(self.match.people) > 1
        plate, onward = at.tabs.cut_x(-26, gap=2) if has_others else (at.tabs, at.tabs)
        targets = [
            button("send", label, at.action, self._send, skin=Sprite.RED_BUTTON).as_costly(),
            self.back_button(),
            button("table-code", tr("READ ALOUD"), self.middle_button_box, self._toggle_table_code),
            button("rename", sender, plate, ask),
        ]
        if has_others:
            targets.append(Target("next", tr("Next"), onward, self._next_player, label="▶"))
        return targets

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        heights = [50, 130, 34, 30] if self.is_portrait else [22, 76, 14, 24]
        about, ticket, caption, foot = self.layout.sheet.inset(1).share_down(heights)
        canvas.paragraph(self._explanation(), about, palette.INK, CENTRE)
        self._draw_ticket(canvas, ticket)
        if self._shows_table_code:
            self._draw_table_code(canvas, caption, foot)
        else:
            for number, place in enumerate(foot.centred(120, 0).moved(y=-6).grid(3)):
                canvas.icon(Sprite.PERSON, place, number)

    def _explanation(self) -> str:
        if self._is_reply:
            return tr("Send this back, and your friend sees the same result.")
        if friend := self.match.saved.origin.rematch_with:
            name = player_edits.brief(self.stage, self.profile.players.seat(friend))
            return tr("This is your rematch. Send it to {name}, who plays your dice.", name=name)
        return tr("A friend plays your dice, and sees each of your turns after their own.")

    def _draw_ticket(self, canvas: Canvas, box: Rect) -> None:
        canvas.panel(Sprite.WHITE_CELL, box)
        heading, body = box.inset(1, 1).cut_y(14)
        total = self.match.game.pads[self._seat].total
        result = tr("{score} at {mode}", score=total, mode=mode_name(self.match.rules))
        canvas.panel(Sprite.HEADING, heading)
        canvas.text(result, heading, palette.WHITE, Font.BOLD)
        lines = list(canvas.in_lines(self.code, body.w - 12))
        place = body.inset(4, 2)
        room = place.h // LINE
        if len(lines) > room:
            lines = [*lines[: room - 1], "…"]
        with canvas.spoken_as(self.code):
            canvas.paragraph("\n".join(lines), place, palette.NAVY, CENTRE)

    def _draw_table_code(self, canvas: Canvas, caption: Rect, box: Rect) -> None:
        words = tr("Or read out the table code, for just the dice:")
        canvas.paragraph(words, caption, palette.BLUE, CENTRE)
        plaque = box.centred(box.w, 24)
        canvas.panel(Sprite.PLAQUE, plaque, BRIGHT_PLAQUE)
        font = canvas.largest(self.table_code, plaque.w - 8)
        canvas.text(self.table_code, plaque, palette.GOLD, font)
