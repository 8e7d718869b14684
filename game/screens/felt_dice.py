"""What every table has, in a game or in a run: five dice to pick and throw, and ROLL."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from game.rules.boxes import five_alike
from game.rules.dice import Dice, Slots
from game.stage.stage import Stage
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Font, Point, Rect, Sprite
from game.ui.felt.celebrations import JACKPOT_FRAMES
from game.ui.felt.dice_view import SNAP_FRAMES, DiceView, Throw
from game.ui.felt.scatter import DiceLayout
from game.ui.input import DICE, Action, Device
from game.ui.motion import Animation, wait
from game.ui.targets import DIE_IDS, ROLL, Press, Target, button

FINGERS_REACH = 12
"""How far from a die on the felt a finger may land."""
FIELD_MARGIN = 6
"""Further from the field, a finger is meant for the pad or the tray."""


class DieChoice(NamedTuple):
    spoken: str
    press: Press | None
    refusal: str


class FeltDice:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.view = DiceView(stage.audio)

    def show_pick(self, slot: int, kept: Slots) -> None:
        self._stage.audio.play(Effect.SELECT if slot in kept else Effect.DESELECT)
        self.view.keep(kept)

    def tumble(self, throw: Throw, locked: Slots) -> Animation:
        self._stage.celebrations.hide_ribbon()
        if self.view.lock(locked):
            yield from wait(SNAP_FRAMES)
        yield from self.view.throw(throw)

    def cheer_five_alike(
        self, face: int, words: str = "", is_rivals_throw: bool = False
    ) -> Animation:
        self.view.cheer()
        if is_rivals_throw:
            self._stage.audio.play(Effect.FIVE_ALIKE)
        else:
            self._stage.celebrate_five_alike(face, words)
        yield from wait(JACKPOT_FRAMES - 20)

    def targets(
        self, layout: DiceLayout, kept: Slots, choice: Callable[[int], DieChoice]
    ) -> list[Target]:
        targets = []
        missed = self._narrowly_missed(layout, kept)
        for place, slot in enumerate(self.view.order):
            spot, home = self.view.places(layout, slot)
            spoken, press, refusal = choice(slot)
            if slot == missed:
                reach = spot.inset(-FINGERS_REACH, -FINGERS_REACH)
            else:  # So that a second click in the same place takes the first back.
                reach = spot if slot in kept else home
            target = Target(
                id=DIE_IDS[place],
                spoken=spoken,
                box=home if slot in kept else spot,
                press=press,
                key=DICE[place],
                sound=None,
                reach=reach,
                lane=home.trimmed(top=layout.field.y - home.y) if layout.field else home,
                refusal=refusal,
            )
            targets.append(target)
        return targets

    def _narrowly_missed(self, layout: DiceLayout, kept: Slots) -> int | None:
        """The slot of the free die nearest to a finger that has landed on bare felt."""
        devices = self._stage.devices
        if devices.in_use is not Device.TOUCH or layout.field is None:
            return None
        if not layout.field.inset(-FIELD_MARGIN, -FIELD_MARGIN).holds(devices.pointer):
            return None
        places = {slot: self.view.places(layout, slot) for slot in self.view.order}
        if any(box.holds(devices.pointer) for boxes in places.values() for box in boxes):
            return None
        free = {slot: spot for slot, (spot, _) in places.items() if slot not in kept}
        return min(free, key=lambda slot: _distance(devices.pointer, free[slot]), default=None)

    def under_the_mouse(self, targets: list[Target]) -> int | None:
        """The slot of the die that a click would pick."""
        devices = self._stage.devices
        if devices.in_use is Device.MOUSE:
            for slot, die in zip(self.view.order, targets, strict=True):
                if die.press and die.box.holds(devices.pointer):
                    return slot
        return None

    def draw(self, canvas: Canvas, layout: DiceLayout, picked: Slots, lifted: int | None) -> None:
        """`picked` are the dice that are kept but not yet locked."""
        if layout.field:
            for slot in picked:
                canvas.panel(Sprite.SLOT, layout.hollow(self.view.places(layout, slot)[1]), 1)
        self.view.draw(canvas, layout, lifted)


def _distance(point: Point, box: Rect) -> float:
    x, y = point
    return hypot(max(box.x - x, x - box.right + 1, 0), max(box.y - y, y - box.bottom + 1, 0))


def is_new_five_alike(before: Dice, after: Dice) -> bool:
    """`before` is empty at the first throw of a turn."""
    return five_alike(after) and not five_alike(before)


def roll_button(box: Rect, press: Press | None, refusal: str) -> Target:
    roll = button(ROLL, tr("ROLL"), box, press, Action.ROLL, Sprite.RED_BUTTON)
    return roll._replace(font=Font.LARGE, sound=None, costly=True, refusal=refusal)
