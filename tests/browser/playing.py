"""Plays games on a page whose clock the test winds by hand."""

import json
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.keeping import stop_clock
from tests.browser.player import button, expect_engine, expect_unguarded, store, unfold_result
from tests.engine.bots import missing
from tests.engine.setups import deal, setup_of
from wordarcade.session.open_game import BUZZER

# Counts the requests that the worker owes, so that a test can also show that nothing happened,
# and the notes that really start.
SPIES = """
let owed = 0;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => { owed -= typeof data === "string"; });
  }
  postMessage(data) {
    owed += typeof data === "string";
    super.postMessage(data);
  }
};
const Channel = MessageChannel;
// The page puts off sounds and other work to a task of its own, through a channel.
window.MessageChannel = class extends Channel {
  constructor() {
    super();
    let sent = 0;
    const post = this.port2.postMessage.bind(this.port2);
    this.port2.postMessage = (data) => { sent += 1; owed += 1; post(data); };
    this.port1.addEventListener("message", () => { if (sent) { sent -= 1; owed -= 1; } });
  }
};
window.settled = async () => {
  const channel = new Channel();
  const nextTask = () => new Promise((next) => {
    channel.port1.onmessage = next;
    channel.port2.postMessage(0);
  });
  do {
    while (owed) await nextTask();
    await nextTask(); // A reply's sounds come a task after it.
  } while (owed);
};
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
"""
LOOK = """async () => {
  await settled();
  const all = (selector, root = document) => [...(root?.querySelectorAll(selector) ?? [])];
  const handle = (name) => document.querySelector(`[data-testid=${name}]`);
  const spell = (root) => all("[data-letter]", root).map((t) => t.dataset.letter || "_").join("");
  const place = (name, look) => all(`[data-testid=${name}] > *`).findIndex((t) => t.matches(look));
  const numbers = "score timer word-points turns-left bonus-credits delete-credits".split(" ");
  const marks = { placed: "w", present: "r" };
  return {
    handles: all("[data-testid]").map((one) => one.dataset.testid).filter((id) => id !== "row"),
    numbers: Object.fromEntries(numbers.filter(handle).map((id) => [id, handle(id).textContent])),
    kind: ["race", "storm", "timed"].find((kind) => document.querySelector(`main.${kind}`)),
    phase: document.querySelector("main.game")?.dataset.phase,
    list: spell(handle("letter-list")),
    work: spell(handle("work-area")),
    entry: spell(handle("entry")),
    rows: all("[data-testid=row]").map(spell),
    marks: all("[data-testid=row]").map((row) =>
      all("[data-letter]", row).map((tile) => marks[tile.dataset.mark] ?? ".").join("")),
    grey: all(".letter-list > *").flatMap((tile, at) => (tile.matches(".used") ? [at] : [])),
    cursor: place("work-area", ".cursor"),
    pointer: place("letter-list", ".pointed"),
    preview: handle("preview")?.textContent,
    message: handle("message")?.textContent,
    dialogs: all("dialog[open]").map((dialog) => dialog.querySelector("h2").textContent),
    focused: document.activeElement.matches(".board"),
    address: location.hash,
    notes,
  };
}"""


def storm_answers(number, **options):
    return [dealt[:-1] for dealt in deal(setup_of("storm", number, **options))]


def timed_puzzles(number):
    """Each word as (answer, pattern, the letters to type)."""
    return [
        (
            dealt.lower(),
            "".join("_" if letter.isupper() else letter for letter in dealt),
            "".join(filter(str.isupper, dealt)).lower(),
        )
        for dealt in deal(setup_of("timed", number))
    ]


def number_in(address):
    return int(address.rpartition("/")[2])


class Table:
    """A page with its clock stopped. Each step returns what the player then sees."""

    def __init__(self, page, site, link="", storage=None, time=None, **options):
        self.page, self.site = page, site
        entries = dict(storage or {})
        if options:
            entries["options"] = json.dumps({"format": 1, **options})
        if entries:
            store(page, site, entries)
        page.add_init_script(f"{{{SPIES}}}")
        page.clock.install(time=time)
        page.goto(site.url + link)
        self._stop_clock()

    def _stop_clock(self):
        expect_engine(self.page)
        stop_clock(self.page)

    def reload(self):
        self.page.evaluate("settled()")
        self.page.clock.resume()
        self.page.reload()
        self._stop_clock()
        return self.look()

    def look(self):
        """Also holds the page to the contract of its handles."""
        seen = self.page.evaluate(LOOK)
        handles = seen.pop("handles")
        assert len(handles) == len(set(handles)), handles
        for name, text in seen.pop("numbers").items():
            assert text.isdecimal(), (name, text)
            seen[name.replace("-", "_")] = int(text)
        return SimpleNamespace(**seen)

    def go(self, link):
        self.page.evaluate(
            """(link) => new Promise((arrived) => {
              addEventListener("hashchange", () => arrived(), { once: true });
              location.hash = link;
            })""",
            link,
        )
        return self.look()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.look()

    def type(self, text):
        self.page.keyboard.type(text)
        return self.look()

    def burst(self, keys):
        """Every key in one task, so that none has been answered when the next comes."""
        self.page.evaluate(
            """(keys) => keys.forEach((key) => document.activeElement.dispatchEvent(
              new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })))""",
            list(keys),
        )
        return self.look()

    def send(self, **event):
        """A key that Playwright's keyboard can't make. Returns whether the page took it."""
        return self.page.evaluate(
            """(event) => !document.activeElement.dispatchEvent(
              new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...event }))""",
            event,
        )

    def click(self, target, **how):
        """`target` is a locator, or a button's name."""
        (button(self.page, target) if isinstance(target, str) else target).click(**how)
        return self.look()

    def point(self, target, which="left"):
        """Click where `target` comes to rest, also if it is greyed out."""
        x, y = target.evaluate(
            """(target) => {
              for (const motion of document.getAnimations()) {
                if (motion.effect.getComputedTiming().endTime < 2000) motion.finish();
              }
              const { x, y, width, height } = target.getBoundingClientRect();
              return [x + width / 2, y + height / 2];
            }"""
        )
        expect_unguarded(self.page)
        self.page.mouse.click(x, y, button=which)
        return self.look()

    def menu(self, command):
        self.click("Menu")
        return self.click(button(self.page.get_by_role("dialog"), command))

    def wait(self, milliseconds):
        self.page.evaluate("settled()")
        self.page.clock.fast_forward(milliseconds)
        return self.look()

    def tile(self, index):
        return self.page.get_by_test_id("letter-list").locator("> *").nth(index)

    def box(self, index):
        return self.page.get_by_test_id("work-area").locator("> *").nth(index)

    def key(self, letter, handle="keyboard"):
        return self.page.get_by_test_id(handle).locator(f"[data-value={letter}]").first

    def guess(self, word):
        return self.type(missing(self.look().entry, word))

    def expect_home(self):
        expect(button(self.page, "Play WordStorm")).to_be_visible()
        self.look()

    def unfinished(self):
        """The names of the games that the home screen offers to resume."""
        self.expect_home()
        links = self.page.get_by_test_id("unfinished").locator("a")
        return links.evaluate_all("(all) => all.map((a) => a.ariaLabel.replace('Resume ', ''))")

    def standings(self):
        self.wait(BUZZER)
        unfold_result(self.page)
        rows = self.page.get_by_role("table", name="Your record").locator("tbody tr")
        cells = rows.evaluate_all("(all) => all.map((r) => [...r.cells].map((c) => c.textContent))")
        return {label: values for label, *values in cells}
