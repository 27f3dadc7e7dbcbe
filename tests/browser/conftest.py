"""Fixtures for tests that drive the built site in Chromium.

`site`      a host like GitHub Pages (see pages_host.py); `site.url` is the page
`page`      a blank page in a fresh profile
`new_page`  makes more; takes Playwright's context options
`problems`  fails the test on a console error, an uncaught error or a request to another origin;
            `problems.allow("404")` lets through those that match a regular expression

Service workers are off, for speed, unless a test is marked `service_worker` or passes
`service_workers="allow"`.
"""

import os
import re
import shutil
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from arcadesite.chromium import find_chromium
from arcadesite.places import DIST
from arcadesite.steps import build_lock
from tests.browser.pages_host import PagesHost

# Generous, because it only ever delays a failure.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

# The address bar's popups cost a second of processor time in each new profile. Chromium reads only
# the last such switch, so the rest repeat those of Playwright's that the tests depend on.
LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,"
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,LensOverlay,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


class Problems:
    def __init__(self, origin):
        self.own = (f"{origin}/", f"blob:{origin}/")
        self.seen, self.allowed = [], []

    def allow(self, *patterns):
        self.allowed += patterns

    def watch(self, context):
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self.allowed)]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.startswith(self.own):
            self.seen.append(f"other origin: {request.url}")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """A copy of dist/, so that a rebuild does not disturb running tests."""
    with build_lock():
        if not (DIST / "index.html").exists():
            pytest.fail("There is no built site: use `python3 build.py test`.", pytrace=False)
        return shutil.copytree(DIST, tmp_path_factory.mktemp("site") / "dist")


@pytest.fixture(scope="session")
def chromium_path():
    return find_chromium()


@pytest.fixture(scope="session")
def playwright(chromium_path):  # Found first, since finding it may start a Playwright of its own.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright, chromium_path):
    with playwright.chromium.launch(executable_path=chromium_path, args=[LEAN]) as browser:
        yield browser


@pytest.fixture
def site(built_site):
    host = PagesHost(built_site)
    yield host
    host.stop()


@pytest.fixture
def problems(site):
    problems = Problems(site.origin)
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def new_page(browser, problems, request):
    contexts = []
    service_workers = "allow" if request.node.get_closest_marker("service_worker") else "block"

    def make(**options):
        contexts.append(browser.new_context(**{"service_workers": service_workers, **options}))
        problems.watch(contexts[-1])
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


def kill(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # Its storage service would outlive the main process just long enough to finish writing.
    for process in sorted(processes, key=lambda process: process["type"] == "browser"):
        with suppress(OSError):
            os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))


@pytest.fixture
def restart_browser(playwright, chromium_path, problems, tmp_path):
    """Each call quits the browser, starts it on the same profile on disk, and returns a page.

    With `crash`, the browser is killed and has no time to write anything.
    """
    running = []

    def restart(crash=False):
        if crash:
            kill(running[0].browser)
        if running:
            running.pop().close()
        profile = tmp_path / "profile"
        running.append(
            playwright.chromium.launch_persistent_context(profile, executable_path=chromium_path)
        )
        problems.watch(running[0])
        return running[0].pages[0]

    yield restart
    for context in running:
        context.close()
