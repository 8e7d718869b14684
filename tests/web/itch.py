"""A host on this computer that treats an upload as itch.io does."""

import mimetypes
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing import get_context
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from tools.build_web.server import HOST, TYPES

UPLOAD = "/html/12345/"
FRAME = """<body style="margin: 0"><iframe src="{address}" allow="autoplay; fullscreen"
    style="border: 0; width: 100vw; height: 100vh"></iframe>"""


def _serve(folder, ports):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path
            file = Path(folder, path.removeprefix(UPLOAD))
            if path == "/":
                address = f"http://{HOST}:{urlsplit(self.path).query}{UPLOAD}index.html"
                self.answer(FRAME.format(address=address).encode(), "text/html")
            elif path.startswith(UPLOAD) and file.is_file():
                kind = TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0]
                self.answer(file.read_bytes(), kind or "application/octet-stream")
            else:
                self.send_error(404)

        def answer(self, data, kind):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            if data.startswith(b"\x1f\x8b"):  # Whatever its suffix
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *words):
            pass

    server = ThreadingHTTPServer((HOST, 0), Handler)
    ports.put(server.server_port)
    server.serve_forever()


@contextmanager
def hosting(folder):
    """Gives the address of a page that has the site in a frame of another origin."""
    context = get_context("spawn")
    ports = context.Queue()
    servers = [context.Process(target=_serve, args=(folder, ports)) for _ in range(2)]
    try:
        for server in servers:
            server.start()
        yield f"http://{HOST}:{ports.get(timeout=30)}/?{ports.get(timeout=30)}"
    finally:
        for server in servers:
            server.kill()
