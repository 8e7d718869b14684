"""A look is applied as soon as it is chosen, so the whole screen is its preview."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.match import work
from game.records.names import printable
from game.screens import trophy_art
from game.screens.menus.loading import LoadingMenu
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.pager import Pager
from game.stage.question import Answer
from game.stage.stage import Stage
from game.task import Work
from game.text import faults, language, spoken
from game.text.language import tr, tr_later
from game.text.terms import TINT_NAMES
from game.ui.art import resources
from game.ui.art.atlas import FILES
from game.ui.art.pyxres import ResourceError
from game.ui.art.skins import OWN, PLAIN, Skins
from game.ui.art.tints import DICE_TINTS, FELTS
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.engine import IN_BROWSER
from game.ui.targets import UP, Target, button, choice, draw_button


class Item(NamedTuple):
    id: str
    label: str
    is_on: bool
    changes: dict[str, Any]
    """What choosing the item changes in the options."""
    trophy: str = ""
    """The trophy that unlocks the item, or "" if it is not locked."""


class Places(NamedTuple):
    items: list[Rect]
    preview: Rect
    note: Rect
    buttons: Rect


class LooksScreen(LoadingMenu):
    title = tr_later("LOOK")

    def __init__(self, stage: Stage, sharing: Sharing, skins: Skins) -> None:
        self._sharing, self._skins = sharing, skins
        self._pager = Pager()
        self._locked: Item | None = None
        super().__init__(stage)

    def load(self) -> Work[None]:
        """What one player has unlocked, the household may use."""
        won: set[str] = set()
        for player in self.profile.players.here():
            trophies = yield from work.trophies_of(self.profile.read_records(), player.id)
            won.update(trophies)
        self._won = won
        self._files = self._skins.installed()
        self._worn = self._skins.appearance(self.profile.settings)

    def _items(self) -> Iterator[Item]:
        skin, felt, dice = self._worn
        is_plain = skin not in self._files.values() and not self._skins.for_this_run
        yield Item(
            "plain",
            tr("Casino"),
            is_plain and not (felt or dice),
            {"skin": PLAIN, "felt": "", "dice": ""},
        )
        for number, (name, file) in enumerate(self._files.items(), 1):
            label = tr("Your own") if name == OWN else printable(name)
            yield Item(
                f"skin-{number}", label, file == skin, {"skin": name, "felt": "", "dice": ""}
            )
        for setting, worn, tints in ("felt", felt, FELTS), ("dice", dice, DICE_TINTS):
            for name, tint in tints.items():
                changes = {setting: "" if name == worn else name}
                lacking = "" if tint.trophy in self._won else tint.trophy
                yield Item(name, tr(TINT_NAMES[name]), name == worn, changes, lacking)

    def _places(self) -> Places:
        if self.is_portrait:
            show, rows = self.layout.sheet.cut_y(128, gap=3)
        else:
            rows, show = self.layout.sheet.cut_x(164, gap=4)
        rows, buttons = rows.cut_y(-21, gap=3)
        preview, note = show.cut_y(-32, gap=1)
        return Places(rows.grid(2, 5, gap=2), preview, note, buttons)

    def _choose(self, item: Item) -> None:
        self._locked = item if item.trophy else None
        if not item.trophy:
            self._skins.for_this_run = None
            self.profile.change_settings(self.profile.settings._replace(**item.changes))
            self._worn = self._skins.appearance(self.profile.settings)

    @property
    def _file(self) -> Path:
        return self._worn.skin if self._worn.skin.exists() else resources.BUILT_IN

    def _export(self) -> None:
        try:
            self._sharing.save(self._file.name, resources.in_one_file(self._file))
        except ResourceError as error:
            self.stage.notices.flash(faults.of_resources(error))

    def _ask_what_to_edit(self) -> None:
        main, extra, props, music, decks = (partial(self._edit, part) for part in FILES)
        answers = [
            Answer("main", tr("MAIN FILE"), main, tr("Dice, paper, buttons, small faces")),
            Answer("extra", tr("EXTRA FILE"), extra, tr("Large faces, numerals, stars")),
            Answer("props", tr("PROPS FILE"), props, tr("Special dice, cups, Duke's tune")),
            Answer("music", tr("MUSIC FILE"), music, tr("Tunes of Classic, Yatzy, the shop")),
            Answer("decks", tr("DECKS FILE"), decks, tr("Tunes of the Tour's decks")),
        ]
        self.stage.report(events.ChoicesOffered(tr("EDIT"), answers))

    def _edit(self, part: str) -> None:
        """A look that is not the player's own is copied first, and the copy is worn."""
        from game.ui.system import launcher  # A page has no use for it.

        skins, profile = self._skins, self.profile
        try:
            if not (skins.is_players(self._worn.skin) or skins.for_this_run):
                name = skins.add(tr("My look"), resources.in_one_file(self._file))
                profile.change_settings(profile.settings._replace(skin=name))
            assert skins.folder
            launcher.start(
                ["--edit", part],
                skins.appearance(profile.settings).skin,
                skins.folder,
                language.in_use(),
            )
        except (OSError, ResourceError) as error:
            self._tell(error)
        else:
            self.stage.notices.flash(tr("The editor is opening. Each save shows here too."))
        self.refresh()

    def _ask_to_remove(self) -> None:
        file = self._worn.skin

        def remove() -> None:
            try:
                self._skins.remove(file)
                self.profile.change_settings(self.profile.settings._replace(skin=PLAIN))
            except OSError as error:
                self._tell(error)
            self.refresh()

        detail = tr("{name} is deleted for good.", name=printable(file.stem)[:20])
        self.stage.warn(tr("REMOVE?"), detail, Answer("remove", tr("REMOVE"), remove), tr("KEEP"))

    def _tell(self, error: OSError | ResourceError) -> None:
        if isinstance(error, OSError):
            self.stage.notices.flash(faults.of_system(error))
        else:
            self.stage.notices.flash(faults.of_resources(error))

    def _file_buttons(self) -> list[Target]:
        add_box, export_box = self.layout.tabs.grid(2, gap=2)
        buttons = [
            button("add", tr("ADD"), add_box, self._sharing.ask_for_a_file).as_costly(),
            button("export", tr("EXPORT"), export_box, self._export).as_costly(),
        ]
        if IN_BROWSER:
            remove_box = self._places().buttons
        else:
            edit_box, remove_box = self._places().buttons.grid(2, gap=2)
            buttons.append(button("edit", tr("EDIT"), edit_box, self._ask_what_to_edit))
        remove = self._ask_to_remove if self._skins.is_players(self._worn.skin) else None
        buttons.append(button("remove", tr("REMOVE"), remove_box, remove))
        return buttons

    def targets(self) -> list[Target]:
        if not self.is_loaded:
            return [self.back_button()]
        boxes = self._places().items
        items = list(self._items())
        rows = []
        for item, box in zip(self._pager.shown(items, len(boxes)), boxes, strict=False):
            label = self.stage.canvas.shortened(item.label, box.w - 6)
            row = choice(item.id, label, box, partial(self._choose, item), item.is_on)
            if item.trophy:
                row = row._replace(
                    skin=Sprite.IDLE_BUTTON,
                    warning=spoken.sentences(tr("Locked."), _to_unlock(item)),
                )
            rows.append(row._replace(spoken=item.label))
        return [
            *rows,
            self.back_button(),
            *self._file_buttons(),
            button(
                "showroom",
                tr("SHOWROOM"),
                self.middle_button_box,
                self.reporting(events.ShowroomAsked()),
            ),
            *self._pager.buttons(self.layout.action, len(items), len(boxes)),
        ]

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        at = self._places()
        with canvas.spoken_as():
            _draw_preview(canvas, at.preview)
        pointed = (item for item in self._items() if item.id == lit and item.trophy)
        if locked := next(pointed, self._locked):
            words = _to_unlock(locked)
        else:
            words = tr("Trophies unlock felts and dice. ADD takes a friend's skin.")
        canvas.paragraph(words, at.note, palette.BLUE, CENTRE)


def _to_unlock(item: Item) -> str:
    return tr("To unlock: {feat}", feat=tr(trophy_art.TROPHIES[item.trophy].feat))


def _draw_preview(canvas: Canvas, box: Rect) -> None:
    furniture.felt(canvas, box)
    canvas.outline(box, palette.INK)
    above, below = box.inset(4, 4).cut_y(-28)
    dice = (Sprite.DIE, 4), (Sprite.TUMBLE, 8), (Sprite.GREY_DIE, 0)
    for (sprite, frame), place in zip(dice, above.grid(len(dice)), strict=True):
        canvas.icon(sprite, place, frame)
    roll = button("", tr("ROLL"), below.inset(8, 1), lambda: None, skin=Sprite.RED_BUTTON)
    draw_button(canvas, roll._replace(font=Font.LARGE), UP)
