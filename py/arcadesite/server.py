"""A server for the built site, for this computer alone."""

import argparse
import errno
import os
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from arcadesite.errors import CommandError

DEFAULT_PORT = 8642
"""Fixed, because a browser keeps saved games by address, port included."""

# Stated here because the system's table can be wrong: Windows may call scripts text/plain.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def content_type(path: str | os.PathLike[str]) -> str:
    return CONTENT_TYPES.get(Path(path).suffix, "application/octet-stream")


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return content_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed during a download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address as the last line in the terminal."""


class _Server(ThreadingHTTPServer):
    # On Windows, reuse would share a busy port rather than fail.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64


def add_port_option(parser: argparse.ArgumentParser) -> None:
    purpose = "the port to listen on, or 0 for any free one (default: %(default)s)"
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, help=purpose)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def listen(site: Path, port: int) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "is not available"
        raise CommandError(f"Port {port} {cause}; choose another with --port.") from error


def serve(site: Path, port: int) -> None:
    """Serve until interrupted."""
    with listen(site, port) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Word Arcade is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
