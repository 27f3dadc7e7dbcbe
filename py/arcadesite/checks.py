"""`build.py check` and `build.py test`: linters, type checkers, then the tests."""

import os
import subprocess
import sys
from pathlib import Path

from arcadesite.chromium import SETTING, find_chromium
from arcadesite.places import NODE_MODULES, ROOT, WEB

PYTHON_MODULE = (sys.executable, "-m")
BIOME = ("node", NODE_MODULES / "@biomejs/biome/bin/biome")
TSC = ("node", NODE_MODULES / "typescript/bin/tsc")
LINT_IMPORTS = Path(sys.executable).with_name("lint-imports")
PYTEST = (*PYTHON_MODULE, "pytest", "--numprocesses=2")

Checks = dict[str, tuple[Path, tuple[str | Path, ...]]]
"""By name: the folder to run in, and the command."""

STATIC_CHECKS: Checks = {
    "ruff check": (ROOT, (*PYTHON_MODULE, "ruff", "check", "--quiet")),
    "ruff format": (ROOT, (*PYTHON_MODULE, "ruff", "format", "--check", "--quiet")),
    "mypy": (ROOT, (*PYTHON_MODULE, "mypy")),
    "mypy (Windows)": (
        ROOT,
        (*PYTHON_MODULE, "mypy", "--platform=win32", "--cache-dir=.build/cache/mypy-windows"),
    ),
    "import-linter": (ROOT, (LINT_IMPORTS, "--cache-dir=.build/cache/imports")),
    "Biome": (WEB, (*BIOME, "ci", "--error-on-warnings")),
    "Biome (benchmark pages)": (
        ROOT / "tests",
        (*BIOME, "ci", "--error-on-warnings", f"--config-path={WEB}", "bench/baselines"),
    ),
    "tsc": (WEB, TSC),
    "tsc (service worker)": (WEB, (*TSC, "--project", "tsconfig.sw.json")),
}


def run_quick_checks() -> int:
    """Run what needs neither the built site nor a browser. Returns the exit status."""
    return _run(STATIC_CHECKS | {"engine tests": (ROOT, (*PYTEST, "--quiet", "tests/engine"))})


def run_checks(pytest_arguments: list[str]) -> int:
    """Run every check, or pytest alone if it has arguments. Returns the exit status."""
    os.environ[SETTING] = find_chromium()
    tests: Checks = {"pytest": (ROOT, (*PYTEST, *pytest_arguments))}
    return _run(tests if pytest_arguments else STATIC_CHECKS | tests)


def _run(checks: Checks) -> int:
    failed = []
    for name, (folder, command) in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=folder):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(checks)}")
    return 1 if failed else 0
