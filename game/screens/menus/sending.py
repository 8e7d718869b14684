"""A finished game is sent to a friend as a challenge, as a reply, or as just its dice."""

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
from game.ui.drawing import CENTRE, LINE, Canvas, Font, Sprite, palette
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
        past, address, records = (
            self._outcome.past,
            self._sharing.texts.address(),
            self.profile.read_records(),
        )
        self._outcome.refresh()
        self.profile.give_a_sender_id(self.match.seats[self._seat])
        sent = invitation.challenge(records, past, self._seat)
        if self._is_reply:
            sent = invitation.reply(records, past, self._seat, self.match.saved.friends[0])
        self.code, self.table_code = challenge_code.write(sent), table_code.write(sent)
        self._text = f"{address}#{self.code}" if address else self.code
        self._is_link = bool(address)

    def _send(self) -> None:
        done = (
            tr("The link is on the clipboard.")
            if self._is_link
            else tr("The code is on the clipboard.")
        )
        self._sharing.send_text(self._text, "hi-roller-challenge.txt", done)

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
        needs = [50, 130, 34, 30] if self.is_portrait else [22, 76, 14, 24]
        about, ticket, aside, short = self.layout.sheet.inset(1).share_down(needs)
        if self._is_reply:
            words = tr("Send this back, and your friend sees the same result.")
        elif friend := self.match.saved.origin.rematch_with:
            name = player_edits.brief(self.stage, self.profile.players.seat(friend))
            words = tr("This is your rematch. Send it to {name}, who plays your dice.", name=name)
        else:
            words = tr("A friend plays your dice, and sees each of your turns after their own.")
        canvas.paragraph(words, about, palette.INK, CENTRE)
        canvas.panel(Sprite.WHITE_CELL, ticket)
        heading, ticket = ticket.inset(1, 1).cut_y(14)
        total, mode = self.match.game.pads[self._seat].total, mode_name(self.match.rules)
        canvas.panel(Sprite.HEADING, heading)
        canvas.text(
            tr("{score} at {mode}", score=total, mode=mode), heading, palette.WHITE, Font.BOLD
        )
        lines, place = [*canvas.in_lines(self.code, ticket.w - 12)], ticket.inset(4, 2)
        room = place.h // LINE
        if len(lines) > room:
            lines = [*lines[: room - 1], "…"]
        with canvas.spoken_as(self.code):
            canvas.paragraph("\n".join(lines), place, palette.NAVY, CENTRE)
        if not self._shows_table_code:
            for number, place in enumerate(short.centred(120, 0).moved(y=-6).grid(3)):
                canvas.icon(Sprite.PERSON, place, number)
            return
        words = tr("Or read out the table code, for just the dice:")
        canvas.paragraph(words, aside, palette.BLUE, CENTRE)
        plaque = short.centred(short.w, 24)
        canvas.panel(Sprite.PLAQUE, plaque, 1)
        canvas.text(
            self.table_code, plaque, palette.GOLD, canvas.largest(self.table_code, plaque.w - 8)
        )
