"""Whatever can be pressed. Dice, cells and buttons are alike to every device."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.dice import SLOTS
from game.ui.art import palette
from game.ui.art.atlas import Sprite
from game.ui.art.sounds import Effect
from game.ui.canvas import CENTRE, Canvas
from game.ui.font import Font
from game.ui.geometry import Point, Rect
from game.ui.input import Action

Press = Callable[[], None]
ROLL = "roll"
"""The id of the button that throws the dice, and skips the turn of a rival."""
DIE_IDS = tuple(f"die-{place + 1}" for place in SLOTS)
UP, LIT, PRESSED = range(3)
LABEL_SHADOWS = {Sprite.RED_BUTTON: palette.WINE, Sprite.BLUE_BUTTON: palette.NAVY}


class Target(NamedTuple):
    id: str
    """The same in every language, and never shown."""
    spoken: str
    """What the target is, in words that stand without the picture."""
    box: Rect
    press: Press | None
    """None while the target is unavailable."""
    key: Action | None = None
    label: str | Sprite | None = None
    """With a label it is drawn as a button; without, its screen draws it."""
    skin: Sprite = Sprite.BLUE_BUTTON
    font: Font = Font.BOLD
    sound: Effect | None = Effect.PRESS
    reach: Rect | None = None
    """A second place where the pointer counts."""
    lane: Rect | None = None
    """Where the arrows look for it, if its box wanders."""
    ringed: bool = True
    """False if the screen shows the focus in a way of its own."""
    costly: bool = False
    """Whether a press cannot be taken back. See game/stage/controls.py."""
    detail: str = ""
    """A second, smaller line on a button."""
    is_roomy: bool = False
    """Whether its words are centred on the whole button, bevel included, and stand apart."""
    is_on: bool | None = None
    """Whether the target is the chosen one of several."""
    warning: str = ""
    """What the picture warns of, in words that follow `spoken`."""
    refusal: str = ""
    """Why the target is unavailable, for whoever presses it all the same."""

    @property
    def area(self) -> Rect:
        return self.lane or self.box

    def as_costly(self) -> "Target":
        return self._replace(costly=True)

    def turned_into(self, label: str, press: Press) -> "Target":
        return self._replace(spoken=label, label=label, press=press)


def button(
    name: str,
    label: str,
    box: Rect,
    press: Press | None,
    key: Action | None = None,
    skin: Sprite = Sprite.BLUE_BUTTON,
) -> Target:
    return Target(id=name, spoken=label, box=box, press=press, key=key, label=label, skin=skin)


def choice(name: str, label: str, box: Rect, press: Press, chosen: bool) -> Target:
    """One of a row of buttons, of which the chosen one is gold and bold."""
    plain = button(name, label, box, press)._replace(is_on=chosen)
    return plain._replace(skin=Sprite.GOLD_BUTTON) if chosen else plain._replace(font=Font.PLAIN)


def draw_button(canvas: Canvas, target: Target, frame: int) -> None:
    if target.label is None:
        return
    skin = target.skin if target.press or frame == PRESSED else Sprite.IDLE_BUTTON
    canvas.panel(skin, target.box, min(frame, skin.frames - 1))
    # The face is what the outline and the bevels leave, and it sinks when pressed.
    face = target.box.trimmed(2, 2, 2, 3)
    if frame == PRESSED:
        face = face.moved(y=2)
    elif skin.frames == 1:
        face = face.moved(y=1)
    if isinstance(target.label, Sprite):
        canvas.icon(target.label, face)
    else:
        gap = 0
        if target.is_roomy:
            face, gap = face.moved(y=1), 2
        if target.detail:
            label_height = target.font.height + 2
            face, below = face.centred(face.w, label_height + gap + 10).cut_y(label_height, gap)
            canvas.name(target.detail, below.inset(1), skin, align=CENTRE)
        font = canvas.largest(target.label, face.w, target.font)
        canvas.text(target.label, face, skin, font, shadow=LABEL_SHADOWS.get(skin))


def under(targets: list[Target], pointer: Point) -> Target | None:
    places = [(each, each.box) for each in targets] + [(each, each.reach) for each in targets]
    return next((each for each, place in places if place and place.holds(pointer)), None)


def neighbour(targets: list[Target], start: Target, way: Point) -> Target:
    """The nearest available target in a direction. Past the last one, the focus wraps round."""
    home = start.area
    x, y = home.centre
    dx, dy = way

    def distance(target: Target) -> tuple[bool, int]:
        box = target.area
        to_x, to_y = box.centre
        gap_x = max(box.x - home.right, home.x - box.right) + 1
        gap_y = max(box.y - home.bottom, home.y - box.bottom) + 1
        ahead = (to_x - x) * dx + (to_y - y) * dy
        off_centre = abs((to_x - x) * dy + (to_y - y) * dx)
        clear, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        is_ahead = ahead > 0 and clear > -2
        return not is_ahead, 8 * (clear if is_ahead else ahead) + 24 * max(aside, 0) + off_centre

    others = [each for each in targets if each.press and each is not start]
    return min(others, key=distance, default=start)
