"""The statistics screen: ratings, charts and their tables, bests, words and history."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.keeping import entries_of, expect_phase, long_history, played
from tests.browser.player import button, store, visit
from tests.engine import bots
from tests.engine.driver import Tab
from wordarcade.games import KINDS

TITLES = dict(zip(KINDS, ("WordRace", "WordStorm", "Timed WordStorm"), strict=True))


def figure(page, label):
    return page.locator(".figures > div", has=page.get_by_text(label, exact=True)).locator("dd")


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def rating(scores):
    weights = [0.93**age for age in range(len(scores))][::-1]
    return round(sum(map(lambda s, w: s * w, scores, weights)) / sum(weights))


def test_with_no_games_it_offers_one(page, site):
    visit(page, site)
    page.get_by_role("link", name="Statistics").click()
    button(page, "Timed WordStorm").click()
    button(page, "Play Timed WordStorm").click()
    expect_phase(page, "ready")


def test_each_game_has_its_rank_chart_trends_and_best_words(page, site):
    history = long_history(15)
    store(page, site, entries_of(*history))
    visit(page, site, "#/stats")
    for kind, title in TITLES.items():
        *firsts, _repeat = (game for game in history if game.setup.kind == kind)
        scores = [game.score for game in firsts]
        button(page, title).click()
        expect(figure(page, "Rating")).to_have_text(f"{rating(scores):,}")
        expect(figure(page, "Best")).to_have_text(f"{max(scores):,}")
        expect(figure(page, "Played")).to_have_text("5")
        expect(page.get_by_test_id("history").locator("li").first).to_contain_text("Not rated")

        chart = page.get_by_role("img", name="Rank over time")
        assert chart.locator(".dots").get_attribute("d").count("M") == 4
        table = page.get_by_role("table", name="Rank over time")
        if not table.is_visible():
            page.get_by_text("Show as a table").click()
        expect(table.locator("td:nth-child(3)")).to_have_text([f"{score:,}" for score in scores])
        expect(table.locator("td:nth-child(4)")).to_have_text(
            [f"{rating(scores[:count]):,}" for count in range(1, 5)]
        )
        expect(table.locator("td:nth-child(5)")).to_have_text([game.rank.name for game in firsts])
        points = page.get_by_test_id("trends").get_by_role("listitem").first
        expect(points).to_contain_text(f"{sum(scores[2:]) / 2:,.0f}")
        expect(points).to_contain_text(f"was {sum(scores[:2]) / 2:,.0f}")
        top = max(game.best.points for game in firsts)
        expect(card(page, "Best words").locator(".word b").first).to_have_text(str(top))
    page.reload()
    expect(button(page, "Timed WordStorm")).to_have_attribute("aria-pressed", "true")


def test_it_opens_on_a_played_game_and_dates_each_daily(page, site):
    tab = Tab(today="2027-01-03")
    for day in (1, 2, 3):
        bots.play(tab, f"#/daily/timed/2027-01-0{day}")
    store(page, site, tab.storage)
    visit(page, site, "#/stats")
    expect(page.get_by_test_id("history").locator(".what b")).to_have_text(
        [f"Daily, {day} Jan 2027" for day in (3, 2, 1)]
    )


def test_bests_are_kept_by_setting(page, site):
    usual = [played("storm", number) for number in (1, 2)]
    tab = Tab(entries_of(*usual))
    bots.play(tab, "#/storm/1?lengths=5&levels=1")
    store(page, site, tab.storage)
    visit(page, site, "#/stats/storm")
    bests = card(page, "Bests by setting").get_by_role("listitem")
    expect(bests).to_contain_text(["5 and 6 letters", "7 letters"])
    expect(bests.locator(".amount")).to_have_text(
        [f"{max(game.score for game in usual):,}", f"{tab.board['score']:,}"]
    )
    expect(figure(page, "Overall rating (provisional)")).to_be_visible()


def test_history_pages_back_to_the_first_game_and_opens_its_review(page, site):
    history = long_history(45, kinds=["race"])
    history[1] = replace(history[1].without_replay(), score=7)
    store(page, site, entries_of(*history))
    visit(page, site, "#/stats/race")
    games = page.get_by_test_id("history").get_by_role("listitem")
    scores = [f"{game.score:,}" for game in reversed(history)]
    expect(button(page, "Newer")).to_be_disabled()
    for start in (0, 20):
        expect(games.locator(".amount")).to_have_text(scores[start : start + 20])
        button(page, "Older").click()
        # The scores repeat, so they alone don't show that the page has turned.
        expect(page.get_by_text(f"Page {2 + start // 20} of 3")).to_be_visible()
    expect(games.locator(".amount")).to_have_text(scores[40:])
    expect(button(page, "Older")).to_be_disabled()
    expect(games.nth(3)).to_contain_text("Replay cleared")

    games.last.get_by_role("link", name="Review").click()
    expect(page.locator(".subtitle")).to_contain_text(f"No. 1 · {scores[-1]} points")
    page.go_back()
    expect(page.locator(".pager")).to_contain_text("Page 3 of 3")
