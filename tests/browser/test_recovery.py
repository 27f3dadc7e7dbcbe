"""The page takes a game up again when its engine throws or its worker dies."""

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import (
    begin,
    entries_of,
    expect_figure,
    expect_phase,
    finish,
    go,
    notice,
    played,
)
from tests.browser.player import (
    button,
    expect_engine,
    expect_letters,
    letters,
    store,
    stored,
    visit,
)

RECOVERED = "recovered from its last move"
# Keeps each worker within reach. A command named in `spoiled` gets an argument that makes the real
# engine raise; one named in `fatal` has its worker stopped under it.
WATCH_WORKERS = """
    Object.assign(window, { engines: [], spoiled: {}, fatal: {} });
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            engines.push(this);
        }
        postMessage(message) {
            const [name, now] = message[0] === "[" ? JSON.parse(message) : [];
            if (fatal[name]-- > 0) this.terminate();
            if (spoiled[name]-- > 0) message = JSON.stringify([name, now, { x: 1 }]);
            super.postMessage(message);
        }
    };
"""
TYPE_AHEAD_OF_A_DYING_ENGINE = """() => new Promise((typed) => {
    const tiles = (phase) =>
        document.querySelectorAll(`[data-phase=${phase}] .work-area .tile`).length;
    const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    window.seenWhileCovered = 0;
    new MutationObserver(() => { seenWhileCovered += tiles("paused"); })
        .observe(document.body, { subtree: true, childList: true });
    const engine = engines.at(-1);
    engine.addEventListener("message", ({ data }) => {
        if (!data.includes?.('"letter a"')) return;
        // The page's own listener came first, and has taken the foresight in.
        engine.terminate();
        press("a");
        typed(tiles("running"));
    });
    press(" ");
})"""


def engine_throws(page):
    page.evaluate("spoiled.act = 1")
    page.keyboard.press("Backspace")


def worker_raises(page):
    page.workers[-1].evaluate("void setTimeout(() => { throw new Error('Planted') })")


def worker_closes(page):
    page.workers[-1].evaluate("void setTimeout(() => self.close())")


def worker_is_terminated(page):
    page.evaluate("engines.at(-1).terminate()")


MISHAPS = (engine_throws, worker_raises, worker_closes, worker_is_terminated)


@pytest.fixture
def page(page, problems):
    problems.allow("unexpected keyword argument 'x'", "Planted")
    page.add_init_script(WATCH_WORKERS)
    return page


def dismiss_recovery(page):
    button(notice(page, RECOVERED), "Dismiss").click()


@pytest.mark.parametrize("saving", ["true", "false"])
def test_a_game_survives_each_mishap(page, site, saving):
    store(page, site, {"options": f'{{"format":1,"save":{saving}}}'})
    visit(page, site, "#/race/5")
    for mishap in MISHAPS:
        begin(page)
        tiles = page.get_by_test_id("letter-list").locator("[data-letter]")
        held = tiles.count()
        page.keyboard.press("1")
        expect(tiles.nth(held)).to_be_visible()
        before = letters(page, "letter-list")
        mishap(page)
        dismiss_recovery(page)
        expect_phase(page, "paused")
        button(page, "Resume").click()
        expect_phase(page, "running")
        assert letters(page, "letter-list").startswith(before), mishap.__name__
        page.keyboard.press(".")
    assert bool(stored(page, "save:")) == (saving == "true")
    finish(page, "race")
    assert len(stored(page, "game:")) == 1


def test_keys_typed_while_the_worker_is_dead_still_arrive(page, site):
    visit(page, site, "#/storm/7?lengths=1")
    page.keyboard.type("qqqq" * 2)  # The first is only explained.
    expect_figure(page, "turns-left", 22)
    first = letters(page, "entry")[0]
    page.evaluate("fatal.act = 1")
    page.keyboard.type("xyz")
    expect(notice(page, RECOVERED)).to_be_visible()
    expect_letters(page, "entry", f"{first}xyz_")
    expect_figure(page, "turns-left", 22)


def test_a_result_survives_and_is_counted_once(page, site):
    visit(page, site, "#/race/5")
    finish(page, "race")
    kept = stored(page, "game:")
    worker_is_terminated(page)
    dismiss_recovery(page)
    expect(button(page, "Play again")).to_be_visible()
    assert stored(page, "game:") == kept


def test_a_leap_of_the_clock_is_not_taken_for_a_death(page, site):
    page.clock.install()
    visit(page, site, "#/race/5")
    begin(page)
    page.clock.fast_forward("10:00:00")
    expect_figure(page, "score", 102)
    assert page.evaluate("engines.length") == 1


def test_an_idle_engine_that_must_boot_afresh_becomes_ready_again(page, site):
    visit(page, site)
    page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")
    worker_is_terminated(page)
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    expect_engine(page)


def test_a_request_that_always_fails_is_given_up(page, site):
    game = played("race")
    store(page, site, entries_of(game))
    visit(page, site)
    for trap, link in (("spoiled.calendar", "#/calendar"), ("fatal.trends", "#/stats")):
        page.evaluate(f"{trap} = Infinity")
        go(page, link)
        expect(page.get_by_test_id("problem")).to_contain_text("stored games are safe")
        page.get_by_role("link", name="Go to the games").click()
        expect(page.locator("#race-best")).to_be_visible()

    # Recovering a finished game asks for its result again.
    page.evaluate("spoiled.result = Infinity")
    go(page, f"#/game/{game.ref}")
    expect(page.get_by_test_id("engine-failure")).to_contain_text("can't get past")
    page.evaluate("spoiled.result = 0")
    button(page, "Retry").click()
    expect(button(page, "Play again")).to_be_visible()
    expect_figure(page, "score", game.score)


def test_a_letter_drawn_ahead_of_a_dead_engine_stays_off_the_covered_board(page, site):
    visit(page, site, "#/race/1")
    assert page.evaluate(TYPE_AHEAD_OF_A_DYING_ENGINE) == 1
    expect(notice(page, RECOVERED)).to_be_visible()
    expect_phase(page, "paused")
    assert page.evaluate("seenWhileCovered") == 0
