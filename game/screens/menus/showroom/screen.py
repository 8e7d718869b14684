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
from game.ui.art.frames import BRIGHT_PLAQUE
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
THUMBNAIL_FRAMES = {font.sprite: font.letters.index("A") for font in Font}
"""The frame that stands for a sprite, where that is not the first. A font's first is blank."""


class ShowroomScreen(Menu):
    title = tr_later("SHOWROOM")

    def __init__(self, stage: Stage, scenes: Scenes) -> None:
        super().__init__(stage)
        self._scenes = scenes
        self._banks = stage.canvas.banks
        self._has_all_art = stage.clock > 1
        self._sounds = _sounds(stage.audio)
        self._changed: list[Sprite] = []
        self._scene: tuple[Sprite, pyxel.Image] | None = None
        self._show("sprites")

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._pager = Pager()
        self._caption = ""

    def update(self) -> bool:
        if self.stage.canvas.banks is not self._banks:
            self._follow_new_art()
            return True
        return self._tab == "dice" and self.stage.clock % SLOWED == 0

    def _follow_new_art(self) -> None:
        old_banks, old_sounds = self._banks, self._sounds
        self._banks = self.stage.canvas.banks
        self._sounds = _sounds(self.stage.audio)
        if not self._has_all_art:
            # The second frame brings the extra file, which nobody has changed.
            self._has_all_art = True
            return
        if changed := _changed(old_banks, self._banks):
            self._changed = changed
            self._open(changed[0])
        changed_sounds = [key for key in old_sounds if old_sounds[key] != self._sounds[key]]
        if changed_sounds:
            self._play_changed(changed_sounds[0])

    def _play_changed(self, key: str) -> None:
        self._show("sounds")
        listed = self._listed()
        number = [each.id for each in listed].index(key)
        target = listed[number]
        self._scene = None
        self.focus = key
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
            across, down = (1, 12) if self.is_portrait else (2, 7)
            return body.grid(across, down, gap=1)
        return body.grid(body.w // THUMBNAIL, body.h // THUMBNAIL)

    def _listed(self) -> list[Target]:
        """Every piece or sound of the tab, as a target that has no place yet."""
        targets = []
        if self._tab == "sprites":
            for sprite, name in pieces.SPRITES.items():
                caption = _caption(name, pieces.place_of(sprite))
                targets.append(Target(sprite.name, caption, self.body, partial(self._open, sprite)))
        elif self._tab == "sounds":
            audio = self.stage.audio
            for tune, name in pieces.TUNES.items():
                slots = pieces.slots_of(audio.music.arrangements[tune])
                play = partial(self._play_tune, tune)
                targets.append(self._sound_button(f"music-{tune:d}", name, slots, play))
            for effect, name in pieces.EFFECTS.items():
                slots = pieces.slot_of(effect)
                play = partial(audio.play_now, effect)
                targets.append(self._sound_button(f"sound-{effect:d}", name, slots, play))
        return targets

    def _sound_button(self, key: str, name: str, slots: str, play: Press) -> Target:
        caption = _caption(name, slots)
        return Target(
            id=key,
            spoken=caption,
            box=self.body,
            press=partial(self._play, play, caption),
            label=tr(name),
            font=Font.PLAIN,
            sound=None,
        )

    def _play_tune(self, tune: Tune) -> None:
        self.tune = tune
        self.stage.audio.music.play_from_start(tune)

    def _play(self, press: Press, caption: str) -> None:
        self._caption = caption
        press()

    def targets(self) -> list[Target]:
        if self._scene:
            return [self.back_button()]
        at, listed, boxes = self.layout, self._listed(), self._boxes()
        labels = [tr(label) for label in TABS.values()]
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
            if self._tab == "sprites":
                about = tr("Press a piece to see it in the game.")
            else:
                about = tr("Press a sound to hear it.")
            self.draw_footnote(canvas, captions.get(lit or "", self._caption or about))

    def _draw_thumbnails(self, canvas: Canvas, targets: list[Target]) -> None:
        for target in targets:
            sprite, box = Sprite[target.id], target.box.inset(1, 1)
            canvas.rect(box, palette.GOLD if sprite in self._changed else palette.FELT)
            room = (box.w - 2) / max(sprite.w, sprite.h)
            scale = room if room < 1 else min(int(room), 2)
            canvas.scaled(sprite, box, THUMBNAIL_FRAMES.get(sprite, 0), scale)

    def _draw_scene(self, canvas: Canvas, sprite: Sprite, picture: pyxel.Image) -> None:
        canvas.cover(picture)
        at = self.layout
        furniture.rail(canvas, canvas.box.cut_y(-44 if self.is_portrait else -35)[1])
        box = at.caption.trimmed(right=at.caption.right - at.action.right)
        canvas.panel(Sprite.PLAQUE, box, BRIGHT_PLAQUE)
        words = _caption(pieces.SPRITES[sprite], pieces.place_of(sprite))
        canvas.paragraph(words, box.inset(2, 2), palette.GOLD, CENTRE, palette.WHITE)


def _caption(name: str, place: str) -> str:
    return f"{tr(name)}\n{place}"


def _sounds(audio: Audio) -> dict[str, object]:
    """All that each tune and effect is made of, by the id of its button."""

    def parts_of(slot: int) -> object:
        sound = pyxel.sounds[slot]
        return [list(getattr(sound, part)) for part in pyxres.RANGES], sound.speed

    tunes = {
        f"music-{tune:d}": arrangement.sounds()
        for tune, arrangement in audio.music.arrangements.items()
    }
    effects = {f"sound-{each:d}": parts_of(each) for each in Effect}
    return {**tunes, **effects}


def _changed(before: list[pyxel.Image], after: list[pyxel.Image]) -> list[Sprite]:
    """The pieces that differ. One that others follow comes first."""
    old = [pixels(bank) for bank in before]
    new = [pixels(bank) for bank in after]
    changed = [
        each
        for each in Sprite
        if any(
            each.cut(old[each.bank], n) != each.cut(new[each.bank], n) for n in range(each.frames)
        )
    ]
    return sorted(changed, key=lambda each: each not in LEADERS)
