"""Walks through every screen and dialog, for the screenshots and the accessibility audit."""

from datetime import datetime
from functools import cache
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.player import button, store, unfold_result, visit
from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.lists import SPELLINGS, packed
from tests.engine.parties import organise, planned, spelling_class
from tests.engine.words import best_words

TODAY = datetime(2027, 1, 20, 12)


@cache
def regular_player():
    """The storage of a model player after three weeks, and what to open in it."""
    tab, friend, refs = Tab(), Tab(), {}
    for day in range(3, TODAY.day + 1):
        tab.today = f"2027-01-{day:02}"
        for kind in ("storm", "timed", "race")[: 1 + (day + 1) % 4]:
            refs[kind] = play(tab, f"#/daily/{kind}", seed=day)
    friend.choose(name="Rival")
    play(friend, "#/storm/77", seed=1)
    challenge = friend.ask("share")["link"]
    play(tab, challenge, seed=2)
    play(tab, "#/storm/2027", seed=4, turns=16)
    play(tab, "#/timed/2027", turns=18)
    play(tab, "#/race/2027", seed=3, turns=30)
    while len(tab.board["tiles"]) < 21:
        tab.act("pull")
    word = next(word for word, _ in best_words(tab.game.letters[:13]))
    tab.ask("leave", how="keep")
    return SimpleNamespace(storage=tab.storage, refs=refs, challenge=challenge, word=word)


def tour(page, site):
    """Yields the name of each screen while the page shows it."""
    page.clock.set_fixed_time(TODAY)
    page.on("dialog", lambda leaving: leaving.accept())
    yield from _newcomer(page, site)
    player = regular_player()
    store(page, site, player.storage)
    visit(page, site)
    expect(page.get_by_test_id("unfinished")).to_be_visible()
    yield "home"
    yield from _games(page, site, player)
    yield from _afterwards(page, site, player)
    yield from _lists(page, site)
    yield from _together(page, site)


def _dialog(page, name, opener):
    depth = page.locator("dialog").count()
    opener.click()
    expect(page.locator("dialog")).to_have_count(depth + 1)
    expect(page.locator("dialog").last).not_to_contain_text("…")
    yield name
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(depth)


def _newcomer(page, site):
    visit(page, site)
    yield "home-new"
    yield from _dialog(page, "options", button(page, "Options"))
    for name in ("Settings", "Your data", "About"):
        yield from _dialog(page, name.split()[-1].lower(), button(page, name))
    button(page, "Help").click()
    for topic in ("WordRace", "WordStorm", "Timed", "Options", "Dailies and data", "Access"):
        button(page.get_by_role("dialog"), topic).click()
        yield f"help-{topic.split()[0].lower()}"
    visit(page, site, "#/stats")
    expect(button(page, "Play WordRace")).to_be_visible()
    yield "statistics-empty"
    visit(page, site, "#/race/0")
    expect(page.get_by_test_id("problem")).to_be_visible()
    yield "problem"
    visit(page, site, "#/race/1")
    expect(button(page, "Begin")).to_be_visible()
    yield "race-ready"
    visit(page, site, "#/storm/1")
    expect(page.get_by_test_id("entry")).to_be_visible()
    yield "storm-first"


def _games(page, site, player):
    yield from _dialog(page, "discard", page.get_by_role("button", name="Discard").first)
    visit(page, site, "#/storm/2027")
    expect(page.get_by_test_id("entry")).to_be_visible()
    page.keyboard.type("a")
    expect(page.locator(".tile.typed")).to_be_visible()
    yield "storm"
    yield from _dialog(page, "menu", button(page, "Menu"))
    for kind, typed, ready in (("timed", "e", ".tile.typed"), ("race", player.word, ".tile.used")):
        visit(page, site, f"#/{kind}/2027")
        expect(button(page, "Resume")).to_be_visible()
        yield f"{kind}-paused"
        page.keyboard.type(f" {typed}")
        expect(page.locator(ready)).to_have_count(len(typed))
        yield kind
    page.keyboard.type("+")
    expect(page.get_by_role("button", pressed=True)).to_be_visible()
    yield "race-bonus"
    page.keyboard.press("Alt+p")
    expect(page.locator("dialog")).to_be_visible()
    yield "play-menu"


def _afterwards(page, site, player):
    visit(page, site, player.challenge)
    expect(page.get_by_test_id("comparison")).to_be_visible()
    yield "comparison"
    yield from _dialog(page, "challenge", button(page, "Challenge a friend"))
    for kind, ref in player.refs.items():
        visit(page, site, f"#/game/{ref}")
        expect(button(page, "Play again")).to_be_visible()
        yield f"{kind}-result"
        yield from _dialog(page, "share", button(page, "Share"))
        unfold_result(page)
        yield f"{kind}-record"
        if kind == "race":
            yield from _dialog(page, "report", button(page, "Game Report").first)
        page.get_by_role("link", name="Review").click()
        expect(page.get_by_test_id("chances")).to_be_visible()
        yield f"{kind}-review"
        if kind == "race":
            yield from _dialog(page, "definition", page.locator(".word").first)
            yield from _dialog(page, "puzzles", page.get_by_role("button", name="from this game"))
        page.get_by_role("link", name="Replay").click()
        page.get_by_label("Position").fill("40")
        expect(page.get_by_test_id("caption")).not_to_have_text("The start")
        yield f"{kind}-replay"
    visit(page, site, "#/stats/storm")
    expect(page.get_by_test_id("history")).to_be_visible()
    yield "statistics"
    visit(page, site, "#/calendar")
    expect(page.locator(".day").first).to_be_visible()
    yield "calendar"
    yield from _dialog(page, "day", page.locator(".day.played").first)


def _together(page, site):
    _, event = organise(planned("timed", word_list=packed(SPELLINGS)), planned("race"))
    visit(page, site, event["link"])
    expect(page.get_by_test_id("event-games")).to_be_visible()
    yield "event"
    visit(page, site, "#/together/new")
    button(page, "Add WordStorm").click()
    page.locator(".planner summary").click()
    yield "new-event"
    visit(page, site, "#/together")
    expect(button(page, "Add results")).to_be_visible()
    yield "together"
    button(page, "Add results").click()
    page.get_by_role("textbox").fill(" ".join([*spelling_class(event, 4), "#/result/2-"]))
    button(page, "Add").click()
    expect(page.get_by_test_id("arrivals")).to_be_visible()
    yield "results-added"
    page.get_by_role("link", name="See the scoreboard").click()
    page.locator(".missed summary").click()
    # That click scrolls a row half under the heading, where its button would measure too small.
    page.evaluate("scrollTo(0, 0)")
    yield "scoreboard"
    yield from _dialog(page, "entry", button(page, "Pupil 1"))


def _lists(page, site):
    visit(page, site, "#/lists/tour")
    page.get_by_label("Words, with clues").fill("responsibility - a duty\nrecieve\nice cream")
    expect(page.get_by_test_id("left-out")).to_be_visible()
    yield "list-editor"
    button(page, "Play").click()
    expect(page.get_by_test_id("clue")).not_to_be_empty()
    yield "list-game"
    page.keyboard.type("x" * 30)
    expect(page.get_by_test_id("words-played")).to_be_visible()
    yield "list-result"
    visit(page, site, "#/notebook")
    expect(page.get_by_test_id("notebook")).to_be_visible()
    yield "notebook"
