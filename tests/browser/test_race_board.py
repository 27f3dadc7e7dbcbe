"""WordRace's Letter List and Work Area, by key and by mouse.

Sequence 1 deals OCAPL, then DLRYESHOIE.
"""

from itertools import count, islice

from playwright.sync_api import expect

from tests.browser.player import button
from tests.browser.playing import Table
from wordarcade.games.race.letters import sequence, spells_nothing
from wordarcade.words.dictionary import DICTIONARY

NUDGES = "document.querySelector('.nudged').animate = () => { window.nudged = true; }; 0"


def dealt(number, letters):
    return "".join(islice(sequence(number, DICTIONARY), letters))


def running(page, site, number=1):
    table = Table(page, site, f"#/race/{number}")
    table.press("Space")
    return table


def test_editing_and_playing_words_by_key(page, site):
    table = Table(page, site, "#/race/1")
    seen = table.type("cap1")
    assert (seen.phase, seen.list, seen.work, seen.focused) == ("ready", "", "", True)
    seen = table.press("Space")
    assert (seen.list, seen.timer, seen.score) == ("ocapl", 0, 0)
    assert page.get_by_test_id("letter-list").locator("> :not([data-letter])").count() == 27

    seen = table.type("cap")
    assert (seen.work, seen.grey, seen.preview) == ("cap", [1, 2, 3], "+40")
    for key, work, cursor in [
        ("ArrowLeft", "cap", 2),
        ("ArrowLeft", "cap", 1),
        ("l", "clap", 2),
        ("Delete", "clp", 2),
        ("Backspace", "cp", 1),
        ("Home", "cp", 0),
        ("ArrowLeft", "cp", 0),
        ("Backspace", "cp", 0),
        ("ArrowRight", "cp", 1),
        ("End", "cp", 2),
        ("ArrowRight", "cp", 2),
        ("Delete", "cp", 2),
        ("Escape", "", 0),
    ]:
        seen = table.press(key)
        assert (key, seen.work, seen.cursor) == (key, work, cursor)
    assert (seen.grey, seen.preview) == ([], "")

    page.evaluate(NUDGES)
    seen = table.type("z")
    assert (seen.work, page.evaluate("window.nudged")) == ("", True)
    assert "no Z" in seen.message
    assert table.type("cc").work == "c"
    assert "three letters" in table.type("a\n").message
    seen = table.type("pl\n")
    assert (seen.work, seen.list, seen.score) == ("capl", "ocapl", 0)
    assert "CAPL is not in the dictionary" in seen.message

    table.press("Escape")
    seen = table.type("clap\n")
    # The refill takes the Timer to the ninth letter's arrival, at 17,247 ms.
    assert (seen.list, seen.work, seen.timer, seen.score) == ("odlry", "", 17, 17 + 65)
    seen = table.type("dry ")
    assert (seen.list, seen.score - seen.timer) == ("olesh", 65 + 40)
    seen = table.type("0123456789")
    assert seen.list == "ol" + dealt(1, 22)[9:]
    assert seen.score - seen.timer == 105


def test_every_click_on_the_list_and_the_work_area(page, site):
    table = running(page, site)
    for index in (1, 2, 3):
        seen = table.point(table.tile(index))
    assert (seen.work, seen.grey) == ("cap", [1, 2, 3])
    assert table.point(table.tile(1)).work == "cap"
    seen = table.point(table.box(1), "right")
    assert (seen.work, seen.cursor) == ("cap", 1)
    assert table.point(table.tile(4)).work == "clap"
    assert table.point(table.box(2)).work == "clp"
    seen = table.point(table.box(7), "right")
    assert (seen.work, seen.cursor) == ("clp", 3)
    seen = table.point(table.tile(20), "right")
    assert (seen.work, seen.list) == ("", "ocapl")

    seen = table.point(table.tile(20))
    assert (seen.list, seen.timer, seen.score) == ("ocapld", 4, 4)
    assert table.point(button(page, "Next")).list == "ocapldl"
    assert table.point(table.tile(6)).grey == [6]
    assert table.point(button(page, "Backspace")).work == ""
    assert table.type("l").grey == [4]
    assert table.point(button(page, "Clear")).work == ""

    table.type("cap")
    seen = table.point(table.box(5))
    assert (seen.work, seen.list, seen.score - seen.timer) == ("", "oldlr", 40)
    table.type("old")
    seen = table.point(page.get_by_test_id("logo"))
    assert (seen.work, seen.score - seen.timer, seen.focused) == ("", 80, True)


def test_bonus_letters_by_every_route(page, site):
    table = running(page, site)
    for refused in (lambda: table.press("Control+z"), lambda: table.type("+z")):
        seen = refused()
        assert (seen.work, seen.list, seen.bonus_credits) == ("", "ocapl", 0)
    assert table.point(table.key("z", "bonus-box")).work == ""
    assert table.wait(59_999).bonus_credits == 0
    seen = table.wait(1)
    assert (seen.timer, seen.bonus_credits, seen.list) == (60, 1, dealt(1, 20))

    table.type("ap")
    seen = table.press("Home", "Control+z")
    assert (seen.work, seen.list, seen.bonus_credits) == ("zap", dealt(1, 20) + "z", 0)
    assert seen.preview == "+120"
    seen = table.press("Backspace")
    assert (seen.work, seen.list[-1]) == ("ap", "z")
    assert table.type("z\n").score == 60 + 120

    routes = [
        lambda: table.type("+q"),
        lambda: table.point(table.key("q", "bonus-box")),
        lambda: table.point(page.get_by_test_id("bonus-credits")) and table.type("q"),
    ]
    for number, route in enumerate(routes, start=2):
        table.go(f"#/race/{number}")
        table.press("Space")
        table.wait(60_000)
        assert table.press("+", "Escape").bonus_credits == 1
        seen = route()
        assert (seen.work, seen.list, seen.bonus_credits) == ("q", dealt(number, 20) + "q", 0)

    table.go("#/race/9")
    full = table.type(" " + "1" * 27)
    seen = table.press("Control+q")
    assert (len(full.list), seen.list, seen.bonus_credits) == (32, full.list, 1)
    assert "full" in seen.message


def test_delete_letters_by_every_route(page, site):
    table = running(page, site)
    seen = table.wait(89_999)
    before = seen.list
    assert seen.delete_credits == 0
    assert table.press("Control+Delete").list == before
    assert table.point(table.tile(0), "right").list == before
    assert table.wait(1).delete_credits == 1

    last = len(before) - 1
    for key, pointer in [
        ("ArrowLeft", 0),
        ("End", last),
        ("ArrowRight", last),
        ("ArrowLeft", last - 1),
        ("Home", 0),
        ("ArrowRight", 1),
    ]:
        assert (key, table.press(f"Control+{key}").pointer) == (key, pointer)
    table.type("c")
    for seen in (table.press("Control+Delete"), table.point(table.tile(1), "right")):
        assert (seen.list, seen.delete_credits) == (before, 1)
    seen = table.press("Escape", "Control+Delete")
    assert (seen.list, seen.delete_credits) == (before[0] + before[2:], 0)

    routes = [
        lambda letter: table.type(f"-{letter}"),
        lambda _: table.point(table.tile(0), "right"),
        lambda _: table.point(page.get_by_test_id("delete-credits")) and table.point(table.tile(0)),
    ]
    for number, route in enumerate(routes, start=2):
        table.go(f"#/race/{number}")
        table.press("Space")
        before = table.wait(90_000).list
        seen = route(before[0])
        assert (seen.list, seen.work, seen.delete_credits) == (before[1:], "", 0)


def test_numbers_deal_as_in_host_python_and_a_dead_opening_points_to_next(page, site):
    table = running(page, site)
    expect(page.locator(".beckoning")).to_have_count(0)
    for number in (2, 4242, 1_000_000):
        table.go(f"#/race/{number}")
        assert table.burst(" " + "1" * 27).list == dealt(number, 32)

    dead = next(number for number in count(3) if spells_nothing(dealt(number, 5), DICTIONARY))
    table.go(f"#/race/{dead}")
    seen = table.press("Space")
    assert seen.list == dealt(dead, 5)
    assert "Next" in seen.message
    expect(page.locator(".beckoning")).to_have_accessible_name("Next")
    table.press("1")
    expect(page.locator(".beckoning")).to_have_count(0)
