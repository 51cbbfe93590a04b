"""Serves a folder on loopback, and leaves none of it in the browser. usage: serve.py FOLDER [PORT]"""

import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

LEAVING_WORKER = Path(__file__).with_name("leaving-worker.js")


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        if path == "/service-worker.js":
            return str(LEAVING_WORKER)
        return super().translate_path(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the address in view."""


def main(folder: str, port: str = "") -> None:
    Handler.extensions_map[".wasm"] = "application/wasm"
    handler = functools.partial(Handler, directory=folder)
    # Unless a port is asked for, any free one will do when the usual one is taken.
    for choice in [int(port)] if port else [8080, 0]:
        with contextlib.suppress(OSError), ThreadingHTTPServer(("127.0.0.1", choice), handler) as server:
            print(f"Knightfold is at http://127.0.0.1:{server.server_port}/", flush=True)
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()
            return
    sys.exit(f"error: port {port} is not available")


if __name__ == "__main__":
    main(*sys.argv[1:])
