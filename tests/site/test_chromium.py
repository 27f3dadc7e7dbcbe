"""The order in which the tests look for a browser. Every source here is a local stand-in."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from arcadesite import chromium
from arcadesite.chromium import SETTING, find_chromium
from arcadesite.errors import CommandError
from tests.browser.pages_host import PagesHost
from tests.site.programs import program


def find():
    # A thread of its own, since browser tests may have a Playwright running in this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(find_chromium).result()


@pytest.fixture(autouse=True)
def download_host(tmp_path, monkeypatch):
    """No browser anywhere, and a download host that has none either."""
    host = PagesHost(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path / "browsers"))
    for name in ("PLAYWRIGHT_DOWNLOAD_HOST", "PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST"):
        monkeypatch.setenv(name, host.origin)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv(SETTING, raising=False)
    yield host
    host.stop()


def test_the_setting_comes_before_the_path(tmp_path, monkeypatch):
    on_path = program(tmp_path / "google-chrome")
    assert find() == on_path
    monkeypatch.setenv(SETTING, program(tmp_path / "mine"))
    assert find() == str(tmp_path / "mine")


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv(SETTING, "no-such-browser")
    with pytest.raises(CommandError, match="no-such-browser"):
        find()


def test_a_downloaded_browser_is_used_only_if_it_starts(monkeypatch):
    def download_path():
        with sync_playwright() as playwright:
            return Path(playwright.chromium.executable_path)

    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with ThreadPoolExecutor() as pool:
        downloaded = pool.submit(download_path).result()
    downloaded.parent.mkdir(parents=True)
    assert program(downloaded) == find()
    program(downloaded, "raise SystemExit('error while loading shared libraries')")
    with pytest.raises(CommandError, match="need Chromium or Chrome"):
        find()


def test_on_windows_a_downloaded_browser_is_not_asked_its_version(tmp_path, monkeypatch):
    browser = program(tmp_path / "chrome.exe", "raise SystemExit('this would never return')")
    assert not chromium._has_its_libraries(browser)
    monkeypatch.setattr(chromium, "sys", SimpleNamespace(platform="win32"))
    assert chromium._has_its_libraries(browser)


def test_when_the_download_fails_root_uses_apt_and_others_are_told(
    tmp_path, monkeypatch, download_host
):
    installed = tmp_path / "chromium"
    install = f"import pathlib; pathlib.Path({str(installed)!r}).touch(0o755)"
    program(tmp_path / "apt-get", install)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(CommandError, match="need Chromium or Chrome"):
        find()
    assert download_host.requests
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert find() == str(installed)
