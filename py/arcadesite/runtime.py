"""The site's runtime/ folder: Pyodide, the library and word data, each named by its content."""

import hashlib
import json
import shutil
import sys
from pathlib import Path

from arcadesite import compression
from arcadesite.packing import pack_resources
from arcadesite.places import WORDLISTS
from arcadesite.pyodide.parts import pyodide_parts
from arcadesite.steps import step
from wordarcade.resources import STARTUP

_PUBLISHED_AS = {
    "wasm": "pyodide.asm",
    "memory": "memory",
    "library": "library",
    "lateWasm": "late-code",
    "lateLibrary": "late-library",
}


def word_data() -> tuple[Path, Path]:
    """A folder with each of the engine's resources, and one with each of them compressed."""

    def pack(folder: Path) -> None:
        for name, data in pack_resources(WORDLISTS).items():
            (folder / name).write_bytes(data)

    def shrink(folder: Path) -> None:
        for file in plain.iterdir():
            (folder / file.name).write_bytes(compression.compress(file.read_bytes()))

    plain = step("word-data", [WORDLISTS, *_PACKING_CODE], pack)
    return plain, step("compressed-words", [plain, Path(compression.__file__)], shrink)


def runtime_bundle() -> Path:
    """A folder with runtime/, to publish, and with files.json and glue.js, for the worker."""
    plain, packed = word_data()
    parts = pyodide_parts(plain, STARTUP)

    def make(folder: Path) -> None:
        (folder / "runtime").mkdir()

        def publish(stem: str, file: Path) -> dict[str, object]:
            content = file.read_bytes()
            # Hosts disagree about .xz and .zip, so compressed files go out as .bin.
            suffix = file.suffix or ".bin"
            path = f"runtime/{stem}-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
            (folder / path).write_bytes(content)
            return {"path": path, "size": len(content)}

        files = {
            **{name: publish(_PUBLISHED_AS[name], file) for name, file in parts.files.items()},
            "resources": {f.name: publish(f.name, f) for f in sorted(packed.iterdir())},
            "startup": STARTUP,
            "modules": " ".join(parts.modules),
        }
        (folder / "files.json").write_text(json.dumps(files))
        shutil.copy(parts.glue, folder / "glue.js")

    inputs = [parts.glue, *parts.files.values(), packed, Path(__file__)]
    return step("runtime", inputs, make)


# What the imports above loaded, so that an edit elsewhere in the engine repacks no words.
_PACKING_CODE = [
    Path(module.__file__)
    for name, module in sorted(sys.modules.items())
    if name.startswith(("wordarcade", "arcadesite.pack", "arcadesite.wordlists.written"))
    and module.__file__
]
