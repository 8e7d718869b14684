"""Sends and receives files and text, and tells the player how that went."""

from functools import partial

from game.stage import events
from game.stage.question import Answer, Question
from game.stage.stage import Stage
from game.store import import_export
from game.store.files.problems import DamageError
from game.task import Task, Work
from game.text import faults
from game.text.language import tr
from game.ui.art.pyxres import ResourceError
from game.ui.art.skins import Skins
from game.ui.system.file_transfer import FileTransfer, IncomingFile, storage_may_not_last
from game.ui.system.text_transfer import TextTransfer


class Sharing:
    def __init__(self, stage: Stage, files: FileTransfer, texts: TextTransfer) -> None:
        self._stage, self.files, self.texts = stage, files, texts
        self._tell = stage.notices.flash

    def send_text(self, text: str, file_name: str, when_copied: str) -> None:
        """Uses the clipboard or a share sheet, or else writes a file."""
        save = partial(self.save, file_name, f"{text}\n".encode())
        self.texts.send(text, partial(self._tell, when_copied), save)

    def save(self, name: str, data: bytes) -> None:
        try:
            path = self.files.save(name, data)
        except OSError as error:
            words = tr("Cannot write {file}: {fault}.", file=name, fault=faults.of_system(error))
        else:
            words = tr("Saved as {file}", file=path) if path else tr("Downloaded {file}", file=name)
        self._tell(words)

    def ask_for_a_file(self) -> None:
        if not self.files.pick_a_file():
            self._tell(tr("Drop the file on this window."))

    def export(self) -> None:
        def steps() -> Work[None]:
            data = yield from import_export.export(self._stage.profile)
            self.save(import_export.file_name(self._stage.profile.today()), data)

        self._run(tr("Exporting…"), steps())

    def import_profile(self, file: IncomingFile) -> None:
        def steps() -> Work[None]:
            try:
                if file.error:
                    raise file.error
                added = yield from import_export.import_profile(self._stage.profile, file.data)
            except (OSError, DamageError) as error:
                self._tell(faults.of_import(file.name, error))
            else:
                self._tell(faults.imported(added))

        self._run(tr("Importing…"), steps())

    def _run(self, heading: str, steps: Work[None]) -> None:
        task = self._stage.start(Task(steps))
        if not task.is_done:
            self._stage.report(events.TaskStarted(heading, task))

    def install_skin(self, skins: Skins, file: IncomingFile) -> None:
        profile = self._stage.profile
        try:
            if file.error:
                raise file.error
            name = skins.install(file.name, file.data, file.beside)
        except ResourceError as error:
            self._tell(faults.of_resources(error))
        except (OSError, DamageError) as error:
            self._tell(faults.of_import(file.name, error))
        else:
            skins.for_this_run = None
            profile.change_settings(profile.settings._replace(skin=name))
            self._tell(tr("{name} is installed.", name=name))

    def offer_export_once(self) -> None:
        """Asks when there first is something to lose, in a browser that may lose it."""
        profile = self._stage.profile
        has_games = profile.facts.read_so_far.latest_clock != 0
        if has_games and storage_may_not_last() and profile.is_first_time("storage"):
            detail = tr(
                "This browser may forget your games. An export, in Options too, keeps them."
            )
            answers = [Answer("export", tr("EXPORT"), self.export)]
            question = Question(tr("KEEP A COPY?"), detail, answers, tr("LATER"))
            self._stage.ask(question)
