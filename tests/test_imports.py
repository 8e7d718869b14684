"""Imports run in one direction, and form no cycle."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DOWNWARD = [
    "__main__",
    "cli",
    "printing",
    "web",
    "app",
    "editor",
    "pictures",
    "narration",
    "flow",
    "other_screens",
    "scenes",
    "modes",
    "screens",
    "stage",
    "match",
    "text",
    "ui",
    "store",
    "records",
    "ai",
    "rules",
    "task",
]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("game", "tools")
    for path in (ROOT / package).rglob("*.py")
}


def imports_of(module):
    """Those inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in MODULES else node.module


def modules_of(layer):
    return [module for module in MODULES if module.split(".")[:2] == ["game", layer]]


def test_no_import_cycle_exists():
    graph = {module: set(imports_of(module)) & set(MODULES) for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


def test_every_part_of_the_game_has_its_place_in_the_order():
    assert {module.split(".")[1] for module in MODULES if module.startswith("game.")} == {*DOWNWARD}


@pytest.mark.parametrize("layer", DOWNWARD)
@pytest.mark.sampled
def test_imports_run_downward(layer):
    barred = [f"game.{above}" for above in DOWNWARD[: DOWNWARD.index(layer)]] + ["tools", "numpy"]
    if layer in ("match", "text", "store", "records", "ai", "rules"):
        barred.append("pyxel")
    for module in modules_of(layer):
        for name in imports_of(module):
            assert not f"{name}.".startswith(tuple(f"{each}." for each in barred)), (module, name)


def test_the_title_is_drawn_before_any_table_is_imported():
    script = "import sys, game.web; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True
    ).stdout.split()
    later = (
        "game.screens.play.",
        "game.screens.tour",
        "game.rules.tour.",
        "game.ai.coach",
        "game.ai.rivals",
        "game.store.codes.codes",
        "game.ui.system.clipboard",
    )
    assert "game.screens.menus.title" in loaded
    assert [module for module in loaded if module.startswith(later)] == []
