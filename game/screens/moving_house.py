"""Exporting and importing the profile and skins, with a word on how it went."""

from functools import partial

from game.screens import progress
from game.screens.alert import Answer, Question
from game.stage.events import Event
from game.stage.stage import Stage
from game.store import import_export
from game.store.files.troubles import DamageError
from game.store.progress import Work
from game.text import faults
from game.text.language import tr
from game.ui.art.pyxres import ResourceError
from game.ui.system.exchange import Arrival, storage_may_not_last


def export(stage: Stage) -> None:
    def work() -> Work[None]:
        data = yield from import_export.export(stage.profile)
        hand_over(stage, import_export.file_name(stage.profile.today()), data)

    progress.run(stage, tr("Exporting…"), work())


def hand_over(stage: Stage, name: str, data: bytes) -> None:
    try:
        path = stage.exchange.hand_over(name, data)
    except OSError as error:
        words = tr("Cannot write {file}: {fault}.", file=name, fault=faults.of_system(error))
    else:
        words = tr("Saved as {file}", file=path) if path else tr("Downloaded {file}", file=name)
    stage.notices.flash(words)


def ask_for_a_file(stage: Stage) -> None:
    if not stage.exchange.pick_a_file():
        stage.notices.flash(tr("Drop the file on this window."))


def take_in(stage: Stage, arrival: Arrival) -> None:
    progress.run(stage, tr("Importing…"), _take_in(stage, arrival))


def _take_in(stage: Stage, arrival: Arrival) -> Work[None]:
    try:
        if arrival.error:
            raise arrival.error
        added = yield from import_export.take_in(stage.profile, arrival.data)
    except (OSError, DamageError) as error:
        stage.notices.flash(faults.of_import(arrival.name, error))
    else:
        stage.follow_settings()
        stage.notices.flash(faults.imported(added))


def warn_once(stage: Stage) -> None:
    """When there first is something to lose, in a browser that may lose it."""
    settings = stage.profile.settings
    if "storage" in settings.tips_seen or not stage.profile.facts.read_so_far.latest_clock:
        return
    if storage_may_not_last():
        stage.change_settings(settings._replace(tips_seen=(*settings.tips_seen, "storage")))
        detail = tr("This browser may forget your games. An export, in Options too, keeps them.")
        answers = [Answer("export", tr("EXPORT"), partial(export, stage))]
        stage.report(Event.QUESTION, Question(tr("KEEP A COPY?"), detail, answers, tr("LATER")))


def take_skin(stage: Stage, arrival: Arrival) -> None:
    try:
        if arrival.error:
            raise arrival.error
        name = stage.wardrobe.install(arrival.name, arrival.data, arrival.palette)
    except ResourceError as error:
        stage.notices.flash(faults.of_resources(error))
    except OSError as error:
        stage.notices.flash(faults.of_import(arrival.name, error))
    else:
        stage.wardrobe.for_this_run = None
        stage.change_settings(stage.profile.settings._replace(skin=name))
        stage.notices.flash(tr("{name} is installed. Options has every look.", name=name))
