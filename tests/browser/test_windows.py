"""Each game at its fullest fits a desktop window, from the smallest to a large one."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import expect_all_in_view
from tests.browser.player import store, visit
from tests.engine.bots import play
from tests.engine.driver import Tab

WINDOWS = [(640, 360), (780, 540), (1024, 768), (1366, 630), (1600, 940), (2560, 1300)]


@pytest.mark.parametrize("kind", ["race", "storm", "timed"])
def test_everything_stays_in_view_at_every_window_size(new_page, site, kind):
    friend, tab = Tab(), Tab()
    friend.choose(name="A rival with a really very long name")
    play(friend, f"#/{kind}/6?lengths=5")
    link = friend.ask("share")["link"]
    tab.choose(slow=10, confirm=False)
    play(tab, link, turns=23 if kind == "storm" else 0)
    while kind == "race" and len(tab.board["tiles"]) < 31:
        tab.act("pull")
    tab.choose(confirm=True)
    tab.ask("leave", how="keep")

    page = new_page(reduced_motion="reduce")
    store(page, site, tab.storage)
    visit(page, site, link)
    page.keyboard.press("Space")
    expect(page.locator("[data-phase=running]")).to_be_visible()
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        rows = ", [data-testid=row]" if width >= 780 else ""
        expect_all_in_view(page, f"[data-testid=entry], .letter-list .tile, .key{rows}")
