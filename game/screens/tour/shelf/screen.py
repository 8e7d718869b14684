"""The shelf, where the player chooses a cup and a stake, and sets sail."""

from functools import partial
from math import pi, sin

from game.records.daily_run import daily_origin, daily_setup
from game.records.saved_run import Setup
from game.rules.tour.editions import NEWEST
from game.rules.tour.run import new_run
from game.screens.tour import opening
from game.screens.tour.map import boat
from game.screens.tour.map.cabins import beat_of, is_on_a_beat
from game.screens.tour.shelf import card, wall
from game.screens.tour.shelf.holdings import holdings_of
from game.screens.tour.shelf.layout import Layout, lay_out
from game.stage import events
from game.stage.screen import Screen
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr
from game.text.tour import cups
from game.ui.art.frames import BULB_ON
from game.ui.art.sounds import Effect, Tune
from game.ui.drawing import CENTRE, Canvas, Font, Rect, Sprite, palette
from game.ui.felt.dice_view import SHUT
from game.ui.felt.tour_props import draw_tour_cup
from game.ui.input import Action, Input
from game.ui.targets import Target, button

HOP, HOP_FRAMES = 7, 14
CUP_IDS = {f"cup-{cup.id}": cup.id for cup in NEWEST.cups}
STAKE_IDS = {f"stake-{stake}": stake for stake in range(1, len(NEWEST.stakes) + 1)}


class ShelfScreen(Screen):
    tune = Tune.LOWER_DECK

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._seed = opening.coming_seed(stage)
        self._starts = {cup.id: new_run(NEWEST, self._seed, cup=cup) for cup in NEWEST.cups}
        self._holdings = holdings_of(self.profile)
        self._chosen = self._holdings.last_choice
        self._pressed = self._chosen
        """What is explained. Unlike what is chosen, it may be locked."""
        self._hop_frames_left = 0
        self._frames_drawn = 0

    def refresh(self) -> None:
        self._holdings = holdings_of(self.profile)

    def update(self) -> bool:
        if self._hop_frames_left:
            self._hop_frames_left -= 1
            return True
        return is_on_a_beat(self.stage)

    @property
    def _at(self) -> Layout:
        return lay_out(self.stage.box)

    def _owns(self, cup: str) -> bool:
        return cup in self._holdings.earned.cups

    def _is_open(self, stake: int) -> bool:
        return stake <= self._holdings.earned.highest_stake

    # Presses

    def _press_cup(self, cup: str) -> None:
        if self._owns(cup):
            self._chosen = self._chosen._replace(cup=cup)
            if self.stage.options.is_animated:
                self._hop_frames_left = HOP_FRAMES
        self._pressed = self._chosen._replace(cup=cup)

    def _press_stake(self, stake: int) -> None:
        if self._is_open(stake):
            self._chosen = self._chosen._replace(stake=stake)
        self._pressed = self._chosen._replace(stake=stake)

    def _set_sail(self) -> None:
        setup = Setup(self._seed, self._chosen.stake, cup=self._chosen.cup)
        self.stage.report(events.RunMoved(opening.own_run(self.stage, setup)))

    def _open_the_daily(self) -> None:
        if ended := self._holdings.ended_daily:
            self.stage.report(events.TicketAsked(ended))
            return
        today = self.profile.today()
        self.stage.report(events.TourAsked(daily_setup(today), origin=daily_origin(today, today)))

    def handle(self, frame: Input) -> bool:
        if Action.HELP in frame.actions:
            self.stage.report(events.TourHelpAsked(NEWEST.number))
        return Action.HELP in frame.actions

    def back(self) -> None:
        self.stage.report(events.TitleAsked())

    # Targets

    def targets(self) -> list[Target]:
        at = self._at
        return [
            self._sail_button(),
            *self._cup_targets(),
            *self._stake_targets(),
            Target("title", tr("TITLE"), at.back, self.back, Action.BACK, "◀", sound=Effect.BACK),
            *self._small_buttons(),
        ]

    def _small_buttons(self) -> list[Target]:
        labels = tr("CABIN"), tr("DAILY RUN")
        left, right = self.stage.canvas.row(self._at.small_buttons, labels, gap=2)
        return [
            button("cabin", labels[0], left, self.reporting(events.TourRecordsAsked())),
            button("daily", labels[1], right, self._open_the_daily),
        ]

    def _sail_button(self) -> Target:
        """While something locked is explained, the button says what it would sail with."""
        chosen = cups.of_cup(self._chosen.cup).name, cups.of_stake(self._chosen.stake).name
        sail = Target(
            id="sail",
            spoken=spoken.row(tr("SET SAIL"), *chosen),
            box=self._at.sail,
            press=self._set_sail,
            key=Action.ROLL,
            label=tr("SET SAIL"),
            skin=Sprite.RED_BUTTON,
            font=Font.LARGE,
            costly=True,
        )
        if self._pressed.cup != self._chosen.cup:
            return sail._replace(font=Font.BOLD, detail=chosen[0])
        if self._pressed.stake != self._chosen.stake:
            return sail._replace(font=Font.BOLD, detail=chosen[1])
        return sail

    def _cup_targets(self) -> list[Target]:
        return [
            Target(
                id=target,
                spoken=self._cup_in_words(cup),
                box=niche.box.inset(2, 2),
                press=partial(self._press_cup, cup),
                sound=Effect.SHAKE if self._owns(cup) else Effect.LOCK,
                reach=niche.box,
                is_on=cup == self._chosen.cup,
            )
            for (target, cup), niche in zip(CUP_IDS.items(), self._at.niches, strict=True)
        ]

    def _stake_targets(self) -> list[Target]:
        return [
            Target(
                id=target,
                spoken=self._stake_in_words(stake),
                box=box,
                press=partial(self._press_stake, stake),
                sound=Effect.SELECT if self._is_open(stake) else Effect.LOCK,
                is_on=stake == self._chosen.stake,
            )
            for (target, stake), box in zip(STAKE_IDS.items(), self._at.stakes, strict=True)
        ]

    # Words

    def _cup_in_words(self, cup: str) -> str:
        sentences = list(cups.of_cup(cup))
        if not self._owns(cup):
            sentences.append(cups.how_to_win(cup))
        if medal := self._holdings.earned.medals.get(cup):
            sentences.append(tr("Won with it at stake {stake}.", stake=medal))
        if cup in self._holdings.new_cups:
            sentences.append(tr("NEW"))
        return spoken.sentences(*sentences)

    def _stake_in_words(self, stake: int) -> str:
        sentences = [cups.of_stake(stake).name, self._stake_line(stake)]
        if stake in self._holdings.new_stakes:
            sentences.append(tr("NEW"))
        return spoken.sentences(*sentences)

    def _stake_line(self, stake: int) -> str:
        if self._is_open(stake):
            return cups.of_stake(stake).line
        return tr("Win a run at stake {stake} to open it.", stake=stake - 1)

    def _best(self) -> str:
        best = self._holdings.best_scores.get(self._chosen)
        return tr("Best: {score}", score=best) if best else ""

    def _sign(self) -> str:
        """It greets a newcomer, and then hangs there until the player has won a cup."""
        if not self._holdings.has_sailed:
            return tr("Beat eight hosts at dice. Press SET SAIL.")
        if len(self._holdings.earned.cups) == 1:
            return tr("A RAISE wins a cup. One cup a run.")
        return ""

    def describe(self, drawn: list[str]) -> list[str]:
        cup, stake = self._chosen
        lines = [
            tr("CUPS AND STAKES"),
            self._cup_in_words(cup),
            card.start_in_words(self._starts[cup]),
            self._stake_in_words(stake),
            self._best(),
            self._sign(),
        ]
        if self._holdings.new_cups or self._holdings.new_stakes:
            news = [cups.of_cup(each).name for each in sorted(self._holdings.new_cups)]
            news += [cups.of_stake(each).name for each in self._holdings.new_stakes]
            lines.append(tr("{name}: {sentence}", name=tr("NEW"), sentence=spoken.row(*news)))
        return [line for line in lines if line]

    # Drawing

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at = self._at
        cup = CUP_IDS.get(lit or "", self._pressed.cup)
        stake = STAKE_IDS.get(lit or "", self._pressed.stake)
        self._frames_drawn += 1
        if self._frames_drawn == 2:  # The first has its own painting to do.
            boat.paint_ahead(canvas)
        canvas.backdrop(wall.paint_room)
        self._draw_cups(canvas, cup)
        card.draw_card(canvas, at.card, self._starts[cup], is_locked=not self._owns(cup))
        if not canvas.box.is_tall:
            x, _ = at.niches[list(self._starts).index(cup)].box.centre
            card.draw_pointer(canvas, at.card.box, x, is_locked=not self._owns(cup))
        if sign := self._sign():
            wall.draw_sign(canvas, at.boards[-1], sign)
        self._draw_stakes(canvas, stake)
        if (cup, stake) == self._chosen:
            canvas.text(self._best(), at.best, palette.PAPER, shadow=palette.INK)

    def draw_over(self, canvas: Canvas) -> None:
        """A bulb marks the daily run until it has been played."""
        if self._holdings.ended_daily is None:
            buttons = self._at.small_buttons
            canvas.sprite(Sprite.BULB, buttons.right - 7, buttons.y - 3, BULB_ON)

    def _draw_cups(self, canvas: Canvas, explained: str) -> None:
        beat = beat_of(self.stage)
        niches = dict(zip(self._starts, self._at.niches, strict=True))
        wall.draw_spotlight(canvas, niches[self._chosen.cup], beat)
        for cup, niche in niches.items():
            wall.draw_host(canvas, niche, cup, is_chosen=cup == self._chosen.cup)
        for cup, niche in niches.items():
            if not self._owns(cup):
                wall.draw_locked_cup(canvas, niche.cup, cup, is_lit=cup == explained)
            elif cup != self._chosen.cup:
                draw_tour_cup(canvas, niche.cup, cup)
        height = round(HOP * sin(pi * self._hop_frames_left / HOP_FRAMES))
        draw_tour_cup(canvas, niches[self._chosen.cup].cup.moved(y=-height), self._chosen.cup)
        for cup, niche in niches.items():
            if medal := self._holdings.earned.medals.get(cup):
                canvas.icon(Sprite.STAKE_MEDAL, niche.medal, medal - 1)
            if cup in self._holdings.new_cups:
                wall.draw_new_tag(canvas, niche.tag, beat)

    def _draw_stakes(self, canvas: Canvas, explained: int) -> None:
        at = self._at
        name = cups.of_stake(explained).name
        canvas.text(name, at.stake_heading, palette.PAPER, Font.BOLD, shadow=palette.INK)
        canvas.paragraph(self._stake_line(explained), at.stake_line, palette.WHITE, CENTRE)
        for stake, box in enumerate(at.stakes, start=1):
            self._draw_medal(canvas, box, stake)
        if self._holdings.new_stakes:
            box = at.stakes[self._holdings.new_stakes[-1] - 1]
            wall.draw_new_tag(canvas, box.cut_y(-9)[1].centred(26, 9), beat_of(self.stage))

    def _draw_medal(self, canvas: Canvas, box: Rect, stake: int) -> None:
        if stake == self._chosen.stake:
            canvas.rect(box.inset(-1, 1), palette.WHITE)
            canvas.rect(box, palette.WHITE)
            canvas.rect(box.inset(0, 1), palette.LIGHT_FELT)
        if self._is_open(stake):
            canvas.icon(Sprite.STAKE_MEDAL, box, stake - 1)
            return
        with canvas.recoloured(wall.IN_SHADOW):
            canvas.icon(Sprite.STAKE_MEDAL, box, stake - 1)
        canvas.icon(Sprite.PADLOCK, box.cut_y(-10)[1], SHUT)
