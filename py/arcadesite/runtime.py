"""The site's runtime/ folder: Pyodide, the library and word data, each named by its content."""

import gzip
import hashlib
import json
import sys
from pathlib import Path

from arcadesite.library import trimmed_library
from arcadesite.packing import pack_resources
from arcadesite.places import PYODIDE, WEB, WORDLISTS
from arcadesite.steps import run, step
from wordarcade.resources import STARTUP


def word_data() -> Path:
    """A folder with each of the engine's resources in plain/, and gzipped in packed/."""

    def make(folder: Path) -> None:
        for name, data in pack_resources(WORDLISTS).items():
            for form, content in (("plain", data), ("packed", _compress(data))):
                (folder / form).mkdir(exist_ok=True)
                (folder / form / name).write_bytes(content)

    return step("word-data", [WORDLISTS, *_PACKING_CODE], make)


def runtime_bundle() -> Path:
    """A folder with runtime/, to publish, and files.json, which describes it to the worker."""
    words = word_data()
    library = trimmed_library([words / "plain" / name for name in STARTUP])
    glue = _trimmed_glue()

    def make(folder: Path) -> None:
        (folder / "runtime").mkdir()

        def publish(stem: str, suffix: str, content: bytes) -> dict[str, object]:
            path = f"runtime/{stem}-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
            (folder / path).write_bytes(content)
            return {"path": path, "size": len(content)}

        # Hosts disagree about .mjs and .gz, so scripts go out as .js and gzip streams as .bin.
        lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
        files = {
            "loader": publish("pyodide", ".js", (PYODIDE / "pyodide.mjs").read_bytes()),
            "glue": publish("pyodide.asm", ".js", glue.read_bytes()),
            "wasm": publish("pyodide.asm", ".wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
            "library": publish("library", ".bin", _compress(library.read_bytes())),
            "resources": {
                file.name: publish(file.name, ".bin", file.read_bytes())
                for file in sorted((words / "packed").iterdir())
            },
            "startup": STARTUP,
            "lock": {"info": lock["info"], "packages": {}},
        }
        (folder / "files.json").write_text(json.dumps(files))

    inputs = [library, glue, words / "packed", PYODIDE / "package.json", *_PACKING_CODE]
    return step("runtime", inputs, make)


def _trimmed_glue() -> Path:
    """Pyodide's JavaScript, less what neither its .wasm, its loader nor our worker uses."""
    tool = WEB / "tools" / "trim-glue.mjs"
    sources = [PYODIDE / "pyodide.asm.mjs", PYODIDE / "pyodide.asm.wasm"]
    callers = [PYODIDE / "pyodide.mjs", WEB / "src" / "runtime" / "heap.ts"]

    def make(folder: Path) -> None:
        run("trim Pyodide's JavaScript", "node", tool, *sources, folder / "glue.js", *callers)

    return step("runtime-script", [tool, *sources, *callers], make) / "glue.js"


def _compress(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


# What the imports above loaded, so that an edit elsewhere in the engine repacks no words.
_PACKING_CODE = [
    Path(module.__file__)
    for name, module in sorted(sys.modules.items())
    if name.startswith(("wordarcade", "arcadesite.pack", "arcadesite.wordlists.written", __name__))
    and module.__file__
]
