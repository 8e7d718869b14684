"""Make a download that needs no Python, for the system that this runs on. Needs PyInstaller."""

import argparse
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from tools.build_web.art import Art
from tools.build_web.project import NAME, ROOT

DIST = ROOT / "dist"
DATA = "*.bin", "*.mo", "*.pyxres", "*.pyxpal"
SYSTEM_LIBRARIES = "libstdc++.so*", "libgcc_s.so*"
"""A newer system's graphics driver would refuse the copies from this one."""


def archive_name() -> str:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    suffix = "tar.gz" if sys.platform == "linux" else "zip"
    return f"{NAME}-{system}-{platform.machine().lower()}.{suffix}"


def _modules() -> list[str]:
    """Screens are imported by name, where PyInstaller cannot see it."""
    files = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("game/**/*.py"))
    return [".".join(file.parts) for file in files if not file.name.startswith("__")]


def _data() -> list[tuple[Path, Path]]:
    """Each file, and its folder in the download."""
    own = [file for pattern in DATA for file in ROOT.glob(f"game/**/{pattern}")]
    own.append(ROOT / "game/ui/system/window.py")  # Pyxel changes to the folder of its caller.
    sdl = Path(pyxel.__file__).parent.glob("libs/*")
    return [
        *((file, Path("pyxel/libs")) for file in sdl),
        *((file, file.parent.relative_to(ROOT)) for file in own),
        *((file, Path("game")) for file in ROOT.glob("resources.pyx*")),
    ]


def build(dist: Path) -> Path:
    """Returns the archive that it wrote."""
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        icon = work / f"{NAME}.png"
        icon.write_bytes(Art().app_icon(256))
        folder = _run_pyinstaller(work, icon)
        if sys.platform != "darwin":
            shutil.copy(ROOT / "LICENSE", folder)
        if sys.platform == "linux":
            shutil.copy(icon, folder)
            for pattern in SYSTEM_LIBRARIES:
                for library in folder.rglob(pattern):
                    library.unlink()
        dist.mkdir(exist_ok=True)
        archive = dist / archive_name()
        _pack(folder, archive)
    return archive


def _run_pyinstaller(work: Path, icon: Path) -> Path:
    """Returns the folder of the program."""
    (work / f"{NAME}.py").write_text("from game.cli import main\n\nmain()\n")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--windowed", f"{NAME}.py"]
    command += [f"--paths={ROOT}", "--collect-data=pyxel.editor", "--hidden-import=inspect"]
    command += [f"--hidden-import={module}" for module in _modules()]
    command += [f"--add-data={file}:{folder}" for file, folder in _data()]
    if sys.platform != "linux":
        command.append(f"--icon={icon}")
    subprocess.run(command, cwd=work, check=True)
    return work / "dist" / (f"{NAME}.app" if sys.platform == "darwin" else NAME)


def _pack(folder: Path, archive: Path) -> None:
    if sys.platform == "darwin":  # Python's zip would lose the links inside an app.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        stem = str(archive).removesuffix(".zip").removesuffix(".tar.gz")
        kind = "zip" if archive.suffix == ".zip" else "gztar"
        shutil.make_archive(stem, kind, folder.parent, folder.name)


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.build_app", description=__doc__).parse_args()
    if not find_spec("PyInstaller"):
        sys.exit('build_app: PyInstaller is missing; run pip install -e ".[app]"')
    try:
        archive = build(DIST)
    except OSError as error:
        sys.exit(f"build_app: {error}")
    except subprocess.CalledProcessError:
        sys.exit("build_app: PyInstaller failed")
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
