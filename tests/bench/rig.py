"""The browser, the hosts and the stopwatches that the measurements share."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import urlencode

from playwright.sync_api import expect

from arcadesite.packing import pack_resources
from arcadesite.places import DIST, PYODIDE, WORDLISTS, WORK
from arcadesite.pyodide.library import engine_wheel
from tests.browser.pages_host import PagesHost
from tests.browser.player import DESKTOP, store
from wordarcade.resources import STARTUP

expect.set_options(timeout=120_000)

# Times count from the start of the navigation.
STOPWATCHES = """
window.ready = new Promise(resolve => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.engine === "ready") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
});
window.firstPaint = new Promise(resolve => {
  new PerformanceObserver(list => {
    for (const { startTime } of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
  }).observe({ type: "paint", buffered: true });
});
window.whenPainted = selector => new Promise(resolve => {
  const look = () => {
    if (!document.querySelector(selector)?.checkVisibility()) return requestAnimationFrame(look);
    // A message posted from a frame's callback is handled once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
  };
  requestAnimationFrame(look);
});
"""


class Rig:
    def __init__(self, playwright, chromium, scratch, rounds, short):
        self.playwright, self.chromium, self.rounds = playwright, chromium, rounds
        self.short = short
        self.scratch = Path(scratch)
        self.site = PagesHost(shutil.copytree(DIST, self.scratch / "site"))
        folder = shutil.copytree(Path(__file__).with_name("baselines"), self.scratch / "baselines")
        micropip = next((WORK / "steps" / "bytecode-tools").glob("micropip-*.whl"))
        wheel = engine_wheel()
        for file in (*PYODIDE.glob("py*"), micropip, wheel):
            shutil.copy(file, folder)
        for name, data in pack_resources(WORDLISTS).items():
            (folder / name).write_bytes(data)
        self.baselines = PagesHost(folder)
        self._wheels = {"micropip": micropip.name, "wheel": wheel.name}

    def stock_with_wheel(self, *more_data):
        return "stock.html?" + urlencode(self._wheels | {"data": [*STARTUP, *more_data]}, True)

    @contextmanager
    def profile(self, entries=None, folder=None):
        """A browser with its profile on disk, as a player's is."""
        browser = self.playwright.chromium.launch_persistent_context(
            folder or mkdtemp(dir=self.scratch), executable_path=self.chromium, **DESKTOP
        )
        browser.add_init_script(STOPWATCHES)
        browser.on("dialog", lambda leaving: leaving.accept())
        if entries:
            with browser.new_page() as page:
                store(page, self.site, entries)
        try:
            yield browser
        finally:
            browser.close()

    def settle_in(self, browser, link=""):
        """A first visit, until the site is stored for offline play, then two more."""
        for _ in range(3):
            with browser.new_page() as page:
                page.goto(self.site.url + link)
                expect(page.locator("html")).to_have_attribute("data-offline", "ready")
                # Chromium keeps compiled code once a visit has lasted two seconds.
                page.wait_for_timeout(2500)
                page.goto("about:blank")


def time_visit(browser, url, painted=None):
    """Milliseconds in a new tab until the engine is ready, or until `painted` is."""
    with browser.new_page() as page:
        if painted:
            both = f"Promise.all([firstPaint, whenPainted({painted!r})])"
            page.add_init_script(f"window.painted = {both}.then(times => Math.max(...times))")
        # Lets the previous tab's process, and this tab's own opening, finish.
        page.wait_for_timeout(400)
        page.goto(url, wait_until="commit")
        elapsed = page.evaluate("window.painted" if painted else "window.ready")
        if painted and page.locator("html[data-engine]").count():
            page.evaluate("window.ready")
        page.goto("about:blank")
        return elapsed


def time_opening(page, link, painted):
    """Milliseconds from a change of address until `painted` is."""
    return page.evaluate(
        """async ([link, selector]) => {
          const start = performance.now();
          location.hash = link;
          return await whenPainted(selector) - start;
        }""",
        [link, painted],
    )
