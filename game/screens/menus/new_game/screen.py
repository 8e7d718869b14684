"""The set-up of a game: its mode, company, columns and dice. It opens as it was left."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache, partial
from typing import NamedTuple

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


class DescribedTarget(NamedTuple):
    target: Target
    about: str = ""
    """The line that describes it."""


class NewGameScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        settings, modes = self.profile.settings, stage.modes
        self._chairs = Chairs(stage)
        first_mode = next(iter(modes.values()))
        self._mode = modes.get(settings.table_mode or settings.last_mode, first_mode)
        self._chosen_columns = {each for each in Column if each.value in settings.columns}
        if settings.real_dice:
            self._dice = DiceKind.REAL
        elif settings.same_dice:
            self._dice = DiceKind.SAME
        else:
            self._dice = DiceKind.OWN
        self._rivalry = lru_cache(lambda *ids: rivalry(self.profile.read_records(), *ids))
        self._remembered = self._setup()
        self._pressed = "real-dice" if settings.real_dice else ""
        """A finger lights nothing, so the line describes the target that was pressed last."""

    def _setup(self) -> tuple[object, ...]:
        return self._chairs.seats(), self._mode, self._chosen_columns, self._dice

    def update(self) -> bool:
        if self._setup() != self._remembered and self._chairs.seats():
            self.profile.change_settings(self._settings_with_the_setup())
            self._remembered = self._setup()
        return super().update()

    def _settings_with_the_setup(self) -> Settings:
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
    def _mode_with_columns(self) -> Mode:
        rules = with_columns(self._mode.rules, self._chosen_columns)
        return self.stage.mode_of(rules) if rules else self._mode

    @property
    def _company(self) -> list[Seat]:
        return [seat for seat in self._chairs.seats() if not self._sits_out(seat)]

    def _sits_out(self, seat: Seat | None) -> bool:
        return bool(seat and seat.rival) and self._dice is DiceKind.REAL

    def _choose_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _choose_dice(self, kind: DiceKind) -> None:
        self._dice = kind

    def _toggle(self, column: Column) -> None:
        columns = set(self._mode_with_columns.rules.columns) ^ {column}
        if with_columns(self._mode.rules, columns):
            self._chosen_columns = columns
        else:
            self.refuse(tr("A table has 1 to {most} columns.", most=MOST_COLUMNS))

    def _play(self) -> None:
        profile, rules = self.profile, self._mode_with_columns.rules
        is_same, is_real = self._dice is DiceKind.SAME, self._dice is DiceKind.REAL
        # Starting the game sets the last mode too, which would be a second write.
        profile.change_settings(self._settings_with_the_setup()._replace(last_mode=rules.id))
        seats = new_games.in_order_of_play(self._company, is_same)
        player = profile.player
        people = [seat for seat in seats if seat.is_person]
        is_nobody = is_stock(player.name) and not profile.read_records().played_by(player.id)
        if is_nobody and people and player not in people:
            profile.switch_to(people[0])
        if is_real:
            starting.real_dice_game(self.stage, rules, seats)
        else:
            starting.start_game(self.stage, rules, seats, is_same)

    def targets(self) -> list[Target]:
        targets = []
        for target, about in self._described_targets():
            press = partial(self._press, target.id, target.press) if target.press else None
            targets.append(target._replace(press=press, warning=about))
        return targets

    def _press(self, target_id: str, press: Press) -> None:
        self._pressed = target_id
        press()

    def _described_targets(self) -> Iterator[DescribedTarget]:
        at = lay_out(self.stage.box)
        press = self._play if self._company else None
        play = button("play", tr("PLAY"), at.play, press, skin=Sprite.RED_BUTTON)
        yield DescribedTarget(play._replace(font=Font.LARGE, refusal=self._why_nobody_plays()))
        for chair, seat in enumerate(self._chairs.sitters):
            yield from self._chair_targets(chair, seat)
        yield from self._mode_targets()
        if self._mode.rules.may_choose_columns:
            yield from self._column_targets()
        yield from self._dice_targets()
        code = button("code", tr("CODE"), at.code, self.reporting(events.CodeEntryAsked()))
        yield DescribedTarget(code, tr("Play the dice that a friend has sent."))
        back = button("back", "◀", at.back, self.back, Action.BACK)
        yield DescribedTarget(back._replace(spoken=tr("BACK"), sound=Effect.BACK))

    def _mode_targets(self) -> Iterator[DescribedTarget]:
        modes = self.stage.modes
        widths = [max(self.stage.canvas.lettering.width(mode.title), 42) for mode in modes.values()]
        boxes = lay_out(self.stage.box).cards.share(widths, gap=1)
        for (name, mode), box in zip(modes.items(), boxes, strict=True):
            card = Target(name, mode.title, box, partial(self._choose_mode, mode))
            yield DescribedTarget(card._replace(is_on=mode is self._mode), tr(mode.summary))

    def _column_targets(self) -> Iterator[DescribedTarget]:
        chosen = self._mode_with_columns.rules.columns
        for column, box in zip(Column, lay_out(self.stage.box).columns, strict=True):
            chip = Target(column.value, tr(COLUMNS[column]), box, partial(self._toggle, column))
            yield DescribedTarget(chip._replace(is_on=column in chosen), tr(COLUMN_RULES[column]))

    def _dice_targets(self) -> Iterator[DescribedTarget]:
        for kind, box in zip(DiceKind, lay_out(self.stage.box).dice, strict=True):
            label, about = DICE_WORDS[kind]
            choose = partial(self._choose_dice, kind)
            target = choice(f"{kind.name.lower()}-dice", tr(label), box, choose, kind is self._dice)
            yield DescribedTarget(target._replace(label=""), tr(about))

    def _why_nobody_plays(self) -> str:
        if self._chairs.seats():
            return tr("Real dice need a person to throw them. Press a chair.")
        return tr("Nobody sits at the table. Press a chair.")

    def _chair_targets(self, chair: int, seat: Seat | None) -> Iterator[DescribedTarget]:
        box = lay_out(self.stage.box).chairs[chair]
        face, plate = box.cut_y(-PLATE)
        name = shown(seat.name) if seat else tr("Empty")
        sitter = tr("Seat {number}, {name}", number=chair + 1, name=name)
        change = partial(self._chairs.change, chair, self._dice is not DiceKind.REAL)
        is_person = seat is not None and seat.is_person
        target = Target(f"next-{chair + 1}", sitter, face if is_person else box, change)
        yield DescribedTarget(target, self._about(seat))
        if seat and is_person:
            ask = partial(self._chairs.ask_who_sits, chair, seat)
            rename = Target(f"rename-{chair + 1}", spoken.row(tr("RENAME"), name), plate, ask)
            yield DescribedTarget(rename, tr("Press a name to change it, or to seat someone else."))

    def _about(self, seat: Seat | None) -> str:
        strength = ""
        if seat and seat.rival:
            rival = characters.RIVALS[seat.rival]
            if self._sits_out(seat):
                return tr("{name} sits out: rivals cannot throw real dice.", name=rival.name)
            strength = tr("{name}: {sentence}", name=rival.name, sentence=tr(rival.strength))
        record = self._record_against(seat) if seat else ""
        return spoken.sentences(strength, record or self._what_a_press_does(seat))

    def _what_a_press_does(self, seat: Seat | None) -> str:
        if seat is None:
            return tr("Press + to add a player, or a name to change it.")
        if seat.rival:
            return tr("Press a chair to change who sits there.")
        if self._dice is DiceKind.REAL:
            return tr("Press a name to change it, or its chair to empty it.")
        return tr("Press a name to change it, or its chair for a rival.")

    def _record_against(self, seat: Seat) -> str:
        """How the first person stands against this seat, or "" if no game of theirs is known."""
        first = next((each for each in self._chairs.sitters if each and each.is_person), None)
        if first is None or first is seat or not self.profile.facts.is_read:
            return ""
        so_far = self._rivalry(first.id, seat.id)
        return record_between(so_far, shown(first.name)[:MAX_NAME], shown(seat.name)[:MAX_NAME])

    def describe(self, drawn: list[str]) -> list[str]:
        company = summaries.names(self._company)
        return [tr("MORE GAMES"), spoken.row(self._mode_with_columns.title, company)]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = lay_out(canvas.box)
        described = {each.target.id: each for each in self._described_targets()}
        canvas.backdrop(drawing.paint_room)
        people = [seat for seat in self._chairs.sitters if seat and seat.is_person]
        for seat, box in zip(self._chairs.sitters, at.chairs, strict=True):
            chip = people.index(seat) if seat and seat.is_person else 0
            drawing.draw_chair(canvas, box, chip, seat, self._sits_out(seat))
        drawing.draw_frame(canvas, at.frame, described[self._mode.rules.id].target.box)
        for name, mode in self.stage.modes.items():
            drawing.draw_card(canvas, described[name].target.box, mode, mode is self._mode)
        if self._mode.rules.may_choose_columns:
            chosen = self._mode_with_columns.rules.columns
            for column, box in zip(Column, at.columns, strict=True):
                drawing.draw_column(canvas, box, column, column in chosen)
        else:
            canvas.paragraph(tr(self._mode.summary), at.frame.inset(4, 2), palette.WHITE, CENTRE)
        # A game's summary has its place in the frame.
        lines = {
            name: each.about for name, each in described.items() if name not in self.stage.modes
        }
        about = lines.get(lit or "") or lines.get(self._pressed)
        drawing.draw_line(canvas, at.line, about or self._about(self._chairs.sitters[1]))

    def draw_over(self, canvas: Canvas) -> None:
        for kind, box in zip(DiceKind, lay_out(canvas.box).dice, strict=True):
            label, _ = DICE_WORDS[kind]
            icon, words = box.trimmed(3, 2, 2, 3).cut_x(16, gap=1)
            canvas.icon(Sprite.DICE_KIND, icon, kind)
            ink = palette.INK if kind is self._dice else palette.WHITE
            canvas.paragraph(tr(label), words, ink, CENTRE)
            if kind is self._dice:
                drawing.draw_tick(canvas, box)
