"""The journal: what outlasts a crash or a full store, and what must never come back."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import (
    backup_of,
    confirm,
    downloaded,
    entries_of,
    expect_figure,
    expect_outcome,
    fill_storage,
    finish,
    go,
    long_history,
    notice,
    open_data,
    restore,
)
from tests.browser.player import button, copy_storage, expect_engine, stored, visit, visit_blank
from tests.browser.visits import eventually

JOURNAL = """async () => {
    const result = asked => new Promise(done => (asked.onsuccess = () => done(asked.result)));
    const database = await result(indexedDB.open("wordarcade-journal"));
    const entries = await result(database.transaction("writes").objectStore("writes").getAll());
    database.close();
    return Object.fromEntries(entries.map(({ key, value }) => [key, value]));
}"""
# Each acts on a page whose address has the query `?fault`.
FAULTS = {
    "blocked": "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
    "silent": """const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function (...details) {
            const request = open.apply(this, details);
            const wait = new Promise((resolve) => { window.releaseJournal = resolve; });
            request.addEventListener = (type, hear) => EventTarget.prototype.addEventListener.call(
                request, type, (event) => type === "success" ? wait.then(hear) : hear(event));
            return request;
        }""",
}
ASKS_BEFORE_CLOSING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def visit_with_fault(page, site, fault, link=""):
    page.add_init_script(f"if (location.search === '?fault') {{ {FAULTS[fault]} }}")
    visit(page, site, f"?fault{link}")


def journal(page):
    """Waits for the writes so far, as any reader does."""
    return page.evaluate(JOURNAL)


def roll_storage_back(page, site, copy):
    """Loses every write since `copy`. How many a real crash loses depends on the moment."""
    visit_blank(page, site)
    page.evaluate("old => { localStorage.clear(); Object.assign(localStorage, old); }", copy)


def take_hints(page, link, turns_left):
    go(page, link)
    expect_figure(page, "turns-left", 24)
    page.keyboard.type("?" * (24 - turns_left))
    expect_figure(page, "turns-left", turns_left)


def discard(page, number):
    go(page, "#/")
    games = page.get_by_test_id("unfinished").get_by_role("listitem")
    game = games.filter(has=page.locator(f"a[href*='storm.{number}.']"))
    game.get_by_role("button", name="Discard").click()
    confirm(page, "Discard this game?", "Discard")
    expect(game).to_have_count(0)


def reset(page):
    go(page, "#/")
    open_data(page)
    button(page, "Reset").click()
    confirm(page, "Erase everything?", "Erase everything")
    expect_outcome(page, "erased")


def expect_holdings(page, site, text):
    visit(page, site)
    journal(page)
    open_data(page)
    expect(page.get_by_test_id("holdings")).to_contain_text(text)


def test_a_killed_browser_loses_nothing_and_brings_nothing_back(
    restart_browser, site, problems, tmp_path
):
    problems.allow("blank.html")  # The service worker asks the host for it.
    path = tmp_path / "backup.json"
    path.write_text(backup_of(entries_of(*long_history(1500))))
    page = restart_browser()
    visit(page, site)
    take_hints(page, "#/storm/1", 23)
    go(page, "#/")
    on_disk = copy_storage(page)
    open_data(page)
    restore(page, path)
    expect_outcome(page, "Restored 1,500")
    button(page, "Close").click()
    discard(page, 1)
    for number in (501, 502):
        go(page, f"#/race/{number}")
        finish(page, "race")
    take_hints(page, "#/storm/2", 22)
    journal(page)
    games = stored(page, "game:")

    page = restart_browser(crash=True)
    roll_storage_back(page, site, on_disk)
    assert stored(page, "save:storm.2") == stored(page, "game:") == {}
    assert stored(page, "save:storm.1")
    visit(page, site, "#/storm/2")
    expect_figure(page, "turns-left", 22)
    assert (stored(page, "game:"), len(games)) == (games, 1502)
    assert stored(page, "save:storm.1") == {}

    page = restart_browser()
    visit(page, site)
    on_disk = copy_storage(page)
    reset(page)
    page = restart_browser(crash=True)
    roll_storage_back(page, site, on_disk)
    assert stored(page, "game:") == games
    expect_holdings(page, site, "0 finished games and 0 unfinished")


def test_a_slow_journal_holds_up_nothing_and_its_game_is_shown_when_it_answers(page, site):
    visit(page, site)
    take_hints(page, "#/storm/2", 23)
    on_disk = copy_storage(page)
    page.keyboard.press("?")
    expect_figure(page, "turns-left", 22)
    journal(page)
    roll_storage_back(page, site, on_disk)
    visit_with_fault(page, site, "silent", "#/storm/2")
    expect_figure(page, "turns-left", 23)
    page.evaluate("releaseJournal()")
    expect_figure(page, "turns-left", 22)


def test_a_journal_that_missed_a_visit_undoes_nothing_done_in_it(page, site):
    visit(page, site)
    take_hints(page, "#/storm/1", 23)
    take_hints(page, "#/storm/2", 23)
    fill_storage(page)
    go(page, "#/race/5")
    finish(page, "race")
    journal(page)
    page.evaluate("localStorage.removeItem('neighbour')")

    visit_with_fault(page, site, "blocked", "#/storm/2")
    page.keyboard.press("?")
    expect_figure(page, "turns-left", 22)
    discard(page, 1)
    saves = stored(page, "save:")
    expect_holdings(page, site, "1 finished game and 1 unfinished")
    assert stored(page, "save:") == saves

    fill_storage(page)
    go(page, "#/race/6")
    finish(page, "race")
    journal(page)
    visit_with_fault(page, site, "blocked")
    reset(page)
    expect_holdings(page, site, "0 finished games and 0 unfinished")


def test_games_played_on_a_full_store_are_kept_for_every_tab_until_one_resets(page, site):
    other = page.context.new_page()
    visit(other, site)
    visit(page, site)
    fill_storage(page)
    for number in (1, 2, 3):
        go(page, f"#/race/{number}")
        finish(page, "race")
        if number == 1:
            button(notice(page, "Storage is full"), "Dismiss").click()
    journal(page)
    expect(page.get_by_test_id("not-stored")).to_have_count(0)
    assert not page.evaluate(ASKS_BEFORE_CLOSING)
    assert stored(page, "game:") == {}
    page.reload()
    expect(button(page, "Play again")).to_be_visible()
    open_data(other)
    expect(other.get_by_test_id("holdings")).to_contain_text("3 finished games")

    reset(other)
    other.evaluate("localStorage.removeItem('neighbour')")
    go(page, "#/race/4")
    finish(page, "race")
    assert [key[:11] for key in stored(page, "game:")] == ["game:race.4"]

    fill_storage(page)
    go(page, "#/race/5")
    finish(page, "race")
    other.evaluate("localStorage.removeItem('neighbour')")
    page.close()
    other.reload()
    expect_engine(other)
    eventually(other, "Object.keys(localStorage).some(key => key.includes('game:race.5'))")
    assert len(stored(other, "game:")) == 2


@pytest.mark.parametrize("fault", FAULTS)
def test_when_nothing_can_be_stored_each_result_says_so(page, site, fault):
    visit_blank(page, site)
    fill_storage(page)
    visit_with_fault(page, site, fault)
    warning = page.get_by_test_id("not-stored")
    for number in (1, 2):
        go(page, f"#/race/{number}")
        finish(page, "race")
        expect(warning).to_contain_text("This game was not saved")
    assert page.evaluate(ASKS_BEFORE_CLOSING)
    entries = json.loads(downloaded(page, "Back up").path().read_text())["entries"]
    assert sum(key.startswith("game:") for key in entries) == 2

    page.evaluate("localStorage.removeItem('neighbour')")
    take_hints(page, "#/storm/1", 23)
    assert len(stored(page, "game:")) == 2
    assert not page.evaluate(ASKS_BEFORE_CLOSING)


def test_the_journal_keeps_only_the_last_day(page, site):
    page.clock.set_fixed_time("2027-01-02T12:00")
    visit(page, site, "#/race/1")
    finish(page, "race")
    assert stored(page, "game:").items() <= journal(page).items()
    page.clock.set_fixed_time("2027-01-03T12:01")
    visit(page, site, "?later")
    assert not [key for key in journal(page) if key.startswith("game:")]
    assert len(stored(page, "game:")) == 1
