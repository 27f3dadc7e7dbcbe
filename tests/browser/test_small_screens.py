"""Real phones, with the browser's bars showing, a large default font or a forced dark mode."""

import pytest

from tests.browser.phones import expect_all_in_view, set_default_font
from tests.browser.player import touch_screen
from tests.browser.playing import Table
from tests.engine.bots import play
from tests.engine.driver import Tab
from wordarcade.games import LIST_GAMES
from wordarcade.records.links import list_link
from wordarcade.records.word_list import Entry, WordList, pack_list

SIZES = [(320, 440), (320, 454), (568, 230), (568, 240), (667, 331), (667, 375), (390, 664)]
SMALLEST_TILE = 24
WORDSTORM = "[data-testid=entry], [data-testid=keyboard] button, .message"
WORDRACE = ".letter-list .tile, .work-area .tile, .message"
# Layout sizes, which leave out the shrinking of a tile that is in use.
TILE_SIDES = "tiles => tiles.flatMap(tile => [tile.offsetWidth, tile.offsetHeight])"
CLIPPED = """all => all
  .filter(one => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
  .map(one => one.textContent.trim())"""


def every_size(page):
    """Each of SIZES with the usual default font, and then with one of 32 px."""
    for font in (16, 32):
        set_default_font(page, font)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            yield f"{width}x{height}, {font} px"


def expect_playable(page, needed):
    for size in every_size(page):
        expect_all_in_view(page, needed)
        sides = page.locator(".board .tile:visible").evaluate_all(TILE_SIDES)
        assert min(sides) >= SMALLEST_TILE, size
        texts = page.locator(":is(.message, .control, .gauge, .cover, .board.race):visible")
        assert texts.evaluate_all(CLIPPED) == [], size


@pytest.fixture
def phone(new_page):
    return new_page(reduced_motion="reduce", **touch_screen(390, 664))


def last_turn():
    """Stored entries with a game of seven-letter words on its 24th turn, and the game's link."""
    tab = Tab()
    link = "#/storm/3?lengths=5&levels=1"
    play(tab, link, seed=2, turns=0)
    while tab.board["turnsLeft"] > 1:
        tab.act("hint" if tab.board["turnsLeft"] % 3 else "skip")
    return tab.storage, link


def test_wordrace_fits_with_a_full_list_and_a_long_word(phone, site):
    table = Table(phone, site, "#/race/1")
    expect_playable_cover(phone)
    held = table.type(" " + "1" * 27).list
    assert len(held) == 32
    table.type(held[:8] + "+")
    assert "List is full" in table.look().message
    expect_playable(phone, WORDRACE)
    assert len(table.type(held[8:15] + "\n").work) == 15
    expect_playable(phone, WORDRACE)


def expect_playable_cover(page):
    for _ in every_size(page):
        expect_all_in_view(page, ".cover > *")


def test_wordstorm_fits_on_the_last_turn_and_on_the_clock(phone, site):
    storage, link = last_turn()
    table = Table(phone, site, link, storage)
    table.send(key="ж")
    assert table.look().turns_left == 1
    expect_playable(phone, WORDSTORM)

    table.go("#/timed/1")
    expect_playable_cover(phone)
    table.press("Space")
    table.send(key="ж")
    expect_playable(phone, WORDSTORM)


def test_a_word_lists_games_fit_with_their_clues(phone, site):
    clue = "Something in the natural world that scientists like to measure"
    entries = tuple(Entry(word, clue) for word in ("molecule", "particle", "friction"))
    packed = pack_list(WordList("Science", entries))
    table = Table(phone, site)
    for kind, keys in [("timed", ["Space"]), ("storm", ["Tab", "1"])]:
        table.go(list_link(LIST_GAMES[kind].setup(1, {"blanks": 2, "clock": 1}, packed)))
        table.press(*keys)
        expect_playable(phone, f"{WORDSTORM}, .clue p")


def test_a_forced_dark_mode_changes_nothing(phone, site):
    # A browser that forces dark colours also says that it prefers them.
    phone.emulate_media(color_scheme="dark")
    Table(phone, site, "#/storm/1", theme="light")
    board = phone.locator(".board")
    before = board.screenshot()
    browser = phone.context.new_cdp_session(phone)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert board.screenshot() == before
    phone.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert board.screenshot() != before
    assert phone.locator("meta[name=darkreader-lock]").count() == 1
