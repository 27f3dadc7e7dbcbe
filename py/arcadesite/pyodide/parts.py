"""The build steps that turn Pyodide, as published, into the parts that players download."""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from arcadesite import compression
from arcadesite.errors import CommandError
from arcadesite.places import PYODIDE, PYODIDE_TOOLS
from arcadesite.pyodide import late_data, split, wasm
from arcadesite.pyodide.library import REHEARSAL, Library
from arcadesite.steps import run, step

WASM = PYODIDE / "pyodide.asm.wasm"
_OUR_CODE = [*sorted(Path(__file__).parent.glob("*.py")), Path(compression.__file__)]


class Parts(NamedTuple):
    glue: Path
    """Pyodide's JavaScript, which becomes part of the worker's script."""
    files: dict[str, Path]
    """By the names that the worker knows them by."""
    modules: list[str]
    """Those of the early library."""


def pyodide_parts(words: Path, startup: tuple[str, ...]) -> Parts:
    """`words` is the folder of the engine's resources, of which `startup` are loaded first."""
    glue, library = _glue(), Library()
    fixed = _fixed_parts(glue)
    profile = _profile(glue, fixed, library, words, startup)
    modules = (profile / "modules.txt").read_text().split()
    modules.remove(REHEARSAL)
    early = _early_parts(glue, profile / "functions.json")

    def pack(folder: Path) -> None:
        (folder / "early.bin").write_bytes(compression.compress(library.early(modules)))
        (folder / "late.bin").write_bytes(library.late(modules))

    libraries = step("libraries", [*library.stamps, profile / "modules.txt", *_OUR_CODE], pack)
    files = {
        "wasm": early / "code.wasm",
        "memory": early / "memory.bin",
        "library": libraries / "early.bin",
        "lateWasm": fixed / "late.wasm",
        "lateLibrary": libraries / "late.bin",
    }
    return Parts(glue / "glue.js", files, modules)


def _glue() -> Path:
    """Pyodide's JavaScript less what we can't reach, and the rehearsal's script built on that."""
    sources = [PYODIDE / "pyodide.asm.mjs", WASM]
    callers = [*sorted(PYODIDE_TOOLS.parent.glob("*.ts")), PYODIDE_TOOLS / "rehearse.mjs"]

    def make(folder: Path) -> None:
        trim = (PYODIDE_TOOLS / "trim-glue.mjs", *sources, folder / "glue.js", *callers)
        run("trim Pyodide's JavaScript", "node", *trim)
        run("bundle the rehearsal", "node", PYODIDE_TOOLS / "bundle-rehearsal.mjs", folder)

    return step("runtime-script", [PYODIDE_TOOLS, *sources, *callers], make)


def _fixed_parts(glue: Path) -> Path:
    """What no profile changes."""

    def make(folder: Path) -> None:
        if not hashlib.sha256(WASM.read_bytes()).hexdigest().startswith(late_data.MAPPED_WASM):
            raise CommandError("This is another Pyodide. docs/pyodide.md says how to upgrade.")
        module = wasm.Module(WASM.read_bytes())
        (folder / "late.wasm").write_bytes(split.late_part(module))
        (folder / "recording.wasm").write_bytes(split.recording_part(module, _used_by(glue)))
        (folder / "memory").write_bytes(late_data.early_memory(module, module.bodies.keys()))

    return step("late-code", [WASM, glue / "rehearse.mjs", *_OUR_CODE], make)


def _profile(
    glue: Path, fixed: Path, library: Library, words: Path, first: tuple[str, ...]
) -> Path:
    """The functions that run, and the modules that are imported, in a rehearsal of the engine."""

    def make(folder: Path) -> None:
        (folder / "library.zip").write_bytes(library.whole())
        run("rehearse the engine", "node", glue / "rehearse.mjs", fixed, words, folder, *first)
        (folder / "library.zip").unlink()

    return step("profile", [fixed.with_suffix(".stamp"), *library.stamps, words], make)


def _early_parts(glue: Path, functions: Path) -> Path:
    def make(folder: Path) -> None:
        module = wasm.Module(WASM.read_bytes())
        early = split.with_margin(module, set(json.loads(functions.read_text())))
        (folder / "code.wasm").write_bytes(split.early_part(module, early, _used_by(glue)))
        memory = late_data.early_memory(module, early)
        (folder / "memory.bin").write_bytes(compression.compress(memory))

    return step("early-code", [WASM, glue / "glue.js", functions, *_OUR_CODE], make)


def _used_by(glue: Path) -> Callable[[str], bool]:
    return set(re.findall(r"\w+", (glue / "glue.js").read_text(encoding="utf-8"))).__contains__
