"""What a player does and sees, for tests that drive the built site."""

from playwright.sync_api import expect

from tests.engine.words import provide_words

provide_words()

# Without an icon, the browser asks the host's root for one, whenever it gets round to it.
BLANK_PAGE = "<link rel=icon href=icon-192.png>"
DESKTOP = {"viewport": {"width": 1280, "height": 720}}


def touch_screen(width, height):
    """Context options for a phone or tablet."""
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


PHONE = touch_screen(360, 740)


def expect_engine(page, state="ready"):
    expect(page.locator("html")).to_have_attribute("data-engine", state)


def expect_unguarded(page):
    """Waits out a double tap's time, if the last press was of a kind that must not be doubled.

    A locator's click waits for that by itself; a press at coordinates does not.
    """
    expect(page.locator("#shield")).to_have_count(0)


def visit(page, site, link=""):
    page.goto(site.url + link)
    expect_engine(page)


def visit_blank(page, site):
    """A document of the site's origin that runs none of our code."""
    blank = site.url + "blank.html"
    page.route(
        blank, lambda route: route.fulfill(body=BLANK_PAGE, content_type="text/html"), times=1
    )
    page.goto(blank)


def store(page, site, entries):
    """Put entries, keyed as the engine keys them, into the profile before its first visit."""
    visit_blank(page, site)
    page.evaluate(
        "entries => entries.forEach(([k, v]) => localStorage.setItem('wordarcade:' + k, v))",
        list(entries.items()),
    )


def copy_storage(page):
    return page.evaluate("({...localStorage})")


def stored(page, prefix=""):
    entries = copy_storage(page)
    return {
        key.removeprefix("wordarcade:"): value
        for key, value in entries.items()
        if key.startswith("wordarcade:" + prefix)
    }


def letters(page, handle):
    """The letters on the tiles under a test id, with `_` for a blank."""
    tiles = page.get_by_test_id(handle).locator("[data-letter]")
    return tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.letter || '_').join('')")


def expect_letters(page, handle, wanted):
    tiles = page.get_by_test_id(handle).locator("[data-letter]")
    expect(tiles).to_have_text([letter.replace("_", "") for letter in wanted])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def unfold_result(page):
    """Show a result's words, replay and record. It then stays unfolded until a reload."""
    fold = page.get_by_test_id("game-over").locator("details")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
