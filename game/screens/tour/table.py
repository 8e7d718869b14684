"""The table at which a sitting is played: what can be pressed there, and what a press does."""

from collections.abc import Sequence
from functools import partial

from game.match.tour_match import TourMatch
from game.rules.tour import moves
from game.rules.tour.charm import Charm, Held
from game.rules.tour.moves import Concede, Move, Roll, Score
from game.rules.tour.pad import places_with
from game.rules.tour.run import Phase, Run
from game.rules.tour.steps import Step
from game.rules.tour_results import host_of
from game.screens.felt_dice import DieChoice, roll_button
from game.screens.tour import parts
from game.screens.tour.base import RunScreen, purse_in_words, tune_of
from game.screens.tour.tabletop import layout, lessons, menu, powers, questions, sums, wall, wording
from game.screens.tour.tabletop.forecast import Forecast, Hope
from game.screens.tour.tabletop.layout import lay_out
from game.screens.tour.tabletop.picture import Picture
from game.screens.tour.tabletop.playback import Playback
from game.screens.tour.tabletop.speaker import Remark, Speaker
from game.screens.tour.tabletop.sums import Fire, Sum
from game.stage import events
from game.stage.question import Answer
from game.stage.stack import RING_ON_GOLD
from game.stage.stage import Stage
from game.text import spoken
from game.text.language import tr, tr_as
from game.text.tour import words
from game.text.tour.hosts import HOSTS, leg_heading
from game.text.tour.words import Words
from game.ui.art.sounds import Effect
from game.ui.drawing import Canvas, Font, Rect, Sprite
from game.ui.input import Action, Device, Input
from game.ui.motion import Animation
from game.ui.music import Mood
from game.ui.targets import DIE_IDS, ROLL, UP, Target, button, draw_button, under

BEAT_FRAMES = 4
"""Lights chase and flames flicker this often."""


def box_id(run: Run, place: int) -> str:
    box = run.pad[place].box
    is_the_first = places_with(run.pad, box)[0] == place
    return f"box-{box.id}" if is_the_first else f"second-box-{box.id}"


class TourTableScreen(RunScreen):
    def __init__(self, stage: Stage, match: TourMatch, arrival: Sequence[Step]) -> None:
        super().__init__(stage, match)
        self.tune = tune_of(match.run.leg)
        self._speaker = Speaker(stage)
        self._playback = Playback(stage, match, self._speaker, self._note_a_throw)
        self._hope = Hope(stage)
        self._steps = arrival
        """Those of the latest move."""
        self._moved_at = stage.clock
        self._tapped: int | None = None
        """The place that a finger has lit."""
        self._pointed_at: int | None = None
        """The place that the mouse has lit."""
        self._was_refused_a_pick = False
        self._chosen: Charm | None = None
        """The charm whose buttons are out."""
        self._lit: str | None = None
        """The target that was lit when the table was last drawn."""
        self._is_menu_open = False
        self._refusal = ""
        self._lesson: lessons.Lesson | None = None
        self._is_lesson_due = True
        self._has_told_the_worst = False
        """Whether the wall has said that the sitting is hopeless."""
        if arrival:
            self._speaker.remark(words.opening_remark(self.run))
            self.animate(self._play_out(self._playback.play(arrival)))

    @property
    def run(self) -> Run:
        """As it is shown, which lags while a move is played out."""
        return self._playback.run

    @property
    def _forecast(self) -> Forecast:
        return self._playback.forecast

    # Moves

    def _play(self, move: Move) -> None:
        self._steps = self.tour.play(move)
        self._moved_at = self.stage.clock
        self._hope.stop_looking()
        self._move_on()
        self.focus = self._tapped = self._pointed_at = self._lesson = None
        self._is_lesson_due = True
        self.stage.celebrations.hide_ribbon()
        self.animate(self._play_out(self._playback.play(self._steps)))

    def _play_out(self, playing: Animation) -> Animation:
        yield from playing
        if self._playback.has_ended:
            self.ends_a_game = self._is_lost
        elif self._playback.is_choosing:
            self._hope.look(self._forecast)

    def _note_a_throw(self) -> None:
        self.has_just_thrown = True

    def _move_on(self) -> None:
        """Puts away what the last press brought out."""
        self._chosen = None
        self._was_refused_a_pick = False
        self._speaker.hush()

    def _pick(self, slot: int) -> None:
        kept = self.tour.kept
        self._move_on()
        if slot not in kept and len(kept) >= self.run.sitting.limits.most_kept:
            self._was_refused_a_pick = True
            self.refuse(wording.why_no_more_kept(self.run))
            return
        self.tour.toggle(slot)
        self._playback.dice.show_pick(slot, self.tour.kept)
        special = wording.special_die(self.run, slot)
        if special and self.stage.devices.in_use is Device.TOUCH:
            self._speaker.tell(special)

    def _read(self, note: Words) -> None:
        self._move_on()
        self._speaker.tell(note)

    def _read_charm(self, held: Held) -> None:
        was_chosen = held.charm is self._chosen
        if self._playback.is_choosing and held.charm in self.run.pressable:
            self._move_on()
            self._chosen = None if was_chosen else held.charm
        else:
            self._read(wording.charm(self.run, held))

    def _light(self, place: int) -> None:
        self._move_on()
        self._tapped = place
        self._pointed_at = None

    def _press_box(self, place: int) -> None:
        score = Answer("score", tr_as("button", "SCORE"), partial(self._play, Score(place)))
        question = questions.before_score(self._forecast, place, [score])
        if question:
            self._hope.finish_looking()
        if question and not self._hope.is_gone:
            self.stage.ask(question)
        else:
            score.then()

    def _press_roll(self) -> None:
        roll = Answer("roll-anyway", tr("ROLL"), partial(self._play, Roll(self.tour.kept)))
        if question := questions.before_roll(self._forecast, [roll]):
            self.stage.ask(question)
        elif self._was_refused_a_pick:
            self._move_on()
            self.stage.ask(questions.after_a_refused_pick(self.run, [roll]))
        else:
            roll.then()

    def _menu(self) -> list[Answer]:
        return [
            Answer("route", tr("ROUTE"), self.reporting(events.RouteAsked(self.tour))),
            Answer("build", tr("BUILD"), self.reporting(events.BuildAsked(self.tour))),
            Answer("help", tr("HELP"), self.show_help),
            Answer("options", tr("OPTIONS"), self.reporting(events.OptionsAsked())),
            Answer("title", tr("TITLE"), self._leave),
        ]

    def _toggle_the_menu(self) -> None:
        self._move_on()
        self._is_menu_open = not self._is_menu_open
        self.focus = None

    def back(self) -> None:
        if self._chosen:
            self._chosen = None
        else:
            self._leave()

    def _leave(self) -> None:
        """A run that is over is shown its ending first."""
        self.hurry()
        if self.tour.run.is_over:
            self.go_on(self._steps)
        else:
            super().back()

    # The screen

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._playback.lacks_previews

    @property
    def is_ending_a_turn(self) -> bool:
        return self._playback.scoring is not None and not self._playback.has_ended

    @property
    def _is_lost(self) -> bool:
        return self._playback.has_ended and not self.run.sitting.is_won

    @property
    def _takes_moves(self) -> bool:
        return self.tour.run.phase is Phase.SITTING and self._playback.scoring is None

    @property
    def _offers_to_concede(self) -> bool:
        return self._hope.is_gone and self._takes_moves

    @property
    def _can_roll(self) -> bool:
        return moves.is_legal(self.run, Roll(self.tour.kept))

    @property
    def _is_in_doubt(self) -> bool:
        """A doubt lasts until the winning score is counted, though the dice show it sooner."""
        if self._playback.has_ended or self._hope.is_gone:
            return False
        return self.mood.is_tight or (self._hope.is_found and self.run.sitting.rounds_left == 1)

    def update(self) -> bool:
        view = self._playback.dice.view
        view.tumbles = self.stage.options.is_animated
        changes = [
            super().update(),
            self._catch_up_with_previews(),
            view.update(),
            self._speaker.update(),
            self._teach(),
        ]
        if self.stage.devices.in_use is Device.MOUSE:
            self._follow_the_mouse()
        self.mood = Mood(self._playback.is_counting, self._is_in_doubt)
        return any(changes) or self._flickers()

    def _follow_the_mouse(self) -> None:
        cells = layout.places(self.stage.box, len(self.run.pad))
        self._pointed_at = None
        for place in self.run.places_to_score:
            if cells[place].holds(self.stage.devices.pointer):
                self._pointed_at = place

    def _catch_up_with_previews(self) -> bool:
        """The frame of a press is left out, since it has saved the move."""
        if self._forecast.is_ready or self.stage.clock == self._moved_at:
            return False
        self._playback.work_out_previews()
        if self._playback.is_choosing:
            self._hope.look(self._forecast)
        return self._playback.is_choosing

    def _teach(self) -> bool:
        """A lesson waits for the wall to be free, so that none is spent unseen."""
        is_remark = isinstance(self._speaker.passing, Remark)
        if (
            is_remark
            and self._playback.is_choosing
            and lessons.is_urgent(self.profile, self._forecast)
        ):
            self._speaker.hush()
        is_taken = self._speaker.passing or self._chosen or self._is_menu_open
        if is_taken or not self._playback.is_choosing or self._has_told_the_worst:
            return False
        if self._hope.is_gone:
            self._has_told_the_worst = True
            self._lesson = lessons.Lesson("", wording.out_of_reach(self.run))
            return True
        if not self._is_lesson_due:
            return False
        self._is_lesson_due = False
        self._lesson = lessons.next_lesson(self.profile, self._forecast)
        return self._lesson is not None

    def _flickers(self) -> bool:
        if not self.stage.options.is_animated or (self.stage.clock + 1) % BEAT_FRAMES:
            return False
        if not self._playback.is_choosing:
            return self.run.sitting.is_won
        return self._forecast.has_a_win or (
            self._lesson is not None and self._lesson.slot is not None
        )

    def refuse(self, why: str) -> None:
        self.stage.audio.play(Effect.REFUSE)
        self._refusal = why
        self._speaker.tell(Words("", why))

    def handle(self, frame: Input) -> bool:
        if frame.is_press and self._is_refusing:
            self._speaker.hush()
        if frame.clicked and self._is_menu_open and not under(self.targets(), frame.pointer):
            self._toggle_the_menu()
            return True
        if Action.HINT in frame.actions:
            self.refuse(tr("The Tour has no hints."))
            return True
        return super().handle(frame)

    @property
    def _is_refusing(self) -> bool:
        return self._speaker.passing == Words("", self._refusal)

    def first_choice(self) -> str | None:
        """Enter scores no box but the lit one."""
        if not self._playback.is_choosing:
            return ROLL
        if self._tapped is not None or self._forecast.has_a_win or not self._can_roll:
            place = self._place_at_rest if self._pointed_at is None else self._pointed_at
            return box_id(self.run, place)
        return ROLL

    def notice_area(self) -> Rect:
        """Notices leave the target, the charms and the boxes in view."""
        return lay_out(self.stage.box).sum

    # Targets

    def targets(self) -> list[Target]:
        at, run = lay_out(self.stage.box), self.run
        if self._is_menu_open:
            return menu.targets(at.menu, self._menu(), self._toggle_the_menu)
        targets = [self._roll_button(at.roll)]
        if self._takes_moves:
            targets += self._dice_targets()
            targets += map(self._box_target, range(len(run.pad)))
        if self._chosen:
            targets += powers.buttons(at, run, self._chosen, self._play)
        targets += map(self._charm_target, run.charms, parts.rack_places(at.rack, run))
        if self._offers_to_concede:
            concede = button("concede", tr("CONCEDE"), at.concede, partial(self._play, Concede()))
            targets.append(concede.as_costly())
        notes = self._notes()
        for name, box in (("purse", at.purse), ("target", at.target), ("twist", at.words)):
            note = notes[name]
            targets.append(Target(name, spoken.sentences(*note), box, partial(self._read, note)))
        icon = Sprite.OPTIONS_ICON
        return [*targets, Target("menu", tr("MENU"), at.menu, self._toggle_the_menu, label=icon)]

    def _notes(self) -> dict[str, Words]:
        run = self.run
        return {
            "purse": wording.purse(run),
            "target": wording.target(run),
            "twist": wording.twist(run),
        }

    def _roll_button(self, box: Rect) -> Target:
        press = self._press_roll if self._can_roll else None
        roll = roll_button(box, press, wording.why_no_throw(self.run))
        if self._playback.has_ended:
            label = tr("SHOP") if self.tour.run.phase is Phase.SHOP else tr("GO ON")
            return roll.turned_into(label, partial(self.go_on, self._steps))
        if not self._takes_moves:
            return roll.turned_into(tr("SKIP"), self.hurry)._replace(skin=Sprite.BLUE_BUTTON)
        toll = min(self.run.toll, self.run.chips)
        if toll and press:
            price = words.chips(toll)
            return roll._replace(font=Font.BOLD, detail=price, warning=price)
        if self._playback.is_choosing and self._forecast.has_a_win:
            return roll._replace(skin=Sprite.BLUE_BUTTON)
        return roll

    def _dice_targets(self) -> list[Target]:
        at, dice = lay_out(self.stage.box), self._playback.dice
        targets = []
        for slot, target in enumerate(dice.targets(at.dice, self.tour.kept, self._die_choice)):
            special = wording.special_die(self.run, slot)
            warning = spoken.sentences(*special) if special else ""
            targets.append(target._replace(warning=warning, ringed=False))
        return targets

    def _die_choice(self, slot: int) -> DieChoice:
        """A special die that cannot be picked can still be read."""
        run = self.run
        name, refusal = wording.die(run, slot, self.tour.kept), wording.why_no_pick(run, slot)
        if run.throws_left and slot not in run.sitting.round.locked:
            return DieChoice(name, partial(self._pick, slot), "")
        if special := wording.special_die(run, slot):
            return DieChoice(name, partial(self._read, special), "")
        return DieChoice(name, None, refusal)

    def _box_target(self, place: int) -> Target:
        run, cell = self.run, layout.places(self.stage.box, len(self.run.pad))[place]
        name = wording.box_name(run, place)
        target = Target(box_id(run, place), name, cell, partial(self._press_box, place))
        if place not in run.places_to_score:
            why = wording.why_not_open(run, place)
            return target._replace(press=None, refusal=why, warning=why)
        if not self._playback.is_choosing:
            return target.as_costly()
        working = self._forecast.previews[place]
        target = target._replace(
            spoken=wording.score(working.hand.box, working.total),
            warning=wording.working_out(run, working),
            ringed=not self._forecast.wins(place),
        )
        if self.stage.devices.in_use is Device.TOUCH and not self._scores_at_a_tap(place):
            return target._replace(press=partial(self._light, place), sound=Effect.SELECT)
        return target._replace(costly=True, sound=None)

    def _scores_at_a_tap(self, place: int) -> bool:
        """A finger cannot hover, so its first tap only lights a zero, or a box that is not lit."""
        if self._tapped is not None:
            return place == self._tapped
        return place == self._forecast.best and self._forecast.previews[place].total > 0

    def _charm_target(self, held: Held, box: Rect) -> Target:
        return Target(
            parts.charm_id(held.charm),
            parts.charm_in_words(held),
            box,
            partial(self._read_charm, held),
            warning=wording.state_of(self.run, held),
        )

    # What is shown

    @property
    def _place_at_rest(self) -> int:
        return self._forecast.best if self._tapped is None else self._tapped

    def _on_the_wall(self, lit: str | None) -> Words | Remark | None:
        """What needs saying more than the twist does."""
        speaker = self._speaker
        if self._is_refusing:
            return speaker.passing
        if not self.is_busy and (pointed := self._about(lit)):
            return pointed
        if speaker.passing or speaker.parting:
            return speaker.passing or speaker.parting
        if self._chosen:
            return words.of_charm(self._chosen)
        return self._lesson.words if self._lesson else None

    def _about(self, lit: str | None) -> Words | None:
        for held in self.run.charms:
            if parts.charm_id(held.charm) == lit:
                return wording.charm(self.run, held)
        if lit in DIE_IDS:
            return wording.special_die(self.run, DIE_IDS.index(lit))
        return self._notes().get(lit or "")

    def describe(self, drawn: list[str]) -> list[str]:
        run, playback = self.run, self._playback
        lines = [leg_heading(run.leg), spoken.sentences(*wording.twist(run)), purse_in_words(run)]
        if self.is_busy:
            return lines
        lines.append(spoken.sentences(*playback.news, wording.standing(run)))
        if self._is_lost:
            lines.append(spoken.sentences(*wording.loss(run, self.tour.run.phase)))
        elif playback.has_ended:
            lines.append(tr("TABLE WON!"))
        else:
            lines.append(wording.throw(run))
        said = self._on_the_wall(None)
        if isinstance(said, Remark):
            name = HOSTS[host_of(run.leg)].name
            lines.append(tr("{name}: {sentence}", name=name, sentence=said.line))
        elif said and said.line not in playback.news:
            lines.append(spoken.sentences(*said))
        return list(dict.fromkeys(lines))

    def _picture(self, canvas: Canvas, lit: str | None) -> Picture:
        playback, is_animated = self._playback, self.stage.options.is_animated
        place, so_far = playback.scoring, playback.sum
        if playback.is_choosing:
            previews = self._forecast.previews
            ids = {box_id(self.run, each): each for each in previews}
            place = ids.get(lit or "", self._place_at_rest)
            so_far = Sum.whole(previews[place])
        beat = self.stage.clock // BEAT_FRAMES if is_animated else 0
        return Picture(canvas, playback, place, so_far, is_animated, beat)

    def draw(self, canvas: Canvas, lit: str | None) -> None:
        at, run, playback = lay_out(canvas.box), self.run, self._playback
        picture = self._picture(canvas, lit)
        self._lit = lit
        canvas.backdrop(layout.paint)
        self._draw_wall(canvas, picture, lit)
        picture.draw_progress()
        if picture.sum and not (self._chosen or self._is_lost):
            self._draw_sum(canvas, picture, picture.sum)
        wall.write_target(canvas, at.target, run)
        picture.draw_pad()
        lit_die = DIE_IDS.index(lit) if lit in DIE_IDS and playback.is_choosing else None
        picture.draw_dice(lit_die)
        if lit_die is not None and self.stage.devices.in_use is not Device.MOUSE:
            die = playback.dice.view.box(at.dice, lit_die)
            canvas.panel(Sprite.FOCUS_RING, die.inset(-4, -4).moved(y=-2), RING_ON_GOLD)
        if self._lesson and self._lesson.slot is not None:
            picture.point_out_die(self._lesson.slot)
        picture.draw_rack(self._chosen)
        parts.draw_purse(canvas, at.purse, run.chips, run.has_spare_life)
        if self._is_lost:
            picture.draw_loss(wording.loss(run, self.tour.run.phase))
        elif playback.has_ended:
            picture.draw_win()
        if self._is_menu_open:
            picture.draw_winners()
            draw_button(canvas, self._roll_button(at.roll), UP)
            menu.draw(canvas, at.menu, len(self._menu()))

    def _draw_wall(self, canvas: Canvas, picture: Picture, lit: str | None) -> None:
        at, run, playback = lay_out(canvas.box), self.run, self._playback
        is_alarmed = self._flames(picture.sum) == len(sums.FLAMES_FROM) and not self._is_lost
        if self._is_lost:
            mood = parts.GLOATING
        elif is_alarmed:
            mood = parts.BEATEN
        else:
            mood = wall.mood_of_host(run, playback.total)
        wall.draw_host(canvas, at, run, mood, is_alarmed)
        said, twist = self._on_the_wall(lit), wording.twist(run)
        is_twist_acting = playback.pop is not None and playback.pop.at is run.twist
        if said is None or said == twist or is_twist_acting:
            wall.draw_twist(canvas, at.words, run, twist, is_twist_acting)
        elif isinstance(said, Remark):
            wall.draw_remark(canvas, at.words, said.line)
        else:
            wall.draw_note(canvas, at.words, said)
        meter = at.short_meter if self._offers_to_concede else at.meter
        gain = 0
        if picture.sum:
            gain = max(self._forecast.run.sitting.total + picture.sum.total - playback.total, 0)
        wall.draw_meter(canvas, meter, playback.total, gain, run.sitting.limits.target)
        wall.draw_target_sign(canvas, at.target)

    def _flames(self, so_far: Sum | None) -> int:
        """Only a score burns. A preview does not."""
        if so_far is None or self._playback.is_choosing:
            return 0
        return sums.flames_for(so_far.total, self._forecast.run.sitting.limits.target)

    def _draw_sum(self, canvas: Canvas, picture: Picture, so_far: Sum) -> None:
        playback, before = self._playback, self._forecast.run
        wins = (playback.is_choosing or playback.is_summed) and before.wins_with(so_far.total)
        # They go out at the end, so that the host's last words can be read.
        strength = 0 if playback.has_ended else self._flames(so_far)
        fire = Fire(strength, picture.beat)
        sums.draw(canvas, lay_out(canvas.box).sum, before, so_far, wins, fire, picture.swelling())

    def draw_over(self, canvas: Canvas) -> None:
        if self._is_menu_open:
            return
        picture, charm = self._picture(canvas, self._lit), self._chosen
        picture.draw_winners()
        if charm and charm.power and charm.power.picks_a_die:
            for slot in range(len(self.run.dice)):
                place = powers.place_over(lay_out(canvas.box), slot)
                picture.draw_change(place, charm, powers.face_after(self.run, charm, slot))
        if self._tapped is not None and self.stage.devices.in_use is Device.TOUCH:
            picture.ask_for_a_second_tap(self._tapped)
        if self._playback.pop:
            picture.draw_pop(self._playback.pop)
