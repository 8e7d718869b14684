"""The eight cabins, each with its host, target, twist and marks."""

from collections.abc import Callable
from functools import partial

from game.rules.tour.run import Phase, Run
from game.rules.tour_results import LEGS, Result, host_of
from game.screens.tour import parts
from game.screens.tour.map.layout import BAND, WINDOW, lay_out_boat
from game.screens.tour.map.papers import Papers
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import words
from game.text.tour.hosts import HOSTS
from game.ui.art.sounds import Effect
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.targets import Target

BEAT_FRAMES = 20
ARCH_RISE = 13


def beat_of(stage: Stage) -> int:
    return stage.clock // BEAT_FRAMES if stage.options.is_animated else 0


def is_on_a_beat(stage: Stage) -> bool:
    """The clock ticks between a screen's update and its drawing."""
    return stage.options.is_animated and (stage.clock + 1) % BEAT_FRAMES == 0


def legs_on_show(run: Run) -> range:
    """The first eight, or the eight of sailing on."""
    first = run.leg - host_of(run.leg)
    return range(first, first + LEGS)


def cabin_id(leg: int) -> str:
    return f"table-{leg + 1}"


def leg_with_id(run: Run, target: str | None) -> int | None:
    return next((leg for leg in legs_on_show(run) if cabin_id(leg) == target), None)


def heading(leg: int) -> str:
    return tr("Table {number}: {host}", number=leg + 1, host=HOSTS[host_of(leg)].name)


def twist_in_words(run: Run, leg: int) -> str:
    name, line = words.of_twist(run, leg)
    return tr("{name}: {sentence}", name=name, sentence=line)


def win_at(run: Run, leg: int) -> Result | None:
    return next((each for each in run.results if each.leg == leg and each.is_won), None)


def has_lost_at(run: Run, leg: int) -> bool:
    return any(each.leg == leg and not each.is_won for each in run.results)


def past_in_words(run: Run, leg: int) -> str:
    """What the marks at a cabin stand for."""
    sentences = []
    if has_lost_at(run, leg):
        sentences.append(tr("Your spare life went here."))
    win = win_at(run, leg)
    if win and win.is_raised:
        sentences.append(tr("Raise won: {total} of {target}.", total=win.total, target=win.target))
    elif win:
        sentences.append(tr("Won: {total} of {target}.", total=win.total, target=win.target))
    return spoken.sentences(*sentences)


def target_on_show(run: Run, leg: int) -> int:
    if leg == run.leg and run.phase is Phase.SITTING:
        return run.sitting.limits.target
    return run.target_at(leg, run.cup.always_raises)


def cabin_targets(
    screen: Rect, run: Run, papers: Papers, choose: Callable[[str], None]
) -> list[Target]:
    targets = []
    for leg, cabin in zip(legs_on_show(run), lay_out_boat(screen).cabins, strict=True):
        sentences = [heading(leg), twist_in_words(run, leg), past_in_words(run, leg)]
        sentences.append(papers.friend_at(leg))
        if not win_at(run, leg):
            sentences.append(tr("Target {points}", points=target_on_show(run, leg)))
        targets.append(
            Target(
                id=cabin_id(leg),
                spoken=spoken.sentences(*sentences),
                box=_window(cabin).inset(-2),
                press=partial(choose, cabin_id(leg)),
                sound=Effect.SELECT,
                reach=cabin,
            )
        )
    return targets


def draw_cabins(
    canvas: Canvas, run: Run, papers: Papers, beat: int, chosen: int | None, mark_height: int = 0
) -> None:
    """The mark of the latest sitting is `mark_height` above its place."""
    at = lay_out_boat(canvas.box)
    cabins = dict(zip(legs_on_show(run), at.cabins, strict=True))
    for leg, cabin in cabins.items():
        _draw_window(canvas, run, leg, _window(cabin))
        _draw_band(canvas, run, leg, cabin.cut_y(-BAND)[1], leg == chosen)
    for leg, (arrow, place) in zip(cabins, at.arrows, strict=False):
        _draw_arrow(canvas, arrow, place, is_passed=leg < run.leg)
    parts.draw_bulbs(canvas, _window(cabins[run.leg]).trimmed(top=2), ARCH_RISE, beat)
    for leg, cabin in cabins.items():
        is_on_the_buttons = leg == run.leg and run.phase is Phase.MAP
        if not (win_at(run, leg) or is_on_the_buttons):
            _draw_target(canvas, target_on_show(run, leg), _window(cabin))
    for result in run.results:
        if result.leg in cabins:
            height = mark_height if result is run.results[-1] else 0
            _draw_mark(canvas, result, _window(cabins[result.leg]).moved(y=-height))
    for leg, cabin in cabins.items():
        papers.draw_friends_mark(canvas, _window(cabin), leg)


def _window(cabin: Rect) -> Rect:
    room = cabin.trimmed(top=1, bottom=BAND)
    return room.centred(WINDOW, room.h)


def _draw_window(canvas: Canvas, run: Run, leg: int, window: Rect) -> None:
    if win_at(run, leg):
        frame, ground, light, mood = palette.SILVER, palette.NAVY, palette.NAVY, parts.BEATEN
    elif leg == run.leg:
        frame, ground, light = palette.GOLD, palette.WINE, palette.RED
        mood = parts.GLOATING if has_lost_at(run, leg) else parts.CALM
    else:
        frame, ground, light, mood = palette.PAPER, palette.AMBER, palette.GOLD, parts.CALM
    for depth, colour in enumerate((palette.INK, frame, ground)):
        furniture.arch(canvas, window.trimmed(depth, depth, depth), colour, ARCH_RISE - depth)
    canvas.image.clip(*window.inset(2))
    furniture.glow(canvas, window.inset(2, 2).moved(y=3), light, 2, 4)
    canvas.icon(HOSTS[host_of(leg)].face, window.moved(y=1), mood)
    canvas.image.clip()


def _draw_band(canvas: Canvas, run: Run, leg: int, band: Rect, is_chosen: bool) -> None:
    if win_at(run, leg):
        label, ink = HOSTS[host_of(leg)].name, palette.SILVER
    else:
        label = words.of_twist(run, leg).name if host_of(leg) else HOSTS[0].name
        ink = palette.GOLD if leg == run.leg else palette.WHITE
    if is_chosen:
        canvas.rect(band.trimmed(top=1), palette.GOLD)
        ink = palette.INK
    canvas.name(label, band.inset(1), ink, align=CENTRE)


def _draw_target(canvas: Canvas, target: int, window: Rect) -> None:
    w = canvas.lettering.width(str(target), Font.BOLD) + 8
    plate = window.cut_y(-11)[1].centred(w, 11).moved(y=1)
    canvas.panel(Sprite.PLAQUE, plate)
    canvas.text(str(target), plate, palette.GOLD, Font.BOLD)


def _draw_mark(canvas: Canvas, result: Result, window: Rect) -> None:
    if not result.is_won:
        canvas.sprite(Sprite.BROKEN_HEART, window.x - 4, window.bottom - 28)
        return
    mark = Sprite.RAISE_STAR if result.is_raised else Sprite.TICK
    canvas.sprite(mark, window.right - 10, window.bottom - 13)


def _draw_arrow(canvas: Canvas, arrow: str, place: Rect, is_passed: bool) -> None:
    disc = place.centred(11, 11)
    canvas.ellipse(disc.inset(-1, -1), palette.INK if is_passed else palette.SILVER)
    canvas.ellipse(disc, palette.GOLD if is_passed else palette.NAVY)
    with canvas.spoken_as():
        canvas.text(arrow, disc, palette.INK if is_passed else palette.WHITE)
