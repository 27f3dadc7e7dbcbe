"""Hatchling's hook for the root package: build the site, so that the wheel can carry it."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if subprocess.call([sys.executable, "build.py"], cwd=self.root):
            sys.exit("The site could not be built; the cause is above.")
        build_data["force_include"]["dist"] = "arcadesite/dist"
