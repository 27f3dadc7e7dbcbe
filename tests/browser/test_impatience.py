"""Clicks that come while the engine is still starting."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.player import button, expect_engine, stored


@contextmanager
def while_starting(page, site):
    held = []
    page.route("**/worker*.js", lambda route: held.append(route))
    with page.expect_request("**/worker*.js"):
        page.goto(site.url)
    yield
    held[0].continue_()
    expect_engine(page)


def click_while_starting(page, site, *names):
    with while_starting(page, site):
        for name in names:
            button(page, name).click()


def test_a_number_given_up_on_starts_no_game(page, site):
    with while_starting(page, site):
        page.keyboard.press("Alt+p")
        page.keyboard.press("s")
        page.keyboard.type("42\n")
        expect(button(page.get_by_role("dialog"), "Play")).to_have_attribute("aria-busy", "true")
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_text("Finish a game")).to_be_visible()
    assert stored(page, "save:") == {}


def test_the_game_chosen_last_is_the_one_that_opens(page, site):
    click_while_starting(page, site, "Play WordStorm", "Settings", "Play WordRace")
    expect(page.locator("main.race")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.locator("main.race[data-phase=running]")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)


def test_a_double_click_opens_one_dialog(page, site):
    click_while_starting(page, site, "Your data", "Your data")
    button(page, "Back up").last.click()
    expect(page.get_by_text("Your backup is downloading.")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(1)
