"""This screen sets a table: the game, the seats, the columns and the dice. It opens as it was
left."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache, partial

from game.match import new_games
from game.match.mode import Mode
from game.records.names import MAX_NAME, is_stock
from game.records.rivalry import rivalry
from game.records.seat import Seat
from game.rules.offered import MOST_COLUMNS, with_columns
from game.rules.ruleset import Column
from game.screens import characters, starting
from game.screens.menus.new_game import drawing
from game.screens.menus.new_game.chairs import Chairs
from game.screens.menus.new_game.drawing import PLATE, lay_out
from game.stage import events
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.store.settings import Settings
from game.text import spoken, summaries
from game.text.language import tr, tr_later
from game.text.people import record_between, shown
from game.text.terms import COLUMN_RULES, COLUMNS
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Sprite, palette
from game.ui.input import Action
from game.ui.targets import Press, Target, button, choice


class DiceKind(IntEnum):
    OWN = 0
    SAME = 1
    REAL = 2


DICE_WORDS = {
    DiceKind.OWN: (tr_later("On screen"), tr_later("Everyone throws dice of their own.")),
    DiceKind.SAME: (
        tr_later("Same for all"),
        tr_later("Everyone gets the same throws, and rivals go last."),
    ),
    DiceKind.REAL: (
        tr_later("Real dice"),
        tr_later("You throw, and the game keeps the score. Rivals sit out."),
    ),
}
Part = tuple[Target, str]
"""A part is a target and the line that describes it."""


class NewGameScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        settings, modes = self.profile.settings, stage.modes
        self._chairs = Chairs(stage)
        self._mode = modes.get(
            settings.table_mode or settings.last_mode, next(iter(modes.values()))
        )
        self._chosen_columns = {each for each in Column if each.value in settings.columns}
        self._dice = DiceKind.REAL if settings.real_dice else DiceKind(settings.same_dice)
        self._rivalry = lru_cache(lambda *ids: rivalry(self.profile.read_records(), *ids))
        self._remembered = self._table()
        self._pressed = "real-dice" if settings.real_dice else ""
        """A finger lights nothing, so the line describes the part that was pressed last."""

    def _table(self) -> tuple[object, ...]:
        return self._chairs.seats(), self._mode, self._chosen_columns, self._dice

    def update(self) -> bool:
        if self._table() != self._remembered and self._chairs.seats():
            self.profile.change_settings(self._settings_with_the_table())
            self._remembered = self._table()
        return super().update()

    def _settings_with_the_table(self) -> Settings:
        return self.profile.settings._replace(
            seats=tuple(self._chairs.seats()),
            same_dice=self._dice is DiceKind.SAME,
            real_dice=self._dice is DiceKind.REAL,
            table_mode=self._mode.rules.id,
            columns=tuple(each.value for each in Column if each in self._chosen_columns),
        )

    def refresh(self) -> None:
        self._rivalry.cache_clear()
        self._chairs.refresh()

    @property
    def _table_mode(self) -> Mode:
        rules = with_columns(self._mode.rules, self._chosen_columns)
        return self.stage.mode_of(rules) if rules else self._mode

    @property
    def _seats(self) -> list[Seat]:
        return [seat for seat in self._chairs.seats() if not self._sits_out(seat)]

    def _sits_out(self, seat: Seat | None) -> bool:
        return bool(seat and seat.rival) and self._dice is DiceKind.REAL

    def _choose_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _choose_dice(self, kind: DiceKind) -> None:
        self._dice = kind

    def _toggle(self, column: Column) -> None:
        columns = {*self._table_mode.rules.columns} ^ {column}
        if with_columns(self._mode.rules, columns):
            self._chosen_columns = columns
        else:
            self.refuse(tr("A table has 1 to {most} columns.", most=MOST_COLUMNS))

    def _play(self) -> None:
        profile, rules = self.profile, self._table_mode.rules
        is_same, is_real = self._dice is DiceKind.SAME, self._dice is DiceKind.REAL
        # Starting the game sets the last mode too, which would be a second write.
        profile.change_settings(self._settings_with_the_table()._replace(last_mode=rules.id))
        seats = new_games.in_order_of_play(self._seats, is_same)
        player, people = profile.player, [seat for seat in seats if seat.is_person]
        is_nobody = is_stock(player.name) and not profile.read_records().played_by(player.id)
        if is_nobody and people and player not in people:
            profile.switch_to(people[0])
        if is_real:
            starting.real_dice_game(self.stage, rules, seats)
        else:
            starting.start_game(self.stage, rules, seats, is_same)

    def targets(self) -> list[Target]:
        targets = []
        for target, about in self._parts():
            press = partial(self._press, target.id, target.press) if target.press else None
            targets.append(target._replace(press=press, warning=about))
        return targets

    def _press(self, part: str, press: Press) -> None:
        self._pressed = part
        press()

    def _parts(self) -> Iterator[Part]:
        at, press = lay_out(self.stage.box), self._play if self._seats else None
        play = button("play", tr("PLAY"), at.play, press, skin=Sprite.RED_BUTTON)
        yield play._replace(font=Font.LARGE, refusal=self._why_nobody_plays()), ""
        for chair, seat in enumerate(self._chairs.sitters):
            yield from self._chair_parts(chair, seat)
        modes, measure = self.stage.modes, self.stage.canvas.lettering.width
        widths = [max(measure(mode.title), 42) for mode in modes.values()]
        for (name, mode), box in zip(modes.items(), at.cards.share(widths, gap=1), strict=True):
            card = Target(name, mode.title, box, partial(self._choose_mode, mode))
            yield card._replace(is_on=mode is self._mode), tr(mode.summary)
        for column, box in zip(
            Column if self._mode.rules.may_choose_columns else (), at.columns, strict=False
        ):
            chip = Target(column.value, tr(COLUMNS[column]), box, partial(self._toggle, column))
            yield (
                chip._replace(is_on=column in self._table_mode.rules.columns),
                tr(COLUMN_RULES[column]),
            )
        for (kind, (label, about)), box in zip(DICE_WORDS.items(), at.dice, strict=True):
            name, choose = f"{kind.name.lower()}-dice", partial(self._choose_dice, kind)
            yield (
                choice(name, tr(label), box, choose, kind is self._dice)._replace(label=""),
                tr(about),
            )
        code = button("code", tr("CODE"), at.code, self.reporting(events.CodeEntryAsked()))
        yield code, tr("Play the dice that a friend has sent.")
        yield (
            Target("back", tr("BACK"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
            "",
        )

    def _why_nobody_plays(self) -> str:
        if self._chairs.seats():
            return tr("Real dice need a person to throw them. Press a chair.")
        return tr("Nobody sits at the table. Press a chair.")

    def _chair_parts(self, chair: int, seat: Seat | None) -> Iterator[Part]:
        box = lay_out(self.stage.box).chairs[chair]
        face, plate = box.cut_y(-PLATE)
        name = shown(seat.name) if seat else tr("Empty")
        sitter = tr("Seat {number}, {name}", number=chair + 1, name=name)
        change = partial(self._chairs.change, chair, self._dice is not DiceKind.REAL)
        is_person = seat is not None and seat.is_person
        yield (
            Target(f"next-{chair + 1}", sitter, face if is_person else box, change),
            self._about(seat),
        )
        if seat and is_person:
            ask = partial(self._chairs.ask_who_sits, chair, seat)
            yield (
                Target(f"rename-{chair + 1}", spoken.row(tr("RENAME"), name), plate, ask),
                tr("Choose who sits here."),
            )

    def _about(self, seat: Seat | None) -> str:
        first = next((each for each in self._chairs.sitters if each and each.is_person), None)
        rival = characters.RIVALS[seat.rival] if seat and seat.rival else None
        strength = (
            tr("{name}: {sentence}", name=rival.name, sentence=tr(rival.strength)) if rival else ""
        )
        is_known = self.profile.facts.is_read
        if (
            seat
            and first
            and first is not seat
            and is_known
            and self._rivalry(first.id, seat.id).games
        ):
            record = record_between(
                self._rivalry(first.id, seat.id),
                shown(first.name)[:MAX_NAME],
                shown(seat.name)[:MAX_NAME],
            )
            return spoken.sentences(strength, record)
        return spoken.sentences(strength, tr("Press a chair to change who sits there."))

    def describe(self, drawn: list[str]) -> list[str]:
        return [tr("MORE GAMES"), spoken.row(self._table_mode.title, summaries.names(self._seats))]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, parts = lay_out(canvas.box), {each.id: (each, about) for each, about in self._parts()}
        canvas.backdrop(drawing.paint_room)
        people = [seat for seat in self._chairs.sitters if seat and seat.is_person]
        for seat, box in zip(self._chairs.sitters, at.chairs, strict=True):
            chip = people.index(seat) if seat and seat.is_person else 0
            drawing.draw_chair(canvas, box, chip, seat, self._sits_out(seat))
        drawing.draw_frame(canvas, at.frame, parts[self._mode.rules.id][0].box)
        for name, mode in self.stage.modes.items():
            drawing.draw_card(canvas, parts[name][0].box, mode, mode is self._mode)
        if self._mode.rules.may_choose_columns:
            for column, box in zip(Column, at.columns, strict=True):
                drawing.draw_column(canvas, box, column, column in self._table_mode.rules.columns)
        else:
            canvas.paragraph(tr(self._mode.summary), at.frame.inset(4, 2), palette.WHITE, CENTRE)
        # A game's summary has its place in the frame.
        lines = {name: about for name, (_, about) in parts.items() if name not in self.stage.modes}
        about = lines.get(lit or "") or lines.get(self._pressed)
        canvas.panel(Sprite.PLAQUE, at.line)
        canvas.paragraph(
            about or self._about(self._chairs.sitters[1]), at.line.inset(3, 2), palette.GOLD, CENTRE
        )

    def draw_over(self, canvas: Canvas) -> None:
        for (kind, (label, _)), box in zip(
            DICE_WORDS.items(), lay_out(canvas.box).dice, strict=True
        ):
            icon, words = box.trimmed(3, 2, 2, 3).cut_x(16, gap=1)
            canvas.icon(Sprite.DICE_KIND, icon, kind)
            canvas.paragraph(
                tr(label), words, palette.INK if kind is self._dice else palette.WHITE, CENTRE
            )
            if kind is self._dice:
                drawing.draw_tick(canvas, box)
