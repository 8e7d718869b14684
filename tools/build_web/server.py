"""Serves a folder to this computer only.

The server is a process of its own, because Pyxel's images must not be freed on its threads.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
"""Browsers insist on these, and the system's own table may have others."""


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Gives the folder's address. Port 0 is any free one."""
    command = [sys.executable, "-I", __file__, str(folder), str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            answer = server.stdout.readline().strip()
            if not answer.isdigit():
                raise OSError(f"cannot serve on port {port}: {answer}")
            yield f"http://{HOST}:{answer}/"
        finally:
            server.terminate()


class _Server(ThreadingHTTPServer):
    # On Windows, either would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    allow_reuse_port = False


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # The visitor has left.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _serve(folder: str, port: str) -> None:
    try:
        server = _Server((HOST, int(port)), partial(_Handler, directory=folder))
    except (OSError, OverflowError) as error:
        print(error)
        return
    print(server.server_port, flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
