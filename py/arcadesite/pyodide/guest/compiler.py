"""Installs and compiles with Pyodide's own tools, so the bytecode is that of its Python."""

import dis
import json
import marshal
import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType

_BYTECODE_HEADER = 16


async def compile_library(tools: Path, output: Path) -> None:
    """Compile the standard library, and the tools too, which makes later runs quick."""
    await _install(tools, list(tools.glob("*.whl")))
    shutil.copytree(tools, output, dirs_exist_ok=True)
    shutil.copyfile(next(Path("/lib").glob("python*.zip")), output / "stdlib.zip")
    _py_compile(output)
    _list_imports(output / "stdlib.zip")


async def compile_engine(tools: Path, output: Path) -> None:
    """Install the engine's wheel from `output`; compile it with the modules in engine.zip."""
    await _install(tools, [*tools.glob("*.whl"), *output.glob("*.whl")])
    package = Path(import_module("wordarcade").__path__[0])
    with zipfile.ZipFile(output / "engine.zip", "a") as archive:
        for file in sorted(package.rglob("*.py")):
            archive.writestr(str(file.relative_to(package.parent)), file.read_bytes())
    _py_compile(output / "engine.zip")
    _list_imports(output / "engine.zip")


async def _install(tools: Path, wheels: list[Path]) -> None:
    installer = next(tools.glob("micropip-*.whl"))
    shutil.unpack_archive(installer, "/installer", "zip")
    sys.path.append("/installer")
    paths = [f"emfs:{wheel}" for wheel in wheels if wheel != installer]
    await import_module("micropip").install(paths, deps=False)


def _py_compile(path: Path) -> None:
    command = import_module("pyodide_build.cli.py_compile").main
    command([str(path), "--silent", "--compression-level", "0"], standalone_mode=False)


def _list_imports(library: Path) -> None:
    """Write down, beside it, what each module may import as it loads and what in its functions."""
    listed = {}
    with zipfile.ZipFile(library) as archive:
        for member in archive.namelist():
            if member.endswith(".pyc"):
                code = marshal.loads(archive.read(member)[_BYTECODE_HEADER:])
                found = list(_imports(code, member.split("/")[:-1]))
                listed[member] = {
                    "loading": sorted({name for name, later in found if not later}),
                    "later": sorted({name for name, later in found if later}),
                }
    library.with_suffix(".json").write_text(json.dumps(listed))


def _imports(code: CodeType, package: list[str]) -> Iterator[tuple[str, bool]]:
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        for name, level, members in vars(dis)["_find_imports"](code):
            base = package[: len(package) + 1 - level] if level else []
            for member in ("", *(members or ())):
                full_name = ".".join(filter(None, [*base, name, member]))
                yield full_name, bool(code.co_flags & CO_OPTIMIZED)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant, package)
