"""WordStorm's Options dialog."""

from playwright.sync_api import expect

from tests.browser.player import button
from tests.browser.playing import Table, number_in, storm_answers
from tests.engine.scenes import NO_FIRST_GAME
from wordarcade.words.dealing import pool
from wordarcade.words.source import LENGTHS

TITLE = "WordStorm options"
DEFAULTS = {
    "Games: Untimed": True,
    "Games: Timed": False,
    "Games: Alternate": False,
    "Games: Ask at startup": False,
    "Untimed: Word length": "2",
    "Untimed: Vocabulary": "2",
    "Untimed: Lower case letters": False,
    "Untimed: Type all letters": False,
    "Untimed: Continue after invalid words": False,
    "Untimed: Enter confirms a guess": False,
    "Timed: Lower case letters": False,
    "Unfinished games: Save unfinished games": True,
    "Unfinished games: Prompt before saving": False,
    "Unfinished games: Prompt before resuming": False,
}


def control(page, name):
    group, label = name.split(": ")
    page.locator("dialog details").evaluate("(fold) => { fold.open = true; }")
    return page.get_by_role("group", name=group, exact=True).get_by_label(label, exact=True)


def settings(page):
    fields = page.get_by_role("dialog").locator("input")
    return dict(
        fields.evaluate_all(
            """(all) => all.map((field) => [
              [field.closest("fieldset").querySelector("legend"), field.labels[0]]
                .map((name) => name.textContent.trim()).join(": "),
              field.type === "range" ? field.value : field.checked,
            ])"""
        )
    )


def letter_case(page):
    tile = page.get_by_test_id("entry").locator("[data-letter]:not([data-letter=''])").first
    return "upper" if tile.inner_text().isupper() else "lower"


def test_defaults_exit_begin_and_remembering_every_control(page, site):
    table = Table(page, site)
    table.click("Options")
    assert settings(page) == DEFAULTS
    expect(page.get_by_role("dialog").locator("input:visible")).to_have_count(2)
    expect(page.get_by_role("dialog").locator(".primary")).to_have_count(1)
    control(page, "Games: Ask at startup").check()
    assert table.press("Enter").dialogs == []
    asking = DEFAULTS | {"Games: Ask at startup": True}
    assert table.click("Play WordStorm").dialogs == [TITLE]
    expect(button(page, "OK")).to_have_count(0)
    control(page, "Games: Timed").check()
    seen = table.click("Exit")
    assert (seen.dialogs, seen.kind) == ([], None)
    table.click("Play WordStorm")
    assert settings(page) == asking

    meanings = ["5", "5 and 6", "5, 6 and 7", "6 and 7", "7"]
    for setting, meaning in enumerate(meanings, start=1):
        lengths = control(page, "Untimed: Word length")
        lengths.fill(str(setting))
        expect(lengths).to_have_attribute("aria-valuetext", f"{meaning} letters")
        control(page, "Untimed: Vocabulary").fill(str(setting))
        examples = page.get_by_test_id("examples").locator("span").text_content().split(", ")
        assert set(examples) <= {word for length in LENGTHS for word in pool(setting, length)}
    wanted = {name: "5" if old == "2" else not old for name, old in asking.items()}
    wanted["Games: Alternate"] = False
    for name, value in reversed(wanted.items()):
        if value != "5" and name not in ("Games: Untimed", "Games: Alternate"):
            control(page, name).set_checked(value)
    assert table.click(button(page.get_by_role("dialog"), "Help")).dialogs == [TITLE, "Help"]
    assert table.press("Escape").dialogs == [TITLE]
    seen = table.click("Begin")
    assert (seen.kind, seen.phase, seen.dialogs) == ("timed", "ready", [])

    table.reload()
    assert table.press("Home").dialogs == [TITLE]
    assert settings(page) == wanted
    page.get_by_text("More options").click()
    seen = table.click("Play untimed")
    answer = storm_answers(number_in(seen.address), lengths=5, levels=5)[0]
    assert (seen.entry, table.press("Tab").rows) == ("_______", [answer])
    table.press("Escape")
    table.expect_home()
    seen = table.click("Play Timed WordStorm")
    assert (seen.kind, seen.dialogs) == ("timed", [])


def test_ok_cancel_and_what_applies_at_once(page, site):
    table = Table(page, site, "#/storm/1", **NO_FIRST_GAME)
    table.type("a")
    for discard in (lambda: table.click("Cancel"), lambda: table.press("Escape")):
        table.click("Options")
        expect(button(page, "Begin")).to_have_count(0)
        control(page, "Untimed: Lower case letters").check()
        seen = discard()
        assert (seen.entry, seen.focused, letter_case(page)) == ("ca___", True, "upper")

    table.press("Home")
    for name in ("Lower case letters", "Type all letters", "Continue after invalid words"):
        control(page, f"Untimed: {name}").check()
    assert (table.click("OK").entry, letter_case(page)) == ("ca___", "lower")
    assert table.type("zzz").rows == ["cazzz", "catch"]

    table.press("Home")
    control(page, "Untimed: Enter confirms a guess").check()
    table.click("OK")
    table.go("#/storm/2")
    word = "z" * len(storm_answers(2)[0])
    assert table.type(word[1:] + "\n").rows == []
    seen = table.type("zq")
    assert (seen.entry, seen.rows) == (word, [])
    assert table.press("Enter").rows == [word, "-" * len(word)]

    table.press("Home")
    page.get_by_text("More options").click()
    table.click("Play timed")
    assert (table.press("Space").kind, letter_case(page)) == ("timed", "upper")
    assert table.press("Home").phase == "paused"
    control(page, "Timed: Lower case letters").check()
    assert (table.click("OK").phase, letter_case(page)) == ("running", "lower")
    for use, what in ((table.click, "Cancel"), (table.click, "Close"), (table.press, "Escape")):
        table.press("Home")
        assert use(what).phase == "running"
    table.press("Space", "Home")
    assert table.click("OK").phase == "paused"


def test_alternating_on_entering_and_on_play_again(page, site):
    table = Table(page, site, games="alternate", ask=True)
    table.click("Play WordStorm")
    assert table.click("Begin").kind == "storm"
    table.burst(["Tab"] * 24)
    table.wait(700)
    assert table.click("Play again").kind == "timed"
    table.press("Space")
    table.wait(90_000)
    table.wait(700)
    assert table.click("Play again").kind == "storm"
    table.press("Escape")
    table.click("Play WordStorm")
    assert table.click("Begin").kind == "timed"
