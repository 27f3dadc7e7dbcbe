"""A static host that behaves as GitHub Pages does, and that a test can break or stop."""

import gzip
import hashlib
import threading
import time
from contextlib import suppress
from fnmatch import fnmatch
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from arcadesite.server import content_type

NOT_COMPRESSED = (".png", ".woff2", ".bin")


@lru_cache(maxsize=256)
def _encoded(file, modified):
    body = file.read_bytes()
    tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
    return tag, body if file.suffix in NOT_COMPRESSED else gzip.compress(body, 6)


class PagesHost:
    """Serves `folder` from a sub-path, gzipped, with max-age=600.

    `folder`    assign another to deploy it
    `requests`  each path asked for, relative to the site ("" is the page)
    `downloads` (path, bytes sent) for each body sent
    `faults`    file pattern -> an HTTP status, "cut" (half the body, then hang up), "short" (half
                the file, as if that were all), "stall" (half the body, then nothing until the fault
                is removed) or "untyped" (sent as text/plain)
    `vary`      the Vary header
    `before`    called with each path before it is answered
    """

    def __init__(self, folder, prefix="/games/word-arcade/"):
        self.folder, self.prefix = Path(folder), prefix
        self.requests, self.downloads, self.faults = [], [], {}
        self.vary = "Accept-Encoding"
        self.before = lambda path: None
        self._server, self._port = None, 0
        self.start()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = self.origin + prefix

    def start(self):
        """Listen; after `stop`, at the same address again."""
        self._server = _Server(("127.0.0.1", self._port), _Handler)
        self._server.host = self
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        address = unquote(urlsplit(self.path).path)
        path = address.removeprefix(host.prefix)
        host.requests.append(path)
        host.before(path)
        file = host.folder / (path or "index.html")
        fault = next((fault for name, fault in host.faults.items() if fnmatch(path, name)), None)
        if not address.startswith(host.prefix) or ".." in path or not file.is_file():
            fault = 404
        if isinstance(fault, int):
            self.send_error(fault)
            return

        tag, body = _encoded(file, file.stat().st_mtime_ns)
        compressed = file.suffix not in NOT_COMPRESSED
        if fault == "short":
            tag, body, compressed = '"short"', file.read_bytes()[: file.stat().st_size // 2], False
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        self.send_header("Vary", host.vary)
        if unchanged:
            self.end_headers()
            return
        self.send_header("Content-Type", "text/plain" if fault == "untyped" else content_type(file))
        self.send_header("Content-Length", str(len(body)))
        if compressed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        host.downloads.append((path, len(body)))
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        while fault == "stall" and "stall" in host.faults.values():
            time.sleep(0.05)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *arguments):
        pass
