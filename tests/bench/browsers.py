"""Plays each game in real Firefox and in WebKitGTK, reloads, and finds its data again.

Then it checks that the worker there answers every command as the host does, and that Retry mends
a page whose script or styles came damaged.

Needs firefox and geckodriver, and WebKitWebDriver with a display (xvfb-run gives one), on PATH.
"""

import argparse
import os
import shutil
import sys
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from arcadesite.places import DIST
from tests.browser.pages_host import PagesHost
from tests.browser.test_runtime import COUNT_TRAMPOLINES, START_WORKER, Twins, use_every_command
from tests.browser.visits import edit_worker
from tests.engine.bots import missing
from tests.engine.driver import Tab
from tests.engine.words import best_words, provide_words

TELL_TRAMPOLINES = """addEventListener("message", (event) => {
    if (event.data !== "trampolines") return;
    event.stopImmediatePropagation();
    postMessage(String(trampolines));
})"""


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        sys.exit(f"{names[0]} is not on PATH. See docs/performance.md for where to get it.")
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit():
    if not os.environ.get("DISPLAY"):
        sys.exit("WebKitGTK needs a display. Run this under xvfb-run.")
    return webdriver.WebKitGTK(service=WebKitService(_program("WebKitWebDriver")))


class Player:
    def __init__(self, driver, site, pictures):
        self.driver, self.site, self.pictures = driver, site, pictures

    def find(self, selector, text=""):
        script = """const [selector, text] = arguments;
          return [...document.querySelectorAll(selector)].find(e => e.textContent.includes(text))"""
        found = WebDriverWait(self.driver, 60, 0.05)
        return found.until(lambda driver: driver.execute_script(script, selector, text), selector)

    def number(self, handle):
        return int(self.find(f"[data-testid={handle}]").get_attribute("textContent"))

    def open(self, link, shows):
        self.driver.get(self.site.url + link)
        self.find(shows)

    def reload(self, shows):
        # Firefox's driver would force the reload past the service worker.
        self.driver.execute_script(
            "delete document.documentElement.dataset.engine; location.reload()"
        )
        self.find("html[data-engine=ready]")
        self.find(shows)

    def start_worker(self):
        """Returns a function that sends the worker a message and gives its answer."""
        [script] = self.site.folder.glob("assets/worker-*.js")
        self._await(START_WORKER, f"{self.site.url}assets/{script.name}")
        return partial(self._await, "exchange")

    def _await(self, function, argument):
        script = f"({function})(arguments[0]).then(arguments[1])"
        return self.driver.execute_async_script(script, argument)

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def picture(self, name):
        if self.pictures:
            self.driver.save_screenshot(self.pictures / f"{self.driver.name}-{name}.png")

    def finish(self, name):
        self.find("[data-phase=over] [data-testid=game-over]", "Play again")
        self.picture(f"{name}-result")
        return self.number("score")


def play_race(player):
    twin = Tab()
    twin.open("#/race/1")
    for action in ("space", *["pull"] * 9):
        twin.act(action)
    word, points = best_words(twin.game.letters)[0]
    player.open("#/race/1", "[data-phase=ready]")
    player.type(" ", "1" * 9, word[:-1])
    player.find(f"[data-testid=work-area] > [data-letter]:nth-child({len(word) - 1})")
    player.find(f"[data-testid=letter-list] [data-letter={word[-1]}]:not(.used)").click()
    player.find("[data-testid=preview]", str(points))
    player.picture("race")
    player.type(Keys.ENTER, ".")
    player.find("[data-phase=paused]")
    player.reload("[data-phase=paused]")
    player.type(" ", "1" * 40)
    score = player.finish("race")
    assert score == player.number("timer") + points
    return score


def play_storm(player):
    twin = Tab()
    twin.open("#/storm/1")
    player.open("#/storm/1", "[data-testid=entry]")
    while not twin.ended:
        keys = missing(twin.game.pattern, twin.game.answer)
        twin.type(keys)
        player.type(keys)
        if twin.board["turnsLeft"] == 10:
            player.find("[data-testid=turns-left]", "10")
            player.reload("[data-turn='14'][data-testid=row]")
            player.picture("storm")
    assert player.finish("storm") == twin.board["score"]
    return twin.board["score"]


def play_timed(player):
    twin = Tab()
    twin.open("#/timed/1")
    keys = [missing(pattern, answer) for answer, pattern in twin.game.puzzles]
    player.open("#/timed/1", "[data-phase=ready]")
    player.type(" ", *keys[:12])
    player.find("[data-testid=score]", str(8 * 3 + 4 * 7))
    player.picture("timed")
    player.reload("[data-phase=paused]")
    player.type(" ", *keys[12:])
    score = player.finish("timed")
    assert score == 176 + 8 * player.number("timer")
    return score


def check(player):
    player.open("", "html[data-offline=ready]")
    player.picture("home")
    scores = {"race": play_race(player), "storm": play_storm(player), "timed": play_timed(player)}
    player.site.stop()
    for kind, score in scores.items():
        player.driver.execute_script("location.hash = arguments[0]", f"#/stats/{kind}")
        player.reload("[data-testid=history]")
        player.find("[data-testid=history]", f"{score:,}")
        player.find("[data-testid=history] a").send_keys(Keys.ENTER)
        player.find("[data-testid=chances]")
    player.find(".word").send_keys(Keys.ENTER)
    player.find("[data-testid=definition] li")
    player.picture("definition")
    # Reporting a crash takes late code and a late module, which now can come only from the cache.
    assert "JSONDecodeError" in player.start_worker()("{")
    assert player.driver.execute_script("return waits.length") == 2
    return scores


def recover_from_damage(player):
    """Browsers keep a damaged file in different caches, and Retry must get past them all."""
    player.driver.get(player.site.url)
    player.find("html[data-engine=failed]")
    player.site.faults.clear()
    player.find("#not-started button").click()
    player.find("html[data-engine=ready]")


def compare_with_host(player):
    """Runs every command in the worker and here. Returns whether Python used wasm-gc."""
    with TemporaryDirectory() as scratch:
        edit_worker(player.site, Path(scratch), f"{COUNT_TRAMPOLINES};{TELL_TRAMPOLINES}")
        player.driver.get(f"{player.site.url}notices/word-arcade.txt")
        exchange = player.start_worker()
        use_every_command(Twins(exchange))
        return exchange("trampolines") != "0"


def main():
    starters = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=starters, default=list(starters))
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="save screenshots there")
    given = parser.parse_args()
    provide_words()
    for name in given.only:
        with starters[name]() as driver:
            driver.set_window_size(1280, 860)
            scores = check(Player(driver, PagesHost(DIST), given.pictures))
            wasm_gc = compare_with_host(Player(driver, PagesHost(DIST), None))
            assert wasm_gc == (name != "webkit"), "Only WebKit should go without wasm-gc."
            for files, fault in product(("*.css", "assets/index-*"), ("cut", "short", 404)):
                damaged = PagesHost(DIST)
                damaged.faults[files] = fault
                recover_from_damage(Player(driver, damaged, None))
            version = driver.capabilities["browserVersion"]
        print(f"{name} {version}: finished {scores}, and found them again offline.")
        print(f"Every command agreed with the host, {'with' if wasm_gc else 'without'} wasm-gc.")
        print("Retry mended each damaged page.")


if __name__ == "__main__":
    main()
