"""What a newcomer and a returning player meet first."""

from playwright.sync_api import expect

from tests.browser.player import button, store, touch_screen, visit
from tests.browser.playing import Table, number_in, storm_answers
from tests.engine.bots import play
from tests.engine.driver import Tab
from wordarcade.games import GAMES, KINDS


def test_each_card_starts_its_game_at_one_tap(page, site):
    table = Table(page, site)
    for kind, spec in GAMES.items():
        seen = table.click(f"Play {spec.title}")
        assert (seen.kind, seen.dialogs) == (kind, [])
        table.click("Exit")
    assert table.unfinished() == []


def test_the_first_wordstorm_shows_its_settings_until_a_move_and_catches_a_non_word(page, site):
    table = Table(page, site)
    number = number_in(table.click("Play WordStorm").address)
    line = page.get_by_test_id("settings")
    expect(line).to_contain_text("5 and 6 letters")
    table.click("Change")
    page.get_by_label("Word length").fill("5")
    seen = table.press("Enter")
    answer = storm_answers(number, lengths=5)[0]
    assert (seen.entry, seen.focused) == (answer[0] + "______", True)
    expect(line).to_contain_text("7 letters")

    seen = table.type(answer[0] + "qqqqqq")
    assert (seen.rows, seen.turns_left) == ([], 24)
    assert "is not a word" in seen.message
    seen = table.type(answer)
    assert (seen.rows, seen.entry.count("_")) == ([answer], 6)
    expect(line).to_have_count(0)


def test_a_phone_shows_an_unfinished_game_and_the_dailies_without_scrolling(new_page, site):
    tab, page = Tab(), new_page(**touch_screen(390, 664))
    for number in range(1, 6):
        play(tab, f"#/storm/{number}", turns=2)
    store(page, site, tab.storage)
    visit(page, site)
    expect(page.get_by_role("link", name="Resume").first).to_be_in_viewport(ratio=1)
    for kind in KINDS:
        expect(page.locator(f"[data-daily={kind}]")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("New dailies in")).to_be_in_viewport(ratio=1)
    page.get_by_text("3 more unfinished").tap()
    expect(page.get_by_role("link", name="Resume")).to_have_count(5)


def test_each_tab_reloads_its_own_game_of_one_sequence(page, site):
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        visit(tab, site, "#/storm/42")
    for hints, tab in enumerate(tabs, start=1):
        for turns in range(23, 23 - hints, -1):
            button(tab, "Hint").press("Enter")
            expect(tab.get_by_test_id("turns-left")).to_have_text(str(turns))
    page.reload()
    expect(page.get_by_test_id("turns-left")).to_have_text("23")
