"""A loopback relay that gives a local host the speed and delay of a home connection.

The browser's own throttling does not reach workers, which do most of the downloading.
"""

import socket
import threading
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

BYTES_PER_SECOND = 10_000_000 / 8
LATENCY = 0.040


class SlowLink(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = ("127.0.0.1", urlsplit(host.origin).port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{host.prefix}"
        self._line, self._free_at = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, size):
        """All connections share the one line."""
        with self._line:
            # A sleep that overran by a few milliseconds leaves no gap on the line.
            self._free_at = max(self._free_at, time.monotonic() - 0.005) + size / BYTES_PER_SECOND
            done = self._free_at
        time.sleep(max(0, done - time.monotonic()))


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            request = self.request.recv(65536)
            if not request:
                return
            with socket.create_connection(self.server.target) as upstream:
                upstream.sendall(request)
                time.sleep(LATENCY)
                while chunk := upstream.recv(16384):
                    self.server.carry(len(chunk))
                    self.request.sendall(chunk)
