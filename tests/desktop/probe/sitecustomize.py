"""Run by Python before the game, to report each frame in the file that HI_ROLLER_PROBE names."""

import json
import os
from pathlib import Path


def is_ready(app):
    """Whether any press would act. Pyxel's editor has neither animations nor a guard."""
    if not hasattr(app, "controls"):
        return True
    is_guarded = app.stack.top.ends_a_game or app.controls.guard.is_up(app.stage.clock)
    return not (app.stack.is_busy or is_guarded)


def report_frames(file):
    import pyxel

    run = pyxel.run
    draft = file.with_suffix(".draft")

    def run_and_report(update, draw):
        from game.ui.system.window import has_focus

        def update_and_report():
            update()
            report = {
                "frame": pyxel.frame_count,
                "is_ready": is_ready(update.__self__),
                "has_focus": has_focus(),
            }
            draft.write_text(json.dumps(report))
            draft.replace(file)

        run(update_and_report, draw)

    pyxel.run = run_and_report


# Taken away, so that the editor's showroom does not report to the same file.
if "HI_ROLLER_PROBE" in os.environ:
    report_frames(Path(os.environ.pop("HI_ROLLER_PROBE")))
