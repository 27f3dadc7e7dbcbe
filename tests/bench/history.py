"""Whether a long history slows anything that it shouldn't."""

from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from statistics import median

from tests.bench.keys import open_game, time_guesses, time_letters
from tests.bench.measure import Row, medians
from tests.bench.rig import time_visit
from tests.browser.player import button
from tests.engine.bots import play
from tests.engine.driver import Tab
from wordarcade.records.backup import encode_backup
from wordarcade.records.record import decode_record, encode_record

WHEN_SHOWN = """([selector, text]) => new Promise(resolve => {
  new MutationObserver(() => {
    if (!document.querySelector(selector)?.textContent.includes(text)) return;
    document.body.getBoundingClientRect();
    resolve(performance.now());
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
})"""


@cache
def _played():
    tab = Tab()
    for number in range(1, 21):
        for kind in ("race", "storm", "timed"):
            play(tab, f"#/{kind}/{number}", seed=number)
    return [decode_record(line) for key, line in tab.storage.items() if key.startswith("game:")]


def history_of(size):
    """Sixty model-played games, copied under other numbers and times."""
    tab = Tab()
    for index in range(size):
        source = _played()[index % len(_played())]
        # The latest keep their numbers, so that the trends can really replay them.
        latest = index >= size - len(_played())
        setup = source.setup if latest else source.setup._replace(number=100_000 + index)
        record = replace(source, setup=setup, updated=source.updated + index * 10**6)
        tab.storage[f"game:{record.ref}"] = encode_record(record)
    tab.ask("home", today=tab.today)
    return tab.storage


def everyday(rig):
    with ExitStack() as stack:
        browsers = {
            name: stack.enter_context(rig.profile(history_of(size)))
            for name, size in (("full", 5000), ("empty", 0))
        }
        for browser in browsers.values():
            rig.settle_in(browser)
        numbers = {name: iter(range(500, 10_000)) for name in browsers}
        typing = "#/storm/1?lengths=5&all=1"
        samplers = {
            "Start-up to the home screen": lambda name: time_visit(browsers[name], rig.site.url),
            "Start-up to a game": lambda name: time_visit(browsers[name], rig.site.url + typing),
            "A key": lambda name: time_letters(open_game(rig, browsers[name], typing), "strike"),
            "A move and its save": lambda name: time_guesses(
                rig, browsers[name], "storm", next(numbers[name])
            ),
        }
        for what, sample in samplers.items():
            # A start is quick to sample, and varies by more than the target allows.
            rounds = rig.rounds * (4 if what.startswith("Start") else 1)
            times = medians(rounds, **{name: partial(sample, name) for name in browsers})
            yield Row(f"{what}, 5,000 games against none", times["full"], times["empty"], 1.2)


def time_until_shown(page, trigger, selector, text):
    """From the event that `trigger` causes until `text` is laid out."""
    page.evaluate(
        f"""wanted => {{
          for (const type of ["click", "change", "keydown"]) {{
            addEventListener(type, event => {{ window.begun = event.timeStamp; }}, true);
          }}
          window.shown = ({WHEN_SHOWN})(wanted);
        }}""",
        [selector, text],
    )
    trigger()
    return page.evaluate("shown.then(time => time - begun)")


def _time_chores(rig, size):
    backup = rig.scratch / f"backup-{size}.json"
    backup.write_text(encode_backup(history_of(size)))
    outcome = "[data-testid=data-outcome]"
    with rig.profile() as browser:
        page = browser.new_page()
        page.goto(rig.site.url)
        page.locator("html[data-offline]").wait_for()
        button(page, "Your data").click()
        choose_file = partial(page.locator("input[type=file]").set_input_files, backup)
        restoring = time_until_shown(page, choose_file, outcome, "Restored")
        backing_up = time_until_shown(page, button(page, "Back up").click, outcome, "downloading")
        page.keyboard.press("Escape")
        open_statistics = page.get_by_role("link", name="Statistics").click
        statistics = time_until_shown(page, open_statistics, "[data-testid=history]", "Review")
    return statistics, backing_up, restoring


def chores(rig):
    runs = [{size: _time_chores(rig, size) for size in (5000, 500)} for _ in range(3)]
    for index, what in enumerate(("Statistics", "Backup", "Restore")):
        many, few = (median(run[size][index] for run in runs) for size in (5000, 500))
        yield Row(f"{what}, 5,000 games against 500", many, few, 12)
