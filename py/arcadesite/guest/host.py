"""What the worker calls. It ships beside the engine, as the module `arcade_host`."""

import gc
from importlib import import_module
from typing import Protocol

from wordarcade import bridge, resources

# The standard library imports these inside functions. A restored snapshot has no files to
# import from, so they are loaded now, which also puts them in the trimmed library.
LAZILY_IMPORTED = (
    "copy",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "heapq",
    "unicodedata",
    "warnings",
)


class JsBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


handle = bridge.handle


def provide(name: str, data: JsBuffer) -> None:
    resources.provide(name, data.to_bytes())


def warm_up() -> None:
    for name in LAZILY_IMPORTED:
        import_module(name)
    bridge.warm_up()
    # What exists now lives for ever; the collector need not walk it during play.
    gc.freeze()
