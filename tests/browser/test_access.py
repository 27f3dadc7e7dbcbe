"""Playing by keyboard alone, by ear, and without colour."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import stop_clock
from tests.browser.player import DESKTOP, button, letters, store, visit
from tests.browser.playing import Table
from tests.engine.bots import missing, play
from tests.engine.driver import Tab
from tests.engine.setups import game_of, setup_of
from tests.engine.words import best_words

RECORD_SPEECH = """addEventListener("DOMContentLoaded", () => {
  window.spoken = [];
  new MutationObserver(changes => {
    for (const change of changes) spoken.push(change.addedNodes[0].textContent);
  }).observe(document.getElementById("announcer"), { childList: true });
})"""
FOCUS = """() => {
  const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
  const name = document.activeElement.ariaLabel ?? document.activeElement.innerText;
  const ringed = outlineStyle !== "none" && outlineWidth !== "0px";
  return { name: name.replace(/\\s+/g, " ").trim(), ringed };
}"""
OPEN_A_GAME_AND_LEAVE_AT_ONCE = """() => new Promise((left) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-phase=ready]")) return;
    observer.disconnect();
    location.hash = "#/";
    requestIdleCallback(left);
  }).observe(document.body, { subtree: true, childList: true });
  location.hash = "#/race/1";
})"""


def spelled(word):
    return " ".join("blank" if letter == "_" else letter.upper() for letter in word)


def expect_spoken(page, text):
    expect(page.locator("#announcer[aria-live=polite]")).to_have_text(text)


def tab_to(page, name, key="Tab"):
    """Moves the focus to a control, checking that every stop on the way shows a ring."""
    for _ in range(40):
        page.keyboard.press(key)
        if page.evaluate("document.activeElement === document.body"):
            continue
        focus = page.evaluate(FOCUS)
        assert focus["ringed"], focus["name"]
        if focus["name"].startswith(name):
            return
    pytest.fail(f"Tab never reached {name}")


def activate(page, name, key="Tab"):
    tab_to(page, name, key)
    page.keyboard.press("Enter")


def test_wordrace_from_home_to_review_by_keyboard_and_ear(page, site):
    page.clock.install()
    page.add_init_script(RECORD_SPEECH)
    visit(page, site)
    stop_clock(page)
    page.keyboard.press("Alt+p")
    activate(page, "Specific game number")
    page.keyboard.type("1\n")
    opening = game_of(setup_of("race", 1)).letters
    expect_spoken(page, f"5 free letters: {spelled(opening)}.")

    page.evaluate("spoken.length = 0")
    for second in range(1, 5):
        page.clock.run_for(1000)
        expect(page.get_by_test_id("timer")).to_have_text(str(second))
    page.clock.run_for(500)
    expect(page.get_by_text("6 of 32")).to_be_visible()
    held = letters(page, "letter-list")
    assert page.evaluate("spoken") == [f"New: {held[5].upper()}. 6 letters."]

    page.keyboard.type("1111111")
    expect(page.get_by_text("13 of 32")).to_be_visible()
    word, points = best_words(letters(page, "letter-list")[:8])[0]
    page.keyboard.type(word)
    page.keyboard.press("ArrowDown")
    expect_spoken(page, f"{spelled(word)}, worth {points}.")
    page.keyboard.press("Enter")
    expect_spoken(page, f"{word.title()}, {points} points.")
    page.keyboard.press("ArrowUp")
    expect_spoken(page, f"{13 - len(word)} free letters: {spelled(letters(page, 'letter-list'))}.")
    page.keyboard.press(",")
    timer = int(page.get_by_test_id("timer").inner_text())
    credits = "0 Bonus Letters, 0 Delete Letters."
    expect_spoken(page, f"Score {timer + points}. Timer {timer}. {credits} Rank: Tortoise.")

    page.keyboard.type("1" * (20 + len(word)))
    expect_spoken(page, re.compile(r"^Game over\. Score \d+\. Rank: \w+\.$"))
    expect(page.get_by_test_id("game-over")).to_be_focused()
    page.clock.run_for(800)
    expect(page.locator("[data-phase=over]")).to_be_visible()
    activate(page, "Review")
    expect(page.get_by_role("heading", name="Review")).to_be_focused()


def test_untimed_wordstorm_from_home_by_keyboard_and_ear(page, site):
    visit(page, site)
    activate(page, "Play WordStorm")
    expect(page).to_have_url(re.compile(r"#/storm/\d+$"))
    twin = Tab()
    twin.open(page.url[page.url.index("#") :])
    game = twin.game
    expect_spoken(page, f"{len(game.answer)} letters: {spelled(game.known)}.")

    # Shift+Tab leaves the board, whose own Tab skips, and every control is behind it.
    activate(page, "Hint", "Shift+Tab")
    twin.act("hint")
    expect_spoken(page, f"Hint. Now: {spelled(game.known)}.")
    while not game.over:
        answer, typed = game.answer, missing(game.pattern, game.answer)
        page.keyboard.type(typed)
        twin.type(typed)
        then = f"New word: {spelled(game.known)}."
        if game.over:
            then = f"Game over. Score {game.score}. Rank: {twin.board['climb']['rank']['name']}."
        expect_spoken(page, f"{answer.title()}, solved, {game.rows[-1].points} points. {then}")
    expect(page.get_by_test_id("game-over")).to_be_focused()
    expect(page.locator("[data-phase=over]")).to_be_visible()
    activate(page, "Exit", "Shift+Tab")
    expect(page.get_by_role("heading", name="Word Arcade")).to_be_focused()


def test_a_guess_is_one_summary_and_the_board_can_be_read_out(page, site):
    number = next(
        number
        for number in range(1, 20_000)
        if game_of(setup_of("storm", number, lengths=1, levels=1)).answer == "dream"
    )
    page.add_init_script(RECORD_SPEECH)
    visit(page, site, f"#/storm/{number}?lengths=1&levels=1")
    expect_spoken(page, "5 letters: D blank blank blank blank.")
    page.evaluate("spoken.length = 0")
    page.keyboard.type("iary")
    summary = "Diary. Placed: D. Elsewhere: A R. Now: D blank blank blank blank."
    expect_spoken(page, summary)
    assert page.evaluate("spoken") == [summary]
    expect(page.get_by_test_id("row")).to_have_accessible_name(
        "Turn 1, diary: D placed, I no, A elsewhere, R elsewhere, Y no"
    )
    page.keyboard.press("ArrowUp")
    expect_spoken(page, "To place: at least 1 A, at least 1 R. Ruled out: I Y.")
    page.keyboard.press(",")
    expect_spoken(page, "Score 0. 23 turns left. Word worth 10. Rank: Calm.")


def test_timed_wordstorm_by_keyboard_and_ear_on_a_relaxed_clock(page, site):
    page.clock.install()
    page.add_init_script(RECORD_SPEECH)
    visit(page, site)
    stop_clock(page)
    activate(page, "Settings")
    page.get_by_label("Relaxed clock").press("End")
    expect(page.get_by_text("10 times slower")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Settings")).to_be_focused()

    visit(page, site, "#/timed/4")
    puzzles = game_of(setup_of("timed", 4)).puzzles
    expect_spoken(page, "Press Space to play.")
    page.keyboard.press("Space")
    expect_spoken(page, f"{spelled(puzzles[0].pattern)}.")
    page.evaluate("spoken.length = 0")
    page.clock.run_for(30_500)
    page.keyboard.press(",")
    expect_spoken(page, "Score 0. 87 seconds left. Rank: Glimmer.")
    assert len(page.evaluate("spoken")) == 1

    page.keyboard.type(missing(puzzles[0].pattern, puzzles[0].answer))
    expect_spoken(page, f"{puzzles[0].answer.title()}, 3 points. {spelled(puzzles[1].pattern)}.")
    page.keyboard.type("".join(missing(pattern, answer) for answer, pattern in puzzles[1:]))
    expect(page.get_by_test_id("score")).to_have_text(str(176 + 8 * 87))
    expect(page.get_by_test_id("game-over")).to_contain_text("Clock 10 times slower")
    expect(page.get_by_test_id("game-over")).to_contain_text("Not rated")


SHAPE = """element => {
  const { backgroundImage: image, backgroundSize, textDecorationLine: line, borderTopLeftRadius } =
    getComputedStyle(element);
  const round = borderTopLeftRadius === "50%";
  const barred = (image !== "none" && backgroundSize.startsWith("36%")) || line === "underline";
  const struck = image.includes("to left top") || line === "line-through";
  const plus = getComputedStyle(element, "::after").content.includes("+");
  return [round, barred, struck, plus].join();
}"""


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_marks_and_letter_states_differ_by_shape(new_page, site, forced_colors):
    def position(seed):
        tab = Tab()
        play(tab, f"#/storm/{seed}?lengths=5&levels=2", seed=seed, turns=2)
        return tab

    tab = next(
        tab
        for tab in map(position, range(1, 500))
        if {known["exact"] for known in tab.board["letters"]["known"]} == {True, False}
    )
    page = new_page(forced_colors=forced_colors, **DESKTOP)
    store(page, site, tab.storage)
    visit(page, site, tab.board["link"])
    marks = [f"[data-testid=row] [data-mark={mark}]" for mark in ("placed", "present", "plain")]
    states = [
        f"[data-testid=letter-row] [data-state={state}]"
        for state in ("exact", "least", "possible", "excluded")
    ]
    for group in (marks, states):
        shapes = {page.locator(selector).first.evaluate(SHAPE) for selector in group}
        assert len(shapes) == len(group)


def test_theme_follows_the_system_until_switched_and_contrast_is_remembered(new_page, site):
    page = new_page(color_scheme="dark")
    visit(page, site)
    html = page.locator("html")
    expect(html).to_have_css("background-color", "rgb(18, 24, 31)")
    button(page, "Settings").click()
    page.get_by_label("Light").check()
    expect(html).to_have_css("background-color", "rgb(246, 239, 226)")
    page.get_by_label("High contrast").check()
    expect(html).to_have_css("background-color", "rgb(255, 255, 255)")
    # Without the engine, which shows that it is in place from the first paint.
    page.route(
        "**/worker*.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    page.reload()
    expect(html).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(html).to_have_css("color", "rgb(0, 0, 0)")


def test_what_a_game_says_is_not_heard_on_the_next_screen(page, site):
    table = Table(page, site, "#/race/1")
    table.press("Space")
    page.evaluate("dispatchEvent(new Event('blur')); location.hash = '#/'")
    table.expect_home()
    expect_spoken(page, "")


def test_a_game_left_as_it_opens_does_not_ask_for_space_on_the_next_screen(page, site):
    visit(page, site)
    page.evaluate(OPEN_A_GAME_AND_LEAVE_AT_ONCE)
    expect_spoken(page, "")
