"""What the worker calls, as the module `arcade_host`. Arguments are bytes, and answers are text."""

import sys
from importlib import import_module

from arcadesite.pyodide.guest import late_modules

late_modules.postpone_heavy_imports()

from wordarcade import bridge, resources  # noqa: E402


def handle(request: bytes) -> str:
    return bridge.handle(request.decode())


def provide(name: bytes, data: bytes) -> str:
    resources.provide(name.decode(), data)
    return ""


def warm_up(modules: bytes) -> str:
    """Import the rest of the early library now, because a restored snapshot has no files."""
    for name in modules.decode().split():
        import_module(name)
    sys.meta_path.append(late_modules.LateFinder())
    bridge.warm_up()
    return ""
