"""Load: a marathon of games, very fast typing, and minutes of random input."""

import argparse
import secrets
import time
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from arcadesite.chromium import find_chromium
from arcadesite.places import DIST
from tests.bench.marathon import marathon
from tests.browser.conftest import Problems
from tests.browser.pages_host import PagesHost
from tests.browser.player import DESKTOP, stored, visit
from tests.engine.bots import missing, storm_turn
from tests.engine.driver import Tab
from wordarcade.records.record import decode_record

KEYS_PER_SECOND = 30
RANDOM_KEYS = [
    *ascii_lowercase * 2,
    *"1111111111+-?.,",
    *["Space", "Enter", "Tab", "Backspace"] * 4,
    *["Escape", "Home", "End", "Delete", "ArrowLeft", "ArrowUp", "F1", "Pause", "Shift+Tab"],
    *["Alt+p", "Alt+g", "Control+u", "Control+t", "Control+s", "Control+e", "Control+Delete"],
]
# What a player would have to ask for twice in order to lose games.
SPARE_THE_DATA = """for (const type of ["click", "keydown"]) addEventListener(type, event => {
  if (event.target.closest?.("button")?.innerText === "Erase everything") {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, true);
window.print = () => {};"""


def fast_typing(context, site, slowdown):
    """Typing starts as soon as the page is there, well before the engine is."""
    link = f"#/storm/{slowdown}?lengths=5&all=1"
    twin, dice, keys = Tab(), Random(slowdown), ""
    twin.open(link)
    while not twin.ended:
        pattern = twin.game.pattern
        storm_turn(twin, dice)
        row = twin.game.rows[-1]
        keys += "?" if row.kind == "hint" else missing(pattern, row.letters)
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(site.url + link)
    start, early = time.monotonic(), 0
    for sent, key in enumerate(keys):
        time.sleep(max(0, start + sent / KEYS_PER_SECOND - time.monotonic()))
        page.keyboard.press(key)
        early += (
            early == sent and page.evaluate("document.documentElement.dataset.engine") != "ready"
        )
    rate = len(keys) / (time.monotonic() - start)
    expect(page.get_by_test_id("game-over")).to_be_visible()
    [line] = stored(page, "game:").values()
    assert decode_record(line).move_list() == twin.game.moves
    print(
        f"{len(keys)} keys at {rate:.0f} a second, {early} of them during start-up, with the page "
        f"slowed {slowdown}x: all arrived in order."
    )


def _random_link(dice, finished):
    kind = dice.choice(("race", "storm", "timed"))
    links = [f"#/{kind}/{dice.randint(0, 9)}"] * 5 + [f"#/daily/{kind}", "#/", "#/calendar"]
    links += [f"#/stats/{kind}", f"#/challenge/{kind}/1-abc"]
    if finished:
        ref = dice.choice(sorted(finished)).removeprefix("game:")
        links += [f"#/{screen}/{ref}" for screen in ("review", "replay", "game")]
    return dice.choice(links)


def random_input(context, site, minutes, seed):
    dice, page = Random(seed), context.new_page()
    page.add_init_script(SPARE_THE_DATA)
    page.on("dialog", lambda leaving: leaving.accept())
    page.on("filechooser", lambda _: None)
    visit(page, site)
    finished, actions, deadline = {}, 0, time.monotonic() + minutes * 60
    while time.monotonic() < deadline:
        roll = dice.random()
        if roll < 0.01:
            page.reload()
        elif roll < 0.05:
            page.evaluate("link => { location.hash = link; }", _random_link(dice, finished))
        elif roll < 0.07:
            # A held-down run, which is how random input ever reaches the end of a game.
            for key in ["Space", *[dice.choice(("1", "Tab"))] * 30]:
                page.keyboard.press(key)
        elif roll < 0.35:
            side = "right" if roll < 0.1 else "left"
            page.mouse.click(dice.randrange(1280), dice.randrange(720), button=side)
        else:
            page.keyboard.press(dice.choice(RANDOM_KEYS))
        actions += 1
        if actions % 20 == 0:
            now = stored(page, "game:")
            assert finished.items() <= now.items(), "A finished game was lost or changed."
            finished = now
    for key, line in finished.items():
        assert decode_record(line).rebuild().score == decode_record(line).score, key
    assert finished, "No game was finished, so nothing was proved."
    assert not stored(page, "damaged:")
    print(f"{actions:,} random actions (seed {seed}) finished {len(finished)} games and lost none.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    given = parser.parse_args()
    chromium, site = find_chromium(), PagesHost(DIST)
    problems = Problems(site.origin)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)

        def new_context():
            context = browser.new_context(**DESKTOP)
            problems.watch(context)
            return context

        marathon(browser, site, Path(scratch), given.games)
        for slowdown in (1, 4):
            with new_context() as context:
                fast_typing(context, site, slowdown)
        with new_context() as context:
            random_input(context, site, given.minutes, given.seed)
    assert not problems.unexpected(), problems.unexpected()
    print("No error was raised.")


if __name__ == "__main__":
    main()
