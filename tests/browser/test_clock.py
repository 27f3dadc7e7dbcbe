"""Arrivals, pauses, and what leaving the page does to a clock."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Table


def set_hidden(table, hidden):
    table.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
    return table.look()


def blur(table):
    table.page.evaluate("dispatchEvent(new Event('blur'))")
    return table.look()


def test_an_untouched_race_keeps_to_its_schedule_and_its_final_time(page, site):
    table = Table(page, site, "#/race/1")
    assert table.wait(30_000).timer == 0
    table.press("Space")
    now = 0
    for time, size in [(4414, 5), (4415, 6), (59_719, 19), (59_720, 20), (102_548, 32)]:
        seen = table.wait(time - now)
        now = time
        assert (len(seen.list), seen.timer, seen.score) == (size, time // 1000, time // 1000)
    expect(page.get_by_test_id("game-over")).to_have_count(0)
    table.type("clap")
    table.wait(1)
    set_hidden(table, True)
    table.wait(120_000)
    seen = set_hidden(table, False)
    assert (seen.phase, seen.timer, seen.score) == ("over", 102, 102)
    for handle in ("game-over", "score", "timer"):
        expect(page.get_by_test_id(handle)).to_be_visible()


@pytest.mark.parametrize(("kind", "own_key"), [("race", "."), ("timed", "Space")])
def test_every_way_to_pause_stops_the_clock_and_covers_the_letters(page, site, kind, own_key):
    table = Table(page, site, f"#/{kind}/1")
    table.click("Begin")
    before = table.wait(3000)
    assert before.list or before.entry
    ways = [
        (lambda: table.press(own_key), lambda: table.press(own_key)),
        (lambda: table.press("Pause"), lambda: table.press("Pause")),
        (lambda: table.click("Pause"), lambda: table.click("Resume")),
        (lambda: blur(table), lambda: table.press("Space")),
        (
            lambda: set_hidden(table, True),
            lambda: set_hidden(table, False) and table.press("Space"),
        ),
        (lambda: table.press("F1"), lambda: table.press("Escape", "Space")),
    ]
    for pause, resume in ways:
        pause()
        table.wait(120_000)
        seen = table.type("c1")
        assert (seen.phase, seen.timer, seen.list, seen.entry) == ("paused", before.timer, "", "")
        seen = resume()
        assert (seen.phase, seen.timer, seen.work) == ("running", before.timer, "")
        assert (seen.list, seen.entry) == (before.list, before.entry)
    table.wait(200_000)
    expect(page.get_by_test_id("game-over")).to_contain_text("6 pauses")


def test_a_running_race_asks_before_unloading_and_resumes_paused(page, site):
    prompts = []
    page.on("dialog", lambda prompt: (prompts.append(prompt.type), prompt.accept()))
    table = Table(page, site, "#/race/1")
    table.type(" cap\n")
    table.type("old")
    before = table.wait(2000)
    seen = table.reload()
    assert prompts == ["beforeunload"]
    assert (seen.phase, seen.list, seen.score) == ("paused", "", before.score)
    seen = table.press("Space")
    assert (seen.list, seen.work, seen.cursor) == (before.list, "old", 3)

    table.press("Backspace", ".")
    table.reload()
    assert prompts == ["beforeunload"]
    assert table.press("Space").work == "ol"


def test_the_race_stands_still_while_the_browser_asks_about_leaving(page, site):
    page.on("dialog", lambda prompt: prompt.dismiss())
    table = Table(page, site, "#/race/1")
    table.type(" cap")
    with page.expect_event("dialog"):
        page.evaluate("location.reload()")
    assert table.wait(30_000).phase == "paused"
    seen = table.press("Space")
    assert (seen.timer, seen.work) == (0, "cap")


def test_a_reloaded_timed_game_resumes_paused(page, site):
    table = Table(page, site, "#/timed/1")
    table.type(" r")
    before = table.wait(7000)
    seen = table.reload()
    assert (seen.phase, seen.entry, seen.score) == ("paused", "", 3)
    # The clock runs freely during the reload, and up to two unsaved seconds are charged.
    assert before.timer - 2 <= seen.timer <= before.timer
    assert table.press("Space").entry == before.entry


@pytest.mark.parametrize("link", ["", "#/storm/1", "#/race/1", "#/timed/1"])
def test_an_idle_or_paused_page_does_no_work(page, site, link):
    # Well before the next full hour, when the home screen counts down to the next dailies.
    table = Table(page, site, link, time=datetime(2027, 3, 1, 12, 5))
    table.press("Space", "a", "Pause")
    # Lets the last message fade, and the sound device go to rest.
    table.wait(10_000)
    page.evaluate(
        """() => {
          window.work = [];
          for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
            window[name] = () => work.push(name);
          }
          Worker.prototype.postMessage = () => work.push("request");
          const screen = document.querySelector("#screen");
          new MutationObserver(() => work.push("drawing")).observe(screen,
            { subtree: true, childList: true, attributes: true, characterData: true });
        }"""
    )
    page.clock.run_for(600_000)
    endless = "document.getAnimations().filter(a => a.effect.getTiming().iterations > 10).length"
    assert (page.evaluate("work"), page.evaluate(endless)) == ([], 0)
