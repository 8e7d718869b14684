"""The Pages workflow, run here step by step as its files spell it out."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
BASE_URL = "https://owner.invalid/hi-roller"
"""As `actions/configure-pages` gives it, with no last slash. The name can never be resolved."""


class Runner:
    """Runs each command in a new checkout and a new Python, and stands in for GitHub's actions."""

    def __init__(self, folder):
        self.workspace, self._python = folder / "checkout", folder / "python"
        self.deployed = self._uploaded = None
        self._values = {"github.workspace": str(self.workspace)}
        ours = ("PYTHON", "PYTEST", "HI_ROLLER_SITE")
        self._env = {name: text for name, text in os.environ.items() if not name.startswith(ours)}

    def run_workflow(self, file):
        for job in yaml.safe_load((ROOT / file).read_text(encoding="utf-8"))["jobs"].values():
            if "uses" in job:
                self._values |= {f"inputs.{name}": value for name, value in job["with"].items()}
                self.run_workflow(job["uses"])
            for step in job.get("steps", []):
                if "if" in step and not self._holds(step["if"]):
                    continue
                if "uses" in step:
                    self._stand_in(step)
                elif not all("apt-get" in line for line in step["run"].splitlines()):
                    self._run(step)

    def _holds(self, condition):
        name = condition.strip("${} ")
        if name.startswith("!"):
            return not self._values[name[1:]]
        return self._values[name]

    def _filled(self, text):
        return re.sub(r"\$\{\{ *(.*?) *\}\}", lambda blank: self._values[blank[1]], text)

    def _run(self, step):
        env = {name: self._filled(text) for name, text in step.get("env", {}).items()}
        command = ["bash", "-e", "-c", self._filled(step["run"])]
        subprocess.run(command, cwd=self.workspace, env=self._env | env, check=True)

    def _stand_in(self, step):
        match step["uses"].partition("@")[0]:
            case "actions/checkout":
                self._check_out()
            case "actions/setup-python":
                venv.create(self._python, with_pip=True)
                self._env["PATH"] = f"{self._python / 'bin'}:{self._env['PATH']}"
            case "actions/configure-pages":
                self._values[f"steps.{step['id']}.outputs.base_url"] = BASE_URL
            case "actions/upload-pages-artifact":
                self._uploaded = self.workspace / step["with"]["path"]
            case "actions/deploy-pages":
                self.deployed = self._uploaded
            case unknown:
                pytest.fail(f"nothing stands in for {unknown}")

    def _check_out(self):
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (self.workspace / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.workspace / name)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the workflow runs on Linux")
def test_the_pages_workflow_gets_as_far_as_publishing(tmp_path):
    runner = Runner(tmp_path)
    runner.run_workflow(".github/workflows/pages.yml")
    page = (runner.deployed / "index.html").read_text(encoding="utf-8")
    assert f'address: "{BASE_URL}/"' in page
