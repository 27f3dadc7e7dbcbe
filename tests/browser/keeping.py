"""Stored games to start from, and quick ways to finish more, for tests of what is kept."""

import json
from dataclasses import replace
from functools import cache

from playwright.sync_api import expect

from tests.browser.player import button
from tests.engine import bots
from tests.engine.driver import Tab
from wordarcade.games import KINDS
from wordarcade.records.record import decode_record, encode_record

NUMBER = 42


@cache
def _played(kind, number):
    tab = Tab()
    ref = bots.play(tab, f"#/{kind}/{number}", seed=number)
    return tab.storage[f"game:{ref}"]


def played(kind, number=NUMBER):
    """The record of a game that a model player finished."""
    return decode_record(_played(kind, number))


def entries_of(*records):
    return {f"game:{record.ref}": encode_record(record) for record in records}


def long_history(games, kinds=KINDS):
    """Real games under new names, as repeat attempts, since playing thousands would be slow."""
    models = [played(kind, number) for number in range(1, 5) for kind in kinds]
    return [
        replace(
            models[at % len(models)],
            id=f"{at:08x}",
            updated=1_790_000_000_000 + at * 60_000,
            attempt=1 + at // len(models),
        )
        for at in range(games)
    ]


def backup_of(entries):
    return json.dumps({"app": "Word Arcade", "format": 1, "entries": entries}, indent=1)


def go(page, link):
    page.evaluate("link => { location.hash = link }", link)


def expect_phase(page, phase):
    expect(page.locator("main.game")).to_have_attribute("data-phase", phase)


def expect_figure(page, handle, value):
    expect(page.get_by_test_id(handle)).to_have_text(str(value))


def notice(page, text):
    return page.locator("#notices .notice", has_text=text)


def begin(page):
    expect(page.get_by_test_id("cover")).to_be_visible()
    page.keyboard.press("Space")
    expect_phase(page, "running")


def stop_clock(page):
    """Needs `page.clock` installed. It stops a little ahead, since it can't go back."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def finish(page, kind):
    """Lose the open game quickly. A timed one needs `page.clock` installed."""
    if kind == "storm":
        expect_phase(page, "running")
        page.keyboard.type("q" * 66)
    else:
        begin(page)
        if kind == "race":
            page.keyboard.type("1" * 28)
        else:
            page.clock.fast_forward(91_000)
    expect(button(page, "Play again")).to_be_visible()


def open_data(page):
    page.get_by_role("button", name="Your data").locator("visible=true").last.click()
    expect(page.get_by_test_id("holdings")).to_be_visible()


def confirm(page, title, answer):
    button(page.get_by_role("dialog", name=title), answer).click()


def downloaded(page, label):
    with page.expect_download() as started:
        button(page, label).click()
    return started.value


def restore(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Restore").click()
    chooser.value.set_files(path)


def expect_outcome(page, text):
    expect(page.get_by_test_id("data-outcome")).to_contain_text(text)


def fill_storage(page, leaving=0):
    """Use up the origin's real quota, as another site on it might, but for some characters."""
    page.evaluate(
        """leaving => {
            const quota = 5 * 2 ** 20;
            localStorage.setItem("neighbour", "");
            const used = Object.entries(localStorage).flat().join("").length;
            localStorage.setItem("neighbour", "x".repeat(quota - used - leaving));
        }""",
        leaving,
    )


def hold_engine_back(page):
    """On later loads the worker says nothing to the page until `releaseEngine()` is called."""
    page.add_init_script(
        """{
            const held = [];
            let open = false;
            window.releaseEngine = () => { open = true; held.splice(0).forEach(run => run()); };
            const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
            Object.defineProperty(Worker.prototype, "onmessage", {
                set(hear) {
                    set.call(this, event => open ? hear(event) : held.push(() => hear(event)));
                },
            });
        }"""
    )
