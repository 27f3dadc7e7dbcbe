"""The climb during a game, the result that ends it, and sharing that."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.player import button, touch_screen
from tests.browser.playing import Table, storm_answers, timed_puzzles
from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.scenes import NO_FIRST_GAME, VETERAN

CLOTH = "getComputedStyle(document.querySelector('.banner')).backgroundColor"
CLIMBED = "(gauge) => Number(gauge.style.getPropertyValue('--climbed'))"
LISTEN = """() => {
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    pitches.push(this.frequency.value);
    start.call(this, at);
  };
}"""
MOVING = "document.getAnimations().length"


def play_storm(table, number, words):
    """Solves some words and skips the rest."""
    table.go(f"#/storm/{number}")
    keys = [*"".join(answer[1:] for answer in storm_answers(number)[:words])]
    keys += ["Tab"] * (24 - words)
    table.burst(keys)
    table.wait(700)


def test_each_kind_of_result_has_its_look_and_tune_and_one_score(page, site):
    table, seen = Table(page, site, **NO_FIRST_GAME), {}
    page.evaluate(LISTEN)
    card = page.get_by_test_id("game-over")
    for number, words, rank, verdict in (
        (1, 24, "Hurricane", "You won!"),
        (2, 1, "Breeze", "1 word solved"),
        (3, 0, "Calm", "No words this time"),
    ):
        play_storm(table, number, words)
        expect(card.get_by_role("heading")).to_have_text(rank)
        expect(page.get_by_test_id("verdict")).to_have_text(verdict)
        expect(card.locator(".primary")).to_have_count(1)
        expect(card.get_by_role("table")).to_have_count(0)
        assert card.get_by_test_id("score").inner_text() == str(table.look().score)
        seen[page.evaluate(CLOTH)] = tuple(page.evaluate("pitches.slice(-3)"))
    assert len(seen) == len(set(seen.values())) == 3

    quiet = table.look().notes
    page.go_back()
    expect(page.get_by_test_id("verdict")).to_have_text("1 word solved")
    assert table.look().notes == quiet


def test_a_phone_mutes_without_pausing_and_a_new_best_can_keep_still(new_page, site):
    page = new_page(**touch_screen(320, 440), reduced_motion="reduce")
    table = Table(page, site, "#/timed/1", **NO_FIRST_GAME)
    assert table.press("Space").notes == 0
    assert table.click("Mute").phase == "running"
    play_storm(table, 1, 1)

    table.go("#/storm/2")
    gauge = page.locator(".gauge.score")
    assert (gauge.evaluate(CLIMBED), gauge.locator("dt").inner_text()) == (0, "Score")
    table.guess(storm_answers(2)[0])
    assert 0 < gauge.evaluate(CLIMBED) < 1
    expect(gauge.locator("dt")).to_have_text("Score · Breeze")

    play_storm(table, 3, 5)
    expect(page.get_by_test_id("verdict")).to_have_text("A new best!")
    expect(button(page, "Play again")).to_be_in_viewport(ratio=1)
    assert (page.evaluate(MOVING), table.look().notes) == (0, 0)


def test_the_last_daily_leads_to_sharing_the_day(new_page, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    tab = Tab(dict(VETERAN), today="2026-03-04")
    refs = [play(tab, f"#/daily/{kind}") for kind in ("race", "timed", "storm")]
    table = Table(page, site, storage=tab.storage)
    page.clock.set_system_time(datetime(2026, 3, 4, 12))
    table.go(f"#/game/{refs[-1]}")
    own, day = tab.ask("result")["share"], tab.ask("share_day", day=tab.today)
    for label, shared in (("Share", own), ("Share the whole day", day)):
        table.click(label)
        table.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("Copied.")
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied == f"{shared['text']}\n{site.url}{shared['link']}"
        table.press("Escape")


def test_a_longer_word_plays_more_notes(page, site):
    table, notes = Table(page, site, "#/timed/1", **NO_FIRST_GAME), {}
    table.press("Space")
    for answer, _, blank in timed_puzzles(1)[:8]:
        before = table.look().notes
        notes[len(answer)] = table.type(blank).notes - before
    assert notes[5] < notes[6] < notes[7]
