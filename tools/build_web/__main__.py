"""python -m tools.build_web [--self-host] [--resources FILE] [--url URL] [--serve [PORT]]"""

import argparse
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from game.text import faults
from game.ui.art.pyxres import ResourceError
from tools.build_web import runtime
from tools.build_web.build import SITE, build, warn
from tools.build_web.project import ROOT
from tools.build_web.server import serving

DIST = ROOT / "dist"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m tools.build_web", description="Builds the Pyxel app and the web site."
    )
    add = parser.add_argument
    add("--self-host", action="store_true", help="include the runtime, and zip the site")
    add("--resources", type=Path, metavar="FILE", help="dress the game and its page in this skin")
    add("--url", default="", help="the site's address, for challenge links and previews")
    add("--serve", nargs="?", const=8000, type=int, metavar="PORT", help="then serve it (on 8000)")
    return parser


def _serve(folder: Path, port: int) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):  # Starting Pyxel has taken them over.
        signal.signal(stop, signal.default_int_handler)
    with serving(folder, port) as url, suppress(KeyboardInterrupt):
        print(f"Serving {url} until Ctrl+C", flush=True)
        while True:
            time.sleep(60)


def main() -> None:
    flags = _parser().parse_args()
    try:
        own_runtime = runtime.load() if flags.self_host else None
        skin = flags.resources.absolute() if flags.resources else None
        for path in build(DIST, own_runtime, skin, flags.url):
            print(f"Wrote {path} ({path.stat().st_size / 1e6:.1f} MB)")
        if own_runtime:
            print(f"The site carries {runtime.versions(own_runtime)}")
            if runtime.engine(own_runtime) != runtime.PYXEL:
                warn(
                    f"the cache holds a stand-in, Pyxel {runtime.engine(own_runtime)} in place of "
                    f"{runtime.PYXEL}. Do not publish this site."
                )
        if flags.serve is not None:
            _serve(DIST / SITE, flags.serve)
    except ResourceError as error:
        sys.exit(f"build_web: {faults.of_resources(error)}")
    except (runtime.UnavailableError, OSError) as error:
        sys.exit(f"build_web: {error}")


if __name__ == "__main__":
    main()
