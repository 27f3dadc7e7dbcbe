"""Starting the engine: progress, the snapshot, and every way that either can go wrong."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import expect_engine, visit_blank
from tests.browser.visits import (
    SNAPSHOT_KEYS,
    edit_worker,
    eventually,
    load_afresh,
    wait_for_snapshot,
)

WASM = "runtime/pyodide*.wasm"
FILE_NAME = re.compile(r"\.(wasm|bin|js)\b")
# The worker's seconds pass quickly.
HURRY_TIMERS = """{
    const every = self.setInterval.bind(self);
    self.setInterval = (act, ms) => every(act, ms / 3);
}"""
REWRITE_SNAPSHOT = """async (key) => {
    const cache = await caches.open((await caches.keys()).find((name) => /snapshot/.test(name)));
    const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.delete(key);
    await cache.put(%s, new Response(%s));
}"""
WHOLE_SNAPSHOT = """async (key) => {
    const bytes = await (await caches.match(key))?.arrayBuffer();
    const lengths = bytes?.byteLength > 12 ? new Uint32Array(bytes, 0, 2) : [];
    return lengths.reduce((sum, length) => sum + length, 12) === bytes?.byteLength;
}"""


def expect_failure(page, cause):
    expect_engine(page, "failed")
    expect(page.get_by_test_id("engine-failure")).to_contain_text(cause)
    expect(page.get_by_test_id("engine-failure")).not_to_contain_text(FILE_NAME)


def retry(page):
    page.get_by_role("button", name="Retry").click()
    expect_engine(page)


def test_progress_is_real_although_the_host_compresses(page, site):
    # Slow enough that the download arrives in many pieces.
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    limits = {"latency": 0, "downloadThroughput": 8_000_000, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", {"offline": False, **limits})
    load_afresh(page, site.url)
    events = page.evaluate("workerEvents")
    fractions = [event["fraction"] for event in events if event["type"] == "progress"]
    assert fractions == sorted(set(fractions))
    assert len(fractions) >= 3
    assert fractions[-1] == 1


def test_a_second_visit_restores_the_snapshot_and_needs_no_library(page, site):
    assert load_afresh(page, site.url) == "boot"
    wait_for_snapshot(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.requests.clear()
    assert load_afresh(page, site.url) == "snapshot"
    assert [path for path in site.requests if path.endswith(".wasm")]
    assert not [path for path in site.requests if "library" in path or "accepted" in path]


def test_the_snapshot_holds_no_game(page, site):
    load_afresh(page, f"{site.url}#/storm/7")
    page.keyboard.press("?")
    expect(page.get_by_test_id("turns-left")).to_have_text("23")
    wait_for_snapshot(page)
    visit_blank(page, site)
    page.evaluate("localStorage.clear()")
    assert load_afresh(page, f"{site.url}#/storm/7") == "snapshot"
    expect(page.get_by_test_id("turns-left")).to_have_text("24")


@pytest.mark.parametrize(
    ("key", "content"),
    [
        pytest.param("key.replace('worker-', 'worker-old')", "bytes", id="stale"),
        pytest.param("key", "bytes.subarray(0, -1)", id="one byte short"),
        pytest.param("key", "bytes.subarray(0, bytes.length >> 1)", id="half"),
        pytest.param("key", "''", id="empty"),
        pytest.param("key", "bytes.fill(0)", id="zeroed"),
    ],
)
def test_a_bad_snapshot_is_replaced_unnoticed(page, site, key, content):
    load_afresh(page, site.url)
    good_key = wait_for_snapshot(page)
    page.evaluate(REWRITE_SNAPSHOT % (key, content), good_key)
    assert load_afresh(page, site.url) == "boot"
    assert "failed" not in page.evaluate("workerEvents.map((event) => event.type)")
    eventually(page, WHOLE_SNAPSHOT, good_key)
    assert page.evaluate(SNAPSHOT_KEYS) == [good_key]
    assert load_afresh(page, site.url) == "snapshot"


def test_without_room_for_a_snapshot_every_visit_boots(page, site):
    quota = {"origin": site.origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    assert [load_afresh(page, site.url) for _ in range(2)] == ["boot", "boot"]
    assert page.evaluate(SNAPSHOT_KEYS) == []


def test_without_cache_storage_every_visit_boots(page, site, tmp_path):
    edit_worker(site, tmp_path, "delete WorkerGlobalScope.prototype.caches")
    assert [load_afresh(page, site.url) for _ in range(2)] == ["boot", "boot"]


@pytest.mark.parametrize(
    ("files", "fault", "cause"),
    [
        (WASM, 404, "Part of the game is missing from the site (error 404)"),
        (WASM, 503, "error 503"),
        (WASM, "cut", "cut short"),
        (WASM, "short", "cut short"),
        ("runtime/memory-*", "short", "cut short"),
        ("runtime/library-*", "cut", "cut short"),
        ("runtime/accepted-*", 404, "missing from the site"),
    ],
)
def test_a_failed_download_is_named_and_retry_recovers(page, site, problems, files, fault, cause):
    problems.allow("Failed to load resource")
    site.faults[files] = fault
    page.goto(site.url)
    expect_failure(page, cause)
    site.faults.clear()
    retry(page)


@pytest.mark.parametrize("files", [WASM, "assets/worker-*"])
def test_a_stall_is_named_and_meanwhile_the_game_is_explained(page, site, tmp_path, files):
    edit_worker(site, tmp_path, HURRY_TIMERS)
    page.clock.install()
    site.faults[files] = "stall"
    page.goto(f"{site.url}#/daily/timed", wait_until="domcontentloaded")
    if files == WASM:
        expect(page.locator(".primer")).to_contain_text("The daily game of Timed WordStorm")
        expect(page.locator(".primer")).to_contain_text("Fill the blanks")
    else:
        page.clock.run_for(30_000)
    expect_failure(page, "stalled")
    site.faults.clear()
    retry(page)
    expect(page.get_by_test_id("timer")).to_have_text("90")


@pytest.mark.parametrize("files", ["assets/index-*", "*.css"])
@pytest.mark.parametrize("fault", ["cut", "short", 404])
def test_a_page_that_came_incomplete_says_so(page, site, problems, files, fault):
    problems.allow("Failed to load resource", "uncaught", "Refused to apply style")
    if (files, fault) == ("assets/index-*", 404):
        problems.allow("Refused to execute script")
    site.faults[files] = fault
    page.goto(f"{site.url}#/storm/7", wait_until="commit")
    expect_engine(page, "failed")
    expect(page.locator("#not-started")).to_contain_text("did not arrive", use_inner_text=True)
    # Nothing plays behind the notice, or reports that it is ready.
    assert not [path for path in site.requests if path.startswith("assets/worker-")]
    site.faults.clear()
    retry(page)
    expect(page.get_by_test_id("turns-left")).to_have_text("24")
    expect(page.locator("#not-started")).to_be_hidden()


def test_a_stylesheet_that_the_host_adds_is_not_taken_for_ours(page, site, tmp_path):
    site.folder = shutil.copytree(site.folder, tmp_path / "edited")
    (site.folder / "school.css").write_text("h1 { color: navy }")
    index = site.folder / "index.html"
    added = '<link rel="stylesheet" href="school.css"><title>'
    index.write_text(index.read_text().replace("<title>", added, 1))
    page.goto(site.url)
    expect_engine(page)


def test_an_old_browser_is_told_to_update(page, site, problems):
    problems.allow("uncaught")
    page.add_init_script("delete window.DecompressionStream")
    page.goto(site.url)
    expect(page.locator("#notices")).to_contain_text("Please update it")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.faults["assets/index-*"] = "short"  # To an old parser, new syntax is as bad.
    page.reload()
    expect(page.get_by_text("iOS 16.4 or later")).to_be_visible()


def test_a_sandboxed_frame_gives_the_address_to_open(page, site, problems):
    problems.allow("CORS", "Failed to load resource")
    visit_blank(page, site)
    link = f"{site.url}#/storm/7"
    page.set_content(f'<iframe sandbox="allow-scripts" src="{link}"></iframe>')
    notice = page.frame_locator("iframe").locator("#not-started")
    expect(notice).to_contain_text(f"Open {link} in a tab of its own", use_inner_text=True)
    expect(notice).to_have_css("display", "grid")


def test_a_missing_wasm_is_named_when_there_is_a_snapshot_too(page, site, problems):
    problems.allow("404")
    load_afresh(page, site.url)
    wait_for_snapshot(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.faults[WASM] = 404
    page.reload()
    expect_failure(page, "404")
    site.faults.clear()
    retry(page)


def test_a_missing_worker_script_is_reported(page, site, problems):
    problems.allow("404")
    site.faults["assets/worker-*"] = 404
    page.goto(site.url)
    expect_engine(page, "failed")
    site.faults.clear()
    retry(page)


def test_a_host_that_goes_away_is_named(page, site, problems):
    problems.allow("Failed to load resource")
    site.faults[WASM] = 404
    page.goto(site.url)
    expect_failure(page, "404")
    site.stop()
    page.get_by_role("button", name="Retry").click()
    expect_failure(page, "could not be reached")
    site.start()
    site.faults.clear()
    retry(page)


def test_a_host_need_not_know_the_type_of_wasm(page, site):
    site.faults[WASM] = "untyped"
    assert load_afresh(page, site.url) == "boot"


def test_webassembly_switched_off_is_named(page, site, tmp_path):
    edit_worker(site, tmp_path, "delete self.WebAssembly")
    page.goto(site.url)
    expect_failure(page, "WebAssembly is switched off")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_too_little_memory_is_reported_rather_than_waited_for(page, site, tmp_path):
    refuse = """{
        const { instantiate } = WebAssembly;
        WebAssembly.instantiate = (module, imports) =>
            imports.env ? Promise.reject(new RangeError("Out of memory")) : instantiate(module, {});
    }"""
    edit_worker(site, tmp_path, refuse)
    page.goto(site.url)
    expect_failure(page, "Out of memory")


def test_without_javascript_the_page_says_what_to_do(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site.url)
    assert "JavaScript" in page.locator("body").inner_text()


def test_opened_as_a_file_the_page_says_what_to_do(page, built_site, problems):
    problems.allow("file://")
    page.goto((built_site / "index.html").as_uri())
    expect(page.get_by_text("serve").first).to_be_visible()
