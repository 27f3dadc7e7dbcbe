"""Packed word data, handed in by whoever hosts the engine.

The engine opens no files: a memory snapshot has no file system, and most data is only
downloaded when a player first needs it.
"""

STARTUP = ("accepted", "dealing")
"""What must be provided before the first request. The rest is fetched on demand."""

_provided: dict[str, bytes] = {}


class MissingResourceError(Exception):
    """The host should provide `name` and repeat the request."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


def provide(name: str, data: bytes) -> None:
    _provided[name] = data


def require(name: str) -> bytes:
    if name not in _provided:
        raise MissingResourceError(name)
    return _provided[name]
