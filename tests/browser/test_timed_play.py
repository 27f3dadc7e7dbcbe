"""Timed WordStorm. Game 1 begins OPP_ESS, VOD_A, AWAR_, ZIG_AG, _HAVE."""

from playwright.sync_api import expect

from tests.browser.player import button
from tests.browser.playing import Table, timed_puzzles
from tests.engine.scenes import NO_FIRST_GAME


def test_a_clean_game_by_keyboard(page, site):
    table = Table(page, site, "#/timed/31337")
    seen = table.wait(5000)
    assert (seen.phase, seen.entry, seen.timer, seen.focused) == ("ready", "", 90, True)
    expect(page.get_by_test_id("cover")).to_contain_text("Press Space to begin")
    table.press("Space")
    seen = table.wait(10_500)
    assert seen.timer == 80
    for slot, (_, pattern, blanks) in enumerate(timed_puzzles(31337)):
        assert (seen.entry, seen.word_points) == (pattern, (3, 7, 12)[slot // 8])
        assert pattern.count("_") == 1 + slot // 8
        if len(blanks) > 1:
            assert table.press("q", "Backspace").entry == pattern
        seen = table.type(blanks)
    assert seen.score == 176 + 8 * 80
    assert table.wait(60_000).timer == 80
    expect(page.get_by_test_id("game-over")).to_contain_text("You won")
    expect(page.get_by_test_id("timer")).to_be_visible()


def test_missed_words_come_round_again_in_a_game_by_mouse(page, site):
    def fill(blanks):
        return [table.point(table.key(letter)) for letter in blanks][-1]

    puzzles = timed_puzzles(1)
    table = Table(page, site, "#/timed/1", **NO_FIRST_GAME)
    table.click("Begin")
    assert fill("z").entry == "vod_a"
    assert fill("k").score == 3
    assert fill("e").score == 6  # AWARE, where AWARD was dealt.
    for slot, (_, _, blanks) in enumerate(puzzles[3:], start=3):
        seen = table.point(button(page, "Skip")) if slot in (8, 16) else fill(blanks)
    assert seen.score == 176 - 3 - 7 - 12
    for slot, points in [(0, 2), (8, 5), (16, 9)]:
        answer, pattern, blanks = puzzles[slot]
        assert (seen.entry, seen.word_points) == (pattern, points)
        assert answer not in page.content().lower()
        seen = fill(blanks)
    assert seen.score == 154 + 16 + 5 * 90
    expect(page.get_by_test_id("game-over")).to_be_visible()


def test_time_runs_out_and_only_then_are_the_answers_shown(page, site):
    table = Table(page, site, "#/timed/1", **NO_FIRST_GAME)
    assert table.press("Space", "Tab", "z").entry == "awar_"
    seen = table.wait(89_999)
    assert (seen.phase, seen.timer) == ("running", 1)
    markup = page.content().lower()
    assert [word for word in ("oppress", "vodka", "zigzag", "sheikh") if word in markup] == []
    table.wait(1)
    seen = table.type("d")
    assert (seen.timer, seen.score) == (0, 0)
    expect(page.locator(".answers li")).to_have_text([word for word, _, _ in timed_puzzles(1)])
