"""Events and scoreboards, across separate browser profiles."""

import csv

from playwright.sync_api import expect

from tests.browser.keeping import begin, confirm, downloaded, expect_phase
from tests.browser.player import DESKTOP, PHONE, button, visit
from tests.browser.visits import expect_offline_ready
from tests.engine.setups import deal, setup_of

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
