"""The list of players. Statistics, daily attempts and trophies belong to a player."""

from collections.abc import Iterator
from functools import partial

from game.records import edits
from game.records.facts import About, Note
from game.records.names import is_stock
from game.records.seat import Seat
from game.screens import player_edits
from game.screens.menus.loading import LoadingMenu
from game.screens.menus.player_picker import player_boxes, player_button
from game.stage import events
from game.stage.pager import Pager
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr, tr_as, tr_later
from game.text.people import shown
from game.ui.drawing import Canvas, Rect, Sprite
from game.ui.input import Action
from game.ui.targets import Target, button


class PlayersScreen(LoadingMenu):
    title = tr_later("PLAYERS")

    def __init__(self, stage: Stage) -> None:
        self._pager = Pager()
        self._here: list[Seat] = []
        self._everyone: list[Seat] = []
        self._undoable: Note | None = None
        super().__init__(stage)

    def load(self) -> None:
        self._here = self.profile.players.here()
        self._everyone = [*self._here, *self.profile.players.friends()]
        self._undoable = edits.last_undoable(self.profile.read_records())

    def first_choice(self) -> str | None:
        """With two players, Enter switches to the other."""
        for number, player in enumerate(self._here, 1):
            if player != self.profile.player:
                return f"player-{number}"
        return "player-1"

    def targets(self) -> list[Target]:
        *boxes, last = player_boxes(self)
        add = partial(player_edits.ask_for_a_player, self.stage, (), self._switch_to)
        targets = [
            self.back_button(),
            button("new", tr("NEW PLAYER"), last, add, skin=Sprite.RED_BUTTON),
        ]
        players = self._pager.shown(list(enumerate(self._everyone, 1)), len(boxes))
        for (number, player), box in zip(players, boxes, strict=False):
            targets += self._row(number, player, box)
        if self._undoable:
            _, box = self.layout.tabs.cut_x(-80)
            undo = partial(self._undo, self._undoable)
            targets.append(
                button("undo", tr_as("in a list", "UNDO"), box, undo, Action.UNDO).as_costly()
            )
        return targets + self._pager.buttons(self.layout.action, len(self._everyone), len(boxes))

    def _row(self, number: int, player: Seat, box: Rect) -> Iterator[Target]:
        plate, pencil = box.cut_x(-24, gap=1)
        edit = partial(self._ask_what_to_do, player)
        is_playing = player == self.profile.player
        press = partial(self._switch_to, player) if player in self._here else edit
        skin = Sprite.GOLD_BUTTON if is_playing else Sprite.BLUE_BUTTON
        name = player_button(self.stage, number, player, plate, press)
        yield name._replace(skin=skin, is_on=is_playing)
        words = spoken.row(tr("Edit"), shown(player.name))
        yield Target(f"edit-{number}", words, pencil, edit, label=Sprite.PENCIL)

    def _switch_to(self, player: Seat) -> None:
        """The two also change places in the company that was last seated."""
        profile, before = self.profile, self.profile.player
        swapped = {before: player, player: before}
        seats = tuple(
            swapped.get(profile.players.seat(seat), seat) for seat in profile.settings.seats
        )
        # Otherwise a player who has no game yet would be forgotten.
        if not (is_stock(before.name) or profile.read_records().played_by(before.id)):
            profile.facts.change(edits.add_player(before))
        profile.change_settings(profile.settings._replace(seats=seats))
        profile.switch_to(player)
        self.back()

    def _ask_what_to_do(self, player: Seat) -> None:
        stage, others = self.stage, [each for each in self._everyone if each != player]
        answers = [player_edits.change_name(stage, player, self.refresh)]
        if others:
            join = partial(player_edits.ask_to_join, stage, player, self.refresh)
            pick = self.reporting(events.PlayerAsked(tr_later("JOIN WITH"), others, join))
            answers.append(Answer("join", tr("JOIN"), pick, tr("Two players are one person")))
            remove = partial(player_edits.ask_to_remove, stage, player, self.refresh)
            answers.append(Answer("remove", tr("REMOVE"), remove, tr("With all of their games")))
        stage.report(events.ChoicesOffered(shown(player.name), answers))

    def _undo(self, note: Note) -> None:
        self.profile.facts.change(edits.undo(note))
        self.refresh()

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        words = tr("Each has their own statistics and daily game.")
        if note := self._undoable:
            name = player_edits.brief(self.stage, self.profile.players.get(note.subject))
            if note.about == About.REMOVED:
                words = tr("UNDO brings {name} back.", name=name)
            else:
                words = tr("UNDO makes {name} two players again.", name=name)
        self.draw_footnote(canvas, words)
