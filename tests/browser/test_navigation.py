"""Back, reload, and finding one's way around long pages."""

from playwright.sync_api import expect

from tests.browser.keeping import entries_of, finish, played
from tests.browser.player import button, letters, store, touch_screen, unfold_result, visit
from tests.browser.playing import Table
from tests.engine.bots import play
from tests.engine.driver import Tab


def test_back_and_reload_return_to_the_result_and_the_number_still_starts_afresh(page, site):
    visit(page, site, "#/storm/31")
    expect(page.locator("html[data-engine=ready]")).to_be_visible()
    finish(page, "storm")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_test_id("chances")).to_be_visible()
    page.go_back()
    expect(button(page, "Play again")).to_be_visible()
    page.reload()
    expect(page.get_by_test_id("turns-left")).to_have_text("0")

    unfold_result(page)
    lost = page.locator(".lost .word")
    expect(lost).to_have_count(12)
    lost.first.click()
    expect(page.get_by_test_id("definition").get_by_role("listitem").first).to_be_visible()
    visit(page, site, "#/storm/31")
    expect(page.get_by_test_id("turns-left")).to_have_text("24")


def test_a_key_straight_after_a_change_of_address_goes_to_the_new_game(page, site):
    visit(page, site, "#/storm/1")
    page.evaluate(
        """() => {
            location.hash = "#/storm/2";
            document.dispatchEvent(new KeyboardEvent("keydown", { key: "?" }));
        }"""
    )
    expect(page.get_by_role("heading", name="No. 2")).to_be_visible()
    expect(page.get_by_test_id("turns-left")).to_have_text("23")


def test_back_from_trying_a_moment_returns_to_that_moment(page, site):
    record = played("storm")
    store(page, site, entries_of(record))
    visit(page, site, f"#/review/{record.ref}")
    page.get_by_text("more moments").click()
    moment = page.get_by_test_id("whole-game").get_by_role("button", name="Try from").last
    moment.click()
    expect(page.get_by_test_id("entry")).to_be_visible()
    page.go_back()
    expect(moment).to_be_in_viewport()
    expect(page.get_by_role("link", name="Home")).to_be_in_viewport()


def test_a_notice_and_a_long_word_leave_a_small_phone_playable(new_page, site):
    tab, page = Tab(), new_page(**touch_screen(320, 568))
    play(tab, "#/race/1", turns=0)
    for _ in range(12):
        tab.act("pull")
    typed = tab.game.letters
    tab.type(typed)
    tab.ask("leave", how="keep")
    store(page, site, tab.storage | {"options": "{bad"})
    visit(page, site, "#/race/1")
    gauges = page.locator(".gauges").bounding_box()
    assert page.locator("#notices").bounding_box()["y"] >= gauges["y"] + gauges["height"]
    button(page, "Dismiss").tap()
    expect(page.locator(".board")).to_be_focused()
    button(page, "Resume").tap()
    tile = page.get_by_test_id("work-area").locator("[data-letter]").last
    assert tile.bounding_box()["width"] >= 24
    assert letters(page, "work-area") == typed


def test_back_and_forward_to_a_game_left_unsaved_end_on_no_error(page, site):
    record = played("storm")
    table = Table(page, site, f"#/review/{record.ref}", entries_of(record))
    moment = page.get_by_role("button", name="Try from").last
    tried = table.click(moment)
    page.go_back()
    expect(moment).to_be_visible()
    page.go_forward()
    expect(page.get_by_test_id("entry")).to_be_visible()
    for again in (table.look(), table.reload()):
        assert (again.rows, again.entry) == (tried.rows, tried.entry)

    table.go("#/storm/7")
    table.press("Tab", "Escape")
    resumed = table.click(page.get_by_role("link", name="Resume").first)
    table.menu("Exit without saving")
    page.go_back()
    expect(page.locator("#notices .notice")).to_be_visible()
    expect(page.locator("#home")).to_be_visible()
    assert table.look().address == "#/"

    table.go(resumed.address)
    expect(page.get_by_test_id("problem")).to_be_visible()
