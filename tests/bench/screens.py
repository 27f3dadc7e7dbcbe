"""Opening each screen of lists, events and results, with little stored and with much."""

from functools import partial
from random import Random

from tests.bench.boards import CLASS, CROWD, event_and_messages
from tests.bench.history import history_of, time_until_shown
from tests.bench.measure import Row, medians
from tests.bench.rig import time_opening
from tests.engine.driver import Tab
from tests.engine.lists import write_list
from tests.engine.parties import organise, paste, planned, take_part
from wordarcade.records.word_list import MOST_WORDS
from wordarcade.together.event import MOST_GAMES
from wordarcade.words.dealing import pool


def _words(size):
    """New ones each run, so that nothing can be tuned to them."""
    return Random().sample([word for length in (5, 6, 7) for word in pool(2, length)], size)


def _list(size):
    tab = Tab()
    write_list(tab, "\n".join(f"{word} - {'a clue to it, ' * 10}" for word in _words(size)))
    return tab.storage, "#/lists/a"


def _notebook(size):
    tab = Tab()
    for word in _words(size):
        tab.now += 1
        tab.ask("star", word=word, starred=True, stamp=tab.stamp())
    return tab.storage, "#/notebook"


def _hub(size):
    tab = Tab()
    for number in range(size):
        write_list(tab, " ".join(_words(20)), list_id=f"list{number}")
        tab.ask(
            "create_event", title="Club", games=[planned("storm", number + 1)], stamp=tab.stamp()
        )
    return tab.storage, "#/together"


def _event(size):
    _, event = organise(*(planned("race", number + 1) for number in range(size)))
    return take_part(event, "A player", 1).storage, event["link"]


def _scoreboard(size):
    storage, board, messages = event_and_messages()
    tab = Tab(dict(storage))
    paste(tab, "".join(messages[:size]))
    return tab.storage, f"#/board/{board}"


def _result(size):
    storage = history_of(size)
    return storage, "#/game/" + max(key for key in storage if "game:storm" in key)[len("game:") :]


SCREENS = (
    ("The list editor", "words", _list, (10, MOST_WORDS), ".understood li"),
    ("The notebook", "words", _notebook, (20, 2000), "[data-testid=notebook] li"),
    ("Play together", "lists and events", _hub, (2, 100), "[data-testid=boards] li"),
    ("An event", "games played", _event, (1, MOST_GAMES), "[data-testid=event-games] li"),
    ("A scoreboard", "players", _scoreboard, (CLASS, CROWD), "[data-testid=scoreboard] td"),
    ("A result", "games stored", _result, (50, 5000), ".next-steps"),
)


def _on_small_and_large(rig, sizes, make, time):
    """Each sample is a new tab, so it includes loading whatever words the screen needs."""

    def sample(browser, link):
        with browser.new_page() as page:
            page.goto(rig.site.url)
            page.evaluate("window.ready")
            return time(page, link)

    for size in sizes:
        storage, link = make(size)
        with rig.profile(storage) as browser:
            rig.settle_in(browser)
            yield medians(rig.rounds, time=partial(sample, browser, link))["time"]


def _type_in_editor(page, link):
    time_opening(page, link, ".understood li")
    page.locator("textarea").press("Control+End")
    return time_until_shown(page, partial(page.keyboard.type, "z"), ".understood", "clue")


def opening(rig):
    for what, things, make, sizes, selector in SCREENS:
        small, large = _on_small_and_large(
            rig, sizes, make, partial(time_opening, painted=selector)
        )
        yield Row(
            f"{what}, {sizes[1]:,} {things} against {sizes[0]}", large, small, sizes[1] // sizes[0]
        )
    small, large = _on_small_and_large(rig, (10, MOST_WORDS), _list, _type_in_editor)
    yield Row(
        f"A key in the list editor, {MOST_WORDS} words against 10", large, small, MOST_WORDS // 10
    )
