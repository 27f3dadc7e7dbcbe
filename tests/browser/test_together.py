"""Events and scoreboards, across separate browser profiles."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import begin, confirm, downloaded, expect_phase
from tests.browser.phones import tap_word
from tests.browser.player import DESKTOP, PHONE, button, expect_letters, expect_unguarded, visit
from tests.browser.visits import expect_offline_ready
from tests.engine.driver import Tab
from tests.engine.lists import SPELLINGS, answer
from tests.engine.parties import next_game, spelling_class
from tests.engine.setups import deal, setup_of

MISSED = {"accommodate": 18, "because": 12, "believe": 6, "yacht": 1}
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def shared_text(page):
    return page.get_by_label("Text to share").input_value()


def names(page):
    return page.get_by_test_id("scoreboard").locator("tbody th bdi")


def go_offline(page, site):
    visit(page, site)
    expect_offline_ready(page)
    page.context.set_offline(True)


def organise(page, site):
    visit(page, site)
    link(page, "Play together").click()
    link(page, "New event").click()
    for game in ("WordStorm", "Timed WordStorm", "WordRace"):
        button(page, f"Add {game}").click()
    button(page, "Remove game 2").click()
    page.locator(".planner summary").first.click()
    page.get_by_label("Word length").select_option(label="5 letters")
    page.get_by_label("Game number").first.fill("42")
    button(page, "Create event").click()
    expect(page.get_by_role("alert")).to_have_text("Give the event a name.")
    page.keyboard.type("<i>Club</i>\n")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    invitation = shared_text(page).split()[-1]
    page.keyboard.press("Escape")
    return invitation


def play_storm(page, solving):
    expect_phase(page, "running")
    for dealt in deal(setup_of("storm", 42, lengths=1))[:solving]:
        page.keyboard.type(dealt[1:-1])
    page.keyboard.type("q" * 60)
    expect(button(page, "Next game")).to_be_visible()
    expect_phase(page, "over")


def lose_race(page):
    begin(page)
    page.keyboard.type("1" * 28)
    link(page, "Send my result").click()


def test_an_event_runs_across_three_browsers(new_page, site, tmp_path):
    organiser, typist, tapper = new_page(**DESKTOP), new_page(**DESKTOP), new_page(**PHONE)
    invitation = organise(organiser, site)

    typist.goto(invitation + ".")
    button(typist, "Play game 1").click()
    expect(typist.get_by_role("alert")).to_contain_text("Type your name")
    typist.keyboard.type("=李\n")
    play_storm(typist, solving=2)
    typist.keyboard.press("Enter")
    lose_race(typist)
    button(typist, "Send my result").click()
    message = shared_text(typist)

    tapper.goto(invitation)
    tapper.get_by_label("Your name").fill("<b>Sam")
    button(tapper, "Play game 1").tap()
    play_storm(tapper, solving=1)
    tapper.keyboard.press("Escape")
    expect(button(tapper, "Play game 2")).to_be_visible()
    tapper.goto("about:blank")
    tapper.goto(invitation)
    button(tapper, "Send what I have played").tap()
    downloaded(tapper, "Save as a file").save_as(tmp_path / "result.txt")

    organiser.goto(message.split()[-1])
    expect(organiser.get_by_test_id("arrival")).to_have_text("The result from =李 was added.")
    button(organiser, "Add results").click()
    organiser.evaluate(PASTE, f"> {message}\nKim: {message.split()[-1][:-40]}…")
    expect(organiser.get_by_test_id("arrivals")).to_have_text(
        "0 results added, 1 already there, 1 unusable."
    )
    expect(organiser.locator(".reasons")).to_contain_text("Kim:”: This result link is cut off")
    organiser.locator("input[type=file]").set_input_files(tmp_path / "result.txt")
    expect(organiser.get_by_test_id("arrivals")).to_contain_text("1 result added")
    link(organiser, "See the scoreboard").click()
    organiser.reload()
    expect(organiser.get_by_role("heading", name="<i>Club</i>")).to_be_visible()
    expect(names(organiser)).to_have_text(["=李", "<b>Sam"])
    exported = downloaded(organiser, "Export CSV").path().read_bytes()
    assert exported.startswith(b"\xef\xbb\xbf")
    lines = list(csv.reader(exported.decode().splitlines()))
    assert [line[:3] for line in lines[1:]] == [["1", "'=李", "4"], ["2", "<b>Sam", "1"]]

    button(organiser, "<b>Sam").click()
    button(organiser, "Replay game 1").click()
    confirm(organiser, "Watch before playing?", "Watch")
    organiser.get_by_label("Position").press("End")
    expect(organiser.get_by_test_id("score")).to_have_text(lines[2][3])
    link(organiser, "Scoreboard").click()
    button(organiser, "<b>Sam").click()
    button(organiser, "Remove this entry").click()
    confirm(organiser, "Remove this entry?", "Remove")
    expect(names(organiser)).to_have_text(["=李"])
    button(organiser, "Remove").click()
    confirm(organiser, "Remove this scoreboard?", "Remove")
    expect(link(organiser, "New event")).to_be_visible()
    expect(organiser.get_by_test_id("boards")).to_have_count(0)


def press(page, control):
    control.focus()
    page.keyboard.press("Enter")


@pytest.mark.service_worker
def test_a_class_of_25_plays_a_list_offline(new_page, site):
    teacher, pupil = new_page(**DESKTOP), new_page(**PHONE)
    for page in (teacher, pupil):
        go_offline(page, site)
    site.stop()

    press(teacher, link(teacher, "Play together"))
    press(teacher, link(teacher, "New word list"))
    teacher.get_by_role("textbox").first.fill("Week 3")
    teacher.get_by_role("textbox").last.fill("\n".join(SPELLINGS))
    press(teacher, link(teacher, "Done"))
    press(teacher, link(teacher, "New event"))
    press(teacher, button(teacher, "Add Week 3"))
    teacher.get_by_label("Name of the event").fill("Year 4")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
    invitation = shared_text(teacher)
    teacher.keyboard.press("Escape")

    # An engine beside the page knows which word is asked for.
    twin = Tab()
    event = twin.ask("event_page", link=invitation.removeprefix(site.url))
    next_game(twin, event)
    pupil.goto(invitation)
    pupil.get_by_label("Your name").fill("Zoë")
    button(pupil, "Play").tap()
    expect_letters(pupil, "entry", twin.board["pattern"])
    expect_unguarded(pupil)
    weak = {"yacht"}
    while not twin.ended:
        word, pattern = twin.game.asked, twin.board["pattern"]
        tap_word(pupil, pattern, "x" * len(word) if word in weak else word)
        answer(twin, right=word not in weak)
        weak.discard(word)
    link(pupil, "Send my result").tap()
    button(pupil, "Send my result").tap()

    chat = "\n> ".join([shared_text(pupil), *spelling_class(event, 24)])
    teacher.evaluate(PASTE, chat)
    expect(teacher.get_by_test_id("arrivals")).to_contain_text("25 results added, 0 already")
    press(teacher, link(teacher, "See the scoreboard"))
    expect(names(teacher)).to_have_count(25)
    expect(teacher.get_by_role("row", name="Zoë 14 of 15")).to_be_visible()
    missed = teacher.get_by_test_id("missed-1")
    expect(missed.get_by_role("rowheader")).to_have_text(
        [f"{word}missed by {number} of 25" for word, number in MISSED.items()]
    )
    expect(missed.get_by_role("row").last).to_contain_text("Zoë")
    teacher.emulate_media(media="print")
    expect(button(teacher, "Add results")).to_be_hidden()
    expect(missed.get_by_role("row").last).to_be_visible()
