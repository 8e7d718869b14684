import ast
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
MAY_IMPORT = {
    "rules": set(),
    "ai": {"rules"},
    "store": {"rules"},
    "ui": {"rules", "pyxel"},
    "screens": {"rules", "ai", "store", "ui", "pyxel"},
}


def layers_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for package, *rest in (name.split(".") for name in names):
            if package == "game" and rest != ["__version__"]:
                yield rest[0]
            elif package in ("pyxel", "tools", "numpy"):
                yield package


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    imported = {name for path in (GAME / layer).rglob("*.py") for name in layers_imported_by(path)}
    assert imported - {layer} <= MAY_IMPORT[layer]
