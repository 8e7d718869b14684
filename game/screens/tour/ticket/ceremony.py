"""A host hands over their cup: it rises on a lit stage, and then goes to its card."""

from game.rules.offered import HOSTS_CUPS
from game.screens.tour import parts
from game.screens.tour.ticket import card
from game.screens.tour.ticket.layout import lay_out
from game.screens.tour.ticket.news import of_a_cup
from game.stage.button_rail import paint_rail, room_above
from game.stage.stage import Stage
from game.text.tour import cups
from game.ui.art.sounds import Effect
from game.ui.audio import FOOT_OF_A_CLIMB
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.engine import FPS
from game.ui.felt import show, tour_props
from game.ui.motion import Animation, ease_out, towards, tween, wait

NOTES = 5
NOTE_FRAMES, REST_FRAMES, FLIGHT_FRAMES = 9, 5 * FPS // 2, 16
SIZE = 2 * Sprite.TOUR_CUP.w


class Ceremony:
    def __init__(self, stage: Stage, cup: str) -> None:
        self._stage, self._cup = stage, cup
        self.is_on_stage = False
        self._risen = 0.0
        self._flown: float | None = None

    def play(self) -> Animation:
        stage = self._stage
        stage.celebrations.clear()
        self.is_on_stage = True
        pitch = FOOT_OF_A_CLIMB
        for frame, progress in enumerate(tween(NOTE_FRAMES * NOTES)):
            if frame % NOTE_FRAMES == 0:
                pitch = stage.audio.climb(Effect.CHARM, pitch)
            self._risen = progress
            yield
        stage.audio.flourish(stage.audio.music.chord())
        stage.celebrations.burst(_place_of_cup(stage.box).centre, 30)
        yield from wait(REST_FRAMES)
        self.is_on_stage = False
        if stage.options.is_animated:
            for progress in tween(FLIGHT_FRAMES):
                self._flown = ease_out(progress)
                yield
        self._flown = None

    def draw_stage(self, canvas: Canvas, beat: int) -> None:
        """The cup is a shadow until it has risen."""
        room, place, news = room_above(canvas.box), _place_of_cup(canvas.box), of_a_cup(self._cup)
        has_risen = self._risen == 1
        canvas.backdrop(_paint_theatre)
        if canvas.box.is_tall:
            window = place.centred(56, 52).moved(y=-72)
        else:
            window = place.centred(56, 52).moved(-88, 12)
        parts.draw_host(canvas, window, HOSTS_CUPS.index(self._cup), parts.BEATEN, is_lit=True)
        sunk = round(SIZE * (1 - ease_out(self._risen))) if self._stage.options.is_animated else 0
        canvas.image.clip(*room.cut_y(place.bottom)[0])
        with canvas.recoloured({} if has_risen else dict.fromkeys(palette.COLOURS, palette.INK)):
            tour_props.draw_tour_cup(canvas, place.moved(y=sunk), self._cup, 2)
        canvas.image.clip()
        sign = room.centred(min(room.w - 16, 250), 0)._replace(y=place.bottom - 2)
        sign = sign._replace(h=min(room.bottom - sign.y - 1, 76))
        show.sign(canvas, sign, beat)
        ribbon = room.centred(min(room.w - 16, 200), 22)._replace(y=max(window.y - 54, 8))
        canvas.panel(Sprite.RIBBON, ribbon)
        font = canvas.largest(news.ribbon, ribbon.w - 8)
        canvas.text(news.ribbon, ribbon, palette.GOLD, font, shadow=palette.INK)
        if has_risen:
            card.draw_sparkles(canvas, place.inset(-16, -4), beat)
            name, line = sign.inset(13, 12).cut_y(11)
            canvas.text(
                news.name.upper(),
                name,
                palette.GOLD,
                canvas.largest(news.name.upper(), name.w, Font.BOLD),
            )
            canvas.paragraph(cups.of_cup(self._cup).line, line, palette.WHITE, CENTRE)

    def draw_flight(self, canvas: Canvas) -> None:
        if self._flown is None:
            return
        home = card.places_of(canvas, lay_out(canvas.box).card, of_a_cup(self._cup)).picture
        place = towards(_place_of_cup(canvas.box), home.centred(SIZE, SIZE), self._flown)
        tour_props.draw_tour_cup(canvas, place, self._cup, 2)


def _place_of_cup(screen: Rect) -> Rect:
    place = room_above(screen).centred(SIZE, SIZE)
    return place.moved(y=12 if screen.is_tall else -12)


def _paint_theatre(canvas: Canvas) -> None:
    show.theatre(canvas, room_above(canvas.box), _place_of_cup(canvas.box).centre)
    paint_rail(canvas)
