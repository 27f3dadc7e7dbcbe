"""`build.py test`: linters, type checkers, then the tests."""

import os
import subprocess
import sys
from pathlib import Path

from arcadesite.chromium import SETTING, find_chromium
from arcadesite.places import NODE_MODULES, ROOT, WEB

PYTHON_MODULE = (sys.executable, "-m")
BIOME = ("node", NODE_MODULES / "@biomejs/biome/bin/biome")
TSC = ("node", NODE_MODULES / "typescript/bin/tsc")
STATIC_CHECKS: dict[str, tuple[Path, tuple[str | Path, ...]]] = {
    "ruff check": (ROOT, (*PYTHON_MODULE, "ruff", "check", "--quiet")),
    "ruff format": (ROOT, (*PYTHON_MODULE, "ruff", "format", "--check", "--quiet")),
    "mypy": (ROOT, (*PYTHON_MODULE, "mypy")),
    "Biome": (WEB, (*BIOME, "ci", "--error-on-warnings")),
    "Biome (benchmark pages)": (
        ROOT / "tests",
        (*BIOME, "ci", "--error-on-warnings", f"--config-path={WEB}", "bench/baselines"),
    ),
    "tsc": (WEB, TSC),
    "tsc (service worker)": (WEB, (*TSC, "--project", "tsconfig.sw.json")),
}


def run_checks(pytest_arguments: list[str]) -> int:
    """Run every check, or pytest alone if it has arguments. Returns the exit status."""
    os.environ[SETTING] = find_chromium()
    checks = {} if pytest_arguments else dict(STATIC_CHECKS)
    checks["pytest"] = (ROOT, (*PYTHON_MODULE, "pytest", "--numprocesses=2", *pytest_arguments))
    failed = []
    for name, (folder, command) in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call(command, cwd=folder):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(checks)}")
    return 1 if failed else 0
