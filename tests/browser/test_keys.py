"""Keys that browsers, layouts and fast fingers make awkward; first-game hints; Help."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import button, expect_letters
from tests.browser.playing import Table, storm_answers

NOT_TYPING = [
    {"key": "r", "metaKey": True},
    {"key": "a", "ctrlKey": True, "altKey": True},
    {"key": "R", "ctrlKey": True, "shiftKey": True},
    {"key": "a", "modifierAltGraph": True},
    {"key": "Dead"},
    {"key": "Process"},
    {"key": "a", "isComposing": True},
    {"key": "a", "keyCode": 229},
]
TYPE_AND_READ = """(key) => {
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const tiles = ":is([data-testid=entry], [data-testid=work-area]) [data-letter]";
  return [...document.querySelectorAll(tiles)].map((tile) => tile.dataset.letter || "_").join("");
}"""


def hold(table, key):
    for _ in range(4):
        table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    return table.look()


def test_awkward_keys_in_wordrace(page, site):
    table = Table(page, site, "#/race/1")
    table.press("Space")
    assert len(hold(table, "5").list) == 6
    table.send(key="1", code="Digit1", shiftKey=True)
    assert table.look().list == "ocapldl"
    assert hold(table, "l").work == "l"
    table.send(key="C", code="KeyC")
    table.send(key="a", code="KeyQ")
    assert table.look().work == "lca"
    assert hold(table, "Backspace").work == ""
    assert all(table.send(key=key) for key in "z'/")

    table.wait(55_000)
    assert [event for event in NOT_TYPING if table.send(**event)] == []
    for shortcut in ("Escape", "Home", "?"):
        table.press(shortcut)
    seen = table.look()
    assert (seen.work, seen.bonus_credits, seen.dialogs, seen.phase) == ("", 1, [], "running")
    table.send(key="ф", code="KeyA")
    assert "keyboard layout" in table.look().message
    table.send(key="é", code="Digit2")
    assert "Latin" not in table.look().message

    table.point(table.tile(1))
    table.point(button(page, "Next"))
    before = table.type("ap")
    seen = table.press("Space")
    assert (len(seen.list), seen.score) == (len(before.list) - 3, before.score + 40)

    table.send(key="π", code="KeyP", altKey=True)
    assert table.look().dialogs == ["New game"]
    table.send(key="ß", code="KeyS", altKey=True)
    assert table.look().dialogs == ["Specific game number"]
    table.press("Escape")
    table.send(key="©", code="KeyG", altKey=True)
    assert table.look().dialogs == ["Game Report"]
    page.get_by_label("Your name").press_sequentially("old 1. +a")
    expect(page.get_by_label("Your name")).to_have_value("old 1. +a")
    after = table.press("Escape", "Space")
    assert (after.phase, after.list, after.work) == ("running", seen.list, "")


def test_awkward_keys_in_wordstorm(page, site):
    table = Table(page, site, "#/storm/1")
    table.type("atc")
    events = [*NOT_TYPING, {"key": "c", "ctrlKey": True}, {"key": "p", "altKey": True}]
    assert [event for event in events if table.send(**event)] == []
    assert all(table.send(key=key) for key in "'/ф")
    seen = table.look()
    assert (seen.entry, seen.turns_left) == ("catc_", 24)
    assert hold(table, "Tab").turns_left == 23
    assert hold(table, "?").turns_left == 22
    table.point(button(page, "Hint"))
    assert table.press("Enter", "Space").turns_left == 21

    seen = table.press("Shift+Tab")
    assert (seen.focused, seen.turns_left) == (False, 21)
    seen = table.press("Tab")
    assert (seen.focused, seen.turns_left) == (True, 21)


def test_keys_typed_during_start_up_arrive_in_order(page, site):
    held = []
    page.context.route("**/worker*.js", lambda route: held.append(route))
    for link, keys, handle, wanted in [
        ("#/race/1", " cap\nold", "work-area", "old"),
        ("#/storm/1", "atch\top", "entry", "top__"),
        ("#/timed/1", " rkd", "entry", "zig_ag"),
    ]:
        page.goto("about:blank")
        with page.context.expect_event("request", lambda request: "/worker" in request.url):
            page.goto(site.url + link)
        for key in keys:
            page.keyboard.press({"\t": "Tab", "\n": "Enter"}.get(key, key))
        expect(page.locator("html")).to_have_attribute("data-engine", "loading")
        held.pop().continue_()
        expect_letters(page, handle, wanted)
        page.keyboard.press("Pause")
        expect(page.locator("[data-phase=running].race")).to_have_count(0)


def test_bursts_arrive_complete_and_in_order(page, site):
    table = Table(page, site, "#/storm/5")
    answers = storm_answers(5)
    assert table.burst("".join(answer[1:] for answer in answers)).rows == answers
    table.go("#/race/1")
    seen = table.burst([*" cap", "Home", "ArrowRight", *"l dry shole", "Home", "Delete", "Enter"])
    assert (seen.score - seen.timer, seen.work) == (65 + 40 + 65, "")

    table.go("#/storm/6")
    seen = table.burst(["Home", "Tab", "Home"])
    assert (seen.dialogs, seen.turns_left) == (["WordStorm options"], 24)


def test_hints_come_in_the_first_game_of_each_kind_and_never_again(page, site):
    table = Table(page, site)
    for kind, move in [("race", "1"), ("storm", "Tab"), ("timed", "Tab")]:
        table.go(f"#/{kind}/1")
        assert table.press("Space").message
        table.press(move)
    table.reload()
    for kind in ("race", "storm", "timed"):
        table.go(f"#/{kind}/4")
        assert table.press("Space").message == ""


def test_help_opens_on_the_game_in_hand(page, site):
    table = Table(page, site)
    for kind, facts in [
        ("race", ["Bonus Letter", "Delete Letter", "Game Report", "350"]),
        ("storm", ["24 turns", "Hint", "Word points", "Ctrl+S"]),
        ("timed", ["90 seconds", "comes round again", "Ctrl+T"]),
    ]:
        table.go(f"#/{kind}/1")
        assert table.press("F1", "F1").dialogs == ["Help"]
        text = " ".join(page.get_by_role("dialog").inner_text().split())
        assert [fact for fact in facts if fact not in text] == []
        assert table.press("Escape").focused
        assert table.click("Help").dialogs == ["Help"]


@pytest.mark.parametrize("kind", ["race", "storm"])
def test_a_letter_is_drawn_before_the_engine_answers_and_stays_as_drawn(page, site, kind):
    table = Table(page, site, f"#/{kind}/1")
    before = table.look() if kind == "storm" else table.press("Space")
    at_once = page.evaluate(TYPE_AND_READ, "a")
    after = table.look()
    assert at_once == (after.work or after.entry) != (before.work or before.entry)
    assert page.evaluate(TYPE_AND_READ, "Backspace") == (before.work or before.entry)
