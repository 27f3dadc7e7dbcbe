"""The one archive of bytecode that Pyodide boots from: the engine and all that it imports."""

import io
import json
import shutil
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from arcadesite.places import PY, PYODIDE, REQUIREMENTS, WEB
from arcadesite.steps import run, step

GUEST = Path(__file__).parent / "guest"
COMPILE = WEB / "tools" / "compile.mjs"
LIST_IMPORTS = WEB / "tools" / "list-imports.mjs"

SHIPPED_AS = {
    "host.py": "arcade_host.py",
    "slim_pyodide.py": "pyodide.py",
    "slim_asyncio.py": "asyncio.py",
}
REPLACED = ("pyodide/", "asyncio/")


def engine_wheel() -> Path:
    def make(folder: Path) -> None:
        hatch = ("-m", "hatchling", "build", "--target", "wheel", "--directory", folder)
        run("build the engine's wheel", sys.executable, *hatch, cwd=PY)

    folder = step("engine-wheel", [PY / "wordarcade", PY / "pyproject.toml"], make)
    return next(folder.glob("*.whl"))


def trimmed_library(startup_data: list[Path]) -> Path:
    """A zip of only those modules that the engine has imported once it has warmed up.

    Its members are stored, so that one gzip over the whole can share text between them.
    """
    compiled, wheel = _compiled_standard_library(), engine_wheel()

    def make(folder: Path) -> None:
        shutil.copy(wheel, folder)
        for source, name in SHIPPED_AS.items():
            shutil.copy(GUEST / source, folder / name)
        _compile("compile_engine", compiled / "stdlib.zip", compiled, folder)
        standard = _members(compiled / "stdlib.zip")
        modules = {name: code for name, code in standard.items() if not name.startswith(REPLACED)}
        modules |= _members(folder / "engine.zip")
        whole, imports = folder / "whole.zip", folder / "imports.json"
        whole.write_bytes(_archive(modules))
        run("start the engine in Pyodide", "node", LIST_IMPORTS, whole, imports, *startup_data)
        used = {name: modules[name] for name in json.loads(imports.read_text())}
        (folder / "library.zip").write_bytes(_archive(used))

    inputs = [compiled.with_suffix(".stamp"), wheel, GUEST, LIST_IMPORTS, Path(__file__)]
    return step("engine-bytecode", [*inputs, *startup_data], make) / "library.zip"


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


def _members(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _archive(members: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(members):
            archive.writestr(zipfile.ZipInfo(name), members[name])  # ZipInfo's date is fixed.
    return buffer.getvalue()
