"""Each game's review, playing on from it, and definitions."""

from string import ascii_lowercase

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
from tests.browser.player import (
    button,
    expect_letters,
    letters,
    store,
    stored,
    unfold_result,
    visit,
)
from tests.engine.driver import Tab
from tests.engine.fallible import review_of
from wordarcade.core.playback import play_through
from wordarcade.games import KINDS
from wordarcade.records.record import decode_record
from wordarcade.words.definitions import define


def open_review(page, site, game):
    """Returns the host engine's review of the same game."""
    store(page, site, entries_of(game))
    visit(page, site, f"#/review/{game.ref}")
    return review_of(game.rebuild())


def moments_of(page, section):
    return page.get_by_test_id(section).locator(".moment")


def expect_told(cards, moments):
    expect(cards.locator(".sentence")).to_have_text([one.text for one in moments], ignore_case=True)
    with_more = [one for one in moments if any(word.upper() not in one.text for word in one.words)]
    expect(cards.locator(".words")).to_contain_text(["Also possible:"] * len(with_more))


def expect_definition(page, word):
    senses = define(word)["senses"]
    shown = senses[0]["text"] if senses else "no definition"
    expect(page.get_by_test_id("definition")).to_contain_text(shown)
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("definition")).to_have_count(0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_review_opens_on_the_best_move_and_lessons_that_can_be_tried_unrated(page, site, kind):
    game = played(kind)
    page.clock.install()
    review = open_review(page, site, game)
    lessons = moments_of(page, "chances")
    expect(moments_of(page, "best-move")).to_contain_text(review["best"].text, ignore_case=True)
    expect_told(lessons, review["lessons"])
    expect(lessons.first).to_be_in_viewport()
    expect_told(page.locator(".closing-remark"), review["closing"])
    expect(moments_of(page, "whole-game")).to_have_count(0)
    page.get_by_text("more moments").click()
    expect_told(moments_of(page, "whole-game"), review["others"])

    lesson = review["lessons"][0]
    _, move, time = lesson.position
    position = play_through(game.before_first_move(), game.move_list()[:move], time)
    lessons.first.get_by_role("button", name="Try from here").click()
    if kind == "storm":
        expect_figure(page, "turns-left", position.turns_left)
        assert letters(page, "entry") == position.known
        finish(page, kind)
    else:
        expect(page.get_by_test_id("message")).to_contain_text("the clock waits")
        page.clock.fast_forward(200_000)
        if kind == "race":
            assert letters(page, "letter-list") == position.letters
            page.keyboard.type(f"{lesson.words[0]} ")
            expect(page.locator(".recent li").first).to_contain_text(lesson.words[0])
        else:
            assert letters(page, "entry") == position.pattern
            page.keyboard.press("Tab")
            expect(page.get_by_test_id("message")).not_to_contain_text("the clock waits")
        page.clock.fast_forward(700_000)
    expect(page.get_by_test_id("game-over")).to_contain_text("Not rated")
    assert entries_of(game).items() < stored(page, "game:").items()


def test_race_lessons_are_puzzles_with_a_hint_and_then_the_answer(page, site):
    game = played("race")
    typed, tapped, *shown = (one.puzzle for one in open_review(page, site, game)["puzzles"])
    page.get_by_role("button", name="puzzles from this game").click()
    before, dialog = stored(page), page.get_by_role("dialog", name="Puzzles")
    status = dialog.get_by_role("status")
    expect(dialog).to_contain_text(typed.task)
    expect(dialog).not_to_contain_text(typed.answer.upper())
    absent = min(set(ascii_lowercase) - set(typed.letters))
    page.keyboard.type(absent)
    expect(status).to_contain_text(f"no free {absent.upper()}")
    page.keyboard.type(typed.answer[::-1])
    expect(status).to_contain_text("isn't in the dictionary")
    page.keyboard.type(typed.answer[-1])
    page.keyboard.press("Backspace")
    page.keyboard.type(typed.answer.upper())
    expect(status).to_contain_text("is right")
    page.keyboard.press("Enter")

    expect(dialog).to_contain_text(tapped.task)
    for letter in tapped.answer:
        dialog.locator("button.tile:enabled", has_text=letter).first.click()
    for puzzle in shown:
        button(dialog, "Next puzzle").click()
        button(dialog, "Hint").click()
        expect_letters(page, "puzzle-word", puzzle.hint)
        button(dialog, "Show the answer").click()
        expect_letters(page, "puzzle-word", puzzle.answer)
    expect(dialog).to_contain_text(f"You solved 2 of {2 + len(shown)}")
    button(dialog, "Done").click()
    assert stored(page) == before


def test_leaving_in_mid_review_leaves_no_trace(page, site):
    storm, race = played("storm"), played("race")
    store(page, site, entries_of(storm, race))
    visit(page, site)
    leave = """([review, elsewhere]) => {
        addEventListener("hashchange", () => { location.hash = elsewhere }, { once: true });
        location.hash = review;
    }"""
    page.evaluate(leave, [f"#/review/{storm.ref}", "#/race/5"])
    begin(page)
    page.keyboard.press(".")
    expect_phase(page, "paused")
    page.evaluate(leave, [f"#/review/{storm.ref}", f"#/review/{race.ref}"])
    expect(page.locator(".moment.race").first).to_be_visible()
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
        expect_figure(page, "score", played(kind).score)
        unfold_result(page)
        assert look_up(page.locator(f".game.{kind}").locator(".words .word, .outcome").first)
    assert [url for url in fetched if "definitions" in url]
    go(page, f"#/game/{played('storm').ref}")
    guess = page.locator(".turn.guess").get_by_role("button").first
    guess.click()
    expect_definition(page, guess.get_attribute("aria-label"))
    go(page, f"#/review/{played('timed').ref}")
    assert look_up(page.locator(".moment.timed .word").first)
    go(page, f"#/review/{played('race').ref}")
    assert look_up(page.locator("[data-testid=chances] .race .word").last)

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
    moments_of(page, "best-move").locator(".word").click()
    [answer] = review_of(game.rebuild())["best"].words
    assert define(answer)["senses"]
    expect_definition(page, answer)
