"""Playing by touch."""

from playwright.sync_api import expect

from tests.browser.player import expect_unguarded, touch_screen
from tests.engine.bots import missing

SCREENS = {
    f"{width}x{height}": touch_screen(width, height)
    for width, height in [(320, 568), (360, 740), (667, 375), (820, 1180)]
}
OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)]
  .filter(element => element.checkVisibility())
  .filter(element => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !inside || !element.contains(seen);
  })
  .map(element => `${element.className} ${element.textContent.trim()}`)"""


def set_default_font(page, pixels):
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def centres(page, selector):
    """The middle of each key or tile, by its letter."""
    return page.locator(selector).evaluate_all(
        """keys => Object.fromEntries(keys.map(key => {
          const { x, y, width, height } = key.getBoundingClientRect();
          return [key.textContent.trim(), [x + width / 2, y + height / 2]];
        }))"""
    )


def tap_word(page, pattern, word):
    keys = centres(page, "[data-testid=keyboard] [data-action=letter]")
    for letter in missing(pattern, word):
        page.touchscreen.tap(*keys[letter])


def tap_control(page, name):
    page.get_by_role("button", name=name).first.tap()


def expect_all_in_view(page, needed):
    """The page doesn't scroll, and the gauges, the controls and `needed` are whole and on top."""
    expect(page.locator(needed).filter(visible=True).first).to_be_visible()
    expect_unguarded(page)
    hidden = page.evaluate(OUT_OF_VIEW, f".bar button, .gauge, .control, {needed}")
    assert hidden == [], (page.viewport_size, hidden)
    assert page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == list(page.viewport_size.values())
