"""Clicks that come while the engine is still starting."""

from playwright.sync_api import expect

from tests.browser.player import button, expect_engine


def click_while_starting(page, site, *names):
    held = []
    page.route("**/worker*.js", lambda route: held.append(route))
    with page.expect_request("**/worker*.js"):
        page.goto(site.url)
    for name in names:
        button(page, name).click()
    held[0].continue_()
    expect_engine(page)


def test_the_game_chosen_last_is_the_one_that_opens(page, site):
    click_while_starting(page, site, "Play WordStorm", "Settings", "Play WordRace")
    page.keyboard.press("Space")
    expect(page.locator("main.race[data-phase=running]")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def test_a_double_click_opens_one_dialog(page, site):
    click_while_starting(page, site, "Your data", "Your data")
    button(page, "Back up").last.click()
    expect(page.get_by_text("Your backup is downloading.")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
