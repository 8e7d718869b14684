"""What the build takes from the checkout."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATES = ROOT / "web"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

TITLE = "Hi Roller"
NAME: str = _PROJECT["name"]
DESCRIPTION: str = _PROJECT["description"]
LICENSE: str = _PROJECT["license"]
