"""Dailies, the streak and the calendar."""

from dataclasses import replace

import pytest

from tests.engine.bots import play
from tests.engine.driver import Tab
from tests.engine.scenes import home, run_out, solve, started
from wordarcade.games import KINDS
from wordarcade.records.record import decode_record


def states(dailies):
    return [daily["state"] for daily in dailies]


def finish_daily(tab, today, link="#/daily/timed"):
    tab.today = today
    tab.open(link)
    run_out(tab)


@pytest.mark.parametrize("kind", KINDS)
def test_a_daily_is_the_same_whatever_the_options(kind):
    one = started(f"#/daily/{kind}")
    other = started(f"#/daily/{kind}/2027-01-02", lengths=5, levels=5, typeAll=True)
    assert one.board | {"ref": ""} == other.board | {"ref": ""}


def test_the_daily_follows_the_calendar_date_across_a_clock_change():
    numbers = []
    for day in ("2027-03-13", "2027-03-14", "2027-03-15"):
        early, late = Tab(today=day, epoch=0), Tab(today=day, epoch=23 * 3_600_000)
        assert early.open("#/daily/race") == late.open("#/daily/race") == f"#/daily/race/{day}"
        assert early.board["number"] == late.board["number"]
        numbers.append(early.board["number"])
    assert len(set(numbers)) == 3


def test_a_daily_is_open_then_begun_then_done_and_shows_its_result_again():
    tab = started("#/daily/storm")
    assert states(home(tab)["dailies"]) == ["open"] * 3
    solve(tab)
    assert states(home(tab)["dailies"]) == ["open", "begun", "open"]
    ref = run_out(tab)
    assert home(tab)["dailies"][1]["score"] == tab.board["score"] > 0
    again = started("#/daily/storm", tab.storage)
    assert (again.board["ref"], again.board["phase"], home(again)["played"]) == (ref, "over", 1)


def test_a_daily_finished_after_midnight_counts_for_its_first_day():
    tab = Tab()
    address = tab.open("#/daily/storm")
    tab.act("skip")
    tab = Tab(tab.storage, today="2027-01-03")
    tab.open(address)
    assert tab.board["turnsLeft"] == 23
    run_out(tab)
    assert (states(home(tab)["dailies"]), home(tab)["streak"]) == (["open"] * 3, 1)


def test_a_streak_counts_days_in_a_row_and_lasts_through_the_next():
    tab = Tab()
    for day in ("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"):
        finish_daily(tab, day)
    finish_daily(tab, "2027-01-01", "#/daily/race")
    for today, streak in [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0)]:
        assert tab.ask("home", today=today)["streak"] == streak


def test_a_daily_played_under_a_wrong_date_spoils_no_streak():
    tab = Tab()
    for day in ("2028-06-01", "2027-01-01", "2027-01-02"):
        finish_daily(tab, day)
    for today, streak in [("2027-01-02", 2), ("2027-01-04", 0)]:
        assert tab.ask("home", today=today)["streak"] == streak


def test_a_past_daily_fills_the_calendar_but_not_the_streak():
    tab = Tab()
    finish_daily(tab, "2027-01-03", "#/daily/timed/2027-01-01")
    month = tab.ask("calendar", month="2027-01", today="2027-01-02")
    assert [states(day["dailies"]) for day in month["days"][:3]] == [
        ["open", "open", "done"],
        ["open"] * 3,
        [],
    ]
    assert (month["streak"], month["offset"], len(month["days"])) == (0, 4, 31)


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("2020-05", ("", "2026-01", "2026-02")),
        ("2026-12", ("2026-11", "2026-12", "2027-01")),
        *[(odd, ("2026-12", "2027-01", "")) for odd in ("2030-01", "2026-13", "2026-1", "")],
    ],
)
def test_the_calendar_stays_between_the_first_daily_and_today(asked, shown):
    month = Tab().ask("calendar", month=asked, today="2027-01-02")
    assert (month["previous"], month["month"], month["following"]) == shown


def test_answering_a_challenge_at_todays_daily_plays_that_daily():
    sender, friend = Tab(), Tab()
    finish_daily(sender, "2027-01-02")
    finish_daily(friend, "2027-01-02", sender.ask("share")["link"])
    assert (states(home(friend)["dailies"])[2], home(friend)["streak"]) == ("done", 1)


def test_a_challenge_from_a_later_time_zone_does_not_cost_tomorrows_streak():
    sender, friend = Tab(), Tab()
    finish_daily(sender, "2027-01-03")
    finish_daily(friend, "2027-01-02")
    finish_daily(friend, "2027-01-02", sender.ask("share")["link"])
    assert home(friend)["streak"] == 1
    finish_daily(friend, "2027-01-03")
    result = friend.ask("result")
    assert (home(friend)["streak"], result["daily"]["streak"], result["rated"]) == (2, 2, True)


def test_a_challenge_on_a_daily_already_finished_opens_on_the_comparison():
    sender, friend = Tab(), Tab()
    play(sender, "#/daily/storm", seed=1)
    ref = play(friend, "#/daily/storm", seed=2)
    before = decode_record(friend.storage[f"game:{ref}"])
    friend.open(sender.ask("share")["link"])
    assert (friend.board["ref"], friend.board["phase"]) == (ref, "over")
    assert friend.ask("result")["rival"]["score"] == sender.board["score"]
    assert replace(decode_record(friend.storage[f"game:{ref}"]), rival="") == before
    friend.open(f"#/game/{ref}")
    assert friend.ask("result")["rival"]["score"] == sender.board["score"]


def test_the_link_to_a_daily_opens_it_as_a_daily():
    friend = started(started("#/daily/storm").board["link"])
    assert friend.board["daily"] == "2027-01-02"


def test_an_abandoned_daily_says_from_its_start_that_it_is_a_repeat():
    tab = Tab()
    for repeat in (False, True):
        tab.open("#/daily/storm")
        assert tab.board["repeat"] == repeat
        tab.act("hint")
        tab.ask("leave", how="drop")


def test_a_dailys_result_gives_the_streak_and_leads_to_the_next():
    tab = Tab()
    finish_daily(tab, "2027-01-01")
    tab.today, link, kinds = "2027-01-02", "#/daily/storm", []
    while link:
        finish_daily(tab, tab.today, link)
        run = tab.ask("result")["daily"]
        assert run["streak"] == 2
        kinds.append(tab.board["kind"])
        link = run["next"] and run["next"]["link"]
    assert kinds == ["storm", "race", "timed"]
    finish_daily(tab, tab.today, "#/daily/race/2026-12-31")
    assert tab.ask("result")["daily"]["streak"] == 0


def test_checking_ones_own_link_leaves_a_dailys_result_alone():
    tab = Tab()
    play(tab, "#/daily/storm")
    tab.open(tab.ask("share")["link"])
    tab.open("#/daily/storm")
    assert tab.ask("result")["rival"] is None


def test_a_result_shows_no_streak_that_has_since_lapsed():
    tab = started("#/daily/storm")
    tab.act("skip")
    finish_daily(tab, "2027-01-09", "#/daily/storm/2027-01-02")
    assert (tab.ask("result")["daily"]["streak"], home(tab)["streak"]) == (0, 0)
