"""Links that an app has mangled, and the installed app, where links must be pasted."""

from playwright.sync_api import expect

from tests.browser.keeping import downloaded, entries_of, expect_outcome, go, played, restore
from tests.browser.player import PHONE, button, store, visit


def on_an_iphone(new_page, installed):
    page = new_page(**PHONE)
    page.add_init_script(f"Navigator.prototype.standalone = {str(installed).lower()}")
    return page


def test_a_mangled_address_is_mended_whichever_screen_it_names(page, site):
    visit(page, site, "#%2Fstorm%2F42%3Flengths%3D5%26amp%3Blevels%3D5?utm_source=x")
    expect(page.get_by_test_id("entry").locator("[data-letter]")).to_have_count(7)
    expect(page).to_have_url(site.url + "#/storm/42?lengths=5&levels=5")
    go(page, "#/stats.")
    expect(page.get_by_role("heading", name="Statistics")).to_be_visible()
    go(page, "#/storm/42?lengths=5&lev")
    expect(page.get_by_test_id("problem")).to_contain_text("cut off")
    go(page, "#/")
    expect(button(page, "Your data")).to_be_visible()
    expect(button(page, "Open a link")).to_have_count(0)


def test_an_iphone_backs_up_installs_restores_and_pastes_a_link(new_page, site):
    safari, app = on_an_iphone(new_page, False), on_an_iphone(new_page, True)
    store(safari, site, entries_of(played("race")))
    visit(safari, site)
    button(safari, "Install app").click()
    steps = safari.get_by_role("dialog").get_by_role("listitem")
    expect(steps).to_contain_text(["Back up", "Install", "Restore"])
    backup = downloaded(safari, "Back up").path()

    visit(app, site)
    expect(app.locator("#notices .notice")).to_contain_text("restore here")
    go(app, "#/stats")
    expect(app.locator("#notices .notice")).to_have_count(0)
    visit(app, site, "?again")
    button(app.locator("#notices"), "Your data").click()
    restore(app, backup)
    expect_outcome(app, "Restored 1 finished game")
    button(app, "Close").click()
    expect(app.locator("#notices .notice")).to_have_count(0)

    button(app, "Open a link").click()
    app.get_by_role("textbox").fill("See you at six")
    button(app, "Open").click()
    expect(app.get_by_role("alert").filter(has_text="no Word Arcade link")).to_be_visible()
    app.get_by_role("textbox").fill("Try https://other.example/play/#/storm/9?lengths=5, it's fun")
    app.keyboard.press("Enter")
    expect(app.get_by_test_id("entry").locator("[data-letter]")).to_have_count(7)
    expect(app).to_have_url(site.url + "?again#/storm/9?lengths=5")


def test_the_printed_report_drops_an_override_and_keeps_a_joiner(page, site):
    game = played("race")
    store(page, site, entries_of(game))
    visit(page, site, f"#/game/{game.ref}")
    expect(button(page, "Play again")).to_be_visible()
    page.keyboard.press("Alt+g")
    page.get_by_label("Your name").fill("\u202eAda \U0001f469\u200d\U0001f4bb")
    expect(page.locator("#paper .player")).to_contain_text("Ada")
    assert page.locator("#paper .player").text_content() == "Ada \U0001f469\u200d\U0001f4bb"
