"""Each game by touch alone, on phones and a tablet."""

from string import ascii_lowercase

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import stop_clock
from tests.browser.phones import SCREENS, centres, expect_all_in_view, tap_control, tap_word
from tests.browser.player import (
    DESKTOP,
    PHONE,
    button,
    expect_letters,
    letters,
    store,
    unfold_result,
    visit,
)
from tests.engine.bots import missing, play
from tests.engine.driver import Tab
from tests.engine.scenes import pick
from tests.engine.setups import game_of, setup_of
from tests.engine.words import best_words

on_every_screen = pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
FREE_TILES = "[data-testid=letter-list] [data-letter]:not([aria-disabled=true])"
KEYS = "[data-testid=entry], [data-testid=keyboard] button"
ROSE, WHITE = "rgb(243, 160, 179)", "rgb(255, 253, 248)"


def begin_race(page, site):
    """The clock stands still, so letters come only when called."""
    page.clock.install()
    visit(page, site, "#/race/1")
    stop_clock(page)
    button(page, "Begin").tap()
    expect(page.locator(FREE_TILES)).to_have_count(5)


def call_letters(page, until):
    tiles = page.get_by_test_id("letter-list").locator("[data-letter]")
    for size in range(tiles.count() + 1, until + 1):
        tap_control(page, "Next")
        expect(tiles).to_have_count(size)


def tap_tiles(page, word):
    for done, letter in enumerate(word, 1):
        page.locator(f"{FREE_TILES}[data-letter={letter}]").first.tap()
        expect(page.get_by_test_id("work-area").locator("[data-letter]")).to_have_count(done)


@on_every_screen
def test_wordrace_is_complete_by_touch(new_page, site, screen):
    page = new_page(**screen)
    begin_race(page, site)
    call_letters(page, 32)
    expect_all_in_view(page, f"{FREE_TILES}, [data-testid=work-area]")

    held = letters(page, "letter-list")
    tap_control(page, "Delete")
    page.locator(FREE_TILES).last.tap()
    expect_letters(page, "letter-list", held[:-1])

    button(page, "Sort").tap()
    expect_letters(page, "letter-list", sorted(held[:-1]))

    tap_tiles(page, held[:3])
    button(page, "Backspace").tap()
    button(page, "Cursor left").tap()
    tap_control(page, "Bonus")
    page.get_by_test_id("bonus-box").get_by_text("q").tap()
    expect_letters(page, "work-area", f"{held[0]}q{held[1]}")
    button(page, "Clear").tap()
    expect_letters(page, "work-area", "")

    word, points = best_words(held[:12])[0]
    tap_tiles(page, word)
    button(page, "Enter word").tap()
    timer = int(page.get_by_test_id("timer").inner_text())
    expect(page.get_by_test_id("score")).to_have_text(str(timer + points))
    call_letters(page, 32)
    tap_control(page, "Next")
    expect(page.get_by_test_id("game-over")).to_be_in_viewport()


@on_every_screen
def test_untimed_wordstorm_is_complete_by_touch(new_page, site, screen):
    page = new_page(**screen)
    visit(page, site, "#/storm/8")
    game = game_of(setup_of("storm", 8))
    tap_control(page, "Hint")
    tap_control(page, "Skip")
    for dealt in game.dealt[1:-2]:
        tap_word(page, dealt[0].ljust(len(dealt) - 1, "_"), dealt[:-1])
    expect(page.get_by_test_id("turns-left")).to_have_text("1")
    expect_all_in_view(page, KEYS)
    tap_control(page, "Skip")
    unfold_result(page)
    expect(page.get_by_test_id("game-over")).to_contain_text("Words solved 21", use_inner_text=True)


@on_every_screen
def test_timed_wordstorm_is_complete_by_touch(new_page, site, screen):
    page = new_page(**screen)
    visit(page, site, "#/timed/8")
    puzzles = game_of(setup_of("timed", 8)).puzzles
    button(page, "Begin").tap()
    expect_letters(page, "entry", puzzles[0].pattern)
    button(page, "Pause").tap()
    button(page, "Resume").tap()
    expect_letters(page, "entry", puzzles[0].pattern)
    tap_control(page, "Skip")
    for answer, pattern in puzzles[1:]:
        tap_word(page, pattern, answer)
    expect_letters(page, "entry", puzzles[0].pattern)
    expect_all_in_view(page, KEYS)
    tap_word(page, puzzles[0].pattern, puzzles[0].answer)
    expect(page.get_by_test_id("game-over")).to_contain_text("24 of 24")


def test_a_long_struggle_keeps_the_active_row_above_the_keys_and_folds_finished_words(
    new_page, site
):
    tab = Tab()
    tab.choose(forgiving=True)
    play(tab, "#/storm/3", turns=0)
    tab.act("hint")
    tab.type(missing(tab.game.pattern, tab.game.answer))
    while tab.board["turnsLeft"] > 2:
        tab.type("q" * tab.game.pattern.count("_"))
    page = new_page(**SCREENS["320x568"])
    store(page, site, tab.storage)
    visit(page, site, "#/storm/3")
    expect(page.get_by_test_id("row").nth(0)).to_be_hidden()
    expect(page.get_by_test_id("row").nth(1)).to_be_visible()
    expect(page.get_by_test_id("row").last).to_be_in_viewport(ratio=1)
    expect_all_in_view(page, KEYS)
    page.locator(".board").evaluate("board => board.scrollTo(0, -board.scrollHeight)")
    expect(page.get_by_test_id("row").nth(1)).to_be_in_viewport()
    expect_all_in_view(page, KEYS)


def test_the_list_is_a_grid_that_stays_put_and_forgives_near_misses(new_page, site):
    page = new_page(reduced_motion="reduce", **PHONE)
    begin_race(page, site)
    boxes = page.get_by_test_id("letter-list").locator("> *")
    places = "boxes => boxes.map(box => box.getBoundingClientRect()).map(({ x, y }) => [x, y])"
    before = boxes.evaluate_all(places)
    assert [len(set(axis)) for axis in zip(*before, strict=True)] == [8, 4]
    assert min(y for _, y in before) > PHONE["viewport"]["height"] / 2

    opening = letters(page, "letter-list")
    tap_tiles(page, opening[:3])
    boxes.nth(20).tap()
    page.get_by_test_id("work-area").locator("> *").last.tap()
    page.locator(FREE_TILES).first.tap()
    expect_letters(page, "work-area", opening[:4])
    expect_letters(page, "letter-list", opening)
    expect(page.locator("#announcer")).to_contain_text("5 free letters")

    button(page, "Clear").tap()
    call_letters(page, 26)
    assert boxes.evaluate_all(places) == before


def test_overlapping_thumbs_drop_nothing(new_page, site):
    page = new_page(**PHONE)
    visit(page, site, "#/storm/5?lengths=5&all=1")
    keys = centres(page, "[data-testid=keyboard] [data-action=letter]")
    touch = page.context.new_cdp_session(page)
    down = []
    for finger, letter in enumerate("alsoqp"):
        down.append({"x": keys[letter][0], "y": keys[letter][1], "id": finger})
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
        if len(down) == 2:
            lifted = [down.pop(0)]
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": lifted})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_letters(page, "entry", "alsoqp_")

    for _ in range(2):
        button(page, "Backspace").tap()
    expect_letters(page, "entry", "also___")
    assert page.evaluate("visualViewport.scale") == 1


def test_play_needs_no_system_keyboard_and_leaves_pinch_zoom_alone(new_page, site):
    page = new_page(**PHONE)
    for link in ("#/storm/1", "#/timed/1", "#/race/1"):
        visit(page, site, link)
        expect(page.locator(".board")).to_be_focused()
        expect(page.locator("input, textarea, [contenteditable]")).to_have_count(0)
        assert page.locator(".key, .tile").evaluate_all(
            "all => all.length > 20 && all.every(one => !one.translate)"
        )
        assert page.locator("html, .key").evaluate_all(
            "all => all.every(one => getComputedStyle(one).touchAction === 'manipulation')"
        )
    viewport = page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_the_game_keeps_clear_of_a_notch_and_the_home_bar(new_page, site):
    page = new_page(**SCREENS["667x375"])
    insets = {"left": 44, "right": 44, "top": 0, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    for link in ("#/storm/1", "#/timed/1", "#/race/1"):
        visit(page, site, link)
        expect(page.locator(".board")).to_be_focused()
        boxes = page.locator(".game :is(button, .board, .gauge):visible").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )
        assert min(box["left"] for box in boxes) >= 44
        assert max(box["right"] for box in boxes) <= 667 - 44
        assert max(box["bottom"] for box in boxes) <= 375 - 21
        assert page.locator(".control:visible").evaluate_all(
            "all => all.every(one => one.scrollWidth <= one.clientWidth)"
        )


def test_the_keyboard_offers_five_layouts_and_carries_the_letter_row(new_page, site):
    tab = Tab()
    play(tab, "#/storm/2027", seed=4, turns=16)
    page = new_page(**PHONE)
    store(page, site, tab.storage)
    visit(page, site, "#/storm/2027")
    keys = page.get_by_test_id("keyboard").locator("[data-action=letter]")
    known = pick(tab.board["letters"]["known"], "letter", "copies", "exact")
    excluded = tab.board["letters"]["excluded"]
    assert known
    assert excluded
    for letter, copies, exact in known:
        name = f"{letter.upper()}, {'exactly' if exact else 'at least'} {copies} to place"
        expect(button(page, name)).to_have_css("background-color", ROSE)
    placed = set(tab.board["known"]) - {"_"} - {letter for letter, *_ in known}
    assert placed
    for letter in placed:
        key = page.get_by_role("button", name=f"{letter.upper()}, placed")
        expect(key).to_have_css("background-color", WHITE)
    for letter in set(excluded) - placed:
        expect(button(page, f"{letter.upper()}, ruled out")).to_have_css("font-weight", "400")
    expect(page.locator("[data-mark=present]").last).to_have_css("background-color", ROSE)
    expect(page.locator("[data-mark=placed]").last).to_have_css("background-color", WHITE)

    starts = {"AZERTY": "azerty", "QWERTZ": "qwertz", "Dvorak": "pyfgcr", "Alphabetical": "abcdef"}
    for layout, start in (starts | {"QWERTY": "qwerty"}).items():
        button(page, "Menu").tap()
        button(page, "Settings").tap()
        page.get_by_label(layout).tap()
        button(page, "Close").tap()
        expect(keys.nth(5)).to_have_text(start[5])
        order = "".join(keys.all_text_contents())
        assert order.startswith(start)
        assert sorted(order) == list(ascii_lowercase)
        expect_all_in_view(page, KEYS)


def test_help_names_only_what_this_player_has(new_page, site):
    def every_topic(page):
        dialog = page.get_by_role("dialog")
        said = ""
        for topic in dialog.locator(".tab").all():
            topic.click()
            said += dialog.inner_text()
        button(page, "Close").click()
        return said

    keys, mouse = ["Ctrl", "Space", "Tab"], ["Right-click", "Click "]
    wide = ["letter row speaks", "among the Bonus Letters"]
    touch, narrow = ["Its tile in the List"], ["rose key", "Menu, then New game"]
    phrases = keys + mouse + wide + touch + narrow
    small_window = {"viewport": {"width": 600, "height": 700}}
    for screen, wanted in [
        (DESKTOP, keys + mouse + wide),
        (small_window, keys + mouse + narrow),
        (PHONE, touch + narrow),
    ]:
        page = new_page(**screen)
        page.goto(site.url)
        button(page, "Help").click()
        said = every_topic(page)
        assert [phrase for phrase in phrases if phrase in said] == wanted
    page.keyboard.press("F1")
    said = every_topic(page)
    assert [phrase for phrase in phrases if phrase in said] == keys + touch + narrow
