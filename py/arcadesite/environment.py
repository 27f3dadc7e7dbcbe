"""The checkout's own Python environment and Node packages, installed on first use."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial

from arcadesite.errors import CommandError
from arcadesite.places import NODE_MODULES, PY, REQUIREMENTS, VENV, WEB, WORK
from arcadesite.steps import build_lock, run, when_changed

PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_NEEDED = "Building Word Arcade needs Node.js 20.19+ or 22.12+, with npm"


def python_variables() -> dict[str, str]:
    """Environment variables under which `PYTHON` imports this checkout, and no other copy."""
    return {**os.environ, "PYTHONPATH": str(PY)}


def prepare(*requirement_sets: str) -> None:
    """Install the Node packages and the named files of requirements/, unless already done."""
    npm, node_build = _find_node()
    with build_lock():
        ensure_venv()
        for name in requirement_sets:
            pins = REQUIREMENTS / f"{name}.txt"
            when_changed(VENV / f"{name}.stamp", [pins], partial(_install_python_packages, name))
        _ensure_node_packages(npm, node_build)


def _ensure_node_packages(npm: str, node_build: str) -> None:
    # npm picks the native packages that suit the Node which runs it, and silently skips the rest.
    node_file = WORK / "node.txt"
    node_file.write_text(node_build)
    inputs = [WEB / "package-lock.json", node_file]
    when_changed(NODE_MODULES / ".stamp", inputs, partial(_install_node_packages, npm))


def ensure_venv() -> None:
    # An interrupted attempt leaves a Python with no pip; an upgraded system, a link to none.
    stamp = VENV / "made.stamp"
    if not PYTHON.exists():
        stamp.unlink(missing_ok=True)
    when_changed(stamp, [], _create_venv)


def _find_node() -> tuple[str, str]:
    """The path of npm, and which Node it will run on, such as "v22.12.0 linux x64"."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise CommandError(f"{NODE_NEEDED}; {'npm' if node else 'node'} is not on PATH.")
    ask = [node, "--print", "[process.version, process.platform, process.arch].join(' ')"]
    build = subprocess.run(ask, capture_output=True, text=True).stdout.strip()
    version = build.partition(" ")[0]
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    if not ((20, 19) <= numbers < (21,) or numbers >= (22, 12)):  # The versions that Vite runs on.
        raise CommandError(f"{NODE_NEEDED}; this is {version or 'a node that does not start'}.")
    return npm, build


def _create_venv() -> None:
    print("Creating a Python environment in .build/venv", flush=True)
    command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if subprocess.run(command, env=python_variables(), capture_output=True).returncode:
        raise CommandError(
            "Python's venv module could not make an environment; "
            "on Debian or Ubuntu, install python3-venv."
        )


def _install_python_packages(name: str) -> None:
    print(f"Installing requirements/{name}.txt", flush=True)
    install = ("-m", "pip", "install", "--requirement", f"requirements/{name}.txt")
    run(f"install requirements/{name}.txt", PYTHON, *install, env=python_variables())


def _install_node_packages(npm: str) -> None:
    print("Installing the Node packages", flush=True)
    run("install the Node packages", npm, "ci", "--include=dev", "--ignore-scripts", cwd=WEB)
