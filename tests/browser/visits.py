"""Steps shared by the tests of starting and deploying."""

import shutil
import time

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.player import expect_engine

RECORD_WORKER_EVENTS = """
window.workerEvents = [];
window.Worker = class extends Worker {
    constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => data.type && workerEvents.push(data));
    }
};
"""
SNAPSHOT_KEYS = """async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("wordarcade-snapshot"));
    return name ? (await (await caches.open(name)).keys()).map((request) => request.url) : [];
}"""


def eventually(page, script, argument=None):
    """Like `wait_for_function`, which cannot await and is refused by the page's policy."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := page.evaluate(script, argument)):
        assert time.monotonic() < deadline, f"Never true: {script}"
        page.evaluate("new Promise(requestAnimationFrame)")
    return value


def wait_for_snapshot(page):
    return eventually(page, f"async () => (await ({SNAPSHOT_KEYS})()).at(0)")


def expect_offline_ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def load_afresh(page, url):
    """Load the page afresh. Returns how its engine started: "boot" or "snapshot"."""
    page.goto("about:blank")
    if not hasattr(page, "records_worker_events"):
        page.records_worker_events = page.add_init_script(RECORD_WORKER_EVENTS)
    page.goto(url)
    expect_engine(page)
    return page.evaluate("workerEvents.findLast((event) => event.type === 'ready').from")


def edit_worker(site, tmp_path, prelude):
    """Deploy a copy of the site whose worker first runs `prelude`, as a stricter browser might."""
    site.folder = shutil.copytree(site.folder, tmp_path / "edited")
    [script] = site.folder.glob("assets/worker-*.js")
    script.write_bytes(prelude.encode() + b";" + script.read_bytes())
