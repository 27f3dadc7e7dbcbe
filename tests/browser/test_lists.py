"""Writing a word list, playing it on a phone, and practising what was missed."""

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import confirm, expect_phase
from tests.browser.phones import SCREENS, expect_all_in_view, tap_word
from tests.browser.player import DESKTOP, button, expect_letters, letters, visit
from tests.browser.test_definitions import VOICES, offer_voices
from tests.browser.visits import expect_offline_ready
from tests.engine.driver import Tab
from tests.engine.lists import list_address

PASTED = "1. Responsibility - <b>a duty</b>: your responsibility\n2. who\n3. recieve\n4. ice cream"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def rehearsed(address):
    """The same game in this process, to learn its words from."""
    tab = Tab()
    tab.open(address[address.index("#") :])
    return tab.game


def write_list(page):
    link(page, "Play together").click()
    link(page, "New word list").click()
    page.get_by_label("Name of the list").fill("<i>Week 3</i>")
    page.get_by_label("Words, with clues").fill(PASTED)
    expect(page.get_by_test_id("left-out")).to_contain_text("ice cream is more than one word")
    expect(page.get_by_test_id("typos")).to_contain_text("recieve")
    page.reload()
    expect(page.get_by_label("Words, with clues")).to_have_value(PASTED)
    button(page, "Link and QR code").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return page.get_by_label("Text to share").input_value()


@pytest.mark.service_worker
def test_a_list_is_written_offline_played_by_touch_and_practised(new_page, site):
    teacher = new_page(**DESKTOP)
    pupil = new_page(**SCREENS["320x568"], service_workers="block")
    visit(teacher, site)
    expect_offline_ready(teacher)
    teacher.context.set_offline(True)
    address = write_list(teacher)
    teacher.keyboard.press("Escape")
    button(teacher, "Delete").click()
    confirm(teacher, "Delete this list?", "Delete")
    expect(link(teacher, "New word list")).to_be_visible()
    expect(teacher.get_by_test_id("lists")).to_have_count(0)

    pupil.goto(address)
    puzzles = rehearsed(address).puzzles
    [hard] = [puzzle for puzzle in puzzles if puzzle.answer == "responsibility"]
    wrong = hard.pattern.replace("_", "x")
    for word, pattern in [*puzzles, hard]:
        expect_letters(pupil, "entry", pattern)
        if word == hard.answer:
            expect(pupil.get_by_test_id("clue")).to_have_text("<b>a duty</b>: your ____")
            expect_all_in_view(pupil, "[data-testid=entry] .tile, [data-testid=clue], .key")
        tap_word(pupil, pattern, wrong if word == hard.answer else word)
    expect(pupil.locator("#headline")).to_have_text("2 of 3 right")
    expect(pupil.get_by_test_id("words-played").locator("li").first).to_contain_text(wrong)
    expect(pupil.get_by_role("heading", level=1)).to_contain_text("<i>Week 3</i>")

    button(pupil, "Missed words again").tap()
    expect_phase(pupil, "running")
    tap_word(pupil, letters(pupil, "entry"), hard.answer)
    link(pupil, "Back to my result").tap()
    expect(button(pupil, "Send my result")).to_be_visible()

    button(pupil, "Exit").tap()
    expect(pupil.get_by_test_id("due")).to_contain_text("1 word to practise")
    button(pupil, "Practise").tap()
    expect(pupil.get_by_test_id("clue")).to_contain_text("a duty")
    tap_word(pupil, letters(pupil, "entry"), hard.answer)
    link(pupil, "Done").tap()
    expect(link(pupil, "Notebook")).to_be_visible()
    expect(pupil.get_by_test_id("due")).to_have_count(0)


def test_words_are_guessed_by_keyboard_with_clue_and_voice_and_starred(page, site):
    page.add_init_script(VOICES)
    address = list_address(["island", "responsibility"], "storm")
    first, second = (dealt[:-1] for dealt in rehearsed(address).dealt)
    visit(page, site, address)
    expect(page.get_by_test_id("clue")).not_to_be_empty()
    expect(page.get_by_test_id("clue")).to_be_hidden()
    offer_voices(page, ("Daniel", "en-GB", True))
    expect(button(page, "Speak")).to_be_visible()
    page.keyboard.type("12")
    expect(page.get_by_test_id("clue")).to_be_visible()
    assert page.evaluate("said") == [[first, "Daniel"]]
    page.keyboard.type(first + second)
    expect(page.locator("#headline")).to_have_text("2 of 2 right")

    button(page, "island").click()
    button(page, "Star for practice").click()
    link(page, "Open it").click()
    expect(page.get_by_test_id("notebook")).to_contain_text("water")
    button(page, "Remove island").click()
    expect(button(page, "Put back island")).to_be_visible()
    link(page, "Home").click()
    expect(link(page, "Play together")).to_be_visible()
    visit(page, site, "#/notebook")
    expect(page.get_by_text("collect here")).to_be_visible()
