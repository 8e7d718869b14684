"""The map is a riverboat, with a cabin for each host, and every target and twist."""

from functools import cache, partial
from random import Random
from typing import NamedTuple

from game.match.tour_match import TourMatch
from game.records.saved_run import highest_stake
from game.rules.tour.moves import Begin
from game.rules.tour.run import TARGETS
from game.screens.sharing import Sharing
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, new_match, purse_in_words, share
from game.stage import events
from game.stage.question import Answer
from game.stage.stage import Stage
from game.text import spoken, tour
from game.text.language import tr
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, furniture, palette
from game.ui.felt import show
from game.ui.input import Action
from game.ui.motion import Animation, ease_out, towards, tween
from game.ui.targets import Target, button

BAND, WHEEL_FRAMES = 11, 20


class Layout(NamedTuple):
    decks: list[Rect]
    cabins: list[Rect]
    purse: Rect
    menu: Rect
    water: Rect
    line: Rect
    back: Rect
    play: Rect


@cache
def lay_out(screen: Rect) -> Layout:
    """The way up turns round at the end of each deck."""
    counts, across = ((3, 2, 2, 1), 64) if screen.is_tall else ((4, 3, 1), 68)
    boat, water = screen.cut_y(-76 if screen.is_tall else -34)
    rows = boat.trimmed(top=34 if screen.is_tall else 1).grid(1, len(counts))[::-1]
    decks = [row.centred(across * count, row.h) for row, count in zip(rows, counts, strict=True)]
    decks = [deck.moved(x=0 if screen.is_tall else 14) for deck in decks]
    cabins = [
        cabin
        for level, (deck, count) in enumerate(zip(decks, counts, strict=True))
        for cabin in deck.grid(count)[:: -1 if level % 2 else 1]
    ]
    if screen.is_tall:
        line, foot = water.inset(3, 3).cut_y(36, gap=2)
        back, play = foot.cut_x(30, gap=4)
    else:
        back, line, play = water.trimmed(3, 3, 3, 1).share([20, 204, 84], gap=3)
    top = screen.inset(2, 2).cut_y(28)[0]
    return Layout(
        decks, cabins, top.cut_x(70)[0], top.cut_x(-50)[1].cut_y(20)[0], water, line, back, play
    )


class MapScreen(RunScreen):
    tune = Tune.TOUR

    def __init__(self, stage: Stage, sharing: Sharing, match: TourMatch, is_news: bool) -> None:
        super().__init__(stage, match)
        self._sharing, self._chosen, self._walked = sharing, match.run.number, 1.0
        self._highest_stake = highest_stake(self.profile.records.runs_of(self.profile.player.id))
        self._is_practice = match.is_practice
        if is_news and match.run.number and not match.run.attempt and stage.options.is_animated:
            self.animate(self._walk())

    def _walk(self) -> Animation:
        for progress in tween(30):
            self._walked = ease_out(progress)
            yield

    def update(self) -> bool:
        turns = self.stage.options.is_animated and self.stage.clock % WHEEL_FRAMES == 0
        return super().update() or turns

    def _begin(self) -> None:
        self.tour.play(Begin())
        self.go_on()

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _next_stake(self) -> None:
        run = self.tour.run
        self.tour = new_match(self.stage, run.seed, run.stake % self._highest_stake + 1)

    def _start_again(self) -> None:
        self.tour.give_up()
        self.stage.report(events.RunMoved(new_match(self.stage)))

    def _offer_more(self) -> None:
        again = Answer("new-run", tr("NEW RUN"), self._start_again)
        warn = partial(
            self.stage.warn, tr("NEW RUN?"), tr("This run ends here."), again, tr("PLAY ON")
        )
        answers = [
            Answer(
                "records",
                tr("RECORDS"),
                self.reporting(events.TourRecordsAsked()),
                tr("Your runs, and the charms that have won"),
            ),
            Answer(
                "share",
                tr("SHARE"),
                partial(share, self._sharing, self.tour.run),
                tr("A friend meets the same luck"),
            ),
            *[again._replace(then=warn, detail=tr("This run ends here."))]
            * bool(self.tour.saved.moves),
        ]
        self.stage.report(events.ChoicesOffered(tr("THE TOUR"), answers))

    def _about(self, number: int) -> tuple[str, str]:
        run = self.tour.run
        name, line = tour.of_twist(run.twists[number])
        heading = tr("Table {number} of 8: {host}", number=number + 1, host=tour.HOSTS[number].name)
        return heading, tr("{name}: {sentence}", name=name, sentence=line)

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.tour.run
        play = button("play", tr("PLAY"), at.play, self._begin, Action.ROLL, Sprite.RED_BUTTON)
        cabins = (
            Target(
                f"table-{number + 1}",
                spoken.sentences(
                    *self._about(number),
                    tr("Target {points}", points=target),
                    tr("Won.") * (number < run.tables_won),
                ),
                box.centred(50, box.h).trimmed(bottom=BAND),
                partial(self._choose, number),
                sound=Effect.SELECT,
            )
            for number, (box, target) in enumerate(zip(at.cabins, TARGETS[run.stake], strict=True))
        )
        targets = [
            play._replace(font=Font.LARGE, costly=True),
            *cabins,
            Target("title", tr("TITLE"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
            button("more", tr("MENU"), at.menu, self._offer_more),
        ]
        if self._highest_stake > 1 and not self.tour.saved.moves:
            label = tr("STAKE {stake}", stake=run.stake) + " ▶"
            targets.append(
                button("stake", label, at.purse, self._next_stake, skin=Sprite.GOLD_BUTTON)
            )
        return targets

    def describe(self, drawn: list[str]) -> list[str]:
        run = self.tour.run
        return [
            tr("THE TOUR"),
            tr("STAKE {stake}", stake=run.stake),
            purse_in_words(run),
            *self._line(run.number),
        ]

    def _line(self, number: int) -> tuple[str, str]:
        run, (heading, twist) = self.tour.run, self._about(number)
        if number != run.number:
            return heading, twist
        if run.attempt:
            return heading, tr("Your spare life buys one more try.")
        if self._is_practice and not self.tour.saved.moves:
            return heading, tr("Seen before: practice only.")
        return heading, twist if number else tr("Beat each host's target, up to Duke.")

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run = lay_out(canvas.box), self.tour.run
        canvas.backdrop(_paint_boat)
        turn = self.stage.clock // WHEEL_FRAMES % 2 * self.stage.options.is_animated
        if not canvas.box.is_tall:
            canvas.icon(Sprite.WHEEL, Rect(at.decks[0].x - 18, at.water.y - 20, 0, 0), turn)
        for number, box in enumerate(at.cabins):
            self._draw_cabin(canvas, number, box)
        way = (
            at.cabins[each].trimmed(bottom=BAND).cut_x(14)[0].cut_y(-20)[1]
            for each in (max(run.number - 1, 0), run.number)
        )
        canvas.icon(Sprite.PERSON, towards(next(way), next(way), self._walked))
        canvas.panel(Sprite.PLAQUE, at.purse)
        stake, purse = at.purse.inset(3, 2).grid(1, 2)
        canvas.text(tr("STAKE {stake}", stake=run.stake), stake, palette.WHITE)
        parts.draw_purse(canvas, purse, run.chips, run.has_spare_life)
        is_cabin = lit is not None and lit.startswith("table-")
        heading, words = self._line(int(lit[-1]) - 1 if lit and is_cabin else self._chosen)
        canvas.panel(Sprite.PLAQUE, at.line)
        first, second = at.line.inset(2, 1).cut_y(10)
        canvas.text(heading.upper(), first.moved(y=1), palette.GOLD, Font.BOLD)
        canvas.paragraph(words, second, palette.WHITE, CENTRE)

    def _draw_cabin(self, canvas: Canvas, number: int, box: Rect) -> None:
        run, (room, band) = self.tour.run, box.cut_y(-BAND)
        window, is_won = room.centred(48, min(room.h, 48)), number < run.tables_won
        mood = (
            parts.BEATEN
            if is_won
            else parts.GLOATING
            if run.attempt and number == run.number
            else parts.CALM
        )
        parts.draw_host(canvas, window, number, mood, is_lit=number == run.number)
        if number == run.number:
            for x, y in show.around(window, 12):
                canvas.sprite(Sprite.BULB, x - 4, y - 4, 1)
        if number + 1 < len(cabins := lay_out(canvas.box).cabins):
            _draw_arrow(canvas, box, cabins[number + 1], is_won)
        words = "✓" if is_won else str(TARGETS[run.stake][number])
        plate = (
            window.cut_y(-11)[1].cut_x(-canvas.lettering.width(words, Font.BOLD) - 8)[1].moved(5)
        )
        canvas.panel(Sprite.GOLD_CELL if is_won else Sprite.PLAQUE, plate)
        canvas.text(words, plate, palette.INK if is_won else palette.GOLD, Font.BOLD)
        label = (
            tour.of_twist(run.twists[number]).name
            if number and not is_won
            else tour.HOSTS[number].name
        )
        canvas.name(label, band, palette.WHITE, align=CENTRE)


def _draw_arrow(canvas: Canvas, cabin: Rect, following: Rect, is_passed: bool) -> None:
    is_up, way = following.y < cabin.y, 1 if following.x > cabin.x else -1
    place = cabin.centred(13, 13).moved(
        *((0, -cabin.h // 2) if is_up else (way * cabin.w // 2, -12))
    )
    if is_up:
        place = place.moved(27 if cabin.centre[0] > canvas.box.centre[0] else -27, 8)
    canvas.ellipse(place, palette.GOLD if is_passed else palette.INK)
    canvas.text(
        "↑" if is_up else "→" if way > 0 else "←",
        place,
        palette.INK if is_passed else palette.WHITE,
    )


def paint_night(canvas: Canvas, water: Rect) -> None:
    random, screen = Random(0), canvas.box
    canvas.rect(screen, palette.INK)
    furniture.glow(canvas, water.inset(-80, -70), palette.NAVY, 4, 14)
    for _ in range(50):
        canvas.rect(
            Rect(random.randrange(screen.w), random.randrange(water.y), 1, 1), palette.SILVER
        )
    canvas.rect(water, palette.NAVY)
    for _ in range(water.h):
        wave = Rect(
            random.randrange(screen.w),
            random.randrange(water.y, water.bottom),
            random.randrange(4, 14),
            1,
        )
        canvas.rect(wave, palette.BLUE)


def _paint_boat(canvas: Canvas) -> None:
    at = lay_out(canvas.box)
    paint_night(canvas, at.water)
    top = at.decks[-1]
    canvas.ellipse(Rect(14 if canvas.box.is_tall else 84, top.y + 8, 22, 22), palette.PAPER)
    for step, x in enumerate((top.right + 10, top.right + 26)):
        funnel = Rect(x, top.y + 22 - 2 * step, 10, top.h - 22 + 2 * step)
        canvas.rect(funnel, palette.RED)
        canvas.rect(funnel.cut_x(-3)[1], palette.WINE)
        canvas.rect(funnel.cut_y(3)[0].inset(-1), palette.GOLD)
        canvas.rect(funnel.cut_y(2)[0].moved(y=14), palette.GOLD)
        furniture.glow(
            canvas, funnel.cut_y(12)[0].inset(-8).moved(-6, -14), palette.SLATE, 2, 3, peak=0.4
        )
    for deck in at.decks:
        wall, band = deck.inset(-3).cut_y(-BAND)
        canvas.rect(wall, palette.SLATE)
        for y in range(wall.y, wall.bottom, 3):
            canvas.rect(wall._replace(y=y, h=1), palette.BLUE)
        canvas.outline(wall, palette.INK)
        band = band.inset(-12)
        for x in range(band.x + 2, band.right, 4):
            canvas.rect(Rect(x, band.y - 8, 1, 8), palette.WHITE)
        canvas.rect(band._replace(y=band.y - 8, h=1), palette.WHITE)
        canvas.rect(band, palette.WINE)
        canvas.rect(band.cut_y(1)[0], palette.RED)
