"""A browser for the tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from arcadesite.errors import CommandError

SETTING = "WORDARCADE_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium() -> str:
    """The path of Chromium or Chrome, which is installed first if there is none."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise CommandError(f"{SETTING} is {chosen}, which is not a program.")
    if found := _on_path() or _from_playwright() or _from_apt():
        return found
    raise CommandError(f"The browser tests need Chromium or Chrome, on PATH or in {SETTING}.")


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def _from_playwright() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        print("Downloading Playwright's Chromium", flush=True)
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(install, capture_output=True)
    if not Path(path).exists():
        return None
    return path if _has_its_libraries(path) else None


def _has_its_libraries(browser: str) -> bool:
    """A bare Linux lacks them. On Windows, `--version` would open a window and never return."""
    if sys.platform != "linux":
        return True
    return subprocess.run([browser, "--version"], capture_output=True).returncode == 0


def _from_apt() -> str | None:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return None
    print("Installing Chromium with apt", flush=True)
    variables = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for arguments in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
        subprocess.run(["apt-get", "-qq", *arguments], env=variables, stdout=subprocess.DEVNULL)
    return _on_path()
