"""The review: its search against brute force, and the longest games through the page."""

import json
import secrets
from statistics import median

from arcadesite.places import ROOT
from tests.bench.measure import Row
from tests.bench.rig import time_opening
from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.words import best_words

WATCH_WORK = """
window.longest = { engine: 0 };
window.Worker = class extends Worker {
  #sent = 0;
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", () => {
      const arrived = performance.now();
      if (this.#sent) longest.engine = Math.max(longest.engine, arrived - this.#sent);
      this.#sent = 0;
    });
  }
  postMessage(message) {
    if (message.startsWith?.('["review"')) this.#sent = performance.now();
    super.postMessage(message);
  }
};
"""


def searches(rig):
    modules = {
        "brute_force": (ROOT / "tests" / "engine" / "brute_force.py").read_text(),
        "compared": (ROOT / "tests" / "bench" / "analysis_in_pyodide.py").read_text(),
    }
    with rig.profile() as browser:
        page = browser.new_page()
        page.goto(rig.baselines.url + rig.stock_with_wheel("familiar", "rack"))
        page.evaluate("window.ready")
        # New positions each run, so that nothing can be tuned to them.
        times = page.workers[0].evaluate(
            """([modules, seed]) => {
              for (const [name, text] of Object.entries(modules)) {
                pyodide.FS.writeFile(`${name}.py`, text);
              }
              return pyodide.pyimport("compared").compare(seed);
            }""",
            [modules, 1 + secrets.randbelow(10**6)],
        )
    yield Row("Rack search in Pyodide, against brute force", *json.loads(times), 10, faster=True)


def _longest_games():
    tab = Tab()
    race = play(tab, "#/race/12", turns=0)
    while not tab.ended:
        found = best_words(tab.game.letters[:5]) or best_words(tab.game.letters[:12])
        if found:
            tab.type(found[-1].word)
        tab.act("enter" if found else "pull")
    storm = play(tab, "#/storm/12?lengths=5&levels=5&all=1")
    return tab.storage, {"WordRace": race, "WordStorm": storm, "timed": play(tab, "#/timed/12")}


def _time_review(rig, browser, ref):
    """In a new tab, so that the time includes loading the review's words."""
    with browser.new_page() as page:
        page.add_init_script(WATCH_WORK)
        page.goto(rig.site.url)
        page.evaluate("window.ready")
        painted = time_opening(page, f"#/review/{ref}", "[data-testid=chances] .moment")
        return painted, page.evaluate("longest.engine")


def reviews(rig):
    storage, refs = _longest_games()
    with rig.profile(storage) as browser:
        rig.settle_in(browser)
        for name, ref in refs.items():
            samples = [_time_review(rig, browser, ref) for _ in range(rig.rounds)]
            painted, step = map(median, zip(*samples, strict=True))
            yield Row(f"Longest {name} review: first lesson painted", painted, must=300)
            yield Row(f"Longest {name} review: the most that a key could wait", step, must=50)
