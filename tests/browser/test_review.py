"""Each game's review, playing on from it, and definitions."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.keeping import (
    begin,
    entries_of,
    expect_figure,
    expect_phase,
    finish,
    go,
    played,
)
from tests.browser.player import button, letters, store, stored, visit
from tests.engine.driver import Tab
from tests.engine.scenes import pick
from wordarcade.core.playback import play_through
from wordarcade.games import KINDS
from wordarcade.records.record import decode_record
from wordarcade.words.definitions import define


def open_review(page, site, game):
    store(page, site, entries_of(game))
    visit(page, site, f"#/review/{game.ref}")
    expect(page.get_by_test_id("whole-game")).to_have_attribute("aria-busy", "false")
    return moments_of(page, "whole-game")


def moments_of(page, section):
    return page.get_by_test_id(section).locator(".moment")


def analysis(game):
    """The moments and the last step of the host engine's review."""
    tab, moments = Tab(entries_of(game)), []
    tab.ask("open_review", ref=game.ref)
    while True:
        step = tab.ask("review_step", ref=game.ref)
        moments += step["moments"]
        if step["done"]:
            return moments, step


def fact(moment, label):
    return moment.locator(".facts > div", has=moment.page.get_by_text(label, exact=True))


def expect_definition(page, word):
    senses = define(word)["senses"]
    shown = senses[0]["text"] if senses else "no definition"
    expect(page.get_by_test_id("definition")).to_contain_text(shown)
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("definition")).to_have_count(0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_review_opens_on_three_chances_that_can_be_tried_unrated(page, site, kind):
    game = played(kind)
    moments, last = analysis(game)
    page.clock.install()
    whole = open_review(page, site, game)
    chances = moments_of(page, "chances")
    expect(chances).to_have_count(3)
    expect(chances).to_contain_text([moments[at]["verdict"] for at in last["chances"]])
    expect(whole).to_contain_text([moment["verdict"] for moment in moments])
    expect(chances.first).to_be_in_viewport()
    assert chances.last.bounding_box()["y"] < whole.first.bounding_box()["y"]

    chance = moments[last["chances"][0]]
    chances.first.get_by_role("button", name="Try from here").click()
    if kind == "storm":
        position = play_through(
            game.before_first_move(), game.move_list()[: chance["move"]], chance["time"]
        )
        expect_figure(page, "turns-left", 25 - chance["turn"])
        assert letters(page, "entry") == position.known
        finish(page, kind)
    else:
        expect(page.get_by_test_id("message")).to_contain_text("the clock waits")
        page.clock.fast_forward(200_000)
        if kind == "race":
            assert letters(page, "letter-list") == chance["letters"]
            word, points = pick(chance["best"], "word", "points")[0]
            page.keyboard.type(f"{word} ")
            expect(page.locator(".recent li").first).to_have_text(f"{word} {points}")
        else:
            assert letters(page, "entry") == chance["pattern"]
            page.keyboard.press("Tab")
            expect(page.get_by_test_id("message")).not_to_contain_text("the clock waits")
        page.clock.fast_forward(700_000)
    expect(page.get_by_test_id("game-over")).to_contain_text("Not rated")
    expect(page.get_by_role("row", name="Best three")).to_contain_text(f"{game.score:,}")
    assert entries_of(game).items() < stored(page, "game:").items()


def test_a_race_review_shows_each_word_what_the_list_held_and_a_chart(page, site):
    game = played("race")
    words = game.rebuild().words
    whole = open_review(page, site, game)
    expect(fact(whole, "You played").locator(".word")).to_have_text(
        [f"{word} {points:,}" for word, points in words]
    )
    expect(whole.last).to_contain_text("At the end")
    last = analysis(game)[0][-1]
    for label, field in (("The List held", "best"), ("Shorter finds", "shorter")):
        expect(fact(whole.last, label).locator(".word")).to_have_text(
            [f"{word} {points:,}" for word, points in pick(last[field], "word", "points")]
        )

    title = "Score and List size over time"
    expect(page.get_by_role("img", name=title)).to_be_visible()
    page.get_by_text("Show as a table").click()
    rows = page.get_by_role("table", name=title).locator("tbody tr")
    expect(rows.first.locator("th, td")).to_have_text(["0:00", "0", "5"])
    expect(rows.last.locator("td").first).to_have_text(f"{game.score:,}")


def test_an_untimed_review_shows_the_possible_answers_skill_and_luck(page, site):
    game = played("storm")
    at, first = next((at, one) for at, one in enumerate(analysis(game)[0]) if one["luck"])
    row = open_review(page, site, game).nth(at)
    possible = fact(row, "Still possible")
    possible.get_by_text(f"{len(first['possible'])} answers").click()
    expect(possible.locator(".word")).to_have_text(first["possible"])
    assert game.before_first_move().answer in first["possible"]
    expect(fact(row, "Best guess")).to_contain_text(first["best"])
    expect(fact(row, "Skill")).to_contain_text(f"{first['skill']}%")
    expect(fact(row, "Luck")).to_contain_text(f"it left {first['left']}")


def test_a_timed_review_accounts_for_the_seconds_and_completes_missed_words(page, site):
    game = played("timed")
    whole = open_review(page, site, game)
    seconds = re.findall(r"([\d.]+) s", page.locator(".seconds").inner_text())
    assert sum(map(float, seconds)) == pytest.approx(game.time / 1000, abs=0.05 * len(seconds))
    missed = [(at, one) for at, one in enumerate(analysis(game)[0]) if one["completions"]]
    assert missed
    for at, moment in missed:
        expect(fact(whole.nth(at), "Would fit").locator(".word")).to_have_text(
            moment["completions"]
        )


def test_leaving_in_mid_analysis_leaves_no_trace(page, site):
    storm, race = played("storm"), played("race")
    store(page, site, entries_of(storm, race))
    visit(page, site)
    # The address changes at the review's first drawing, which is before the analysis has ended.
    leave = """([review, elsewhere]) => new Promise(resolve => {
        new MutationObserver((_, observer) => {
            const busy = document.querySelector("[data-testid=whole-game]")?.ariaBusy;
            if (!busy) return;
            observer.disconnect();
            location.hash = elsewhere;
            resolve(busy);
        }).observe(document.body, { childList: true, subtree: true });
        location.hash = review;
    })"""
    assert page.evaluate(leave, [f"#/review/{storm.ref}", "#/race/5"]) == "true"
    begin(page)
    page.keyboard.press(".")
    expect_phase(page, "paused")
    assert page.evaluate(leave, [f"#/review/{storm.ref}", f"#/review/{race.ref}"]) == "true"
    expect(page.get_by_test_id("chances")).to_be_visible()
    expect(moments_of(page, "whole-game")).to_have_count(len(race.rebuild().words) + 1)
    expect(page.locator(".moment.storm")).to_have_count(0)
    go(page, "#/review/race.1:gone")
    expect(page.get_by_test_id("problem")).to_contain_text("not stored")


def test_any_word_of_a_result_review_or_report_gives_its_definition(page, site):
    tab = Tab()
    tab.open("#/race/5")
    tab.act("space")
    nonsense = "".join(tile["letter"] for tile in tab.board["tiles"])
    tab.type(nonsense)
    tab.act("enter")
    tab.wait(200_000)
    misspelled = decode_record(tab.storage[f"game:{tab.board['ref']}"])
    store(page, site, entries_of(misspelled, *map(played, KINDS)))
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    visit(page, site)
    assert not [url for url in fetched if "definitions" in url]

    def look_up(word):
        text = word.locator("span").last.text_content()
        word.click()
        expect_definition(page, text)
        return bool(define(text)["senses"])

    for kind in KINDS:
        go(page, f"#/game/{played(kind).ref}")
        assert look_up(page.locator(f".game.{kind}").locator(".words .word, .outcome").first)
    assert [url for url in fetched if "definitions" in url]
    go(page, f"#/game/{played('storm').ref}")
    guess = page.locator(".turn.guess").get_by_role("button").first
    guess.click()
    expect_definition(page, guess.get_attribute("aria-label"))
    go(page, f"#/review/{played('timed').ref}")
    assert look_up(page.locator(".seconds .word").first)
    go(page, f"#/review/{played('race').ref}")
    assert look_up(page.get_by_test_id("chances").locator(".word").last)

    report = page.get_by_role("dialog", name="Game Report")
    for game, defined in ((played("race"), True), (misspelled, False)):
        go(page, f"#/game/{game.ref}")
        expect_figure(page, "score", game.score)
        button(page.get_by_test_id("game-over"), "Game Report").click()
        assert look_up(report.locator(".word").first) == defined
        expect(report).to_be_visible()


@pytest.mark.service_worker
def test_a_review_and_its_definitions_work_offline(page, site):
    game = played("storm")
    store(page, site, entries_of(game))
    visit(page, site)
    expect(page.locator("#offline")).to_contain_text("offline")
    site.stop()
    page.goto(f"{site.url}#/review/{game.ref}")
    page.reload()
    fact(moments_of(page, "whole-game").first, "Answer").locator(".word").click()
    answer = game.before_first_move().answer
    assert define(answer)["senses"]
    expect_definition(page, answer)
