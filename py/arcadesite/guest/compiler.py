"""Installs and compiles with Pyodide's own tools, so the bytecode is that of its Python."""

import shutil
import sys
import zipfile
from importlib import import_module
from pathlib import Path


async def compile_library(tools: Path, output: Path) -> None:
    """Compile the standard library, and the tools too, which makes later runs quick."""
    await _install(tools, list(tools.glob("*.whl")))
    shutil.copytree(tools, output, dirs_exist_ok=True)
    shutil.copyfile(next(Path("/lib").glob("python*.zip")), output / "stdlib.zip")
    _py_compile(output)


async def compile_engine(tools: Path, output: Path) -> None:
    """Install the engine's wheel from `output`; compile it with the modules that lie beside it."""
    await _install(tools, [*tools.glob("*.whl"), *output.glob("*.whl")])
    package = Path(import_module("wordarcade").__path__[0])
    with zipfile.ZipFile(output / "engine.zip", "w") as archive:
        for file in sorted(package.rglob("*.py")):
            archive.writestr(str(file.relative_to(package.parent)), file.read_bytes())
        for file in sorted(output.glob("*.py")):
            archive.writestr(file.name, file.read_bytes())
    _py_compile(output / "engine.zip")


async def _install(tools: Path, wheels: list[Path]) -> None:
    installer = next(tools.glob("micropip-*.whl"))
    shutil.unpack_archive(installer, "/installer", "zip")
    sys.path.append("/installer")
    paths = [f"emfs:{wheel}" for wheel in wheels if wheel != installer]
    await import_module("micropip").install(paths, deps=False)


def _py_compile(path: Path) -> None:
    command = import_module("pyodide_build.cli.py_compile").main
    command([str(path), "--silent", "--compression-level", "0"], standalone_mode=False)
