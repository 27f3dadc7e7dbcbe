"""Dailies follow the player's calendar date, wherever and whenever they are opened."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.keeping import begin, expect_figure, expect_phase, finish, go
from tests.browser.player import button, letters, store, stored, visit
from tests.engine import bots
from tests.engine.driver import Tab
from wordarcade.games import KINDS

NEW_YORK = "America/New_York"


def at(local, zone=NEW_YORK):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone))


def page_at(new_page, local, zone=NEW_YORK):
    page = new_page(timezone_id=zone)
    page.clock.install(time=at(local, zone))
    return page


def daily(page, kind):
    return page.locator(f"[data-daily={kind}]")


def dailies_played(*days):
    storage = {}
    for day in days:
        bots.play(Tab(storage, today=day), "#/daily/timed")
    return storage


def test_the_daily_follows_the_date_through_a_change_of_the_clocks(new_page, site):
    page = page_at(new_page, "2027-03-12 12:00")
    visit(page, site)
    openings = {}
    for day in (13, 14, 15):
        for time in ("00:30", "23:30"):
            page.clock.set_system_time(at(f"2027-03-{day} {time}"))
            daily(page, "race").click()
            expect(page).to_have_url(re.compile(f"#/daily/race/2027-03-{day}$"))
            expect(page.locator(".bar h1")).to_contain_text(f"{day} Mar 2027")
            begin(page)
            openings.setdefault(day, set()).add(letters(page, "letter-list")[:5])
            button(page, "Exit").click()
    assert [len(seen) for seen in openings.values()] == [1, 1, 1]
    assert len(set.union(*openings.values())) == 3


def test_a_date_has_one_daily_in_every_time_zone_whatever_the_options(new_page, site):
    tab = Tab(today="2027-03-14")
    tab.open("#/daily/storm")
    for zone, time, options in (
        ("Pacific/Kiritimati", "00:10", '{"format":1,"lengths":5,"levels":5,"typeAll":true}'),
        ("Pacific/Pago_Pago", "23:50", '{"format":1}'),
    ):
        page = page_at(new_page, f"2027-03-14 {time}", zone)
        store(page, site, {"options": options})
        visit(page, site, "#/daily/storm")
        assert letters(page, "entry") == tab.game.pattern
        page.keyboard.type(tab.game.answer[1:])
        expect(page.get_by_test_id("row")).to_have_text([re.compile(r"\s*".join(tab.game.answer))])
        go(page, "#/daily/storm/2027-03-15")
        expect(page.get_by_test_id("problem")).to_contain_text("not out yet")


def test_a_daily_finished_after_midnight_counts_for_the_day_it_began(new_page, site):
    page = page_at(new_page, "2027-03-13 23:50")
    store(page, site, dailies_played("2027-03-12"))
    visit(page, site)
    expect(page.locator("#streak")).to_have_text("1-day streak")
    page.clock.set_system_time(at("2027-03-13 23:59"))
    daily(page, "race").click()
    begin(page)
    page.clock.fast_forward("02:00")
    expect(button(page, "Play again")).to_be_visible()
    page.reload()
    expect_figure(page, "score", 102)

    go(page, "#/")
    expect(page.locator("#streak")).to_have_text("2-day streak")
    expect(daily(page, "race")).to_contain_text("Play")
    page.get_by_role("link", name="Calendar").click()
    expect(button(page, "13 Mar 2027, 1 of 3 finished")).to_be_visible()
    expect(button(page, "14 Mar 2027, 0 of 3 finished")).to_be_enabled()


def test_the_first_attempt_counts_and_the_home_screen_turns_over_at_midnight(new_page, site):
    page = page_at(new_page, "2027-03-14 01:00")
    visit(page, site)
    for kind in KINDS:
        daily(page, kind).click()
        finish(page, kind)
        score = page.get_by_test_id("score").inner_text()
        button(page, "Exit").click()
        expect(daily(page, kind)).to_contain_text(f"{score} point")
    expect(page.locator("#streak")).to_have_text("1-day streak")
    daily(page, "race").click()
    expect_phase(page, "over")
    assert len(stored(page, "game:")) == 3
    button(page, "Exit").click()
    expect(daily(page, "race")).to_contain_text("102 points")

    expect(page.get_by_text("New dailies in 22 hours")).to_be_visible()
    # The clocks go forward that night, so this is just past midnight.
    page.clock.fast_forward("22:00:00")
    expect(page.locator(".daily-state")).to_have_text(["Play"] * 3)
    expect(page.locator("#streak")).to_have_text("1-day streak")
    page.clock.fast_forward("24:00:00")
    expect(page.locator("#streak")).to_be_empty()


def test_the_calendar_opens_past_dailies_which_mend_no_streak(new_page, site):
    page = page_at(new_page, "2027-03-02 12:00")
    store(page, site, dailies_played("2027-02-27", "2027-03-01", "2027-03-02"))
    visit(page, site, "#/calendar")
    expect(page.locator(".subtitle")).to_contain_text("2-day streak")
    expect(button(page, "3 Mar 2027, 0 of 3 finished")).to_be_disabled()
    expect(button(page, "Next month")).to_be_disabled()
    button(page, "Previous month").click()
    expect(page.locator(".day")).to_have_count(28)
    last = button(page, "28 Feb 2027, 0 of 3 finished")
    day, sunday = last.bounding_box(), page.get_by_text("Sun", exact=True).bounding_box()
    assert day["x"] < sunday["x"] + sunday["width"] / 2 < day["x"] + day["width"]

    last.click()
    page.get_by_role("link", name="WordRace").click()
    expect(page.locator(".bar h1")).to_contain_text("Daily, 28 Feb 2027")
    finish(page, "race")
    page.go_back()
    expect(button(page, "28 Feb 2027, 1 of 3 finished")).to_be_visible()
    expect(page.locator(".subtitle")).to_contain_text("2-day streak")


def test_a_result_and_the_calendar_follow_midnight(new_page, site):
    page = page_at(new_page, "2027-03-02 22:00")
    visit(page, site, "#/daily/race")
    finish(page, "race")
    following = page.get_by_role("link", name="Next daily")
    expect(following).to_contain_text("WordStorm")
    page.clock.fast_forward("03:00:00")
    expect(following).to_contain_text("WordRace")
    following.click()
    expect(page).to_have_url(re.compile("#/daily/race/2027-03-03$"))
    go(page, "#/calendar")
    expect(button(page, "4 Mar 2027, 0 of 3 finished")).to_be_disabled()
    page.clock.fast_forward("24:00:00")
    expect(button(page, "4 Mar 2027, 0 of 3 finished")).to_be_enabled()

    go(page, "#/")
    button(page, "Play yesterday's to keep your streak").click()
    page.get_by_role("dialog").get_by_role("link", name="WordRace").click()
    finish(page, "race")
    go(page, "#/")
    expect(page.locator("#streak")).to_have_text("2-day streak")
