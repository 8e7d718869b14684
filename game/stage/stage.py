"""What every screen uses: the profile, the canvas, the sound and the clock."""

from collections.abc import Callable, Mapping

from game.ai.solver.solutions import SolutionError
from game.match.mode import Mode, with_rules
from game.match.new_games import Seeds
from game.rules.offered import key_of
from game.rules.ruleset import RuleSet
from game.stage.events import Event, QuestionAsked
from game.stage.options import Options
from game.stage.question import Answer, Question
from game.store.profile import Profile
from game.task import Task
from game.text import faults
from game.text.language import tr
from game.ui.art.sounds import Effect
from game.ui.audio import Audio
from game.ui.drawing import Canvas, Rect
from game.ui.felt.celebrations import Celebrations
from game.ui.input import Devices
from game.ui.notices import Notices


class Stage:
    def __init__(
        self, profile: Profile, canvas: Canvas, modes: Mapping[str, Mode], seeds: Seeds
    ) -> None:
        self.profile = profile
        self.canvas = canvas
        self.modes = modes
        self.seeds = seeds
        self.audio = Audio()
        self.devices = Devices()
        self.celebrations = Celebrations()
        self.notices = Notices()
        self.options = Options(profile, self.audio)
        self.tasks: list[Task] = []
        self.clock = 0
        self._has_worked = False
        """A frame has time for one step of a task."""
        self.is_dirty = True
        """The picture is drawn only while this is set, since Pyxel keeps it between frames."""
        self.report: Callable[[Event], None]
        """The flow sets this, and decides where each event leads."""

    @property
    def box(self) -> Rect:
        return self.canvas.box

    def mode_of(self, rules: RuleSet) -> Mode:
        return with_rules(self.modes[rules.id], rules)

    def modes_with_records(self) -> list[Mode]:
        """The modes, and after them each set of house columns that has been played."""
        played = self.profile.facts.read_so_far.house_rule_sets
        return [*self.modes.values(), *map(self.mode_of, sorted(played, key=key_of))]

    def ask(self, question: Question) -> None:
        self.report(QuestionAsked(question))

    def warn(self, headline: str, detail: str, answer: Answer, way_back: str) -> None:
        """Asks before something is lost, with the focus on the way back."""
        self.ask(Question(headline, detail, [answer], way_back, warns=True, is_final=True))

    def celebrate_five_alike(self, face: int, words: str = "") -> None:
        self.audio.play(Effect.FIVE_ALIKE)
        self.celebrations.five_alike(face, words or tr("FIVE ALIKE"), self.box)

    def start(self, task: Task) -> Task:
        """Takes an urgent task's first step at once, so that small work is done on return."""
        if task.is_urgent:
            self.tasks.insert(0, task)
            self._advance(task)
        else:
            self.tasks.append(task)
        return task

    def finish(self, task: Task) -> None:
        while task in self.tasks:
            self._advance(task)

    def update(self) -> None:
        self.clock += 1
        self.audio.update()
        self.celebrations.is_animated = not self.profile.settings.reduced_motion
        while self.profile.problems:
            self.notices.add(faults.of_saved_file(self.profile.problems.pop(0)))
        changes = [self.options.apply(), self.celebrations.update(), self.notices.update()]
        if any(changes):
            self.is_dirty = True
        if self.tasks and not self._has_worked and (self.tasks[0].is_urgent or not self.is_dirty):
            self._advance(self.tasks[0])
        self._has_worked = False

    def _advance(self, task: Task) -> None:
        self._has_worked = True
        try:
            task.advance()
        except SolutionError as error:
            self.notices.add(faults.of_solution(error))
        if task.is_done:
            self.tasks.remove(task)
            if task.is_urgent:
                self.is_dirty = True
