"""A look is applied as soon as it is chosen, so the whole screen is its preview."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from game.match import work
from game.records.names import printable
from game.screens import trophy_art
from game.screens.menus.loading import LoadingMenu
from game.screens.sharing import Sharing
from game.stage import events
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.task import Work
from game.text import faults, spoken
from game.text.language import tr, tr_later
from game.text.terms import TINT_NAMES
from game.ui.art import resources
from game.ui.art.pyxres import ResourceError
from game.ui.art.skins import OWN, PLAIN, Skins
from game.ui.art.tints import DICE_TINTS, FELTS
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import UP, Target, button, choice, draw_button


class Item(NamedTuple):
    id: str
    label: str
    is_on: bool
    changes: dict[str, Any]
    """Choosing the item makes these changes to the options."""
    trophy: str = ""
    """This trophy unlocks the item, while it is locked."""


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
            won.update((yield from work.trophies_of(self.profile.records, player.id)))
        self._won, self._files = won, self._skins.installed()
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
            yield Item(f"skin-{number}", label, file == skin, {"skin": name})
        for setting, worn, tints in ("felt", felt, FELTS), ("dice", dice, DICE_TINTS):
            for name, tint in tints.items():
                changes = {"skin": PLAIN, setting: "" if name == worn else name}
                lacking = "" if tint.trophy in self._won else tint.trophy
                yield Item(name, tr(TINT_NAMES[name]), name == worn, changes, lacking)

    def _parts(self) -> tuple[list[Rect], Rect, Rect]:
        """Returns the list, the preview, and the words below it."""
        if self.is_portrait:
            show, rows = self.layout.sheet.cut_y(128, gap=3)
        else:
            rows, show = self.layout.sheet.cut_x(164, gap=4)
        return rows.grid(2, 5, gap=2), *show.cut_y(-32, gap=1)

    def _choose(self, item: Item) -> None:
        self._locked = item if item.trophy else None
        if not item.trophy:
            self._skins.for_this_run = None
            self.profile.change_settings(self.profile.settings._replace(**item.changes))
            self._worn = self._skins.appearance(self.profile.settings)

    def _export(self) -> None:
        file = self._worn.skin if self._worn.skin.exists() else resources.BUILT_IN
        try:
            self._sharing.save(file.name, resources.in_one_file(file))
        except ResourceError as error:
            self.stage.notices.flash(faults.of_resources(error))

    def targets(self) -> list[Target]:
        if not self.is_loaded:
            return [self.back_button()]
        at, boxes, items = self.layout, self._parts()[0], list(self._items())
        add, export = at.tabs.grid(2, gap=2)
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
            button("add", tr("ADD"), add, self._sharing.ask_for_a_file).as_costly(),
            button("export", tr("EXPORT"), export, self._export).as_costly(),
            button(
                "showroom",
                tr("SHOWROOM"),
                self.middle_button_box,
                self.reporting(events.ShowroomAsked()),
            ),
            *self._pager.buttons(at.action, len(items), len(boxes)),
        ]

    def draw_loaded(self, canvas: Canvas, lit: str | None) -> None:
        _, preview, note = self._parts()
        with canvas.spoken_as():
            _draw_preview(canvas, preview)
        pointed = (item for item in self._items() if item.id == lit and item.trophy)
        if locked := next(pointed, self._locked):
            words = _to_unlock(locked)
        else:
            words = tr("Trophies unlock felts and dice. ADD takes a friend's skin.")
        canvas.paragraph(words, note, palette.BLUE, CENTRE)


def _to_unlock(item: Item) -> str:
    return tr("To unlock: {feat}", feat=tr(trophy_art.TROPHIES[item.trophy].feat))


def _draw_preview(canvas: Canvas, box: Rect) -> None:
    furniture.felt(canvas, box)
    canvas.image.rectb(*box, palette.INK)
    above, below = box.inset(4, 4).cut_y(-28)
    dice = (Sprite.DIE, 4), (Sprite.TUMBLE, 8), (Sprite.GREY_DIE, 0)
    for (sprite, frame), place in zip(dice, above.grid(len(dice)), strict=True):
        canvas.icon(sprite, place, frame)
    roll = button("", tr("ROLL"), below.inset(8, 1), lambda: None, skin=Sprite.RED_BUTTON)
    draw_button(canvas, roll._replace(font=Font.LARGE), UP)
