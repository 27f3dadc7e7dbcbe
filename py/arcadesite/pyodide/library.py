"""Python's library as bytecode: the engine, the standard library, and which modules ship when."""

import io
import json
import shutil
import sys
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from arcadesite.places import PY, PYODIDE, PYODIDE_TOOLS, REQUIREMENTS
from arcadesite.steps import run, step

GUEST = Path(__file__).parent / "guest"
COMPILE = PYODIDE_TOOLS / "compile.mjs"
REHEARSAL = "arcadesite.pyodide.guest.rehearsal"
IMPORTED_BY_C = ("_strptime", "_pylong", "copyreg", "warnings")
"""No import statement need name these, nor the codecs."""
TOOLS = ("_pyrepl", "argparse", "asyncio", "doctest", "importlib.metadata", "importlib.resources")
"""Left out of the late library. Modules name them to test themselves, or to run as commands."""


def engine_wheel() -> Path:
    def make(folder: Path) -> None:
        hatch = ("-m", "hatchling", "build", "--target", "wheel", "--directory", folder)
        run("build the engine's wheel", sys.executable, *hatch, cwd=PY)

    folder = step("engine-wheel", [PY / "wordarcade", PY / "pyproject.toml"], make)
    return next(folder.glob("*.whl"))


class Library:
    """Every module that could ship, compiled."""

    def __init__(self) -> None:
        standard = _compiled_standard_library()
        self._archives = [standard / "stdlib.zip", _compiled_engine(standard) / "engine.zip"]
        self.stamps = [archive.parent.with_suffix(".stamp") for archive in self._archives]

    def whole(self) -> bytes:
        return _archive(self._members(), zipfile.ZIP_STORED)

    def early(self, imported: Iterable[str]) -> bytes:
        """Its members are stored, so that compressing the whole can share text between them."""
        return self._archive_of(set(imported), zipfile.ZIP_STORED)

    def late(self, imported: Iterable[str]) -> bytes:
        """All else that an `imported` module could import, with what that needs to load."""
        imports: dict[str, dict[str, list[str]]] = {}
        for archive in self._archives:
            listed = json.loads(archive.with_suffix(".json").read_text())
            imports |= {_module_name(member): names for member, names in listed.items()}
        early = set(imported)
        postponed = [name for module in early for name in imports[module]["loading"]]
        wanted = [
            *IMPORTED_BY_C,
            *(name for name in imports if name.startswith(("encodings.", "wordarcade."))),
            *postponed,
            *(n for m in {*early, *postponed} & imports.keys() for n in imports[m]["later"]),
        ]
        found = set(early)
        while wanted:
            name = wanted.pop()
            if name in imports and name not in found and not name.startswith(TOOLS):
                found.add(name)
                wanted += [name.rpartition(".")[0], *imports[name]["loading"]]
        return self._archive_of(found - early, zipfile.ZIP_DEFLATED)

    def _archive_of(self, modules: set[str], compression: int) -> bytes:
        members = {m: code for m, code in self._members().items() if _module_name(m) in modules}
        return _archive(members, compression)

    def _members(self) -> dict[str, bytes]:
        members: dict[str, bytes] = {}
        for path in self._archives:
            with zipfile.ZipFile(path) as archive:
                members |= {name: archive.read(name) for name in archive.namelist()}
        return {name: code for name, code in members.items() if name.endswith(".pyc")}


def _compiled_engine(standard: Path) -> Path:
    wheel = engine_wheel()

    def make(folder: Path) -> None:
        shutil.copy(wheel, folder)
        packages = [parent / "__init__.py" for parent in GUEST.parents[:2]]
        with zipfile.ZipFile(folder / "engine.zip", "w") as archive:
            for file in sorted({*packages, *GUEST.glob("*.py")} - {GUEST / "compiler.py"}):
                archive.writestr(file.relative_to(PY).as_posix(), file.read_bytes())
        _compile("compile_engine", standard / "stdlib.zip", standard, folder)

    return step("engine-bytecode", [standard.with_suffix(".stamp"), wheel, GUEST], make)


def _compiled_standard_library() -> Path:
    pins = REQUIREMENTS / "bytecode.txt"

    def download(folder: Path) -> None:
        lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
        target = ("--python-version", lock["info"]["python"], "--only-binary=:all:", "--no-deps")
        pip = ("-m", "pip", "download", *target, "--requirement", pins, "--dest", folder)
        run("download the bytecode tools", sys.executable, *pip)

    tools = step("bytecode-tools", [pins], download)
    source = PYODIDE / "python_stdlib.zip"
    return step(
        "standard-library",
        [source, pins, COMPILE, GUEST / "compiler.py"],
        lambda folder: _compile("compile_library", source, tools, folder),
    )


def _compile(job: str, stdlib: Path, tools: Path, output: Path) -> None:
    run("compile bytecode", "node", COMPILE, GUEST / "compiler.py", job, stdlib, tools, output)


def _module_name(member: str) -> str:
    return member.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _archive(members: Mapping[str, bytes], compression: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(members):
            archive.writestr(zipfile.ZipInfo(name), members[name], compression)  # A fixed date.
    return buffer.getvalue()
