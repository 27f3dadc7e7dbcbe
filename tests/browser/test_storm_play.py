"""Untimed WordStorm. Game 1 deals CATCH, BOSOM, TOPAZ, BALMY and GUITAR first."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.player import PHONE, button
from tests.browser.playing import Table, storm_answers
from tests.engine.scenes import NO_FIRST_GAME
from tests.engine.setups import deal, setup_of


def first_guess_score(number):
    """For 24 words, each solved at once."""
    return sum(
        sum(range(2, len(word) + 1)) + 2 * len(word) + 3 * (level - 1)
        for word, level in ((one[:-1], int(one[-1])) for one in deal(setup_of("storm", number)))
    )


def letter_row(page, group):
    keys = page.get_by_test_id("letter-row").get_by_role("group", name=group).locator("button")
    return keys.evaluate_all("(all) => all.map((key) => [key.textContent, key.dataset.state])")


def assert_hidden(page, *answers):
    markup = page.content().lower()
    tiles = page.locator("[data-letter]").evaluate_all(
        "(all) => all.map((tile) => tile.dataset.letter).join('')"
    )
    for answer in answers:
        assert not any(form in markup + tiles for form in (answer, " ".join(answer))), answer


def test_marks_points_hints_skips_and_an_invalid_word(page, site):
    table = Table(page, site, "#/storm/1", **NO_FIRST_GAME)
    seen = table.look()
    assert (seen.entry, seen.rows, seen.turns_left, seen.word_points) == ("c____", [], 24, 10)
    assert (seen.focused, seen.dialogs) == (True, [])
    assert table.type("hax").entry == "chax_"
    assert table.press("Backspace").entry == "cha__"
    assert table.press("Backspace", "Backspace", "Backspace").entry == "c____"
    seen = table.type("oach")
    assert (seen.rows, seen.marks, seen.entry) == (["coach"], ["w.rww"], "c__ch")
    assert (seen.score, seen.turns_left) == (2 + 3, 23)
    # A is not third, which leaves it one blank.
    assert letter_row(page, "To place") == [["a", "exact"]]
    assert letter_row(page, "Ruled out") == [["o", "excluded"]]
    assert len(letter_row(page, "Possible")) == 24
    assert_hidden(page, "bosom", "topaz")
    seen = table.type("at")
    assert (seen.score, seen.entry, seen.word_points) == (5 + 5 + 10, "b____", 13)

    table.type("x")
    for hints in (1, 2, 3):
        seen = table.press("?")
        assert (seen.entry.count("_"), seen.word_points) == (4 - hints, 13 - 2 * hints)
        assert (seen.turns_left, seen.score) == (22 - hints, 20)
        assert all(shown in ("_", true) for shown, true in zip(seen.entry, "bosom", strict=True))
    expect(button(page, "Hint")).to_be_disabled()
    assert table.press("?").turns_left == 19
    assert_hidden(page, "bosom", "topaz")
    seen = table.press("Tab")
    assert (seen.rows[-1], seen.entry, seen.turns_left) == ("bosom", "t____", 18)

    seen = table.type("opzz")
    assert (seen.rows[-2:], seen.entry, seen.score) == (["topzz", "topaz"], "b____", 20)
    table.burst(["Tab"] * 15)
    assert table.press("?").turns_left == 1
    last = storm_answers(1)[18]
    assert_hidden(page, last)
    seen = table.type("z" * (len(last) - 1))
    assert (len(seen.rows), seen.turns_left) == (24, 0)
    expect(page.get_by_test_id("game-over")).to_contain_text(last)
    assert table.standings()["Won"] == ["0", "0"]


def test_links_carry_options_without_changing_the_players_own(page, site):
    number = next(n for n in count(1) if storm_answers(n, lengths=1, levels=1)[0] == "dread")
    table = Table(
        page, site, f"#/storm/{number}?lengths=1&levels=1&all=1&continue=1", **NO_FIRST_GAME
    )
    assert table.look().entry == "_____"
    assert table.type("daddy").marks == ["wrr.."]
    assert letter_row(page, "To place") == [["a", "least"], ["d", "exact"]]
    assert letter_row(page, "Ruled out") == [["y", "excluded"]]
    seen = table.type("bread")
    assert (seen.marks[-1], seen.score, seen.entry) == (".wwww", 14, "_____")
    assert table.type("tread").score == 14
    seen = table.type("dzzzz")
    assert (seen.rows[-2:], seen.turns_left) == (["dzzzz", "-----"], 19)
    assert table.reload().rows == seen.rows
    assert table.type("dread").score == 14 + 10

    table.menu("Link to this game")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert link.endswith(f"#/storm/{number}?lengths=1&levels=1&all=1&continue=1")
    assert table.go("#/storm/1").entry == "c____"
    for link, cause in [("#/storm/1?levels=9", "from 1 to 5"), ("#/timed/0", "1 to 1,000,000")]:
        table.go(link)
        expect(page.get_by_test_id("problem")).to_contain_text(cause)


def test_a_whole_game_by_keyboard(page, site):
    table = Table(page, site, "#/storm/777")
    answers = storm_answers(777)
    seen = table.type("".join(answer[1:] for answer in answers))
    assert (seen.rows, seen.score) == (answers, first_guess_score(777))
    expect(page.get_by_test_id("game-over")).to_contain_text("You won")
    expect(page.get_by_test_id("score")).to_be_visible()
    for row in page.get_by_test_id("row").all():
        expect(row).to_be_in_viewport()


def test_a_whole_game_by_mouse(page, site):
    table = Table(page, site, "#/storm/1", **NO_FIRST_GAME)
    assert table.point(table.key("z", "letter-row")).entry == "cz___"
    assert table.point(button(page, "Backspace")).entry == "c____"
    for letter in "atch" + "osom":
        seen = table.point(table.key(letter, "letter-row"))
    assert (seen.rows, seen.score) == (["catch", "bosom"], 24 + 27)
    assert table.point(button(page, "Hint")).entry.count("_") == 3
    for _ in range(21):
        seen = table.point(button(page, "Skip"))
    assert seen.rows[3:] == storm_answers(1)[2:23]
    expect(page.get_by_test_id("game-over")).to_be_visible()


def test_the_phones_keyboard_types_and_carries_the_letter_row(new_page, site):
    table = Table(new_page(**PHONE), site, "#/storm/1")
    for letter in "oach":
        table.key(letter).tap()
    assert table.look().rows == ["coach"]
    for letter, state in [("a", "exact"), ("o", "excluded"), ("t", "possible")]:
        expect(table.key(letter)).to_have_attribute("data-state", state)
    for letter in "at":
        table.key(letter).tap()
    expect(table.page.get_by_test_id("row").filter(visible=True)).to_have_count(1)
    assert table.look().entry == "b____"
