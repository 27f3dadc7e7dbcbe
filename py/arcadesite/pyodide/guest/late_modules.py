"""Importing from the late library: modules that shipped code names, but that no game needs."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

LATE_LIBRARY = "/lib/late.zip"
POSTPONED = ("inspect", "traceback")
"""Widely imported and seldom used. With their own imports, they are a quarter of the library."""


class LateFinder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        open(LATE_LIBRARY, "rb").close()  # Opening it makes the worker fetch it.
        return zipimporter("/".join([LATE_LIBRARY, *name.split(".")[:-1]])).find_spec(name)


class Postponed(ModuleType):
    """Imports the module that it stands for when something is first taken from it."""

    def __getattr__(self, name: str) -> object:
        if isinstance(sys.modules.get(self.__name__), Postponed):
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def postpone_heavy_imports() -> None:
    for name in POSTPONED:
        sys.modules[name] = Postponed(name)
    # dataclasses wants only these two, and the signature only to give each class a docstring.
    inspect = vars(import_module("dataclasses"))["inspect"] = Postponed("inspect")
    vars(inspect).update(signature=lambda *_, **__: "", unwrap=_unwrap)


def _unwrap(function: object) -> object:
    wrapped = getattr(function, "__wrapped__", None)
    return function if wrapped is None else _unwrap(wrapped)
