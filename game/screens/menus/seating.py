"""This screen seats one to four people and rivals."""

from functools import lru_cache, partial

from game.match import new_games
from game.match.mode import Mode
from game.records.names import is_stock
from game.records.rivalry import Rivalry, rivalry
from game.records.seat import Seat
from game.screens import characters, player_edits, starting
from game.stage import events
from game.stage.menu import Menu
from game.stage.question import Answer
from game.stage.stage import Stage
from game.store.settings import Settings
from game.text.language import tr, tr_later
from game.text.people import record_between, shown
from game.ui.drawing import CENTRE, LEFT, Canvas, Font, Rect, Sprite, palette
from game.ui.targets import Target, button, choice

CHAIRS = 4


class SeatingScreen(Menu):
    title = tr_later("RIVALS")

    def __init__(self, stage: Stage, mode: Mode) -> None:
        super().__init__(stage)
        self.mode = mode
        settings = self.profile.settings
        self._same_dice = settings.same_dice
        self._rivalry = lru_cache(lambda *ids: rivalry(self.profile.records, *ids))
        # Until a table has been set, the current player has the first chair.
        own = (self.profile.player if e == Settings().seats[0] else e for e in settings.seats)
        seats = new_games.distinct(self.profile, tuple(own))
        self._chairs: list[Seat | None] = [*seats, *[None] * CHAIRS][:CHAIRS]
        self._people = {chair: seat for chair, seat in enumerate(seats) if seat.is_person}
        """This says who has last sat in each chair."""

    def refresh(self) -> None:
        self._rivalry.cache_clear()
        seats = iter(new_games.distinct(self.profile, tuple(filter(None, self._chairs))))
        self._chairs = [seat and next(seats) for seat in self._chairs]

    def show(self, mode: Mode) -> None:
        self.mode = mode

    @property
    def _seats(self) -> tuple[Seat, ...]:
        """Returns the seats in the order of play. A rival who sits twice is numbered."""
        seats: list[Seat] = []
        for seat in filter(None, self._chairs):
            twins = sum(each.rival is seat.rival for each in seats) if seat.rival else 0
            name = characters.RIVALS[seat.rival].name if seat.rival else seat.name
            seats.append(seat._replace(name=f"{name} {twins + 1}" if twins else name))
        if self._same_dice:  # Rivals go last, so that nobody sees the round's dice early.
            seats.sort(key=lambda seat: seat.rival is not None)
        return tuple(seats)

    def _parts(self) -> tuple[list[Rect], Rect, Rect, Rect]:
        """Returns the chairs, the label and buttons of the same-dice row, and the button for a
        code."""
        sheet = self.layout.sheet.cut_y(-24)[0] if self.is_portrait else self.layout.sheet
        chairs, row = sheet.cut_y(-26)
        cards = chairs.inset(0, 2).grid(*((2, 2) if self.is_portrait else (4, 1)), gap=3)
        if self.is_portrait:
            return cards, *row.inset(3, 3).cut_x(-86), self.middle_button_box
        switch, code = row.inset(3, 3).cut_x(-100, gap=14)
        return cards, *switch.cut_x(-86), code

    def targets(self) -> list[Target]:
        cards, _, switch, code = self._parts()
        play = self._play if self._seats else None
        targets = [button("play", tr("PLAY"), self.layout.action, play, skin=Sprite.RED_BUTTON)]
        for chair, card in enumerate(cards):
            seat = self._chairs[chair]
            sitter = tr(
                "Seat {number}, {name}",
                number=chair + 1,
                name=shown(seat.name) if seat else tr("Empty"),
            )
            left, middle, right = card.inset(3, 3).cut_y(-22)[1].grid(3, gap=1)
            targets += [
                Target(
                    f"previous-{chair + 1}",
                    f"{sitter}, {tr('Previous')}",
                    left,
                    partial(self._change, chair, -1),
                    label="◀",
                ),
                Target(
                    f"next-{chair + 1}",
                    f"{sitter}, {tr('Next')}",
                    right,
                    partial(self._change, chair, 1),
                    label="▶",
                ),
            ]
            if seat and not seat.rival:
                ask = partial(self._ask_who_sits, chair, seat)
                targets.append(
                    Target(f"rename-{chair + 1}", tr("RENAME"), middle, ask, label=Sprite.PENCIL)
                )
        off, on = switch.grid(2, gap=2)
        for name, words, box, is_same in (
            ("own-dice", tr("OFF"), off, False),
            ("same-dice", tr("ON"), on, True),
        ):
            option = choice(
                name, words, box, partial(self._switch, is_same), is_same == self._same_dice
            )
            targets.append(option._replace(spoken=f"{tr('SAME DICE')}, {words}"))
        label = tr("A CODE") if self.is_portrait else tr("FRIEND'S CODE")
        targets.append(button("code", label, code, self.reporting(events.CodeEntryAsked())))
        return [*targets, self.back_button(), *self.mode_tabs(self.mode, self.show)]

    def _change(self, chair: int, by: int) -> None:
        rivals = [Seat(rival.name, level) for level, rival in characters.RIVALS.items()]
        sitters = [None, self._person_for(chair), *rivals]
        kinds = [sitter and [sitter.rival] for sitter in sitters]
        now = self._chairs[chair]
        self._chairs[chair] = sitters[(kinds.index(now and [now.rival]) + by) % len(sitters)]

    def _others(self, chair: int) -> list[Seat]:
        return [seat for place, seat in enumerate(self._chairs) if seat and place != chair]

    def _person_for(self, chair: int) -> Seat:
        others, last = self._others(chair), self._people.get(chair)
        people = filter(None, (last and self.profile.players.seat(last), self.profile.player))
        free = (each for each in people if each not in others)
        return next(free, None) or new_games.guest(self.profile, chair, others)

    def _ask_who_sits(self, chair: int, seat: Seat) -> None:
        """The current player, if they have no name yet, is being named and not replaced."""
        stage, sit = self.stage, partial(self._sit, chair)
        if seat == self.profile.player and is_stock(seat.name):
            player_edits.ask_for_name(stage, seat, self.refresh)
            return
        others = self._others(chair)
        who = partial(player_edits.ask_who, stage, tr_later("WHO SITS HERE?"), [seat, *others], sit)
        if is_stock(seat.name):
            who()
            return
        other = Answer("someone-else", tr("SOMEONE ELSE"), who, tr("Another player sits here"))
        answers = [other, player_edits.change_name(stage, seat, self.refresh)]
        stage.report(events.ChoicesOffered(shown(seat.name), answers))

    def _sit(self, chair: int, player: Seat) -> None:
        self._people[chair] = self._chairs[chair] = player

    def _switch(self, same_dice: bool) -> None:
        self._same_dice = same_dice

    def _play(self) -> None:
        seats, settings = self._seats, self.profile.settings
        self.profile.change_settings(settings._replace(seats=seats, same_dice=self._same_dice))
        player, people = self.profile.player, [seat for seat in seats if seat.is_person]
        is_nobody = is_stock(player.name) and not self.profile.records.played_by(player.id)
        if is_nobody and people and player not in people:
            self.profile.switch_to(people[0])
        starting.start_game(self.stage, self.mode.rules, seats, self._same_dice)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        super().draw(canvas, lit)
        cards, label, _, _ = self._parts()
        for chair, card in enumerate(cards):
            with canvas.spoken_as_a_row():
                self._draw_chair(canvas, chair, card)
        with canvas.spoken_as():
            canvas.text(tr("SAME DICE"), label, palette.INK, Font.BOLD, LEFT)
        if self._same_dice:
            self.draw_footnote(canvas, tr("Everyone gets the same throws, and rivals go last."))
        else:
            self.draw_footnote(canvas, tr("Change who sits where with ◀ ▶."))

    def _draw_chair(self, canvas: Canvas, chair: int, card: Rect) -> None:
        seat = self._chairs[chair]
        canvas.panel(Sprite.PLAQUE, card, int(seat is not None))
        face, words = card.inset(3, 3).cut_y(-22)[0].cut_y(-32)
        if seat is None:
            canvas.text(tr("Empty"), face.moved(y=10), palette.SLATE)
            return
        sprite, frame = characters.portrait(seat, chair)
        canvas.scaled(sprite, face, frame, scale=2)
        name, strength, record = words.grid(1, 3)
        canvas.name(shown(seat.name), name, palette.GOLD, Font.BOLD, CENTRE)
        canvas.text(
            tr(characters.RIVALS[seat.rival].strength) if seat.rival else tr("Person"),
            strength,
            palette.SILVER,
        )
        first = next((each for each in self._chairs if each and each.is_person), seat)
        if first is not seat and self.profile.facts.is_read:
            wins, losses, ties = self._rivalry(first.id, seat.id)
            figures = "-".join(map(str, (wins, losses, ties)[: 2 + bool(ties)]))
            if wins or losses or ties:
                own = tr("You") if first == self.profile.player else shown(first.name)[:4]
                with canvas.spoken_as(
                    record_between(Rivalry(wins, losses, ties), shown(first.name), shown(seat.name))
                ):
                    words_won = tr("{name}: {sentence}", name=own, sentence=figures)
                    canvas.name(words_won, record, palette.WHITE, align=CENTRE)
