"""Working offline, and moving from one real build to the next."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from arcadesite.places import WORDLISTS
from tests.browser.player import button, expect_engine, letters
from tests.browser.visits import (
    SNAPSHOT_KEYS,
    eventually,
    expect_offline_ready,
    load_afresh,
    wait_for_snapshot,
)
from tests.checkouts import Checkout
from tests.engine.setups import deal, setup_of

pytestmark = pytest.mark.service_worker

CACHED = """async (url) => {
    const requests = await (await caches.open(`wordarcade-site-${url}`)).keys();
    return requests.map((request) => request.url.slice(url.length).split("?")[0]);
}"""
ASK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    let worker;
    // A request may join one that the browser began by itself, before the deployment.
    while (!(worker = registration.installing ?? registration.waiting)) await registration.update();
    while (worker.state === "installing") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
}"""
# The answer comes only once the waiting build has heard from every tab.
ASK_TO_TAKE_OVER = """async () => {
    const { port1, port2 } = new MessageChannel();
    (await navigator.serviceWorker.ready).waiting.postMessage("take-over", [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}"""
TAKEN_OVER = """async () => {
    const { waiting, active } = await navigator.serviceWorker.ready;
    return !waiting && active.state === "activated";
}"""
# As when the player agreed on the home screen, and began a game before the browser acted on it.
ALWAYS_AGREE = """navigator.serviceWorker?.addEventListener("message", (event) => {
    event.stopImmediatePropagation();
    event.ports[0].postMessage(true);
});"""
HOLD_QUESTIONS = """window.unanswered = [];
window.askedAgain = false;
navigator.serviceWorker?.addEventListener("message", (event) => {
    if (!unanswered) return (askedAgain = true);
    event.stopImmediatePropagation();
    unanswered.push(event.ports[0]);
});"""
# A worker's clock can't be wound on, so the answer really has to be late. By then it is untrue.
ANSWER_LATE = """async () => {
    await new Promise((resolve) => setTimeout(resolve, 2100));
    location.hash = "#/storm/1";
    for (const port of unanswered) port.postMessage(true);
    unanswered = null;
}"""
PLANT_FOREIGN_DATA = """async () => {
    localStorage.setItem("other-site", "kept");
    const cache = await caches.open(`workbox-precache-v2-${location.origin}/other/`);
    await cache.put("/other/file", new Response("kept"));
}"""
READ_FOREIGN_DATA = """async () =>
    [localStorage.getItem("other-site"), await (await caches.match("/other/file"))?.text()]"""
NEW_WORD = "zzyzx"
FIXED_NAME = "notices/word-arcade.txt"


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """Differs in its words, and so in its worker, script and page, and in files of fixed name."""
    checkout = Checkout(tmp_path_factory.mktemp("next"))
    checkout.append("wordlists/host-accepted.txt", f"\n{NEW_WORD}\n")
    checkout.append("LICENSE", "\n")
    checkout.build()
    return checkout.dist


def files_of(folder):
    paths = {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
    return paths - {"index.html", "sw.js", ".nojekyll", "preview.png"} | {""}


def script_of(folder):
    return re.search(r"assets/index-[\w-]+\.js", (folder / "index.html").read_text("utf-8"))[0]


def expect_build(page, folder):
    expect(page.locator(f'script[src$="{script_of(folder)}"]')).to_be_attached()
    expect_engine(page)


def expect_only_cached(page, site, folder):
    assert sorted(page.evaluate(CACHED, site.url)) == sorted(files_of(folder))
    served = page.evaluate("async (name) => (await fetch(name)).text()", FIXED_NAME)
    assert served == (folder / FIXED_NAME).read_text("utf-8")


def install(page, url):
    load_afresh(page, url)
    expect_offline_ready(page)


def take_a_hint(page, turns_left):
    page.keyboard.press("?")
    expect(page.get_by_test_id("turns-left")).to_have_text(str(turns_left))


def go_home(page):
    page.evaluate("location.hash = '#/'")


def cut_off(page, site):
    """Leaves our own cache as the only source of files."""
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_first_visit_downloads_each_file_once_and_caches_them_all(restart_browser, site):
    page = restart_browser()
    install(page, site.url)
    downloads = Counter(path for path, _ in site.downloads)
    assert downloads == Counter(files_of(site.folder) | {"sw.js"})
    assert set(page.evaluate(CACHED, site.url)) == files_of(site.folder)


def test_the_site_works_from_the_root_of_a_host_too(page, site):
    site.prefix = "/"
    install(page, f"{site.origin}/")
    cut_off(page, site)
    for address in ("/", "/index.html", "/?from=a-friend"):
        install(page, site.origin + address)


def test_a_host_whose_answers_vary_by_origin_works_offline(page, site):
    site.vary = "Origin, Accept-Encoding"
    install(page, site.url)
    cut_off(page, site)
    install(page, site.url)


def test_it_can_be_installed_as_an_app(restart_browser, site):
    page = restart_browser()
    install(page, site.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url


def play_race_and_define(page, site):
    """Ends on a definition, whose data no earlier step has used."""
    page.goto(f"{site.url}#/race/1")
    page.keyboard.type(" " + "1" * 15)
    expect(page.get_by_test_id("letter-list").locator("[data-letter]").nth(19)).to_be_visible()
    rack = Counter(letters(page, "letter-list"))
    level = (WORDLISTS / "level-1.txt").read_text("utf-8").split()
    word = next(word for word in level if Counter(word) <= rack)
    page.keyboard.type(f"{word} " + "1" * 25)
    page.get_by_test_id("game-over").get_by_role("button", name=re.compile(f"^{word}")).click()
    expect(page.get_by_test_id("definition").get_by_role("listitem").first).to_be_visible()


def test_the_first_visit_itself_survives_losing_the_network(page, site):
    install(page, site.url)
    cut_off(page, site)
    play_race_and_define(page, site)


def test_everything_works_offline_after_a_restart(restart_browser, site):
    page = restart_browser()
    install(page, site.url)
    wait_for_snapshot(page)
    cut_off(page, site)
    page = restart_browser()

    assert load_afresh(page, f"{site.url}#/storm/1") == "snapshot"
    expect_offline_ready(page)
    take_a_hint(page, 23)
    page.keyboard.press("F1")
    expect(page.get_by_role("dialog", name="Help")).to_contain_text("turn")

    load_afresh(page, f"{site.url}#/timed/1")
    page.keyboard.press("Space")
    expect(page.get_by_test_id("timer")).not_to_have_text("90")
    dealt = deal(setup_of("timed", 1))[0]
    page.keyboard.type("".join(filter(str.isupper, dealt)).lower())  # Capitals mark the blanks.
    expect(page.get_by_test_id("score")).to_have_text("3")

    play_race_and_define(page, site)


def test_a_deleted_cache_refills_when_online(page, site):
    install(page, site.url)
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    install(page, site.url)
    assert set(page.evaluate(CACHED, site.url)) == files_of(site.folder)
    cut_off(page, site)
    install(page, site.url)


def test_a_deleted_cache_and_a_new_build_together_still_open(page, site, next_build):
    install(page, site.url)
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.folder = next_build
    page.reload()
    expect_build(page, next_build)
    expect_offline_ready(page)


def test_a_new_build_waits_for_the_game_and_is_then_taken_whole(page, site, next_build):
    first_build = site.folder
    install(page, f"{site.url}#/storm/1")
    old_snapshot = wait_for_snapshot(page)
    page.evaluate(PLANT_FOREIGN_DATA)
    take_a_hint(page, 23)

    site.folder = next_build
    site.downloads.clear()
    assert page.evaluate(ASK_FOR_UPDATE) == "installed"
    assert not [path for path, _ in site.downloads if "pyodide" in path]
    assert page.evaluate(ASK_TO_TAKE_OVER) is False
    page.reload()
    expect_build(page, first_build)
    expect(page.get_by_test_id("turns-left")).to_have_text("23")

    cut_off(page, site)
    go_home(page)
    expect_build(page, next_build)
    expect_offline_ready(page)
    expect_only_cached(page, site, next_build)
    eventually(page, f"async (old) => (await ({SNAPSHOT_KEYS})()).join() !== old", old_snapshot)
    assert wait_for_snapshot(page) != old_snapshot
    page.goto(f"{site.url}#/storm/1")
    expect(page.get_by_test_id("turns-left")).to_have_text("23")

    go_home(page)
    for name in ("Your data", "Reset", "Erase everything"):
        button(page, name).click()
    expect(page.get_by_text("Everything was erased.")).to_be_visible()
    assert page.evaluate(READ_FOREIGN_DATA) == ["kept", "kept"]


def test_a_game_in_another_tab_holds_the_update_back(page, site, next_build):
    first_build = site.folder
    install(page, site.url)
    playing = page.context.new_page()
    install(playing, f"{site.url}#/storm/1")
    take_a_hint(playing, 23)

    site.folder = next_build
    assert page.evaluate(ASK_FOR_UPDATE) == "installed"
    assert page.evaluate(ASK_TO_TAKE_OVER) is False
    for tab in (page, playing):
        expect_build(tab, first_build)

    go_home(playing)
    for tab in (page, playing):
        expect_build(tab, next_build)


def test_a_late_answer_is_waited_for_but_not_trusted(page, site, next_build):
    page.add_init_script(HOLD_QUESTIONS)
    install(page, site.url)
    site.folder = next_build
    assert page.evaluate(ASK_FOR_UPDATE) == "installed"
    eventually(page, "unanswered.length")
    page.evaluate(ANSWER_LATE)
    eventually(page, "askedAgain")
    assert page.evaluate(ASK_TO_TAKE_OVER) is False
    go_home(page)
    expect_build(page, next_build)


def test_a_build_that_takes_over_late_leaves_a_game_its_own_files(page, site, next_build):
    first_build = site.folder
    page.add_init_script(ALWAYS_AGREE)
    install(page, f"{site.url}#/storm/1")
    take_a_hint(page, 23)
    site.folder = next_build
    assert page.evaluate(ASK_FOR_UPDATE) == "installed"
    assert page.evaluate(ASK_TO_TAKE_OVER) is True
    eventually(page, TAKEN_OVER)
    cut_off(page, site)

    # A new worker needs the old build's script, and either its snapshot or its words.
    [worker] = page.workers
    with page.expect_worker():
        worker.evaluate("setTimeout(close)")
    take_a_hint(page, 22)
    expect_build(page, first_build)
    go_home(page)
    expect_build(page, next_build)
    expect_offline_ready(page)
    expect_only_cached(page, site, next_build)


def test_a_half_deployed_build_is_refused(page, site, next_build):
    first_build = site.folder
    install(page, site.url)
    site.folder = next_build
    site.faults[FIXED_NAME] = "short"
    assert page.evaluate(ASK_FOR_UPDATE) == "redundant"
    cut_off(page, site)
    install(page, site.url)
    expect_build(page, first_build)


@pytest.mark.parametrize("landing_on", ["sw.js", FIXED_NAME])
def test_a_build_that_lands_mid_install_is_taken_whole(page, site, next_build, landing_on):
    def deploy(path):
        if path == landing_on:
            site.folder = next_build

    site.before = deploy
    page.goto(site.url)
    expect_build(page, next_build)
    expect_offline_ready(page)
    expect_only_cached(page, site, next_build)


@pytest.mark.parametrize("landing_on", ["assets/index-", "assets/worker-", "runtime/accepted-"])
def test_a_build_that_lands_mid_load_is_taken(page, site, problems, next_build, landing_on):
    def deploy(path):
        if path.startswith(landing_on):
            site.folder = next_build

    problems.allow("404", "Refused to execute")
    site.before = deploy
    page.goto(f"{site.url}#/storm/1", wait_until="commit")
    expect_build(page, next_build)
    take_a_hint(page, 23)


def test_two_copies_on_one_origin_keep_their_own_caches(page, site, next_build):
    first_url = site.url
    install(page, first_url)
    wait_for_snapshot(page)
    site.prefix, site.folder = "/another/", next_build
    install(page, f"{site.origin}/another/")
    eventually(page, "async () => (await caches.keys()).length === 4")
    cut_off(page, site)
    assert load_afresh(page, first_url) == "snapshot"
    expect_offline_ready(page)
