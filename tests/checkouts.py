"""A second checkout, for tests that change the source and build it for real."""

import os
import shutil
import subprocess
import sys

from arcadesite.places import NODE_MODULES, ROOT, VENV, WORK
from arcadesite.steps import build_lock

SOURCES = ("py", "web", "wordlists", "requirements")


class Checkout:
    """Shares the installed packages, and starts from copies of the finished build steps."""

    def __init__(self, root):
        self.root, self.dist = root, root / "dist"
        skip = shutil.ignore_patterns("node_modules", "__pycache__")
        with build_lock():
            for name in SOURCES:
                shutil.copytree(ROOT / name, root / name, ignore=skip)
            shutil.copytree(WORK / "steps", root / ".build" / "steps")
        for name in ("build.py", "LICENSE"):
            shutil.copy(ROOT / name, root)
        (root / "web" / "node_modules").symlink_to(NODE_MODULES)
        (root / ".build" / "venv").symlink_to(VENV)

    def append(self, path, text):
        with (self.root / path).open("a", encoding="utf-8") as file:
            file.write(text)

    def run(self, *arguments, **variables):
        command = [sys.executable, self.root / "build.py", *arguments]
        return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)

    def build(self):
        """Returns the names of the steps that were not skipped."""
        done = self.run()
        assert done.returncode == 0, done.stderr
        lines = done.stdout.splitlines()
        return [line.removeprefix("Building the ") for line in lines if line.startswith("Building")]
