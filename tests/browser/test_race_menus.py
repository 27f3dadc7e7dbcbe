"""WordRace's Play menu, sound and Game Report."""

from io import BytesIO
from itertools import pairwise

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.player import button
from tests.browser.playing import Table, number_in


def printed(page):
    pages = PdfReader(BytesIO(page.pdf())).pages
    return " ".join(" ".join(sheet.extract_text() for sheet in pages).lower().split())


def test_the_play_menu_and_the_numbers_that_it_reads(page, site):
    table = Table(page, site)
    first = table.click("Play WordRace")
    assert (first.kind, first.phase) == ("race", "ready")
    assert table.press("Alt+p").dialogs == ["New game"]
    second = table.press("r")
    assert (second.dialogs, second.phase, len(second.list)) == ([], "running", 5)
    table.click("New game")
    third = table.click("Random game")
    assert len({seen.address for seen in (first, second, third)}) == 3
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"{number_in(third.address):,}")

    table.press("Alt+p", "s")
    field = page.get_by_role("textbox")
    expect(field).to_be_focused()
    expect(field).to_have_value("")
    for typed in ("0", "1000001", "abc", ""):
        field.fill(typed)
        assert table.press("Enter").address == third.address
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("1 to 1,000,000")
    assert table.press("Escape").focused

    for typed, number in [("1,000", 1000), (" 42 ", 42), ("1 000", 1000), ("1000000", 10**6)]:
        table.press("Alt+p", "s")
        seen = table.type(f"{typed}\n")
        assert (seen.address, seen.dialogs, seen.focused) == (f"#/race/{number}", [], True)
    table.menu("New game")
    table.click("Specific game number")
    field.fill("1")
    seen = table.click(button(page.get_by_role("dialog"), "Play"))
    assert (seen.list, seen.timer) == ("ocapl", 0)


def test_a_number_entered_twice_in_haste_begins_one_game(page, site):
    table = Table(page, site)
    table.press("Alt+p", "s")
    field = page.get_by_role("textbox")
    field.fill("1")
    field.evaluate("({ form }) => { form.requestSubmit(); form.requestSubmit(); }")
    assert table.look().list == "ocapl"
    table.press("1")
    table.click("Exit")
    assert table.unfinished() == ["WordRace · No. 1"]


def test_sounds_play_until_muted_and_mute_is_remembered(page, site):
    def notes_for_each_event():
        steps = [
            lambda: table.type("c"),
            lambda: table.type("z"),
            lambda: table.burst("ap"),
            lambda: table.press("Enter"),
            lambda: table.wait(5000),
            lambda: table.wait(200_000),
        ]
        totals = [table.press("Space").notes] + [step().notes for step in steps]
        return [after - before for before, after in pairwise(totals)]

    page.on("dialog", lambda prompt: prompt.accept())
    table = Table(page, site, "#/race/1")
    assert all(notes_for_each_event())
    table.wait(1000)
    table.click("Mute")
    table.reload()
    assert not any(notes_for_each_event())
    assert table.wait(1000).notes == 0
    table.click("Unmute")
    table.go("#/race/2")
    assert table.type(" l").notes > 0


def test_a_whole_game_from_the_home_screen_to_the_printed_report(page, site):
    table = Table(page, site)
    table.press("Alt+p", "s")
    table.type("1\n")
    table.type("capl\n")
    table.press("Escape")
    table.type("ca\n")
    table.press("Escape")
    table.type("clap\ndry\n")
    table.wait(40_000)
    table.type("+zoo\n")
    table.type("she")
    table.wait(300_000)
    end = table.wait(1000)
    expect(page.get_by_test_id("game-over")).to_be_visible()
    assert (len(end.list), end.score) == (32, end.timer + 65 + 40 + 120)
    best = str(end.score)
    assert table.standings() == {
        "Played": ["1"],
        "Best three": [best],
        "Last three": [best],
        "Rating": [best],
    }

    assert table.press("Alt+g").dialogs == ["Game Report"]
    report = page.get_by_role("dialog")
    shown = dict(
        report.locator("dt").evaluate_all(
            "(all) => all.map((dt) => [dt.textContent, dt.nextElementSibling.textContent])"
        )
    )
    wanted = {
        "Sequence": "1",
        "Time": f"{end.timer // 60}:{end.timer % 60:02}",
        "From the Timer": str(end.timer),
        "From word lengths": "145",
        "From letter premiums": "80",
        "Total": best,
        "Correct": "3",
        "Misspelled": "1",
        "Accuracy": "75%",
        "Best word": "ZOO (120)",
        "3 letters": "2",
        "4 letters": "1",
        "Used in words": "10",
        "Bonus Letters earned": str(end.timer // 60),
        "Bonus Letters used": "1",
        "Delete Letters earned": str((end.timer - 30) // 60),
        "Delete Letters used": "0",
    }
    assert {label: shown[label] for label in wanted} == wanted

    name = "<b>Me</b> & <img src=x>"
    report.get_by_label("Your name").press_sequentially(name)
    page.evaluate("window.print = () => { window.printed = true; }; 0")
    table.click("Print")
    assert page.evaluate("window.printed")
    with_words = printed(page)
    report.get_by_label("Statistics only").check()
    without_words = printed(page)
    for text in (with_words, without_words):
        assert name.lower() in text
        assert f"total {best}" in text
        assert "play again" not in text
    for word in ("clap", "dry", "capl", "misspelled words"):
        assert (word, word in with_words, word in without_words) == (word, True, False)

    table.press("Escape")
    table.click(button(page.get_by_test_id("game-over"), "Game Report"))
    expect(report.get_by_label("Your name")).to_have_value(name)
    table.press("Escape")
    seen = table.click("Play again")
    assert (seen.kind, seen.phase, seen.score) == ("race", "ready", 0)
