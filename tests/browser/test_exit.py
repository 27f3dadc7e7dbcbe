"""Leaving a game, saving it or not, and coming back to it."""

from playwright.sync_api import expect

from tests.browser.player import stored
from tests.browser.playing import Table

SAVING = [
    lambda table: table.press("Control+s"),
    lambda table: table.click("Exit", modifiers=["Shift"]),
    lambda table: table.menu("Save and exit"),
]
DROPPING = [
    lambda table: table.press("Control+n"),
    lambda table: table.click("Exit", modifiers=["Control"]),
    lambda table: table.menu("Exit without saving"),
]
PLAIN = [lambda table: table.press("Escape"), lambda table: table.click("Exit")]


def kept_by(table, ways):
    """Whether each way out leaves its game on the home screen."""
    kept = []
    for number, leave in enumerate(ways, start=1):
        table.go(f"#/storm/{number}")
        table.press("Tab")
        leave(table)
        kept.append(f"WordStorm · No. {number}" in table.unfinished())
    return kept


def test_each_way_out_with_saving_on(page, site):
    table = Table(page, site)
    assert kept_by(table, PLAIN + SAVING + DROPPING) == [True] * 5 + [False] * 3
    page.get_by_text("3 more unfinished").click()
    page.get_by_role("link", name="Resume WordStorm · No. 1").click()
    expect(page.get_by_test_id("turns-left")).to_have_text("23")
    assert table.look().rows == ["catch"]


def test_each_way_out_with_saving_off(page, site):
    table = Table(page, site, save=False)
    assert kept_by(table, PLAIN + SAVING + DROPPING) == [False] * 2 + [True] * 3 + [False] * 3
    table.go("#/storm/1")
    table.press("Tab")
    assert table.reload().turns_left == 24


def test_the_prompts_before_saving_and_resuming(page, site):
    table = Table(page, site, "#/storm/1", ask=False, promptSave=True, promptResume=True)
    table.type("oacha")
    assert table.press("Escape").dialogs == ["Save this game?"]
    seen = table.click("Cancel")
    assert (seen.entry, seen.focused) == ("ca_ch", True)
    table.press("Escape")
    table.click("Save")
    assert table.unfinished() == ["WordStorm · No. 1"]

    assert table.click("Play WordStorm").dialogs == ["Resume your game?"]
    table.click("Resume")
    expect(page.get_by_test_id("row")).to_have_count(1)
    assert table.look().entry == "ca_ch"
    table.press("Control+s")
    table.click("Play WordStorm")
    assert table.click("New game").rows == []
    table.press("Tab", "Escape")
    table.click("Don't save")
    assert table.unfinished() == ["WordStorm · No. 1"]


def test_entering_resumes_unasked_and_new_game_keys_abandon(page, site):
    table = Table(page, site, "#/timed/1", ask=False, games="timed")
    table.type(" r")
    table.wait(5000)
    table.press("Escape")
    table.click("Play Timed WordStorm")
    expect(page.get_by_test_id("cover")).to_contain_text("Paused")
    seen = table.press("Space")
    assert (seen.entry, seen.timer, seen.score) == ("vod_a", 85, 3)

    for begin, kind in [
        (lambda: table.press("Control+u"), "storm"),
        (lambda: table.press("Control+t"), "timed"),
        (lambda: table.menu("New untimed game"), "storm"),
        (lambda: table.menu("New timed game"), "timed"),
    ]:
        assert len(stored(page, "save")) == 1
        seen = begin()
        assert (seen.kind, seen.score, seen.focused) == (kind, 0, True)
        assert stored(page, "save") == {}
        table.press("Space", "Tab")
    table.wait(90_000)
    table.wait(700)
    table.press("Escape")
    assert table.unfinished() == []


def test_the_menu_warns_of_dropping_a_game_from_its_first_move(page, site):
    table = Table(page, site, "#/storm/1")
    for warnings in (0, 2):
        table.click("Menu")
        expect(page.get_by_text("drops this one")).to_have_count(warnings)
        table.press("Escape", "?")
