"""A press meant for one screen never acts on the next, and a deliberate one is never lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, button, expect_unguarded, touch_screen
from tests.browser.playing import Table, storm_answers
from tests.engine.words import best_words

PHONE = touch_screen(390, 664)
# Holds the guard's countdown, so that on a slow machine too a second press comes in time.
HOLD = """() => {
  const { play } = Animation.prototype;
  Animation.prototype.play = function () {
    this.pause();
    window.release = () => play.call(this);
  };
  window.release = () => {};
  window.letGo = () => { Animation.prototype.play = play; release(); };
}"""


def twice(table, target, which="left", drift=3):
    """Two presses within a double tap's time, the second once the first has been answered."""
    page = table.page
    target.hover()
    expect_unguarded(page)
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    by_touch = page.evaluate("navigator.maxTouchPoints")
    page.evaluate(HOLD)
    seen = []
    for shift in (0, drift):
        if by_touch:
            page.touchscreen.tap(x + shift, y)
        else:
            page.mouse.click(x + shift, y, button=which)
        seen.append(table.look())
    page.evaluate("letGo()")
    return seen


def acts_once(table, target, which="left"):
    first, second = twice(table, target, which)
    # The first press's sounds start in tasks of their own, so they may still be counting up.
    assert vars(second) | {"notes": 0} == vars(first) | {"notes": 0}
    return second


def control(table, name):
    return table.page.locator(".control", has_text=name)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_a_double_tap_spends_one_turn_but_types_a_double_letter(new_page, site, screen):
    table = Table(new_page(**screen), site, "#/storm/8")
    assert acts_once(table, control(table, "Hint")).turns_left == 23
    assert acts_once(table, control(table, "Skip")).turns_left == 22
    assert table.click(control(table, "Skip")).turns_left == 21
    assert acts_once(table, button(table.page, "Menu")).dialogs == ["Menu"]
    assert acts_once(table, button(table.page, "Close")).dialogs == []

    keys = "keyboard" if screen is PHONE else "letter-row"
    start = storm_answers(8)[2][0]
    assert twice(table, table.key("q", keys))[1].entry.startswith(f"{start}qq_")
    erase = button(table.page, "Backspace").filter(visible=True)
    assert twice(table, erase)[1].entry.startswith(f"{start}__")

    table.go("#/timed/8")
    assert acts_once(table, button(table.page, "Begin")).phase == "running"
    acts_once(table, control(table, "Skip"))
    assert acts_once(table, button(table.page, "Pause")).phase == "paused"


def test_whatever_appears_under_a_press_is_shielded_and_nothing_else(new_page, site):
    table = Table(new_page(**PHONE), site, "#/storm/8")
    page = table.page
    table.press("Tab")
    table.go("#/")
    # Wherever the home screen has its Resume, the game's Hint is made to appear beneath it.
    page.evaluate(
        "rule => document.styleSheets[0].insertRule(rule)",
        ".storm [data-action=hint] { position: fixed; inset: 0; z-index: 9 }",
    )
    seen = acts_once(table, page.get_by_role("link", name="Resume").first)
    assert (seen.kind, seen.turns_left) == ("storm", 23)

    table.go("#/race/1")
    page.evaluate(HOLD)
    button(page, "Begin").tap()
    assert table.look().work == ""
    table.tile(0).tap()
    assert len(table.look().work) == 1


def test_a_double_click_in_wordrace_spends_one_credit_and_plays_no_word(new_page, site):
    table = Table(new_page(reduced_motion="reduce", **DESKTOP), site, "#/race/1")
    assert acts_once(table, button(table.page, "Begin")).work == ""
    assert len(twice(table, table.tile(31))[1].list) == 7
    assert len(twice(table, control(table, "Next"))[1].list) == 9

    held = table.look().list
    table.type(held[:4])
    assert acts_once(table, table.box(3)).work == held[:3]
    assert acts_once(table, table.box(0)).work == held[1:3]
    table.press("Escape")

    while (seen := table.look()).delete_credits < 2:
        table.type("1" * (20 - len(seen.list)))
        table.type(best_words(table.look().list)[0].word + "\n")
    bonus = acts_once(table, table.key("e", "bonus-box"))
    assert (bonus.work, bonus.bonus_credits) == ("e", seen.bonus_credits - 1)
    assert acts_once(table, table.tile(0), "right").delete_credits == seen.delete_credits - 1


def test_holding_enter_on_a_button_works_it_once(page, site):
    table = Table(page, site, "#/storm/8")
    control(table, "Skip").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    table.look()
    expect(page.get_by_test_id("turns-left")).to_have_text("23")


def test_after_any_dialog_space_goes_on_as_the_cover_says(page, site):
    table = Table(page, site, "#/race/1")
    table.press("Space")
    for name in ("Menu", "Help", "Game Report", "New game"):
        button(page, name).press("Enter")
        assert table.look().dialogs == [name]
        table.press("Escape")
        seen = table.press("Space")
        assert (seen.phase, seen.dialogs) == ("running", [])

    table.press("Alt+g")
    table.type("Player 1")
    expect(page.get_by_label("Your name")).to_have_value("Player 1")


def test_an_old_message_hides_no_prompt_and_an_old_notice_stays_behind(page, site):
    table = Table(page, site, "#/race/1", {"options": "{bad"})
    table.type(" " + "1" * 25)
    for key, prompt in [("-", "to delete"), ("+", "to add")]:
        assert "no Z" in table.press("Escape", "z").message
        assert prompt in table.press(key).message

    notices = page.locator("#notices .notice")
    expect(notices).to_have_count(1)
    table.go("#/storm/1")
    expect(notices).to_have_count(0)
