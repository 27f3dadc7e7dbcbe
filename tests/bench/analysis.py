"""The review: its searches against brute force, and the longest games through the page."""

import json
import secrets

from arcadesite.packing import blocked_words, read_words
from arcadesite.places import ROOT, WORDLISTS
from tests.bench.measure import Row
from tests.engine.bots import play
from tests.engine.driver import Tab
from wordarcade.games.race.rack import best_words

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
    if (message.startsWith?.('["review_step"')) this.#sent = performance.now();
    super.postMessage(message);
  }
};
"""


def searches(rig):
    blocked = blocked_words(WORDLISTS)
    familiar = [word for word in read_words(WORDLISTS / "familiar.txt") if word not in blocked]
    modules = {
        "brute_force": (ROOT / "tests" / "engine" / "brute_force.py").read_text(),
        "compared": (ROOT / "tests" / "bench" / "analysis_in_pyodide.py").read_text(),
    }
    with rig.profile() as browser:
        page = browser.new_page()
        data = ("review-rack", "review-5", "review-6")
        page.goto(rig.baselines.url + rig.stock_with_wheel(*data))
        page.evaluate("window.ready")
        # New positions each run, so that nothing can be tuned to them.
        times = page.workers[0].evaluate(
            """([modules, familiar, seed]) => {
              for (const [name, text] of Object.entries(modules)) {
                pyodide.FS.writeFile(`${name}.py`, text);
              }
              return pyodide.pyimport("compared").compare(familiar, seed);
            }""",
            [modules, " ".join(familiar), secrets.randbelow(10**6)],
        )
    for what, (ours, plain) in json.loads(times).items():
        yield Row(f"{what} in Pyodide, against brute force", ours, plain, 10, faster=True)


def _longest_games():
    tab = Tab()
    race = play(tab, "#/race/12", turns=0)
    while not tab.ended:
        found = best_words(tab.game.letters[:5]) or best_words(tab.game.letters[:12])
        if found:
            tab.type(found[-1].word)
        tab.act("enter" if found else "pull")
    storm = play(tab, "#/storm/12?lengths=5&levels=5&all=1")
    return tab.storage, {"WordRace": race, "WordStorm": storm}


def reviews(rig):
    storage, refs = _longest_games()
    with rig.profile(storage) as browser:
        rig.settle_in(browser)
        for name, ref in refs.items():
            with browser.new_page() as page:
                page.add_init_script(WATCH_WORK)
                page.goto(rig.site.url)
                page.evaluate("window.ready")
                first, whole = page.evaluate(
                    """async ref => {
                      const start = performance.now();
                      location.hash = `#/review/${ref}`;
                      const parts = [".moment", "[data-testid=chances]"].map(whenPainted);
                      return (await Promise.all(parts)).map(time => time - start);
                    }""",
                    ref,
                )
                yield Row(f"Longest {name} review: first moment painted", first)
                yield Row(f"Longest {name} review: complete", whole)
                wait = page.evaluate("longest.engine")
                yield Row(f"Longest {name} review: the most that a key could wait", wait)
