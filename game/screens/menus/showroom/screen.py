"""The showroom's screen has a tab each for the art, the dice, the text and the sounds."""

from functools import partial

import pyxel

from game.screens.menus.showroom import samples, scene
from game.screens.menus.showroom.scene import Scenes
from game.stage.menu import Menu
from game.stage.pager import Pager
from game.stage.stage import Stage
from game.text import pieces
from game.text.language import tr, tr_later
from game.ui.art import pyxres
from game.ui.art.followers import LEADERS
from game.ui.art.sounds import Effect, Tune
from game.ui.audio import Audio
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.engine import pixels
from game.ui.targets import Press, Target, choice

TABS = {
    "sprites": tr_later("ART"),
    "dice": tr_later("DICE"),
    "text": tr_later("TEXT"),
    "sounds": tr_later("SOUND"),
}
THUMBNAIL, SLOWED = 36, 4


class ShowroomScreen(Menu):
    title = tr_later("SHOWROOM")

    def __init__(self, stage: Stage, scenes: Scenes) -> None:
        super().__init__(stage)
        self._scenes, self._banks = scenes, stage.canvas.banks
        self._has_all_art = stage.clock > 1
        self._sounds = _sounds(stage.audio)
        self._changed: list[Sprite] = []
        self._scene: tuple[Sprite, pyxel.Image] | None = None
        self._show("sprites")

    def _show(self, tab: str) -> None:
        self._tab, self._pager, self._caption = tab, Pager(), ""

    def update(self) -> bool:
        before, self._banks = self._banks, self.stage.canvas.banks
        if before is not self._banks:
            # The second frame brings the extra file, which nobody has changed.
            if self._has_all_art and (changed := _changed(before, self._banks)):
                self._changed = changed
                self._open(changed[0])
            sounds, self._sounds = self._sounds, _sounds(self.stage.audio)
            if self._has_all_art and (
                key := next((k for k in sounds if sounds[k] != self._sounds[k]), None)
            ):
                self._play_changed(key)
            self._has_all_art = True
        return before is not self._banks or (self._tab == "dice" and self.stage.clock % SLOWED == 0)

    def _play_changed(self, key: str) -> None:
        self._show("sounds")
        number, target = next(each for each in enumerate(self._listed()) if each[1].id == key)
        self._scene, self.focus = None, key
        self._pager.turn_to(number)
        assert target.press
        target.press()

    def _open(self, sprite: Sprite) -> None:
        self._scene = sprite, scene.picture_of(self.stage, self._scenes, sprite)
        if self._tab == "sprites":
            self._pager.turn_to(list(Sprite).index(sprite))

    def first_choice(self) -> str | None:
        return self._changed[0].name if self._changed else None

    def back(self) -> None:
        if self._scene:
            self._scene = None
        else:
            super().back()

    def _boxes(self) -> list[Rect]:
        body = self.body
        if self._tab == "sounds":
            return body.grid(*((1, 12) if self.is_portrait else (2, 7)), gap=1)
        return body.grid(body.w // THUMBNAIL, body.h // THUMBNAIL)

    def _listed(self) -> list[Target]:
        """Returns every piece or sound of the tab, as a target that has no place yet."""
        nowhere, audio = self.body, self.stage.audio
        if self._tab == "sprites":
            return [
                Target(
                    each.name,
                    _caption(name, pieces.place_of(each)),
                    nowhere,
                    partial(self._open, each),
                )
                for each, name in pieces.SPRITES.items()
            ]
        sounds = [
            *(
                (
                    f"music-{tune:d}",
                    name,
                    pieces.slots_of(tune, audio.tracks(tune)),
                    partial(audio.play_from_start, tune),
                )
                for tune, name in pieces.TUNES.items()
            ),
            *(
                (f"sound-{each:d}", name, pieces.slot_of(each), partial(audio.play_now, each))
                for each, name in pieces.EFFECTS.items()
            ),
        ]
        return [
            Target(
                key,
                _caption(name, slots),
                nowhere,
                partial(self._play, press, _caption(name, slots)),
                label=tr(name),
                font=Font.PLAIN,
                sound=None,
            )
            for key, name, slots, press in sounds * (self._tab == "sounds")
        ]

    def _play(self, press: Press, caption: str) -> None:
        self._caption = caption
        press()

    def targets(self) -> list[Target]:
        if self._scene:
            return [self.back_button()]
        at, labels, listed, boxes = (
            self.layout,
            list(map(tr, TABS.values())),
            self._listed(),
            self._boxes(),
        )
        tabs = zip(TABS, labels, self.stage.canvas.row(at.tabs, labels, gap=2), strict=True)
        page = zip(self._pager.shown(listed, len(boxes)), boxes, strict=False)
        return [
            *(each._replace(box=box) for each, box in page),
            *(
                choice(tab, label, box, partial(self._show, tab), tab == self._tab)
                for tab, label, box in tabs
            ),
            *self._pager.buttons(at.action, len(listed), len(boxes)),
            self.back_button(),
        ]

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        if self._scene:
            self._draw_scene(canvas, *self._scene)
            return
        super().draw(canvas, lit)
        sheet, targets = self.layout.sheet, self.targets()
        if self._tab == "dice":
            furniture.felt(canvas, sheet)
            samples.draw_dice(canvas, sheet.inset(2, 2), self.stage.clock // SLOWED)
        elif self._tab == "text":
            with canvas.spoken_as():
                samples.draw_text(canvas, sheet)
        else:
            self._draw_thumbnails(canvas, [each for each in targets if each.label is None])
            captions = {each.id: each.spoken for each in targets if "\n" in each.spoken}
            about = (
                tr("Press a piece to see it in the game.")
                if self._tab == "sprites"
                else tr("Press a sound to hear it.")
            )
            self.draw_footnote(canvas, captions.get(lit or "", self._caption or about))

    def _draw_thumbnails(self, canvas: Canvas, targets: list[Target]) -> None:
        for target in targets:
            sprite, box = Sprite[target.id], target.box.inset(1, 1)
            canvas.rect(box, palette.GOLD if sprite in self._changed else palette.FELT)
            frame = 33 * (sprite in (Font.PLAIN.sprite, Font.BOLD.sprite)) + (
                sprite is Font.LARGE.sprite
            )
            room = (box.w - 2) / max(sprite.w, sprite.h)
            scale = min(int(room), 2) or room
            canvas.scaled(sprite, box, frame, scale)

    def _draw_scene(self, canvas: Canvas, sprite: Sprite, picture: pyxel.Image) -> None:
        canvas.cover(picture)
        at = self.layout
        furniture.rail(canvas, canvas.box.cut_y(-44 if self.is_portrait else -35)[1])
        box = at.caption.trimmed(right=at.caption.right - at.action.right)
        canvas.panel(Sprite.PLAQUE, box, 1)
        words = _caption(pieces.SPRITES[sprite], pieces.place_of(sprite))
        canvas.paragraph(words, box.inset(2, 2), palette.GOLD, CENTRE, palette.WHITE)


def _caption(name: str, place: str) -> str:
    return f"{tr(name)}\n{place}"


def _sounds(audio: Audio) -> dict[str, object]:
    """Returns all that each tune and effect is made of, by the id of its button."""

    def parts_of(slot: int) -> object:
        sound = pyxel.sounds[slot]
        return [list(getattr(sound, part)) for part in pyxres.RANGES], sound.speed

    tunes = {
        f"music-{tune:d}": [list(map(parts_of, track)) for track in audio.tracks(tune)]
        for tune in Tune
    }
    return {**tunes, **{f"sound-{each:d}": parts_of(each) for each in Effect}}


def _changed(before: list[pyxel.Image], after: list[pyxel.Image]) -> list[Sprite]:
    """Returns the pieces that differ. One that others follow comes first."""
    old, new = ([pixels(bank) for bank in banks] for banks in (before, after))
    changed = [
        each
        for each in Sprite
        if any(
            each.cut(old[each.bank], n) != each.cut(new[each.bank], n) for n in range(each.frames)
        )
    ]
    return sorted(changed, key=lambda each: each not in LEADERS)
