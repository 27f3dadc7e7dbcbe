"""The definition card, and looking up a finished word during untimed WordStorm."""

import json

from playwright.sync_api import expect

from tests.browser.player import PHONE, button
from tests.browser.playing import Table
from tests.engine.scenes import NO_FIRST_GAME
from wordarcade.words.definitions import define

# Chromium has no voices here, so the browser's list of them is the one thing stood in for.
VOICES = """
window.voices = [];
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
"""


def card(page):
    return page.get_by_role("dialog", name="Definition")


def expect_card(page, word):
    sense = define(word)["senses"][0]
    assert sense["example"]
    expect(card(page)).to_contain_text(sense["text"])
    expect(card(page)).to_contain_text(sense["example"])


def offer_voices(page, *voices):
    listed = [
        {"name": name, "lang": lang, "localService": local, "default": False}
        for name, lang, local in voices
    ]
    page.evaluate(
        f"voices = {json.dumps(listed)}; speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )


def test_a_finished_word_is_looked_up_at_no_cost_and_spoken_only_on_the_device(page, site):
    page.add_init_script(VOICES)
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    table = Table(page, site, "#/storm/1")
    assert table.press("=").dialogs == []
    expect(page.get_by_text("Finish a word first").first).to_be_visible()
    before = table.type("oach" + "at" + "os")
    assert not [url for url in fetched if "definitions" in url]

    table.press("=")
    expect_card(page, "catch")
    elsewhere = [("Cloud", "en-US", False), ("Anna", "de-DE", True)]
    offer_voices(page, *elsewhere)
    expect(button(page, "Speak")).to_have_count(0)
    offer_voices(page, *elsewhere, ("Bad News", "en-US", True), ("Daniel", "en-GB", True))
    table.click("Speak")
    assert page.evaluate("said") == [["catch", "Daniel"]]
    table.type("xyz")
    seen = table.press("Escape")
    assert (seen.entry, seen.turns_left, seen.focused) == ("bos__", before.turns_left, True)

    table.press("Tab")
    table.click("Last word")
    expect_card(page, "bosom")
    table.press("Escape")
    assert page.get_by_test_id("row").get_by_role("button").count() == 2
    table.click("catch")
    expect_card(page, "catch")


def test_a_tap_looks_up_the_answer_that_an_invalid_word_lost(new_page, site):
    page = new_page(**PHONE)
    table = Table(page, site, "#/storm/1", **NO_FIRST_GAME)
    table.type("zzzz")
    button(page, "catch").tap()
    expect_card(page, "catch")
    button(page, "Close").tap()
    table.key("o").tap()
    assert table.look().entry == "bo___"
