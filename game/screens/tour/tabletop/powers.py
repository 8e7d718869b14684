"""The buttons that use a charm. Reading the charm brings them out, and only they spend it."""

from collections.abc import Callable
from functools import partial

from game.rules.dice import SLOTS
from game.rules.tour.charm import Charm
from game.rules.tour.die import STAR
from game.rules.tour.moves import Press
from game.rules.tour.run import Run
from game.screens.tour.tabletop.layout import Layout
from game.text.language import tr
from game.ui.drawing import Rect, Sprite
from game.ui.targets import Target, button

HEIGHT = 26


def button_id(press: Press) -> str:
    assert press.charm.power
    return f"change-{press.slot + 1}" if press.charm.power.picks_a_die else "use"


def face_after(run: Run, charm: Charm, slot: int) -> int | None:
    """None for a star, which no charm can change."""
    assert charm.power
    round = run.sitting.round
    return None if round.faces[slot] == STAR else charm.power.acts(round, slot).faces[slot]


def place_over(at: Layout, slot: int) -> Rect:
    return at.dice.slots[slot].inset(-3)._replace(y=at.sum.y + 1, h=HEIGHT)


def buttons(at: Layout, run: Run, charm: Charm, play: Callable[[Press], None]) -> list[Target]:
    """To the arrows they lie just above the rack, so that one step up reaches them."""
    assert charm.power
    lanes = Rect(at.rack.x, at.rack.y - 2, at.rack.w, 2)
    if not charm.power.picks_a_die:
        box = at.sum.centred(100, HEIGHT)
        use = button("use", tr("USE IT"), box, partial(play, Press(charm)), skin=Sprite.GOLD_BUTTON)
        return [use._replace(costly=True, sound=None, lane=lanes)]
    targets = []
    for slot, lane in zip(SLOTS, lanes.grid(len(SLOTS)), strict=True):
        press, new = Press(charm, slot), face_after(run, charm, slot)
        if new is None:
            words = tr("A star cannot be changed.")
        else:
            old = run.sitting.round.faces[slot]
            words = tr(
                "Make die {number} a {new}. It is a {old}.", number=slot + 1, new=new, old=old
            )
        target = Target(
            id=button_id(press),
            spoken=words,
            box=place_over(at, slot),
            press=None if new is None else partial(play, press),
            label="",
            skin=Sprite.GOLD_BUTTON,
            sound=None,
            lane=lane,
            costly=True,
            refusal=words,
        )
        targets.append(target)
    return targets
