"""Ships in place of the `pyodide` package, whose event loop and package loader we never use.

They would add asyncio, zipfile, shutil, tempfile and their imports to every first visit.
This has only the names that loadPyodide() reads. Calls between JavaScript and Python are the
work of `_pyodide`, which ships whole.
"""

import builtins
import importlib
import sys
from types import ModuleType


class _Folder:
    """Stands in for a Path, which would bring pathlib."""

    def __str__(self) -> str:
        return "/lib"


_SUBMODULES: dict[str, dict[str, object]] = {
    "code": {},
    "ffi": {},
    "_package_loader": {
        "SITE_PACKAGES": _Folder(),
        "DSO_DIR": _Folder(),
        "init_loaded_packages": lambda: None,
    },
}

for _name, _contents in _SUBMODULES.items():
    _module = sys.modules[f"pyodide.{_name}"] = ModuleType(f"pyodide.{_name}")
    vars(_module).update(_contents)

# loadPyodide() evaluates these again after restoring a snapshot. With the answers ready, Python's
# compiler never runs, and the browser need not first turn it into machine code.
_ANSWERS = {
    "{}": {},
    "import importlib; importlib": importlib,
    "import __main__; __main__.__dict__": vars(sys.modules["__main__"]),
    "import builtins; builtins.__dict__": vars(builtins),
}
vars(sys.modules["_pyodide._base"])["eval_code"] = lambda source, _=None: _ANSWERS[source]
